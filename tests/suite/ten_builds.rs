//! The ten builds of docs/builds.md: each clears room 9, and does so in its own way.

use std::collections::BTreeMap;

use ten_rounds::{Bot, Build, Event, Means, Run, Setup, Skill, Tables};

const SEEDS: u32 = 4;

/// What a build did, summed over its fights.
#[derive(Debug, Default)]
struct Style {
    cleared: u32,
    kills: f32,
    damage: Vec<(Means, f32)>,
    blasts: BTreeMap<String, f32>,
    bullets_spent: f32,
    highest_shot: f32,
    rams: f32,
    casts: f32,
    built: f32,
    pulls: f32,
    traces: f32,
    ticks: f32,
}

impl Style {
    fn of(drone: &str, cards: &str) -> Self {
        let mut style = Self::default();
        for seed in 0..SEEDS {
            let room = Setup::new(format!("build-{seed}")).room(9).until_room(9).shop(20);
            let setup = cards.split(' ').fold(room.drone(drone), Setup::give);
            let mut run = Run::new(&Tables::shipped(), setup).unwrap();
            let mut bot = Bot::new(Build::Mixed, Skill::Expert);
            while run.outcome().is_none() {
                let input = bot.input(run.view());
                let bullets = run.view().player().bullets;
                run.step(input).iter().for_each(|event| style.note(event));
                style.bullets_spent += bullets.saturating_sub(run.view().player().bullets) as f32;
                let heights = run.view().shots().map(|shot| shot.height);
                style.highest_shot = heights.fold(style.highest_shot, f32::max);
            }
            let report = run.view().report();
            style.cleared += u32::from(report.cleared);
            style.ticks += report.ticks.0 as f32;
        }
        style
    }

    fn note(&mut self, event: &Event) {
        match *event {
            Event::EnemyHurt { means, damage, .. } => {
                match self.damage.iter_mut().find(|(known, _)| *known == means) {
                    Some((_, sum)) => *sum += damage,
                    None => self.damage.push((means, damage)),
                }
            }
            Event::Killed { .. } => self.kills += 1.0,
            Event::Exploded { by: Some(ref card), .. } => {
                *self.blasts.entry(card.clone()).or_default() += 1.0
            }
            Event::Rammed { .. } => self.rams += 1.0,
            Event::Cast { .. } => self.casts += 1.0,
            Event::Built { .. } => self.built += 1.0,
            Event::Pulled { .. } => self.pulls += 1.0,
            Event::Traced { .. } => self.traces += 1.0,
            _ => {}
        }
    }

    /// Of all its damage.
    fn share(&self, wanted: Means) -> f32 {
        let by = self.damage.iter().filter(|(means, _)| *means == wanted);
        by.map(|(_, sum)| sum).sum::<f32>() / self.damage.iter().map(|(_, sum)| sum).sum::<f32>()
    }

    fn blasts_by(&self, card: &str) -> f32 {
        self.blasts.get(card).copied().unwrap_or(0.0)
    }

    fn a_minute(&self, count: f32) -> f32 {
        count * 3600.0 / self.ticks
    }
}

/// A build's drone and cards, and what is true of it and of none of the others.
type Recipe = (&'static str, &'static str, fn(&Style) -> bool);

const BUILDS: [Recipe; 10] = [
    ("wasp", "pinball rubber_rounds splinter snowball", |it| {
        it.a_minute(it.blasts_by("pinball")) > 500.0
    }),
    ("wasp", "singularity gravity_well flak_rounds", |it| it.pulls > it.kills / 2.0),
    ("heron", "spectrum keen_optics lodestone shrapnel", |it| it.traces > 5.0 * it.kills),
    (
        "bull",
        "spiked_prow shockwave impact_sink crumple_zone momentum wrecking_ball thunder_charge",
        |it| it.a_minute(it.rams) > 30.0,
    ),
    ("mason", "spare_parts overclock prefab wingman fire_control furnace_grid fumigator", |it| {
        it.a_minute(it.built) > 10.0
    }),
    ("acolyte", "smite fireball meteor prayer_wheel zeal halo burnt_offering", |it| {
        it.a_minute(it.casts) > 20.0
    }),
    ("wasp", "needler venom_tips contagion tinder catalyst wildfire", |it| {
        it.a_minute(it.blasts_by("contagion")) > 300.0
    }),
    ("kiln", "dragon napalm redline thermal_armour thermocouple twin_feed warden", |it| {
        it.bullets_spent == 0.0
    }),
    ("shark", "saturn big_bore twin_feed hound warden", |it| it.share(Means::Melee) > 0.05),
    ("miser", "firework flak_rounds hoarder interest twin_feed warden", |it| {
        it.highest_shot > 40.0
    }),
];

#[test]
fn each_of_ten_builds_clears_room_9_in_a_way_that_is_its_own() {
    let styles = BUILDS.map(|(drone, cards, _)| Style::of(drone, cards));
    for (place, (_, cards, is_its_way)) in BUILDS.into_iter().enumerate() {
        assert!(2 * styles[place].cleared >= SEEDS, "{cards}: {:?}", styles[place]);
        let alike: Vec<usize> = (0..styles.len()).filter(|it| is_its_way(&styles[*it])).collect();
        assert_eq!(alike, [place], "{cards}: {:?}", styles[place]);
    }
}
