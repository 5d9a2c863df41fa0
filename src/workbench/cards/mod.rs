//! What each technology, spell and drone is worth: the same seeds played with it and without it.

mod effect;
mod loadout;
mod trials;

pub use effect::CardEffect;
use effect::{FIGURES, WINS};
pub use trials::effects;

use super::measures::Measurement;
use super::table::{Table, number};
use crate::balance::schema::Measure;

/// The card that comes nearest to breaking a measure.
pub fn worst(effects: &[CardEffect], measure: Measure) -> Option<Measurement> {
    let badness = |effect: &&CardEffect| match measure {
        Measure::CardWinGain => effect.overall(WINS),
        Measure::CardWinCost => -effect.overall(WINS),
        _ => -effect.overall_benefit().1,
    };
    let worst = effects
        .iter()
        .filter(|it| it.is_judged_by(measure))
        .max_by(|a, b| badness(a).total_cmp(&badness(b)))?;
    Some(Measurement { subject: worst.key.clone(), estimate: worst.estimate(measure) })
}

pub const NOTE: &str = "Each card given from the start against the same seeds without it; both runs have what it comes after or is made from, and a recipe is turned down in the run without it. \
    Wins are in points, against all the runs without it. Bullets and health are as a room ends, and heat is seconds less spent overheated in a room. \
    `errors` is how many standard errors its `best` figure is improved by.";

pub fn table(effects: &[CardEffect]) -> Table {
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
    Table::new(
        &[&["card", "pairs"][..], &FIGURES, &["best", "errors"]].concat(),
        sorted.into_iter().map(row),
    )
}
