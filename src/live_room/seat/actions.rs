//! A device's actions, each taken once and in order.

use std::time::Duration;

use super::Seat;
use crate::classroom::FromDevices;
use crate::live_room::allowance::Rate;
use crate::practice::Moment;
use crate::run::RunEvent;
use crate::view::Action;

/// A device sends all its actions on a question again after a crash.
const ACTIONS: Rate = Rate { burst: 300, interval: Duration::from_millis(50) };

/// Actions on one sheet, as a device sends them.
pub struct Actions<'a> {
    pub sheet: u32,
    pub from: usize,
    pub seen: usize,
    pub list: &'a [Action],
}

/// A seat has sent more actions than its limit allows.
pub struct TooManyActions;

impl Seat {
    /// At the pupil's own pace, an action that was taken once ends no question again: its mark is stored, or the teacher
    /// has cleared it.
    pub fn act(&mut self, actions: &Actions, now: Moment) -> Result<(), TooManyActions> {
        let is_at_own_pace = self.run.round().is_some_and(|round| round.conditions().is_at_own_pace());
        while let Some((number, action)) = self.next_action(actions, now)? {
            if is_at_own_pace && number < actions.seen {
                self.run.restore(action, now);
            } else {
                self.run.handle(RunEvent::Act(action), now);
            }
            self.advance(now);
        }
        Ok(())
    }

    /// Actions that come after the bell only complete the draft. Returns the message for the host, if any were new.
    pub fn act_late(&mut self, actions: &Actions, now: Moment) -> Result<Option<FromDevices>, TooManyActions> {
        let mut are_new = false;
        while let Some((number, action)) = self.next_action(actions, now)? {
            are_new |= number >= actions.seen;
            self.run.restore(action, now);
        }
        Ok(match (&self.sheet, self.run.round()) {
            (Some(sheet), Some(round)) if are_new => {
                Some(FromDevices::Late { place: sheet.place, seat: self.token.clone(), text: round.whole_draft() })
            }
            _ => None,
        })
    }

    /// With its number. It counts as taken.
    fn next_action(&mut self, actions: &Actions, now: Moment) -> Result<Option<(usize, Action)>, TooManyActions> {
        let Some(sheet) = &mut self.sheet else { return Ok(None) };
        let next = sheet.applied.checked_sub(actions.from).and_then(|known| actions.list.get(known));
        match next {
            Some(action) if sheet.id == actions.sheet && self.receipt.may_answer => {
                if !self.allowance.take(ACTIONS, now) {
                    return Err(TooManyActions);
                }
                sheet.applied += 1;
                Ok(Some((sheet.applied - 1, *action)))
            }
            _ => Ok(None),
        }
    }
}
