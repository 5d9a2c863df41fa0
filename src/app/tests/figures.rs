//! Every figure on a card is one that the next room has.

use super::*;
use crate::app::Shape;
use crate::app::play::Driver;
use crate::app::screens::cards;
use crate::app::screens::parts::doors::prize_text;
use crate::balance::schema::{Card, Effect, Gauge, Means, Rule, Stat, Trigger};
use crate::balance::{Attribute, wording};
use crate::bot::Bot;
use crate::math::Rect;
use crate::replay::Replay;
use crate::rng::{Purpose, Stream};
use crate::sim::{Bounty, Command, Event, Input, Phase, Run};
use crate::text::titled;

const DRAWS: u32 = 60;

pub fn showing(run: &Run) -> Rig {
    let mut rig = Rig::on(&Memory::default(), run.tables().clone()).seasoned();
    let ledger = rig.app.cx.open_ledger(Mode::Trial);
    rig.app.go(|cx| launch::show(run.clone(), Driver::Player(ledger), cx));
    rig.send(&[]);
    rig
}

pub fn text_within(rig: &Rig, area: Rect) -> String {
    let items = rig.app.draw_list().items.iter().filter(|item| area.contains(item.rect.centre()));
    let texts =
        items.filter_map(|it| if let Shape::Text(text) = &it.shape { Some(text) } else { None });
    let lines: Vec<&str> =
        texts.flat_map(|text| &text.lines).map(|(line, _)| line.as_str()).collect();
    lines.join(" ")
}

pub fn all_text(rig: &Rig) -> String {
    text_within(rig, rig.app.draw_list().canvas)
}

pub fn card_text(run: &Run, command: Command) -> String {
    let rig = showing(run);
    text_within(&rig, rig.hotspot(cards::Intent::Choose(command)).rect)
}

/// With the focus on it, so that the panel below the offer is about it too.
fn technology_text(run: &Run, place: u8) -> String {
    let mut rig = showing(run);
    let intent = cards::Intent::Choose(Command::Take(place));
    rig.app.focus::<CardsScreen>(Some(intent));
    rig.send(&[]);
    let card = rig.hotspot(intent).rect;
    let below = Rect { y: card.bottom(), ..rig.app.draw_list().canvas };
    [card, below].map(|area| text_within(&rig, area)).join(" ").replace('\u{a0}', " ")
}

/// The bullets and the heat that a volley costs.
fn volley_costs(view: View<'_>) -> [f32; 2] {
    let (bullets, heat) = (view.gun().bullets.get(), view.gun().heat.get());
    let costs = match view.stats()[Stat::HeatPerBullet] {
        0.0 => [bullets, heat],
        each => [0.0, heat + bullets * each],
    };
    costs.map(|cost| cost * view.stats().factor(Stat::ShotCost))
}

pub fn numbers(text: &str) -> Vec<f32> {
    let text = text.replace(',', "");
    let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    words.filter_map(|word| word.trim_matches('.').parse().ok()).collect()
}

#[track_caller]
fn assert_all_found(text: &str, found: &[f32], case: &str) {
    assert!(numbers(text).len() >= 5, "{text}");
    for number in numbers(text) {
        let is_found = found.iter().any(|it| it.round() == number || *it == number);
        assert!(is_found, "{case}: {number} in \"{text}\" is none of {found:?}");
    }
}

/// The shipped tables with one chaser in each room, and so little income that bullets can run low.
fn tables(mutates: bool) -> Tables {
    let shipped = Tables::shipped();
    // Doors that differ in biome or twist would hide what the mutation does.
    let mut text =
        String::from("doors = { authored_percent = 0, other_biome_percent = 0, twisted = 0 }\n");
    for (number, room) in &shipped.rules().room {
        let key = format!("room.{}", number.0);
        text += &format!("{key}.layout = \"{}\"\n", room.layout.name);
        text.extend(
            room.wave.keys().map(|wave| format!("{key}.wave.{}.enabled = false\n", wave.0)),
        );
        text += &format!("{key}.wave.20.fixed.chaser = 1\n{key}.income = 20\n");
        if !mutates {
            text += &format!(
                "{key}.mutation = {{ health_percent = 0, damage_percent = 0, speed_percent = 0, \
                 traits = false, bounty_coins = 0, bounty_bullets = 0 }}\n"
            );
        }
    }
    Tables::builder().toml("lone chasers", &text).build().unwrap()
}

