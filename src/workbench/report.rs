//! The balance report: one page, CSV files, and replays of the odd runs.

use std::collections::BTreeMap;

use super::cards::pairs;
use super::charts::{Series, lines};
use super::deaths::{self, Deaths};
use super::examples::{Example, Examples};
use super::html::{escape, page, section};
use super::lab::{Cohort, Lab};
use super::measures::{cohorts, deaths, earnings, par_percent, percent, visits};
use super::study::Study;
use super::table::Table;
use super::targets::{Judgement, Strictness};
use super::{OutputFile, campaigns, cards, ledgers, oddities, sheet, tree};
use crate::balance::schema::{Across, ShopLevel};
use crate::balance::{Attribute, Rules};
use crate::bot::Skill;
use crate::replay::Summary;
use crate::sim::Setup;
use crate::statistics::mean;
use crate::text::counted;

/// One line on how the targets stand and on what evidence.
pub fn headline(lab: &Lab<'_>, judgements: &[Judgement], strictness: Strictness) -> String {
    let mut targets = BTreeMap::new();
    judgements
        .iter()
        .for_each(|it| *targets.entry(&it.target).or_insert(true) &= it.is_met(strictness));
    let met = targets.values().filter(|met| **met).count();
    let seed = &lab.seed;
    let mid_shop = lab
        .mid_shop
        .map(|ranks| format!(" Mid shop is {}.", counted(ranks, "rank")))
        .unwrap_or_default();
    let targets = counted(targets.len() as u64, "target");
    let careers = counted(lab.career_count(), "career");
    format!(
        "{met} of {targets} met, by bots on seeds {seed}-1 to {seed}-{} and in {careers}.{mid_shop}",
        lab.runs
    )
}

/// With `full`, it also plays every card, the campaign and the levels of the shop.
pub fn files(
    lab: &mut Lab<'_>,
    judgements: &[Judgement],
    strictness: Strictness,
    full: bool,
) -> Vec<OutputFile> {
    let tables = lab.tables.clone();
    let mut examples = Examples::default();
    let links =
        judgements.iter().map(|it| it.reading.example.clone().map(|run| examples.link(run)));
    let targets = Judgement::table(judgements, strictness).with_links(links.collect());
    let mut charts = played_charts(lab) + &table_charts(tables.rules());
    if full {
        charts += &shop_ladder(lab);
    }
    let (odd_runs, mut files) = oddities::odd_runs(lab);
    let rule = match strictness {
        Strictness::Figure => "A check is met when its result lies in the wanted range.",
        Strictness::Interval => {
            "A check is missed only when its whole interval lies outside the wanted range."
        }
    };
    let spreadsheet = sheet::rooms(tables.rules());
    let mid = Cohort { shop: lab.ranks(ShopLevel::Mid), ..Cohort::default() };
    let deaths = Deaths::among(lab, &[Cohort::default(), mid]);
    let on_deaths = deaths.maps() + &deaths.table(lab, &mut examples).to_html();
    files.push(("deaths.csv".into(), deaths.sheet().to_csv()));
    let synergies = synergies(lab, full, &mut examples);
    let note = format!(
        "The likeliest pairs in all these runs, tried again on a new profile. {}",
        pairs::NOTE
    );
    let mut on_cards = section("Cards that go together", &note, &synergies.to_html());
    files.push(("pairs.csv".into(), synergies.to_csv()));
    if full {
        let effects = cards::table(lab, mid, &mut examples);
        on_cards += &section("What each card is worth", cards::NOTE, &effects.to_html());
        files.push(("cards.csv".into(), effects.to_csv()));
    }
    if full && tables.rules().campaign.is_some() {
        let missions = campaigns::table(lab);
        on_cards += &section("The campaign", campaigns::NOTE, &missions.to_html());
        files.push(("campaign.csv".into(), missions.to_csv()));
    }
    if tables.rules().techs().next().is_some() {
        on_cards += &section("Technology tree", tree::NOTE, &tree::svg(tables.rules()));
    }
    files.extend(examples.files(lab));
    let rule = format!("{rule} Drop a replay on the game, or open it with `ten-rounds watch`.");
    let body = section("Targets", &rule, &targets.to_html())
        + &section("Where runs die", deaths::NOTE, &on_deaths)
        + &format!("<div class=\"charts\">\n{charts}</div>\n")
        + &on_cards
        + &section(
            "Odd runs",
            "Open one with `ten-rounds watch`, or play its seed under the same tables.",
            &odd_runs,
        )
        + &section("Rooms on paper", &sheet::NOTE.join(" "), &spreadsheet.to_html());
    files.push((
        "index.html".into(),
        page("balance report", &headline(lab, judgements, strictness), &body),
    ));
    let sheets = [
        ("targets", targets),
        ("sheet", spreadsheet),
        ("runs", ledgers::run_table(lab)),
        ("rooms", ledgers::room_table(lab)),
        ("careers", ledgers::career_table(lab)),
    ];
    files.extend(sheets.map(|(name, table)| (format!("{name}.csv"), table.to_csv())));
    files
}

