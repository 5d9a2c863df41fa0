//! A look into a room before it is entered. A copy of the run enters it for real, so whatever
//! changes a room changes the figures on the cards too.

use super::door::Door;
use super::journal::Journal;
use super::lifecycle::Run;
use super::room::Room;
use crate::balance::schema::{Means, Stat, Stats};
use crate::balance::{Attribute, Rules, shots_to_kill};
use crate::math::Vec2;
use crate::sim::combat::{Combat, Hit, context_of};
use crate::sim::setup::{Carry, Difficulty, Setup, Spawn, elites, spawn_enemy};
use crate::sim::state::{Brain, Gear, Input, Kind, MOST_SEATS, Origin, Player, Seat, Targeting};
use crate::sim::systems::{fittings, motion};

/// The player and the yardstick enemy, just inside a room's door.
#[derive(Clone)]
pub struct Preview {
    pub player: Stats,
    pub gear: Gear,
    pub difficulty: Difficulty,
    pub door: Door,
    /// What the health of the door's elite is multiplied by.
    pub elite_toughness: f32,
    pub yardstick: Yardstick,
}

/// The enemy by which cards give their examples.
#[derive(Clone, Copy)]
pub struct Yardstick {
    pub health: f32,
    pub damage: f32,
    pub speed: f32,
    /// Its health over what the tables give it in this room.
    pub toughness: f32,
    /// What its blow takes from the player, past any guard that is always up on every side.
    pub blow: f32,
    /// The share that it takes of a first shot from the front, and of each later one.
    first_share: f32,
    later_share: f32,
}

impl Yardstick {
    pub fn shots_to_kill(&self, damage: f32) -> u32 {
        let spared = damage * (self.later_share - self.first_share);
        shots_to_kill(self.health + spared, damage * self.later_share)
    }
}

impl Run {
    /// The next room after these picks, whether or not the player can pay.
    pub(in crate::sim) fn preview(
        &self,
        seat: Seat,
        upgrade: Option<Attribute>,
        mutation: Option<Attribute>,
    ) -> Preview {
        // The copy would make it, and then forget it.
        self.next_ground(mutation);
        let mut run = Self {
            tables: self.tables.clone(),
            setup: self.setup.clone(),
            carry: self.carry.clone(),
            room: self.room.fork(),
            next_grounds: self.next_grounds.clone(),
            incomes: self.incomes,
            run_state: self.run_state.clone(),
            journal: Journal::new(self.setup.seat_count()),
            events: Vec::new(),
        };
        if let Some(attribute) = upgrade {
            run.install(seat, attribute);
        }
        run.enter_next_room(mutation);
        let rules = self.tables.rules();
        let mut room = run.room;
        let quarry = room.state.twist.plan.quarry;
        Preview {
            door: room.door(rules, seat),
            elite_toughness: quarry
                .map_or(0.0, |it| elites::toughness(room.context(rules), it.elite)),
            player: stats_inside(rules, &mut room, seat),
            gear: room.actors_mut().player::<&Gear>(seat).clone(),
            yardstick: meet_the_yardstick(&mut room.combat(rules, &mut run.events), seat),
            difficulty: room.terms.difficulty,
        }
    }
}

/// The player's stats as a run that is set up like this begins.
pub fn starting_stats(rules: &Rules, setup: &Setup) -> Stats {
    stats_inside(rules, &mut Room::new(rules, setup, &Carry::starting(rules, setup)), Seat::FIRST)
}

/// It takes a tick for the fittings' conditions to be tested.
fn stats_inside(rules: &Rules, room: &mut Room, seat: Seat) -> Stats {
    room.tick(rules, &[Input::idle(); MOST_SEATS], false, &mut Vec::new());
    *room.actors_mut().player::<&Stats>(seat)
}

fn meet_the_yardstick(combat: &mut Combat<'_>, seat: Seat) -> Yardstick {
    const THERE: &str = "it has just been spawned";
    let tick = combat.tick;
    let kind = tick.rules.economy.yardstick.id;
    let plan = &tick.rules.enemy[kind];
    let field = &mut *combat.field;
    let actors = &mut field.actors;
    let at = tick.walls.map().pad.centre();
    spawn_enemy(tick, Spawn { kind, at, mark: actors.focus(), origin: Origin::Wave }, actors);
    fittings::refresh_stats(tick.rules, &field.facts, actors);

    let enemy = actors.nth(Kind::Enemy, actors.count(Kind::Enemy) - 1);
    let (&stats, brain) = actors.get::<(&Stats, &Brain)>(enemy).expect(THERE);
    let from_its_front = -brain.facing;
    let context = context_of(actors, enemy).expect(THERE);
    let player = actors.entity_of(seat);
    let from_behind = Vec2::from_angle(actors.player::<&Targeting>(seat).facing);
    let speed = stats[Stat::Speed] * motion::hostile_pace(actors);

    let shot = Hit::new(&context, Means::Shot, 0.0, from_its_front);
    // Some guards stop only a first hit.
    let first_share = combat.spend_guards(enemy, &shot);
    let later_share = combat.spend_guards(enemy, &shot);
    let touch = Hit::new(&context, Means::Melee, 0.0, from_behind);
    combat.spend_guards(player, &touch);
    let share_of_a_blow = combat.spend_guards(player, &touch);
    let amount = plan.state.values().find_map(|state| state.touch);
    let blow = amount.map_or(stats[Stat::Damage], |amount| {
        combat.measure(amount, &context.passed_to(player, at))
    });

    let strength = tick.difficulty.strength.health;
    let unfitted = plan.health_in(tick.difficulty.room) * strength;
    Yardstick {
        health: stats[Stat::Health],
        damage: stats[Stat::Damage],
        speed,
        toughness: strength * (stats[Stat::Health] / unfitted),
        blow: combat.field.actors.player::<&Player>(seat).assisted(blow * share_of_a_blow),
        first_share,
        later_share,
    }
}
