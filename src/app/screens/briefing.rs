//! Before a mission: choosing among the kept weapons and buildings, and one card from the offer.

use super::parts::face::{self, Face};
use super::parts::{marks, tiles};
use super::{launch, routes};
use crate::app::context::Context;
use crate::app::play::Plan;
use crate::app::stack::{Screen, Transition};
use crate::app::ui::{Badge, Detail, Sheet};
use crate::app::ui::{Caption, Page, body, display, within};
use crate::art::{Sprite, palette};
use crate::balance::Rules;
use crate::balance::schema::{Card, Stats};
use crate::campaign::SectorId;
use crate::language::say;
use crate::math::{Rect, Vec2};
use crate::progress::Course;
use crate::sim::{completed_by, starting_stats};

pub struct BriefingScreen {
    pub sector: SectorId,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// With a pick from the offer.
    Launch(Option<Card>),
    /// A kept weapon or building, for this mission.
    Carry(Card),
    Back,
}

impl Screen for BriefingScreen {
    type Intent = Intent;

    fn enter(&mut self, cx: &mut Context) -> Transition {
        if !launch::ready_campaign(cx) {
            routes::title()
        } else if cx.campaign().is_some_and(|campaign| campaign.is_open(self.sector)) {
            cx.change_profile(|profile, rules| profile.meet_campaign_cards(rules));
            Transition::Stay
        } else {
            Transition::BackToFirstButton
        }
    }

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(campaign) = cx.campaign() else { return };
        let rules = cx.rules();
        let offer = campaign.offer(rules);
        let kept: Vec<Card> = campaign.kept(rules).collect();
        let setup = campaign.equip(rules, cx.profile().setup(rules, ""));
        let stats = starting_stats(rules, &setup);
        let kit = setup.opening_kit(rules);
        page.shade(0.9);
        page.label(
            page.at(28.0, 18.0, 260.0, 42.0),
            say!("sector", sector = self.sector.number()),
            display(36.0),
        );
        let note = match page.focus() {
            _ if offer.is_empty() => say!("briefing-everything"),
            Some(Intent::Launch(Some(card))) if campaign.can_lock(rules, card) => {
                say!("briefing-locks")
            }
            Some(Intent::Launch(Some(_))) => say!("briefing-never-locks"),
            _ => say!("briefing-take"),
        };
        page.label(page.at(290.0, 26.0, 642.0, 30.0), note, body(16.0).right());

        let mut on_an_offer = None;
        for (place, &(card, is_locked)) in offer.iter().enumerate() {
            let rect = face::place(page, place, offer.len(), 72.0, 384.0);
            if is_locked {
                page.opacity = 0.35;
                page.panel(rect, palette::STEEL);
            } else {
                let accent = marks::accent(page.looks(), rules, card);
                page.hotspot(rect, Intent::Launch(Some(card)), accent);
            }
            let replaces = kit.replaced_by(rules, card);
            let completes = completed_by(rules, &kit, card);
            let is_whole =
                Face { rules, card, stats: &stats, replaces, completes }.show(page, rect);
            if !is_whole && page.focus() == Some(Intent::Launch(Some(card))) {
                on_an_offer = Some(tiles::caption(page, rules, card, &stats));
            }
            page.opacity = 1.0;
            if is_locked {
                page.icon(
                    within(rect, rect.w - 44.0, 30.0, 30.0, 30.0),
                    Sprite::named("icon_lock"),
                    palette::HEAT,
                );
            }
        }

        let of_kind =
            |wanted: fn(&Card) -> bool| kept.iter().copied().filter(wanted).collect::<Vec<_>>();
        let captions = [
            on_an_offer,
            rack(
                page,
                page.at(28.0, 468.0, 540.0, 48.0),
                rules,
                &stats,
                &of_kind(|it| matches!(it, Card::Weapon(_))),
            ),
            rack(
                page,
                page.at(596.0, 468.0, 336.0, 48.0),
                rules,
                &stats,
                &of_kind(|it| matches!(it, Card::Building(_))),
            ),
        ];
        let relics = say!("count-relics", n = of_kind(|it| matches!(it, Card::Relic(_))).len());
        let text =
            if kept.is_empty() { say!("briefing-nothing-kept") } else { say!("briefing-choose") };
        let usual = || Caption::new(say!("briefing-kept"), &relics, &text, palette::MUTED);
        captions
            .into_iter()
            .flatten()
            .next()
            .unwrap_or_else(usual)
            .show(page, page.at(28.0, 526.0, 904.0, 108.0));

