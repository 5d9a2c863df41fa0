//! Timing frames in the real window, for `benches/frames.rs`.

use std::time::{Duration, Instant};

use macroquad::prelude as mq;

use crate::app::scenes::{self, Moment, Scene};
use crate::app::{App, Quality};
use crate::art::Assets;
use crate::audio::Director;
use crate::bot::Bot;
use crate::math::TICK_SECONDS;
use crate::sim::{Phase, VIEW_SIZE};
use crate::window::frame::Renderer;
use crate::window::game_loop::GameLoop;
use crate::window::gfx::Painter;
use crate::window::platform::{self, WindowOptions, window_size};

/// The game and the yardstick take turns, for this many frames each, so both meet the same machine.
const STRETCH: usize = 30;
const PASSES: usize = 7;
/// A crowd, and a mission, are timed for this many frames.
const CROWD_FRAMES: usize = 240;
const MISSION_FRAMES: usize = 900;

/// The frames of one scene.
#[derive(Debug, Default)]
pub struct Frames {
    pub name: String,
    /// For each frame, the median of the full-screen textured passes that were timed just before its stretch.
    pub passes: Vec<Duration>,
    pub whole: Vec<Duration>,
    /// The part of each that is our code: simulation, layout, effects, triangles.
    pub own_work: Vec<Duration>,
}

/// Shows a window with nothing in it, then calls `shown` while it is still open.
pub fn empty_window(shown: fn()) -> Result<(), String> {
    // No icon, because it needs the assets, whose memory must count against the game.
    let options = WindowOptions { size: Some(VIEW_SIZE), fullscreen: false, icon: None };
    platform::open(options, async move |_| {
        for _ in 0..STRETCH {
            mq::clear_background(mq::BLACK);
            mq::next_frame().await;
        }
        shown();
        Ok(())
    })
}

/// Shows the title screen and calls `first_frame`, and then hands `report` the frames of each scene.
pub fn fights(first_frame: fn(), report: fn(&Frames)) -> Result<(), String> {
    let assets = Assets::shipped();
    let mut title = scenes::new_profile(&assets);
    platform::open(WindowOptions::new(VIEW_SIZE, &assets), async move |_| {
        let mut painter = Painter::new(&assets)?;
        let sound = Director::open(&assets);
        title.frame(0.0, window_size(), &[]);
        // With the whole hangar, which the game itself fades in over its first few frames.
        Renderer::for_pictures(&painter).draw(&mut painter, &title);
        mq::next_frame().await;
        first_frame();

        let pixels = vec![128; 4 * (VIEW_SIZE.x * VIEW_SIZE.y) as usize];
        let yardstick = mq::Texture2D::from_rgba8(VIEW_SIZE.x as u16, VIEW_SIZE.y as u16, &pixels);
        let mut bench = Bench { painter, sound, yardstick, copy: copying_shader()? };
        let Moment { replay, tick: peak } = scenes::busiest_moment();
        let busiest = Moment { tick: replay.room_entered_before(peak), replay };
        let mission = scenes::mission_start();
        for quality in [Quality::Low, Quality::High] {
            let fights =
                [("busiest fight", &busiest, usize::MAX), ("mission", &mission, MISSION_FRAMES)];
            for (name, moment, most) in fights {
                let mut scene = moment.clone().scene(&format!("{name}, {quality:?}"), &assets);
                scene.set_quality(quality);
                report(&bench.time(scene, most).await);
            }
        }
        for crowd in scenes::crowds(&assets).into_iter().chain(scenes::builds(&assets)) {
            report(&bench.time(crowd, CROWD_FRAMES).await);
        }
        Ok(())
    })
}

struct Bench {
    painter: Painter,
    sound: Director,
    yardstick: mq::Texture2D,
    copy: mq::Material,
}

impl Bench {
    /// From the first frame in a room, with its baking, to the end of its fight.
    async fn time(&mut self, Scene { name, mut app, .. }: Scene, most: usize) -> Frames {
        let mut renderer = Renderer::new(&self.painter);
        let mut frames = Frames { name, ..Frames::default() };
        let mut pass = Duration::ZERO;
        while is_fighting(&app) && frames.whole.len() < most {
            if frames.whole.len().is_multiple_of(STRETCH) {
                pass = self.median_pass().await;
            }
            let start = Instant::now();
            let cues = app.frame(TICK_SECONDS, window_size(), &[]);
            renderer.advance(&app, &cues, TICK_SECONDS);
            self.sound.follow(&app, &cues, TICK_SECONDS);
            renderer.draw(&mut self.painter, &app);
            frames.own_work.push(start.elapsed());
            mq::next_frame().await;
            frames.whole.push(start.elapsed());
            frames.passes.push(pass);
        }
        frames
    }

    async fn median_pass(&mut self) -> Duration {
        let mut times = Vec::new();
        for _ in 0..PASSES {
            times.push(self.one_pass().await);
        }
        times.sort();
        times[PASSES / 2]
    }

    async fn one_pass(&mut self) -> Duration {
        let start = Instant::now();
        mq::gl_use_material(&self.copy);
        mq::draw_texture(&self.yardstick, 0.0, 0.0, mq::WHITE);
        mq::gl_use_default_material();
        mq::next_frame().await;
        start.elapsed()
    }
}

/// The least that a textured pass can be: one sample a pixel, and no blending.
fn copying_shader() -> Result<mq::Material, String> {
    let vertex = "#version 100
        attribute vec3 position;
        attribute vec2 texcoord;
        varying vec2 place;
        void main() { gl_Position = vec4(2.0 * texcoord - 1.0, 0.0, 1.0); place = texcoord; }";
    let fragment = "#version 100
        precision highp float;
        varying vec2 place;
        uniform highp sampler2D Texture;
        void main() { gl_FragColor = texture2D(Texture, place); }";
    mq::load_material(mq::ShaderSource::Glsl { vertex, fragment }, Default::default())
        .map_err(|error| error.to_string())
}

fn is_fighting(app: &App) -> bool {
    let session = app.session().filter(|session| !session.has_ended());
    session.is_some_and(|it| matches!(it.run.view().phase(), Phase::Approach | Phase::Fight))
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
