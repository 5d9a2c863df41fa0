//! Which effect each event plays, and where. What the effects look like is in `assets/effects.toml`.

use super::arms::WHOLE_CIRCLE;
use super::effects::Effects;
use super::emitting::Burst;
use super::numbers::Tally;
use super::particle::Particle;
use super::thinning::Spacing;
use super::wreck::Remains;
use crate::art::{Colour, Form, Looks, palette};
use crate::balance::schema::{Means, Prop, Role, School, Spell, Status, Weapon};
use crate::math::Vec2;
use crate::sim::{BodyId, Cause, Event, Outcome, Team, View};
use crate::window::world::share_among;

const FEW_FLASHES: usize = 2;

impl Effects {
    pub fn show(&mut self, event: &Event, view: View<'_>) {
        let view = view.about(event);
        if self.show_arms(event, view) || self.show_machines(event, view) {
            return;
        }
        let assets = self.assets.clone();
        if let Some((usual, burst)) = effect(event, view, assets.looks()) {
            let is_a_blast = matches!(event, Event::Exploded { .. });
            let expected = self.expected_blast(burst.at).filter(|_| is_a_blast);
            let name = expected.as_deref().unwrap_or(usual);
            match spacing(event) {
                Some(spacing) => self.play_thinned(name, burst, spacing),
                None => self.play(name, burst),
            }
        }
        if let Event::Cast { ref spell, at, .. } = *event {
            self.expected_blasts
                .extend(assets.looks().of::<Spell>(spell).blast.clone().map(|name| (at, name)));
        }
        self.jolt(event, view.seat().body());
        self.count(event, view);
        if let Event::Killed { id, ref kind, role, at, radius, coins, .. } = *event {
            self.break_apart(&Remains {
                kind: kind.clone(),
                at,
                radius,
                motion: self.motions.of(id),
            });
            let most = if is_great(role) { 30 } else { 7 };
            self.coins.scatter(at, coins.div_ceil(18).min(most), &mut self.rng);
        }
    }

    pub(super) fn expected_blast(&self, at: Vec2) -> Option<String> {
        self.expected_blasts.iter().find(|(place, _)| *place == at).map(|(_, name)| name.clone())
    }

    /// `drone` is that of the player whom it is about.
    fn jolt(&mut self, event: &Event, drone: BodyId) {
        let (id, swell, is_hit) = match *event {
            Event::ChainGrew { .. } => return self.motions.of_mut(drone).linked = 1.0,
            Event::Fired { id, .. } => return self.motions.of_mut(id).recoil = 1.0,
            Event::EnemyHurt { means: Means::Status, .. }
            | Event::PlayerHurt { means: Means::Status, .. } => return,
            Event::EnemyHurt { id, .. } | Event::Crashed { id, .. } => (id, 0.25, true),
            Event::PlayerHurt { .. } => (drone, 0.25, true),
            Event::Charged { id, .. } => (id, 0.15, false),
            // It starts small, and springs to its size.
            Event::Spawned { id, .. } | Event::Built { id, .. } | Event::Teleported { id, .. } => {
                (id, -0.7, false)
            }
            _ => return,
        };
        // A pack under steady fire must not turn into one white blot.
        let others = if id == drone { 0 } else { self.motions.flashing() };
        let share = share_among(others, FEW_FLASHES).powi(2);
        let motion = self.motions.of_mut(id);
        motion.swell = swell;
        motion.flash = 1.2 * share * self.allowance.flash * f32::from(is_hit);
    }

    fn count(&mut self, event: &Event, view: View<'_>) {
        let (tally, at, amount) = match *event {
            Event::EnemyHurt { at, damage, critical: true, .. } => (Tally::Critical, at, damage),
            Event::EnemyHurt { at, damage, means: Means::Status, .. } => {
                (Tally::Lingering, at, damage)
            }
            Event::EnemyHurt { at, damage, .. } => (Tally::Damage, at, damage),
            Event::Healed { at, amount, .. } => (Tally::Healing, at, amount),
            Event::PlayerHurt { damage, means: Means::Status, .. } => {
                (Tally::Loss, view.player().position, damage)
            }
            Event::Killed { role: Role::Bonus, at, score, .. } => (Tally::Prize, at, score as f32),
            Event::Killed { role: Role::Avoid, at, penalty, .. } => {
                (Tally::Penalty, at, penalty as f32)
            }
            _ => return,
        };
        if self.allowance.shows_numbers || matches!(tally, Tally::Prize | Tally::Penalty) {
            self.numbers.add(tally, at, amount);
        }
    }

