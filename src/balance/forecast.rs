//! What a room holds on average, worked out from the tables with no play.

use super::names::Id;
use super::schema::{Effect, Enemy, Rules, Twist};

/// How many shots of `damage` it takes to use up `health`.
pub fn shots_to_kill(health: f32, damage: f32) -> u32 {
    (health / damage.max(f32::EPSILON)).ceil() as u32
}

pub struct Forecast<'a> {
    rules: &'a Rules,
    room: u32,
    /// Each enemy that can come, and how many of it on average.
    pub bodies: Vec<(Id<Enemy>, f32)>,
}

impl<'a> Forecast<'a> {
    pub fn new(rules: &'a Rules, room: u32) -> Self {
        Self::with_twist(rules, room, None)
    }

    pub fn with_twist(rules: &'a Rules, room: u32, twist: Option<&Twist>) -> Self {
        let mut bodies: Vec<_> = rules.enemy.iter().map(|(id, ..)| (id, 0.0)).collect();
        let plan = rules.room(room);
        let more = twist.and_then(|it| it.each_wave.as_ref()).filter(|it| it.enabled);
        for wave in plan.waves().flat_map(|wave| std::iter::once(wave).chain(more)) {
            let squads = wave.one_of.iter().map(|squad| (squad, 1.0 / wave.one_of.len() as f32));
            for (squad, chance) in squads.chain([(&wave.fixed, 1.0)]) {
                for (link, count) in squad.iter().filter(|(link, _)| rules.enemy[link.id].enabled) {
                    bodies[link.id.index()].1 += chance * count.get() as f32;
                }
            }
            let share = |enemy: &Enemy| enemy.weight.get() * enemy.pack.get() as f32;
            for pool in wave.pick.iter().map(|tag| rules.pool(tag.as_str(), room)) {
                let weights: f32 = pool.iter().map(|id| rules.enemy[*id].weight.get()).sum();
                pool.iter()
                    .for_each(|id| bodies[id.index()].1 += share(&rules.enemy[*id]) / weights);
            }
            for (tag, points) in &wave.draw {
                let pool = rules.pool(tag.as_str(), room);
                let cost =
                    |id: &Id<Enemy>| share(&rules.enemy[*id]) * rules.enemy[*id].threat.get();
                let draws = rules.crowd(room, points.get()) / pool.iter().map(cost).sum::<f32>();
                pool.iter().for_each(|id| bodies[id.index()].1 += draws * share(&rules.enemy[*id]));
            }
        }
        bodies.retain(|(_, count)| *count > 0.0);
        Self { rules, room, bodies }
    }

    fn total(&self, each: impl Fn(&Enemy) -> f32) -> f32 {
        self.bodies.iter().map(|(id, count)| count * each(&self.rules.enemy[*id])).sum()
    }

    pub fn body_count(&self) -> f32 {
        self.total(|_| 1.0)
    }

    /// Hits to clear it with shots of `damage`, when health is multiplied by `toughness`.
    pub fn hits(&self, damage: f32, toughness: f32) -> f32 {
        let hits =
            |enemy: &Enemy| shots_to_kill(enemy.health_in(self.room) * toughness, damage) as f32;
        let offspring = |effect: &Effect| match effect {
            Effect::Summon(summon) if summon.required => {
                summon.count.get() as f32 * hits(&self.rules.enemy[summon.enemy.id])
            }
            _ => 0.0,
        };
        self.total(|enemy| {
            if enemy.role.is_required() {
                hits(enemy) + enemy.effects().map(offspring).sum::<f32>()
            } else {
                0.0
            }
        })
    }

    pub fn bullets_needed(&self, damage: f32, toughness: f32) -> u32 {
        (self.hits(damage, toughness) * self.rules.economy.bullets_per_hit.get()).round() as u32
    }

    pub fn coins(&self) -> f32 {
        self.total(|enemy| self.rules.coins_for(enemy, self.room) as f32)
    }

    /// The par of an average draw.
    pub fn par(&self) -> u32 {
        self.rules.room(self.room).par_for(self.total(|enemy| enemy.par_value() as f32).into())
    }
}
