//! The teacher's steps, other than marks, that can be taken back for as long as the contest is open.

use super::Room;
use crate::classroom::{Answer, ContestChange, Entrant, EntrantId, Mark, SeatToken};
use crate::practice::Moment;

#[derive(Clone, Debug)]
pub enum Undoable {
    TakenOut {
        id: EntrantId,
        entrant: Entrant,
        seat: Option<SeatToken>,
    },
    /// `guest` is the number that the pupil's earlier marks now lie under. They were copied to the `filled` places.
    Identified {
        pupil: EntrantId,
        guest: EntrantId,
        typed: Entrant,
        filled: Vec<u16>,
    },
    Ended(Vec<UnfinishedQuestion>),
}

/// One that the end of the work marked, with the draft that it took.
#[derive(Clone, Debug)]
pub struct UnfinishedQuestion {
    pub place: u16,
    pub entrant: EntrantId,
    pub draft: Option<String>,
}

impl Undoable {
    pub(super) fn numbers(&mut self) -> Vec<&mut EntrantId> {
        match self {
            Self::TakenOut { id, .. } => vec![id],
            Self::Identified { pupil, guest, .. } => vec![pupil, guest],
            Self::Ended(questions) => questions.iter_mut().map(|question| &mut question.entrant).collect(),
        }
    }
}

impl UnfinishedQuestion {
    /// Whether this is the mark that the end gave, and not one of the teacher's since.
    fn gave(&self, mark: &Mark) -> bool {
        let is_same = match &self.draft {
            Some(draft) => mark.answer.text() == Some(draft),
            None => mark.answer == Answer::Wrong,
        };
        is_same && mark.ruling.is_none()
    }
}

impl Room {
    pub(super) fn note(&mut self, step: Undoable) {
        self.undoable.push(step);
        self.steps_noted += 1;
    }

    /// It grows with each step that can be taken back, so that a window can tell when to offer that.
    pub fn steps_noted(&self) -> usize {
        self.steps_noted
    }

    pub fn last_step(&self) -> Option<&Undoable> {
        self.undoable.last()
    }

    /// The latest first.
    pub fn taken_out(&self) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        self.undoable.iter().rev().filter_map(|step| match step {
            Undoable::TakenOut { id, entrant, .. } if !self.contest.entrants().contains_key(id) => Some((*id, entrant)),
            _ => None,
        })
    }

    /// The number under which this pupil was taken out.
    pub(super) fn taken_out_as(&self, listed: &Entrant) -> Option<EntrantId> {
        let pupil = listed.pupil?;
        self.taken_out().find(|(_, entrant)| entrant.pupil == Some(pupil)).map(|(id, _)| id)
    }

    pub fn can_hand_out_again(&self) -> bool {
        self.undoable.iter().any(|step| matches!(step, Undoable::Ended(_)))
    }

    pub(in crate::classroom) fn withdraw(&mut self, id: EntrantId) {
        let Some(entrant) = self.contest.entrants().get(&id).cloned() else { return };
        if self.is_guest(id) {
            self.guests.insert(id);
        }
        self.note(Undoable::TakenOut { id, entrant, seat: self.contest.seat(id).cloned() });
        self.unseat(id);
        self.record([ContestChange::Withdrawn(id)]);
    }

    pub(in crate::classroom) fn undo_step(&mut self, now: Moment) {
        match self.undoable.last().cloned() {
            Some(Undoable::TakenOut { id, .. }) => self.bring_back(id),
            Some(Undoable::Ended(_)) => self.hand_out_again(now),
            Some(Undoable::Identified { pupil, guest, typed, filled }) if self.vacancies() > 0 => {
                self.undoable.pop();
                let Some(listed) = self.contest.entrants().get(&pupil).cloned() else { return };
                // A list may have taken the guest's number since.
                let is_taken = self.contest.entrants().contains_key(&guest);
                let Some(guest) = (if is_taken { self.next_number() } else { Some(guest) }) else { return };
                self.record(filled.into_iter().map(|place| ContestChange::Marked {
                    place,
                    entrant: pupil,
                    mark: None,
                }));
                self.swap_numbers(pupil, guest);
                self.amend(vec![(guest, typed), (pupil, listed)]);
            }
            Some(Undoable::Identified { .. }) | None => {}
        }
    }

    /// With their marks and their seat.
    pub(in crate::classroom) fn bring_back(&mut self, wanted: EntrantId) {
        let is_wanted = |step: &Undoable| matches!(step, Undoable::TakenOut { id, .. } if *id == wanted);
        let Some(index) = self.undoable.iter().rposition(is_wanted) else { return };
        if self.vacancies() > 0
            && let Undoable::TakenOut { id, entrant, seat } = self.undoable.remove(index)
        {
            self.amend(vec![(id, entrant)]);
            self.record(seat.map(|token| ContestChange::Seated { entrant: id, token: Some(token) }));
        }
    }

    /// The work goes on where each pupil was.
    pub(in crate::classroom) fn hand_out_again(&mut self, now: Moment) {
        let Some(index) = self.undoable.iter().position(|step| matches!(step, Undoable::Ended(_))) else { return };
        let Undoable::Ended(questions) = self.undoable.remove(index) else { return };
        let mut changes = Vec::new();
        for question in &questions {
            let place = question.place;
            let entrant = question.entrant;
            if self.contest.handed_in(place, entrant).is_some() {
                changes.push(ContestChange::HandedIn { place, entrant, text: None });
            }
            if self.contest.mark(place, entrant).is_some_and(|mark| question.gave(mark)) {
                changes.push(ContestChange::Marked { place, entrant, mark: None });
            }
            self.history.forget(place);
        }
        changes.push(ContestChange::HandedOutAgain);
        self.record(changes);
        self.go_to(0);
        self.stage.run(self.stage.limit, now);
    }
}
