//! The way in from a browser; `web/host.js` is the other half.

use std::cell::Cell;
use std::ptr::NonNull;

use crate::app::choose_language;
use crate::app::{App, Mods, Plan, Shape};
use crate::browser;
use crate::language::say;
use crate::mods::Library;
use crate::replay::{Replay, Summary};
use crate::store::{Local, Saves};
use crate::window;

/// `web/game.js` refuses a module with another number. Raise both when a request changes.
const PROTOCOL: u32 = 4;

thread_local! {
    /// The window owns the app, and a panic leaves no way to ask for it back.
    static APP: Cell<Option<NonNull<App>>> = const { Cell::new(None) };
}

pub fn main() -> std::process::ExitCode {
    std::panic::set_hook(Box::new(|panic| browser::tell("panic", &panic.to_string(), &[])));
    let entropy =
        browser::ask("entropy").and_then(|it| it.try_into().ok()).map_or(0, u64::from_le_bytes);
    let mut library = Library::open(&mut Local);
    let game = library.load();
    let languages = browser::ask("languages").unwrap_or_default();
    let languages = String::from_utf8_lossy(&languages);
    _ = choose_language(&game.assets, None, &Local, languages.lines().map(String::from));
    let saves = Saves::open(Box::new(Local), game.has_other_rules());
    let mut app = App::new(game.tables, game.assets, saves, entropy);
    app.set_mods(Mods { library, ..Mods::default() });
    app.set_day(window::today());
    if browser::ask("is_a_touch_screen").is_some() {
        app.expect_touch();
    }
    let linked = browser::ask("seed").unwrap_or_default();
    if let Some(seed) = Plan::typed_seed(&String::from_utf8_lossy(&linked)) {
        app.play(Plan { seed: Some(seed), ..Plan::default() });
    }
    // In a browser this returns at once, and the page goes on calling for frames.
    let _still_open = window::play(app, true, each_frame);
    std::process::ExitCode::SUCCESS
}

fn each_frame(app: &mut App) {
    match browser::ask("fullscreen").as_deref() {
        None => {}
        Some(b"missing") => app.follow_fullscreen(false, Some(&say!("fullscreen-missing"))),
        Some(b"refused") => {
            let reason = say!("fullscreen-refused");
            app.follow_fullscreen(false, Some(&reason));
        }
        Some(state) => app.follow_fullscreen(state == b"on", None),
    }
    if let Some(name) = browser::ask("file_name") {
        app.open_file(&String::from_utf8_lossy(&name), &browser::ask("file").unwrap_or_default());
    }
    if browser::ask("screen_wanted").is_some() {
        browser::tell("screen", &screen_text(app), &[]);
    }
    APP.set(Some(NonNull::from(app)));
}

fn screen_text(app: &App) -> String {
    let labels = app.draw_list().items.iter().filter_map(|item| match &item.shape {
        Shape::Text(text) => Some(Vec::from_iter(text.lines.iter().map(|it| &*it.0)).join(" ")),
        _ => None,
    });
    labels.collect::<Vec<_>>().join("\n")
}

/// The page's last call, after a panic or the loss of its graphics.
#[unsafe(no_mangle)]
extern "C" fn rescue() {
    let words = match APP.take() {
        // SAFETY: the app lives in the window's future, which is pinned and in a browser never ends.
        // No other call is under way: one that has trapped is never resumed, and none follows this.
        Some(mut app) => unsafe { app.as_mut() }.save_for_good(),
        None => say!("farewell-retry"),
    };
    browser::tell("farewell", &words, &[]);
}

/// Behind the page's `tenRounds.verify`. Answers with the line that `verify --json` prints.
#[unsafe(no_mangle)]
extern "C" fn verify_replay() {
    let replay = Replay::from_bytes(&browser::ask("replay").unwrap_or_default())
        .map_err(|it| it.to_string());
    match replay.and_then(|replay| replay.verify().map_err(|desync| desync.to_string())) {
        Ok(run) => browser::tell("verified", &Summary::of(&run).to_json(), &[]),
        Err(cause) => browser::tell("refused", &cause, &[]),
    }
}

#[unsafe(no_mangle)]
extern "C" fn page_protocol() -> u32 {
    PROTOCOL
}
