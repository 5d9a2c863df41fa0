//! What has been met so far: enemies, traits, the technology tree and recipes.

use super::parts::words::trait_text;
use super::parts::{marks, tiles};
use crate::app::context::Context;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Caption, Page, body, display, grid};
use crate::app::ui::{Detail, Picture, Sheet, Tile};
use crate::art::{Sprite, palette};
use crate::balance::Rules;
use crate::balance::schema::{Enemy, Role, Stats, Trait};
use crate::balance::{Entry, TreePlan};
use crate::language::{id_of, name_of, say};
use crate::math::{Rect, Vec2, vec2};

const TREE_COLUMNS: f32 = 22.0;

pub struct CodexScreen {
    chapter: Chapter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Chapter {
    #[default]
    Enemies,
    Traits,
    Technologies,
    Recipes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Chapter(Chapter),
    /// An entry, which is only read about while it has the focus.
    Read(usize),
    Back,
}

impl CodexScreen {
    pub fn new(cx: &Context) -> Self {
        Self { chapter: cx.remembered.recall() }
    }
}

impl Screen for CodexScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        page.shade(0.88);
        page.label(page.at(40.0, 30.0, 190.0, 48.0), say!("codex"), display(46.0));
        let tabs = [
            (say!("codex-enemies"), Intent::Chapter(Chapter::Enemies)),
            (say!("codex-traits"), Intent::Chapter(Chapter::Traits)),
            (say!("codex-technologies"), Intent::Chapter(Chapter::Technologies)),
            (say!("codex-recipes"), Intent::Chapter(Chapter::Recipes)),
        ];
        page.tabs(
            page.at(236.0, 34.0, 684.0, 42.0),
            &tabs,
            Intent::Chapter(self.chapter),
            palette::VIOLET,
        );
        let area = page.at(40.0, 88.0, 880.0, 422.0);
        let mut tally = Tally::default();
        match self.chapter {
            Chapter::Enemies => enemies(page, cx, area, &mut tally),
            Chapter::Traits => traits(page, cx, area, &mut tally),
            Chapter::Technologies => tree(page, cx, area, &mut tally),
            Chapter::Recipes => recipes(page, cx, area, &mut tally),
        }
        let hint = || Caption::new(say!("codex"), "", say!("codex-hint"), palette::MUTED);
        tally.caption.unwrap_or_else(hint).show(page, page.at(40.0, 518.0, 880.0, 120.0));
        page.back_button(page.at(40.0, 646.0, 180.0, 44.0), Intent::Back);
        page.figure(
            page.at(620.0, 656.0, 300.0, 24.0),
            Sprite::named("icon_tree"),
            say!("codex-tally", met = tally.met, all = tally.all),
            body(17.0).right(),
        );
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let (rules, looks) = (cx.rules(), page.looks());
        let mut sheet = Sheet::new(say!("codex"), Intent::Back);
        let tab = |it: Chapter| (say!(id_of("codex", it)), Intent::Chapter(it), it == self.chapter);
        sheet.tabs = [Chapter::Enemies, Chapter::Traits, Chapter::Technologies, Chapter::Recipes]
            .map(tab)
            .into();
        let mut captions = Vec::new();
        let mut add = |group: &str, name: &str, picture: Picture, caption: Caption| {
            if cx.profile().has_met(group, name) {
                let intent = Intent::Read(captions.len());
                let tile = Tile::pick(
                    Sprite::named("icon_unknown"),
                    caption.title.clone(),
                    caption.colour,
                    intent,
                );
                sheet.tiles.push(Tile { picture, ..tile });
                captions.push(caption);
            }
        };
        match self.chapter {
            Chapter::Enemies => {
                for (name, enemy) in listed_enemies(rules) {
                    let body = Picture::Body(Box::new(looks.enemy(name).clone()));
                    add(Enemy::GROUP, name, body, enemy_caption(page, name, enemy));
                }
            }
            Chapter::Traits => {
                for name in listed_traits(rules) {
                    add(
                        Trait::GROUP,
                        name,
                        Picture::Icon(looks.of::<Trait>(name).icon),
                        trait_caption(rules, name),
                    );
                }
            }
            chapter => {
                for card in rules
                    .techs()
                    .filter(|it| rules.is_a_recipe(*it) == (chapter == Chapter::Recipes))
                {
                    let caption = tiles::caption(page, rules, card, &Stats::USUAL);
                    add(
                        card.group(),
                        rules.card_name(card),
                        Picture::Icon(looks.card(rules, card).0),
                        caption,
                    );
                }
            }
        }
        sheet.note = say!("codex-not-met");
        sheet.show_with(page, |_, intent| {
            let Intent::Read(index) = intent else { return None };
            captions.get(index).cloned().map(Detail::of)
        });
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Chapter(chapter) => {
                self.chapter = chapter;
                cx.remembered.keep(chapter);
            }
            Intent::Read(_) => cx.press_sound = None,
            Intent::Back => return Transition::Back,
        }
        Transition::Stay
    }
}

/// How many of a chapter's entries have been met, of how many, and the words for the one in focus.
#[derive(Default)]
struct Tally {
    met: usize,
    all: usize,
    caption: Option<Caption>,
}

impl Tally {
    /// A tile with a question mark unless it has been met.
    fn entry(&mut self, page: &mut Page<'_, Intent>, rect: Rect, known: Option<Caption>) {
        let accent = known.as_ref().map_or(palette::STEEL, |caption| caption.colour);
        let is_focused = page.hotspot(rect, Intent::Read(self.all), accent);
        self.met += usize::from(known.is_some());
        self.all += 1;
        if known.is_none() {
            page.icon(square(rect, 0.4), Sprite::named("icon_unknown"), palette::STEEL);
        }
        if is_focused {
            self.caption = known.or(Some(Caption::new(
                say!("codex-unknown"),
                "",
                say!("codex-not-met"),
                palette::MUTED,
            )));
        }
    }
}

