//! Recorded seeds. `RENEW=1 cargo test --test suite replays` records them afresh.

use std::fs;
use std::path::{Path, PathBuf};

use ten_rounds::{
    Bot, Build, Replay, ReplayError, Run, Setup, Skill, Standing, Summary, Tables, TablesBuilder,
    Ticks,
};
use xxhash_rust::xxh3::xxh3_64;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replays").join(name)
}

fn is_renewing() -> bool {
    std::env::var_os("RENEW").is_some()
}

fn played(setup: Setup, skill: Skill) -> Run {
    let mut run = Run::new(&Tables::shipped(), setup).unwrap();
    Bot::new(Build::Mixed, skill).play(&mut run);
    run
}

/// The stored replay must play back, and still show what it was recorded for.
fn check(name: &str, arrange: fn(Setup) -> Setup, skill: Skill, shows_it: fn(&Summary) -> bool) {
    let file = path(&format!("{name}.replay"));
    if is_renewing() {
        let mut runs =
            (1..500).map(|number| played(arrange(Setup::new(format!("{name}-{number}"))), skill));
        let run = runs.find(|run| shows_it(&Summary::of(run))).expect("no seed shows it");
        fs::write(&file, Replay::of(&run).to_bytes()).unwrap();
    }
    let replay = Replay::from_bytes(&fs::read(file).unwrap()).unwrap();
    assert!(shows_it(&Summary::of(&replay.verify().unwrap())));
}

#[test]
fn a_win_plays_back() {
    check(
        "win",
        |setup| setup.shop(20),
        Skill::Expert,
        |run| run.is_victory() && run.rooms.len() == 10,
    );
}

#[test]
fn a_team_with_a_rescue_plays_back() {
    check(
        "team",
        |setup| setup.players(3).shop(10).room(5).until_room(6).with_fitting_cards(),
        Skill::Average,
        |run| run.rooms.len() == 2 && run.rooms[0].seats.iter().any(|it| it.rescues > 0),
    );
}

#[test]
fn a_death_plays_back() {
    check("death", |setup| setup, Skill::Average, |run| run.outcome == Standing::Defeat);
}

#[test]
fn a_shutdown_plays_back() {
    check(
        "shutdown",
        |setup| setup.room(5).bullets(0),
        Skill::Novice,
        |run| run.rooms[0].shutdowns > 0,
    );
}

#[test]
fn a_room_cleared_from_zero_bullets_plays_back() {
    check(
        "zero-bullets",
        |setup| setup.room(4).bullets(0),
        Skill::Expert,
        |run| run.rooms[0].cleared && run.rooms[0].bullets <= 8,
    );
}

#[test]
fn a_mission_with_most_of_the_relics_plays_back() {
    let arrange = |setup: Setup| {
        let equipped = ["smite", "fireball", "blink", "barrier", "seeker", "turret"]
            .into_iter()
            .fold(setup.shop(20), Setup::give);
        equipped.mission(&Tables::shipped(), 12).unwrap()
    };
    check("mission", arrange, Skill::Expert, |run| run.is_victory() && run.rooms[0].releases > 0);
}

#[test]
fn a_long_mission_at_the_rim_plays_back() {
    let arrange = |setup: Setup| {
        let equipped =
            ["smite", "mend", "repulse", "grace"].into_iter().fold(setup.shop(20), Setup::give);
        equipped.mission(&Tables::shipped(), 16).unwrap().tier("easy")
    };
    check("long-mission", arrange, Skill::Expert, |run| run.ticks.seconds() > 450.0);
}

#[test]
fn an_endless_run_plays_back() {
    check(
        "endless",
        |setup| setup.shop(20).endless().room(10).with_fitting_cards(),
        Skill::Average,
        |run| (13..16).contains(&run.room),
    );
}

fn a_quarter_of_an_hour_with_a_mouse(tables: TablesBuilder, setup: Setup) -> Vec<u8> {
    let tables = tables.set("player.health", 1_000_000).build().unwrap();
    let (mut run, mut bot) = (Run::new(&tables, setup).unwrap(), Bot::default());
    let mut pointer = ten_rounds::Vec2::ZERO;
    while run.tick().seconds() < 900.0 {
        // A hand that chases the bot's aim and never rests: it shakes by up to 12 pixels in every tick.
        let input = bot.input(run.view());
        let [x, y, ..] = xxh3_64(&run.tick().0.to_le_bytes())
            .to_le_bytes()
            .map(|it| f32::from(it) / 255.0 - 0.5);
        let wanted = ten_rounds::Vec2::from_angle(input.aim_angle()) * input.aim_reach();
        pointer = pointer.lerp(wanted, 0.3) + ten_rounds::vec2(x, y) * 24.0;
        run.step(input.aiming(pointer));
        assert_eq!(run.outcome(), None);
    }
    Replay::of(&run).to_bytes()
}

