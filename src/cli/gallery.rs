//! `ten-rounds gallery`

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::failure::{Failure, Outcome, say, shown};
use super::options::{TableOptions, read_art, write_file};
use crate::app::choose_language;
use crate::app::scenes::{self, Scene};
use crate::art::Assets;
use crate::math::{Vec2, vec2};
use crate::mods::assets_of;
use crate::store::Memory;
use crate::window::gallery::{Shoot, photograph};

#[derive(Args, Debug)]
pub struct Gallery {
    /// The folder for the PNG files
    dir: PathBuf,
    /// The window's size in pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1280x720", value_parser = size)]
    size: Vec2,
    /// Take only this part of the pictures
    #[arg(long, value_name = "PART")]
    only: Option<Part>,
    /// Keep only the pictures whose names hold this text
    #[arg(long, value_name = "TEXT")]
    named: Option<String>,
    /// Take a strip of this many pictures of each scene, a fifteenth of a second apart
    #[arg(long, value_name = "COUNT", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=60))]
    frames: u32,
    /// Lay the screens out as for a phone
    #[arg(long)]
    touch: bool,
    /// Draw it with this mod's art and words (repeatable)
    #[arg(long, value_name = "MOD")]
    art: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Part {
    Screens,
    Bosses,
    Arsenal,
    Cards,
    Worlds,
    Props,
    Crowds,
    Builds,
    Motion,
    Goals,
    Twists,
    Teams,
}

impl Gallery {
    pub fn run(&self, tables: &TableOptions, language: Option<&str>) -> Outcome {
        if !tables.builder().is_empty() {
            let cause = "the gallery's scenes need the shipped tables; for a mod's pictures and \
                words give --art, and for its fights use `watch --screenshot`";
            return Err(Failure::Usage(cause.into()));
        }
        let wants = |part: Part| self.only.is_none_or(|only| only == part);
        let parts = [
            (Part::Screens, scenes::all as fn(&Assets) -> Vec<Scene>),
            (Part::Bosses, scenes::bosses),
            (Part::Arsenal, scenes::arsenal),
            (Part::Cards, scenes::each_card),
            (Part::Worlds, scenes::worlds),
            (Part::Props, scenes::each_prop),
            (Part::Crowds, scenes::crowds),
            (Part::Builds, scenes::builds),
            (Part::Twists, scenes::twists),
            (Part::Teams, scenes::teams),
            (Part::Motion, scenes::transitions),
            (Part::Goals, scenes::goals),
        ];
        let assets = read_art(&self.art).and_then(|art| assets_of(&art)).map_err(Failure::Check)?;
        choose_language(&assets, language, &Memory::default(), []).map_err(Failure::Usage)?;
        let wanted = parts.into_iter().filter(|(part, _)| wants(*part));
        let mut scenes: Vec<Scene> = wanted.flat_map(|(_, make)| make(&assets)).collect();
        if let Some(text) = &self.named {
            scenes.retain(|scene| scene.name.contains(text));
            if scenes.is_empty() {
                return Err(Failure::Usage(format!("no picture has `{text}` in its name")));
            }
        }
        scenes.iter_mut().filter(|_| self.touch).for_each(|scene| scene.app.expect_touch());
        let has_sprite_sheet = wants(Part::Screens) && self.named.is_none() && !self.touch;
        let shoot = Shoot { size: self.size, frames: self.frames, has_sprite_sheet };
        let photos = photograph(assets, scenes, shoot).map_err(Failure::Usage)?;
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
