//! The runs of a report that are worth watching.

use super::OutputFile;
use super::html::escape;
use super::lab::{Cohort, Lab};
use crate::replay::{Replay, Summary};
use crate::sim::RoomReport;

/// The extremes among bots that play to win, each recorded again.
pub fn odd_runs(lab: &Lab<'_>) -> (String, Vec<OutputFile>) {
    type Oddness = fn(&Cohort, &Summary) -> Option<i64>;
    fn most(run: &Summary, of: fn(&RoomReport) -> u32) -> Option<i64> {
        run.rooms.iter().map(of).max().filter(|most| *most > 0).map(i64::from)
    }
    let kinds: [(&str, Oddness); 6] = [
        ("earliest death", |_, run| run.cause.as_ref().map(|_| -i64::from(run.ticks.0))),
        ("poorest winner", |cohort, run| run.is_victory().then(|| -i64::from(cohort.shop))),
        ("richest loser", |cohort, run| {
            run.cause.as_ref().map(|_| i64::from(cohort.shop) * 1000 - i64::from(run.room))
        }),
        ("longest fight", |_, run| most(run, |room| room.ticks.0)),
        ("most shutdowns", |_, run| most(run, |room| room.shutdowns)),
        ("overtime", |_, run| most(run, |room| room.overtime.into())),
    ];
    let mut rows = String::new();
    let mut files = Vec::new();
    for (kind, oddness) in kinds {
        let earnest =
            lab.rows.iter().filter(|(cohort, _)| cohort.habit.is_none() && cohort.tier.is_none());
        let rated = earnest.flat_map(|(cohort, row)| {
            row.iter().filter_map(move |run| Some((oddness(cohort, run)?, cohort, run)))
        });
        let Some((_, cohort, run)) = rated.max_by_key(|(oddness, ..)| *oddness) else { continue };
        let file = format!("replays/{}.replay", kind.replace(' ', "-"));
        let ending = run
            .cause
            .as_ref()
            .map_or("won".into(), |cause| format!("lost in room {} to {cause}", run.room));
        let seed = escape(&run.seed);
        let ending = escape(&ending);
        let flags = cohort.flags(lab.tables.rules());
        rows += &format!(
            "<tr><td>{kind}</td><td><a href=\"{file}\">{seed}</a></td><td>{ending}</td><td><code>{flags}</code></td></tr>\n"
        );
        let replayed = cohort.play(&lab.tables, cohort.setup(lab.tables.rules(), &run.seed));
        files.push((file, Replay::of(&replayed).to_bytes()));
    }
    (
        format!(
            "<table>\n<tr><th>kind</th><th>seed</th><th>ending</th><th>bot</th></tr>\n{rows}</table>\n"
        ),
        files,
    )
}
