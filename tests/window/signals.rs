//! The system, or a terminal, asks the game to end.

use ten_rounds::Phase;

use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_in_a_fight_suspends_the_run() {
    for signal in ["TERM", "HUP", "INT"] {
        let mut desktop = Desktop::new();
        desktop.launch("play");
        desktop.input("keydown d");
        eventually("an enemy", || {
            desktop.json("profile.json")["met"].to_string().contains("enemy")
        });
        desktop.signal(signal);
        desktop.await_exit();
        assert_eq!(desktop.verified("suspended/trial.replay").view().phase(), Phase::Fight);
    }
}
