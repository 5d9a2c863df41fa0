//! Tests that hold every language, and the code, to the English.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

use super::reader::{messages, variables};
use crate::art::{AssetLayer, Assets, Face};
use crate::balance::schema::Stats;
use crate::balance::{Tables, wording};

fn files(tag: &str) -> Vec<(String, String)> {
    let own = |(path, bytes): (&str, &[u8])| {
        Some((
            path.strip_prefix(&format!("words/{tag}/"))?.into(),
            str::from_utf8(bytes).unwrap().into(),
        ))
    };
    AssetLayer::shipped().files().filter_map(own).collect()
}

/// The variables of each message and attribute.
fn outline(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut outline = BTreeMap::new();
    for (_, text) in files(tag) {
        for message in messages(&FluentResource::try_new(text).unwrap()) {
            let id = message.id.name;
            let attributes =
                message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
            for (id, pattern) in message.value.iter().map(|it| (id.into(), it)).chain(attributes) {
                assert_eq!(
                    outline.insert(id.clone(), variables(pattern)),
                    None,
                    "{tag}: {id} is there twice"
                );
            }
        }
    }
    outline
}

/// The English, with each of its letters turned into a Cyrillic one.
pub fn made_up_language(tag: &str) -> AssetLayer {
    fn turn(pattern: &mut Pattern<String>) {
        for element in &mut pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    let mut is_in_a_tag = false;
                    let turned = value.chars().map(|letter| {
                        is_in_a_tag = letter == '<' || is_in_a_tag && letter != '>';
                        if letter.is_ascii_alphabetic() && !is_in_a_tag { 'г' } else { letter }
                    });
                    *value = turned.collect();
                }
                PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                    variants.iter_mut().for_each(|variant| turn(&mut variant.value));
                }
                PatternElement::Placeable { .. } => {}
            }
        }
    }
    files("en").into_iter().fold(AssetLayer::new(tag), |layer, (path, text)| {
        let mut file = fluent_syntax::parser::parse(text).unwrap();
        for entry in &mut file.body {
            let Entry::Message(message) = entry else { continue };
            message
                .value
                .iter_mut()
                .chain(message.attributes.iter_mut().map(|it| &mut it.value))
                .for_each(turn);
        }
        layer.with_file(
            &format!("words/{tag}/{path}"),
            fluent_syntax::serializer::serialize(&file).into_bytes(),
        )
    })
}

#[test]
fn each_language_has_every_message_with_its_variables_and_every_letter_has_a_glyph() {
    let (assets, english) = (Assets::shipped(), outline("en"));
    assert_eq!(assets.languages().all().count(), 4);
    for tag in assets.languages().all().map(|it| &it.phrasebook.tag) {
        let own = outline(tag);
        let ids = BTreeSet::from_iter(english.keys().chain(own.keys()));
        let unlike = Vec::from_iter(ids.into_iter().filter(|id| english.get(*id) != own.get(*id)));
        assert!(unlike.is_empty(), "{tag}: {unlike:?}");
        let letters = BTreeSet::from_iter(files(tag).iter().flat_map(|(_, text)| text.chars()));
        for letter in letters.into_iter().filter(|it| !it.is_ascii()) {
            let face = if letter.is_alphabetic() { Face::Display } else { Face::Body };
            assert!(assets.typefaces().has(face, letter), "{tag}: `{letter}`");
        }
    }
}

fn sources(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs") => {
            std::fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn each_message_that_the_code_names_exists_and_is_given_its_variables() {
    let english = outline("en");
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let code =
        Vec::from_iter(code.lines().filter(|line| !line.trim_start().starts_with("//"))).join(" ");
    let mut calls = 0;
    for (at, opening) in code.match_indices(concat!("say!", "(")) {
        let Some(call) = code[at + opening.len()..].trim_start().strip_prefix('"') else {
            continue;
        };
        let (id, rest) = call.split_once('"').unwrap();
        let mut depth = 1;
        let own_level = rest.chars().map_while(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            (depth > 0).then_some(if depth == 1 { letter } else { ' ' })
        });
        let arguments = String::from_iter(own_level);
        let given =
            arguments.split(',').filter_map(|it| Some(it.split_once(" =")?.0.trim().to_owned()));
        assert_eq!(english.get(id), Some(&given.collect()), "{id}");
        calls += 1;
    }
    assert!(calls > 500, "{calls}");
}

#[test]
fn all_shipped_figures_can_be_worded() {
    let tables = Tables::shipped();
    let rules = tables.rules();
    let cards = rules.cards().map(|card| wording::card(rules, card, &Stats::USUAL));
    let fittings = rules.sources().map(|it| wording::hostile(rules, rules.fitting(it)));
    let feats = rules.feat.values().map(|it| wording::goals::feat(rules, it));
    let stats = crate::balance::schema::Stat::ALL.iter().map(|it| wording::share(*it, 5.0));
    assert_eq!(cards.chain(fittings).chain(feats).chain(stats).find(|it| it.contains('{')), None);
}
