//! The fixed numbers of the shipped tables, as they show in play. Tuning may trip these tests.

use ten_rounds::{
    Attribute, Bot, Build, Command, CoreState, Event, Input, Phase, Run, Setup, Skill, Summary,
    Tables, vec2,
};

use crate::scene::{aimed, fly_to_pad, hold, is, shipped, thrust, until};

fn duel(room: u32) -> Run {
    let pad = shipped(Setup::new("pad").room(room)).view().pad();
    shipped(
        Setup::new("duel")
            .room(room)
            .player_at(pad - vec2(100.0, 0.0))
            .place("chaser", pad + vec2(100.0, 0.0)),
    )
}

#[test]
fn a_run_is_ten_rooms_each_with_a_layout_of_its_own() {
    let mut run = shipped(Setup::new("ten").shop(20).bullets(5000));
    Bot::new(Build::Mixed, Skill::Expert).play(&mut run);
    let summary = Summary::of(&run);
    assert!(summary.is_victory());
    assert_eq!(
        summary.rooms.iter().map(|room| room.room).collect::<Vec<_>>(),
        Vec::from_iter(1..=10)
    );
    assert_eq!(run.view().upgrades().len(), 9);
    assert_eq!(summary.rooms.iter().filter(|room| room.mutation.is_some()).count(), 9);

    let floor_plan = |room| {
        let run = shipped(Setup::new("plan").room(room));
        let is_floor = |at: u32| {
            run.view()
                .walls()
                .fits(vec2((at % 50) as f32 + 0.5, (at / 50) as f32 + 0.5) * 40.0, 5.0)
        };
        (0..1500).map(is_floor).collect::<Vec<_>>()
    };
    assert_eq!((1..=10).map(floor_plan).collect::<std::collections::BTreeSet<_>>().len(), 10);
}

#[test]
fn room_1_is_four_unmutated_chasers_eight_hits_200_coins_and_35_bullets() {
    let (mut run, mut events) = (shipped(Setup::new("first")), Vec::new());
    assert_eq!(run.view().mutation(), None);
    fly_to_pad(&mut run);
    let mut bot = Bot::default();
    while run.view().phase() != Phase::Upgrade {
        let input = bot.input(run.view()).thrusting(false);
        events.extend(run.step(input).to_vec());
    }
    let paid: Vec<_> = events
        .iter()
        .filter_map(|event| match event {
            Event::Killed { kind, coins, .. } => Some((kind.as_str(), *coins)),
            _ => None,
        })
        .collect();
    assert_eq!(paid, [("chaser", 50); 4]);
    let report = &Summary::of(&run).rooms[0];
    assert_eq!((report.hits, report.coins), (8, 200));
    assert_eq!(run.view().player().bullets, report.bullets + 35);

    let offer = run.view().offer().unwrap();
    assert_eq!(
        offer.upgrades.iter().map(|card| (card.attribute, card.price)).collect::<Vec<_>>(),
        Attribute::ALL.map(|it| (it, 20))
    );
    assert_eq!(
        offer.mutations.iter().map(|card| card.attribute).collect::<Vec<_>>(),
        Attribute::ALL
    );
    run.step(Command::Upgrade(Attribute::Damage));
    assert_eq!(run.view().player().bullets, report.bullets + 15);
}

#[test]
fn a_first_chaser_dies_to_two_shots() {
    let mut run = duel(1);
    while run.view().phase() == Phase::Fight {
        run.step(aimed(&run));
    }
    assert_eq!(Summary::of(&run).rooms[0].hits, 2);
}

#[test]
fn a_chaser_gains_20_health_for_each_room_cleared() {
    for room in 1..=10 {
        assert_eq!(duel(room).view().enemies().next().unwrap().health, 80.0 + 20.0 * room as f32);
    }
}

#[test]
fn the_core_warns_above_750_shuts_down_at_1000_crawls_at_5_percent_and_recovers_at_250_over_a_second()
 {
    let (mut run, away) = (shipped(Setup::new("core")), vec2(-1.0, 0.0));
    let heat = |run: &Run| run.view().player().heat;
    assert_eq!(heat(&run), 0.0);
    until(&mut run, thrust(away), is!(CoreWarning { .. }));
    assert!(heat(&run) > 750.0 && heat(&run) < 760.0);
    until(&mut run, thrust(away), is!(CoreShutdown { .. }));
    assert_eq!(heat(&run), 1000.0);
    hold(&mut run, thrust(-away), 30);
    assert!((run.view().player().velocity.x / run.view().player().speed - 0.05).abs() < 1e-4);
    until(&mut run, Input::idle(), is!(CoreRecovering { .. }));
    assert!(heat(&run) <= 250.0 && heat(&run) > 240.0);
    assert_eq!(until(&mut run, Input::idle(), is!(CoreReady { .. })), 60);
    assert_eq!(run.view().player().core, CoreState::Online);
}

#[test]
fn the_warning_voice_repeats_no_sooner_than_every_3_seconds() {
    let (mut run, mut spoken) = (shipped(Setup::new("voice")), Vec::new());
    for tick in 0..700 {
        let input = thrust(vec2(-1.0, 0.0)).thrusting(run.view().player().heat < 800.0);
        spoken.extend(run.step(input).iter().any(is!(CoreWarning { .. })).then_some(tick));
    }
    assert!(
        spoken.len() >= 3 && spoken.windows(2).all(|pair| pair[1] - pair[0] == 180),
        "{spoken:?}"
    );
}

#[test]
fn shop_prices_rise_by_25_then_50_then_100() {
    let prices: Vec<u32> = (0..).map_while(|owned| Tables::shipped().shop_price(owned)).collect();
    let raises: Vec<u32> = prices.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(raises, [&[25; 5][..], &[50; 5], &[100; 9]].concat());
    assert_eq!(prices.len(), 20);
}

#[test]
fn the_fixed_key_names_exist() {
    let tables = Tables::shipped();
    let fixed = [
        ("player.health", 100.0),
        ("player.damage", 50.0),
        ("player.bullets", 100.0),
        ("core.warning", 750.0),
        ("core.shutdown", 1000.0),
        ("core.recovery", 250.0),
        ("economy.coins_per_kill", 50.0),
        ("enemy.chaser.health", 100.0),
        ("room.1.income", 35.0),
        ("room.1.coin_multiplier", 1.0),
    ];
    for (key, value) in fixed {
        assert_eq!(tables.number(key), Some(value), "{key}");
    }
}
