//! What every generated room must pass.

use std::fmt;

use super::area::{Area, Tally};
use crate::balance::flood::Flood;
use crate::balance::map::{Map, TILE, Tile};
use crate::balance::schema::{Enemy, Floor, Role, Rules};

/// The clearance of the middle of a lane. A body that needs more is a giant.
const LANE_CLEARANCE: u8 = 2;
/// A giant must come within a tile of this much of the floor.
const GIANT_REACH_PERCENT: usize = 70;
/// Open ground has this many free tiles on every side, and somewhere one more.
const OPEN_REACH: i32 = 2;
/// No hazard lies within this many tiles of the way from the entry to the pad.
const HAZARD_BERTH: i32 = 2;

/// Why a try at a room was thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoSize,
    NoLandmark,
    WayBlocked,
    NoDoor,
    SealedOff,
    TooNarrow,
    TooTightForABoss,
    NoOpenGround,
    NoRoomToSpawn,
    TooFewAlcoves,
    BeltEndsInAWall,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSize => "it has no `columns` or no `rows`",
            Self::NoLandmark => "no landmark with its tag fits it with a lane all around",
            Self::WayBlocked => "the way from the entry to the pad is not clear",
            Self::NoDoor => "there is no straight, bare wall for a door",
            Self::SealedOff => "the player cannot reach some of the floor",
            Self::TooNarrow => "some of the floor lies off any lane three tiles wide",
            Self::TooTightForABoss => "its largest body cannot get about",
            Self::NoOpenGround => "it has too little open ground",
            Self::NoRoomToSpawn => "enemies could not always appear `spawning.nearest` away",
            Self::TooFewAlcoves => "it has too few alcoves",
            Self::BeltEndsInAWall => "a conveyor runs into a wall or water",
        })
    }
}

pub fn inspect(rules: &Rules, floor: &Floor, map: &Map) -> Result<(), Flaw> {
    let require = |holds: bool, flaw| if holds { Ok(()) } else { Err(flaw) };
    require(map.alcoves.len() >= floor.alcoves.get() as usize, Flaw::TooFewAlcoves)?;
    require(has_clear_way_in(map), Flaw::WayBlocked)?;
    require(has_doors(map), Flaw::NoDoor)?;
    require(belts_run_free(rules, map), Flaw::BeltEndsInAWall)?;
    require(has_open_ground(rules, floor, map), Flaw::NoOpenGround)?;
    require(player_reaches_everything(rules, map), Flaw::SealedOff)?;

    let floor_count = map.tiles().filter(|tile| map.is_floor(*tile)).count();
    let lanes = Range::of(map, LANE_CLEARANCE).ok_or(Flaw::TooNarrow)?;
    require(lanes.floor_within(map, 1) == floor_count, Flaw::TooNarrow)?;
    let clearance = largest_clearance(rules, floor).max(LANE_CLEARANCE);
    let widest = Range::of(map, clearance).ok_or(Flaw::TooTightForABoss)?;
    let reached = widest.floor_within(map, clearance.into());
    require(100 * reached >= GIANT_REACH_PERCENT * floor_count, Flaw::TooTightForABoss)?;
    // Wherever the player is, one end of such a stretch is far enough away.
    let stretch = 2 * rules.spawning.nearest.get() as u32;
    require(widest.length() as u32 * TILE as u32 > stretch, Flaw::NoRoomToSpawn)
}

/// What the largest body needs that a wave may bring.
fn largest_clearance(rules: &Rules, floor: &Floor) -> u8 {
    let walks_in = |it: &&Enemy| it.enabled && it.role == Role::Regular && !it.tags.is_empty();
    let radii = rules.enemy.values().filter(walks_in).map(|enemy| enemy.radius.get());
    let others = [floor.boss_radius.get(), rules.player.radius.get()];
    radii.chain(others).map(Map::clearance_for).max().unwrap_or(0)
}

fn has_clear_way_in(map: &Map) -> bool {
    let way = Area::of_tile(map.entry).extended((1, 0), map.pad.column - map.entry.column);
    way.grown(1).tiles().all(|tile| matches!(map.mark(tile), b'.' | b'@' | b'P'))
        && map.hazards.iter().all(|tile| !way.grown(HAZARD_BERTH).overlaps(Area::of_tile(*tile)))
}

/// At both ends of the pad's row, the wall is straight for three tiles and nothing stands before it.
fn has_doors(map: &Map) -> bool {
    [-1, 1].into_iter().all(|way| {
        let last = |row: i32| {
            let tiles = (0..map.columns()).map(|column| Tile { column, row });
            let last = tiles.filter(|tile| !map.is_wall(*tile)).max_by_key(|it| it.column * way)?;
            matches!(map.mark(last), b'.' | b'+').then_some(last.column)
        };
        let [above, middle, below] = [-1, 0, 1].map(|by| last(map.pad.row + by));
        middle.is_some() && above == middle && below == middle
    })
}

fn belts_run_free(rules: &Rules, map: &Map) -> bool {
    map.props(rules)
        .all(|(tile, it)| it.prop.is_solid() || map.is_floor(tile.offset(it.way.0, it.way.1)))
}

fn has_open_ground(rules: &Rules, floor: &Floor, map: &Map) -> bool {
    let flags = map.tiles().map(|tile| !rules.is_obstacle(map.mark(tile)));
    let free = Tally::new(map.columns(), map.rows(), flags);
    let count =
        |reach| map.tiles().filter(|it| free.fills(Area::of_tile(*it).grown(reach))).count();
    count(OPEN_REACH + 1) > 0
        && 100 * count(OPEN_REACH) >= floor.open_percent.get() as usize * count(0)
}

/// Without breaking a prop, too.
fn player_reaches_everything(rules: &Rules, map: &Map) -> bool {
    let is_free = |tile: Tile| !rules.is_obstacle(map.mark(tile));
    let reached = map.reachable(is_free);
    map.tiles().zip(reached).all(|(tile, is_reached)| is_reached || !is_free(tile))
}

/// The tiles on which a body of some size can stand. Props do not count, since it wears them down.
struct Range(Vec<Tile>);

impl Range {
    /// `None` unless it can get from the pad to each of them, and so from any spawn to any other.
    fn of(map: &Map, clearance: u8) -> Option<Self> {
        let tiles: Vec<Tile> = map.tiles().filter(|it| map.clearance(*it) >= clearance).collect();
        let mut flood = Flood::new(map, map.pad, clearance);
        let is_whole = map.clearance(map.pad) >= clearance
            && tiles.iter().all(|tile| flood.steps_to(map, *tile).is_some());
        is_whole.then_some(Self(tiles))
    }

    /// How many tiles of floor lie within `reach` of it.
    fn floor_within(&self, map: &Map, reach: i32) -> usize {
        let mut flags = vec![false; map.tile_count()];
        self.0.iter().filter_map(|tile| map.index(*tile)).for_each(|index| flags[index] = true);
        let own = Tally::new(map.columns(), map.rows(), flags.into_iter());
        let is_near = |tile: &Tile| !own.has_none_in(Area::of_tile(*tile).grown(reach));
        map.tiles().filter(|tile| map.is_floor(*tile)).filter(is_near).count()
    }

    /// From its first column to its last.
    fn length(&self) -> i32 {
        let columns = || self.0.iter().map(|tile| tile.column);
        columns().max().unwrap_or(0) - columns().min().unwrap_or(0)
    }
}
