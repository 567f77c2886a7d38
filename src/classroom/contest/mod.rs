//! A contest, and what can happen in it.

mod homework;
mod judges;
mod pupils;
mod recording;
mod restoring;
mod value;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};

use super::{
    Activity, Conflict, ContestPlan, Door, Entrant, EntrantId, GroupId, Listed, Mark, MeetId, NameError, RoundPlan,
    SeatToken, Signs,
};
use crate::practice::DigitCount;
use crate::rules::Question;
pub use homework::{Fate, HomeworkStanding, HomeworkStep, ResultChoice, Returned, Sorted};
pub use judges::{JudgeId, JudgeShare};
pub use recording::Recording;
pub use value::{ContestValue, EntrantKey, Removal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ContestId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub id: ContestId,
    /// What the teacher has called it. A warm-up is given no name.
    pub title: Option<String>,
    /// On the room's own clock.
    pub begun: DateTime,
    pub plan: ContestPlan,
}

/// A question's `place` counts from 0 through all rounds and tie-breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ContestChange {
    Begun(Header),
    /// A new entrant, or one who comes back. A correction follows a `Withdrawn`.
    Entered(EntrantId, Entrant),
    Withdrawn(EntrantId),
    /// The room has seen this question. It replaces any other at its place.
    Asked {
        place: u16,
        question: Question,
    },
    Rang {
        place: u16,
    },
    Marked {
        place: u16,
        entrant: EntrantId,
        mark: Option<Mark>,
    },
    TieBreak(TieBreak),
    Removed,
    /// The title, the points, the medals or the ties were put right.
    Corrected {
        title: Option<String>,
        plan: Box<ContestPlan>,
    },
    /// The day of play.
    Dated(Date),
    /// A void question has no points, for anyone.
    Voided {
        place: u16,
        is_void: bool,
    },
    /// The latest tie-break goes, with its questions.
    TieBreakWithdrawn {
        first: u16,
    },
    /// `None` goes back to the marks of single answers.
    Summed {
        entrant: EntrantId,
        paper: Option<Paper>,
    },
    /// A door of another day frees every seat.
    Door(Door),
    /// `None` frees the seat.
    Seated {
        entrant: EntrantId,
        token: Option<SeatToken>,
    },
    /// An answer from a device. It waits for its mark, and `None` takes it away.
    HandedIn {
        place: u16,
        entrant: EntrantId,
        text: Option<String>,
    },
    /// At their own pace, this entrant is done with every question.
    Finished(EntrantId),
    /// Work at the pupils' own pace has ended.
    TakenIn,
    /// That work goes on after all. The marks that its end gave are taken back one by one.
    HandedOutAgain,
    /// An entrant gets a number that no present entrant has, and keeps their marks, answers and seat.
    Renumbered {
        from: EntrantId,
        to: EntrantId,
    },
    /// A question goes to a free place, with its marks.
    QuestionMoved {
        from: u16,
        to: u16,
    },
    /// All that the teacher has yet to settle.
    Conflicts(Vec<Conflict>),
    Weighted(u16),
    GivenTo(GroupId),
    JoinedMeet(MeetId),
    /// An empty name frees the judge's place.
    Judge(JudgeId, String),
    MarkedBy(EntrantId, JudgeId),
    FirstSerial(u16),
    /// It replaces one with the same answers.
    Returned(EntrantId, Box<Returned>),
}

/// What is known of a whole paper, in place of the marks of its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    Absent,
    /// It counts as no points.
    NotHandedIn,
    Total {
        points: u32,
        out_of: u64,
    },
}

