//! `include_dir!` notices edited files but not new ones, so watch those folders.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=balance");
    println!("cargo::rerun-if-changed=src/cli/starter");
}
