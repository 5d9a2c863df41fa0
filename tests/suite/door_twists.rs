//! The rule of each twist, and elites.

use ten_rounds::{
    Attribute, Bot, Build, EnemyView, Event, Input, Phase, Run, Setup, Skill, Tables, Vec2, vec2,
};

use crate::doors::{fight, mighty};
use crate::scene::*;

/// Room 1's open floor, with one enemy that stands in a corner and keeps the fight going.
fn with_a_post(twist: &str) -> Run {
    let post = "enemy.post = { health = 100000, start = \"stand\", state.stand = {} }";
    let setup = Setup::new("twist").twist(twist).place("post", vec2(140.0, 140.0));
    start_with(Tables::builder().set("player.health", 1000).toml("post.toml", post), setup)
}

fn toward(run: &Run, place: Vec2) -> Input {
    let way = place - run.view().player().position;
    if way.length() < 10.0 { Input::idle() } else { Input::idle().moving(way) }
}

fn spawned(events: &[Event]) -> Vec<&str> {
    let kind = |event| match event {
        &Event::Spawned { ref kind, summoned: false, .. } => Some(kind.as_str()),
        _ => None,
    };
    let mut kinds: Vec<&str> = events.iter().filter_map(kind).collect();
    kinds.sort_unstable();
    kinds
}

#[test]
fn a_horde_adds_fodder_and_leaves_the_rooms_own_waves_as_they_are() {
    let setup = Setup::new("horde").room(3);
    let [plain, horde] =
        [setup.clone(), setup.twist("horde")].map(|it| fight(&mut start_with(mighty(), it)));
    let (fodder, rest): (Vec<_>, Vec<_>) =
        spawned(&horde).into_iter().partition(|it| *it == "chaff");
    assert!(fodder.len() >= 60, "{}", fodder.len());
    assert_eq!(rest, spawned(&plain));
}

fn elite(run: &Run) -> Option<EnemyView<'_>> {
    run.view().enemies().find(|enemy| enemy.elite.is_some())
}

#[test]
fn the_hunted_elite_is_larger_has_two_traits_and_drops_a_card_that_is_taken_by_flying_over_it() {
    let setup = Setup::new("hunt").room(3).twist("hunt").spawn("chaser", 1);
    let tables =
        mighty().set("twist.hunt.hunt.among", "[\"chaser\"]").set("enemy.chaser.damage", 0);
    let mut run = start_with(tables, setup);
    let shown = run.view().door().elite.unwrap();
    fly_to_pad(&mut run);
    play_until(&mut run, idle, |run, _| run.view().enemies().count() == 2);
    let plain = run.view().enemies().find(|enemy| enemy.elite.is_none()).unwrap();
    let great = elite(&run).unwrap();
    assert!(great.radius > 1.4 * plain.radius && great.max_health > 3.0 * plain.max_health);
    assert!(
        great.elite.unwrap().traits.iter().flatten().eq(&shown.traits) && shown.traits.len() == 2
    );

    // It is killed from afar, and the other chaser keeps the room open.
    let card_lies = |run: &Run| run.view().pickups().find(|it| it.is_card).map(|it| it.position);
    let shoot = |run: &Run| {
        let way = elite(run).unwrap().position - run.view().player().position;
        let is_clear = run.view().enemies().all(|it| {
            it.elite.is_some()
                || (it.position - run.view().player().position).unit().dot(way.unit()) < 0.9
        });
        Input::idle().aiming(way).firing(is_clear)
    };
    play_until(&mut run, shoot, seen(is!(CardDropped { .. })));
    assert!(run.view().taken().is_empty());
    let at = card_lies(&run).unwrap();
    play_until(&mut run, |run| toward(run, at), seen(is!(CardTaken { .. })));
    assert_eq!(
        (run.view().taken(), run.view().phase()),
        (&[shown.card.unwrap()][..], Phase::Fight)
    );
}

#[test]
fn a_card_that_is_left_lying_is_still_taken_when_the_room_is_clear() {
    let mut run = start_with(mighty(), Setup::new("hunt").room(3).twist("hunt").spawn("chaser", 1));
    fly_to_pad(&mut run);
    play_until(&mut run, aimed, |run, _| run.view().phase() == Phase::Vault);
    let card = run.view().door().elite.unwrap().card.unwrap();
    assert!(!run.view().vault().contains(&card.as_str()));
    assert_eq!(run.view().taken(), [card]);
}

#[test]
fn circles_fill_only_while_they_are_held_and_all_of_them_win_the_prize() {
    let mut run = with_a_post("circles");
    let circle = |run: &Run| run.view().twist().unwrap().circle;
    let first = circle(&run).unwrap();
    let is_inside =
        |run: &Run| run.view().player().position.distance(first.position) <= first.radius;
    play_until(&mut run, |run| toward(run, run.view().pad()), |run, _| !is_inside(run));
    let progress = circle(&run).unwrap().progress;
    hold(&mut run, Input::idle(), 300);
    assert_eq!(circle(&run).unwrap().progress, progress);

    let mut skipped = run.clone();
    let to_circle = |run: &Run| toward(run, circle(run).unwrap().position);
    let events = play_until(&mut run, to_circle, seen(is!(GoalMet { .. })));
    assert_eq!((count(&events, is!(CircleFilled { .. })), circle(&run)), (3, None));
    assert_eq!(count(&events, is!(Exploded { .. })), 3);
    hold(&mut skipped, Input::idle(), 60);
    assert_eq!(skipped.view().twist().unwrap().goal, Some((0, 3)));
}

