//! The last tab of the settings: the language, and the whole save as one file.

use super::{Intent, SettingsScreen, dials};
use crate::app::context::Context;
use crate::app::screens::import;
use crate::app::screens::mods::files::{FilesScreen, Wanted};
use crate::app::settings::Setting;
use crate::app::stack::Transition;
use crate::app::ui::{Control, Page, body, within};
use crate::art::{Sprite, palette};
use crate::language::{id_of, say};
use crate::math::Rect;
use crate::store::SaveFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Export,
    Import,
    Undo,
}

impl Transfer {
    pub fn icon(self) -> Sprite {
        Sprite::named(match self {
            Self::Export => "icon_download",
            Self::Import => "icon_folder",
            Self::Undo => "icon_restart",
        })
    }

    pub fn begin(self, cx: &mut Context) -> Transition {
        match self {
            Self::Export => {
                cx.export_save();
                Transition::Stay
            }
            Self::Import => FilesScreen::ask_for(Wanted::Save, cx),
            Self::Undo => match cx.saves.with_store(|store| SaveFile::backup(store)) {
                Some(backup) => import::offer(&say!("save-backup"), backup, cx),
                None => Transition::Stay,
            },
        }
    }
}

impl SettingsScreen {
    /// A save is replaced only from the hangar.
    pub(super) fn transfers(&self, cx: &Context) -> impl Iterator<Item = Transfer> + use<> {
        let import = cx.session.is_none().then_some(Transfer::Import);
        [Some(Transfer::Export), import, self.has_a_backup.then_some(Transfer::Undo)]
            .into_iter()
            .flatten()
    }

    /// Returns the help for the row in focus.
    pub(super) fn more(&self, page: &mut Page<'_, Intent>, cx: &Context, list: Rect) -> String {
        let row = |index: usize| within(list, 0.0, 51.0 * index as f32, list.w, 45.0);
        page.control(row(0), Intent::Language, palette::VIOLET, Control::Switch);
        let style = body(19.0).coloured(palette::TEXT);
        page.label(within(row(0), 20.0, 0.0, 270.0, 45.0), say!("setting-language"), style);
        let name = page.fitted(cx.language_name(), style, 240.0);
        page.figure(
            within(row(0), 300.0, 9.0, 282.0, 27.0),
            Sprite::named("icon_language"),
            name,
            style.right(),
        );
        let help = dials(page, cx, row(1), &Setting::MORE);
        for (index, transfer) in self.transfers(cx).enumerate() {
            page.button(
                row(4 + index),
                transfer.icon(),
                say!(id_of("save", transfer)),
                Intent::Transfer(transfer),
            );
        }
        match page.focus() {
            Some(Intent::Language) => say!("help-language"),
            Some(Intent::Transfer(transfer)) => say!(id_of("help", transfer)),
            _ => help,
        }
    }
}
