//! Files that come from outside while the game runs: dropped ones, and those that a designer saves.

use crate::app::context::Mods;
use crate::app::cue::Chime;
use crate::app::screens::{import, launch, routes};
use crate::app::shell::App;
use crate::art::Assets;
use crate::balance::{Tables, TablesError};
use crate::language::say;
use crate::mods::{Mod, ModError};
use crate::package::is_zip;
use crate::replay::Replay;
use crate::store::SaveFile;
use crate::text::printable;

impl App {
    /// The mods that the game was made from at launch.
    pub fn set_mods(&mut self, mods: Mods) {
        let broken = mods.library.mods().iter().filter(|it| it.is_on && it.fault.is_some());
        for installed in broken.filter(|_| !mods.are_set_aside) {
            let name = printable(&installed.name);
            self.cx.notices.announce(say!("mods-left-out", name = name));
        }
        self.cx.mods = mods;
    }

    /// A mod, a save or a replay that has been dropped on the window.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        if SaveFile::is_meant(name, bytes) {
            return self.go(|cx| import::offer(name, SaveFile::from_bytes(bytes), cx));
        }
        if !is_zip(bytes) && !name.to_lowercase().ends_with(".zip") {
            return self.open_replay(bytes);
        }
        if let Some(place) = self.cx.install_mod(Mod::from_zip(name, bytes)) {
            self.go(|_| routes::mods(place));
            self.cx.chime(Chime::Accept);
        }
    }

    /// A replay file that has been dropped on the window.
    pub fn open_replay(&mut self, bytes: &[u8]) {
        match verified(bytes) {
            Ok(replay) => {
                self.cx.leave_run();
                self.go(|_| routes::title());
                self.cx.chime(Chime::Accept);
                self.go(|cx| launch::watch(replay, cx));
            }
            Err(cause) => self.cx.notices.post(say!("cannot-show-file", cause = cause)),
        }
    }

    /// Restarts the room under good tables. Faulty ones are shown, and change nothing.
    pub fn reload(&mut self, tables: Result<Tables, TablesError>) {
        let tables = tables.map_err(|error| ModError::from(error).brief());
        self.cx.table_fault = tables.as_ref().err().cloned();
        let Ok(tables) = tables else { return };
        let changed = self.cx.tables.differences(&tables).len() as u64;
        if changed == 0 {
            return;
        }
        self.cx.tables = tables;
        // A card is known by its place in the tables.
        self.cx.plan.pick = None;
        self.stack.refresh(&mut self.cx);
        self.cx.notices.post(say!("reloaded-tables", n = changed));
        self.go(launch::restart_room);
    }

    /// The run plays on. Faulty assets are shown, and change nothing.
    pub fn reload_assets(&mut self, assets: Result<Assets, String>) {
        let assets = assets.map_err(|cause| ModError::from(cause).brief());
        self.cx.asset_fault = assets.as_ref().err().cloned();
        if let Ok(assets) = assets {
            self.cx.assets = assets;
            self.cx.keep_speaking();
            self.cx.notices.post(say!("reloaded-art"));
        }
    }
}

fn verified(bytes: &[u8]) -> Result<Replay, String> {
    let replay = Replay::from_bytes(bytes).map_err(|error| error.to_string())?;
    replay.verify().map_err(|desync| desync.to_string())?;
    Ok(replay)
}
