//! The snapshots that go into a file: as many as seeking wants, unless that makes it too large to share.

use miniz_oxide::deflate::compress_to_vec;

use super::format::COMPRESSION;
use crate::balance::Rules;
use crate::math::Ticks;
use crate::sim::{MOST_SNAPSHOT_BYTES, SNAPSHOT_LAYOUT, Snapshot, Strides, thinned};

const USUAL_GAP: Strides = Strides(2);
/// Once deflated. They get less where a quarter of an hour's file would otherwise pass 150 KB.
const ALLOWANCE_BYTES: f32 = 34_000.0;
const LEAST_ALLOWANCE_BYTES: f32 = 10_000.0;
const FILE_BYTES: f32 = 149_000.0;
const QUARTER_OF_AN_HOUR: Ticks = Ticks::from_seconds(900.0);
/// For each second after that: about what its input takes.
const FURTHER_BYTES: f32 = 100.0;
/// So that few tries are needed, whatever gaps a file has claimed.
const LEAST_WIDENING: f32 = 1.25;
const MOST_SNAPSHOTS: usize = 20_000;

/// `None` if the run has none. `taken` is the size of the rest of the file.
pub fn pack(snapshots: &[Snapshot], length: Ticks, taken: usize) -> Option<Vec<u8>> {
    snapshots.last()?;
    let further = FURTHER_BYTES * (length - QUARTER_OF_AN_HOUR).seconds();
    let left = FILE_BYTES + further - taken as f32;
    let allowance = left.clamp(LEAST_ALLOWANCE_BYTES, ALLOWANCE_BYTES) + further;
    let mut gap = USUAL_GAP;
    loop {
        let kept = thinned(snapshots, gap);
        let bytes = postcard::to_allocvec(&(SNAPSHOT_LAYOUT, &kept)).ok()?;
        let excess = compress_to_vec(&bytes, COMPRESSION).len() as f32 / allowance;
        if excess <= 1.0 || kept.len() == 1 || gap == Strides::MOST {
            return Some(bytes);
        }
        gap = Strides((gap.0 as f32 * excess.max(LEAST_WIDENING)) as u32).max(gap + Strides::ONE);
    }
}

/// A replay is whole without its snapshots, so none is a reason to refuse it.
pub fn unpack(bytes: &[u8], rules: &Rules) -> Option<Vec<Snapshot>> {
    let ((layout, count), mut rest) = postcard::take_from_bytes::<(u16, usize)>(bytes).ok()?;
    if count > MOST_SNAPSHOTS || rest.len() > MOST_SNAPSHOT_BYTES {
        return None;
    }
    let next = |_| {
        let (snapshot, after) = postcard::take_from_bytes::<Snapshot>(rest).ok()?;
        rest = after;
        snapshot.migrated(layout, rules)
    };
    (0..count)
        .map(next)
        .collect::<Option<Vec<_>>>()
        .filter(|all| all.is_sorted_by_key(|it| it.tick))
}
