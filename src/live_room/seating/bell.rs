//! What the seating tells the host: the answers as they come, and the drafts at a bell.

use super::{GRACE, Seating};
use crate::classroom::FromDevices;
use crate::live_room::sheet::Sheet;
use crate::practice::Moment;

impl Seating {
    /// The drafts go in as soon as a bell rings, and again if they change in its grace, so that a crash loses none.
    pub fn take_messages(&mut self, now: Moment) -> Vec<FromDevices> {
        let contest = self.room.contest();
        let mut messages = std::mem::take(&mut self.outbox);
        let bell = self.room.collecting().filter(|bell| self.collected != Some(*bell));
        let rung = bell.and_then(|(place, _)| Sheet::id_at(contest, place));
        let is_pens_down = bell.is_some_and(|(_, rang)| now >= rang + GRACE);
        let mut present = Vec::new();
        let mut judged = Vec::new();
        for seat in self.seats.values_mut() {
            let is_connected = bell.is_some_and(|(_, rang)| seat.is_connected(rang));
            let is_bell = rung.is_some_and(|rung| seat.ring(contest, rung, is_connected));
            if is_bell && is_connected {
                present.push(seat.token.clone());
            }
            messages.extend(seat.take_mark().or_else(|| seat.hand_in(contest, is_bell)));
            if is_bell && is_pens_down {
                judged.extend(seat.judge());
            }
        }
        if let Some((place, _)) = bell {
            if is_pens_down {
                self.collected = bell;
                messages.push(FromDevices::PensDown { place, present });
                messages.push(FromDevices::Judged(judged));
            } else if self.room.awaits_drafts() {
                messages.push(FromDevices::DraftsIn);
            }
        }
        messages
    }
}
