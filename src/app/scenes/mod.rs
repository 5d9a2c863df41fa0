//! The app in each state worth looking at, for the gallery, the benchmark and the layout tests.

mod bosses;
mod builds;
mod cards;
mod crowds;
mod doors;
mod goals;
mod modes;
mod mods;
mod moments;
mod props;
mod showcase;
mod staging;
mod teams;
mod trial;

pub use bosses::bosses;
#[cfg(test)]
pub use bosses::each_boss;
pub use builds::builds;
#[cfg(test)]
pub use builds::wild_setups;
pub use cards::each_card;
#[cfg(test)]
pub use cards::{prerequisites, screens as card_screens};
pub use crowds::{crowds, transitions};
pub use doors::twists;
pub use goals::goals;
#[cfg(test)]
pub use modes::boards;
pub use modes::{mission_start, worlds};
pub use moments::{Moment, RUN_UP, busiest_moment};
pub use props::each_prop;
pub use showcase::arsenal;
pub use staging::{Scene, fly, new_profile, shop_and_go_again};
pub use teams::teams;

use crate::art::Assets;

/// Makes a few scenes that belong together. The crawl makes a part many times over, so each is small.
pub type Part = fn(&Assets) -> Vec<Scene>;

/// The order decides where sprites lie in the atlas, which moves a few pixels by one level.
pub const PARTS: &[Part] = &[
    trial::hangar,
    trial::equipment,
    trial::options,
    trial::runs,
    trial::fights,
    modes::menus,
    modes::campaign,
    modes::ending,
    modes::runs,
    trial::viewing,
    cards::screens,
    goals::screens,
    doors::screens,
    mods::screens,
    teams::gathering,
    teams::choosing,
    teams::flying,
    teams::racing,
];

/// Every screen, and some moments of fights.
pub fn all(assets: &Assets) -> Vec<Scene> {
    PARTS.iter().flat_map(|part| part(assets)).collect()
}
