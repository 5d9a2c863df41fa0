//! Drawing a room's waves from the seed. It is done beforehand, so play changes nothing in the mix.

use std::collections::BTreeMap;

use super::difficulty::Difficulty;
use crate::balance::schema::{self, Enemy, Role, Squad};
use crate::balance::{Id, Rules};
use crate::rng::{Purpose, Stream};
use crate::sim::state::{Pack, Wave};

pub fn draw(rules: &Rules, seed: &str, difficulty: &Difficulty) -> Vec<Wave> {
    let room = difficulty.room;
    let dealer = |purpose| Dealer {
        rules,
        difficulty,
        rng: Stream::new(seed, purpose, room),
        purses: BTreeMap::new(),
    };
    let mut own = dealer(Purpose::Waves);
    // The twist has its own stream, so the room's own waves are the same behind every door.
    let mut twists = dealer(Purpose::Reinforcements);
    let more = difficulty.twist(rules).and_then(|twist| twist.each_wave.as_ref());
    let mut owed = 0.0;
    let wave = |plan| {
        let mut packs = own.packs(plan);
        if let Some(more) = more.filter(|it| it.enabled && !packs.is_empty()) {
            for pack in twists.packs(more) {
                packs.insert(1 + twists.rng.below(packs.len()), pack);
            }
        }
        let packs = multiplied(rules, packs, difficulty.team.crowd, &mut owed);
        let thinned = plan.thinned_percent.unwrap_or(rules.spawning.thinned_percent).of(1.0);
        Wave { packs, thinned }
    };
    rules.room(room).waves().map(wave).collect()
}

/// A team meets the same mix, with packs of regular enemies repeated. `owed` carries the fractions on.
fn multiplied(rules: &Rules, packs: Vec<Pack>, crowd: f32, owed: &mut f32) -> Vec<Pack> {
    let mut all = packs.clone();
    let is_regular = |pack: &&Pack| pack.0.iter().all(|it| rules.enemy[*it].role == Role::Regular);
    for pack in packs.iter().filter(is_regular) {
        *owed += crowd - 1.0;
        while *owed >= 0.5 {
            *owed -= 1.0;
            all.push(pack.clone());
        }
    }
    all
}

struct Dealer<'a> {
    rules: &'a Rules,
    difficulty: &'a Difficulty,
    rng: Stream,
    /// Points that one wave over- or underspends are made up by the next with that tag.
    purses: BTreeMap<&'a str, f32>,
}

impl<'a> Dealer<'a> {
    fn packs(&mut self, wave: &'a schema::Wave) -> Vec<Pack> {
        let Self { rules, difficulty, ref mut rng, ref mut purses } = *self;
        let room = difficulty.room;
        let members = |squad: &Squad| -> Vec<_> {
            let enabled = squad.iter().filter(|(link, _)| rules.enemy[link.id].enabled);
            enabled.map(|(link, count)| (link.id, count.get())).collect()
        };
        let fixed = members(&wave.fixed).into_iter();
        let mut packs: Vec<_> =
            fixed.flat_map(|(kind, count)| packs_of(rules, kind, count)).collect();
        for tag in &wave.pick {
            let mut pool = rules.pool(tag.as_str(), room);
            if let Some(boss) = difficulty.door.boss.filter(|boss| pool.contains(boss)) {
                pool = vec![boss];
            }
            packs.extend(Pack::pick(rules, rng, &pool));
        }
        for (tag, points) in &wave.draw {
            let pool = rules.pool(tag.as_str(), room);
            let purse = purses.entry(tag.as_str()).or_insert(0.0);
            *purse += rules.crowd(room, points.get());
            while let Some(pack) = Pack::pick(rules, rng, &pool) {
                let cost = pack.cost(rules);
                if *purse < cost / 2.0 {
                    break;
                }
                *purse -= cost;
                packs.push(pack);
            }
        }
        rng.shuffle(&mut packs);
        // The squad is what the wave is about, so it comes first.
        if let Some(squad) = rng.pick(&wave.one_of) {
            let each = |(kind, count)| std::iter::repeat_n(kind, count as usize);
            packs.insert(0, Pack(members(squad).into_iter().flat_map(each).collect()));
        }
        packs.retain(|pack| !pack.0.is_empty());
        packs
    }
}

pub fn packs_of(rules: &Rules, kind: Id<Enemy>, count: u32) -> impl Iterator<Item = Pack> {
    let size = rules.enemy[kind].pack.get();
    (0..count)
        .step_by(size as usize)
        .map(move |done| Pack(vec![kind; size.min(count - done) as usize]))
}

/// What these waves are worth toward par.
pub fn value(rules: &Rules, waves: &[Wave]) -> f64 {
    let members = waves.iter().flat_map(|wave| &wave.packs).flat_map(|pack| &pack.0);
    members.map(|kind| rules.enemy[*kind].par_value()).sum()
}
