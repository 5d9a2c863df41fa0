//! What one card is worth, and with which others.

use super::loadout::prerequisites;
use super::pairs::{self, can_pair, give};
use crate::balance::Rules;
use crate::balance::schema::Card;
use crate::replay::Summary;
use crate::sim::SetupError;
use crate::workbench::OutputFile;
use crate::workbench::html::{page, section};
use crate::workbench::study::{Study, contrast};
use crate::workbench::table::{Table, number};

const PARTNERS: usize = 6;

pub struct Worth {
    /// What both runs of each pair start with.
    pub shared: Vec<String>,
    pub figures: Table,
    /// Of all damage to enemies, in the runs with it.
    pub damage_percent: String,
    pub partners: Table,
}

impl Worth {
    /// With no `partners`, it picks the likeliest.
    pub fn of(mut study: Study<'_>, card: Card, partners: &[Card]) -> Result<Self, SetupError> {
        let tables = study.tables.clone();
        let rules = tables.rules();
        let name = rules.card_name(card);
        let shared = prerequisites(rules, card);
        for setup in &mut study.setups {
            setup.gifts.extend(shared.iter().map(|it| it.to_string()));
        }
        study.cohort.declined = Some(card);
        let without = study.play("without it", |setup| setup)?;
        let with = study.play("with it", |setup| give(rules, setup, name))?;

        let carried = study.setups.first().map(|it| it.gifts.clone()).unwrap_or_default();
        let likely = likely_partners(rules, card, &with).into_iter();
        let likely = likely.filter(|it| carried.iter().all(|own| own != rules.card_name(*it)));
        let partners =
            if partners.is_empty() { likely.take(PARTNERS).collect() } else { partners.to_vec() };
        let wanted = Vec::from_iter(partners.iter().map(|it| [name, rules.card_name(*it)]));

        let damage = || with.iter().flat_map(|run| &run.rooms).flat_map(|room| &room.damage);
        let own = damage().filter(|(by, _)| *by == name).map(|(_, it)| f64::from(*it)).sum::<f64>();
        Ok(Self {
            figures: contrast(["without", "with"], &without, &with),
            damage_percent: number(
                100.0 * own / damage().map(|(_, it)| f64::from(*it)).sum::<f64>(),
            ),
            partners: pairs::table(&pairs::measure(&study, &without, &wanted)?),
            shared: shared.into_iter().map(Into::into).collect(),
        })
    }

    pub fn files(&self, lead: &str) -> Vec<OutputFile> {
        let body = section("With it and without", "On the same seeds.", &self.figures.to_html())
            + &section("With other cards", pairs::NOTE, &self.partners.to_html());
        vec![
            ("card.html".into(), page("card", lead, &body)),
            ("card-figures.csv".into(), self.figures.to_csv()),
            ("card-pairs.csv".into(), self.partners.to_csv()),
        ]
    }
}

/// Those that make an evolution with it, and then those that it was most often won with.
fn likely_partners(rules: &Rules, card: Card, runs: &[Summary]) -> Vec<Card> {
    let evolves_with = |other: Card| {
        let needs = |recipe, it| rules.ingredients(recipe).any(|needed| needed == it);
        rules.techs().any(|recipe| needs(recipe, card) && needs(recipe, other))
    };
    let rooms_with = |other: Card| -> usize {
        let has_it = |run: &&Summary| run.taken.iter().any(|it| it == rules.card_name(other));
        runs.iter().filter(has_it).map(|run| run.rooms.len()).sum()
    };
    let mut others: Vec<Card> =
        rules.techs().filter(|it| can_pair(card, *it) && !rules.is_a_recipe(*it)).collect();
    let is_kin = |other: Card| rules.family(other) == rules.family(card);
    others.sort_by_cached_key(|it| {
        std::cmp::Reverse((evolves_with(*it), is_kin(*it), rooms_with(*it)))
    });
    others
}
