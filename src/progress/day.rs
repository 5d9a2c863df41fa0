use std::fmt;

use serde::{Deserialize, Serialize};

const SECONDS_PER_DAY: i64 = 86_400;

/// A date in UTC, as days since 1970. It is shown as `2027-01-31`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    pub fn at(unix_seconds: f64) -> Self {
        Self((unix_seconds / SECONDS_PER_DAY as f64).floor() as i32)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match time::OffsetDateTime::from_unix_timestamp(i64::from(self.0) * SECONDS_PER_DAY) {
            Ok(midnight) => midnight.date().fmt(f),
            Err(_) => write!(f, "day {}", self.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_date_turns_at_midnight_in_utc() {
        let dates = [1_835_395_199.0, 1_835_395_200.0].map(|at| Day::at(at).to_string());
        assert_eq!(dates, ["2028-02-28", "2028-02-29"]);
    }
}
