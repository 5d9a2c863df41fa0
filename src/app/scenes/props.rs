//! Each prop in use, for the gallery.

use super::moments::Moment;
use super::staging::Scene;
use crate::art::Assets;
use crate::balance::schema::{Means, Prop};
use crate::balance::{Tables, Tile};
use crate::math::{Ticks, Vec2};
use crate::replay::Replay;
use crate::sim::{Event, Input, Phase, Run, Setup};

/// Where the props and the enemies stand, in tiles from the entry of room 1.
const PROPS: [(i32, i32); 4] = [(5, 0), (6, 0), (7, 0), (7, 2)];
const ENEMIES: [(i32, i32); 3] = [(10, -1), (11, 0), (10, 2)];
const LENGTH: Ticks = Ticks::from_seconds(6.0);

/// Each is at the first touch of its prop, to be looked at with `--frames`.
pub fn each_prop(assets: &Assets) -> Vec<Scene> {
    let tables = Tables::shipped();
    let props = tables.rules().prop.iter();
    let scene =
        |(_, name, prop)| Some(trial(&tables, prop)?.scene(&format!("props/{name}"), assets));
    props.filter_map(scene).collect()
}

fn trial(shipped: &Tables, prop: &Prop) -> Option<Moment> {
    let rules = shipped.rules();
    let layout = &rules.room(1).layout;
    let map = &rules.layout[layout.id].map;
    let spot = |(x, y): (i32, i32)| map.entry.offset(x, y);
    let mark = |tile: Tile| match map.mark(tile) {
        b'P' => b'.',
        _ if tile == spot((1, 0)) => b'P',
        other => other,
    };
    let mut drawing = String::new();
    for tile in map.tiles() {
        let is_a_prop = PROPS.map(spot).contains(&tile);
        drawing.push(if is_a_prop { prop.mark.facing((1, 0)) } else { mark(tile) }.into());
        drawing.extend((tile.column == map.columns() - 1).then_some('\n'));
    }
    let key = format!("layout.{}.map", layout.name);
    let tables = Tables::builder().set(&key, format!("{drawing:?}")).build().ok()?;
    let place = |setup: Setup, at| setup.place(&rules.economy.yardstick.name, spot(at).centre());
    let mut run = Run::new(&tables, ENEMIES.into_iter().fold(Setup::new("props"), place)).ok()?;

    let input = if prop.health.is_some() && !prop.is_hurt_by(Means::Shot) {
        Input::idle().moving(Vec2::RIGHT).thrusting(true)
    } else {
        Input::idle().firing(true)
    };
    let is_a_touch =
        |it: &Event| matches!(it, Event::PropStruck { .. } | Event::PropBounced { .. });
    let mut first_touch = None;
    while run.tick() < LENGTH && matches!(run.view().phase(), Phase::Fight | Phase::Cleared) {
        if run.step(input).iter().any(is_a_touch) {
            first_touch.get_or_insert(run.tick());
        }
    }
    Some(Moment { replay: Replay::of(&run), tick: first_touch.unwrap_or(Ticks::from_seconds(0.5)) })
}
