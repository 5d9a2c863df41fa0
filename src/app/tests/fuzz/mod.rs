//! Damaged files and random input. With `FUZZ_SECONDS`, each test goes on to further seeds for that long.
//!
//! Within a seed, damage that is accepted stays, so the files drift far from the good ones.

mod designers;
mod mutate;
mod programmers;
mod replays;
mod saves;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::*;
use crate::app::scenes;
use crate::bot::Bot;
use crate::controls::PadButton;
use crate::language::{Phrasebook, speak};
use crate::math::Ticks;
use crate::replay::Mode;
use crate::rng::{Purpose, Stream};

/// `trial` says whether its input was accepted; both must happen.
fn fuzz<T>(
    trials: u32,
    start: impl Fn(&mut Stream) -> T,
    trial: impl Fn(&mut Stream, &mut T) -> bool,
) {
    let number = |name| std::env::var(name).map_or(0, |it| it.parse::<u32>().unwrap());
    let began = Instant::now();
    let mut counts = [0u32; 2];
    let mut failed = Vec::new();
    let mut slowest = (Duration::ZERO, 0);
    for seed in number("FUZZ_SEED").. {
        let rng = &mut Stream::new("fuzz", Purpose::Cosmetics, seed);
        let tried = catch_unwind(AssertUnwindSafe(|| {
            let mut subject = start(rng);
            for _ in 0..trials {
                let start = Instant::now();
                counts[usize::from(trial(rng, &mut subject))] += 1;
                slowest = slowest.max((start.elapsed(), seed));
            }
        }));
        failed.extend(tried.is_err().then_some(seed));
        if began.elapsed().as_secs() >= number("FUZZ_SECONDS").into() {
            break;
        }
    }
    let ([refused, accepted], (time, seed)) = (counts, slowest);
    println!("{refused} refused, {accepted} accepted; the slowest took {time:.1?}, in seed {seed}");
    assert!(failed.is_empty(), "run it again with one of these as FUZZ_SEED: {failed:?}");
    assert!(counts.iter().all(|count| *count > 0), "{counts:?}");
}

impl Rig {
    /// Presses, points, touches and resizes at random.
    fn monkey(&mut self, rng: &mut Stream, frames: u32) {
        use Key::{Backspace, Down, Enter, Escape, Left, PageDown, Right, Space, Up};
        let keys = [Up, Down, Left, Right, Enter, Escape, Key::Tab, Backspace, Space, PageDown];
        let pad = [PadButton::A, PadButton::B, PadButton::Y, PadButton::Start].map(Button::Pad);
        let letters = "JDWF13T,.=".chars().map(letter);
        let buttons: Vec<Button> =
            keys.map(Button::Key).into_iter().chain(pad).chain(letters).chain([CLICK]).collect();
        for _ in 0..frames {
            let button = *rng.pick(&buttons).unwrap();
            let spot = rng.pick(&self.app.hotspots()).map(|spot| spot.rect.centre());
            let events = match rng.below(26) {
                0..=4 => vec![DeviceEvent::Pressed(button)],
                5..=11 => vec![DeviceEvent::Released(button)],
                12 => vec![DeviceEvent::Sticks(rng.direction(), rng.direction())],
                13 => {
                    use DeviceEvent::{Copy, FocusLost, PadLost, Repeated, Typed};
                    vec![
                        *rng.pick(&[Copy, FocusLost, PadLost, Repeated(button), Typed('é')])
                            .unwrap(),
                    ]
                }
                14 => {
                    self.window = vec2(rng.between(1.0, 4000.0), rng.between(1.0, 2200.0));
                    vec![DeviceEvent::Pointer(rng.direction() * 900.0)]
                }
                20.. => {
                    use crate::controls::{Touch, TouchPhase::*};
                    let place = spot.unwrap_or(rng.direction() * 900.0);
                    let (finger, at) =
                        (rng.below(3) as u64, place * self.app.viewport().canvas_scale());
                    let phases = [Began, *rng.pick(&[Moved, Ended, Ended, Cancelled]).unwrap()];
                    phases.map(|phase| DeviceEvent::Touch(Touch { finger, phase, at })).into()
                }
                _ => vec![
                    DeviceEvent::Pointer(
                        spot.unwrap_or_default() * self.app.viewport().canvas_scale(),
                    ),
                    DeviceEvent::Pressed(CLICK),
                    DeviceEvent::Released(CLICK),
                ],
            };
            self.frame(rng.unit() * 0.2, &events);
            self.cues.clear();
        }
        // It may have changed the language.
        speak(&Phrasebook::shipped_english());
    }

    /// Every tick that a bot asks for must be played, or `simulate` would never end.
    fn fly_on(&mut self, ticks: Ticks) {
        let Some(before) = self.app.session().map(|session| session.run.tick()) else { return };
        scenes::fly(&mut self.app, &mut Bot::default(), ticks);
        let session = self.app.session().unwrap();
        assert!(session.has_ended() || session.run.tick() == before + ticks, "{:?}", session.run);
        self.send(&[]);
    }

    fn assert_replays_verify(&self) {
        let saves = &self.app.cx.saves;
        let past = saves.profile().history().filter_map(|record| saves.replay(record.id).ok());
        for replay in past.chain(Mode::ALL.iter().filter_map(|it| saves.suspended(*it).cloned())) {
            replay.verify().unwrap();
        }
    }
}

/// The tree as TOML, after some damage. Only if the damage is to the tree can it last.
fn damaged_tables(rng: &mut Stream, tree: &mut Value) -> Vec<u8> {
    let is_raw = rng.chance(0.15);
    (0..rng.below(3) + usize::from(!is_raw)).for_each(|_| mutate::tree(rng, tree));
    let mut text = toml::to_string(tree).unwrap_or_default().into_bytes();
    is_raw.then(|| mutate::bytes(rng, &mut text));
    text
}

fn damage_json(rng: &mut Stream, text: &mut Vec<u8>) {
    match serde_json::from_slice(text).ok().filter(|_| rng.chance(0.85)) {
        Some(mut tree) => {
            mutate::tree(rng, &mut tree);
            *text = tree.to_string().into_bytes();
        }
        None => mutate::bytes(rng, text),
    }
}

fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
#[ignore = "slow"]
fn random_input_from_every_screen_leaves_only_replays_that_verify() {
    let assets = Assets::shipped();
    let scenes = |_: &mut Stream| scenes::all(&assets);
    fuzz(scenes::all(&assets).len() as u32, scenes, |rng, scenes| {
        let mut rig = Rig::around(scenes.pop().unwrap().app);
        rig.monkey(rng, 300);
        rig.app.quit();
        rig.assert_replays_verify();
        rig.app.session().is_some()
    });
}
