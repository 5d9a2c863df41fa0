//! Where on the map runs die, and to what.

use std::collections::BTreeMap;

use super::examples::{Example, Examples};
use super::html::escape;
use super::lab::{Cohort, Lab};
use super::table::{Table, number};
use crate::balance::{TILE, Tile};
use crate::math::{Vec2, vec2};
use crate::sim::{CoreState, Outcome, Run, Walls};
use crate::statistics::mean;

pub const NOTE: &str = "Average mixed bots, on a new profile and at mid shop. Floors differ from run to run, \
    so each is stretched to one frame, and walls are as bright as they are common.";

const COLOURS: [&str; 7] =
    ["#ff5a5a", "#ffd24a", "#4fe3ff", "#5cf2a0", "#a66bff", "#ff8a3d", "#ff8ad8"];
const OTHER: &str = "#93a3c7";
/// The frame, in cells.
const COLUMNS: u32 = 48;
const ROWS: u32 = 30;

pub struct Death {
    seed: String,
    room: u32,
    cause: String,
    at: Vec2,
    walls: Walls,
    was_dry: bool,
    was_shut_down: bool,
}

impl Death {
    pub fn of(run: &Run) -> Option<Self> {
        let Outcome::Defeat(cause) = run.outcome()? else { return None };
        let view = run.view();
        let player = view.player();
        Some(Self {
            seed: view.seed().into(),
            room: view.room(),
            cause: cause.to_string(),
            at: player.position,
            walls: view.walls().clone(),
            was_dry: player.dry,
            was_shut_down: player.core != CoreState::Online,
        })
    }

    fn is_by_a_wall(&self) -> bool {
        !self.walls.fits(self.at, TILE)
    }

    /// From 0 to 1 across its room, and down it.
    fn place(&self) -> Vec2 {
        vec2(self.at.x / self.walls.size().x, self.at.y / self.walls.size().y)
    }
}

type Case<'a> = (Cohort, &'a Death);

pub struct Deaths<'a>(BTreeMap<u32, Vec<Case<'a>>>);

impl<'a> Deaths<'a> {
    /// These cohorts' rows must have been played.
    pub fn among(lab: &'a Lab<'_>, cohorts: &[Cohort]) -> Self {
        let mut rooms: BTreeMap<u32, Vec<Case<'a>>> = BTreeMap::new();
        for (cohort, death) in lab.deaths.iter().filter(|(cohort, _)| cohorts.contains(cohort)) {
            rooms.entry(death.room).or_default().push((*cohort, death));
        }
        Self(rooms)
    }

    /// A row for each room, with a replay of its commonest death.
    pub fn table(&self, lab: &Lab<'_>, examples: &mut Examples) -> Table {
        let mut links = Vec::new();
        let row = |(room, cases): (&u32, &Vec<Case<'a>>)| {
            let causes = commonest(cases.iter());
            let typical = cases.iter().find(|(_, it)| it.cause == causes[0].0);
            links.push(typical.map(|(cohort, it)| {
                examples.link(Example::run(*cohort, cohort.setup(lab.tables.rules(), &it.seed)))
            }));
            let named = causes.iter().take(3).map(|(cause, count)| format!("{cause} {count}"));
            let share = |holds: fn(&Death) -> bool| {
                number(100.0 * mean(cases.iter().map(|(_, it)| f64::from(holds(it)))))
            };
            vec![
                room.to_string(),
                cases.len().to_string(),
                Vec::from_iter(named).join(", "),
                share(Death::is_by_a_wall),
                share(|it| it.was_dry),
                share(|it| it.was_shut_down),
            ]
        };
        let rows: Vec<_> = self.0.iter().map(row).collect();
        let headings = ["room", "deaths", "to what", "by a wall %", "dry %", "shut down %"];
        Table::new(&headings, rows).with_links(links)
    }

    pub fn sheet(&self) -> Table {
        let row = |(cohort, it): &Case<'a>| {
            let place = [it.at.x, it.at.y, it.walls.size().x, it.walls.size().y];
            let start =
                [cohort.shop.to_string(), it.seed.clone(), it.room.to_string(), it.cause.clone()];
            start.into_iter().chain(place.map(|pixels| format!("{pixels:.0}"))).collect()
        };
        let headings = ["shop", "seed", "room", "cause", "x", "y", "room_width", "room_height"];
        Table::new(&headings, self.0.values().flatten().map(row))
    }

    pub fn maps(&self) -> String {
        let causes = commonest(self.0.values().flatten());
        let colour = |cause: &str| {
            let place = causes.iter().position(|(known, _)| *known == cause);
            place.and_then(|place| COLOURS.get(place).copied()).unwrap_or(OTHER)
        };
        let map = |(room, cases): (&u32, &Vec<Case<'a>>)| {
            let dot = |(_, it): &Case<'a>| {
                let Vec2 { x, y } = it.place();
                format!(
                    "<circle cx=\"{:.1}\" cy=\"{:.1}\" r=\".6\" fill=\"{}\"><title>{}: {}</title></circle>",
                    x * COLUMNS as f32,
                    y * ROWS as f32,
                    colour(&it.cause),
                    escape(&it.seed),
                    escape(&it.cause),
                )
            };
            let dots: String = cases.iter().map(dot).collect();
            let walls = walls(cases);
            format!(
                "<figure><svg viewBox=\"0 0 {COLUMNS} {ROWS}\">{walls}{dots}</svg>Room {room}</figure>\n"
            )
        };
        let named = causes.iter().take(COLOURS.len()).map(|(cause, _)| *cause);
        let named = named.chain((causes.len() > COLOURS.len()).then_some("all else"));
        let key = |cause| {
            format!("<span><i style=\"background:{}\"></i>{}</span> ", colour(cause), escape(cause))
        };
        let legend: String = named.map(key).collect();
        let maps: String = self.0.iter().map(map).collect();
        format!("<div class=\"maps\">\n{maps}</div>\n<div class=\"legend\">{legend}</div>\n")
    }
}

fn commonest<'a, 'b: 'a>(cases: impl Iterator<Item = &'a Case<'b>>) -> Vec<(&'b str, u32)> {
    let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
    cases.for_each(|(_, death)| *counts.entry(&death.cause).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counts
}

/// One path for each degree of commonness.
fn walls(cases: &[Case<'_>]) -> String {
    const DEGREES: f64 = 5.0;
    let mut paths: BTreeMap<u32, String> = BTreeMap::new();
    for (column, row) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (column, row))) {
        let is_solid = |(_, Death { walls, .. }): &Case<'_>| {
            let x = walls.size().x * (column as f32 + 0.5) / COLUMNS as f32;
            let y = walls.size().y * (row as f32 + 0.5) / ROWS as f32;
            f64::from(!walls.map().is_floor(Tile::at(vec2(x, y))))
        };
        if let degree @ 1.. = (DEGREES * mean(cases.iter().map(is_solid))).round() as u32 {
            *paths.entry(degree).or_default() += &format!("M{column} {row}h1v1h-1z");
        }
    }
    let path = |(degree, cells)| {
        format!("<path opacity=\"{}\" d=\"{cells}\"/>", f64::from(degree) / DEGREES)
    };
    paths.into_iter().map(path).collect()
}
