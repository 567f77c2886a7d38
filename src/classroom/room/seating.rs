//! The live room's side of a contest: its door, its seats, and the answers that come from devices.

use super::{Claimant, Room};
use crate::classroom::{Answer, Claim, ContestChange, Door, DoorState, EntrantId, Mark, Overlay, SeatToken};
use crate::practice::Moment;
use crate::rules::Question;

/// What devices ask of the host. None of it can stand for the teacher. A seat goes by its token, since its entrant's
/// number may change while a message is on its way.
#[derive(Clone, Debug)]
pub enum FromDevices {
    Seat(Claim, SeatToken),
    /// The pupil took the wrong name.
    Leave(SeatToken),
    /// With its question, which may have been drawn again meanwhile.
    HandIn {
        place: u16,
        question: Question,
        seat: SeatToken,
        text: String,
    },
    /// The drafts have been handed in as they stood at the bell.
    DraftsIn,
    /// All that was written by the bell has been handed in. These seats were connected, and saw the question.
    PensDown {
        place: u16,
        present: Vec<SeatToken>,
    },
    /// What the seats' own referees made of the answers that they handed in, each with its place.
    Judged(Vec<(u16, SeatToken, Answer)>),
    /// Keys came after the bell's grace. With the answer that they make, if it is whole.
    Late {
        place: u16,
        seat: SeatToken,
        text: Option<String>,
    },
    /// A pupil who works at their own pace is done with a question.
    Done {
        place: u16,
        seat: SeatToken,
        mark: Mark,
    },
}

impl Room {
    /// The place and the moment of a bell whose last answers are still on their way. The stage waits for them.
    pub fn collecting(&self) -> Option<(u16, Moment)> {
        self.collecting
    }

    pub fn awaits_drafts(&self) -> bool {
        self.awaits_drafts
    }

    pub(in crate::classroom) fn set_door(&mut self, door: Door) {
        if self.contest.door != Some(door) {
            self.record([ContestChange::Door(door)]);
        }
        if door.state == DoorState::Closed {
            self.stop_collecting();
            self.stage.overlay.take_if(|overlay| *overlay == Overlay::Invitation);
        }
    }

    /// Any device may then take the name, in a locked room too.
    pub(in crate::classroom) fn free_seat(&mut self, entrant: EntrantId) {
        self.let_in.insert(entrant);
        self.unseat(entrant);
    }

    pub(super) fn unseat(&mut self, entrant: EntrantId) {
        self.record(self.contest.has_seat(entrant).then_some(ContestChange::Seated { entrant, token: None }));
    }

    pub(in crate::classroom) fn hear_devices(&mut self, message: FromDevices) {
        match message {
            FromDevices::Seat(claim, token) => self.seat(&claim, token),
            FromDevices::Leave(seat) => self.leave(&seat),
            FromDevices::HandIn { place, question, seat, text } => {
                let Some(entrant) = self.contest.seated_with(&seat) else { return };
                let is_open = !self.contest.is_played(place)
                    || self.is_under_way(place)
                    || self.collecting.is_some_and(|(rung, _)| rung == place);
                if is_open && self.contest.question(place) == Some(&question) && self.may_answer(place, entrant) {
                    self.record([ContestChange::HandedIn { place, entrant, text: Some(text) }]);
                }
            }
            FromDevices::DraftsIn => self.awaits_drafts = false,
            FromDevices::PensDown { place, present } => {
                if self.collecting.is_some_and(|(rung, _)| rung == place) {
                    // The end of work at the pupils' own pace gives its own crosses, and can take them back.
                    if !self.contest.is_handed_out() {
                        let present = present.iter().filter_map(|seat| self.contest.seated_with(seat));
                        self.record(self.crosses(place, present));
                        self.note_cut_off(place);
                    }
                    self.stop_collecting();
                }
            }
            FromDevices::Judged(answers) => self.mark_as_judged(answers),
            FromDevices::Late { place, seat, text } => {
                if let Some(entrant) = self.contest.seated_with(&seat) {
                    self.note_late(place, entrant, text);
                }
            }
            FromDevices::Done { place, seat, mark } => {
                if let Some(entrant) = self.contest.seated_with(&seat) {
                    self.finish_question(place, entrant, mark);
                }
            }
        }
    }

