//! Whether Endless, Daily, the Campaign and teams can be played.

use std::collections::BTreeSet;

use super::Findings;
use crate::balance::map::TILE;
use crate::balance::names::Ordinal;
use crate::balance::schema::{Card, MOST_ACTIVES, Role, Rules};
use crate::text::suggestion;

/// As many as the board has room to show.
const MOST_SECTORS: usize = 25;
/// Each monolith, block and hazard of a mission needs this many tiles.
const TILES_PER_SITE: u32 = 64;

pub(super) fn are_playable(rules: &Rules, found: &mut Findings) {
    daily(rules, found);
    teams(rules, found);
    let Some(campaign) = &rules.campaign else { return };
    if !(1..=MOST_SECTORS).contains(&campaign.sector_count()) {
        let keys = campaign.threat.keys().map(|it| format!("campaign.threat.{}.sectors", it.0));
        let keys: Vec<String> = keys.chain(["campaign.threat".into()]).collect();
        let cause = format!("the campaign has {} sectors", campaign.sector_count());
        let help = format!("a board holds 1 to {MOST_SECTORS}");
        found.error(&keys.iter().map(String::as_str).collect::<Vec<_>>(), cause, &help);
    }
    if rules.terrain.is_empty() {
        found.error(&["campaign"], "the campaign has no terrain".into(), "add a `[terrain.NAME]`");
    }
    let tags: BTreeSet<&str> =
        rules.enemy.values().flat_map(|it| &it.tags).map(|tag| tag.as_str()).collect();
    for tag in campaign.sortie_tags.keys().filter(|tag| !tags.contains(tag.as_str())) {
        let key = format!("campaign.sortie_tags.{tag}");
        let cause = format!("`{key}`: no enemy has the tag `{tag}`");
        found.error(&[&key], cause, &suggestion(tag.as_str(), tags.iter().copied()));
    }
    for (Ordinal(level), threat) in &campaign.threat {
        let key = format!("campaign.threat.{level}");
        let room = threat.room.get().min(rules.last_room());
        if rules.cast(Role::Monolith, room).is_empty() {
            let help = "each enemy with that `role` is disabled or has a later `first_room`";
            found.warning(&key, "has no monolith, so its missions cannot be played", help);
        }
        let sites = [threat.monoliths.get(), threat.blocks.get(), threat.hazards.get()];
        let most = threat.columns.get() * threat.rows.get() / TILES_PER_SITE;
        if sites.iter().sum::<u32>() > most {
            let keys = ["monoliths", "blocks", "hazards", "columns", "rows"];
            let keys = keys.map(|it| format!("{key}.{it}"));
            let cause = format!("`{key}` has room for {most} monoliths, blocks and hazards in all");
            found.error(
                &keys.each_ref().map(String::as_str),
                cause,
                "ask for fewer, or a larger map",
            );
        }
    }
    if rules.player.radius.get() > 1.5 * TILE {
        let cause = "is too large for the causeways of a mission";
        found.warning("player.radius", cause, "they are three tiles wide");
    }
}

fn daily(rules: &Rules, found: &mut Findings) {
    for (Ordinal(number), loadout) in &rules.daily.loadout {
        let key = format!("daily.loadout.{number}.cards");
        let mut spells = [0, 0];
        for name in &loadout.cards {
            match rules.card(name.as_str()) {
                Some(Card::Spell(id)) => spells[usize::from(rules.spell[id].is_active())] += 1,
                Some(Card::Drone(_)) => found.error(
                    &[&key],
                    format!("`{key}`: `{name}` is a drone"),
                    "name it in `drone`",
                ),
                Some(_) => {}
                None => {
                    let help =
                        suggestion(name.as_str(), rules.cards().map(|it| rules.card_name(it)));
                    found.error(
                        &[&key],
                        format!("`{key}`: there is no card named `{name}`"),
                        &help,
                    );
                }
            }
        }
        if spells[0] > 1 || spells[1] > MOST_ACTIVES {
            let help = format!("a run has at most {MOST_ACTIVES} active spells and one passive");
            found.error(&[&key], format!("`{key}` holds too many spells"), &help);
        }
    }
}

fn teams(rules: &Rules, found: &mut Findings) {
    for (Ordinal(players), scaling) in rules.teams.iter().flat_map(|it| &it.of) {
        let key = format!("teams.of.{players}");
        if !(2..=4).contains(players) {
            found.error(&[&key], format!("`{key}`: a team has 2 to 4 players"), "remove it");
        }
        let shares = [
            ("crowd_percent", scaling.crowd_percent, 100.0..=1000.0),
            ("health_percent", scaling.health_percent, 1.0..=10_000.0),
            ("lone_health_percent", scaling.lone_health_percent, 1.0..=10_000.0),
        ];
        for (name, _, range) in shares.iter().filter(|(_, it, range)| !range.contains(&it.get())) {
            let key = format!("{key}.{name}");
            let help = format!("write a percentage from {} to {}", range.start(), range.end());
            found.error(&[&key], format!("`{key}` is out of range"), &help);
        }
    }
}
