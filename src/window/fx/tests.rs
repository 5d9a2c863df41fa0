use std::collections::BTreeSet;

use super::effects::Effects;
use super::emitting::{Allowance, Burst, LARGE_FLASH};
use super::numbers::{Numbers, Tally};
use crate::app::Settings;
use crate::art::timing::DETONATION_SECONDS;
use crate::art::{AssetLayer, Assets, Form, PartKind};
use crate::balance::Tables;
use crate::bot::Bot;
use crate::math::{TICK_SECONDS, Vec2, vec2};
use crate::sim::{BodyId, Event, Phase, Run, Setup, Team};
use crate::window::world::machines;

fn effects(change: impl FnOnce(&mut Settings)) -> Effects {
    let mut settings = Settings::default();
    change(&mut settings);
    Effects::new(&Assets::shipped(), Allowance::new(&settings, true))
}

/// The forms that show when every effect there is gets played.
fn forms_shown(mut effects: Effects) -> Vec<Form> {
    let mut forms = Vec::new();
    for name in Assets::shipped().visuals().effect_names() {
        effects.play(name, Burst::at(Vec2::ZERO).sized(100.0));
        forms.extend(effects.particles.iter().map(|particle| particle.form));
        effects.advance_particles(10.0);
    }
    forms.extend((!effects.marks.is_empty()).then_some(Form::Mark));
    forms
}

/// Calls `look` after each tick of a busy room.
fn watch(effects: &mut Effects, setup: Setup, mut look: impl FnMut(&Effects, &Run)) {
    let mut run = Run::new(&Tables::shipped(), setup.shop(12)).unwrap();
    let mut bot = Bot::default();
    while matches!(run.view().phase(), Phase::Approach | Phase::Fight) {
        let events = run.step(bot.input(run.view())).to_vec();
        events.iter().for_each(|event| effects.show(event, run.view()));
        effects.advance(run.view(), 1.0, TICK_SECONDS);
        look(effects, &run);
    }
}

#[test]
fn the_settings_for_flash_shake_and_contrast_govern_every_effect() {
    type Change = fn(&mut Settings);
    let cases: [(Change, &[Form]); 3] = [
        (|it| it.flash = 0, &[Form::Flash, Form::Light]),
        (|it| it.shake = 0, &[Form::Shock]),
        (
            |it| it.high_contrast = true,
            &[Form::Light, Form::Shock, Form::Mark, Form::Debris, Form::Smoke, Form::Mote],
        ),
    ];
    let usual = forms_shown(effects(|_| {}));
    for (change, banned) in cases {
        let shown = forms_shown(effects(change));
        for form in banned {
            assert!(usual.contains(form) && !shown.contains(form), "{form:?}");
        }
        assert!([Form::Beam, Form::Ring, Form::Sweep].iter().all(|form| shown.contains(form)));
    }
}

#[test]
fn with_no_flashes_no_body_whitens_and_no_fire_is_white_hot() {
    let brightest = |flash: u8| {
        let mut most = [0.0f32; 2];
        watch(&mut effects(|it| it.flash = flash), Setup::new("s").room(4), |effects, run| {
            let bodies = run.view().enemies().map(|it| effects.motions.of(it.id).flash);
            let fires =
                effects.particles.iter().filter(|it| it.form == Form::Fire).map(|it| it.extent);
            most = [bodies.fold(most[0], f32::max), fires.fold(most[1], f32::max)];
        });
        most
    };
    assert!(brightest(100).iter().all(|most| *most > 0.9));
    assert_eq!(brightest(0), [0.0; 2]);
}

#[test]
fn nothing_large_flashes_over_three_times_a_second() {
    let mut effects = effects(|_| {});
    let mut moments = BTreeSet::new();
    for frame in 0..600 {
        effects
            .play(["blast", "power", "great_death"][frame % 3], Burst::at(Vec2::ZERO).sized(150.0));
        let flashes =
            effects.particles.iter().filter(|it| matches!(it.form, Form::Light | Form::Flash));
        let begun = flashes
            .filter(|it| it.width() > LARGE_FLASH && (0.0..0.9 * TICK_SECONDS).contains(&it.age));
        moments.extend(begun.map(|_| frame));
        effects.advance_particles(TICK_SECONDS);
    }
    assert!((10..=30).contains(&moments.len()), "{moments:?}");
}

