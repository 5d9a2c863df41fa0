//! One seat's cards, in a column of a team's screen: a list, and the words for the one in focus.

use super::Intent;
use super::rows::kill_line;
use crate::app::screens::parts::words::{self, amount, attribute_title, change};
use crate::app::screens::parts::{marks, seats, tiles};
use crate::app::ui::{Badge, Page, Prose, Shape, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::Attribute;
use crate::balance::schema::Card;
use crate::controls::{Button, Key};
use crate::language::{grouped, say};
use crate::math::Rect;
use crate::sim::{Command, Phase, UpgradeCard, View};

const GAP: f32 = 8.0;
const WIDEST: f32 = 380.0;
const TOP: f32 = 88.0;
const BOTTOM: f32 = 694.0;
const HEAD: f32 = 62.0;
const ROW: f32 = 42.0;
/// For an option that is no card.
const LOW_ROW: f32 = 30.0;
const MOST_SHOWN: usize = 24;

/// Who works a column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cursor {
    /// The page's own menu.
    Menu,
    /// A pad, which is at this place among the options.
    Own { place: usize, is_lit: bool },
    /// A bot or a recording.
    None,
}

pub struct Column<'a> {
    pub view: View<'a>,
    pub name: String,
    pub cursor: Cursor,
}

/// What a seat can choose now, from the top.
pub fn options(view: View<'_>) -> Vec<Command> {
    match view.phase() {
        Phase::Vault => (0..view.vault_cards().len() as u8)
            .map(Command::Take)
            .chain((view.rerolls() > 0).then_some(Command::Reroll))
            .chain([Command::SkipVault])
            .collect(),
        Phase::Upgrade => {
            Attribute::ALL.map(Command::Upgrade).into_iter().chain([Command::SkipUpgrade]).collect()
        }
        _ => Vec::new(),
    }
}

