//! Card text, made from the rules themselves so that it cannot lie after an edit.

use super::schema::{
    Amount, Basis, Building, Card, Condition, Drone, Effect, Fitting, Gauge, Guard, Means, Path,
    Per, Relic, Rule, Rules, Scaled, Side, Spell, Stat, Stats, Status, Subject, Trigger, Weapon,
    Zone,
};
use crate::math::TICK_SECONDS;
use crate::text::{counted, titled};

/// Zones and weapons can name each other in a circle.
const DEEPEST: u32 = 4;
const WIDEST: usize = 4;
/// A gun that reaches less far than this says so.
const SHORT_RANGE: f32 = 450.0;

pub fn fitting(rules: &Rules, fitting: Fitting<'_>) -> String {
    sentences(Writer::new(rules).clauses(fitting))
}

/// For a fitting that enemies carry, whose foe is the reader.
pub fn hostile(rules: &Rules, fitting: Fitting<'_>) -> String {
    sentences(Writer { is_hostile: true, ..Writer::new(rules) }.clauses(fitting))
}

/// With the costs and times that it has for a player with these stats.
pub fn card(rules: &Rules, card: Card, stats: &Stats) -> String {
    let writer = Writer { stats, ..Writer::new(rules) };
    sentences(match card {
        Card::Weapon(id) => writer.weapon(&rules.weapon[id]),
        Card::Building(id) => writer.building(&rules.building[id]),
        Card::Spell(id) if rules.spell[id].is_active() => writer.spell(&rules.spell[id]),
        Card::Relic(id) => writer.relic(&rules.relic[id]),
        Card::Drone(id) => writer.drone(&rules.drone[id]),
        other => other.source().map(|it| writer.clauses(rules.fitting(it))).unwrap_or_default(),
    })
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

fn hundredths(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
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
            Basis::RamDamage => format!("{}% ram damage", percent.get()),
            Basis::Heat => format!("{}% of your heat as damage", percent.get()),
            Basis::Shot => format!("{}% shot damage", percent.get()),
            Basis::Bullets => format!("{}% of your bullets as damage", percent.get()),
            Basis::Speed => format!("{}% of your speed as damage", percent.get()),
        },
    }
}

fn per(per: &Per) -> String {
    let each = per.each.get();
    let step = match per.of {
        Gauge::Bullets => format!("{each} bullets carried"),
        Gauge::Heat => format!("{each} heat"),
        Gauge::Speed => format!("{each} speed"),
        Gauge::Chain if each == 1.0 => "kill in a hot chain".into(),
        Gauge::Chain => format!("{each} kills in a hot chain"),
        Gauge::Wounds => format!("{each}% health lost"),
    };
    format!(" per {step}, up to {}", counted(per.most.get(), "time"))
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
    let Some(when) = when else { return String::new() };
    let parts = [
        when.health_below_percent.map(|share| format!(" below {}% health", share.get())),
        when.unhurt_seconds.map(|time| format!(" after {} s unhurt", time.get())),
        when.moving.then(|| " while moving".into()),
        when.still_seconds.map(|time| format!(" after {} s still", time.get())),
        when.has.as_ref().map(|status| {
            let stacks = when.stacks.map(|it| format!("{} ", it.get())).unwrap_or_default();
            format!(" with {stacks}{}", spaced(&status.name))
        }),
        when.ailing.then(|| " with an ailment".into()),
        when.hot.then(|| " while hot".into()),
        when.of_a_wave.then(|| " (not summons)".into()),
        when.heat_above.map(|heat| format!(" above {} heat", heat.get())),
        when.bullets_below.map(|bullets| format!(" below {} bullets", bullets.get())),
        when.bullets_above.map(|bullets| format!(" above {} bullets", bullets.get())),
        when.bullets_multiple_of.map(|step| format!(" at a multiple of {} bullets", step.get())),
        when.thrusting.then(|| " while thrusting".into()),
        when.building_within.map(|_| " near a building".into()),
    ];
    parts.into_iter().flatten().collect()
}

