//! Pacts, the tables of feats, and damage by card.

use ten_rounds::{Bot, Build, Replay, Run, Setup, Skill, Summary, Tables, vec2};

use crate::scene::*;

fn start_shipped(setup: Setup) -> Run {
    Run::new(&Tables::shipped(), setup).unwrap()
}

/// Whether the same inputs lead to anything else under the pact, before the next room.
fn changes(pact: &str, setup: &Setup) -> bool {
    let mut plain = start_shipped(setup.clone());
    let mut bound = start_shipped(setup.clone().pact(pact, 1));
    let mut bot = Bot::new(Build::Mixed, Skill::Novice);
    let room = plain.view().room();
    while plain.outcome().is_none() && plain.view().room() == room && plain.tick().seconds() < 25.0
    {
        let input = bot.input(plain.view());
        let is_alike = plain.step(input) == bound.step(input)
            && plain.hash() == bound.hash()
            && plain.view().vault() == bound.view().vault();
        if !is_alike {
            return true;
        }
    }
    false
}

#[test]
fn each_pact_changes_a_run() {
    let seeded = || Setup::new("pacts").shop(10);
    let scenes = [
        seeded().room(2).spawn("chaser", 3).give("mend").health(30.0),
        seeded().room(4).spawn("ox", 1),
        seeded().room(3).bullets(20).spawn("chaser", 20),
        seeded().room(6),
    ];
    let pacts = entries("pacts.toml", "pact");
    let idle = pacts.keys().filter(|pact| !scenes.iter().any(|scene| changes(pact, scene)));
    assert_eq!(Vec::from_iter(idle), Vec::<&String>::new());
    assert!(pacts.len() >= 10 && entries("feats.toml", "feat").len() >= 40);
}

#[test]
fn ranks_stack_and_their_levels_add_up() {
    let pacts = "pact.frail = { ranks = 3, level = 2, percent.health = -20 }\npact.dear.upgrade_price_percent = 50";
    let setup = Setup::new("scene").pact("frail", 2).pact("dear", 1);
    let run = start_with(pinned().toml("pacts.toml", pacts), setup);
    assert_eq!((run.view().player().max_health.round(), run.view().pact_level()), (60.0, 5));
}

#[test]
fn a_pact_or_a_rank_that_does_not_exist_is_refused() {
    let refusal = |name, rank| {
        Run::new(&Tables::shipped(), Setup::new("s").pact(name, rank)).unwrap_err().to_string()
    };
    assert!(refusal("thin_hul", 1).contains("did you mean `thin_hull`?"));
    assert!(refusal("thin_hull", 0).contains("has no rank 0"));
    assert!(refusal("thin_hull", u32::MAX).contains("it has ranks 1 to"));
}

#[test]
fn a_replay_keeps_its_pacts() {
    let mut run = start_shipped(Setup::new("kept").pact("quick_march", 2).pact("usury", 1));
    let mut bot = Bot::default();
    while run.view().room() < 2 {
        run.step(bot.input(run.view()));
    }
    let replay = Replay::from_bytes(&Replay::of(&run).to_bytes()).unwrap();
    assert_eq!(replay.verify().unwrap().hash(), run.hash());
    assert_eq!(replay.summary().pact_level, 3);
    assert!(Summary::of(&run).to_json().replace(' ', "").contains("\"pact_level\":3"));
}

#[test]
fn a_bad_pact_or_feat_gets_an_error_with_its_file_and_line() {
    let cases = [
        ("pact.free = { ranks = 2 }", "changes nothing"),
        ("pact.thin_hull.ranks = 0", "from 1 to 100"),
        ("pact.thin_hull.spares = [\"horde\"]", "the player bears this pact"),
        ("pact.no_quarter.attacks_of = \"hrad\"", "did you mean `hard`?"),
        ("feat.skewer.goal = 0", "make it 1 or more"),
        ("feat.skewer.count = \"kils\"", "did you mean `kills`?"),
        ("feat.skewer.drone = \"mizer\"", "did you mean `miser`?"),
        ("feat.skewer.taken = [\"napam\"]", "did you mean `napalm`?"),
        ("feat.marksman.goal = 101", "ends at 100"),
        ("feat.marksman.at_most.shots = 1", "is above"),
        ("feat.cookbook.span = \"room\"", "belongs to no one run"),
    ];
    for (line, cause) in cases {
        let tables = Tables::builder().toml("mod.toml", &format!("format = 2\n\n{line}"));
        let report = tables.build().expect_err(line).to_string();
        assert!(report.contains("mod.toml:3") && report.contains(cause), "{line}:\n{report}");
    }
}

#[test]
fn damage_by_card_adds_up_to_the_health_that_enemies_lost() {
    let tables = "[relic.spark]\nrule.zap = { on = \"hit\", by = \"shot\", at = \"other\", then.hurt = 10 }\n[enemy.dummy]\nhealth = 1000";
    let setup = facing(&[("dummy", 120.0)]).give("spark");
    let mut run = start_with(pinned().toml("spark.toml", tables), setup);
    play_until(&mut run, aimed, |run, _| run.view().report().hits == 3);
    play_until(&mut run, |_| thrust(vec2(1.0, 0.0)), |run, _| run.view().report().rams == 1);

    let damage = &run.view().report().damage;
    let hits = run.view().report().hits;
    assert_eq!(Vec::from_iter(damage.keys()), ["gun", "ram", "spark"]);
    assert_eq!((damage["gun"], damage["spark"]), (50 * hits, 10 * hits));
    let lost = 1000.0 - enemy(&run, "dummy").health;
    assert_eq!(damage.values().sum::<u32>(), lost.round() as u32);
}

#[test]
fn damage_beyond_a_kill_is_not_counted() {
    let mut run = start_with(pinned().set("enemy.dummy.health", 70), facing(&[("dummy", 120.0)]));
    play_until(&mut run, aimed, seen(is!(Killed { .. })));
    let report = run.view().report();
    assert_eq!((report.damage["gun"], report.volley_kills), (70, 1));
}
