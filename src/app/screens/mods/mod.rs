//! The installed mods: adding, switching, ordering and removing them.

mod details;
pub mod files;

use files::FilesScreen;

use super::confirm::{ConfirmScreen, Question};
use super::launch;
use super::parts::paging::Paging;
use crate::app::context::Context;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Badge, Detail, Sheet, Tile};
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::language::say;
use crate::math::Rect;
use crate::mods::Installed;
use crate::text::printable;

const ON_A_PAGE: usize = 7;

#[derive(Default)]
pub struct ModsScreen {
    paging: Paging<ON_A_PAGE>,
    /// The mod that is described while the focus is on none.
    shown: usize,
    has_a_run_waiting: bool,
    /// The keys of `looks.toml` that the game's content lacks.
    stand_ins: Vec<String>,
}

/// Each number is a place in the library.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Switch(usize),
    Raise(usize),
    Lower(usize),
    Remove(usize),
    Add,
    ContinueModdedRun,
    TurnPage,
    Back,
}

impl ModsScreen {
    pub fn showing(place: usize) -> Self {
        Self { paging: Paging::at(place), shown: place, ..Self::default() }
    }

    fn list(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let mods = cx.mods.library.mods();
        let places = Vec::from_iter(0..mods.len());
        for (line, &place) in self.paging.shown(&places).iter().enumerate() {
            row(page, page.at(40.0, 96.0 + 66.0 * line as f32, 470.0, 58.0), place, cx);
        }
        self.paging.button(page, page.at(270.0, 34.0, 240.0, 46.0), mods, Intent::TurnPage);
    }
}

impl Screen for ModsScreen {
    type Intent = Intent;

    fn enter(&mut self, cx: &mut Context) -> Transition {
        self.has_a_run_waiting = cx.saves.has_a_modded_run_waiting();
        self.stand_ins = cx.assets.looks().missing(cx.rules());
        Transition::Stay
    }

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        page.shade(0.88);
        page.label(page.at(40.0, 30.0, 220.0, 48.0), say!("mods"), display(46.0));
        self.list(page, cx);
        let last = cx.mods.library.mods().len().checked_sub(1);
        let shown = match page.focus() {
            Some(
                Intent::Switch(it) | Intent::Raise(it) | Intent::Lower(it) | Intent::Remove(it),
            ) => it,
            _ => self.shown,
        };
        match last {
            Some(last) => {
                let panel = page.at(526.0, 30.0, 394.0, 520.0);
                details::show(page, panel, cx, shown.min(last), &self.stand_ins);
            }
            None => details::invitation(page, page.at(40.0, 96.0, 880.0, 454.0)),
        }
        page.paragraph(page.at(40.0, 560.0, 880.0, 62.0), profile_note(cx), body(16.0));

        let add = page.at(700.0, 634.0, 220.0, 46.0);
        page.button(add, Sprite::named("icon_add"), say!("mods-add"), Intent::Add);
        if self.has_a_run_waiting {
            let rect = page.at(290.0, 634.0, 398.0, 46.0);
            let text = say!("mods-continue");
            page.button(rect, Sprite::named("icon_play"), text, Intent::ContinueModdedRun);
        }
        page.back_button(page.at(40.0, 634.0, 180.0, 46.0), Intent::Back);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let mut sheet = Sheet { columns: 1, ..Sheet::new(say!("mods"), Intent::Back) };
        let mods = cx.mods.library.mods();
        for (place, installed) in mods.iter().enumerate() {
            let state = state(cx, place);
            let name = page.fitted(&installed.name, body(18.0), 480.0);
            sheet.tiles.push(
                Tile::pick(Sprite::named("icon_mods"), name, state.colour, Intent::Switch(place))
                    .noting(state),
            );
        }
        sheet.note = say!("mods-invitation");
        if self.has_a_run_waiting {
            sheet.add_button("icon_play", say!("mods-continue"), Intent::ContinueModdedRun);
        }
        sheet.add_button("icon_add", say!("mods-add"), Intent::Add);
        sheet.show_with(page, |page, intent| {
            let Intent::Switch(place) = intent else { return None };
            let mut detail = Detail::of(details::caption(page, cx, place)).with(
                "icon_bin",
                String::new(),
                Intent::Remove(place),
            );
            if place > 0 {
                detail = detail.with("icon_up", String::new(), Intent::Raise(place));
            }
            Some(detail.with("icon_quit", String::new(), intent))
        });
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Switch(place) => cx.arrange_mods(|mods, store| mods.switch(store, place)),
            Intent::Raise(place) => {
                cx.arrange_mods(|mods, store| mods.lower(store, place.saturating_sub(1)));
            }
            Intent::Lower(place) => cx.arrange_mods(|mods, store| mods.lower(store, place)),
            Intent::Remove(place) => {
                return Transition::push(ConfirmScreen::new(Question::RemoveMod(place)));
            }
            Intent::Add => return FilesScreen::ask_for(files::Wanted::Mod, cx),
            Intent::ContinueModdedRun => return continue_modded_run(cx),
            Intent::TurnPage => self.paging.turn(),
            Intent::Back => return Transition::Back,
        }
        self.enter(cx)
    }
}

