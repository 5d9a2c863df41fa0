//! Noticing that a designer has saved a table or an asset.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use super::options::{TableOptions, read_art};
use crate::app::App;
use crate::balance::TablesBuilder;
use crate::mods::assets_of;
use crate::package::Package;

const INTERVAL: Duration = Duration::from_millis(150);

type Fingerprint = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

/// Polls the files. That also sees editors that save by renaming, and needs no thread.
pub struct Watcher {
    builder: TablesBuilder,
    layers: Vec<PathBuf>,
    looked_at: Instant,
    tables: Watched,
    assets: Watched,
}

struct Watched {
    seen: Fingerprint,
    loaded: Fingerprint,
}

impl Watcher {
    pub fn new(options: &TableOptions) -> Self {
        let builder = options.builder();
        Self {
            tables: Watched::new(builder.files()),
            assets: Watched::new(asset_files(&options.balance)),
            builder,
            layers: options.balance.clone(),
            looked_at: Instant::now(),
        }
    }

    pub fn poll(&mut self, app: &mut App) {
        if self.looked_at.elapsed() < INTERVAL {
            return;
        }
        self.looked_at = Instant::now();
        if self.assets.has_changed(asset_files(&self.layers)) {
            app.reload_assets(read_art(&self.layers).and_then(|art| assets_of(&art)));
        }
        if self.tables.has_changed(self.builder.files()) {
            app.reload(self.builder.build());
        }
    }
}

impl Watched {
    fn new(files: Vec<PathBuf>) -> Self {
        let seen = fingerprint(files);
        Self { loaded: seen.clone(), seen }
    }

    fn has_changed(&mut self, files: Vec<PathBuf>) -> bool {
        // Only once it looks the same twice, so that a file is not read while it is being written.
        let is_settled = std::mem::replace(&mut self.seen, fingerprint(files)) == self.seen;
        let has_changed = is_settled && self.seen != self.loaded;
        if has_changed {
            self.loaded.clone_from(&self.seen);
        }
        has_changed
    }
}

fn asset_files(layers: &[PathBuf]) -> Vec<PathBuf> {
    let files = |layer: &PathBuf| {
        if Package::is_packed(layer) { vec![layer.clone()] } else { Package::asset_files(layer) }
    };
    layers.iter().flat_map(files).collect()
}

fn fingerprint(files: Vec<PathBuf>) -> Fingerprint {
    let stamp = |file: &PathBuf| {
        fs::metadata(file).ok().and_then(|it| Some((it.modified().ok()?, it.len())))
    };
    files.into_iter().map(|file| (file.clone(), stamp(&file))).collect()
}
