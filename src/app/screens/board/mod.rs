//! The campaign's world map, with a preview of the sector in focus.

mod charts;

use std::rc::Rc;

use charts::{Charts, Preview};

use super::briefing::BriefingScreen;
use super::parts::maps::{drone_mark, monolith_mark};
use super::shop::ShopScreen;
use super::{launch, routes, seed};
use crate::app::context::Context;
use crate::app::screens::parts::words::mutation_name;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::Shape;
use crate::app::ui::{Badge, Page, body, display, within};
use crate::app::ui::{Caption, Detail, Sheet, Tile};
use crate::art::{Looks, Sprite, palette};
use crate::balance::Entry;
use crate::balance::Rules;
use crate::balance::schema::Zone;
use crate::balance::schema::{Biome, Terrain};
use crate::campaign::{Campaign, SectorId};
use crate::campaign::{Sector, Survey};
use crate::language::{name_of, say};
use crate::math::{Rect, Vec2, vec2};
use crate::replay::Mode;

const NODE: f32 = 46.0;

#[derive(Default)]
pub struct BoardScreen {
    /// Made when it comes to the top.
    charts: Option<Rc<Charts>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// The suspended mission.
    Continue,
    /// Leads to its briefing if it is open.
    Sector(SectorId),
    Back,
    Shop,
    CopySeed,
    NewCampaign,
}

impl Screen for BoardScreen {
    type Intent = Intent;

    fn enter(&mut self, cx: &mut Context) -> Transition {
        if !launch::ready_campaign(cx) {
            return routes::title();
        }
        self.charts = Charts::current(cx);
        Transition::Stay
    }

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(campaign) = cx.campaign() else { return };
        let Some(charts) = &self.charts else { return };
        let rules = cx.rules();
        let board = &campaign.board;
        page.shade(0.9);
        let suspended = cx.saves.suspended(Mode::Campaign).and_then(|it| it.summary().sector);
        if let Some(sector) = suspended {
            let rect = page.at(644.0, 586.0, 292.0, 46.0);
            let text = say!("board-continue", sector = sector);
            page.button(rect, Sprite::named("icon_play"), &text, Intent::Continue);
        }

        let frame = page.at(24.0, 24.0, 608.0, 608.0);
        let place = world(page, frame, campaign, charts);
        // An open sector comes first, and so has the focus.
        let mut ids: Vec<SectorId> = board.ids().collect();
        ids.sort_by_key(|id| !campaign.is_open(*id));
        for &id in &ids {
            node(page, Rect::around(place(id), Vec2::splat(NODE)), rules, campaign, id);
        }

        let title = if campaign.is_complete() { say!("world-won") } else { say!("campaign") };
        page.label(page.at(644.0, 22.0, 292.0, 42.0), title, display(38.0));
        let tally =
            say!("board-tally", won = campaign.won_count(), all = ids.len(), n = campaign.attempts);
        page.figure(
            page.at(644.0, 68.0, 292.0, 24.0),
            Sprite::named("icon_flag"),
            tally,
            body(16.0),
        );
        let shown = if let Some(Intent::Sector(id)) = page.focus() {
            Some(id)
        } else {
            ids.first().copied()
        };
        if let Some(shown) = shown.and_then(|id| charts.preview(id)) {
            let height = if suspended.is_some() { 470.0 } else { 526.0 };
            preview(page, page.at(644.0, 106.0, 292.0, height), rules, campaign, shown);
        }

