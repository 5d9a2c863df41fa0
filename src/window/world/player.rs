//! The drone, with what it wears, its flame and its heat.

use super::bodies::{Bodies, draw_shield};
use super::figure::{Figure, Pose};
use super::power::Power;
use super::{DrawContext, charge, heat, team};
use crate::app::fraction;
use crate::art::{Colour, Looks, Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::Weapon;
use crate::math::{Vec2, vec2};
use crate::sim::{CoreState, View};
use crate::window::gfx::{Painter, Shader, SpriteQuad};

/// The sprite's width for each pixel of hit radius.
pub const PLAYER_WIDTH: f32 = 6.0;

/// More would hide its shape.
const MOST_WORN: usize = 3;

/// What the drone shows of what it carries.
pub struct Outfit {
    guns: [Option<Sprite>; 2],
    worn: Vec<Sprite>,
}

impl Outfit {
    pub fn of(view: View<'_>, looks: &Looks) -> Self {
        let rules = view.rules();
        let kit = view.kit();
        let others = kit.carried().filter(|card| card.group() != Weapon::GROUP);
        let worn = |id| looks.of::<Weapon>(rules.weapon.name(id)).worn;
        Self {
            guns: [worn(kit.weapon), kit.second.and_then(worn)],
            worn: others
                .filter_map(|card| looks.of_card(rules, card).worn)
                .take(MOST_WORN)
                .collect(),
        }
    }

    pub fn dress<'a>(&'a self, pose: Pose<'a>) -> Pose<'a> {
        Pose { guns: self.guns, worn: &self.worn, ..pose }
    }
}

impl Bodies<'_> {
    /// `context` is from that player's seat.
    pub fn draw_player(&self, painter: &mut Painter, context: DrawContext<'_>) {
        let DrawContext { view, looks, visuals, settings, motions, time, .. } = context;
        let player = &view.player();
        let id = view.seat().body();
        let at = context.drone();
        let warmth = player.heat / view.rules().core.shutdown.get();
        let blinks = player.safe && (time * 10.0).fract() < 0.5;
        let mut motion = motions.of(id);
        // It blinks white and never dim: just after a hit is when it must be easiest to find.
        motion.flash =
            motion.flash.max(0.5 * f32::from(blinks) * fraction(settings.flash)).min(0.6);
        let is_down = player.core == CoreState::Shutdown;
        let tint = palette::WHITE.shaded(if is_down { 0.7 } else { 1.0 });
        let aim = Vec2::from_angle(player.facing);
        let outfit = Outfit::of(view, looks);
        let pose = outfit.dress(Pose {
            aim,
            motion,
            tint,
            ..Pose::resting(at, player.radius * PLAYER_WIDTH, time)
        });
        let look = &looks.drone(view.drone()).painted(context.paint);
        let figure = Figure::new(look, visuals.rig(look.sprite), pose);

        if player.thrusting {
            draw_flame(painter, &pose, player.velocity.unit_or(aim), warmth);
        }
        if let Some(power) = Power::at_work(context) {
            power.draw_aura(painter, at, aim, time);
        }
        figure.draw(painter);
        let core = SpriteQuad::soft(Sprite::named("glow"), at, 26.0 + 26.0 * warmth);
        painter.sprite(core.tinted(palette::HEAT.glowing(warmth * warmth)));
        charge::draw(painter, context, at, player);

        painter.set_shader(Shader::Blended);
        if let Some(shield) = view.player_shield() {
            draw_shield(painter, at, aim, player.radius, shield, look.colour);
        }
        if settings.high_contrast || player.safe {
            painter.ring(
                at,
                player.radius + 16.0,
                2.5,
                if player.safe { context.own_colour() } else { palette::WHITE },
            );
        }
        heat::draw_gauge(painter, context, at, player);
        if view.is_a_team() {
            team::draw_health(painter, at, player);
        }
        painter.reset();
        if let Some(links @ 1..) = player.chain {
            heat::draw_chain(painter, context, at, links);
        }
        let below = if view.is_a_team() { 42.0 } else { 26.0 };
        self.draw_statuses(painter, id, at + vec2(0.0, player.radius + below));
    }
}

/// What lies under a drone. That of every seat comes first, so that none hides a friend.
pub fn draw_ground(painter: &mut Painter, context: DrawContext<'_>) {
    let player = context.view.player();
    let at = context.drone();
    player.chain.inspect(|links| heat::draw_blaze(painter, context, at, *links));
    // Nothing else that flies has a glow. On this dark pool it shows in any crowd and any fire.
    let pool = SpriteQuad::soft(Sprite::named("shadow"), at, 2.0 * player.radius + 76.0);
    painter.sprite(pool.tinted(palette::VOID.faded(0.78)));
}

pub fn draw_flame(painter: &mut Painter, pose: &Pose<'_>, heading: Vec2, warmth: f32) {
    let length = pose.width * pose.scale * (1.05 + 0.12 * (pose.time * 53.0).sin());
    let at = pose.at - heading * (0.5 * length);
    let flame = SpriteQuad::soft(Sprite::named("flame"), at, length).facing(heading);
    painter.sprite(flame.tinted(flame_colour(warmth)));
    painter.sprite(flame.stretched(0.8, 0.45).tinted(palette::WHITE.glowing(0.8)));
}

/// Flames and trails whiten with heat.
pub fn flame_colour(warmth: f32) -> Colour {
    palette::HEAT.mix(palette::WHITE, 0.7 * warmth * warmth)
}