/// Further questions for entrants who are level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TieBreak {
    pub entrants: Vec<EntrantId>,
    pub first: u16,
    pub questions: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Asked {
    pub question: Question,
    has_rung: bool,
    pub is_void: bool,
    pub marks: BTreeMap<EntrantId, Mark>,
    /// Answers from devices that have no mark yet.
    pub handed_in: BTreeMap<EntrantId, String>,
    /// Those who had a device at the bell, or handed in from one.
    pub(super) on_devices: BTreeSet<EntrantId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub header: Header,
    entrants: BTreeMap<EntrantId, Entrant>,
    /// The highest number ever given, so that no newcomer inherits the marks of one who withdrew.
    last_number: u32,
    /// Shared, since every view of a room has a copy of them all.
    asked: BTreeMap<u16, Arc<Asked>>,
    tie_breaks: Vec<TieBreak>,
    papers: BTreeMap<EntrantId, Paper>,
    day: Option<Date>,
    is_removed: bool,
    /// `None` until the live room is first opened.
    pub door: Option<Door>,
    pub(super) seats: BTreeMap<EntrantId, SeatToken>,
    /// In the order in which they finished.
    pub finishers: Vec<EntrantId>,
    is_taken_in: bool,
    /// Those that the teacher has not settled.
    pub(super) conflicts: Vec<Conflict>,
    /// The contest that this one is a copy of. A copy does not count.
    pub copy_of: Option<ContestId>,
    /// In a gradebook's total. With 0 it does not count.
    pub weight: u16,
    /// The group that it was given to, in whose gradebook it stands.
    pub group: Option<GroupId>,
    pub meet: Option<MeetId>,
    pub judges: BTreeMap<JudgeId, String>,
    /// Those who have marked each paper.
    pub(super) markers: BTreeMap<EntrantId, BTreeSet<JudgeId>>,
    /// That of its meet's first certificate. With 0, a certificate's number is made from the entrant's.
    pub first_serial: u16,
    /// The results of homework.
    returned: BTreeMap<EntrantId, Vec<Arc<Returned>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestPart {
    /// Counted from 1.
    Round(usize),
    TieBreak,
    SuddenDeath,
}

/// Where a question stands in the contest, and what holds there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContestPosition {
    pub part: ContestPart,
    /// Counted from 1 within the part.
    pub number: u16,
    pub round: RoundPlan,
}

fn swap<T>(map: &mut BTreeMap<EntrantId, T>, one: EntrantId, other: EntrantId) {
    let moved = [(other, map.remove(&one)), (one, map.remove(&other))];
    map.extend(moved.into_iter().filter_map(|(id, value)| Some((id, value?))));
}

impl ContestChange {
    /// Without the withdrawal, a new name could be taken for a second pupil from another window.
    pub(super) fn amendment(id: EntrantId, entrant: Entrant) -> [Self; 2] {
        [Self::Withdrawn(id), Self::Entered(id, entrant)]
    }
}

impl TieBreak {
    pub fn places(&self) -> std::ops::Range<u16> {
        self.first..self.first.saturating_add(self.questions)
    }
}

impl Contest {
    pub fn new(header: Header) -> Self {
        Self {
            header,
            entrants: BTreeMap::new(),
            last_number: 0,
            asked: BTreeMap::new(),
            tie_breaks: Vec::new(),
            papers: BTreeMap::new(),
            day: None,
            is_removed: false,
            door: None,
            seats: BTreeMap::new(),
            finishers: Vec::new(),
            is_taken_in: false,
            conflicts: Vec::new(),
            copy_of: None,
            weight: 1,
            group: None,
            meet: None,
            judges: BTreeMap::new(),
            markers: BTreeMap::new(),
            first_serial: 0,
            returned: BTreeMap::new(),
        }
    }

    /// `None` where the header is lost, or the contest was removed.
    #[cfg(test)]
    pub fn replay(changes: impl IntoIterator<Item = ContestChange>) -> Option<Self> {
        let mut changes = changes.into_iter();
        let ContestChange::Begun(header) = changes.next()? else { return None };
        let mut contest = Self::new(header);
        for change in changes {
            contest.apply(change);
        }
        (!contest.is_removed).then_some(contest)
    }

    pub fn is_removed(&self) -> bool {
        self.is_removed
    }

    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    /// The place after all questions and tie-breaks so far.
    pub fn free_place(&self) -> u16 {
        let ends = self.tie_breaks.iter().map(|tie_break| tie_break.places().end);
        self.asked.keys().map(|place| place.saturating_add(1)).chain(ends).max().unwrap_or(0)
    }

    /// A number above all that have been given.
    pub fn free_number(&self) -> EntrantId {
        EntrantId(self.last_number.saturating_add(1))
    }

    /// The two numbers change places, so that what a withdrawn entrant left behind goes to nobody else.
    fn renumber(&mut self, from: EntrantId, to: EntrantId) {
        let swapped = |id: EntrantId| match id {
            _ if id == from => to,
            _ if id == to => from,
            _ => id,
        };
        self.last_number = self.last_number.max(to.0);
        swap(&mut self.entrants, from, to);
        swap(&mut self.papers, from, to);
        swap(&mut self.seats, from, to);
        swap(&mut self.markers, from, to);
        swap(&mut self.returned, from, to);
        for asked in self.asked.values_mut().map(Arc::make_mut) {
            swap(&mut asked.marks, from, to);
            swap(&mut asked.handed_in, from, to);
            asked.on_devices = asked.on_devices.iter().copied().map(swapped).collect();
        }
        let tied = self.tie_breaks.iter_mut().flat_map(|tie_break| &mut tie_break.entrants);
        for id in tied.chain(&mut self.finishers) {
            *id = swapped(*id);
        }
    }