        let text = if offer.is_empty() { say!("briefing-launch") } else { say!("take-none") };
        page.button(
            page.at(692.0, 646.0, 240.0, 46.0),
            Sprite::named("icon_play"),
            text,
            Intent::Launch(None),
        );
        page.back_button(page.at(28.0, 646.0, 180.0, 46.0), Intent::Back);
    }

    fn lay_out_for_touch(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let Some(campaign) = cx.campaign() else { return };
        let rules = cx.rules();
        let stats = starting_stats(rules, &campaign.equip(rules, cx.profile().setup(rules, "")));
        let mut sheet = Sheet::new(say!("sector", sector = self.sector.number()), Intent::Back);
        let offer = campaign.offer(rules);
        for (card, _) in offer.iter().filter(|(_, is_locked)| !is_locked) {
            sheet.tiles.push(tiles::touch_tile(page, rules, *card, Intent::Launch(Some(*card))));
        }
        let kept = Vec::from_iter(campaign.kept(rules));
        for card in rules.cards().filter(|it| kept.contains(it) && !matches!(it, Card::Relic(_))) {
            let is_carried = kept.iter().rfind(|it| it.group() == card.group()) == Some(&card);
            let note = if is_carried {
                Badge::new(Sprite::named("icon_check"), say!("shop-chosen"), palette::HEALTH)
            } else {
                Badge::new(Sprite::named("icon_slot"), say!("spoils-kept"), palette::MUTED)
            };
            sheet
                .tiles
                .push(tiles::touch_tile(page, rules, card, Intent::Carry(card)).noting(note));
        }
        sheet.note = say!("briefing-everything");
        let text = if offer.is_empty() { say!("briefing-launch") } else { say!("take-none") };
        sheet.add_button("icon_skip", text, Intent::Launch(None));
        sheet.show_with(page, |page, intent| {
            let (Intent::Launch(Some(card)) | Intent::Carry(card)) = intent else { return None };
            let caption = tiles::caption(page, rules, card, &stats);
            if intent == Intent::Carry(card) {
                return Some(Detail::of(caption).with("icon_check", say!("touch-choose"), intent));
            }
            let stake = if campaign.can_lock(rules, card) {
                say!("briefing-locks")
            } else {
                say!("briefing-never-locks")
            };
            let text = caption.text.below(&stake, palette::COIN);
            Some(Detail::of(Caption { text, ..caption }).with(
                "icon_play",
                say!("briefing-launch"),
                intent,
            ))
        });
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match intent {
            Intent::Launch(pick) => {
                let course = Course::Mission(self.sector.number());
                launch::start(Plan { pick, ..Plan::of(course) }, cx)
            }
            Intent::Carry(card) => {
                cx.change_profile(|profile, rules| {
                    profile.campaign.as_mut().map(|it| it.carry(rules.card_name(card)))
                });
                Transition::Stay
            }
            Intent::Back => Transition::BackToFirstButton,
        }
    }
}

/// Cards of one kind, of which the last is the one that is carried.
fn rack(
    page: &mut Page<'_, Intent>,
    row: Rect,
    rules: &Rules,
    stats: &Stats,
    cards: &[Card],
) -> Option<Caption> {
    let pitch = (row.w / cards.len() as f32).min(54.0);
    let mut caption = None;
    // In the tables' order, so that choosing one does not move it.
    for (index, card) in rules.cards().filter(|card| cards.contains(card)).enumerate() {
        let rect = within(row, pitch * index as f32, 0.0, pitch * 0.9, row.h);
        let is_carried = cards.last() == Some(&card);
        if page.hotspot(
            rect,
            Intent::Carry(card),
            if is_carried { palette::HEALTH } else { palette::STEEL },
        ) {
            caption = Some(tiles::caption(page, rules, card, stats));
        }
        page.opacity = if is_carried { 1.0 } else { 0.5 };
        tiles::picture(page, Rect::around(rect.centre(), Vec2::splat(rect.w * 0.62)), rules, card);
        page.opacity = 1.0;
        if is_carried {
            page.fill(within(rect, 4.0, rect.h + 3.0, rect.w - 8.0, 3.0), palette::HEALTH);
        }
    }
    caption
}
