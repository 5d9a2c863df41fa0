//! A boss on the HUD: its bar, with phases and parts, and its name as it enters.

use crate::app::play::Session;
use crate::app::settings::{Settings, fraction};
use crate::app::ui::{Page, body, display, within};
use crate::art::timing::{IGNITION, LANDING};
use crate::art::{Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::Enemy;
use crate::language::name_of;
use crate::math::{Rect, Vec2, vec2};
use crate::sim::{EnemyView, View};

pub const BAR_SIZE: Vec2 = vec2(580.0, 42.0);
/// The room for all of its parts' pictures, and the most for one.
const PARTS_WIDTH: f32 = 280.0;
const PART_PITCH: f32 = 28.0;

pub fn bar<I>(page: &mut Page<'_, I>, rect: Rect, session: &Session, boss: &EnemyView<'_>) {
    let view = session.run.view();
    let Some(plan) = view.rules().enemy.get(boss.kind) else { return };
    let colour = page.looks().enemy(boss.kind).colour;
    let name = display(16.0).coloured(colour.mix(palette::WHITE, 0.6));
    page.plate(rect);
    let title = name_of(Enemy::GROUP, boss.kind);
    page.figure(within(rect, 12.0, 5.0, 270.0, 20.0), Sprite::named("icon_boss"), title, name);
    parts(
        page,
        within(rect, rect.w - 12.0 - PARTS_WIDTH, 2.0, PARTS_WIDTH, 25.0),
        view,
        plan,
        boss,
    );

    let bar = within(rect, 12.0, 30.0, rect.w - 24.0, 8.0);
    let filled = boss.entrance.map_or(1.0, |part| (part / IGNITION).min(1.0));
    let health = filled * boss.health / boss.max_health;
    let is_sealed = boss.entrance.is_none() && boss.shield.is_some_and(|it| it.is_total());
    page.bar(bar, health, if is_sealed { colour.mix(palette::MUTED, 0.7) } else { colour });
    let just_lost =
        (filled * session.drama.recent_health - health).clamp(0.0, 1.0 - health.min(1.0));
    page.fill(within(bar, bar.w * health, 0.0, bar.w * just_lost, bar.h), palette::TEXT.faded(0.7));
    let later_phases = plan.phase.values().chain(&plan.extra_phase);
    for (number, phase) in (2..=boss.phases).zip(later_phases) {
        let notch = within(bar, phase.below_percent.of(bar.w) - 3.0, -2.0, 6.0, bar.h + 4.0);
        page.fill(notch, palette::VOID);
        let mark = if number > boss.phase { palette::TEXT } else { palette::STEEL };
        page.fill(within(notch, 2.0, 0.0, 2.0, notch.h), mark);
    }
}

/// A picture of each part over its health. One that is gone is dark and struck through.
fn parts<I>(page: &mut Page<'_, I>, row: Rect, view: View<'_>, plan: &Enemy, boss: &EnemyView<'_>) {
    let rules = view.rules();
    let mut living: Vec<_> =
        view.enemies().filter(|it| it.part.is_some_and(|part| part.owner == boss.id)).collect();
    let mounts = plan.part.iter().filter(|(.., mount)| mount.from_phase.get() <= boss.phase);
    let mounts = mounts.map(|(_, name, mount)| (Some(name), mount.enemy.id));
    let segments = plan.tail.iter().flat_map(|tail| tail.segments()).map(|it| (None, it.id));
    let slots: Vec<_> = mounts.chain(segments).collect();
    let pitch = (row.w / slots.len() as f32).min(PART_PITCH);
    let left = row.w - pitch * slots.len() as f32;
    for (index, (mount, kind)) in slots.into_iter().enumerate() {
        let kind = rules.enemy.name(kind);
        let fits = |it: &EnemyView<'_>| {
            let on = it.part.filter(|part| part.segment.is_none()).map(|part| part.mount);
            it.kind == kind && on == mount
        };
        let part = living.iter().position(fits).map(|at| living.remove(at));
        let cell =
            within(row, left + pitch * index as f32 + 2.0, 0.0, (pitch - 4.0).max(1.0), row.h);
        let picture = Rect { h: cell.h - 3.0, ..cell };
        let gauge = within(cell, 0.0, cell.h - 2.0, cell.w, 2.0);
        if let Some(part) = part {
            page.machine(picture, rules, kind, palette::WHITE);
            page.bar(gauge, part.health / part.max_health, palette::TEXT);
        } else {
            page.machine(picture, rules, kind, palette::STEEL);
            page.fill(Rect::around(picture.centre(), vec2(cell.w, 2.0)), palette::MUTED);
        }
    }
}

/// From its landing until it wakes, in the half of the screen that it is not in.
pub fn name_card<I>(
    page: &mut Page<'_, I>,
    session: &Session,
    settings: &Settings,
    boss: &EnemyView<'_>,
) {
    let Some(part) = boss.entrance.filter(|part| *part > LANDING) else { return };
    let look = page.looks().enemy(boss.kind);
    let area = page.hud_area();
    let opened = (8.0 * (part - LANDING)).min(1.0);
    let is_high = boss.position.y < session.run.view().sight().centre().y;
    let centre = area.centre()
        + vec2(0.0, if is_high { 205.0 } else { -195.0 } * (area.h / 720.0).min(1.0).powi(2));
    let card = Rect::around(centre, vec2(640.0, 104.0));
    let slide = 90.0 * (1.0 - opened).powi(3) * fraction(settings.shake);

    page.opacity = opened.min(12.0 * (1.0 - part));
    page.plate(card);
    for y in [card.y, card.bottom()] {
        page.fill(
            Rect::around(vec2(centre.x, y), vec2((card.w + 120.0) * opened, 3.0)),
            look.colour,
        );
    }
    let name = display(50.0).coloured(look.colour.mix(palette::WHITE, 0.45)).centred();
    let epithet = page.words().entry_flavour(Enemy::GROUP, boss.kind);
    let line = if epithet.is_empty() { 22.0 } else { 8.0 };
    page.label(
        within(card, 20.0 - slide, line, card.w - 40.0, 60.0),
        name_of(Enemy::GROUP, boss.kind),
        name,
    );
    let style = body(19.0).coloured(palette::TEXT).centred();
    page.label(within(card, 20.0 + slide, 69.0, card.w - 40.0, 28.0), epithet, style);
    page.opacity = 1.0;
}
