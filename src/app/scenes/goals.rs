//! Pacts, feats and the endings, for the gallery.

use super::staging::{Scene, after_run, in_run, new_profile, played_until, start};
use crate::app::screens::ending::EndingScreen;
use crate::app::screens::feats::FeatsScreen;
use crate::app::screens::pacts::PactsScreen;
use crate::app::screens::records::{self, RecordsScreen, RecordsTab};
use crate::app::screens::routes;
use crate::app::screens::title::{self, TitleScreen};
use crate::app::shell::App;
use crate::app::stack::Transition;
use crate::art::Assets;
use crate::balance::Tables;
use crate::progress::Course;
use crate::replay::{Mode, Summary};
use crate::sim::{Run, Setup};

const PACT_LEVEL: u32 = 7;
/// The seconds at which the endings are photographed.
const MOMENTS: [u32; 8] = [1, 4, 6, 8, 10, 12, 14, 18];

/// The screens, and each ending at several moments.
pub fn goals(assets: &Assets) -> Vec<Scene> {
    let mut scenes = screens(assets);
    scenes.extend(MOMENTS.map(|second| trial_ending(assets, second)));
    scenes.extend(MOMENTS.map(|second| campaign_ending(assets, second)));
    scenes
}

pub fn screens(assets: &Assets) -> Vec<Scene> {
    let run = last_room_under_pacts();
    let from_title = |button| {
        let mut app = champion(assets, &run);
        app.press::<TitleScreen>(button);
        app
    };
    let mut pacts = from_title(title::Intent::Pacts);
    pacts.focus::<PactsScreen>(None);
    let mut feats = from_title(title::Intent::Feats);
    feats.focus::<FeatsScreen>(None);
    let mut bests = from_title(title::Intent::Records);
    bests.press::<RecordsScreen>(records::Intent::Tab(RecordsTab::Pacts));
    let mut end = after_run(assets, Course::Trial, run.clone());
    end.cx.record();
    vec![
        Scene::still("title-champion", champion(assets, &run)),
        Scene::still("pacts", pacts),
        Scene::still("feats", feats),
        Scene::still("records-pacts", bests),
        Scene::still("end-feat", end),
        trial_ending(assets, 16),
        campaign_ending(assets, 16),
    ]
}

fn equipped() -> Setup {
    let tables = Tables::shipped();
    let rules = tables.rules();
    let setup = Setup::new("gallery").shop(20).room(rules.last_room()).with_fitting_cards();
    let pacts = rules.pacts_for_level(PACT_LEVEL).into_iter();
    pacts.fold(setup, |setup, (id, rank)| setup.pact(rules.pact.name(id), rank))
}

fn last_room_under_pacts() -> Run {
    played_until(equipped(), |_| false)
}

/// A profile that is credited with a whole trial of rooms like this run's.
fn champion(assets: &Assets, run: &Run) -> App {
    let mut app = new_profile(assets);
    let ledger = app.cx.open_ledger(Mode::Trial);
    app.cx.change_profile(|profile, rules| {
        let mut summary = Summary::of(run);
        summary.rooms = vec![run.view().report().clone(); rules.last_room() as usize];
        summary.rooms.iter_mut().for_each(|room| room.cleared = true);
        profile.settle(rules, ledger.id, &summary);
        for (id, rank) in rules.pacts_for_level(2 * PACT_LEVEL).into_iter().step_by(2) {
            (0..rank).for_each(|_| profile.cycle_pact(rules, id));
        }
        let mut paints = rules.feat.values().filter_map(|feat| feat.paint.as_ref());
        paints.any(|name| profile.choose_paint(Some(name.as_str())));
    });
    app.go(|_| routes::title());
    app
}

fn trial_ending(assets: &Assets, second: u32) -> Scene {
    let run = start(equipped());
    let app = in_run(assets, Course::Trial, run.clone());
    let ending = EndingScreen::of_trial(run.view(), &app.cx);
    at_second(app, ending, "trial", second)
}

fn campaign_ending(assets: &Assets, second: u32) -> Scene {
    let app = super::modes::conqueror(assets, routes::victory);
    let victory = app.cx.profile().victories().next().expect("it has won a campaign");
    let ending = EndingScreen::of_campaign(victory, &app.cx);
    at_second(app, ending, "campaign", second)
}

fn at_second(mut app: App, mut ending: EndingScreen, name: &str, second: u32) -> Scene {
    ending.seconds = second as f32 - 0.5;
    app.go(|_| Transition::push(ending));
    Scene { frames: 30, ..Scene::still(&format!("ending-{name}-{second:02}"), app) }
}
