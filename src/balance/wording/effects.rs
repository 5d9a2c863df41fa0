//! Rules and their effects, which may lead to other rules.

use super::clauses::{condition, damage, listed, means, sign};
use super::{Writer, hundredths};
use crate::balance::Entry;
use crate::balance::schema::{
    Amount, Building, Effect, Enemy, Rule, Side, Status, Subject, Trigger, Zone,
};
use crate::language::{all_of, id_of, name_of, say};

/// Zones and weapons can name each other in a circle.
const DEEPEST: u32 = 4;
const WIDEST: usize = 4;

impl Writer<'_> {
    pub(super) fn rule(self, rule: &Rule) -> String {
        let seconds = hundredths(rule.cooldown_seconds.get() / self.haste);
        let mut text =
            say!("rule", trigger = trigger(rule, seconds), effects = self.effects(&rule.then));
        if rule.at == Subject::Other && rule.on == Trigger::Hurt {
            text = say!("rule-at-attacker", rule = text);
        }
        if rule.at == Subject::NearestFoe {
            text = say!("rule-at-nearest", rule = text);
        }
        if rule.per_stack {
            text = say!("rule-per-stack", rule = text);
        }
        if rule.on != Trigger::Pulse && seconds > 0.0 {
            text = say!("rule-cooldown", rule = text, seconds = seconds);
        }
        if let Some(most) = rule.most_per_room {
            text = say!("rule-most", rule = text, n = most.get());
        }
        text
    }

    pub(super) fn effects<'e>(self, effects: impl IntoIterator<Item = &'e Effect>) -> String {
        let deeper = Self { depth: self.depth + 1, ..self };
        let shown = effects.into_iter().take(if self.depth < DEEPEST { WIDEST } else { 0 });
        all_of(shown.map(|it| deeper.effect(it)))
    }

    /// What a blow does: its damage, and what it passes on.
    pub(super) fn payload(self, amount: Amount, then: &[Effect]) -> String {
        let parts = [(!amount.is_zero()).then(|| damage(amount)), Some(self.effects(then))];
        all_of(parts.into_iter().flatten().filter(|part| !part.is_empty()))
    }

    fn effect(self, effect: &Effect) -> String {
        match effect {
            Effect::Fire(fire) => self.volley(&self.rules.weapon[fire.weapon.id]),
            Effect::Beam(beam) => {
                say!("effect-beam", payload = self.payload(beam.damage, &beam.then))
            }
            Effect::Explode(blast) => {
                let whom = match blast.hits {
                    Side::Foes if self.is_hostile => "you",
                    Side::Allies if self.is_hostile => "others",
                    Side::Foes => "foes",
                    Side::Allies => "allies",
                    Side::Everyone => "all",
                };
                match self.payload(blast.damage, &blast.then) {
                    nothing if nothing.is_empty() => say!("effect-shove", whom = whom),
                    payload if blast.arc_degrees.get() < 360.0 => {
                        say!("effect-cone", payload = payload, whom = whom)
                    }
                    payload => say!("effect-blast", payload = payload, whom = whom),
                }
            }
            Effect::Chain(chain) => {
                let payload = self.payload(chain.damage, &chain.then);
                say!("effect-chain", payload = payload, n = chain.leaps.get())
            }
            Effect::Zone(lay) => {
                let zone = self.zone(&self.rules.zone[lay.name.id]);
                match lay.count.get() {
                    1 => zone,
                    count => say!("effect-zones", zone = zone, n = count),
                }
            }
            Effect::Summon(summon) => {
                let enemy = name_of(Enemy::GROUP, &summon.enemy.name);
                say!("effect-summon", n = summon.count.get(), enemy = enemy)
            }
            Effect::Hurt(amount) => damage(*amount),
            Effect::Heal(Amount::Plain(health)) => say!("effect-heal", n = health.get()),
            Effect::Heal(amount) => say!("effect-heal-amount", amount = damage(*amount)),
            Effect::Heat(heat) => {
                say!("effect-heat", sign = sign(heat.get()), n = heat.get().abs())
            }
            Effect::Status(link) => self.status(&link.name, &self.rules.status[link.id]),
            Effect::Cure(link) if self.rules.status[link.id].ailment => {
                say!("effect-cure", status = name_of(Status::GROUP, &link.name))
            }
            Effect::Cure(_) => say!("effect-lose"),
            Effect::Dash(dash) => say!("effect-dash", seconds = dash.seconds.get()),
            Effect::Erase(_) => say!("effect-erase"),
            Effect::Recharge(time) => say!("effect-recharge", seconds = time.get()),
            Effect::Drop(loot) => {
                let bullets = loot.bullets.get();
                let share = loot.bullets_percent.get();
                let health = loot.health_percent.get();
                let parts = [
                    (bullets > 0).then(|| say!("effect-bullets", n = bullets)),
                    (share > 0.0).then(|| say!("effect-interest", percent = share)),
                    (health > 0.0).then(|| say!("effect-repair", percent = health)),
                ];
                all_of(parts.into_iter().flatten())
            }
            Effect::Teleport(_) => say!("effect-teleport"),
            Effect::Vanish => say!("effect-vanish"),
            Effect::Split(split) => {
                say!("effect-split", n = split.shots.get(), percent = split.damage_percent.get())
            }
            Effect::Volley(volley) => match volley.damage_percent.get() {
                100.0 => say!("effect-volleys", n = volley.count.get()),
                share => say!("effect-weak-volleys", n = volley.count.get(), percent = share),
            },
            Effect::Pull(_) => say!("effect-pull"),
            Effect::Build(link) => {
                say!("effect-build", name = name_of(Building::GROUP, &link.name))
            }
            Effect::Spend(bullets) => say!("effect-spend", n = bullets.get()),
        }
    }

    fn status(self, name: &str, status: &Status) -> String {
        if status.ailment || self.depth >= DEEPEST {
            return say!("effect-ailment", status = name_of(Status::GROUP, name));
        }
        let bonus =
            listed(Self { haste: 1.0, ..self }.clauses(status.fitting())).unwrap_or_default();
        let text = if status.permanent {
            say!("effect-for-the-room", bonus = bonus)
        } else {
            say!("effect-for-a-time", bonus = bonus, seconds = status.seconds.get())
        };
        match status.most_stacks.get() {
            ..=1 => text,
            most => say!("effect-stacking", effect = text, n = most),
        }
    }

    fn zone(self, zone: &Zone) -> String {
        let payload = self.effects(zone.enter.iter().chain(&zone.inside));
        match zone.seconds.get() {
            0.0 => say!("effect-delayed", seconds = zone.warn_seconds.get(), payload = payload),
            seconds => say!("effect-patch", seconds = seconds, payload = payload),
        }
    }
}

