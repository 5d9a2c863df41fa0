//! Whether each piece of content can come into play, and whether the cards form a tree.

use std::collections::BTreeSet;

use super::Findings;
use crate::balance::names::Ordinal;
use crate::balance::schema::{Card, Effect, MOST_ACTIVES, Role, Rules};
use crate::text::suggestion;

pub(super) fn can_appear(rules: &Rules, found: &mut Findings) {
    let played = || rules.room.iter().filter(|(number, _)| number.0 <= rules.last_room());
    let mut used = BTreeSet::from([("weapon", rules.player.weapon.name.as_str())]);
    for (Ordinal(number), room) in played() {
        for wave in room.waves().chain(rules.twist.values().flat_map(|it| &it.each_wave)) {
            let named = wave.squads().flat_map(|squad| squad.keys()).map(|link| link.name.as_str());
            let drawn = wave.tags().flat_map(|tag| rules.pool(tag.as_str(), *number));
            used.extend(named.chain(drawn.map(|id| rules.enemy.name(id))).map(|it| ("enemy", it)));
        }
        used.insert(("layout", &room.layout.name));
        used.extend(room.biome.iter().map(|link| ("biome", link.name.as_str())));
        used.extend(room.other_biomes.iter().map(|name| ("biome", name.as_str())));
    }
    for twist in rules.twist.values() {
        used.extend(twist.convoy.iter().map(|it| ("enemy", it.enemy.name.as_str())));
        used.extend(
            twist.hunt.iter().flat_map(|it| &it.among).map(|it| ("enemy", it.name.as_str())),
        );
        used.extend(twist.walls.iter().map(|it| ("zone", it.zone.name.as_str())));
    }
    if rules.campaign.is_some() {
        used.extend(rules.biome.names().map(|name| ("biome", name)));
        let standing =
            [Role::Monolith, Role::Block].map(|role| rules.cast(role, rules.last_room()));
        used.extend(standing.into_iter().flatten().map(|id| ("enemy", rules.enemy.name(id))));
    }
    let offered = rules.weapon.iter().filter(|(.., it)| it.tech.is_some()).map(|(_, name, _)| name);
    let built_in = rules.drone.values().flat_map(|it| it.weapon.iter().chain(&it.second_weapon));
    let built_in = built_in.map(|link| link.name.as_str());
    let allies = rules.relic.values().filter_map(|relic| relic.companion.as_ref());
    used.extend(allies.map(|link| ("companion", link.name.as_str())));
    used.extend(offered.chain(built_in).map(|name| ("weapon", name)));
    used.extend(
        rules
            .school
            .values()
            .flat_map(|it| [&it.power, &it.orb])
            .map(|it| ("status", it.name.as_str())),
    );
    let hazards = rules.biome.values().filter_map(|biome| biome.hazard.as_ref());
    let hazards = hazards.chain(rules.prop.values().filter_map(|prop| prop.leaves.as_ref()));
    used.extend(hazards.map(|link| ("zone", link.name.as_str())));
    used.extend(rules.effects().into_iter().filter_map(|effect| match effect {
        Effect::Summon(summon) => Some(("enemy", summon.enemy.name.as_str())),
        Effect::Fire(fire) => Some(("weapon", &fire.weapon.name)),
        Effect::Zone(lay) => Some(("zone", &lay.name.name)),
        Effect::Status(status) => Some(("status", &status.name)),
        _ => None,
    }));
    let parts = rules.enemy.values().flat_map(|enemy| enemy.parts());
    used.extend(parts.map(|link| ("enemy", link.name.as_str())));
    let splits = rules.weapon.values().flat_map(|weapon| weapon.splits());
    used.extend(splits.map(|link| ("weapon", link.name.as_str())));
    let mut expect = |group: &str, names: Vec<&str>, cause: &str, help: &str| {
        for name in names.into_iter().filter(|name| !used.contains(&(group, *name))) {
            found.warning(&format!("{group}.{name}"), cause, help);
        }
    };
    let enabled = rules.enemy.iter().filter(|(.., enemy)| enemy.enabled).map(|(_, name, _)| name);
    let waves = played().flat_map(|(_, room)| room.waves());
    let tags = BTreeSet::from_iter(waves.flat_map(|wave| wave.tags()).map(|tag| tag.as_str()));
    let tags = Vec::from_iter(tags).join(", ");
    let help = format!("give it a tag that a wave draws at or after its `first_room`: {tags}");
    expect("enemy", enabled.collect(), "can never appear", &help);
    expect(
        "weapon",
        rules.weapon.names().collect(),
        "is never fired",
        "name it in a `fire` effect",
    );
    expect("zone", rules.zone.names().collect(), "is never laid", "name it in a `zone` effect");
    expect(
        "status",
        rules.status.names().collect(),
        "is never given",
        "name it in a `status` effect",
    );
    expect(
        "layout",
        rules.layout.names().collect(),
        "is never used",
        "name it in a room's `layout`",
    );
    let help = "name it in a relic's `companion`";
    expect("companion", rules.companion.names().collect(), "never comes", help);
    expect("biome", rules.biome.names().collect(), "is never used", "name it in a room's `biome`");
}

pub(super) fn cards_are_sound(rules: &Rules, found: &mut Findings) {
    let key_of = |card: Card| format!("{}.{}", card.group(), rules.card_name(card));
    let techs =
        || rules.cards().filter(|it| rules.tech(*it).is_some()).map(|it| rules.card_name(it));
    for card in rules.cards() {
        let key = key_of(card);
        if let Some(twin) = rules.card(rules.card_name(card)).filter(|it| *it != card).map(key_of) {
            found.error(
                &[&key, &twin],
                format!("`{key}` and `{twin}` share a name"),
                "rename one of them",
            );
        }
        let Some(parent) = rules.tech(card).and_then(|tech| tech.after.as_ref()) else { continue };
        let after = format!("{key}.tech.after");
        if techs().all(|name| name != parent.as_str()) {
            let cause = format!("`{after}`: there is no technology named `{parent}`");
            found.error(&[&after], cause, &suggestion(parent.as_str(), techs()));
        } else if let Some(length) = rules.ancestors(card).position(|it| it == card) {
            let ring: Vec<Card> = rules.ancestors(card).take(length + 1).collect();
            let names: Vec<&str> = ring.iter().map(|it| rules.card_name(*it)).collect();
            // Each member would find the same loop.
            if names.iter().min() == names.last() {
                let keys: Vec<String> = ring.iter().map(|it| key_of(*it) + ".tech.after").collect();
                let cause = format!(
                    "the tree has a loop: `{key}` comes after `{}`",
                    names.join("`, which comes after `")
                );
                found.error(
                    &keys.iter().map(String::as_str).collect::<Vec<_>>(),
                    cause,
                    "take `after` out of one of them",
                );
            }
        }
    }
    if rules.shop.slot.len() > MOST_ACTIVES {
        found.warning("shop.slot", "has more slots than there are buttons", "keep it to four");
    }
}
