//! Gathering a team for a new run.

use super::{Intent, Joining, panel, pressed_by};
use crate::app::context::Context;
use crate::app::cue::Chime;
use crate::app::play::{Pilot, Plan};
use crate::app::screens::launch;
use crate::app::screens::parts::words::{emblem, mode_name};
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Page, Turn, body, display, within};
use crate::app::ui::{Picture, Sheet, Tile};
use crate::art::{Sprite, palette};
use crate::balance::schema::{Card, Drone};
use crate::balance::{Entry, Id};
use crate::controls::{Controller, DeviceEvent, PadButton};
use crate::language::{name_of, say};
use crate::math::Rect;
use crate::progress::Course;
use crate::sim::{MOST_SEATS, Seat};

#[derive(Default)]
pub struct LobbyScreen {
    choices: Choices,
    joining: Joining,
}

#[derive(Clone, Default)]
struct Choices {
    course: Course,
    /// By name. `None` is the profile's own.
    drones: [Option<String>; MOST_SEATS],
}

impl LobbyScreen {
    /// Whoever opens it has a seat.
    pub fn new(cx: &mut Context) -> Self {
        while let Some(seat) = cx.party.first(Pilot::Absent) {
            cx.party.remove(seat);
        }
        if cx.party.seat_of(cx.controller).is_none() {
            cx.party.add(Pilot::Person(cx.controller));
        }
        Self { choices: cx.remembered.recall(), joining: Joining::default() }
    }

    fn drone<'a>(&self, seat: Seat, cx: &'a Context) -> Option<&'a str> {
        let rules = cx.rules();
        let chosen = self.choices.drones[seat.index()].as_ref().and_then(|it| rules.drone.find(it));
        let drone = chosen.filter(|id| owned_drones(cx).contains(id)).or(cx.profile().drone(rules));
        drone.map(|id| rules.drone.name(id))
    }

    fn drone_switch(&self, page: &mut Page<'_, Intent>, rect: Rect, seat: Seat, cx: &Context) {
        let Some(name) = self.drone(seat, cx).filter(|_| cx.party.pilot(seat).is_some()) else {
            return;
        };
        page.hotspot(rect, Intent::Drone(seat), page.looks().seat(seat).colour);
        let name = name_of(Drone::GROUP, name);
        let line = within(rect, 10.0, 10.0, rect.w - 20.0, 22.0);
        let style = display(17.0).centred();
        page.figure(
            line,
            Sprite::named("icon_drone"),
            page.fitted(&name, style, line.w - 32.0),
            style,
        );
    }

    fn leave(&mut self, seat: Seat, cx: &mut Context) {
        cx.party.remove(seat);
        self.choices.drones[seat.index()..].rotate_left(1);
    }

    fn start(&self, cx: &mut Context) -> Transition {
        cx.party.fill_with_bots();
        if cx.party.size() < 2 || !cx.party.is_ready() {
            cx.notices.post(say!("lobby-too-few"));
            cx.refuse();
            return Transition::Stay;
        }
        let team =
            cx.party.pilots().map(|(seat, _)| self.drone(seat, cx).map(Into::into)).collect();
        launch::start(Plan { team, ..Plan::of(self.choices.course) }, cx)
    }
}

