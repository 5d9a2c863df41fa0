//! Drawing a room's waves from the seed. It is done beforehand, so play changes nothing in the mix.

use std::collections::BTreeMap;

use crate::balance::schema::{Enemy, Squad};
use crate::balance::{Id, Rules};
use crate::rng::{Purpose, Stream};
use crate::sim::state::{Pack, Wave};

pub fn draw(rules: &Rules, seed: &str, room: u32) -> Vec<Wave> {
    let plan = rules.room(room);
    let mut rng = Stream::new(seed, Purpose::Waves, room);
    let members = |squad: &Squad| -> Vec<_> {
        let enabled = squad.iter().filter(|(link, _)| rules.enemy[link.id].enabled);
        enabled.map(|(link, count)| (link.id, count.get())).collect()
    };
    let pick = |rng: &mut Stream, pool: &[Id<Enemy>]| Pack::pick(rules, rng, pool);
    // Points that one wave over- or underspends are made up by the next with that tag.
    let mut purses = BTreeMap::new();
    let mut waves = Vec::new();
    for wave in plan.waves() {
        let fixed = members(&wave.fixed).into_iter();
        let mut packs: Vec<_> =
            fixed.flat_map(|(kind, count)| packs_of(rules, kind, count)).collect();
        packs.extend(
            wave.pick.iter().filter_map(|tag| pick(&mut rng, &rules.pool(tag.as_str(), room))),
        );
        for (tag, points) in &wave.draw {
            let pool = rules.pool(tag.as_str(), room);
            let purse = purses.entry(tag).or_insert(0.0);
            *purse += rules.crowd(room, points.get());
            while let Some(pack) = pick(&mut rng, &pool) {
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
        let thinned = wave.thinned_percent.unwrap_or(rules.spawning.thinned_percent).of(1.0);
        waves.push(Wave { packs, thinned });
    }
    waves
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
