//! The part of the view that shows what the player carries.

use super::buildings::{self, Built};
use super::components::{Body, BodyId, Health};
use super::facts::Facts;
use super::gear::Gear;
use super::kit::Kit;
use super::sights::Shield;
use super::view::View;
use crate::balance::schema::{Card, Source, Stat, Stats, Weapon};
use crate::math::{Ticks, Vec2};

/// An active spell in its slot.
#[derive(Clone, Copy, Debug, PartialEq)]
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
#[derive(Clone, Copy, Debug, PartialEq)]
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

/// What one fitting does to one stat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Share<'a> {
    pub source: &'a str,
    pub add: f32,
    pub percent: f32,
    /// Its condition holds, or it has none.
    pub counts: bool,
}

impl<'a> View<'a> {
    pub(crate) fn kit(self) -> &'a Kit {
        &self.run.room.pilot.kit
    }

    pub(crate) fn gun(self) -> &'a Weapon {
        &self.rules().weapon[self.kit().weapon]
    }

    pub(crate) fn stats(self) -> Stats {
        self.run.room.actors.player_stats()
    }

    pub(crate) fn vault_cards(self) -> &'a [Card] {
        self.run.vault()
    }

    /// The names of the technologies on offer, while the run waits at the vault.
    pub fn vault(self) -> Vec<&'a str> {
        self.vault_cards().iter().map(|card| self.rules().card_name(*card)).collect()
    }

    pub fn rerolls(self) -> u32 {
        self.run.rerolls_left()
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
        let (group, id) = (&self.rules().building, self.kit().building?);
        Some((group.name(id), buildings::price(&group[id], &self.stats())))
    }

    pub fn buildings(self) -> impl Iterator<Item = BuildingView<'a>> {
        let (rules, room) = (self.rules(), &self.run.room);
        let parts = room.actors.world.view::<(&Body, &Health, &Built)>();
        room.actors.buildings.iter().filter_map(move |entity| {
            let (body, health, built) = parts.get(*entity)?;
            let time = 1.0 - (room.now - built.began).part_of(built.until - built.began);
            Some(BuildingView {
                id: body.id,
                kind: rules.building.name(built.kind),
                position: body.position,
                radius: body.radius,
                facing: built.facing,
                life: time.min(health.now / health.most),
            })
        })
    }

    /// By slot.
    pub fn spells(self) -> impl Iterator<Item = SpellView<'a>> {
        let (rules, room) = (self.rules(), &self.run.room);
        let slots = self.kit().actives.iter().zip(room.pilot.casting.cooldowns);
        slots.map(move |(&id, (cast_at, returns_at))| SpellView {
            name: rules.spell.name(id),
            school: &rules.spell[id].school.name,
            heat: rules.spell[id].heat.get() * self.stats().factor(Stat::SpellHeat),
            left: returns_at - room.now,
            charge: (room.now - cast_at).part_of(returns_at - cast_at),
        })
    }

    /// The school of each orb, oldest first.
    pub fn orbs(self) -> impl Iterator<Item = &'a str> {
        self.run.room.pilot.casting.orbs.iter().map(move |school| self.rules().school.name(*school))
    }

    pub fn power(self) -> Option<PowerView<'a>> {
        let room = &self.run.room;
        let power = room.pilot.casting.power.filter(|power| room.now < power.until)?;
        Some(PowerView {
            school: self.rules().school.name(power.school),
            age: room.now - power.began,
            left: power.until - room.now,
        })
    }

    /// The player's guard, if one is up.
    pub(crate) fn player_shield(self) -> Option<Shield> {
        let actors = &self.run.room.actors;
        let (body, health) = actors.player();
        self.shield(None, (&body, &health, &actors.player_gear()))
    }

    /// Where the difference between a stat and its base comes from.
    pub(crate) fn shares(self, stat: Stat) -> Vec<Share<'a>> {
        let (rules, actors) = (self.rules(), &self.run.room.actors);
        let ((body, health), gear) = (actors.player(), actors.player_gear());
        let facts = Facts::of((&body, &health, &gear as &Gear), &actors.ambient);
        let share = |source: Source, stacks: u32| {
            let fitting = rules.fitting(source);
            let [add, percent] = [fitting.add, fitting.percent]
                .map(|it| it.get(&stat).map_or(0.0, |by| by.get() * stacks as f32));
            Share {
                source: rules.source_name(source),
                add,
                percent,
                counts: facts.meet(fitting.when),
            }
        };
        let shares = gear.fitted.iter().map(|fitted| share(fitted.source, fitted.stacks));
        shares.filter(|it| it.add != 0.0 || it.percent != 0.0).collect()
    }

    pub(crate) fn base_stats(self) -> Stats {
        *self.run.room.actors.player_gear().base
    }
}
