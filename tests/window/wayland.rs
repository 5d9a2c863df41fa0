//! The game on Wayland, with no X server that it knows of.
//!
//! These need Debian's `weston`, `libegl1`, `libegl-mesa0` and `libwayland-egl1`, and `cc`.
//! Each test starts its own weston. One is headless. To press keys, the others show theirs in Xvfb.

use std::process::Stdio;

use ten_rounds::Vec2;

use crate::desktop::{Desktop, Process, binary, eventually, wait};
use crate::devices::{self, FLY_UP_AND_LEFT, assert_flew_up_and_left};
use crate::play::SUSPENDED;

const PRACTICE: &str = "modded/replays/practice.replay";

fn start_weston(desktop: &mut Desktop, arguments: &str) {
    let common = "--socket=wayland --use-pixman --width=1280 --height=720 --shell=kiosk-shell.so";
    let mut weston = desktop.command("weston", &format!("{common} {arguments}"));
    let weston = weston.env_remove("WAYLAND_DISPLAY").stderr(Stdio::null()).spawn();
    desktop.compositor = Some(Process(weston.expect("weston is installed")));
    eventually("weston", || desktop.path("wayland").exists());
}

/// With the game open in it.
fn weston_in_xvfb(layout: &str, arguments: &str) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.input("mousemove 640 360 key Shift_L");
    desktop.run("setxkbmap", layout);
    start_weston(&mut desktop, "--no-config --backend=x11-backend.so");
    let mut search = desktop.command("xdotool", "search --onlyvisible --class weston windowfocus");
    eventually("weston's window", || search.output().unwrap().status.success());
    // The sound begins with the first frame.
    desktop.capture_sound();
    desktop.start(arguments);
    eventually("the game's window", || desktop.path("sound.raw").exists());
    wait(1.5);
    desktop
}

#[test]
#[ignore = "needs weston, EGL and cc"]
fn under_a_headless_weston_the_game_draws_and_a_bot_plays() {
    let mut desktop = Desktop::without_x();
    desktop.write("seat.c", include_str!("seat.c"));
    desktop.run("cc", "-shared -fPIC -o seat.so seat.c");
    let seat = format!("--modules={}", desktop.path("seat.so").display());
    start_weston(&mut desktop, &format!("--no-config --backend=headless-backend.so {seat}"));

    desktop.start("play --bot mixed --seed wayland --set arena.rooms=1");
    eventually("the bot to score", || {
        desktop.path(PRACTICE).exists() && desktop.verified(PRACTICE).view().score() > 0
    });

    desktop.run(&binary(), &format!("watch {PRACTICE} --at 1 --screenshot moment.png"));
    let picture = resvg::tiny_skia::Pixmap::load_png(desktop.path("moment.png")).unwrap();
    let pixels = picture.pixels().iter();
    let cyan = pixels.filter(|it| it.red() < 140 && it.green() > 190 && it.blue() > 220);
    assert!(cyan.count() > 100, "the picture does not show the drone");
}

#[test]
#[ignore = "needs weston"]
fn a_compositor_with_no_seat_is_refused_by_name() {
    let mut desktop = Desktop::without_x();
    start_weston(&mut desktop, "--no-config --backend=headless-backend.so");
    let output = desktop.command(&binary(), "--data-dir . play").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("has no seat"), "{output:?}");
}

#[test]
#[ignore = "needs weston, EGL, Xvfb, xdotool and setxkbmap"]
fn the_keys_that_fly_are_in_the_same_place_on_every_layout() {
    for layout in ["fr", "ru"] {
        let mut desktop = weston_in_xvfb(layout, "play");
        desktop.input(FLY_UP_AND_LEFT);
        desktop.quit_from_fight();
        assert_flew_up_and_left(&desktop.verified(SUSPENDED));
    }
}

#[test]
#[ignore = "needs weston, EGL, Xvfb, xdotool and setxkbmap"]
fn the_locked_pointer_aims() {
    let desktop = weston_in_xvfb("us", "play");
    // weston locks the pointer only after a click.
    desktop.input("mousemove 641 360 click 1 sleep 0.3");
    for _ in 0..4 {
        desktop.input("mousemove_relative -- 100 -85");
    }
    desktop.input("sleep 0.5 key Escape");
    eventually("the pause to save the run", || desktop.verified(SUSPENDED).tick().0 > 0);
    let facing = Vec2::from_angle(desktop.verified(SUSPENDED).view().player().facing);
    assert!(facing.x > 0.5 && facing.y < -0.2, "{facing:?}");
}

#[test]
#[ignore = "needs weston, EGL, Xvfb, xdotool and setxkbmap"]
fn a_seed_is_typed_copied_and_pasted() {
    let mut desktop = weston_in_xvfb("us", "");
    devices::open_the_seed_screen(&desktop);
    desktop.input("key a b sleep 0.3");
    // By the button, since weston keeps only a window's first copy, and at Ctrl+C that is macroquad's.
    desktop.click(devices::COPY_BUTTON);
    wait(0.5);
    desktop.click(devices::PASTE_BUTTON);
    wait(0.5);
    desktop.click(devices::TRIAL_BUTTON);
    desktop.input("sleep 0.5 keydown d sleep 0.3 keyup d");
    desktop.quit_from_fight();
    assert_eq!(desktop.verified(SUSPENDED).view().seed(), "abab");
}
