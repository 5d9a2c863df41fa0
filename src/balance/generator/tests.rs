//! These judge rooms by their own means, and do not call the generator's inspection.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_64;

use super::generate;
use crate::balance::schema::{Floor, Role};
use crate::balance::{Map, Rules, TILE, Tables, Tile};

fn around(tile: Tile, reach: i32) -> impl Iterator<Item = Tile> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| tile.offset(x, y)))
}

fn assert_playable(rules: &Rules, floor: &Floor, map: &Map) {
    let room = String::from(map.clone());
    let is_free = |tile: Tile| !rules.is_obstacle(map.mark(tile));
    let free: Vec<Tile> = map.tiles().filter(|tile| is_free(*tile)).collect();
    let reached = map.reachable(is_free);
    assert!(free.iter().all(|tile| reached[map.index(*tile).unwrap()]), "sealed floor:\n{room}");

    // Wherever the largest body may appear, it can get from there to the entry.
    let walkers = rules.enemy.values().filter(|it| it.role == Role::Regular && !it.tags.is_empty());
    let radius = walkers.map(|it| it.radius.get()).fold(floor.boss_radius.get(), f32::max);
    let reach = ((radius - TILE / 2.0) / TILE).ceil() as i32;
    let fits = |tile: Tile| around(tile, reach).all(|it| map.is_floor(it));
    let spots: Vec<Tile> = map.tiles().filter(|tile| fits(*tile)).collect();
    let reached = map.reachable(fits);
    let is_reached = |tile: Tile| map.index(tile).is_some_and(|index| reached[index]);
    assert!(spots.iter().all(|tile| is_reached(*tile)), "a pocket:\n{room}");
    assert!(free.iter().all(|it| around(*it, reach).any(is_reached)), "a hiding place:\n{room}");

    let way = (map.entry.column..=map.pad.column).map(|column| Tile { column, ..map.entry });
    let mut beside_the_way = way.flat_map(|tile| around(tile, 1));
    assert!(map.entry.row == map.pad.row && map.entry.column < map.pad.column, "{room}");
    assert!(beside_the_way.all(|tile| b".@P".contains(&map.mark(tile))), "no way in:\n{room}");

    let open = free.iter().filter(|tile| around(**tile, 2).all(is_free)).count();
    assert!(open as f32 >= floor.open_percent.of(free.len() as f32) - 0.01, "cramped:\n{room}");

    // Wherever the player is, an enemy has somewhere to appear that is far enough away.
    let nearest = rules.spawning.nearest.get();
    let is_far = |from: &Tile, to: &Tile| from.centre().distance(to.centre()) >= nearest;
    assert!(free.iter().all(|at| spots.iter().any(|spot| is_far(at, spot))), "no spawn:\n{room}");
    let hazards = rules.biome.values().filter_map(|it| it.hazard.as_ref());
    let hazard_reach = hazards.map(|it| rules.zone[it.id].radius.get()).fold(0.0, f32::max);
    let is_clear = |it: &Tile| it.centre().distance(map.pad.centre()) > hazard_reach;
    assert!(map.hazards.iter().all(is_clear), "a hazard on the pad:\n{room}");
    assert!(map.alcoves.len() >= floor.alcoves.get() as usize, "{room}");
}

/// Returns how often the commonest room has come up.
fn check_rooms(count: usize) -> usize {
    let tables = Tables::shipped();
    let rules = tables.rules();
    let floors: Vec<_> = rules.floors.iter().collect();
    let mut tally = BTreeMap::<String, usize>::new();
    for (seed, (id, name, floor)) in (0..).zip(floors.iter().cycle()).take(count) {
        let map = generate(rules, *id, seed).unwrap_or_else(|| panic!("no {name} for seed {seed}"));
        assert_playable(rules, floor, &map);
        *tally.entry(map.into()).or_default() += 1;
    }
    tally.into_values().max().unwrap_or(0)
}

#[test]
fn a_sample_of_generated_rooms_is_playable_and_varied() {
    assert!(check_rooms(50) <= 2);
}

#[test]
#[ignore = "makes 10,000 rooms"]
fn exhaustively_ten_thousand_generated_rooms_are_playable_and_varied() {
    assert!(check_rooms(10_000) <= 50);
}

#[test]
fn a_seed_gives_the_same_room_on_every_platform() {
    let tables = Tables::builder()
        .toml("pinned.toml", include_str!("../../../tests/suite/pinned.toml"))
        .toml("pieces.toml", include_str!("pinned.toml"))
        .build()
        .unwrap();
    let rules = tables.rules();
    let floor = rules.floors.find("hall").unwrap();
    let rooms =
        [0, 1, 2, 3, 77, u64::MAX].map(|seed| String::from(generate(rules, floor, seed).unwrap()));
    assert_eq!(
        xxh3_64(rooms.concat().as_bytes()),
        768_532_524_158_688_751,
        "{}",
        rooms.join("\n\n")
    );
}

#[test]
fn pieces_that_cannot_make_a_room_give_a_warning_and_no_room() {
    for text in [
        "floor.small.pieces = 'smal'",
        "floor.small.columns = []",
        "floor.small.rows = [11]",
        "floor.small.open_percent = 100",
        r####"floor.small.pieces = "cell"
        piece.cell = { place = "landmark", tags = ["cell"], map = "###\n#.#\n###" }"####,
    ] {
        let tables = Tables::builder().toml("mod.toml", text).build().unwrap();
        let warnings = format!("{:?}", tables.warnings());
        assert!(warnings.contains("makes no room"), "{text}: {warnings}");
        let rules = tables.rules();
        assert!(generate(rules, rules.floors.find("small").unwrap(), 5).is_none(), "{text}");
    }
}

#[test]
fn a_bad_piece_or_legend_is_reported_with_its_file_and_line() {
    let piece = |place: &str, map: &str| {
        format!("[piece.own]\nplace = '{place}'\ntags = ['small']\nmap = '''\n{map}'''")
    };
    for (text, line, cause) in [
        (piece("island", "##\n#"), 4, "row 2 has 1 tiles"),
        (piece("island", "#?"), 4, "holds `?`"),
        (piece("island", "#z"), 4, "no prop's mark"),
        (piece("island", "#P"), 4, "only a landmark"),
        (piece("landmark", "##"), 4, "no middle tile"),
        (piece("ceiling", "#"), 2, "ceiling"),
        ("[prop.own]\nmark = 'c'".into(), 2, "share the mark"),
        ("[prop.own]\nmark = '#'".into(), 2, "a prop's mark is a letter"),
        ("[prop.own]\nmark = 'z'\nradius = 50".into(), 3, "more than a tile"),
        ("[layout.dock]\nmap = '''\n#######\n#@.c.P#\n#######'''".into(), 2, "bar the way"),
    ] {
        let error = Tables::builder().toml("mod.toml", &text).build().unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains(&format!("mod.toml:{line}")), "{error}");
    }
}
