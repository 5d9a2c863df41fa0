//! The title screen, in the hangar.

use super::board::BoardScreen;
use super::codex::CodexScreen;
use super::feats::FeatsScreen;
use super::loadout::LoadoutScreen;
use super::modes::ModesScreen;
use super::mods::ModsScreen;
use super::pacts::PactsScreen;
use super::parts::goals;
use super::parts::tiles::{self, purse};
use super::parts::words::{self, amount, other_day, whereabouts};
use super::records::RecordsScreen;
use super::settings::SettingsScreen;
use super::shop::ShopScreen;
use super::team::LobbyScreen;
use super::{IN_BROWSER, launch, trade};
use crate::app::context::Context;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Badge, Sheet, Tile};
use crate::app::ui::{Page, Shape, TextButton, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::Tier;
use crate::balance::{Attribute, Id};
use crate::language::{name_of, say};
use crate::math::Rect;
use crate::replay::Mode;

pub struct TitleScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Continue(Mode),
    NewRun,
    Shop,
    Campaign,
    Together,
    Modes,
    Mods,
    Settings,
    Quit,
    Loadout,
    Records,
    Codex,
    Feats,
    Pacts,
    ChooseTier(Id<Tier>),
}

impl Screen for TitleScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        page.icon(page.at(6.0, 56.0, 448.0, 196.0), Sprite::named("logo"), palette::WHITE);
        let motto = say!("title-motto");
        page.label(page.at(40.0, 250.0, 420.0, 28.0), motto, body(17.0));
        main_menu(page, cx);
        tiers(page, cx);
        if cx.profile().is_new() {
            return;
        }
        let others = [
            TextButton::new(Sprite::named("icon_loadout"), say!("loadout"), Intent::Loadout),
            TextButton::new(Sprite::named("icon_records"), say!("records"), Intent::Records),
            TextButton::new(Sprite::named("icon_codex"), say!("codex"), Intent::Codex),
        ];
        for (index, button) in others.into_iter().enumerate() {
            if is_on_show(button.intent, cx) {
                button.show(page, page.at(468.0 + 164.0 * index as f32, 636.0, 156.0, 42.0));
            }
        }
        pacts(page, cx);
        purse(page, cx.profile().coins);
        attributes(page, cx);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let (rules, profile) = (cx.rules(), cx.profile());
        let mut sheet = Sheet { aside: 300.0, ..Sheet::new(String::new(), None) };
        if profile.is_new() {
            sheet.columns = 1;
        } else {
            sheet.figures.push(tiles::coins(profile.coins));
        }
        let mut add = |icon: &str, text, intent| {
            if is_on_show(intent, cx) {
                sheet.tiles.push(Tile::button(Sprite::named(icon), text, intent));
            }
        };
        add("icon_shop", say!("shop"), Intent::Shop);
        add("icon_loadout", say!("loadout"), Intent::Loadout);
        add("icon_campaign", say!("campaign"), Intent::Campaign);
        add("icon_modes", say!("modes"), Intent::Modes);
        add(
            if profile.feat_coins_due() > 0 { "icon_coin" } else { "icon_feat" },
            say!("feats"),
            Intent::Feats,
        );
        add(
            if profile.has_pacts() { "icon_pact" } else { "icon_lock" },
            say!("pacts"),
            Intent::Pacts,
        );
        add("icon_records", say!("records"), Intent::Records);
        add("icon_codex", say!("codex"), Intent::Codex);
        add("icon_team", say!("title-together"), Intent::Together);
        sheet.tiles.extend(tier_tile(page, cx));
        sheet.add_button("icon_mods", say!("mods"), Intent::Mods);
        sheet.add_button("icon_settings", say!("settings"), Intent::Settings);
        if let Some((mode, text)) = suspended(cx) {
            sheet.add_button("icon_restart", say!("new-run"), Intent::NewRun);
            sheet.add_button("icon_play", text, Intent::Continue(mode));
        } else {
            sheet.add_button("icon_play", say!("title-play"), Intent::NewRun);
        }
        let aside = sheet.show(page);
        page.icon(within(aside, 0.0, -50.0, 300.0, 131.0), Sprite::named("logo"), palette::WHITE);
        page.paragraph(
            within(aside, 16.0, 84.0, 268.0, 56.0),
            say!("title-motto"),
            body(16.0).centred(),
        );
        let drone = page.looks().drone(profile.drone(rules).map(|id| rules.drone.name(id)));
        page.portrait(within(aside, 50.0, 150.0, 200.0, 200.0), &drone.painted(cx.paint()));
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Continue(mode) => launch::continue_run(mode, cx),
            Intent::NewRun => launch::offer_run(cx),
            Intent::Shop => Transition::push(ShopScreen::new(cx)),
            Intent::Campaign => Transition::push(BoardScreen::default()),
            Intent::Together => Transition::push(LobbyScreen::new(cx)),
            Intent::Modes => Transition::push(ModesScreen),
            Intent::Mods => Transition::push(ModsScreen::default()),
            Intent::Settings => Transition::push(SettingsScreen::default()),
            Intent::Loadout => Transition::push(LoadoutScreen),
            Intent::Records => Transition::push(RecordsScreen::new(cx)),
            Intent::Codex => Transition::push(CodexScreen::new(cx)),
            Intent::Feats => Transition::push(FeatsScreen::default()),
            Intent::Pacts if cx.profile().has_pacts() => Transition::push(PactsScreen::default()),
            Intent::Pacts => {
                cx.notices.post(say!("title-pacts-locked"));
                cx.refuse();
                Transition::Stay
            }
            Intent::Quit => {
                cx.quit();
                Transition::Stay
            }
            Intent::ChooseTier(tier) => {
                if !cx.change_profile(|profile, rules| profile.choose_tier(rules, tier)) {
                    cx.refuse();
                } else if let Some(text) = trade::when_it_counts(cx) {
                    cx.notices.post(text);
                }
                Transition::Stay
            }
        }
    }
}

