//! A crowd in each biome, and the moments that are motion, for the gallery.

use super::moments::Moment;
use super::staging::{Scene, in_run, played_until, start};
use crate::app::settings::Quality;
use crate::art::Assets;
use crate::balance::schema::{Card, Effect, Enemy, Role, Spell};
use crate::balance::{Attribute, Forecast, Id, Tables};
use crate::bot::Bot;
use crate::math::{Ticks, Vec2};
use crate::progress::Course;
use crate::replay::Replay;
use crate::rng::{Purpose, Stream};
use crate::sim::{Command, EnemyView, Event, Phase, Setup, ShotView, Team, View, ZoneState};

const CROWD: usize = 60;
/// The hostile shots that a picture should have.
const VOLLEY: usize = 16;
/// For a biome that lies only behind doors.
const GUEST_ROOM: u32 = 9;
const FIGHTS: u32 = 200;
const LONGEST_FIGHT: Ticks = Ticks(420);

/// The last room but one of each biome, with at least 60 enemies on screen, on each quality.
pub fn crowds(assets: &Assets) -> Vec<Scene> {
    let tables = Tables::shipped();
    let rules = tables.rules();
    let mut scenes = Vec::new();
    for (biome, name, _) in rules.biome.iter() {
        let is_there =
            |room: &u32| rules.room(*room).biome.as_ref().is_some_and(|it| it.id == biome);
        let own_room = (1..=rules.last_room()).rev().filter(is_there).nth(1);
        let room = own_room.unwrap_or(GUEST_ROOM);
        let setting = format!("room.{room}.biome = '{name}'");
        let Ok(tables) = Tables::builder().toml("gallery", &setting).build() else { continue };
        let Some(Moment { replay, tick }) = crowded_moment(&tables, room) else { continue };
        for (quality, label) in [(Quality::High, "high"), (Quality::Low, "low")] {
            let mut scene = Moment { replay: replay.clone(), tick }
                .scene(&format!("crowds/{name}-{label}"), assets);
            scene.set_quality(quality);
            scenes.push(scene);
        }
    }
    scenes
}

/// The best of a few fights.
fn crowded_moment(tables: &Tables, room: u32) -> Option<Moment> {
    let fights = (0..FIGHTS).map(|number| fight(crowded_room(tables, room, number)));
    fights.max_by_key(|(interest, _)| *interest).map(|(_, moment)| moment)
}

/// Packs of the room's own enemies, mostly small ones and those that shoot, around a drone with a wide gun and blasts to call down.
fn crowded_room(tables: &Tables, room: u32, number: u32) -> Setup {
    const PACK: usize = 4;
    let rules = tables.rules();
    let mut kinds: Vec<_> =
        Forecast::new(rules, room).bodies.into_iter().map(|(id, _)| id).collect();
    kinds.retain(|id| rules.enemy[*id].role == Role::Regular);
    let smallest = kinds.iter().min_by_key(|id| rules.enemy[**id].radius.get() as u32);
    let fires = |id: &Id<Enemy>| rules.enemy[*id].effects().any(|it| matches!(it, Effect::Fire(_)));
    let gunners: Vec<_> = kinds.iter().copied().filter(fires).collect();
    let weapons = rules
        .weapon
        .iter()
        .filter(|(id, _, it)| it.tech.is_some() && !rules.is_a_recipe(Card::Weapon(*id)));
    let widest = weapons.max_by_key(|(.., it)| it.shots.get()).map(|(_, name, _)| name);
    let calls_down = |spell: &Spell| spell.cast.iter().any(|it| matches!(it, Effect::Zone(_)));
    let spells = rules.spell.iter().filter(|(.., it)| calls_down(it)).map(|(_, name, _)| name);
    let setup = Setup::new(format!("crowd-{number}")).room(room).shop(20).bullets(900).heat(400.0);
    let setup = spells.chain(widest).fold(setup, Setup::give);

    let empty = start(setup.clone());
    let view = empty.view();
    let mut rng = Stream::new(view.seed(), Purpose::Cosmetics, room);
    let mut places = Vec::new();
    let mut pack = None;
    // A map with no room for them all gets fewer.
    for _ in 0..100 * CROWD {
        if pack.is_none() || places.len().is_multiple_of(PACK) || rng.chance(0.05) {
            let kind = [smallest, smallest, rng.pick(&gunners), rng.pick(&kinds)][rng.below(4)];
            pack = kind.map(|kind| {
                (*kind, view.player().position + rng.direction() * rng.between(330.0, 760.0))
            });
        }
        let Some((kind, centre)) =
            pack.filter(|_| places.len() < CROWD + 10 + number as usize % 70)
        else {
            break;
        };
        let at = centre + rng.direction() * rng.between(40.0, 220.0);
        let clearance = rules.enemy[kind].radius.get().max(26.0);
        places.extend(view.walls().fits(at, clearance).then_some((kind, at)));
    }
    places.into_iter().fold(setup, |setup, (kind, at)| setup.place(rules.enemy.name(kind), at))
}

