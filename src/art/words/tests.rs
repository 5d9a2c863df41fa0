use std::collections::BTreeSet;

use super::*;
use crate::art::{AssetLayer, Assets};

/// All but the weapons that only other cards' rules use.
fn shown_cards(rules: &Rules) -> Vec<Card> {
    let built_in = rules.drone.values().flat_map(|it| [&it.weapon, &it.second_weapon]).flatten();
    let guns = built_in.chain([&rules.player.weapon]).map(|link| Card::Weapon(link.id));
    let wares = rules.cards().filter(|card| rules.card_price(*card).is_some());
    let buildings = rules.building.iter().map(|(id, ..)| Card::Building(id));
    rules.techs().chain(buildings).chain(wares).chain(guns).collect()
}

fn is_a_card(id: &str) -> bool {
    let groups = ["weapon", "building", "relic", "spell", "perk", "drone", "pact", "feat", "twist"];
    id.split_once('-').is_some_and(|(group, _)| groups.contains(&group))
}

#[test]
fn all_else_that_is_shown_by_name_has_one() {
    let (tables, assets) = (Tables::shipped(), Assets::shipped());
    let rules = tables.rules();
    let entries = rules.sources().map(|it| (it.group(), rules.source_name(it)));
    for (group, name) in entries.chain(rules.zone.names().map(|it| ("zone", it))) {
        assert!(assets.words().cards.contains_key(&format!("{group}-{name}")), "{group}-{name}");
    }
    assert_eq!(assets.words().strays(&tables).next(), None);
}

fn layered(file: &[u8]) -> Result<Assets, String> {
    let layer = AssetLayer::new("mod").with_file("words/en/mine.ftl", file.to_vec());
    Assets::layered(&[layer]).map_err(|error| error.to_string())
}

#[test]
fn every_shipped_card_has_its_words_and_no_words_lack_their_card() {
    let (tables, assets) = (Tables::shipped(), Assets::shipped());
    let cards = shown_cards(tables.rules());
    let mut wanted = BTreeSet::from_iter(cards.iter().map(|it| message_id(tables.rules(), *it)));
    wanted.extend(tables.rules().pact.names().map(|name| format!("pact-{name}")));
    wanted.extend(tables.rules().feat.names().map(|name| format!("feat-{name}")));
    wanted.extend(tables.rules().twist.names().map(|name| format!("twist-{name}")));
    let written =
        BTreeSet::from_iter(assets.words().cards.keys().filter(|id| is_a_card(id)).cloned());
    assert_eq!(Vec::from_iter(wanted.symmetric_difference(&written)), Vec::<&String>::new());
}

#[test]
fn each_shipped_card_says_one_short_sentence_with_no_number_in_it() {
    let numbers = ["two", "three", "four", "five", "ten", "half", "twice", "double", "triple"];
    for (id, card) in Assets::shipped().words().cards.iter().filter(|(id, _)| is_a_card(id)) {
        let text = &card.sentence.as_ref().unwrap_or_else(|| panic!("{id}")).text;
        assert!(card.name.is_some() && text.len() <= 80, "{id}");
        assert_eq!(text.find('.'), Some(text.len() - 1), "{id}");
        assert!(!text.contains(|it: char| it.is_ascii_digit()), "{id}");
        let mut words = text.split(|it: char| !it.is_alphabetic());
        assert!(!words.any(|it| numbers.contains(&it.to_lowercase().as_str())), "{id}");
    }
}

#[test]
fn each_shipped_biome_has_a_god_with_six_short_lines() {
    let assets = Assets::shipped();
    for biome in Tables::shipped().rules().biome.names() {
        let said = (0..20).map(|number| assets.words().god_line(biome, number).unwrap());
        let lines = BTreeSet::from_iter(said.map(|it| it.line));
        assert_eq!(lines.len(), 6, "{biome}");
        assert_eq!(lines.iter().find(|line| line.len() > 60), None);
    }
}

#[test]
fn a_mods_god_speaks_only_with_a_name_and_a_line() {
    let file = b"god-bog = Ooze\ngod-bog-1 = Glub.\ngod-cave = Echo\ngod-dune-1 = Hiss.";
    let assets = layered(file).unwrap();
    let said = ["bog", "cave", "dune", "reef"].map(|it| assets.words().god_line(it, u32::MAX));
    assert_eq!(said, [Some(GodLine { god: "Ooze", line: "Glub." }), None, None, None]);
}

#[test]
fn a_layer_replaces_a_cards_words_and_may_use_terms() {
    let file = "\u{feff}-hot = <heat>glühend</heat>\r\nrelic-redline = Rot\r\n  .sentence = Sei\r\n    { -hot }.";
    let (tables, assets) = (Tables::shipped(), layered(file.as_bytes()).unwrap());
    let (rules, card) = (tables.rules(), tables.rules().card("redline").unwrap());
    assert_eq!(assets.words().name(rules, card), "Rot");
    let keywords = vec![(4..12, "heat".into())];
    let expected = Sentence { text: "Sei glühend.".into(), keywords };
    assert_eq!(assets.words().sentence(rules, card), Some(&expected));
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_line() {
    let cases: [(&[u8], &str); 9] = [
        (b"room = Room { $rom }", "there is no `$rom`"),
        (b"relic-b B", "Expected a token"),
        (b"relic-b = \xff", "not UTF-8"),
        (b"relic-b = B\n  .sentense = Oh.", "`.sentense` is neither"),
        (b"relic-b = B\n  .sentence = <hot>Oh</hot>.", "no `hot` under [emblem.keyword]"),
        (b"relic-b = B\n  .sentence = <heat>Oh.", "must be closed"),
        (b"relic-b = B\n  .sentence = 1 < 2", "has no `>`"),
        (b"relic-b = { -nothing }", "-nothing"),
        (b"relic-b = { relic-b }", "yclic"),
    ];
    for (fault, cause) in cases {
        let error = layered(&[b"relic-a = A\n\n", fault].concat()).unwrap_err();
        assert!(error.starts_with("mod/words/en/mine.ftl:3: "), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}
