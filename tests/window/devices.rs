//! The pointer, the keyboard's layout, the clipboard and the window's size, on X11.
//!
//! Beside Xvfb and xdotool these need Debian's `x11-xkb-utils` and `xclip`.

use std::process::Stdio;

use ten_rounds::{Run, Vec2};

use crate::desktop::{Desktop, eventually};
use crate::play::{SUSPENDED, title_button};

/// By X key code, which is a position: W and A on a US keyboard.
pub const FLY_UP_AND_LEFT: &str = "keydown 25 keydown 38 sleep 0.5 keyup 38 keyup 25 sleep 0.6";

const SEED_BUTTON: (u32, u32) = (500, 654);
pub const PASTE_BUTTON: (u32, u32) = (640, 460);
pub const COPY_BUTTON: (u32, u32) = (940, 460);
pub const TRIAL_BUTTON: (u32, u32) = (340, 552);

pub fn open_the_seed_screen(desktop: &Desktop) {
    desktop.click(title_button(3));
    desktop.input("sleep 0.4");
    desktop.click(SEED_BUTTON);
    desktop.input("sleep 0.4");
}

#[track_caller]
pub fn assert_flew_up_and_left(run: &Run) {
    let start = Run::new(run.tables(), run.setup().clone()).unwrap();
    let player = run.view().player();
    let moved = player.position - start.view().player().position;
    assert!(moved.x < -10.0 && moved.y < -10.0 && player.velocity == Vec2::ZERO, "{moved:?}");
}

/// A number from xdotool's `--shell` output.
fn reading(desktop: &Desktop, command: &str, name: &str) -> u32 {
    let output = desktop.run("xdotool", &format!("{command} --shell"));
    let value = output.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
    value.unwrap().parse().unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_pointer_stays_in_the_window_in_a_fight_and_leaves_it_in_a_menu() {
    let mut desktop = Desktop::with_screen("1600x900");
    desktop.launch("play");
    let pushed_right = || {
        desktop.input("mousemove 600 300 sleep 0.2 mousemove_relative 900 0");
        reading(&desktop, "getmouselocation", "X")
    };
    assert_eq!(pushed_right(), 1279);
    desktop.input("key Escape sleep 0.3");
    assert_eq!(pushed_right(), 1500);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_button_that_is_held_as_the_pointer_comes_back_stays_held() {
    let mut desktop = Desktop::with_screen("1600x900");
    desktop.launch("");
    desktop.click(title_button(4));
    // Along the master volume's slider, out of the window, and back to its left end.
    desktop.input("sleep 0.4 mousemove 640 190 mousedown 1 sleep 0.3 mousemove 1500 190 sleep 0.3");
    desktop.input("mousemove 640 190 sleep 0.3 mousemove 480 190 sleep 0.3 mouseup 1");
    eventually("the volume", || desktop.json("settings.json")["master_volume"] == 0);
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_keys_that_fly_are_in_the_same_place_on_every_layout() {
    for layout in ["fr", "us -variant dvorak", "ru"] {
        let mut desktop = Desktop::new();
        desktop.input("key Shift_L");
        desktop.run("setxkbmap", layout);
        desktop.launch("play");
        desktop.input(FLY_UP_AND_LEFT);
        desktop.quit_from_fight();
        assert_flew_up_and_left(&desktop.verified(SUSPENDED));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_zqsd_preset_that_release_1_stored_still_flies_on_azerty() {
    let mut desktop = Desktop::new();
    desktop.write("settings.json", include_str!("../released/1.0/data/settings.json"));
    desktop.input("key Shift_L");
    desktop.run("setxkbmap", "fr");
    desktop.launch("play");
    desktop.input(FLY_UP_AND_LEFT);
    desktop.quit_from_fight();
    assert_flew_up_and_left(&desktop.verified(SUSPENDED));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn the_clipboard_is_shared_with_other_programs_and_an_empty_field_leaves_it_alone() {
    let mut desktop = Desktop::new();
    desktop.launch("");
    desktop.write("clip.txt", " grüne 7\n");
    // It stays in the background until another program takes the clipboard, or the server ends.
    let mut xclip = desktop.command("xclip", "-selection clipboard clip.txt");
    assert!(xclip.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
    let clipboard = || desktop.run("xclip", "-selection clipboard -out");

    open_the_seed_screen(&desktop);
    desktop.click(COPY_BUTTON);
    assert_eq!(clipboard(), " grüne 7\n");
    desktop.click(PASTE_BUTTON);
    // A person holds the keys for several frames.
    desktop.input("key ctrl+v sleep 0.3 keydown ctrl keydown c sleep 0.35 keyup c keyup ctrl");
    eventually("the seed to be copied", || clipboard() == "grüne 7grüne 7");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn on_a_4k_screen_the_window_is_twice_as_large() {
    let mut desktop = Desktop::with_screen("3840x2160");
    desktop.launch("");
    let side = |name| reading(&desktop, "search --onlyvisible --name Ten getwindowgeometry", name);
    assert_eq!((side("WIDTH"), side("HEIGHT")), (2560, 1440));
}
