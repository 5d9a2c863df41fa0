//! Machines: a hull is given its parts, carries them, and takes them with it when it goes.

use hecs::Entity;

use crate::balance::Id;
use crate::balance::schema::{Enemy, Mount, Role};
use crate::math::{TICK_SECONDS, Ticks, Vec2};
use crate::sim::setup::{Spawn, TickContext, spawn_enemy};
use crate::sim::state::{
    Actors, Assembly, Attachment, Body, Brain, Event, Foe, Health, Kind, Origin,
};

/// A safety limit: with this many enemies in the room, a hull goes without its parts.
const MOST_BODIES: usize = 1000;
/// The pixels by which a gap in a tail closes in a tick.
const CLOSING: f32 = 5.0;
/// A new tail curls by this many radians at each segment, so that it takes little floor.
const CURL: f32 = 0.7;

/// A copy of a hull, for its parts to go by.
struct Hull<'a> {
    plan: &'a Enemy,
    body: Body,
    foe: Foe,
    brain: Brain,
}

impl<'a> Hull<'a> {
    fn read(tick: TickContext<'a>, actors: &mut Actors, entity: Entity) -> Option<Self> {
        let (&body, &foe, &brain) = actors.get::<(&Body, &Foe, &Brain)>(entity)?;
        Some(Self { plan: &tick.rules.enemy[foe.kind], body, foe, brain })
    }

    /// Where a mount is, and the front that it is set from. A hull that has grown spreads its mounts.
    fn place(&self, mount: &Mount, now: Ticks) -> (Vec2, Vec2) {
        let front = mount.orbit_degrees_per_second.map_or(self.brain.facing, |rate| {
            Vec2::from_angle(rate.radians() * (now - self.foe.born).seconds())
        });
        let scale = self.body.radius / self.plan.radius.get();
        (self.body.position + mount.offset().rotated(front) * scale, front)
    }

    fn is_sealed(&self) -> bool {
        self.plan.state[self.brain.state].damage_taken_percent.get() <= 0.0
    }
}

/// Gives each hull the parts that are due: as it appears, and as each later phase begins.
pub fn fit(tick: TickContext<'_>, actors: &mut Actors, events: &mut Vec<Event>) {
    if !actors.has_machines {
        return;
    }
    let mut due = Vec::new();
    actors.for_each::<(&mut Foe, &Brain)>(&[Kind::Enemy], |entity, (foe, brain)| {
        if let Assembly::Hull { fitted_phase } = &mut foe.assembly
            && *fitted_phase < brain.phase
        {
            due.push((entity, std::mem::replace(fitted_phase, brain.phase)));
        }
    });
    for (entity, fitted_phase) in due {
        let Some(hull) = Hull::read(tick, actors, entity) else { continue };
        let mut yard = Yard { tick, hull: &hull, actors, events };
        yard.mount_parts(fitted_phase);
        if fitted_phase == 0 {
            yard.lay_tail();
        }
    }
}

/// Where one hull is given its parts.
struct Yard<'y, 'a> {
    tick: TickContext<'a>,
    hull: &'y Hull<'a>,
    actors: &'y mut Actors,
    events: &'y mut Vec<Event>,
}

impl Yard<'_, '_> {
    fn mount_parts(&mut self, fitted_phase: u32) {
        let hull = self.hull;
        for (id, _, mount) in hull.plan.part.iter() {
            if (fitted_phase + 1..=hull.brain.phase).contains(&mount.from_phase.get()) {
                let (at, front) = hull.place(mount, self.tick.now);
                let turn = mount.facing_degrees.unwrap_or_default().radians();
                let facing = front.rotated(Vec2::from_angle(turn));
                self.attach(mount.enemy.id, at, facing, Some(id), mount.passes_percent.of(1.0));
            }
        }
    }

    fn lay_tail(&mut self) {
        let hull = self.hull;
        let Some(tail) = &hull.plan.tail else { return };
        let mut at = hull.body.position;
        let mut ahead = hull.brain.facing;
        let mut leader_radius = hull.body.radius;
        for segment in tail.segments() {
            let radius = self.tick.rules.enemy[segment.id].radius.get();
            at -= ahead * link_length(tail.spacing.get(), leader_radius, radius);
            self.attach(segment.id, at, ahead, None, tail.passes_percent.of(1.0));
            ahead = ahead.rotated(Vec2::from_angle(CURL)).unit();
            leader_radius = radius;
        }
    }

