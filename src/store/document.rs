//! A versioned JSON document that survives being cut short, garbled or met by an older version.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Store;
use super::batch::{Change, Stage};
use crate::balance::files::text_of;
use crate::language::say;

const MOST_BYTES: usize = 4 << 20;
const PLAIN: &str = "a document holds only plain data";

/// It is kept twice, as `NAME.json` and `NAME.backup.json`.
#[derive(Debug)]
pub struct Document<T> {
    pub value: T,
    name: String,
    format: u64,
    /// What is stored is not ours to replace: it is newer, or could not be read.
    hands_off: bool,
}

enum Found<T> {
    Nothing,
    Good(T),
    Damaged(Vec<u8>),
    OffLimits(String),
}

impl<T: Serialize + DeserializeOwned + Default> Document<T> {
    /// The default value, whatever is stored.
    pub(super) fn new(name: &str, format: u64) -> Self {
        Self { value: T::default(), name: name.into(), format, hands_off: false }
    }

    /// Always gives something to play with. What the player should know goes into `notices`.
    pub fn load(store: &mut dyn Store, name: &str, format: u64, notices: &mut Vec<String>) -> Self {
        let mut document = Self::new(name, format);
        let mut damaged = None;
        let mut recovered = false;
        for file in document.files() {
            match read(store, &file, format) {
                Found::Nothing => continue,
                Found::Good(value) => (document.value, recovered) = (value, true),
                Found::OffLimits(why) => {
                    notices.push(say!("store-left-alone", why = why));
                    document.hands_off = true;
                    return document;
                }
                Found::Damaged(bytes) => {
                    match keep_aside(store, &file, &bytes) {
                        Some(aside) => _ = damaged.get_or_insert(aside),
                        None => document.hands_off = true,
                    }
                    continue;
                }
            }
            break;
        }
        if damaged.is_some() || document.hands_off {
            let outcome = if recovered {
                say!("store-recovered", name = name)
            } else {
                say!("store-afresh", name = name)
            };
            let kept = damaged.map_or(say!("store-not-saved"), |it| say!("store-kept", file = it));
            notices.push(format!("{outcome} {kept}"));
            // If this fails, so will the next save, and that one tells the player.
            let _ = document.save(store);
        }
        document
    }

    /// The change that stores it as it is now, unless what is stored is not ours to replace.
    pub(super) fn change(&self, stage: Stage) -> Option<Change> {
        if self.hands_off {
            return None;
        }
        let mut fields = Map::from_iter([("format".into(), self.format.into())]);
        if let Value::Object(own) = serde_json::to_value(&self.value).expect(PLAIN) {
            fields.extend(own);
        }
        let [file, backup] = self.files();
        let encode = move || serde_json::to_vec_pretty(&fields).expect(PLAIN);
        Some(Change::write(file, stage, encode).with_backup(backup))
    }

    /// Writes it at once, and waits for that.
    pub fn save(&self, store: &mut dyn Store) -> std::io::Result<()> {
        self.change(Stage::Independent).map_or(Ok(()), |change| change.apply(store))
    }

    pub(super) fn reload(&mut self, store: &mut dyn Store, notices: &mut Vec<String>) {
        *self = Self::load(store, &self.name, self.format, notices);
    }

    pub(super) fn file(&self) -> String {
        format!("{}.json", self.name)
    }

    pub fn is_saved(&self) -> bool {
        !self.hands_off
    }

    fn files(&self) -> [String; 2] {
        [self.file(), format!("{}.backup.json", self.name)]
    }
}

fn read<T: DeserializeOwned>(store: &dyn Store, file: &str, format: u64) -> Found<T> {
    let bytes = match store.read(file) {
        Ok(None) => return Found::Nothing,
        Ok(Some(bytes)) if bytes.len() <= MOST_BYTES => bytes,
        Ok(Some(_)) => return Found::OffLimits(say!("store-too-large", file = file)),
        Err(error) => {
            return Found::OffLimits(say!(
                "store-unreadable",
                file = file,
                cause = error.to_string()
            ));
        }
    };
    let Ok(mut fields) = serde_json::from_str::<Map<String, Value>>(&text_of(&bytes)) else {
        return Found::Damaged(bytes);
    };
    match fields.shift_remove("format").and_then(|found| found.as_u64()) {
        Some(found) if found > format => Found::OffLimits(say!("store-newer", file = file)),
        Some(_) => serde_json::from_value(fields.into()).map_or(Found::Damaged(bytes), Found::Good),
        None => Found::Damaged(bytes),
    }
}

/// Copies a bad file to a name that is free, and returns that name.
pub(super) fn keep_aside(store: &mut dyn Store, file: &str, bytes: &[u8]) -> Option<String> {
    let mut names = (1..1000).map(|number| format!("{file}.damaged-{number}"));
    let free = names.find(|name| matches!(store.read(name), Ok(None)))?;
    store.write(&free, bytes).ok().map(|()| free)
}