fn square(rect: Rect, share: f32) -> Rect {
    Rect::around(rect.centre(), Vec2::splat(rect.w.min(rect.h) * share))
}

fn listed_traits(rules: &Rules) -> Vec<&str> {
    rules.traits.iter().filter(|(.., it)| it.enabled).map(|(_, name, _)| name).collect()
}

/// What is only ever summoned has neither tags nor a score, and so no page.
fn listed_enemies(rules: &Rules) -> Vec<(&str, &Enemy)> {
    let has_a_page = |it: &Enemy| {
        let stands_alone = it.score.get() > 0 || !it.tags.is_empty();
        it.enabled && stands_alone && !matches!(it.role, Role::Missile | Role::Part)
    };
    let mut listed = Vec::from_iter(
        rules.enemy.iter().map(|(_, name, it)| (name, it)).filter(|(_, it)| has_a_page(it)),
    );
    listed.sort_by_key(|(_, it)| {
        (it.role == Role::Monolith, it.role == Role::Boss, it.first_room.get(), it.score.get())
    });
    listed
}

fn enemy_caption(page: &Page<'_, Intent>, name: &str, enemy: &Enemy) -> Caption {
    let kind = match enemy.role {
        Role::Bonus => say!("codex-bonus"),
        Role::Avoid => say!("codex-avoid"),
        Role::Monolith => say!("codex-monolith"),
        _ => say!(
            "codex-enemy",
            health = enemy.health_in(enemy.first_room.get()),
            score = enemy.score.get()
        ),
    };
    let tip = page.words().tip(Enemy::GROUP, name);
    Caption::new(name_of(Enemy::GROUP, name), kind, tip, page.looks().enemy(name).colour)
}

fn trait_caption(rules: &Rules, name: &str) -> Caption {
    Caption::new(
        name_of(Trait::GROUP, name),
        say!("codex-trait"),
        trait_text(rules, name),
        palette::VIOLET,
    )
}

fn enemies(page: &mut Page<'_, Intent>, cx: &Context, area: Rect, tally: &mut Tally) {
    let listed = listed_enemies(cx.rules());
    for (rect, (name, enemy)) in grid(area, 8, listed.len()).zip(listed) {
        let is_met = cx.profile().has_met(Enemy::GROUP, name);
        let caption = is_met.then(|| enemy_caption(page, name, enemy));
        tally.entry(page, rect, caption);
        if is_met {
            page.enemy(square(rect, 0.9), cx.rules(), name);
        }
    }
}

fn traits(page: &mut Page<'_, Intent>, cx: &Context, area: Rect, tally: &mut Tally) {
    let rules = cx.rules();
    let names = listed_traits(rules);
    for (rect, name) in grid(area, 7, names.len()).zip(names) {
        let is_met = cx.profile().has_met(Trait::GROUP, name);
        tally.entry(page, rect, is_met.then(|| trait_caption(rules, name)));
        if is_met {
            page.icon(square(rect, 0.55), page.looks().of::<Trait>(name).icon, palette::VIOLET);
        }
    }
}

fn tree(page: &mut Page<'_, Intent>, cx: &Context, area: Rect, tally: &mut Tally) {
    let rules = cx.rules();
    let plan = TreePlan::of(rules, TREE_COLUMNS, |card| !rules.is_a_recipe(*card));
    let columns = plan.places.iter().map(|(_, place)| place.x + 1.0).fold(1.0, f32::max);
    let cell = vec2(area.w / columns, area.h / plan.rows.max(1.0));
    let side = (cell.x - 5.0).min(cell.y - 9.0).clamp(2.0, 64.0);
    let centre =
        |place: Vec2| area.corner() + vec2((place.x + 0.5) * cell.x, (place.y + 0.5) * cell.y);
    for (from, to, _) in plan.branches(rules) {
        let from = centre(from);
        let to = centre(to);
        let bend = (from.y + to.y) / 2.0;
        let stem =
            |x: f32, y: f32| Rect::around(vec2(x, (y + bend) / 2.0), vec2(2.0, (y - bend).abs()));
        let crossbar =
            Rect::around(vec2((from.x + to.x) / 2.0, bend), vec2((from.x - to.x).abs() + 2.0, 2.0));
        for line in [stem(from.x, from.y + side / 2.0), crossbar, stem(to.x, to.y - side / 2.0)] {
            page.fill(line, palette::MUTED);
        }
    }
    for &(card, place) in &plan.places {
        let rect = Rect::around(centre(place), Vec2::splat(side));
        let is_met = cx.profile().has_met(card.group(), rules.card_name(card));
        tally.entry(page, rect, is_met.then(|| tiles::caption(page, rules, card, &Stats::USUAL)));
        if is_met {
            tiles::picture(page, square(rect, 0.7), rules, card);
        }
    }
}

/// A recipe is found once the vault has offered what it makes.
fn recipes(page: &mut Page<'_, Intent>, cx: &Context, area: Rect, tally: &mut Tally) {
    let rules = cx.rules();
    let recipes = Vec::from_iter(rules.techs().filter(|card| rules.is_a_recipe(*card)));
    for (rect, card) in grid(area, 6, recipes.len()).zip(recipes) {
        let is_met = cx.profile().has_met(card.group(), rules.card_name(card));
        tally.entry(page, rect, is_met.then(|| tiles::caption(page, rules, card, &Stats::USUAL)));
        if is_met {
            marks::recipe_tile(page, rect, rules, card);
        }
    }
}
