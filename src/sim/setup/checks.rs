//! Whether a setup can be played under a set of tables, and if not, why.

use std::collections::BTreeSet;
use std::fmt;

use super::builder::Setup;
use crate::balance::schema::{Card, MOST_ACTIVES, MOST_ROOMS};
use crate::balance::{Attribute, Entry, Group, Id, Rules};
use crate::math::Vec2;
use crate::sim::state::{MOST_SEATS, Seat};
use crate::text::{printable, suggestion};

const LONGEST_SEED: usize = 200;
const MOST_ARRANGED: u64 = 5000;
const MOST_BULLETS: u32 = 1_000_000;

impl Setup {
    fn check_gifts(&self, rules: &Rules, seat: Seat) -> Result<(), SetupError> {
        let mut actives = BTreeSet::new();
        let mut passives = BTreeSet::new();
        for name in self.gifts_of(seat) {
            match rules.card(name) {
                Some(Card::Spell(id)) if rules.spell[id].is_active() => drop(actives.insert(name)),
                Some(Card::Spell(_)) => drop(passives.insert(name)),
                Some(Card::Drone(_)) => {
                    return refuse(format!("`{name}` is a drone, which is flown and not given"));
                }
                Some(_) => {}
                None => {
                    let help = suggestion(name, rules.cards().map(|card| rules.card_name(card)));
                    let name = printable(name);
                    return refuse(format!("there is nothing named `{name}` to give; {help}"));
                }
            }
        }
        if actives.len() > MOST_ACTIVES || passives.len() > 1 {
            return refuse(format!(
                "a run has at most {MOST_ACTIVES} active spells and one passive"
            ));
        }
        Ok(())
    }

    pub(crate) fn check(&self, rules: &Rules) -> Result<(), SetupError> {
        if self.seed.chars().count() > LONGEST_SEED {
            return refuse(format!("a seed has at most {LONGEST_SEED} characters"));
        }
        self.check_seats(rules)?;
        self.check_rooms(rules)?;
        self.check_names(rules)?;
        self.check_amounts(rules)?;
        self.check_scene(rules)
    }

    fn check_seats(&self, rules: &Rules) -> Result<(), SetupError> {
        let players = self.players;
        if !(1..=MOST_SEATS).contains(&(players as usize)) {
            return refuse(format!("a run has 1 to {MOST_SEATS} players, not {players}"));
        }
        if self.seats.len() > self.seat_count() {
            return refuse(format!("there is no seat {} in a run of {players}", self.seats.len()));
        }
        if !self.is_a_team() {
            return Ok(());
        }
        if self.mission.is_some() {
            return refuse("a mission is for one player".into());
        }
        if rules.teams.as_ref().and_then(|teams| teams.scaling(self.seat_count())).is_none() {
            return refuse(format!("these tables have no `teams.of.{players}`"));
        }
        Ok(())
    }

    fn check_rooms(&self, rules: &Rules) -> Result<(), SetupError> {
        let last = self.last_room(rules);
        let furthest = rules.furthest_room();
        if last == MOST_ROOMS && furthest < last {
            return refuse("these tables have no `endless`".into());
        }
        let highest = last.max(rules.last_room()).min(furthest);
        if !(1..=highest).contains(&self.room) {
            return refuse(format!("there is no room {}; rooms are 1 to {highest}", self.room));
        }
        if self.mission.as_ref().is_some_and(|it| it.plan(rules).is_none() || last != self.room) {
            return refuse("a mission is one room, and needs tables with a `campaign`".into());
        }
        if !(self.room..=furthest).contains(&last) {
            return refuse(format!("a run from room {} cannot end in room {last}", self.room));
        }
        Ok(())
    }

    fn check_names(&self, rules: &Rules) -> Result<(), SetupError> {
        self.tier.iter().try_for_each(|name| find(&rules.tier, name).map(drop))?;
        self.traits.iter().flatten().try_for_each(|name| find(&rules.traits, name).map(drop))?;
        let mut drones = self.drone.iter().chain(self.seats.iter().flat_map(|it| &it.drone));
        drones.try_for_each(|name| find(&rules.drone, name).map(drop))?;
        self.twist.iter().try_for_each(|name| find(&rules.twist, name).map(drop))?;
        Seat::among(self.seat_count()).try_for_each(|seat| self.check_gifts(rules, seat))?;
        self.check_pacts(rules)?;
        if self.traits.as_ref().is_some_and(|names| BTreeSet::from_iter(names).len() < names.len())
        {
            return refuse("a trait is named twice".into());
        }
        Ok(())
    }

    fn check_amounts(&self, rules: &Rules) -> Result<(), SetupError> {
        let most_ranks = rules.shop.ranks.get();
        if Attribute::ALL.iter().any(|attribute| self.ranks[*attribute] > most_ranks) {
            return refuse(format!("the shop has only {most_ranks} ranks"));
        }
        let mut bullets = self.seats.iter().flat_map(|it| it.bullets).chain(self.bullets);
        if bullets.any(|bullets| bullets > MOST_BULLETS) {
            return refuse(format!("a run starts with at most {MOST_BULLETS} bullets"));
        }
        let mut healths = self.seats.iter().flat_map(|it| it.health).chain(self.health);
        if healths.any(|health| health.is_nan() || health <= 0.0) {
            return refuse("health must be above 0".into());
        }
        let shutdown = rules.core.shutdown.get();
        if self.heat.is_some_and(|heat| !(0.0..=shutdown).contains(&heat)) {
            return refuse(format!("heat must be from 0 to {shutdown}"));
        }
        Ok(())
    }

    fn check_scene(&self, rules: &Rules) -> Result<(), SetupError> {
        let spawned: u64 = self.spawns.iter().map(|(_, count)| u64::from(*count)).sum();
        if spawned + self.placed.len() as u64 > MOST_ARRANGED {
            return refuse(format!("a room holds at most {MOST_ARRANGED} enemies"));
        }
        self.spawns.iter().try_for_each(|(name, _)| find(&rules.enemy, name).map(drop))?;

        let walls = self.first_walls(rules);
        let must_fit = |what: &str, at: Vec2, radius: f32| {
            if walls.fits(at, radius) {
                return Ok(());
            }
            refuse(format!("{what} at ({}, {}) would be in a wall", at.x, at.y))
        };
        for (name, at) in &self.placed {
            must_fit(name, *at, rules.enemy[find(&rules.enemy, name)?].radius.get())?;
        }
        must_fit(
            "the player",
            self.player_at.unwrap_or(walls.map().entry.centre()),
            rules.player.radius.get(),
        )
    }
}

fn refuse(cause: String) -> Result<(), SetupError> {
    Err(SetupError(cause))
}

fn find<T: Entry>(group: &Group<T>, name: &str) -> Result<Id<T>, SetupError> {
    group.find(name).ok_or_else(|| {
        let help = suggestion(name, group.names());
        SetupError(format!("there is no {} named `{}`; {help}", T::GROUP, printable(name)))
    })
}

/// Why a run cannot begin as it was set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError(pub(crate) String);

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for SetupError {}
