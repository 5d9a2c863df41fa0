//! Playing each card a little, and then spending a budget of runs on those most in doubt.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use super::effect::CardEffect;
use super::loadout::Loadout;
use crate::balance::Rules;
use crate::balance::schema::Card;
use crate::replay::Summary;
use crate::workbench::lab::{CHECK_RUNS, Cohort, Lab};

// These three shrink with `--runs`.
const FIRST_PAIRS: usize = 20;
const MOST_PAIRS: usize = 420;
/// The budget is this many runs for each card.
const FURTHER_RUNS: usize = 30;

const FEWEST_PAIRS: usize = 3;
/// The margins, in standard errors, at which a card's verdict is in doubt.
const DOUBT: Range<f64> = -2.5..1.0;
/// Enough to keep the cores busy between one look at the figures and the next.
const CARDS_IN_A_ROUND: usize = 6;

pub fn effects(lab: &mut Lab<'_>, cohort: Cohort) -> Vec<CardEffect> {
    let unfitted = lab.row(cohort).to_vec();
    let rules = lab.tables.rules();
    let scaled = |count: usize| {
        (count * lab.runs.min(CHECK_RUNS) as usize).div_ceil(CHECK_RUNS as usize).max(FEWEST_PAIRS)
    };
    let cards = measured_cards(rules);
    let mut trials = Trials { lab, cohort, runs: [(Loadout::default(), unfitted)].into() };
    trials.play("every card", cards.iter().map(|card| (*card, scaled(FIRST_PAIRS))));

    let mut budget = cards.len() * scaled(FURTHER_RUNS);
    while budget > 0 {
        let standing = |card: &Card| {
            let effect = trials.effect(*card);
            (effect.margin(rules), effect.pairs(), *card)
        };
        let mut in_doubt: Vec<_> = cards.iter().map(standing).collect();
        in_doubt.retain(|(margin, pairs, _)| DOUBT.contains(margin) && *pairs < scaled(MOST_PAIRS));
        if in_doubt.is_empty() {
            break;
        }
        in_doubt.sort_by(|a, b| a.0.total_cmp(&b.0));
        let round = in_doubt.into_iter().take(CARDS_IN_A_ROUND);
        let further = round.map(|(_, pairs, card)| (card, pairs + scaled(FIRST_PAIRS)));
        budget = budget.saturating_sub(trials.play("cards in doubt", further));
    }
    cards.into_iter().map(|card| trials.effect(card)).collect()
}

/// Every technology, and the spells and drones of the shop.
fn measured_cards(rules: &Rules) -> Vec<Card> {
    let usual_drone = rules.player.drone.as_ref().map(|it| Card::Drone(it.id));
    let bought = rules.cards().filter(|it| {
        matches!(it, Card::Spell(_) | Card::Drone(_))
            && rules.is_enabled(*it)
            && Some(*it) != usual_drone
    });
    rules.techs().chain(bought).collect()
}

struct Trials<'a> {
    lab: &'a Lab<'a>,
    cohort: Cohort,
    /// In seed order. The runs with a card are also the runs without each of its children.
    runs: BTreeMap<Loadout<'a>, Vec<Summary>>,
}

impl Trials<'_> {
    /// Brings each card up to its number of pairs, and returns how many runs that took.
    fn play(&mut self, what: &str, wanted: impl Iterator<Item = (Card, usize)>) -> usize {
        let Self { lab, cohort, .. } = *self;
        let rules = lab.tables.rules();
        let mut counts = BTreeMap::new();
        for (card, pairs) in wanted {
            for loadout in [Loadout::with(rules, card), Loadout::without(rules, card)] {
                let count = counts.entry(loadout).or_insert(0);
                *count = pairs.max(*count);
            }
        }
        let mut jobs = Vec::new();
        for (loadout, count) in &counts {
            let played = self.runs.get(loadout).map_or(0, Vec::len);
            jobs.extend((played + 1..=*count).map(|number| (loadout, number as u32)));
        }
        let summaries = lab.for_each(what, jobs.par_iter(), |(loadout, number)| {
            loadout.play(&lab.tables, cohort, &lab.seed_numbered(*number))
        });
        for ((loadout, _), summary) in jobs.iter().zip(summaries) {
            self.runs.entry(Loadout::clone(loadout)).or_default().push(summary);
        }
        jobs.len()
    }

    fn effect(&self, card: Card) -> CardEffect {
        let rules = self.lab.tables.rules();
        let with = &self.runs[&Loadout::with(rules, card)];
        CardEffect::new(rules, card, with, &self.runs[&Loadout::without(rules, card)])
    }
}
