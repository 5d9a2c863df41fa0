//! The installed mods: a zip each in the store, and a list that says which are on and in what order.

use serde::{Deserialize, Serialize};

use super::{Game, Mod, ModError};
use crate::language::say;
use crate::replay::file_name;
use crate::store::{Document, MODS, Store};
use crate::text::printable;

const FORMAT: u64 = 1;
const MOST_MODS: usize = 24;

#[derive(Default, Serialize, Deserialize)]
struct List {
    installed: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    name: String,
    on: bool,
}

#[derive(Clone, Debug)]
pub struct Installed {
    pub name: String,
    pub is_on: bool,
    /// `None` if its file cannot be read.
    pub contents: Option<Mod>,
    /// Why it is left out.
    pub fault: Option<String>,
}

/// In the order in which they are laid over the game. Each change is stored before it shows here.
#[derive(Clone, Debug, Default)]
pub struct Library(Vec<Installed>);

impl Installed {
    fn read(store: &dyn Store, Entry { name, on }: Entry) -> Self {
        let contents = match store.read(&file_of(&name)) {
            Ok(Some(bytes)) => Mod::from_zip(&name, &bytes).map_err(|error| error.brief()),
            Ok(None) => Err("its file is gone".into()),
            Err(error) => Err(format!("its file cannot be read: {error}")),
        };
        Self { name, is_on: on, fault: contents.as_ref().err().cloned(), contents: contents.ok() }
    }

    fn active(&self) -> Option<&Mod> {
        self.contents.as_ref().filter(|_| self.is_on)
    }
}

impl Library {
    pub fn open(store: &mut dyn Store) -> Self {
        let list = Document::<List>::load(store, MODS, FORMAT, &mut Vec::new()).value;
        let entries = list.installed.into_iter().take(MOST_MODS);
        Self(entries.map(|entry| Installed::read(store, entry)).collect())
    }

    pub fn mods(&self) -> &[Installed] {
        &self.0
    }

    /// Some file systems would give names that differ only in case one file.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|it| it.name.to_lowercase() == name.to_lowercase())
    }

    /// The game under the mods that are on. One that does not fit is left out, and keeps the reason.
    pub fn load(&mut self) -> Game {
        self.0.iter_mut().filter(|it| it.contents.is_some()).for_each(|it| it.fault = None);
        if let Ok(game) = Game::new(&Vec::from_iter(self.0.iter().filter_map(Installed::active))) {
            return game;
        }
        let mut game = Game::new(&[]).expect("the built-in game has faults");
        let mut loaded = Vec::new();
        for installed in &mut self.0 {
            let Some(candidate) = installed.active().cloned() else { continue };
            match Game::new(&Vec::from_iter(loaded.iter().chain([&candidate]))) {
                Ok(with_it) => {
                    game = with_it;
                    loaded.push(candidate);
                }
                Err(error) => installed.fault = Some(error.brief()),
            }
        }
        game
    }

    /// With each other mod that is on: what both set, and whose stands. A sentence each.
    pub fn collisions(&self, index: usize) -> Vec<String> {
        let Some(own) = self.0.get(index).and_then(Installed::active) else { return Vec::new() };
        let sentence = |(place, other): (usize, &Installed)| {
            let reach = &other.active().filter(|_| place != index)?.reach;
            let name = printable(&other.name);
            Some(if place < index {
                say!("mods-overrides", name = name, list = reach.collision(&own.reach)?)
            } else {
                say!("mods-overridden", name = name, list = own.reach.collision(reach)?)
            })
        };
        self.0.iter().enumerate().filter_map(sentence).collect()
    }

    /// The game under this mod and the installed ones that it needs.
    pub fn try_out(&self, candidate: &Mod) -> Result<Game, ModError> {
        let mut wanted: Vec<&String> = candidate.manifest.needs.iter().collect();
        let mut mods = vec![candidate];
        for other in self.0.iter().rev().filter_map(|it| it.contents.as_ref()) {
            if wanted.contains(&&other.manifest.name) {
                wanted.extend(&other.manifest.needs);
                mods.insert(0, other);
            }
        }
        Game::new(&mods)
    }

    /// It takes the place of one with its name, or else goes last. Returns its place.
    pub fn install(&mut self, store: &mut dyn Store, new: &Mod) -> Result<usize, ModError> {
        let name = new.manifest.name.clone();
        let place = self.find(&name).unwrap_or(self.0.len());
        if place == MOST_MODS {
            return Err(format!("at most {MOST_MODS} mods can be installed").into());
        }
        self.try_out(new)?;
        let zip = new.package.to_zip()?;
        let contents = Some(Mod::from_zip(&name, &zip)?);

        let file = file_of(&name);
        store.claim()?;
        let old = store.read(&file).map_err(unwritable)?;
        store.write(&file, &zip).map_err(unwritable)?;
        let listed = self.change(store, |mods| {
            let installed = Installed { name, is_on: true, contents, fault: None };
            mods.splice(place..mods.len().min(place + 1), [installed]);
        });
        if listed.is_err() {
            // If this fails too, the list decides which files count.
            let _ = old.map_or(Ok(()), |old| store.write(&file, &old));
            let _ = if place < self.0.len() { Ok(()) } else { store.remove(&file) };
        }
        Ok(listed.map(|()| place)?)
    }

    pub fn remove(&mut self, store: &mut dyn Store, index: usize) -> Result<(), String> {
        let Some(file) = self.0.get(index).map(|it| file_of(&it.name)) else { return Ok(()) };
        self.change(store, |mods| drop(mods.remove(index)))?;
        store.remove(&file).map_err(unwritable)
    }

    pub fn switch(&mut self, store: &mut dyn Store, index: usize) -> Result<(), String> {
        self.change(store, |mods| mods.get_mut(index).into_iter().for_each(|it| it.is_on ^= true))
    }

    /// Swaps it with the one after it.
    pub fn lower(&mut self, store: &mut dyn Store, index: usize) -> Result<(), String> {
        self.change(store, |mods| {
            mods.get_mut(index..index + 2).into_iter().for_each(<[_]>::reverse)
        })
    }

    fn change(
        &mut self,
        store: &mut dyn Store,
        change: impl FnOnce(&mut Vec<Installed>),
    ) -> Result<(), String> {
        store.claim()?;
        let mut notices = Vec::new();
        let mut list = Document::<List>::load(store, MODS, FORMAT, &mut notices);
        if !list.is_saved() {
            return Err(notices.join(" "));
        }
        let mut mods = self.0.clone();
        change(&mut mods);
        let entries = mods.iter().map(|it| Entry { name: it.name.clone(), on: it.is_on });
        let old = std::mem::replace(&mut list.value.installed, entries.collect());
        if let Err(error) = list.save(store) {
            // The list is kept twice, and the first copy may have been written.
            list.value.installed = old;
            let _ = list.save(store);
            return Err(unwritable(error));
        }
        self.0 = mods;
        Ok(())
    }
}

fn file_of(name: &str) -> String {
    format!("{MODS}/{}", file_name(&name.to_lowercase()).replace(".replay", ".zip"))
}

fn unwritable(error: std::io::Error) -> String {
    format!("the mods cannot be saved: {error}")
}
