//! Each player's part in a team's run.

use crate::app::context::Context;
use crate::app::screens::parts::{seats, tiles};
use crate::app::ui::{Page, body, display, within};
use crate::art::palette;
use crate::language::{grouped, say};
use crate::math::Rect;
use crate::sim::{SeatReport, View};

const MOST_CARDS: usize = 11;
type Count = fn(&SeatReport) -> u32;
const COUNTS: [(&str, Count); 3] = [
    ("team-kills", |it| it.kills),
    ("team-wrecks", |it| it.wrecks),
    ("team-rescues", |it| it.rescues),
];

pub fn lay_out<I>(page: &mut Page<'_, I>, panel: Rect, view: View<'_>, cx: &Context) {
    let cell = |row: Rect, index: usize| within(row, 580.0 + 94.0 * index as f32, 0.0, 90.0, row.h);
    page.panel(panel, palette::STEEL);
    for (index, (title, _)) in COUNTS.into_iter().enumerate() {
        page.label(
            cell(within(panel, 0.0, 8.0, panel.w, 24.0), index),
            say!(title),
            body(15.0).right(),
        );
    }
    let pitch = (panel.h - 40.0) / view.players() as f32;
    for view in view.seats() {
        let seat = view.seat();
        let top = 32.0 + pitch * (seat.index() as f32 + 0.5) - 18.0;
        let row = within(panel, 0.0, top, panel.w, 36.0);
        let colour = page.looks().seat(seat).colour;
        seats::marker(page, within(row, 18.0, 0.0, 36.0, 36.0), seat);
        page.label(
            within(row, 62.0, 0.0, 116.0, row.h),
            seats::name(cx, seat),
            display(18.0).coloured(colour),
        );
        let cards = view.taken().iter().filter_map(|name| view.rules().card(name));
        for (index, card) in cards.take(MOST_CARDS).enumerate() {
            let square = within(row, 184.0 + 36.0 * index as f32, 3.0, 30.0, 30.0);
            tiles::picture(page, square, view.rules(), card);
        }
        for (index, (_, count)) in COUNTS.into_iter().enumerate() {
            let own = view.reports().filter_map(|report| report.seats.get(seat.index()));
            let total: u64 = own.map(|it| u64::from(count(it))).sum();
            page.label(cell(row, index), grouped(total), display(18.0).right());
        }
    }
}
