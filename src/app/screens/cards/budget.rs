//! The bullets that are left, against what the next room is expected to take.

use super::Intent;
use crate::app::ui::{Page, body, within};
use crate::art::palette;
use crate::balance::Forecast;
use crate::balance::schema::{Role, Stat};
use crate::language::say;
use crate::math::Rect;
use crate::sim::{Offer, RoomReport, View};

/// A room with fewer kills says too little of a build.
const FEWEST_KILLS: u32 = 10;

pub fn lay_out(page: &mut Page<'_, Intent>, card: Rect, have: u32, needed: u32) {
    let colour = if have >= needed { palette::PLAYER } else { palette::HEAT };
    let row = within(card, 18.0, card.h - 54.0, card.w - 36.0, 24.0);
    let left = say!("budget-left", n = have);
    page.label(within(row, 0.0, 0.0, 84.0, row.h), left, body(15.0).coloured(colour));
    let need = say!("budget-needed", n = needed);
    page.label(within(row, 84.0, 0.0, row.w - 84.0, row.h), need, body(15.0).right());
    page.bar(within(row, 0.0, 30.0, row.w, 6.0), have as f32 / needed.max(1) as f32, colour);
}

/// A card's `forecast` counts one hit to a shot. A build that has done better is expected to again.
pub fn expected(view: View<'_>, offer: &Offer, forecast: u32) -> u32 {
    let share = at_this_rate(view).map(|bullets| bullets / offer.bullets_needed.max(1) as f32);
    (forecast as f32 * share.unwrap_or(1.0).min(1.0)).round() as u32
}

/// What a plain next room would take, going by the last room that had no boss.
fn at_this_rate(view: View<'_>) -> Option<f32> {
    let (rules, stats) = (view.rules(), view.stats());
    let hits = |forecast: &Forecast<'_>| forecast.hits(stats[Stat::Damage], 1.0).max(1.0);
    let coming = hits(&Forecast::new(rules, view.room() + 1));
    let shots_after = |past: &RoomReport| {
        let twist = past.twist.as_ref().and_then(|name| rules.twist.get(name));
        let then = Forecast::with_twist(rules, past.room, twist);
        let had_a_boss = then.bodies.iter().any(|(id, _)| rules.enemy[*id].role == Role::Boss);
        // In a thicker crowd each shot hits more. The root fits what bots spend.
        (!had_a_boss).then(|| past.shots as f32 * (coming / hits(&then)).sqrt())
    };
    let recent = view.reports().filter(|it| it.room + 1 >= view.room() && it.kills >= FEWEST_KILLS);
    let shots = recent.filter_map(shots_after).last().filter(|_| !view.is_a_team())?;
    Some(shots * view.gun().bullets_for(&stats))
}
