//! What the HUD says in words: banners and the tutorial's prompts.

use super::{boss, hud};
use crate::app::context::Context;
use crate::app::play::{Prompt, Session};
use crate::app::screens::parts::doors::{Challenge, challenge};
use crate::app::screens::parts::words::{self, forfeits_first_room, gap_line, trait_text};
use crate::app::ui::{Page, body, display, within};
use crate::art::{Colour, palette};
use crate::balance::schema::{Biome, Enemy, Status};
use crate::balance::schema::{Role, School, Trait};
use crate::balance::{Entry, wording};
use crate::language::{name_of, say};
use crate::math::{Rect, vec2};
use crate::sim::{CoreState, Overtime, Phase, Seat, View};

const MOST_BRIEFED_TRAITS: usize = 3;
/// A wider banner would reach a mission's map.
const WIDEST_DETAIL: f32 = 480.0;
const MISSION_BANNER_SECONDS: f32 = 3.5;
const FIND_BANNER_SECONDS: f32 = 3.0;
const POWER_BANNER_SECONDS: f32 = 1.0;

struct Banner {
    title: String,
    detail: String,
    colour: Colour,
}

impl Banner {
    fn new(title: impl Into<String>, detail: impl Into<String>, colour: Colour) -> Self {
        Self { title: title.into(), detail: detail.into(), colour }
    }
}

/// `restart` is how far the restart key has been held, from 0 to 1.
pub fn lay_out<I>(page: &mut Page<'_, I>, cx: &Context, session: &Session, restart: f32) {
    let area = page.hud_area();
    let view = session.run.view();
    let has_landed = session.passage.is_none_or(|part| part > 0.7);
    let banner_box = Rect::new(
        area.centre().x - 330.0,
        (area.centre().y - 262.0).max(area.y + 98.0),
        660.0,
        58.0,
    );
    if (0.05..1.0).contains(&restart) {
        let (detail, bar_top) = if forfeits_first_room(session) {
            (say!("first-room-forfeit"), 68.0)
        } else {
            (String::new(), 44.0)
        };
        show(page, banner_box, &Banner::new(say!("banner-restart"), detail, palette::TEXT));
        page.bar(within(banner_box, 200.0, bar_top, 260.0, 8.0), restart, palette::TEXT);
    } else if let Some(banner) = most_urgent(page, session).filter(|_| has_landed) {
        show(page, banner_box, &banner);
    } else if let Some(enemy) = view.enemies().find(|enemy| enemy.role == Role::Boss) {
        boss::name_card(page, session, cx.settings(), &enemy);
    }
    if is_arriving(view) && has_landed {
        briefing(page, area, view);
    }
    // A warning is an instruction too, and may say the opposite.
    let can_teach = session.counts() && !view.is_a_team() && has_landed && danger(view).is_none();
    if let Some(lesson) = session.tutor.due(view, cx.profile()).filter(|_| can_teach) {
        let words = lesson.prompt(cx.settings(), cx.input.device, &cx.input.layout);
        prompt(page, area, words, |plate| hud::presence(plate, cx.viewport, session, hud::ASIDE));
    }
}

/// Before the fight, or in a mission's first moments.
fn is_arriving(view: View<'_>) -> bool {
    view.phase() == Phase::Approach
        || view.mission().is_some() && view.tick().seconds() < MISSION_BANNER_SECONDS
}

/// What each of the room's traits does, while there is time to read it.
fn briefing<I>(page: &mut Page<'_, I>, area: Rect, view: View<'_>) {
    let top = if page.is_touched { 36.0 } else { 110.0 };
    for (index, name) in view.report().traits.iter().take(MOST_BRIEFED_TRAITS).enumerate() {
        let text = format!("{} · {}", name_of(Trait::GROUP, name), trait_text(view.rules(), name));
        let style = body(16.0).coloured(palette::TEXT);
        let width =
            page.width(&text, style).min(area.w - if page.is_touched { 380.0 } else { 100.0 })
                + 60.0;
        let plate =
            Rect::around(area.centre() + vec2(0.0, top + 40.0 * index as f32), vec2(width, 36.0));
        page.plate(plate);
        page.figure(
            within(plate, 14.0, 6.0, width - 28.0, 24.0),
            page.looks().of::<Trait>(name).icon,
            text,
            style,
        );
    }
}

