//! Where `--record` writes.

use std::collections::BTreeSet;
use std::fs;

use tempfile::TempDir;

use crate::command_line::run;

fn record(folder: &TempDir, flags: &str) {
    let ran = run(folder, &format!("simulate --max-ticks 5 {flags}"));
    assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{flags}");
}

fn names(folder: &TempDir) -> BTreeSet<String> {
    let entries = fs::read_dir(folder.path().join("out")).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn different_seeds_are_recorded_in_different_files() {
    let folder = tempfile::tempdir().unwrap();
    let long = "長".repeat(190);
    let seeds =
        ["日本", "中国", "a_b", "a.b", "a/b", "../a", &format!("{long}1"), &format!("{long}2")];
    for seed in seeds {
        record(&folder, &format!("--seed {seed} --runs 2 --record out"));
    }
    assert_eq!(names(&folder).len(), 2 * seeds.len());
}

#[test]
fn plain_seeds_and_their_missions_keep_their_names() {
    let folder = tempfile::tempdir().unwrap();
    record(&folder, "--seed My_seed --runs 1 --record out");
    record(&folder, "--seed demo --mode campaign --record out");
    let names = names(&folder);
    assert!(names.contains("My_seed-1.replay") && names.contains("demo_1_1.replay"), "{names:?}");
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_written_through_and_a_loop_of_them_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("kept.replay"), "old").unwrap();
    std::os::unix::fs::symlink("kept.replay", path("link.replay")).unwrap();
    record(&folder, "--record link.replay");
    assert!(path("link.replay").is_symlink());
    assert_eq!(run(&folder, "verify kept.replay").code, 0);

    std::os::unix::fs::symlink("loop", path("loop")).unwrap();
    let ran = run(&folder, "simulate --max-ticks 5 --record loop");
    assert!(ran.code == 2 && ran.err.contains("symbolic links"), "{}", ran.err);
}