/// A newcomer meets each part of the game once it has a use. The campaign is always among the modes.
fn is_on_show(intent: Intent, cx: &Context) -> bool {
    let (rules, profile) = (cx.rules(), cx.profile());
    match intent {
        Intent::Shop | Intent::Records | Intent::Codex => !profile.is_new(),
        Intent::Feats => !profile.is_new() && !rules.feats().is_empty(),
        Intent::Loadout => profile.has_a_loadout(rules),
        Intent::Campaign => profile.is_seasoned() && rules.campaign.is_some(),
        Intent::Pacts => profile.is_seasoned() && !rules.pacts().is_empty(),
        Intent::Together => rules.teams.is_some(),
        _ => true,
    }
}

/// The places of those of two buttons that are on show. One alone has the whole row.
fn share_row(row: Rect, pair: [Intent; 2], cx: &Context) -> [Option<Rect>; 2] {
    match pair.map(|intent| is_on_show(intent, cx)) {
        [true, true] => [0.0, 206.0].map(|x| Some(within(row, x, 0.0, 194.0, row.h))),
        shown => shown.map(|is_shown| is_shown.then_some(row)),
    }
}

fn main_menu(page: &mut Page<'_, Intent>, cx: &Context) {
    const PITCH: f32 = 64.0;
    let mut top = 306.0;
    // The first button takes the shop's row until there is one, so that the others never move.
    let has_a_shop = is_on_show(Intent::Shop, cx);
    let first = page.at(40.0, top, 400.0, if has_a_shop { 52.0 } else { 52.0 + PITCH });
    top += first.h + 12.0;
    if let Some((mode, text)) = suspended(cx) {
        page.button(first, Sprite::named("icon_play"), text, Intent::Continue(mode));
        let rect = page.at(40.0, top, 400.0, 52.0);
        page.button(rect, Sprite::named("icon_restart"), say!("new-run"), Intent::NewRun);
        top += PITCH;
    } else {
        page.button(first, Sprite::named("icon_play"), say!("title-play"), Intent::NewRun);
    }

    let row = page.at(40.0, top, 400.0, 52.0);
    if let [Some(left), right] = share_row(row, [Intent::Shop, Intent::Feats], cx) {
        page.button(left, Sprite::named("icon_shop"), say!("shop"), Intent::Shop);
        right.into_iter().for_each(|rect| feats(page, rect, cx));
        top += PITCH;
    }

    let row = page.at(40.0, top, 400.0, 52.0);
    let [campaign, together] = share_row(row, [Intent::Campaign, Intent::Together], cx);
    if let Some(rect) = campaign {
        page.button(rect, Sprite::named("icon_campaign"), say!("campaign"), Intent::Campaign);
    }
    if let Some(rect) = together {
        page.button(rect, Sprite::named("icon_team"), say!("title-together"), Intent::Together);
    }
    if campaign.or(together).is_some() {
        top += PITCH;
    }

    let [modes, mods] = [(40.0, 254.0), (306.0, 134.0)].map(|(x, w)| page.at(x, top, w, 52.0));
    page.button(modes, Sprite::named("icon_modes"), say!("modes"), Intent::Modes);
    page.button(mods, Sprite::named("icon_mods"), say!("mods"), Intent::Mods);
    top += PITCH;

    let settings = page.at(40.0, top, if IN_BROWSER { 400.0 } else { 254.0 }, 52.0);
    page.button(settings, Sprite::named("icon_settings"), say!("settings"), Intent::Settings);
    if !IN_BROWSER {
        let quit = page.at(306.0, top, 134.0, 52.0);
        page.button(quit, Sprite::named("icon_quit"), say!("title-quit"), Intent::Quit);
    }
}