fn draw_setup(tables: &Tables, number: u32) -> Setup {
    let rules = tables.rules();
    let rng = &mut Stream::new("figures", Purpose::Bot, number);
    let tiers = Vec::from_iter(rules.tier.names());
    let drones = Vec::from_iter(rules.drone.names());
    let mut setup = Setup::new(format!("figures-{number}"))
        .tier(rng.pick(&tiers).unwrap())
        .drone(rng.pick(&drones).unwrap())
        .room(1 + rng.below(9) as u32)
        .bullets(20 + rng.below(130) as u32);
    for attribute in Attribute::ALL {
        setup = setup.rank(attribute, rng.below(11) as u32);
    }
    // A relic with a condition or a modifier is what can make a figure wrong.
    let relics = rules.relic.iter().filter(|(.., it)| {
        let changes_stats = !it.add.is_empty() || !it.percent.is_empty();
        // The chaser must live to strike.
        let attacks = |rule: &Rule| {
            rule.on == Trigger::Pulse
                && rule.when.is_none()
                && rule.then.iter().any(Effect::is_attack)
        };
        let fights_alone = it.companion.is_some() || it.rule.values().any(attacks);
        rng.chance(if changes_stats { 0.3 } else { 0.03 }) && !fights_alone
    });
    relics.fold(setup, |setup, (_, name, _)| setup.give(name))
}

pub fn after(run: &Run, commands: &[Command]) -> Run {
    let mut run = run.clone();
    for command in commands {
        assert!(!run.step(*command).iter().any(|it| matches!(it, Event::Refused { .. })));
    }
    run
}

/// What is found by flying into a room, and letting its chaser come and strike from behind.
#[derive(Debug)]
struct Found {
    player: [f32; 3],
    ram: f32,
    bullets: f32,
    chaser: [f32; 3],
    blow: f32,
    shots: f32,
    bullets_needed: f32,
}

impl Found {
    fn in_room(mut run: Run) -> Self {
        run.step(Input::idle());
        let player = run.view().player();
        let stats = run.view().stats();
        let [cost, _] = volley_costs(run.view());
        let per_hit = run.tables().rules().economy.bullets_per_hit.get();
        while run.view().enemies().next().is_none() {
            run.step(Input::idle().moving(run.view().pad() - run.view().player().position));
        }
        let chaser = run.view().enemies().next().unwrap();
        let (stopped, breaks) = chaser.shield.map_or((0.0, false), |it| (it.strength, it.breaks));
        let guards = run.view().report().traits.iter();
        let guards = guards.filter_map(|it| run.tables().rules().traits.get(it)?.guard.as_ref());
        let others =
            guards.filter(|it| it.meets(Means::Shot) && it.stop_percent.of(1.0) != stopped);
        let lasting: f32 = others.map(|it| 1.0 - it.stop_percent.of(1.0)).product();
        let first = player.shot_damage * lasting * (1.0 - stopped);
        let later = if breaks { player.shot_damage * lasting } else { first };
        let unguarded = (chaser.max_health / player.shot_damage).ceil();
        Self {
            player: [player.max_health, stats[Stat::Damage], player.speed],
            ram: player.ram_damage,
            bullets: player.bullets as f32,
            chaser: [chaser.max_health, chaser.damage, chaser.speed],
            shots: 1.0 + ((chaser.max_health - first) / later).ceil(),
            bullets_needed: (unguarded * per_hit).round() * cost,
            blow: first_blow(run),
        }
    }
}

