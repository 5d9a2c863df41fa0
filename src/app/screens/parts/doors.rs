//! How a door's twist, boss, elite and prize are put.

use super::marks::family_title;
use super::tiles::tinted;
use crate::app::ui::{Badge, Page, Prose};
use crate::art::{Sprite, palette};
use crate::balance::schema::{Enemy, Prize, Trait, Twist};
use crate::balance::{Entry, Rules, wording};
use crate::language::{name_of, say};
use crate::rng::{Purpose, Stream};
use crate::sim::{Door, DoorElite, DoorPrize};

/// What sets a room apart.
pub struct Challenge {
    pub badge: Badge,
    pub detail: Prose,
}

pub fn challenge<I>(page: &Page<'_, I>, rules: &Rules, door: &Door) -> Challenge {
    let looks = page.looks();
    if let Some(name) = &door.twist {
        let look = looks.of::<Twist>(name);
        let words = page.words();
        let figures = || rules.twist.get(name).map(|it| wording::fitting(rules, it.fitting()));
        let detail = match (&door.elite, words.entry_sentence(Twist::GROUP, name)) {
            (Some(elite), _) => Prose::from(hunt(page, elite).as_str()),
            (None, Some(sentence)) => tinted(page, sentence),
            (None, None) => Prose::from(figures().unwrap_or_default().as_str()),
        };
        let title = name_of(Twist::GROUP, name);
        return Challenge { badge: Badge::new(look.icon, title, look.colour), detail };
    }
    match &door.boss {
        Some(boss) => {
            let look = looks.enemy(boss);
            let colour = look.colour.mix(palette::WHITE, 0.3);
            let badge = Badge::new(Sprite::named("icon_boss"), name_of(Enemy::GROUP, boss), colour);
            Challenge {
                badge,
                detail: Prose::from(first_sentence(page.words().tip(Enemy::GROUP, boss))),
            }
        }
        None => Challenge {
            badge: Badge::new(Sprite::named("icon_room"), say!("door-plain"), palette::MUTED),
            detail: Prose::from(say!("door-plain-detail")),
        },
    }
}

fn first_sentence(text: &str) -> &str {
    text.split_inclusive(". ").next().unwrap_or(text).trim_end()
}

fn hunt<I>(page: &Page<'_, I>, elite: &DoorElite) -> String {
    let traits = Vec::from_iter(elite.traits.iter().map(|name| name_of(Trait::GROUP, name)));
    say!(
        "door-hunt",
        name = page.words().elite_name(elite.name),
        traits = traits.join(", "),
        enemy = name_of(Enemy::GROUP, &elite.kind)
    )
}

/// Such as `+15% cooling`.
pub fn biome_rule(rules: &Rules, biome: &str) -> String {
    rules.biome.get(biome).map(|it| wording::fitting(rules, it.fitting())).unwrap_or_default()
}

/// The door's prize, or else its elite's card.
pub fn prize<I>(page: &Page<'_, I>, rules: &Rules, door: &Door) -> Option<Badge> {
    let looks = page.looks();
    let Some(prize) = &door.prize else {
        let card = rules.card(door.elite.as_ref()?.card.as_ref()?)?;
        let text = say!("door-prize", prize = page.words().name(rules, card));
        return Some(Badge::new(looks.card(rules, card).0, text, palette::COIN));
    };
    let family = prize.family.as_ref().map(|family| looks.emblem("family", family));
    let icon = family.unwrap_or(looks.of::<Prize>(&prize.name)).icon;
    Some(Badge::new(icon, say!("door-prize", prize = prize_text(prize)), palette::COIN))
}

pub fn prize_text(prize: &DoorPrize) -> String {
    let parts = [
        (prize.bullets > 0).then(|| say!("count-bullets", n = prize.bullets)),
        (prize.repair_percent > 0.0).then(|| say!("door-repair", percent = prize.repair_percent)),
        (prize.rerolls > 0).then(|| say!("count-rerolls", n = prize.rerolls)),
        prize.family.as_ref().map(|it| say!("door-family", family = family_title(it))),
    ];
    let text = Vec::from_iter(parts.into_iter().flatten()).join(", ");
    if text.is_empty() { name_of(Prize::GROUP, &prize.name) } else { text }
}

/// Picks what the gods say before a room.
pub fn luck(seed: &str, room: u32) -> u32 {
    Stream::new(seed, Purpose::Cosmetics, room).below(1 << 16) as u32
}
