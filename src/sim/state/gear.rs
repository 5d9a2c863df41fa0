//! The fittings that a body carries, and the stats that follow from them.

use serde::{Deserialize, Serialize};

use super::agent::Agent;
use super::body::{Body, Health};
use super::facts::RoomFacts;
use crate::balance::Rules;
use crate::balance::schema::{Rule, Source, Stat, Stats, Trigger};
use crate::math::Ticks;
use crate::sim::arena::Team;

/// Safety limits on piled-up modifiers.
const LEAST_HEALTH: f32 = 0.01;
const GREATEST_STAT: f32 = 1e9;

/// One fitting on one body.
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
    pub(in crate::sim) holds: Option<bool>,
    /// The steps of its `per` when last looked at; `None` if it has none.
    pub(in crate::sim) steps: Option<u32>,
    /// One for each of its rules.
    pub rules: Vec<RuleState>,
}

impl Fitted {
    /// How often its modifiers count.
    pub fn times(&self) -> f32 {
        self.stacks as f32 * self.steps.unwrap_or(1) as f32
    }

    fn is_restless(&self) -> bool {
        self.until.is_some() || self.holds.is_some() || self.steps.is_some()
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RuleState {
    pub on: Trigger,
    pub ready_at: Ticks,
    pub uses: u32,
}

impl RuleState {
    fn new(rule: &Rule, now: Ticks) -> Self {
        // The first pulse comes after one whole beat.
        let wait =
            if rule.on == Trigger::Pulse { rule.cooldown_seconds.ticks() } else { Ticks::ZERO };
        Self { on: rule.on, ready_at: now + wait, uses: 0 }
    }

    pub fn is_ready_for(&self, trigger: Trigger, now: Ticks) -> bool {
        self.on == trigger && now >= self.ready_at
    }
}

/// A body's fittings. What they add up to is its [`Stats`] component.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gear {
    pub fitted: Vec<Fitted>,
    /// A bit for each trigger that any of its rules has waited for.
    pub(in crate::sim) triggers: u32,
    /// The stats stay right until a fitting comes or goes, or its condition turns.
    pub(in crate::sim) is_settled: bool,
    /// Some fitting wears off or follows the fight, so each tick must look.
    pub(in crate::sim) is_restless: bool,
    /// Those of the stats before any fitting that are not as usual. An enemy has three.
    pub(in crate::sim) base: Box<[(Stat, f32)]>,
}

impl Gear {
    pub fn new(
        rules: &Rules,
        base: Stats,
        sources: impl IntoIterator<Item = Source>,
        now: Ticks,
    ) -> Self {
        let mut gear = Self {
            fitted: Vec::new(),
            triggers: 0,
            is_settled: true,
            is_restless: false,
            base: base.unusual().collect(),
        };
        for source in sources.into_iter().filter(|it| !rules.fitting(*it).is_inert()) {
            gear.fit(rules, source, now);
        }
        gear.settle();
        gear
    }

    pub fn fit(&mut self, rules: &Rules, source: Source, now: Ticks) -> &mut Fitted {
        let fitting = rules.fitting(source);
        self.triggers |= fitting.rule.values().fold(0, |bits, rule| bits | 1 << rule.on as u32);
        self.is_settled = false;
        let place = self.fitted.len();
        self.fitted.push(Fitted {
            source,
            stacks: 1,
            until: None,
            giver: None,
            guard_up_at: now,
            holds: fitting.when.map(|_| false),
            steps: fitting.per.map(|_| 0),
            rules: fitting.rule.values().map(|rule| RuleState::new(rule, now)).collect(),
        });
        &mut self.fitted[place]
    }

    pub fn stacks(&self, source: Source) -> u32 {
        self.fitted.iter().find(|fitted| fitted.source == source).map_or(0, |it| it.stacks)
    }

    pub fn has(&self, source: Source) -> bool {
        self.fitted.iter().any(|fitted| fitted.source == source)
    }

    pub fn has_a_status_from_foes_of(&self, team: Team) -> bool {
        self.fitted.iter().filter_map(|it| it.giver).any(|giver| giver.blame.team() != team)
    }

    /// For a change that may alter the stats.
    pub fn find(&mut self, source: Source) -> Option<&mut Fitted> {
        self.is_settled = false;
        self.fitted.iter_mut().find(|fitted| fitted.source == source)
    }

