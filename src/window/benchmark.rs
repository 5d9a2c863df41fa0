//! Timing frames in the real window, for `benches/frames.rs`.

use std::time::{Duration, Instant};

use macroquad::prelude as mq;

use super::console::Console;
use super::gallery::wind_forward;
use super::picture::Picture;
use super::{open, window_size};
use crate::app::scenes;
use crate::audio::Director;
use crate::bot::Bot;
use crate::math::TICK_SECONDS;
use crate::sim::VIEW_SIZE;

/// Empty and busy frames take turns in stretches of this many, so both meet the same machine.
const STRETCH: u32 = 30;
const STRETCHES: u32 = 8;

#[derive(Debug, Default)]
pub struct Frames {
    pub empty: Vec<Duration>,
    pub busy: Vec<Duration>,
    /// The part of each busy frame that is our code: simulation, layout, effects, triangles.
    pub own_work: Vec<Duration>,
}

/// Shows a window with nothing in it, then calls `shown` while it is still open.
pub fn empty_window(shown: fn()) -> Result<(), String> {
    open(VIEW_SIZE, false, async move |_| {
        for _ in 0..STRETCH {
            empty_frame().await;
        }
        shown();
        Ok(())
    })
}

/// Shows the title screen and calls `first_frame`, then times the busiest room and calls `done`.
pub fn busiest_room(first_frame: fn(), done: fn(&Frames)) -> Result<(), String> {
    let mut title = scenes::new_profile();
    open(VIEW_SIZE, false, async move |mut painter| {
        let mut sound = Director::open();
        title.frame(0.0, window_size(), &[]);
        Picture::new().draw(&mut painter, &title);
        mq::next_frame().await;
        first_frame();

        let mut scene = scenes::moment("busiest", scenes::busiest_moment());
        scene.frames = scene.frames.saturating_sub(STRETCH * STRETCHES / 2);
        let (mut picture, mut frames) = (wind_forward(&mut scene), Frames::default());
        for _ in 0..STRETCHES {
            for _ in 0..STRETCH {
                frames.empty.push(empty_frame().await);
            }
            for _ in 0..STRETCH {
                let start = Instant::now();
                let cues = scene.app.frame(TICK_SECONDS, window_size(), &[]);
                picture.advance(&scene.app, &cues, TICK_SECONDS);
                sound.iter_mut().for_each(|sound| sound.follow(&scene.app, &cues, TICK_SECONDS));
                picture.draw(&mut painter, &scene.app);
                frames.own_work.push(start.elapsed());
                mq::next_frame().await;
                frames.busy.push(start.elapsed());
            }
        }
        done(&frames);
        Ok(())
    })
}

/// A bot plays a career with one frame for each few seconds, and `ended` is called after each run.
pub fn career(runs: u32, ended: fn(u32)) -> Result<(), String> {
    let mut app = scenes::new_profile();
    open(VIEW_SIZE, false, async move |painter| {
        let mut console = Console::new(painter, &app);
        for run in 1..=runs {
            let mut bot = Bot::default();
            scenes::shop_and_go_again(&mut app);
            console.frame(&mut app);
            while app.session().is_some_and(|session| !session.has_ended()) {
                scenes::fly(&mut app, &mut bot, scenes::RUN_UP);
                console.frame(&mut app);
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