    fn break_apart(&mut self, body: &Remains) {
        let assets = self.assets.clone();
        if assets.looks().enemy(&body.kind).plain {
            return;
        }
        for piece in body.figure(&assets, |pose| pose).pieces() {
            let velocity = ((piece.at - body.at).unit() + self.rng.direction()).unit()
                * self.rng.between(200.0, 420.0);
            // Dark, so that no piece passes for a living enemy.
            let burnt = piece.tinted(piece.tint.shaded(0.55));
            self.add(Particle { seconds: 0.45, ..Particle::piece(Form::Chip, burnt, velocity) });
        }
    }
}

fn is_great(role: Role) -> bool {
    matches!(role, Role::Boss | Role::Monolith)
}

/// For what comes by the hundred in a crowd, and warns of nothing.
fn spacing(event: &Event) -> Option<Spacing> {
    match *event {
        Event::Killed { role, .. } | Event::Spawned { role, .. } if !is_great(role) => {
            Some(Spacing { seconds: 0.05, pixels: 16.0 })
        }
        Event::EnemyHurt { .. }
        | Event::Blocked { .. }
        | Event::PropStruck { .. }
        | Event::PropBounced { .. }
        | Event::Rammed { .. }
        | Event::Charged { .. }
        | Event::ShotSplit { .. }
        | Event::StatusGained { .. }
        | Event::ShotHitWall { team: Team::Player, .. } => {
            Some(Spacing { seconds: 0.09, pixels: 36.0 })
        }
        _ => None,
    }
}

fn team_colour(team: Team) -> Colour {
    match team {
        Team::Player => palette::PLAYER,
        Team::Hostile => palette::DANGER,
    }
}

