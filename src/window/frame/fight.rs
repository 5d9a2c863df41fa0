//! One frame of a room, from the floor up. The more something matters, the later it is drawn.

use super::backdrop::{Backdrop, look_at};
use super::lighting;
use crate::app::{App, Pilot, Session};
use crate::art::{Colour, palette};
use crate::math::Rect;
use crate::sim::{Phase, View};
use crate::window::fx::{Effects, Layer};
use crate::window::gfx::{Painter, Shader, corners_of};
use crate::window::room::{Ground, Scenery};
use crate::window::world::bodies::{Altitude, Bodies};
use crate::window::world::power::Power;
use crate::window::world::{
    DrawContext, elites, ghost, indicators, own_shots, player, props, shots, team, twist, warnings,
    zones,
};

const EDGE_DEPTH: f32 = 56.0;
const MOST_SHOCKS: usize = 4;
/// Warmer than the enemies' red, which over a blue floor would pass for the pink of their attacks.
const HURT_RED: Colour = Colour::hex(0xe8281a);

pub struct Fight<'a> {
    pub app: &'a App,
    pub session: &'a Session,
    pub scenery: &'a Scenery,
    pub backdrop: &'a Backdrop,
    pub effects: &'a Effects,
}

impl Fight<'_> {
    pub fn context(&self) -> DrawContext<'_> {
        let view = self.session.run.view();
        let context = self.effects.context(view, self.app.settings(), self.session.blend());
        DrawContext { paint: self.app.paint(), ..context }
    }

    pub fn draw(&self, painter: &mut Painter) {
        let context = self.context();
        let stage = self.session.camera.stage();
        let power = Power::strongest(context);
        self.draw_room(painter, power.as_ref().map_or(palette::CLEAR, |it| it.grade(context)));
        let has_arrived = self.session.passage.is_none();

        indicators::pad(painter, context);
        let way_in = self.session.passage.map_or(0.0, |part| 6.0 * (1.0 - part)).min(1.0);
        let is_cleared =
            !matches!(context.view.phase(), Phase::Approach | Phase::Fight | Phase::Over);
        let way_out = if context.view.phase() == Phase::Cleared {
            (3.0 * self.session.phase_age).min(1.0)
        } else {
            f32::from(is_cleared)
        };
        indicators::doors(painter, self.scenery, [way_in, way_out]);
        let ghost = self.session.ghost.as_deref().filter(|_| has_arrived);
        ghost.inspect(|ghost| ghost::draw(painter, context, ghost));
        Action { scenery: self.scenery, effects: self.effects }.draw(painter, context, has_arrived);

        power.inspect(|power| {
            vignette(painter, stage, power.look.colour.glowing(0.3 * power.presence))
        });
        if self.session.camera.hurt_flash > 0.0 {
            vignette(painter, stage, HURT_RED.faded(0.5 * self.session.camera.hurt_flash));
        }
    }

    fn draw_room(&self, painter: &mut Painter, grade: Colour) {
        let stage = self.session.camera.stage();
        let is_lit = self.effects.allowance.is_high;
        if is_lit {
            look_at(painter, self.app.viewport(), stage);
            lighting::draw(painter, self.context(), self.effects, stage);
        }
        look_at(painter, self.app.viewport(), stage);
        let ground =
            Ground { scenery: self.scenery, stage, time: self.effects.time, is_lit, grade };
        self.backdrop.draw(painter, ground, &self.effects.marks);
        for (centre, radius, strength) in self.effects.shocks().take(MOST_SHOCKS).filter(|_| is_lit)
        {
            ground.bend(painter, centre, radius, strength);
        }
    }

    /// These may lie outside the stage.
    pub fn draw_pointers(&self, painter: &mut Painter) {
        let Self { app, session, .. } = *self;
        if !app.shows_fight() || session.has_ended() || session.passage.is_some() {
            return;
        }
        let context = self.context();
        indicators::arrows(painter, context, session.camera.stage());
        // In a team, only people need to see their aim.
        let has_a_sight = |view: &View<'_>| {
            !view.is_a_team() || matches!(app.pilot(view.seat()), Some(Pilot::Person(_)))
        };
        for context in context.view.flying().filter(has_a_sight).map(|view| context.from(view)) {
            let steering = &session.steering[context.view.seat().index()];
            let by_pointer =
                session.is_played_by_hand() && steering.follows_pointer(app.settings());
            let pointer = app.input().pointer.filter(|_| by_pointer);
            let pointer =
                pointer.map(|pixel| app.viewport().to_world(pixel, session.camera.stage()));
            indicators::crosshair(
                painter,
                context,
                pointer.unwrap_or(context.drone() + steering.aim),
            );
        }
    }
}

