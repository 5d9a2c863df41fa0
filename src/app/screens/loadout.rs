//! Choosing the drone and the spells of the next run.

use super::parts::tiles::{self, CardTile, for_sale, spells_by_school};
use super::shop::ShopScreen;
use super::{launch, trade};
use crate::app::context::Context;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Badge, Caption, Page, body, display, within};
use crate::app::ui::{Detail, Sheet, Tile};
use crate::art::{Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::{Card, School};
use crate::balance::wording;
use crate::controls::Action;
use crate::language::{name_of, say};
use crate::math::{Rect, Vec2};
use crate::progress::Ware;

pub struct LoadoutScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Equip(Card),
    /// A god, which is only read about while it has the focus.
    Read(usize),
    Back,
    Shop,
    NewRun,
}

impl Screen for LoadoutScreen {
    type Intent = Intent;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let profile = cx.profile();
        let rules = cx.rules();
        page.shade(0.86);
        page.label(page.at(40.0, 36.0, 400.0, 48.0), say!("loadout"), display(46.0));
        let slots = profile.owned(rules, Ware::Slot);
        let note = match slots {
            0 => say!("loadout-no-slots"),
            _ => say!("loadout-slots", filled = slots - profile.free_slots(rules), slots = slots),
        };
        page.label(page.at(400.0, 50.0, 520.0, 28.0), note, body(17.0).right());

        let drones = for_sale(rules).filter(|card| matches!(card, Card::Drone(_)));
        let drones = drones.map(|card| tile(card, cx)).collect();
        let spells = spells_by_school(rules).into_iter().map(|card| tile(card, cx)).collect();
        let captions = [
            tiles::tile_grid(page, page.at(40.0, 108.0, 280.0, 390.0), 3, cx, drones),
            tiles::tile_grid(page, page.at(350.0, 162.0, 570.0, 336.0), 5, cx, spells),
            gods(page, cx, page.at(350.0, 108.0, 570.0, 46.0)),
        ];
        if let Some(caption) = captions.into_iter().flatten().next() {
            caption.show(page, page.at(40.0, 510.0, 880.0, 112.0));
        }
        page.back_button(page.at(40.0, 634.0, 180.0, 46.0), Intent::Back);
        page.button(
            page.at(232.0, 634.0, 180.0, 46.0),
            Sprite::named("icon_shop"),
            say!("shop"),
            Intent::Shop,
        );
        page.button(
            page.at(720.0, 634.0, 200.0, 46.0),
            Sprite::named("icon_play"),
            say!("new-run"),
            Intent::NewRun,
        );
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let rules = cx.rules();
        let mut sheet = Sheet::new(say!("loadout"), Intent::Back);
        let owned = for_sale(rules).filter(|it| {
            matches!(it, Card::Drone(_) | Card::Spell(_)) && cx.profile().has(rules, *it)
        });
        for card in owned {
            sheet.tiles.push(
                tiles::touch_tile(page, rules, card, Intent::Equip(card))
                    .noting(tile(card, cx).badge),
            );
        }
        for (index, name) in rules.school.names().enumerate() {
            let look = page.looks().of::<School>(name);
            let title = say!("loadout-god", school = name_of(School::GROUP, name));
            sheet.tiles.push(Tile::pick(look.icon, title, look.colour, Intent::Read(index)));
        }
        sheet.add_button("icon_shop", say!("shop"), Intent::Shop);
        sheet.add_button("icon_play", say!("new-run"), Intent::NewRun);
        sheet.show_with(page, |page, intent| match intent {
            Intent::Equip(card) => {
                let caption = tiles::caption(page, rules, card, &tiles::next_run_stats(cx));
                let verb = if let Card::Drone(_) = card {
                    say!("touch-choose")
                } else {
                    say!("touch-switch")
                };
                Some(Detail::of(caption).with("icon_check", verb, intent))
            }
            Intent::Read(index) => god_caption(page, cx, index).map(Detail::of),
            _ => None,
        });
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Equip(card) => trade::choose(card, cx),
            Intent::Read(_) => cx.press_sound = None,
            Intent::Back => return Transition::Back,
            Intent::Shop => return Transition::push(ShopScreen::new(cx)),
            Intent::NewRun => return launch::offer_run(cx),
        }
        Transition::Stay
    }
}

fn tile(card: Card, cx: &Context) -> CardTile<Intent> {
    let profile = cx.profile();
    let rules = cx.rules();
    let is_owned = profile.has(rules, card);
    let badge = if profile.is_equipped(rules, card) {
        let spells = profile.spells(rules);
        let slot =
            spells.iter().position(|id| Card::Spell(*id) == card && rules.spell[*id].is_active());
        let key = slot.and_then(|slot| cx.key_name(Action::SPELLS[slot]));
        Badge::new(Sprite::named("icon_check"), key.unwrap_or(say!("on")), palette::HEALTH)
    } else if is_owned {
        Badge::new(Sprite::named("icon_slot"), say!("off"), palette::MUTED)
    } else {
        let source =
            if Ware::Card(card).feat(rules).is_some() { say!("shop-feat") } else { say!("shop") };
        Badge::new(Sprite::named("icon_lock"), source, palette::MUTED)
    };
    CardTile { card, intent: Intent::Equip(card), badge, is_faded: !is_owned }
}

fn gods(page: &mut Page<'_, Intent>, cx: &Context, row: Rect) -> Option<Caption> {
    let rules = cx.rules();
    let mut caption = None;
    let width = (row.w + 8.0) / rules.school.names().count() as f32;
    for (index, name) in rules.school.names().enumerate() {
        let rect = within(row, width * index as f32, 0.0, width - 8.0, row.h);
        let look = page.looks().of::<School>(name);
        if page.hotspot(rect, Intent::Read(index), look.colour) {
            caption = god_caption(page, cx, index);
        }
        page.icon(Rect::around(rect.centre(), Vec2::splat(28.0)), look.icon, look.colour);
    }
    caption
}

fn god_caption(page: &Page<'_, Intent>, cx: &Context, index: usize) -> Option<Caption> {
    let rules = cx.rules();
    let (_, name, school) = rules.school.iter().nth(index)?;
    let [power, orb] = [&school.power, &school.orb]
        .map(|it| wording::fitting(rules, rules.status[it.id].fitting()));
    let seconds = rules.status[school.power.id].seconds.get();
    Some(Caption::new(
        say!("loadout-god", school = name_of(School::GROUP, name)),
        say!("loadout-release", n = rules.player.orbs.get()),
        say!("loadout-orbs", seconds = seconds, power = power, orb = orb),
        page.looks().of::<School>(name).colour,
    ))
}
