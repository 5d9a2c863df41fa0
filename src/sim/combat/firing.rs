//! Making shots, and what they set off at each moment of their lives.

use std::f32::consts::{PI, TAU};

use hecs::Entity;

use super::context::{Combat, TriggerEvent};
use super::triggers::DEEPEST;
use crate::balance::Id;
use crate::balance::schema::{Card, Means, Path, Split, Stat, Stats, Trigger, Volley, Weapon, fan};
use crate::math::{Vec2, lerp};
use crate::sim::arena::{BodyId, Team};
use crate::sim::state::{
    Core, EffectContext, Event, Figure, FromShot, Gear, Kit, Seat, Shot, Trajectory,
};

/// Safety limits on shots in flight. The players' is higher, so that enemies cannot jam their guns.
const MOST_SHOTS_FOR_ENEMIES: usize = 4000;
const MOST_SHOTS: usize = 5000;
const MOST_EXTRA_VOLLEYS: u32 = 8;

/// Volleys that leave abreast span this many pixels, which is less than a drone.
const MUZZLE_SPAN: f32 = 22.0;
/// And they part by this many radians each.
const MUZZLE_SPLAY: f32 = 0.06;

/// A boomerang may fly this many times its reach, to get back to a shooter who moves.
const RETURN_ALLOWANCE: f32 = 5.0;
const SHORTEST_THROW: f32 = 60.0;