/// All that stands and moves on a floor. A card's live scene has it too.
pub struct Action<'a> {
    pub scenery: &'a Scenery,
    pub effects: &'a Effects,
}

impl Action<'_> {
    pub fn draw(&self, painter: &mut Painter, context: DrawContext<'_>, has_arrived: bool) {
        let wrecks = || context.seats().filter_map(|it| Some((it, it.view.player().wreck?)));
        props::draw_conveyors(painter, context);
        zones::draw_fixtures(painter, context);
        twist::draw_circle(painter, context);
        elites::draw_crests(painter, context);
        for seat in context.seats() {
            Power::at_work(seat)
                .inspect(|power| power.draw_sigil(painter, seat.drone(), seat.time));
        }
        wrecks().for_each(|(seat, wreck)| team::draw_reach(painter, seat, wreck));
        zones::draw(painter, context, self.scenery, self.effects.allowance.is_high);
        self.effects.draw(painter, Layer::UnderBodies);
        props::draw_solid(painter, context);
        own_shots::draw(painter, context, false);
        self.effects.rays.draw_ornaments(painter, context);
        let bodies = Bodies::new(context);
        bodies.draw_enemies(painter, Altitude::Underfoot);
        twist::draw_walls(painter, context);
        let is_dark = twist::is_dark(context);
        if !is_dark {
            warnings::draw(painter, context);
        }

        indicators::markers(painter, context);
        self.effects.trails.iter().for_each(|trail| trail.draw(painter));
        self.effects.coins.draw(painter);
        indicators::pickups(painter, context);
        bodies.draw_buildings(painter);
        bodies.draw_enemies(painter, Altitude::Ground);
        bodies.draw_companions(painter);
        elites::draw_names(painter, context);
        if is_dark {
            twist::draw_darkness(painter, context);
            warnings::draw(painter, context);
        }
        own_shots::draw(painter, context, true);
        self.effects.draw(painter, Layer::OverBodies);
        self.effects.numbers.draw(painter);
        wrecks().for_each(|(seat, wreck)| team::draw_wreck(painter, seat, wreck));
        let whole = context.seats().filter(|it| it.view.player().health > 0.0 && has_arrived);
        whole.clone().for_each(|seat| player::draw_ground(painter, seat));
        whole.for_each(|seat| bodies.draw_player(painter, seat));
        if context.view.is_a_team() && has_arrived {
            context.seats().for_each(|seat| team::draw_marker(painter, seat));
        }
        shots::draw_hostile(painter, context);
        bodies.draw_enemies(painter, Altitude::Air);
        zones::draw_falling(painter, context);
    }
}

fn vignette(painter: &mut Painter, stage: Rect, colour: Colour) {
    let outer = corners_of(stage);
    let inner = corners_of(stage.inset(EDGE_DEPTH));
    painter.set_shader(Shader::Blended);
    for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        painter.quad([
            (outer[from], colour),
            (outer[to], colour),
            (inner[to], palette::CLEAR),
            (inner[from], palette::CLEAR),
        ]);
    }
    painter.reset();
}
