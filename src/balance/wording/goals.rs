//! What a pact does and what a feat asks.

use super::{fitting, hostile};
use crate::balance::Entry;
use crate::balance::schema::{Bearer, Drone, Feat, Pact, Rules, Span, Tally, Tier};
use crate::language::{any_of, id_of, name_of, say};
use crate::text::titled;

/// For one rank.
pub fn pact(rules: &Rules, pact: &Pact) -> String {
    let figures = || hostile(rules, pact.fitting());
    let borne = (!pact.fitting().is_inert()).then(|| match pact.bearer {
        Bearer::Player => fitting(rules, pact.fitting()),
        Bearer::Enemies if pact.spares.is_empty() => say!("terms-enemies", figures = figures()),
        Bearer::Enemies => say!("terms-most-enemies", figures = figures()),
        Bearer::Bosses => say!("terms-bosses", figures = figures()),
    });
    let price = pact.upgrade_price_percent.get();
    let elites = pact.elite_percent.get();
    let cards = pact.fewer_cards.get();
    let traits = pact.traits.get();
    let terms = [
        borne,
        (price > 0.0).then(|| say!("terms-price", percent = price)),
        (elites > 0.0).then(|| say!("terms-elites", percent = elites)),
        (cards > 0).then(|| say!("terms-cards", n = cards)),
        (traits > 0).then(|| say!("terms-traits", n = traits)),
        pact.attacks_of
            .as_ref()
            .map(|it| say!("terms-attacks", tier = name_of(Tier::GROUP, &it.name))),
    ];
    Vec::from_iter(terms.into_iter().flatten()).join(". ")
}

pub fn feat(rules: &Rules, feat: &Feat) -> String {
    let goal = amount(feat.count, feat.goal.get());
    let is_a_moment = matches!(feat.count, Tally::VolleyKills | Tally::LongestChain | Tally::Room);
    let lead = match (feat.count, feat.span) {
        (Tally::RoomsCleared, Span::Room) => say!("goal-a-room"),
        (Tally::Bullets, _) => goal,
        (count, _) if is_a_moment || count.is_of_the_profile() => goal,
        (_, Span::Room) => say!("goal-in-a-room", amount = goal),
        (_, Span::Run) => say!("goal-in-a-run", amount = goal),
    };
    let floors = feat.at_least.iter().map(|(tally, least)| match (tally, least.get()) {
        (Tally::RoomsCleared, 1) if feat.span == Span::Room => say!("goal-and-cleared"),
        (Tally::Room, room) => say!("goal-from-room", room = room),
        (Tally::PactLevel, level) => say!("goal-from-level", level = level),
        (_, least) => say!("goal-at-least", amount = amount(*tally, least)),
    });
    let ceilings = feat.at_most.iter().map(|(tally, most)| match most.get() {
        0 => say!("goal-none", amount = amount(*tally, 0)),
        most => say!("goal-at-most", amount = amount(*tally, most)),
    });
    let cards = feat.taken.iter().filter_map(|name| rules.card(name.as_str()));
    let cards = cards.map(|it| say!("goal-card", name = name_of(it.group(), rules.card_name(it))));
    let modes = any_of(feat.modes.iter().map(|mode| say!(id_of("mode", mode))));
    let conditions = [
        feat.from_tier.as_ref().map(|it| say!("goal-tier", tier = name_of(Tier::GROUP, &it.name))),
        feat.flying.as_ref().map(|it| say!("goal-drone", name = name_of(Drone::GROUP, &it.name))),
        (!modes.is_empty()).then(|| say!("goal-modes", modes = modes)),
    ];
    let clauses = [lead]
        .into_iter()
        .chain(floors)
        .chain(ceilings)
        .chain(cards)
        .chain(conditions.into_iter().flatten());
    titled(&Vec::from_iter(clauses).join(", "))
}

/// Such as `3 rooms cleared`.
fn amount(tally: Tally, number: u32) -> String {
    say!(id_of("tally", tally), n = number)
}
