//! What a room holds on average, worked out from the tables with no play.

use super::names::Id;
use super::schema::{Enemy, Rules};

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
        let mut bodies: Vec<_> = rules.enemy.iter().map(|(id, ..)| (id, 0.0)).collect();
        let plan = rules.room(room);
        for wave in plan.waves() {
            // By name, because the checks also run on tables whose ids cannot be trusted.
            for (id, count) in wave.fixed.iter().filter_map(|(link, count)| {
                rules.enemy.find(&link.name).filter(|id| rules.enemy[*id].enabled).zip(Some(count))
            }) {
                bodies[id.index()].1 += count.get() as f32;
            }
            for (tag, points) in &wave.draw {
                let pool = rules.pool(tag.as_str(), room);
                let share = |enemy: &Enemy| enemy.weight.get() * enemy.pack.get() as f32;
                let cost =
                    |id: &Id<Enemy>| share(&rules.enemy[*id]) * rules.enemy[*id].threat.get();
                let draws =
                    plan.crowd_percent.of(points.get()) / pool.iter().map(cost).sum::<f32>();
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
        self.total(|enemy| shots_to_kill(enemy.health_in(self.room) * toughness, damage) as f32)
    }

    pub fn bullets_needed(&self, damage: f32, toughness: f32) -> u32 {
        (self.hits(damage, toughness) * self.rules.economy.bullets_per_hit.get()).round() as u32
    }

    pub fn coins(&self) -> f32 {
        self.total(|enemy| self.rules.coins_for(enemy, self.room) as f32)
    }

    pub fn score(&self) -> f32 {
        self.total(|enemy| enemy.score.get() as f32)
    }
}
