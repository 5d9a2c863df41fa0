//! Which two cards are worth more together than apart.

use std::collections::BTreeMap;

use crate::balance::Rules;
use crate::balance::schema::Card;
use crate::replay::Summary;
use crate::sim::{Setup, SetupError};
use crate::statistics::{Estimate, mean};
use crate::workbench::study::{ROOMS, Study};
use crate::workbench::table::{Table, interval, number};

pub const NOTE: &str = "The same seeds are played with neither card, with each, and with both. \
    Figures are the rooms cleared that each adds, and `beyond` is what both add beyond their sum.";

/// Of a run's cards, those of this many rooms make pairs. Later ones would go with winning merely by coming late.
const EARLY_ROOMS: usize = 4;
/// A pair that few runs had is taken to be less special than it looks.
const PRIOR_RUNS: f64 = 8.0;

pub struct Synergy<'a> {
    pub cards: [&'a str; 2],
    alone: [f64; 2],
    together: f64,
    beyond: Estimate,
    /// The place of the seed on which the pair gained most.
    pub best_seed: usize,
}

pub fn give(rules: &Rules, setup: Setup, name: &str) -> Setup {
    match rules.card(name) {
        Some(Card::Drone(_)) => setup.drone(name),
        _ => setup.give(name),
    }
}

/// The strongest first. `neither` is the study's runs as they are.
pub fn measure<'a>(
    study: &Study<'_>,
    neither: &[Summary],
    pairs: &[[&'a str; 2]],
) -> Result<Vec<Synergy<'a>>, SetupError> {
    let rules = study.tables.rules();
    let with = |cards: &[&str]| {
        let given = |setup| cards.iter().fold(setup, |setup, card| give(rules, setup, card));
        let runs = study.play(&cards.join(" and "), given)?;
        Ok(Vec::from_iter(runs.iter().zip(neither).map(|(a, b)| ROOMS.of(a) - ROOMS.of(b))))
    };
    let mut gains: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    let mut synergies = Vec::new();
    for &cards in pairs {
        for card in cards {
            if !gains.contains_key(card) {
                gains.insert(card, with(&[card])?);
            }
        }
        let both = with(&cards)?;
        let beyond = |seed: usize| both[seed] - gains[cards[0]][seed] - gains[cards[1]][seed];
        synergies.push(Synergy {
            cards,
            alone: cards.map(|card| mean(gains[card].iter().copied())),
            together: mean(both.iter().copied()),
            beyond: Estimate::bootstrap(both.len(), |seeds| {
                mean(seeds.iter().map(|it| beyond(*it)))
            }),
            best_seed: (0..both.len()).max_by(|a, b| both[*a].total_cmp(&both[*b])).unwrap_or(0),
        });
    }
    synergies.sort_by(|a, b| b.beyond.value.total_cmp(&a.beyond.value));
    Ok(synergies)
}

pub fn table(synergies: &[Synergy<'_>]) -> Table {
    let row = |Synergy { cards, alone, together, beyond, .. }: &Synergy<'_>| {
        let verdict = match (beyond.is_clear_of_zero(), beyond.value > 0.0) {
            (false, _) => "noise",
            (true, true) => "more than their sum",
            (true, false) => "less than their sum",
        };
        let figures = [alone[0], alone[1], *together, beyond.value].map(number);
        [&[cards.join(" + ")][..], &figures, &[interval(beyond), verdict.into()]].concat()
    };
    let headings = ["pair", "first", "second", "both", "beyond", "95% interval", "verdict"];
    Table::new(&headings, synergies.iter().map(row))
}

/// The pairs whose runs went furthest beyond what their cards' other runs suggest, best first.
/// It is only a guess, to be measured.
pub fn promising<'a>(rules: &'a Rules, rows: &[&[Summary]]) -> Vec<[&'a str; 2]> {
    let mut singles: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    let mut pairs: BTreeMap<[&str; 2], Vec<f64>> = BTreeMap::new();
    for row in rows {
        let far = || row.iter().filter(|run| run.rooms.len() > EARLY_ROOMS);
        let usual = mean(far().map(|run| ROOMS.of(run)));
        for run in far() {
            let taken =
                run.rooms[..EARLY_ROOMS].iter().filter_map(|it| rules.card(it.taken.as_ref()?));
            let cards: Vec<Card> = taken.filter(|card| !rules.is_a_recipe(*card)).collect();
            let lead = ROOMS.of(run) - usual;
            for (place, &card) in cards.iter().enumerate() {
                singles.entry(rules.card_name(card)).or_default().push(lead);
                for &other in cards[..place].iter().filter(|other| can_pair(card, **other)) {
                    let mut names = [card, other].map(|it| rules.card_name(it));
                    names.sort_unstable();
                    pairs.entry(names).or_default().push(lead);
                }
            }
        }
    }
    let of = |leads: &[f64]| mean(leads.iter().copied());
    let promise = |(names, leads): (&[&'a str; 2], &Vec<f64>)| {
        let beyond = of(leads) - of(&singles[names[0]]) - of(&singles[names[1]]);
        (beyond * leads.len() as f64 / (leads.len() as f64 + PRIOR_RUNS), *names)
    };
    let mut ranked: Vec<_> = pairs.iter().map(promise).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().map(|(_, names)| names).collect()
}

/// A second weapon, building or drone would replace the first.
pub fn can_pair(one: Card, other: Card) -> bool {
    one != other
        && (one.group() != other.group()
            || matches!(one, Card::Relic(_) | Card::Spell(_) | Card::Perk(_)))
}
