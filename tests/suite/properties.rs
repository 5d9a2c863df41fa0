//! What holds in every run, on a fixed sequence of generated cases.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ten_rounds::{
    Attribute, Bot, Build, Command, Input, Replay, Run, Setup, Skill, Summary, Tables, Vec2, vec2,
};

use crate::cards::{ACTIVES, PASSIVES};
use crate::scene::{entries, facing, fire, fly_to_pad, guns, hold, names};

fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(10), failure_persistence: None, ..Config::default() }
}

fn setups() -> impl Strategy<Value = Setup> {
    let attribute = prop::sample::select(&Attribute::ALL[..]);
    ("\\PC{0,12}", 1..=10u32, 0..=20u32, 0..300u32, attribute, prop::sample::select(names("tier")))
        .prop_map(|(seed, room, shop, bullets, mutation, tier)| {
            Setup::new(seed).tier(&tier).room(room).shop(shop).bullets(bullets).mutation(mutation)
        })
}

/// Any drone, weapon, building and spells, and anything from no relic or perk to all of them.
fn equipped(base: impl Strategy<Value = Setup>) -> impl Strategy<Value = Setup> {
    use prop::sample::{select, subsequence};
    let extras = [names("relic"), names("perk")].concat();
    let extras = prop_oneof![Just(extras.clone()), subsequence(extras.clone(), 0..=extras.len())];
    let spells = (subsequence(&ACTIVES[..], 0..=4), select(&PASSIVES[..]));
    (base, select(names("drone")), select(guns()), select(names("building")), spells, extras)
        .prop_map(|(setup, drone, weapon, building, (actives, passive), extras)| {
            let cards = [&weapon, &building, passive]
                .into_iter()
                .chain(actives)
                .chain(extras.iter().map(String::as_str));
            cards.fold(setup.drone(&drone), Setup::give)
        })
}

/// Any input, and how many ticks it is held.
fn holds() -> impl Strategy<Value = Vec<(Input, u32)>> {
    let attribute = || prop::sample::select(&Attribute::ALL[..]);
    let command = prop_oneof![
        attribute().prop_map(Command::Upgrade),
        attribute().prop_map(Command::Mutate),
        Just(Command::SkipUpgrade),
        (0..5u8).prop_map(Command::Take),
        Just(Command::Reroll),
        any::<u8>().prop_map(Command::Assist),
    ];
    let hold = (
        any::<(f32, f32)>(),
        -7.0..7.0f32,
        any::<(bool, bool, bool, u8)>(),
        prop::option::weighted(0.2, command),
        1..90u32,
    );
    let hold = hold.prop_map(|((x, y), aim, (fire, thrust, build, slot), command, ticks)| {
        let input = Input::idle()
            .moving(vec2(x, y))
            .aiming(Vec2::from_angle(aim))
            .firing(fire)
            .thrusting(thrust)
            .building(build)
            .casting(usize::from(slot % 6), true);
        (command.map_or(input, |command| input.commanding(command)), ticks)
    });
    prop::collection::vec(hold, 10..80)
}

/// Steps once, and checks the invariants.
fn checked_step(run: &mut Run, input: Input) {
    let before = run.view().player().bullets;
    let events = run.step(input).to_vec();
    let (view, player) = (run.view(), run.view().player());
    let gained = events.iter().map(|event| match event {
        ten_rounds::Event::IncomePaid { bullets, .. } => *bullets,
        ten_rounds::Event::BulletCollected { .. } => 1,
        ten_rounds::Event::PrizeWon { .. } => view.door().prize.map_or(0, |it| it.bullets),
        ten_rounds::Event::RoomEntered { .. } => match view.bounty() {
            ten_rounds::Bounty::Bullets(paid) => paid,
            _ => 0,
        },
        _ => 0,
    });
    assert!(
        player.bullets <= before + gained.sum::<u32>(),
        "bullets came from nowhere, or went below zero"
    );
    assert!((0.0..=1000.0).contains(&player.heat));
    assert!((0.0..=player.max_health).contains(&player.health));
    assert!(view.walls().fits(player.position, player.radius), "{player:?}");
    // A part rides on its hull, which may hold it over a wall.
    for enemy in view.enemies().filter(|enemy| !enemy.airborne && enemy.part.is_none()) {
        assert!(view.walls().fits(enemy.position, enemy.radius), "{enemy:?}");
    }
}

