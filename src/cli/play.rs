//! `ten-rounds` and `ten-rounds play`

use std::path::PathBuf;

use clap::Args;

use super::failure::{Failure, Outcome, warn};
use super::options::{RunOptions, TableOptions, data_folder, entropy, today};
use super::signals::QuitSignal;
use super::watcher::Watcher;
use crate::app::choose_language;
use crate::app::{App, Mods, Plan};
use crate::bot::Build;
use crate::mods::{Game, Library};
use crate::replay::Ghost;
use crate::sim::{Run, Setup};
use crate::store::{Folder, Saves};
use crate::window;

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

/// What the window shows first.
pub enum Opening {
    Title,
    Run(Box<Play>),
    Race(Box<Ghost>),
}

pub fn open_game(
    opening: Opening,
    options: &TableOptions,
    data_dir: Option<PathBuf>,
    language: Option<&str>,
) -> Outcome {
    let (play, ghost) = match opening {
        Opening::Title => (None, None),
        Opening::Run(play) => (Some(*play), None),
        Opening::Race(ghost) => (None, Some(*ghost)),
    };
    let folder = data_folder(data_dir)?;
    let mut library = Library::open(&mut Folder::read_only(folder.clone()));
    let has_layers = !options.builder().is_empty();
    let game = if has_layers {
        Game::over(options.builder(), &options.art()?, &[])?
    } else {
        library.load()
    };
    let is_modded = has_layers || game.has_other_rules();
    game.missing_looks().iter().filter(|_| has_layers).for_each(warn);
    let Game { tables, assets } = game;
    if let Some(Play { run, .. }) = &play {
        let own = Setup::new(run.seed.clone().unwrap_or_default());
        Run::new(&tables, run.arrange(run.course()?.setup(&tables, own)?))?;
    }
    let stored = Folder::read_only(folder.clone());
    choose_language(&assets, language, &stored, sys_locale::get_locales())
        .map_err(Failure::Usage)?;
    // Before anything is saved: without a window, no run may begin or be replaced.
    window::check_display().map_err(Failure::Usage)?;
    let signal = QuitSignal::listen();
    let saves = Saves::open(Box::new(Folder::open(folder)), is_modded);
    let tier = play.as_ref().and_then(|play| tables.rules().tier.find(play.run.tier.as_deref()?));
    // A tier that has not been earned can be tried, but only as practice.
    let is_locked =
        tier.is_some_and(|tier| saves.profile().lock_on(tables.rules(), tier).is_some());
    let has_pacts = saves.profile().has_pacts();
    let mut app = App::new(tables, assets, saves, entropy());
    app.set_mods(Mods {
        library,
        are_set_aside: has_layers,
        downloads: downloads(),
        ..Mods::default()
    });
    app.set_day(today());
    let windowed = play.as_ref().is_some_and(|play| play.windowed);
    if let Some(Play { bot, run, .. }) = play {
        let mut plan = Plan {
            seed: run.seed.clone(),
            bot: bot.map(|build| (build, run.skill)),
            tier: run.tier.clone(),
            pacts: run.pact.clone(),
            course: run.course()?,
            team: vec![None; run.players.filter(|it| *it > 1).unwrap_or(0) as usize],
            ..Plan::default()
        };
        // So can pacts, before the first win and in the modes that have none.
        let are_pacts_locked = !(run.pact.is_empty() || has_pacts && plan.course.takes_pacts());
        if run.is_arranged() || is_locked || are_pacts_locked {
            plan.arrange = Some(Box::new(move |setup| run.arrange(setup)));
        }
        app.play(plan);
    }
    if let Some(ghost) = ghost {
        app.race(ghost);
    }
    let mut watcher = Watcher::new(options);
    let each_frame = move |app: &mut App| {
        watcher.poll(app);
        if signal.has_come() {
            app.quit();
        }
    };
    Ok(window::play(app, windowed, each_frame)?)
}

fn downloads() -> Option<PathBuf> {
    let dirs = directories::UserDirs::new();
    let usual = dirs.iter().flat_map(|it| [it.download_dir(), Some(it.home_dir())]).flatten();
    usual.map(PathBuf::from).find(|it| it.is_dir()).or_else(|| std::env::current_dir().ok())
}
