//! The SVGs in `assets/sprites`, and the ids by which all else refers to them.

use std::borrow::Cow;
use std::collections::HashMap;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};
use serde::Deserialize;

/// A sprite is drawn to a width, so this bounds its pixels.
const MOST_HEIGHT_PER_WIDTH: f32 = 16.0;

/// A hash of a sprite's name, which therefore means the same in any set of assets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "String")]
pub struct Sprite(u64);

impl Sprite {
    /// A test checks that every name given here has a file.
    pub const fn named(name: &str) -> Self {
        // FNV-1a, which is simple enough to run at compile time.
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        let mut rest = name.as_bytes();
        while let [byte, tail @ ..] = rest {
            hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3);
            rest = tail;
        }
        Self(hash)
    }
}

impl From<String> for Sprite {
    fn from(name: String) -> Self {
        Self::named(&name)
    }
}

#[derive(Default)]
pub struct Sprites(HashMap<Sprite, Source>);

struct Source {
    name: String,
    svg: Cow<'static, [u8]>,
}

impl Sprites {
    pub(super) fn add(&mut self, name: &str, svg: Cow<'static, [u8]>) -> Result<(), String> {
        // A test draws the built-in ones. Parsing them all here would delay the first frame.
        if let Cow::Owned(svg) = &svg {
            super::picture_limits::check(svg)?;
            parse(svg)?;
        }
        self.0.insert(Sprite::named(name), Source { name: name.to_owned(), svg });
        Ok(())
    }

    pub fn contains(&self, sprite: Sprite) -> bool {
        self.0.contains_key(&sprite)
    }

    /// In alphabetical order.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self.0.values().map(|source| source.name.as_str()).collect();
        names.sort_unstable();
        names
    }

    /// Premultiplied pixels, `width` across.
    pub fn render(&self, sprite: Sprite, width: u32) -> Option<Pixmap> {
        let tree = parse(&self.0.get(&sprite)?.svg).ok()?;
        let scale = width as f32 / tree.size().width();
        let mut pixels = Pixmap::new(width, (tree.size().height() * scale).round() as u32)?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Some(pixels)
    }
}

fn parse(svg: &[u8]) -> Result<Tree, String> {
    // The usual resolver would read any file that a picture names.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = Tree::from_data(svg, &Options::default(), &Resolvers { image_href })
        .map_err(|error| format!("it is not an SVG picture: {error}"))?;
    if tree.size().height() > MOST_HEIGHT_PER_WIDTH * tree.size().width() {
        return Err(format!("it is too tall: at most {MOST_HEIGHT_PER_WIDTH} times its width"));
    }
    Ok(tree)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Assets;

    #[test]
    fn every_sprite_draws_something() {
        let assets = Assets::shipped();
        for name in assets.sprites().names() {
            let pixels = assets.sprites().render(Sprite::named(name), 48);
            let pixels = pixels.unwrap_or_else(|| panic!("{name} is broken"));
            assert!(pixels.pixels().iter().any(|pixel| pixel.alpha() > 0), "{name}");
        }
    }
}
