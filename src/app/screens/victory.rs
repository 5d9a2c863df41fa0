//! What a won campaign came to, which Records can show again.

use super::ending::EndingScreen;
use super::parts::tiles;
use super::seed;
use crate::app::context::Context;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::Sheet;
use crate::app::ui::{Badge, Page, body, display, grid, within};
use crate::art::{Sprite, palette};
use crate::language::say;
use crate::math::{Rect, Vec2};
use crate::progress::Victory;

pub struct VictoryScreen {
    pub victory: Victory,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Back,
    CopySeed,
    WatchEnding,
}

impl Screen for VictoryScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        page.shade(0.9);
        page.icon(page.at(430.0, 26.0, 100.0, 100.0), Sprite::named("icon_trophy"), palette::COIN);
        let headline = display(56.0).coloured(palette::COIN).centred();
        page.label(page.at(40.0, 132.0, 880.0, 62.0), say!("world-won"), headline);
        let ending = say!("victory-line");
        let style = body(19.0).coloured(palette::TEXT).centred();
        page.label(page.at(40.0, 198.0, 880.0, 30.0), ending, style);
        self.totals(page, 248.0);
        self.technologies(page, cx, 322.0);

        let note = if cx.saves.is_profile_stored() {
            say!("victory-kept")
        } else {
            say!("victory-unsaved")
        };
        page.label(page.at(40.0, 590.0, 880.0, 28.0), note, body(16.0).centred());
        page.back_button(page.at(40.0, 634.0, 180.0, 46.0), Intent::Back);
        let watch = page.at(232.0, 634.0, 276.0, 46.0);
        page.button(watch, Sprite::named("icon_play"), say!("victory-watch"), Intent::WatchEnding);
        page.seed_button(page.at(520.0, 634.0, 400.0, 46.0), &self.victory.seed, Intent::CopySeed);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let mut sheet = Sheet::new(say!("world-won"), Intent::Back);
        sheet.add_button("icon_copy", say!("touch-copy-seed"), Intent::CopySeed);
        sheet.add_button("icon_play", say!("victory-watch"), Intent::WatchEnding);
        sheet.show(page);
        self.totals(page, 100.0);
        self.technologies(page, cx, 174.0);
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Back => Transition::Back,
            Intent::WatchEnding => Transition::push(EndingScreen::of_campaign(&self.victory, cx)),
            Intent::CopySeed => {
                seed::copy_from(self, cx);
                Transition::Stay
            }
        }
    }

    fn seed(&self, _: &Context) -> Option<String> {
        Some(self.victory.seed.clone())
    }
}

impl VictoryScreen {
    fn totals(&self, page: &mut Page<'_, Intent>, top: f32) {
        let Victory { sectors, attempts, day, .. } = self.victory;
        let day = day.map_or(say!("victory-undated"), |day| day.to_string());
        let totals = [
            Badge::new(
                Sprite::named("icon_flag"),
                say!("count-sectors", n = sectors),
                palette::PLAYER,
            ),
            Badge::new(
                Sprite::named("icon_restart"),
                say!("count-attempts", n = attempts),
                palette::TEXT,
            ),
            Badge::new(Sprite::named("icon_daily"), day, palette::TEXT),
        ];
        for (index, total) in totals.into_iter().enumerate() {
            let cell = page.at(40.0 + 297.0 * index as f32, top, 286.0, 62.0);
            page.panel(cell, palette::STEEL);
            page.badge(within(cell, 10.0, 17.0, 266.0, 28.0), total, display(22.0).centred());
        }
    }

    fn technologies(&self, page: &mut Page<'_, Intent>, cx: &Context, top: f32) {
        let rules = cx.rules();
        let names = self.victory.technologies.iter();
        let cards: Vec<_> = names.filter_map(|name| rules.card(name)).collect();
        let panel = page.at(40.0, top, 880.0, 256.0);
        page.panel(panel, palette::STEEL);
        let title = say!("victory-technologies", n = cards.len());
        page.label(within(panel, 24.0, 12.0, 600.0, 28.0), title, display(18.0));
        for (cell, card) in
            grid(within(panel, 24.0, 50.0, 832.0, 192.0), 14, cards.len()).zip(cards)
        {
            let square = Rect::around(cell.centre(), Vec2::splat(cell.w.min(cell.h)));
            tiles::picture(page, square, rules, card);
        }
    }
}
