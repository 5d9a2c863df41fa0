//! The shop: ranks, spells, perks and drones.

use super::parts::tiles::{self, CardTile, for_sale, purse, spells_by_school};
use super::parts::words::{self, amount, attribute_title};
use super::{launch, routes, trade};
use crate::app::context::Context;
use crate::app::stack::{Screen, Station, Transition};
use crate::app::ui::{Badge, Caption, Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::schema::{Card, Drone, MOST_ACTIVES};
use crate::balance::{Attribute, Id};
use crate::math::Rect;
use crate::progress::Ware;
use crate::sim::starting_stats;
use crate::text::grouped;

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
        let title = if self.is_refunding { "Refunds" } else { "Shop" };
        page.label(page.at(40.0, 36.0, 400.0, 48.0), title, display(46.0));
        purse(page, cx.profile().coins);
        if let Some(caption) = self.wares(page, cx, page.at(40.0, 156.0, 500.0, 422.0)) {
            caption.show(page, page.at(560.0, 450.0, 370.0, 204.0));
        }
        let tabs = [
            ("Ranks", Intent::Tab(ShopTab::Ranks)),
            ("Spells", Intent::Tab(ShopTab::Spells)),
            ("Perks", Intent::Tab(ShopTab::Perks)),
            ("Drones", Intent::Tab(ShopTab::Drones)),
        ];
        page.tabs(page.at(40.0, 100.0, 500.0, 42.0), &tabs, Intent::Tab(self.tab), palette::COIN);

        let [left, middle, right] = [40.0, 210.0, 380.0].map(|x| page.at(x, 608.0, 160.0, 44.0));
        page.back_button(left, Intent::Back);
        let refund = if self.is_refunding { "Done" } else { "Refund" };
        page.button(middle, Sprite::named("icon_refund"), refund, Intent::ToggleRefunds);
        if self.is_in_campaign {
            page.button(right, Sprite::named("icon_back"), "Hangar", Intent::Hangar);
        } else {
            page.button(right, Sprite::named("icon_play"), "New run", Intent::NewRun);
        }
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
                cx.notices.post("Nothing can be refunded while a run is suspended.");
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
                let in_grid = tiles::tile_grid(page, Rect { h: 340.0, ..area }, 5, cx, spells);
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
                Badge::new(Sprite::named("icon_lock"), "Feat", palette::MUTED)
            }
            Ware::Card(card @ Card::Spell(_)) if !profile.is_equipped(rules, card) => {
                Badge::new(Sprite::named("icon_slot"), "Off", palette::HEAT)
            }
            Ware::Card(card @ Card::Drone(_)) if profile.is_equipped(rules, card) => {
                Badge::new(Sprite::named("icon_check"), "Chosen", palette::HEALTH)
            }
            Ware::Card(Card::Drone(_)) => {
                Badge::new(Sprite::named("icon_slot"), "Own", palette::TEXT)
            }
            Ware::Card(_) => Badge::new(Sprite::named("icon_check"), "Own", palette::HEALTH),
            _ => Badge::new(Sprite::named("icon_check"), "Max", palette::HEALTH),
        }
    }

    fn slot(&self, page: &mut Page<'_, Intent>, cx: &Context, card: Rect) -> Option<Caption> {
        let rules = cx.rules();

        let is_focused = page.hotspot(card, Intent::Buy(Ware::Slot), palette::VIOLET);
        page.figure(
            within(card, 18.0, 20.0, 200.0, 30.0),
            Sprite::named("icon_slot"),
            "Spell slot",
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
        let text = "Each active spell needs a slot. One passive spell needs none. Change them under Loadout.";
        is_focused.then(|| {
            Caption::new(
                "Spell slot",
                &format!("You have {owned} of {most}"),
                text,
                palette::VIOLET,
            )
        })
    }

    fn rank(&self, page: &mut Page<'_, Intent>, cx: &Context, card: Rect, attribute: Attribute) {
        let profile = cx.profile();
        let rules = cx.rules();
        let look = &page.looks().attribute[attribute];
        let ranks = profile.owned(rules, Ware::Rank(attribute));
        let most = rules.shop.ranks.get();
        let [now, next] = [ranks, ranks + 1].map(|ranks| {
            starting_stats(rules, &profile.setup(rules, "").rank(attribute, ranks))
                [attribute.into()]
        });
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
            0 => "Buy".into(),
            short => format!("{} short", grouped(short)),
        };
        page.label(
            within(card, 320.0, 54.0, 160.0, 28.0),
            verdict,
            body(16.0).coloured(colour).right(),
        );
    }
}
