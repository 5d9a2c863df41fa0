//! Whether each pact does something, and each feat can be earned.

use super::Findings;
use crate::balance::schema::{Bearer, Feat, Pact, Rules, Span};
use crate::text::suggestion;

pub(super) fn are_sound(rules: &Rules, found: &mut Findings) {
    for (_, name, pact) in rules.pact.iter() {
        pact_binds(rules, &format!("pact.{name}"), pact, found);
    }
    for (_, name, feat) in rules.feat.iter() {
        let key = format!("feat.{name}");
        numbers_can_be_reached(&key, feat, found);
        conditions_apply(rules, &key, feat, found);
    }
}

fn pact_binds(rules: &Rules, key: &str, pact: &Pact, found: &mut Findings) {
    let has_terms = pact.upgrade_price_percent.get() > 0.0
        || pact.elite_percent.get() > 0.0
        || pact.fewer_cards.get() > 0
        || pact.traits.get() > 0
        || pact.attacks_of.is_some();
    if !has_terms && pact.fitting().is_inert() {
        let cause = format!("`{key}` changes nothing, so its levels would be free");
        found.error(&[key], cause, "give it `percent`, a `rule` or one of a pact's own keys");
    }
    let spares = format!("{key}.spares");
    if pact.bearer == Bearer::Player && !pact.spares.is_empty() {
        let cause = format!("`{spares}` is about enemies, but the player bears this pact");
        found.error(&[&spares], cause, "write `bearer = \"enemies\"`, or take out `spares`");
    }
    let tags = || rules.enemy.values().flat_map(|enemy| &enemy.tags).map(|tag| tag.as_str());
    for tag in pact.spares.iter().filter(|tag| tags().all(|known| known != tag.as_str())) {
        let cause = format!("names the tag `{tag}`, which no enemy has");
        found.warning(&spares, &cause, &suggestion(tag.as_str(), tags()));
    }
}

fn numbers_can_be_reached(key: &str, feat: &Feat, found: &mut Findings) {
    let goal = format!("{key}.goal");
    if feat.goal.get() == 0 {
        found.error(&[&goal], format!("`{goal}` is 0, which needs no feat"), "make it 1 or more");
    }
    let floors = feat
        .at_least
        .iter()
        .map(|(tally, least)| (format!("{key}.at_least.{}", tally.name()), *tally, least.get()));
    for (floor, tally, least) in floors.chain([(goal, feat.count, feat.goal.get())]) {
        if tally.is_a_percentage() && least > 100 {
            let cause = format!("`{floor}` is {least}, but `{}` ends at 100", tally.name());
            found.error(&[&floor], cause, "make it 100 or less");
        }
        if let Some(most) = feat.at_most.get(&tally).filter(|most| most.get() < least) {
            let ceiling = format!("{key}.at_most.{}", tally.name());
            let cause = format!("`{floor}` ({least}) is above `{ceiling}` ({})", most.get());
            found.error(&[&floor, &ceiling], cause, "lower the first or raise the second");
        }
    }
}

fn conditions_apply(rules: &Rules, key: &str, feat: &Feat, found: &mut Findings) {
    let keys_of_a_run = [
        ("span", feat.span == Span::Room),
        ("at_least", !feat.at_least.is_empty()),
        ("at_most", !feat.at_most.is_empty()),
        ("modes", !feat.modes.is_empty()),
        ("taken", !feat.taken.is_empty()),
        ("from_tier", feat.from_tier.is_some()),
        ("flying", feat.flying.is_some()),
    ];
    let set = keys_of_a_run.into_iter().find(|(_, is_set)| *is_set);
    if let Some((name, _)) = set.filter(|_| feat.count.is_of_the_profile()) {
        let [set, count] = [name, "count"].map(|name| format!("{key}.{name}"));
        let cause =
            format!("`{set}` is about a run, but `{}` belongs to no one run", feat.count.name());
        found.error(&[&set, &count], cause, "such a feat has only a `goal` and its pay");
    }
    for (side, limits) in [("at_least", &feat.at_least), ("at_most", &feat.at_most)] {
        for tally in limits.keys().filter(|tally| tally.is_of_the_profile()) {
            let limit = format!("{key}.{side}.{}", tally.name());
            found.error(
                &[&limit],
                format!("`{limit}` belongs to no one run"),
                "make it the `count`",
            );
        }
    }
    let techs =
        || rules.cards().filter(|it| rules.tech(*it).is_some()).map(|it| rules.card_name(it));
    for name in feat.taken.iter().filter(|name| techs().all(|known| known != name.as_str())) {
        let taken = format!("{key}.taken");
        let cause = format!("`{taken}`: there is no technology named `{name}`");
        found.error(&[&taken], cause, &suggestion(name.as_str(), techs()));
    }
}
