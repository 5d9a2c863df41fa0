//! Doors: what they show, where they lead, and what a mod or a setup can decide for them.

use std::collections::{BTreeMap, BTreeSet};

use ten_rounds::{
    Attribute, Bot, Command, Door, Event, Phase, Replay, Role, Run, Setup, Tables, TablesBuilder,
};

use crate::scene::*;

/// A drone that clears any room soon, and survives it.
pub fn mighty() -> TablesBuilder {
    Tables::builder()
        .set("player.health", 100_000)
        .set("player.damage", 900)
        .set("player.bullets", 4000)
}

/// Lets the bot play until time stands still.
pub fn fight(run: &mut Run) -> Vec<Event> {
    let mut bot = Bot::default();
    let mut events = Vec::new();
    while matches!(run.view().phase(), Phase::Approach | Phase::Fight | Phase::Cleared) {
        events.extend_from_slice(run.step(bot.input(run.view())));
    }
    events
}

fn before_the_doors(tables: &Tables, seed: &str, room: u32) -> Run {
    let mut run = Run::new(tables, Setup::new(seed).room(room - 1).spawn("chaser", 1)).unwrap();
    fight(&mut run);
    run.step(Command::SkipVault);
    run.step(Command::SkipUpgrade);
    run
}

fn behind(tables: &Tables, seed: usize, room: u32) -> [Run; 3] {
    let setup = Setup::new(format!("door-{seed}")).room(room);
    Attribute::ALL.map(|door| Run::new(tables, setup.clone().door(door)).unwrap())
}

fn assert_played_as_shown(mut run: Run, door: &Door) {
    let view = run.view();
    assert_eq!((view.walls(), view.biome()), (&door.walls, door.biome.as_deref()));
    assert_eq!(view.report().twist, door.twist);
    let events = fight(&mut run);
    let bosses = events.iter().filter_map(|event| match event {
        Event::Spawned { role: Role::Boss, kind, .. } => Some(kind),
        _ => None,
    });
    assert_eq!(Vec::from_iter(bosses), Vec::from_iter(&door.boss));
    assert_eq!(count(&events, is!(EliteArrived { .. })), door.elite.iter().count());
    let report = run.view().report();
    assert_eq!(report.found.as_ref(), door.elite.as_ref().and_then(|it| it.card.as_ref()));
    let goal = run.view().twist().and_then(|it| it.goal);
    let is_earned = goal.is_none_or(|(done, all)| done == all) && run.outcome().is_none();
    assert_eq!(report.prize.as_ref(), door.prize.as_ref().map(|it| &it.name).filter(|_| is_earned));
}

#[test]
#[ignore = "slow"]
fn the_room_behind_each_door_is_played_as_the_door_showed_it() {
    let tables = mighty().build().unwrap();
    for room in 2..=10 {
        let run = before_the_doors(&tables, "shown", room);
        for card in run.view().offer().unwrap().mutations {
            let mut next = run.clone();
            next.step(Command::Mutate(card.attribute));
            assert_played_as_shown(next, &card.door);
        }
    }
}

#[test]
#[ignore = "slow"]
fn no_floor_is_behind_a_door_of_over_a_quarter_of_seeds_and_the_authored_one_is_among_them() {
    const SEEDS: usize = 60;
    let tables = Tables::shipped();
    for room in 2..=10 {
        let mut seen: BTreeMap<String, usize> = BTreeMap::new();
        for run in (0..SEEDS).flat_map(|seed| behind(&tables, seed, room)) {
            *seen.entry(run.view().report().layout.clone().unwrap()).or_default() += 1;
        }
        assert!(seen.values().all(|times| 4 * times <= SEEDS), "room {room}: {seen:?}");
        let stage = Run::new(&tables, Setup::stage(&tables, room)).unwrap();
        assert!(seen.contains_key(stage.view().report().layout.as_ref().unwrap()), "room {room}");
    }
}

#[test]
fn a_rooms_doors_share_no_twist_or_boss_and_one_has_no_twist() {
    let tables = Tables::shipped();
    let mut twists = BTreeSet::new();
    let mut biomes = BTreeSet::new();
    for (seed, room) in (0..6).flat_map(|seed| (2..=10).map(move |room| (seed, room))) {
        let doors = behind(&tables, seed, room).map(|run| run.view().door());
        let own: Vec<_> =
            doors.iter().filter_map(|it| it.twist.clone().or(it.boss.clone())).collect();
        assert_eq!(BTreeSet::from_iter(&own).len(), own.len());
        assert!(doors.iter().any(|door| door.twist.is_none()));
        twists.extend(doors.iter().filter_map(|door| door.twist.clone()));
        biomes.extend(doors.iter().filter_map(|door| door.biome.clone()));
    }
    assert!(twists.iter().eq(&names("twist")));
    assert_eq!(biomes.len(), 5);
}

#[test]
fn a_stage_and_an_arranged_scene_keep_the_authored_room() {
    let tables = Tables::shipped();
    let mutated = Attribute::ALL.map(|it| Setup::new("scene").room(5).mutation(it));
    for setup in mutated.into_iter().chain([Setup::stage(&tables, 5)]) {
        let run = Run::new(&tables, setup).unwrap();
        let report = run.view().report();
        assert_eq!((report.layout.as_deref(), &report.twist), (Some("ring"), &None));
        assert_eq!(run.view().biome(), Some("foundry"));
    }
}

