//! A sector's mission: its map, and where the entry, the monoliths, the blocks and the hazards are.

use super::ground::{Ground, MARGIN};
use super::{Campaign, SectorId, outworks};
use crate::balance::schema::{Enemy, Role};
use crate::balance::{Attribute, Id, Map, Rules, Tile};
use crate::math::Vec2;
use crate::rng::{Purpose, Stream};
use crate::sim::{Mission, Setup, SetupError};

/// The reach of the floor that is cleared around the entry and each monolith, in tiles.
const CLEARING: i32 = 4;
/// A site is the best of this many tries. More tries push sites further apart.
const MONOLITH_TRIES: usize = 20;
const OTHER_TRIES: usize = 6;

/// It is the same for every attempt.
#[derive(Clone, Debug)]
pub struct Survey {
    pub mission: Mission,
    pub room: u32,
    pub mutation: Option<Attribute>,
    pub monoliths: Vec<(String, Vec2)>,
    pub blocks: Vec<(String, Vec2)>,
}

/// Picks tiles that keep away from each other.
struct Sites {
    taken: Vec<Tile>,
    rng: Stream,
}

impl Sites {
    fn add(&mut self, candidates: &[Tile], count: u32, tries: usize) -> Vec<Tile> {
        let first = self.taken.len();
        for _ in 0..count {
            let tried: Vec<Tile> =
                (0..tries).filter_map(|_| self.rng.pick(candidates).copied()).collect();
            let gap = |tile: &Tile| {
                let gaps = self
                    .taken
                    .iter()
                    .map(|it| (it.column - tile.column).pow(2) + (it.row - tile.row).pow(2));
                gaps.min().unwrap_or(i32::MAX)
            };
            let best = tried.into_iter().max_by_key(gap).filter(|tile| gap(tile) >= 9);
            self.taken.extend(best);
        }
        self.taken[first..].into()
    }

    /// One of `kinds` on each tile, and none twice before all have come.
    fn man(
        &mut self,
        rules: &Rules,
        mut kinds: Vec<Id<Enemy>>,
        tiles: &[Tile],
    ) -> Vec<(String, Vec2)> {
        self.rng.shuffle(&mut kinds);
        let names = kinds.iter().cycle().map(|kind| rules.enemy.name(*kind).into());
        names.zip(tiles.iter().map(|tile| tile.centre())).collect()
    }
}

fn roomy(ground: &Ground, reach: i32) -> Vec<Tile> {
    let inside = || ground.tiles().filter(|tile| ground.is_inside(*tile, MARGIN));
    inside().filter(|tile| ground.is_roomy(*tile, reach)).collect()
}

impl Survey {
    pub fn new(rules: &Rules, campaign: &Campaign, id: SectorId) -> Result<Self, SetupError> {
        let number = id.number();
        let count = campaign.board.sectors.len();
        let lacks =
            |what: &str| SetupError(format!("these tables have no {what} for sector {number}"));
        let sector = campaign.board.get(id).ok_or_else(|| {
            SetupError(format!("there is no sector {number}; sectors are 1 to {count}"))
        })?;
        let threat = rules.campaign.as_ref().and_then(|it| it.level(sector.threat));
        let threat = threat.ok_or_else(|| lacks("`campaign`"))?;
        let terrain = rules.terrain.get(&sector.terrain).or(rules.terrain.values().next());
        let room = threat.room.get().min(rules.last_room());

        let mut rng = Stream::new(&campaign.seed, Purpose::Terrain, number);
        let columns = threat.columns.get() as i32;
        let rows = threat.rows.get() as i32;
        let mut ground =
            Ground::new(terrain.ok_or_else(|| lacks("terrain"))?, columns, rows, &mut rng);
        let mut sites = Sites { taken: Vec::new(), rng };
        let mut land = roomy(&ground, 1);
        if land.len() < 16 * threat.monoliths.get() as usize {
            land = ground.tiles().filter(|tile| ground.is_inside(*tile, MARGIN)).collect();
        }
        let main = sites.add(&land, 1 + threat.monoliths.get(), MONOLITH_TRIES);
        let (&entry, monoliths) = main.split_first().ok_or_else(|| lacks("room"))?;
        main.iter().for_each(|site| ground.clear(*site, CLEARING));
        // Each is joined to its two nearest forerunners, so that most maps have a way round.
        for (index, site) in main.iter().enumerate() {
            let mut earlier = main[..index].to_vec();
            earlier.sort_by_key(|it| it.centre().distance(site.centre()) as u32);
            earlier.into_iter().take(2).for_each(|other| ground.join(*site, other));
        }
        ground.keep_reachable(entry);

        let open = roomy(&ground, 2);
        let blocks = sites.add(&open, threat.blocks.get(), OTHER_TRIES);
        let hazards = sites.add(&open, threat.hazards.get(), OTHER_TRIES);
        let rng = &mut Stream::new(&campaign.seed, Purpose::Furnishing, number);
        let outworks = outworks::lay_out(rules, threat, &ground, (monoliths, &sites.taken), rng);
        let marks = hazards.into_iter().map(|tile| (tile, '*')).chain(outworks);
        let marks: Vec<_> = marks.chain([(entry, '@'), (entry.offset(1, 0), 'P')]).collect();
        let map = Map::try_from(ground.drawing(&marks)).map_err(SetupError)?.into();

        let monoliths = sites.man(rules, rules.cast(Role::Monolith, room), monoliths);
        if monoliths.is_empty() {
            return Err(lacks("monolith"));
        }
        let biome = sector.biome.clone();
        let bullets = threat.bullets.get();
        Ok(Self {
            mission: Mission { sector: number, threat: sector.threat, map, biome, bullets },
            room,
            monoliths,
            blocks: sites.man(rules, rules.cast(Role::Block, room), &blocks),
            mutation: sites.rng.pick(&Attribute::ALL).copied().filter(|_| threat.mutated),
        })
    }

    /// Makes a player's own setup that of this mission.
    pub fn arrange(self, own: Setup) -> Setup {
        let placed = [self.monoliths, self.blocks].concat();
        let own = own.room(self.room).until_room(self.room);
        Setup { mission: Some(self.mission), mutation: self.mutation, placed, ..own }
    }
}