fn synergies(lab: &mut Lab<'_>, full: bool, examples: &mut Examples) -> Table {
    let (count, most_seeds) = if full { (10, 80) } else { (4, 40) };
    let cohort = Cohort::default();
    let neither = lab.row(cohort);
    let neither = &neither[..neither.len().min(most_seeds)];
    let rules = lab.tables.rules();
    let mut candidates =
        pairs::promising(rules, &Vec::from_iter(lab.rows.iter().map(|(_, row)| &**row)));
    candidates.truncate(count);
    let setups = neither.iter().map(|run| cohort.setup(rules, &run.seed)).collect();
    let study = Study { tables: lab.tables.clone(), setups, cohort, progress: lab.progress };
    let synergies = pairs::measure(&study, neither, &candidates).unwrap_or_default();
    let link = |it: &pairs::Synergy<'_>| {
        let setup = it.cards.into_iter().fold(study.setups[it.best_seed].clone(), Setup::give);
        Some(examples.link(Example::run(cohort, setup)))
    };
    pairs::table(&synergies).with_links(synergies.iter().map(link).collect())
}

fn played_charts(lab: &mut Lab<'_>) -> String {
    let tables = lab.tables.clone();
    let rules = tables.rules();
    let rooms = 1..=rules.last_room();
    let new = Cohort::default();
    let mid = Cohort { shop: lab.ranks(ShopLevel::Mid), ..new };
    let master = Cohort { skill: Skill::Expert, shop: lab.ranks(ShopLevel::Full), ..new };

    let bullets = cohorts(rules, new, Some(Across::Builds)).into_iter().map(|cohort| {
        let row = lab.row(cohort);
        Series::named(cohort.bot_name(), rooms.clone(), |room| {
            mean(visits(row.iter(), room).map(|it| f64::from(it.bullets)))
        })
    });
    let bullets = lines("room", "bullets", &bullets.collect::<Vec<_>>());
    let mut survival_of = |cohort: Cohort| {
        let row = lab.row(cohort);
        let clears = |room: u32| {
            percent(row.iter(), |run| run.rooms.get(room as usize - 1).is_some_and(|it| it.cleared))
        };
        Series::named(cohort.name(rules), rooms.clone(), clears)
    };
    let survival = [Cohort { skill: Skill::Novice, ..new }, new, mid, master].map(&mut survival_of);
    let tiers: Vec<_> =
        cohorts(rules, master, Some(Across::Tiers)).into_iter().map(survival_of).collect();
    let par = [new, mid, master].map(|cohort| {
        let row = lab.row(cohort);
        Series::named(cohort.name(rules), rooms.clone(), |room| {
            par_percent(visits(row.iter(), room))
        })
    });
    let row = lab.row(mid);
    let income = [
        Series::named("for the room", rooms.clone(), |room| earnings(row.iter(), room).0),
        Series::named("a minute", rooms.clone(), |room| {
            let (coins, minutes) = earnings(row.iter(), room);
            coins / minutes
        }),
    ];
    section(
        "Bullets left",
        "As each fight ends, for average bots on a new profile that got that far.",
        &bullets,
    ) + &section(
        "Survival",
        "The share of runs that clear each room.",
        &lines("room", "% of runs", &survival),
    ) + &section(
        "Tiers",
        "The share of runs that clear each room, for experts with the whole shop.",
        &lines("room", "% of runs", &tiers),
    ) + &section("Par", "The share of clears that meet par.", &lines("room", "% of clears", &par))
        + &section(
            "Causes of death",
            "Average mixed bots, on a new profile and at mid shop.",
            &causes(&[&lab.row(new), &row]),
        )
        + &section(
            "Coin income",
            "For each room cleared, at mid shop.",
            &lines("room", "coins", &income),
        )
        + &section(
            "Careers",
            "Play, shop, play again, until the first win. Each faint line is one average bot.",
            &careers(lab),
        )
}

