//! What each technology, spell and drone is worth: the same seeds played with it and without it.

use std::collections::BTreeMap;

use super::lab::{CHECK_RUNS, Cohort, Lab};
use super::measures::Measurement;
use super::statistics::{Estimate, mean};
use super::table::{Table, number};
use crate::balance::Rules;
use crate::balance::schema::{Card, Check, Measure};
use crate::replay::Summary;
use crate::sim::RoomReport;

/// A card is played on to the next of these while its verdict is in doubt. They shrink with `--runs`.
const PAIRS: [u32; 6] = [30, 60, 110, 180, 280, 420];
/// Its wins are in doubt from this many standard errors inside a bound to that many outside.
const DOUBT: (f64, f64) = (1.0, 2.5);
/// And its use, until some figure is better by this many.
const CLEARLY: f64 = 2.5;

const FIGURES: [&str; 5] = ["wins", "rooms", "bullets", "health", "heat"];

pub struct CardEffect {
    pub key: String,
    /// A recipe may add any number of wins, and a curse may cost any.
    is_a_recipe: bool,
    is_a_curse: bool,
    /// For each pair of runs, how much better each of the figures was with the card.
    pairs: Vec<[f64; FIGURES.len()]>,
}

impl CardEffect {
    fn gain(&self, figure: usize, seeds: impl Iterator<Item = usize>) -> f64 {
        mean(seeds.map(|seed| self.pairs[seed][figure]))
    }

    fn overall(&self, figure: usize) -> f64 {
        self.gain(figure, 0..self.pairs.len())
    }

