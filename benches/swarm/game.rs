//! The swarm through the real `Run::step`, with the shipped chaser's states.

use ten_rounds::internal::add_swarm;
use ten_rounds::{Event, Input, Run, Setup};

use crate::scene::{Scene, Swarm};

pub struct Game(Run);

impl Swarm for Game {
    fn new(scene: &Scene) -> Self {
        let setup = Setup::new("swarm").player_at(scene.centre).place("chaser", scene.chasers[0]);
        let mut run = Run::new(&scene.tables, setup).expect("the swarm fits its map");
        add_swarm(&mut run, &scene.chasers[1..], &scene.shots);
        Self(run)
    }

    fn step(&mut self) -> usize {
        self.0.step(Input::idle()).iter().filter(|it| matches!(it, Event::EnemyHurt { .. })).count()
    }

    fn counts(&self) -> (usize, usize) {
        (self.0.view().enemies().count(), self.0.view().shots().count())
    }
}
