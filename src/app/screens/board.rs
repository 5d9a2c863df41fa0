//! The campaign's world map, with a preview of the sector in focus.

use super::{back_button, pips, seed};
use crate::app::campaigning::Charts;
use crate::app::intent::Intent;
use crate::app::page::{Page, body, display, within};
use crate::app::{App, Screen};
use crate::art::{Colour, Sprite, looks, palette};
use crate::balance::Rules;
use crate::balance::schema::Zone;
use crate::campaign::{Campaign, SectorId};
use crate::math::{Rect, Vec2, vec2};
use crate::replay::Mode;
use crate::text::{counted, titled};

const NODE: f32 = 46.0;

pub fn lay_out(page: &mut Page, app: &App) {
    let (Some(campaign), Some(charts)) = (app.campaign(), &app.charts) else { return };
    let (rules, board) = (app.tables.rules(), &campaign.board);
    page.shade(0.9);
    let suspended = app.saves.suspended(Mode::Campaign).and_then(|it| it.summary().sector);
    if let Some(sector) = suspended {
        let (rect, text) =
            (page.at(644.0, 586.0, 292.0, 46.0), format!("Continue · sector {sector}"));
        page.button(rect, Sprite::named("icon_play"), &text, Intent::Continue(Mode::Campaign));
    }

    let frame = page.at(24.0, 24.0, 608.0, 608.0);
    page.panel(frame, palette::STEEL);
    let world = page.picture(frame.inset(8.0), &charts.world);
    let place =
        |id: SectorId| world.corner() + board.get(id).map_or(Vec2::ZERO, |it| it.place) * world.w;
    for &(from, to) in &board.links {
        let (width, colour) = match (campaign.is_won(from), campaign.is_won(to)) {
            (true, true) => (3.0, palette::PLAYER),
            (false, false) => (2.0, palette::MUTED.faded(0.55)),
            _ => (3.0, palette::COIN),
        };
        page.line([place(from), place(to)], width + 4.0, palette::VOID.faded(0.6));
        page.line([place(from), place(to)], width, colour);
    }
    // An open sector comes first, and so has the focus.
    let mut ids: Vec<SectorId> = board.ids().collect();
    ids.sort_by_key(|id| !campaign.is_open(*id));
    for &id in &ids {
        node(page, Rect::around(place(id), Vec2::splat(NODE)), (rules, campaign), id);
    }

    let title = if campaign.is_complete() { "World won" } else { "Campaign" };
    page.label(page.at(644.0, 22.0, 292.0, 42.0), title, display(38.0));
    let tally = format!(
        "{} of {} · {}",
        campaign.won_count(),
        ids.len(),
        counted(campaign.attempts, "attempt")
    );
    page.figure(page.at(644.0, 68.0, 292.0, 24.0), Sprite::named("icon_flag"), tally, body(16.0));
    let shown =
        if let Some(Intent::Sector(id)) = page.focus { Some(id) } else { ids.first().copied() };
    if let Some(id) = shown {
        let height = if suspended.is_some() { 470.0 } else { 526.0 };
        preview(page, page.at(644.0, 106.0, 292.0, height), (rules, campaign, charts), id);
    }

    back_button(page, page.at(24.0, 646.0, 150.0, 46.0), Screen::Title);
    page.button(
        page.at(184.0, 646.0, 150.0, 46.0),
        Sprite::named("icon_shop"),
        "Shop",
        Intent::Go(Screen::Shop),
    );
    seed::button(page, page.at(344.0, 646.0, 288.0, 46.0), &campaign.seed);
    page.button(
        page.at(644.0, 646.0, 292.0, 46.0),
        Sprite::named("icon_restart"),
        "New campaign",
        Intent::NewCampaign,
    );
}

/// Its mark, its colour, and what to say of it.
fn standing(campaign: &Campaign, id: SectorId) -> (Sprite, Colour, &'static str) {
    match (campaign.is_won(id), campaign.is_open(id)) {
        (true, _) => (Sprite::named("icon_flag"), palette::PLAYER, "Won"),
        (_, true) => (Sprite::named("icon_monolith"), palette::COIN, "Open"),
        _ => (Sprite::named("icon_lock"), palette::MUTED, "Locked"),
    }
}

