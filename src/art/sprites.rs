//! The SVGs in `assets/sprites`.

use std::sync::LazyLock;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use serde::Deserialize;

use super::ASSETS;

static SPRITES: LazyLock<Vec<(&str, &[u8])>> = LazyLock::new(|| {
    let files = ASSETS.get_dir("sprites").into_iter().flat_map(|folder| folder.files());
    let named = files.filter_map(|file| {
        Some((file.path().file_name()?.to_str()?.strip_suffix(".svg")?, file.contents()))
    });
    let mut sprites: Vec<_> = named.collect();
    sprites.sort_unstable_by_key(|(name, _)| *name);
    sprites
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Sprite(usize);

impl Sprite {
    pub fn find(name: &str) -> Option<Self> {
        SPRITES.binary_search_by_key(&name, |(name, _)| *name).ok().map(Self)
    }

    /// One that the code relies on. A test checks every name that is given here.
    pub fn named(name: &str) -> Self {
        Self::find(name).unwrap_or(Self(0))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SPRITES.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        SPRITES[self.0].0
    }

    /// Premultiplied pixels, `width` across.
    pub fn render(self, width: u32) -> Option<Pixmap> {
        let tree =
            Tree::from_data(SPRITES[self.0].1, &Options::default(), &Default::default()).ok()?;
        let scale = width as f32 / tree.size().width();
        let mut pixels = Pixmap::new(width, (tree.size().height() * scale).round() as u32)?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Some(pixels)
    }
}

impl TryFrom<String> for Sprite {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::find(&name).ok_or_else(|| format!("there is no sprites/{name}.svg"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_draws_something() {
        for sprite in Sprite::all() {
            let pixels = sprite.render(48).unwrap_or_else(|| panic!("{} is broken", sprite.name()));
            assert!(pixels.pixels().iter().any(|pixel| pixel.alpha() > 0), "{}", sprite.name());
        }
    }
}