    /// A call is heard in its turn, and an answer that has changed meanwhile is judged afresh.
    fn mark_as_judged(&mut self, answers: Vec<(u16, SeatToken, Answer)>) {
        if self.contest.activity().is_first_to_call() {
            return;
        }
        let mut changes = Vec::new();
        for (place, seat, answer) in answers {
            if let Some(entrant) = self.contest.seated_with(&seat)
                && !self.is_under_way(place)
                && answer.text().is_some_and(|text| self.contest.handed_in(place, entrant) == Some(text))
            {
                changes.push(ContestChange::Marked { place, entrant, mark: Some(answer.into()) });
            }
        }
        self.record(changes);
    }

    fn stop_collecting(&mut self) {
        self.awaits_drafts = false;
        if self.collecting.take().is_some() && self.contest.is_handed_out() {
            self.take_in();
        }
    }

    /// Time may be added after a bell, and at the pupils' own pace a question has marks long before its bell.
    pub(super) fn is_under_way(&self, place: u16) -> bool {
        self.contest.is_handed_out() || self.stage.place == place && self.stage.is_busy()
    }

    /// Whether an answer of this entrant's has yet to be marked, or may still come from their device.
    pub(super) fn awaits_device(&self, place: u16, entrant: EntrantId) -> bool {
        let may_come = self.contest.is_handed_out() || self.collecting.is_some_and(|(rung, _)| rung == place);
        self.contest.handed_in(place, entrant).is_some() || may_come && self.contest.has_seat(entrant)
    }

    /// The same claim twice seats one pupil.
    fn seat(&mut self, claim: &Claim, token: SeatToken) {
        let entrant = match self.claimant(claim, &token) {
            _ if self.contest.seated_with(&token).is_some() => return,
            Err(_) => return,
            Ok(Claimant::Known(id)) => id,
            Ok(Claimant::New(guest)) => {
                let Some(id) = self.next_number() else { return };
                self.guests.insert(id);
                self.record([ContestChange::Entered(id, guest)]);
                id
            }
        };
        self.let_in.remove(&entrant);
        self.record([ContestChange::Seated { entrant, token: Some(token) }]);
    }

    /// A name from the list is free again, and one that was typed goes.
    fn leave(&mut self, seat: &SeatToken) {
        let Some(entrant) = self.contest.seated_with(seat).filter(|id| self.may_leave(*id)) else { return };
        self.unseat(entrant);
        if self.guests.contains(&entrant) && self.is_guest(entrant) && !self.contest.has_marks(entrant) {
            self.record([ContestChange::Withdrawn(entrant)]);
        } else {
            self.let_in.insert(entrant);
        }
    }

    pub fn may_answer(&self, place: u16, entrant: EntrantId) -> bool {
        self.contest.is_in_field(place, entrant) && !(self.stage.place == place && self.stage.out.contains(&entrant))
    }

    /// Whether an entrant who plays this question has neither a mark nor an answer.
    pub(super) fn has_nothing_from(&self, place: u16, entrant: EntrantId) -> bool {
        self.contest.is_in_field(place, entrant)
            && self.contest.mark(place, entrant).is_none()
            && self.contest.handed_in(place, entrant).is_none()
    }

    /// For those who have neither a mark nor an answer.
    pub(super) fn crosses(&self, place: u16, entrants: impl Iterator<Item = EntrantId>) -> Vec<ContestChange> {
        let unmarked = entrants.filter(|id| self.has_nothing_from(place, *id));
        unmarked.map(|entrant| ContestChange::Marked { place, entrant, mark: Some(Answer::Wrong.into()) }).collect()
    }

    /// How many have handed in an answer to the question on the stage, and how many devices could.
    pub fn answered(&self) -> [usize; 2] {
        let place = self.stage.place;
        let playing: Vec<_> = self.contest.seated().filter(|(id, _)| self.contest.is_in_field(place, *id)).collect();
        [playing.iter().filter(|(id, _)| self.contest.handed_in(place, *id).is_some()).count(), playing.len()]
    }
}
