//! A digest of all that release 1.0's API shows of a run, tick by tick.
//!
//! It names each field, so later fields and events leave it alone. This file builds against 1.0 too.

use std::fmt::Debug;

use ten_rounds::*;
use xxhash_rust::xxh3::xxh3_64;

type Column = (&'static str, fn(View<'_>, &[Event], &mut Vec<u8>));

/// Kept apart so that a difference says where to look.
pub const COLUMNS: [Column; 8] = [
    ("events", |_, events, out| events.iter().for_each(|event| event.put(out))),
    ("run", put_run),
    ("offer", |view, _, out| view.offer().put(out)),
    ("player", |view, _, out| view.player().put(out)),
    ("kit", put_kit),
    ("enemies", |view, _, out| Vec::from_iter(view.enemies()).put(out)),
    ("shots", |view, _, out| Vec::from_iter(view.shots()).put(out)),
    ("floor", put_floor),
];

/// A line for each second of play. Each column is a hash over every tick of that second.
pub fn digest(replay: &Replay) -> String {
    let mut run = Run::new(replay.tables(), replay.setup().clone()).unwrap();
    let mut text = String::new();
    for second in replay.inputs().chunks(TICKS_PER_SECOND as usize) {
        let mut columns = COLUMNS.map(|_| Vec::new());
        for input in second {
            let events = run.step(*input).to_vec();
            for ((_, put), out) in COLUMNS.iter().zip(&mut columns) {
                run.tick().put(out);
                put(run.view(), &events, out);
            }
        }
        text += &columns.map(|bytes| format!("{:08x}", xxh3_64(&bytes) as u32)).join(" ");
        text += "\n";
    }
    text
}

trait Put {
    fn put(&self, out: &mut Vec<u8>);
}

macro_rules! put {
    ($out:ident: $($value:expr),*) => {{ $($value.put($out);)* }};
}

fn put_run(view: View<'_>, _: &[Event], out: &mut Vec<u8>) {
    put!(out: view.seed(), view.tick(), view.phase(), view.room(), view.last_room(), view.tier());
    put!(out: view.biome(), view.bounty(), view.waves(), view.monoliths(), view.taken());
    put!(out: view.mutation(), view.upgrades(), view.coins(), view.score(), view.income());
    put!(out: view.overtime(), view.pad(), view.walls().size(), view.vault(), view.rerolls());
    view.reports().for_each(|report| report.put(out));
    Attribute::ALL.iter().for_each(|attribute| view.stat(*attribute).put(out));
}

fn put_kit(view: View<'_>, _: &[Event], out: &mut Vec<u8>) {
    put!(out: view.carried(), view.drone(), view.building(), view.boons(), view.power());
    put!(out: Vec::from_iter(view.spells()), Vec::from_iter(view.orbs()), view.statuses());
}

fn put_floor(view: View<'_>, _: &[Event], out: &mut Vec<u8>) {
    put!(out: Vec::from_iter(view.buildings()), Vec::from_iter(view.zones()));
    put!(out: Vec::from_iter(view.pickups()), Vec::from_iter(view.markers()));
}

macro_rules! put_as {
    ($($kind:ty),* => |$it:ident| $bytes:expr) => {$(
        impl Put for $kind {
            fn put(&self, out: &mut Vec<u8>) {
                let $it = self;
                out.extend($bytes);
            }
        }
    )*};
}

put_as!(u8, u32, u64, f32 => |it| it.to_le_bytes());
put_as!(usize => |it| (*it as u64).to_le_bytes());
put_as!(bool => |it| [u8::from(*it)]);
put_as!(&str, String => |it| it.bytes().chain([0]));
put_as!(Ticks => |it| it.0.to_le_bytes());
put_as!(Attribute, BodyId, Bounty, Cause, CoreState, Means, Outcome => |it| printed(it));
put_as!(Overtime, Phase, Refusal, Role, Team, ZoneState => |it| printed(it));

fn printed(value: &impl Debug) -> Vec<u8> {
    format!("{value:?};").into_bytes()
}

impl<T: Put> Put for [T] {
    fn put(&self, out: &mut Vec<u8>) {
        self.len().put(out);
        self.iter().for_each(|item| item.put(out));
    }
}

impl<T: Put> Put for Option<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.as_slice().put(out);
    }
}

