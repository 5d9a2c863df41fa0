use super::lifecycle::Run;
use super::snapshot::tests::recordings;
use crate::balance::Tables;
use crate::math::{TICKS_PER_SECOND, Vec2, vec2};
use crate::replay::Replay;
use crate::sim::setup::{Setup, spawn_player};
use crate::sim::state::{Ammo, Body, Core, Event, Health, Input, Kind, Seat};

#[test]
fn a_run_that_is_replaced_by_its_clone_every_few_ticks_does_just_what_an_unbroken_one_does() {
    for replay in recordings() {
        let mut unbroken = Run::new(replay.tables(), replay.setup().clone()).unwrap();
        let mut run = unbroken.clone();
        for input in replay.inputs() {
            assert_eq!(run.step(*input), unbroken.step(*input));
            if run.tick().0.is_multiple_of(37) {
                run = run.clone();
            }
        }
        assert_eq!(run.journal, unbroken.journal);
        assert_eq!(Replay::of(&run).summary(), replay.summary());
    }
}

const LEFT: Vec2 = vec2(300.0, 360.0);
const RIGHT: Vec2 = vec2(900.0, 360.0);

/// A room with a player at each of the two spots, and one enemy nearer the second.
struct Pair {
    run: Run,
    second: Seat,
}

impl Pair {
    fn new(changes: &str) -> Self {
        let wall = "#".repeat(32);
        let floor = format!("#{}#\n", ".".repeat(30)).repeat(16).replacen("..", "@P", 1);
        let text = format!("layout.dock.map = \"\"\"\n{wall}\n{floor}{wall}\"\"\"\n{changes}");
        let tables = Tables::builder().toml("pair", &text).build().unwrap();
        let setup = Setup::new("pair").player_at(LEFT).place("chaser", RIGHT - vec2(200.0, 0.0));
        let mut run = Run::new(&tables, setup).unwrap();
        let second = run.room.actors().next_seat();
        spawn_player(tables.rules(), &run.setup, &run.carry, RIGHT, run.room.actors_mut());
        Self { run, second }
    }

    fn play(&mut self, inputs: [Input; 2], seconds: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..seconds * TICKS_PER_SECOND {
            self.run.room.tick(self.run.tables.rules(), &inputs, true, &mut events);
        }
        events
    }

    fn both<T: hecs::Component + Copy>(&mut self) -> [T; 2] {
        [Seat::FIRST, self.second].map(|seat| *self.run.room.actors_mut().player::<&T>(seat))
    }
}

#[test]
fn each_seat_has_its_own_input_core_and_bullets() {
    let mut pair = Pair::new("");
    let full = pair.both::<Ammo>()[0].bullets;
    let up = vec2(0.0, -1.0);
    pair.play([Input::idle().aiming(up).thrusting(true), Input::idle().aiming(up).firing(true)], 1);
    let [first, second] = pair.both::<Ammo>();
    assert!(first.bullets == full && second.bullets < full);
    let [first, second] = pair.both::<Core>();
    assert!(first.heat > second.heat);
    assert!(pair.both::<Body>()[0].position.y < LEFT.y - 100.0);
}

#[test]
fn an_enemy_goes_for_the_nearest_player_and_hurts_that_one_alone() {
    let mut pair = Pair::new("");
    pair.play([Input::idle(); 2], 3);
    let [first, second] = pair.both::<Health>();
    assert!(first.current == first.max && second.current < second.max);
}

#[test]
fn a_kill_sets_off_the_rules_of_the_killer_alone() {
    let reward = "on = \"kill\", then = [{ heat = 300 }]";
    let mut pair = Pair::new(&format!(
        "drone.wasp.rule.reward = {{ {reward} }}\ncore.cooling_per_second = 1\nplayer.damage = 1000"
    ));
    pair.play([Input::idle(), Input::idle().aiming(-Vec2::RIGHT).firing(true)], 1);
    assert_eq!(pair.run.room.actors().count(Kind::Enemy), 0);
    let [first, second] = pair.both::<Core>();
    assert!(first.heat == 0.0 && second.heat > 290.0);
}
