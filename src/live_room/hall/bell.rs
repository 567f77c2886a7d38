//! What the hall tells the host: the answers as they come, and the drafts at a bell.

use super::{GRACE, Hall};
use crate::classroom::FromDevices;
use crate::live_room::sheet::{Sheet, Stand};
use crate::practice::Moment;

impl Hall {
    /// The drafts go in as soon as a bell rings, and again if they change in its grace, so that a crash loses none.
    pub fn take_messages(&mut self, now: Moment) -> Vec<FromDevices> {
        let (contest, mut messages) = (self.room.contest(), std::mem::take(&mut self.outbox));
        let bell = self.room.collecting().filter(|bell| self.collected != Some(*bell));
        let rung = bell.and_then(|(place, _)| Sheet::id_at(contest, place));
        let mut present = Vec::new();
        for seat in self.seats.values_mut() {
            let is_connected = bell.is_some_and(|(_, rang)| seat.is_connected(rang));
            let mut is_bell = false;
            if let Some(sheet) = &mut seat.sheet
                && sheet.stand == Stand::Working
                && (rung == Some(sheet.id) || rung.is_some() && contest.is_handed_out())
            {
                is_bell = true;
                let stored = contest.handed_in(sheet.place, seat.entrant);
                sheet.hand_in_at_bell(stored, contest.plan().cautions, is_connected);
            }
            if is_bell && is_connected {
                present.push(seat.token.clone());
            }
            messages.extend(seat.finish(&self.room).or_else(|| seat.hand_in(contest, is_bell)));
        }
        if let Some((place, rang)) = bell {
            if now >= rang + GRACE {
                self.collected = bell;
                messages.push(FromDevices::PensDown { place, present });
            } else if self.room.awaits_drafts() {
                messages.push(FromDevices::DraftsIn);
            }
        }
        messages
    }
}
