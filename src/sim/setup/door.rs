//! What the seed holds behind each of a room's three doors.

use std::collections::BTreeSet;

use super::builder::Setup;
use crate::balance::schema::{Biome, Doors, Enemy, Prize, Role, Twist};
use crate::balance::{Attribute, Id, Rules};
use crate::rng::{Purpose, Stream};

#[derive(Clone, Debug, Default)]
pub struct DoorPlan {
    /// The seed of a generated floor. Without one, the room has its layout.
    pub floor_seed: Option<u64>,
    pub biome: Option<Id<Biome>>,
    pub twist: Option<Id<Twist>>,
    pub prize: Option<Id<Prize>>,
    /// The one that the prize leans the vault to.
    pub family: Option<String>,
    pub boss: Option<Id<Enemy>>,
}

impl DoorPlan {
    pub fn new(rules: &Rules, setup: &Setup, room: u32, mutation: Option<Attribute>) -> Self {
        let rng = &mut Stream::new(&setup.seed, Purpose::Doors, room);
        let scene = setup.scene_in(room);
        let is_by_a_door = scene.is_none_or(|it| it.is_by_a_door) && setup.mission.is_none();
        let mut plan = match (&rules.doors, mutation) {
            (Some(doors), Some(attribute)) if is_by_a_door => {
                Self::all(rules, doors, room, rng).swap_remove(attribute as usize)
            }
            _ => Self { biome: setup.biome_in(rules, room), ..Self::default() },
        };
        if let Some(twist) = scene.and_then(|it| rules.twist.find(it.twist.as_ref()?)) {
            plan.twist = Some(twist);
            plan.prize = rng.pick(&rules.twist[twist].prizes).map(|link| link.id);
            plan.family = family_for(rules, plan.prize, rng);
        }
        plan
    }

    /// They are drawn together, so that no two share a twist, or a boss while there are enough.
    fn all(rules: &Rules, doors: &Doors, room: u32, rng: &mut Stream) -> Vec<Self> {
        let count = Attribute::ALL.len();
        let row = rules.room(room);
        let authored =
            Some(rng.below(count)).filter(|_| rng.chance(doors.authored_percent.of(1.0)));
        let mut twists = draw_twists(rules, doors, room, rng);
        twists.resize(count, None);
        rng.shuffle(&mut twists);
        let mut bosses = bosses_of(rules, room);
        rng.shuffle(&mut bosses);
        let mut boss_prizes: Vec<_> = doors.boss_prizes.iter().map(|link| link.id).collect();
        rng.shuffle(&mut boss_prizes);
        let other_biomes: Vec<_> =
            row.other_biomes.iter().filter_map(|name| rules.biome.find(name.as_str())).collect();

        let door = |(place, twist): (usize, Option<Id<Twist>>)| {
            let boss = bosses.iter().cycle().nth(place).copied();
            let prize = match twist {
                Some(id) => rng.pick(&rules.twist[id].prizes).map(|link| link.id),
                None => boss.and(boss_prizes.iter().cycle().nth(place).copied()),
            };
            let strays = rng.chance(doors.other_biome_percent.of(1.0));
            let other_biome = rng.pick(&other_biomes).copied().filter(|_| strays);
            Self {
                floor_seed: (authored != Some(place)).then(|| rng.fingerprint()),
                biome: other_biome.or(row.biome.as_ref().map(|link| link.id)),
                twist,
                prize,
                family: family_for(rules, prize, rng),
                boss,
            }
        };
        twists.into_iter().enumerate().map(door).collect()
    }

    /// What its prize pays.
    pub fn bullets(&self, rules: &Rules, room: u32) -> u32 {
        let each = self.prize.map_or(0.0, |id| rules.prize[id].bullets_per_room.get());
        (each * rules.row(room) as f32).round() as u32
    }
}

fn draw_twists(
    rules: &Rules,
    doors: &Doors,
    room: u32,
    rng: &mut Stream,
) -> Vec<Option<Id<Twist>>> {
    let row = rules.row(room);
    let suits = |twist: &Twist| twist.enabled && twist.rooms.iter().any(|it| it.get() == row);
    let mut pool: Vec<_> =
        rules.twist.iter().filter(|(.., twist)| suits(twist)).map(|(id, ..)| id).collect();
    let draw = |_| {
        let drawn = *rng.pick_weighted(&pool, |id| rules.twist[*id].weight.get())?;
        pool.retain(|id| *id != drawn);
        Some(drawn)
    };
    Attribute::ALL.iter().take(doors.twisted.get() as usize).map(draw).collect()
}

/// Those that the room's first pick of a boss may bring.
fn bosses_of(rules: &Rules, room: u32) -> Vec<Id<Enemy>> {
    let tags = rules.room(room).waves().flat_map(|wave| &wave.pick);
    let are_bosses = |pool: &Vec<Id<Enemy>>| {
        !pool.is_empty() && pool.iter().all(|id| rules.enemy[*id].role == Role::Boss)
    };
    tags.map(|tag| rules.pool(tag.as_str(), room)).find(are_bosses).unwrap_or_default()
}

fn family_for(rules: &Rules, prize: Option<Id<Prize>>, rng: &mut Stream) -> Option<String> {
    rules.prize[prize?].family_weight?;
    let families: BTreeSet<&str> = rules.techs().filter_map(|card| rules.family(card)).collect();
    rng.pick(&Vec::from_iter(families)).map(ToString::to_string)
}
