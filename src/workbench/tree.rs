//! The technology tree as inline SVG, with each card's text as its tooltip.

use super::html::escape;
use crate::balance::schema::{Card, Stats};
use crate::balance::{Rules, TreePlan, wording};
use crate::math::{Vec2, vec2};

const COLUMNS: f32 = 9.0;
const CELL: Vec2 = vec2(128.0, 56.0);
const BOX: Vec2 = vec2(118.0, 30.0);

pub const NOTE: &str = "Taking a card lets those below it into later offers. Weapons are blue, buildings green and relics violet; point at one for its text.";

pub fn svg(rules: &Rules) -> String {
    let plan = TreePlan::new(rules, COLUMNS);
    let centre = |place: Vec2| vec2((place.x + 0.5) * CELL.x, (place.y + 0.5) * CELL.y);
    let branch = |(from, to, _): (Vec2, Vec2, Card)| {
        let from = centre(from);
        let to = centre(to);
        format!(
            "<path d=\"M{} {}L{} {}\" stroke=\"#46567f\" stroke-width=\"2\"/>\n",
            from.x,
            from.y + BOX.y / 2.0,
            to.x,
            to.y - BOX.y / 2.0
        )
    };
    let node = |&(card, place): &(Card, Vec2)| {
        let colour = match card {
            Card::Weapon(_) => "#4fe3ff",
            Card::Building(_) => "#5cf2a0",
            _ => "#a66bff",
        };
        let at = centre(place);
        let corner = centre(place) - BOX / 2.0;
        format!(
            "<g><title>{}</title><rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"5\" fill=\"#141a2b\" stroke=\"{colour}\"/>\
             <text x=\"{}\" y=\"{}\" fill=\"#e8f0ff\" font-size=\"13\" text-anchor=\"middle\">{}</text></g>\n",
            escape(&wording::card(rules, card, &Stats::USUAL)),
            corner.x,
            corner.y,
            BOX.x,
            BOX.y,
            at.x,
            at.y + 4.0,
            escape(rules.card_name(card))
        )
    };
    let drawing: String =
        plan.branches(rules).map(branch).chain(plan.places.iter().map(node)).collect();
    let columns = plan.places.iter().map(|(_, place)| place.x + 1.0).fold(COLUMNS, f32::max);
    format!("<svg viewBox=\"0 0 {} {}\">\n{drawing}</svg>\n", columns * CELL.x, plan.rows * CELL.y)
}
