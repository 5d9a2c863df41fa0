//! The shop: ranks, spells, perks and drones.

use super::parts::tiles::{self, CardTile, for_sale, purse, spells_by_school};
use super::parts::words::{self, amount, attribute_title};
use super::{launch, routes, trade};
use crate::app::context::Context;
use crate::app::stack::{Screen, Station, Transition};
use crate::app::ui::{Badge, Caption, Page, body, display, within};
use crate::app::ui::{Detail, Sheet, Tile};
use crate::art::{Sprite, palette};
use crate::balance::schema::{Card, Drone, MOST_ACTIVES};
use crate::balance::{Attribute, Id};
use crate::language::{grouped, id_of, say};
use crate::math::Rect;
use crate::progress::Ware;
use crate::sim::starting_stats;

pub struct ShopScreen {
    tab: ShopTab,
    /// Pressing a ware sells it back.
    is_refunding: bool,
    /// It was entered from the campaign, where a new trial is not what comes next.
    is_in_campaign: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShopTab {
    #[default]
    Ranks,
    Spells,
    Perks,
    Drones,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Or sells it back, while refunding.
    Buy(Ware),
    Tab(ShopTab),
    ToggleRefunds,
    Back,
    Hangar,
    NewRun,
}

impl Screen for ShopScreen {
    type Intent = Intent;

    const STATION: Option<Station> = Some(Station::Workbench);

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let title = if self.is_refunding { say!("shop-refunds") } else { say!("shop") };
        page.label(page.at(40.0, 36.0, 400.0, 48.0), title, display(46.0));
        purse(page, cx.profile().coins);
        if let Some(caption) = self.wares(page, cx, page.at(40.0, 156.0, 500.0, 422.0)) {
            caption.show(page, page.at(560.0, 450.0, 370.0, 204.0));
        }
        let tabs = ShopTab::ALL.map(|tab| (say!(id_of("shop", tab)), Intent::Tab(tab)));
        page.tabs(page.at(40.0, 100.0, 500.0, 42.0), &tabs, Intent::Tab(self.tab), palette::COIN);

        let [left, middle, right] = [40.0, 210.0, 380.0].map(|x| page.at(x, 608.0, 160.0, 44.0));
        page.back_button(left, Intent::Back);
        let refund = if self.is_refunding { say!("shop-done") } else { say!("shop-refund") };
        page.button(middle, Sprite::named("icon_refund"), refund, Intent::ToggleRefunds);
        if self.is_in_campaign {
            page.button(right, Sprite::named("icon_back"), say!("hangar"), Intent::Hangar);
        } else {
            page.button(right, Sprite::named("icon_play"), say!("new-run"), Intent::NewRun);
        }
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let rules = cx.rules();
        let mut sheet = Sheet::new(say!("shop"), Intent::Back);
        sheet.tabs = ShopTab::ALL
            .map(|tab| (say!(id_of("shop", tab)), Intent::Tab(tab), tab == self.tab))
            .into();
        sheet.figures.push(tiles::coins(cx.profile().coins));
        let cards =
            |wanted: fn(&Card) -> bool| for_sale(rules).filter(wanted).map(Ware::Card).collect();
        let wares: Vec<Ware> = match self.tab {
            ShopTab::Ranks => Attribute::ALL.map(Ware::Rank).into(),
            ShopTab::Spells => {
                [vec![Ware::Slot], cards(|it| matches!(it, Card::Spell(_)))].concat()
            }
            ShopTab::Perks => cards(|it| matches!(it, Card::Perk(_))),
            ShopTab::Drones => cards(|it| matches!(it, Card::Drone(_))),
        };
        for ware in wares {
            let intent = Intent::Buy(ware);
            let tile = match ware {
                Ware::Card(card) => tiles::touch_tile(page, rules, card, intent),
                Ware::Slot => Tile::pick(
                    Sprite::named("icon_slot"),
                    say!("shop-slot"),
                    palette::VIOLET,
                    intent,
                ),
                Ware::Rank(attribute) => {
                    let look = &page.looks().attribute[attribute];
                    Tile::pick(look.icon, attribute_title(attribute), look.colour, intent)
                }
            };
            sheet.tiles.push(tile.noting(self.tag(cx, ware)));
        }
        sheet.columns = if self.tab == ShopTab::Ranks { 1 } else { 2 };
        let refund = if self.is_refunding { say!("shop-done") } else { say!("shop-refunds") };
        sheet.add_button("icon_refund", refund, Intent::ToggleRefunds);
        if !self.is_in_campaign {
            sheet.add_button("icon_play", say!("new-run"), Intent::NewRun);
        }
        sheet.show_with(page, |page, intent| {
            let Intent::Buy(ware) = intent else { return None };
            let detail = Detail::of(caption(page, cx, ware));
            let price = cx.profile().price(rules, ware);
            let is_for_sale = price.is_some();
            let short = u64::from(price.unwrap_or(0)).saturating_sub(cx.profile().coins);
            Some(match ware {
                _ if self.is_refunding => detail.with("icon_refund", say!("shop-refund"), intent),
                _ if is_for_sale && short > 0 => {
                    detail.with("icon_lock", say!("shop-short", n = short), intent)
                }
                _ if is_for_sale => detail.with("icon_coin", say!("shop-buy"), intent),
                Ware::Card(Card::Drone(_)) => {
                    detail.with("icon_check", say!("touch-choose"), intent)
                }
                _ => detail,
            })
        });
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Buy(ware) if self.is_refunding => trade::refund(ware, cx),
            Intent::Buy(ware) => trade::buy(ware, cx),
            Intent::Tab(tab) => {
                self.tab = tab;
                cx.remembered.keep(tab);
            }
            Intent::ToggleRefunds if cx.saves.holds_purchases() => {
                cx.notices.post(say!("shop-no-refunds"));
                cx.refuse();
            }
            Intent::ToggleRefunds => self.is_refunding = !self.is_refunding,
            Intent::Back => return Transition::Back,
            Intent::Hangar => return routes::title(),
            Intent::NewRun => return launch::offer_run(cx),
        }
        Transition::Stay
    }

    fn previewed_drone(focus: Intent) -> Option<Id<Drone>> {
        if let Intent::Buy(Ware::Card(Card::Drone(id))) = focus { Some(id) } else { None }
    }
}

