//! What makes each shipped trait, status, biome and tier different.

use ten_rounds::{
    Attribute, BodyId, Bot, Bounty, Cause, Command, Event, Input, Means, Phase, Run, Setup, Tables,
    Team, ZoneState, vec2,
};

use crate::scene::*;

/// Two chasers with the trait: one to the right, and one that is far away.
fn with_trait(name: &str) -> Run {
    shipped(facing(&[("chaser", 200.0), ("chaser", 700.0)]).traits(&[name]))
}

/// The same with no trait, and both after `play`.
fn without_and_with<T>(name: &str, play: impl Fn(&mut Run) -> T) -> (T, T) {
    let mut plain = shipped(facing(&[("chaser", 200.0), ("chaser", 700.0)]));
    (play(&mut plain), play(&mut with_trait(name)))
}

fn kill_the_first(run: &mut Run) -> Vec<Event> {
    play_until(run, aimed, seen(is!(Killed { .. })))
}

/// One shot, and the damage that it did.
fn shoot_once(run: &mut Run) -> f32 {
    let before = healths(run)[0];
    play_until(run, aimed, seen(is!(Fired { .. })));
    until(run, Input::idle(), is!(EnemyHurt { .. }));
    before - healths(run)[0]
}

fn take_a_hit(run: &mut Run) {
    until(run, Input::idle(), is!(PlayerHurt { .. }));
}

#[test]
fn splitting_enemies_die_into_mites() {
    let mites = without_and_with("splitting", |run| (kill_the_first(run), bodies(run, "mite")).1);
    assert!(mites.0 == 0 && mites.1 > 1);
}

#[test]
fn volatile_enemies_explode_a_moment_after_they_die() {
    let mut run = with_trait("volatile");
    assert_eq!(count(&kill_the_first(&mut run), is!(Exploded { .. })), 0);
    assert!(until(&mut run, Input::idle(), is!(Exploded { team: Team::Hostile, .. })) > 24);
}

#[test]
fn shielded_enemies_take_less_from_every_shot_in_front() {
    let (plain, shielded) =
        without_and_with("shielded", |run| (shoot_once(run), enemy(run, "chaser").shield));
    assert!(shielded.0 < plain.0 && shielded.1.is_some_and(|it| it.half_angle < 2.0));
}

#[test]
fn warded_enemies_soften_only_the_first_hit() {
    let (plain, warded) = without_and_with("warded", |run| [shoot_once(run), shoot_once(run)]);
    assert!(warded[0] < plain[0] && warded[1] == plain[0]);
}

#[test]
fn regenerating_enemies_heal_when_left_alone() {
    let (plain, healed) = without_and_with("regenerating", |run| {
        shoot_once(run);
        hold(run, Input::idle(), 150);
        healths(run)[0]
    });
    assert!(healed > plain);
}

#[test]
fn spiteful_enemies_fire_a_parting_shot() {
    let mut run = with_trait("spiteful");
    kill_the_first(&mut run);
    until(&mut run, Input::idle(), is!(PlayerHurt { means: Means::Shot, .. }));
}

#[test]
fn blazing_enemies_leave_a_trail_that_burns() {
    let mut run = with_trait("blazing");
    play_until(&mut run, idle, |run, _| run.view().zones().any(|it| it.state == ZoneState::Acting));
    let patch = run.view().zones().next().unwrap().position;
    let toward = |run: &Run| thrust(patch - run.view().player().position);
    play_until(&mut run, toward, |run, _| stacks(run, BodyId::PLAYER, "burn") == 1);
}

#[test]
fn the_hits_of_venomous_chilling_and_galvanic_enemies_give_their_status() {
    for (name, status) in [("venomous", "poison"), ("chilling", "slow"), ("galvanic", "shock")] {
        let given =
            without_and_with(name, |run| (take_a_hit(run), stacks(run, BodyId::PLAYER, status)).1);
        assert_eq!(given, (0, 1), "{name}");
    }
}

#[test]
fn the_hits_of_searing_enemies_heat_the_core() {
    let heat = without_and_with("searing", |run| (take_a_hit(run), run.view().player().heat).1);
    assert!(heat.0 == 0.0 && heat.1 > 100.0);
}

#[test]
fn frenzied_enemies_speed_up_once_wounded() {
    let mut run = with_trait("frenzied");
    let calm = enemy(&run, "chaser").speed;
    hold(&mut run, Input::idle(), 2);
    assert_eq!(enemy(&run, "chaser").speed, calm);
    shoot_once(&mut run);
    assert!(enemy(&run, "chaser").speed > calm);
}

