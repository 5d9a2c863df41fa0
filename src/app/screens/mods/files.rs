//! Finding a mod on the disk. It works with a pad, which a system's own dialog would not.

use std::path::Path;

use crate::app::context::Context;
use crate::app::screens::parts::paging::Paging;
use crate::app::screens::routes;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::mods::{Listing, ListingEntry, Mod};
use crate::text::printable;

const ROWS: usize = 9;

pub struct FilesScreen {
    listing: Listing,
    paging: Paging<{ 2 * ROWS }>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// By place in the listing.
    Open(usize),
    Up,
    AddThisFolder,
    TurnPage,
    Back,
}

impl FilesScreen {
    pub fn new(listing: Listing) -> Self {
        Self { listing, paging: Paging::default() }
    }

    pub fn open(cx: &mut Context) -> Option<Self> {
        let Some(folder) = cx.mods.downloads.clone() else {
            cx.notices.post("Drop the mod's zip on this window.");
            return None;
        };
        Self::inside(&folder, cx)
    }

    fn inside(folder: &Path, cx: &mut Context) -> Option<Self> {
        let listing = Listing::of(folder).inspect_err(|error| {
            cx.notices.post(format!("Cannot open that folder: {error}."));
            cx.refuse();
        });
        listing.ok().map(Self::new)
    }

    fn go_to(&mut self, folder: &Path, cx: &mut Context) -> Transition {
        Self::inside(folder, cx).map_or(Transition::Stay, Transition::replace)
    }

    fn install(&self, path: &Path, cx: &mut Context) -> Transition {
        cx.mods.downloads = Some(self.listing.folder.clone());
        cx.install_mod(Mod::open(path)).map_or(Transition::Stay, routes::mods)
    }
}

impl Screen for FilesScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, _: &Context) {
        let Listing { folder, entries, is_a_mod } = &self.listing;
        page.shade(0.88);
        page.label(page.at(40.0, 30.0, 400.0, 48.0), "Add a mod", display(46.0));
        let names = folder.ancestors().filter_map(Path::file_name);
        let steps = Vec::from_iter(names.take(3).map(|it| it.to_string_lossy()));
        let place = Vec::from_iter(steps.into_iter().rev()).join(" › ");
        let place = page.fitted(&printable(&place), body(18.0), 700.0);
        page.label(page.at(40.0, 92.0, 700.0, 40.0), place, body(18.0));

        let places = Vec::from_iter(0..entries.len());
        for (cell, &place) in self.paging.shown(&places).iter().enumerate() {
            let (column, row) = ((cell / ROWS) as f32, (cell % ROWS) as f32);
            let rect = page.at(40.0 + 444.0 * column, 146.0 + 53.0 * row, 436.0, 46.0);
            let ListingEntry { name, is_a_folder } = &entries[place];
            let (icon, colour) = if *is_a_folder {
                (Sprite::named("icon_folder"), palette::MUTED)
            } else {
                (Sprite::named("icon_mods"), palette::PLAYER)
            };
            page.hotspot(rect, Intent::Open(place), colour);
            page.icon(within(rect, 14.0, 10.0, 26.0, 26.0), icon, colour);
            let style = body(17.0).coloured(palette::TEXT);
            let name = page.fitted(&printable(name), style, 370.0);
            page.label(within(rect, 52.0, 0.0, 370.0, rect.h), name, style);
        }
        if entries.is_empty() {
            let text = "There is no zip and no folder here.";
            page.label(page.at(40.0, 320.0, 880.0, 40.0), text, body(18.0).centred());
        }
        if folder.parent().is_some() {
            let rect = page.at(770.0, 90.0, 150.0, 44.0);
            page.button(rect, Sprite::named("icon_up"), "Up", Intent::Up);
        }
        if *is_a_mod {
            let rect = page.at(610.0, 634.0, 310.0, 46.0);
            page.button(rect, Sprite::named("icon_add"), "Add this folder", Intent::AddThisFolder);
        }
        self.paging.button(page, page.at(290.0, 634.0, 260.0, 46.0), entries, Intent::TurnPage);
        page.back_button(page.at(40.0, 634.0, 180.0, 46.0), Intent::Back);
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        let here = self.listing.folder.clone();
        match intent {
            Intent::Open(place) => match self.listing.entries.get(place).cloned() {
                Some(entry) if entry.is_a_folder => self.go_to(&here.join(entry.name), cx),
                Some(entry) => self.install(&here.join(entry.name), cx),
                None => Transition::Stay,
            },
            Intent::Up => self.go_to(here.parent().unwrap_or(&here), cx),
            Intent::AddThisFolder => self.install(&here, cx),
            Intent::TurnPage => {
                self.paging.turn();
                Transition::Stay
            }
            Intent::Back => Transition::Back,
        }
    }
}