impl Combat<'_> {
    /// One volley.
    pub fn fire(&mut self, context: &EffectContext, id: Id<Weapon>) {
        if let Some(shot) = self.load(context, id) {
            self.loose(context, shot);
        }
    }

    /// One pull of a player's trigger, with its extra volleys. Returns how many left.
    ///
    /// `strength` multiplies the damage, and the size less so.
    pub fn fire_gun(
        &mut self,
        seat: Seat,
        context: &EffectContext,
        id: Id<Weapon>,
        strength: f32,
    ) -> u32 {
        let rules = self.tick.rules;
        let (stats, core) = self.field.actors.player::<(&Stats, &Core)>(seat);
        let factor = strength * stats.factor(Stat::ShotDamage) * core.gun_factor(&rules.core);
        let is_armed = self.tick.version.arms_shots();
        let context = EffectContext {
            shot: Some(FromShot { weapon: id, struck: BodyId::NOBODY, is_armed }),
            credit: Some(Card::Weapon(id)),
            ..context.scaled(factor)
        };
        let ahead = 1 + (stats[Stat::ExtraVolleys] as u32).min(MOST_EXTRA_VOLLEYS);
        let behind = (stats[Stat::RearVolleys] as u32).min(MOST_EXTRA_VOLLEYS);

        let weapon = &rules.weapon[id];
        let rear = abreast(weapon, context.turned(PI), behind);
        for muzzle in abreast(weapon, context, ahead).chain(rear) {
            if let Some(mut shot) = self.load(&muzzle, id) {
                shot.resize(lerp(1.0, strength.min(1.0), 0.75));
                self.loose(&muzzle, shot);
            }
        }
        ahead + behind
    }

    pub(super) fn volley(&mut self, context: &EffectContext, volley: &Volley) {
        let Some(seat) = context.agent.blame.seat() else { return };
        let weapon = self.field.actors.player::<&Kit>(seat).weapon;
        let context = context.scaled(volley.damage_percent.of(1.0));
        // A lob needs somewhere to land.
        let context = EffectContext { mark: context.at, ..context };
        for angle in fan(volley.count.get(), volley.fan_degrees.radians()) {
            if self.spend_effort() {
                self.fire_gun(seat, &context.turned(angle), weapon, 1.0);
            }
        }
    }

    pub(super) fn split(&mut self, context: &EffectContext, split: &Split) {
        let Some(parent) = context.shot else { return };
        let share = split.damage_percent.of(1.0);
        let Some(mut shot) = self.load(context, parent.weapon) else { return };
        shot.strengthen(share);
        shot.resize(lerp(1.0, share.min(1.0), 0.5));
        shot.flight.behind[0] = parent.struck;
        shot.flight.range_left = shot.flight.range_left.min(split.range.get());
        let path = match self.tick.rules.weapon[parent.weapon].path {
            Path::Orbit => Path::Straight,
            path => path,
        };
        for angle in fan(split.shots.get(), split.fan_degrees.radians()) {
            shot.flight.direction = context.facing.rotated(Vec2::from_angle(angle));
            self.launch(shot, path, None);
        }
    }

    /// Performs what a shot's weapon does at this moment, and tells its player's rules.
    pub fn shot_moment(&mut self, shot: &Shot, moment: Trigger, other: Option<Entity>) {
        let weapon = &self.tick.rules.weapon[shot.payload.weapon];
        let context = shot.context();
        let depth = context.depth;
        let effects = match moment {
            Trigger::ShotFlight => &weapon.trail[..],
            Trigger::ShotKill => &weapon.kill,
            Trigger::ShotBounce => &weapon.bounce,
            Trigger::ShotEnd => &weapon.burst,
            _ => &[],
        };
        let kills = self.field.report.kills;
        self.perform(&EffectContext { depth: depth + 1, ..context }, effects);
        // A shell kills by its blast. However many that takes, they count once.
        if self.field.report.kills > kills && moment != Trigger::ShotKill {
            self.shot_moment(shot, Trigger::ShotKill, None);
        }
        if let Some(seat) = context.agent.blame.seat().filter(|_| shot.payload.is_armed) {
            let event = TriggerEvent::new(moment, self.field.actors.entity_of(seat));
            let means = Some(Means::Shot);
            self.raise(TriggerEvent { other, means, depth, shot: Some(context), ..event });
        }
    }

    /// `None` if the room holds too many shots.
    fn load(&mut self, context: &EffectContext, id: Id<Weapon>) -> Option<Shot> {
        let rules = self.tick.rules;
        let weapon = &rules.weapon[id];
        let is_hostile = context.team() == Team::Hostile;
        if self.field.shots.count() >= if is_hostile { MOST_SHOTS_FOR_ENEMIES } else { MOST_SHOTS }
        {
            return None;
        }
        let mut shot = Shot::new(rules, id, context, self.measure(weapon.damage, context));
        let actors = &mut self.field.actors;
        if let Some(seat) = actors.seat_of(context.agent.id) {
            shot.payload.pierce = weapon.pierce_for(actors.player::<&Stats>(seat));
        }
        if let Some(seat) = context.agent.blame.seat()
            && context.shot.is_some_and(|parent| parent.is_armed)
        {
            let (stats, gear) = actors.player::<(&Stats, &Gear)>(seat);
            arm(&mut shot, stats, gear);
        }
        Some(shot)
    }

    /// Sends off a whole volley of `shot`.
    fn loose(&mut self, context: &EffectContext, shot: Shot) {
        let rules = self.tick.rules;
        let id = shot.payload.weapon;
        self.events.push(Event::Fired {
            id: context.agent.id,
            team: context.team(),
            weapon: rules.weapon.name(id).into(),
            at: context.at,
            direction: context.facing,
        });
        self.fan_out(context, shot);
    }

    /// A shot at the end of its pattern becomes a volley of another weapon.
    pub fn split_into(&mut self, parent: &Shot, id: Id<Weapon>) {
        let context = parent.context();
        let context = EffectContext { depth: context.depth + 1, ..context };
        if context.depth <= DEEPEST
            && self.spend_effort()
            && let Some(shot) = self.load(&context, id)
        {
            let weapon = self.tick.rules.weapon.name(id).into();
            self.events.push(Event::ShotSplit { team: context.team(), weapon, at: context.at });
            self.fan_out(&context, shot);
        }
    }

    fn fan_out(&mut self, context: &EffectContext, mut shot: Shot) {
        let weapon = &self.tick.rules.weapon[shot.payload.weapon];
        let to_mark = Some(context.at.distance(context.mark)).filter(|gap| *gap > 0.0);
        for (place, angle) in (0..).zip(weapon.fan()) {
            if !weapon.pattern.is_empty() {
                let is_mirrored =
                    weapon.mirror.is_some_and(|it| it.flips(place, weapon.shots.get()));
                let aim = context.facing.angle();
                shot.payload.trajectory =
                    Trajectory::Pattern(Figure { step: 0, is_mirrored, age: 0.0, aim });
            }
            let stray = self.field.rng.spread(weapon.stray_degrees.radians());
            shot.flight.direction = context.facing.rotated(Vec2::from_angle(angle + stray));
            self.launch(shot, weapon.path, to_mark);
        }
        self.perform(&EffectContext { depth: context.depth + 1, ..*context }, &weapon.muzzle);
    }

    fn launch(&mut self, mut shot: Shot, path: Path, to_mark: Option<f32>) {
        let Shot { flight, payload } = &mut shot;
        let reach = flight.range_left;
        payload.trajectory = match path {
            // It keeps the pattern that its volley gave it, if any.
            Path::Straight => payload.trajectory,
            Path::Instant => Trajectory::Instant,
            Path::Orbit => {
                flight.homes = false;
                Trajectory::Orbit { angle: flight.direction.angle(), distance: 0.0 }
            }
            Path::Return => {
                flight.range_left = reach * RETURN_ALLOWANCE;
                Trajectory::Out { reach }
            }
            Path::Lob => {
                let wanted = to_mark.map_or(reach, |gap| gap.max(SHORTEST_THROW).min(reach));
                flight.range_left = self.throw_length(flight.position, flight.direction, wanted);
                Trajectory::Lob { length: flight.range_left }
            }
        };
        flight.is_guided |= payload.trajectory != Trajectory::Straight;
        self.field.shots.push(shot);
    }

    /// The longest throw, up to `wanted`, that does not come down in a wall.
    pub fn throw_length(&self, from: Vec2, direction: Vec2, wanted: f32) -> f32 {
        const TRIES: u32 = 12;
        let mut lengths = (1..=TRIES).rev().map(|step| wanted * step as f32 / TRIES as f32);
        let is_open = |length: &f32| self.tick.walls.fits(from + direction * *length, 2.0);
        lengths.find(is_open).unwrap_or(wanted.min(1.0))
    }
}

