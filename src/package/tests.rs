use std::fs;
use std::io::Write;

use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use super::*;

const FILE: u32 = 0o100_644;
const LINK: u32 = 0o120_777;

/// Each entry is a path, a mode, its bytes, and the size that it claims.
fn zip_of<'a>(entries: impl IntoIterator<Item = (&'a str, u32, &'a [u8], usize)>) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, mode, bytes, size) in entries {
        let file = archive.new_file(EntryPath::verbatim(path.as_bytes())).unix_permissions(mode);
        let (mut entry, _) = file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 1)).unwrap();
        entry.finish(DataDescriptorOutput::new(rawzip::crc32(bytes), size as u64)).unwrap();
    }
    archive.finish().unwrap()
}

fn zip(paths: &[&str], bytes: &[u8]) -> Vec<u8> {
    zip_of(paths.iter().map(|path| (*path, FILE, bytes, bytes.len())))
}

fn paths(package: &Package) -> Vec<&str> {
    package.files().map(|(path, _)| path).collect()
}

#[test]
fn zips_as_finder_explorer_and_powershell_make_them_hold_the_same_mod() {
    let layouts: [&[&str]; 5] = [
        &["mod.toml", "assets/looks.toml"],
        &["./mod.toml", "./assets/looks.toml", "report/runs.csv"],
        &["Mé/mod.toml", "Mé/.DS_Store", "__MACOSX/Mé/._mod.toml", "Mé/assets/looks.toml"],
        &["a (1)/a/assets/looks.toml", "a (1)/a/mod.toml", "a (1)/a/assets/Thumbs.db", "read.txt"],
        &["mine\\mod.toml", "mine\\assets\\", "mine\\assets\\looks.toml"],
    ];
    for layout in layouts {
        let package = Package::from_zip("z", &zip(layout, b"x")).unwrap();
        assert_eq!(paths(&package), ["assets/looks.toml", "mod.toml"], "{layout:?}");
        assert_eq!(Package::from_zip("z", &package.to_zip().unwrap()), Ok(package));
    }
}

#[test]
fn a_zip_that_reaches_outside_itself_or_past_a_limit_is_refused() {
    let full = vec![0; MOST_FILE_BYTES];
    let over = vec![0; MOST_FILE_BYTES + 1];
    let many = Vec::from_iter((0..=MOST_FILES).map(|it| format!("assets/{it}")));
    let many = Vec::from_iter(many.iter().map(String::as_str));
    let whole = zip(&["a.toml"], b"player.health = 5");
    let cases = [
        (zip(&["../a.toml"], b""), "leads out"),
        (zip(&["assets\\..\\..\\a.toml"], b""), "leads out"),
        (zip(&["/a.toml"], b""), "leads out"),
        (zip(&["C:\\a.toml"], b""), "leads out"),
        (zip_of([("a.toml", LINK, b"b".as_slice(), 1)]), "is a link"),
        (zip(&["a.toml", "a.toml"], b""), "twice"),
        (zip(&["a.toml"], &over), "1 MiB"),
        (zip_of([("a.toml", FILE, over.as_slice(), 1)]), "a.toml is damaged"),
        (zip(&many[..17], &full), "16 MiB"),
        (zip(&many, b""), "2,000 files"),
        ([whole.clone(), vec![0; MOST_PACKED_BYTES]].concat(), "8 MiB"),
        (whole[..whole.len() - 30].to_vec(), "damaged zip"),
        (zip(&["holiday.jpg"], b""), "neither a .toml"),
        (b"7z".to_vec(), "not a zip"),
    ];
    for (bytes, cause) in cases {
        let error = Package::from_zip("z", &bytes).unwrap_err();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_folder_gives_only_what_belongs_to_the_mod_and_no_link() {
    let folder = tempfile::tempdir().unwrap();
    let at = |path: &str| folder.path().join(path);
    for path in ["mod.toml", "README.md", "assets/sprites/a.svg", "report/a.toml", ".git/a", "b"] {
        fs::create_dir_all(at(path).parent().unwrap()).unwrap();
        fs::write(at(path), "").unwrap();
    }
    let package = Package::open(folder.path()).unwrap();
    assert_eq!(paths(&package), ["README.md", "assets/sprites/a.svg", "mod.toml"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(at("report"), at("assets/music")).unwrap();
        for opened in [Package::open(folder.path()), Package::open_assets(folder.path())] {
            assert!(opened.unwrap_err().starts_with("assets/music is a link"));
        }
    }
}