/// Its icon is a coin while there are any to collect.
fn feats(page: &mut Page<'_, Intent>, rect: Rect, cx: &Context) {
    let is_due = cx.profile().feat_coins_due() > 0;
    let icon = Sprite::named(if is_due { "icon_coin" } else { "icon_feat" });
    page.button(rect, icon, say!("feats"), Intent::Feats);
    if is_due {
        page.add(
            rect,
            Shape::Radiance {
                centre: within(rect, 18.0, 13.0, 26.0, 26.0).centre(),
                colour: palette::COIN,
            },
        );
    }
}

fn pacts(page: &mut Page<'_, Intent>, cx: &Context) {
    if !is_on_show(Intent::Pacts, cx) {
        return;
    }
    let rect = page.at(510.0, 128.0, 208.0, 40.0);
    let (icon, text, colour) = match cx.profile().pact_level(cx.rules()) {
        _ if !cx.profile().has_pacts() => {
            (Sprite::named("icon_lock"), say!("pacts"), palette::STEEL)
        }
        0 => (goals::pact_icon(), say!("pacts"), palette::MUTED),
        level => (goals::pact_icon(), say!("title-pact-level", level = level), goals::PACT),
    };
    page.hotspot(rect, Intent::Pacts, colour);
    page.figure(within(rect, 14.0, 9.0, 184.0, 22.0), icon, text, display(16.0).coloured(colour));
}

/// What the next run would begin with.
fn attributes(page: &mut Page<'_, Intent>, cx: &Context) {
    let sheet = page.at(468.0, 572.0, 484.0, 52.0);
    page.panel(sheet, palette::STEEL);
    let values = tiles::next_run_stats(cx);
    for (index, attribute) in Attribute::ALL.into_iter().enumerate() {
        let look = &page.looks().attribute[attribute];
        let cell = within(sheet, 14.0 + 156.0 * index as f32, 13.0, 144.0, 26.0);
        let style = display(22.0).coloured(look.colour).centred();
        page.figure(cell, look.icon, amount(values[attribute.into()]), style);
    }
}