#[test]
fn a_quarter_of_an_hour_with_a_mouse_takes_under_150_kb() {
    let size =
        a_quarter_of_an_hour_with_a_mouse(Tables::builder(), Setup::new("mouse").endless()).len();
    println!("{size} bytes");
    assert!(size < 150_000, "{size} bytes");
}

#[test]
#[ignore = "slow"]
fn a_crowded_mission_of_that_length_does_too_with_its_snapshots() {
    let weak = Tables::builder()
        .set("player.damage", 3)
        .set("ram.damage", 5)
        .set("ram.damage_per_room", 2)
        .set("relic.thermocouple.rule.discharge.when.heat_above", 2000);
    // Or it would be won before its time is up.
    let monoliths = ["flak", "beam", "mortar", "storm", "bulwark"];
    let weak = monoliths
        .iter()
        .fold(weak, |it, kind| it.set(&format!("enemy.monolith_{kind}.health"), 20_000));
    let rim = Setup::new("mouse0").mission(&Tables::shipped(), 16).unwrap().tier("brutal");
    let size = a_quarter_of_an_hour_with_a_mouse(weak, rim).len();
    println!("{size} bytes");
    assert!(size < 150_000, "{size} bytes");
}

#[test]
fn the_catalogue_of_seeds_matches_the_shipped_defaults() {
    let mut catalogue = String::from(
        "# Bot runs under the shipped tables. Renew with: RENEW=1 cargo test --test suite replays\n",
    );
    for (number, (skill, shop)) in (1..).zip(
        [(Skill::Novice, 0), (Skill::Average, 0), (Skill::Average, 12), (Skill::Expert, 20)]
            .repeat(2),
    ) {
        let run = Summary::of(&played(Setup::new(format!("catalogue-{number}")).shop(shop), skill));
        let ending =
            run.cause.as_ref().map_or("victory".into(), |cause| format!("killed by {cause}"));
        catalogue += &format!(
            "\n{}: {}, shop {shop}: {ending}, hash {}\n",
            run.seed,
            skill.name(),
            run.hash
        );
        for room in &run.rooms {
            let ten_rounds::RoomReport { room, ticks, kills, coins, bullets, health, rams, .. } =
                room;
            catalogue += &format!(
                "  room {room:>2}  {ticks:>4}  kills {kills:>3}  coins {coins:>4}  bullets {bullets:>3}  health {health:>3}  rams {rams:>2}\n"
            );
        }
    }
    if is_renewing() {
        fs::write(path("catalogue.txt"), &catalogue).unwrap();
    }
    let stored = fs::read_to_string(path("catalogue.txt")).unwrap();
    for (number, (old, new)) in (1..).zip(stored.lines().zip(catalogue.lines())) {
        assert_eq!(
            old, new,
            "line {number} of tests/replays/catalogue.txt; its first line says how to renew it"
        );
    }
    assert_eq!(stored.lines().count(), catalogue.lines().count());
}

/// A replay file with its body changed and its checksum made good again.
pub fn tampered(bytes: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut body = miniz_oxide::inflate::decompress_to_vec(&bytes[12..bytes.len() - 8]).unwrap();
    change(&mut body);
    let mut file = [&bytes[..12], &miniz_oxide::deflate::compress_to_vec(&body, 1)].concat();
    file.extend(xxh3_64(&file).to_le_bytes());
    file
}

/// Ten seconds of play, with the movement changed from the middle of second 7 on.
pub fn desynced() -> Vec<u8> {
    let mut run = Run::new(&Tables::shipped(), Setup::new("still")).unwrap();
    crate::scene::hold(&mut run, Default::default(), 600);
    tampered(&Replay::of(&run).to_bytes(), |body| {
        let first_column = body.len() - 9 * 600;
        body[first_column + 390] = 8;
    })
}

#[test]
fn verify_names_the_first_second_that_differs() {
    let desync = Replay::from_bytes(&desynced()).unwrap().verify().unwrap_err();
    assert_eq!((desync.second, desync.room), (7, 1));
}

