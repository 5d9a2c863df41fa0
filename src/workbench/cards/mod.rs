//! What each technology, spell and drone is worth: the same seeds played with it and without it.

mod effect;
mod loadout;
pub mod pairs;
mod trials;
mod worth;

pub use effect::CardEffect;
use effect::{FIGURES, WINS};
use loadout::Loadout;
pub use trials::effects;
pub use worth::Worth;

use super::examples::{Example, Examples};
use super::lab::{Cohort, Lab};
use super::measures::Measurement;
use super::table::{Table, number};
use crate::balance::schema::Measure;

/// The card that comes nearest to breaking a measure.
pub fn worst(lab: &mut Lab<'_>, cohort: Cohort, measure: Measure) -> Option<Measurement> {
    let effects = lab.card_effects(cohort);
    let badness = |effect: &&CardEffect| match measure {
        Measure::CardWinGain => effect.overall(WINS),
        Measure::CardWinCost => -effect.overall(WINS),
        _ => -effect.overall_benefit().1,
    };
    let worst = effects
        .iter()
        .filter(|it| it.is_judged_by(measure))
        .max_by(|a, b| badness(a).total_cmp(&badness(b)))?;
    let example = Some(example(lab, cohort, worst));
    Some(Measurement { subject: worst.key.clone(), estimate: worst.estimate(measure), example })
}

fn example(lab: &Lab<'_>, cohort: Cohort, effect: &CardEffect) -> Example {
    let rules = lab.tables.rules();
    Example::run(
        cohort,
        Loadout::with(rules, effect.card).setup(rules, cohort, &lab.seed_numbered(1)),
    )
}

pub const NOTE: &str = "Each card given from the start against the same seeds without it; both runs have what it comes after or is made from, and a recipe is turned down in the run without it. \
    Wins are in points, against all the runs without it. Bullets and health are as a room ends, and heat is seconds less spent overheated in a room. \
    `errors` is how many standard errors its `best` figure is improved by.";

pub fn table(lab: &mut Lab<'_>, cohort: Cohort, examples: &mut Examples) -> Table {
    let effects = lab.card_effects(cohort);
    let mut sorted: Vec<&CardEffect> = effects.iter().collect();
    sorted.sort_by(|a, b| b.overall(WINS).total_cmp(&a.overall(WINS)));
    let row = |effect: &CardEffect| {
        let (best, errors) = effect.overall_benefit();
        let gains = (0..FIGURES.len()).map(|figure| number(effect.overall(figure)));
        [effect.key.clone(), effect.pairs().to_string()]
            .into_iter()
            .chain(gains)
            .chain([FIGURES[best].into(), number(errors)])
            .collect()
    };
    let links = sorted.iter().map(|it| Some(examples.link(example(lab, cohort, it)))).collect();
    let headings = [&["card", "pairs"][..], &FIGURES, &["best", "errors"]].concat();
    Table::new(&headings, sorted.into_iter().map(row)).with_links(links)
}
