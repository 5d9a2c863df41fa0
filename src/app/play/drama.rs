//! The course of a boss fight as it is shown: the landing, the lag of its bar, and its death.

use crate::app::cue::Beat;
use crate::art::timing::{DEATH_SECONDS, DETONATION_SECONDS, LANDING};
use crate::balance::schema::Role;
use crate::math::{Vec2, lerp};
use crate::sim::{BodyId, Event, View};

#[derive(Clone, Copy, Debug)]
pub struct Death {
    pub at: Vec2,
    pub radius: f32,
    /// In game seconds.
    age: f32,
}

impl Death {
    pub fn has_detonated(self) -> bool {
        self.age >= DETONATION_SECONDS
    }
}

#[derive(Debug, Default)]
pub struct Drama {
    /// The latest, for as long as it plays out.
    pub death: Option<Death>,
    /// The share of its health that the boss had a moment ago.
    pub recent_health: f32,
    /// Bosses that have yet to land.
    falling: Vec<BodyId>,
}

impl Drama {
    pub fn react(&mut self, event: &Event) {
        match *event {
            Event::Spawned { id, role: Role::Boss, .. } => self.falling.push(id),
            Event::Killed { role: Role::Boss, at, radius, .. } => {
                self.death = Some(Death { at, radius, age: 0.0 });
            }
            Event::RoomEntered { .. } => *self = Self::default(),
            _ => {}
        }
    }

    /// Returns the beats that fall in these `dt` game seconds.
    pub fn advance(&mut self, view: View<'_>, dt: f32) -> Vec<Beat> {
        let is_in_the_air = |id: BodyId| {
            view.enemies().any(|it| it.id == id && it.entrance.is_some_and(|part| part < LANDING))
        };
        let landed = self.falling.extract_if(.., |id| !is_in_the_air(*id));
        let mut beats: Vec<_> = landed.map(Beat::Landed).collect();
        if let Some(death) = &mut self.death {
            let was_whole = !death.has_detonated();
            death.age += dt;
            beats.extend((was_whole && death.has_detonated()).then_some(Beat::Detonated));
        }
        self.death.take_if(|death| death.age >= DEATH_SECONDS);

        let boss = view.enemies().find(|enemy| enemy.role == Role::Boss);
        let health = boss.map_or(0.0, |it| it.health / it.max_health);
        self.recent_health = lerp(self.recent_health, health, 1.0 - (-2.5 * dt).exp()).max(health);
        beats
    }
}
