//! Putting a building up, whether a player pays for it or an effect does.

use super::context::{Combat, TriggerEvent};
use crate::balance::Id;
use crate::balance::schema::{Building, Source, Stat, Stats, Trigger};
use crate::math::{Ticks, Vec2};
use crate::sim::setup::TickContext;
use crate::sim::state::{
    Body, BuildingBundle, EffectContext, Event, Gear, Health, Kind, Seat, Structure,
};

/// Nothing pushes a building.
const MASS: f32 = 1e9;

/// A building that is about to stand.
#[derive(Clone, Copy)]
pub struct Site {
    pub kind: Id<Building>,
    pub seat: Seat,
    pub at: Vec2,
    pub facing: Vec2,
    pub is_free: bool,
    /// How many effects have led to it.
    pub depth: u8,
}

impl Combat<'_> {
    pub(super) fn build_for_free(&mut self, context: &EffectContext, kind: Id<Building>) {
        let EffectContext { at, facing, depth, .. } = *context;
        if let Some(seat) = context.agent.blame.seat()
            && self.tick.walls.fits(at, self.tick.rules.building[kind].radius.get())
            && self.spend_making(1 + self.field.actors.count(Kind::Building))
        {
            self.build(Site { kind, seat, at, facing, is_free: true, depth });
        }
    }

    pub fn build(&mut self, site: Site) {
        let TickContext { rules, now, .. } = self.tick;
        let Site { kind, seat, at, facing, is_free, depth } = site;
        let plan = &rules.building[kind];
        let stats = *self.field.actors.player::<&Stats>(seat);
        self.retire_oldest(site, plan.most_for(&stats) - 1);
        let until = now + Ticks::from_seconds(plan.seconds_for(&stats));

        let mut base = Stats::USUAL;
        base[Stat::Health] = plan.health.get() * stats.factor(Stat::BuildingDurability);
        base[Stat::Damage] = stats[Stat::Damage];
        base[Stat::AttackSpeed] = stats[Stat::BuildingSpeed];
        let gear = Gear::new(rules, base, [Source::Building(kind)], now);
        let stats = gear.stats(rules);
        let actors = &mut self.field.actors;
        let id = actors.next_id();
        let entity = actors.spawn_building(BuildingBundle {
            body: Body {
                airborne: !plan.solid,
                ..Body::new(id, Some(seat), at, plan.radius.get(), MASS)
            },
            health: Health::full(stats[Stat::Health], now),
            gear,
            stats,
            structure: Structure { kind, began: now, until, facing, has_collapsed: false, is_free },
        });

        let built = TriggerEvent::new(Trigger::Build, actors.entity_of(seat)).with(entity);
        self.field.report.built += 1;
        self.events.push(Event::Built { id, kind: rules.building.name(kind).into(), at });
        self.raise(TriggerEvent { depth, ..built });
    }

    /// Ends the time of all but a player's newest few. Free ones count apart, kind by kind.
    fn retire_oldest(&mut self, site: Site, mut to_keep: usize) {
        let actors = &mut self.field.actors;
        for place in (0..actors.count(Kind::Building)).rev() {
            let entity = actors.nth(Kind::Building, place);
            if let Some((body, structure)) = actors.get::<(&Body, &mut Structure)>(entity)
                && body.seat == Some(site.seat)
                && structure.is_free == site.is_free
                && (!site.is_free || structure.kind == site.kind)
            {
                match to_keep.checked_sub(1) {
                    Some(left) => to_keep = left,
                    None => structure.until = self.tick.now,
                }
            }
        }
    }
}
