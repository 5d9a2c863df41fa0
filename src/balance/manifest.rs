//! The `[mod]` table, which says what a layer is.

use serde::Deserialize;

use super::decode::decode;
use super::fault::Fault;
use super::tree::{Node, Value};

pub const KEY: &str = "mod";
pub const LONGEST_NAME: usize = 40;
const LONGEST_DESCRIPTION: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub name: String,
    #[serde(default)]
    pub version: String,
    #[serde(default)]
    pub author: String,
    #[serde(default)]
    pub description: String,
    /// The names of the mods that must lie beneath it.
    #[serde(default)]
    pub needs: Vec<String>,
}

impl Manifest {
    pub(super) fn read(table: &Node) -> Result<Self, Vec<Fault>> {
        let fault = |key: &str, cause: String| {
            let place = table.find_nearest(key).place.clone();
            vec![Fault::new(format!("`{KEY}.{key}` {cause}"), Some(place))]
        };
        if let Some(Node { value: Value::Number(_), .. }) = table.child("version") {
            return Err(fault("version", "is text: put it in quotes".into()));
        }
        let named = Value::Table([(KEY.to_owned(), table.clone())].into());
        let decoded = decode::<Wrapper>(&Node { value: named, ..table.clone() }, || None);
        let manifest = match decoded.value {
            Some(Wrapper { manifest }) if decoded.faults.is_empty() => manifest,
            _ => return Err(decoded.faults),
        };
        let texts = [
            ("name", &manifest.name, LONGEST_NAME),
            ("version", &manifest.version, LONGEST_NAME),
            ("author", &manifest.author, 2 * LONGEST_NAME),
            ("description", &manifest.description, LONGEST_DESCRIPTION),
        ];
        let too_long = texts.into_iter().find(|(_, text, most)| text.chars().count() > *most);
        match too_long {
            Some((key, _, most)) => Err(fault(key, format!("may have at most {most} characters"))),
            None if manifest.name.trim().is_empty() => Err(fault("name", "is empty".into())),
            None => Ok(manifest),
        }
    }
}

/// So that faults spell keys out as `mod.name`.
#[derive(Deserialize)]
struct Wrapper {
    #[serde(rename = "mod")]
    manifest: Manifest,
}
