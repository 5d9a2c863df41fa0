//! The pause menu, beside the status sheet.

use super::sheet;
use crate::app::intent::Intent;
use crate::app::page::{Page, display};
use crate::app::{App, IN_BROWSER, Question, Screen, Session};
use crate::art::Sprite;

pub fn lay_out(page: &mut Page, session: &Session) {
    let view = session.run.view();
    page.shade(0.8);
    page.label(page.at(40.0, 96.0, 320.0, 50.0), "Paused", display(46.0));
    let leave = if session.id().is_some() { "Save and leave" } else { "Leave" };
    let abandon = (
        Sprite::named("icon_skull"),
        "Abandon run",
        Intent::Go(Screen::Confirm(Question::AbandonRun)),
    );
    let buttons = [
        (Sprite::named("icon_play"), "Resume", Intent::Resume),
        (Sprite::named("icon_settings"), "Settings", App::settings_screen()),
        match session.is_a_recording() {
            true => (Sprite::named("icon_back"), "Records", Intent::Leave(Screen::Records)),
            false => (Sprite::named("icon_back"), leave, Intent::Leave(Screen::Title)),
        },
        match IN_BROWSER {
            true => (Sprite::named("icon_download"), "Download replay", Intent::Download),
            false => (Sprite::named("icon_quit"), "Quit game", Intent::Quit),
        },
    ];
    for (index, (icon, text, intent)) in
        buttons.into_iter().chain(session.is_played_by_hand().then_some(abandon)).enumerate()
    {
        page.button(page.at(40.0, 176.0 + 64.0 * index as f32, 310.0, 52.0), icon, text, intent);
    }
    super::seed::button(page, page.at(40.0, 580.0, 310.0, 40.0), view.seed());
    page.back = Some(Intent::Resume);
    sheet::lay_out(page, page.at(390.0, 30.0, 540.0, 660.0), view);
}
