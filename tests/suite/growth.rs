//! The shipped tables grow from room to room.

use ten_rounds::{Bot, Run, Setup, Tables};

fn by_room(key: &str) -> Vec<f64> {
    let tables = Tables::shipped();
    (1..=10).map(|room| tables.number(&format!("room.{room}.{key}")).unwrap()).collect()
}

#[test]
fn upgrades_never_shrink_and_have_doubled_by_room_9() {
    for key in ["health", "damage", "speed_percent"] {
        let sizes = by_room(&format!("upgrade.{key}"));
        assert!(sizes.is_sorted() && sizes[8] >= 2.0 * sizes[0], "{key}: {sizes:?}");
    }
    for key in ["health", "damage"] {
        let base = Tables::shipped().number(&format!("player.{key}")).unwrap();
        assert!(by_room(&format!("upgrade.{key}"))[0] >= base / 10.0, "{key}");
    }
}

#[test]
fn coins_rise_with_every_room_and_the_first_rank_is_cheap() {
    let multipliers = by_room("coin_multiplier");
    assert!(multipliers.is_sorted_by(|a, b| a < b) && multipliers[9] >= 2.5);
    assert!(Tables::shipped().shop_price(0).is_some_and(|price| price <= 150));
}

#[test]
fn room_1_is_over_in_about_six_seconds() {
    let seconds = |seed: u32| {
        let setup = Setup::new(seed.to_string()).until_room(1);
        let mut run = Run::new(&Tables::shipped(), setup).unwrap();
        Bot::default().play(&mut run);
        run.view().report().ticks.seconds()
    };
    let mean = (0..20).map(seconds).sum::<f32>() / 20.0;
    assert!((4.5..7.5).contains(&mean), "{mean}");
}