fn first_blow(mut run: Run) -> f32 {
    let blow = (0..1200).find_map(|tick| {
        let away = run.view().player().position - run.view().enemies().next()?.position;
        // A drone that cannot stop stays in one place by turning to and fro.
        let sway =
            run.view().stats()[Stat::Throttle].min(1.0) * if tick % 2 == 0 { 1.0 } else { -1.0 };
        run.step(Input::idle().moving(vec2(sway, 0.0)).aiming(away)).iter().find_map(|event| {
            match event {
                Event::PlayerHurt { damage, means: Means::Melee, .. } => Some(*damage),
                _ => None,
            }
        })
    });
    blow.unwrap_or_else(|| panic!("the chaser never strikes in {:?}", run.setup()))
}

/// Runs at the vault, each as it is and in tables whose mutations do nothing.
fn vaults() -> impl Iterator<Item = (Run, Run)> {
    let [mutating, plain] = [true, false].map(tables);
    (0..DRAWS).map(move |number| {
        let mut run = Run::new(&mutating, draw_setup(&mutating, number)).unwrap();
        let mut bot = Bot::default();
        while run.view().phase() != Phase::Vault {
            assert_eq!(run.outcome(), None, "{run:?}");
            run.step(bot.input(run.view()));
        }
        let mut twin = Run::new(&plain, run.setup().clone()).unwrap();
        Replay::of(&run).inputs().iter().for_each(|input| _ = twin.step(*input));
        assert_eq!(twin.hash(), run.hash());
        (run, twin)
    })
}

pub const NO_CHANGE: Command = Command::Mutate(Attribute::Speed);

#[test]
#[ignore = "slow"]
fn every_figure_on_an_upgrade_card_is_found_in_the_next_room() {
    let mut checked = 0;
    for (run, twin) in vaults() {
        let [run, twin] = [run, twin].map(|it| after(&it, &[Command::SkipVault]));
        let old = Found::in_room(after(&twin, &[Command::SkipUpgrade, NO_CHANGE]));
        let cards = run.view().offer().unwrap().upgrades.into_iter().enumerate();
        for (index, card) in cards.filter(|(_, card)| card.bullets_left.is_some()) {
            let buy = Command::Upgrade(card.attribute);
            let new = Found::in_room(after(&twin, &[buy, NO_CHANGE]));
            let [from, to] = [&old, &new].map(|it| it.player[index].round());
            let price = old.bullets - new.bullets;
            let found = [
                from,
                to,
                // Its price may cost more than it gives, with a relic that counts bullets.
                (to - from).abs(),
                old.shots,
                new.shots,
                new.ram,
                price,
                new.bullets,
                new.bullets_needed,
            ];
            assert_all_found(&card_text(&run, buy), &found, &format!("{run:?}"));
            checked += 1;
        }
    }
    assert!(checked > 2 * DRAWS);
}

#[test]
#[ignore = "slow"]
fn every_figure_on_a_mutation_card_is_found_in_the_next_room() {
    for (run, twin) in vaults() {
        let [run, twin] =
            [run, twin].map(|it| after(&it, &[Command::SkipVault, Command::SkipUpgrade]));
        let old = Found::in_room(after(&twin, &[NO_CHANGE]));
        for (index, attribute) in Attribute::ALL.into_iter().enumerate() {
            let next = after(&run, &[Command::Mutate(attribute)]);
            let new = Found::in_room(next.clone());
            let percent = 100.0 * (new.chaser[index] / old.chaser[index] - 1.0);
            let mut found =
                vec![percent, new.bullets, new.bullets - old.bullets, new.bullets_needed];
            found.extend([&old, &new].map(|it| [it.shots, it.blow, it.chaser[2]][index]));
            if let Bounty::Coins(coins) = next.view().bounty() {
                found.push(coins as f32);
            }
            let rules = next.tables().rules();
            let biome = rules.biome.get(next.view().biome().unwrap()).unwrap();
            found.extend(numbers(&wording::fitting(rules, biome.fitting())));
            for name in &next.view().report().traits {
                let fitting = rules.traits.get(name).unwrap().fitting();
                found.extend(numbers(&wording::hostile(rules, fitting)));
            }
            assert_all_found(
                &card_text(&run, Command::Mutate(attribute)),
                &found,
                &format!("{run:?}"),
            );
        }
    }
}

