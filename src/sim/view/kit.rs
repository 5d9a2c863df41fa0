//! The part of the view that shows what the player carries.

use std::ops::Deref;

use serde::Serialize;

use super::room::View;
use crate::balance::schema::{Card, Source, Stat, Stats, Weapon};
use crate::math::{Ticks, Vec2};
use crate::sim::arena::BodyId;
use crate::sim::setup::{TickContext, completed_by};
use crate::sim::state::{
    Body, Caster, Cooldown, Fitted, Follower, Gear, Health, Kind, Kit, Structure,
};

/// An active spell in its slot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SpellView<'a> {
    pub name: &'a str,
    pub school: &'a str,
    /// What casting it costs now.
    pub heat: f32,
    /// Until it can be cast.
    pub left: Ticks,
    /// From 0 as it is cast to 1 when it is back.
    pub charge: f32,
}

/// A god's power at work.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PowerView<'a> {
    pub school: &'a str,
    pub age: Ticks,
    pub left: Ticks,
}

/// A building that stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BuildingView<'a> {
    pub id: BodyId,
    pub kind: &'a str,
    pub position: Vec2,
    pub radius: f32,
    pub facing: Vec2,
    /// From 1 to 0, by whichever of its health and its time is nearer to running out.
    pub life: f32,
}

/// An ally that flies with a player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CompanionView<'a> {
    pub id: BodyId,
    pub kind: &'a str,
    pub position: Vec2,
    pub previous: Vec2,
    pub facing: Vec2,
}

/// What one fitting does to one stat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StatSource {
    pub source: crate::balance::schema::Source,
    pub add: f32,
    pub percent: f32,
    /// Its condition holds, or it has none.
    pub counts: bool,
}

impl<'a> View<'a> {
    pub(crate) fn kit(self) -> impl Deref<Target = Kit> {
        self.actors().player_component::<Kit>(self.seat)
    }

    fn caster(self) -> impl Deref<Target = Caster> {
        self.actors().player_component::<Caster>(self.seat)
    }

