use std::collections::BTreeSet;

use super::*;
use crate::balance::{Flood, Tile};
use crate::math::Vec2;

const SEEDS: u32 = 1000;

fn campaigns(tables: &Tables) -> impl Iterator<Item = Campaign> {
    (0..SEEDS).map(|seed| Campaign::new(tables.rules(), &seed.to_string()).unwrap())
}

/// Whether two segments cross anywhere but at their ends.
fn cross([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    let side = |from: Vec2, to: Vec2, point: Vec2| (to - from).perpendicular().dot(point - from);
    side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0
}

#[test]
fn every_board_has_16_sectors_connected_to_the_centre_with_no_crossing_links() {
    for mut campaign in campaigns(&Tables::shipped()) {
        let board = campaign.board.clone();
        assert_eq!(board.sectors.len(), 16);
        assert_eq!(
            board.ids().filter(|id| campaign.is_open(*id)).collect::<Vec<_>>(),
            [SectorId::CENTRE]
        );
        while let Some(open) = board.ids().find(|id| campaign.is_open(*id)) {
            campaign.win(open, &[]);
        }
        assert!(campaign.is_complete(), "seed {}", campaign.seed);
        let ends = |&(a, b): &(SectorId, SectorId)| [a, b].map(|id| board.get(id).unwrap().place);
        for link in &board.links {
            assert!(
                !board.links.iter().any(|other| cross(ends(link), ends(other))),
                "seed {}",
                campaign.seed
            );
        }
    }
}

#[test]
fn all_six_shapes_and_all_biomes_occur_and_threat_grows_outward() {
    let tables = Tables::shipped();
    let mut terrains = Vec::new();
    let mut biomes = BTreeSet::new();
    for Campaign { board: Board { mut sectors, .. }, .. } in campaigns(&tables) {
        let centre = sectors[0].place;
        sectors.sort_by(|a, b| a.place.distance(centre).total_cmp(&b.place.distance(centre)));
        assert!(sectors.is_sorted_by_key(|it| it.threat) && sectors[0].threat < sectors[15].threat);
        biomes.extend(sectors.iter().filter_map(|it| it.biome.clone()));
        terrains.extend(sectors.into_iter().map(|it| it.terrain));
    }
    let rules = tables.rules();
    assert!(biomes.iter().eq(rules.biome.names()));
    let shares: Vec<_> = rules
        .terrain
        .names()
        .map(|name| (name, 100 * terrains.iter().filter(|it| *it == name).count() / terrains.len()))
        .collect();
    assert!(shares.len() == 6 && shares.iter().all(|(_, percent)| *percent >= 8), "{shares:?}");

    let levels = rules.campaign.as_ref().unwrap().threat.values();
    let sizes: Vec<_> = levels
        .map(|it| [it.columns.get() * it.rows.get(), it.monoliths.get(), it.room.get()])
        .collect();
    assert!(
        (0..3)
            .all(|at| sizes.is_sorted_by_key(|it| it[at])
                && sizes[0][at] < sizes[sizes.len() - 1][at])
    );
}

/// By a body as large as the largest that a sortie holds.
fn assert_reachable(rules: &Rules, campaign: &Campaign, id: SectorId) {
    let survey = Survey::new(rules, campaign, id).unwrap();
    let map = &survey.mission.map;
    let wanted = survey.mission.plan(rules).unwrap().1.monoliths.get();
    let mut flood = Flood::new(map, map.entry, 2);
    assert_eq!(survey.monoliths.len(), wanted as usize, "seed {}, {id:?}", campaign.seed);
    for (name, at) in survey.monoliths.iter().chain(&survey.blocks) {
        let is_reached = flood.steps_to(map, Tile::at(*at)).is_some();
        assert!(
            is_reached && map.clearance(Tile::at(*at)) > 2,
            "{name}: seed {}, {id:?}",
            campaign.seed
        );
    }
}

#[test]
#[ignore = "slow"]
fn every_monolith_and_block_can_be_reached_from_the_start() {
    let tables = Tables::shipped();
    for (campaign, sector) in campaigns(&tables).zip((1..=16).cycle()) {
        assert_reachable(tables.rules(), &campaign, SectorId::numbered(sector));
    }
}

#[test]
#[ignore = "makes 16,000 maps"]
fn exhaustively_that_holds_in_every_sector_of_every_seed() {
    let tables = Tables::shipped();
    for campaign in campaigns(&tables) {
        campaign.board.ids().for_each(|id| assert_reachable(tables.rules(), &campaign, id));
    }
}

#[test]
fn a_terrain_of_nothing_but_water_or_rock_still_gives_a_mission() {
    for key in ["water_percent", "rock_percent"] {
        let shipped = Tables::shipped();
        let flooded = shipped.rules().terrain.names().fold(Tables::builder(), |tables, name| {
            tables.set(&format!("terrain.{name}.{key}"), 100)
        });
        let tables = flooded.build().unwrap();
        campaigns(&tables)
            .take(5)
            .for_each(|it| assert_reachable(tables.rules(), &it, SectorId::CENTRE));
    }
}
