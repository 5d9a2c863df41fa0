//! A question before something that cannot be undone. The safe answer has the focus.

use super::parts::words::{
    FIRST_ROOM_FORFEIT, forfeits_first_room, other_day, whereabouts, would_forfeit,
};
use super::{launch, routes};
use crate::app::context::Context;
use crate::app::play::Plan;
use crate::app::stack::{Screen, ScreenKind, Station, Transition};
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::replay::Mode;
use crate::sim::Command;

pub struct ConfirmScreen {
    pub question: Question,
    /// The run that would replace the suspended one. Nothing is planned until the player agrees.
    plan: Option<Plan>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The suspended one, with the planned one.
    ReplaceRun(Mode),
    /// With a trial that goes on.
    ReplaceEndless,
    ReplaceCampaign,
    AbandonRun,
    /// By its place in the library.
    RemoveMod(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Decline,
    Agree,
}

struct Wording {
    title: &'static str,
    text: String,
    agree: &'static str,
}

impl ConfirmScreen {
    pub fn new(question: Question) -> Self {
        Self { question, plan: None }
    }

    pub fn replacing_with(plan: Plan) -> Self {
        Self { question: Question::ReplaceRun(plan.course.mode()), plan: Some(plan) }
    }
}

impl Screen for ConfirmScreen {
    type Intent = Intent;

    const KIND: ScreenKind = ScreenKind::Pause;
    const STATION: Option<Station> = None;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Wording { title, text, agree } = self.question.wording(cx);
        page.shade(0.8);
        let panel = page.at(190.0, 226.0, 580.0, 260.0);
        page.panel(panel, palette::HEAT);
        page.label(within(panel, 30.0, 30.0, 520.0, 40.0), title, display(32.0).centred());
        page.paragraph(within(panel, 40.0, 82.0, 500.0, 72.0), text, body(18.0).centred());
        let [left, right] = [40.0, 300.0].map(|x| within(panel, x, 176.0, 240.0, 54.0));
        page.button(left, Sprite::named("icon_back"), "Keep it", Intent::Decline);
        page.button(right, Sprite::named("icon_skull"), agree, Intent::Agree);
        page.on_back(Intent::Decline);
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Decline => {
                if self.question == Question::ReplaceCampaign {
                    cx.plan.seed = None;
                }
                Transition::Back
            }
            Intent::Agree => {
                if let Some(plan) = self.plan.take() {
                    cx.plan = plan;
                }
                self.question.agree(cx)
            }
        }
    }
}

impl Question {
    fn wording(self, cx: &Context) -> Wording {
        let coins = if cx.saves.is_profile_stored() || !cx.save_state().is_stopped() {
            "The coins that it has earned stay yours."
        } else {
            "The coins that it has earned are not saved."
        };
        let forfeit =
            |is_due: bool| if is_due { format!(" {FIRST_ROOM_FORFEIT}.") } else { String::new() };
        let ends = |mode: Mode| {
            let Some(replay) = cx.saves.suspended(mode) else { return String::new() };
            let summary = replay.summary();
            let place = whereabouts(summary);
            if let Some(day) = other_day(mode, summary, cx.today) {
                return format!("Your suspended Daily of {day}, in {place}, will end.");
            }
            let forfeit = forfeit(would_forfeit(mode, replay.setup(), summary.room, summary.coins));
            format!("Your suspended run in {place} will end. {coins}{forfeit}")
        };
        match self {
            Self::ReplaceRun(mode) => {
                Wording { title: "Start a new run?", text: ends(mode), agree: "New run" }
            }
            Self::ReplaceEndless => {
                Wording { title: "Go on in Endless?", text: ends(Mode::Endless), agree: "Go on" }
            }
            Self::ReplaceCampaign => Wording {
                title: "Start a new campaign?",
                text: if cx.campaign().is_some_and(|campaign| campaign.is_complete()) {
                    "This one's map will be lost. Its victory is listed in Records.".into()
                } else {
                    "This one's sectors and technologies will be lost. It costs no coins.".into()
                },
                agree: "Start anew",
            },
            Self::AbandonRun => Wording {
                title: "Abandon this run?",
                text: format!(
                    "It ends as a defeat. {coins}{}",
                    forfeit(cx.session.as_ref().is_some_and(forfeits_first_room))
                ),
                agree: "Abandon",
            },
            Self::RemoveMod(_) => Wording {
                title: "Remove this mod?",
                text: "Adding it again takes its file. The modded profile and its runs are kept."
                    .into(),
                agree: "Remove",
            },
        }
    }

    fn agree(self, cx: &mut Context) -> Transition {
        match self {
            Self::ReplaceRun(_) => launch::begin_run(cx),
            Self::ReplaceEndless => launch::go_on(cx),
            Self::ReplaceCampaign => launch::replace_campaign(cx),
            Self::AbandonRun => {
                cx.command(Command::Abandon);
                routes::end()
            }
            Self::RemoveMod(place) => {
                cx.arrange_mods(|library, store| library.remove(store, place));
                routes::mods(place.saturating_sub(1))
            }
        }
    }
}