#[test]
fn a_replay_carries_its_tables_and_can_be_entered_at_any_tick() {
    let tables = Tables::builder()
        .set("enemy.chaser.speed", 33.3)
        .set("player.health", 900)
        .build()
        .unwrap();
    let (mut run, mut bot, mut hashes) =
        (Run::new(&tables, Setup::new("own")).unwrap(), Bot::default(), Vec::new());
    for tick in [0, 1, 700, 2999, 3000] {
        bot.play_until(&mut run, Ticks(tick));
        hashes.push((Ticks(tick), run.hash()));
    }
    let replay = Replay::from_bytes(&Replay::of(&run).to_bytes()).unwrap();
    assert_eq!(replay.tables().number("enemy.chaser.speed"), Some(33.3));
    assert!(hashes.iter().all(|(tick, hash)| replay.seek(*tick).unwrap().hash() == *hash));
}

/// The long mission as it is written today, and where in its body the inputs and the snapshots begin.
fn with_snapshots() -> (Run, Vec<u8>, [usize; 2]) {
    let stored = Replay::from_bytes(&fs::read(path("long-mission.replay")).unwrap()).unwrap();
    let run = stored.verify().unwrap();
    let (file, mut starts) = (Replay::of(&run).to_bytes(), vec![4]);
    tampered(&file, |body| {
        for section in 0..4 {
            let start: usize = starts[section];
            let length = u32::from_le_bytes(body[start - 4..start].try_into().unwrap());
            starts.push(start + length as usize + 4);
        }
    });
    (run, file, [starts[3], starts[4]])
}

#[test]
fn a_seek_in_a_long_room_does_not_play_its_beginning() {
    let (run, file, [inputs, _]) = with_snapshots();
    // Inputs are stored as changes, so it takes two to alter just half a second.
    let swerve = |body: &mut Vec<u8>| {
        body[inputs + 380] = body[inputs + 380].wrapping_add(8);
        body[inputs + 410] = body[inputs + 410].wrapping_sub(8);
    };
    let replay = Replay::from_bytes(&tampered(&file, swerve)).unwrap();
    assert_eq!(replay.verify().unwrap_err().second, 7);
    assert_eq!(Summary::of(&replay.seek(run.tick()).unwrap()), Summary::of(&run));

    let mut played = Run::new(run.tables(), run.setup().clone()).unwrap();
    let inputs = Replay::of(&run).inputs().to_vec();
    for stretch in inputs.chunks(inputs.len() / 3 + 1) {
        stretch.iter().for_each(|input| _ = played.step(*input));
        assert_eq!(Summary::of(&replay.seek(played.tick()).unwrap()), Summary::of(&played));
    }
}

#[test]
fn a_replay_is_whole_if_its_snapshots_are_missing_garbled_or_of_another_layout() {
    let (run, file, [_, snapshots]) = with_snapshots();
    let missing = tampered(&file, |body| body.truncate(snapshots - 4));
    let garbled = tampered(&file, |body| body.iter_mut().rev().take(500).for_each(|it| *it = 0xff));
    let later = tampered(&file, |body| body[snapshots] += 1);
    for file in [missing, garbled, later] {
        let sought = Replay::from_bytes(&file).unwrap().seek(run.tick()).unwrap();
        assert_eq!(Summary::of(&sought), Summary::of(&run));
    }
}

#[test]
fn damaged_newer_and_endless_replays_are_refused_by_name() {
    let good = desynced();
    let refusal = |bytes: &[u8]| Replay::from_bytes(bytes).unwrap_err();
    assert_eq!(refusal(b"PK\x03\x04"), ReplayError::NotAReplay);
    assert_eq!(refusal(&[&good[..8], &[99, 0], &good[10..]].concat()), ReplayError::Newer);
    let later_key = tampered(&good, |body| {
        let at = body.windows(10).position(|word| word == b"pad_radius").unwrap();
        body[at] = b'x';
    });
    assert_eq!(refusal(&later_key), ReplayError::Newer);
    let later_setup = tampered(&good, |body| {
        let at = body.windows(6).position(|word| word == b"placed").unwrap();
        body[at] = b'x';
    });
    assert_eq!(refusal(&later_setup), ReplayError::Newer);
    for length in 8..good.len() {
        assert!(matches!(refusal(&good[..length]), ReplayError::Damaged(_)));
    }
    let bomb = tampered(&good, |body| body.resize(60 << 20, 0));
    assert!(refusal(&bomb).to_string().contains("48 MiB"));
}
