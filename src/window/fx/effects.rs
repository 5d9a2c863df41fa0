//! All that lingers on screen after events, and the layers in which it is drawn.

use super::coins::Coins;
use super::emitting::Allowance;
use super::numbers::Numbers;
use super::particle::Particle;
use super::rays::Rays;
use super::thinning::Thinning;
use super::trail::Trail;
use super::wreck::Wreck;
use crate::app::Settings;
use crate::art::{Assets, Colour, Form};
use crate::math::Vec2;
use crate::rng::{Purpose, Stream};
use crate::sim::{MOST_SEATS, PerSeat, VIEW_SIZE, View};
use crate::window::gfx::{Painter, Shader, SpriteQuad};
use crate::window::world::{DrawContext, Motions};

/// Firelight is redder than the flame, or it would turn a grey floor beige.
const EMBER_RED: Colour = Colour::hex(0xff3000);
const GREAT_FIRE: f32 = 110.0;
const MOST_BEAM_POOLS: f32 = 60.0;
const MOST_MARKS: usize = 3000;
/// No more marks of a size than this lie on one spot, so that a floor never turns black.
const DEEPEST_MARKS: usize = 2;

/// What particles may cost. Without a graphics card it is their pixels that take the time.
struct Budget {
    particles: usize,
    /// How much of the stage each may cover, overlaps counted.
    fire: f32,
    smoke: f32,
}

const LOW: Budget = Budget { particles: 200, fire: 0.11, smoke: 0.02 };
const HIGH: Budget = Budget { particles: 800, fire: 0.24, smoke: 0.16 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Fire, smoke and flashes, which never hide a body.
    UnderBodies,
    OverBodies,
}

pub struct Effects {
    /// Game time, which stands still in hit-stop.
    pub time: f32,
    pub motions: Motions,
    pub allowance: Allowance,
    /// What has stained the floor, oldest first. It only ever grows.
    pub marks: Vec<SpriteQuad>,
    pub numbers: Numbers,
    pub coins: Coins,
    /// By seat.
    pub trails: [Trail; MOST_SEATS],
    pub rays: Rays,
    pub(super) thinning: Thinning,
    pub(super) assets: Assets,
    pub(super) particles: Vec<Particle>,
    pub(super) wrecks: Vec<Wreck>,
    pub(super) rng: Stream,
    pub(super) last_large_flash: f32,
    pub(super) next_aura: f32,
    /// A blast has no name, so one with an effect of its own is known by its place.
    pub(super) expected_blasts: Vec<(Vec2, String)>,
    /// How much of the stage each covers.
    fire: f32,
    smoke: f32,
}

impl Effects {
    pub fn new(assets: &Assets, allowance: Allowance) -> Self {
        Self {
            time: 0.0,
            motions: Motions::default(),
            allowance,
            marks: Vec::new(),
            numbers: Numbers::default(),
            coins: Coins::default(),
            trails: Default::default(),
            rays: Rays::default(),
            thinning: Thinning::default(),
            assets: assets.clone(),
            particles: Vec::new(),
            wrecks: Vec::new(),
            rng: Stream::new("", Purpose::Cosmetics, 0),
            last_large_flash: f32::MIN,
            next_aura: 0.0,
            expected_blasts: Vec::new(),
            fire: 0.0,
            smoke: 0.0,
        }
    }