fn assert_replays(run: &Run) {
    let replay = Replay::from_bytes(&Replay::of(run).to_bytes()).unwrap();
    assert_eq!(Summary::of(&replay.verify().unwrap()), Summary::of(run));
    assert_eq!(replay.seek(run.tick()).unwrap().hash(), run.hash());
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    #[ignore = "slow"]
    fn any_input_keeps_the_invariants_and_replays(setup in prop_oneof![setups(), equipped(setups())], holds in holds()) {
        let mut run = Run::new(&Tables::shipped(), setup).unwrap();
        fly_to_pad(&mut run);
        for (input, ticks) in holds {
            (0..ticks).for_each(|_| checked_step(&mut run, input));
        }
        assert_replays(&run);
    }

    #[test]
    #[ignore = "slow"]
    fn every_bot_run_keeps_the_invariants_ends_and_replays(
        setup in prop_oneof![3 => setups(), 1 => equipped(setups())],
        build in prop::sample::select(Build::ALL),
        skill in prop::sample::select(Skill::ALL),
    ) {
        let (mut run, mut bot) = (Run::new(&Tables::shipped(), setup).unwrap(), Bot::new(build, skill));
        while run.outcome().is_none() {
            let input = bot.input(run.view());
            checked_step(&mut run, input);
            prop_assert!(run.tick().seconds() < 3600.0, "the run does not end");
        }
        assert_replays(&run);
    }

    #[test]
    fn all_that_one_shot_sets_off_comes_to_an_end(
        gun in prop::sample::select(guns()),
        relics in prop::sample::subsequence(Vec::from_iter(entries("shots.toml", "relic").keys().cloned()), 0..=12),
        health in prop::sample::select(vec![1, 1_000_000]),
    ) {
        let still = format!("enemy.post = {{ tags = 'horde', health = {health}, start = 'idle', state.idle = {{}} }}
            enemy.rock = {{ extends = 'post', health = 1e6 }}");
        let crowd = (0..60).map(|it| vec2(480.0 + 40.0 * (it / 5) as f32, 220.0 + 40.0 * (it % 5) as f32));
        let scene = crowd.fold(facing(&[("rock", -300.0)]), |scene, at| scene.place("post", at)).give(&gun);
        let tables = Tables::builder().toml("still", &still).build().unwrap();
        let mut run = Run::new(&tables, relics.iter().fold(scene, |scene, it| scene.give(it))).unwrap();
        hold(&mut run, fire(), 1);
        hold(&mut run, Input::idle(), 1800);
        let late = hold(&mut run, Input::idle(), 120);
        prop_assert!(late.is_empty() && run.view().shots().count() == 0, "{late:?}");
    }

    #[test]
    #[ignore = "slow"]
    fn a_fight_ends_even_if_nobody_can_hurt_anybody(setup in setups()) {
        let harmless = names("enemy").iter().map(|name| format!("enemy.{name}.damage = 0\n")).collect::<String>();
        let mut run = Run::new(&Tables::builder().toml("harmless", &harmless).build().unwrap(), setup).unwrap();
        fly_to_pad(&mut run);
        while run.view().phase() == ten_rounds::Phase::Fight {
            run.step(Input::idle());
            prop_assert!(run.tick().seconds() < 600.0);
        }
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    #[ignore = "slow"]
    fn tables_with_extreme_numbers_are_refused_or_play_without_a_panic(
        picks in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(vec![0.0, 0.01, 1.0, 2.0, 100.0, 3600.0, 1e4, 2e4, 1e6])), 1..6),
        setup in equipped(setups()),
    ) {
        let keys = Tables::shipped().numeric_keys();
        let usable = |(key, value): (&String, f64)| Tables::builder().set(key, value).build().is_ok().then(|| (key.clone(), value));
        let changes = picks.into_iter().filter_map(|(index, value)| usable((index.get(&keys), value)));
        let tables = changes.fold(Tables::builder(), |tables, (key, value)| tables.set(&key, value)).build();
        if let Some(mut run) = tables.ok().and_then(|tables| Run::new(&tables, setup).ok()) {
            Bot::default().play_until(&mut run, ten_rounds::Ticks(900));
            assert_replays(&run);
        }
    }
}

proptest! {
    #![proptest_config(cases(12))]

    /// Against a summoner that cannot die there is no end of things to shoot, ram and cast at.
    #[test]
    #[ignore = "slow"]
    fn stalling_from_3_minutes_to_10_earns_nothing(setup in equipped(Just(Setup::new("stall").health(20.0).bullets(100_000).spawn("summoner", 1)))) {
        let endless = "overtime.enabled = false
            enemy.mite.damage = 0
            enemy.summoner.health = 1000000
            enemy.summoner.percent.health = 100000
            enemy.summoner.rule.mend = { on = \"pulse\", then.heal = { percent = 100, of = \"health\" } }";
        let mut run = Run::new(&Tables::builder().toml("endless", endless).build().unwrap(), setup).unwrap();
        let mut bot = Bot::default();
        let mut play_to = |minute: u32| {
            let mut bullets_won = 0;
            while run.tick().0 < minute * 3600 {
                let input = (0..4).fold(bot.input(run.view()), |input, slot| input.casting(slot, true));
                bullets_won += run.step(input).iter().filter(|it| matches!(it, ten_rounds::Event::BulletCollected { .. })).count();
                assert_eq!((run.outcome(), run.view().room()), (None, 1));
            }
            let (view, player) = (run.view(), run.view().player());
            (bullets_won, view.coins(), view.score(), player.health + player.healing_left)
        };
        let (early, late) = (play_to(3), play_to(10));
        prop_assert_eq!((late.0, late.1, late.2), (0, early.1, early.2));
        prop_assert!(late.3 <= early.3 + 0.01, "{early:?} {late:?}");
    }
}
