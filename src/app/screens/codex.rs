//! What has been met so far: enemies, traits, and the technology tree.

use super::tiles::{self, Caption};
use super::trait_text;
use crate::app::intent::Intent;
use crate::app::page::{Page, Shape, body, display};
use crate::app::{App, Chapter, Screen};
use crate::art::{Sprite, looks, palette};
use crate::balance::schema::{Enemy, Role, Trait};
use crate::balance::{Entry, TreePlan};
use crate::math::{Rect, Vec2, vec2};
use crate::text::titled;

const TREE_COLUMNS: f32 = 18.0;

/// How many of a chapter's entries have been met, of how many, and the words for the one in focus.
#[derive(Default)]
struct Tally {
    met: usize,
    all: usize,
    caption: Option<Caption>,
}

impl Tally {
    /// A tile with a question mark unless it has been met.
    fn entry(&mut self, page: &mut Page, rect: Rect, known: Option<Caption>) {
        let accent = known.as_ref().map_or(palette::STEEL, |caption| caption.colour);
        let is_focused = page.hotspot(rect, Intent::Read(self.all), accent);
        (self.met, self.all) = (self.met + usize::from(known.is_some()), self.all + 1);
        if known.is_none() {
            page.icon(square(rect, 0.4), Sprite::named("icon_unknown"), palette::STEEL);
        }
        if is_focused {
            self.caption = known.or(Some(Caption::new(
                "Unknown",
                "",
                "You have yet to meet this.",
                palette::MUTED,
            )));
        }
    }
}

fn square(rect: Rect, share: f32) -> Rect {
    Rect::around(rect.centre(), Vec2::splat(rect.w.min(rect.h) * share))
}

pub fn lay_out(page: &mut Page, app: &App) {
    page.shade(0.88);
    page.label(page.at(40.0, 30.0, 240.0, 48.0), "Codex", display(46.0));
    let chapters = [
        ("Enemies", Chapter::Enemies),
        ("Traits", Chapter::Traits),
        ("Technologies", Chapter::Technologies),
    ];
    let tabs =
        chapters.map(|(name, chapter)| (name, Intent::Chapter(chapter), chapter == app.chapter));
    tiles::tabs(page, page.at(300.0, 34.0, 620.0, 42.0), &tabs, palette::VIOLET);
    let (area, mut tally) = (page.at(40.0, 92.0, 880.0, 430.0), Tally::default());
    match app.chapter {
        Chapter::Enemies => enemies(page, app, area, &mut tally),
        Chapter::Traits => traits(page, app, area, &mut tally),
        Chapter::Technologies => tree(page, app, area, &mut tally),
    }
    let hint = || {
        Caption::new(
            "Codex",
            "",
            "Point at anything that you have met to read about it.",
            palette::MUTED,
        )
    };
    tally.caption.unwrap_or_else(hint).show(page, page.at(40.0, 530.0, 880.0, 106.0));
    let back = Intent::Go(Screen::Title);
    page.button(page.at(40.0, 646.0, 180.0, 44.0), Sprite::named("icon_back"), "Back", back);
    page.figure(
        page.at(620.0, 656.0, 300.0, 24.0),
        Sprite::named("icon_tree"),
        format!("{} of {} met", tally.met, tally.all),
        body(17.0).right(),
    );
    page.back = Some(back);
}

fn enemies(page: &mut Page, app: &App, area: Rect, tally: &mut Tally) {
    let rules = app.tables.rules();
    // What is only ever summoned scores nothing, and has no page.
    let mut listed: Vec<_> = rules
        .enemy
        .iter()
        .filter(|(.., it)| it.enabled && (it.score.get() > 0 && it.role != Role::Missile))
        .collect();
    listed.sort_by_key(|(.., it)| {
        (it.role == Role::Monolith, it.role == Role::Boss, it.first_room.get(), it.score.get())
    });
    for (rect, (_, name, enemy)) in tiles::grid(area, 8, listed.len()).zip(listed) {
        let (look, is_met) = (looks().enemy(name), app.saves.profile().has_met(Enemy::GROUP, name));
        let kind = match enemy.role {
            Role::Bonus => "Bonus target".into(),
            Role::Avoid => "Avoid target".into(),
            Role::Monolith => "Monolith".into(),
            _ => format!(
                "{} health · {} score",
                enemy.health_in(enemy.first_room.get()),
                enemy.score.get()
            ),
        };
        tally.entry(
            page,
            rect,
            is_met.then(|| Caption::new(&looks().title(name), &kind, &look.tip, look.colour)),
        );
        if is_met {
            page.add(square(rect, 0.85), Shape::Portrait(look));
        }
    }
}

fn traits(page: &mut Page, app: &App, area: Rect, tally: &mut Tally) {
    let rules = app.tables.rules();
    let names: Vec<&str> =
        rules.traits.iter().filter(|(.., it)| it.enabled).map(|(_, name, _)| name).collect();
    for (rect, name) in tiles::grid(area, 7, names.len()).zip(names) {
        let is_met = app.saves.profile().has_met(Trait::GROUP, name);
        tally.entry(
            page,
            rect,
            is_met.then(|| {
                Caption::new(&titled(name), "Trait", trait_text(rules, name), palette::VIOLET)
            }),
        );
        if is_met {
            page.icon(square(rect, 0.55), looks().of::<Trait>(name).icon, palette::VIOLET);
        }
    }
}

fn tree(page: &mut Page, app: &App, area: Rect, tally: &mut Tally) {
    let rules = app.tables.rules();
    let plan = TreePlan::new(rules, TREE_COLUMNS);
    let columns = plan.places.iter().map(|(_, place)| place.x + 1.0).fold(1.0, f32::max);
    let cell = vec2(area.w / columns, area.h / plan.rows.max(1.0));
    let side = (cell.x - 5.0).min(cell.y - 9.0).clamp(2.0, 64.0);
    let centre =
        |place: Vec2| area.corner() + vec2((place.x + 0.5) * cell.x, (place.y + 0.5) * cell.y);
    for (from, to, _) in plan.branches(rules) {
        let (from, to) = (centre(from), centre(to));
        let bend = (from.y + to.y) / 2.0;
        let stem =
            |x: f32, y: f32| Rect::around(vec2(x, (y + bend) / 2.0), vec2(2.0, (y - bend).abs()));
        let crossbar =
            Rect::around(vec2((from.x + to.x) / 2.0, bend), vec2((from.x - to.x).abs() + 2.0, 2.0));
        [stem(from.x, from.y + side / 2.0), crossbar, stem(to.x, to.y - side / 2.0)]
            .into_iter()
            .for_each(|line| page.fill(line, palette::MUTED));
    }
    for &(card, place) in &plan.places {
        let (rect, is_met) = (
            Rect::around(centre(place), Vec2::splat(side)),
            app.saves.profile().has_met(card.group(), rules.card_name(card)),
        );
        tally.entry(page, rect, is_met.then(|| Caption::of(rules, card)));
        if is_met {
            tiles::picture(page, square(rect, 0.7), rules, card);
        }
    }
}
