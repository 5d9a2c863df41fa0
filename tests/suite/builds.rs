use ten_rounds::{Bot, Build, Outcome, Run, Setup, Skill, Tables};

/// The family that the bot favours, its drone and its spells, as docs/builds.md has them.
const BUILDS: [(&str, &str, &[&str]); 6] = [
    ("ram", "bull", &["mend", "repulse", "berserk"]),
    ("heat", "ember", &["smite", "fireball", "repulse", "slipstream"]),
    ("precision", "heron", &["smite", "blink", "repulse", "plating"]),
    ("turret", "mason", &["smite", "mend", "repulse", "grace"]),
    ("status", "wasp", &["fireball", "smite", "repulse", "mend", "attunement"]),
    ("gods", "acolyte", &["smite", "fireball", "dash", "mend", "attunement"]),
];

#[test]
#[ignore = "plays up to 300 whole runs"]
fn each_of_the_six_builds_wins_on_hard_on_at_least_10_of_50_seeds() {
    let needed = BUILDS.map(|(family, drone, spells)| {
        let wins = |seed: &u32| {
            let setup = Setup::new(format!("build-{seed}")).tier("hard").shop(12).drone(drone);
            let mut run =
                Run::new(&Tables::shipped(), spells.iter().copied().fold(setup, Setup::give))
                    .unwrap();
            Bot::new(Build::Mixed, Skill::Expert).favouring(family).play(&mut run);
            run.outcome() == Some(&Outcome::Victory)
        };
        (family, (1..=50).filter(wins).nth(9))
    });
    println!("the tenth win came on these seeds: {needed:?}");
    assert!(needed.iter().all(|(_, tenth_win)| tenth_win.is_some()), "{needed:?}");
}
