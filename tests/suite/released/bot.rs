//! A bot as a programmer wrote it against release 1.0. It must go on ending every kind of run.
//!
//! It knows no way around a wall, no door and no later phase. Never teach it one.

use ten_rounds::*;

/// Two hours of play.
const PATIENCE: u32 = 2 * 3600 * TICKS_PER_SECOND;

fn decide(view: View<'_>) -> Input {
    match view.phase() {
        Phase::Approach => Input::idle().moving(view.pad() - view.player().position),
        Phase::Fight => fight(view),
        Phase::Vault => Command::Take(0).into(),
        Phase::Upgrade => upgrade(view).into(),
        Phase::Mutate => Command::Mutate(Attribute::ALL[view.room() as usize % 3]).into(),
        _ => Input::idle(),
    }
}

/// Flies straight at the nearest enemy that must die, and shoots it, or rams it when out of bullets.
fn fight(view: View<'_>) -> Input {
    let player = view.player();
    let offsets = view.enemies().filter(|it| it.required).map(|it| it.position - player.position);
    let Some(to) = offsets.min_by(|a, b| a.length().total_cmp(&b.length())) else {
        return Input::idle();
    };
    let is_in_line = view.walls().line_is_clear(player.position, player.position + to);
    let rams = player.bullets == 0 && player.heat < 600.0 && to.length() < 120.0;
    let closes_in = player.bullets == 0 || !is_in_line || to.length() > 200.0;
    Input::idle()
        .moving(if closes_in { to } else { Vec2::ZERO })
        .aiming(to)
        .firing(is_in_line && to.length() < 400.0)
        .thrusting(rams)
}

fn upgrade(view: View<'_>) -> Command {
    let offer = view.offer().expect("an upgrade comes with an offer");
    let affordable = offer.upgrades.iter().find(|card| card.bullets_left.is_some());
    affordable.map_or(Command::SkipUpgrade, |card| Command::Upgrade(card.attribute))
}

fn played(tables: &Tables, setup: Setup) -> Summary {
    let mut run = Run::new(tables, setup).unwrap();
    for _ in 0..PATIENCE {
        if run.outcome().is_some() {
            assert_eq!(Replay::of(&run).verify().unwrap().hash(), run.hash());
            return Summary::of(&run);
        }
        run.step(decide(run.view()));
    }
    panic!("{run:?} never ends");
}

/// So strong that only a room that it cannot finish stops it.
fn mighty() -> Tables {
    let strong = Tables::builder().set("player.health", 200_000).set("player.damage", 400);
    strong.set("player.bullets", 5000).build().unwrap()
}

fn seeds(count: u32) -> impl Iterator<Item = Setup> {
    (1..=count).map(|number| Setup::new(format!("old-bot-{number}")))
}

#[test]
#[ignore = "slow"]
fn it_ends_every_trial_and_wins_when_it_is_strong() {
    for setup in seeds(8) {
        assert!(played(&Tables::shipped(), setup).room > 1);
    }
    let lost = seeds(6).map(|setup| played(&mighty(), setup)).filter(|run| !run.is_victory());
    let lost: Vec<_> = lost.map(|run| (run.room, run.cause, run.taken)).collect();
    assert!(lost.len() <= 3, "{lost:?}");
}

#[test]
fn it_ends_missions_from_the_centre_to_the_rim() {
    let tables = Tables::shipped();
    for (setup, sector) in seeds(4).zip([1, 6, 11, 16]) {
        let summary = played(&tables, setup.shop(10).mission(&tables, sector).unwrap());
        assert_eq!(summary.sector, Some(sector));
    }
}

#[test]
#[ignore = "slow"]
fn it_ends_endless_past_the_last_room() {
    let deepest = seeds(3).map(|setup| played(&mighty(), setup.endless()).room).max();
    assert!(deepest > Some(10), "{deepest:?}");
}
