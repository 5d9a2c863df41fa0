//! The keys of a scenario that say how its runs begin and who plays them.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::balance::tree::Node;
use crate::balance::units::{Count, Pixels, Quantity};
use crate::balance::{Attribute, Fault, Tables};
use crate::bot::{Bot, Build, Skill};
use crate::math::{Ticks, Vec2, vec2};
use crate::progress::Course;
use crate::replay::Mode;
use crate::replay::script::{self, Line};
use crate::sim::{Setup, SetupError};
use crate::text::suggestion;

const MOST_SEEDS: u32 = 10_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Arrangement {
    seed: Option<String>,
    seeds: Option<Count>,
    mode: Mode,
    players: Option<Count>,
    room: Option<Count>,
    sector: Option<Count>,
    until_room: Option<Count>,
    tier: Option<String>,
    pacts: BTreeMap<String, Count>,
    shop: Option<Count>,
    ranks: BTreeMap<Attribute, Count>,
    drone: Option<String>,
    give: Vec<String>,
    fitting_cards: bool,
    bullets: Option<Count>,
    health: Option<Quantity>,
    heat: Option<Quantity>,
    mutation: Option<Attribute>,
    door: Option<Attribute>,
    twist: Option<String>,
    traits: Option<Vec<String>>,
    player_at: Option<Point>,
    spawn: BTreeMap<String, Count>,
    place: Vec<Placed>,

    bot: Option<String>,
    skill: Skill,
    favour: Option<String>,
    inputs: Option<String>,
    max_ticks: Option<Count>,
    #[serde(skip)]
    build: Build,
    #[serde(skip)]
    pub script: Option<Vec<Line>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Placed {
    enemy: String,
    at: Point,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<Pixels>")]
struct Point(Vec2);

impl TryFrom<Vec<Pixels>> for Point {
    type Error = &'static str;

    fn try_from(numbers: Vec<Pixels>) -> Result<Self, Self::Error> {
        match numbers[..] {
            [x, y] => Ok(Self(vec2(x.get(), y.get()))),
            _ => Err("expected two numbers, as [x, y]"),
        }
    }
}

impl Arrangement {
    /// `table` is what it was decoded from.
    pub fn checked(mut self, table: &Node) -> Result<Self, Fault> {
        let fault =
            |key, cause: String| Fault::new(cause, Some(table.find_nearest(key).place.clone()));
        if self.seeds.is_some_and(|it| !(1..=MOST_SEEDS).contains(&it.get())) {
            return Err(fault("seeds", format!("`seeds` must be from 1 to {MOST_SEEDS}")));
        }
        if self.sector.is_some() != (self.mode == Mode::Campaign) {
            return Err(fault("mode", "`mode = \"campaign\"` and `sector` go together".into()));
        }
        if let Some(name) = &self.bot {
            let names = Build::ALL.iter().map(|it| it.name());
            let unknown =
                || fault("bot", format!("there is no bot `{name}`")).help(suggestion(name, names));
            self.build = *Build::ALL.iter().find(|it| it.name() == name).ok_or_else(unknown)?;
        }
        if let Some(text) = &self.inputs {
            if self.bot.is_some() {
                return Err(fault("inputs", "a scenario has `bot` or `inputs`, not both".into()));
            }
            let lines =
                script::parse(text).map_err(|it| fault("inputs", format!("in its line {it}")));
            let lines = lines?;
            let players = self.players.map_or(1, Count::get) as usize;
            if let Some(line) = lines.iter().find(|line| line.inputs.len() > players.max(1)) {
                let cause =
                    format!("its line {} has parts for more seats than `players`", line.number);
                return Err(fault("inputs", cause));
            }
            self.script = Some(lines);
        }
        Ok(self)
    }

    pub fn seeds(&self, scenario: &str) -> Vec<String> {
        let seed = self.seed.as_deref().unwrap_or(scenario);
        let numbered = |count: Count| (1..=count.get()).map(|it| format!("{seed}-{it}")).collect();
        self.seeds.map_or_else(|| vec![seed.into()], numbered)
    }

    pub fn bot(&self) -> Bot {
        self.favour.iter().fold(Bot::new(self.build, self.skill), |bot, it| bot.favouring(it))
    }

    pub fn limit(&self) -> Option<Ticks> {
        self.max_ticks.map(|it| Ticks(it.get()))
    }

    pub fn setup(&self, tables: &Tables, seed: &str) -> Result<Setup, SetupError> {
        let course = Course::new(self.mode, self.sector.or(self.room).map_or(1, Count::get));
        let own = Setup::new(seed).players(self.players.map_or(1, Count::get));
        let mut it = course.setup(tables, own)?;
        it = self.room.map(Count::get).into_iter().fold(it, Setup::room);
        it = self.until_room.map(Count::get).into_iter().fold(it, Setup::until_room);
        it = self.tier.as_deref().into_iter().fold(it, Setup::tier);
        it = self.pacts.iter().fold(it, |it, (name, rank)| it.pact(name, rank.get()));
        it = self.shop.map(Count::get).into_iter().fold(it, Setup::shop);
        it = self.ranks.iter().fold(it, |it, (attribute, ranks)| it.rank(*attribute, ranks.get()));
        it = self.drone.as_deref().into_iter().fold(it, Setup::drone);
        it = self.give.iter().map(String::as_str).fold(it, Setup::give);
        it.has_fitting_cards |= self.fitting_cards;
        it = self.bullets.map(Count::get).into_iter().fold(it, Setup::bullets);
        it = self.health.map(Quantity::get).into_iter().fold(it, Setup::health);
        it = self.heat.map(Quantity::get).into_iter().fold(it, Setup::heat);
        it = self.mutation.into_iter().fold(it, Setup::mutation);
        it = self.door.into_iter().fold(it, Setup::door);
        it = self.twist.as_deref().into_iter().fold(it, Setup::twist);
        it.traits.clone_from(&self.traits);
        it = self.player_at.into_iter().fold(it, |it, Point(at)| it.player_at(at));
        it = self.spawn.iter().fold(it, |it, (enemy, count)| it.spawn(enemy, count.get()));
        Ok(self.place.iter().fold(it, |it, Placed { enemy, at }| it.place(enemy, at.0)))
    }
}
