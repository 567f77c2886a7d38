//! Makes a contest from the values of its fields, whichever computers wrote them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;

use super::recording::Recording;
use super::value::{ContestValue, EntrantKey, QuestionKey};
use super::{Asked, Header, JudgeId, Paper, Returned, TieBreak};
use crate::changes::Changes;
use crate::classroom::{Conflict, Entrant, EntrantId, Mark, SeatToken};
use crate::rules::Question;

#[derive(Default)]
struct EntrantFields {
    number: Option<EntrantId>,
    entrant: Entrant,
    is_withdrawn: bool,
    paper: Option<Paper>,
    seat: Option<SeatToken>,
    finished: Option<usize>,
    markers: BTreeSet<JudgeId>,
    returned: Vec<Arc<Returned>>,
}

#[derive(Default)]
struct QuestionFields<'a> {
    question: Option<(&'a Question, Option<Timestamp>)>,
    place: Option<u16>,
    is_dropped: bool,
    has_rung: bool,
    is_void: bool,
    marks: Vec<(EntrantKey, &'a Mark)>,
    handed_in: Vec<(EntrantKey, &'a String)>,
    on_devices: Vec<EntrantKey>,
}

impl EntrantFields {
    fn take(&mut self, value: &ContestValue) {
        match value.clone() {
            ContestValue::Number(_, number) => self.number = Some(number),
            ContestValue::Name(_, name) => self.entrant.name = name,
            ContestValue::School(_, school) => self.entrant.school = school,
            ContestValue::Coach(_, coach) => self.entrant.coach = coach,
            ContestValue::Pupil(_, pupil) => self.entrant.pupil = pupil,
            ContestValue::Withdrawn(_, is_withdrawn) => self.is_withdrawn = is_withdrawn,
            ContestValue::Paper(_, paper) => self.paper = paper,
            ContestValue::Seat(_, seat) => self.seat = seat,
            ContestValue::MarkedBy(_, judge) => _ = self.markers.insert(judge),
            ContestValue::Returned(_, returned) => self.returned.push(returned.into()),
            ContestValue::Finished(_, finished) => self.finished = finished,
            _ => {}
        }
    }

    fn is_present(&self) -> bool {
        !self.is_withdrawn && !self.entrant.name.is_empty()
    }
}

impl<'a> QuestionFields<'a> {
    fn take(&mut self, value: &'a ContestValue, at: Option<Timestamp>) {
        match value {
            ContestValue::Question(_, question) => self.question = Some((question, at)),
            ContestValue::Place(_, place) => self.place = Some(*place),
            ContestValue::Dropped(_, is_dropped) => self.is_dropped = *is_dropped,
            ContestValue::Rung(_, has_rung) => self.has_rung = *has_rung,
            ContestValue::Void(_, is_void) => self.is_void = *is_void,
            ContestValue::Mark(_, entrant, Some(mark)) => self.marks.push((*entrant, mark)),
            ContestValue::HandedIn(_, entrant, Some(text)) => self.handed_in.push((*entrant, text)),
            ContestValue::OnDevice(_, entrant, true) => self.on_devices.push(*entrant),
            _ => {}
        }
    }
}

impl Recording {
    /// `set_up` is the contest's header. Where two computers gave one number or place away, one of the two moves.
    /// That is stored with the next change.
    pub fn of(set_up: Header, changes: &Changes<ContestValue>) -> Self {
        let mut recording = Self::new(set_up);
        let mut entrants: BTreeMap<EntrantKey, EntrantFields> = BTreeMap::new();
        let mut questions: BTreeMap<QuestionKey, QuestionFields> = BTreeMap::new();
        let mut tie_breaks = BTreeMap::new();
        for (value, at) in changes.standing_since() {
            match (value, value.question(), value.entrant()) {
                (_, Some(key), _) => questions.entry(key).or_default().take(value, at),
                (_, _, Some(key)) => entrants.entry(key).or_default().take(value),
                (ContestValue::TieBreak(first, Some(tie_break)), ..) => _ = tie_breaks.insert(*first, tie_break),
                _ => recording.take_of_the_whole(value, changes),
            }
        }
        let conflicts = recording.contest.conflicts.len();
        let numbers = recording.number_entrants(entrants);
        for (first, (questions, keys)) in tie_breaks {
            let entrants = keys.iter().filter_map(|key| numbers.get(key).copied()).collect();
            recording.contest.tie_breaks.push(TieBreak { entrants, first, questions: *questions });
        }
        recording.place_questions(questions, &numbers);
        if recording.contest.conflicts.len() > conflicts {
            recording.values.push(ContestValue::Conflicts(recording.contest.conflicts.clone()));
        }
        recording
    }

    fn take_of_the_whole(&mut self, value: &ContestValue, changes: &Changes<ContestValue>) {
        let contest = &mut self.contest;
        match value.clone() {
            ContestValue::Title(title) => contest.header.title = title,
            ContestValue::Rounds(rounds) => contest.header.plan.rounds = rounds,
            ContestValue::Medals(medals) => contest.header.plan.medals = medals,
            ContestValue::Ties(ties) => contest.header.plan.ties = ties,
            ContestValue::Cautions(cautions) => contest.header.plan.cautions = cautions,
            ContestValue::AfterBell(after_bell) => contest.header.plan.after_bell = after_bell,
            ContestValue::Day(day) => contest.day = Some(day),
            ContestValue::Weight(weight) => contest.weight = weight,
            ContestValue::Group(group) => contest.group = Some(group),
            ContestValue::Meet(meet) => contest.meet = Some(meet),
            ContestValue::Judge(judge, name) if !name.is_empty() => _ = contest.judges.insert(judge, name),
            ContestValue::FirstSerial(serial) => contest.first_serial = serial,
            ContestValue::Door(door) => contest.door = Some(door),
            ContestValue::TakenIn(is_taken_in) => contest.is_taken_in = is_taken_in,
            ContestValue::Conflicts(conflicts) => contest.conflicts = conflicts,
            ContestValue::Removed(Some(removal)) => contest.is_removed = removal.holds(changes),
            _ => {}
        }
    }

    /// Returns the number of each.
    fn number_entrants(&mut self, all: BTreeMap<EntrantKey, EntrantFields>) -> BTreeMap<EntrantKey, EntrantId> {
        let mut all: Vec<_> = all.into_iter().filter_map(|(key, own)| Some((own.number?, key, own))).collect();
        all.sort_by_key(|(number, key, own)| (*number, !own.is_present(), *key));
        let contest = &mut self.contest;
        let mut finishers = BTreeSet::new();
        let mut highest = all.last().map_or(0, |(number, ..)| number.0);
        for (given, key, own) in all {
            let mut id = given;
            if self.entrants.contains_key(&given) {
                highest = highest.saturating_add(1);
                id = EntrantId(highest);
                self.values.push(ContestValue::Number(key, id));
                let conflict = Conflict::Entrant { name: own.entrant.name.clone(), id: given, moved_to: id };
                contest.conflicts.extend(own.is_present().then_some(conflict));
            }
            self.entrants.insert(id, key);
            if !own.entrant.name.is_empty() {
                contest.last_number = contest.last_number.max(id.0);
            }
            if own.is_present() {
                contest.entrants.insert(id, own.entrant);
            }
            contest.papers.extend(own.paper.map(|paper| (id, paper)));
            contest.seats.extend(own.seat.map(|seat| (id, seat)));
            contest.markers.extend((!own.markers.is_empty()).then_some((id, own.markers)));
            contest.returned.extend((!own.returned.is_empty()).then_some((id, own.returned)));
            finishers.extend(own.finished.map(|before| (before, id)));
        }
        contest.finishers = finishers.into_iter().map(|(_, id)| id).collect();
        self.entrants.iter().map(|(id, key)| (*key, *id)).collect()
    }

    fn place_questions(
        &mut self,
        all: BTreeMap<QuestionKey, QuestionFields>,
        numbers: &BTreeMap<EntrantKey, EntrantId>,
    ) {
        let kept = all.into_iter().filter(|(_, own)| !own.is_dropped || !own.marks.is_empty());
        let mut kept: Vec<_> = kept.filter_map(|(key, own)| Some((own.place?, own.question?, key, own))).collect();
        // A marked question keeps its place, or else the one that was asked first.
        kept.sort_by_key(|(place, (_, at), key, own)| (*place, own.marks.is_empty(), Reverse(own.has_rung), *at, *key));
        let ends = self.contest.tie_breaks.iter().map(|tie_break| tie_break.places().end);
        let mut free = kept.iter().map(|(place, ..)| place.saturating_add(1)).chain(ends).max().unwrap_or(0);
        for (given, (question, _), key, own) in kept {
            let mut place = given;
            let has_bell = self.contest.has_bell(given);
            let has_ended = if has_bell { own.has_rung } else { !self.contest.is_handed_out() };
            let is_played = has_ended || !own.marks.is_empty();
            if self.questions.contains_key(&given) {
                if !is_played {
                    self.values.push(ContestValue::Dropped(key, true));
                    continue;
                }
                place = free;
                free = free.saturating_add(1);
                self.values.push(ContestValue::Place(key, place));
                self.contest.conflicts.push(Conflict::Question { place: given, moved_to: place });
            }
            if own.is_dropped {
                self.values.push(ContestValue::Dropped(key, false));
            }
            let number = |key: &EntrantKey| numbers.get(key).copied();
            let asked = Asked {
                question: self.contest.as_played(question),
                has_rung: is_played && self.contest.has_bell(place),
                is_void: own.is_void,
                marks: own.marks.iter().filter_map(|(key, mark)| Some((number(key)?, (*mark).clone()))).collect(),
                handed_in: own
                    .handed_in
                    .iter()
                    .filter_map(|(key, text)| Some((number(key)?, (*text).clone())))
                    .collect(),
                on_devices: own.on_devices.iter().filter_map(number).collect(),
            };
            self.questions.insert(place, key);
            self.contest.asked.insert(place, Arc::new(asked));
        }
    }
}
