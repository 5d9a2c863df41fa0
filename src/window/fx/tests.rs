use std::collections::BTreeSet;

use super::effects::Effects;
use super::emitting::{Allowance, Burst, LARGE_FLASH};
use super::numbers::{Numbers, Tally};
use crate::app::Settings;
use crate::art::{AssetLayer, Assets, Form};
use crate::balance::Tables;
use crate::bot::Bot;
use crate::math::{TICK_SECONDS, Vec2, vec2};
use crate::sim::{Phase, Run, Setup};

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
    let mut counts = BTreeSet::new();
    watch(&mut effects, Setup::new("s").room(4).bullets(900).spawn("ox", 1), |effects, run| {
        counts.extend(
            run.view()
                .enemies()
                .filter(|it| it.kind == "ox")
                .map(|it| effects.motions.of(it.id).plates_lost),
        );
    });
    assert!(rig.plate_count() >= 4 && counts.into_iter().eq(0..=rig.plate_count()));
    assert!(effects.marks.iter().any(|mark| rig.sprites().any(|it| it == mark.sprite)));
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
    let mut effects = Effects::new(&assets, Allowance::new(&Settings::default(), false));
    watch(&mut effects, Setup::new("s").spawn("gunner", 1), |_, _| {});
    // The budget for particles may thin any burst a little.
    let confetti = effects.particles.iter().filter(|it| it.seconds == 99.0).count();
    assert!((20..=27).contains(&confetti), "{confetti}");
}

#[test]
fn every_effect_that_the_code_names_exists() {
    let assets = Assets::shipped();
    let code = concat!(include_str!("reactions.rs"), include_str!("ambience.rs"));
    for name in code.split('"').skip(1).step_by(2) {
        assert!(assets.visuals().effect(name).is_some(), "{name}");
    }
}