impl ShopScreen {
    pub fn new(cx: &Context) -> Self {
        Self { tab: cx.remembered.recall(), is_refunding: false, is_in_campaign: false }
    }

    pub fn in_campaign(cx: &Context) -> Self {
        Self { is_in_campaign: true, ..Self::new(cx) }
    }

    #[cfg(test)]
    pub fn is_refunding(&self) -> bool {
        self.is_refunding
    }

    /// Returns the caption of the one in focus.
    fn wares(&self, page: &mut Page<'_, Intent>, cx: &Context, area: Rect) -> Option<Caption> {
        let rules = cx.rules();
        let tile = |card: Card| {
            let ware = Ware::Card(card);
            CardTile { card, intent: Intent::Buy(ware), badge: self.tag(cx, ware), is_faded: false }
        };
        let of_kind =
            |wanted: fn(&Card) -> bool| for_sale(rules).filter(wanted).map(tile).collect();
        match self.tab {
            ShopTab::Ranks => {
                for (index, attribute) in Attribute::ALL.into_iter().enumerate() {
                    let card = within(area, 0.0, 146.0 * index as f32, 500.0, 130.0);
                    self.rank(page, cx, card, attribute);
                }
                None
            }
            ShopTab::Spells => {
                let spells = spells_by_school(rules).into_iter().map(tile).collect();
                tiles::tile_grid(page, Rect { h: 340.0, ..area }, 5, cx, spells);
                let in_grid = match page.focus() {
                    Some(Intent::Buy(Ware::Card(card))) => Some(card_caption(page, cx, card)),
                    _ => None,
                };
                self.slot(page, cx, within(area, 0.0, 352.0, 500.0, 70.0)).or(in_grid)
            }
            ShopTab::Perks => {
                tiles::tile_grid(page, area, 4, cx, of_kind(|it| matches!(it, Card::Perk(_))))
            }
            ShopTab::Drones => {
                tiles::tile_grid(page, area, 4, cx, of_kind(|it| matches!(it, Card::Drone(_))))
            }
        }
    }

    /// What pressing it would cost or pay.
    fn tag(&self, cx: &Context, ware: Ware) -> Badge {
        let profile = cx.profile();
        let rules = cx.rules();
        if self.is_refunding {
            let icon = Sprite::named("icon_refund");
            return match profile.refund_due(rules, ware) {
                Some(paid) => Badge::new(icon, format!("+{}", grouped(paid)), palette::HEALTH),
                None => Badge::new(icon, "0", palette::STEEL),
            };
        }
        if let Some(price) = profile.price(rules, ware) {
            let is_affordable = u64::from(price) <= profile.coins;
            let colour = if is_affordable { palette::COIN } else { palette::MUTED };
            return Badge::new(Sprite::named("icon_coin"), grouped(price), colour);
        }
        match ware {
            Ware::Card(card) if !profile.has(rules, card) => {
                Badge::new(Sprite::named("icon_lock"), say!("shop-feat"), palette::MUTED)
            }
            Ware::Card(card @ Card::Spell(_)) if !profile.is_equipped(rules, card) => {
                Badge::new(Sprite::named("icon_slot"), say!("off"), palette::HEAT)
            }
            Ware::Card(card @ Card::Drone(_)) if profile.is_equipped(rules, card) => {
                Badge::new(Sprite::named("icon_check"), say!("shop-chosen"), palette::HEALTH)
            }
            Ware::Card(Card::Drone(_)) => {
                Badge::new(Sprite::named("icon_slot"), say!("shop-own"), palette::TEXT)
            }
            Ware::Card(_) => {
                Badge::new(Sprite::named("icon_check"), say!("shop-own"), palette::HEALTH)
            }
            _ => Badge::new(Sprite::named("icon_check"), say!("shop-max"), palette::HEALTH),
        }
    }