fn modifier(stat: Stat, by: String) -> String {
    let bare = by.trim_start_matches('+');
    let plural = if bare == "1" { "" } else { "s" };
    match stat {
        Stat::ShotGrowth
        | Stat::Homing
        | Stat::HeatPerBullet
        | Stat::BulletArmour
        | Stat::Throttle
            if by.ends_with('%') =>
        {
            format!("{by} {}", stat_name(stat))
        }
        Stat::Bounces => format!("{by} bounce{plural}"),
        Stat::ExtraPhases => format!("{by} phase{plural}"),
        Stat::ExtraBuildings => format!("{by} building{plural} at once"),
        Stat::ShotKnockback => format!("{by} knockback"),
        Stat::CriticalChance | Stat::HealingAllowance if !by.ends_with('%') => {
            format!("{by}% {}", stat_name(stat))
        }
        Stat::ShotGrowth => format!("{by}% shot damage and size per 100 pixels flown"),
        Stat::Homing => format!("{by}° a second of homing"),
        Stat::ExtraVolleys => format!("{by} free volley{plural}"),
        Stat::RearVolleys => format!("{by} free volley{plural} backward"),
        Stat::HeatPerBullet => format!("{bare} heat in place of each bullet"),
        Stat::BulletArmour => {
            format!("each bullet stops {bare} damage")
        }
        Stat::Throttle => format!("never below {bare}% speed"),
        Stat::IdleCooling => format!("{by} cooling unless shut down"),
        Stat::Regeneration => format!("{by} health a second"),
        _ => format!("{by} {}", stat_name(stat)),
    }
}

fn guard(guard: &Guard) -> String {
    let kind = if guard.against.is_empty() { "hit".into() } else { means(&guard.against) };
    let part = match guard.stop_percent.get() {
        100.0 => String::new(),
        share => format!("{share}% of "),
    };
    let side = if guard.arc_degrees.get() < 360.0 { " from the front" } else { "" };
    let verb = if guard.reflects { "turns back" } else { "blocks" };
    match guard.cooldown_seconds.get() {
        0.0 => format!("{verb} {part}every {kind}{side}"),
        seconds => format!("{verb} {part}one {kind}{side} every {seconds} s"),
    }
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    rules: &'a Rules,
    /// Those of whoever carries what is described.
    stats: &'a Stats,
    /// What its rules' cooldowns are divided by.
    haste: f32,
    depth: u32,
    is_hostile: bool,
}

impl<'a> Writer<'a> {
    fn new(rules: &'a Rules) -> Self {
        Self { rules, stats: &Stats::USUAL, haste: 1.0, depth: 0, is_hostile: false }
    }

    fn clauses(self, fitting: Fitting<'_>) -> Vec<String> {
        let added = fitting.add.iter().map(|(stat, by)| (stat, signed(by.get())));
        let scaled = fitting.percent.iter().map(|(stat, by)| (stat, signed(by.get()) + "%"));
        let modifiers = added.chain(scaled).map(|(stat, by)| modifier(*stat, by));
        let modifiers = modifiers.collect::<Vec<_>>().join(", ");
        let modifiers =
            (!modifiers.is_empty()).then(|| modifiers + &fitting.per.map(per).unwrap_or_default());
        let passive =
            modifiers.into_iter().chain(fitting.guard.map(guard)).collect::<Vec<_>>().join(", ");
        let passive = (!passive.is_empty()).then(|| match condition(fitting.when).trim() {
            "" => passive,
            when => format!("{when}: {passive}"),
        });
        passive.into_iter().chain(fitting.rule.values().map(|rule| self.rule(rule))).collect()
    }

    fn relic(self, relic: &Relic) -> Vec<String> {
        let ally = relic.companion.iter().flat_map(|link| {
            Self::new(self.rules).clauses(self.rules.companion[link.id].fitting())
        });
        ally.chain(self.clauses(relic.fitting())).collect()
    }

