//! Choosing the pacts of the next trial or Endless run.

use super::parts::goals;
use super::parts::paging::Paging;
use super::{launch, trade};
use crate::app::context::Context;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Badge, Detail, Sheet, Tile};
use crate::app::ui::{Caption, Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::schema::{Card, Pact};
use crate::balance::{Entry, Id};
use crate::language::{grouped, name_of, say};
use crate::math::Rect;

const COLUMNS: usize = 4;
const ON_A_PAGE: usize = 16;

#[derive(Default)]
pub struct PactsScreen {
    paging: Paging<ON_A_PAGE>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Takes its next rank, and after the last one none.
    Cycle(Id<Pact>),
    Clear,
    TurnPage,
    Back,
    NewRun,
}

impl Screen for PactsScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let pacts = cx.rules().pacts();
        page.shade(0.88);
        page.label(page.at(40.0, 30.0, 220.0, 48.0), say!("pacts"), display(46.0));
        ladder(page, page.at(280.0, 30.0, 640.0, 52.0), cx);

        let mut caption = None;
        for (index, &id) in self.paging.shown(&pacts).iter().enumerate() {
            let x = 40.0 + 222.0 * (index % COLUMNS) as f32;
            let y = 100.0 + 86.0 * (index / COLUMNS) as f32;
            caption = tile(page, page.at(x, y, 214.0, 78.0), id, cx).or(caption);
        }
        let hint = say!("pacts-hint");
        let caption = caption.unwrap_or_else(|| Caption::new(say!("pacts"), "", hint, goals::PACT));
        let frame = page.at(40.0, 448.0, 114.0, 174.0);
        let icon = match page.focus() {
            Some(Intent::Cycle(id)) => page.looks().of::<Pact>(cx.rules().pact.name(id)).icon,
            _ => goals::pact_icon(),
        };
        page.panel(frame, caption.colour);
        page.icon(within(frame, 12.0, 42.0, 90.0, 90.0), icon, caption.colour);
        caption.show(page, page.at(162.0, 448.0, 462.0, 174.0));
        stakes(page, page.at(632.0, 448.0, 288.0, 174.0), cx);

        page.back_button(page.at(40.0, 634.0, 180.0, 46.0), Intent::Back);
        let clear = page.at(232.0, 634.0, 180.0, 46.0);
        page.button(clear, Sprite::named("icon_erase"), say!("pacts-clear"), Intent::Clear);
        self.paging.button(page, page.at(446.0, 634.0, 240.0, 46.0), &pacts, Intent::TurnPage);
        let play = page.at(720.0, 634.0, 200.0, 46.0);
        page.button(play, Sprite::named("icon_play"), say!("new-run"), Intent::NewRun);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let (rules, profile) = (cx.rules(), cx.profile());
        let level = profile.pact_level(rules);
        let mut sheet = Sheet::new(
            say!("pacts-level", level = level, highest = rules.highest_pact_level()),
            Intent::Back,
        );
        let prize = format!("+{}", grouped(profile.pact_prize(rules, drone_name(cx), level)));
        sheet.figures.push(Badge::new(Sprite::named("icon_coin"), prize, palette::COIN));
        for id in rules.pacts() {
            let (name, rank) = (rules.pact.name(id), profile.pact_rank(rules, id));
            let look = page.looks().of::<Pact>(name);
            let colour = if rank > 0 { look.colour } else { palette::MUTED };
            let ranks = Badge::new(
                goals::pact_icon(),
                say!("count-of", done = rank, all = rules.pact[id].ranks.get()),
                colour,
            );
            sheet.tiles.push(
                Tile::pick(look.icon, name_of(Pact::GROUP, name), colour, Intent::Cycle(id))
                    .noting(ranks),
            );
        }
        sheet.add_button("icon_erase", say!("pacts-clear"), Intent::Clear);
        sheet.add_button("icon_play", say!("new-run"), Intent::NewRun);
        sheet.show_with(page, |page, intent| {
            let Intent::Cycle(id) = intent else { return None };
            let caption = goals::pact_caption(page, rules, id, profile.pact_rank(rules, id));
            Some(Detail::of(caption).with("icon_up", say!("touch-next-rank"), intent))
        });
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Cycle(id) => {
                cx.change_profile(|profile, rules| profile.cycle_pact(rules, id));
                trade::when_it_counts(cx).into_iter().for_each(|text| cx.notices.post(text));
            }
            Intent::Clear => cx.change_profile(|profile, _| profile.clear_pacts()),
            Intent::TurnPage => self.paging.turn(),
            Intent::Back => return Transition::Back,
            Intent::NewRun => return launch::offer_run(cx),
        }
        Transition::Stay
    }
}

