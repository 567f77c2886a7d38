//! Homework on the teacher's side: its link, and what becomes of each result that comes back.

use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Contest, ContestChange, Paper};
use crate::changes::short_fingerprint;
use crate::classroom::{Activity, Answer, Draw, EntrantId, Mark, School};
use crate::coach::{Outcome, RunId};
use crate::homework::{Damage, FoundResult, Homework, HomeworkQuestions, HomeworkResult, SentAnswer};
use crate::rules::judge;
use crate::solver::Cancel;

/// A result, judged again. This is a stored format: see `docs/storage.md`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Returned {
    work: u32,
    pub day: Date,
    /// Each with its seconds.
    pub answers: Vec<(Mark, u16)>,
    state: ResultState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum ResultState {
    Counts,
    /// It differs from what counts, and the teacher has yet to choose.
    Waits,
    SetAside,
}

/// What has become of one result in a chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Taken,
    Repeated,
    Differs,
    /// It has come under this number too, as it does when a pupil puts their number right.
    SameAs(EntrantId),
    Damaged(Damage),
    OtherWork,
    NoSuchNumber,
}

/// A result with its line in the chat, and its fate so far.
#[derive(Clone, Debug)]
pub struct Sorted {
    pub line: usize,
    pub number: Option<u32>,
    pub fate: Fate,
    returned: Option<Returned>,
}

/// What the teacher does with homework.
#[derive(Clone, Debug)]
pub enum HomeworkStep {
    Collect(Vec<Sorted>),
    Choose(EntrantId, ResultChoice),
    /// Those who have sent nothing get no points, until they do.
    CountMissing,
}

/// The teacher's word on a pupil's results that wait. Each result is named by its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultChoice {
    KeepTheMarks,
    Count(u32),
    /// It counts here, and no longer for this other pupil.
    TakeFrom(EntrantId, u32),
}

/// How one pupil's homework stands.
pub struct HomeworkStanding<'a> {
    pub counted: Option<&'a Returned>,
    pub waiting: Vec<&'a Returned>,
    pub is_late: bool,
}

impl Returned {
    /// It goes by what the pupil sent, and not by how that was judged.
    pub fn key(&self) -> u32 {
        short_fingerprint(&Vec::from_iter(self.sent()))
    }

    fn sent(&self) -> impl Iterator<Item = (Option<&str>, u16, u8)> {
        self.answers.iter().map(|(mark, seconds)| (mark.answer.text(), *seconds, mark.hints))
    }

    /// A pupil may send what they have so far, and later more.
    fn starts_with(&self, earlier: &Self) -> bool {
        self.sent().take(earlier.answers.len()).eq(earlier.sent())
    }

    pub fn questions_with_hints(&self) -> usize {
        self.answers.iter().filter(|(mark, _)| mark.hints > 0).count()
    }

    pub fn exact(&self) -> usize {
        let is_exact = |mark: &Mark| matches!(mark.answer, Answer::Formula { outcome: Outcome::Exact, .. });
        self.answers.iter().filter(|(mark, _)| is_exact(mark)).count()
    }

    pub fn minutes(&self) -> u32 {
        self.answers.iter().map(|(_, seconds)| u32::from(*seconds)).sum::<u32>().div_ceil(60)
    }

    fn in_state(&self, entrant: EntrantId, state: ResultState) -> ContestChange {
        ContestChange::Returned(entrant, Self { state, ..self.clone() }.into())
    }
}

impl Contest {
    pub fn homework(&self) -> Option<Homework> {
        let (Activity::Homework { due, days, numbering }, Draw::Set(set)) = (self.activity(), &self.plan().draw) else {
            return None;
        };
        Some(Homework {
            id: RunId(self.header.id.0),
            title: self.header.title.iter().flat_map(|title| title.chars()).take(Homework::MAX_TITLE).collect(),
            due,
            days,
            numbering,
            questions: set
                .code
                .map_or_else(|| HomeworkQuestions::Listed(set.questions.clone()), HomeworkQuestions::Code),
        })
    }

