//! The rules for several players.

use ten_rounds::{
    Attribute, Bot, Cause, Command, Event, Input, Outcome, Phase, PlayerView, Refusal, Replay,
    Role, Run, Seat, Setup, Summary, Tables, TablesBuilder, Vec2, View, vec2,
};

use crate::scene::{HOME, count, fire, is, names, shipped, start_with, thrust};

const SECOND: Seat = Seat::ALL[1];
/// Where the second seat begins, in an arranged scene.
const BESIDE: Vec2 = vec2(HOME.x, HOME.y + 64.0);
/// Far off and still, so that the fight goes on.
const DUMMY: &str = "enemy.dummy = { extends = 'chaser', speed = 0, health = 100000, tags = [] }";

fn tables(changes: &str) -> TablesBuilder {
    Tables::builder().toml("team", &format!("format = 2\n{DUMMY}\n{changes}"))
}

fn pair() -> Setup {
    Setup::new("pair").players(2).player_at(HOME).place("dummy", HOME + vec2(600.0, 0.0))
}

/// An empty hall of this many tiles, with the pad beside the entry.
fn hall(columns: usize, rows: usize) -> Vec<Vec<u8>> {
    let mut map = vec![vec![b'#'; columns]; rows];
    map[1..rows - 1].iter_mut().for_each(|row| row[1..columns - 1].fill(b'.'));
    map[1][1..3].copy_from_slice(b"@P");
    map
}

fn layout(map: &[Vec<u8>]) -> String {
    format!("layout.dock.map = {:?}", String::from_utf8(map.join(&b'\n')).unwrap())
}

fn players(run: &Run) -> Vec<PlayerView> {
    run.view().seats().map(View::player).collect()
}

fn hold(run: &mut Run, inputs: &[Input], ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| run.step_all(inputs).to_vec()).collect()
}

