use crate::balance::{Tables, is_within};
use crate::cli::failure::{Failure, Outcome, say};
use crate::text::{likeliest, printable};
use crate::workbench::sheet;

pub fn run(key: Option<&str>, tables: &Tables) -> Outcome {
    let Some(key) = key else {
        let note = sheet::NOTE.join("\n");
        return say(format_args!("{}\n\n{note}", sheet::rooms(tables.rules())));
    };
    let values = tables.values();
    let mut found = values.iter().filter(|(known, _)| is_within(known, key)).peekable();
    if found.peek().is_none() {
        return Err(unknown_key(key, tables));
    }
    found.try_for_each(|(key, value)| {
        let origin = tables.origin(key).map_or("default".into(), ToString::to_string);
        say(format_args!("{key} = {value}  # {origin}"))
    })
}

pub fn unknown_key(key: &str, tables: &Tables) -> Failure {
    let values = tables.values();
    let depth = key.split('.').count();
    let as_deep = values.keys().map(|known| {
        known.match_indices('.').nth(depth - 1).map_or(&known[..], |(at, _)| &known[..at])
    });
    let help = likeliest(key, as_deep)
        .filter(|near| *near != key)
        .map(|near| format!("; did you mean `{near}`?"));
    Failure::Usage(format!("there is no key `{}`{}", printable(key), help.unwrap_or_default()))
}