    pub fn remove(&mut self, source: Source) {
        self.is_settled = false;
        self.fitted.retain(|fitted| fitted.source != source);
    }

    #[inline]
    pub fn has_pulse_due(&self, now: Ticks) -> bool {
        let is_due = |state: &RuleState| state.is_ready_for(Trigger::Pulse, now);
        self.listens_for(Trigger::Pulse) && self.fitted.iter().any(|it| it.rules.iter().any(is_due))
    }

    pub fn listens_for(&self, trigger: Trigger) -> bool {
        self.triggers & 1 << trigger as u32 != 0
    }

    fn remove_expired(&mut self, now: Ticks) {
        let before = self.fitted.len();
        self.fitted.retain(|fitted| fitted.until.is_none_or(|end| now < end));
        self.is_settled &= self.fitted.len() == before;
    }

    /// Takes off all that would ever wear off.
    pub fn remove_timed(&mut self) {
        self.remove_expired(Ticks(u32::MAX));
    }

    /// If not, [`refresh`](Self::refresh) would find nothing to do.
    #[inline]
    pub fn may_have_changed(&self, now: Ticks) -> bool {
        let may_change = |it: &Fitted| {
            it.holds.is_some() || it.steps.is_some() || it.until.is_some_and(|end| now >= end)
        };
        !self.is_settled || self.is_restless && self.fitted.iter().any(may_change)
    }

    /// Catches up with time and with the body's state. Returns whether the stats must be added up anew.
    #[inline]
    pub fn refresh(
        &mut self,
        rules: &Rules,
        body: &Body,
        health: &Health,
        facts: &RoomFacts,
    ) -> bool {
        self.remove_expired(facts.now);
        self.test_conditions(rules, body, health, facts);
        let is_stale = !self.is_settled;
        if is_stale {
            self.settle();
        }
        is_stale
    }

    fn test_conditions(&mut self, rules: &Rules, body: &Body, health: &Health, facts: &RoomFacts) {
        for index in 0..self.fitted.len() {
            if let Fitted { source, holds: Some(held), .. } = self.fitted[index] {
                let holds = facts.about(body, health, self).meet(rules.fitting(source).when);
                self.fitted[index].holds = Some(holds);
                self.is_settled &= holds == held;
            }
            if let Fitted { source, steps: Some(before), .. } = self.fitted[index]
                && let Some(per) = rules.fitting(source).per
            {
                let steps = per.steps(facts.about(body, health, self).reading(per.of));
                self.fitted[index].steps = Some(steps);
                self.is_settled &= steps == before;
            }
        }
    }

    fn settle(&mut self) {
        self.is_settled = true;
        self.is_restless = self.fitted.iter().any(Fitted::is_restless);
    }

    /// The stats before any fitting.
    pub fn base(&self) -> Stats {
        let mut base = Stats::USUAL;
        for &(stat, value) in &self.base {
            base[stat] = value;
        }
        base
    }

    pub fn set_base(&mut self, base: &Stats) {
        self.base = base.unusual().collect();
        self.is_settled = false;
    }

    pub fn stats(&self, rules: &Rules) -> Stats {
        self.stats_on(rules, &self.base())
    }

    /// Its stats on another base.
    pub fn stats_on(&self, rules: &Rules, base: &Stats) -> Stats {
        add_up(rules, base, self.fitted.iter().filter(|it| it.holds != Some(false)))
    }
}

fn add_up<'a>(rules: &Rules, base: &Stats, counting: impl Iterator<Item = &'a Fitted>) -> Stats {
    let mut adds = Stats::ZERO;
    let mut percents = Stats::ZERO;
    for fitted in counting {
        let fitting = rules.fitting(fitted.source);
        let times = fitted.times();
        fitting.add.iter().for_each(|(stat, by)| adds[*stat] += by.get() * times);
        fitting.percent.iter().for_each(|(stat, by)| percents[*stat] += by.get() * times);
    }
    let mut stats = Stats::ZERO;
    for &stat in Stat::ALL {
        let sum = base[stat] + adds[stat];
        let factor = 1.0 + percents[stat] / 100.0;
        stats[stat] = (sum.max(0.0) * factor.max(0.0)).min(GREATEST_STAT);
    }
    stats[Stat::Health] = stats[Stat::Health].max(LEAST_HEALTH);
    let least_taken = rules.arena.least_damage_taken_percent.get();
    stats[Stat::DamageTaken] = stats[Stat::DamageTaken].max(least_taken);
    stats
}
