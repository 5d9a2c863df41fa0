//! The choices after a room or a monolith: the vault, and then an upgrade and a door.

mod budget;
mod column;
mod doors;
mod mutation;
mod rows;
mod team;
mod touch;
mod upgrades;
mod vault;

use doors::Detail;
pub use team::TeamCardsScreen;

use super::end::EndScreen;
use super::parts::{self, scrubber, words};
use super::pause::{self, PauseScreen};
use super::replay_keys::{self, transport};
use crate::app::context::Context;
use crate::app::play::{Session, Showing, Transport};
use crate::app::stack::{Screen, ScreenKind, Transition};
use crate::app::ui::{Badge, Page, Shape, Turn, body, display};
use crate::art::{Colour, Sprite, palette};
use crate::controls::{Button, DeviceEvent, Key};
use crate::language::{grouped, say};
use crate::math::Rect;
use crate::sim::{Command, Phase, View};

const LEFT: f32 = 28.0;

pub struct CardsScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Choose(Command),
    Pause,
    /// Of a replay. Pressing it pauses, and turning it seeks.
    Timeline,
}

impl Screen for CardsScreen {
    type Intent = Intent;

    const KIND: ScreenKind = ScreenKind::Interlude;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(session) = &cx.session else { return };
        let view = session.run.view();
        let is_first = is_first_offer(session, cx);
        if session.is_played_by_hand() {
            safe_choice(view).into_iter().for_each(|it| page.start_on(Intent::Choose(it)));
        }
        if view.phase() == Phase::Vault {
            header(page, view);
            vault::lay_out(page, session);
        } else if let Some(offer) = view.offer() {
            header(page, view);
            if view.phase() == Phase::Upgrade {
                upgrades::lay_out(page, session, &offer);
                if !is_first {
                    doors::glimpse(page, session, &offer);
                }
            } else {
                let detail = if is_first { Detail::Least } else { Detail::All };
                doors::lay_out(page, session, view, &offer, session.is_played_by_hand(), detail);
            }
        }
        if session.is_a_recording() {
            scrubber::lay_out(page, session, Intent::Timeline);
            page.on_accept(Intent::Timeline);
        }
        // While presses are ignored, nothing looks ready for one.
        if page.is_guarded {
            page.unlight();
        }
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(session) = &cx.session else { return };
        touch::lay_out(page, session, session.run.view(), session.is_played_by_hand());
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Choose(command) => choose(command, cx),
            Intent::Pause => Transition::push(PauseScreen),
            Intent::Timeline => {
                transport(Transport::Pause, cx);
                Transition::Stay
            }
        }
    }

    fn turn(&mut self, _timeline: Intent, turn: Turn, cx: &mut Context) {
        transport(Transport::Timeline(turn), cx);
    }

    fn intercept(&mut self, event: DeviceEvent, cx: &mut Context) -> Option<Transition> {
        replay_keys::take_over(event, cx)
            .or_else(|| pause::on_pause_button(event, cx, Transition::push(PauseScreen)))
    }

    fn update(&mut self, _: f32, cx: &mut Context) -> Transition {
        match cx.session.as_ref().map(Session::showing) {
            Some(Showing::Cards) => Transition::Stay,
            Some(Showing::End) => Transition::replace(EndScreen),
            Some(Showing::Fight) | None => Transition::BackToFirstButton,
        }
    }
}

/// A newcomer has enough to take in here without all that a door can say.
fn is_first_offer(session: &Session, cx: &Context) -> bool {
    session.counts() && session.run.view().room() == 1 && cx.profile().is_on_its_first_run()
}

/// For the focus, where the first card would cost a gun that was chosen, or cannot be paid for.
fn safe_choice(view: View<'_>) -> Option<Command> {
    match view.phase() {
        Phase::Vault => {
            let was_chosen = |old| view.taken().iter().any(|it| it == view.rules().card_name(old));
            let mut cards = view.vault_cards().iter();
            let place = cards.position(|card| !view.replaced_by(*card).is_some_and(was_chosen))?;
            Some(Command::Take(place as u8))
        }
        Phase::Upgrade => {
            let is_too_dear = view.upgrade_cards().iter().all(|it| it.bullets_left.is_none());
            is_too_dear.then_some(Command::SkipUpgrade)
        }
        _ => None,
    }
}