#[test]
fn a_room_whose_goal_is_missed_still_clears_and_pays_no_prize() {
    for twist in ["circles", "convoy"] {
        let mut run = start_with(mighty(), Setup::new("missed").twist(twist).spawn("chaser", 1));
        fly_to_pad(&mut run);
        play_until(&mut run, aimed, |run, _| run.view().phase() == Phase::Vault);
        assert!(run.view().door().prize.is_some() && run.view().report().prize.is_none());
    }
}

#[test]
fn closing_walls_hurt_whatever_is_behind_them_and_open_again() {
    let size = |run: &Run| run.view().twist().unwrap().enclosure.unwrap().size;
    let mut inside = with_a_post("vice");
    let mut outside = inside.clone();
    let whole = inside.view().walls().size();
    let at_pad = |run: &Run| toward(run, run.view().pad());
    let events = play_until(&mut inside, at_pad, |run, _| size(run) == vec2(620.0, 400.0));
    assert_eq!(
        (count(&events, is!(WallsClosing { .. })), count(&events, is!(PlayerHurt { .. }))),
        (1, 0)
    );
    assert!(enemy(&inside, "post").health < 90_000.0);

    let events = play_until(
        &mut outside,
        |run| toward(run, vec2(80.0, 300.0)),
        seen(is!(PlayerHurt { .. })),
    );
    let blamed =
        |it: &Event| matches!(it, Event::PlayerHurt { cause, .. } if cause.to_string() == "vice");
    assert_eq!(count(&events, blamed), 1);

    let tables = mighty().set("zone.vice.inside.hurt.percent", 0).set("enemy.chaser.damage", 0);
    let mut run = start_with(tables, Setup::new("vice").twist("vice").place("chaser", HOME));
    play_until(&mut run, idle, |run, _| size(run).x < 700.0);
    play_until(&mut run, idle, |run, _| size(run) == whole);
}

#[test]
fn in_darkness_the_light_grows_with_heat_and_a_bot_sees_no_further() {
    let mut run = with_a_post("darkness");
    let light = |run: &Run| run.view().twist().unwrap().light.unwrap();
    let mut bot = Bot::default();
    let fires = |run: &Run, bot: &mut Bot| {
        let mut run = run.clone();
        (0..30).any(|_| run.step(bot.input(run.view())).iter().any(is!(Fired { .. })))
    };
    let far = |twist: &str| {
        let setup = Setup::new("dark").twist(twist).player_at(HOME);
        shipped(setup.place("sniper", HOME + vec2(480.0, 0.0)))
    };
    assert!(fires(&far("swelter"), &mut Bot::default()) && !fires(&far("darkness"), &mut bot));

    assert_eq!(light(&run), 210.0);
    play_until(&mut run, |_| thrust(Vec2::RIGHT), seen(is!(CoreWarning { .. })));
    assert_eq!(light(&run), 560.0);
}

#[test]
fn a_convoy_crosses_in_two_files_and_catching_enough_wins_the_prize() {
    let mut run = with_a_post("convoy");
    let mut idler = run.clone();
    let events = hold(&mut idler, Input::idle(), 60 * 40);
    assert_eq!((spawned(&events).len(), count(&events, is!(ConvoySetOff { .. }))), (10, 2));
    let gone: Vec<f32> = (events.iter())
        .filter_map(|it| if let Event::Vanished { at, .. } = it { Some(at.x) } else { None })
        .collect();
    assert!(
        gone[..5].iter().all(|x| *x < 200.0) && gone[5..].iter().all(|x| *x > 950.0),
        "{gone:?}"
    );

    let at_haulers = |run: &Run| {
        let drone = run.view().player().position;
        let haulers = run.view().enemies().filter(|it| it.kind == "hauler");
        let nearest = haulers
            .map(|it| it.position + it.velocity * 0.2 - drone)
            .min_by(|a, b| a.length().total_cmp(&b.length()));
        nearest.map_or(Input::idle(), |way| fire().aiming(way))
    };
    play_until(&mut run, at_haulers, seen(is!(GoalMet { .. })));
    assert_eq!(run.view().twist().unwrap().goal, Some((6, 6)));
}

#[test]
fn in_a_swelter_the_core_barely_cools_but_a_kill_sheds_heat() {
    let setup = facing(&[("swarmer", 300.0), ("sniper", 600.0)]).heat(400.0);
    let heat_after = |setup: &Setup, input: Input| {
        let mut run = shipped(setup.clone());
        hold(&mut run, input, 30);
        run.view().player().heat
    };
    let swelter = setup.clone().twist("swelter");
    let [usual, idle] = [&setup, &swelter].map(|it| heat_after(it, Input::idle()));
    assert!(400.0 - idle < 0.4 * (400.0 - usual));
    assert_eq!((idle - heat_after(&swelter, fire().aiming(Vec2::RIGHT))).round(), 40.0);
}

#[test]
fn every_twist_can_be_won_from_zero_bullets() {
    let tables = Tables::shipped();
    for twist in names("twist") {
        let is_won = |seed: u32| {
            let setup = Setup::new(format!("dry-{seed}")).room(5).until_room(5).shop(20).bullets(0);
            let mut run = Run::new(&tables, setup.door(Attribute::Speed).twist(&twist)).unwrap();
            Bot::new(Build::Speed, Skill::Expert).play(&mut run);
            run.view().report().cleared
        };
        assert!((0..10).any(is_won), "{twist}");
    }
}