fn bots_until(run: &mut Run, is_there: impl Fn(View<'_>) -> bool) -> Vec<Event> {
    let mut bot = Bot::default();
    let mut events = Vec::new();
    while !is_there(run.view()) && run.outcome().is_none() {
        let inputs = Vec::from_iter(run.view().seats().map(|seat| bot.input(seat)));
        events.extend_from_slice(run.step_all(&inputs));
    }
    events
}

/// A pair whose second seat has just shot itself down.
fn with_a_wreck(setup: Setup, changes: &str) -> Run {
    let fatal = "relic.fatal = { rule.pay = { on = 'fire', then.hurt = 100000 } }";
    let mut run =
        start_with(tables(&format!("{fatal}\n{changes}")), setup.give_to(SECOND, "fatal"));
    let events = hold(&mut run, &[Input::idle(), fire().aiming(-Vec2::RIGHT)], 1);
    assert_eq!(count(&events, is!(Wrecked { seat: SECOND, .. })), 1);
    run
}

fn circle(run: &Run) -> Input {
    let [first, second] = players(run)[..] else { panic!() };
    thrust((second.position - first.position).rotated(Vec2::from_angle(0.9)))
}

#[test]
fn each_seat_has_its_own_drone_input_core_and_bullets() {
    let mut run = start_with(tables(""), pair().drone_for(SECOND, &names("drone")[0]));
    let full = players(&run);
    let up = vec2(0.0, -1.0);
    let events = hold(&mut run, &[thrust(up), fire().aiming(-up)], 20);
    let now = players(&run);
    assert!(now[0].bullets == full[0].bullets && now[1].bullets < full[1].bullets);
    assert!(now[0].heat > now[1].heat && now[1].position == BESIDE);
    assert!(events.iter().any(|it| matches!(it, Event::Fired { id, .. } if *id == SECOND.body())));
    assert_ne!(run.view().drone(), run.view().from_seat(SECOND).unwrap().drone());
}

#[test]
fn the_calls_of_a_solo_run_mean_the_first_seat() {
    let mut run = start_with(tables(""), pair());
    run.step(thrust(Vec2::RIGHT));
    assert_eq!(run.view().player(), players(&run)[0]);
    assert!(players(&run)[0].thrusting && !players(&run)[1].thrusting);
    assert_eq!(Replay::of(&run).inputs(), [thrust(Vec2::RIGHT)]);
    assert_eq!(Seat::FIRST.body(), ten_rounds::BodyId::PLAYER);
}

#[test]
fn a_number_of_players_out_of_range_is_refused_and_so_are_tables_without_teams() {
    let refusal = |tables: &Tables, setup| Run::new(tables, setup).unwrap_err().to_string();
    for players in [0, 5, u32::MAX] {
        let said = refusal(&Tables::shipped(), Setup::new("x").players(players));
        assert_eq!(said, format!("a run has 1 to 4 players, not {players}"));
    }
    let released = Replay::from_bytes(include_bytes!("../released/1.0/replays/snapshots.replay"));
    assert!(
        refusal(released.unwrap().tables(), Setup::new("x").players(2)).contains("`teams.of.2`")
    );
    let stray = Setup::new("x").players(2).drone_for(Seat::ALL[3], "wasp");
    assert_eq!(refusal(&Tables::shipped(), stray), "there is no seat 4 in a run of 2");
}

#[test]
fn an_enemy_goes_for_the_nearest_player_and_a_kill_sets_off_the_killers_rules_alone() {
    let reward = "drone.wasp.rule.reward = { on = 'kill', then.heat = 300 }\nplayer.damage = 1000";
    let setup = pair().place("chaser", BESIDE + vec2(0.0, 150.0));
    let mut run = start_with(tables(reward), setup.clone());
    let events = hold(&mut run, &[], 120);
    assert!(
        events.iter().filter(|it| is!(PlayerHurt { .. })(it)).all(|it| it.seat() == Some(SECOND))
    );
    assert!(players(&run)[1].health < players(&run)[1].max_health);

    let mut run = start_with(tables(reward), setup);
    hold(&mut run, &[Input::idle(), fire().aiming(vec2(0.0, 1.0))], 10);
    assert!(players(&run)[0].heat == 0.0 && players(&run)[1].heat > 200.0);
    assert_eq!(Vec::from_iter(run.view().report().seats.iter().map(|it| it.kills)), [0, 1]);
}

#[test]
fn there_is_no_friendly_fire() {
    let blast = "{ radius = 200, hits = 'everyone', damage = 50 }";
    let relic =
        format!("relic.rash = {{ rule.blast = {{ on = 'fire', then.explode = {blast} }} }}");
    let mut run = start_with(tables(&relic), pair().give("rash"));
    let events = hold(&mut run, &[fire().aiming(BESIDE - HOME)], 60);
    assert!(count(&events, is!(Exploded { .. })) > 0);
    assert_eq!(players(&run)[1].health, players(&run)[1].max_health);
}

#[test]
fn a_wreck_does_nothing_and_is_left_alone() {
    let mut run = with_a_wreck(pair().place("chaser", BESIDE + vec2(0.0, 150.0)), "");
    let events = hold(&mut run, &[Input::idle(), thrust(Vec2::RIGHT).firing(true)], 150);
    assert!(events.iter().all(|event| event.seat() != Some(SECOND)));
    assert!(count(&events, is!(PlayerHurt { seat: Seat::FIRST, .. })) > 0);
    assert_eq!((players(&run)[1].position, players(&run)[1].heat), (BESIDE, 0.0));
}

#[test]
fn thrusting_beside_a_wreck_pours_heat_in_and_a_hot_friend_is_quicker() {
    let ticks_from = |heat: f32| {
        let mut run = with_a_wreck(pair().heat(heat), "");
        let ticks = (1..600).find(|_| {
            let input = circle(&run);
            run.step(input).iter().any(is!(Restarted { seat: SECOND, by: Some(Seat::FIRST), .. }))
        });
        let [first, second] = players(&run)[..] else { panic!() };
        assert!(first.heat < heat.max(10.0), "{}", first.heat);
        assert!(second.wreck.is_none() && second.safe && second.health > 0.2 * second.max_health);
        assert_eq!(run.view().report().seats[0].rescues, 1);
        ticks.unwrap()
    };
    assert!(2 * ticks_from(700.0) < ticks_from(0.0));

    let mut run = with_a_wreck(pair().heat(700.0), "");
    hold(&mut run, &[], 60);
    assert_eq!(players(&run)[1].wreck.unwrap().charge, 0.0);
}

#[test]
fn all_fallen_is_a_loss_and_a_clear_restarts_every_wreck() {
    let mut run = with_a_wreck(pair().place("chaser", HOME + vec2(90.0, 0.0)).health(1.0), "");
    hold(&mut run, &[], 300);
    assert_eq!(run.outcome(), Some(&Outcome::Defeat(Cause::Enemy("chaser".into()))));

    let setup =
        Setup::new("pair").players(2).player_at(HOME).place("chaser", HOME + vec2(300.0, 0.0));
    let mut run = with_a_wreck(setup, "");
    let events = hold(&mut run, &[fire()], 200);
    assert_eq!(count(&events, is!(Restarted { seat: SECOND, by: None, .. })), 1);
    assert_eq!(run.view().from_seat(SECOND).unwrap().phase(), Phase::Vault);
}

#[test]
fn a_bot_restarts_a_wreck_from_across_the_room() {
    let mut run = with_a_wreck(pair(), "");
    hold(&mut run, &[Input::idle().moving(-Vec2::RIGHT)], 70);
    let events = bots_until(&mut run, |view| {
        view.tick().0 > 400 || view.seats().all(|it| it.player().wreck.is_none())
    });
    assert_eq!(count(&events, is!(Restarted { by: Some(Seat::FIRST), .. })), 1);
}

#[test]
fn a_bot_leaves_an_orb_to_a_friend_who_needs_it_more() {
    let mut map = hall(32, 18);
    map[15][3] = b'+';
    let boss = "enemy.idol = { extends = 'dummy', role = 'boss' }\narena.orb_seconds = 0.1";
    let hurt = "relic.bleed = { rule.pay = { on = 'fire', then.hurt = 20 } }";
    let takes_it = |friend: Input| {
        let setup =
            Setup::new("orb").players(2).player_at(HOME).health(50.0).give_to(SECOND, "bleed");
        let changes = format!("{}\n{boss}\n{hurt}", layout(&map));
        let mut run = start_with(tables(&changes), setup.place("idol", vec2(1100.0, 100.0)));
        run.step_all(&[Input::idle(), friend]);
        let mut bot = Bot::default();
        (0..600).any(|_| run.step(bot.input(run.view())).iter().any(is!(Healed { .. })))
    };
    assert!(takes_it(Input::idle()) && !takes_it(fire()));
}

#[test]
fn cards_are_chosen_at_the_same_time_and_doors_in_turn() {
    let mut run = shipped(Setup::new("turns").players(3).shop(20).until_room(5));
    let phases = |run: &Run| Vec::from_iter(run.view().seats().map(View::phase));
    let mut pickers = Vec::new();
    for _ in 1..5 {
        bots_until(&mut run, |view| view.phase() == Phase::Vault);
        let vaults = Vec::from_iter(run.view().seats().map(|it| it.vault().join(" ")));
        assert!(vaults[0] != vaults[1] && vaults[1] != vaults[2]);
        let [idle, take, skip] =
            [Input::idle(), Command::Take(0).into(), Command::SkipUpgrade.into()];
        run.step_all(&[idle, take, take]);
        run.step_all(&[idle, idle, skip]);
        assert_eq!(phases(&run), [Phase::Vault, Phase::Upgrade, Phase::Waiting]);
        assert!(
            vaults[1].starts_with(run.view().from_seat(SECOND).unwrap().taken().last().unwrap())
        );
        run.step_all(&[take, skip]);
        run.step_all(&[skip]);

        let picker = run.view().door_picker().seat();
        let door = Input::from(Command::Mutate(Attribute::Speed));
        let mut inputs = [door; 3];
        inputs[picker.index()] = idle;
        assert_eq!(count(run.step_all(&inputs), is!(Refused { why: Refusal::NotNow, .. })), 2);
        assert_eq!(count(run.step_all(&[door; 3]), is!(RoomEntered { .. })), 1);
        pickers.push(picker.number());
    }
    assert_eq!(pickers, [1, 2, 3, 1]);
    let replay = Replay::from_bytes(&Replay::of(&run).to_bytes()).unwrap();
    assert_eq!(replay.verify().unwrap().hash(), run.hash());
    assert_eq!(Summary::of(&replay.seek(run.tick()).unwrap()), Summary::of(&run));
}

#[test]
fn a_team_meets_more_and_tougher_enemies_and_earns_about_the_same_coins() {
    let meet = |players: u32| {
        let mut run = shipped(Setup::new("more").players(players).shop(20).room(3).until_room(3));
        let events = bots_until(&mut run, |_| false);
        assert_eq!(run.outcome(), Some(&Outcome::Victory));
        (
            count(&events, is!(Spawned { role: Role::Regular, summoned: false, .. })),
            run.view().coins(),
        )
    };
    let [(one, alone), (two, _), (four, together)] = [1, 2, 4].map(meet);
    assert!(10 * two > 13 * one && 10 * four > 13 * two, "{one} {two} {four}");
    assert!(together.abs_diff(alone) < alone / 4, "{alone} {together}");
}

#[test]
fn a_boss_has_more_health_and_takes_the_players_in_turn() {
    let boss = "enemy.idol = { extends = 'dummy', role = 'boss' }";
    let setup = |players| {
        Setup::new("turns").players(players).player_at(HOME).place("idol", HOME + vec2(250.0, 0.0))
    };
    let health = |run: &Run| run.view().enemies().next().unwrap().max_health;
    let mut run = start_with(tables(boss), setup(2));
    assert!(health(&run) > 1.5 * health(&start_with(tables(boss), setup(1))));
    let mut faces_the_second = Vec::new();
    for _ in 0..900 {
        run.step_all(&[]);
        faces_the_second.push(run.view().enemies().next().unwrap().facing.y > 0.1);
    }
    faces_the_second.dedup();
    assert_eq!(faces_the_second, [false, true, false]);
}

#[test]
fn a_hunted_elite_drops_a_card_for_each_that_no_other_can_take() {
    let mut run = shipped(Setup::new("hunt").players(3).shop(20).room(3).twist("hunt"));
    bots_until(&mut run, |view| view.pickups().any(|it| it.is_card));
    let owners = run.view().pickups().filter(|it| it.is_card).map(|it| it.owner.unwrap().number());
    assert_eq!(Vec::from_iter(owners), [1, 2, 3]);
    let promised =
        Vec::from_iter(run.view().seats().map(|it| vec![it.door().elite.unwrap().card.unwrap()]));
    bots_until(&mut run, |view| view.phase() == Phase::Vault);
    assert_eq!(Vec::from_iter(run.view().seats().map(|it| it.taken().to_vec())), promised);
}

#[test]
fn a_friend_who_stands_still_is_towed_and_jumps_when_a_wall_is_in_the_way() {
    let mut map = hall(100, 18);
    // A pocket that opens away from where the first seat is going.
    map[8][13..15].fill(b'#');
    map[9][14] = b'#';
    map[10][13..15].fill(b'#');
    let mut run = start_with(
        tables(&layout(&map)),
        Setup::new("tow").players(2).player_at(HOME).place("dummy", vec2(3800.0, 600.0)),
    );
    let mut jumps = 0;
    for _ in 0..1200 {
        jumps += count(run.step(Input::idle().moving(Vec2::RIGHT)), is!(Teleported { .. }));
        let [first, second] = players(&run)[..] else { panic!() };
        assert!((first.position.x - second.position.x).abs() < 1650.0);
        assert!(run.view().walls().fits(second.position, second.radius));
    }
    assert_eq!(jumps, 1);
    assert!(players(&run)[0].position.x > 3900.0);
}

/// It must end, and its replay must play the same.
#[track_caller]
fn assert_plays_out(setup: Setup, what: &str) {
    let mut run = shipped(setup);
    Bot::default().play(&mut run);
    assert!(run.outcome().is_some() && !run.view().report().overtime, "{what}");
    let replay = Replay::from_bytes(&Replay::of(&run).to_bytes()).unwrap();
    assert_eq!(replay.verify().map(|it| it.hash()), Ok(run.hash()), "{what}");
}

#[test]
fn every_card_is_played_in_a_team() {
    let cards = ["relic", "building", "perk", "spell"].map(names).concat();
    let cards = [cards, crate::scene::guns()].concat();
    let drones = names("drone");
    for (number, hand) in cards.chunks(4).enumerate() {
        let mut setup =
            Setup::new(format!("hand-{number}")).players(4).shop(10).room(2).until_room(2);
        for (seat, card) in Seat::ALL.into_iter().zip(hand) {
            let drone = &drones[(number + seat.index()) % drones.len()];
            setup = setup.give_to(seat, card).drone_for(seat, drone);
        }
        assert_plays_out(setup, &hand.join(" "));
    }
}

#[test]
fn every_twist_and_boss_is_played_in_a_team() {
    let team = |number: usize, room| {
        let setup = Setup::new(format!("team-{number}")).players(2 + number as u32 % 3).shop(15);
        setup.room(room).until_room(room).with_fitting_cards()
    };
    for (number, twist) in names("twist").iter().enumerate() {
        assert_plays_out(team(number, 5).door(Attribute::Speed).twist(twist), twist);
    }
    let bosses = crate::scene::entries("bosses.toml", "enemy");
    let is_a_boss = |it: &toml::Value| it.get("role").and_then(|it| it.as_str()) == Some("boss");
    let bosses = Vec::from_iter(bosses.iter().filter(|(_, it)| is_a_boss(it)));
    assert!(bosses.len() >= 6);
    for (number, (boss, _)) in bosses.into_iter().enumerate() {
        assert_plays_out(team(number, 7).spawn(boss, 1), boss);
    }
}
