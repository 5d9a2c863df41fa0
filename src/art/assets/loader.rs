//! Reading layers one over another, and checking each against what lies beneath it.

use serde::de::DeserializeOwned;

use super::Contents;
use super::layer::{AssetError, AssetLayer, Bytes};
use crate::art::looks::LooksFile;
use crate::art::sound::{Recording, Score, Sounds};
use crate::art::sprites::{Sprite, Sprites};
use crate::art::typeface::Typefaces;
use crate::art::visuals::{Visuals, VisualsFile, check_numbers};
use crate::art::words::{KEYWORDS, WordsFault, WordsReader};

const WORDS: &str = "words/";
const LOOKS: &str = "looks.toml";
const VISUALS: [&str; 3] = ["rigs.toml", "effects.toml", "materials.toml"];
const SOUNDS: &str = "sounds.toml";
const DISPLAY_FONT: &str = "display-font.toml";

impl AssetLayer {
    /// Files that nothing reads, though they are hardly there for people.
    pub fn strays(&self) -> impl Iterator<Item = &str> {
        let is_read = |path: &str| {
            let kinds =
                [("sprites/", ".svg"), ("music/", ".toml"), ("voice/", ".wav"), (WORDS, ".ftl")];
            [LOOKS, SOUNDS, DISPLAY_FONT].contains(&path)
                || VISUALS.contains(&path)
                || kinds.iter().any(|(folder, end)| path.starts_with(folder) && path.ends_with(end))
        };
        let is_prose =
            |path: &str| !path.contains('.') || path.ends_with(".md") || path.ends_with(".txt");
        self.files.keys().map(String::as_str).filter(move |path| !is_read(path) && !is_prose(path))
    }
}

#[derive(Default)]
pub struct Loader {
    looks: LooksFile,
    visuals: Visuals,
    sprites: Sprites,
    typefaces: Option<Typefaces>,
    sounds: Sounds,
    words: WordsReader,
}

impl Loader {
    pub fn add(&mut self, layer: &AssetLayer) -> Result<(), AssetError> {
        for (path, bytes) in &layer.files {
            self.read(path, bytes).map_err(|cause| layer.error(path, cause))?;
        }
        // Last, because these may name anything in their own layer.
        for path in VISUALS {
            let Some(file) = layer.files.get(path) else { continue };
            self.check_visuals(file).map_err(|cause| layer.error(path, cause))?;
        }
        self.read_words(layer)?;
        let Some(looks) = layer.files.get(LOOKS) else { return Ok(()) };
        self.check_looks(looks).map_err(|cause| layer.error(LOOKS, cause))
    }

    /// What no layer has given is a fault of `base`.
    pub fn finish(self, base: &AssetLayer) -> Result<Contents, AssetError> {
        Ok(Contents {
            looks: self.looks.finish().ok_or_else(|| base.error(LOOKS, "it is incomplete"))?,
            typefaces: self.typefaces.ok_or_else(|| base.error(DISPLAY_FONT, "it is missing"))?,
            visuals: self.visuals,
            sprites: self.sprites,
            sounds: self.sounds,
            languages: self.words.finish(),
        })
    }

    /// Files of any other kind, such as a licence, are passed over.
    fn read(&mut self, path: &str, bytes: &Bytes) -> Result<(), String> {
        let name_between = |folder, extension| path.strip_prefix(folder)?.strip_suffix(extension);
        if path == LOOKS {
            self.looks.overlay(parse(bytes)?);
        } else if VISUALS.contains(&path) {
            self.visuals.add(parse(bytes)?);
        } else if path == SOUNDS {
            self.sounds.add_recipes(parse(bytes)?)?;
        } else if path == DISPLAY_FONT {
            self.typefaces = Some(Typefaces::new(parse(bytes)?)?);
        } else if let Some(name) = name_between("sprites/", ".svg") {
            self.sprites.add(name, bytes.clone())?;
        } else if let Some(name) = name_between("music/", ".toml") {
            self.sounds.add_score(name, Score::new(&parse(bytes)?)?)?;
        } else if let Some(name) = name_between("voice/", ".wav") {
            self.sounds.add_recording(name, Recording::from_wav(bytes)?);
        }
        Ok(())
    }

    fn read_words(&mut self, layer: &AssetLayer) -> Result<(), AssetError> {
        let files =
            layer.files().filter(|(path, _)| path.starts_with(WORDS) && path.ends_with(".ftl"));
        let read = self.words.add(files, |name| self.looks.has_emblem(KEYWORDS, name));
        read.map_err(|WordsFault { path, line, cause }| {
            layer.error(&format!("{path}:{line}"), cause)
        })
    }

    fn check_visuals(&self, file: &[u8]) -> Result<(), String> {
        check_numbers("", &parse(file)?)?;
        let visuals: VisualsFile = parse(file)?;
        if let Some(hull) = visuals.hulls().find(|it| !self.sprites.contains(Sprite::named(it))) {
            return Err(format!("there is no sprites/{hull}.svg for [rig.{hull}]"));
        }
        self.check_sprites(visuals.sprites(), file)?;
        self.visuals.check(&visuals)
    }

    fn check_sprites(
        &self,
        mut named: impl Iterator<Item = Sprite>,
        file: &[u8],
    ) -> Result<(), String> {
        let Some(sprite) = named.find(|it| !self.sprites.contains(*it)) else { return Ok(()) };
        let table = parse(file)?;
        Err(format!("there is no sprites/{}.svg", spelling(sprite, &table).unwrap_or_default()))
    }

    /// The layers beneath have passed, so any fault lies in `file`.
    fn check_looks(&self, file: &[u8]) -> Result<(), String> {
        check_numbers("", &parse(file)?)?;
        self.check_sprites(self.looks.sprites(), file)?;
        self.looks.effects().try_for_each(|name| self.visuals.require_effect(name))?;
        self.looks.fluids().try_for_each(|name| self.visuals.require_fluid(name))?;
        if let Some(name) = self.looks.sounds().find(|it| self.sounds.recipe(it).is_none()) {
            return Err(format!("there is no [sound.{name}] in {SOUNDS}"));
        }
        for biome in self.looks.biomes() {
            if self.sounds.score(&biome.music).is_none() {
                return Err(format!("there is no music/{}.toml", biome.music));
            }
            if self.visuals.material(&biome.material).is_none() {
                return Err(format!("there is no [material.{}] in materials.toml", biome.material));
            }
            if biome.lights.is_empty() {
                return Err("a biome needs at least one colour in `lights`".into());
            }
        }
        Ok(())
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    toml::from_slice(bytes).map_err(|error| error.to_string())
}

/// A sprite keeps only a hash of its name, so the name is sought where it was written.
fn spelling(sprite: Sprite, value: &toml::Value) -> Option<&str> {
    match value {
        toml::Value::String(name) => (Sprite::named(name) == sprite).then_some(name),
        toml::Value::Array(items) => items.iter().find_map(|item| spelling(sprite, item)),
        toml::Value::Table(table) => table.values().find_map(|item| spelling(sprite, item)),
        _ => None,
    }
}
