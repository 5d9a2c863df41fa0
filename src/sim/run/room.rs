//! One room, and what a tick does to it.

use super::snapshot::Work;
use crate::balance::Rules;
use crate::balance::schema::{Card, Trigger};
use crate::math::Ticks;
use crate::sim::arena::{Paths, SpatialGrid, Team, Walls};
use crate::sim::combat::{Combat, CombatState, Effort};
use crate::sim::setup::{
    Bounty, Carry, Difficulty, Ground, RulesVersion, Setup, TickContext, build_room,
    note_resources, report_resources,
};
use crate::sim::state::{
    Actors, Ammo, Body, Cause, Core, Event, Health, Input, Kind, Prize, RoomState, Seat,
};
use crate::sim::systems::player::{build, core, flight, gun, leash, life, spells, wrecks};
use crate::sim::systems::{
    buildings, companions, contacts, enemy, fittings, motion, parts, pickups, props, shots, twists,
    waves, zones,
};

#[derive(Clone)]
pub struct Room {
    pub terms: Terms,
    pub state: RoomState,
    /// Since the door or the latest snapshot.
    pub work: Work,
    // These two only save work: no outcome depends on what they hold between ticks.
    paths: Paths,
    grid: SpatialGrid,
    /// The run empties it after each tick, so a snapshot needs none of it.
    combat: CombatState,
}

/// What is fixed at a room's door.
#[derive(Clone)]
pub struct Terms {
    pub walls: Walls,
    pub difficulty: Difficulty,
    version: RulesVersion,
}

impl Terms {
    pub fn at<'a>(&'a self, rules: &'a Rules, now: Ticks) -> TickContext<'a> {
        let Self { walls, difficulty, version } = self;
        TickContext { rules, walls, difficulty, version: *version, now }
    }
}

/// How a fight ends.
pub enum Ending {
    Cleared,
    Died(Cause),
}

impl Room {
    pub fn new(rules: &Rules, setup: &Setup, carry: &Carry) -> Self {
        Self::on(Ground::new(rules, setup, carry.room, carry.mutation), rules, setup, carry)
    }

    pub fn on(Ground { walls, name }: Ground, rules: &Rules, setup: &Setup, carry: &Carry) -> Self {
        let difficulty = carry.difficulty(rules, setup);
        let terms = Terms { walls, difficulty, version: setup.rules_version };
        let tick = terms.at(rules, Ticks::ZERO);
        let mut state = build_room(tick, setup, carry);
        state.field.report.layout = Some(name).filter(|_| terms.version.reports_layouts());
        companions::spawn_missing(tick, &mut state.field.actors);
        parts::fit(tick, &mut state.field.actors, &mut Vec::new());
        Self::around(terms, state)
    }

    /// A copy without the caches, which can be large.
    pub fn fork(&self) -> Self {
        Self::around(self.terms.clone(), self.state.clone())
    }

    fn around(terms: Terms, state: RoomState) -> Self {
        Self {
            state,
            work: Work::default(),
            paths: Paths::default(),
            grid: SpatialGrid::new(terms.walls.size()),
            combat: CombatState::default(),
            terms,
        }
    }

    /// One tick, with one input for each seat. Outside a fight, nobody attacks and no wave comes.
    ///
    /// Replays depend on this order.
    pub fn tick(
        &mut self,
        rules: &Rules,
        inputs: &[Input],
        fighting: bool,
        events: &mut Vec<Event>,
    ) {
        let Self { terms, state, work, paths, grid, combat: pending } = self;
        let RoomState { now, field, spawner, objective, twist } = state;
        *now += Ticks::ONE;
        field.report.ticks += Ticks(fighting.into());
        pending.effort = Effort::default();
        let tick = terms.at(rules, *now);
        let actors = &mut field.actors;

        flight::fly(tick, inputs, actors);
        let intents = enemy::think(tick, actors, paths, &mut field.rng, events);
        let hostile_pace = motion::hostile_pace(actors);
        motion::advance(tick.walls, hostile_pace, actors);
        leash::hold(tick, actors, events);
        let knocks = props::obstruct(tick, &field.props, actors);
        parts::carry(tick, actors);
        motion::sort_into_grid(actors, grid);
        motion::separate(grid, actors);
        companions::follow(tick, grid, actors);
        fittings::note_facts(tick, actors, &mut field.facts);

        wrecks::pour_heat(tick, field, events);

        let combat = &mut Combat { tick, grid, field, state: pending, events };
        if fighting {
            gun::shoot(combat, inputs);
            spells::cast(combat, inputs);
            life::regenerate(combat);
            build::place(combat, inputs);
            zones::advance(combat);
        }
        enemy::act(combat, intents);
        shots::fly(combat, hostile_pace);
        contacts::resolve(combat);
        props::resolve(combat, knocks);
        buildings::collapse(combat);
        if fighting {
            fittings::raise_due(combat);
        }
        combat.run_triggers();
        fittings::refresh_stats(rules, &combat.field.facts, &mut combat.field.actors);
        core::settle(combat);
        if fighting {
            objective.update(combat);
            twists::update(combat, twist);
        }
        pickups::drift(combat);

        work.add_tick(field, pending.effort.in_effects(), paths.take_effort());
        field.shots.remove_spent();
        parts::shed(tick, &mut field.actors, events);
        field.actors.despawn_dead();
        if fighting {
            objective.reinforce(tick, spawner, &mut field.actors, events);
            twists::reinforce(tick, twist, spawner, &mut field.actors, events);
            waves::advance(tick, spawner, &mut field.actors, events);
        }
        parts::fit(tick, &mut field.actors, events);
    }

