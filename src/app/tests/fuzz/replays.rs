//! Replays, and the snapshots in them.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use xxhash_rust::xxh3::xxh3_64;

use super::*;
use crate::app::play::Driver;
use crate::progress::Course;
use crate::replay::Replay;
use crate::sim::Run;
use crate::store::Store;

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

#[test]
#[ignore = "slow"]
fn damaged_replays_are_refused_or_can_be_watched_and_resumed() {
    let record = |rng: &mut Stream| {
        if rng.chance(0.2) {
            return released::stored("replays/snapshots.replay");
        }
        let tables = Tables::shipped();
        let course = Course::new(*rng.pick(Mode::ALL).unwrap(), 2);
        let setup = course.setup(&tables, Setup::new(rng.fingerprint().to_string()).shop(9));
        let is_a_team = course == Course::Trial && rng.chance(0.5);
        let setup = setup.unwrap().players(if is_a_team { 3 } else { 1 });
        let mut run = Run::new(&tables, setup).unwrap();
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
#[ignore = "slow"]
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
