//! `ten-rounds` and `ten-rounds play`

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use clap::Args;

use super::failure::{Failure, Outcome};
use super::options::{RunOptions, TableOptions, entropy, today};
use super::signals::QuitSignal;
use crate::app::{App, Plan};
use crate::art::Assets;
use crate::balance::TablesBuilder;
use crate::bot::Build;
use crate::sim::{Run, Setup};
use crate::store::{Folder, Saves};
use crate::window;

const WATCH_INTERVAL: Duration = Duration::from_millis(150);

#[derive(Args, Debug)]
pub struct Play {
    /// Let a bot with this build play
    #[arg(long, value_name = "BUILD")]
    bot: Option<Build>,
    /// Open in a window, whatever the settings say
    #[arg(long)]
    windowed: bool,
    #[command(flatten)]
    run: RunOptions,
}

/// Opens the title screen, or with `play` goes straight into a run.
pub fn open_game(play: Option<Play>, options: &TableOptions, data_dir: Option<PathBuf>) -> Outcome {
    let builder = options.builder();
    let tables = options.tables()?;
    if let Some(Play { run, .. }) = &play {
        let own = Setup::new(run.seed.clone().unwrap_or_default());
        Run::new(&tables, run.arrange(run.course()?.setup(&tables, own)?))?;
    }
    // Before anything is saved: without a window, no run may begin or be replaced.
    window::check_display().map_err(Failure::Usage)?;
    let signal = QuitSignal::listen();
    let saves = Saves::open(Box::new(Folder::open(data_folder(data_dir)?)), !builder.is_empty());
    let tier = play.as_ref().and_then(|play| tables.rules().tier.find(play.run.tier.as_deref()?));
    // A tier that has not been earned can be tried, but only as practice.
    let is_locked =
        tier.is_some_and(|tier| saves.profile().lock_on(tables.rules(), tier).is_some());
    let has_pacts = saves.profile().has_pacts();
    let mut app = App::new(tables, Assets::shipped(), saves, entropy());
    app.set_day(today());
    let windowed = play.as_ref().is_some_and(|play| play.windowed);
    if let Some(Play { bot, run, .. }) = play {
        let mut plan = Plan {
            seed: run.seed.clone(),
            bot: bot.map(|build| (build, run.skill)),
            tier: run.tier.clone(),
            pacts: run.pact.clone(),
            course: run.course()?,
            ..Plan::default()
        };
        // So can pacts, before the first win and in the modes that have none.
        let are_pacts_locked = !(run.pact.is_empty() || has_pacts && plan.course.takes_pacts());
        if run.is_arranged() || is_locked || are_pacts_locked {
            plan.arrange = Some(Box::new(move |setup| run.arrange(setup)));
        }
        app.play(plan);
    }
    let mut watcher = Watcher::new(builder);
    let each_frame = move |app: &mut App| {
        watcher.poll(app);
        if signal.has_come() {
            app.quit();
        }
    };
    Ok(window::play(app, windowed, each_frame)?)
}

pub fn data_folder(data_dir: Option<PathBuf>) -> Outcome<PathBuf> {
    let usual = || {
        directories::ProjectDirs::from("", "", "ten-rounds").map(|dirs| dirs.data_dir().to_owned())
    };
    data_dir
        .or_else(usual)
        .ok_or_else(|| Failure::Usage("there is no home folder; give --data-dir".into()))
}

type Fingerprint = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

/// Polls the table files. That also sees editors that save by renaming, and needs no thread.
struct Watcher {
    builder: TablesBuilder,
    looked_at: Instant,
    seen: Fingerprint,
    loaded: Fingerprint,
}

impl Watcher {
    fn new(builder: TablesBuilder) -> Self {
        let seen = fingerprint(&builder);
        Self { builder, looked_at: Instant::now(), loaded: seen.clone(), seen }
    }

    fn poll(&mut self, app: &mut App) {
        if self.looked_at.elapsed() < WATCH_INTERVAL {
            return;
        }
        self.looked_at = Instant::now();
        // Only once it looks the same twice, so that a file is not read while it is being written.
        let is_settled = std::mem::replace(&mut self.seen, fingerprint(&self.builder)) == self.seen;
        if is_settled && self.seen != self.loaded {
            self.loaded.clone_from(&self.seen);
            app.reload(self.builder.build());
        }
    }
}

fn fingerprint(builder: &TablesBuilder) -> Fingerprint {
    let stamp = |file: &PathBuf| {
        fs::metadata(file).ok().and_then(|it| Some((it.modified().ok()?, it.len())))
    };
    builder.files().into_iter().map(|file| (file.clone(), stamp(&file))).collect()
}
