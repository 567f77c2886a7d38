//! Turns what happens in a contest into new values for its fields.

use std::collections::BTreeMap;

use super::value::{ContestValue, EntrantKey, QuestionKey, Removal};
use super::{Contest, ContestChange, Header};
use crate::changes::{Changes, short_fingerprint};
use crate::classroom::EntrantId;

/// A contest, with the keys that its numbers and places stand for.
pub struct Recording {
    pub(super) contest: Contest,
    pub(super) set_up: Header,
    pub(super) entrants: BTreeMap<EntrantId, EntrantKey>,
    pub(super) questions: BTreeMap<u16, QuestionKey>,
    /// Values that may have changed. A later one for the same field takes the place of an earlier one.
    pub(super) values: Vec<ContestValue>,
    /// The entrant of the latest `Withdrawn`, whom the `Entered` after it corrects or brings back.
    amended: Option<EntrantKey>,
}

/// The same on two computers that enter the same entrant or question, unless it is taken.
fn free_key(of: &impl serde::Serialize, is_taken: impl Fn(u32) -> bool) -> u32 {
    let mut key = short_fingerprint(of);
    while key == 0 || is_taken(key) {
        key = key.wrapping_add(1);
    }
    key
}

/// The parts of a header that can be put right.
fn corrections(header: &Header) -> [ContestValue; 6] {
    let plan = &header.plan;
    [
        ContestValue::Title(header.title.clone()),
        ContestValue::Rounds(plan.rounds.clone()),
        ContestValue::Medals(plan.medals),
        ContestValue::Ties(plan.ties),
        ContestValue::Cautions(plan.cautions),
        ContestValue::AfterBell(plan.after_bell),
    ]
}