impl Screen for LobbyScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        page.shade(0.86);
        page.label(page.at(40.0, 40.0, 600.0, 48.0), say!("lobby-title"), display(46.0));
        let note = say!("lobby-note");
        page.label(page.at(40.0, 96.0, 880.0, 28.0), note, body(17.0));
        page.button(
            page.at(660.0, 614.0, 260.0, 54.0),
            Sprite::named("icon_play"),
            say!("lobby-start"),
            Intent::Start,
        );
        let mut help = say!("lobby-hint");
        for seat in Seat::ALL {
            let rect = panel::place(page, seat, MOST_SEATS);
            if panel::lay_out(page, rect, &cx.party, seat, self.drone(seat, cx)) {
                help = match cx.party.pilot(seat) {
                    Some(Pilot::Person(_)) => say!("lobby-give"),
                    Some(Pilot::Bot) => say!("lobby-dismiss"),
                    Some(Pilot::Absent) | None => say!("lobby-add"),
                };
            }
            self.drone_switch(page, within(rect, 0.0, rect.h + 8.0, rect.w, 42.0), seat, cx);
        }
        if matches!(page.focus(), Some(Intent::Drone(_))) {
            help = say!("lobby-drone");
        }
        page.label(
            page.at(40.0, 556.0, 880.0, 28.0),
            help,
            body(17.0).coloured(palette::TEXT).centred(),
        );
        if cx.rules().endless.is_some() {
            let mode = self.choices.course.mode();
            let (icon, colour) = emblem(mode);
            let rect = page.at(400.0, 614.0, 244.0, 54.0);
            page.hotspot(rect, Intent::Mode, colour);
            let style = display(22.0).coloured(colour).centred();
            page.figure(
                within(rect, 12.0, 13.0, rect.w - 24.0, 28.0),
                icon,
                mode_name(mode),
                style,
            );
        }
        page.back_button(page.at(40.0, 614.0, 180.0, 54.0), Intent::Back);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let mut sheet = Sheet { columns: 2, ..Sheet::new(say!("lobby-title"), Intent::Back) };
        for (seat, _) in cx.party.pilots() {
            sheet.tiles.push(panel::tile(page, &cx.party, seat));
            let drone = self.drone(seat, cx);
            let name = drone.map(|it| name_of(Drone::GROUP, it)).unwrap_or_default();
            let body = page.looks().drone(drone).painted(Some(page.looks().seat(seat).colour));
            let tile = Tile::button(Sprite::named("icon_drone"), name, Intent::Drone(seat));
            sheet.tiles.push(Tile { picture: Picture::Body(Box::new(body)), ..tile });
        }
        if let Some(&free) = Seat::ALL.get(cx.party.size()) {
            sheet.tiles.push(Tile::button(
                Sprite::named("icon_add"),
                say!("touch-add-bot"),
                Intent::Seat(free),
            ));
        }
        if cx.rules().endless.is_some() {
            sheet.add_button("icon_modes", mode_name(self.choices.course.mode()), Intent::Mode);
        }
        sheet.add_button("icon_play", say!("lobby-start"), Intent::Start);
        sheet.show(page);
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        let next = Seat::ALL.get(cx.party.size()).copied();
        let next = cx.party.first(Pilot::Absent).or(next).or(cx.party.first(Pilot::Bot));
        if self.joining.take(intent, next, cx) {
            return Transition::Stay;
        }
        match intent {
            Intent::Start => return self.start(cx),
            Intent::Back => return Transition::Back,
            Intent::Seat(seat) if cx.party.pilot(seat) == Some(Pilot::Bot) => self.leave(seat, cx),
            Intent::Seat(seat) => cx.party.seat(seat, Pilot::Bot),
            Intent::Drone(_) | Intent::Mode => self.turn(intent, Turn::Cycle, cx),
        }
        Transition::Stay
    }

    fn turn(&mut self, control: Intent, turn: Turn, cx: &mut Context) {
        if let Intent::Drone(seat) = control {
            let drones =
                Vec::from_iter(owned_drones(cx).into_iter().map(|id| cx.rules().drone.name(id)));
            let place = drones.iter().position(|it| Some(*it) == self.drone(seat, cx)).unwrap_or(0);
            let step = if turn == Turn::Down { drones.len().saturating_sub(1) } else { 1 };
            let next = drones.iter().cycle().nth(place + step);
            self.choices.drones[seat.index()] = next.map(|name| (*name).into());
        } else if self.choices.course == Course::Trial {
            self.choices.course = Course::Endless;
        } else {
            self.choices.course = Course::Trial;
        }
        cx.remembered.keep(self.choices.clone());
    }

    fn tells_players_apart(&self, _: &Context) -> bool {
        true
    }

    fn hear(
        &mut self,
        from: Controller,
        event: DeviceEvent,
        cx: &mut Context,
    ) -> Option<Transition> {
        let by = |button| pressed_by(button, from, event, cx);
        if let Some(seat) = by(PadButton::B).filter(|_| cx.party.people().len() > 1) {
            self.leave(seat, cx);
            cx.chime(Chime::Back);
        } else if by(PadButton::Start).is_some() {
            return Some(self.start(cx));
        } else {
            let down = by(PadButton::LeftBumper).map(|seat| (seat, Turn::Down));
            let (seat, turn) = down.or(by(PadButton::RightBumper).map(|seat| (seat, Turn::Up)))?;
            self.turn(Intent::Drone(seat), turn, cx);
            cx.chime(Chime::Move);
        }
        Some(Transition::Stay)
    }

    fn update(&mut self, dt: f32, cx: &mut Context) -> Transition {
        self.joining.settling -= dt;
        if cx.rules().endless.is_none() {
            self.choices.course = Course::Trial;
        }
        Transition::Stay
    }
}

fn owned_drones(cx: &Context) -> Vec<Id<Drone>> {
    let drones = cx.rules().drone.iter().map(|(id, ..)| id);
    drones.filter(|id| cx.profile().has(cx.rules(), Card::Drone(*id))).collect()
}
