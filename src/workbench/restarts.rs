//! Whether starting again and again pays better than playing on.

use super::measures::SECONDS_BETWEEN_FIGHTS;
use crate::replay::Summary;

/// The least that dying on purpose takes, once a fight has begun.
const SECONDS_TO_DIE: f64 = 5.0;
/// Giving up after a room that fewer runs than this clear is the same as playing on.
const LEAST_SHARE: f64 = 0.1;

/// Coins a second from playing on, over those from the best room to give up after.
pub fn ratio(runs: &[&Summary]) -> f64 {
    let goes_past = |rooms: usize| runs.iter().filter(|run| run.rooms.len() > rooms).count();
    let stops =
        (1..).take_while(|rooms| goes_past(*rooms) as f64 > LEAST_SHARE * runs.len() as f64);
    // Room 1 pays again only after a death or on reaching room 3, so one room alone costs a death.
    let restarting = stops.map(|rooms| match rooms {
        1 => rate(runs, 1, SECONDS_BETWEEN_FIGHTS + SECONDS_TO_DIE),
        _ => rate(runs, rooms, 0.0),
    });
    rate(runs, usize::MAX, 0.0) / restarting.fold(f64::NAN, f64::max)
}

/// Of each run's first `rooms`, with `delay` more seconds for each run.
fn rate(runs: &[&Summary], rooms: usize, delay: f64) -> f64 {
    let played = || runs.iter().flat_map(|run| run.rooms.iter().take(rooms));
    let coins: f64 = played().map(|room| f64::from(room.coins)).sum();
    let seconds: f64 =
        played().map(|room| f64::from(room.ticks.seconds()) + SECONDS_BETWEEN_FIGHTS).sum();
    coins / (seconds + delay * runs.len() as f64)
}
