//! The settings on a touch screen, which has no buttons to bind.

use super::{Intent, SettingsScreen, SettingsTab, reading};
use crate::app::context::Context;
use crate::app::settings::{Dial, Setting};
use crate::app::ui::{Badge, Caption, Detail, Page, Sheet, Tile, Turn};
use crate::art::{Sprite, palette};
use crate::language::{id_of, say};

impl SettingsScreen {
    pub(super) fn sheet(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let (open, settings) = match self.tab {
            SettingsTab::General => (self.tab, &Setting::GENERAL[..]),
            SettingsTab::Play => (self.tab, &Setting::PLAY[..]),
            SettingsTab::Controls | SettingsTab::More => (SettingsTab::More, &Setting::MORE[..]),
        };
        let mut sheet = Sheet::new(say!("settings"), Intent::Back);
        let tab = |it| (say!(id_of("tab", it)), Intent::Tab(it), it == open);
        sheet.tabs = [SettingsTab::General, SettingsTab::Play, SettingsTab::More].map(tab).into();
        let tile = |icon, name, intent| Tile::pick(icon, name, palette::VIOLET, intent);
        let note = |text: String| Badge::new(Sprite::named("icon_step"), text, palette::PLAYER);
        if open == SettingsTab::More {
            let language =
                tile(Sprite::named("icon_language"), say!("setting-language"), Intent::Language);
            sheet.tiles.push(language.noting(note(cx.language_name().into())));
        }
        // Thumbs always hold the thrust, and text is always at its largest.
        let applies = |it: &&Setting| !matches!(it, Setting::ThrustToggles | Setting::TextSize);
        for &setting in settings.iter().filter(applies) {
            let dial = tile(
                Sprite::named("icon_settings"),
                say!(id_of("setting", setting)),
                Intent::Adjust(setting),
            );
            sheet.tiles.push(dial.noting(note(reading(&mut cx.settings().clone(), setting))));
        }
        for transfer in self.transfers(cx).filter(|_| open == SettingsTab::More) {
            sheet.tiles.push(tile(
                transfer.icon(),
                say!(id_of("save", transfer)),
                Intent::Transfer(transfer),
            ));
        }
        sheet.show_with(page, |_, intent| detail(intent, cx));
    }
}

fn detail(intent: Intent, cx: &Context) -> Option<Detail<Intent>> {
    let about =
        |name: String, help: String| Detail::of(Caption::new(name, "", help, palette::VIOLET));
    Some(match intent {
        Intent::Language => about(say!("setting-language"), say!("help-language")).with(
            "icon_language",
            say!("touch-switch"),
            intent,
        ),
        Intent::Transfer(transfer) => {
            let name = say!(id_of("save", transfer));
            about(name.clone(), say!(id_of("help", transfer))).with("icon_check", name, intent)
        }
        Intent::Adjust(setting) => {
            let detail = about(say!(id_of("setting", setting)), say!(id_of("help", setting)));
            if let Dial::Switch(_) = cx.settings().clone().dial(setting) {
                return Some(detail.with("icon_check", say!("touch-switch"), intent));
            }
            detail.with("icon_less", String::new(), Intent::Nudge(setting, Turn::Down)).with(
                "icon_add",
                String::new(),
                Intent::Nudge(setting, Turn::Up),
            )
        }
        _ => return None,
    })
}
