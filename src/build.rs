//! `include_dir!` notices edited files but not new ones, so watch both folders.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=balance");
}
