//! Damaged files and random input. With `FUZZ_SECONDS`, each test goes on to further seeds for that long.
//!
//! Within a seed, damage that is accepted stays, so the files drift far from the good ones.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64;

use super::*;
use crate::app::play::Driver;
use crate::app::scenes;
use crate::app::screens::{settings, title};
use crate::bot::Bot;
use crate::campaign::SectorId;
use crate::controls::PadButton;
use crate::language::{Phrasebook, speak};
use crate::math::Ticks;
use crate::progress::Course;
use crate::replay::{Mode, Replay};
use crate::rng::{Purpose, Stream};
use crate::sim::Run;
use crate::store::Store;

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
    for seed in number("FUZZ_SEED").. {
        let rng = &mut Stream::new("fuzz", Purpose::Cosmetics, seed);
        let tried = catch_unwind(AssertUnwindSafe(|| {
            let mut subject = start(rng);
            (0..trials).for_each(|_| counts[usize::from(trial(rng, &mut subject))] += 1);
        }));
        failed.extend(tried.is_err().then_some(seed));
        if began.elapsed().as_secs() >= number("FUZZ_SECONDS").into() {
            break;
        }
    }
    println!("{} refused, {} accepted", counts[0], counts[1]);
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

#[test]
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

/// The tree as TOML, after some damage. Only if the damage is to the tree can it last.
fn damaged_tables(rng: &mut Stream, tree: &mut Value) -> Vec<u8> {
    let is_raw = rng.chance(0.15);
    (0..rng.below(3) + usize::from(!is_raw)).for_each(|_| mutate::tree(rng, tree));
    let mut text = toml::to_string(tree).unwrap_or_default().into_bytes();
    is_raw.then(|| mutate::bytes(rng, &mut text));
    text
}

fn tree_of(tables: &Tables) -> Value {
    toml::from_str(tables.text()).unwrap()
}

#[test]
fn damaged_tables_are_refused_or_can_be_played() {
    fuzz(
        150,
        |_| tree_of(&Tables::shipped()),
        |rng, tree| {
            let mut changed = tree.clone();
            let text = crate::balance::files::text_of(&damaged_tables(rng, &mut changed));
            let tables =
                match Tables::builder().toml("fuzz", &format!("standalone = true\n{text}")).build()
                {
                    Ok(tables) => tables,
                    Err(error) => {
                        assert!(error.to_string().contains("error"));
                        return false;
                    }
                };
            *tree = tree_of(&tables);
            let rules = tables.rules();
            let room = 1 + rng.below(12) as u32;
            let drone = rng.pick(&Vec::from_iter(rules.drone.names())).map(|it| it.to_string());
            let mut cards: Vec<String> = rules
                .cards()
                .filter(|it| it.source().is_some() || rules.tech(*it).is_some())
                .map(|it| rules.card_name(it).into())
                .collect();
            cards.retain(|name| rules.drone.find(name).is_none() && rng.chance(0.15));
            let course = Course::new(*rng.pick(Mode::ALL).unwrap(), room);
            let arrange = move |setup: Setup| {
                let setup = if matches!(course, Course::Trial | Course::Endless) {
                    setup.room(room)
                } else {
                    setup
                };
                cards
                    .iter()
                    .fold(Setup { drone: drone.clone(), ..setup }, |setup, card| setup.give(card))
            };
            let mut rig = Rig::on(&Memory::default(), tables);
            rig.app.cx.entropy = rng.fingerprint();
            rig.app.play(Plan { course, arrange: Some(Box::new(arrange)), ..Plan::default() });
            (0..6).for_each(|_| rig.fly_on(Ticks(300)));
            if let Some(session) = rig.app.session() {
                Replay::from_bytes(&Replay::of(&session.run).to_bytes()).unwrap().verify().unwrap();
            }
            if rng.chance(0.2) {
                rig.app.leave_for(|_| routes::title());
                rig.monkey(rng, 60);
            }
            true
        },
    );
}

/// A replay file's sections, of which the last may be empty.
fn sections(file: &[u8]) -> [Vec<u8>; 5] {
    let body = decompress_to_vec(&file[12..file.len() - 8]).unwrap();
    let mut rest = &body[..];
    std::array::from_fn(|_| {
        let Some((length, after)) = rest.split_first_chunk() else { return Vec::new() };
        let (section, after) = after.split_at(u32::from_le_bytes(*length) as usize);
        rest = after;
        section.to_vec()
    })
}