#[test]
fn low_quality_shows_all_that_tells_the_player_something() {
    let low = Effects::new(&Assets::shipped(), Allowance::new(&Settings::default(), false));
    let shown = forms_shown(low);
    for form in forms_shown(effects(|_| {})) {
        assert_eq!(shown.contains(&form), !matches!(form, Form::Light | Form::Shock), "{form:?}");
    }
}

#[test]
fn numbers_add_up_when_close_and_can_be_switched_off() {
    let mut numbers = Numbers::default();
    numbers.add(Tally::Damage, Vec2::ZERO, 10.0);
    numbers.add(Tally::Critical, vec2(20.0, 0.0), 30.0);
    numbers.add(Tally::Healing, Vec2::ZERO, 5.0);
    numbers.add(Tally::Damage, vec2(400.0, 0.0), 7.0);
    assert_eq!(numbers.amounts(), [40.0, 5.0, 7.0]);
    numbers.advance(0.5);
    numbers.add(Tally::Damage, Vec2::ZERO, 1.0);
    assert_eq!(numbers.amounts(), [7.0, 1.0]);

    for is_on in [true, false] {
        let mut seen = false;
        let setup = Setup::new("s").room(2).spawn("chaser", 5);
        watch(&mut effects(|it| it.damage_numbers = is_on), setup, |it, _| {
            seen |= !it.numbers.amounts().is_empty()
        });
        assert_eq!(seen, is_on);
    }
}

#[test]
fn a_boss_sheds_its_plates_one_by_one_and_they_stay_on_the_floor() {
    let assets = Assets::shipped();
    let rig = assets.visuals().rig(assets.looks().enemy("ox").sprite);
    let mut effects = effects(|_| {});
    let plates = rig.count(PartKind::Plate);
    let mut counts = BTreeSet::new();
    watch(&mut effects, Setup::new("s").room(4).bullets(900).spawn("ox", 1), |effects, run| {
        counts.extend(
            run.view()
                .enemies()
                .filter(|it| it.kind == "ox")
                .map(|it| effects.motions.of(it.id).plates_lost),
        );
    });
    assert!(plates >= 4 && counts.into_iter().eq(0..=plates));
    assert!(effects.marks.iter().any(|mark| rig.sprites().any(|it| it == mark.sprite)));
}

#[test]
fn a_part_that_is_shot_off_leaves_a_stump_and_a_dead_boss_burns_before_it_blows_up() {
    let mut effects = effects(|_| {});
    let mut most_stumps = 0;
    let mut last = None;
    watch(&mut effects, Setup::new("s").room(4).bullets(900).spawn("ox", 1), |_, run| {
        let view = run.view();
        if let Some(ox) = view.enemies().find(|it| it.kind == "ox" && it.entrance.is_none()) {
            let stumps = machines::stumps(view, &ox).count();
            assert_eq!(stumps + view.enemies().filter(|it| it.part.is_some()).count(), 3);
            most_stumps = stumps;
        }
        last = (view.phase() == Phase::Cleared).then(|| run.clone());
    });
    assert!(most_stumps > 0);

    let run = last.unwrap();
    let ticks = (1..600).find(|_| {
        effects.advance(run.view(), 1.0, TICK_SECONDS);
        effects.wrecks.is_empty()
    });
    assert!((ticks.unwrap() as f32 * TICK_SECONDS - DETONATION_SECONDS).abs() < 0.1);
    let hull = effects.assets.looks().enemy("ox").sprite;
    assert_eq!(effects.particles.iter().filter(|it| it.quad.sprite == hull).count(), 2);
}

