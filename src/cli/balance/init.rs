use std::path::Path;

use super::write_files;
use crate::balance::{FORMAT, files, shipped_files};
use crate::cli::failure::{Failure, Outcome, say, shown};
use crate::cli::options::TableOptions;
use crate::workbench::reference;

const SCHEMA: &str = "schema.json";

pub fn run(folder: &Path, options: &TableOptions) -> Outcome {
    let holds_tables = folder.is_dir() && files::list(folder).is_ok_and(|files| !files.is_empty());
    if holds_tables || folder.join(SCHEMA).exists() {
        return Err(Failure::Usage(format!(
            "{} already holds tables, and nothing was changed",
            shown(folder)
        )));
    }
    let preamble = format!(
        "# With `standalone`, this folder is the whole game. Without it, it is laid over the\n\
         # shipped tables and needs to hold only what it changes.\nformat = {FORMAT}\nstandalone = true\n"
    );
    // Changes cannot be merged into commented text, so with any the tables are written out plain.
    let tables = options.tables()?;
    let texts = if options.builder().is_empty() {
        shipped_files().collect()
    } else {
        vec![("tables.toml", tables.text())]
    };
    let texts = texts.into_iter().chain([("format.toml", preamble.as_str())]);
    let files = texts
        .map(|(name, text)| (name.into(), format!("#:schema ./{SCHEMA}\n{text}").into_bytes()));
    write_files(
        folder,
        files.chain([(SCHEMA.into(), reference::schema().into_bytes())]).collect(),
    )?;
    say(format_args!(
        "Wrote the tables. Edit them while you play: ten-rounds play --balance {}",
        shown(folder)
    ))
}
