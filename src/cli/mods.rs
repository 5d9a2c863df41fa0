//! `ten-rounds mod`

use std::fs;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use include_dir::{Dir, DirEntry, include_dir};
use serde_json::json;

use super::failure::{Failure, Outcome, say, say_json, shown, tell, warn};
use super::options::{TableOptions, data_folder, write_file};
use crate::balance::LONGEST_MOD_NAME;
use crate::mods::{Game, Installed, Library, Mod, ModError};
use crate::package::{Package, stem};
use crate::store::Folder;
use crate::text::{counted, grouped, printable, suggestion};
use crate::workbench::reference;

static STARTER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/cli/starter");
/// In the starter's files, this stands for the mod's name as a TOML string.
const NAME: &str = "\"NAME\"";

#[derive(Subcommand, Debug)]
pub enum Mods {
    /// Begin a mod in an empty folder, with an enemy, a card, their art and a scenario
    New { dir: PathBuf },
    /// Report every fault in a mod's folder or zip, and say what it adds and changes
    Check { path: PathBuf },
    /// Check a mod's folder, and write it as one zip
    Pack {
        dir: PathBuf,
        /// Where to write it
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Add a mod's zip or folder to the game, or replace the one of its name
    Install { file: PathBuf },
    /// Show the installed mods, in the order in which they are laid over the game
    List {
        /// Print one line of JSON for each
        #[arg(long)]
        json: bool,
    },
    /// Take an installed mod out of the game
    Remove { name: String },
    /// Write the game's own art, sound and words into an empty folder, to read and copy from
    #[cfg(feature = "window")]
    Assets { dir: PathBuf },
}

impl Mods {
    pub fn run(&self, options: &TableOptions, data_dir: Option<PathBuf>) -> Outcome {
        if !matches!(self, Self::Check { .. } | Self::Pack { .. }) && !options.builder().is_empty()
        {
            return Err(Failure::Usage("this command takes no --balance or --set".into()));
        }
        let folder = data_folder(data_dir);
        let library =
            || folder.as_ref().map(|it| Library::open(&mut Folder::read_only(it.clone())));
        match self {
            Self::New { dir } => new(dir),
            Self::Check { path } => {
                let checked = check(path, options, &library().unwrap_or_default())?;
                checked.reach.describe().iter().try_for_each(say)?;
                say(format_args!("ok: {}", title(&checked)))
            }
            Self::Pack { dir, out } => {
                pack(&check(dir, options, &library().unwrap_or_default())?, out)
            }
            Self::Install { file } => install(file, folder?),
            Self::List { json } => list(Library::open(&mut Folder::read_only(folder?)), *json),
            Self::Remove { name } => remove(name, folder?),
            #[cfg(feature = "window")]
            Self::Assets { dir } => {
                require_empty(dir)?;
                let shipped = crate::art::AssetLayer::shipped();
                shipped.files().try_for_each(|(path, bytes)| write_file(&dir.join(path), bytes))?;
                say(format_args!("Wrote the game's assets to {}.", shown(dir)))
            }
        }
    }
}

fn require_empty(folder: &Path) -> Outcome {
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::Usage(format!(
            "{} is not empty, and nothing was changed",
            shown(folder)
        )));
    }
    Ok(())
}

fn new(folder: &Path) -> Outcome {
    require_empty(folder)?;
    let whole = std::path::absolute(folder).map_err(|it| Failure::file("write", folder, it))?;
    let name: String = stem(&whole.to_string_lossy()).chars().take(LONGEST_MOD_NAME).collect();
    let name = toml::Value::from(name).to_string();
    let mut open = Vec::from_iter(STARTER.entries());
    while let Some(entry) = open.pop() {
        match entry {
            DirEntry::Dir(inner) => open.extend(inner.entries()),
            DirEntry::File(file) => {
                let text = file.contents_utf8().unwrap_or_default().replace(NAME, &name);
                write_file(&folder.join(file.path()), text)?;
            }
        }
    }
    write_file(&folder.join("schema.json"), reference::schema())?;
    let folder = shown(folder);
    say(format_args!(
        "Wrote a mod. Edit it while you play, and test it:\n  \
         ten-rounds play --balance {folder} --spawn thistle=3 --give thistledown\n  \
         ten-rounds test {folder}"
    ))
}

fn open(path: &Path) -> Outcome<Mod> {
    fs::metadata(path).map_err(|error| Failure::file("open", path, error))?;
    Mod::open(path).map_err(|error| match error {
        ModError::Other(cause) => Failure::Check(format!("{}: {cause}", shown(path))),
        tables => tables.into(),
    })
}

