//! Noticing that the computer has slept, which on some systems lets the clock run on.

use std::time::Duration;

use crate::practice::Moment;

/// A running clock is drawn every second, so nobody has seen a gap this long.
pub const LONGEST_GAP: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct SleepWatch {
    last_frame: Option<Moment>,
}

impl SleepWatch {
    /// Call it on every frame. Gives the moment of the last one, if that was long ago.
    pub fn slept_since(&mut self, now: Moment) -> Option<Moment> {
        self.last_frame.replace(now).filter(|last| now.saturating_sub(*last) > LONGEST_GAP)
    }
}