#[test]
fn a_layer_gives_an_enemy_a_death_of_its_own() {
    let layer = AssetLayer::new("mod")
        .with_file(
            "effects.toml",
            b"effect.confetti = [{ form = 'chip', count = 27, seconds = 99 }]".to_vec(),
        )
        .with_file(
            "looks.toml",
            b"enemy.gunner = { sprite = 'coin', colour = '#ffffff', death = 'confetti' }".to_vec(),
        );
    let assets = Assets::layered(&[layer]).unwrap();
    let mut effects = Effects::new(&assets, Allowance::new(&Settings::default(), true));
    watch(&mut effects, Setup::new("s").spawn("gunner", 1), |_, _| {});
    // The budget for particles may thin any burst a little.
    let confetti = effects.particles.iter().filter(|it| it.seconds == 99.0).count();
    assert!((20..=27).contains(&confetti), "{confetti}");
}

#[test]
fn every_effect_that_the_code_names_exists() {
    let assets = Assets::shipped();
    let code = concat!(
        include_str!("reactions.rs"),
        include_str!("ambience.rs"),
        include_str!("arms.rs"),
        include_str!("machines.rs"),
        include_str!("rays.rs")
    );
    for name in code.split('"').skip(1).step_by(2) {
        assert!(assets.visuals().effect(name).is_some(), "{name}");
    }
}

fn armed_with(weapon: &str) -> Run {
    Run::new(&Tables::shipped(), Setup::new("s").give(weapon)).unwrap()
}

fn blast(team: Team, at: Vec2, by: Option<&str>) -> Event {
    let by = by.map(String::from);
    let (facing, half_angle) = (Vec2::RIGHT, std::f32::consts::PI);
    Event::Exploded { team, at, radius: 80.0, facing, half_angle, harmless: false, by }
}

fn count(effects: &Effects, form: Form) -> usize {
    effects.particles.iter().filter(|it| it.form == form).count()
}

#[test]
fn a_rapid_ray_is_one_steady_beam_however_it_turns() {
    let run = armed_with("laser");
    let from = run.view().player().position;
    let mut effects = effects(|_| {});
    for tick in 0..60 {
        if tick % 3 == 0 {
            let to = from + Vec2::from_angle(0.1 * tick as f32) * 500.0;
            let weapon = "laser".into();
            effects.show(
                &Event::Traced { team: Team::Player, weapon, from, to, radius: 5.0 },
                run.view(),
            );
        }
        effects.advance(run.view(), 1.0, TICK_SECONDS);
        let faded: Vec<_> = effects.rays.beams().map(|it| it.part()).collect();
        assert_eq!((faded, count(&effects, Form::Beam)), (vec![0.0], 0), "tick {tick}");
    }
    effects.advance(run.view(), 1.0, 0.2);
    assert_eq!(effects.rays.beams().count(), 0);
}

#[test]
fn a_weapon_whose_blast_is_a_line_still_explodes_in_the_round() {
    for weapon in ["horizon", "tempest"] {
        let mut effects = effects(|_| {});
        effects.show(&blast(Team::Player, Vec2::ZERO, Some(weapon)), armed_with(weapon).view());
        assert_eq!(count(&effects, Form::Beam) + count(&effects, Form::Bolt), 0);
        assert_eq!(count(&effects, Form::Ring), 1);
    }
}

#[test]
fn the_players_blasts_are_thinned_and_hostile_ones_are_not() {
    let run = armed_with("mortar");
    let rings = |team| {
        let mut effects = effects(|_| {});
        for place in 0..40 {
            effects.show(&blast(team, vec2(place as f32, 0.0), None), run.view());
        }
        count(&effects, Form::Ring)
    };
    assert_eq!([rings(Team::Player), rings(Team::Hostile)], [1, 40]);
}

#[test]
fn only_a_shot_from_the_drone_makes_it_recoil() {
    let run = armed_with("firework");
    let drone = run.view().player().position;
    let recoil = |weapon: &str, at| {
        let mut effects = effects(|_| {});
        let (id, team, weapon) = (BodyId::PLAYER, Team::Player, weapon.into());
        effects.show(&Event::Fired { id, team, weapon, at, direction: Vec2::RIGHT }, run.view());
        effects.motions.of(id).recoil
    };
    assert_eq!(recoil("firework", drone), 1.0);
    assert_eq!(recoil("firework_star", drone + vec2(300.0, 0.0)), 0.0);
}
