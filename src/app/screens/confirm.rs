//! A question before something that cannot be undone. The safe answer has the focus.

use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::{App, Question, Screen};
use crate::art::{Sprite, palette};

pub fn lay_out(page: &mut Page, app: &App, question: Question) {
    let room = app.saves.suspended().map_or(1, |replay| replay.summary().room);
    let (title, text, yes, no) = match question {
        Question::ReplaceRun => (
            "Start a new run?",
            format!(
                "Your suspended run in room {room} will end. The coins that it has earned stay yours."
            ),
            "New run",
            Intent::Leave(Screen::Title),
        ),
        Question::AbandonRun => (
            "Abandon this run?",
            "It ends as a defeat. The coins that it has earned stay yours.".into(),
            "Abandon",
            Intent::Go(Screen::Pause),
        ),
    };
    page.shade(0.8);
    let panel = page.at(190.0, 226.0, 580.0, 260.0);
    page.panel(panel, palette::HEAT);
    page.label(within(panel, 30.0, 30.0, 520.0, 40.0), title, display(32.0).centred());
    page.paragraph(within(panel, 40.0, 82.0, 500.0, 72.0), text, body(18.0).centred());
    page.button(within(panel, 40.0, 176.0, 240.0, 54.0), Sprite::named("icon_back"), "Keep it", no);
    page.button(
        within(panel, 300.0, 176.0, 240.0, 54.0),
        Sprite::named("icon_skull"),
        yes,
        Intent::Agree(question),
    );
    page.back = Some(no);
}