/// When a rule acts. `seconds` is its cooldown.
fn trigger(rule: &Rule, seconds: f32) -> String {
    let has_means =
        matches!(rule.on, Trigger::Hit | Trigger::Kill | Trigger::Hurt | Trigger::Death);
    let mut text = match rule.on {
        Trigger::Pulse if seconds == 0.0 && rule.at != Subject::Bearer => say!("trigger-near"),
        on if has_means && !rule.by.is_empty() => say!(id_of("by", on), means = means(&rule.by)),
        on => say!(id_of("on", on), seconds = seconds),
    };
    let other = rule.if_other.as_ref();
    if let Some(when) = condition(other) {
        let is_of_a_foe = other
            .is_some_and(|it| it.has.is_some() || it.ailing || it.health_below_percent.is_some());
        text = if is_of_a_foe {
            say!("trigger-if-foe", trigger = text, condition = when)
        } else {
            say!("trigger-if", trigger = text, condition = when)
        };
    }
    if let Some(when) = condition(rule.when.as_ref()) {
        text = say!("trigger-if", trigger = text, condition = when);
    }
    if rule.chance_percent.get() < 100.0 {
        text = say!("trigger-chance", trigger = text, percent = rule.chance_percent.get());
    }
    if rule.at == Subject::Buildings {
        text = say!("trigger-buildings", trigger = text);
    }
    text
}
