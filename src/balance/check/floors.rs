//! Whether the legend, the maps that use it, the pieces and the floors make sense.

use std::collections::{BTreeMap, BTreeSet};

use super::Findings;
use crate::balance::generator;
use crate::balance::map::{MOST_PROPS, Map, Tile, is_prop_mark};
use crate::balance::schema::{Effect, Piece, Placing, Prop, Rules};
use crate::text::suggestion;

/// Each floor is tried out as the tables load, so this bounds the time that takes.
const MOST_FLOORS: usize = 16;
/// A floor is taken to make no room if this many seeds give none.
const TRIAL_SEEDS: u64 = 2;
/// The least warning of a prop that hurts, in seconds.
const LEAST_WARNING: f32 = 0.4;

pub(super) fn are_sound(rules: &Rules, found: &mut Findings) {
    marks_are_distinct(rules, found);
    for (_, name, prop) in rules.prop.iter() {
        prop_is_whole(rules, &format!("prop.{name}"), prop, found);
    }
    for (_, name, layout) in rules.layout.iter() {
        layout_is_playable(rules, &format!("layout.{name}.map"), &layout.map, found);
    }
    for (_, name, piece) in rules.piece.iter() {
        piece_is_whole(rules, &format!("piece.{name}"), piece, found);
    }
}

fn marks_are_distinct(rules: &Rules, found: &mut Findings) {
    let mut owners = BTreeMap::new();
    for (_, name, prop) in rules.prop.iter() {
        for &mark in prop.mark.all() {
            if let Some(other) = owners.insert(mark, name) {
                let keys = [name, other].map(|name| format!("prop.{name}.mark"));
                let mark = char::from(mark);
                let cause = format!("`prop.{other}` and `prop.{name}` share the mark `{mark}`");
                found.error(&[&keys[0], &keys[1]], cause, "give one of them another letter");
            }
        }
    }
}

fn prop_is_whole(rules: &Rules, key: &str, prop: &Prop, found: &mut Findings) {
    if prop.radius.get() > Prop::LARGEST_RADIUS {
        let key = format!("{key}.radius");
        let help = format!("make it {} or less", Prop::LARGEST_RADIUS);
        found.error(&[&key], format!("`{key}` is more than a tile holds"), &help);
    }
    let can_break = prop.is_solid() && prop.health.is_some();
    if !can_break && (prop.leaves.is_some() || prop.loot.is_some()) {
        let help = "give it `health` and no `conveys`";
        found.warning(key, "has `leaves` or `loot`, and nothing can hurt it", help);
    }
    let Some(link) = prop.leaves.as_ref() else { return };
    let Some(zone) = rules.zone.get(&link.name) else { return };
    let is_harmful = |it: &Effect| it.is_attack() || matches!(it, Effect::Hurt(_));
    let hurts = !prop.friendly && zone.enter.iter().chain(&zone.inside).any(is_harmful);
    if hurts && zone.warn_seconds.get() < LEAST_WARNING {
        let key = format!("zone.{}.warn_seconds", link.name);
        let help = format!("make it {LEAST_WARNING} or more");
        found.warning(&key, "lets a prop hurt the player with too little warning", &help);
    }
}

fn marks_are_known(
    rules: &Rules,
    key: &str,
    mut tiles: impl Iterator<Item = (Tile, u8)>,
    found: &mut Findings,
) {
    let is_unknown = |mark: u8| is_prop_mark(mark.into()) && rules.prop_marked(mark).is_none();
    let Some((tile, mark)) = tiles.find(|(_, mark)| is_unknown(*mark)) else { return };
    let legend = rules
        .prop
        .iter()
        .map(|(_, name, prop)| format!("`{}` ({name})", String::from_utf8_lossy(prop.mark.all())));
    let help = match legend.collect::<Vec<_>>().join(", ") {
        legend if legend.is_empty() => "draw `.` there, or add a `[prop.NAME]` for it".into(),
        legend => format!("the props are {legend}"),
    };
    let row = tile.row + 1;
    let cause = format!("`{key}`: row {row} holds `{}`, which is no prop's mark", char::from(mark));
    found.error(&[key], cause, &help);
}

