//! Timing frames in the real window, for `benches/frames.rs`.

use std::time::{Duration, Instant};

use macroquad::prelude as mq;

use super::gallery::wind_forward;
use crate::app::App;
use crate::app::scenes::{self, Moment};
use crate::art::Assets;
use crate::audio::Director;
use crate::bot::Bot;
use crate::math::{TICK_SECONDS, Ticks};
use crate::sim::{Phase, VIEW_SIZE};
use crate::window::frame::Renderer;
use crate::window::game_loop::GameLoop;
use crate::window::gfx::{Material, Painter};
use crate::window::platform::{self, WindowOptions, window_size};

/// Empty and busy frames take turns in stretches of this many, so both meet the same machine.
const STRETCH: u32 = 30;
/// The fullest part of the fight lies this far on either side of its fullest moment.
const AROUND_THE_PEAK: Ticks = Ticks(120);

#[derive(Debug, Default)]
pub struct Frames {
    pub empty: Vec<Duration>,
    /// Every frame of the fight.
    pub busy: Vec<Duration>,
    /// Those of its fullest four seconds.
    pub fullest: Vec<Duration>,
    /// The part of each busy frame that is our code: simulation, layout, effects, triangles.
    pub own_work: Vec<Duration>,
}

/// Shows a window with nothing in it, then calls `shown` while it is still open.
pub fn empty_window(shown: fn()) -> Result<(), String> {
    // No icon, because it needs the assets, whose memory must count against the game.
    let options = WindowOptions { size: Some(VIEW_SIZE), fullscreen: false, icon: None };
    platform::open(options, async move |_| {
        let _shaders = Material::load_all()?;
        for _ in 0..STRETCH {
            empty_frame().await;
        }
        shown();
        Ok(())
    })
}

/// Shows the title screen and calls `first_frame`, then times the busiest room and calls `done`.
pub fn busiest_room(first_frame: fn(), done: fn(&Frames)) -> Result<(), String> {
    let mut title = scenes::new_profile(&Assets::shipped());
    platform::open(WindowOptions::new(VIEW_SIZE, title.assets()), async move |_| {
        let mut painter = Painter::new(title.assets())?;
        let mut sound = Director::open(title.assets());
        title.frame(0.0, window_size(), &[]);
        Renderer::new(title.assets()).draw(&mut painter, &title);
        mq::next_frame().await;
        first_frame();

        let Moment { replay, tick: peak } = scenes::busiest_moment();
        let door = replay.room_entered_before(peak);
        let mut scene = Moment { replay, tick: door }.scene("busiest", title.assets());
        let mut renderer = wind_forward(&mut scene);
        let mut frames = Frames::default();
        while let Some((phase @ (Phase::Approach | Phase::Fight), tick)) = progress(&scene.app) {
            if tick.0.is_multiple_of(STRETCH) {
                for _ in 0..STRETCH {
                    frames.empty.push(empty_frame().await);
                }
            }
            let start = Instant::now();
            let cues = scene.app.frame(TICK_SECONDS, window_size(), &[]);
            renderer.advance(&scene.app, &cues, TICK_SECONDS);
            sound.follow(&scene.app, &cues, TICK_SECONDS);
            renderer.draw(&mut painter, &scene.app);
            let own_work = start.elapsed();
            mq::next_frame().await;
            let whole = start.elapsed();
            if phase == Phase::Fight {
                frames.own_work.push(own_work);
                frames.busy.push(whole);
                frames
                    .fullest
                    .extend((tick.0.abs_diff(peak.0) <= AROUND_THE_PEAK.0).then_some(whole));
            }
        }
        done(&frames);
        Ok(())
    })
}

fn progress(app: &App) -> Option<(Phase, Ticks)> {
    let session = app.session().filter(|session| !session.has_ended())?;
    Some((session.run.view().phase(), session.run.tick()))
}

/// A bot plays a career with one frame for each few seconds, and `ended` is called after each run.
pub fn career(runs: u32, ended: fn(u32)) -> Result<(), String> {
    let mut app = scenes::new_profile(&Assets::shipped());
    platform::open(WindowOptions::new(VIEW_SIZE, app.assets()), async move |window| {
        let mut game = GameLoop::new(&mut app, window)?;
        for run in 1..=runs {
            let mut bot = Bot::default();
            scenes::shop_and_go_again(&mut app);
            game.frame(&mut app);
            while app.session().is_some_and(|session| !session.has_ended()) {
                scenes::fly(&mut app, &mut bot, scenes::RUN_UP);
                game.frame(&mut app);
                mq::next_frame().await;
            }
            ended(run);
        }
        Ok(())
    })
}

async fn empty_frame() -> Duration {
    let start = Instant::now();
    mq::clear_background(mq::BLACK);
    mq::next_frame().await;
    start.elapsed()
}