#[test]
fn a_vengeful_enemys_death_enrages_its_neighbours() {
    let mut run = shipped(facing(&[("chaser", 200.0), ("chaser", 300.0)]).traits(&["vengeful"]));
    let calm = enemy(&run, "chaser").damage;
    kill_the_first(&mut run);
    assert!(enemy(&run, "chaser").damage > calm);
}

#[test]
fn anchored_enemies_are_not_thrown_by_a_ram() {
    let thrown = without_and_with("anchored", |run| {
        until(run, thrust(vec2(1.0, 0.0)), is!(Rammed { .. }));
        enemy(run, "chaser").velocity.x
    });
    assert!(thrown.0 > 200.0 && thrown.1 <= 0.0);
}

#[test]
fn traits_spare_bosses_summons_and_the_tags_that_they_name() {
    let run = shipped(
        facing(&[("chaser", 100.0), ("swarmer", 200.0), ("ox", 300.0), ("courier", 400.0)])
            .traits(&["splitting"]),
    );
    assert_eq!(
        run.view().enemies().map(|it| it.has_traits).collect::<Vec<_>>(),
        [true, false, false, false, false, false, false]
    );
}

/// A gun that gives a status, against sturdy chasers that stand still.
fn giving(status: &str, distances: &[f32]) -> Run {
    let gun = format!("weapon.slug_gun.then.status = \"{status}\"\nenemy.chaser.health = 5000");
    let tables =
        Tables::builder().toml("gun", &gun).set("enemy.chaser.state.hunt.steer.chase.speed", 0);
    start_with(tables, facing(&distances.iter().map(|x| ("chaser", *x)).collect::<Vec<_>>()))
}

fn status_damage(events: &[Event]) -> Vec<f32> {
    let damage = |event: &Event| match event {
        Event::EnemyHurt { damage, means: Means::Status, .. } => Some(*damage),
        _ => None,
    };
    events.iter().filter_map(damage).collect()
}

#[test]
fn a_burn_hurts_over_time_does_not_stack_and_wears_off() {
    let mut run = giving("burn", &[200.0]);
    let (first, id) = (status_damage(&hold(&mut run, fire(), 60))[0], enemy(&run, "chaser").id);
    assert_eq!(stacks(&run, id, "burn"), 1);
    assert!(status_damage(&hold(&mut run, Input::idle(), 600)).iter().all(|it| *it == first));
    assert_eq!(stacks(&run, id, "burn"), 0);
}

#[test]
fn poison_stacks_up_to_a_limit_and_each_stack_counts() {
    let bite = |shots: u32| {
        let mut run = giving("poison", &[200.0]);
        hold(&mut run, fire(), 15 * shots);
        *status_damage(&hold(&mut run, Input::idle(), 150)).last().unwrap()
    };
    assert!((bite(3) - 3.0 * bite(1)).abs() < 0.01 && bite(20) == bite(30));
}

#[test]
fn slow_slows_and_wears_off() {
    let mut run = giving("slow", &[200.0]);
    let usual = enemy(&run, "chaser").speed;
    shoot_once(&mut run);
    assert!(enemy(&run, "chaser").speed < usual);
    hold(&mut run, Input::idle(), 600);
    assert_eq!(enemy(&run, "chaser").speed, usual);
}

#[test]
fn shock_chains_to_neighbours_and_opens_its_bearer_to_more_damage() {
    let mut run = giving("shock", &[200.0, 320.0, 440.0, 700.0]);
    let first = shoot_once(&mut run);
    assert_eq!(
        healths(&run).iter().map(|it| *it < 5000.0).collect::<Vec<_>>(),
        [true, true, true, false]
    );
    assert!(shoot_once(&mut run) > first);
}

#[test]
fn a_status_hurts_the_player_through_the_safe_time_and_ends_with_the_fight() {
    let mut run = shipped(facing(&[("chaser", 200.0)]).traits(&["venomous"]));
    until(
        &mut run,
        Input::idle(),
        |it| matches!(it, Event::PlayerHurt { means: Means::Status, cause, .. } if *cause == Cause::Enemy("chaser".into())),
    );
    play_until(&mut run, aimed, seen(is!(RoomCleared { .. })));
    assert!(run.view().statuses().is_empty());
}

#[test]
fn each_biome_has_its_rule() {
    let player = |room| shipped(Setup::new("rule").room(room)).view().player();
    let usual = Tables::shipped().number("core.cooling_per_second").unwrap() as f32;
    assert!(player(2).cooling > usual && player(5).cooling < usual && player(8).cooling == usual);
    assert!(player(8).reload < player(5).reload);
}