#[test]
fn a_mod_that_sets_a_rooms_layout_biome_waves_and_income_decides_them_behind_every_door() {
    let cleared: String = (1..=5).map(|wave| format!("wave.{wave}.enabled = false\n")).collect();
    let text = format!(
        "[room.3]\nlayout = \"dock\"\nbiome = \"dynamo\"\nincome = 7\nwave.9.fixed.spinner = 2\n{cleared}"
    );
    let tables = mighty().toml("old.toml", &text).build().unwrap();
    for mut run in (0..4).flat_map(|seed| behind(&tables, seed, 3)) {
        assert_eq!(run.view().report().layout.as_deref(), Some("dock"));
        assert_eq!((run.view().biome(), run.view().waves().1), (Some("dynamo"), 1));
        let events = fight(&mut run);
        let is_a_spinner =
            |it: &Event| matches!(it, Event::Spawned { kind, .. } if kind == "spinner");
        assert_eq!((count(&events, is_a_spinner), run.view().income()), (2, 7));
    }
}

#[test]
fn a_mod_that_redraws_a_rooms_layout_gets_it_behind_every_door() {
    let row = |middle: &str| format!("#{middle:.^30}#\n");
    let open = row("").repeat(7);
    let wall = "#".repeat(32) + "\n";
    let map = format!("{wall}{open}{}{open}{wall}", row("@....P"));
    let text = format!("layout.barricades.map = \"\"\"\n{map}\"\"\"");
    let tables = Tables::builder().toml("old.toml", &text).build().unwrap();
    for run in behind(&tables, 0, 3) {
        assert_eq!(run.view().walls().size(), ten_rounds::vec2(1280.0, 680.0));
    }
}

/// Room 5 with one chaser, and a twist that does nothing but pay `prize`.
fn paying(prize: &str, seed: &str) -> Run {
    let text =
        format!("twist.gift = {{ rooms = [5], prizes = [\"gift\"] }}\nprize.gift = {{ {prize} }}");
    let setup = Setup::new(seed).room(5).spawn("chaser", 1).twist("gift").health(1000.0);
    let mut run = start_with(mighty().toml("gift.toml", &text), setup);
    fight(&mut run);
    run
}

#[test]
fn a_prize_pays_bullets_a_repair_and_a_reroll_that_keeps() {
    let plain = paying("", "prize");
    let mut paid = paying("bullets_per_room = 3, repair_percent = 10, rerolls = 1", "prize");
    let [before, after] = [&plain, &paid].map(|run| run.view().player());
    assert_eq!(after.bullets - before.bullets, 15);
    assert!((after.health - before.health - 0.1 * after.max_health).abs() < 0.1);
    for command in [Command::SkipVault, Command::SkipUpgrade, Command::Mutate(Attribute::Speed)] {
        paid.step(command);
    }
    assert_eq!((plain.view().rerolls(), paid.view().rerolls()), (0, 1));
}

#[test]
fn a_prize_leans_the_vault_to_the_family_that_its_door_names() {
    let files = ["relics.toml", "shots.toml", "curses.toml", "companions.toml"];
    let mut cards = entries("weapons.toml", "weapon");
    cards.extend(entries("buildings.toml", "building"));
    cards.extend(files.into_iter().flat_map(|file| entries(file, "relic")));
    let mut offered = [0, 0];
    for seed in ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"] {
        let runs = ["", "family_weight = 12"].map(|prize| paying(prize, seed));
        let family = runs[1].view().door().prize.unwrap().family.unwrap();
        let is_kin = |card: &&str| {
            let tech = cards.get(*card).and_then(|card| card.get("tech"));
            tech.and_then(|tech| tech.get("family")?.as_str()) == Some(&family)
        };
        for (sum, run) in offered.iter_mut().zip(&runs) {
            *sum += run.view().vault().into_iter().filter(is_kin).count();
        }
    }
    assert!(offered[1] >= offered[0] + 3, "{offered:?}");
}

#[test]
fn a_run_through_doors_verifies_and_endless_has_doors_too() {
    let tables = mighty().build().unwrap();
    let mut run = Run::new(&tables, Setup::new("far").room(10).until_room(12)).unwrap();
    Bot::default().play(&mut run);
    Replay::from_bytes(&Replay::of(&run).to_bytes()).unwrap().verify().unwrap();
    let doors = behind(&tables, 0, 10).map(|run| run.view().door());
    assert!(doors.iter().all(|door| door.boss.is_some()));
    let endless = Attribute::ALL.map(|door| Setup::new("far").endless().room(11).door(door));
    let runs = endless.map(|setup| Run::new(&tables, setup).unwrap());
    assert_eq!(runs.iter().filter(|run| run.view().twist().is_some()).count(), 2);
}

#[test]
fn a_bad_twist_or_prize_is_refused_with_its_file_and_line() {
    for (line, cause) in [
        ("twist.horde.prizes = [\"stokpile\"]", "did you mean `stockpile`?"),
        ("twist.convoy.convoy.catch = 99", "only 10 come"),
        ("twist.darkness.darkness.cold_radius = 900", "must be below"),
        ("twist.horde.each_wave.draw.fodder = 1000", "the limit is 5000"),
        ("prize.patch.repair_percent = 150", "from 0 to 100"),
    ] {
        let error =
            Tables::builder().toml("mod.toml", &format!("format = 2\n{line}")).build().unwrap_err();
        let error = error.to_string();
        assert!(error.contains(cause) && error.contains("mod.toml:2"), "{error}");
    }
    let error = Run::new(&Tables::shipped(), Setup::new("s").twist("hord")).unwrap_err();
    assert!(error.to_string().contains("did you mean `horde`"), "{error}");
}