    /// A change made twice, as a retried write may leave it, counts once.
    pub fn apply(&mut self, change: ContestChange) {
        self.conflicts.retain(|conflict| !conflict.is_settled_by(&change));
        match change {
            ContestChange::Begun(_) => {}
            ContestChange::Entered(id, entrant) => {
                self.last_number = self.last_number.max(id.0);
                self.entrants.insert(id, entrant);
            }
            ContestChange::Withdrawn(id) => drop(self.entrants.remove(&id)),
            ContestChange::Asked { place, question } if self.question(place) == Some(&self.as_played(&question)) => {}
            ContestChange::Asked { place, question } => {
                let question = self.as_played(&question);
                let asked = Asked {
                    question,
                    has_rung: false,
                    is_void: false,
                    marks: BTreeMap::new(),
                    handed_in: BTreeMap::new(),
                    on_devices: BTreeSet::new(),
                };
                self.asked.insert(place, asked.into());
            }
            ContestChange::Rang { place } => {
                let seated =
                    if self.open_door().is_some() { self.seated().map(|(id, _)| id).collect() } else { Vec::new() };
                if let Some(asked) = self.asked_mut(place) {
                    asked.has_rung = true;
                    asked.on_devices.extend(seated);
                }
            }
            ContestChange::Marked { place, entrant, mark } => self.set_mark(place, entrant, mark),
            ContestChange::TieBreak(tie_break) if self.tie_breaks.contains(&tie_break) => {}
            ContestChange::TieBreak(tie_break) => self.tie_breaks.push(tie_break),
            ContestChange::Removed => self.is_removed = true,
            ContestChange::Corrected { title, plan } => {
                self.header.title = title;
                self.header.plan = *plan;
            }
            ContestChange::Dated(day) => self.day = Some(day),
            ContestChange::Voided { place, is_void } => {
                if let Some(asked) = self.asked_mut(place) {
                    asked.is_void = is_void;
                }
            }
            ContestChange::TieBreakWithdrawn { first } => {
                if let Some(withdrawn) = self.tie_breaks.pop_if(|last| last.first == first) {
                    self.asked.retain(|place, _| !withdrawn.places().contains(place));
                }
            }
            ContestChange::Summed { entrant, paper: Some(paper) } => drop(self.papers.insert(entrant, paper)),
            ContestChange::Summed { entrant, paper: None } => drop(self.papers.remove(&entrant)),
            ContestChange::Door(door) => {
                if self.door.replace(door).is_some_and(|before| before.day != door.day) {
                    self.seats.clear();
                }
            }
            ContestChange::Seated { entrant, token: Some(token) } => drop(self.seats.insert(entrant, token)),
            ContestChange::Seated { entrant, token: None } => drop(self.seats.remove(&entrant)),
            ContestChange::HandedIn { place, entrant, text } => match (self.asked_mut(place), text) {
                (Some(asked), Some(text)) => {
                    asked.handed_in.insert(entrant, text);
                    asked.on_devices.insert(entrant);
                }
                (Some(asked), None) => drop(asked.handed_in.remove(&entrant)),
                (None, _) => {}
            },
            ContestChange::Finished(entrant) if self.finishers.contains(&entrant) => {}
            ContestChange::Finished(entrant) => self.finishers.push(entrant),
            ContestChange::TakenIn => self.is_taken_in = true,
            ContestChange::HandedOutAgain => self.is_taken_in = false,
            ContestChange::QuestionMoved { from, to } => {
                if let Some(asked) = self.asked.remove(&from) {
                    self.asked.insert(to, asked);
                }
            }
            ContestChange::Weighted(weight) => self.weight = weight,
            ContestChange::GivenTo(group) => self.group = Some(group),
            ContestChange::JoinedMeet(meet) => self.meet = Some(meet),
            ContestChange::Judge(judge, name) if name.is_empty() => drop(self.judges.remove(&judge)),
            ContestChange::Judge(judge, name) => drop(self.judges.insert(judge, name)),
            ContestChange::MarkedBy(entrant, judge) => drop(self.markers.entry(entrant).or_default().insert(judge)),
            ContestChange::FirstSerial(serial) => self.first_serial = serial,
            ContestChange::Returned(entrant, returned) => {
                let own = self.returned.entry(entrant).or_default();
                own.retain(|other| other.key() != returned.key());
                own.push(returned.into());
            }
            ContestChange::Conflicts(conflicts) => self.conflicts = conflicts,
            ContestChange::Renumbered { to, .. } if self.entrants.contains_key(&to) => {}
            ContestChange::Renumbered { from, to } => self.renumber(from, to),
        }
    }

