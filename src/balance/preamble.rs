//! The keys that are about a layer and not part of it. Any of its files may have them.

use super::fault::{Fault, Place};
use super::manifest::{self, Manifest};
use super::tree::{Node, Value};

/// The newest table format that this build reads.
pub const FORMAT: u32 = 2;

#[derive(Default)]
pub struct Preamble {
    standalone: Option<(bool, Place)>,
    /// The latest that any of its files declares.
    format: Option<u32>,
    pub manifest: Option<Manifest>,
}

impl Preamble {
    /// Where the layer says that it leaves out all below it, if it does.
    pub fn stands_alone(&self) -> Option<&Place> {
        self.standalone.as_ref().and_then(|(stands_alone, place)| stands_alone.then_some(place))
    }

    /// Takes the keys out of one file.
    pub fn take_from(&mut self, file: &mut Node, faults: &mut Vec<Fault>) {
        match file.take("format").map(read_format) {
            Some(Ok(format)) => self.format = self.format.max(Some(format)),
            Some(Err(fault)) => faults.push(fault),
            None => {}
        }
        faults.extend(file.take("standalone").and_then(|node| self.note_standalone(node)));
        let Some(table) = file.take(manifest::KEY) else { return };
        match Manifest::read(&table) {
            Ok(_) if self.manifest.is_some() => {
                faults.push(Fault::new("two files have a `[mod]` table", Some(table.key_place)));
            }
            Ok(manifest) => self.manifest = Some(manifest),
            Err(found) => faults.extend(found),
        }
    }

    /// The format that it declares. Format 1 has no `[mod]` table.
    pub fn known_format(&self) -> Option<u32> {
        self.format.or(self.manifest.as_ref().map(|_| 2))
    }

    fn note_standalone(&mut self, Node { value, place, .. }: Node) -> Option<Fault> {
        let Value::Bool(stands_alone) = value else {
            let cause = "`standalone`: expected true or false, without quotes";
            return Some(Fault::new(cause, Some(place)));
        };
        let (said, first) = self.standalone.get_or_insert((stands_alone, place.clone()));
        (*said != stands_alone).then(|| {
            Fault::new("two files of one folder disagree on `standalone`", Some(place))
                .help(format!("it is also set at {first}; keep one"))
        })
    }
}

fn read_format(Node { value, place, .. }: Node) -> Result<u32, Fault> {
    let (cause, help) = match value {
        Value::Number(format) if (1..=FORMAT).any(|it| format == f64::from(it)) => {
            return Ok(format as u32);
        }
        Value::Number(format) if format > f64::from(FORMAT) => (
            format!("this version of the game reads only up to `format = {FORMAT}`"),
            "tables in a later format need a later version".into(),
        ),
        Value::Number(format) => {
            (format!("there is no format {format}"), format!("write `format = {FORMAT}`"))
        }
        _ => (
            "`format`: expected a number, without quotes".into(),
            format!("write `format = {FORMAT}`"),
        ),
    };
    Err(Fault::new(cause, Some(place)).help(help))
}
