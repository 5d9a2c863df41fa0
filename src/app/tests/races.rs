//! Racing ghosts.

use std::rc::Rc;

use super::*;
use crate::app::scenes::fly;
use crate::app::screens::{modes, records, stages};
use crate::bot::{Bot, Build, Skill};
use crate::math::Ticks;
use crate::progress::Course;
use crate::replay::{Gap, Ghost, Replay, Summary};
use crate::sim::{Phase, RulesVersion, Run};

fn fly_to_the_end(rig: &mut Rig, skill: Skill) {
    fly(&mut rig.app, &mut Bot::new(Build::Mixed, skill), Ticks(200_000));
    rig.app.cx.record();
}

fn ghost(rig: &Rig) -> Rc<Ghost> {
    rig.app.session().unwrap().ghost.clone().expect("there is a ghost")
}

#[test]
fn a_released_replay_is_raced_by_its_own_rules_and_its_ghost_changes_nothing() {
    let replay =
        Replay::from_bytes(include_bytes!("../../../tests/released/1.0/replays/trial.replay"))
            .unwrap();
    let mut rig = Rig::on_shipped_tables();
    rig.app.open_replay(&replay.to_bytes());
    rig.strike(ESCAPE);
    rig.click_on("Race this run");
    let ghost = ghost(&rig);
    let cx = &mut rig.app.cx;
    let session = cx.session.as_mut().unwrap();
    assert!(!session.counts() && session.run.setup().rules_version == RulesVersion::FIRST);
    session.run = Run::new(session.run.tables(), session.run.setup().clone()).unwrap();
    // The same inputs make a dead heat, with the ghost on the drone all the way.
    for inputs in replay.rows() {
        session.step(&inputs, &cx.settings.value);
        let view = session.run.view();
        if view.phase() == Phase::Fight && view.report().ticks > Ticks::ZERO {
            assert_eq!(ghost.pose(view).unwrap().position, view.player().position);
        }
    }
    assert_eq!(&Summary::of(&session.run), replay.summary());
    assert_eq!(ghost.gap(session.run.view()), Some(Gap::Measured { seconds: 0.0, score: 0 }));
}

#[test]
fn the_gap_is_shown_at_each_clear_and_the_ghost_only_behind_its_own_door() {
    let mut recorded = Run::new(&Tables::shipped(), Setup::new("race").until_room(2)).unwrap();
    Bot::new(Build::Mixed, Skill::Novice).play(&mut recorded);
    let mut rig = Rig::on_shipped_tables();
    rig.app.race(Ghost::of(&Replay::of(&recorded)).unwrap());
    let mut bot = Bot::new(Build::Mixed, Skill::Expert);
    while rig.view().phase() != Phase::Cleared {
        fly(&mut rig.app, &mut bot, Ticks::ONE);
    }
    rig.frame(0.0, &[]);
    let seconds =
        Summary::of(&recorded).rooms[0].ticks.seconds() - rig.view().report().ticks.seconds();
    rig.assert_says(&format!(
        "{} s {}",
        (seconds.abs() * 10.0).round() / 10.0,
        if seconds < 0.0 { "behind" } else { "ahead" }
    ));

    while rig.view().phase() != Phase::Mutate {
        fly(&mut rig.app, &mut bot, Ticks::ONE);
    }
    for door in crate::balance::Attribute::ALL {
        let mut run = rig.app.session().unwrap().run.clone();
        run.step(crate::sim::Command::Mutate(door));
        assert_eq!(
            ghost(&rig).pose(run.view()).is_some(),
            recorded.view().mutation() == Some(door)
        );
    }
}

#[test]
fn a_race_against_the_best_of_a_stage_or_the_daily_counts_and_one_from_records_is_practice() {
    let mut rig = Rig::on_shipped_tables();
    for course in [Course::Stage(1), Course::Daily, Course::Trial] {
        rig.app.play(Plan::of(course));
        fly_to_the_end(&mut rig, Skill::Novice);
    }
    let ids = Vec::from_iter(rig.app.cx.profile().history().rev().map(|it| it.id));
    let mode = |rig: &Rig| rig.app.session().unwrap().ledger().map(|it| it.mode);

    rig.app.leave_for(|_| routes::stages());
    rig.choose(stages::Intent::Race(ids[0]));
    assert_eq!((mode(&rig), ghost(&rig).setup.room), (Some(Mode::Stage), 1));
    rig.app.go(launch::restart);
    assert_eq!(ghost(&rig).setup, *rig.app.session().unwrap().run.setup());

    rig.app.leave_for(|_| routes::modes());
    rig.choose(modes::Intent::Race(ids[1]));
    assert_eq!(
        (mode(&rig), ghost(&rig).setup.seed()),
        (Some(Mode::Daily), &*rig.app.cx.today.to_string())
    );

    rig.app.leave_for(routes::records);
    rig.choose(records::Intent::Race(ids[2]));
    assert_eq!((mode(&rig), &ghost(&rig).setup), (None, rig.app.session().unwrap().run.setup()));
}

#[test]
fn the_best_run_of_a_stage_outlasts_the_history() {
    let mut rig = Rig::on_shipped_tables();
    rig.app.play(Plan::of(Course::Stage(1)));
    fly_to_the_end(&mut rig, Skill::Expert);
    let best = rig.app.cx.profile().best_of_stage(1).unwrap().id;
    let mut later = Summary::of(&rig.app.session().unwrap().run);
    later.room = 2;
    rig.app.cx.change_profile(|profile, rules| {
        for _ in 0..150 {
            let id = profile.begin_run(Mode::Stage, Default::default());
            profile.settle(rules, id, &later);
        }
    });
    assert!(rig.app.cx.profile().wants_replay(best, 5));
}
