//! A keyboard and two pads at one page.

use ten_rounds::Seat;

use crate::player::{Browser, ENTER, ESCAPE};

// Places in the standard layout.
const A: usize = 0;
const RIGHT_TRIGGER: usize = 7;

fn plug_in(browser: &Browser) {
    browser.run(
        "window.pads = [0, 1].map((index) =>
            ({ index, mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ value: 0 })) }))",
    );
}

fn set(browser: &Browser, pad: usize, button: usize, value: u8) {
    browser.run(&format!("pads[{pad}].buttons[{button}].value = {value}"));
}

fn tap(browser: &Browser, pad: usize, button: usize) {
    for value in [1, 0] {
        set(browser, pad, button, value);
        browser.settle();
    }
}

#[test]
#[ignore = "needs a browser and web/build"]
fn a_keyboard_and_two_pads_join_play_a_room_pick_cards_suspend_and_resume() {
    let browser = Browser::new();
    browser.open("");
    plug_in(&browser);
    browser.click(350, 460);
    browser.await_words("Play together");
    [0, 1].into_iter().for_each(|pad| tap(&browser, pad, A));
    browser.tap(&[ENTER]);
    browser.await_words("Room 1");

    // With no stick to aim, a pad aims itself. The first holds A into the cards.
    [0, 1].into_iter().for_each(|pad| set(&browser, pad, RIGHT_TRIGGER, 1));
    set(&browser, 0, A, 1);
    browser.start_the_fight();
    browser.await_words("Room 1 cleared");
    browser.settle();
    browser.tap(&[ENTER, ENTER]);
    (0..2).for_each(|_| tap(&browser, 1, A));
    assert!(browser.says("Take none") && !browser.says("picks the door"));
    set(&browser, 0, A, 0);
    browser.settle();
    (0..2).for_each(|_| tap(&browser, 0, A));
    browser.await_words("Player 1 picks the door");
    browser.settle();
    browser.tap(&[ENTER]);
    browser.await_words("Room 2");

    browser.run("pads[1] = null");
    browser.await_words("Take your seats");
    browser.click(790, 640);
    browser.await_words("Bot");
    browser.tap(&[ESCAPE]);
    let replay = browser.suspended_trial();
    let summary = replay.summary();
    assert!(replay.verify().is_ok() && summary.players == 3 && summary.room == 2);
    assert!(summary.seats.iter().all(|seat| seat.taken.len() == 1));
    let has_fired = |seat| replay.inputs_of(seat).iter().any(|input| input.is_firing());
    assert_eq!(Seat::ALL.map(has_fired), [false, true, true, false]);

    browser.open("");
    plug_in(&browser);
    browser.tap(&[ENTER]);
    browser.await_words("Take your seats");
    browser.tap(&[ENTER]);
    [0, 1].into_iter().for_each(|pad| tap(&browser, pad, A));
    browser.tap(&[ENTER]);
    browser.await_words("Room 2");
    browser.tap(&[ESCAPE]);
    assert!(browser.suspended_trial().inputs().len() > replay.inputs().len());
    assert_eq!((browser.stored_coins(), browser.errors()), (summary.coins, String::new()));
}
