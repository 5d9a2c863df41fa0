//! Stacking the shipped tables, folders, files and single keys into one set of tables.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::clashes::Newcomers;
use super::decode::{MOST_FAULTS, decode, is_within};
use super::fault::{Fault, Place, Source, TablesError};
use super::files;
use super::layer::{Bulk, Layer, ONE_KEY, read_package, source};
use super::parse::parse;
use super::preamble::{FORMAT, Preamble};
use super::schema::Rules;
use super::tree::{Height, Node};
use super::{Tables, check, extends, pins};
use crate::package::Package;

static SHIPPED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/balance");

pub(super) static SHIPPED_TREE: LazyLock<Option<Node>> = LazyLock::new(|| {
    let named = |(name, text): (&str, &str)| source(format!("balance/{name}"), text);
    let is_toml = || shipped_files().all(|(_, text)| toml::de::DeTable::parse(text).is_ok());
    let mut faults = Vec::new();
    let (tree, _) = join(shipped_files().map(named).collect(), Height(0), &mut faults)?;
    (faults.is_empty() || is_toml()).then_some(tree)
});

static NEWCOMERS: LazyLock<Newcomers> =
    LazyLock::new(|| SHIPPED_TREE.as_ref().map(Newcomers::of).unwrap_or_default());

/// The name and text of each file of the built-in `balance/`.
pub fn shipped_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = SHIPPED.files().filter_map(|f| Some((f.path().to_str()?, f.contents_utf8()?)));
    files.filter(|(name, _)| name.ends_with(".toml") && !name.starts_with('.'))
}

/// Changes to lay over the shipped tables. Later ones win, key by key.
///
/// ```
/// let tables = ten_rounds::Tables::builder().set("enemy.chaser.health", 150).build()?;
/// assert_eq!(tables.number("enemy.chaser.health"), Some(150.0));
/// # Ok::<(), ten_rounds::TablesError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct TablesBuilder {
    layers: Vec<Layer>,
}

impl TablesBuilder {
    /// Adds one file, all `*.toml` files of a folder, or a packed mod. They are read by [`Self::build`].
    pub fn path(mut self, path: impl AsRef<Path>) -> Self {
        self.layers.push(Layer::Path(path.as_ref().to_owned()));
        self
    }

    /// Adds TOML text. Faults in it are reported under `name`.
    pub fn toml(mut self, name: &str, text: &str) -> Self {
        self.layers.push(Layer::Text { name: name.into(), text: text.into() });
        self
    }

    pub(crate) fn package(mut self, package: Arc<Package>) -> Self {
        self.layers.push(Layer::Package(package));
        self
    }

    pub(crate) fn tree(mut self, tree: Node) -> Self {
        self.layers.push(Layer::Tree(tree));
        self
    }

    /// Sets one dotted key. The value is TOML, but a plain word needs no quotes.
    pub fn set(self, key: &str, value: impl ToString) -> Self {
        let value = value.to_string();
        let value = value.trim();
        let is_word = value.starts_with(|first: char| first.is_alphabetic())
            && value.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
            && !matches!(value, "true" | "false" | "nan" | "inf");
        let quote = if is_word { "\"" } else { "" };
        self.toml(ONE_KEY, &format!("{} = {quote}{value}{quote}", key.trim()))
    }

    /// Reads, merges and checks everything, and reports all faults at once.
    pub fn build(&self) -> Result<Tables, TablesError> {
        // A layer that declares no format may be from release 1.0, unless it makes no sense as one.
        let mut has_guessed = false;
        match self.stack(1, &mut has_guessed) {
            Err(_) if has_guessed => self.stack(FORMAT, &mut has_guessed),
            outcome => outcome,
        }
    }

    /// `has_guessed` is set if it has mattered that a layer with no format counts as `assumed_format`.
    fn stack(&self, assumed_format: u32, has_guessed: &mut bool) -> Result<Tables, TablesError> {
        let mut newcomers = NEWCOMERS.clone();
        let mut faults = Vec::new();
        let mut warnings = Vec::new();
        let mut tree = SHIPPED_TREE.clone();
        let mut bulk = Bulk::default();
        let mut mods = Vec::new();
        let mut checks: fn(&Rules) -> Vec<check::Finding> = check::all;
        for (below, layer) in self.layers.iter().enumerate() {
            let sources = layer.read(&mut bulk)?;
            warnings.extend(layer.unread_folders());
            let height = Height(below as i64 + 1);
            let joined = match layer {
                Layer::Tree(tree) => Some((tree.at_height(height), Preamble::default())),
                _ => join(sources, height, &mut faults),
            };
            let Some((upper, preamble)) = joined else { continue };
            if let Some(manifest) = &preamble.manifest {
                layer.refuse_links()?;
                if let Some(need) = manifest.needs.iter().find(|need| !mods.contains(*need)) {
                    let cause = format!("`{}` needs the mod `{need}` before it", manifest.name);
                    return Err(vec![Fault::new(cause, None)].into());
                }
            }
            mods.push(preamble.manifest.as_ref().map_or(layer.stem(), |it| it.name.clone()));
            if check::SHAPE_ROOMS.iter().any(|group| upper.child(group).is_some()) {
                checks = check::all_and_trial_rooms;
            }
            let standalone = preamble.stands_alone();
            warnings.extend(standalone.and_then(|place| hidden(&self.layers[..below], place)));
            match &mut tree {
                Some(lower) if standalone.is_none() => {
                    let format = preamble.known_format();
                    if format.unwrap_or(assumed_format) == 1 && !layer.is_of_today() {
                        let clashes = newcomers.make_way(lower, &upper);
                        *has_guessed |= format.is_none() && !clashes.is_empty();
                        warnings.extend(clashes);
                    }
                    pins::make_way(lower, &upper);
                    lower.overlay(upper, &mut faults);
                }
                _ => {
                    newcomers = Newcomers::default();
                    tree = Some(upper);
                }
            }
        }
        match tree {
            Some(tree) => finish(tree, faults, warnings, checks).and_then(fit_for_a_replay),
            None => Err(vec![
                Fault::new("the built-in tables are not valid TOML", None)
                    .help("`ten-rounds balance check --balance balance` says where"),
            ]
            .into()),
        }
    }

