//! Buying, refunding and choosing, each with a word on what that does to the loadout.

use crate::app::context::Context;
use crate::app::cue::Chime;
use crate::balance::schema::{Card, Feat};
use crate::balance::{Entry, Rules, wording};
use crate::language::{name_of, say};
use crate::progress::{Profile, Ware};

/// A drone that is already owned, or that coins do not buy, is chosen instead.
pub fn buy(ware: Ware, cx: &mut Context) {
    if let Ware::Card(card @ Card::Drone(_)) = ware
        && (cx.profile().has(cx.rules(), card) || ware.feat(cx.rules()).is_some())
    {
        return choose(card, cx);
    }
    let is_bought = cx.change_profile(|profile, rules| profile.buy(rules, ware)).is_ok();
    cx.press_sound = Some(if is_bought { Chime::Purchase } else { Chime::Refuse });
    let advice = match ware {
        Ware::Card(card) => how_to_equip(card, cx),
        Ware::Rank(_) | Ware::Slot => None,
    };
    tell(advice.into_iter().chain(when_it_counts(cx).filter(|_| is_bought)), cx);
}

/// Equips it, or takes a spell off.
pub fn choose(card: Card, cx: &mut Context) {
    if cx.change_profile(|profile, rules| profile.toggle(rules, card)) {
        tell(when_it_counts(cx), cx);
    } else {
        tell(how_to_earn(card, cx), cx);
        cx.refuse();
    }
}

fn how_to_earn(card: Card, cx: &Context) -> Option<String> {
    let rules = cx.rules();
    let id = Ware::Card(card).feat(rules).filter(|_| !cx.profile().has(rules, card))?;
    let feat = name_of(Feat::GROUP, rules.feat.name(id));
    Some(say!("trade-earn", feat = feat, goal = wording::goals::feat(rules, &rules.feat[id])))
}

pub fn refund(ware: Ware, cx: &mut Context) {
    let before = equipped(cx.profile(), cx.rules());
    let refunded = cx.change_profile(|profile, rules| {
        profile.refund(rules, ware).map(|()| refill(profile, rules, &before))
    });
    cx.press_sound = Some(if refunded.is_ok() { Chime::Refund } else { Chime::Refuse });
    tell(what_changed(&before, cx), cx);
}

/// A suspended run keeps what it began with.
pub fn when_it_counts(cx: &Context) -> Option<String> {
    let text = say!("trade-next-run");
    cx.saves.holds_purchases().then_some(text)
}

fn tell(sentences: impl IntoIterator<Item = String>, cx: &mut Context) {
    let text = Vec::from_iter(sentences).join(" ");
    if !text.is_empty() {
        cx.notices.post(text);
    }
}

/// The drone and the spells.
fn equipped(profile: &Profile, rules: &Rules) -> Vec<Card> {
    let spells = profile.spells(rules).into_iter().map(Card::Spell);
    spells.chain(profile.drone(rules).map(Card::Drone)).collect()
}

fn is_active_spell(card: Card, rules: &Rules) -> bool {
    matches!(card, Card::Spell(id) if rules.spell[id].is_active())
}

/// Gives the place of an equipped spell that has been sold to a spare one of its kind.
fn refill(profile: &mut Profile, rules: &Rules, before: &[Card]) {
    let Some(&sold) = before.iter().find(|card| !profile.has(rules, **card)) else { return };
    let is_spare = |card: &Card| {
        matches!(card, Card::Spell(_))
            && is_active_spell(*card, rules) == is_active_spell(sold, rules)
            && profile.has(rules, *card)
            && !profile.is_equipped(rules, *card)
    };
    let is_place_empty = equipped(profile, rules).len() < before.len();
    if is_place_empty && let Some(spare) = rules.cards().find(is_spare) {
        profile.toggle(rules, spare);
    }
}

fn what_changed(before: &[Card], cx: &Context) -> Option<String> {
    let rules = cx.rules();
    let name = |card: Card| cx.assets.words().name(rules, card);
    let after = equipped(cx.profile(), rules);
    let gone = *before.iter().find(|card| !after.contains(card))?;
    Some(match after.into_iter().find(|card| !before.contains(card)) {
        Some(new) => say!("trade-replaced", old = name(gone), new = name(new)),
        None if cx.profile().has(rules, gone) => needs_a_slot(gone, cx),
        None if is_active_spell(gone, rules) => {
            say!("trade-slot-empty", old = name(gone))
        }
        None => say!("trade-not-replaced", old = name(gone)),
    })
}

/// For a card that is owned but not equipped.
fn how_to_equip(card: Card, cx: &Context) -> Option<String> {
    let profile = cx.profile();
    let rules = cx.rules();
    if !profile.has(rules, card) || profile.is_equipped(rules, card) {
        return None;
    }
    let swap = || say!("trade-swap", name = cx.assets.words().name(rules, card));
    Some(lack_of_a_slot(card, cx).unwrap_or_else(swap))
}

pub fn lack_of_a_slot(card: Card, cx: &Context) -> Option<String> {
    let has_none = cx.profile().owned(cx.rules(), Ware::Slot) == 0;
    (has_none && is_active_spell(card, cx.rules())).then(|| needs_a_slot(card, cx))
}

fn needs_a_slot(spell: Card, cx: &Context) -> String {
    say!("trade-needs-slot", name = cx.assets.words().name(cx.rules(), spell))
}
