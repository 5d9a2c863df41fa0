//! Every feat with its progress, the coins that they have paid, and the paints.

mod details;
mod paints;

use super::parts::paging::Paging;
use super::parts::tiles::purse;
use crate::app::context::Context;
use crate::app::cue::Chime;
use crate::app::screens::parts::tiles;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Detail, Sheet, Tile};
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::Entry;
use crate::balance::Id;
use crate::balance::schema::Feat;
use crate::language::{name_of, say};
use crate::math::Rect;

const COLUMNS: usize = 12;
const ON_A_PAGE: usize = 48;

#[derive(Default)]
pub struct FeatsScreen {
    paging: Paging<ON_A_PAGE>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// A feat, which is only read about while it has the focus.
    Read(Id<Feat>),
    /// The one that this feat pays, or with `None` the drone's own colours.
    Paint(Option<Id<Feat>>),
    Collect,
    TurnPage,
    Back,
}

impl Screen for FeatsScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let rules = cx.rules();
        let profile = cx.profile();
        let feats = rules.feats();
        page.shade(0.88);
        page.label(page.at(40.0, 30.0, 220.0, 48.0), say!("feats"), display(46.0));
        let earned = feats.iter().filter(|id| profile.has_earned(rules.feat.name(**id))).count();
        let tally = say!("feats-tally", earned = earned, all = feats.len());
        page.label(page.at(280.0, 36.0, 400.0, 26.0), tally, body(17.0));
        let share = earned as f32 / feats.len().max(1) as f32;
        page.bar(page.at(280.0, 66.0, 400.0, 8.0), share, palette::COIN);
        purse(page, profile.coins);

        // It comes first, and so has the focus.
        let due = profile.feat_coins_due();
        if due > 0 {
            let text = say!("feats-collect", coins = due);
            let rect = page.at(632.0, 634.0, 288.0, 46.0);
            page.button(rect, Sprite::named("icon_coin"), &text, Intent::Collect);
        }
        for (index, &id) in self.paging.shown(&feats).iter().enumerate() {
            let x = 40.0 + 74.0 * (index % COLUMNS) as f32;
            let y = 100.0 + 80.0 * (index / COLUMNS) as f32;
            tile(page, page.at(x, y, 66.0, 72.0), id, cx);
        }
        let shown = match page.focus() {
            Some(Intent::Read(id) | Intent::Paint(Some(id))) => Some(id),
            _ => most_notable(&feats, cx),
        };
        if let Some(id) = shown {
            details::lay_out(page, page.at(40.0, 424.0, 584.0, 198.0), id, cx);
        }
        paints::lay_out(page, page.at(632.0, 424.0, 288.0, 198.0), cx);
        page.back_button(page.at(40.0, 634.0, 180.0, 46.0), Intent::Back);
        self.paging.button(page, page.at(232.0, 634.0, 240.0, 46.0), &feats, Intent::TurnPage);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let (rules, profile) = (cx.rules(), cx.profile());
        let mut sheet = Sheet::new(say!("feats"), Intent::Back);
        sheet.figures.push(tiles::coins(profile.coins));
        for id in rules.feats() {
            let name = rules.feat.name(id);
            let look = page.looks().of::<Feat>(name);
            let tile =
                Tile::pick(look.icon, name_of(Feat::GROUP, name), look.colour, Intent::Read(id));
            sheet.tiles.push(tile.noting(details::standing(id, cx)));
        }
        if profile.feat_coins_due() > 0 {
            sheet.add_button(
                "icon_coin",
                say!("feats-collect", coins = profile.feat_coins_due()),
                Intent::Collect,
            );
        }
        if let Some(next) = paints::next(cx) {
            sheet.add_button("icon_paint", paints::paint_name(profile.paint()), next);
        }
        sheet.show_with(page, |page, intent| {
            let Intent::Read(id) = intent else { return None };
            Some(Detail::of(details::caption(page, id, cx)))
        });
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Read(_) => cx.press_sound = None,
            Intent::Paint(feat) => paints::choose(feat, cx),
            Intent::Collect => {
                cx.change_profile(|profile, _| profile.collect_feats());
                cx.press_sound = Some(Chime::Purchase);
            }
            Intent::TurnPage => self.paging.turn(),
            Intent::Back => return Transition::Back,
        }
        Transition::Stay
    }
}

fn tile(page: &mut Page<'_, Intent>, rect: Rect, id: Id<Feat>, cx: &Context) {
    let name = cx.rules().feat.name(id);
    let look = page.looks().of::<Feat>(name);
    let progress = cx.profile().feat(name);
    let picture = within(rect, 13.0, 9.0, 40.0, 40.0);
    if progress.is_earned {
        page.hotspot(rect, Intent::Read(id), look.colour);
        page.icon(picture, look.icon, look.colour);
        let (mark, colour) = if progress.coins_due > 0 {
            ("icon_coin", palette::COIN)
        } else {
            ("icon_check", palette::HEALTH)
        };
        page.icon(within(rect, 25.0, 52.0, 16.0, 16.0), Sprite::named(mark), colour);
    } else {
        page.hotspot(rect, Intent::Read(id), palette::STEEL);
        page.icon(picture, look.icon, palette::STEEL.mix(palette::MUTED, 0.3));
        page.bar(within(rect, 10.0, 57.0, 44.0, 5.0), share_done(id, cx), look.colour);
    }
}

/// From 0 to 1.
fn share_done(id: Id<Feat>, cx: &Context) -> f32 {
    let feats = &cx.rules().feat;
    cx.profile().feat(feats.name(id)).best as f32 / feats[id].goal.get().max(1) as f32
}

/// One whose coins are waiting, or else the nearest to being earned.
fn most_notable(feats: &[Id<Feat>], cx: &Context) -> Option<Id<Feat>> {
    let interest = |id: &Id<Feat>| match cx.profile().feat(cx.rules().feat.name(*id)) {
        progress if progress.coins_due > 0 => 2.0,
        progress if progress.is_earned => -1.0,
        _ => share_done(*id, cx),
    };
    feats.iter().rev().copied().max_by(|a, b| interest(a).total_cmp(&interest(b)))
}
