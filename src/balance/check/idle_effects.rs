//! Effects and names that are legal where they stand, and can do nothing there.

use std::collections::BTreeMap;

use super::Findings;
use crate::balance::schema::{Effect, Rules};
use crate::text::likeliest;

pub(super) fn are_absent(rules: &Rules, found: &mut Findings) {
    for (_, name, enemy) in rules.enemy.iter() {
        if enemy.effects().any(|it| matches!(it, Effect::Volley(_))) {
            let help = "`volley` fires the player's gun for the player; an enemy uses `fire`";
            found.warning(&format!("enemy.{name}"), "has a `volley`, which does nothing", help);
        }
    }
    for (_, name, zone) in rules.zone.iter() {
        if zone.enter.iter().any(needs_a_body) {
            let help = "put it in `inside`, or in the `then` of an `explode`";
            found.warning(
                &format!("zone.{name}.enter"),
                "has an effect for a body, and acts on a place",
                help,
            );
        }
    }
    let mut families: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for card in rules.techs() {
        rules.family(card).into_iter().for_each(|it| families.entry(it).or_default().push(card));
    }
    for (family, cards) in &families {
        let others = families.keys().copied().filter(|other| other != family);
        if let ([card], Some(meant)) = (&cards[..], likeliest(family, others)) {
            let key = format!("{}.{}.tech.family", card.group(), rules.card_name(*card));
            found.warning(&key, "begins a family of one card", &format!("did you mean `{meant}`?"));
        }
    }
}

fn needs_a_body(effect: &Effect) -> bool {
    use Effect::{Cure, Dash, Heal, Heat, Hurt, Status, Teleport, Vanish};
    matches!(
        effect,
        Hurt(_) | Heal(_) | Status(_) | Cure(_) | Heat(_) | Dash(_) | Teleport(_) | Vanish
    )
}
