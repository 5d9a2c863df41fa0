//! `ten-rounds watch`

use std::path::PathBuf;

use clap::Args;

use super::failure::{Failure, Outcome};
use super::options::{entropy, faulty_replay, read_replay, write_file};
use super::play::data_folder;
use crate::app::App;
use crate::app::scenes::Moment;
use crate::art::Assets;
use crate::balance::Tables;
use crate::math::Ticks;
use crate::store::{Folder, Saves};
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
}

impl Watch {
    pub fn run(self, data_dir: Option<PathBuf>) -> Outcome {
        let replay = read_replay(&self.file)?;
        let length = Ticks(replay.inputs().len() as u32);
        if self.at > length {
            return Err(Failure::Usage(format!(
                "the replay is only {:.2} seconds long",
                length.seconds()
            )));
        }
        replay.verify().map_err(|desync| faulty_replay(&self.file, desync))?;
        let assets = Assets::shipped();
        let Some(path) = self.screenshot else {
            let run = replay.seek(self.at).map_err(|desync| faulty_replay(&self.file, desync))?;
            window::check_display().map_err(Failure::Usage)?;
            let mut saves = Saves::open(Box::new(Folder::read_only(data_folder(data_dir)?)), false);
            // None of it matters to a viewer. Whoever begins a run is told again.
            saves.take_notices();
            let mut app = App::new(Tables::shipped(), assets, saves, entropy());
            app.watch(replay, run);
            return Ok(window::play(app, false, |_| {})?);
        };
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
