//! The instant spreadsheet: what each room holds and pays, with no bots.

use super::table::{Table, number};
use crate::balance::{Forecast, Rules, shots_to_kill};
use crate::sim::{Carry, Seat, Setup};

pub const NOTE: [&str; 4] = [
    "Averages from the tables, with no mutations and no ramming; `hits` is for the starting gun.",
    "The columns after it are for a new profile that buys damage, health and speed in turn:",
    "`shots` to kill the yardstick enemy, then bullets `needed`, `left` as the fight ends (below 0,",
    "the rest is rammed), `paid` for the clear and spent on the `upgrade`.",
];

pub fn rooms(rules: &Rules) -> Table {
    let gun = &rules.weapon[rules.player.weapon.id];
    let yardstick = &rules.enemy[rules.economy.yardstick.id];
    let damage_in = |room| {
        let setup = Setup::new("").room(room);
        gun.damage.with_damage(
            Carry::starting(rules, &setup)[Seat::FIRST].attributes(rules, &setup).damage,
        )
    };
    let mut bullets = i64::from(rules.player.bullets.get());
    let row = |room: u32| {
        let forecast = Forecast::new(rules, room);
        let plan = rules.room(room);
        let damage = damage_in(room);
        let needed = forecast.bullets_needed(damage, 1.0);
        let left = bullets - i64::from(needed);
        bullets = (left.max(0) + i64::from(plan.income.get())
            - i64::from(plan.upgrade.price.get()))
        .max(0);
        let figures = [
            room.into(),
            plan.waves().count() as f64,
            forecast.body_count().round().into(),
            forecast.hits(damage_in(1), 1.0).round().into(),
            damage.into(),
            shots_to_kill(yardstick.health_in(room), damage).into(),
            needed.into(),
            left as f64,
            plan.income.get().into(),
            plan.upgrade.price.get().into(),
            forecast.coins().round().into(),
            forecast.par().into(),
        ];
        figures.map(number).into()
    };
    let headings = [
        "room", "waves", "enemies", "hits", "damage", "shots", "needed", "left", "paid", "upgrade",
        "coins", "par",
    ];
    Table::new(&headings, (1..=rules.last_room()).map(row))
}
