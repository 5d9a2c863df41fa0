//! The thruster core: heat, the warning, shutdown and recovery.

use serde::{Deserialize, Serialize};

use crate::balance::schema::{self, Hot, Stat, Stats};
use crate::math::{TICKS_PER_SECOND, Ticks};

/// However its fittings add up, a core that has shut down comes back.
const LEAST_COOLING: f32 = 1.0;

/// What the core lets the drone do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum CoreState {
    Online,
    /// No thrust and no weapons; the drone crawls and spins.
    Shutdown,
    /// Movement and thrust are back. Weapons follow once the drone has turned to its aim.
    #[non_exhaustive]
    Recovering {
        left: Ticks,
    },
}

/// A change that the player is told about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Warning,
    Shutdown,
    Recovering,
    Ready,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Core {
    pub heat: f32,
    pub state: CoreState,
    /// Until the warning may be spoken again.
    pub(in crate::sim) silence: Ticks,
    /// While it runs hot: the kills since it began to.
    pub chain: Option<u32>,
    /// Until it cools again, after a kill in the chain.
    stall: Ticks,
    /// Until the band slows its cooling again, after the gun has drawn on it.
    draw: Ticks,
}

impl Core {
    pub fn new(heat: f32) -> Self {
        Self {
            heat,
            state: CoreState::Online,
            silence: Ticks::ZERO,
            chain: None,
            stall: Ticks::ZERO,
            draw: Ticks::ZERO,
        }
    }

    pub fn add_heat(&mut self, rules: &schema::Core, heat: f32) {
        self.heat = (self.heat + heat).clamp(0.0, rules.shutdown.get());
    }

    /// A gun that burns heat holds the band by itself, and would choke on slower cooling.
    pub fn feed_gun(&mut self, rules: &schema::Core, heat: f32) {
        const DRAW: Ticks = Ticks::from_seconds(1.0);
        self.add_heat(rules, heat);
        if heat > 0.0 {
            self.draw = DRAW;
        }
    }

    /// Heat from an effect. A core that has shut down takes none, so nothing can keep it down, and
    /// one that has reached its limit in this tick gets none back, so it does shut down.
    pub fn take_heat(&mut self, rules: &schema::Core, heat: f32) {
        if !self.is_down() && self.heat < rules.shutdown.get() {
            self.add_heat(rules, heat);
        }
    }

    pub fn is_online(&self) -> bool {
        self.state == CoreState::Online
    }

    pub fn is_down(&self) -> bool {
        self.state == CoreState::Shutdown
    }

    /// One tick of heating or cooling.
    pub fn run(&mut self, rules: &schema::Core, stats: &Stats, thrusting: bool) {
        let at_limit = !self.is_down() && self.heat >= rules.shutdown.get();
        let rate = if thrusting {
            stats[Stat::Heating]
        } else if at_limit {
            0.0
        } else {
            -self.cooling(rules, stats)
        };
        self.add_heat(rules, rate / TICKS_PER_SECOND as f32);
        self.stall = self.stall - Ticks::ONE;
        self.draw = self.draw - Ticks::ONE;
    }

    /// Slower in the hot band, so that a thumb can hold it, but never so above the warning.
    pub fn cooling(&self, rules: &schema::Core, stats: &Stats) -> f32 {
        let usual = stats[Stat::Cooling].max(LEAST_COOLING);
        if self.is_down() {
            return usual;
        }
        let idle = usual * stats.factor(Stat::IdleCooling);
        let is_held = self.chain.is_some() && !self.is_hot(rules) && self.draw == Ticks::ZERO;
        match rules.hot.as_ref().filter(|_| is_held) {
            None => idle,
            Some(_) if self.stall > Ticks::ZERO => 0.0,
            Some(hot) => hot.cooling_percent.of(idle),
        }
    }

    /// Adds a kill to the chain, if there is one. Returns its new length.
    pub fn link(&mut self, hot: &Hot) -> Option<u32> {
        let links = self.chain?.saturating_add(1);
        self.chain = Some(links);
        self.stall = hot.stall_seconds.ticks();
        Some(links)
    }

    /// Whether its heat and state call for a chain. One that is recovering has not earned its heat.
    pub fn is_in_the_band(&self, rules: &schema::Core) -> bool {
        self.is_online() && rules.hot.as_ref().is_some_and(|hot| self.heat > hot.above.get())
    }

    /// What the gun's damage is multiplied by.
    pub fn gun_factor(&self, rules: &schema::Core) -> f32 {
        let hot = rules.hot.as_ref().filter(|_| self.chain.is_some());
        hot.map_or(1.0, |hot| 1.0 + hot.damage_percent.of(1.0))
    }

    /// Moves on to the state that the heat calls for, once all of a tick's heat is in.
    pub fn settle(&mut self, rules: &schema::Core) -> Option<Signal> {
        self.silence = self.silence - Ticks::ONE;
        let (state, signal) = match self.state {
            CoreState::Shutdown if self.heat <= rules.recovery.get() => {
                let left = rules.recovery_seconds.ticks();
                (CoreState::Recovering { left }, Some(Signal::Recovering))
            }
            CoreState::Shutdown => (CoreState::Shutdown, None),
            _ if self.heat >= rules.shutdown.get() => (CoreState::Shutdown, Some(Signal::Shutdown)),
            CoreState::Recovering { left } if left <= Ticks::ONE => {
                (CoreState::Online, Some(Signal::Ready))
            }
            CoreState::Recovering { left } => {
                (CoreState::Recovering { left: left - Ticks::ONE }, None)
            }
            CoreState::Online => (CoreState::Online, None),
        };
        self.state = state;
        signal.or_else(|| self.warn(rules))
    }

    pub fn is_hot(&self, rules: &schema::Core) -> bool {
        !self.is_down() && self.heat > rules.warning.get()
    }

    fn warn(&mut self, rules: &schema::Core) -> Option<Signal> {
        (self.is_hot(rules) && self.silence == Ticks::ZERO).then(|| {
            self.silence = rules.warning_repeat_seconds.ticks();
            Signal::Warning
        })
    }
}
