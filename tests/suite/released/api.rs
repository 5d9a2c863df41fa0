//! Every public item of release 1.0, with its type. If this file stops compiling, programs have broken.
//!
//! The lists were generated from the release's rustdoc output, and never change.
#![allow(
    dead_code,
    clippy::extra_unused_lifetimes,
    clippy::needless_lifetimes,
    reason = "only the types matter"
)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;

use clap::ValueEnum;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use ten_rounds::*;

trait Unwinds: UnwindSafe + RefUnwindSafe {}

impl<T: UnwindSafe + RefUnwindSafe> Unwinds for T {}

traits! {
    Attribute {
        Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, JsonSchema, Unwinds,
    }
    BodyId {
        Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, DeserializeOwned,
        Unwinds,
    }
    Bot { Debug, Default, Unwinds }
    Bounty { Clone, Copy, Debug, PartialEq, Eq, Unwinds }
    Build { Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Unwinds }
    BuildingView<'a> { Clone, Copy, Debug, PartialEq, Unwinds }
    Cause { Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Display, Unwinds }
    Command { Clone, Copy, Debug, PartialEq, Eq, Unwinds }
    CoreState { Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Unwinds }
    Danger { Clone, Copy, Debug, PartialEq, Unwinds }
    Desync { Clone, Copy, Debug, PartialEq, Eq, Display, Error, Unwinds }
    EnemyView<'a> { Clone, Copy, Debug, PartialEq, Unwinds }
    Event { Clone, Debug, PartialEq, Unwinds }
    Input { Clone, Copy, Debug, Default, PartialEq, Eq, From<Command>, Unwinds }
    MarkerView<'a> { Clone, Copy, Debug, PartialEq, Unwinds }
    Means { Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, JsonSchema, Unwinds }
    MutationCard { Clone, Debug, PartialEq, Unwinds }
    Offer { Clone, Debug, PartialEq, Unwinds }
    Outcome { Clone, Debug, PartialEq, Eq, Unwinds }
    Overtime { Clone, Copy, Debug, PartialEq, Eq, Unwinds }
    Phase { Clone, Copy, Debug, PartialEq, Eq, Unwinds }
    PickupView { Clone, Copy, Debug, PartialEq, Unwinds }
    PlayerView { Clone, Copy, Debug, PartialEq, Unwinds }
    PowerView<'a> { Clone, Copy, Debug, PartialEq, Unwinds }
    Refusal { Clone, Copy, Debug, PartialEq, Eq, Unwinds }
    Replay { Clone, Debug, Unwinds }
    ReplayError { Clone, Debug, PartialEq, Eq, Display, Error, Unwinds }
    Role {
        Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned, JsonSchema,
        Unwinds,
    }
    RoomReport { Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned, Unwinds }
    Run { Debug, Unwinds }
    Setup { Clone, Debug, PartialEq, Serialize, DeserializeOwned, Unwinds }
    SetupError { Clone, Debug, PartialEq, Eq, Display, Error, Unwinds }
    Shield { Clone, Copy, Debug, PartialEq, Unwinds }
    ShotView<'a> { Clone, Copy, Debug, PartialEq, Unwinds }
    Skill {
        Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned, JsonSchema,
        ValueEnum, Unwinds,
    }
    SpellView<'a> { Clone, Copy, Debug, PartialEq, Unwinds }
    Standing { Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Unwinds }
    Stat { Clone, Copy, Debug, PartialEq, Unwinds }
    StatusView<'a> { Clone, Copy, Debug, PartialEq, Unwinds }
    Summary { Clone, Debug, PartialEq, Serialize, DeserializeOwned, Unwinds }
    Tables { Clone, Debug, Unwinds }
    TablesBuilder { Clone, Debug, Default, Unwinds }
    TablesError { Clone, Display, Debug, Error, Unwinds }
    Team { Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Unwinds }
    Telegraph { Clone, Copy, Debug, PartialEq, Unwinds }
    Ticks {
        Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, DeserializeOwned,
        Add, AddAssign, Sub, Display, Unwinds,
    }
    UpgradeCard { Clone, Debug, PartialEq, Unwinds }
    Vec2 {
        Clone, Copy, Debug, Default, PartialEq, Serialize, DeserializeOwned, Add, Sub, Mul<f32>,
        Div<f32>, Neg, AddAssign, SubAssign, Unwinds,
    }
    View<'a> { Clone, Copy, Debug, Unwinds }
    Walls { Clone, Debug, Unwinds }
    ZoneState { Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Unwinds }
    ZoneView<'a> { Clone, Copy, Debug, PartialEq, Unwinds }
}

