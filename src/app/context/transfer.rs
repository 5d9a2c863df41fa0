//! Exporting the whole save, and replacing it with an exported one.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::Context;
use crate::app::cue::Errand;
use crate::app::settings::{SETTINGS_FORMAT, Settings};
use crate::language::say;
use crate::mods::Library;
use crate::replay::Mode;
use crate::store::{MODS, SaveFile, SaveFileError, Saves};

/// A file that has been checked, and waits for the player's word.
pub struct Import {
    file: SaveFile,
    /// Each is a message's id, with its figure now and in the file.
    pub changes: Vec<(&'static str, [u64; 2])>,
}

impl Context {
    pub fn export_save(&mut self) {
        if let Err(cause) = self.try_export() {
            self.refuse_for("cannot-export", &cause);
        }
    }

    fn try_export(&mut self) -> Result<(), String> {
        let bytes = self.whole_save()?.to_bytes().map_err(|error| error.to_string())?;
        let stem = format!("ten-rounds-{}", self.today);
        let name = match &self.mods.downloads {
            Some(folder) => write_new(folder, &stem, &bytes).map_err(|error| error.to_string())?,
            None => {
                let name = stem + SaveFile::ENDING;
                self.ask_window(Errand::Download { name: name.clone(), bytes });
                name
            }
        };
        self.notices.post(say!("save-exported", file = name));
        Ok(())
    }

    fn whole_save(&mut self) -> Result<SaveFile, String> {
        self.record();
        self.saves.catch_up()?;
        self.saves.with_store(|store| SaveFile::of(store)).map_err(|error| error.to_string())
    }

    /// It changes nothing.
    pub fn weigh_import(&mut self, file: SaveFile) -> Result<Import, String> {
        check(&file).map_err(|error| error.to_string())?;
        let now = figures(&self.whole_save()?);
        let changes = now.into_iter().zip(figures(&file)).map(|((id, a), (_, b))| (id, [a, b]));
        Ok(Import { changes: changes.collect(), file })
    }

    pub fn import(&mut self, Import { file, .. }: &Import) -> Result<(), String> {
        self.leave_run();
        self.saves.catch_up()?;
        self.saves
            .with_store(|store| file.import_into(store))
            .map_err(|error| error.to_string())?;
        self.saves.read_again();
        self.saves.reload(&mut self.settings);
        self.settings.value.clamp();
        self.settings.value.bindings.mend();
        self.change_mods(|library, store| {
            *library = Library::open(store);
            Ok(())
        })?;
        self.follow_language_setting();
        Ok(())
    }
}

/// Opens it as a launch would, which must have nothing to complain of.
fn check(file: &SaveFile) -> Result<(), SaveFileError> {
    for is_modded in [false, true] {
        let mut saves = Saves::open(Box::new(file.in_memory()), is_modded);
        let settings = saves.load::<Settings>("settings", SETTINGS_FORMAT);
        if !settings.is_saved()
            || Mode::ALL.iter().copied().any(|it| saves.state(Some(it)).is_stopped())
        {
            return Err(SaveFileError::Newer);
        }
        if !saves.take_notices().is_empty() {
            return Err(SaveFileError::Damaged);
        }
    }
    Ok(())
}

fn figures(file: &SaveFile) -> [(&'static str, u64); 6] {
    let saves = Saves::open(Box::new(file.in_memory()), false);
    let profile = saves.profile();
    let suspended = Mode::ALL.iter().copied().filter(|mode| saves.suspended(*mode).is_some());
    [
        ("import-coins", profile.coins),
        ("import-trials", profile.runs_finished),
        ("import-wins", profile.wins),
        ("import-suspended", suspended.count() as u64),
        ("import-replays", file.count("replays") as u64),
        ("mods", file.count(MODS) as u64),
    ]
}

/// Under a name that is free. Returns its path.
fn write_new(folder: &Path, stem: &str, bytes: &[u8]) -> io::Result<String> {
    let suffixes = [String::new()].into_iter().chain((2..).map(|number: u32| format!("-{number}")));
    let mut paths = suffixes.map(|it| folder.join(format!("{stem}{it}{}", SaveFile::ENDING)));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    File::create_new(&path)?.write_all(bytes)?;
    Ok(path.display().to_string())
}
