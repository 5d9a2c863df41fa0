//! `ten-rounds watch`

use std::path::PathBuf;

use clap::Args;

use super::failure::{Failure, Outcome, warn};
use super::options::{data_folder, entropy, faulty_replay, read_art, read_replay, write_file};
use crate::app::choose_language;
use crate::app::scenes::Moment;
use crate::app::{App, Mods};
use crate::math::Ticks;
use crate::mods::{Game, Library, assets_of};
use crate::package::ASSETS;
use crate::store::{Folder, Memory, Saves};
use crate::text::printable;
use crate::window::{self, gallery};

#[derive(Args, Debug)]
pub struct Watch {
    file: PathBuf,
    /// Begin this far in
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = seconds)]
    at: Ticks,
    /// Save a picture of that moment and exit
    #[arg(long, value_name = "PNG")]
    screenshot: Option<PathBuf>,
    /// Draw it with this mod's art, instead of the installed mods' (repeatable)
    #[arg(long, value_name = "PATH")]
    art: Vec<PathBuf>,
}

impl Watch {
    pub fn run(self, data_dir: Option<PathBuf>, language: Option<&str>) -> Outcome {
        let replay = read_replay(&self.file)?;
        let length = Ticks(replay.inputs().len() as u32);
        if self.at > length {
            return Err(Failure::Usage(format!(
                "the replay is only {:.2} seconds long",
                length.seconds()
            )));
        }
        replay.verify().map_err(|desync| faulty_replay(&self.file, desync))?;
        let folder = data_folder(data_dir);
        let installed = folder.as_ref().map(|it| Library::open(&mut Folder::read_only(it.clone())));
        let mut library = installed.unwrap_or_default();
        let game = library.load();
        let is_modded = game.has_other_rules();
        let Game { tables, mut assets } = game;
        if !self.art.is_empty() {
            self.art.iter().try_for_each(|it| {
                it.metadata().map(drop).map_err(|error| Failure::file("open", it, error))
            })?;
            let art = read_art(&self.art).map_err(Failure::Check)?;
            for empty in art.iter().filter(|it| it.files_in(ASSETS).next().is_none()) {
                warn(format_args!("{} has no `{ASSETS}` folder in it", printable(&empty.label)));
            }
            assets = assets_of(&art).map_err(Failure::Check)?;
        }
        let Some(path) = self.screenshot else {
            let run = replay.seek(self.at).map_err(|desync| faulty_replay(&self.file, desync))?;
            let store = Folder::read_only(folder?);
            choose_language(&assets, language, &store, sys_locale::get_locales())
                .map_err(Failure::Usage)?;
            window::check_display().map_err(Failure::Usage)?;
            let mut saves = Saves::open(Box::new(store), is_modded);
            // None of it matters to a viewer. Whoever begins a run is told again.
            saves.take_notices();
            let mut app = App::new(tables, assets, saves, entropy());
            app.set_mods(Mods { library, ..Mods::default() });
            app.watch(replay, run);
            return Ok(window::play(app, false, |_| {})?);
        };
        choose_language(&assets, language, &Memory::default(), []).map_err(Failure::Usage)?;
        let scene = Moment { replay, tick: self.at }.scene("screenshot", &assets);
        let photos = gallery::photograph(assets, vec![scene], gallery::Shoot::STILL)
            .map_err(Failure::Usage)?;
        photos.into_iter().try_for_each(|(_, png)| write_file(&path, png))
    }
}

fn seconds(text: &str) -> Result<Ticks, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f32| seconds.is_finite() && *seconds >= 0.0);
    seconds.map(Ticks::from_seconds).ok_or("give a number of seconds, such as 95 or 12.5")
}
