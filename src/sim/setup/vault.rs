//! Dealing the technologies that are on offer after a room.

use super::builder::Setup;
use crate::balance::Rules;
use crate::balance::schema::Card;
use crate::rng::{Purpose, Stream};
use crate::sim::state::{Kit, Seat};

/// Which of a run's offers is dealt.
#[derive(Clone, Copy, Debug)]
pub struct Deal<'a> {
    pub seed: &'a str,
    /// The room that it follows, or a mission's count of offers.
    pub number: u32,
    /// How often the vault has dealt again in this run.
    pub rerolls: u32,
    pub met_par: bool,
    /// How many of the kit's latest cards have come since the offer before.
    pub new_cards: usize,
    pub leaning: Option<Leaning<'a>>,
}

/// A door's prize makes one family likelier.
#[derive(Clone, Copy, Debug)]
pub struct Leaning<'a> {
    pub family: &'a str,
    pub weight: f32,
}

impl<'a> Deal<'a> {
    /// The first deal of an offer after a room at par.
    pub fn plain(seed: &'a str, number: u32) -> Self {
        Self { seed, number, rerolls: 0, met_par: true, new_cards: 1, leaning: None }
    }
}

fn is_open(rules: &Rules, kit: &Kit, carried: &[Card], card: Card) -> bool {
    !kit.owned.contains(&card)
        && rules.can_make(card, carried)
        && rules.parent(card).is_none_or(|parent| kit.owned.contains(&parent))
        && rules.tech(card).is_some_and(|tech| !tech.needs_spell || !kit.actives.is_empty())
}

/// What an elite drops. Nobody is asked, so it is no curse and replaces nothing.
pub fn dropped_relic(rules: &Rules, kit: &Kit, seed: &str, room: u32) -> Option<Card> {
    let carried: Vec<Card> = kit.carried().collect();
    let suits = |card: &Card| {
        matches!(card, Card::Relic(_))
            && is_open(rules, kit, &carried, *card)
            && rules.tech(*card).is_some_and(|tech| !tech.curse && !tech.is_a_recipe())
    };
    let luck = |card: &Card| {
        Stream::new(&format!("{seed}/elite/{}", rules.card_name(*card)), Purpose::Vault, room)
            .unit()
    };
    rules.techs().filter(suits).min_by(|a, b| luck(a).total_cmp(&luck(b)))
}

/// A weapon, a building and relics for the rest, as far as the pool allows. Below par, a relic and
/// whatever is luckiest. Cards in `passed_over` come only if nothing else can.
///
/// A recipe that the latest card has completed comes last, as one card more.
pub fn deal(rules: &Rules, kit: &Kit, deal: Deal<'_>, passed_over: &[Card]) -> Vec<Card> {
    let carried: Vec<Card> = kit.carried().collect();
    let is_open = |card: &Card| is_open(rules, kit, &carried, *card);
    let wanted = last_ingredients(rules, &carried);
    // Each card draws its own lot, so that adding one to the tables hardly changes the others' offers.
    let lot = |card: Card| {
        let family = rules.family(card);
        let is_kin = family.is_some() && kit.owned.iter().any(|it| rules.family(*it) == family);
        let ticket = format!("{}/{}/{}", deal.seed, deal.rerolls, rules.card_name(card));
        let luck = Stream::new(&ticket, Purpose::Vault, deal.number).unit();
        let kin = if is_kin { rules.vault.kin_weight.get() } else { 1.0 };
        let need = if wanted.contains(&card) { rules.vault.ingredient_weight.get() } else { 1.0 };
        let lean = deal.leaning.filter(|it| family == Some(it.family)).map_or(1.0, |it| it.weight);
        f32::from(passed_over.contains(&card)) * 1000.0 + luck / (kin * need * lean)
    };
    let mut pool: Vec<(f32, Card)> =
        rules.techs().filter(is_open).map(|card| (lot(card), card)).collect();
    pool.sort_by(|a, b| a.0.total_cmp(&b.0));

    let latest = &kit.owned[kit.owned.len().saturating_sub(deal.new_cards)..];
    let before: Vec<Card> = carried.iter().copied().filter(|card| !latest.contains(card)).collect();
    let is_fresh = |(_, card): &mut (f32, Card)| !rules.can_make(*card, &before);
    let mut fresh: Vec<Card> = pool.extract_if(.., is_fresh).map(|(_, card)| card).collect();
    // An evolution is the rarer, so it is never crowded out.
    fresh.sort_by_key(|card| !matches!(card, Card::Weapon(_)));
    fresh.truncate(MOST_CARDS_IN_AN_OFFER);

    let usual =
        if deal.met_par { rules.vault.cards } else { rules.vault.cards_below_par }.get() as usize;
    let count = usual.min(MOST_USUAL_CARDS).min(MOST_CARDS_IN_AN_OFFER - fresh.len());
    let suits = |place: usize, card: Card| match (deal.met_par, place) {
        (true, 0) => matches!(card, Card::Weapon(_)),
        (true, 1) => matches!(card, Card::Building(_)),
        (false, 0) => true,
        _ => matches!(card, Card::Relic(_)),
    };
    let take = |place: usize| {
        let index = pool.iter().position(|(_, card)| suits(place, *card)).unwrap_or(0);
        (!pool.is_empty()).then(|| pool.remove(index).1)
    };
    (0..count).map_while(take).chain(fresh).collect()
}

const MOST_USUAL_CARDS: usize = 4;
/// As many as a screen holds.
pub const MOST_CARDS_IN_AN_OFFER: usize = 5;

/// The cards that are each all that some recipe still `needs`.
fn last_ingredients(rules: &Rules, carried: &[Card]) -> Vec<Card> {
    let last_of = |recipe: Card| {
        let mut missing = rules.ingredients(recipe).filter(|it| !carried.contains(it));
        missing.next().filter(|_| missing.next().is_none())
    };
    rules.techs().filter_map(last_of).collect()
}

/// The recipes that a kit could make with one more card, and cannot without it.
pub fn completed_by(rules: &Rules, kit: &Kit, card: Card) -> Vec<Card> {
    let before: Vec<Card> = kit.carried().collect();
    let mut grown = kit.clone();
    grown.add(rules, card);
    let after: Vec<Card> = grown.carried().collect();
    let is_completed = |it: &Card| {
        rules.can_make(*it, &after) && !rules.can_make(*it, &before) && !grown.owned.contains(it)
    };
    rules.techs().filter(is_completed).collect()
}

/// The relics of the first `count` offers, as if those had been played.
pub fn fitting_relics(rules: &Rules, setup: &Setup, seat: Seat, count: u32) -> Vec<String> {
    let mut kit = setup.kit_of(rules, seat, &[]);
    let seed = seat.seed(&setup.seed);
    let mut taken = Vec::new();
    for number in 1..=count {
        let offer = deal(rules, &kit, Deal::plain(&seed, number), &[]);
        match offer.into_iter().find(|card| matches!(card, Card::Relic(_))) {
            Some(card) => {
                kit.owned.push(card);
                taken.push(rules.card_name(card).into());
            }
            None => break,
        }
    }
    taken
}

/// A full offer for a player who starts like this.
pub fn opening_offer(rules: &Rules, setup: &Setup) -> Vec<String> {
    let first = Deal::plain(&setup.seed, 0);
    let cards = deal(rules, &setup.opening_kit(rules), first, &[]);
    cards.into_iter().map(|card| rules.card_name(card).into()).collect()
}
