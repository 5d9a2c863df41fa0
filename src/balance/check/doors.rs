//! Whether each twist can do what it says.

use super::{Findings, MOST_BODIES, most_bodies};
use crate::balance::names::Ordinal;
use crate::balance::schema::{Room, Rules, Twist};
use crate::text::suggestion;

pub(super) fn are_sound(rules: &Rules, found: &mut Findings) {
    for (Ordinal(number), room) in &rules.room {
        let unknown = room.other_biomes.iter().filter(|it| rules.biome.find(it.as_str()).is_none());
        for name in unknown {
            let help = suggestion(name.as_str(), rules.biome.names());
            let cause = format!("names `{name}`, and there is no such biome");
            found.warning(&format!("room.{number}.other_biomes"), &cause, &help);
        }
    }
    for (_, name, twist) in rules.twist.iter().filter(|(.., it)| it.enabled) {
        twist_is_sound(rules, &format!("twist.{name}"), twist, found);
    }
}

fn twist_is_sound(rules: &Rules, key: &str, twist: &Twist, found: &mut Findings) {
    if twist.rooms.is_empty() {
        found.warning(
            &format!("{key}.rooms"),
            "is empty, so no door has this twist",
            "name a room",
        );
    }
    let added = |(Ordinal(number), room): (&Ordinal, &Room)| {
        let each = most_bodies(rules, *number, room, twist.each_wave.as_ref()?);
        twist
            .rooms
            .iter()
            .any(|row| row.get() == *number)
            .then(|| each * room.waves().count() as f32)
    };
    let bodies = rules.room.iter().filter_map(added).fold(0.0, f32::max);
    if bodies > MOST_BODIES {
        let key = format!("{key}.each_wave");
        let cause =
            format!("`{key}` can add {bodies:.0} enemies to a room; the limit is {MOST_BODIES}");
        found.error(&[&key], cause, "draw fewer points, or raise the enemies' `threat`");
    }
    if let Some(hunt) = &twist.hunt {
        let key = format!("{key}.hunt");
        if rules.elites.is_none() {
            found.error(
                &[&key],
                format!("`{key}` needs elites, and there are none"),
                "add `[elites]`",
            );
        }
        let is_unfit =
            |name: &&String| rules.enemy.get(name).is_some_and(|it| !it.role.is_required());
        if let Some(name) = hunt.among.iter().map(|link| &link.name).find(is_unfit) {
            let cause = format!("names `{name}`, which need not die, so its card can be missed");
            found.warning(&format!("{key}.among"), &cause, "name a regular enemy");
        }
    }
    if let Some(convoy) = &twist.convoy {
        let all = convoy.files.get() * convoy.length.get();
        let catch = format!("{key}.convoy.catch");
        if convoy.catch.get() > all {
            let cause = format!("`{catch}` is {}, but only {all} come", convoy.catch.get());
            let [files, length] = ["files", "length"].map(|it| format!("{key}.convoy.{it}"));
            found.error(&[&catch, &files, &length], cause, "lower it, or send more");
        }
    }
    if let Some(darkness) = &twist.darkness {
        let [cold, hot] = ["cold", "hot"].map(|it| format!("{key}.darkness.{it}_radius"));
        found.in_order((&cold, darkness.cold_radius.get()), (&hot, darkness.hot_radius.get()));
    }
    for tag in twist.each_wave.iter().flat_map(|wave| wave.tags()) {
        if !rules.enemy.values().any(|enemy| enemy.has_tag(tag.as_str())) {
            let tags = rules.enemy.values().flat_map(|it| &it.tags).map(|tag| tag.as_str());
            let cause = format!("draws the tag `{tag}`, which no enemy has");
            found.warning(&format!("{key}.each_wave"), &cause, &suggestion(tag.as_str(), tags));
        }
    }
}