    pub fn context<'a>(
        &'a self,
        view: View<'a>,
        settings: &'a Settings,
        blend: f32,
    ) -> DrawContext<'a> {
        let looks = self.assets.looks();
        DrawContext {
            view,
            looks,
            visuals: self.assets.visuals(),
            paint: None,
            settings,
            motions: &self.motions,
            blend,
            time: self.time,
        }
    }

    /// Returns whether a coin has reached the player.
    pub fn advance(&mut self, view: View<'_>, blend: f32, dt: f32) -> bool {
        let players = view.seats().map(View::player);
        let drones: PerSeat<Vec2> =
            players.map(|it| it.previous.lerp(it.position, blend)).collect();
        self.advance_particles(dt);
        self.advance_rays(view, &drones, dt);
        self.motions.advance(view, &self.assets, dt);
        self.numbers.advance(dt);
        for ((trail, seat), at) in self.trails.iter_mut().zip(view.seats()).zip(&drones) {
            trail.advance(seat, *at, dt);
        }
        self.shed_plates(view);
        self.shed_armour(view);
        self.advance_wrecks(dt);
        self.keep_up_ambience(view);
        self.coins.advance(&drones, dt)
    }

    pub(super) fn advance_particles(&mut self, dt: f32) {
        self.time += dt;
        self.thinning.advance(dt);
        self.particles.iter_mut().for_each(|particle| particle.advance(dt));
        let spent: Vec<_> = self.particles.extract_if(.., |it| it.age >= it.seconds).collect();
        spent.iter().filter(|it| it.form == Form::Debris).for_each(|it| self.mark(it.sprite()));
        [self.fire, self.smoke] = [Form::Fire, Form::Smoke]
            .map(|form| self.particles.iter().filter(|it| it.form == form).map(cover).sum());
    }

    pub(super) fn add(&mut self, particle: Particle) {
        let budget = if self.allowance.is_high { HIGH } else { LOW };
        let fullness = self.particles.len() as f32 / budget.particles as f32;
        // The fuller it gets, the fewer are let in, so that a hundred kills at once look like one great one.
        let refusal = match particle.form {
            Form::Mark => return self.mark(particle.sprite()),
            // These tell the player something.
            Form::Beam | Form::Bolt | Form::Ring | Form::Sweep => fullness - 2.0,
            // The heart of a great blast goes before any small flame.
            Form::Fire if particle.size[1] > GREAT_FIRE => self.fire / budget.fire - 1.5,
            Form::Light | Form::Shock => fullness - 1.0,
            Form::Fire => 2.0 * self.fire / budget.fire - 1.0,
            Form::Smoke => self.smoke / budget.smoke,
            _ => 1.25 * fullness - 0.25,
        };
        if !self.rng.chance(refusal) && fullness < 3.0 {
            self.fire += cover(&particle) * f32::from(particle.form == Form::Fire);
            self.smoke += cover(&particle) * f32::from(particle.form == Form::Smoke);
            self.particles.push(particle);
        }
    }

    fn mark(&mut self, mark: SpriteQuad) {
        let is_alike = |it: &&SpriteQuad| {
            it.sprite == mark.sprite && it.at.distance(mark.at) < 0.6 * mark.reach()
        };
        if self.marks.len() < MOST_MARKS
            && self.marks.iter().filter(is_alike).count() < DEEPEST_MARKS
        {
            self.marks.push(mark);
        }
    }

    fn showing(&self, forms: &[Form]) -> impl Iterator<Item = &Particle> {
        let begun = self.particles.iter().filter(|it| it.age >= 0.0);
        begun.chain(self.rays.beams()).filter(move |it| forms.contains(&it.form))
    }

    pub fn draw(&self, painter: &mut Painter, layer: Layer) {
        if layer == Layer::UnderBodies {
            self.showing(&[Form::Debris]).for_each(|it| painter.sprite(it.sprite()));
            self.wrecks.iter().for_each(|it| it.draw(painter, &self.assets, self.allowance));
            self.draw_puffs(painter, &[Form::Smoke]);
            self.draw_puffs(painter, &[Form::Fire]);
            self.showing(&[Form::Flash, Form::Mote]).for_each(|it| painter.sprite(it.sprite()));
            self.draw_lines(painter, &[Form::Ring, Form::Sweep, Form::Beam]);
        } else {
            self.showing(&[Form::Streak, Form::Chip]).for_each(|it| painter.sprite(it.sprite()));
            self.draw_lines(painter, &[Form::Bolt]);
        }
    }

    /// What is bright enough to bloom, for the light map.
    pub fn draw_glow(&self, painter: &mut Painter) {
        let glowing = self.showing(&[Form::Flash, Form::Streak, Form::Mote]).filter(|it| it.glows);
        glowing.for_each(|it| painter.sprite(it.sprite()));
        self.draw_lines(painter, &[Form::Sweep, Form::Beam, Form::Bolt]);
        painter.set_shader(Shader::Lights);
        for fire in self.showing(&[Form::Fire]) {
            painter.pool(
                fire.at,
                1.1 * fire.width(),
                fire.colour.mix(EMBER_RED, 0.35).glowing(0.24 * (1.0 - fire.part()).powi(2)),
            );
        }
        let length: f32 = self.showing(&[Form::Beam]).map(|it| it.at.distance(it.end)).sum();
        // Many beams share a few pools.
        let pitch = (length / MOST_BEAM_POOLS).max(70.0);
        let mut walked = 0.0;
        for beam in self.showing(&[Form::Beam]) {
            let length = beam.at.distance(beam.end);
            while walked < length {
                let at = beam.at.lerp(beam.end, walked / length);
                painter.pool(at, 110.0, beam.tint().glowing(0.12));
                walked += pitch;
            }
            walked -= length;
        }
    }

    /// Each with its radius.
    pub fn lights(&self) -> impl Iterator<Item = (Vec2, f32, Colour)> {
        self.showing(&[Form::Light]).map(|it| (it.at, it.width() / 2.0, it.tint()))
    }

    /// Each with its radius, and how many pixels it bends the room by.
    pub fn shocks(&self) -> impl Iterator<Item = (Vec2, f32, f32)> {
        let strength = |it: &Particle| (0.02 * it.width()).min(7.0) * it.tint().opacity();
        self.showing(&[Form::Shock]).map(move |it| (it.at, it.width() / 2.0, strength(it)))
    }

    fn draw_puffs(&self, painter: &mut Painter, forms: &[Form]) {
        if !painter.is_basic() {
            painter.set_shader(Shader::Puffs);
        }
        self.showing(forms).for_each(|it| it.draw_puff(painter));
        painter.reset();
    }

    fn draw_lines(&self, painter: &mut Painter, forms: &[Form]) {
        painter.set_shader(Shader::Blended);
        self.showing(forms).for_each(|it| it.draw_lines(painter));
        painter.reset();
    }
}

/// The share of the stage that a puff grows to.
fn cover(puff: &Particle) -> f32 {
    0.8 * puff.size[1].powi(2) / (VIEW_SIZE.x * VIEW_SIZE.y)
}
