//! Fusions and evolutions: when the vault offers them, and which recipes are refused.

use ten_rounds::{Command, Phase, Run, Setup, Tables};

use crate::scene::*;

/// The run waits at its first offer.
fn at_the_vault(seed: &str, cards: &[&str]) -> Run {
    let scene = Setup::new(seed).spawn("chaser", 1).health(1e6);
    let mut run = shipped(cards.iter().copied().fold(scene, Setup::give));
    fly_to_pad(&mut run);
    play_until(&mut run, aimed, |run, _| run.view().phase() == Phase::Vault);
    run
}

fn is_offered(name: &str, cards: &[&str]) -> usize {
    (0..20)
        .filter(|seed| at_the_vault(&seed.to_string(), cards).view().vault().contains(&name))
        .count()
}

#[test]
fn a_recipe_that_the_latest_card_completes_is_in_the_next_offer_and_comes_last() {
    let run = at_the_vault("s", &["ricochet", "rubber_rounds"]);
    assert_eq!(run.view().vault().last(), Some(&"pinball"));
    assert_eq!(is_offered("pinball", &["rubber_rounds", "ricochet"]), 20);
    assert_eq!(is_offered("comet", &["spiked_prow", "redline"]), 20);
}

#[test]
fn it_is_one_card_more_and_can_be_taken() {
    let tables = Tables::builder().set("room.1.par", 1);
    let scene = facing(&[("chaser", 200.0)]).give("spiked_prow").give("redline");
    let mut run = start_with(tables, scene);
    play_until(&mut run, aimed, |run, _| run.view().phase() == Phase::Vault);
    assert_eq!(run.view().vault().len(), 5);
    run.step(Command::Take(4));
    assert!(run.view().carried().contains(&"comet"));
}

#[test]
fn no_recipe_is_offered_without_all_of_its_parts_in_use() {
    assert_eq!(is_offered("comet", &["spiked_prow", "impact_sink"]), 0);
    assert_eq!(is_offered("pinball", &["rubber_rounds"]), 0);
    assert_eq!(is_offered("pinball", &["ricochet", "seeker", "rubber_rounds"]), 0);
}

#[test]
fn each_pair_of_families_has_one_fusion() {
    let pair = |relic: &toml::Value| {
        let mut pair: Vec<String> = relic["tech"]["families"].clone().try_into().unwrap();
        pair.sort();
        pair
    };
    let mut pairs: Vec<_> = entries("fusions.toml", "relic").values().map(pair).collect();
    pairs.sort();
    pairs.dedup();
    assert_eq!(pairs.len(), 15);
    assert!(pairs.iter().all(|pair| pair.len() == 2 && pair[0] != pair[1]));
}

#[test]
fn a_bad_recipe_is_refused_with_its_file_and_line() {
    let cases: [(&str, &[&str]); 5] = [
        ("relic.a.tech.needs = ['redlin']", &["no card named `redlin`", "did you mean `redline`?"]),
        ("relic.a.tech.families = ['ram', 'haet']", &["family `haet`", "did you mean `heat`?"]),
        ("relic.a.tech.needs = ['a']", &["circle: `a` needs `a`"]),
        (
            "relic.a.tech.needs = ['b']\nrelic.b.tech.needs = ['a']",
            &["`a` needs `b`, which needs `a`"],
        ),
        (
            "relic.a.tech.needs = ['b']\nrelic.b.tech.after = 'a'",
            &["`a` needs `b`, which needs `a`"],
        ),
    ];
    for (text, expected) in cases {
        let error = Tables::builder().toml("mod.toml", &format!("\n{text}")).build().unwrap_err();
        let error = error.to_string();
        assert_eq!(error.matches("mod.toml:2:").count(), 1, "{error}");
        assert!(expected.iter().all(|part| error.contains(part)), "{error}");
    }
}
