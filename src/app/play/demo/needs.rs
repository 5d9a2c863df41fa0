//! What must be so for a card to do anything, as read from its rules.

use crate::balance::schema::{
    Card, Condition, Effect, Fitting, Gauge, Means, Path, Rule, Stat, Status, Subject, Trigger,
};
use crate::balance::{Id, Rules};

#[derive(Debug, Default)]
pub struct Needs {
    /// The gun would steal the show from a card that does not use it.
    pub holds_fire: bool,
    pub rams: bool,
    pub casts: bool,
    /// A god's power.
    pub power: bool,
    pub builds: bool,
    pub criticals: bool,
    pub heat: Option<Heat>,
    pub ailment: Option<Ailment>,
    /// Enemies that shoot, and time for them to attack.
    pub attackers: bool,
    pub wounds: bool,
    pub bullets_below: Option<u32>,
    /// Enemies on every side.
    pub surrounded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heat {
    /// It starts above this and stays there.
    Above(f32),
    /// It starts cold and climbs past this.
    RisingTo(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ailment {
    Any,
    Only(Id<Status>),
}

impl Needs {
    pub fn of(rules: &Rules, card: Card) -> Self {
        let mut needs = Self::default();
        match card {
            Card::Weapon(id) => {
                let gun = &rules.weapon[id];
                needs.surrounded = gun.path == Path::Orbit;
            }
            Card::Building(id) => {
                needs.builds = true;
                needs.holds_fire = true;
                needs.attackers = rules.building[id].solid;
            }
            Card::Relic(id) => {
                if let Some(link) = &rules.relic[id].companion {
                    needs.read(rules, rules.companion[link.id].fitting());
                    needs.holds_fire = true;
                }
            }
            Card::Spell(id) => needs.casts = rules.spell[id].is_active(),
            Card::Perk(_) | Card::Drone(_) => {}
        }
        if let Some(source) = card.source() {
            let fitting = rules.fitting(source);
            needs.read(rules, fitting);
            let is_busy = needs.rams || needs.casts || needs.builds || needs.surrounded;
            needs.holds_fire = (needs.holds_fire || is_busy) && !uses_the_gun(fitting);
        }
        needs
    }

    fn read(&mut self, rules: &Rules, fitting: Fitting<'_>) {
        for stat in fitting.add.keys().chain(fitting.percent.keys()) {
            self.read_stat(rules, *stat);
        }
        match fitting.per.map(|per| per.of) {
            Some(Gauge::Heat | Gauge::Chain) => self.stay_above(hot_mark(rules)),
            Some(Gauge::Speed) => self.rams = true,
            Some(Gauge::Wounds) => self.wounds = true,
            Some(Gauge::Bullets) | None => {}
        }
        self.attackers |= fitting.guard.is_some() && !self.rams;
        fitting.when.into_iter().for_each(|when| self.read_condition(rules, when));
        fitting.rule.values().for_each(|rule| self.read_rule(rules, rule));
    }

    fn read_stat(&mut self, rules: &Rules, stat: Stat) {
        use Stat::*;
        match stat {
            RamDamage | RamImpact | RamHeat => self.rams = true,
            SpellCooldown | SpellHeat => self.casts = true,
            PowerDuration => (self.casts, self.power) = (true, true),
            BuildingCost | BuildingSpeed | BuildingDurability | ExtraBuildings => {
                self.builds = true
            }
            Cooling | Heating | IdleCooling => self.stay_above(hot_mark(rules)),
            DamageTaken => self.attackers = true,
            HealingAllowance | Regeneration => self.wounds = true,
            RearVolleys => self.surrounded = true,
            _ => {}
        }
    }

    fn read_condition(&mut self, rules: &Rules, when: &Condition) {
        if when.hot {
            self.stay_above(hot_mark(rules));
        }
        when.heat_above.into_iter().for_each(|heat| self.stay_above(heat.get()));
        self.rams |= when.thrusting || when.moving;
        self.builds |= when.building_within.is_some();
        self.wounds |= when.health_below_percent.is_some();
        self.bullets_below = self.bullets_below.or(when.bullets_below.map(|it| it.get()));
    }

    fn read_rule(&mut self, rules: &Rules, rule: &Rule) {
        match rule.on {
            Trigger::Cast => self.casts = true,
            Trigger::Release => (self.casts, self.power) = (true, true),
            Trigger::Build | Trigger::Collapse => self.builds = true,
            Trigger::Critical => self.criticals = true,
            Trigger::Hurt => self.attackers = true,
            Trigger::RunHot => self.rise_to(hot_mark(rules)),
            Trigger::Shutdown => self.rise_to(rules.core.shutdown.get()),
            _ => {}
        }
        self.rams |= rule.by.contains(&Means::Ram) && !rule.by.contains(&Means::Shot);
        self.builds |= rule.at == Subject::Buildings;
        rule.when.iter().for_each(|when| self.read_condition(rules, when));
        if let Some(other) = &rule.if_other {
            let named = other.has.as_ref().map(|link| Ailment::Only(link.id));
            self.ailment = self.ailment.or(named).or(other.ailing.then_some(Ailment::Any));
        }
        for effect in &rule.then {
            match effect {
                Effect::Erase(_) => self.attackers = true,
                Effect::Recharge(_) => self.casts |= !self.rams && !self.criticals,
                Effect::Explode(_) | Effect::Volley(_) if rule.at == Subject::Bearer => {
                    self.surrounded = true
                }
                _ => {}
            }
        }
    }

    /// The first of a card's wishes for heat is the one that is shown.
    fn stay_above(&mut self, heat: f32) {
        self.heat.get_or_insert(Heat::Above(heat));
    }

    fn rise_to(&mut self, heat: f32) {
        self.heat.get_or_insert(Heat::RisingTo(heat));
    }
}

fn hot_mark(rules: &Rules) -> f32 {
    rules.core.hot.as_ref().map_or(rules.core.warning.get(), |hot| hot.above.get())
}

fn uses_the_gun(fitting: Fitting<'_>) -> bool {
    let mut stats = fitting.add.keys().chain(fitting.percent.keys());
    let is_about_shots = |rule: &Rule| match rule.on {
        Trigger::Hit | Trigger::Kill => rule.by.is_empty() || rule.by.contains(&Means::Shot),
        other => other.has_a_shot() || matches!(other, Trigger::Critical | Trigger::Fire),
    };
    stats.any(|it| matches!(it, Stat::Damage | Stat::RearVolleys))
        || fitting.rule.values().any(is_about_shots)
}
