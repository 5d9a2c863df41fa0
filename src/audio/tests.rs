use std::convert::Infallible;

use kira::backend::{Backend, Renderer};

use super::cues;
use super::output::Speakers;
use super::performance::Performance;
use crate::app::scenes::wild_setups;
use crate::art::Assets;
use crate::balance::Tables;
use crate::bot::Bot;
use crate::math::TICK_SECONDS;
use crate::sim::{Event, Run, Setup};

const SAMPLES_A_TICK: usize = 735;

/// Speakers that hand over what they would play.
struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), 60 * SAMPLES_A_TICK as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl Speakers for Tape {}

impl Tape {
    fn peak_of_a_tick(&mut self) -> f32 {
        let renderer = self.0.as_mut().unwrap();
        let mut samples = [0.0; 2 * SAMPLES_A_TICK];
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        assert!(samples.iter().all(|it| it.is_finite()));
        samples.into_iter().map(f32::abs).fold(0.0, f32::max)
    }
}

#[test]
fn a_wild_fight_at_full_volume_never_clips_and_leaves_a_voice_for_a_warning() {
    let assets = Assets::shipped();
    let tables = Tables::shipped();
    let setups = wild_setups(tables.rules(), &assets);
    assert!(setups.len() >= 10);
    for (name, setup) in setups {
        let mut run = Run::new(&tables, setup.spawn("husk", 120)).unwrap();
        let mut bot = Bot::default();
        let mut performance = Performance::<Tape>::open(&assets).unwrap();
        performance.mixer.set_volumes(1.0, 1.0);
        let mut peaks = Vec::new();
        let mut kills = 0;
        while kills < 100 && run.outcome().is_none() {
            for event in run.step(bot.input(run.view())).to_vec() {
                kills += usize::from(matches!(event, Event::Killed { .. }));
                performance.hear(&event, run.view());
            }
            performance.accompany(run.view(), false, TICK_SECONDS);
            assert!(!performance.mixer.is_full(), "{name}");
            peaks.push(performance.mixer.speakers().peak_of_a_tick());
        }
        let loudest = peaks.iter().copied().fold(0.0, f32::max);
        assert!(kills >= 100 && (0.3..0.9).contains(&loudest), "{name}: {kills}, {loudest}");
        // A limiter that is always at work pumps.
        let limited = peaks.iter().filter(|peak| **peak > 0.88).count();
        assert!(10 * limited < peaks.len(), "{name}: {limited} of {}", peaks.len());
    }
}

#[test]
fn a_chain_rises_link_by_link_and_then_stays_in_range() {
    let pitches: Vec<_> = (1..=1000).map(cues::pitch_of_link).collect();
    assert!(pitches[..10].is_sorted_by(|lower, higher| lower < higher));
    assert!(pitches[10..].iter().all(|pitch| (1.0..2.0).contains(pitch)));
}

#[test]
fn recipes_and_curses_sound_unlike_other_cards() {
    let assets = Assets::shipped();
    let run = Run::new(&Tables::shipped(), Setup::new("s")).unwrap();
    let sounds = ["comet", "saturn", "glass_hull", "radiator"].map(|name| {
        let taken = Event::CardTaken { seat: Default::default(), name: name.into() };
        cues::of_event(&taken, run.view(), assets.looks()).next().unwrap().recipe
    });
    assert_eq!(sounds, ["fusion", "fusion", "curse", "card_taken"]);
}
