//! The fittings that a body carries, and the stats that follow from them.

use super::actors::Agent;
use super::facts::Facts;
use crate::balance::Rules;
use crate::balance::schema::{Source, Stat, Stats, Trigger};
use crate::math::Ticks;

/// Safety limits on piled-up modifiers.
const LEAST_HEALTH: f32 = 0.01;
const GREATEST_STAT: f32 = 1e9;

#[derive(Clone, Debug)]
pub struct Fitted {
    pub source: Source,
    pub stacks: u32,
    /// When it wears off, if it does.
    pub until: Option<Ticks>,
    /// Who its rules act for, if not its bearer.
    pub giver: Option<Agent>,
    pub guard_up_at: Ticks,
    /// For each of its rules.
    pub rules: Vec<RuleState>,
}

#[derive(Clone, Copy, Debug)]
pub struct RuleState {
    pub ready_at: Ticks,
    pub uses: u32,
}

#[derive(Clone, Debug)]
pub struct Gear {
    pub base: Stats,
    pub stats: Stats,
    pub fitted: Vec<Fitted>,
    /// A bit for each trigger that any of its rules has waited for.
    triggers: u32,
    /// The stats stay right until a fitting comes or goes.
    is_settled: bool,
}

impl Gear {
    pub fn new(
        rules: &Rules,
        base: Stats,
        sources: impl IntoIterator<Item = Source>,
        now: Ticks,
    ) -> Self {
        let mut gear =
            Self { base, stats: base, fitted: Vec::new(), triggers: 0, is_settled: true };
        for source in sources.into_iter().filter(|it| !rules.fitting(*it).is_inert()) {
            gear.fit(rules, source, now);
        }
        gear.add_up(rules, None);
        gear
    }

    pub fn fit(&mut self, rules: &Rules, source: Source, now: Ticks) -> &mut Fitted {
        let own = rules.fitting(source).rule;
        self.triggers |= own.values().fold(0, |bits, rule| bits | 1 << rule.on as u32);
        self.is_settled = false;
        // The first pulse comes after one whole beat.
        let ready_at = own.values().map(|rule| match rule.on {
            Trigger::Pulse => now + rule.cooldown_seconds.ticks(),
            _ => now,
        });
        let (index, rules) =
            (self.fitted.len(), ready_at.map(|ready_at| RuleState { ready_at, uses: 0 }).collect());
        let (until, giver) = (None, None);
        self.fitted.push(Fitted { source, stacks: 1, until, giver, guard_up_at: now, rules });
        &mut self.fitted[index]
    }

    pub fn find(&mut self, source: Source) -> Option<&mut Fitted> {
        self.is_settled = false;
        self.fitted.iter_mut().find(|fitted| fitted.source == source)
    }

    pub fn remove(&mut self, source: Source) {
        self.is_settled = false;
        self.fitted.retain(|fitted| fitted.source != source);
    }

    pub fn has_pulse_due(&self, rules: &Rules, now: Ticks) -> bool {
        let is_due = |fitted: &Fitted| {
            let mut own = fitted.rules.iter().zip(rules.fitting(fitted.source).rule.values());
            own.any(|(state, rule)| now >= state.ready_at && rule.on == Trigger::Pulse)
        };
        self.listens_for(Trigger::Pulse)
            && self.fitted.iter().filter(|it| !it.rules.is_empty()).any(is_due)
    }

    pub fn listens_for(&self, trigger: Trigger) -> bool {
        self.triggers & 1 << trigger as u32 != 0
    }

    /// Takes off what has worn off by `now`.
    pub fn wear(&mut self, now: Ticks) {
        let before = self.fitted.len();
        self.fitted.retain(|fitted| fitted.until.is_none_or(|end| now < end));
        self.is_settled &= self.fitted.len() == before;
    }

    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// With no facts, whatever has a condition is left out.
    pub fn add_up(&mut self, rules: &Rules, facts: Option<&Facts>) {
        let (mut adds, mut percents) = (Stats::ZERO, Stats::ZERO);
        self.is_settled = true;
        for fitted in &self.fitted {
            let (fitting, stacks) = (rules.fitting(fitted.source), fitted.stacks as f32);
            self.is_settled &= fitting.when.is_none();
            if facts.map_or(fitting.when.is_none(), |facts| facts.meet(fitting.when)) {
                fitting.add.iter().for_each(|(stat, by)| adds[*stat] += by.get() * stacks);
                fitting.percent.iter().for_each(|(stat, by)| percents[*stat] += by.get() * stacks);
            }
        }
        for &stat in Stat::ALL {
            let (sum, factor) = (self.base[stat] + adds[stat], 1.0 + percents[stat] / 100.0);
            self.stats[stat] = (sum.max(0.0) * factor.max(0.0)).min(GREATEST_STAT);
        }
        self.stats[Stat::Health] = self.stats[Stat::Health].max(LEAST_HEALTH);
        let least = rules.arena.least_damage_taken_percent.get();
        self.stats[Stat::DamageTaken] = self.stats[Stat::DamageTaken].max(least);
    }
}