impl Recording {
    pub fn new(header: Header) -> Self {
        Self {
            contest: Contest::new(header.clone()),
            set_up: header,
            entrants: BTreeMap::new(),
            questions: BTreeMap::new(),
            values: Vec::new(),
            amended: None,
        }
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// `None` if it has been removed.
    pub fn listed(&self) -> Option<&Contest> {
        (!self.contest.is_removed).then_some(&self.contest)
    }

    pub fn into_listed(self) -> Option<Contest> {
        (!self.contest.is_removed).then_some(self.contest)
    }

    pub fn number_of(&self, key: EntrantKey) -> Option<EntrantId> {
        self.entrants.iter().find(|(_, own)| **own == key).map(|(id, _)| *id)
    }

    pub fn place_of(&self, key: QuestionKey) -> Option<u16> {
        self.questions.iter().find(|(_, own)| **own == key).map(|(place, _)| *place)
    }

    /// What may have changed since the last call. `stored` are the contest's changes so far.
    pub fn take_values(&mut self, stored: &Changes<ContestValue>) -> Vec<ContestValue> {
        let mut values = std::mem::take(&mut self.values);
        if values.iter().any(|value| value.entrant().is_none() && value.question().is_none()) {
            let as_set_up = corrections(&self.set_up);
            values.retain(|value| !as_set_up.contains(value) || stored.get(value).is_some());
        }
        if let Some(removal) = values.iter().position(|value| matches!(value, ContestValue::Removed(_))) {
            values[removal] = ContestValue::Removed(Some(Removal::of(stored.values().chain(&values))));
        }
        values
    }

    pub fn apply(&mut self, change: ContestChange) {
        let conflicts = self.contest.conflicts.len();
        let tie_breaks = self.contest.tie_breaks.len();
        let is_free = |id| !self.contest.entrants.contains_key(id);
        let is_renumbered = matches!(&change, ContestChange::Renumbered { to, .. } if is_free(to));
        for place in self.places_dropped_by(&change) {
            self.note_dropped(place);
        }
        self.notice_newcomer(&change);
        self.contest.apply(change.clone());
        match change {
            ContestChange::Begun(_) => self.values.push(ContestValue::Begun(self.set_up.clone().into())),
            ContestChange::Entered(entrant, _)
            | ContestChange::Withdrawn(entrant)
            | ContestChange::Summed { entrant, .. }
            | ContestChange::Seated { entrant, .. }
            | ContestChange::Finished(entrant) => self.note_entrant(entrant),
            ContestChange::Renumbered { from, to } if is_renumbered => self.note_new_numbers(from, to),
            ContestChange::Renumbered { .. } => {}
            ContestChange::Asked { place, .. } | ContestChange::Voided { place, .. } => self.note_question(place),
            ContestChange::Rang { place } => {
                self.note_question(place);
                self.note_answers(place);
            }
            ContestChange::Marked { place, entrant, .. } | ContestChange::HandedIn { place, entrant, .. } => {
                self.note_answer(place, entrant);
            }
            ContestChange::TieBreak(tie_break) => {
                let keys = tie_break.entrants.iter().map(|id| self.entrant_key(*id)).collect();
                self.values.push(ContestValue::TieBreak(tie_break.first, Some((tie_break.questions, keys))));
            }
            ContestChange::TieBreakWithdrawn { first } if self.contest.tie_breaks.len() < tie_breaks => {
                self.values.push(ContestValue::TieBreak(first, None));
            }
            ContestChange::TieBreakWithdrawn { .. } => {}
            ContestChange::Removed => self.values.push(ContestValue::Removed(None)),
            ContestChange::Corrected { .. } => {
                self.values.retain(|value| !corrections(&self.set_up).iter().any(|own| is_same_kind(own, value)));
                self.values.extend(corrections(&self.contest.header));
            }
            ContestChange::Dated(day) => self.values.push(ContestValue::Day(day)),
            ContestChange::Door(door) => {
                self.values.push(ContestValue::Door(door));
                let seats = self.entrants.iter().map(|(id, key)| (*key, self.contest.seats.get(id).cloned()));
                self.values.extend(seats.map(|(key, seat)| ContestValue::Seat(key, seat)));
            }
            ContestChange::TakenIn | ContestChange::HandedOutAgain => {
                self.values.push(ContestValue::TakenIn(self.contest.is_taken_in));
            }
            ContestChange::QuestionMoved { from, to } => {
                if let Some(key) = self.questions.remove(&from) {
                    self.questions.insert(to, key);
                }
                self.note_question(to);
            }
            ContestChange::Weighted(weight) => self.values.push(ContestValue::Weight(weight)),
            ContestChange::GivenTo(group) => self.values.push(ContestValue::Group(group)),
            ContestChange::JoinedMeet(meet) => self.values.push(ContestValue::Meet(meet)),
            ContestChange::Judge(judge, name) => self.values.push(ContestValue::Judge(judge, name)),
            ContestChange::FirstSerial(serial) => self.values.push(ContestValue::FirstSerial(serial)),
            ContestChange::MarkedBy(entrant, judge) => {
                let key = self.entrant_key(entrant);
                self.values.push(ContestValue::MarkedBy(key, judge));
            }
            ContestChange::Returned(entrant, returned) => {
                let key = self.entrant_key(entrant);
                self.values.push(ContestValue::Returned(key, returned));
            }
            ContestChange::Conflicts(conflicts) => self.values.push(ContestValue::Conflicts(conflicts)),
        }
        if self.contest.conflicts.len() != conflicts {
            self.values.push(ContestValue::Conflicts(self.contest.conflicts.clone()));
        }
    }

    /// A number that was taken out with no marks may go to another child. They get a key of their own, because the first
    /// child may have marks on another computer.
    fn notice_newcomer(&mut self, change: &ContestChange) {
        match change {
            ContestChange::Withdrawn(id) => self.amended = self.entrants.get(id).copied(),
            ContestChange::Renumbered { .. } => {}
            ContestChange::Entered(id, _) => {
                let is_amended = self.entrants.get(id) == self.amended.take().as_ref();
                if !is_amended && !self.contest.has_traces(*id) {
                    self.entrants.remove(id);
                }
            }
            _ => self.amended = None,
        }
    }

    fn places_dropped_by(&self, change: &ContestChange) -> Vec<u16> {
        match change {
            ContestChange::Asked { place, question }
                if self.contest.question(*place) != Some(&self.contest.as_played(question)) =>
            {
                vec![*place]
            }
            ContestChange::TieBreakWithdrawn { first } => match self.contest.tie_breaks.last() {
                Some(last) if last.first == *first => last.places().collect(),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn entrant_key(&mut self, id: EntrantId) -> EntrantKey {
        if let Some(key) = self.entrants.get(&id) {
            return *key;
        }
        let entrant = self.contest.entrants.get(&id);
        let who = entrant.map(|entrant| entrant.pupil.ok_or((&entrant.name, &entrant.school)));
        let key = EntrantKey(free_key(&(id, who), |key| self.entrants.values().any(|own| own.0 == key)));
        self.entrants.insert(id, key);
        self.values.push(ContestValue::Number(key, id));
        key
    }

    fn note_entrant(&mut self, id: EntrantId) {
        let key = self.entrant_key(id);
        let contest = &self.contest;
        let entrant = contest.entrants.get(&id);
        if let Some(entrant) = entrant {
            self.values.extend([
                ContestValue::Name(key, entrant.name.clone()),
                ContestValue::School(key, entrant.school.clone()),
                ContestValue::Coach(key, entrant.coach.clone()),
                ContestValue::Pupil(key, entrant.pupil),
            ]);
        }
        self.values.extend([
            ContestValue::Withdrawn(key, entrant.is_none()),
            ContestValue::Paper(key, contest.paper(id)),
            ContestValue::Seat(key, contest.seats.get(&id).cloned()),
            ContestValue::Finished(key, contest.finishers.iter().position(|finisher| *finisher == id)),
        ]);
    }

    fn note_new_numbers(&mut self, one: EntrantId, other: EntrantId) {
        super::swap(&mut self.entrants, one, other);
        for id in [one, other] {
            self.values.extend(self.entrants.get(&id).map(|key| ContestValue::Number(*key, id)));
        }
    }

    fn note_question(&mut self, place: u16) {
        let Some(asked) = self.contest.asked(place) else { return };
        let key = self.questions.get(&place).copied().unwrap_or_else(|| {
            let is_taken = |key| self.questions.values().any(|own| own.0 == key);
            let key = QuestionKey(free_key(&(place, &asked.question), is_taken));
            self.values.push(ContestValue::Question(key, asked.question.clone()));
            key
        });
        self.questions.insert(place, key);
        self.values.extend([
            ContestValue::Place(key, place),
            ContestValue::Dropped(key, false),
            ContestValue::Rung(key, asked.has_rung),
            ContestValue::Void(key, asked.is_void),
        ]);
    }

    /// Its marks are cleared too, so that only one from another computer brings it back.
    fn note_dropped(&mut self, place: u16) {
        let entrants = self.entrants_with_answers(place);
        let Some(question) = self.questions.remove(&place) else { return };
        self.values.push(ContestValue::Dropped(question, true));
        for entrant in entrants {
            let entrant = self.entrant_key(entrant);
            self.values.extend([
                ContestValue::Mark(question, entrant, None),
                ContestValue::HandedIn(question, entrant, None),
                ContestValue::OnDevice(question, entrant, false),
            ]);
        }
    }

    fn entrants_with_answers(&self, place: u16) -> Vec<EntrantId> {
        let Some(asked) = self.contest.asked(place) else { return Vec::new() };
        asked.marks.keys().chain(asked.handed_in.keys()).chain(&asked.on_devices).copied().collect()
    }

    fn note_answers(&mut self, place: u16) {
        for entrant in self.entrants_with_answers(place) {
            self.note_answer(place, entrant);
        }
    }

    fn note_answer(&mut self, place: u16, id: EntrantId) {
        let Some(&question) = self.questions.get(&place) else { return };
        let entrant = self.entrant_key(id);
        let Some(asked) = self.contest.asked(place) else { return };
        self.values.extend([
            ContestValue::Rung(question, asked.has_rung),
            ContestValue::Mark(question, entrant, asked.marks.get(&id).cloned()),
            ContestValue::HandedIn(question, entrant, asked.handed_in.get(&id).cloned()),
            ContestValue::OnDevice(question, entrant, asked.on_devices.contains(&id)),
        ]);
    }
}

fn is_same_kind(one: &ContestValue, other: &ContestValue) -> bool {
    std::mem::discriminant(one) == std::mem::discriminant(other)
}
