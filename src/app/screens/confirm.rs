//! A question before something that cannot be undone. The safe answer has the focus.

use super::parts::words::{forfeits_first_room, other_day, would_forfeit};
use super::{launch, routes};
use crate::app::context::Context;
use crate::app::play::Plan;
use crate::app::stack::{Screen, ScreenKind, Station, Transition};
use crate::app::ui::TARGET;
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::language::say;
use crate::math::{Rect, vec2};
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
    title: String,
    text: String,
    agree: String,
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
        let panel = Rect::around(page.canvas.centre(), vec2(580.0, 280.0));
        page.panel(panel, palette::HEAT);
        page.label(within(panel, 30.0, 30.0, 520.0, 40.0), title, display(32.0).centred());
        page.paragraph(within(panel, 40.0, 82.0, 500.0, 96.0), text, body(18.0).centred());
        let [left, right] = [40.0, 300.0].map(|x| within(panel, x, 188.0, 240.0, TARGET));
        page.button(left, Sprite::named("icon_back"), say!("confirm-keep"), Intent::Decline);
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
        let with_its_coins = |ending: String, forfeits: bool| {
            let are_kept = cx.saves.is_profile_stored() || !cx.save_state().is_stopped();
            let coins =
                if are_kept { say!("confirm-coins-kept") } else { say!("confirm-coins-lost") };
            let forfeit =
                if forfeits { format!(" {}.", say!("first-room-forfeit")) } else { String::new() };
            format!("{ending} {coins}{forfeit}")
        };
        let ends = |mode: Mode| {
            let Some(replay) = cx.saves.suspended(mode) else { return String::new() };
            let summary = replay.summary();
            let ending = match (other_day(mode, summary, cx.today), summary.sector) {
                (Some(day), _) => {
                    return say!("confirm-daily-ends", day = day, room = summary.room);
                }
                (None, Some(sector)) => say!("confirm-mission-ends", sector = sector),
                (None, None) => say!("confirm-run-ends", room = summary.room),
            };
            with_its_coins(ending, would_forfeit(mode, replay.setup(), summary.room, summary.coins))
        };
        match self {
            Self::ReplaceRun(mode) => {
                Wording { title: say!("confirm-new-run"), text: ends(mode), agree: say!("new-run") }
            }
            Self::ReplaceEndless => Wording {
                title: say!("confirm-endless"),
                text: ends(Mode::Endless),
                agree: say!("go-on"),
            },
            Self::ReplaceCampaign => Wording {
                title: say!("confirm-campaign"),
                text: if cx.campaign().is_some_and(|campaign| campaign.is_complete()) {
                    say!("confirm-won-campaign")
                } else {
                    say!("confirm-open-campaign")
                },
                agree: say!("confirm-anew"),
            },
            Self::AbandonRun => Wording {
                title: say!("confirm-abandon-run"),
                text: with_its_coins(
                    say!("confirm-defeat"),
                    cx.session.as_ref().is_some_and(forfeits_first_room),
                ),
                agree: say!("confirm-abandon"),
            },
            Self::RemoveMod(_) => Wording {
                title: say!("confirm-remove-mod"),
                text: say!("confirm-mod-gone"),
                agree: say!("confirm-remove"),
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