#[test]
fn a_door_names_the_biome_twist_boss_and_prize_that_its_room_has() {
    let tables = Tables::builder().set("player.damage", 900).build().unwrap();
    for room in 1..10 {
        let mut run = Run::new(&tables, Setup::new("doors").room(room).spawn("chaser", 1)).unwrap();
        let mut bot = Bot::default();
        while run.view().phase() != Phase::Mutate {
            run.step(bot.input(run.view()));
        }
        let rig = showing(&run);
        for command in Attribute::ALL.map(Command::Mutate) {
            let text = text_within(&rig, rig.hotspot(cards::Intent::Choose(command)).rect);
            let next = after(&run, &[command]);
            let door = next.view().door();
            let facts = [
                next.view().biome().map(titled),
                next.view()
                    .report()
                    .twist
                    .as_ref()
                    .map(|name| crate::language::name_of("twist", name)),
                door.boss.map(|boss| crate::language::name_of("enemy", &boss)),
                door.elite.map(|elite| rig.app.assets().words().elite_name(elite.name).into()),
                door.prize.map(|prize| prize_text(&prize)),
            ];
            for fact in facts.into_iter().flatten() {
                assert!(text.contains(&fact), "room {room}: \"{fact}\" is not in \"{text}\"");
            }
        }
    }
}

fn hundredths(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

/// What a technology's card must say, going by a room in which it is carried.
fn terms(card: Card, mut run: Run) -> Vec<String> {
    run.step(Input::idle());
    let view = run.view();
    let stats = view.stats();
    match card {
        Card::Weapon(_) => {
            let gun = view.gun();
            let interval = gun.interval_seconds.get() / stats.haste();
            assert!((view.player().reload.seconds() - interval).abs() < TICK_SECONDS);
            let charge = gun.charge.as_ref().map_or(0.0, |it| it.seconds.get() / stats.haste());
            let interval = hundredths(interval + charge);
            let costs = volley_costs(view).into_iter().zip(["bullet", "heat"]);
            let costs = costs
                .filter(|(cost, _)| *cost > 0.0)
                .map(|(cost, unit)| format!("{} {unit}", hundredths(cost)));
            costs.chain([format!("every {interval} s")]).collect()
        }
        Card::Building(id) => {
            let plan = &view.rules().building[id];
            let seconds = hundredths(plan.seconds.get() * stats.factor(Stat::BuildingDurability));
            let most = plan.most.get() as f32 + stats[Stat::ExtraBuildings];
            vec![
                format!("{} bullet", view.building().unwrap().1),
                format!("{seconds} s, {most} at once"),
            ]
        }
        _ => {
            let sources = Stat::ALL.iter().flat_map(|stat| view.stat_sources(*stat));
            let own = sources.filter(|it| Some(it.source) == card.source());
            let fitting = view.rules().fitting(card.source().unwrap());
            // The card gives one step of what grows in steps.
            let player = view.player();
            let steps = fitting.per.map_or(1, |per| {
                per.steps(match per.of {
                    Gauge::Bullets => player.bullets as f32,
                    Gauge::Heat => player.heat,
                    Gauge::Speed => player.velocity.length(),
                    Gauge::Chain => player.chain.unwrap_or(0) as f32,
                    Gauge::Wounds => 100.0 * (1.0 - player.health / player.max_health),
                })
            });
            let changes = own
                .flat_map(|it| [it.add, it.percent])
                .filter(|by| *by != 0.0)
                .map(|by| by / steps as f32);
            changes.map(|by| format!("{by:+}").replace('-', "−")).collect()
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_technology_has_the_terms_on_its_card_in_the_next_room() {
    for (_, run) in vaults() {
        for (place, card) in (0..).zip(run.view().vault_cards()) {
            let text = technology_text(&run, place);
            let next = after(&run, &[Command::Take(place), Command::SkipUpgrade, NO_CHANGE]);
            assert!(next.view().carried().contains(&run.tables().rules().card_name(*card)));
            for term in terms(*card, next) {
                assert!(text.contains(&term), "{run:?}: \"{term}\" is not in \"{text}\"");
            }
        }
    }
}