    fn set_mark(&mut self, place: u16, entrant: EntrantId, mark: Option<Mark>) {
        let has_bell = self.has_bell(place);
        let Some(asked) = self.asked_mut(place) else { return };
        if let Some(mark) = mark {
            // A mark shows that the bell has rung, even if its own line is lost.
            asked.has_rung |= has_bell;
            asked.marks.insert(entrant, mark);
            asked.handed_in.remove(&entrant);
        } else {
            asked.marks.remove(&entrant);
        }
    }

    /// A stored question does not say which signs it was played with.
    fn as_played(&self, question: &Question) -> Question {
        match self.plan().signs {
            Signs::Arithmetic => question.up_to(Signs::Arithmetic.newest()),
            Signs::OfTheLevel => question.clone(),
        }
    }

    fn asked_mut(&mut self, place: u16) -> Option<&mut Asked> {
        self.asked.get_mut(&place).map(Arc::make_mut)
    }

    pub fn handed_in(&self, place: u16, entrant: EntrantId) -> Option<&str> {
        self.asked(place)?.handed_in.get(&entrant).map(String::as_str)
    }

    /// Whether pupils have yet to work through it at their own pace, or are doing so.
    pub fn is_handed_out(&self) -> bool {
        self.activity().is_at_own_pace() && !self.is_taken_in
    }

    /// The first question on which the entrant has no mark.
    pub fn next_for(&self, entrant: EntrantId) -> Option<u16> {
        self.asked.iter().find(|(_, asked)| !asked.marks.contains_key(&entrant)).map(|(place, _)| *place)
    }

    pub fn activity(&self) -> Activity {
        self.plan().activity
    }

    pub fn plan(&self) -> &ContestPlan {
        &self.header.plan
    }

    /// That of play. Unless one has been stored, it is that of the set-up.
    pub fn day(&self) -> Date {
        self.day.unwrap_or(self.header.begun.date())
    }

    pub(super) fn is_dated(&self) -> bool {
        self.day.is_some()
    }

    pub fn paper(&self, entrant: EntrantId) -> Option<Paper> {
        self.papers.get(&entrant).copied()
    }

    /// What the best answer to the question at `place` is worth.
    pub fn worth(&self, place: u16) -> u64 {
        if self.asked(place).is_some_and(|asked| asked.is_void) {
            return 0;
        }
        let most = self.plan().scoring().points(Some(0)).unwrap_or(1);
        self.progress(place).map_or(0, |progress| u64::from(progress.round.points) * u64::from(most))
    }

    pub fn entrants(&self) -> &BTreeMap<EntrantId, Entrant> {
        &self.entrants
    }

    /// The list's own numbers where they are all new and all differ, and otherwise the next free ones.
    pub fn numbers_for(&self, listed: &[Listed]) -> Vec<EntrantId> {
        let own: Vec<_> =
            listed.iter().filter_map(|listed| listed.number.filter(|id| id.0 > self.last_number)).collect();
        if own.iter().collect::<BTreeSet<_>>().len() == listed.len() {
            return own;
        }
        (self.last_number.saturating_add(1)..=u32::MAX).map(EntrantId).take(listed.len()).collect()
    }

    /// What enters a list, for a contest that is not open.
    pub fn entering(&self, listed: Vec<Listed>) -> Vec<ContestChange> {
        self.numbers_for(&listed)
            .into_iter()
            .zip(listed)
            .map(|(id, listed)| ContestChange::Entered(id, listed.entrant))
            .collect()
    }

    pub fn class_list(&self) -> Vec<Listed> {
        self.entrants.iter().map(|(id, entrant)| Listed { number: Some(*id), ..entrant.clone().into() }).collect()
    }

