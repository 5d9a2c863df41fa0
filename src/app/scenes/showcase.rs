//! Every piece of the player's arsenal in action, for the gallery.

use super::moments::{Moment, spectacle};
use super::staging::Scene;
use crate::art::Assets;
use crate::balance::Tables;
use crate::balance::schema::Card;
use crate::bot::Bot;
use crate::math::Ticks;
use crate::sim::{Setup, Team, View};

/// Each weapon, building, active spell and god's power in use.
pub fn arsenal(assets: &Assets) -> Vec<Scene> {
    let tables = Tables::shipped();
    let mut scenes = Vec::new();
    let rules = tables.rules();
    let arena = || Setup::new("gallery").shop(12).room(6).bullets(500).health(130.0);
    let mut add = |name: String, setup: Setup, shows: &dyn Fn(View<'_>) -> bool| {
        let best = Moment::best(setup, Bot::default(), |view| {
            usize::from(shows(view)) * (1 + spectacle(view))
        });
        scenes.push(best.scene(&format!("arsenal/{name}"), assets));
    };
    for card in rules.cards().filter(|it| {
        rules.tech(*it).is_some() || matches!(it, Card::Spell(id) if rules.spell[*id].is_active())
    }) {
        let name = format!("{}-{}", card.group(), rules.card_name(card));
        let setup = arena().give(rules.card_name(card));
        let is_out = |view: View<'_>| {
            view.shots().any(|it| {
                it.team == Team::Player && it.position.distance(view.player().position) > 90.0
            })
        };
        match card {
            Card::Weapon(_) => add(name, setup, &is_out),
            Card::Building(_) => {
                add(name, setup, &|view| view.buildings().any(|it| it.life < 0.98))
            }
            Card::Spell(id) => {
                let since = |left: Ticks| rules.spell[id].cooldown_seconds.ticks() - left;
                add(name, setup, &|view| {
                    view.spells().any(|it| it.charge < 1.0 && (8..12).contains(&since(it.left).0))
                });
            }
            _ => {}
        }
    }
    for (school, name, _) in rules.school.iter() {
        let spells = rules
            .spell
            .iter()
            .filter(|(.., it)| it.school.id == school && it.is_active())
            .map(|(_, name, _)| name);
        let setup = spells.fold(arena().room(9).shop(20).health(150.0), Setup::give);
        add(format!("god-{name}"), setup, &|view| {
            view.power().is_some_and(|it| (12..40).contains(&it.age.0))
        });
    }
    scenes
}