    /// Whatever its entry says, what is attached is a part: like a summon it pays nothing and need not die.
    fn attach(
        &mut self,
        kind: Id<Enemy>,
        at: Vec2,
        facing: Vec2,
        mount: Option<Id<Mount>>,
        passes: f32,
    ) {
        let Self { tick, hull, actors, events } = self;
        let count = actors.count(Kind::Enemy);
        if count >= MOST_BODIES || !tick.rules.enemy[kind].enabled {
            return;
        }
        let origin = Origin::Summoned { by: hull.foe.blame, required: false };
        let mut news = spawn_enemy(*tick, Spawn { kind, at, mark: at + facing, origin }, actors);
        let part = actors.nth(Kind::Enemy, count);
        if let Some((body, foe)) = actors.get::<(&mut Body, &mut Foe)>(part) {
            let Body { id: owner, mass, airborne, .. } = hull.body;
            *body = Body { mass, airborne, is_carried: true, ..*body };
            foe.role = Role::Part;
            foe.born = hull.foe.born;
            foe.awake_from = hull.foe.awake_from;
            let is_sealed = hull.is_sealed();
            foe.assembly = Assembly::Part(Attachment { owner, mount, passes, is_sealed });
        }
        if let Event::Spawned { role, .. } = &mut news {
            *role = Role::Part;
        }
        events.push(news);
    }
}

fn link_length(spacing: f32, leader_radius: f32, radius: f32) -> f32 {
    spacing + (leader_radius - radius).max(0.0)
}

/// Each part with what holds it, in spawn order.
fn attached(actors: &mut Actors) -> Vec<(Entity, Attachment)> {
    let mut parts = Vec::new();
    if actors.has_machines {
        actors.for_each::<&Foe>(&[Kind::Enemy], |entity, foe| {
            parts.extend(foe.assembly.attachment().map(|it| (entity, it)));
        });
    }
    parts
}

/// Puts each part where its hull now holds it, and turns those that do not aim by themselves.
pub fn carry(tick: TickContext<'_>, actors: &mut Actors) {
    // A tail's segments are spawned together, so the one ahead is always the last one carried.
    let mut last_segment = None;
    for (entity, attachment) in attached(actors) {
        let hull = actors.find(attachment.owner).and_then(|it| Hull::read(tick, actors, it));
        let part = actors.get::<(&mut Body, &mut Foe, &mut Brain)>(entity);
        let (Some(hull), Some((body, foe, brain))) = (hull, part) else { continue };

        let (front, fixed_at) = match (attachment.mount, &hull.plan.tail) {
            (Some(mount), _) => {
                let mount = &hull.plan.part[mount];
                let (at, front) = hull.place(mount, tick.now);
                body.position = at;
                (front, mount.facing_degrees)
            }
            (None, Some(tail)) => {
                let ahead = last_segment.filter(|(owner, _)| *owner == attachment.owner);
                let leader = ahead.map_or(hull.body, |(_, segment)| segment);
                let front = trail(body, &leader, tail.spacing.get(), brain.facing);
                last_segment = Some((attachment.owner, *body));
                (front, tail.facing_degrees)
            }
            (None, None) => continue,
        };
        body.velocity = (body.position - body.previous) / TICK_SECONDS;
        foe.assembly = Assembly::Part(Attachment { is_sealed: hull.is_sealed(), ..attachment });

        if hull.plan.conducted_in(&hull.plan.state[hull.brain.state]) == Some(foe.kind) {
            brain.mark = hull.brain.mark;
            brain.facing = (brain.mark - body.position).unit_or(front);
        }
        if let Some(angle) = fixed_at {
            brain.facing = front.rotated(Vec2::from_angle(angle.radians()));
        }
    }
}

/// Draws a segment after its leader, and returns the way to that.
fn trail(segment: &mut Body, leader: &Body, spacing: f32, otherwise: Vec2) -> Vec2 {
    let to_leader = leader.position - segment.position;
    let way = to_leader.unit_or(otherwise);
    let longest_step = leader.position.distance(leader.previous) + CLOSING;
    let link = link_length(spacing, leader.radius, segment.radius);
    segment.position = leader.position - way * link.max(to_leader.length() - longest_step);
    way
}

/// The parts of a hull that has died or left go with it, and set off nothing.
pub fn shed(tick: TickContext<'_>, actors: &mut Actors, events: &mut Vec<Event>) {
    for (entity, Attachment { owner, .. }) in attached(actors) {
        if !actors.find(owner).is_some_and(|hull| actors.is_alive(hull))
            && let Some((body, foe, health)) = actors.get::<(&Body, &Foe, &mut Health)>(entity)
            && health.is_alive()
        {
            health.current = 0.0;
            let Body { id, position: at, radius, .. } = *body;
            let kind = tick.rules.enemy.name(foe.kind).into();
            events.push(Event::PartLost { id, owner, kind, at, radius });
        }
    }
}
