//! Picking one room to play for score.

use super::launch;
use crate::app::context::Context;
use crate::app::play::Plan;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Badge, Page, Tile, body, display, within};
use crate::app::ui::{Caption, Detail, Sheet};
use crate::art::{Colour, Sprite, palette};
use crate::balance::Map;
use crate::language::{grouped, say};
use crate::math::Rect;
use crate::progress::Course;
use crate::replay::RunId;

const COLUMNS: u32 = 5;
const MOST_SHOWN: u32 = 10;

pub struct StagesScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Start { room: u32 },
    Race(RunId),
    Back,
}

impl Screen for StagesScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        page.shade(0.86);
        page.label(page.at(40.0, 40.0, 400.0, 48.0), say!("stages"), display(46.0));
        let note = say!("stages-note");
        page.label(page.at(40.0, 94.0, 880.0, 28.0), note, body(17.0));
        for index in 0..cx.rules().last_room().min(MOST_SHOWN) {
            let column = (index % COLUMNS) as f32;
            let row = (index / COLUMNS) as f32;
            stage(
                page,
                cx,
                page.at(40.0 + 178.0 * column, 146.0 + 218.0 * row, 168.0, 206.0),
                index + 1,
            );
        }
        if matches!(page.focus(), Some(Intent::Race(_))) {
            let style = body(17.0).coloured(palette::TEXT).right();
            page.label(page.at(260.0, 612.0, 660.0, 30.0), say!("stages-race"), style);
        }
        page.back_button(page.at(40.0, 600.0, 200.0, 54.0), Intent::Back);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let mut sheet = Sheet::new(say!("stages"), Intent::Back);
        for room in 1..=cx.rules().last_room().min(MOST_SHOWN) {
            let note = standing(cx, room, Sprite::named("icon_score"));
            let icon = Sprite::named(if cx.profile().has_met_par(room) {
                "icon_par"
            } else {
                "icon_room"
            });
            sheet.tiles.push(
                Tile::pick(icon, say!("room", room = room), note.colour, Intent::Start { room })
                    .noting(note),
            );
        }
        sheet.show_with(page, |_, intent| {
            let Intent::Start { room } = intent else { return None };
            let mut detail = Detail::of(Caption::new(
                say!("room", room = room),
                "",
                say!("stages-note"),
                palette::HEAT,
            ));
            if let Some(id) = ghost(cx, room) {
                detail = detail.with("icon_ghost", say!("touch-race"), Intent::Race(id));
            }
            Some(detail.with("icon_play", say!("title-play"), intent))
        });
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Start { room } if cx.profile().is_stage_open(room) => {
                launch::start(Plan::of(Course::Stage(room)), cx)
            }
            Intent::Start { .. } => {
                cx.refuse();
                Transition::Stay
            }
            Intent::Race(id) => launch::race_record(id, cx),
            Intent::Back => Transition::Back,
        }
    }
}

fn stage(page: &mut Page<'_, Intent>, cx: &Context, card: Rect, room: u32) {
    let profile = cx.profile();
    let rules = cx.rules();
    let plan = rules.room(room);
    let is_open = profile.is_stage_open(room);
    let light = page.looks().biome(plan.biome.as_ref().map(|it| it.name.as_str())).lights[0];
    let ghost = ghost(cx, room);
    let upper = Rect { h: if ghost.is_some() { 152.0 } else { card.h }, ..card };
    page.hotspot(upper, Intent::Start { room }, if is_open { light } else { palette::STEEL });
    page.opacity = if is_open { 1.0 } else { 0.4 };
    page.label(within(card, 16.0, 12.0, 110.0, 28.0), say!("room", room = room), display(20.0));
    if profile.has_met_par(room) {
        page.icon(within(card, 130.0, 14.0, 24.0, 24.0), Sprite::named("icon_par"), palette::COIN);
    }
    floor_plan(
        page,
        within(card, 14.0, 50.0, 140.0, 96.0),
        &rules.layout[plan.layout.id].map,
        light.faded(0.45),
    );
    page.opacity = 1.0;
    let line = within(card, 14.0, 169.0, 140.0, 24.0);
    if let Some(id) = ghost {
        page.hotspot(within(card, 0.0, 156.0, card.w, 50.0), Intent::Race(id), palette::COIN);
    }
    let icon =
        if ghost.is_some() { Sprite::named("icon_ghost") } else { Sprite::named("icon_score") };
    page.badge(line, standing(cx, room, icon), display(16.0).centred());
}

/// The floor, one stretch of a row at a time.
fn floor_plan<I>(page: &mut Page<'_, I>, area: Rect, map: &Map, colour: Colour) {
    let scale = (area.w / map.size().x).min(area.h / map.size().y);
    let corner = area.centre() - map.size() * (scale / 2.0);

    for tile in map.tiles().filter(|it| !map.is_wall(*it) && map.is_wall(it.offset(-1, 0))) {
        let length = (0..).take_while(|step| !map.is_wall(tile.offset(*step, 0))).count() as f32;
        let at = corner + tile.rect().corner() * scale;
        let size = tile.rect().size() * scale;
        page.fill(Rect::new(0.0, 0.0, size.x * length, size.y).moved(at), colour);
    }
}

fn ghost(cx: &Context, room: u32) -> Option<RunId> {
    cx.profile().best_of_stage(room).map(|it| it.id).filter(|id| cx.saves.has_replay(*id))
}

/// `icon` stands beside a score.
fn standing(cx: &Context, room: u32, icon: Sprite) -> Badge {
    match cx.profile().stage_best(room) {
        _ if !cx.profile().is_stage_open(room) => Badge::new(
            Sprite::named("icon_lock"),
            say!("stages-locked", room = room - 1),
            palette::MUTED,
        ),
        Some(best) => Badge::new(icon, grouped(best), palette::COIN),
        None => Badge::new(Sprite::named("icon_play"), say!("stages-no-score"), palette::TEXT),
    }
}
