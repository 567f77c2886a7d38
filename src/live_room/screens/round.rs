//! What the room adds to a round: its clock, and how far an answer has come on its way to the teacher's disk.

use crate::classroom::Room;
use crate::expr::parse_formula;
use crate::i18n::Words;
use crate::live_room::receipt::Receipt;
use crate::live_room::scene::Dial;
use crate::live_room::view::DeliveryState;
use crate::practice::{FormulaRound, Moment};
use crate::view::{ClockView, Remark, RoundView, Tone};

pub fn clock(dial: Dial, room: &Room, now: Moment) -> ClockView {
    let (left, runs) = match dial {
        Dial::Running { deadline } => (deadline.saturating_sub(now), true),
        Dial::Standing { left } => (left, false),
    };
    let limit = room.stage().limit.unwrap_or(left).max(left);
    ClockView::new(limit - left, Some(limit), runs)
}

pub fn delivery(round: &FormulaRound, receipt: &Receipt) -> DeliveryState {
    if round.conditions().is_at_own_pace() {
        return if round.takes_typing() { DeliveryState::Open } else { DeliveryState::Sending };
    }
    let text = round.workings().text();
    let is_handed_in = round.handed_in() == Some(&text);
    // A later answer may be on its way to the disk.
    if receipt.handed_in.as_ref() == Some(&text) && (is_handed_in || round.handed_in().is_none()) {
        DeliveryState::HandedIn
    } else if is_handed_in {
        DeliveryState::Sending
    } else {
        DeliveryState::Open
    }
}

/// For a round that has no note of its own.
pub fn note(view: &RoundView, receipt: &Receipt, room: &Room, delivery: DeliveryState, words: Words) -> Option<Remark> {
    let is_a_call = room.contest().activity().is_first_to_call();
    match delivery {
        DeliveryState::Sending | DeliveryState::HandedIn if is_a_call => Some(Remark::plain(words.device_marking())),
        DeliveryState::HandedIn => Some(Remark::new(Tone::Good, words.device_may_change())),
        _ if view.tip.is_some() => None,
        DeliveryState::Open if let Some(earlier) = receipt.handed_in.as_deref().and_then(parse_formula) => {
            Some(Remark::plain(words.device_earlier()).over(earlier.tokens(), words))
        }
        _ => is_a_call.then(|| Remark::plain(words.device_call_once())),
    }
}