fn fight(setup: Setup) -> (usize, Moment) {
    let mut run = start(setup);
    let mut bot = Bot::default();
    let mut moments = Vec::new();
    let mut blasts: Vec<usize> = Vec::new();
    run.step(Command::Assist(90));
    while run.view().phase() == Phase::Fight && run.tick() < LONGEST_FIGHT {
        let drone = run.view().player().position;
        let worth = |event: &Event| match *event {
            Event::Exploded { at, radius, harmless: false, .. }
                if (radius + 60.0..300.0).contains(&at.distance(drone)) =>
            {
                radius as usize
            }
            _ => 0,
        };
        let input = bot.input(run.view());
        blasts.push(run.step(input).iter().map(worth).sum());
        // By then a fireball is at its height.
        let ablaze: usize = blasts.iter().rev().skip(7).take(5).sum();
        let fire = if ablaze > 0 { 1000 + ablaze.min(160) } else { 0 };
        let count = on_screen(run.view());
        // Judging a picture costs more than playing its tick.
        let interest = if count >= CROWD { interest(run.view()) } else { 0 };
        moments.push((count, interest + fire, run.tick()));
    }
    // A full crowd comes first. It must last, since the picture may be taken a tick or two off.
    let worth = |around: &[(usize, usize, Ticks)]| {
        let crowd = around.iter().fold(CROWD, |least, (count, ..)| least.min(*count));
        let (_, interest, tick) = around[around.len() / 2];
        (2000 * crowd + interest, tick)
    };
    let (worth, tick) = moments.windows(7).map(worth).max().unwrap_or((0, Ticks::ZERO));
    (worth, Moment { replay: Replay::of(&run), tick })
}

fn on_screen(view: View<'_>) -> usize {
    let stage = view.walls().view_around(view.player().position);
    view.enemies().filter(|it| stage.contains(it.position)).count()
}

/// Shots in the air, and bodies that stand apart. Just after a hit all is flash.
fn interest(view: View<'_>) -> usize {
    let player = view.player();
    let stage = view.walls().view_around(player.position);
    let enemies: Vec<_> = view.enemies().collect();
    let is_apart = |at: Vec2, gap: f32| enemies.iter().all(|it| it.position.distance(at) > gap);
    let overlaps = |one: &EnemyView<'_>| {
        enemies.iter().any(|it| {
            it.id < one.id && it.position.distance(one.position) < 1.1 * (it.radius + one.radius)
        })
    };
    let muddle = enemies
        .iter()
        .filter(|it| {
            stage.contains(it.position)
                && (overlaps(it) || !stage.inset(60.0).contains(it.position))
        })
        .count();
    let is_firing = view
        .shots()
        .any(|it| it.team == Team::Player && it.position.distance(player.position) > 120.0);
    let is_clear = is_apart(player.position, 80.0);
    let is_hostile = |it: &ShotView<'_>| {
        it.team == Team::Hostile && stage.contains(it.position) && is_apart(it.position, 45.0)
    };
    let pools =
        view.zones().filter(|it| it.state == ZoneState::Acting && stage.contains(it.position));
    let merits = [
        (!player.safe, 200),
        (!player.hot, 100),
        (is_firing, 90),
        (is_clear, 90),
        (player.thrusting, 8),
    ];
    let merit: usize = merits.into_iter().map(|(holds, worth)| worth * usize::from(holds)).sum();
    merit
        + 22 * VOLLEY.saturating_sub(view.shots().filter(is_hostile).count().abs_diff(VOLLEY))
        + 20 * pools.count().min(1)
        + 14 * CROWD.saturating_sub(muddle + on_screen(view).saturating_sub(CROWD))
}

/// Each is at its start, to be looked at with `--frames`.
pub fn transitions(assets: &Assets) -> Vec<Scene> {
    let waiting = |phase| {
        let run =
            played_until(Setup::new("gallery").shop(12).room(4), |view| view.phase() == phase);
        in_run(assets, Course::Trial, run)
    };
    let mut door = waiting(Phase::Mutate);
    door.cx.settings.value.hit_stop = 0;
    vec![
        Scene { name: "motion/deal".into(), app: waiting(Phase::Upgrade), frames: 0, then: None },
        Scene {
            name: "motion/door".into(),
            app: door,
            frames: 60,
            then: Some(Command::Mutate(Attribute::Speed)),
        },
    ]
}
