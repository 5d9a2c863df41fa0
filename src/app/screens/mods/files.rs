//! Finding a mod or a save on the disk. It works with a pad, which a system's own dialog would not.

use std::path::Path;

use crate::app::context::Context;
use crate::app::cue::Errand;
use crate::app::screens::parts::paging::Paging;
use crate::app::screens::routes;
use crate::app::screens::{IN_BROWSER, import};
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Page, body, display, within};
use crate::app::ui::{Sheet, Tile};
use crate::art::{Sprite, palette};
use crate::language::say;
use crate::mods::{Listing, ListingEntry, Mod};
use crate::store::SaveFile;
use crate::text::printable;

const ROWS: usize = 9;

pub struct FilesScreen {
    wanted: Wanted,
    listing: Listing,
    paging: Paging<{ 2 * ROWS }>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Mod,
    Save,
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
    pub fn new(wanted: Wanted, listing: Listing) -> Self {
        Self { wanted, listing, paging: Paging::default() }
    }

    /// A browser has a dialog of its own, and the file then arrives as a dropped one would.
    pub fn ask_for(wanted: Wanted, cx: &mut Context) -> Transition {
        if IN_BROWSER {
            cx.ask_window(Errand::PickFile);
            return Transition::Stay;
        }
        Self::open(wanted, cx).map_or(Transition::Stay, Transition::push)
    }

    fn open(wanted: Wanted, cx: &mut Context) -> Option<Self> {
        let Some(folder) = cx.mods.downloads.clone() else {
            cx.notices.post(say!("files-drop"));
            return None;
        };
        Self::inside(wanted, &folder, cx)
    }

    fn inside(wanted: Wanted, folder: &Path, cx: &mut Context) -> Option<Self> {
        let ending = if wanted == Wanted::Save { SaveFile::ENDING } else { ".zip" };
        let listing = Listing::of(folder, ending).inspect_err(|error| {
            cx.notices.post(say!("cannot-open-folder", cause = error.to_string()));
            cx.refuse();
        });
        listing.ok().map(|listing| Self::new(wanted, listing))
    }

    fn title(&self) -> String {
        if self.wanted == Wanted::Save { say!("save-import") } else { say!("mods-add") }
    }

    fn go_to(&mut self, folder: &Path, cx: &mut Context) -> Transition {
        Self::inside(self.wanted, folder, cx).map_or(Transition::Stay, Transition::replace)
    }

    fn install(&self, path: &Path, cx: &mut Context) -> Transition {
        cx.mods.downloads = Some(self.listing.folder.clone());
        if self.wanted == Wanted::Save {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            return import::offer(&name, SaveFile::open(path), cx);
        }
        cx.install_mod(Mod::open(path)).map_or(Transition::Stay, routes::mods)
    }
}

impl Screen for FilesScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, _: &Context) {
        let Listing { folder, entries, is_a_mod } = &self.listing;
        page.shade(0.88);
        page.label(page.at(40.0, 30.0, 880.0, 48.0), self.title(), display(46.0));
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
            let text = say!("files-none");
            page.label(page.at(40.0, 320.0, 880.0, 40.0), text, body(18.0).centred());
        }
        if folder.parent().is_some() {
            let rect = page.at(770.0, 90.0, 150.0, 44.0);
            page.button(rect, Sprite::named("icon_up"), say!("files-up"), Intent::Up);
        }
        if *is_a_mod && self.wanted == Wanted::Mod {
            let rect = page.at(610.0, 634.0, 310.0, 46.0);
            page.button(
                rect,
                Sprite::named("icon_add"),
                say!("files-this-folder"),
                Intent::AddThisFolder,
            );
        }
        self.paging.button(page, page.at(290.0, 634.0, 260.0, 46.0), entries, Intent::TurnPage);
        page.back_button(page.at(40.0, 634.0, 180.0, 46.0), Intent::Back);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, _: &Context) {
        let mut sheet = Sheet::new(self.title(), Intent::Back);
        for (place, ListingEntry { name, is_a_folder }) in self.listing.entries.iter().enumerate() {
            let icon = Sprite::named(if *is_a_folder { "icon_folder" } else { "icon_mods" });
            sheet.tiles.push(Tile::button(
                icon,
                page.fitted(name, body(18.0), 380.0),
                Intent::Open(place),
            ));
        }
        sheet.note = say!("files-none");
        sheet.add_button("icon_up", say!("files-up"), Intent::Up);
        if self.listing.is_a_mod && self.wanted == Wanted::Mod {
            sheet.add_button("icon_add", say!("files-this-folder"), Intent::AddThisFolder);
        }
        sheet.show(page);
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
