//! The fittings that a body carries, and the stats that follow from them.

use serde::{Deserialize, Serialize};

use super::components::{Agent, Body, Health};
use super::facts::{Ambient, Facts};
use crate::balance::Rules;
use crate::balance::schema::{Rule, Source, Stat, Stats, Trigger};
use crate::math::Ticks;

/// Safety limits on piled-up modifiers.
const LEAST_HEALTH: f32 = 0.01;
const GREATEST_STAT: f32 = 1e9;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fitted {
    pub source: Source,
    pub stacks: u32,
    /// When it wears off, if it does.
    pub until: Option<Ticks>,
    /// Who its rules act for, if not its bearer.
    pub giver: Option<Agent>,
    pub guard_up_at: Ticks,
    /// Whether its condition held when last looked at; `None` if it has none.
    holds: Option<bool>,
    /// For each of its rules.
    pub rules: Vec<RuleState>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RuleState {
    pub on: Trigger,
    pub ready_at: Ticks,
    pub uses: u32,
}

/// Its fields are in this order so that all that each tick reads lies together in memory.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(C)]
pub struct Gear {
    pub fitted: Vec<Fitted>,
    /// A bit for each trigger that any of its rules has waited for.
    triggers: u32,
    /// The stats stay right until a fitting comes or goes, or its condition turns.
    is_settled: bool,
    /// Some fitting wears off or has a condition, so each tick must look.
    is_restless: bool,
    pub stats: Stats,
    pub base: Box<Stats>,
}

impl Gear {
    pub fn new(
        rules: &Rules,
        base: Stats,
        sources: impl IntoIterator<Item = Source>,
        now: Ticks,
    ) -> Self {
        let mut gear = Self {
            base: base.into(),
            stats: base,
            fitted: Vec::new(),
            triggers: 0,
            is_settled: true,
            is_restless: false,
        };
        for source in sources.into_iter().filter(|it| !rules.fitting(*it).is_inert()) {
            gear.fit(rules, source, now);
        }
        gear.add_up(rules);
        gear
    }

    pub fn fit(&mut self, rules: &Rules, source: Source, now: Ticks) -> &mut Fitted {
        let fitting = rules.fitting(source);
        self.triggers |= fitting.rule.values().fold(0, |bits, rule| bits | 1 << rule.on as u32);
        self.is_settled = false;
        let state = |rule: &Rule| {
            // The first pulse comes after one whole beat.
            let wait =
                if rule.on == Trigger::Pulse { rule.cooldown_seconds.ticks() } else { Ticks::ZERO };
            RuleState { on: rule.on, ready_at: now + wait, uses: 0 }
        };
        let (index, rules) = (self.fitted.len(), fitting.rule.values().map(state).collect());
        let (until, giver, holds) = (None, None, fitting.when.map(|_| false));
        self.fitted.push(Fitted {
            source,
            stacks: 1,
            until,
            giver,
            guard_up_at: now,
            holds,
            rules,
        });
        &mut self.fitted[index]
    }

    pub fn has(&self, source: Source) -> bool {
        self.fitted.iter().any(|fitted| fitted.source == source)
    }

    pub fn find(&mut self, source: Source) -> Option<&mut Fitted> {
        self.is_settled = false;
        self.fitted.iter_mut().find(|fitted| fitted.source == source)
    }

    pub fn remove(&mut self, source: Source) {
        self.is_settled = false;
        self.fitted.retain(|fitted| fitted.source != source);
    }

    pub fn has_pulse_due(&self, now: Ticks) -> bool {
        let is_due = |state: &RuleState| state.on == Trigger::Pulse && now >= state.ready_at;
        self.listens_for(Trigger::Pulse) && self.fitted.iter().any(|it| it.rules.iter().any(is_due))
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

    /// Brings the stats up to date with time and with the body's state. Returns whether they changed.
    #[inline]
    pub fn settle(&mut self, rules: &Rules, body: (&Body, &Health), ambient: &Ambient) -> bool {
        if self.is_restless || !self.is_settled {
            self.wear(ambient.now);
            self.test_conditions(rules, body, ambient);
        }
        let is_stale = !self.is_settled;
        if is_stale {
            self.add_up(rules);
        }
        is_stale
    }

    fn test_conditions(
        &mut self,
        rules: &Rules,
        (body, health): (&Body, &Health),
        ambient: &Ambient,
    ) {
        for index in 0..self.fitted.len() {
            if let Fitted { source, holds: Some(held), .. } = self.fitted[index] {
                let holds =
                    Facts::of((body, health, self), ambient).meet(rules.fitting(source).when);
                self.fitted[index].holds = Some(holds);
                self.is_settled &= holds == held;
            }
        }
    }

    /// Its stats on another base, without whatever has a condition.
    pub fn stats_on(&self, rules: &Rules, base: Stats) -> Stats {
        let mut gear = Self { base: base.into(), ..self.clone() };
        gear.fitted.retain(|fitted| fitted.holds.is_none());
        gear.add_up(rules);
        gear.stats
    }

    fn add_up(&mut self, rules: &Rules) {
        let (mut adds, mut percents) = (Stats::ZERO, Stats::ZERO);
        self.is_settled = true;
        self.is_restless = self.fitted.iter().any(|it| it.until.is_some() || it.holds.is_some());
        for fitted in self.fitted.iter().filter(|it| it.holds != Some(false)) {
            let (fitting, stacks) = (rules.fitting(fitted.source), fitted.stacks as f32);
            fitting.add.iter().for_each(|(stat, by)| adds[*stat] += by.get() * stacks);
            fitting.percent.iter().for_each(|(stat, by)| percents[*stat] += by.get() * stacks);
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
