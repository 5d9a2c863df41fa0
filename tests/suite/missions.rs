//! What a mission adds to a room: monoliths, sorties, blocks and water.

use ten_rounds::{
    Bot, Command, Event, Input, Phase, Replay, Role, Run, Setup, Tables, TablesBuilder, Team, Vec2,
    vec2,
};

use crate::scene::*;

fn sturdy() -> TablesBuilder {
    Tables::builder().set("player.health", 1_000_000)
}

fn mission(tables: TablesBuilder, seed: &str) -> Run {
    let tables = tables.build().unwrap();
    Run::new(&tables, Setup::new(seed).mission(&tables, 1).unwrap()).unwrap()
}

/// Lets a bot fly until such an event comes, and returns all that happened on the way.
fn fly_until(run: &mut Run, wanted: impl Fn(&Event) -> bool) -> Vec<Event> {
    let (mut bot, mut events) = (Bot::default(), Vec::new());
    loop {
        let input = bot.input(run.view());
        let last = run.step(input).to_vec();
        events.extend(last.clone());
        if last.iter().any(&wanted) {
            return events;
        }
        assert!(run.outcome().is_none() && run.tick().seconds() < 1800.0, "it never came to that");
    }
}

#[test]
fn each_monolith_pays_bullets_and_offers_a_technology_and_the_last_wins_the_mission() {
    let mut run = mission(sturdy(), "siege");
    let (_, monoliths) = run.view().monoliths().unwrap();
    let events = fly_until(&mut run, is!(RunEnded { .. }));
    let fallen = count(&events, is!(Killed { role: Role::Monolith, .. }));
    let paid = [
        count(&events, is!(IncomePaid { bullets: 1.., .. })),
        count(&events, is!(VaultDealt { .. })),
    ];
    assert_eq!((fallen, paid), (monoliths as usize, [fallen; 2]));
    assert_eq!(run.outcome(), Some(&ten_rounds::Outcome::Victory));
    assert_eq!(
        Replay::from_bytes(&Replay::of(&run).to_bytes()).unwrap().verify().unwrap().hash(),
        run.hash()
    );
}

#[test]
fn the_fight_goes_on_after_a_monoliths_offer_with_the_card_at_work_and_a_moment_of_safety() {
    let mut run = mission(sturdy(), "siege");
    fly_until(&mut run, is!(VaultDealt { .. }));
    let (weapon, boons) = (run.view().vault()[0].to_owned(), run.view().boons().len());
    run.step(Command::Take(0));
    assert!(
        run.view().phase() == Phase::Fight
            && run.view().player().safe
            && run.view().boons().len() == boons
    );
    until(&mut run, fire(), is!(Fired { weapon: fired, .. } if *fired == weapon));
}

#[test]
fn sorties_grow_with_time_there_is_no_overtime_and_stalling_earns_nothing() {
    let tables = sturdy()
        .set("player.damage", 5000)
        .set("player.bullets", 900_000)
        .set("campaign.paying_seconds", 170);
    let mut run = mission(tables, "stall");
    let mut unpaid = std::collections::BTreeSet::new();
    let mut minutes = |count: u32| {
        let mut sent = 0;
        for _ in 0..count * 3600 {
            let (view, here) = (run.view(), run.view().player().position);
            let is_late = view.tick().seconds() > 180.0;
            let near = view.enemies().filter(|it| {
                it.role == Role::Regular && view.walls().line_is_clear(here, it.position)
            });
            let aim =
                near.map(|it| it.position - here).min_by(|a, b| a.length().total_cmp(&b.length()));
            let events = run.step(
                aim.filter(|it| it.length() < 400.0).map_or(Input::idle(), |at| fire().aiming(at)),
            );
            for event in events {
                match *event {
                    Event::Spawned { id, .. } if is_late => drop(unpaid.insert(id)),
                    Event::Killed { id, coins, score, .. } if unpaid.contains(&id) => {
                        assert_eq!((coins, score), (0, 0))
                    }
                    _ => {}
                }
            }
            sent += events.iter().filter(|it| matches!(it, Event::Marked { .. })).count();
            assert_eq!(run.view().overtime(), None);
        }
        (sent, run.view().coins())
    };
    let (early, _, late) = (minutes(2), minutes(6), minutes(2));
    assert!(late.0 > early.0 && early.1 > 0, "{early:?} {late:?}");
    assert!(unpaid.len() > run.view().enemies().count() + 50, "most of the late ones were killed");
}

