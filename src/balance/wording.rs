//! Card text, made from the rules themselves so that it cannot lie after an edit.

use super::schema::{
    Amount, Basis, Condition, Effect, Fitting, Guard, Means, Rule, Rules, Scaled, Side, Stat,
    Subject, Trigger, Zone,
};
use crate::text::{counted, titled};

/// Zones and weapons can name each other in a circle.
const DEEPEST: u32 = 3;

pub fn fitting(rules: &Rules, fitting: Fitting<'_>) -> String {
    sentences(Writer { rules, depth: 0 }.clauses(fitting))
}

fn sentences(clauses: Vec<String>) -> String {
    clauses.iter().map(|clause| titled(clause)).collect::<Vec<_>>().join(". ")
}

fn spaced(name: &str) -> String {
    name.replace('_', " ")
}

fn stat_name(stat: Stat) -> String {
    spaced(serde_json::json!(stat).as_str().unwrap_or_default())
}

fn signed(number: f32) -> String {
    format!("{number:+}").replace('-', "−")
}

fn damage(amount: Amount) -> String {
    match amount {
        Amount::Plain(number) => format!("{} damage", number.get()),
        Amount::Scaled(Scaled { percent, of }) => match of {
            Basis::Damage => format!("{}% damage", percent.get()),
            Basis::Health => format!("{}% of health", percent.get()),
        },
    }
}

fn means(list: &[Means]) -> String {
    let word = |means: &Means| match means {
        Means::Shot => "shot",
        Means::Ram => "ram",
        Means::Melee => "melee",
        Means::Blast => "blast",
        Means::Status => "status",
    };
    list.iter().map(word).collect::<Vec<_>>().join(" or ")
}

fn condition(when: Option<&Condition>) -> String {
    let Some(Condition { health_below_percent, unhurt_seconds, moving, still_seconds, in_view: _ }) =
        when
    else {
        return String::new();
    };
    let parts = [
        health_below_percent.map(|share| format!(" below {}% health", share.get())),
        unhurt_seconds.map(|time| format!(" after {} s unhurt", time.get())),
        moving.then(|| " while moving".into()),
        still_seconds.map(|time| format!(" after {} s still", time.get())),
    ];
    parts.into_iter().flatten().collect()
}

fn guard(guard: &Guard) -> String {
    let kind = if guard.against.is_empty() { "hit".into() } else { means(&guard.against) };
    let part = match guard.stop_percent.get() {
        100.0 => String::new(),
        share => format!("{share}% of "),
    };
    let side = if guard.arc_degrees.get() < 360.0 { " from the front" } else { "" };
    match guard.cooldown_seconds.get() {
        0.0 => format!("blocks {part}every {kind}{side}"),
        seconds => format!("blocks {part}one {kind}{side} every {seconds} s"),
    }
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    rules: &'a Rules,
    depth: u32,
}

impl Writer<'_> {
    fn clauses(self, fitting: Fitting<'_>) -> Vec<String> {
        let added = fitting.add.iter().map(|(stat, by)| (stat, signed(by.get())));
        let scaled = fitting.percent.iter().map(|(stat, by)| (stat, signed(by.get()) + "%"));
        let modifiers = added.chain(scaled).map(|(stat, by)| format!("{by} {}", stat_name(*stat)));
        let passive = modifiers.chain(fitting.guard.map(guard)).collect::<Vec<_>>().join(", ");
        let passive = (!passive.is_empty()).then(|| passive + &condition(fitting.when));
        passive.into_iter().chain(fitting.rule.values().map(|rule| self.rule(rule))).collect()
    }

    fn rule(self, rule: &Rule) -> String {
        let (cooldown, chance) = (rule.cooldown_seconds.get(), rule.chance_percent.get());
        let by = if rule.by.is_empty() { String::new() } else { means(&rule.by) + " " };
        let mut text = match rule.on {
            Trigger::Pulse => format!("every {cooldown} s"),
            Trigger::Start => "at first".into(),
            Trigger::Hit => format!("on {by}hit"),
            Trigger::Kill => format!("on {by}kill"),
            Trigger::Hurt => format!("on taking {by}damage"),
            Trigger::Death => format!("on {by}death"),
        };
        text += &condition(rule.when.as_ref());
        if chance < 100.0 {
            text += &format!(", {chance}% chance");
        }
        text += &format!(": {}", self.effects(&rule.then));
        if rule.at == Subject::Other && rule.on == Trigger::Hurt {
            text += " at the attacker";
        }
        if rule.on != Trigger::Pulse && cooldown >= 1.0 {
            text += &format!(" (once in {cooldown} s)");
        }
        text
    }

    fn effects<'e>(self, effects: impl IntoIterator<Item = &'e Effect>) -> String {
        let deeper = Self { depth: self.depth + 1, ..self };
        let words =
            effects.into_iter().filter(|_| self.depth < DEEPEST).map(|it| deeper.effect(it));
        words.collect::<Vec<_>>().join(" and ")
    }

    /// What a blow does: its damage, and what it passes on.
    fn payload(self, amount: Amount, then: &[Effect]) -> String {
        let parts = [(!amount.is_zero()).then(|| damage(amount)), Some(self.effects(then))];
        let parts = parts.into_iter().flatten().filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join(" and ")
    }

    fn effect(self, effect: &Effect) -> String {
        match effect {
            Effect::Fire(fire) => {
                let gun = &self.rules.weapon[fire.weapon.id];
                let payload = self.payload(gun.damage, &gun.then);
                format!("{} for {payload}", counted(gun.shots.get(), "shot"))
            }
            Effect::Beam(beam) => format!("a beam for {}", self.payload(beam.damage, &beam.then)),
            Effect::Explode(blast) => {
                let whom = match blast.hits {
                    Side::Foes => "foes",
                    Side::Allies => "allies",
                    Side::Everyone => "all",
                };
                format!("{} to {whom} nearby", self.payload(blast.damage, &blast.then))
            }
            Effect::Chain(chain) => {
                let payload = self.payload(chain.damage, &chain.then);
                format!("{payload} leaps to {} more", chain.leaps.get())
            }
            Effect::Zone(lay) => self.zone(&self.rules.zone[lay.name.id]),
            Effect::Summon(summon) => counted(summon.count.get(), &spaced(&summon.enemy.name)),
            Effect::Hurt(amount) => damage(*amount),
            Effect::Heal(Amount::Plain(health)) => format!("heal {}", health.get()),
            Effect::Heal(amount) => format!("heal {}", damage(*amount)),
            Effect::Heat(heat) => format!("{} heat", signed(heat.get())),
            Effect::Status(status) => spaced(&status.name),
            Effect::Drop(loot) => {
                let (bullets, health) = (loot.bullets.get(), loot.health_percent.get());
                let parts = [
                    (bullets > 0).then(|| format!("+{}", counted(bullets, "bullet"))),
                    (health > 0.0).then(|| format!("heal {health}%")),
                ];
                parts.into_iter().flatten().collect::<Vec<_>>().join(" and ")
            }
            Effect::Teleport => "teleport".into(),
            Effect::Vanish => "vanish".into(),
        }
    }

    fn zone(self, zone: &Zone) -> String {
        let payload = self.effects(zone.enter.iter().chain(&zone.inside));
        match zone.seconds.get() {
            0.0 => format!("after {} s, {payload}", zone.warn_seconds.get()),
            seconds => format!("a {seconds} s patch of {payload}"),
        }
    }
}