/// A row of insignia, and a line on the one in focus or else the chosen one.
fn tiers(page: &mut Page<'_, Intent>, cx: &Context) {
    const MOST_SHOWN: usize = 4;
    let profile = cx.profile();
    let rules = cx.rules();
    let Some(chosen) = profile.tier(rules) else { return };
    let ladder = rules.ladder();
    // A longer ladder scrolls with the choice.
    let place = ladder.iter().position(|tier| *tier == chosen).unwrap_or(0);
    let first = place.saturating_sub(MOST_SHOWN - 2).min(ladder.len().saturating_sub(MOST_SHOWN));
    for (index, &tier) in ladder[first..].iter().take(MOST_SHOWN).enumerate() {
        let rect = page.at(510.0 + 54.0 * index as f32, 36.0, 46.0, 46.0);
        let name = rules.tier.name(tier);
        let look = page.looks().of::<Tier>(name);
        let is_locked = profile.lock_on(rules, tier).is_some();
        if is_locked && profile.is_new() {
            continue;
        }
        page.hotspot(
            rect,
            Intent::ChooseTier(tier),
            if tier == chosen { look.colour } else { palette::STEEL },
        );
        if is_locked {
            page.icon(rect.inset(12.0), Sprite::named("icon_lock"), palette::STEEL)
        } else {
            page.icon(
                rect.inset(8.0),
                look.icon,
                if tier == chosen { look.colour } else { palette::MUTED },
            )
        }
        if tier == chosen {
            page.fill(within(rect, 6.0, 51.0, 34.0, 3.0), look.colour);
        }
    }
    let shown = if let Some(Intent::ChooseTier(tier)) = page.focus() { tier } else { chosen };
    let name = rules.tier.name(shown);
    let tier = &rules.tier[shown];
    let notes = [
        profile.lock_on(rules, shown).map(|below| {
            say!("title-tier-locked", tier = name_of(Tier::GROUP, rules.tier.name(below)))
        }),
        Some(tier.traits.get()).filter(|it| *it > 0).map(|it| say!("title-tier-traits", n = it)),
        Some(tier.coins_percent.get())
            .filter(|it| *it != 100.0)
            .map(|it| say!("title-tier-coins", percent = it)),
    ];
    let notes = notes.into_iter().flatten().take(2);
    let line =
        std::iter::once(name_of(Tier::GROUP, name)).chain(notes).collect::<Vec<_>>().join(" · ");
    page.label(
        page.at(510.0, 96.0, 420.0, 26.0),
        line,
        body(16.0).coloured(page.looks().of::<Tier>(name).colour),
    );
}

/// The latest suspended run's mode, and the words for its button.
fn suspended(cx: &Context) -> Option<(Mode, String)> {
    let (mode, replay) = cx.saves.latest()?;
    let place = whereabouts(replay.summary());
    let text = match (mode, other_day(mode, replay.summary(), cx.today)) {
        (_, Some(day)) => say!("title-continue", place = day),
        (Mode::Trial | Mode::Campaign, _) => say!("title-continue", place = place),
        _ => say!("title-continue-mode", mode = words::mode_name(mode), place = place),
    };
    Some((mode, text))
}

/// A tap goes on to the next tier that is open.
fn tier_tile(page: &Page<'_, Intent>, cx: &Context) -> Option<Tile<Intent>> {
    let (rules, profile) = (cx.rules(), cx.profile());
    let chosen = profile.tier(rules)?;
    let open = rules.ladder().into_iter().filter(|tier| profile.lock_on(rules, *tier).is_none());
    let next = open.clone().skip_while(|tier| *tier != chosen).skip(1).chain(open).next()?;
    let name = rules.tier.name(chosen);
    let look = page.looks().of::<Tier>(name);
    let tile =
        Tile::button(Sprite::named("icon_skull"), say!("touch-tier"), Intent::ChooseTier(next));
    Some(tile.noting(Badge::new(look.icon, name_of(Tier::GROUP, name), look.colour)))
}