    fn slot(&self, page: &mut Page<'_, Intent>, cx: &Context, card: Rect) -> Option<Caption> {
        let rules = cx.rules();

        let is_focused = page.hotspot(card, Intent::Buy(Ware::Slot), palette::VIOLET);
        page.figure(
            within(card, 18.0, 20.0, 200.0, 30.0),
            Sprite::named("icon_slot"),
            say!("shop-slot"),
            display(19.0),
        );
        let most = rules.shop.slot.len().min(MOST_ACTIVES) as u32;
        let owned = cx.profile().owned(rules, Ware::Slot);
        page.pips(within(card, 226.0, 30.0, 110.0, 10.0), most, owned, palette::VIOLET);
        page.badge(
            within(card, 344.0, 21.0, 136.0, 28.0),
            self.tag(cx, Ware::Slot),
            display(24.0).right(),
        );
        is_focused.then(|| caption(page, cx, Ware::Slot))
    }

    fn rank(&self, page: &mut Page<'_, Intent>, cx: &Context, card: Rect, attribute: Attribute) {
        let profile = cx.profile();
        let rules = cx.rules();
        let look = &page.looks().attribute[attribute];
        let ranks = profile.owned(rules, Ware::Rank(attribute));
        let most = rules.shop.ranks.get();
        let [now, next] = now_and_next(cx, attribute);
        page.hotspot(card, Intent::Buy(Ware::Rank(attribute)), look.colour);
        page.icon(within(card, 20.0, 20.0, 60.0, 60.0), look.icon, look.colour);
        let title = format!("{} {}", attribute_title(attribute), words::change(now, next));
        page.label(within(card, 98.0, 18.0, 240.0, 32.0), title, display(26.0));
        page.pips(within(card, 20.0, 100.0, 376.0, 10.0), most, ranks, look.colour);
        page.label(
            within(card, 402.0, 93.0, 78.0, 24.0),
            format!("{ranks}/{most}"),
            display(16.0).coloured(palette::MUTED).right(),
        );

        let change = within(card, 98.0, 54.0, 210.0, 28.0);
        let price_box = within(card, 344.0, 20.0, 136.0, 28.0);
        let change_style = display(20.0).coloured(look.colour);
        let tag = self.tag(cx, Ware::Rank(attribute));
        let colour = tag.colour;
        page.badge(price_box, tag, display(24.0).right());
        let Some(price) =
            profile.price(rules, Ware::Rank(attribute)).filter(|_| !self.is_refunding)
        else {
            return page.label(change, amount(now), change_style);
        };
        page.label(change, format!("{} → {}", amount(now), amount(next)), change_style);
        let verdict = match u64::from(price).saturating_sub(profile.coins) {
            0 => say!("shop-buy"),
            short => say!("shop-short", n = short),
        };
        page.label(
            within(card, 320.0, 54.0, 160.0, 28.0),
            verdict,
            body(16.0).coloured(colour).right(),
        );
    }
}

impl ShopTab {
    const ALL: [Self; 4] = [Self::Ranks, Self::Spells, Self::Perks, Self::Drones];
}

/// What the next run would begin with, now and with one more rank.
fn now_and_next(cx: &Context, attribute: Attribute) -> [f32; 2] {
    let (rules, profile) = (cx.rules(), cx.profile());
    let ranks = profile.owned(rules, Ware::Rank(attribute));
    [ranks, ranks + 1].map(|ranks| {
        starting_stats(rules, &profile.setup(rules, "").rank(attribute, ranks))[attribute.into()]
    })
}

/// It says before the purchase that a spell needs a slot.
fn card_caption(page: &Page<'_, Intent>, cx: &Context, card: Card) -> Caption {
    let mut caption = tiles::caption(page, cx.rules(), card, &tiles::next_run_stats(cx));
    if let Some(text) = trade::lack_of_a_slot(card, cx) {
        caption.text = caption.text.below(&text, palette::HEAT);
    }
    caption
}

fn caption(page: &Page<'_, Intent>, cx: &Context, ware: Ware) -> Caption {
    let rules = cx.rules();
    let have = |most: u32| say!("shop-slots", owned = cx.profile().owned(rules, ware), most = most);
    match ware {
        Ware::Card(card) => card_caption(page, cx, card),
        Ware::Slot => {
            let most = rules.shop.slot.len().min(MOST_ACTIVES) as u32;
            Caption::new(say!("shop-slot"), have(most), say!("shop-slot-help"), palette::VIOLET)
        }
        Ware::Rank(attribute) => {
            let [now, next] = now_and_next(cx, attribute).map(amount);
            let text = if cx.profile().price(rules, ware).is_some() {
                format!("{now} → {next}")
            } else {
                now
            };
            let colour = page.looks().attribute[attribute].colour;
            Caption::new(attribute_title(attribute), have(rules.shop.ranks.get()), text, colour)
        }
    }
}