impl Column<'_> {
    pub fn lay_out(&self, page: &mut Page<'_, Intent>) {
        let area = self.place(page);
        self.head(page, Rect { h: HEAD, ..area });
        let upgrades = (self.view.phase() == Phase::Upgrade).then(|| self.view.upgrade_cards());
        let upgrade = |command: Command| {
            upgrades.iter().flatten().find(|card| command == Command::Upgrade(card.attribute))
        };
        let mut top = area.y + HEAD + GAP;
        let mut focused = None;
        for (place, command) in options(self.view).into_iter().enumerate() {
            let is_a_card = matches!(command, Command::Take(_) | Command::Upgrade(_));
            let rect = Rect { y: top, h: if is_a_card { ROW } else { LOW_ROW }, ..area };
            if self.option(page, rect, place, command, upgrade(command)) {
                focused = Some(command);
            }
            top += rect.h + 4.0;
        }
        let panel = Rect { y: top + 4.0, h: area.bottom() - top - 4.0, ..area };
        page.panel(panel, palette::STEEL);
        match focused.map(|command| (self.card(command), upgrade(command))) {
            Some((Some(card), _)) => self.describe_card(page, panel, card),
            Some((_, Some(card))) => self.describe_upgrade(page, panel, card),
            _ => self.build(page, panel),
        }
    }

    fn place(&self, page: &Page<'_, Intent>) -> Rect {
        let area = page.hud_area();
        let count = self.view.players() as f32;
        let pitch = ((area.w - GAP) / count).min(WIDEST + GAP);
        let left = area.centre().x - (pitch * count - GAP) / 2.0;
        let rows = page.at(0.0, TOP, pitch - GAP, BOTTOM - TOP);
        Rect { x: left + pitch * self.view.seat().index() as f32, ..rows }
    }

    fn head(&self, page: &mut Page<'_, Intent>, rect: Rect) {
        let player = self.view.player();
        let colour = page.looks().seat(self.view.seat()).colour;
        page.panel(rect, colour);
        seats::marker(page, within(rect, 10.0, 11.0, 40.0, 40.0), self.view.seat());
        page.label(
            within(rect, 58.0, 7.0, rect.w - 66.0, 24.0),
            &self.name,
            display(19.0).coloured(colour),
        );
        let style = display(14.0).coloured(words::health_colour(&player));
        page.figure(
            within(rect, 58.0, 36.0, 94.0, 16.0),
            Sprite::named("icon_health"),
            words::health(&player),
            style,
        );
        let style = display(14.0).coloured(palette::PLAYER).right();
        let rest = within(rect, 152.0, 36.0, rect.w - 160.0, 16.0);
        page.figure(rest, Sprite::named("icon_bullet"), grouped(player.bullets), style);
    }

    fn card(&self, command: Command) -> Option<Card> {
        let Command::Take(place) = command else { return None };
        self.view.vault_cards().get(usize::from(place)).copied()
    }

    /// Returns whether it has the seat's focus.
    fn option(
        &self,
        page: &mut Page<'_, Intent>,
        rect: Rect,
        place: usize,
        command: Command,
        upgrade: Option<&UpgradeCard>,
    ) -> bool {
        let Badge { icon, text, colour } = self.badge(page, command, upgrade);
        let is_focused = match self.cursor {
            Cursor::Menu => {
                let key = Button::Key(Key::Char(char::from(b'1' + place as u8)));
                if rect.h == ROW {
                    page.hotkey(key, Intent::Choose(command));
                }
                page.hotspot(rect, Intent::Choose(command), colour)
            }
            Cursor::Own { place: own, is_lit } => {
                page.add(
                    rect,
                    Shape::Panel { accent: colour, lit: f32::from(own == place && is_lit) },
                );
                own == place
            }
            Cursor::None => {
                page.panel(rect, colour);
                false
            }
        };
        if is_focused {
            let own = page.looks().seat(self.view.seat()).colour;
            page.fill(within(rect, 3.0, 7.0, 4.0, rect.h - 14.0), own);
        }
        let side = rect.h - 14.0;
        page.icon(within(rect, 26.0 - side / 2.0, 7.0, side, side), icon, colour);
        let line = within(rect, 48.0, 4.0, rect.w - 54.0, rect.h - 8.0);
        let style = page.fitting(
            &text,
            display(if rect.h == ROW { 16.0 } else { 14.0 }),
            11.0,
            Rect { h: 20.0, ..line },
        );
        page.label(
            line,
            text,
            style.coloured(if is_focused { palette::WHITE } else { palette::TEXT }),
        );
        is_focused
    }

    fn badge(
        &self,
        page: &Page<'_, Intent>,
        command: Command,
        upgrade: Option<&UpgradeCard>,
    ) -> Badge {
        let rules = self.view.rules();
        if let Some(card) = self.card(command) {
            let icon = page.looks().card(rules, card).0;
            return Badge::new(
                icon,
                page.words().name(rules, card),
                marks::accent(page.looks(), rules, card),
            );
        }
        if let Some(card) = upgrade {
            let look = &page.looks().attribute[card.attribute];
            let text =
                format!("{} {}", attribute_title(card.attribute), change(card.before, card.after));
            return match card.bullets_left {
                Some(_) => Badge::new(look.icon, text, look.colour),
                None => Badge::new(Sprite::named("icon_lock"), text, palette::STEEL),
            };
        }
        let (icon, text) = match command {
            Command::Reroll => {
                (Sprite::named("icon_reroll"), say!("vault-reroll", n = self.view.rerolls()))
            }
            Command::SkipVault => (Sprite::named("icon_skip"), say!("take-none")),
            _ => (Sprite::named("icon_skip"), say!("upgrade-skip")),
        };
        Badge::new(icon, text, palette::MUTED)
    }

    fn describe_card(&self, page: &mut Page<'_, Intent>, panel: Rect, card: Card) {
        let rules = self.view.rules();
        let caption = tiles::caption(page, rules, card, &self.view.coming_stats());
        let mut prose = Prose::default().then(&caption.kind, caption.colour).above(caption.text);
        if let Some(old) = self.view.replaced_by(card) {
            let text = say!("card-replaces", name = page.words().name(rules, old));
            prose = prose.below(&text, palette::HEAT);
        }
        if let Some(&recipe) = self.view.completed_by(card).first() {
            prose = prose.below(
                &say!(
                    "card-completes-these",
                    names = page.words().name(rules, recipe),
                    more = 0u32
                ),
                palette::COIN,
            );
        }
        write(page, panel.inset(12.0), &prose);
    }

    fn describe_upgrade(&self, page: &mut Page<'_, Intent>, panel: Rect, card: &UpgradeCard) {
        let look = &page.looks().attribute[card.attribute];
        let line = |top: f32| within(panel, 12.0, top, panel.w - 24.0, 28.0);
        let figures = format!("{} → {}", amount(card.before), amount(card.after));
        page.figure(line(20.0), look.icon, figures, display(22.0).coloured(look.colour).centred());
        let effect = match card.attribute {
            Attribute::Health => say!("upgrade-heals"),
            Attribute::Damage => kill_line(self.view, card.shots_to_kill, card.shots_to_kill),
            Attribute::Speed => say!("upgrade-rams", damage = amount(card.ram_damage)),
        };
        page.paragraph(
            Rect { h: 56.0, ..line(58.0) },
            effect,
            body(16.0).coloured(palette::TEXT).centred(),
        );
        let (icon, text, colour) = match card.bullets_left {
            Some(_) => (
                Sprite::named("icon_bullet"),
                say!("upgrade-price", n = card.price),
                palette::PLAYER,
            ),
            None => (Sprite::named("icon_lock"), say!("upgrade-too-dear"), palette::HEAT),
        };
        page.figure(
            Rect { h: 22.0, ..line(126.0) },
            icon,
            text,
            display(17.0).coloured(colour).centred(),
        );
        if let Some(left) = card.bullets_left {
            let colour = if left >= card.bullets_needed { palette::PLAYER } else { palette::HEAT };
            let text = say!("budget-both", n = left, needed = card.bullets_needed);
            page.paragraph(Rect { h: 52.0, ..line(160.0) }, text, body(15.0).centred());
            page.bar(
                Rect { h: 6.0, ..line(218.0) },
                left as f32 / card.bullets_needed.max(1) as f32,
                colour,
            );
        }
    }

    /// What the seat has taken so far.
    fn build(&self, page: &mut Page<'_, Intent>, panel: Rect) {
        const PITCH: f32 = 44.0;
        let rules = self.view.rules();
        let mut top = 16.0;
        if self.view.phase() == Phase::Waiting {
            let line = within(panel, 12.0, 40.0, panel.w - 24.0, 30.0);
            page.figure(
                line,
                Sprite::named("icon_check"),
                say!("seat-ready"),
                display(26.0).coloured(palette::HEALTH).centred(),
            );
            top = 110.0;
        }
        let across = ((panel.w - 16.0) / PITCH) as usize;
        let fitting = across * ((panel.h - top) / PITCH) as usize;
        let cards = self.view.taken().iter().rev().filter_map(|name| rules.card(name));
        let left = (panel.w - PITCH * across as f32) / 2.0 + 6.0;
        for (index, card) in cards.take(MOST_SHOWN.min(fitting)).enumerate() {
            let [x, y] = [index % across, index / across].map(|it| PITCH * it as f32);
            tiles::picture(page, within(panel, left + x, top + y, 32.0, 32.0), rules, card);
        }
    }
}

fn write(page: &mut Page<'_, Intent>, area: Rect, prose: &Prose) {
    let style = page.fitting(&prose.text, body(17.0), 11.0, area);
    page.prose(area, prose, style.coloured(palette::TEXT));
}