/// Gives a shot what its player's stats and rules add to it.
fn arm(shot: &mut Shot, stats: &Stats, gear: &Gear) {
    shot.resize(stats.factor(Stat::ShotSize));
    let Shot { flight, payload } = shot;
    payload.is_armed = true;
    // Only what was paid for counts toward accuracy, or as a miss.
    payload.has_hit = payload.depth > 0;
    payload.bounces = payload.bounces.saturating_add(stats[Stat::Bounces] as u32);
    payload.knockback += stats[Stat::ShotKnockback];
    payload.homing += stats[Stat::Homing].to_radians();
    payload.growth = stats.factor(Stat::ShotGrowth) / 100.0;
    flight.range_left *= stats.factor(Stat::ShotRange);
    flight.homes = payload.homing > 0.0;
    flight.is_guided |= payload.growth > 0.0 || gear.listens_for(Trigger::ShotFlight);
}

/// Where `count` volleys leave from, side by side. Those that orbit share the circle evenly.
fn abreast(
    weapon: &Weapon,
    middle: EffectContext,
    count: u32,
) -> impl Iterator<Item = EffectContext> {
    let splay = match weapon.path {
        Path::Orbit => TAU / (count.max(1) * weapon.shots.get()) as f32,
        _ => MUZZLE_SPLAY,
    };
    fan(count, 1.0).map(move |place| {
        if count == 1 {
            return middle;
        }
        let side = middle.facing.perpendicular() * (place * MUZZLE_SPAN / (count - 1) as f32);
        let turned = middle.turned(place * splay);
        EffectContext { at: turned.at + side, mark: turned.mark + side, ..turned }
    })
}
