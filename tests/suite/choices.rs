use ten_rounds::{Attribute, Command, Input, Outcome, Phase, Refusal, Run, Setup};

use crate::scene::*;

fn at_cards(setup: Setup) -> Run {
    let mut run = start(setup);
    clear(&mut run);
    run
}

fn one_dummy() -> Setup {
    facing(&[("dummy", 100.0)])
}

#[test]
fn each_upgrade_does_what_its_card_says_for_its_price() {
    for (index, expected) in [115.0, 60.0, 273.0].into_iter().enumerate() {
        let mut run = at_cards(one_dummy().health(40.0));
        let card = run.view().offer().unwrap().upgrades[index].clone();
        run.step(Command::Upgrade(card.attribute));
        assert_eq!((run.view().stat(card.attribute).value, card.after), (expected, expected));
        assert_eq!((run.view().player().bullets, card.bullets_left), (113, Some(113)));
        let heals_to_full = card.attribute == Attribute::Health;
        assert_eq!(run.view().player().health, if heals_to_full { 115.0 } else { 40.0 });
    }
}

#[test]
fn cards_count_shots_and_bullets_for_the_next_room() {
    let offer = at_cards(one_dummy()).view().offer().unwrap();
    assert_eq!((offer.shots_to_kill, offer.bullets_needed), (3, 5));
    assert_eq!((offer.upgrades[1].shots_to_kill, offer.upgrades[1].bullets_needed), (2, 3));
    assert_eq!((offer.mutations[0].after, offer.mutations[0].shots_to_kill), (180.0, 4));
}

#[test]
fn only_one_upgrade_is_sold_and_a_refused_command_changes_nothing() {
    let mut run = start_with(pinned().set("room.1.upgrade.price", 500), one_dummy());
    clear(&mut run);
    assert_eq!(run.view().offer().unwrap().upgrades[0].bullets_left, None);
    let before = run.hash();
    assert!(
        run.step(Command::Upgrade(Attribute::Damage))
            .iter()
            .all(is!(Refused { why: Refusal::TooFewBullets, .. }))
    );
    assert!(
        run.step(Command::Mutate(Attribute::Damage))
            .iter()
            .all(is!(Refused { why: Refusal::NotNow, .. }))
    );
    hold(&mut run, fire(), 100);
    assert_eq!((run.hash(), run.view().phase()), (before, Phase::Upgrade));

    let mut run = at_cards(one_dummy());
    run.step(Command::Upgrade(Attribute::Damage));
    assert_eq!(count(run.step(Command::Upgrade(Attribute::Speed)), is!(Refused { .. })), 1);
    assert_eq!(run.view().upgrades(), [Some(Attribute::Damage)]);
}

#[test]
fn a_mutation_raises_one_attribute_of_every_enemy() {
    let expected = [(150.0, 15.0, 150.0), (100.0, 30.0, 150.0), (100.0, 15.0, 180.0)];
    for (attribute, expected) in Attribute::ALL.into_iter().zip(expected) {
        let mut run = start(facing(&[("biter", 500.0)]).room(2).mutation(attribute));
        hold(&mut run, Input::idle(), 30);
        let enemy = run.view().enemies().next().unwrap();
        assert_eq!((enemy.health, enemy.damage, enemy.velocity.length().round()), expected);
    }
}

#[test]
fn shots_share_in_a_speed_mutation_as_far_as_their_weapon_says() {
    for (percent, speed) in [(0, 300.0), (50, 330.0)] {
        let scene = facing(&[("turret", 300.0)]).room(2).mutation(Attribute::Speed);
        let mut run = start_with(pinned().set("weapon.bolt.mutated_speed_percent", percent), scene);
        until(&mut run, Input::idle(), is!(Fired { .. }));
        assert_eq!(run.view().shots().next().unwrap().velocity.length().round(), speed);
    }
}

#[test]
fn a_mutation_lasts_one_room_and_the_last_room_wins() {
    let mut run = at_cards(one_dummy());
    for (mutation, health) in [(Attribute::Health, 180.0), (Attribute::Speed, 140.0)] {
        run.step(Command::SkipUpgrade);
        run.step(Command::Mutate(mutation));
        fly_to_pad(&mut run);
        until(&mut run, Input::idle(), is!(Spawned { .. }));
        assert_eq!(healths(&run), [health]);
        clear(&mut run);
    }
    assert_eq!(run.outcome(), Some(&Outcome::Victory));
}

#[test]
fn shop_ranks_raise_the_starting_attributes() {
    let player = start(Setup::new("ranks").shop(10)).view().player();
    assert_eq!((player.health, player.shot_damage, player.speed), (150.0, 70.0, 286.0));
}

#[test]
fn a_setup_that_cannot_be_played_says_why() {
    let tables = pinned().build().unwrap();
    let faulty = [
        (Setup::new("s").room(4), "no room 4"),
        (Setup::new("s").shop(21), "20 ranks"),
        (Setup::new("s").spawn("dumy", 1), "did you mean `dummy`"),
        (Setup::new("s").spawn("dummy", 1_000_000_000), "at most 5000"),
        (Setup::new("s").health(f32::NAN), "above 0"),
        (Setup::new("s".repeat(201)), "200 characters"),
        (facing(&[("dummy", 1020.0)]), "in a wall"),
        (facing(&[("dummy", f32::NAN)]), "in a wall"),
    ];
    for (setup, cause) in faulty {
        let error = Run::new(&tables, setup).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
