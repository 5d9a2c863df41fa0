//! Where each technology stands in a drawing of the tree.

use super::schema::{Card, Rules};
use crate::math::{Vec2, vec2};

/// Places are in cells. Each root stands above what follows from it, and roots fill bands like words.
pub struct TreePlan {
    pub places: Vec<(Card, Vec2)>,
    pub rows: f32,
}

impl TreePlan {
    pub fn new(rules: &Rules, columns: f32) -> Self {
        Self::of(rules, columns, |_| true)
    }

    /// A card whose parent is not shown is a root.
    pub fn of(rules: &Rules, columns: f32, is_shown: impl Fn(&Card) -> bool) -> Self {
        let link = |card: Card| (rules.parent(card).filter(&is_shown), card);
        let links: Vec<_> = rules.techs().filter(&is_shown).map(link).collect();
        let mut roots: Vec<Card> = children(&links, None).collect();
        roots.sort_by_key(|root| (rules.family(*root).is_none(), rules.family(*root)));
        let mut plan = Self { places: Vec::new(), rows: 0.0 };
        let mut corner = Vec2::ZERO;
        for root in roots {
            let mut own = Vec::new();
            let width = place(&links, root, Vec2::ZERO, &mut own);
            if corner.x > 0.0 && corner.x + width > columns {
                corner = vec2(0.0, plan.rows);
            }
            for (card, at) in own {
                plan.places.push((card, corner + at));
                plan.rows = plan.rows.max(corner.y + at.y + 1.0);
            }
            corner.x += width;
        }
        plan
    }

    /// From each parent's place to its child's, with the child.
    pub fn branches<'a>(
        &'a self,
        rules: &'a Rules,
    ) -> impl Iterator<Item = (Vec2, Vec2, Card)> + 'a {
        self.places.iter().filter_map(|&(card, to)| {
            let parent = rules.parent(card)?;
            Some((self.places.iter().find(|(other, _)| *other == parent)?.1, to, card))
        })
    }
}

fn children(links: &[(Option<Card>, Card)], parent: Option<Card>) -> impl Iterator<Item = Card> {
    links.iter().filter(move |(above, _)| *above == parent).map(|(_, card)| *card)
}

/// Returns how many cells wide the card and all below it are.
fn place(
    links: &[(Option<Card>, Card)],
    card: Card,
    corner: Vec2,
    into: &mut Vec<(Card, Vec2)>,
) -> f32 {
    const DEEPEST: f32 = 100.0;
    let below = children(links, Some(card)).filter(|_| corner.y < DEEPEST);
    let width =
        below.fold(0.0, |used, child| used + place(links, child, corner + vec2(used, 1.0), into));
    into.push((card, corner + vec2((width.max(1.0) - 1.0) / 2.0, 0.0)));
    width.max(1.0)
}