/// The twist, or the biome's name and rule where it is new, and otherwise the mutation.
fn arrival<I>(page: &Page<'_, I>, view: View<'_>) -> Banner {
    let rules = view.rules();
    let room = view.room();
    if view.twist().is_some() {
        let Challenge { badge, detail } = challenge(page, rules, &view.door());
        return Banner::new(badge.text, detail.text, badge.colour);
    }
    let is_new = room == 1
        || view.mission().is_some()
        || rules.room(room - 1).biome.as_ref().map(|link| link.name.as_str()) != view.biome();
    if is_new
        && let Some(name) = view.biome()
        && let Some(biome) = rules.biome.get(name)
    {
        let name = name_of(Biome::GROUP, name);
        let bonus = wording::fitting(rules, biome.fitting());
        let rule = if biome.for_everyone {
            say!("banner-for-everyone", bonus = bonus)
        } else {
            say!("banner-for-you", bonus = bonus)
        };
        return match view.monoliths() {
            Some((_, all)) => {
                let title = say!("banner-monoliths", n = all);
                Banner::new(title, format!("{name}: {rule}"), palette::TEXT)
            }
            None => Banner::new(name, rule, palette::TEXT),
        };
    }
    let detail = view.mutation().map(|attribute| {
        let percent = rules.mutation(room).percent(attribute);
        let gain = wording::share(attribute.into(), percent);
        say!("banner-mutation", mutation = words::mutation_name(attribute), gain = gain)
    });
    let title = if room == view.last_room() { say!("banner-final") } else { say!("banner-pad") };
    Banner::new(title, detail.unwrap_or_default(), palette::TEXT)
}

fn most_urgent<I>(page: &Page<'_, I>, session: &Session) -> Option<Banner> {
    let view = session.run.view();
    match view.phase() {
        _ if session.drama.death.is_some_and(|it| !it.has_detonated()) => None,
        Phase::Over => session.is_won().then(|| Banner::new(say!("victory"), "", palette::COIN)),
        Phase::Cleared => Some(cleared(session)),
        _ => danger(view).or_else(|| news(page, session)),
    }
}

fn cleared(session: &Session) -> Banner {
    let view = session.run.view();
    let gap = session.ghost.as_ref().and_then(|ghost| ghost.gap(view)).map(gap_line);
    if view.mission().is_some() {
        return Banner::new(say!("sector-won"), gap.unwrap_or_default(), palette::HEALTH);
    }
    let par = words::par(view.report());
    Banner::new(say!("banner-cleared"), gap.unwrap_or(par), palette::HEALTH)
}

fn danger(view: View<'_>) -> Option<Banner> {
    let player = view.player();
    // In a team, each seat's plate tells of its core.
    if view.is_a_team() && view.overtime().is_none() {
        return None;
    }
    Some(match (view.overtime(), player.core) {
        (_, CoreState::Shutdown) if !view.is_a_team() => {
            Banner::new(say!("banner-shutdown"), say!("banner-shutdown-detail"), palette::ENEMY)
        }
        (Some(Overtime::Warning), _) => {
            Banner::new(say!("banner-overtime"), say!("banner-overtime-warning"), palette::ENEMY)
        }
        (Some(Overtime::Hurting), _) => {
            Banner::new(say!("banner-overtime"), say!("banner-overtime-hurting"), palette::ENEMY)
        }
        (_, CoreState::Recovering { .. }) => {
            Banner::new(say!("banner-online"), say!("banner-online-detail"), palette::COIN)
        }
        _ if player.hot => Banner::new(
            say!("banner-overheating"),
            say!("banner-overheating-detail"),
            palette::HEAT,
        ),
        _ => return None,
    })
}