    /// Brings the report up to date after a tick of fighting, and says if the fight is over.
    pub fn judge(&mut self, rules: &Rules, events: &mut Vec<Event>) -> Option<Ending> {
        let has_anyone_fallen = self.note_players(rules, events);
        let RoomState { now, field, spawner, objective, .. } = &mut self.state;
        let ending = if objective.is_met(spawner, &mut field.actors) {
            self.clear(rules, events);
            Some(Ending::Cleared)
        } else if has_anyone_fallen {
            let tick = self.terms.at(rules, *now);
            life::revive_or_lose(tick, field, events).map(Ending::Died)
        } else {
            return None;
        };
        note_resources(self.terms.version, &mut self.state.field);
        ending
    }

    /// Returns whether any of them has just fallen.
    fn note_players(&mut self, rules: &Rules, events: &mut Vec<Event>) -> bool {
        let field = &mut self.state.field;
        let mut dry = None;
        let mut is_hot = false;
        let mut is_running_hot = false;
        let mut has_fallen = false;
        for seat in field.actors.seats() {
            let (ammo, core, health, body) =
                field.actors.player::<(&Ammo, &Core, &Health, &Body)>(seat);
            if seat == Seat::FIRST {
                report_resources(self.terms.version, ammo, health, &mut field.report);
            }
            has_fallen |= !health.is_alive() && !body.is_wreck;
            dry = dry.or(ammo.is_dry(rules).then_some(seat));
            is_hot |= core.is_hot(&rules.core) || core.is_down();
            is_running_hot |= core.chain.is_some();
        }
        let report = &mut field.report;
        if let Some(seat) = dry.filter(|_| !report.ran_dry) {
            report.ran_dry = true;
            events.push(Event::RanDry { seat });
        }
        report.hot_ticks += Ticks(is_hot.into());
        report.running_hot_ticks += Ticks(is_running_hot.into());
        let alive = field.actors.count(Kind::Enemy);
        report.empty_ticks += Ticks((alive == 0).into());
        field.census.count(alive);
        has_fallen
    }

    fn clear(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        let tick = self.terms.at(rules, self.state.now);
        wrecks::restart_all(tick, &mut self.state.field.actors, events);
        life::spare_the_fallen(self.actors_mut());
        let mut combat = self.combat(rules, events);
        for seat in combat.field.actors.seats() {
            combat.raise_on_player(Trigger::Clear, seat);
        }
        combat.run_triggers();

        let RoomState { field, spawner, .. } = &mut self.state;
        life::stand_down(&mut field.actors);
        spawner.markers.clear();
        field.actors.despawn_enemies();
        field.shots.retain(|shot| shot.team != Team::Hostile);
        zones::quieten(&mut field.zones);
        field.pickups.iter_mut().for_each(|pickup| pickup.waits = false);
        if let Bounty::Coins(coins) = self.terms.difficulty.bounty {
            field.report.coins = field.report.coins.saturating_add(coins);
        }
        field.report.cleared = true;
    }

    /// Hands the players whatever is still loose.
    pub fn gather_pickups(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        pickups::collect(&mut self.combat(rules, events), |_| true);
    }

    pub fn gather_cards(&mut self, rules: &Rules, events: &mut Vec<Event>) {
        pickups::collect(&mut self.combat(rules, events), |it| matches!(it.prize, Prize::Card(_)));
    }

    /// Those that have been picked up since this was last asked.
    pub fn take_found_cards(&mut self) -> Vec<(Seat, Card)> {
        std::mem::take(&mut self.combat.found)
    }

    pub fn combat<'a>(&'a mut self, rules: &'a Rules, events: &'a mut Vec<Event>) -> Combat<'a> {
        let tick = self.terms.at(rules, self.state.now);
        Combat {
            tick,
            grid: &self.grid,
            field: &mut self.state.field,
            state: &mut self.combat,
            events,
        }
    }

    pub fn is_anyone_on_the_pad(&mut self, rules: &Rules) -> bool {
        let pad = self.terms.walls.map().pad.centre();
        let players = self.actors_mut().player_positions();
        players.iter().any(|at| at.distance(pad) <= rules.arena.pad_radius.get())
    }

    pub fn context<'a>(&'a self, rules: &'a Rules) -> TickContext<'a> {
        self.terms.at(rules, self.state.now)
    }

    pub fn actors(&self) -> &Actors {
        &self.state.field.actors
    }

    pub fn actors_mut(&mut self) -> &mut Actors {
        &mut self.state.field.actors
    }
}