/// With a good checksum, so that the damage reaches the reader behind it.
fn sealed(envelope: &[u8], sections: &[Vec<u8>; 5]) -> Vec<u8> {
    let body = sections.each_ref().map(|it| [&(it.len() as u32).to_le_bytes(), &it[..]].concat());
    let mut file = [&envelope[..12], &compress_to_vec(&body.concat(), 0)].concat();
    file.extend(xxh3_64(&file).to_le_bytes());
    file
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

#[test]
fn damaged_replays_are_refused_or_can_be_watched_and_resumed() {
    let record = |rng: &mut Stream| {
        if rng.chance(0.2) {
            return released::stored("replays/snapshots.replay");
        }
        let tables = Tables::shipped();
        let course = Course::new(*rng.pick(Mode::ALL).unwrap(), 2);
        let setup = course.setup(&tables, Setup::new(rng.fingerprint().to_string()).shop(9));
        let mut run = Run::new(&tables, setup.unwrap()).unwrap();
        Bot::default().play_until(&mut run, Ticks(1800));
        Replay::of(&run).to_bytes()
    };
    fuzz(150, record, |rng, file| {
        let mut parts = sections(file);
        match rng.below(10) {
            0..=2 if !parts[4].is_empty() => mutate::packed(rng, &mut parts[4]),
            0..=5 => damage_json(rng, &mut parts[0]),
            6 | 7 => parts[1] = damaged_tables(rng, &mut toml::from_slice(&parts[1]).unwrap()),
            _ => mutate::bytes(rng, &mut parts[2 + usize::from(rng.clone().chance(0.8))]),
        }
        let mut damaged = sealed(file, &parts);
        rng.chance(0.03).then(|| mutate::bytes(rng, &mut damaged));
        let Ok(replay) = Replay::from_bytes(&damaged) else { return false };

        let mut disk = Memory::default();
        let mode = *rng.pick(Mode::ALL).unwrap();
        disk.write(&format!("suspended/{}.replay", mode.name()), &damaged).unwrap();
        let mut rig = Rig::on(&disk, Tables::shipped());
        rig.app.continue_run(mode);
        rig.fly_on(Ticks(200));
        rig.app.open_replay(&damaged);
        rig.app.go(|cx| launch::watch(replay, cx));
        rig.monkey(rng, 20);
        *file = damaged;
        true
    });
}

/// Past the hash that a snapshot must match, since whoever forges one can forge that too.
#[test]
fn damaged_snapshots_are_passed_over_or_can_be_played() {
    let moment = |rng: &mut Stream| loop {
        let name = rng.pick(&["snapshots", "verbs", "trial", "endless"]).unwrap();
        let replay =
            Replay::from_bytes(&released::stored(&format!("replays/{name}.replay"))).unwrap();
        let run = replay.seek(Ticks(rng.below(replay.inputs().len()) as u32)).unwrap();
        if let Some(state) = run.state() {
            return (Rig::on(&Memory::default(), run.tables().clone()), run, state);
        }
    };
    fuzz(600, moment, |rng, (rig, run, state)| {
        let mut damaged = state.clone();
        mutate::packed(rng, &mut damaged);
        let door = Run::resume(run.tables(), run.setup().clone(), run.journal().clone()).unwrap();
        let Some(run) = door.in_state(&damaged) else { return false };
        rig.app.go(|cx| launch::show(run, Driver::Bot(Box::default()), cx));
        rig.send(&[]);
        rig.fly_on(Ticks(if rng.chance(0.05) { 900 } else { 30 }));
        rig.cues.clear();
        *state = damaged;
        true
    });
}

#[test]
fn damaged_profiles_and_settings_are_kept_aside_or_can_be_played_with() {
    const FILES: [&str; 2] = ["profile.json", "settings.json"];
    let buttons = [
        title::Intent::Shop,
        title::Intent::Loadout,
        title::Intent::Codex,
        title::Intent::Modes,
        title::Intent::Records,
        title::Intent::Settings,
    ];
    let good = |_: &mut Stream| FILES.map(|name| released::stored(&format!("data/{name}")));
    fuzz(100, good, |rng, texts| {
        let mut disk = Memory::default();
        let mut damaged = texts.clone();
        let which = usize::from(rng.chance(0.2));
        damage_json(rng, &mut damaged[which]);
        FILES.iter().zip(&damaged).for_each(|(name, text)| disk.write(name, text).unwrap());

        let mut rig = Rig::on(&disk, Tables::shipped());
        let is_accepted = rig.app.notices().iter().all(|it| it.starts_with("Some bindings"));
        rig.app.go(|_| routes::stages());
        rig.send(&[]);
        for button in buttons {
            rig.app.go(|_| routes::title());
            rig.app.press::<TitleScreen>(button);
            rig.send(&[]);
        }
        for tab in [SettingsTab::Controls, SettingsTab::Play] {
            rig.app.press::<SettingsScreen>(settings::Intent::Tab(tab));
            rig.send(&[]);
        }
        if rng.chance(0.15) {
            let sector = SectorId::numbered(1 + rng.below(5) as u32);
            rig.app.go(|_| routes::briefing(sector));
        }
        rig.monkey(rng, 30);
        scenes::shop_and_go_again(&mut rig.app);
        rig.fly_on(Ticks(100));
        rig.app.cx.command(crate::sim::Command::Abandon);
        if is_accepted {
            assert_eq!(Rig::on(&disk, Tables::shipped()).app.notices(), [""; 0]);
            *texts = damaged;
        } else {
            let places = [FILES[which].into(), format!("{}.damaged-1", FILES[which])];
            assert!(
                places.iter().any(|it| disk.read(it).unwrap().as_ref() == Some(&damaged[which]))
            );
        }
        is_accepted
    });
}
