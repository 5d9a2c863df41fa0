//! Taking the seats of a run that is under way: one that is continued or taken over, or has lost a pad.

use super::{Intent, Joining, panel};
use crate::app::context::Context;
use crate::app::play::Pilot;
use crate::app::screens::routes;
use crate::app::stack::{Screen, ScreenKind, Transition};
use crate::app::ui::Sheet;
use crate::app::ui::{Page, body, display};
use crate::art::{Sprite, palette};
use crate::language::say;

#[derive(Default)]
pub struct SeatsScreen {
    joining: Joining,
}

impl Screen for SeatsScreen {
    type Intent = Intent;

    const KIND: ScreenKind = ScreenKind::Pause;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(session) = &cx.session else { return };
        page.shade(0.86);
        page.label(page.at(40.0, 40.0, 600.0, 48.0), say!("seats-title"), display(46.0));
        let note = say!("seats-note");
        page.label(page.at(40.0, 96.0, 880.0, 28.0), note, body(17.0));
        page.button(
            page.at(660.0, 614.0, 260.0, 54.0),
            Sprite::named("icon_play"),
            say!("resume"),
            Intent::Start,
        );
        let mut help = String::new();
        for view in session.run.view().seats() {
            let seat = view.seat();
            let rect = panel::place(page, seat, view.players() as usize);
            if panel::lay_out(page, rect, &cx.party, seat, view.drone()) {
                help = match cx.party.pilot(seat) {
                    Some(Pilot::Person(_)) => say!("lobby-give"),
                    _ => say!("seats-take"),
                };
            }
        }
        page.label(
            page.at(40.0, 520.0, 880.0, 28.0),
            help,
            body(17.0).coloured(palette::TEXT).centred(),
        );
        let text = if session.counts() { say!("save-and-leave") } else { say!("leave") };
        page.button(
            page.at(40.0, 614.0, 310.0, 54.0),
            Sprite::named("icon_back"),
            text,
            Intent::Back,
        );
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let mut sheet = Sheet::new(say!("seats-title"), None);
        sheet.tiles =
            cx.party.pilots().map(|(seat, _)| panel::tile(page, &cx.party, seat)).collect();
        sheet.add_button("icon_back", say!("leave"), Intent::Back);
        sheet.add_button("icon_play", say!("resume"), Intent::Start);
        sheet.show(page);
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        let next = cx.party.first(Pilot::Absent).or(cx.party.first(Pilot::Bot));
        if self.joining.take(intent, next, cx) {
            return Transition::Stay;
        }
        let own = cx.party.seat_of(cx.controller);
        match intent {
            Intent::Start if cx.party.people().is_empty() => cx.refuse(),
            Intent::Start => {
                cx.party.fill_with_bots();
                return routes::run(cx);
            }
            Intent::Seat(seat) => match cx.party.pilot(seat).zip(own) {
                Some((Pilot::Bot | Pilot::Absent, own)) => {
                    cx.party.seat(own, Pilot::Absent);
                    cx.party.seat(seat, Pilot::Person(cx.controller));
                }
                _ => cx.party.seat(seat, Pilot::Bot),
            },
            Intent::Back => {
                cx.leave_run();
                return routes::title();
            }
            Intent::Drone(_) | Intent::Mode => {}
        }
        Transition::Stay
    }

    fn tells_players_apart(&self, _: &Context) -> bool {
        true
    }

    fn update(&mut self, dt: f32, _: &mut Context) -> Transition {
        self.joining.settling -= dt;
        Transition::Stay
    }
}