fn levels(rules: &Rules) -> u32 {
    rules.campaign.as_ref().and_then(|it| it.threat.keys().last()).map_or(1, |last| last.0)
}

fn node(page: &mut Page, rect: Rect, (rules, campaign): (&Rules, &Campaign), id: SectorId) {
    let (icon, colour, _) = standing(campaign, id);
    page.hotspot(rect, Intent::Sector(id), colour);
    page.icon(within(rect, 10.0, 6.0, 26.0, 26.0), icon, colour);
    let threat = campaign.board.get(id).map_or(0, |sector| sector.threat);
    let lit = if campaign.is_won(id) { palette::PLAYER } else { palette::ENEMY };
    pips(page, within(rect, 5.0, 35.0, 32.0, 4.0), levels(rules), threat, lit);
}

fn preview(
    page: &mut Page,
    panel: Rect,
    (rules, campaign, charts): (&Rules, &Campaign, &Charts),
    id: SectorId,
) {
    let (Some(sector), Some((survey, plan))) = (campaign.board.get(id), charts.preview(id)) else {
        return;
    };
    let ((icon, colour, word), light) =
        (standing(campaign, id), looks().biome(sector.biome.as_deref()).lights[0]);
    page.panel(panel, colour);
    page.label(
        within(panel, 18.0, 14.0, 140.0, 30.0),
        format!("Sector {}", id.number()),
        display(23.0),
    );
    page.figure(
        within(panel, 164.0, 18.0, 112.0, 22.0),
        icon,
        word,
        display(15.0).coloured(colour).right(),
    );

    let map = page.picture(within(panel, 14.0, 54.0, 264.0, 180.0), plan);
    let spot = |at: Vec2| map.corner() + at * (map.w / survey.mission.map.size().x);
    survey.blocks.iter().for_each(|(_, at)| page.dot(spot(*at), 3.0, palette::TEXT));
    for (_, at) in &survey.monoliths {
        page.dot(spot(*at), 12.0, palette::VOID);
        page.dot(spot(*at), 8.0, palette::ENEMY);
    }
    super::mission::drone_mark(page, spot(survey.mission.map.entry.centre()));

    let row = |index: usize| within(panel, 18.0, 250.0 + 35.0 * index as f32, 256.0, 24.0);
    let text = body(17.0).coloured(palette::TEXT);
    page.figure(row(0), Sprite::named("icon_skull"), "Threat", text.coloured(palette::ENEMY));
    pips(
        page,
        Rect::around(row(0).centre() + vec2(66.0, 0.0), vec2(124.0, 10.0)),
        levels(rules),
        sector.threat,
        palette::ENEMY,
    );
    let mutation = survey.mutation.map(|it| &looks().attribute[it]);
    let lines = [
        sector.biome.as_deref().map(|name| (hazard_icon(rules, name), titled(name), light)),
        Some((Sprite::named("icon_campaign"), titled(&sector.terrain), palette::TEXT)),
        Some((
            Sprite::named("icon_monolith"),
            counted(survey.monoliths.len() as u64, "monolith"),
            palette::TEXT,
        )),
        Some((Sprite::named("icon_room"), format!("Foes of room {}", survey.room), palette::TEXT)),
        mutation
            .map(|it| (it.mutation_icon, format!("{} enemies", it.mutation_name), palette::VIOLET)),
    ];
    for (index, (icon, line, colour)) in lines.into_iter().flatten().enumerate() {
        page.figure(row(index + 1), icon, line, text.coloured(colour));
    }
    if panel.h > 500.0 && !campaign.is_won(id) {
        let hint = if campaign.is_open(id) {
            "Select it to plan the mission"
        } else {
            "Win a linked sector first"
        };
        page.label(
            within(panel, 8.0, panel.h - 44.0, panel.w - 16.0, 26.0),
            hint,
            body(15.0).centred(),
        );
    }
}

fn hazard_icon(rules: &Rules, biome: &str) -> Sprite {
    let hazard = rules.biome.get(biome).and_then(|it| it.hazard.as_ref());
    hazard.map_or(Sprite::named("icon_room"), |link| looks().of::<Zone>(&link.name).icon)
}