#[test]
fn each_biomes_hazard_warns_and_then_acts_on_both_sides() {
    for (room, status) in [(2, "slow"), (5, "burn"), (8, "shock")] {
        let spot = shipped(Setup::new("hazard").room(room)).view().zones().next().unwrap().position;
        let scene = Setup::new("hazard")
            .room(room)
            .player_at(spot - vec2(30.0, 0.0))
            .place("healer", spot + vec2(30.0, 0.0));
        let mut run = start_with(Tables::builder().set("enemy.healer.speed", 0), scene);
        play_until(&mut run, idle, |run, _| {
            run.view().zones().next().unwrap().state == ZoneState::Warning
        });
        assert!(until(&mut run, Input::idle(), is!(StatusGained { .. })) >= 60);
        assert_eq!(
            [BodyId::PLAYER, enemy(&run, "healer").id].map(|id| stacks(&run, id, status)),
            [1, 1]
        );
    }
}

#[test]
fn higher_tiers_add_attacks_and_traits_before_health_and_pay_more() {
    let on = |tier: &str| {
        let tables = Tables::builder().set("player.health", 50_000);
        let mut run = start_with(tables, facing(&[("gunner", 300.0)]).tier(tier));
        let (health, mut states) = (healths(&run)[0], std::collections::BTreeSet::new());
        for _ in 0..3600 {
            run.step(Input::idle());
            states.insert(enemy(&run, "gunner").state.to_owned());
        }
        kill_the_first(&mut run);
        let traits = shipped(Setup::new("tier").room(6).tier(tier)).view().report().traits.len();
        (states.len(), traits, health, run.view().coins())
    };
    let [easy, normal, hard, brutal] = ["easy", "normal", "hard", "brutal"].map(on);
    assert!(hard.0 > normal.0 && hard.1 > normal.1 && hard.2 == normal.2 && brutal.1 > hard.1);
    assert!([easy.3, normal.3, hard.3, brutal.3].is_sorted_by(|a, b| a < b));
}

/// At the mutation cards before this room.
fn before(room: u32, seed: &str) -> Run {
    let (mut run, mut bot) = (
        shipped(Setup::new(seed).shop(20).room(room - 1).bullets(900).spawn("chaser", 1)),
        Bot::default(),
    );
    while run.view().phase() != Phase::Mutate {
        run.step(bot.input(run.view()));
    }
    run
}

#[test]
fn from_room_4_each_card_has_a_trait_of_its_own_and_the_room_has_the_one_that_was_picked() {
    assert!(
        before(3, "cards")
            .view()
            .offer()
            .unwrap()
            .mutations
            .iter()
            .all(|card| card.traits.is_empty())
    );
    let mut run = before(4, "cards");
    let traits: Vec<_> =
        run.view().offer().unwrap().mutations.into_iter().map(|card| card.traits).collect();
    assert!(
        traits.iter().all(|it| it.len() == 1)
            && traits[0] != traits[1]
            && traits[1] != traits[2]
            && traits[0] != traits[2]
    );
    run.step(Command::Mutate(Attribute::Damage));
    assert_eq!(run.view().report().traits, traits[1]);
}

#[test]
fn a_bounty_varies_by_seed_and_is_paid_as_its_card_says() {
    let mut bounties = Vec::new();
    for seed in 0..8 {
        let mut run = before(2, &seed.to_string());
        let (bounty, bullets) =
            (run.view().offer().unwrap().mutations[0].bounty, run.view().player().bullets);
        run.step(Command::Mutate(Attribute::Health));
        let (at_once, mut bot) = (run.view().player().bullets - bullets, Bot::default());
        let mut from_kills = 0;
        while run.view().phase() != Phase::Cleared {
            for event in run.step(bot.input(run.view())) {
                from_kills += if let Event::Killed { coins, .. } = event { *coins } else { 0 };
            }
        }
        let paid = (at_once, run.view().report().coins - from_kills);
        assert!(
            matches!((bounty, paid), (Bounty::Bullets(n), (m, 0)) | (Bounty::Coins(n), (0, m)) if n == m && n > 0)
        );
        bounties.push(bounty);
    }
    assert!(
        bounties.iter().any(|it| matches!(it, Bounty::Coins(_)))
            && bounties.iter().any(|it| matches!(it, Bounty::Bullets(_)))
    );
}
