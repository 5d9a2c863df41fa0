//! A team stays on one screen. Those who would leave it tow each other, so nobody is held fast by a
//! friend who stands still. One whom a wall keeps from following jumps to the nearest friend.

use crate::math::{Rect, Vec2};
use crate::sim::arena::widest_spread;
use crate::sim::setup::TickContext;
use crate::sim::state::{Actors, Body, Event, Seat};

/// How far outside a player may be left before they jump. With more than a tick's flight, one who
/// is caught on a wall would hold the others fast.
const SLACK: f32 = 0.5;

pub fn hold(tick: TickContext<'_>, actors: &mut Actors, events: &mut Vec<Event>) {
    if !actors.is_a_team() {
        return;
    }
    let middle = Rect::holding(&actors.player_positions()).centre();
    let ground = Rect::around(middle, widest_spread());
    for seat in actors.flying() {
        let body = actors.player::<&mut Body>(seat);
        let tow = ground.nearest(body.position) - body.position;
        if tow == Vec2::ZERO {
            continue;
        }
        body.position = tick.walls.slide(body.position, tow, body.radius).0;
        if !ground.inset(-SLACK).contains(body.position) {
            events.push(jump_to_a_friend(actors, seat));
        }
    }
}

fn jump_to_a_friend(actors: &mut Actors, seat: Seat) -> Event {
    let from = actors.player::<&Body>(seat).position;
    let players = actors.flying().into_iter().zip(actors.player_positions());
    let friend = Seat::nearest(players.filter(|(other, _)| *other != seat), from);
    let to = actors.player::<&Body>(friend).position;
    let body = actors.player::<&mut Body>(seat);
    body.position = to;
    body.previous = to;
    Event::Teleported { id: body.id, from, to }
}
