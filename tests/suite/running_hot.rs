//! The hot band of the core, and the chain.

use ten_rounds::{Event, Input, Run, Setup, vec2};

use crate::scene::*;

const HOT: &str = "core.hot = { above = 500, damage_percent = 100, cooling_percent = 20, \
    stall_seconds = 1, score_percent = 50, most_links = 2, links_per_bullet = 2 }";

fn at_heat(heat: f32, setup: Setup) -> Run {
    let mut run = start_with(pinned().toml("hot", HOT), setup.heat(heat));
    run.step(Input::idle());
    run
}

fn row(dummies: u32) -> Setup {
    let row: Vec<_> = (1..=dummies).map(|place| ("dummy", 100.0 * place as f32)).collect();
    facing(&row)
}

#[test]
fn above_the_mark_shots_hit_harder() {
    let left_at = |heat| {
        let mut run = at_heat(heat, row(2));
        until(&mut run, fire(), is!(EnemyHurt { .. }));
        healths(&run).iter().sum::<f32>()
    };
    assert_eq!([400.0, 700.0].map(left_at), [150.0, 100.0]);
}

#[test]
fn kills_make_a_chain_that_raises_score_and_drops_bullets() {
    let mut run = at_heat(700.0, row(6));
    let events = play_until(&mut run, |_| fire(), |run, _| run.view().player().chain == Some(4));
    let scores = events.iter().filter_map(|event| match event {
        Event::Killed { score, .. } => Some(*score),
        _ => None,
    });
    assert_eq!(scores.collect::<Vec<_>>(), [100, 150, 200, 200]);
    let fired = count(&events, is!(Fired { .. })) as u32;
    hold(&mut run, Input::idle(), 120);
    assert_eq!(run.view().player().bullets, 100 - fired + 2);
    assert!(run.view().report().longest_chain >= 4);
}

#[test]
fn the_band_cools_slowly_and_a_kill_stalls_it_but_never_above_the_warning() {
    let loss_from = |heat, kills| {
        let mut run = at_heat(heat, row(3));
        if kills {
            until(&mut run, fire(), is!(Killed { .. }));
        }
        let before = run.view().player().heat;
        hold(&mut run, Input::idle(), 12);
        (before - run.view().player().heat).round()
    };
    assert_eq!([400.0, 700.0, 950.0].map(|heat| loss_from(heat, false)), [70.0, 14.0, 70.0]);
    assert_eq!([700.0, 950.0].map(|heat| loss_from(heat, true)), [0.0, 70.0]);
}

#[test]
fn cooling_off_or_shutting_down_ends_the_chain() {
    for input in [Input::idle(), thrust(vec2(0.0, 1.0))] {
        let mut run = at_heat(600.0, row(3));
        until(&mut run, fire(), is!(ChainGrew { .. }));
        until(&mut run, input, is!(ChainEnded { links: 1.., .. }));
        let player = run.view().player();
        assert!(player.chain.is_none() && (player.heat <= 500.0 || player.heat == 1000.0));
    }
}

#[test]
fn without_the_table_a_core_never_runs_hot() {
    let mut run = start(row(2).heat(700.0));
    assert_eq!(count(&hold(&mut run, fire(), 30), is!(RanHot { .. })), 0);
}

#[test]
fn a_gun_that_burns_heat_gets_the_full_cooling() {
    let tables = pinned().toml("hot", HOT).set("weapon.gun.heat", 50);
    let mut run = start_with(tables, facing(&[("dummy", 900.0)]).heat(650.0));
    hold(&mut run, fire(), 2);
    let before = run.view().player().heat;
    hold(&mut run, Input::idle(), 12);
    assert_eq!((before - run.view().player().heat).round(), 70.0);
}