    /// Whether a pupil who types their class number would be taken for another, or for nobody.
    pub fn has_other_numbers(&self, school: &School) -> bool {
        let differs = |id: &EntrantId, pupil| school.pupils.get(&pupil).is_some_and(|own| own.number != Some(id.0));
        self.entrants.iter().any(|(id, entrant)| entrant.pupil.is_some_and(|pupil| differs(id, pupil)))
    }

    pub fn is_answered_by(&self, found: &FoundResult) -> bool {
        self.activity().is_homework() && found.result.as_ref().is_ok_and(|result| result.id.0 == self.header.id.0)
    }

    fn results_of(&self, entrant: EntrantId) -> impl Iterator<Item = &Returned> {
        self.returned.get(&entrant).into_iter().flatten().map(Arc::as_ref)
    }

    fn has_answers_marked(&self, entrant: EntrantId) -> bool {
        self.all_asked().any(|asked| asked.marks.contains_key(&entrant))
    }

    /// Those who have sent nothing, and have no marks from the teacher.
    pub fn missing(&self) -> impl Iterator<Item = EntrantId> {
        self.entrants.keys().copied().filter(|id| !self.has_marks(*id))
    }

    /// Another pupil for whom the same work counts.
    pub fn twin_of(&self, entrant: EntrantId, returned: &Returned) -> Option<EntrantId> {
        let is_twin = |other: &Returned| other.state == ResultState::Counts && other.work == returned.work;
        self.entrants.keys().copied().find(|id| *id != entrant && self.results_of(*id).any(is_twin))
    }