/// What it needs comes from `--balance`, or else from the installed mods.
fn check(path: &Path, options: &TableOptions, library: &Library) -> Outcome<Mod> {
    let checked = open(path)?;
    let game = if options.builder().is_empty() {
        library.try_out(&checked)?
    } else {
        Game::over(options.builder(), &options.art()?, &[&checked])?
    };
    game.tables.warnings().iter().for_each(|it| tell(format_args!("{}\n", it.render(true))));
    warn_of_art(&game, &checked.package);
    Ok(checked)
}

#[cfg(feature = "window")]
fn warn_of_art(game: &Game, package: &Package) {
    game.missing_looks().iter().for_each(warn);
    for path in crate::art::AssetLayer::of(package).strays() {
        warn(format_args!("nothing reads assets/{}; is it in the right place?", printable(path)));
    }
    let languages = game.assets.languages().all();
    let strays = languages.flat_map(|language| language.words.strays(&game.tables));
    for id in std::collections::BTreeSet::from_iter(strays) {
        warn(format_args!("the words `{}` belong to nothing in the tables", printable(id)));
    }
}

#[cfg(not(feature = "window"))]
fn warn_of_art(_: &Game, _: &Package) {
    warn("this build has no window, so it cannot check art, sound or words");
}

fn title(of: &Mod) -> String {
    printable(format!("{} {}", of.manifest.name, of.manifest.version).trim_end())
}

fn pack(packed: &Mod, out: &Path) -> Outcome {
    if fs::metadata(out).is_ok_and(|it| it.is_file() && it.len() > 0) && !Package::is_packed(out) {
        return Err(Failure::file("write", out, "it exists, and is no zip"));
    }
    let zip = packed.package.to_zip().map_err(Failure::Check)?;
    write_file(out, &zip)?;
    let files = counted(packed.package.files().count() as u64, "file");
    let size = grouped(zip.len().div_ceil(1024) as u64);
    say(format_args!("Packed {} into {}: {files}, {size} KiB.", title(packed), shown(out)))
}

fn install(path: &Path, folder: PathBuf) -> Outcome {
    let new = open(path)?;
    let mut library = Library::open(&mut Folder::read_only(folder.clone()));
    let verb = if library.find(&new.manifest.name).is_some() { "Replaced" } else { "Installed" };
    let place = library.install(&mut Folder::open(folder), &new)?;
    library.load();
    library.collisions(place).iter().for_each(warn);
    warn_of_faults(&library);
    say(format_args!("{verb} {}.", title(&new)))
}

fn warn_of_faults(library: &Library) {
    for Installed { name, fault, .. } in library.mods() {
        fault.iter().for_each(|it| warn(format_args!("{} is not loaded: {it}", printable(name))));
    }
}

fn list(mut library: Library, as_json: bool) -> Outcome {
    library.load();
    if library.mods().is_empty() && !as_json {
        tell("No mod is installed.");
    }
    for (place, Installed { name, is_on, contents, fault }) in library.mods().iter().enumerate() {
        let collisions = library.collisions(place);
        if as_json {
            let about = contents.as_ref().map(|it| it.manifest.clone()).unwrap_or_default();
            say_json(&json!({
                "name": name, "version": about.version, "author": about.author,
                "description": about.description, "needs": about.needs,
                "on": is_on, "fault": fault, "collisions": collisions,
            }))?;
            continue;
        }
        let title = contents.as_ref().map_or_else(|| printable(name), title);
        say(format_args!("{}  {title}", if *is_on { "on " } else { "off" }))?;
        let fault = fault.iter().map(|it| format!("Not loaded: {it}"));
        let reach = contents.iter().flat_map(|it| it.reach.describe());
        fault.chain(reach).chain(collisions).try_for_each(|it| say(format_args!("     {it}")))?;
    }
    Ok(())
}

fn remove(name: &str, folder: PathBuf) -> Outcome {
    let mut library = Library::open(&mut Folder::read_only(folder.clone()));
    let place = library.find(name).ok_or_else(|| {
        let help = printable(&suggestion(name, library.mods().iter().map(|it| it.name.as_str())));
        Failure::Usage(format!("no mod named `{}` is installed; {help}", printable(name)))
    })?;
    library.remove(&mut Folder::open(folder), place).map_err(Failure::Usage)?;
    library.load();
    warn_of_faults(&library);
    say(format_args!("Removed {}.", printable(name)))
}
