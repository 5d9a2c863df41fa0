//! The sectors of a world map, and the links between them.

use serde::{Deserialize, Serialize};
use spade::{DelaunayTriangulation, Point2, Triangulation};

use super::world::World;
use crate::balance::Rules;
use crate::math::{Rect, Vec2, vec2};
use crate::rng::{Purpose, Stream};

/// The grid has this many cells each way, and each holds at most one sector.
const GRID: usize = 5;
/// From one cell's middle to the next.
const PITCH: f32 = 0.178;
/// How far a sector strays from its cell's middle each way. Two never come near enough to touch.
const STRAY: f32 = 0.04;
/// The land of a sector is sampled this many steps to each side.
const SAMPLES: i32 = 3;

/// A sector's place on its board. Sectors are in the order of their distance from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SectorId(u32);

impl SectorId {
    pub const CENTRE: Self = Self(1);

    /// From 1.
    pub fn numbered(number: u32) -> Self {
        Self(number)
    }

    pub fn number(self) -> u32 {
        self.0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sector {
    /// On the world map, from 0 to 1 each way.
    pub place: Vec2,
    pub biome: Option<String>,
    pub terrain: String,
    /// The number of its `campaign.threat`.
    pub threat: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Board {
    pub sectors: Vec<Sector>,
    /// The sector nearer to the centre comes first.
    pub links: Vec<(SectorId, SectorId)>,
}

/// A board as a file has it.
#[derive(Deserialize)]
struct Stored {
    sectors: Vec<Sector>,
    links: Vec<(SectorId, SectorId)>,
}

impl TryFrom<Stored> for Board {
    type Error = &'static str;

    /// Each sector gets a map when the board is shown, so a file must not ask for thousands.
    fn try_from(Stored { sectors, links }: Stored) -> Result<Self, Self::Error> {
        let world = Rect::new(0.0, 0.0, 1.0, 1.0);
        let is_sound = (1..=GRID * GRID).contains(&sectors.len())
            && links.len() <= 3 * sectors.len()
            && sectors.iter().all(|sector| world.contains(sector.place));
        is_sound.then_some(Self { sectors, links }).ok_or("no seed makes such a board")
    }
}

impl Board {
    /// `None` if the tables have no campaign.
    pub fn new(rules: &Rules, seed: &str) -> Option<Self> {
        let campaign = rules.campaign.as_ref()?;
        let world = World::new(seed);
        let mut rng = Stream::new(seed, Purpose::Board, 1);
        let places = scatter(&world, campaign.sector_count(), &mut rng);
        let levels = campaign.threat.iter().flat_map(|(number, threat)| {
            std::iter::repeat_n(number.0, threat.sectors.get() as usize)
        });
        let sector = |(&place, threat): (&Vec2, u32)| {
            let biome = biome_at(rules, &world, place);
            let terrain = terrain_at(rules, &world, place)?;
            Some(Sector { place, biome, terrain, threat })
        };
        Some(Self {
            sectors: places.iter().zip(levels).map(sector).collect::<Option<_>>()?,
            links: link(&places, campaign.spare_link_percent.of(1.0), &mut rng),
        })
    }

    pub fn ids(&self) -> impl Iterator<Item = SectorId> + use<> {
        (1..=self.sectors.len() as u32).map(SectorId)
    }

    pub fn get(&self, id: SectorId) -> Option<&Sector> {
        self.sectors.get((id.0 as usize).checked_sub(1)?)
    }

    pub fn neighbours(&self, id: SectorId) -> impl Iterator<Item = SectorId> {
        let other =
            move |&(a, b): &(SectorId, SectorId)| (a == id).then_some(b).or((b == id).then_some(a));
        self.links.iter().filter_map(other)
    }
}

fn samples(centre: Vec2) -> impl Iterator<Item = Vec2> {
    let steps = || (-SAMPLES..=SAMPLES).map(|step| step as f32 / SAMPLES as f32 * PITCH / 2.0);
    steps().flat_map(move |y| steps().map(move |x| centre + vec2(x, y)))
}

fn land_percent(world: &World, place: Vec2) -> f32 {
    let dry = samples(place).filter(|at| world.height(*at) > 0.0).count();
    100.0 * dry as f32 / samples(place).count() as f32
}

/// The middle cell and the others with most land, nearest to the centre first.
fn scatter(world: &World, count: usize, rng: &mut Stream) -> Vec<Vec2> {
    let middle = GRID * GRID / 2;
    let mut cells: Vec<(f32, Vec2)> = Vec::new();
    for cell in 0..GRID * GRID {
        let steps =
            vec2((cell % GRID) as f32, (cell / GRID) as f32) - Vec2::splat((GRID / 2) as f32);
        let spots: [Vec2; 3] = std::array::from_fn(|_| {
            Vec2::splat(0.5) + steps * PITCH + vec2(rng.spread(STRAY), rng.spread(STRAY))
        });
        let highest =
            spots.into_iter().max_by(|a, b| world.height(*a).total_cmp(&world.height(*b)));
        let place = highest.unwrap_or_default();
        let appeal = land_percent(world, place) + rng.spread(25.0);
        cells.push((if cell == middle { f32::MAX } else { appeal }, place));
    }
    cells.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut places: Vec<Vec2> = cells.into_iter().take(count).map(|(_, place)| place).collect();
    let centre = places.first().copied().unwrap_or_default();
    places.sort_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre)));
    places
}

