//! The way in from a browser; `web/host.js` is the other half.

use crate::app::{App, Plan};
use crate::art::Assets;
use crate::balance::Tables;
use crate::browser;
use crate::replay::{Replay, Summary};
use crate::store::{Local, Saves};
use crate::window;

pub fn main() -> std::process::ExitCode {
    std::panic::set_hook(Box::new(|panic| browser::tell("fail", &panic.to_string(), &[])));
    let entropy =
        browser::ask("entropy").and_then(|it| it.try_into().ok()).map_or(0, u64::from_le_bytes);
    let saves = Saves::open(Box::new(Local), false);
    let mut app = App::new(Tables::shipped(), Assets::shipped(), saves, entropy);
    app.set_day(window::today());
    let linked = browser::ask("seed").unwrap_or_default();
    if let Some(seed) = Plan::typed_seed(&String::from_utf8_lossy(&linked)) {
        app.play(Plan { seed: Some(seed), ..Plan::default() });
    }
    // In a browser this returns at once, and the page goes on calling for frames.
    let _still_open = window::play(app, true, |_| {});
    std::process::ExitCode::SUCCESS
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

/// The loader compares this with the `version` in `web/host.js`.
#[unsafe(no_mangle)]
extern "C" fn ten_rounds_crate_version() -> u32 {
    1
}