/// Returns its caption while it has the focus.
fn tile(page: &mut Page<'_, Intent>, rect: Rect, id: Id<Pact>, cx: &Context) -> Option<Caption> {
    let rules = cx.rules();
    let name = rules.pact.name(id);
    let pact = &rules.pact[id];
    let rank = cx.profile().pact_rank(rules, id);
    let look = page.looks().of::<Pact>(name);
    let is_taken = rank > 0;
    let accent = if is_taken { look.colour } else { palette::STEEL };
    let is_focused = page.hotspot(rect, Intent::Cycle(id), accent);
    if is_taken {
        page.fill(within(rect, 5.0, 13.0, 52.0, 52.0), look.colour.faded(0.16));
    }
    let icon_colour = if is_taken { look.colour } else { palette::MUTED.shaded(0.8) };
    page.icon(within(rect, 9.0, 17.0, 44.0, 44.0), look.icon, icon_colour);

    let style = body(16.0).coloured(if is_taken { palette::WHITE } else { palette::MUTED });
    let title = page.fitted(&name_of(Pact::GROUP, name), style, 148.0);
    page.label(within(rect, 62.0, 11.0, 148.0, 26.0), title, style);
    let ranks = pact.ranks.get();
    let pips = within(rect, 62.0, 50.0, (30.0 * ranks as f32).min(90.0), 9.0);
    page.pips(pips, ranks, rank, look.colour);
    let levels = pact.level.get() * rank.max(1);
    let style = display(16.0).coloured(icon_colour).right();
    page.label(within(rect, 154.0, 42.0, 46.0, 24.0), format!("+{levels}"), style);
    is_focused.then(|| goals::pact_caption(page, rules, id, rank))
}

/// The run's level, against the drone's best and the highest that there is.
fn ladder(page: &mut Page<'_, Intent>, area: Rect, cx: &Context) {
    let rules = cx.rules();
    let level = cx.profile().pact_level(rules);
    let best = cx.profile().best_pact_level(drone_name(cx));
    let highest = rules.highest_pact_level().max(1);
    let style = display(26.0).coloured(goals::PACT).right();
    let text = say!("pacts-level", level = level, highest = highest);
    page.figure(within(area, 0.0, 0.0, area.w, 28.0), goals::pact_icon(), text, style);
    let track = within(area, 0.0, 38.0, area.w, 10.0);
    page.pips(track, highest.min(160), (level * highest.min(160)) / highest, goals::PACT);
    let won = track.w * (best as f32 / highest as f32).min(1.0);
    page.fill(within(track, 0.0, 13.0, won, 3.0), palette::COIN);
}

/// What the chosen drone has won, and what it stands to win.
fn stakes(page: &mut Page<'_, Intent>, panel: Rect, cx: &Context) {
    let rules = cx.rules();
    let profile = cx.profile();
    let best = profile.best_pact_level(drone_name(cx));
    let prize = profile.pact_prize(rules, drone_name(cx), profile.pact_level(rules));
    page.panel(panel, palette::COIN);
    if let Some(card) = profile.drone(rules).map(Card::Drone) {
        let look = page.looks().drone(drone_name(cx)).painted(cx.paint());
        page.portrait(within(panel, 8.0, 6.0, 84.0, 84.0), &look);
        let name = page.fitted(&page.words().name(rules, card), display(20.0), 176.0);
        page.label(within(panel, 98.0, 18.0, 176.0, 28.0), name, display(20.0));
    }
    page.label(
        within(panel, 98.0, 50.0, 182.0, 26.0),
        say!("pacts-best", level = best),
        body(16.0),
    );
    let colour = if prize > 0 { palette::COIN } else { palette::STEEL };
    page.figure(
        within(panel, 16.0, 96.0, 256.0, 30.0),
        Sprite::named("icon_coin"),
        format!("+{}", grouped(prize)),
        display(28.0).coloured(colour).centred(),
    );
    let note = if prize > 0 { say!("pacts-prize") } else { say!("pacts-no-prize") };
    page.label(within(panel, 16.0, 132.0, 256.0, 26.0), note, body(16.0).centred());
}

fn drone_name(cx: &Context) -> Option<&str> {
    cx.profile().drone(cx.rules()).map(|id| cx.rules().drone.name(id))
}