    fn weapon(self, gun: &Weapon) -> Vec<String> {
        let interval = gun.interval_for(self.stats).max(TICK_SECONDS);
        let interval = hundredths(interval + gun.charge_for(self.stats));
        let costs = [
            Some(hundredths(gun.bullets_for(self.stats)))
                .filter(|it| *it > 0.0)
                .map(|it| format!("{it} bullet{}", if it == 1.0 { "" } else { "s" })),
            Some(hundredths(gun.heat_for(self.stats)))
                .filter(|it| *it > 0.0)
                .map(|it| format!("{it} heat")),
        ];
        let cost = Some(costs.into_iter().flatten().collect::<Vec<_>>().join(" and "))
            .filter(|it| !it.is_empty());
        vec![
            self.volley(gun),
            format!("Costs {}, every {interval} s", cost.unwrap_or("nothing".into())),
        ]
    }

    fn volley(self, gun: &Weapon) -> String {
        let path = match gun.path {
            Path::Straight => None,
            Path::Orbit => Some("orbiting"),
            Path::Return => Some("returning"),
            Path::Lob => Some("lobbed"),
            Path::Instant => Some("instant"),
        };
        let moment = |name: &str, effects: &[Effect]| {
            (!effects.is_empty()).then(|| format!("{name} {}", self.effects(effects)))
        };
        let qualities = [
            path.map(String::from),
            gun.charge.as_ref().map(|_| "at full charge".into()),
            (gun.homing_degrees_per_second.get() > 0.0).then(|| "homing".into()),
            (gun.range.get() < SHORT_RANGE).then(|| "short range".into()),
            Some(gun.pierce_for(self.stats)).filter(|it| *it > 0).map(|it| format!("pierces {it}")),
            Some(gun.bounces.get()).filter(|it| *it > 0).map(|it| counted(it, "bounce")),
            moment("at the muzzle", &gun.muzzle),
            moment("in flight", &gun.trail),
            moment("on a bounce", &gun.bounce),
            moment("on a kill", &gun.kill),
            moment("then", &gun.burst),
        ];
        let shots = format!(
            "{} for {}",
            counted(gun.shots.get(), "shot"),
            self.payload(gun.damage, &gun.then)
        );
        std::iter::once(shots).chain(qualities.into_iter().flatten()).collect::<Vec<_>>().join(", ")
    }

    fn building(self, building: &Building) -> Vec<String> {
        let roles = [
            (building.solid, "blocks shots and bodies"),
            (building.lures, "enemies go for it instead of you"),
        ];
        let roles = roles.into_iter().filter(|(has, _)| *has).map(|(_, role)| role.to_owned());
        let price = counted(building.price_for(self.stats), "bullet");
        let seconds = hundredths(building.seconds_for(self.stats));
        let terms = format!("{price}, {seconds} s, {} at once", building.most_for(self.stats));
        let haste = self.stats.factor(Stat::BuildingSpeed);
        let own = Self { haste, ..Self::new(self.rules) };
        roles.chain(own.clauses(building.fitting())).chain([terms]).collect()
    }

    fn spell(self, spell: &Spell) -> Vec<String> {
        let heat = hundredths(spell.heat_for(self.stats));
        let terms = format!("{heat} heat, every {} s", hundredths(spell.cooldown_for(self.stats)));
        std::iter::once(self.effects(&spell.cast))
            .chain(self.clauses(spell.fitting()))
            .chain([terms])
            .collect()
    }

    fn drone(self, drone: &Drone) -> Vec<String> {
        let weapons = drone.weapon.iter().chain(&drone.second_weapon).map(|it| &it.name);
        let names = weapons.chain(drone.building.iter().map(|it| &it.name));
        let clauses: Vec<_> = names
            .map(|it| format!("comes with the {}", spaced(it)))
            .chain(self.clauses(drone.fitting()))
            .collect();
        if clauses.is_empty() {
            vec!["good at everything, best at nothing".into()]
        } else {
            clauses
        }
    }

    fn status(self, name: &str, status: &Status) -> String {
        if status.ailment || self.depth >= DEEPEST {
            return spaced(name);
        }
        let stacks = Some(status.most_stacks.get())
            .filter(|it| *it > 1)
            .map(|it| format!(", stacking to {it}"));
        let time = if status.permanent {
            "the room".into()
        } else {
            format!("{} s", status.seconds.get())
        };
        let clauses = Self { haste: 1.0, ..self }.clauses(status.fitting());
        format!("{} for {time}{}", clauses.join(", "), stacks.unwrap_or_default())
    }

