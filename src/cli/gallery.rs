//! `ten-rounds gallery`

use std::path::PathBuf;

use clap::Args;

use super::failure::{Failure, Outcome, say, shown};
use super::options::write_file;
use crate::app::scenes;
use crate::math::{Vec2, vec2};
use crate::window;

#[derive(Args, Debug)]
pub struct Gallery {
    /// The folder for the PNG files
    dir: PathBuf,
    /// The window's size in pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1280x720", value_parser = size)]
    size: Vec2,
}

impl Gallery {
    pub fn run(&self) -> Outcome {
        let photos = window::gallery::photograph(
            scenes::all().into_iter().chain(scenes::bosses()).chain(scenes::arsenal()).collect(),
            self.size,
            true,
        )
        .map_err(Failure::Usage)?;
        for (name, png) in photos {
            let path = self.dir.join(format!("{name}.png"));
            write_file(&path, png)?;
            say(shown(&path))?;
        }
        Ok(())
    }
}

fn size(text: &str) -> Result<Vec2, &'static str> {
    let side = |digits: &str| {
        digits.parse::<u16>().ok().filter(|it| (200..=8192).contains(it)).map(f32::from)
    };
    let size =
        text.split_once('x').and_then(|(width, height)| Some(vec2(side(width)?, side(height)?)));
    size.ok_or("write it as 1280x720, with each side from 200 to 8192")
}
