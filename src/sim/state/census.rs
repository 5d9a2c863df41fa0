//! How crowded a fight has been.

use serde::{Deserialize, Serialize};

/// For each number of enemies, the ticks in which that many were alive.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Census(Vec<u32>);

impl Census {
    pub fn count(&mut self, alive: usize) {
        if self.0.len() <= alive {
            self.0.resize(alive + 1, 0);
        }
        self.0[alive] = self.0[alive].saturating_add(1);
    }

    pub fn median(&self) -> u32 {
        let total: u64 = self.0.iter().map(|ticks| u64::from(*ticks)).sum();
        let mut passed = 0;
        let is_past_half = |ticks: &u32| {
            passed += u64::from(*ticks);
            2 * passed >= total
        };
        self.0.iter().position(is_past_half).unwrap_or(0) as u32
    }

    pub fn most(&self) -> u32 {
        self.0.len().saturating_sub(1) as u32
    }
}