    fn rule(self, rule: &Rule) -> String {
        let cooldown = hundredths(rule.cooldown_seconds.get() / self.haste);
        let chance = rule.chance_percent.get();
        let by = if rule.by.is_empty() { String::new() } else { means(&rule.by) + " " };
        let mut text = match rule.on {
            Trigger::Pulse if cooldown == 0.0 && rule.at != Subject::Bearer => {
                "when a foe is near".into()
            }
            Trigger::Pulse => format!("every {cooldown} s"),
            Trigger::Start => "at first".into(),
            Trigger::Expire => "at the end".into(),
            Trigger::Hit => format!("on {by}hit"),
            Trigger::Kill => format!("on {by}kill"),
            Trigger::Hurt => format!("on taking {by}damage"),
            Trigger::Death => format!("on {by}death"),
            Trigger::Critical => "on a critical hit".into(),
            Trigger::Miss => "on a miss".into(),
            Trigger::Cast => "on casting".into(),
            Trigger::Release => "on a god's power".into(),
            Trigger::Build => "on building".into(),
            Trigger::Collapse => "when a building falls".into(),
            Trigger::Clear => "on clearing a room".into(),
            Trigger::RunHot => "on running hot".into(),
            Trigger::Shutdown => "on a shutdown".into(),
            Trigger::Fire => "on firing".into(),
            Trigger::ShotFlight => "as a shot flies".into(),
            Trigger::ShotHit => "on shot hit".into(),
            Trigger::ShotKill => "on shot kill".into(),
            Trigger::ShotBounce => "on a bounce".into(),
            Trigger::ShotEnd => "where a shot ends".into(),
        };
        if rule
            .if_other
            .as_ref()
            .is_some_and(|it| it.has.is_some() || it.ailing || it.health_below_percent.is_some())
        {
            text += " of a foe";
        }
        text += &(condition(rule.if_other.as_ref()) + &condition(rule.when.as_ref()));
        if chance < 100.0 {
            text += &format!(", {chance}% chance");
        }
        if rule.at == Subject::Buildings {
            text += ", from each building";
        }
        text += &format!(": {}", self.effects(&rule.then));
        if rule.at == Subject::Other && rule.on == Trigger::Hurt {
            text += " at the attacker";
        }
        if rule.at == Subject::NearestFoe {
            text += " to the nearest foe in reach";
        }
        if rule.per_stack {
            text += " for each stack";
        }
        if rule.on != Trigger::Pulse && cooldown > 0.0 {
            text += &format!(" (once in {cooldown} s)");
        }
        if let Some(most) = rule.most_per_room {
            text += &format!(" ({} a room)", counted(most.get(), "time"));
        }
        text
    }