    pub(crate) fn gun(self) -> &'a Weapon {
        &self.rules().weapon[self.kit().weapon]
    }

    /// The weapon of this name is one of the player's guns.
    #[cfg(feature = "window")]
    pub(crate) fn wields(self, weapon: &str) -> bool {
        self.kit().weapons().any(|id| self.rules().weapon.name(id) == weapon)
    }

    pub(crate) fn stats(self) -> Stats {
        *self.actors().player_component::<Stats>(self.seat)
    }

    /// The stats that a card taken now will meet: those of the next room, or in a mission the present ones.
    pub(crate) fn coming_stats(self) -> Stats {
        if self.state().objective.leads_to_a_door() {
            self.run.preview(self.seat, None, None).player
        } else {
            self.stats()
        }
    }

    pub(crate) fn base_stats(self) -> Stats {
        self.actors().player_component::<Gear>(self.seat).base()
    }

    pub(crate) fn vault_cards(self) -> &'a [Card] {
        self.run.vault(self.seat)
    }

    /// The names of the technologies on offer, while the run waits at the vault.
    pub fn vault(self) -> Vec<&'a str> {
        self.vault_cards().iter().map(|card| self.rules().card_name(*card)).collect()
    }

    /// The recipes that taking a card would make possible.
    pub(crate) fn completed_by(self, card: Card) -> Vec<Card> {
        completed_by(self.rules(), &self.kit(), card)
    }

    /// The weapon or building that taking this card would put away.
    pub(crate) fn replaced_by(self, card: Card) -> Option<Card> {
        self.kit().replaced_by(self.rules(), card)
    }

    pub fn rerolls(self) -> u32 {
        self.run.rerolls_left(self.seat)
    }

    /// The names of the drone, the weapon, the building, and every spell, perk and relic.
    pub fn carried(self) -> Vec<&'a str> {
        self.kit().carried().map(|card| self.rules().card_name(card)).collect()
    }

    pub fn drone(self) -> Option<&'a str> {
        self.kit().drone.map(|id| self.rules().drone.name(id))
    }

    /// The name of the building that is carried, and its price in bullets.
    pub fn building(self) -> Option<(&'a str, u32)> {
        let buildings = &self.rules().building;
        let id = self.kit().building?;
        Some((buildings.name(id), buildings[id].price_for(&self.stats())))
    }

    pub fn buildings(self) -> impl Iterator<Item = BuildingView<'a>> {
        let TickContext { rules, now, .. } = self.context();
        self.actors().map::<(&Body, &Health, &Structure), _>(Kind::Building, move |components| {
            let (body, health, &Structure { kind, began, until, facing, .. }) = components;
            let time_left = 1.0 - (now - began).part_of(until - began);
            BuildingView {
                id: body.id,
                kind: rules.building.name(kind),
                position: body.position,
                radius: body.radius,
                facing,
                life: time_left.min(health.current / health.max),
            }
        })
    }

    pub fn companions(self) -> impl Iterator<Item = CompanionView<'a>> {
        let rules = self.rules();
        self.actors().map::<(&Body, &Follower), _>(Kind::Companion, |(body, follower)| {
            CompanionView {
                id: body.id,
                kind: rules.companion.name(follower.kind),
                position: body.position,
                previous: body.previous,
                facing: follower.facing,
            }
        })
    }

    /// The companion from which a blast at this place has come, if any. Its blasts name no card.
    #[cfg(feature = "window")]
    pub(crate) fn companion_at(self, at: Vec2) -> Option<CompanionView<'a>> {
        self.companions().find(|it| it.position.distance(at) < 12.0)
    }

    /// By slot.
    pub fn spells(self) -> impl Iterator<Item = SpellView<'a>> {
        let TickContext { rules, now, .. } = self.context();
        let stats = self.stats();
        let slots = self.kit().actives.clone().into_iter().zip(self.caster().cooldowns);
        slots.map(move |(id, Cooldown { cast_at, ready_at })| SpellView {
            name: rules.spell.name(id),
            school: &rules.spell[id].school.name,
            heat: rules.spell[id].heat_for(&stats),
            left: ready_at - now,
            charge: (now - cast_at).part_of(ready_at - cast_at),
        })
    }

    /// The school of each orb, oldest first.
    pub fn orbs(self) -> impl Iterator<Item = &'a str> {
        self.caster().orbs.clone().into_iter().map(move |school| self.rules().school.name(school))
    }

    pub fn power(self) -> Option<PowerView<'a>> {
        let TickContext { rules, now, .. } = self.context();
        let power = self.caster().power.filter(|power| now < power.until)?;
        // A revival or a cure takes its status off early.
        let status = Source::Status(rules.school[power.school].power.id);
        let is_at_work = self.actors().player_component::<Gear>(self.seat).has(status);
        let school = rules.school.name(power.school);
        is_at_work.then_some(PowerView { school, age: now - power.began, left: power.until - now })
    }

    /// Where the difference between a stat and its base comes from.
    pub(crate) fn stat_sources(self, stat: Stat) -> Vec<StatSource> {
        let rules = self.rules();
        self.actors().read_player::<(&Body, &Health, &Gear), _>(
            self.seat,
            |(body, health, gear)| {
                let facts = self.field().facts.about(body, health, gear);
                let source = |fitted: &Fitted| {
                    let source = fitted.source;
                    let fitting = rules.fitting(source);
                    let [add, percent] = [fitting.add, fitting.percent]
                        .map(|it| it.get(&stat).map_or(0.0, |by| by.get() * fitted.times()));
                    let counts = facts.meet(fitting.when);
                    StatSource { source, add, percent, counts }
                };
                gear.fitted
                    .iter()
                    .map(source)
                    .filter(|it| it.add != 0.0 || it.percent != 0.0)
                    .collect()
            },
        )
    }
}