fn continue_modded_run(cx: &mut Context) -> Transition {
    if !cx.visit_modded_profile() {
        return Transition::Stay;
    }
    let mode = cx.saves.latest().map(|(mode, _)| mode);
    mode.map_or(Transition::Stay, |mode| launch::continue_run(mode, cx))
}

fn profile_note(cx: &Context) -> String {
    if cx.mods.are_set_aside {
        say!("mods-set-aside")
    } else if cx.saves.is_modded() {
        say!("mods-on-modded-profile")
    } else {
        say!("mods-on-own-profile")
    }
}

fn row(page: &mut Page<'_, Intent>, rect: Rect, place: usize, cx: &Context) {
    let library = &cx.mods.library;
    let Installed { name, is_on, .. } = &library.mods()[place];
    let Badge { icon, text: state, colour } = state(cx, place);
    page.hotspot(within(rect, 0.0, 0.0, 308.0, rect.h), Intent::Switch(place), colour);
    page.icon(within(rect, 14.0, 14.0, 30.0, 30.0), icon, colour);
    let style = body(18.0).coloured(if *is_on { palette::WHITE } else { palette::MUTED });
    let title = page.fitted(&printable(name), style, 240.0);
    page.label(within(rect, 58.0, 4.0, 240.0, 28.0), title, style);
    let style = body(14.0).coloured(colour.mix(palette::WHITE, 0.25));
    page.label(within(rect, 58.0, 32.0, 240.0, 22.0), state, style);

    let buttons = [
        (Sprite::named("icon_up"), Intent::Raise(place), place > 0),
        (Sprite::named("icon_down"), Intent::Lower(place), place + 1 < library.mods().len()),
        (Sprite::named("icon_bin"), Intent::Remove(place), true),
    ];
    for (column, (icon, intent, can_act)) in buttons.into_iter().enumerate() {
        let cell = within(rect, 314.0 + 54.0 * column as f32, 0.0, 48.0, rect.h);
        if can_act {
            page.hotspot(cell, intent, palette::STEEL);
        }
        let colour = palette::TEXT.faded(if can_act { 1.0 } else { 0.12 });
        page.icon(within(cell, 12.0, 17.0, 24.0, 24.0), icon, colour);
    }
}

fn state(cx: &Context, place: usize) -> Badge {
    let library = &cx.mods.library;
    let Installed { is_on, fault, .. } = &library.mods()[place];
    let (icon, text, colour) = match (is_on, fault) {
        (_, Some(_)) => (Sprite::named("icon_warning"), say!("mods-faulty"), palette::ENEMY),
        (false, _) => (Sprite::named("icon_mods"), say!("off"), palette::STEEL),
        _ if library.collisions(place).is_empty() => {
            (Sprite::named("icon_check"), say!("on"), palette::HEALTH)
        }
        _ => (Sprite::named("icon_check"), say!("mods-collides"), palette::COIN),
    };
    Badge::new(icon, text, colour)
}
