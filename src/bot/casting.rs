//! When to cast and when to build, judged from what each spell and building does.

use super::perception::{Observation, SeenEnemy};
use crate::balance::Rules;
use crate::balance::schema::{Building, Effect, Role, Side, Stat, Subject};
use crate::math::{Ticks, Vec2};
use crate::sim::{CoreState, Input, PlayerView, View};

/// It keeps this much heat in hand after a spell that could have waited.
const RESERVE: f32 = 120.0;
/// A way out is worth a spell when the best move is still this risky.
const CORNERED: f32 = 0.55;
/// It aims a spell at nothing further off than this.
const REACH: f32 = 420.0;
/// With the core this cool and enemies about, a spell is worth it for its orb alone.
const IDLE_HEAT: f32 = 100.0;
const JUMP: f32 = 256.0;
/// For each building that may stand, it spends a bullet at most this often.
const SECONDS_PER_BULLET: f32 = 1.1;

/// What a spell is for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum SpellUse {
    Heal,
    /// It hits what is this near.
    Close(f32),
    Aimed,
    Shelter,
    Jump,
}

fn use_of(rules: &Rules, effects: &[Effect]) -> SpellUse {
    let found = effects.iter().find_map(|effect| match effect {
        Effect::Heal(_) => Some(SpellUse::Heal),
        Effect::Explode(blast) if !blast.damage.is_zero() => {
            Some(SpellUse::Close(blast.radius.get()))
        }
        Effect::Fire(_) | Effect::Beam(_) | Effect::Zone(_) => Some(SpellUse::Aimed),
        Effect::Dash(_) | Effect::Erase(_) => Some(SpellUse::Shelter),
        Effect::Status(link) if rules.status[link.id].guard.is_some() => Some(SpellUse::Shelter),
        Effect::Teleport(_) => Some(SpellUse::Jump),
        _ => None,
    });
    found.unwrap_or(SpellUse::Aimed)
}

/// What the rest of the bot has made of the moment.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub headroom: f32,
    /// Of the move that it has chosen.
    pub risk: f32,
    /// From the drone to the enemy that it is aiming at.
    pub target: Option<Vec2>,
}

#[derive(Debug, Default)]
pub struct Casting {
    built_at: Option<Ticks>,
}

impl Casting {
    /// Adds at most one spell to `input`, and returns its heat too.
    pub fn cast(
        view: View<'_>,
        player: &PlayerView,
        seen: &Observation,
        situation: Situation,
        input: Input,
    ) -> (Input, f32) {
        let rules = view.rules();
        let foes = || seen.enemies.iter().filter(|it| !it.airborne && !it.is_sealed());
        let gap = |enemy: &SeenEnemy| enemy.position.distance(player.position) - enemy.radius;
        let is_idle = player.heat < IDLE_HEAT
            && view.power().is_none()
            && view.orbs().count() >= 3
            && foes().count() > 2;
        for (slot, (spell, id)) in view.spells().zip(&view.kit().actives).enumerate() {
            let spare = situation.headroom - spell.heat;
            let is_cornered = situation.risk > CORNERED;
            if spell.left > Ticks::ZERO || spare < 0.0 || player.core != CoreState::Online {
                continue;
            }
            let cast = input.casting(slot, true);
            let cast = match use_of(rules, &rules.spell[*id].cast) {
                SpellUse::Heal => (player.health < 0.85 * player.max_health
                    && player.healing_left > 1.0)
                    .then_some(cast),
                SpellUse::Close(radius) => {
                    let near =
                        foes().find(|it| gap(it) < 0.75 * radius).filter(|_| spare > RESERVE);
                    near.map(|it| cast.aiming(it.position - player.position).firing(false))
                }
                SpellUse::Aimed => situation
                    .target
                    .filter(|it| it.length() < REACH && spare > RESERVE)
                    .map(|it| cast.aiming(it)),
                SpellUse::Shelter => (is_cornered || is_idle).then_some(cast),
                SpellUse::Jump if is_cornered => {
                    safest_jump(view, player, seen).map(|to| cast.aiming(to).firing(false))
                }
                SpellUse::Jump => None,
            };
            if let Some(cast) = cast {
                return (cast, spell.heat);
            }
        }
        (input, 0.0)
    }

    pub fn wants_to_build(
        &mut self,
        view: View<'_>,
        player: &PlayerView,
        seen: &Observation,
    ) -> bool {
        let Some(id) = view.kit().building else { return false };
        let now = view.tick();
        let plan = &view.rules().building[id];
        let price = view.building().map_or(0, |(_, price)| price);
        let near = |reach: f32| {
            let within = seen
                .enemies
                .iter()
                .filter(move |it| !it.airborne && it.position.distance(player.position) < reach);
            within
                .map(|it| match it.role {
                    Role::Boss | Role::Monolith => 3,
                    Role::Block | Role::Part => 0,
                    _ => 1,
                })
                .sum::<u32>()
        };
        let is_covered =
            |reach: f32| view.buildings().any(|it| it.position.distance(player.position) < reach);
        let most = plan.most.get() as usize + view.stats()[Stat::ExtraBuildings] as usize;
        let is_wanted = match reach_of(plan) {
            Some(reach) => near(reach.clamp(220.0, 400.0)) >= 3 && view.buildings().count() < most,
            None if plan.solid => {
                seen.shots.len() + seen.enemies.iter().filter(|it| it.telegraph.is_some()).count()
                    >= 3
                    && !is_covered(200.0)
            }
            None => near(350.0) >= 3 && !is_covered(300.0),
        };
        let is_time = self.built_at.is_none_or(|last| {
            (now - last).seconds() > (SECONDS_PER_BULLET * price as f32 / most as f32).max(1.5)
        });
        let builds = is_wanted
            && is_time
            && player.bullets
                >= price.saturating_mul(2).saturating_add(view.rules().economy.dry_below.get());
        if builds {
            self.built_at = Some(now);
        }
        builds
    }
}

/// How far a building attacks, if it does.
fn reach_of(building: &Building) -> Option<f32> {
    let attacks =
        |effect: &Effect| !matches!(effect, Effect::Explode(blast) if blast.hits == Side::Allies);
    let rules = building
        .rule
        .values()
        .filter(|rule| rule.at != Subject::Bearer && rule.then.iter().any(attacks));
    rules.map(|rule| rule.range.get()).reduce(f32::max)
}

fn safest_jump(view: View<'_>, player: &PlayerView, seen: &Observation) -> Option<Vec2> {
    let ways =
        (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * std::f32::consts::FRAC_PI_4) * JUMP);
    let threats = || {
        seen.enemies
            .iter()
            .map(|it| it.position)
            .chain(seen.shots.iter().map(|it| it.position))
            .chain(seen.zones.iter().map(|it| it.position))
    };
    let room = |way: &Vec2| {
        threats().map(|at| at.distance(player.position + *way)).fold(f32::MAX, f32::min)
    };
    ways.filter(|way| view.walls().fits(player.position + *way, 3.0 * player.radius))
        .max_by(|a, b| room(a).total_cmp(&room(b)))
}