fields! {
    BuildingView<'a> {
        id: BodyId, kind: &'a str, position: Vec2, radius: f32, facing: Vec2, life: f32,
    }
    Desync { second: u32, room: u32 }
    EnemyView<'a> {
        id: BodyId, kind: &'a str, state: &'a str, position: Vec2, previous: Vec2, velocity: Vec2,
        radius: f32, facing: Vec2, health: f32, max_health: f32, damage: f32, speed: f32,
        required: bool, airborne: bool, striking: bool, in_view: bool,
        telegraph: Option<Telegraph>, sweep: Option<Danger>, role: Role, phase: u32,
        summoned: bool, has_traits: bool, shield: Option<Shield>, exposed: bool,
    }
    MarkerView<'a> { kind: &'a str, position: Vec2, radius: f32, progress: f32 }
    MutationCard {
        attribute: Attribute, percent: f32, before: f32, after: f32, bullets_needed: u32,
        shots_to_kill: u32, bounty: Bounty, traits: Vec<String>,
    }
    Offer {
        income: u32, upgrades: Vec<UpgradeCard>, mutations: Vec<MutationCard>, shots_to_kill: u32,
        bullets_needed: u32,
    }
    PickupView { heals: bool, waits: bool, position: Vec2, previous: Vec2 }
    PlayerView {
        position: Vec2, previous: Vec2, velocity: Vec2, radius: f32, facing: f32, health: f32,
        max_health: f32, shot_damage: f32, ram_damage: f32, speed: f32, bullets: u32, dry: bool,
        heat: f32, hot: bool, core: CoreState, thrusting: bool, safe: bool, assist_percent: u8,
        cooling: f32, reload: Ticks, healing_left: f32, heating: f32, ram_heat: f32,
        spare_lives: u32,
    }
    PowerView<'a> { school: &'a str, age: Ticks, left: Ticks }
    RoomReport {
        room: u32, cleared: bool, ticks: Ticks, kills: u32, coins: u32, bullets: u32, health: u32,
        ran_dry: bool, max_health: u32, score: u32, mutation: Option<Attribute>, shots: u32,
        hits: u32, rams: u32, shutdowns: u32, empty_ticks: Ticks, overtime: bool, par: u32,
        traits: Vec<String>, damage_taken: u32, casts: u32, releases: u32, built: u32,
        hot_ticks: Ticks, taken: Option<String>,
    }
    Shield { half_angle: f32, strength: f32, breaks: bool }
    ShotView<'a> {
        weapon: &'a str, team: Team, position: Vec2, previous: Vec2, velocity: Vec2, radius: f32,
        damage: f32,
    }
    SpellView<'a> { name: &'a str, school: &'a str, heat: f32, left: Ticks, charge: f32 }
    Stat { base: f32, shop: f32, upgrades: f32, value: f32 }
    StatusView<'a> { kind: &'a str, stacks: u32, left: Ticks }
    Summary {
        seed: String, outcome: Standing, room: u32, ticks: Ticks, coins: u64, score: u64,
        hash: String, rooms: Vec<RoomReport>, cause: Option<Cause>, tier: Option<String>,
        drone: Option<String>, taken: Vec<String>, sector: Option<u32>,
    }
    Telegraph { danger: Danger, progress: f32, left: Ticks }
    Ticks { 0: u32 }
    UpgradeCard {
        attribute: Attribute, price: u32, before: f32, after: f32, bullets_left: Option<u32>,
        bullets_needed: u32, shots_to_kill: u32, ram_damage: f32,
    }
    Vec2 { x: f32, y: f32 }
    ZoneView<'a> {
        kind: &'a str, team: Team, position: Vec2, radius: f32, state: ZoneState, progress: f32,
        left: Ticks, lasts: Ticks, danger: Option<Danger>, hazard: bool,
    }
}