    /// `None` for other work.
    pub fn homework_standing(&self, entrant: EntrantId) -> Option<HomeworkStanding<'_>> {
        let Activity::Homework { due, .. } = self.activity() else { return None };
        let in_state = |state| self.results_of(entrant).filter(move |own| own.state == state);
        // Two computers may each have counted one.
        let counted = in_state(ResultState::Counts)
            .max_by_key(|own| (own.answers.len(), own.key()))
            .filter(|_| self.has_answers_marked(entrant));
        Some(HomeworkStanding {
            counted,
            waiting: in_state(ResultState::Waits).collect(),
            is_late: counted.is_some_and(|own| own.day > due),
        })
    }

    /// The slow part of collecting. `None` if it was cancelled.
    pub fn judge_results(&self, found: &[FoundResult], cancel: &Cancel) -> Option<Vec<Sorted>> {
        let sorted = |one: &FoundResult| {
            cancel.check().ok()?;
            let is_listed = one.number.is_some_and(|number| self.entrants.contains_key(&EntrantId(number)));
            let judged = match &one.result {
                Err(damage) => Err(Fate::Damaged(*damage)),
                Ok(_) if !self.is_answered_by(one) => Err(Fate::OtherWork),
                Ok(_) if !is_listed => Err(Fate::NoSuchNumber),
                Ok(result) => self.judged(result).ok_or(Fate::Damaged(Damage::Changed)),
            };
            let fate = judged.as_ref().err().copied().unwrap_or(Fate::Taken);
            Some(Sorted { line: one.line, number: one.number, fate, returned: judged.ok() })
        };
        found.iter().map(sorted).collect()
    }

    /// `None` where it has more answers than there are questions.
    fn judged(&self, result: &HomeworkResult) -> Option<Returned> {
        let marked = |(place, SentAnswer(text, seconds, hints)): (u16, &SentAnswer)| {
            let question = self.question(place)?;
            let answer =
                if text.is_empty() { Answer::Wrong } else { Answer::judged(text, &judge(question, text).verdict) };
            Some((Mark { hints: *hints, ..answer.into() }, *seconds))
        };
        let answers = (0..).zip(&result.answers).map(marked).collect::<Option<_>>()?;
        Some(Returned { work: result.work, day: result.day, answers, state: ResultState::Waits })
    }

    /// Gives each result its last fate.
    pub fn collect(&self, results: &mut [Sorted]) -> Vec<ContestChange> {
        let mut contest = self.clone();
        let mut all = Vec::new();
        for one in results {
            let Some((number, returned)) = one.number.zip(one.returned.as_ref()) else { continue };
            let changes;
            (one.fate, changes) = contest.take_result(EntrantId(number), returned);
            changes.iter().cloned().for_each(|change| contest.apply(change));
            all.extend(changes);
        }
        all
    }

    fn take_result(&self, entrant: EntrantId, new: &Returned) -> (Fate, Vec<ContestChange>) {
        if self.results_of(entrant).any(|known| known.starts_with(new)) {
            return (Fate::Repeated, Vec::new());
        }
        let outgrown = Vec::from_iter(self.results_of(entrant).filter(|known| new.starts_with(known)));
        let mut changes = Vec::from_iter(outgrown.iter().map(|known| known.in_state(entrant, ResultState::SetAside)));
        let is_marked = self.has_answers_marked(entrant) || matches!(self.paper(entrant), Some(Paper::Total { .. }));
        // The marks that the teacher may have put right since an earlier part stay.
        let from = match outgrown.iter().find(|known| known.state == ResultState::Counts) {
            Some(earlier) => earlier.answers.len(),
            None if let Some(twin) = self.twin_of(entrant, new) => {
                changes.push(new.in_state(entrant, ResultState::Waits));
                return (Fate::SameAs(twin), changes);
            }
            None if !is_marked => 0,
            None => {
                changes.push(new.in_state(entrant, ResultState::Waits));
                return (Fate::Differs, changes);
            }
        };
        changes.extend(self.counting(entrant, new, from));
        (Fate::Taken, changes)
    }

    /// A question that was not reached is a miss.
    fn counting(&self, entrant: EntrantId, returned: &Returned, from: usize) -> Vec<ContestChange> {
        let marked = |place: &u16| {
            let mark = returned.answers.get(usize::from(*place)).map_or(Answer::Wrong.into(), |(mark, _)| mark.clone());
            ContestChange::Marked { place: *place, entrant, mark: Some(mark) }
        };
        let whole = [returned.in_state(entrant, ResultState::Counts), ContestChange::Summed { entrant, paper: None }];
        self.asked.keys().skip(from).map(marked).chain(whole).collect()
    }

    /// With no key, the one that counted is set aside, and those that wait go on waiting.
    fn counting_only(&self, entrant: EntrantId, key: Option<u32>) -> Vec<ContestChange> {
        let settled = |own: &Returned| match own.state {
            _ if Some(own.key()) == key => self.counting(entrant, own, 0),
            ResultState::Waits if key.is_none() => Vec::new(),
            _ => vec![own.in_state(entrant, ResultState::SetAside)],
        };
        self.results_of(entrant).flat_map(settled).collect()
    }

    pub fn homework_changes(&self, step: HomeworkStep) -> Vec<ContestChange> {
        match step {
            HomeworkStep::Collect(mut results) => self.collect(&mut results),
            HomeworkStep::Choose(entrant, ResultChoice::KeepTheMarks) => {
                let waiting = self.results_of(entrant).filter(|own| own.state == ResultState::Waits);
                waiting.map(|own| own.in_state(entrant, ResultState::SetAside)).collect()
            }
            HomeworkStep::Choose(entrant, ResultChoice::Count(key)) => self.counting_only(entrant, Some(key)),
            HomeworkStep::Choose(entrant, ResultChoice::TakeFrom(twin, key)) => {
                let unmarked = |&place| ContestChange::Marked { place, entrant: twin, mark: None };
                let cleared = self.asked.keys().map(unmarked).collect();
                [cleared, self.counting_only(twin, None), self.counting_only(entrant, Some(key))].concat()
            }
            HomeworkStep::CountMissing => {
                let not_handed_in = |entrant| ContestChange::Summed { entrant, paper: Some(Paper::NotHandedIn) };
                self.missing().map(not_handed_in).collect()
            }
        }
    }
}

impl Sorted {
    /// For a result that no homework here claims.
    pub fn unclaimed(found: &FoundResult) -> Self {
        let fate = found.result.as_ref().err().map_or(Fate::OtherWork, |damage| Fate::Damaged(*damage));
        Self { line: found.line, number: found.number, fate, returned: None }
    }
}
