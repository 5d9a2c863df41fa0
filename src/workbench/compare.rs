//! Two sets of tables on the same seeds.

use super::OutputFile;
use super::html::{page, section};
use super::lab::Lab;
use super::study::{Study, contrast};
use super::table::{Table, number};
use super::targets::{Judgement, Strictness};
use crate::balance::schema::{Check, Measure, ShopLevel};
use crate::balance::{Difference, Tables};
use crate::sim::SetupError;
use crate::text::counted;

pub const NOTE: &str = "A figure has moved when the 95% interval of its change, over paired seeds, leaves out zero. \
    About one figure in twenty does so by chance.";

pub struct Comparison {
    pub keys: Table,
    pub figures: Table,
    pub headline: String,
}

fn keys(old: &Tables, new: &Tables) -> Table {
    let shown = |value: Option<toml::Value>| match value {
        Some(toml::Value::String(text)) if text.contains('\n') => "(a drawing)".into(),
        value => value.map_or("(absent)".into(), |value| value.to_string()),
    };
    // An entry that only one side has is one row, and not one for each of its keys.
    let row = |it: Difference| {
        let entry = it.key.match_indices('.').nth(1).map(|(at, _)| &it.key[..at]);
        let lacks = |tables: &Tables| entry.filter(|entry| tables.origin(entry).is_none());
        match (lacks(old), lacks(new)) {
            (Some(entry), None) if it.old.is_none() => {
                [entry, "(absent)", "(new)"].map(Into::into).into()
            }
            (None, Some(entry)) if it.new.is_none() => {
                [entry, "(there)", "(absent)"].map(Into::into).into()
            }
            _ => vec![it.key, shown(it.old), shown(it.new)],
        }
    };
    let mut rows: Vec<Vec<String>> = old.differences(new).into_iter().map(row).collect();
    rows.dedup();
    Table::new(&["key", "old", "new"], rows)
}

/// The main figures of one kind of run, in place of the targets.
pub fn compare_runs(
    old: &Study<'_>,
    new: &Study<'_>,
    evidence: &str,
) -> Result<Comparison, SetupError> {
    let keys = keys(&old.tables, &new.tables);
    let figures = contrast(["old", "new"], &old.play("old", |it| it)?, &new.play("new", |it| it)?);
    let headline = format!("{} changed. {evidence}", counted(keys.rows.len() as u64, "key"));
    Ok(Comparison { keys, figures, headline })
}

/// Both are judged by the newer targets, and at the older mid shop so that like meets like.
pub fn compare(old: &mut Lab<'_>, new: &mut Lab<'_>) -> Comparison {
    let keys = keys(&old.tables, &new.tables);
    new.mid_shop = Some(old.ranks(ShopLevel::Mid));
    let tables = new.tables.clone();
    let overall = [ShopLevel::New, ShopLevel::Mid].into_iter().flat_map(|shop| {
        let unbounded = move |measure| Check {
            pact_level: Default::default(),
            tier: None,
            measure,
            shop,
            skill: Default::default(),
            across: None,
            at_least: None,
            at_most: None,
        };
        [Measure::RoomsCleared, Measure::Coins].map(unbounded).map(|check| ("overall", check))
    });

    let targets =
        tables.rules().target.iter().filter(|(.., target)| target.enabled && !target.full);
    let checks = targets.flat_map(|(_, name, target)| {
        target.check.iter().map(move |(.., check)| (name, check.clone()))
    });
    let mut rows = Vec::new();
    let mut moved = 0;
    for (name, check) in overall.chain(checks) {
        for (before, after) in
            Judgement::of(old, name, &check).into_iter().zip(Judgement::of(new, name, &check))
        {
            let was = &before.reading.estimate;
            let is = &after.reading.estimate;
            let (low, high) = is.minus(was).interval;
            let has_moved = low > 0.0 || high < 0.0 || was.value.is_nan() != is.value.is_nan();
            moved += u32::from(has_moved);
            let standing = match [&before, &after].map(|it| it.is_met(Strictness::Figure)) {
                [true, true] => "",
                [true, false] => "now missed",
                [false, true] => "now met",
                [false, false] => "still missed",
            };
            let change = format!("{} to {}", number(low), number(high));
            let verdict = if has_moved { "moved" } else { "noise" };
            let figures =
                [number(was.value), number(is.value), change, standing.into(), verdict.into()];
            rows.push(
                [name.into(), after.measure(), after.reading.subject]
                    .into_iter()
                    .chain(figures)
                    .collect(),
            );
        }
    }
    let differing = counted(keys.rows.len() as u64, "key");
    let seeds = counted(new.runs, "seed");
    let headline = format!(
        "{differing} changed; {moved} of {} figures moved by more than noise, on {seeds} a row.",
        rows.len()
    );
    let figures = Table::new(
        &["target", "measure", "bots", "old", "new", "change (95%)", "check", "verdict"],
        rows,
    );
    Comparison { keys, figures, headline }
}

impl Comparison {
    pub fn files(&self) -> Vec<OutputFile> {
        let body = section("Keys", "What differs between the two.", &self.keys.to_html())
            + &section("Figures", NOTE, &self.figures.to_html());
        vec![
            ("compare.html".into(), page("comparison", &self.headline, &body)),
            ("compare-keys.csv".into(), self.keys.to_csv()),
            ("compare-figures.csv".into(), self.figures.to_csv()),
        ]
    }
}