fn biome_at(rules: &Rules, world: &World, place: Vec2) -> Option<String> {
    let names: Vec<&str> = rules.biome.names().collect();
    let under: Vec<usize> =
        samples(place).map(|at| (world.climate(at) * names.len() as f32) as usize).collect();
    let commonest =
        (0..names.len()).max_by_key(|biome| under.iter().filter(|it| *it == biome).count());
    commonest.map(|biome| names[biome].into())
}

fn terrain_at(rules: &Rules, world: &World, place: Vec2) -> Option<String> {
    let land = land_percent(world, place);
    let mut marks: Vec<_> =
        rules.terrain.iter().map(|(_, name, it)| (it.from_land_percent.get(), name)).collect();
    marks.sort_by(|a, b| a.0.total_cmp(&b.0));
    let reached = marks.iter().rfind(|(mark, _)| *mark <= land);
    reached.or(marks.first()).map(|(_, name)| (*name).into())
}

/// Delaunay edges never cross, and each sector has one to a sector nearer to the centre. The shortest
/// of those stays, and so do some others that pass no third sector closely.
fn link(places: &[Vec2], spare_chance: f32, rng: &mut Stream) -> Vec<(SectorId, SectorId)> {
    let mut mesh = DelaunayTriangulation::<Point2<f32>>::new();
    for place in places {
        // Only a place that is not a number is refused.
        let _ = mesh.insert(Point2::new(place.x, place.y));
    }
    let ends = |edge: [usize; 2]| (edge[0].min(edge[1]), edge[0].max(edge[1]));
    let mut edges: Vec<(usize, usize)> =
        mesh.undirected_edges().map(|edge| ends(edge.vertices().map(|it| it.index()))).collect();
    let length = |&(a, b): &(usize, usize)| places[a].distance(places[b]);
    edges.sort_by(|a, b| a.1.cmp(&b.1).then(length(a).total_cmp(&length(b))).then(a.0.cmp(&b.0)));

    let is_plain = |edge: &(usize, usize)| {
        let middle = places[edge.0].lerp(places[edge.1], 0.5);
        let near = places.iter().filter(|it| it.distance(middle) <= 0.56 * length(edge));
        near.count() == 2 && length(edge) < 1.7 * PITCH
    };
    let mut links = Vec::new();
    for inward in edges.chunk_by(|a, b| a.1 == b.1) {
        links.push(inward[0]);
        links.extend(inward[1..].iter().filter(|edge| is_plain(edge) && rng.chance(spare_chance)));
    }
    links.into_iter().map(|(a, b)| (SectorId(a as u32 + 1), SectorId(b as u32 + 1))).collect()
}
