//! Carrying out the effects that tables name. Each kind has an arm in `apply`.

use hecs::Entity;

use super::context::Combat;
use super::damage::Hit;
use super::healing::Allowance;
use super::triggers::DEEPEST;
use crate::balance::schema::{Amount, Basis, Dash, Effect, Source, Stat, Stats};
use crate::math::{Rect, Ticks, Vec2};
use crate::sim::arena::widest_spread;
use crate::sim::state::{
    Ammo, Body, Caster, Core, EffectContext, Event, Gear, Health, Kit, PerSeat, Player, Thrusters,
};

impl Combat<'_> {
    pub fn perform(&mut self, context: &EffectContext, effects: &[Effect]) {
        for effect in effects {
            if context.depth <= DEEPEST && self.spend_effort() {
                self.apply(context, effect);
            }
        }
    }

    /// What an amount from the tables comes to here.
    pub fn measure(&mut self, amount: Amount, context: &EffectContext) -> f32 {
        amount.given(|basis| match basis {
            Basis::Damage => context.agent.damage,
            Basis::RamDamage => {
                let seat = self.seat_for(context.agent.blame, context.at);
                self.field.actors.player::<&Stats>(seat)[Stat::RamDamage]
            }
            Basis::Heat => {
                let seat = self.seat_for(context.agent.blame, context.at);
                self.field.facts.player(seat).heat
            }
            Basis::Bullets => {
                let seat = self.seat_for(context.agent.blame, context.at);
                self.field.facts.player(seat).bullets as f32
            }
            Basis::Speed => {
                let seat = self.seat_for(context.agent.blame, context.at);
                self.field.facts.player(seat).speed
            }
            Basis::Shot => {
                let weapon = context.shot.map(|shot| shot.weapon).unwrap_or_else(|| {
                    let seat = self.seat_for(context.agent.blame, context.at);
                    self.field.actors.player::<&Kit>(seat).weapon
                });
                self.tick.rules.weapon[weapon].shot_damage(context.agent.damage)
            }
            Basis::Health => {
                let health = context.subject.and_then(|it| self.field.actors.get::<&Health>(it));
                health.map_or(0.0, |health| health.max)
            }
        })
    }

    fn apply(&mut self, context: &EffectContext, effect: &Effect) {
        match (effect, context.subject) {
            (Effect::Fire(fire), _) => self.fire(context, fire.weapon.id),
            (Effect::Beam(beam), _) => self.beam(context, beam),
            (Effect::Explode(blast), _) => self.explode(context, blast),
            (Effect::Chain(chain), _) => self.chain(context, chain),
            (Effect::Zone(lay), _) => self.lay_zones(context, lay),
            (Effect::Summon(summon), _) => self.summon(context, summon),
            (Effect::Drop(loot), _) => self.drop_loot(context, loot),
            (Effect::Erase(radius), _) => self.erase_shots(context, radius.get()),
            (Effect::Recharge(time), _) => self.recharge(context, time.ticks()),
            (Effect::Split(split), _) => self.split(context, split),
            (Effect::Volley(volley), _) => self.volley(context, volley),
            (Effect::Pull(pull), _) => self.pull(context, pull),
            (Effect::Build(building), _) => self.build_for_free(context, building.id),
            (Effect::Spend(bullets), _) => self.take_bullets(context, bullets.get()),

            // The rest act on a body.
            (_, None) => {}
            (Effect::Hurt(amount), Some(subject)) => {
                let damage = self.measure(*amount, context);
                self.strike(subject, Hit::new(context, context.means, damage, context.facing));
            }
            (Effect::Heal(amount), Some(subject)) => {
                let amount = self.measure(*amount, context);
                self.heal(subject, amount, Allowance::Drawn);
            }
            (Effect::Status(status), Some(subject)) => {
                self.give_status(subject, status.id, context)
            }
            (Effect::Cure(status), Some(subject)) => {
                if let Some(gear) = self.field.actors.get::<&mut Gear>(subject) {
                    gear.remove(Source::Status(status.id));
                }
            }
            (Effect::Heat(heat), Some(subject)) => {
                if let Some(core) = self.field.actors.get::<&mut Core>(subject) {
                    core.take_heat(&self.tick.rules.core, heat.get());
                }
            }
            (Effect::Dash(dash), Some(subject)) => self.dash(subject, context.facing, dash),
            (Effect::Teleport(jump), Some(subject)) => {
                self.teleport(subject, (context.mark - context.at).capped(jump.range.get()));
            }
            (Effect::Vanish, Some(subject)) => self.vanish(subject),
        }
    }

    fn erase_shots(&mut self, context: &EffectContext, radius: f32) {
        if !self.spend_looks(self.field.shots.count()) {
            return;
        }
        let team = context.team();
        self.field.shots.spend(|it| it.team != team && it.position.distance(context.at) <= radius);
    }

    fn take_bullets(&mut self, context: &EffectContext, bullets: u32) {
        let seat = self.seat_for(context.agent.blame, context.at);
        let ammo = self.field.actors.player::<&mut Ammo>(seat);
        ammo.spend(bullets.min(ammo.bullets));
    }

    fn recharge(&mut self, context: &EffectContext, time: Ticks) {
        let now = self.tick.now;
        let seat = self.seat_for(context.agent.blame, context.at);
        let cooldowns = &mut self.field.actors.player::<&mut Caster>(seat).cooldowns;
        for cooldown in cooldowns.iter_mut().filter(|it| it.ready_at > now) {
            cooldown.ready_at = (cooldown.ready_at - time).max(now + Ticks::ONE);
        }
    }

    fn dash(&mut self, subject: Entity, facing: Vec2, dash: &Dash) {
        let components = self.field.actors.get::<(&Body, &mut Thrusters, &mut Player)>(subject);
        let Some((body, thrusters, player)) = components else { return };
        let until = self.tick.now + dash.seconds.ticks();
        thrusters.dash = Some((body.velocity.unit_or(facing) * dash.speed.get(), until));
        player.keep_safe_until(until);
    }

    /// As far along `path` as the body fits, and for a player no further than the screen holds the team.
    fn teleport(&mut self, subject: Entity, path: Vec2) {
        const STEPS: u32 = 16;
        if !self.spend_making(STEPS as usize) {
            return;
        }
        let jumper = self.field.actors.seat_at(subject);
        let friends = self
            .field
            .actors
            .flying()
            .into_iter()
            .filter(|it| jumper.is_some_and(|own| own != *it));
        let friends: PerSeat<Vec2> =
            friends.map(|it| self.field.actors.player::<&Body>(it).position).collect();
        let leash = widest_spread() * 2.0;
        let is_with_the_team =
            |at: Vec2| friends.iter().all(|it| Rect::around(*it, leash).contains(at));
        let Some(body) = self.field.actors.get::<&mut Body>(subject) else { return };
        let from = body.position;
        let mut spots = (1..=STEPS).rev().map(|step| from + path * (step as f32 / STEPS as f32));
        if let Some(to) =
            spots.find(|at| self.tick.walls.fits(*at, body.radius) && is_with_the_team(*at))
        {
            self.events.push(Event::Teleported { id: body.id, from, to });
            body.position = to;
            body.previous = to;
            body.velocity = Vec2::ZERO;
            let id = body.id;
            self.shift_parts(id, to - from);
        }
    }

    fn vanish(&mut self, subject: Entity) {
        type Mortal<'a> = hecs::Without<(&'a Body, &'a mut Health), &'a Player>;
        if let Some((body, health)) = self.field.actors.get::<Mortal<'_>>(subject)
            && health.is_alive()
        {
            health.current = 0.0;
            self.events.push(Event::Vanished { id: body.id, at: body.position });
        }
    }
}
