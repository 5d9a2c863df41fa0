//! A read-only look at a run, for the window, bots and tests.

use super::breed::Bounty;
use super::carry::{RoomReport, Stat};
use super::components::{Body, BodyId, Brain, Foe, Health};
use super::facts::Facts;
use super::gear::{Fitted, Gear};
use super::mission::Mission;
use super::offer::{self, Offer};
use super::overtime::{self, Overtime};
use super::pickups::{Pickup, Prize};
use super::pilot::reload;
use super::run::{Phase, Run};
use super::sights::{
    EnemyView, MarkerView, PickupView, PlayerView, Shield, ShotView, StatusView, ZoneView,
};
use super::telegraph::{self, Stance};
use super::walls::{SIGHT_MARGIN, Walls};
use crate::balance::schema::{self, Means, Source, State};
use crate::balance::{Attribute, Rules};
use crate::math::{Rect, Ticks, Vec2};

/// The state of a run after its latest tick. Bodies are listed in the order in which they appeared.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(super) run: &'a Run,
}

impl<'a> View<'a> {
    pub(super) fn new(run: &'a Run) -> Self {
        Self { run }
    }

    pub(crate) fn rules(self) -> &'a Rules {
        self.run.tables.rules()
    }

    pub fn seed(self) -> &'a str {
        self.run.setup.seed()
    }

    pub fn tick(self) -> Ticks {
        self.run.tick()
    }

    pub fn phase(self) -> Phase {
        self.run.phase()
    }

    /// Counted from 1.
    pub fn room(self) -> u32 {
        self.run.carry.room
    }

    /// Clearing this room wins the run.
    pub fn last_room(self) -> u32 {
        self.run.setup.last_room(self.rules())
    }

    /// The name of the run's tier, if the tables have tiers.
    pub fn tier(self) -> Option<&'a str> {
        self.run.room.actors.breed.tier.map(|id| self.rules().tier.name(id))
    }

    /// The name of this room's biome.
    pub fn biome(self) -> Option<&'a str> {
        self.run.room.actors.breed.biome.map(|id| self.rules().biome.name(id))
    }

    /// What this room's mutation card pays.
    pub fn bounty(self) -> Bounty {
        self.run.room.actors.breed.bounty
    }

    /// How this room is going, with its score, par and traits.
    pub fn report(self) -> &'a RoomReport {
        &self.run.room.report
    }

    /// How many waves have begun, and how many the room has.
    pub fn waves(self) -> (u32, u32) {
        (self.run.room.waves.begun(), self.run.room.waves.count)
    }

    /// In a mission: how many monoliths stand, and how many there were.
    pub fn monoliths(self) -> Option<(u32, u32)> {
        self.run.room.siege.as_ref().map(|siege| (siege.standing, siege.monoliths))
    }

    pub(crate) fn mission(self) -> Option<&'a Mission> {
        self.run.setup.mission.as_ref()
    }

    /// The names of the technologies from the vault, in the order in which they were taken.
    pub fn taken(self) -> &'a [String] {
        &self.run.carry.taken
    }

    /// The player's statuses that last as long as the room, with their stacks.
    pub fn boons(self) -> Vec<(&'a str, u32)> {
        let gear = self.run.room.actors.player_gear();
        let boon = |fitted: &Fitted| match (fitted.source, fitted.until) {
            (Source::Status(id), None) => Some((self.rules().status.name(id), fitted.stacks)),
            _ => None,
        };
        gear.fitted.iter().filter_map(boon).collect()
    }

    /// This room's mutation.
    pub fn mutation(self) -> Option<Attribute> {
        self.run.carry.mutation
    }

    /// What was bought after each room so far; `None` where it was skipped.
    pub fn upgrades(self) -> &'a [Option<Attribute>] {
        &self.run.carry.upgrades
    }

    pub fn stat(self, attribute: Attribute) -> Stat {
        self.run.carry.stat(self.rules(), &self.run.setup, attribute)
    }

    /// Each room played, this one last.
    pub fn reports(self) -> impl Iterator<Item = &'a RoomReport> {
        self.run.carry.reports.iter().chain([&self.run.room.report])
    }

    /// Coins earned in this run.
    pub fn coins(self) -> u64 {
        self.reports().map(|report| u64::from(report.coins)).sum()
    }

    pub fn score(self) -> u64 {
        self.reports().map(|report| u64::from(report.score)).sum()
    }

    /// The bullets that the last clear or monolith paid.
    pub fn income(self) -> u32 {
        self.run.income
    }

    /// The upgrades and mutations, while the run waits between two rooms.
    pub fn offer(self) -> Option<Offer> {
        let waits = matches!(self.phase(), Phase::Vault | Phase::Upgrade | Phase::Mutate);
        (waits && self.mission().is_none()).then(|| offer::deal(self.run))
    }

    pub fn overtime(self) -> Option<Overtime> {
        let room = &self.run.room;
        overtime::stage(self.rules(), room.report.ticks, room.now - room.marks.progress_at)
            .filter(|_| self.phase() == Phase::Fight && room.siege.is_none())
    }

    pub fn walls(self) -> &'a Walls {
        &self.run.room.walls
    }

    /// The centre of the start pad.
    pub fn pad(self) -> Vec2 {
        self.walls().map().pad.centre()
    }

    /// The part of the room that is certain to be on screen.
    pub(crate) fn sight(self) -> Rect {
        self.walls().view_around(self.run.room.actors.player().0.position).inset(SIGHT_MARGIN)
    }

    pub fn player(self) -> PlayerView {
        let (rules, room) = (self.rules(), &self.run.room);
        let ((body, health), pilot) = (room.actors.player(), &room.pilot);
        let (stats, weapon) = (room.actors.player_stats(), &rules.weapon[pilot.kit.weapon]);
        PlayerView {
            position: body.position,
            previous: body.previous,
            velocity: body.velocity,
            radius: body.radius,
            facing: pilot.facing,
            health: health.now,
            max_health: health.most,
            shot_damage: weapon.volley_damage(stats[schema::Stat::Damage]),
            ram_damage: stats[schema::Stat::RamDamage] * stats.factor(schema::Stat::RamImpact),
            speed: stats[schema::Stat::Speed],
            cooling: stats[schema::Stat::Cooling],
            reload: Ticks::from_seconds(reload(weapon, &stats)),
            healing_left: pilot.healing_left(&stats),
            heating: stats[schema::Stat::Heating],
            ram_heat: stats[schema::Stat::RamHeat],
            spare_lives: pilot.lives_left(&stats),
            bullets: pilot.bullets,
            dry: pilot.is_dry(rules),
            heat: pilot.core.heat,
            hot: pilot.core.is_hot(&rules.core),
            core: pilot.core.state,
            thrusting: pilot.thrusting,
            safe: room.now < pilot.safe_until,
            assist_percent: pilot.assist_percent,
        }
    }

    pub fn enemies(self) -> impl Iterator<Item = EnemyView<'a>> {
        let (rules, actors, sight) = (self.rules(), &self.run.room.actors, self.sight());
        let parts = actors.world.view::<(&Body, &Health, &Foe, &Brain, &Gear)>();
        actors.enemies.iter().filter_map(move |entity| {
            let (body, health, foe, brain, gear) = parts.get(*entity)?;
            let (enemy, stance) = (&rules.enemy[foe.kind], Stance::of(body, brain, foe.pace(gear)));
            let state = &enemy.state[brain.state];
            Some(EnemyView {
                id: body.id,
                kind: rules.enemy.name(foe.kind),
                state: enemy.state.name(brain.state),
                position: body.position,
                previous: body.previous,
                velocity: body.velocity,
                radius: body.radius,
                facing: brain.facing,
                health: health.now,
                max_health: health.most,
                damage: gear.stats[schema::Stat::Damage],
                speed: gear.stats[schema::Stat::Speed],
                required: foe.required,
                airborne: body.airborne,
                striking: state.touch.is_some() && !brain.touch_spent,
                in_view: sight.contains(body.position),
                telegraph: telegraph::read(rules, enemy, brain, stance),
                sweep: telegraph::sweep(rules, state, stance),
                role: foe.role,
                phase: brain.phase,
                summoned: foe.summoned,
                has_traits: gear.fitted.iter().any(|it| matches!(it.source, Source::Trait(_))),
                shield: self.shield(Some(state), (body, health, gear)),
                exposed: state.is_exposed(),
            })
        })
    }

    /// The strongest of a body's guards.
    pub(super) fn shield(
        self,
        state: Option<&State>,
        (body, health, gear): (&Body, &Health, &Gear),
    ) -> Option<Shield> {
        let (rules, now) = (self.rules(), self.run.room.now);
        let taken = state.map_or(1.0, |state| state.damage_taken_percent.of(1.0));
        let armour = (taken < 1.0).then_some(Shield {
            half_angle: std::f32::consts::PI,
            strength: 1.0 - taken,
            breaks: false,
        });
        let guards =
            gear.fitted.iter().filter(|it| taken <= 1.0 && now >= it.guard_up_at).filter_map(
                |fitted| {
                    let fitting = rules.fitting(fitted.source);
                    let guard = fitting.guard.filter(|guard| guard.meets(Means::Shot))?;
                    Facts::of((body, health, gear), &self.run.room.actors.ambient)
                        .meet(fitting.when)
                        .then(|| Shield {
                            half_angle: guard.half_angle(),
                            strength: guard.stop_percent.of(1.0),
                            breaks: guard.cooldown_seconds.get() > 0.0,
                        })
                },
            );
        guards.chain(armour).max_by(|a, b| a.strength.total_cmp(&b.strength))
    }

    /// Every status in the room, with the body that has it.
    pub fn statuses(self) -> Vec<(BodyId, StatusView<'a>)> {
        let (rules, room) = (self.rules(), &self.run.room);
        let (parts, mut statuses) = (room.actors.world.view::<(&Body, &Gear)>(), Vec::new());
        for (body, gear) in room.actors.bodies().filter_map(|entity| parts.get(entity)) {
            statuses.extend(gear.fitted.iter().filter_map(|fitted| {
                let Source::Status(id) = fitted.source else { return None };
                let (kind, left) = (rules.status.name(id), fitted.until? - room.now);
                Some((body.id, StatusView { kind, stacks: fitted.stacks, left }))
            }));
        }
        statuses
    }

    pub fn zones(self) -> impl Iterator<Item = ZoneView<'a>> {
        let rules = self.rules();
        self.run.room.actors.zones.iter().map(move |zone| {
            let (plan, act) = (&rules.zone[zone.kind], zone.act);
            let stance =
                Stance { at: act.at, facing: act.facing, mark: act.mark, pace: act.agent.pace };
            ZoneView {
                kind: rules.zone.name(zone.kind),
                team: act.agent.blame.team(),
                position: act.at,
                radius: plan.radius.get(),
                state: zone.state,
                progress: zone.age.part_of(zone.length),
                left: zone.length - zone.age,
                lasts: plan.seconds.ticks(),
                danger: telegraph::shape(rules, &plan.enter, stance, 0.0),
                hazard: zone.is_hazard,
            }
        })
    }

    pub fn shots(self) -> impl Iterator<Item = ShotView<'a>> {
        self.run.room.actors.shots.iter().map(move |shot| ShotView {
            weapon: self.rules().weapon.name(shot.weapon),
            team: shot.team(),
            position: shot.position,
            previous: shot.previous,
            velocity: shot.direction * shot.speed,
            radius: shot.radius,
            damage: shot.damage,
        })
    }

    pub fn pickups(self) -> impl Iterator<Item = PickupView> {
        self.run.room.actors.pickups.iter().map(
            |&Pickup { position, previous, prize, waits, .. }| PickupView {
                position,
                previous,
                heals: prize != Prize::Bullet,
                waits,
            },
        )
    }

    pub fn markers(self) -> impl Iterator<Item = MarkerView<'a>> {
        let (rules, room) = (self.rules(), &self.run.room);
        room.waves.markers.iter().map(move |marker| MarkerView {
            kind: rules.enemy.name(marker.kind),
            position: marker.at,
            radius: rules.enemy[marker.kind].radius.get(),
            progress: 1.0 - (marker.due - room.now).part_of(rules.spawning.marker_seconds.ticks()),
        })
    }
}