        page.back_button(page.at(24.0, 646.0, 150.0, 46.0), Intent::Back);
        page.button(
            page.at(184.0, 646.0, 150.0, 46.0),
            Sprite::named("icon_shop"),
            say!("shop"),
            Intent::Shop,
        );
        page.seed_button(page.at(344.0, 646.0, 288.0, 46.0), &campaign.seed, Intent::CopySeed);
        page.button(
            page.at(644.0, 646.0, 292.0, 46.0),
            Sprite::named("icon_restart"),
            say!("board-new"),
            Intent::NewCampaign,
        );
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let (Some(campaign), Some(charts)) = (cx.campaign(), &self.charts) else { return };
        let mut ids = Vec::from_iter(campaign.board.ids());
        let title =
            say!("board-tally", won = campaign.won_count(), all = ids.len(), n = campaign.attempts);
        let mut sheet = Sheet { aside: 340.0, columns: 1, ..Sheet::new(title, Intent::Back) };
        ids.sort_by_key(|id| !campaign.is_open(*id));
        for &id in &ids {
            let Badge { icon, colour, .. } = standing(campaign, id);
            let threat = campaign.board.get(id).map_or(0, |it| it.threat);
            let threat = Badge::new(
                Sprite::named("icon_skull"),
                say!("count-of", done = threat, all = levels(cx.rules())),
                palette::ENEMY,
            );
            sheet.tiles.push(
                Tile::pick(icon, say!("sector", sector = id.number()), colour, Intent::Sector(id))
                    .noting(threat),
            );
        }
        sheet.add_button("icon_copy", String::new(), Intent::CopySeed);
        sheet.add_button("icon_restart", String::new(), Intent::NewCampaign);
        sheet.add_button("icon_shop", String::new(), Intent::Shop);
        let suspended = cx.saves.suspended(Mode::Campaign).and_then(|it| it.summary().sector);
        let picked = std::cell::Cell::new(None);
        let frame = sheet.show_with(page, |page, intent| {
            let Intent::Sector(id) = intent else { return None };
            picked.set(Some(id));
            let facts =
                facts(page, cx.rules(), campaign.board.get(id)?, &charts.preview(id)?.survey);
            let Badge { text, colour, .. } = standing(campaign, id);
            let lines = Vec::from_iter(facts.into_iter().map(|it| it.text)).join("\n");
            let detail =
                Detail::of(Caption::new(say!("sector", sector = id.number()), text, lines, colour));
            Some(if suspended == Some(id.number()) {
                detail.with("icon_play", say!("modes-continue"), Intent::Continue)
            } else if campaign.is_open(id) {
                detail.with("icon_play", say!("touch-plan"), intent)
            } else {
                detail
            })
        });
        let place = world(page, frame, campaign, charts);
        for id in ids {
            let side = if picked.get() == Some(id) { 34.0 } else { 16.0 };
            let Badge { icon, colour, .. } = standing(campaign, id);
            page.dot(place(id), side + 6.0, palette::VOID);
            page.add(
                Rect::around(place(id), Vec2::splat(side)),
                Shape::Emblem { sprite: icon, colour },
            );
        }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Continue => launch::continue_run(Mode::Campaign, cx),
            Intent::Sector(sector) if cx.campaign().is_some_and(|it| it.is_open(sector)) => {
                Transition::push(BriefingScreen { sector })
            }
            Intent::Sector(_) => {
                cx.refuse();
                Transition::Stay
            }
            Intent::Back => Transition::Back,
            Intent::Shop => Transition::push(ShopScreen::in_campaign(cx)),
            Intent::CopySeed => {
                seed::copy_from(self, cx);
                Transition::Stay
            }
            Intent::NewCampaign => launch::offer_campaign(cx),
        }
    }

    fn seed(&self, cx: &Context) -> Option<String> {
        cx.campaign().map(|campaign| campaign.seed.clone())
    }
}

fn standing(campaign: &Campaign, id: SectorId) -> Badge {
    if campaign.is_won(id) {
        Badge::new(Sprite::named("icon_flag"), say!("board-won"), palette::PLAYER)
    } else if campaign.is_open(id) {
        Badge::new(Sprite::named("icon_monolith"), say!("board-open"), palette::COIN)
    } else {
        Badge::new(Sprite::named("icon_lock"), say!("board-locked"), palette::MUTED)
    }
}

/// How many levels of threat there are.
fn levels(rules: &Rules) -> u32 {
    rules.campaign.as_ref().and_then(|it| it.threat.keys().last()).map_or(1, |last| last.0)
}

fn node(page: &mut Page<'_, Intent>, rect: Rect, rules: &Rules, campaign: &Campaign, id: SectorId) {
    let Badge { icon, colour, .. } = standing(campaign, id);
    page.hotspot(rect, Intent::Sector(id), colour);
    page.icon(within(rect, 10.0, 6.0, 26.0, 26.0), icon, colour);
    let threat = campaign.board.get(id).map_or(0, |sector| sector.threat);
    let lit = if campaign.is_won(id) { palette::PLAYER } else { palette::ENEMY };
    page.pips(within(rect, 5.0, 35.0, 32.0, 4.0), levels(rules), threat, lit);
}

