//! A mod as one file.

use std::io::Write;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{
    CompressionMethod, DataDescriptorOutput, ZipArchive, ZipArchiveWriter, ZipFileHeaderRecord,
    ZipSliceArchive,
};

use super::{
    ASSETS, MOST_FILE_BYTES, MOST_FILES, MOST_PACKED_BYTES, Package, belongs, is_a_link, is_litter,
    is_table, too_many_files,
};
use crate::text::printable;

const TOO_LARGE: &str = "packed, it is over the limit of 8 MiB";

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

impl Package {
    pub fn from_zip(label: &str, bytes: &[u8]) -> Result<Self, String> {
        if !is_zip(bytes) {
            return Err("it is not a zip archive".into());
        }
        if bytes.len() > MOST_PACKED_BYTES {
            return Err(TOO_LARGE.into());
        }
        let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let entries = list(&archive)?;
        let wrapper = wrapper(entries.iter().map(|(path, _)| path.as_str()));
        let mut package = Self::new(label);
        for (path, entry) in &entries {
            let Some(path) = path.strip_prefix(wrapper).filter(|it| belongs(it)) else { continue };
            package.check_room_for(path, entry.uncompressed_size_hint())?;
            let bytes = unpack(&archive, entry);
            package.add(path, bytes.map_err(|cause| format!("{} {cause}", printable(path)))?)?;
        }
        package.unless_empty()
    }

    /// The same files always give the same bytes.
    pub fn to_zip(&self) -> Result<Vec<u8>, String> {
        let bytes = self.write_zip().map_err(|error| error.to_string())?;
        if bytes.len() > MOST_PACKED_BYTES { Err(TOO_LARGE.into()) } else { Ok(bytes) }
    }

    fn write_zip(&self) -> Result<Vec<u8>, rawzip::Error> {
        let mut archive = ZipArchiveWriter::new(Vec::new());
        for (path, bytes) in self.files() {
            let file = archive.new_file(path).compression_method(CompressionMethod::DEFLATE);
            let (mut entry, _) = file.start()?;
            entry.write_all(&compress_to_vec(bytes, 6))?;
            entry.finish(DataDescriptorOutput::new(rawzip::crc32(bytes), bytes.len() as u64))?;
        }
        archive.finish()
    }
}

fn damaged(error: rawzip::Error) -> String {
    format!("it is a damaged zip archive ({error})")
}

/// Its files by path, without litter.
fn list<'a>(
    archive: &'a ZipSliceArchive<&[u8]>,
) -> Result<Vec<(String, ZipFileHeaderRecord<'a>)>, String> {
    let mut files = Vec::new();
    let mut entries = archive.entries();
    while let Some(entry) = entries.next_entry().map_err(damaged)? {
        // PowerShell writes backslashes.
        let path = String::from_utf8_lossy(entry.file_path().as_bytes()).replace('\\', "/");
        let steps: Vec<&str> = path.split('/').filter(|step| *step != ".").collect();
        if path.starts_with('/') || path.contains(':') || steps.contains(&"..") {
            return Err(format!("the path {} leads out of the mod", printable(&path)));
        }
        if path.ends_with('/') || steps.iter().any(|step| is_litter(step)) {
            continue;
        }
        if entry.mode().is_symlink() {
            return Err(is_a_link(&path));
        }
        if files.len() >= MOST_FILES {
            return Err(too_many_files());
        }
        files.push((steps.join("/"), entry));
    }
    Ok(files)
}

/// Finder and Explorer pack the folder itself, so the mod begins at its shallowest table or `assets`.
fn wrapper<'a>(paths: impl Iterator<Item = &'a str>) -> &'a str {
    let top = |path: &'a str| {
        let mut starts = [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1));
        let is_top = |rest: &str| is_table(rest) || rest.split('/').next() == Some(ASSETS);
        starts.find(|start| is_top(&path[*start..])).map(|start| &path[..start])
    };
    paths.filter_map(top).min_by_key(|top| top.matches('/').count()).unwrap_or_default()
}

fn unpack(
    archive: &ZipSliceArchive<&[u8]>,
    entry: &ZipFileHeaderRecord<'_>,
) -> Result<Vec<u8>, &'static str> {
    const DAMAGED: &str = "is damaged";
    if entry.flags().is_encrypted() {
        return Err("is locked with a password; pack it without one");
    }
    let packed = archive.get_entry(entry.wayfinder()).or(Err(DAMAGED))?.data();
    let bytes = match entry.compression_method() {
        CompressionMethod::STORE => packed.to_vec(),
        CompressionMethod::DEFLATE => {
            decompress_to_vec_with_limit(packed, MOST_FILE_BYTES).or(Err(DAMAGED))?
        }
        _ => return Err("is not packed by Deflate; pack it with `ten-rounds mod pack`"),
    };
    if rawzip::crc32(&bytes) == entry.crc32() { Ok(bytes) } else { Err(DAMAGED) }
}
