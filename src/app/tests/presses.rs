//! Presses that come in a hurry, and the debug keys.

use super::*;
use crate::app::play::Driver;
use crate::app::screens::{cards, pause, shop, title};
use crate::balance::Attribute;
use crate::bot::Bot;
use crate::progress::Ware;
use crate::sim::{Command, Phase, Run};

fn at_a_vault_with_two_rerolls() -> Rig {
    let tables = Tables::builder().toml("mod", "perk.lucky = { price = 1, add = { rerolls = 2 } }");
    let tables = tables.build().unwrap();
    let mut run = Run::new(&tables, Setup::new("vault").give("lucky")).unwrap();
    let mut bot = Bot::default();
    while run.view().phase() != Phase::Vault {
        run.step(bot.input(run.view()));
    }
    let mut rig = Rig::on(&Memory::default(), tables);
    rig.app.go(|cx| launch::show(run, Driver::Practice, cx));
    rig
}

#[test]
fn a_doubled_reroll_spends_one_and_the_last_one_does_not_skip_the_vault() {
    let mut rig = at_a_vault_with_two_rerolls();
    for left in [1, 0] {
        rig.choose(cards::Intent::Choose(Command::Reroll));
        rig.wait(0.1);
        rig.tap(CLICK);
        assert_eq!((rig.view().phase(), rig.view().rerolls()), (Phase::Vault, left));
    }
}

#[test]
fn a_number_that_is_mashed_picks_once_but_different_numbers_pick_at_any_pace() {
    let mut rig = at_a_vault_with_two_rerolls();
    rig.strike(letter('1'));
    rig.tap(letter('3'));
    for _ in 0..6 {
        assert_eq!(rig.view().phase(), Phase::Mutate);
        rig.wait(0.25);
        rig.tap(letter('3'));
    }
    rig.tap(letter('2'));
    assert_eq!(rig.view().room(), 2);
}

#[test]
fn ranks_can_be_bought_as_fast_as_they_are_clicked() {
    let mut rig = Rig::on_shipped_tables().seasoned();
    let rank = Ware::Rank(Attribute::Health);
    rig.app.cx.saves.change_profile(|profile| profile.coins = 100_000);
    rig.click(title::Intent::Shop);
    (0..5).for_each(|_| rig.click(shop::Intent::Buy(rank)));
    assert_eq!(rig.app.cx.profile().owned(rig.app.cx.rules(), rank), 5);
}

#[test]
fn clicks_that_were_firing_do_not_press_the_pause_menu() {
    let mut rig = Rig::duel();
    rig.tap(ESCAPE);
    let leave = rig.hotspot(pause::Intent::Leave).rect.centre();
    rig.strike(ESCAPE);
    rig.wait(0.5);
    rig.point_at(leave);
    for button in [CLICK, ESCAPE, CLICK] {
        rig.tap(button);
        rig.wait(0.1);
    }
    assert_eq!(rig.app.screen(), screen::<PauseScreen>());
}

#[test]
fn fire_that_is_held_or_mashed_straight_after_resuming_is_only_late() {
    for is_mashed in [false, true] {
        let mut rig = Rig::duel();
        rig.tap(ESCAPE);
        rig.click(pause::Intent::Resume);
        rig.send(&[DeviceEvent::Pressed(CLICK)]);
        rig.wait(0.2);
        assert_eq!(rig.shots(), 0);
        for _ in 0..3 {
            if is_mashed {
                rig.tap(CLICK);
            }
            rig.wait(0.12);
        }
        assert!(rig.shots() > 0, "mashed: {is_mashed}");
    }
}

#[test]
fn mashing_escape_gets_out_of_any_depth_of_menus() {
    let mut rig = Rig::on_shipped_tables();
    rig.app.go(|_| routes::stages());
    for _ in 0..4 {
        rig.tap(ESCAPE);
        rig.wait(0.2);
    }
    assert_eq!(rig.app.screen(), screen::<TitleScreen>());
}

/// Whether F4 stops the fight, and whether the overlay shows after that and after F3 alone.
fn debug_keys_work(rig: &mut Rig) -> [bool; 3] {
    rig.tap(Button::Key(Key::Function(3)));
    let shows_overlay = rig.app.shows_debug();
    rig.tap(Button::Key(Key::Function(4)));
    let before = rig.view().tick();
    rig.wait(0.5);
    [rig.view().tick() == before, rig.app.shows_debug(), shows_overlay]
}

#[test]
fn debug_keys_work_only_in_practice_or_under_a_designers_tables() {
    let mut counting = Rig::on_shipped_tables();
    counting.tap(ENTER);
    assert_eq!(debug_keys_work(&mut counting), [false; 3]);

    let saves = Saves::open(Box::new(Memory::default()), true);
    let mut designing = Rig::around(App::new(Tables::shipped(), Assets::shipped(), saves, 7));
    designing.tap(ENTER);
    assert_eq!(debug_keys_work(&mut designing), [true; 3]);

    let mut practising = Rig::duel();
    assert_eq!(debug_keys_work(&mut practising), [true; 3]);
    practising.app.leave_for(|_| routes::title());
    practising.strike(ENTER);
    assert!(practising.app.is_flying() && !practising.app.shows_debug());
}

#[test]
fn a_slow_frame_neither_swallows_a_deliberate_press_nor_lets_a_doubled_one_through() {
    let press = [DeviceEvent::Pressed(letter('1')), DeviceEvent::Released(letter('1'))];
    let mut rig = at_a_vault_with_two_rerolls();
    rig.strike(letter('1'));
    rig.frame(0.5, &[]);
    rig.frame(0.5, &press);
    assert_eq!(rig.view().phase(), Phase::Mutate);
    rig.wait(0.1);
    rig.tap(letter('1'));
    assert_eq!(rig.view().phase(), Phase::Mutate);
}
