//! All that `assets/` holds, as one value built from layers.

mod layer;
mod loader;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::looks::Looks;
use super::sound::Sounds;
use super::sprites::Sprites;
use super::typeface::Typefaces;
use super::visuals::Visuals;
use super::words::{Languages, Words};
use layer::AssetError;
pub use layer::AssetLayer;
use loader::Loader;

/// Looks, visuals, sprites, typefaces, words, sounds and music. It never changes, and is cheap to clone.
#[derive(Clone)]
pub struct Assets(Arc<Contents>);

struct Contents {
    looks: Looks,
    visuals: Visuals,
    sprites: Sprites,
    typefaces: Typefaces,
    sounds: Sounds,
    languages: Languages,
}

impl Assets {
    /// Reads the built-in files, which takes some milliseconds: keep the value and clone it.
    pub fn shipped() -> Self {
        Self::layered(&[]).unwrap_or_else(|error| panic!("{error}"))
    }

    /// The shipped assets with `layers` over them, in order. Each adds or replaces by name.
    pub fn layered(layers: &[AssetLayer]) -> Result<Self, AssetError> {
        let shipped = AssetLayer::shipped();
        let mut loader = Loader::default();
        for layer in std::iter::once(&shipped).chain(layers) {
            loader.add(layer)?;
        }
        let contents = loader.finish(&shipped)?;
        Ok(Self(Arc::new(contents)))
    }

    /// Whether both are clones of one value.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn looks(&self) -> &Looks {
        &self.0.looks
    }

    pub fn visuals(&self) -> &Visuals {
        &self.0.visuals
    }

    pub fn sprites(&self) -> &Sprites {
        &self.0.sprites
    }

    pub fn typefaces(&self) -> &Typefaces {
        &self.0.typefaces
    }

    pub fn languages(&self) -> &Languages {
        &self.0.languages
    }

    /// In the spoken language.
    pub fn words(&self) -> &Words {
        &self.languages().get(&crate::language::spoken().tag).words
    }

    pub fn sounds(&self) -> &Sounds {
        &self.0.sounds
    }
}

impl std::fmt::Debug for Assets {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Assets").finish_non_exhaustive()
    }
}