    fn effects<'e>(self, effects: impl IntoIterator<Item = &'e Effect>) -> String {
        let deeper = Self { depth: self.depth + 1, ..self };
        let words = effects
            .into_iter()
            .take(if self.depth < DEEPEST { WIDEST } else { 0 })
            .map(|it| deeper.effect(it));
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
            Effect::Fire(fire) => self.volley(&self.rules.weapon[fire.weapon.id]),
            Effect::Beam(beam) => format!("a beam for {}", self.payload(beam.damage, &beam.then)),
            Effect::Explode(blast) => {
                let whom = match blast.hits {
                    Side::Foes if self.is_hostile => "you",
                    Side::Allies if self.is_hostile => "other enemies",
                    Side::Foes => "foes",
                    Side::Allies => "allies",
                    Side::Everyone => "all",
                };
                let place = if blast.arc_degrees.get() < 360.0 { "in front" } else { "nearby" };
                match self.payload(blast.damage, &blast.then) {
                    nothing if nothing.is_empty() => format!("throw {whom} back"),
                    payload => format!("{payload} to {whom} {place}"),
                }
            }
            Effect::Chain(chain) => {
                let payload = self.payload(chain.damage, &chain.then);
                format!("{payload} leaps to {}", counted(chain.leaps.get(), "foe"))
            }
            Effect::Zone(lay) => {
                let zone = self.zone(&self.rules.zone[lay.name.id]);
                match lay.count.get() {
                    1 => zone,
                    count => format!("{zone}, in {count} places"),
                }
            }
            Effect::Summon(summon) => counted(summon.count.get(), &spaced(&summon.enemy.name)),
            Effect::Hurt(amount) => damage(*amount),
            Effect::Heal(Amount::Plain(health)) => format!("heal {}", health.get()),
            Effect::Heal(amount) => format!("heal {}", damage(*amount)),
            Effect::Heat(heat) => format!("{} heat", signed(heat.get())),
            Effect::Status(link) => self.status(&link.name, &self.rules.status[link.id]),
            Effect::Cure(link) if self.rules.status[link.id].ailment => {
                format!("cure {}", spaced(&link.name))
            }
            Effect::Cure(_) => "lose it all".into(),
            Effect::Dash(dash) => format!("dash unharmed for {} s", dash.seconds.get()),
            Effect::Erase(_) => "wipe out shots".into(),
            Effect::Recharge(time) => format!("spells return {} s sooner", time.get()),
            Effect::Drop(loot) => {
                let bullets = loot.bullets.get();
                let share = loot.bullets_percent.get();
                let health = loot.health_percent.get();
                let parts = [
                    (bullets > 0).then(|| format!("+{}", counted(bullets, "bullet"))),
                    (share > 0.0).then(|| format!("+{share}% of your bullets")),
                    (health > 0.0).then(|| format!("heal {health}%")),
                ];
                parts.into_iter().flatten().collect::<Vec<_>>().join(" and ")
            }
            Effect::Teleport(_) => "teleport to your aim".into(),
            Effect::Vanish => "it is gone".into(),
            Effect::Split(split) => {
                let shots = counted(split.shots.get(), "shot");
                format!("splits into {shots} at {}% damage", split.damage_percent.get())
            }
            Effect::Volley(volley) => {
                let volleys = counted(volley.count.get(), "free volley");
                match volley.damage_percent.get() {
                    100.0 => volleys,
                    share => format!("{volleys} at {share}% damage"),
                }
            }
            Effect::Pull(_) => "pull foes in".into(),
            Effect::Build(link) => format!("a free {}", spaced(&link.name)),
            Effect::Spend(bullets) => format!("−{}", counted(bullets.get(), "bullet")),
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

#[cfg(test)]
mod tests {
    use crate::balance::Tables;

    fn text(tables: &Tables, name: &str) -> String {
        super::card(tables.rules(), tables.rules().card(name).unwrap(), &super::Stats::USUAL)
    }

    #[test]
    fn a_cards_text_follows_its_rules() {
        assert!(
            text(&Tables::shipped(), "berserk")
                .ends_with("n ram or melee hit: +5% attack speed for 2 s, stacking to 5")
        );
        let edit = "status.berserk = { seconds = 9, most_stacks = 1, percent.attack_speed = -7 }\nspell.berserk.rule.blood.on = \"kill\"";
        let edited = Tables::builder().toml("edit", edit).build().unwrap();
        assert!(
            text(&edited, "berserk").ends_with("n ram or melee kill: −7% attack speed for 9 s")
        );
    }

    #[test]
    fn rules_that_name_each_other_in_a_circle_still_have_a_text() {
        let circle = "weapon.slug_gun.burst.fire.weapon = \"slug_gun\"";
        assert!(
            text(&Tables::builder().toml("circle", circle).build().unwrap(), "slug_gun").len()
                < 400
        );
    }

    #[test]
    fn at_most_a_quarter_of_the_relics_are_plain_bonuses() {
        let tables = Tables::shipped();
        let relics = || tables.rules().relic.values();
        let plain = relics().filter(|it| {
            it.rule.is_empty()
                && it.guard.is_none()
                && it.when.is_none()
                && it.per.is_none()
                && it.companion.is_none()
        });
        assert!(relics().count() >= 40 && 4 * plain.count() <= relics().count());
    }
}
