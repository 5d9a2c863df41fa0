//! Every run, room and career that a lab has played, a row each, for the report's CSV files.

use super::lab::Lab;
use super::table::Table;
use crate::replay::Summary;

const RUN_HEADINGS: [&str; 7] = ["seed", "won", "room", "cause", "fight_seconds", "coins", "score"];

fn run_cells(run: &Summary) -> Vec<String> {
    let cause = run.cause.as_ref().map(ToString::to_string).unwrap_or_default();
    let seconds = format!("{:.1}", run.fight_ticks().seconds());
    vec![
        run.seed.clone(),
        run.is_victory().to_string(),
        run.room.to_string(),
        cause,
        seconds,
        run.coins.to_string(),
        run.score.to_string(),
    ]
}

fn each_run<'a>(lab: &'a Lab<'_>) -> impl Iterator<Item = (Vec<String>, &'a Summary)> {
    lab.rows.iter().flat_map(|(cohort, row)| {
        row.iter().map(|run| {
            (
                vec![
                    cohort.skill.name().into(),
                    cohort.bot_name().into(),
                    cohort.shop.to_string(),
                    cohort.tier_name(lab.tables.rules()).into(),
                ],
                run,
            )
        })
    })
}

pub fn run_table(lab: &Lab<'_>) -> Table {
    let headings = [&["skill", "bot", "shop", "tier"][..], &RUN_HEADINGS, &["players"]].concat();
    Table::new(
        &headings,
        each_run(lab)
            .map(|(who, run)| [who, run_cells(run), vec![run.players.to_string()]].concat()),
    )
}

pub fn room_table(lab: &Lab<'_>) -> Table {
    let headings = [
        "skill",
        "bot",
        "shop",
        "tier",
        "seed",
        "room",
        "cleared",
        "ran_dry",
        "ticks",
        "kills",
        "coins",
        "bullets",
        "health",
        "shots",
        "hits",
        "rams",
        "score",
        "par",
        "running_hot_ticks",
        "median_alive",
        "most_alive",
        "damage_taken",
        "players",
    ];
    let rows = each_run(lab).flat_map(|(who, run)| {
        run.rooms.iter().map(move |it| {
            let figures = [
                it.room,
                it.cleared.into(),
                it.ran_dry.into(),
                it.ticks.0,
                it.kills,
                it.coins,
                it.bullets,
                it.health,
                it.shots,
                it.hits,
                it.rams,
                it.score,
                it.par,
                it.running_hot_ticks.0,
                it.median_alive,
                it.most_alive,
                it.damage_taken,
                run.players,
            ];
            who.iter()
                .cloned()
                .chain([run.seed.clone()])
                .chain(figures.map(|figure| figure.to_string()))
                .collect()
        })
    });
    Table::new(&headings, rows)
}

pub fn career_table(lab: &Lab<'_>) -> Table {
    let mut rows = Vec::new();
    for (skill, careers) in &lab.careers {
        for (number, career) in (1u32..).zip(careers.iter()) {
            let row = |(place, run): (u32, &Summary)| {
                [vec![skill.name().into(), number.to_string(), place.to_string()], run_cells(run)]
                    .concat()
            };
            rows.extend((1..).zip(&career.runs).map(row));
        }
    }
    Table::new(&[&["skill", "career", "run"][..], &RUN_HEADINGS].concat(), rows)
}
