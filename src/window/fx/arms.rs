//! The effects of the player's weapons and relics, which come in their own looks and are thinned.

use super::effects::Effects;
use super::emitting::Burst;
use super::thinning::Spacing;
use crate::art::{Assets, Emblem, palette};
use crate::balance::schema::{Companion, Relic, Weapon};
use crate::math::Vec2;
use crate::sim::{BodyId, Event, Team, View};

/// A blast that reaches less far than this to each side is a sweep.
pub(super) const WHOLE_CIRCLE: f32 = 3.0;
/// A card's blast of up to this radius is too common for a whole fireball.
const SMALL_BLAST: f32 = 100.0;
/// What happens this near a body comes from it.
const ARMS_LENGTH: f32 = 40.0;

const MUZZLES: Spacing = Spacing { seconds: 0.03, pixels: 24.0 };
const LINES: Spacing = Spacing { seconds: 0.12, pixels: 40.0 };
const RELICS: Spacing = Spacing { seconds: 0.3, pixels: 140.0 };
/// A rule that acts on the drone itself may do so all the time.
const RELICS_ON_THE_DRONE: Spacing = Spacing { seconds: 2.5, pixels: f32::MAX };

impl Effects {
    /// Returns whether the event was one of these.
    pub(super) fn show_arms(&mut self, event: &Event, view: View<'_>) -> bool {
        let assets = self.assets.clone();
        let credited = |by: &Option<String>| {
            let card = view.rules().card(by.as_deref()?)?;
            Some(assets.looks().of_card(view.rules(), card))
        };
        match *event {
            Event::Fired { id, team: Team::Player, ref weapon, at, direction } => {
                self.show_firing(view, id, weapon, Burst::at(at).towards(direction));
            }
            Event::Traced { team, ref weapon, from, to, radius } => {
                self.rays.trace(weapon, team, [from, to], radius);
            }
            Event::Beamed { team: Team::Player, from, to, width, ref by } => {
                let burst = Burst::at(from).ending_at(to).sized(width);
                let (own, burst) = dressed(&assets, credited(by), burst, true);
                self.play_thinned(own.unwrap_or("beam"), burst, LINES);
            }
            Event::Arced { team: Team::Player, from, to, ref by } => {
                let burst = Burst::at(from).ending_at(to).sized(5.0);
                let (own, burst) = dressed(&assets, credited(by), burst, true);
                self.play_thinned(own.unwrap_or("arc"), burst, LINES);
            }
            Event::Exploded {
                team: Team::Player,
                at,
                radius,
                facing,
                half_angle,
                harmless,
                ref by,
            } => {
                let burst = Burst { half_angle, ..Burst::at(at).towards(facing).sized(radius) };
                let companion = view.companion_at(at).filter(|_| by.is_none());
                let look =
                    companion.map(|it| assets.looks().of::<Companion>(it.kind)).or(credited(by));
                let (own, burst) = dressed(&assets, look, burst, false);
                companion.inspect(|it| self.motions.of_mut(it.id).strike = 1.0);
                let usual = match half_angle {
                    ..WHOLE_CIRCLE => "sweep",
                    _ if harmless => "pulse",
                    _ if by.is_some() && radius <= SMALL_BLAST => "small_blast",
                    _ => "blast",
                };
                let expected = self.expected_blast(at);
                let spacing = Spacing { seconds: 0.15, pixels: 0.7 * radius };
                self.play_thinned(expected.as_deref().or(own).unwrap_or(usual), burst, spacing);
            }
            Event::Pulled { team: Team::Player, at, radius } => {
                let spacing = Spacing { seconds: 0.35, pixels: 1.5 * radius };
                self.play_thinned("pull", Burst::at(at).sized(radius), spacing);
            }
            Event::RelicActed { ref relic, at, facing } => {
                let look = assets.looks().of::<Relic>(relic);
                let spacing = if is_at_the_drone(view, at) { RELICS_ON_THE_DRONE } else { RELICS };
                let burst = Burst::at(at).towards(facing).coloured(look.colour);
                look.effect.as_ref().inspect(|name| self.play_thinned(name, burst, spacing));
            }
            _ => return false,
        }
        true
    }

    fn show_firing(&mut self, view: View<'_>, id: BodyId, weapon: &str, burst: Burst) {
        let assets = self.assets.clone();
        let look = assets.looks().of::<Weapon>(weapon);
        let burst = burst.coloured(look.sprite.map_or(palette::PLAYER, |_| look.colour));
        let is_the_gun = id == view.seat().body() && view.wields(weapon);
        // A shot that bursts into more shots fires them in the player's name, from where it is.
        if id == view.seat().body() && !is_the_gun && !is_at_the_drone(view, burst.at) {
            return self.play_thinned("sparkle", burst, MUZZLES);
        }
        self.motions.of_mut(id).recoil = 1.0;
        let usual = if id == view.seat().body() { "own_muzzle" } else { "muzzle" };
        self.play_thinned(look.effect.as_deref().unwrap_or(usual), burst, MUZZLES);
        if is_the_gun && view.player().chain.is_some() {
            self.play_thinned("hot_shot", burst, MUZZLES);
        }
    }
}

fn is_at_the_drone(view: View<'_>, at: Vec2) -> bool {
    at.distance(view.player().position) < ARMS_LENGTH
}

/// A card's own `blast`, if that is of the kind that is wanted, and the burst in the card's colour.
fn dressed<'a>(
    assets: &Assets,
    look: Option<&'a Emblem>,
    burst: Burst,
    is_a_line: bool,
) -> (Option<&'a str>, Burst) {
    let blast = look.and_then(|it| it.blast.as_deref());
    // A card with nothing but an icon has no colour of its own.
    let colour = look.filter(|it| it.sprite.is_some() || it.blast.is_some()).map(|it| it.colour);
    let own = blast.filter(|name| assets.visuals().is_a_line(name) == is_a_line);
    (own, burst.coloured(colour.unwrap_or(palette::PLAYER)))
}
