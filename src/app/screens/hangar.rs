//! The title screen.

use super::{amount, modes};
use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::{App, IN_BROWSER, Screen};
use crate::art::{Sprite, looks, palette};
use crate::balance::Attribute;
use crate::balance::schema::Tier;
use crate::replay::Mode;
use crate::sim::starting_attributes;
use crate::text::{counted, grouped, titled};

pub fn title(page: &mut Page, app: &App) {
    let (profile, rules) = (app.saves.profile(), app.tables.rules());
    page.icon(page.at(6.0, 56.0, 448.0, 196.0), Sprite::named("logo"), palette::WHITE);
    page.label(
        page.at(40.0, 250.0, 420.0, 28.0),
        "Every problem is paid for in bullets or in heat.",
        body(17.0),
    );

    let suspended = app.saves.latest().map(|(mode, replay)| {
        let name = if matches!(mode, Mode::Trial | Mode::Campaign) { "" } else { mode.name() };
        (
            format!("Continue {name} · {}", modes::whereabouts(replay.summary()))
                .replace("  ", " "),
            mode,
        )
    });
    let resume = suspended
        .as_ref()
        .map(|(text, mode)| (Sprite::named("icon_play"), text.as_str(), Intent::Continue(*mode)));
    let start = match resume {
        Some(_) => (Sprite::named("icon_restart"), "New run", Intent::NewRun),
        None => (Sprite::named("icon_play"), "Play", Intent::NewRun),
    };
    let buttons = [
        resume,
        Some(start),
        Some((Sprite::named("icon_shop"), "Shop", Intent::Go(Screen::Shop))),
        rules
            .campaign
            .as_ref()
            .map(|_| (Sprite::named("icon_campaign"), "Campaign", Intent::Go(Screen::Board))),
        Some((Sprite::named("icon_modes"), "Ways to play", Intent::Go(Screen::Modes))),
    ];
    let mut top = 306.0;
    for (icon, text, intent) in buttons.into_iter().flatten() {
        page.button(page.at(40.0, top, 400.0, 52.0), icon, text, intent);
        top += 64.0;
    }
    page.button(
        page.at(40.0, top, if IN_BROWSER { 400.0 } else { 224.0 }, 52.0),
        Sprite::named("icon_settings"),
        "Settings",
        App::settings_screen(),
    );
    if !IN_BROWSER {
        page.button(
            page.at(276.0, top, 164.0, 52.0),
            Sprite::named("icon_quit"),
            "Quit",
            Intent::Quit,
        );
    }
    let others = [
        (Sprite::named("icon_loadout"), "Loadout", Screen::Loadout),
        (Sprite::named("icon_records"), "Records", Screen::Records),
        (Sprite::named("icon_codex"), "Codex", Screen::Codex),
    ];
    for (index, (icon, text, screen)) in others.into_iter().enumerate() {
        page.button(
            page.at(468.0 + 164.0 * index as f32, 636.0, 156.0, 42.0),
            icon,
            text,
            Intent::Go(screen),
        );
    }
    tiers(page, app);

    purse(page, profile.coins);
    let sheet = page.at(510.0, 572.0, 400.0, 52.0);
    page.panel(sheet, palette::STEEL);
    let attributes = starting_attributes(rules, &profile.setup(rules, ""));
    for (index, attribute) in Attribute::ALL.into_iter().enumerate() {
        let look = &looks().attribute[attribute];
        let cell = within(sheet, 14.0 + 126.0 * index as f32, 13.0, 120.0, 26.0);
        page.figure(
            cell,
            look.icon,
            amount(attributes[attribute]),
            display(22.0).coloured(look.colour).centred(),
        );
    }
}

/// A row of insignia, and a line on the one in focus or else the chosen one.
fn tiers(page: &mut Page, app: &App) {
    const MOST_SHOWN: usize = 4;
    let (profile, rules) = (app.saves.profile(), app.tables.rules());
    let Some(chosen) = profile.tier(rules) else { return };
    let ladder = rules.ladder();
    // A longer ladder scrolls with the choice.
    let place = ladder.iter().position(|tier| *tier == chosen).unwrap_or(0);
    let first = place.saturating_sub(MOST_SHOWN - 2).min(ladder.len().saturating_sub(MOST_SHOWN));
    for (index, &tier) in ladder[first..].iter().take(MOST_SHOWN).enumerate() {
        let (rect, name) =
            (page.at(510.0 + 54.0 * index as f32, 36.0, 46.0, 46.0), rules.tier.name(tier));
        let (look, is_locked) = (looks().of::<Tier>(name), profile.lock_on(rules, tier).is_some());
        page.hotspot(
            rect,
            Intent::ChooseTier(tier),
            if tier == chosen { look.colour } else { palette::STEEL },
        );
        match is_locked {
            true => page.icon(rect.inset(12.0), Sprite::named("icon_lock"), palette::STEEL),
            false => page.icon(
                rect.inset(8.0),
                look.icon,
                if tier == chosen { look.colour } else { palette::MUTED },
            ),
        }
        if tier == chosen {
            page.fill(within(rect, 6.0, 51.0, 34.0, 3.0), look.colour);
        }
    }
    let shown = if let Some(Intent::ChooseTier(tier)) = page.focus { tier } else { chosen };
    let (name, tier) = (rules.tier.name(shown), &rules.tier[shown]);
    let notes = [
        profile
            .lock_on(rules, shown)
            .map(|below| format!("win on {} to open", rules.tier.name(below))),
        Some(tier.traits.get()).filter(|it| *it > 0).map(|it| format!("+{}", counted(it, "trait"))),
        Some(tier.coins_percent.get()).filter(|it| *it != 100.0).map(|it| format!("{it}% coins")),
    ];
    let notes = notes.into_iter().flatten().take(2);
    let line = std::iter::once(titled(name)).chain(notes).collect::<Vec<_>>().join(" · ");
    page.label(
        page.at(510.0, 96.0, 420.0, 26.0),
        line,
        body(16.0).coloured(looks().of::<Tier>(name).colour),
    );
}

pub fn purse(page: &mut Page, coins: u64) {
    let style = display(30.0).coloured(palette::COIN).right();
    page.figure(
        page.at(730.0, 44.0, 190.0, 32.0),
        Sprite::named("icon_coin"),
        grouped(coins),
        style,
    );
}