fn preview<I>(
    page: &mut Page<'_, I>,
    panel: Rect,
    rules: &Rules,
    campaign: &Campaign,
    preview: &Preview,
) {
    let id = preview.sector;
    let survey = &preview.survey;
    let Some(sector) = campaign.board.get(id) else { return };
    let standing = standing(campaign, id);

    page.panel(panel, standing.colour);
    page.label(
        within(panel, 18.0, 14.0, 140.0, 30.0),
        say!("sector", sector = id.number()),
        display(23.0),
    );
    page.badge(within(panel, 164.0, 18.0, 112.0, 22.0), standing, display(15.0).right());

    let map = page.picture(within(panel, 14.0, 54.0, 264.0, 180.0), &preview.floor_plan);
    let spot = |at: Vec2| map.corner() + at * (map.w / survey.mission.map.size().x);
    for (_, at) in &survey.blocks {
        page.dot(spot(*at), 3.0, palette::TEXT);
    }
    for (_, at) in &survey.monoliths {
        monolith_mark(page, spot(*at), 8.0);
    }
    drone_mark(page, spot(survey.mission.map.entry.centre()));

    let row = |index: usize| within(panel, 18.0, 250.0 + 35.0 * index as f32, 256.0, 24.0);
    let text = body(17.0).coloured(palette::TEXT);
    page.figure(
        row(0),
        Sprite::named("icon_skull"),
        say!("board-threat"),
        text.coloured(palette::ENEMY),
    );
    page.pips(
        Rect::around(row(0).centre() + vec2(66.0, 0.0), vec2(124.0, 10.0)),
        levels(rules),
        sector.threat,
        palette::ENEMY,
    );

    for (index, line) in facts(page, rules, sector, survey).into_iter().enumerate() {
        page.badge(row(index + 1), line, text);
    }
    if panel.h > 500.0 && !campaign.is_won(id) {
        let hint =
            if campaign.is_open(id) { say!("board-hint") } else { say!("board-locked-hint") };
        page.label(
            within(panel, 8.0, panel.h - 44.0, panel.w - 16.0, 26.0),
            hint,
            body(15.0).centred(),
        );
    }
}

fn hazard_icon(looks: &Looks, rules: &Rules, biome: &str) -> Sprite {
    let hazard = rules.biome.get(biome).and_then(|it| it.hazard.as_ref());
    hazard.map_or(Sprite::named("icon_room"), |link| looks.of::<Zone>(&link.name).icon)
}

/// The map with its links. Returns where each sector lies on it.
fn world<'a>(
    page: &mut Page<'_, Intent>,
    frame: Rect,
    campaign: &'a Campaign,
    charts: &Charts,
) -> impl Fn(SectorId) -> Vec2 + use<'a> {
    let board = &campaign.board;
    page.panel(frame, palette::STEEL);
    let world = page.picture(frame.inset(8.0), &charts.world);
    let place = move |id: SectorId| {
        world.corner() + board.get(id).map_or(Vec2::ZERO, |it| it.place) * world.w
    };
    for &(from, to) in &board.links {
        let (width, colour) = match (campaign.is_won(from), campaign.is_won(to)) {
            (true, true) => (3.0, palette::PLAYER),
            (false, false) => (2.0, palette::MUTED.faded(0.55)),
            _ => (3.0, palette::COIN),
        };
        page.line([place(from), place(to)], width + 4.0, palette::VOID.faded(0.6));
        page.line([place(from), place(to)], width, colour);
    }
    place
}

fn facts<I>(page: &Page<'_, I>, rules: &Rules, sector: &Sector, survey: &Survey) -> Vec<Badge> {
    let light = page.looks().biome(sector.biome.as_deref()).lights[0];
    let lines = [
        sector.biome.as_deref().map(|name| {
            Badge::new(hazard_icon(page.looks(), rules, name), name_of(Biome::GROUP, name), light)
        }),
        Some(Badge::new(
            Sprite::named("icon_campaign"),
            name_of(Terrain::GROUP, &sector.terrain),
            palette::TEXT,
        )),
        Some(Badge::new(
            Sprite::named("icon_monolith"),
            say!("count-monoliths", n = survey.monoliths.len()),
            palette::TEXT,
        )),
        Some(Badge::new(
            Sprite::named("icon_room"),
            say!("board-foes", room = survey.room),
            palette::TEXT,
        )),
        survey.mutation.map(|it| {
            let text = say!("board-mutation", mutation = mutation_name(it));
            Badge::new(page.looks().attribute[it].mutation_icon, text, palette::VIOLET)
        }),
    ];
    lines.into_iter().flatten().collect()
}