fn careers(lab: &mut Lab<'_>) -> String {
    let cleared = |run: &Summary| run.rooms.iter().filter(|room| room.cleared).count() as f64;
    let each = |runs: &[Summary]| Series {
        name: None,
        points: (1..).zip(runs.iter().map(cleared)).collect(),
    };
    let mut series: Vec<Series> =
        lab.careers(Skill::Average).iter().map(|career| each(&career.runs)).collect();
    for skill in [Skill::Novice, Skill::Average] {
        let careers = lab.careers(skill);
        let longest = careers.iter().map(|career| career.runs.len() as u32).max().unwrap_or(1);
        // A career that has won stays at its last run.
        let at = |run: u32| {
            mean(
                careers
                    .iter()
                    .filter_map(|it| it.runs.get(run as usize - 1).or(it.runs.last()))
                    .map(cleared),
            )
        };
        series.push(Series::named(format!("{}, mean", skill.name()), 1..=longest, at));
    }
    lines("run", "rooms cleared", &series)
}

fn causes(rows: &[&[Summary]]) -> String {
    let deaths = deaths(rows.iter().copied().flatten());
    let total: u32 = deaths.iter().map(|(_, count)| count).sum();
    let row = |(cause, count): &(String, u32)| {
        let share = 100.0 * f64::from(*count) / f64::from(total);
        let bar =
            format!("<span class=\"share\" style=\"width:{:.0}%\"></span>{share:.0}%", 0.8 * share);
        format!(
            "<tr><td>{}</td><td class=\"number\">{count}</td><td style=\"width:70%\">{bar}</td></tr>\n",
            escape(cause)
        )
    };
    format!("<table>\n{}</table>\n", deaths.iter().map(row).collect::<String>())
}

fn table_charts(rules: &Rules) -> String {
    let last = rules.last_room();
    let shop = &rules.shop;
    let prices = [Series::named("any attribute", 1..=shop.ranks.get(), |rank| {
        shop.price(rank - 1).map_or(f64::NAN, f64::from)
    })];
    let upgrades = Attribute::ALL.map(|it| {
        Series::named(it.name(), 1..last, |room| rules.room(room).upgrade.amount(it).into())
    });
    let mutations = Attribute::ALL.map(|it| {
        Series::named(it.name(), 2..=last, |room| rules.room(room).mutation.percent(it).into())
    });
    // In the colours that the game gives the three attributes.
    let in_colour = |[health, damage, speed]: [Series; 3]| [damage, health, speed];
    section("Shop prices", "The price of each rank.", &lines("rank", "coins", &prices))
        + &section(
            "Upgrade growth",
            "What the cards after each room add; speed in percent.",
            &lines("room", "added", &in_colour(upgrades)),
        )
        + &section(
            "Mutation growth",
            "What the cards before each room add.",
            &lines("room", "% added", &in_colour(mutations)),
        )
}

fn shop_ladder(lab: &mut Lab<'_>) -> String {
    let most = lab.ranks(ShopLevel::Full);
    let levels = (0..=most).step_by(most.div_ceil(4).max(1) as usize);
    let ladder = |&skill: &Skill| {
        let wins =
            |shop| (shop, 100.0 * lab.rough_wins(Cohort { skill, shop, ..Cohort::default() }));
        Series { name: Some(skill.name().into()), points: levels.clone().map(wins).collect() }
    };
    let series: Vec<Series> = Skill::ALL.iter().map(ladder).collect();
    section(
        "What the shop buys",
        "Wins of the mixed build at five levels of the shop, on a quarter of the seeds.",
        &lines("ranks", "% of runs", &series),
    )
}