    /// The files that are read now, for whoever watches them.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let listed = self.layers.iter().filter_map(|layer| match layer {
            Layer::Path(path) => files::list(path).ok(),
            _ => None,
        });
        listed.flatten().collect()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }
}

/// A warning for the layers below one that stands alone.
fn hidden(below: &[Layer], standalone: &Place) -> Option<Fault> {
    let names: Vec<String> = below.iter().map(Layer::name).collect();
    let cause = format!("with `standalone` here, what {} sets has no effect", names.join(" or "));
    let help = "give the layer that stands alone first, and lay the others over it";
    (!below.is_empty()).then(|| Fault::warning(cause, Some(standalone.clone())).help(help))
}

fn fit_for_a_replay(tables: Tables) -> Result<Tables, TablesError> {
    let Err(limit) = Bulk::default().add(tables.text()) else { return Ok(tables) };
    let cause = format!(
        "with their defaults written out, as a replay carries them, the tables pass their limit of {limit}"
    );
    Err(vec![Fault::new(cause, None)].into())
}

/// Tables that a replay carries. Only the safety limits apply to them.
pub fn carried(text: &str) -> Result<Tables, TablesError> {
    let mut faults = Vec::new();
    let sources = Layer::Text { name: "the replay".into(), text: text.into() };
    match join(sources.read(&mut Bulk::default())?, Height(0), &mut faults) {
        Some((tree, _)) => finish(tree, faults, Vec::new(), check::safety),
        None => Err(faults.into()),
    }
}

/// One mod's tables as they are written. `None` if it has none.
pub(super) fn read_alone(package: &Package) -> Result<Option<(Node, Preamble)>, TablesError> {
    let mut faults = Vec::new();
    let joined = join(read_package(package, &mut Bulk::default())?, Height(1), &mut faults);
    if faults.is_empty() { Ok(joined) } else { Err(faults.into()) }
}

/// A TOML file that is no table, read with the tables' limits and diagnostics.
pub fn read_document(name: &str, bytes: &[u8]) -> Result<Node, TablesError> {
    let layer = Layer::Text { name: name.into(), text: files::text_of(bytes) };
    let mut faults = Vec::new();
    let sources = layer.read(&mut Bulk::default())?;
    let tree = sources.into_iter().map(|it| parse(&Arc::new(it), Height(0), &mut faults)).next();
    tree.filter(|_| faults.is_empty()).ok_or_else(|| faults.into())
}

fn join(sources: Vec<Source>, height: Height, faults: &mut Vec<Fault>) -> Option<(Node, Preamble)> {
    let mut preamble = Preamble::default();
    let mut joined: Option<Node> = None;
    for source in sources {
        let mut tree = parse(&Arc::new(source), height, faults);
        preamble.take_from(&mut tree, faults);
        match &mut joined {
            Some(joined) => joined.join(tree, "", faults),
            None => joined = Some(tree),
        }
    }
    joined.map(|tree| (tree, preamble))
}

fn finish(
    mut tree: Node,
    mut faults: Vec<Fault>,
    mut warnings: Vec<Fault>,
    check: fn(&Rules) -> Vec<check::Finding>,
) -> Result<Tables, TablesError> {
    extends::resolve(&mut tree, &mut faults);
    let decoded = decode::<Rules>(&tree, || SHIPPED_TREE.as_ref());
    let line_of =
        |fault: &Fault| fault.place.as_ref().map(|at| (at.source.name.clone(), at.line()));
    faults.truncate(MOST_FAULTS);
    // The parser guesses at what a broken line meant, so more faults there would be noise.
    let broken_lines: Vec<_> = faults.iter().filter_map(line_of).collect();
    let is_news = |fault: &Fault| !line_of(fault).is_some_and(|line| broken_lines.contains(&line));
    faults.extend(decoded.faults.into_iter().filter(is_news));

    let is_reported = |key: &String| decoded.reported.iter().any(|outer| is_within(key, outer));
    let findings = decoded.value.as_ref().map(check).unwrap_or_default().into_iter();
    let findings = findings.filter(|finding| !finding.keys.iter().any(is_reported));
    let (doubts, errors): (Vec<_>, Vec<_>) = findings.partition(check::Finding::is_warning);
    let locate = |findings: Vec<check::Finding>| {
        findings.into_iter().take(MOST_FAULTS).map(|it| it.locate(&tree))
    };
    faults.extend(locate(errors).filter(is_news));
    warnings.extend(locate(doubts));
    faults.sort_by_cached_key(line_of);
    match decoded.value {
        Some(rules) if faults.is_empty() => Ok(Tables::new(rules, tree, warnings)),
        _ => Err(faults.into()),
    }
}