    pub fn without_school(&self) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        self.entrants.iter().filter(|(_, entrant)| entrant.school.is_empty()).map(|(id, entrant)| (*id, entrant))
    }

    /// Every entrant who has no school, with this one.
    pub fn given_school(&self, school: &str) -> Result<Vec<(EntrantId, Entrant)>, NameError> {
        self.without_school()
            .map(|(id, entrant)| {
                Ok((id, Entrant { school: Entrant::new(&entrant.name, school)?.school, ..entrant.clone() }))
            })
            .collect()
    }

    pub fn has_marks(&self, entrant: EntrantId) -> bool {
        self.papers.contains_key(&entrant) || self.asked.values().any(|asked| asked.marks.contains_key(&entrant))
    }

    /// Whether the number is an entrant's, or still holds what one has left behind.
    pub(super) fn has_traces(&self, id: EntrantId) -> bool {
        self.entrants.contains_key(&id)
            || self.has_marks(id)
            || self.has_seat(id)
            || self.all_asked().any(|asked| asked.on_devices.contains(&id))
    }

    pub fn asked(&self, place: u16) -> Option<&Asked> {
        self.asked.get(&place).map(Arc::as_ref)
    }

    pub fn all_asked(&self) -> impl Iterator<Item = &Asked> {
        self.asked.values().map(Arc::as_ref)
    }

    pub fn question(&self, place: u16) -> Option<&Question> {
        self.asked(place).map(|asked| &asked.question)
    }

    pub fn mark(&self, place: u16, entrant: EntrantId) -> Option<&Mark> {
        self.asked(place)?.marks.get(&entrant)
    }

    /// The questions that have been played, with their places.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = (u16, &Asked)> {
        let all = self.asked.iter().map(|(place, asked)| (*place, asked.as_ref()));
        all.filter(|(place, asked)| self.counts_as_played(*place, asked))
    }

    /// Whether the question can be marked, and counts in the standings.
    pub fn is_played(&self, place: u16) -> bool {
        self.asked(place).is_some_and(|asked| self.counts_as_played(place, asked))
    }

    fn counts_as_played(&self, place: u16, asked: &Asked) -> bool {
        if self.has_bell(place) { asked.has_rung } else { !self.is_handed_out() || !asked.marks.is_empty() }
    }

    /// Whether a bell ends the question. A tie-break is played on the stage, whatever came before it.
    pub fn has_bell(&self, place: u16) -> bool {
        self.activity().has_clock() || self.tie_break_at(place).is_some()
    }

    pub fn has_rung(&self, place: u16) -> bool {
        self.asked(place).is_some_and(|asked| asked.has_rung)
    }

    /// Without tie-breaks. An endless warm-up has as many as have been asked.
    pub fn question_count(&self) -> usize {
        self.plan().questions().unwrap_or(self.asked.len())
    }

    /// Only the latest question can be, and not once it has marks, which would be lost with it.
    pub fn may_be_redrawn(&self, place: u16) -> bool {
        self.asked(place).is_none_or(|asked| asked.marks.is_empty()) && place.saturating_add(1) >= self.next_place()
    }

    /// The place after the last question that was played.
    pub fn next_place(&self) -> u16 {
        self.played().next_back().map_or(0, |(place, _)| place.saturating_add(1))
    }

    /// Whether every question planned so far has been played.
    pub fn is_played_out(&self) -> bool {
        self.progress(self.next_place()).is_none() && !self.is_handed_out()
    }

    pub fn tie_breaks(&self) -> &[TieBreak] {
        &self.tie_breaks
    }

    fn tie_break_at(&self, place: u16) -> Option<&TieBreak> {
        self.tie_breaks.iter().find(|tie_break| tie_break.places().contains(&place))
    }

    /// Those whose answer to the question at `place` is marked by itself.
    pub fn field(&self, place: u16) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        self.entrants.iter().map(|(id, entrant)| (*id, entrant)).filter(move |(id, _)| self.is_in_field(place, *id))
    }

    pub fn is_in_field(&self, place: u16, id: EntrantId) -> bool {
        self.tie_break_at(place).map_or(!self.papers.contains_key(&id), |tie_break| tie_break.entrants.contains(&id))
    }

    /// `None` past the end.
    pub fn progress(&self, place: u16) -> Option<ContestPosition> {
        let mut into = place;
        for (index, round) in self.plan().rounds.iter().enumerate() {
            match round.questions {
                Some(questions) if into >= questions => into -= questions,
                _ => {
                    let part = ContestPart::Round(index + 1);
                    return Some(ContestPosition { part, number: into.saturating_add(1), round: *round });
                }
            }
        }
        let tie_break = self.tie_break_at(place)?;
        let last = self.plan().rounds.last().copied().unwrap_or(RoundPlan::standard(DigitCount::Five, 1));
        Some(ContestPosition {
            part: if tie_break.questions == 1 { ContestPart::SuddenDeath } else { ContestPart::TieBreak },
            number: place - tie_break.first + 1,
            round: RoundPlan { questions: Some(tie_break.questions), points: 0, ..last },
        })
    }
}
