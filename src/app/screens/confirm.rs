//! A question before something that cannot be undone. The safe answer has the focus.

use super::modes;
use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::{App, Question, Screen};
use crate::art::{Sprite, palette};
use crate::replay::Mode;

pub fn lay_out(page: &mut Page, app: &App, question: Question) {
    let ends = |mode: Mode| {
        let place = app
            .saves
            .suspended(mode)
            .map(|it| modes::whereabouts(it.summary()))
            .unwrap_or_default();
        format!("Your suspended run in {place} will end. The coins that it has earned stay yours.")
    };
    let (title, text, yes, no) = match question {
        Question::ReplaceRun => {
            let mode = app.plan.course.mode();
            let back = match mode {
                Mode::Trial => Screen::Title,
                Mode::Campaign => Screen::Board,
                _ => Screen::Modes,
            };
            ("Start a new run?", ends(mode), "New run", Intent::Leave(back))
        }
        Question::ReplaceEndless => {
            ("Go on in Endless?", ends(Mode::Endless), "Go on", Intent::Go(Screen::End))
        }
        Question::ReplaceCampaign => (
            "Start a new campaign?",
            "This one's sectors and technologies will be lost. Your coins stay yours.".into(),
            "Start anew",
            Intent::Leave(Screen::Board),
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