/// A god's power, the room that has just been entered, or a boss that is coming.
fn news<I>(page: &Page<'_, I>, session: &Session) -> Option<Banner> {
    let looks = page.looks();
    let view = session.run.view();
    let rules = view.rules();
    if let Some(power) =
        view.power().filter(|it| !view.is_a_team() && it.age.seconds() < POWER_BANNER_SECONDS)
    {
        let name = &rules.school.get(power.school)?.power.name;
        return Some(Banner::new(
            name_of(Status::GROUP, name),
            "",
            looks.of::<School>(power.school).colour,
        ));
    }
    if is_arriving(view) && view.is_room_unpaid() {
        let detail = say!("banner-unpaid-detail");
        return Some(Banner::new(say!("banner-unpaid"), detail, palette::COIN));
    }
    if is_arriving(view) {
        let is_taught = view.room() == 1 && session.counts() && !view.is_a_team();
        return (!is_taught).then(|| arrival(page, view));
    }
    if let Some(banner) = found_card(page, session) {
        return Some(banner);
    }
    let plan = |kind| rules.enemy.get(kind).filter(|it| it.role == Role::Boss);
    let (kind, plan) = view.markers().find_map(|marker| Some((marker.kind, plan(marker.kind)?)))?;
    // One that makes an entrance keeps its name for that.
    let title = if plan.entrance_seconds.get() > 0.0 {
        say!("banner-boss")
    } else {
        name_of(Enemy::GROUP, kind)
    };
    Some(Banner::new(title, "", looks.enemy(kind).colour))
}

/// Nobody chose it, so it must be explained.
fn found_card<I>(page: &Page<'_, I>, session: &Session) -> Option<Banner> {
    let view = session.run.view();
    let rules = view.rules();
    view.twist()?.since_find.filter(|age| age.seconds() < FIND_BANNER_SECONDS)?;
    let first_seats = view.report().found.clone().map(|name| (Seat::FIRST, name));
    let (seat, name) = session.last_find.clone().filter(|_| view.is_a_team()).or(first_seats)?;
    let card = rules.card(&name)?;
    let colour = if view.is_a_team() { page.looks().seat(seat).colour } else { palette::COIN };
    let detail = page.words().sentence(rules, card).map_or("", |it| &it.text);
    Some(Banner::new(page.words().name(rules, card), detail, colour))
}

fn show<I>(page: &mut Page<'_, I>, rect: Rect, banner: &Banner) {
    let Banner { title, detail, colour } = banner;
    if detail.is_empty() {
        let style = display(38.0).coloured(colour.mix(palette::WHITE, 0.3)).centred();
        return page.label(within(rect, 0.0, 0.0, rect.w, 42.0), title, style);
    }
    let lines = page.wrap(detail, body(16.0), WIDEST_DETAIL);
    let widest = lines.iter().map(|line| page.width(line, body(16.0))).fold(0.0, f32::max);
    let width = page.width(title, display(28.0)).max(widest).min(rect.w);
    let more = 24.0 * lines.len().saturating_sub(1) as f32;
    let height = rect.h + more + 12.0;
    page.plate(within(rect, (rect.w - width) / 2.0 - 22.0, -6.0, width + 44.0, height));
    page.label(
        within(rect, 0.0, 0.0, rect.w, 32.0),
        title,
        display(28.0).coloured(*colour).centred(),
    );
    let (line, style) = (
        within(rect, (rect.w - WIDEST_DETAIL) / 2.0, 34.0, WIDEST_DETAIL, 24.0 + more),
        body(16.0).coloured(palette::TEXT).centred(),
    );
    if more > 0.0 { page.paragraph(line, detail, style) } else { page.label(line, detail, style) }
}

fn prompt<I>(page: &mut Page<'_, I>, area: Rect, prompt: Prompt, opacity: impl Fn(Rect) -> f32) {
    let Prompt { keys, text } = prompt;
    let style = body(19.0).coloured(palette::TEXT);
    let widths: Vec<f32> =
        keys.iter().map(|key| (page.width(key, display(14.0)) + 20.0).max(32.0)).collect();
    let keys_width: f32 = widths.iter().map(|width| width + 6.0).sum();
    // On a touch screen it keeps clear of the buttons at either side.
    let margins = if page.is_touched { 350.0 } else { 70.0 };
    let text_width = page.width(&text, style).min(area.w - margins - keys_width);
    let plate = Rect::around(
        vec2(area.centre().x, area.bottom() - 104.0),
        vec2(keys_width + text_width + 38.0, 50.0),
    );
    page.opacity = opacity(plate);
    page.plate(plate);
    let mut x = 12.0;
    for (key, width) in keys.iter().zip(widths) {
        page.keycap(within(plate, x, 9.0, width, 32.0), key);
        x += width + 6.0;
    }
    page.paragraph(within(plate, x + 8.0, 1.0, text_width, plate.h - 2.0), text, style);
    page.opacity = 1.0;
}
