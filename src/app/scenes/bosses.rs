//! Each boss from its entrance to its death, for the gallery.

use super::moments::{Moment, commotion};
use super::staging::Scene;
use crate::art::Assets;
use crate::balance::schema::Role;
use crate::balance::{Attribute, Forecast, Rules, Tables};
use crate::bot::{Bot, Build, Skill};
use crate::math::Ticks;
use crate::replay::Replay;
use crate::sim::{Command, EnemyView, Event, Phase, Run, Setup};

/// In frames after it appears, after a phase begins or a part breaks, and after the killing blow.
const ENTRANCE: [u32; 3] = [29, 58, 110];
const AFTER_A_BLOW: u32 = 14;
const DEATH: [u32; 4] = [36, 88, 114, 160];
const PICTURES_OF_A_PHASE: usize = 2;
/// A beam is as worth a picture as this many shots.
const SHOTS_A_BEAM: usize = 10;
const LONGEST_FIGHT: Ticks = Ticks(20_000);

/// Each boss, with the first room that it may come in.
pub fn each_boss(rules: &Rules) -> Vec<(&str, u32)> {
    let bosses = rules.enemy.iter().filter(|(.., enemy)| enemy.role == Role::Boss);
    let with_its_room = |(id, name, _)| {
        let comes = |room: &u32| Forecast::new(rules, *room).bodies.iter().any(|it| it.0 == id);
        Some((name, (1..=rules.last_room()).find(comes)?))
    };
    bosses.filter_map(with_its_room).collect()
}

pub fn bosses(assets: &Assets) -> Vec<Scene> {
    let shipped = Tables::shipped();
    let bosses = each_boss(shipped.rules());
    let with_every_phase =
        bosses.iter().map(|(name, _)| format!("enemy.{name}.add.extra_phases = 1\n"));
    let settings = with_every_phase.collect::<String>() + "shop.damage = 20";
    let tables = Tables::builder().toml("gallery", &settings).build();
    let tables = tables.expect("any enemy may have any stat");
    bosses.into_iter().flat_map(|(name, room)| fight(&tables, name, room, assets)).collect()
}

/// A picture is taken `frames` after a tick. A death goes on after the run has stopped.
struct Picture {
    label: String,
    tick: Ticks,
    frames: u32,
}

fn fight(tables: &Tables, name: &str, room: u32, assets: &Assets) -> Vec<Scene> {
    let setup = Setup::new("gallery").room(room).rank(Attribute::Health, 20).bullets(999);
    // Damage stands in for the cards that a later boss expects, whose effects would hide it.
    let setup = setup.rank(Attribute::Damage, (3 * room.saturating_sub(4)).min(20));
    let mut run = Run::new(tables, setup.spawn(name, 1)).expect("scenes use only what is shipped");
    let mut bot = Bot::new(Build::Mixed, Skill::Expert);
    let mut pictures = Vec::new();
    let mut moments = Vec::new();
    run.step(Command::Assist(90));
    while matches!(run.view().phase(), Phase::Approach | Phase::Fight | Phase::Cleared)
        && run.tick() < LONGEST_FIGHT
    {
        let events = run.step(bot.input(run.view())).to_vec();
        for (label, frames) in events.iter().flat_map(pictures_after) {
            if pictures.iter().all(|it: &Picture| it.label != label) {
                pictures.push(Picture { label, tick: run.tick(), frames });
            }
        }
        let boss = run.view().enemies().find(|it| it.role == Role::Boss && it.in_view);
        let fighting = boss.filter(|it| it.entrance.is_none());
        let is_beaming = |it: &EnemyView<'_>| it.sweep.is_some() && it.telegraph.is_none();
        let interest =
            commotion(run.view()) + SHOTS_A_BEAM * run.view().enemies().filter(is_beaming).count();
        moments.extend(fighting.map(|boss| (boss.phase, interest, run.tick())));
    }
    for phase in moments.chunk_by(|a, b| a.0 == b.0) {
        let stretches = phase.chunks(phase.len().div_ceil(PICTURES_OF_A_PHASE));
        let fullest = (1..).zip(stretches.filter_map(|stretch| stretch.iter().max()));
        pictures.extend(fullest.map(|(number, &(phase, _, tick))| Picture {
            label: format!("phase-{phase}-{number}"),
            tick,
            frames: 0,
        }));
    }
    pictures.sort_by_key(|picture| picture.tick);
    let replay = Replay::of(&run);
    let scene = |Picture { label, tick, frames }| {
        let moment = Moment { replay: replay.clone(), tick };
        let scene = moment.next_scene(&mut run, &format!("bosses/{name}-{label}"), assets);
        Scene { frames: scene.frames + frames, ..scene }
    };
    pictures.into_iter().map(scene).collect()
}

fn pictures_after(event: &Event) -> Vec<(String, u32)> {
    let series = |label: &str, frames: &[u32]| {
        (1..).zip(frames).map(|(number, frames)| (format!("{label}-{number}"), *frames)).collect()
    };
    match event {
        Event::Spawned { role: Role::Boss, .. } => series("entrance", &ENTRANCE),
        Event::PhaseBegan { phase, .. } => vec![(format!("phase-{phase}-0"), AFTER_A_BLOW)],
        Event::PartBroken { .. } => vec![("broken".into(), AFTER_A_BLOW)],
        Event::Killed { role: Role::Boss, .. } => series("death", &DEATH),
        _ => Vec::new(),
    }
}
