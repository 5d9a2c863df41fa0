//! Sound as data: recipes for effects, scores for music, and recorded speech. `audio` plays them.

mod recipe;
mod recording;
mod score;

use std::collections::BTreeMap;
use std::sync::Arc;

use recipe::RecipesFile;
pub use recipe::{Layer, Recipe, Wave};
pub use recording::Recording;
pub use score::Score;

const MOST_MUSIC: usize = 1_000_000;

#[derive(Default)]
pub struct Sounds {
    recipes: BTreeMap<String, Recipe>,
    /// Shared with the thread that plays them.
    scores: BTreeMap<String, Arc<Score>>,
    recordings: BTreeMap<String, Recording>,
}

impl Sounds {
    pub fn recipe(&self, name: &str) -> Option<&Recipe> {
        self.recipes.get(name)
    }

    #[cfg(test)]
    pub fn recipes(&self) -> &BTreeMap<String, Recipe> {
        &self.recipes
    }

    pub fn score(&self, name: &str) -> Option<&Arc<Score>> {
        self.scores.get(name)
    }

    pub fn recording(&self, name: &str) -> Option<&Recording> {
        self.recordings.get(name)
    }

    pub(super) fn add_recipes(&mut self, file: RecipesFile) -> Result<(), String> {
        for (name, recipe) in &file.sound {
            recipe.check().map_err(|cause| format!("sound.{name}: {cause}"))?;
        }
        self.recipes.extend(file.sound);
        Ok(())
    }

    pub(super) fn add_score(&mut self, name: &str, score: Score) -> Result<(), String> {
        self.scores.insert(name.to_owned(), Arc::new(score));
        if self.scores.values().map(|score| score.size()).sum::<usize>() > MOST_MUSIC {
            return Err("with it, all music is over the limit of a million steps and notes".into());
        }
        Ok(())
    }

    pub(super) fn add_recording(&mut self, name: &str, recording: Recording) {
        self.recordings.insert(name.to_owned(), recording);
    }
}