/// Whether the run on screen has several seats to choose for.
pub fn are_a_teams(cx: &Context) -> bool {
    cx.session.as_ref().is_some_and(|session| session.run.view().is_a_team())
}

/// From the fight.
pub fn open(cx: &Context) -> Transition {
    if are_a_teams(cx) {
        Transition::push(TeamCardsScreen::default())
    } else {
        Transition::push(CardsScreen)
    }
}

fn choose(command: Command, cx: &mut Context) -> Transition {
    let phase = cx.session.as_ref().map(|it| it.run.view().phase());
    cx.command(command);
    // The run has its own sounds for a choice.
    cx.press_sound = None;
    let is_upgraded = cx.session.as_ref().is_some_and(|it| it.run.view().phase() == Phase::Mutate);
    // Any choice in the vault brings other cards, a reroll too.
    if phase == Some(Phase::Vault) || is_upgraded { Transition::Renew } else { Transition::Stay }
}

/// What both pages begin with: what has been won, and what there is to spend.
fn header(page: &mut Page<'_, Intent>, view: View<'_>) {
    page.shade(0.82);
    page.on_back(Intent::Pause);
    let (title, detail, mut paid) = match view.monoliths() {
        Some((standing, all)) => {
            let left = say!("cleared-monoliths-left", standing = standing, all = all);
            let detail = Badge::new(Sprite::named("icon_monolith"), left, palette::MUTED);
            (say!("cleared-monolith"), detail, say!("cleared-monolith-pay", n = view.income()))
        }
        None => (
            say!("cleared-room", room = view.room()),
            par(view),
            say!("cleared-pay", n = view.income()),
        ),
    };
    page.label(page.at(LEFT, 16.0, 480.0, 40.0), title, display(36.0));
    page.badge(
        page.at(LEFT, 57.0, if view.door().prize.is_some() { 380.0 } else { 520.0 }, 22.0),
        detail,
        body(15.0),
    );

    if let Some(prize) = view.door().prize {
        paid += " · ";
        paid += &match view.report().prize {
            Some(_) => say!("door-prize", prize = parts::doors::prize_text(&prize)),
            None => say!("cleared-no-prize"),
        };
    }
    page.label(
        page.at(412.0, 54.0, 520.0, 24.0),
        paid,
        body(15.0).coloured(palette::PLAYER).right(),
    );
    if !view.is_a_team() {
        resources(page, view);
    }
}

fn resources(page: &mut Page<'_, Intent>, view: View<'_>) {
    let player = view.player();
    let health = words::health(&player);
    let style = display(26.0).right();
    page.figure(
        page.at(560.0, 22.0, 210.0, 28.0),
        Sprite::named("icon_health"),
        health,
        style.coloured(palette::HEALTH),
    );
    page.figure(
        page.at(790.0, 22.0, 142.0, 28.0),
        Sprite::named("icon_bullet"),
        grouped(player.bullets),
        style.coloured(palette::PLAYER),
    );
}

fn par(view: View<'_>) -> Badge {
    let report = view.report();

    let colour = if report.met_par() { palette::HEALTH } else { palette::MUTED };
    let is_set = view.rules().room(view.room()).par.is_some();
    let verdict = words::par(report);
    let text = if is_set { say!("par-is-set", verdict = verdict) } else { verdict };
    Badge::new(Sprite::named("icon_par"), text, colour)
}

/// Opens a card that `command` takes. While it `is_open` it can be picked, also by the key with its number.
fn frame(
    page: &mut Page<'_, Intent>,
    rect: Rect,
    index: usize,
    accent: Colour,
    command: Command,
    is_open: bool,
) {
    page.add(rect, Shape::Card(command));
    if !is_open {
        return page.panel(rect, accent);
    }
    let intent = Intent::Choose(command);
    page.hotspot(rect, intent, accent);
    page.hotkey(Button::Key(Key::Char(char::from(b'1' + index as u8))), intent);
}
