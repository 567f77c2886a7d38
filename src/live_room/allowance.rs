//! A limit on how often something may happen. It takes the time as an argument, so tests need not wait.

use std::time::Duration;

use crate::practice::Moment;

/// So many at once, and after that one in each `interval`.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    /// When all that was used has come back.
    whole_at: Moment,
}

impl Allowance {
    /// How long it is until there is one to use.
    pub fn wait(self, rate: Rate, now: Moment) -> Duration {
        self.whole_at.saturating_sub(now + rate.interval * (rate.burst - 1))
    }

    /// Returns whether there was one.
    pub fn take(&mut self, rate: Rate, now: Moment) -> bool {
        let has_one = self.wait(rate, now).is_zero();
        if has_one {
            self.whole_at = self.whole_at.max(now) + rate.interval;
        }
        has_one
    }

    pub fn is_whole(self, now: Moment) -> bool {
        self.whole_at <= now
    }
}
