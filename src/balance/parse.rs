//! One source's text to a tree, with advice for the slips that word processors and habits cause.

use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fault::{Fault, Place, Source};
use super::tree::{Height, Node, Value};

pub const DEEPEST_NESTING: usize = 24;
const MOST_SYNTAX_FAULTS: usize = 20;

pub fn parse(source: &Arc<Source>, height: Height, faults: &mut Vec<Fault>) -> Node {
    let mut reader = Reader { source, height, faults: Vec::new() };
    let is_text = !source.text.contains('\0');
    if !is_text {
        faults.push(not_text(source));
    }
    let (table, errors) = DeTable::parse_recoverable(if is_text { &source.text } else { "" });
    let mut broken_lines = Vec::new();
    for error in errors.iter().take(10 * MOST_SYNTAX_FAULTS) {
        let place = reader.place(error.span().unwrap_or(0..0));
        // Later errors on a line are echoes of its first.
        if !broken_lines.contains(&place.line()) && broken_lines.len() < MOST_SYNTAX_FAULTS {
            broken_lines.push(place.line());
            faults.push(syntax_fault(error.message(), place));
        }
    }
    let whole = Spanned::new(0..0, DeValue::Table(table.into_inner()));
    let root = reader.node(&whole, 0..0, 0);
    let is_news = |fault: &Fault| !fault.place.iter().any(|at| broken_lines.contains(&at.line()));
    faults.extend(reader.faults.into_iter().take(MOST_SYNTAX_FAULTS).filter(is_news));
    root
}

/// Its bytes would be blamed on whatever they happen to look like.
fn not_text(Source { name, text }: &Source) -> Fault {
    if text.starts_with("PK") {
        Fault::new(format!("{name} is a zip archive, not a table"), None)
            .help("give it as a layer of its own, with a name that ends in .zip")
    } else {
        Fault::new(format!("{name} is not plain text"), None).help("save it as UTF-8 text")
    }
}

fn syntax_fault(message: &str, place: Place) -> Fault {
    let line = place.excerpt().0;
    let code = line.split('#').next().unwrap_or(line);
    let value = code.split_once('=').map_or("", |(_, value)| value.trim());
    let between_digits = |mark: u8| {
        let is_split = |w: &[u8]| w[0].is_ascii_digit() && w[1] == mark && w[2].is_ascii_digit();
        value.as_bytes().windows(3).any(is_split)
    };
    let (cause, help) = if code.contains(['“', '”', '„', '‘', '’', '«', '»']) {
        ("curly quotes are not TOML", "use straight quotes: \"like this\"")
    } else if code.contains(['\u{a0}', '\u{202f}', '\u{2009}', '\u{200b}', '\u{feff}']) {
        ("this line holds a non-breaking or invisible space", "retype its spaces")
    } else if code.contains(['−', '–', '—']) {
        ("a typographic dash is not a minus sign", "use `-`")
    } else if line.trim_start().starts_with("```") {
        ("a Markdown code fence is not TOML", "delete this line")
    } else if between_digits(b',') {
        (
            "a number cannot hold a comma",
            "write a decimal comma as a point (1.5), and 1,500 as 1500",
        )
    } else if between_digits(b' ') || between_digits(b'\'') {
        ("a number cannot hold a thousands separator", "write it as 1500 or 1_500")
    } else if value.contains('%') {
        ("a number cannot hold a percent sign", "write 50 for 50%; the key's name gives the unit")
    } else if matches!(value.to_lowercase().as_str(), "true" | "false" | "yes" | "no") {
        (message, "write `true` or `false`, in lower case")
    } else if value.starts_with(|first: char| first.is_ascii_digit()) && message.contains("string")
    {
        return Fault::new(format!("`{value}` is not a number"), Some(place))
            .help("write one plain number, with no sum and no unit");
    } else if message.contains("recurs") {
        ("this is nested too deeply", "the limit is 24 levels")
    } else {
        return Fault::new(message, Some(place));
    };
    Fault::new(cause, Some(place.clone())).help(help)
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    height: Height,
    faults: Vec<Fault>,
}

impl Reader<'_> {
    fn place(&self, span: Range<usize>) -> Place {
        Place { source: self.source.clone(), span }
    }

    fn node(&mut self, item: &Spanned<DeValue<'_>>, key: Range<usize>, depth: usize) -> Node {
        let place = self.place(item.span());
        let value = self.value(item.get_ref(), depth).unwrap_or_else(|cause| {
            self.faults.push(Fault::new(cause, Some(place.clone())));
            Value::Bool(false)
        });
        Node { value, key_place: self.place(key), place, height: self.height }
    }

    fn value(&mut self, value: &DeValue<'_>, depth: usize) -> Result<Value, String> {
        if depth > DEEPEST_NESTING {
            return Err(format!(
                "this is nested too deeply; the limit is {DEEPEST_NESTING} levels"
            ));
        }
        Ok(match value {
            DeValue::Boolean(flag) => Value::Bool(*flag),
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
                .map(|number| Value::Number(number as f64))
                .map_err(|_| "this number is too large")?,
            DeValue::Float(number) => {
                Value::Number(number.as_str().parse().map_err(|_| "this is not a number")?)
            }
            DeValue::Datetime(_) => return Err("no key takes a date or a time of day".into()),
            DeValue::Array(items) => {
                Value::List(items.iter().map(|it| self.node(it, it.span(), depth + 1)).collect())
            }
            DeValue::Table(entries) => Value::Table(
                entries
                    .iter()
                    .map(|(key, it)| {
                        (key.get_ref().to_string(), self.node(it, key.span(), depth + 1))
                    })
                    .collect(),
            ),
        })
    }
}
