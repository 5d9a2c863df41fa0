//! Drawing what a room's twist needs from the seed: its elite, its circles and its couriers' lanes.

use super::builder::Setup;
use super::carry::Carry;
use super::room::TickContext;
use super::{elites, vault};
use crate::balance::schema::{Circles, Convoy, Twist};
use crate::balance::{Map, Tile};
use crate::math::Vec2;
use crate::rng::{Purpose, Stream};
use crate::sim::state::{Actors, Elite, Kit, Player, Quarry, TwistPlan};

/// How far a circle lies from the one before, or from the pad.
const CIRCLE_SPACING: std::ops::RangeInclusive<f32> = 280.0..=520.0;
const CIRCLE_CLEARANCE: u8 = 3;
/// A lane is at least this much of the longest.
const LANE_SHARE: f32 = 0.75;

pub fn plan(tick: TickContext<'_>, setup: &Setup, carry: &Carry) -> TwistPlan {
    let Some(twist) = tick.difficulty.twist(tick.rules) else { return TwistPlan::default() };
    let rng = &mut Stream::new(&setup.seed, Purpose::Twists, carry.room);
    let map = tick.walls.map();

    TwistPlan {
        quarry: quarry(tick, twist, rng),
        circles: twist.circles.as_ref().map(|it| circles(map, it, rng)).unwrap_or_default(),
        lanes: twist.convoy.as_ref().map(|it| lanes(tick, it, rng)).unwrap_or_default(),
    }
}

fn quarry(tick: TickContext<'_>, twist: &Twist, rng: &mut Stream) -> Option<Quarry> {
    let named = twist.hunt.as_ref()?.among.iter().map(|link| link.id);
    let can_come = |kind: &_| {
        let enemy = &tick.rules.enemy[*kind];
        enemy.enabled && enemy.first_room.get() <= tick.difficulty.room
    };
    let kind = *rng.pick(&Vec::from_iter(named.filter(can_come)))?;
    Some(Quarry { kind, elite: Elite { is_hunted: true, ..elites::draw(tick, kind, rng)? } })
}

/// Draws the card that the hunted elite has for each player.
pub fn promise_cards(tick: TickContext<'_>, seed: &str, actors: &mut Actors) {
    for seat in actors.seats() {
        let (player, kit) = actors.player::<(&mut Player, &Kit)>(seat);
        let room = tick.difficulty.room;
        player.promised = vault::dropped_relic(tick.rules, kit, &seat.seed(seed), room);
    }
}

fn circles(map: &Map, plan: &Circles, rng: &mut Stream) -> Vec<Vec2> {
    let is_open = |tile: &Tile| map.clearance(*tile) >= CIRCLE_CLEARANCE;
    let is_safe =
        |at: &Vec2| map.hazards.iter().all(|it| it.centre().distance(*at) > plan.radius.get());
    let open: Vec<Vec2> = map.tiles().filter(is_open).map(Tile::centre).filter(is_safe).collect();
    let mut last = map.pad.centre();
    let next = |_| {
        let near = open.iter().copied().filter(|at| CIRCLE_SPACING.contains(&at.distance(last)));
        last = rng.pick(&Vec::from_iter(near)).copied().unwrap_or(map.pad.centre());
        last
    };
    (0..plan.count.get()).map(next).collect()
}

/// Long, level stretches of floor, each taken the other way from the one before.
fn lanes(tick: TickContext<'_>, convoy: &Convoy, rng: &mut Stream) -> Vec<[Vec2; 2]> {
    let map = tick.walls.map();
    let needed = Map::clearance_for(tick.rules.enemy[convoy.enemy.id].radius.get());
    let open: Vec<Tile> = map.tiles().filter(|tile| map.clearance(*tile) >= needed).collect();
    let mut stretches: Vec<&[Tile]> = open.chunk_by(|a, b| a.offset(1, 0) == *b).collect();
    let longest = stretches.iter().map(|it| it.len()).max().unwrap_or(0);
    stretches.retain(|it| it.len() as f32 >= LANE_SHARE * longest as f32);
    let lane = |file: u32| {
        let stretch = rng.pick(&stretches)?;
        let [left, right] = [stretch.first()?.centre(), stretch.last()?.centre()];
        Some(if file.is_multiple_of(2) { [right, left] } else { [left, right] })
    };
    (0..convoy.files.get()).filter_map(lane).collect()
}
