//! What the running game sends to the sound card, caught in a file.

use std::fs::{self, File};
use std::io::Read;

use crate::desktop::{Desktop, eventually, wait};

/// The voice's rate, which is half of the game's.
const RATE: usize = 22_050;

/// Plays under these settings, and returns the samples of both channels in turn.
fn captured(volumes: &str, arguments: &str, play: impl Fn(&Desktop)) -> Vec<f32> {
    let mut desktop = Desktop::new();
    desktop.capture_sound();
    desktop.write("settings.json", &format!(r#"{{ "format": 1, {volumes} }}"#));
    desktop.launch(arguments);
    play(&desktop);
    let bytes = std::fs::read(desktop.path("sound.raw")).unwrap();
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|sample| f32::from(i16::from_le_bytes(*sample)) / 32768.0)
        .collect()
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound"]
fn the_busiest_fight_is_loud_and_does_not_clip() {
    let arguments = "play --bot mixed --skill novice --room 10 --set player.health=99999 --set room.10.crowd_percent=500";
    let samples =
        captured(r#""master_volume": 100, "music_volume": 100"#, arguments, |_| wait(20.0));
    assert!(loudness(&samples) > 0.03, "{}", loudness(&samples));
    assert!(samples.iter().all(|sample| sample.abs() < 0.95));
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound"]
fn the_volume_settings_are_followed() {
    // The second to the fourth second of the menu's music, which is the same each time.
    let menu = |volumes| {
        let samples = captured(volumes, "", |_| wait(4.5));
        samples
            .iter()
            .position(|it| *it != 0.0)
            .map_or(0.0, |start| loudness(&samples[start..][4 * RATE..16 * RATE]))
    };
    let full = menu(r#""master_volume": 100, "music_volume": 100"#);
    for half in [
        r#""master_volume": 50, "music_volume": 100"#,
        r#""master_volume": 100, "music_volume": 50"#,
    ] {
        assert!((0.2..0.3).contains(&(menu(half) / full)), "{half}");
    }
    let thrust = |desktop: &Desktop| desktop.input("keydown Shift_L sleep 2.2 keyup Shift_L");
    let muted = captured(r#""music_volume": 0, "effects_volume": 0"#, "play", thrust);
    assert!(muted.len() > RATE && loudness(&muted) == 0.0);
}

/// How like the spoken warning the best stretch of the sound is, from 0 to 1, and where that begins.
fn find_warning(sound: &[f32]) -> (f32, usize) {
    let mut file =
        hound::WavReader::new(&include_bytes!("../../assets/voice/warning.wav")[..]).unwrap();
    let voice: Vec<f32> =
        file.samples::<i16>().map(|sample| f32::from(sample.unwrap())).step_by(4).collect();
    let energy: f32 = voice.iter().map(|sample| sample * sample).sum();
    let likeness = |start: usize| {
        let pairs = sound[start..].iter().step_by(4).zip(&voice);
        let (product, own) =
            pairs.fold((0.0, 1e-9), |(product, own), (a, b)| (product + a * b, own + a * a));
        (product / (own * energy).sqrt(), start)
    };
    (0..sound.len() - 4 * voice.len()).map(likeness).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound"]
fn the_warning_is_spoken_as_the_core_passes_750() {
    let arguments = "play --set core.heating_per_second=400 --set core.warning=750";
    let thrusting_for = |seconds: f32| -> Vec<f32> {
        let thrust = |desktop: &Desktop| {
            desktop.input(&format!(
                "keydown a keydown Shift_L sleep {seconds} keyup Shift_L sleep 1.2"
            ))
        };
        let left = captured(r#""music_volume": 0"#, arguments, thrust).into_iter().step_by(4);
        // From the first sound after the launch has died away, which is the thrusters.
        left.skip(RATE).skip_while(|sample| sample.abs() < 0.001).collect()
    };
    let (likeness, start) = find_warning(&thrusting_for(2.2));
    assert!(likeness > 0.6, "{likeness}");
    assert!((1.6..2.2).contains(&(start as f32 / RATE as f32)), "at sample {start}");
    assert!(find_warning(&thrusting_for(1.4)).0 < 0.3);
}

fn await_sound(desktop: &Desktop) {
    let is_heard = |bytes: Vec<u8>| bytes.iter().any(|byte| *byte != 0);
    eventually("sound", || fs::read(desktop.path("sound.raw")).is_ok_and(is_heard));
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound"]
fn a_sound_device_that_comes_late_is_used() {
    let mut desktop = Desktop::new();
    desktop.launch("");
    desktop.capture_sound();
    await_sound(&desktop);
}

#[test]
#[ignore = "needs Xvfb, xdotool and libasound"]
fn a_sound_device_that_goes_is_found_again() {
    let mut desktop = Desktop::new();
    desktop.capture_sound();
    // The first device is a pipe, which fails when its reader leaves. The second is a file.
    desktop.run("mkfifo", "sound.raw");
    desktop.start("");
    let mut pipe = File::open(desktop.path("sound.raw")).unwrap();
    pipe.read_exact(&mut [0; RATE]).unwrap();
    fs::remove_file(desktop.path("sound.raw")).unwrap();
    drop(pipe);
    await_sound(&desktop);
}