fn layout_is_playable(rules: &Rules, key: &str, map: &Map, found: &mut Findings) {
    if map.marked.is_empty() {
        return;
    }
    marks_are_known(rules, key, map.marked.iter().map(|tile| (*tile, map.mark(*tile))), found);
    let solid = map.props(rules).filter(|(_, it)| it.prop.is_solid()).count();
    if solid > MOST_PROPS {
        let cause = format!("has {solid} solid props, and only the first {MOST_PROPS} stand");
        found.warning(key, &cause, "draw fewer");
    }
    let prop_on = |tile: Tile| rules.prop_marked(map.mark(tile)).map(|it| it.prop);
    let is_solid = |tile: Tile| prop_on(tile).is_some_and(Prop::is_solid);
    let is_lasting =
        |tile: Tile| is_solid(tile) && prop_on(tile).is_some_and(|it| it.health.is_none());
    // Nothing breaks before the fight begins.
    let before = map.reachable(|tile| map.is_floor(tile) && !is_solid(tile));
    if !map.index(map.pad).is_some_and(|pad| before[pad]) {
        let cause = format!("`{key}`: props bar the way from `@` to `P`");
        return found.error(&[key], cause, "leave a gap between them");
    }
    let is_open = |tile: Tile| map.is_floor(tile) && !is_lasting(tile);
    let mut tiles = map.tiles().zip(map.reachable(is_open));
    if let Some((tile, _)) = tiles.find(|(tile, is_reached)| is_open(*tile) && !is_reached) {
        let row = tile.row + 1;
        let cause = format!("`{key}`: props that cannot break seal off some floor in row {row}");
        found.error(&[key], cause, "leave a gap between them");
    }
}

fn piece_is_whole(rules: &Rules, key: &str, piece: &Piece, found: &mut Findings) {
    let map_key = format!("{key}.map");
    let map = &piece.map;
    marks_are_known(rules, &map_key, map.tiles(), found);
    let is_landmark = piece.place == Placing::Landmark;
    if map.count(b'P') > usize::from(is_landmark) {
        let cause = format!("`{map_key}`: only a landmark may have a start pad `P`, and only one");
        found.error(&[&map_key], cause, "draw `.` there");
    }
    if is_landmark && (map.columns() % 2 == 0 || map.rows() % 2 == 0) {
        let size = format!("{} by {}", map.columns(), map.rows());
        let cause = format!("`{map_key}` is {size}, so it has no middle tile");
        found.error(&[&map_key], cause, "give a landmark an odd number of rows and of columns");
    }
}

pub(super) fn make_rooms(rules: &Rules, found: &mut Findings) {
    if let Some(name) = rules.floors.names().nth(MOST_FLOORS) {
        let cause = format!("there are more than {MOST_FLOORS} floors");
        return found.error(&[&format!("floor.{name}")], cause, "take some out");
    }
    let tags = rules.piece.values().flat_map(|piece| &piece.tags).map(|tag| tag.as_str());
    let tags: BTreeSet<&str> = tags.collect();
    for (_, name, floor) in rules.floors.iter() {
        let key = format!("floor.{name}");
        let flaws = (0..TRIAL_SEEDS).map(|seed| generator::design(rules, floor, seed).err());
        let Some(flaws) = flaws.collect::<Option<Vec<_>>>() else { continue };
        let help = match floor.pieces.as_str() {
            tag if tags.contains(tag) => "make it larger, or change its pieces".into(),
            tag => {
                format!("no piece has the tag `{tag}`; {}", suggestion(tag, tags.iter().copied()))
            }
        };
        let cause = format!("makes no room, so authored layouts stand in for it: {}", flaws[0]);
        found.warning(&key, &cause, &help);
    }
}