impl<A: Put, B: Put> Put for (A, B) {
    fn put(&self, out: &mut Vec<u8>) {
        put!(out: self.0, self.1);
    }
}

macro_rules! put_fields {
    ($($kind:ty { $($field:ident),* })*) => {$(
        impl Put for $kind {
            fn put(&self, out: &mut Vec<u8>) {
                put!(out: $(self.$field),*);
            }
        }
    )*};
}

put_fields! {
    Vec2 { x, y }
    Stat { base, shop, upgrades, value }
    RoomReport {
        room, cleared, ticks, kills, coins, bullets, health, ran_dry, max_health, score, mutation,
        shots, hits, rams, shutdowns, empty_ticks, overtime, par, traits, damage_taken, casts,
        releases, built, hot_ticks, taken
    }
    Offer { income, upgrades, mutations, shots_to_kill, bullets_needed }
    UpgradeCard {
        attribute, price, before, after, bullets_left, bullets_needed, shots_to_kill, ram_damage
    }
    MutationCard { attribute, percent, before, after, bullets_needed, shots_to_kill, bounty, traits }
    PlayerView {
        position, previous, velocity, radius, facing, health, max_health, shot_damage, ram_damage,
        speed, bullets, dry, heat, hot, core, thrusting, safe, assist_percent, cooling, reload,
        healing_left, heating, ram_heat, spare_lives
    }
    EnemyView<'_> {
        id, kind, state, position, previous, velocity, radius, facing, health, max_health, damage,
        speed, required, airborne, striking, in_view, telegraph, sweep, role, phase, summoned,
        has_traits, shield, exposed
    }
    Telegraph { danger, progress, left }
    Shield { half_angle, strength, breaks }
    ShotView<'_> { weapon, team, position, previous, velocity, radius, damage }
    PickupView { heals, waits, position, previous }
    MarkerView<'_> { kind, position, radius, progress }
    StatusView<'_> { kind, stacks, left }
    ZoneView<'_> { kind, team, position, radius, state, progress, left, lasts, danger, hazard }
    SpellView<'_> { name, school, heat, left, charge }
    PowerView<'_> { school, age, left }
    BuildingView<'_> { id, kind, position, radius, facing, life }
}

macro_rules! put_variants {
    ($kind:ident: $($variant:ident { $($field:ident),* })*) => {
        impl Put for $kind {
            fn put(&self, out: &mut Vec<u8>) {
                match self {
                    $(Self::$variant { $($field,)* .. } => put!(out: stringify!($variant) $(, $field)*),)*
                    _ => {}
                }
            }
        }
    };
}

put_variants! { Danger:
    Dash { path, speed }
    Shots { direction, half_angle, count, speed, spin }
    Beams { path, half_angle, count, width, spin }
    Blast { centre, radius, delay }
    Arrival { at }
    Unknown {}
}

put_variants! { Event:
    RoomEntered { room }
    FightStarted {}
    WaveStarted { wave }
    Marked { at }
    Spawned { id, kind, role, at, summoned }
    WoundUp { id, at }
    Charged { id, at }
    Fired { id, team, weapon, at, direction }
    DryFired {}
    ShotHitWall { team, at, direction }
    Exploded { team, at, radius, facing, half_angle, harmless }
    Beamed { team, from, to, width }
    Arced { team, from, to }
    ZoneOpened { team, at, radius }
    Teleported { id, from, to }
    Vanished { id, at }
    Crashed { id, at }
    PhaseBegan { id, at, phase }
    Blocked { id, at, direction }
    Healed { id, at, amount }
    StatusGained { id, status, at }
    OrbAppeared { at }
    ParReached {}
    Rammed { id, at }
    EnemyHurt { id, at, direction, damage, means, critical }
    Killed { id, kind, role, at, radius, coins, score, penalty }
    PlayerHurt { damage, cause, means }
    RanDry {}
    BulletCollected { at }
    CoreWarning {}
    CoreShutdown { at, vent_radius }
    CoreRecovering {}
    CoreReady {}
    OvertimeWarning {}
    RoomCleared { room }
    IncomePaid { bullets }
    Cast { spell, school, at }
    SpellReady { slot }
    PowerReleased { school, at }
    Built { id, kind, at }
    Collapsed { id, at }
    Revived { at }
    VaultDealt { again }
    CardTaken { name }
    Upgraded { attribute }
    Refused { why }
    RunEnded { outcome }
}
