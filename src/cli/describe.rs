//! Runs as text for people.

use crate::replay::{Standing, Summary};
use crate::sim::{Cause, RoomReport};
use crate::text::{counted, grouped, printable};

pub fn headline(summary: &Summary) -> String {
    let Summary { room, ticks, coins, score, .. } = *summary;
    let place = summary.sector.map_or(format!("room {room}"), |it| format!("sector {it}"));
    let ending = match (&summary.outcome, &summary.cause) {
        (Standing::Victory, _) if summary.sector.is_some() => format!("victory in {place}"),
        (Standing::Victory, _) => "victory".into(),
        (Standing::Unfinished, _) => format!("unfinished in {place}"),
        (_, Some(Cause::Abandoned) | None) => format!("abandoned in {place}"),
        (_, Some(cause)) => format!("defeat in {place} by {}", printable(&cause.to_string())),
    };
    let seed = printable(&summary.seed);
    let coins = grouped(coins);
    let score = grouped(score);
    let ending = match summary.pact_level {
        0 => ending,
        level => format!("{ending} at pact level {level}"),
    };
    let team =
        if summary.players > 1 { format!(", {} players", summary.players) } else { String::new() };
    format!("seed {seed}{team}: {ending} after {ticks}, {coins} coins, score {score}")
}

pub fn campaign(seed: &str, attempts: &[Summary], is_complete: bool) -> String {
    let won = counted(attempts.iter().filter(|it| it.is_victory()).count() as u64, "sector");
    let verdict = if is_complete { "finished" } else { "given up" };
    format!(
        "campaign {}: {verdict}, {won} won in {}\n",
        printable(seed),
        counted(attempts.len() as u64, "attempt")
    )
}

pub fn rooms(summary: &Summary) -> String {
    let line = |report: &RoomReport| {
        let RoomReport {
            room,
            ticks,
            kills,
            coins,
            bullets,
            health,
            max_health,
            shots,
            hits,
            rams,
            score,
            par,
            ..
        } = *report;
        let notes = [
            (report.ran_dry, "ran dry"),
            (report.shutdowns > 0, "shut down"),
            (report.overtime, "overtime"),
            (!report.cleared, "not cleared"),
        ];
        let notes: Vec<&str> =
            notes.iter().filter(|(holds, _)| *holds).map(|(_, note)| *note).collect();
        let notes: Vec<String> = report
            .twist
            .iter()
            .chain(&report.traits)
            .map(String::as_str)
            .chain(notes)
            .map(printable)
            .chain(report.found.iter().map(|it| format!("found {}", printable(it))))
            .chain(report.taken.iter().map(|it| format!("took {}", printable(it))))
            .collect();
        let health = format!("{health}/{max_health}");
        let hits = format!("{hits}/{shots}");
        let mutation = report.mutation.map_or("-", |attribute| attribute.name());
        let row = format!(
            "{room:>4}  {mutation:<8} {ticks:>5} {kills:>6} {coins:>6} {bullets:>8} {health:>8} {hits:>8} {rams:>5} {score:>6} {par:>6}  {}",
            notes.join(", ")
        );
        row.trim_end().to_owned()
    };
    let heading =
        "room  mutation  time  kills  coins  bullets   health     hits  rams  score    par"
            .to_owned();
    std::iter::once(heading).chain(summary.rooms.iter().map(line)).collect::<Vec<_>>().join("\n")
}