fn effect<'a>(event: &Event, view: View<'_>, looks: &'a Looks) -> Option<(&'a str, Burst)> {
    let drone = Burst::at(view.player().position);
    let of_team = |team, at| Burst::at(at).coloured(team_colour(team));
    let of_prop = |kind: &str, at| Burst::at(at).coloured(looks.of::<Prop>(kind).colour);
    let own_or = |own: &'a Option<String>, usual| own.as_deref().unwrap_or(usual);
    Some(match *event {
        Event::Fired { team, ref weapon, at, direction, .. } => (
            own_or(&looks.of::<Weapon>(weapon).effect, "muzzle"),
            of_team(team, at).towards(direction),
        ),
        Event::Charging { .. } => {
            let aim = Vec2::from_angle(view.player().facing);
            ("charge_begun", drone.towards(aim).coloured(palette::PLAYER))
        }
        Event::RanHot { at, .. } => ("run_hot", Burst::at(at)),
        Event::ChainEnded { .. } => ("cooled", drone),
        Event::Pulled { at, radius, .. } => ("pull", Burst::at(at).sized(radius)),
        Event::ShotHitWall { team, at, direction } => {
            ("wall_hit", of_team(team, at).towards(-direction))
        }
        Event::EnemyHurt { means: Means::Status, .. }
        | Event::PlayerHurt { means: Means::Status, .. } => return None,
        Event::EnemyHurt { at, direction, critical, .. } => {
            (if critical { "critical_hit" } else { "hit" }, Burst::at(at).towards(direction))
        }
        Event::PlayerHurt { .. } => ("hurt", drone),
        Event::Blocked { at, direction, .. } => ("blocked", Burst::at(at).towards(-direction)),
        Event::Beamed { team, from, to, width, .. } => {
            ("beam", of_team(team, from).ending_at(to).sized(width))
        }
        Event::Arced { team, from, to, .. } => ("arc", of_team(team, from).ending_at(to)),
        Event::Exploded { team, at, radius, facing, half_angle, harmless, .. } => {
            let name = if half_angle < WHOLE_CIRCLE {
                "sweep"
            } else if harmless {
                "pulse"
            } else {
                "blast"
            };
            let colour = if harmless { palette::VIOLET } else { team_colour(team) };
            (
                name,
                Burst {
                    half_angle,
                    ..Burst::at(at).coloured(colour).towards(facing).sized(radius)
                },
            )
        }
        Event::Killed { ref kind, role, at, radius, .. } => {
            let look = looks.enemy(kind);
            let usual = if is_great(role) { "great_death" } else { "death" };
            (own_or(&look.death, usual), Burst::at(at).sized(radius).coloured(look.colour))
        }
        Event::Spawned { at, ref kind, .. } => {
            ("arrival", Burst::at(at).coloured(looks.enemy(kind).colour))
        }
        Event::StatusGained { at, ref status, .. } => {
            let look = looks.of::<Status>(status);
            (own_or(&look.effect, "status_gained"), Burst::at(at).coloured(look.colour))
        }
        Event::Cast { ref spell, ref school, at, .. } => {
            let colour = looks.of::<School>(school).colour;
            (own_or(&looks.of::<Spell>(spell).effect, "cast"), Burst::at(at).coloured(colour))
        }
        Event::PowerReleased { ref school, at, .. } => {
            let look = looks.of::<School>(school);
            (own_or(&look.effect, "power"), Burst::at(at).coloured(look.colour))
        }
        Event::Teleported { id, from, to } => {
            let colour = if id == view.seat().body() { palette::PLAYER } else { palette::VIOLET };
            ("teleport", Burst::at(to).ending_at(from).coloured(colour))
        }
        Event::Built { at, .. } => ("arrival", of_team(Team::Player, at)),
        Event::Collapsed { at, .. } => ("death", of_team(Team::Player, at).sized(14.0)),
        Event::PropStruck { ref kind, at, direction } => {
            ("prop_hit", of_prop(kind, at).towards(-direction))
        }
        Event::PropBounced { ref kind, at, direction } => {
            ("prop_bounce", of_prop(kind, at).towards(direction))
        }
        Event::PropLit { ref kind, at } => ("prop_lit", of_prop(kind, at)),
        Event::PropBroke { ref kind, at } => {
            (own_or(&looks.of::<Prop>(kind).effect, "rubble"), of_prop(kind, at))
        }
        Event::Revived { at, .. } => ("power", Burst::at(at).coloured(palette::HEALTH)),
        Event::Wrecked { seat, at } => {
            ("great_death", Burst::at(at).sized(22.0).coloured(looks.seat(seat).colour))
        }
        Event::Restarted { seat, at, .. } => {
            ("power", Burst::at(at).coloured(looks.seat(seat).colour))
        }
        Event::Vanished { at, .. } => ("vanish", Burst::at(at)),
        Event::Charged { at, .. } => ("dash_off", Burst::at(at)),
        Event::Crashed { at, .. } => ("crash", Burst::at(at)),
        Event::Rammed { at, .. } => ("rammed", Burst::at(at).towards(view.player().velocity)),
        Event::ShotSplit { team, at, .. } => ("shot_split", of_team(team, at)),
        Event::EliteArrived { at, .. } => ("elite_arrival", Burst::at(at).coloured(palette::COIN)),
        Event::CardDropped { at } | Event::ConvoySetOff { at } | Event::CircleFilled { at, .. } => {
            ("signal", Burst::at(at).coloured(palette::COIN))
        }
        Event::GoalMet {} => ("cast", drone.coloured(palette::COIN)),
        Event::OrbAppeared { at } => ("mending", Burst::at(at)),
        Event::CoreShutdown { at, vent_radius, .. } => ("vent", Burst::at(at).sized(vent_radius)),
        Event::CoreReady { .. } => ("cast", drone.coloured(palette::PLAYER)),
        Event::BulletCollected { at, .. } => ("collected", Burst::at(at)),
        Event::FightStarted {} => ("signal", of_team(Team::Player, view.pad())),
        Event::RoomCleared { .. } => ("signal", drone.coloured(palette::HEALTH)),
        Event::RunEnded { outcome: Outcome::Defeat(ref cause) } if *cause != Cause::Abandoned => {
            let last = view.nearest_to(view.pad()).player().position;
            ("great_death", Burst::at(last).sized(30.0).coloured(palette::PLAYER))
        }
        _ => return None,
    })
}