variants! {
    Attribute { Health, Damage, Speed }
    Bounty {
        None,
        Coins { 0: u32 },
        Bullets { 0: u32 },
    }
    Build { Damage, Health, Speed, Mixed }
    Cause {
        Enemy { 0: String },
        Hazard { 0: String },
        OwnDoing,
        Overtime,
        Abandoned,
    }
    Command {
        Take { 0: u8 },
        SkipVault,
        Reroll,
        Upgrade { 0: Attribute },
        SkipUpgrade,
        Mutate { 0: Attribute },
        Assist { 0: u8 },
        Abandon,
    }
    CoreState {
        Online,
        Shutdown,
        Recovering { left: Ticks },
    }
    Danger {
        Dash { path: Vec2, speed: f32 },
        Shots { direction: Vec2, half_angle: f32, count: u32, speed: f32, spin: f32 },
        Beams { path: Vec2, half_angle: f32, count: u32, width: f32, spin: f32 },
        Blast { centre: Vec2, radius: f32, delay: Ticks },
        Arrival { at: Vec2 },
        Unknown,
    }
    Event {
        RoomEntered { room: u32 },
        FightStarted,
        WaveStarted { wave: u32 },
        Marked { at: Vec2 },
        Spawned { id: BodyId, kind: String, role: Role, at: Vec2, summoned: bool },
        WoundUp { id: BodyId, at: Vec2 },
        Charged { id: BodyId, at: Vec2 },
        Fired { id: BodyId, team: Team, weapon: String, at: Vec2, direction: Vec2 },
        DryFired,
        ShotHitWall { team: Team, at: Vec2, direction: Vec2 },
        Exploded {
            team: Team, at: Vec2, radius: f32, facing: Vec2, half_angle: f32, harmless: bool,
        },
        Beamed { team: Team, from: Vec2, to: Vec2, width: f32 },
        Arced { team: Team, from: Vec2, to: Vec2 },
        ZoneOpened { team: Team, at: Vec2, radius: f32 },
        Teleported { id: BodyId, from: Vec2, to: Vec2 },
        Vanished { id: BodyId, at: Vec2 },
        Crashed { id: BodyId, at: Vec2 },
        PhaseBegan { id: BodyId, at: Vec2, phase: u32 },
        Blocked { id: BodyId, at: Vec2, direction: Vec2 },
        Healed { id: BodyId, at: Vec2, amount: f32 },
        StatusGained { id: BodyId, status: String, at: Vec2 },
        OrbAppeared { at: Vec2 },
        ParReached,
        Rammed { id: BodyId, at: Vec2 },
        EnemyHurt {
            id: BodyId, at: Vec2, direction: Vec2, damage: f32, means: Means, critical: bool,
        },
        Killed {
            id: BodyId, kind: String, role: Role, at: Vec2, radius: f32, coins: u32, score: u32,
            penalty: u32,
        },
        PlayerHurt { damage: f32, cause: Cause, means: Means },
        RanDry,
        BulletCollected { at: Vec2 },
        CoreWarning,
        CoreShutdown { at: Vec2, vent_radius: f32 },
        CoreRecovering,
        CoreReady,
        OvertimeWarning,
        RoomCleared { room: u32 },
        IncomePaid { bullets: u32 },
        Cast { spell: String, school: String, at: Vec2 },
        SpellReady { slot: usize },
        PowerReleased { school: String, at: Vec2 },
        Built { id: BodyId, kind: String, at: Vec2 },
        Collapsed { id: BodyId, at: Vec2 },
        Revived { at: Vec2 },
        VaultDealt { again: bool },
        CardTaken { name: String },
        Upgraded { attribute: Attribute },
        Refused { why: Refusal },
        RunEnded { outcome: Outcome },
    }
    Means { Shot, Ram, Melee, Blast, Status }
    Outcome {
        Victory,
        Defeat { 0: Cause },
    }
    Overtime { Warning, Hurting }
    Phase { Approach, Fight, Cleared, Vault, Upgrade, Mutate, Over }
    Refusal { NotNow, TooFewBullets, OutOfRange }
    ReplayError {
        NotAReplay,
        Newer,
        TooLarge { 0: &'static str },
        Damaged { 0: String },
    }
    Role { Regular, Boss, Bonus, Avoid, Missile, Monolith, Block }
    Skill { Novice, Average, Expert }
    Standing { Victory, Defeat, Unfinished }
    Team { Player, Hostile }
    ZoneState { Resting, Warning, Acting }
}

constants! {
    Attribute { ALL: [Attribute; 3] }
    BodyId { PLAYER: BodyId }
    Build { ALL: &[Build] }
    Skill { ALL: &[Skill] }
    Ticks { ZERO: Ticks, ONE: Ticks }
    Vec2 { ZERO: Vec2, RIGHT: Vec2 }
}

functions! {
    Attribute {
        name(it: Attribute) -> &'static str;
    }
    Bot {
        new(build: Build, skill: Skill) -> Bot;
        favouring(it: Bot, family: &str) -> Bot;
        input(it: &mut Bot, view: View<'_>) -> Input;
        play(it: &mut Bot, run: &mut Run);
        play_until(it: &mut Bot, run: &mut Run, tick: Ticks);
    }
    Build {
        name(it: Build) -> &'static str;
    }
    Input {
        idle() -> Input;
        moving(it: Input, direction: Vec2) -> Input;
        aiming(it: Input, offset: Vec2) -> Input;
        firing(it: Input, held: bool) -> Input;
        thrusting(it: Input, held: bool) -> Input;
        building(it: Input, held: bool) -> Input;
        casting(it: Input, slot: usize, held: bool) -> Input;
        commanding(it: Input, command: Command) -> Input;
        is_firing(it: Input) -> bool;
        is_thrusting(it: Input) -> bool;
        is_building(it: Input) -> bool;
        is_casting(it: Input, slot: usize) -> bool;
        movement(it: Input) -> Vec2;
        aim_angle(it: Input) -> f32;
        aim_reach(it: Input) -> f32;
        command(it: Input) -> Option<Command>;
    }
    Replay {
        to_bytes(it: &Replay) -> Vec<u8>;
        from_bytes(bytes: &[u8]) -> Result<Replay, ReplayError>;
        verify(it: &Replay) -> Result<Run, Desync>;
        seek(it: &Replay, tick: Ticks) -> Result<Run, Desync>;
        of(run: &Run) -> Replay;
        tables(it: &'a Replay) -> &'a Tables;
        setup(it: &'a Replay) -> &'a Setup;
        inputs(it: &'a Replay) -> &'a [Input];
        summary(it: &'a Replay) -> &'a Summary;
    }
    RoomReport {
        met_par(it: &RoomReport) -> bool;
    }
    Run {
        new(tables: &Tables, setup: Setup) -> Result<Run, SetupError>;
        step(it: &'a mut Run, input: impl Into<Input>) -> &'a [Event];
        view(it: &'a Run) -> View<'a>;
        outcome(it: &'a Run) -> Option<&'a Outcome>;
        tick(it: &Run) -> Ticks;
        hash(it: &Run) -> u64;
        tables(it: &'a Run) -> &'a Tables;
        setup(it: &'a Run) -> &'a Setup;
    }
    Setup {
        new(seed: impl Into<String>) -> Setup;
        stage(tables: &Tables, room: u32) -> Setup;
        daily(tables: &Tables, date: &str) -> Setup;
        endless(it: Setup) -> Setup;
        seed(it: &'a Setup) -> &'a str;
        shop(it: Setup, ranks: u32) -> Setup;
        rank(it: Setup, attribute: Attribute, ranks: u32) -> Setup;
        room(it: Setup, room: u32) -> Setup;
        with_fitting_cards(it: Setup) -> Setup;
        give(it: Setup, card: &str) -> Setup;
        drone(it: Setup, name: &str) -> Setup;
        until_room(it: Setup, room: u32) -> Setup;
        tier(it: Setup, name: &str) -> Setup;
        traits(it: Setup, names: &[&str]) -> Setup;
        bullets(it: Setup, bullets: u32) -> Setup;
        health(it: Setup, health: f32) -> Setup;
        heat(it: Setup, heat: f32) -> Setup;
        mutation(it: Setup, attribute: Attribute) -> Setup;
        player_at(it: Setup, position: Vec2) -> Setup;
        spawn(it: Setup, enemy: &str, count: u32) -> Setup;
        place(it: Setup, enemy: &str, position: Vec2) -> Setup;
        mission(it: Setup, tables: &Tables, sector: u32) -> Result<Setup, SetupError>;
    }
    Skill {
        name(it: Skill) -> &'static str;
    }
    Summary {
        of(run: &Run) -> Summary;
        to_json(it: &Summary) -> String;
        is_victory(it: &Summary) -> bool;
    }
    Tables {
        shipped() -> Tables;
        builder() -> TablesBuilder;
        number(it: &Tables, key: &str) -> Option<f64>;
        shop_price(it: &Tables, ranks_owned: u32) -> Option<u32>;
        numeric_keys(it: &Tables) -> Vec<String>;
    }
    TablesBuilder {
        path(it: TablesBuilder, path: impl AsRef<Path>) -> TablesBuilder;
        toml(it: TablesBuilder, name: &str, text: &str) -> TablesBuilder;
        set(it: TablesBuilder, key: &str, value: impl ToString) -> TablesBuilder;
        build(it: &TablesBuilder) -> Result<Tables, TablesError>;
    }
    Ticks {
        from_seconds(seconds: f32) -> Ticks;
        seconds(it: Ticks) -> f32;
    }
    Vec2 {
        splat(both: f32) -> Vec2;
        from_angle(radians: f32) -> Vec2;
        angle(it: Vec2) -> f32;
        dot(it: Vec2, other: Vec2) -> f32;
        length_squared(it: Vec2) -> f32;
        length(it: Vec2) -> f32;
        distance(it: Vec2, other: Vec2) -> f32;
        unit_or(it: Vec2, fallback: Vec2) -> Vec2;
        unit(it: Vec2) -> Vec2;
        capped(it: Vec2, longest: f32) -> Vec2;
        rotated(it: Vec2, turn: Vec2) -> Vec2;
        lerp(it: Vec2, to: Vec2, part: f32) -> Vec2;
    }
    View {
        vault(it: View<'a>) -> Vec<&'a str>;
        rerolls(it: View<'a>) -> u32;
        carried(it: View<'a>) -> Vec<&'a str>;
        drone(it: View<'a>) -> Option<&'a str>;
        building(it: View<'a>) -> Option<(&'a str, u32)>;
        buildings(it: View<'a>) -> impl Iterator<Item = BuildingView<'a>>;
        spells(it: View<'a>) -> impl Iterator<Item = SpellView<'a>>;
        orbs(it: View<'a>) -> impl Iterator<Item = &'a str>;
        power(it: View<'a>) -> Option<PowerView<'a>>;
        seed(it: View<'a>) -> &'a str;
        tick(it: View<'a>) -> Ticks;
        phase(it: View<'a>) -> Phase;
        room(it: View<'a>) -> u32;
        last_room(it: View<'a>) -> u32;
        tier(it: View<'a>) -> Option<&'a str>;
        biome(it: View<'a>) -> Option<&'a str>;
        bounty(it: View<'a>) -> Bounty;
        report(it: View<'a>) -> &'a RoomReport;
        waves(it: View<'a>) -> (u32, u32);
        monoliths(it: View<'a>) -> Option<(u32, u32)>;
        taken(it: View<'a>) -> &'a [String];
        boons(it: View<'a>) -> Vec<(&'a str, u32)>;
        mutation(it: View<'a>) -> Option<Attribute>;
        upgrades(it: View<'a>) -> &'a [Option<Attribute>];
        stat(it: View<'a>, attribute: Attribute) -> Stat;
        reports(it: View<'a>) -> impl Iterator<Item = &'a RoomReport>;
        coins(it: View<'a>) -> u64;
        score(it: View<'a>) -> u64;
        income(it: View<'a>) -> u32;
        offer(it: View<'a>) -> Option<Offer>;
        overtime(it: View<'a>) -> Option<Overtime>;
        walls(it: View<'a>) -> &'a Walls;
        pad(it: View<'a>) -> Vec2;
        player(it: View<'a>) -> PlayerView;
        enemies(it: View<'a>) -> impl Iterator<Item = EnemyView<'a>>;
        statuses(it: View<'a>) -> Vec<(BodyId, StatusView<'a>)>;
        zones(it: View<'a>) -> impl Iterator<Item = ZoneView<'a>>;
        shots(it: View<'a>) -> impl Iterator<Item = ShotView<'a>>;
        pickups(it: View<'a>) -> impl Iterator<Item = PickupView>;
        markers(it: View<'a>) -> impl Iterator<Item = MarkerView<'a>>;
    }
    Walls {
        size(it: &Walls) -> Vec2;
        fits(it: &Walls, centre: Vec2, radius: f32) -> bool;
        line_is_clear(it: &Walls, from: Vec2, to: Vec2) -> bool;
    }
}

/// These three may be matched without a wildcard, so they can gain no variant.
fn exhaustive(attribute: Attribute, team: Team, standing: Standing) {
    let (Attribute::Health | Attribute::Damage | Attribute::Speed) = attribute;
    let (Team::Player | Team::Hostile) = team;
    let (Standing::Victory | Standing::Defeat | Standing::Unfinished) = standing;
}

#[test]
fn the_released_constants_keep_their_values() {
    const CORNER: Vec2 = vec2(3.0, 3.0);
    const BOTH: Vec2 = Vec2::splat(3.0);
    const SECOND: Ticks = Ticks::from_seconds(1.0);
    assert_eq!([CORNER, BOTH], [Vec2 { x: 3.0, y: 3.0 }; 2]);
    assert_eq!([Vec2::ZERO, Vec2::RIGHT], [vec2(0.0, 0.0), vec2(1.0, 0.0)]);
    assert_eq!([Ticks::ZERO, Ticks::ONE, SECOND], [Ticks(0), Ticks(1), Ticks(60)]);
    assert_eq!(TICKS_PER_SECOND, 60);
    assert_eq!(Attribute::ALL, [Attribute::Health, Attribute::Damage, Attribute::Speed]);
}
