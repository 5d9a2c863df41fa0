//! The replay file; `docs/replays.md` describes it.

use std::fmt;

use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Replay, RunId, Summary, columns, shortcuts};
use crate::balance::{Tables, TablesError};
use crate::language::say;
use crate::sim::{Checkpoint, Journal, MOST_TICKS, RulesVersion, Setup};

const MAGIC: &[u8; 8] = b"TENROUND";
/// The newest file format that this build reads.
pub const FORMAT: u16 = 1;
/// Deflate's level.
pub const COMPRESSION: u8 = 6;
pub const MOST_FILE_BYTES: usize = 16 << 20;
const MOST_INFLATED_BYTES: usize = 48 << 20;
const MOST_HEADER_BYTES: usize = 4 << 20;

/// Why bytes could not be read as a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    NotAReplay,
    /// It was made by a later version of the game.
    Newer,
    /// It exceeds the limit that the text names.
    TooLarge(&'static str),
    Damaged(String),
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotAReplay => say!("replay-foreign"),
            Self::Newer => say!("replay-newer"),
            Self::TooLarge(limit) => say!("replay-too-large", limit = limit),
            Self::Damaged(how) => say!("replay-damaged", how = how),
        })
    }
}

impl std::error::Error for ReplayError {}

fn damaged(how: impl fmt::Display) -> ReplayError {
    ReplayError::Damaged(crate::text::printable(&how.to_string()))
}

/// The checksum has held, so a key that is unknown here was written by a later version.
fn unusable(error: TablesError) -> ReplayError {
    if error.faults.iter().any(|fault| fault.is_unknown_word) {
        ReplayError::Newer
    } else {
        damaged(error.faults.first().map(|fault| fault.brief()).unwrap_or_default())
    }
}

/// Likewise. To pass over a part of the setup would be to play another run.
fn unreadable(error: serde_json::Error) -> ReplayError {
    if error.to_string().starts_with("unknown ") { ReplayError::Newer } else { damaged(error) }
}

#[derive(Serialize, Deserialize)]
struct Header {
    id: Option<RunId>,
    setup: Setup,
    summary: Summary,
    checkpoints: Vec<Checkpoint>,
}

pub fn is_replay(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

impl Replay {
    /// The contents of a `.replay` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = Header {
            id: self.id,
            setup: self.setup.clone(),
            summary: self.summary.clone(),
            checkpoints: self.journal.checkpoints.clone(),
        };
        let hashes = self.journal.hashes.iter().flat_map(|hash| hash.to_le_bytes()).collect();
        let inputs = &self.journal.inputs;
        let sections = [
            (serde_json::to_vec(&header).expect("a header holds only plain data"), 1),
            (self.tables.text().into(), 1),
            (hashes, 1),
            (
                inputs.iter().flat_map(|it| columns::pack(it)).collect(),
                columns::COLUMNS * inputs.len(),
            ),
        ];
        let mut bytes = MAGIC.to_vec();
        bytes
            .extend([FORMAT, self.setup.rules_version.into()].map(u16::to_le_bytes).as_flattened());
        let mut body = Deflater::new(&mut bytes);
        sections.iter().for_each(|(section, parts)| body.add(section, *parts));
        let taken = body.bytes.len();
        if let Some(it) = shortcuts::pack(&self.journal.snapshots, self.journal.ticks(), taken) {
            body.add(&it, 1);
        }
        body.put(&[], TDEFLFlush::Finish);
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a replay without playing it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (rules_version, body) = open(bytes)?;
        let mut rest = &body[..];
        let mut section = || take_section(&mut rest).ok_or_else(|| damaged("a part is missing"));
        let header = section()?;
        let tables = section()?;
        let hashes = section()?;
        let inputs = section()?;
        let snapshots = take_section(&mut rest);

        if header.len() > MOST_HEADER_BYTES {
            return Err(ReplayError::TooLarge("4 MiB for its header"));
        }
        if columns::tick_count(inputs) > MOST_TICKS.0 as usize {
            return Err(ReplayError::TooLarge("20 hours of play"));
        }
        let Header { id, setup, summary, checkpoints } =
            serde_json::from_slice(header).map_err(unreadable)?;
        let setup = Setup { rules_version, ..setup };
        let tables =
            Tables::from_text(str::from_utf8(tables).map_err(damaged)?).map_err(unusable)?;
        setup.check(tables.rules()).map_err(damaged)?;
        let inputs = columns::unpack_seats(inputs, setup.seat_count())
            .ok_or_else(|| damaged("its inputs make no sense"))?;
        let hashes = hashes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        let snapshots = snapshots.and_then(|bytes| shortcuts::unpack(bytes, tables.rules()));
        let snapshots = snapshots.unwrap_or_default();

        let journal = Journal { inputs, hashes, checkpoints, snapshots };
        if journal.is_sound(tables.rules()) {
            Ok(Self { tables, setup, journal, summary, id })
        } else {
            Err(damaged("its parts do not agree"))
        }
    }
}

/// Appends sections to a file, as one deflated stream.
struct Deflater<'a> {
    compressor: Box<CompressorOxide>,
    bytes: &'a mut Vec<u8>,
}

impl<'a> Deflater<'a> {
    fn new(bytes: &'a mut Vec<u8>) -> Self {
        let flags = create_comp_flags_from_zip_params(COMPRESSION.into(), 0, 0);
        Self { compressor: Box::new(CompressorOxide::new(flags)), bytes }
    }

    /// Each of its equal `parts` ends a block, and so gets codes of its own.
    fn add(&mut self, section: &[u8], parts: usize) {
        self.put(&(section.len() as u32).to_le_bytes(), TDEFLFlush::None);
        for part in section.chunks((section.len() / parts).max(1)) {
            self.put(part, TDEFLFlush::Sync);
        }
    }

    fn put(&mut self, part: &[u8], flush: TDEFLFlush) {
        compress_to_output(&mut self.compressor, part, flush, |packed| {
            self.bytes.extend(packed);
            true
        });
    }
}

/// Checks the envelope and inflates what is in it.
fn open(bytes: &[u8]) -> Result<(RulesVersion, Vec<u8>), ReplayError> {
    let cut_short = || damaged("it is cut short");
    let rest = bytes.strip_prefix(MAGIC).ok_or(ReplayError::NotAReplay)?;
    if bytes.len() > MOST_FILE_BYTES {
        return Err(ReplayError::TooLarge("16 MiB"));
    }
    let (&[a, b, c, d], rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
    if u16::from_le_bytes([a, b]) > FORMAT {
        return Err(ReplayError::Newer);
    }
    let rules_version = u16::from_le_bytes([c, d]).try_into().map_err(|_| ReplayError::Newer)?;
    let (packed, checksum) = rest.split_last_chunk::<8>().ok_or_else(cut_short)?;
    if xxh3_64(&bytes[..bytes.len() - checksum.len()]) != u64::from_le_bytes(*checksum) {
        return Err(damaged("its checksum does not match, so it was cut short or altered"));
    }
    let body = decompress_to_vec_with_limit(packed, MOST_INFLATED_BYTES);
    let body = body.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ReplayError::TooLarge("48 MiB once inflated"),
        _ => damaged("it cannot be inflated"),
    })?;
    Ok((rules_version, body))
}

fn take_section<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, after) = rest.split_first_chunk()?;
    let (section, after) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    *rest = after;
    Some(section)
}