    /// The figure that it improves by the most standard errors, and by how many.
    fn benefit(&self, seeds: &[usize]) -> (usize, f64) {
        let score = |figure: usize| {
            let gain = self.gain(figure, seeds.iter().copied());
            let variance =
                mean(seeds.iter().map(|seed| (self.pairs[*seed][figure] - gain).powi(2)));
            gain / (variance / seeds.len() as f64).sqrt().max(1e-6)
        };
        (0..FIGURES.len())
            .map(|it| (it, score(it).min(99.0)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or_default()
    }

    fn overall_benefit(&self) -> (usize, f64) {
        self.benefit(&Vec::from_iter(0..self.pairs.len()))
    }

    fn is_judged_by(&self, measure: Measure) -> bool {
        match measure {
            Measure::CardWinGain => !self.is_a_recipe,
            Measure::CardWinCost => !self.is_a_curse,
            _ => true,
        }
    }

    fn is_in_doubt(&self, rules: &Rules) -> bool {
        let wins = self.overall(0);
        let variance = mean(self.pairs.iter().map(|pair| (pair[0] - wins).powi(2)));
        let error = (variance / self.pairs.len() as f64).sqrt();
        let is_near = |check: &Check| {
            let figure = match check.measure {
                Measure::CardWinGain => wins,
                Measure::CardWinCost => -wins,
                _ => return false,
            };
            let excess = check.at_most.map(|most| figure - f64::from(most.get()));
            self.is_judged_by(check.measure)
                && excess.is_some_and(|by| (-DOUBT.0 * error..DOUBT.1 * error).contains(&by))
        };
        let mut checks = rules.target.values().flat_map(|target| target.check.values());
        checks.any(is_near) || self.overall_benefit().1 < CLEARLY
    }
}

/// Bullets, health and heat are compared over the rooms that both runs cleared.
fn compare(with: &Summary, without: &Summary) -> [f64; FIGURES.len()] {
    let shared = || with.rooms.iter().zip(&without.rooms).filter(|(a, b)| a.cleared && b.cleared);
    let better = |of: fn(&RoomReport) -> f64| {
        shared().map(|(a, b)| of(a) - of(b)).sum::<f64>() / shared().count().max(1) as f64
    };
    let cleared = |run: &Summary| run.rooms.iter().filter(|room| room.cleared).count() as f64;
    [
        100.0 * (f64::from(with.is_victory()) - f64::from(without.is_victory())),
        cleared(with) - cleared(without),
        better(|room| room.bullets.into()),
        better(|room| room.health.into()),
        better(|room| -f64::from(room.hot_ticks.seconds())),
    ]
}

/// What both runs of a pair start with: whatever the vault would have asked for first.
fn prerequisites(rules: &Rules, card: Card) -> Vec<&str> {
    let mut needed: Vec<Card> = rules.ancestors(card).filter(|it| rules.is_enabled(*it)).collect();
    needed.reverse();
    needed.extend(rules.ingredients(card));
    for family in rules.tech(card).into_iter().flat_map(|tech| &tech.families) {
        let is_a_root = |it: &Card| {
            rules.family(*it) == Some(family.as_str())
                && rules.parent(*it).is_none()
                && !matches!(it, Card::Weapon(_))
                && rules.tech(*it).is_some_and(|tech| !tech.curse)
        };
        needed.extend(rules.techs().find(is_a_root));
    }
    let casts = |card: &Card| matches!(card, Card::Spell(id) if rules.spell[*id].is_active());
    let hears_casts = card
        .source()
        .is_some_and(|it| rules.fitting(it).rule.values().any(|rule| rule.on.is_about_spells()));
    if hears_casts
        || needed
            .iter()
            .chain([&card])
            .any(|it| rules.tech(*it).is_some_and(|tech| tech.needs_spell))
    {
        let mut spells: Vec<Card> =
            rules.cards().filter(|it| casts(it) && rules.is_enabled(*it)).collect();
        spells.sort_by_key(|it| rules.card_price(*it));
        needed.extend(spells.into_iter().take(3));
    }
    needed.into_iter().map(|it| rules.card_name(it)).collect()
}

pub fn effects(lab: &Lab<'_>, cohort: Cohort) -> Vec<CardEffect> {
    let rules = lab.tables.rules();
    let scaled = |pairs: u32| (pairs * lab.runs.min(CHECK_RUNS)).div_ceil(CHECK_RUNS).max(2);
    let is_usual = |card: &Card| matches!(card, Card::Drone(id) if rules.player.drone.as_ref().is_some_and(|it| it.id == *id));
    let bought = rules.cards().filter(|it| {
        matches!(it, Card::Spell(_) | Card::Drone(_)) && rules.is_enabled(*it) && !is_usual(it)
    });
    let mut baselines: BTreeMap<Vec<&str>, Vec<Summary>> = BTreeMap::new();
    let effect_of = |card: Card| {
        let name = rules.card_name(card);
        let given = prerequisites(rules, card);
        let play = |with: bool, done: usize, pairs: u32| {
            lab.for_each_seed(name, done as u32 + 1..=pairs, |seed| {
                let setup =
                    given.iter().fold(cohort.setup(rules, &seed), |setup, it| setup.give(it));
                let setup = match card {
                    _ if !with => setup,
                    Card::Drone(_) => setup.drone(name),
                    _ => setup.give(name),
                };
                Summary::of(&cohort.play(&lab.tables, setup))
            })
        };
        let mut effect = CardEffect {
            key: format!("{}.{name}", card.group()),
            is_a_recipe: rules.is_a_recipe(card),
            is_a_curse: rules.tech(card).is_some_and(|tech| tech.curse),
            pairs: Vec::new(),
        };
        let baseline = baselines.entry(given.clone()).or_default();
        for pairs in PAIRS.map(scaled) {
            let done = effect.pairs.len();
            if done == 0 || effect.is_in_doubt(rules) {
                baseline.extend(play(false, baseline.len().min(pairs as usize), pairs));
                effect.pairs.extend(
                    play(true, done, pairs)
                        .iter()
                        .zip(&baseline[done..])
                        .map(|(a, b)| compare(a, b)),
                );
            }
        }
        effect
    };
    rules.techs().chain(bought).map(effect_of).collect()
}

/// The card that comes nearest to breaking a measure.
pub fn worst(effects: &[CardEffect], measure: Measure) -> Option<Measurement> {
    let figure = |effect: &CardEffect, seeds: &[usize]| match measure {
        Measure::CardWinGain => effect.gain(0, seeds.iter().copied()),
        Measure::CardWinCost => -effect.gain(0, seeds.iter().copied()),
        _ => effect.benefit(seeds).1,
    };
    let badness = |effect: &&CardEffect| {
        figure(effect, &Vec::from_iter(0..effect.pairs.len()))
            * if measure == Measure::CardBenefit { -1.0 } else { 1.0 }
    };
    let worst = effects
        .iter()
        .filter(|it| it.is_judged_by(measure))
        .max_by(|a, b| badness(a).total_cmp(&badness(b)))?;
    Some(Measurement {
        subject: worst.key.clone(),
        estimate: Estimate::bootstrap(worst.pairs.len(), |seeds| figure(worst, seeds)),
    })
}

pub const NOTE: &str = "Each card given from the start against the same seeds without it; both runs have what it comes after or is made from. \
    Wins are in points. Bullets and health are as a room ends, and heat is seconds less spent overheated in a room. \
    `errors` is how many standard errors its `best` figure is improved by.";

pub fn table(effects: &[CardEffect]) -> Table {
    let mut sorted: Vec<&CardEffect> = effects.iter().collect();
    sorted.sort_by(|a, b| b.overall(0).total_cmp(&a.overall(0)));
    let row = |effect: &CardEffect| {
        let (best, errors) = effect.overall_benefit();
        let gains = (0..FIGURES.len()).map(|figure| number(effect.overall(figure)));
        [effect.key.clone(), effect.pairs.len().to_string()]
            .into_iter()
            .chain(gains)
            .chain([FIGURES[best].into(), number(errors)])
            .collect()
    };
    Table::new(
        &[&["card", "pairs"][..], &FIGURES, &["best", "errors"]].concat(),
        sorted.into_iter().map(row),
    )
}