#[test]
fn a_monolith_calls_a_guard_as_it_weakens_and_is_sealed_meanwhile() {
    let mut run = mission(sturdy().set("campaign.threat.1.sortie_points", 0), "guard");
    let events = fly_until(&mut run, is!(PhaseBegan { .. }));
    assert!(count(&events, is!(Marked { .. })) > 2);
    let monolith = |run: &Run| {
        run.view()
            .enemies()
            .find(|it| it.phase == 2)
            .map(|it| (it.health, it.position, it.shield.is_some()))
            .unwrap()
    };
    let (health, at, is_sealed) = monolith(&run);
    let mut bot = Bot::default();
    while !run.view().walls().line_is_clear(run.view().player().position, at) {
        run.step(bot.input(run.view()));
    }
    let aim = fire().aiming(at - run.view().player().position);
    assert!(count(&hold(&mut run, aim, 120), is!(Blocked { .. })) > 0 && is_sealed);
    assert_eq!(monolith(&run).0, health);
}

#[test]
fn each_monolith_fights_back_in_its_own_way() {
    let weapons =
        names("enemy").into_iter().filter(|name| name.starts_with("monolith_")).map(|name| {
            let mut run = start_with(sturdy(), facing(&[(&name, 300.0)]));
            let events = play_until(&mut run, idle, seen(is!(PlayerHurt { .. })));
            let weapon = |event: &Event| match event {
                Event::Fired { weapon, .. } => Some(weapon.clone()),
                Event::Beamed { .. } => Some("beam".into()),
                Event::Exploded { .. } => Some("blast".into()),
                _ => None,
            };
            events.iter().find_map(weapon).unwrap()
        });
    assert_eq!(weapons.collect::<std::collections::BTreeSet<_>>().len(), 5);
}

#[test]
fn each_block_gives_an_upgrade_that_lasts_and_pays_nothing() {
    let tables = || sturdy().set("enemy.chaser.speed", 0).set("overtime.enabled", false);
    for name in names("enemy").into_iter().filter(|name| name.starts_with("block_")) {
        let mut run = start_with(tables(), facing(&[(&name, 200.0), ("chaser", -300.0)]));
        until(&mut run, fire(), is!(Killed { role: Role::Block, coins: 0, score: 0, .. }));
        hold(&mut run, Input::idle(), 7 * 3600);
        let mut plain = start_with(tables(), facing(&[("chaser", -300.0)]));
        let numbers = |run: &mut Run| {
            let before = run.view().player();
            hold(run, fire(), 600);
            (
                before.shot_damage,
                before.max_health,
                before.speed,
                before.cooling,
                before.bullets - run.view().player().bullets,
            )
        };
        assert!(
            run.view().boons().len() == 1 && numbers(&mut run) != numbers(&mut plain),
            "{name}"
        );
    }
}

#[test]
fn water_stops_bodies_but_not_shots() {
    let rows = ["#".repeat(20), "#.........~~.......#".into(), "#.@P......~~.......#".into()];
    let open = "#..................#\n".repeat(4);
    let map = format!("{0}\n{1}\n{1}\n{2}\n{1}\n{1}\n{open}{0}", rows[0], rows[1], rows[2]);
    let tables = Tables::builder()
        .toml("lake", &format!("layout.dock.map = \"\"\"\n{map}\"\"\""))
        .set("enemy.chaser.speed", 0);
    let mut run = start_with(
        tables,
        Setup::new("lake").player_at(vec2(300.0, 140.0)).place("chaser", vec2(700.0, 140.0)),
    );
    hold(&mut run, thrust(Vec2::RIGHT), 40);
    assert!(run.view().player().position.x < 400.0);
    let events = play_until(&mut run, aimed, seen(is!(EnemyHurt { .. })));
    assert_eq!(count(&events, is!(ShotHitWall { team: Team::Player, .. })), 0);
}
