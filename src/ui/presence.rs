//! Noticing that the window has been out of sight.

use crate::clock::{LONGEST_GAP, Time};
use crate::practice::Absence;

#[derive(Default)]
pub struct Presence {
    last_frame: Option<Time>,
    was_hidden: bool,
}

impl Presence {
    pub fn note_hidden(&mut self) {
        self.was_hidden = true;
    }

    /// Call it on every frame that can be seen.
    pub fn absence(&mut self, time: Time) -> Option<Absence> {
        let was_hidden = std::mem::take(&mut self.was_hidden);
        let last = self.last_frame.replace(time)?;
        // Some systems do not say that a window is hidden, but a running clock is drawn every second.
        let is_long = time.now.saturating_sub(last.now) > LONGEST_GAP;
        let has_slept = time.sleeps != last.sleeps;
        (was_hidden || is_long || has_slept).then_some(Absence { since: last.now, has_slept })
    }
}
