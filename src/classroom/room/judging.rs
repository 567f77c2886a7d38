//! The slow work on answers from devices: marking them after the bell, and grouping them for the stage.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Room;
use crate::classroom::contest::Asked;
use crate::classroom::{AfterBell, Answer, Call, ClassAnswers, ContestChange, EntrantId, Mark, StagePhase};
use crate::practice::{Moment, is_heavy};
use crate::rules::{Question, WholeQuestion, judge};
use crate::solver::Cancel;

/// An answer that uses up the referee's budget takes about a tenth of a second.
const HEAVY_ANSWERS_AT_ONCE: usize = 4;

#[derive(Serialize, Deserialize)]
pub enum JudgeRequest {
    Mark {
        place: u16,
        #[serde(with = "WholeQuestion")]
        question: Question,
        texts: BTreeMap<EntrantId, String>,
    },
    Group {
        place: u16,
        #[serde(with = "WholeQuestion")]
        question: Question,
        marks: BTreeMap<EntrantId, Mark>,
        scorers: BTreeSet<EntrantId>,
    },
}

#[derive(Serialize, Deserialize)]
pub enum Judged {
    Marks { place: u16, answers: Vec<(EntrantId, Answer)> },
    Groups { place: u16, groups: ClassAnswers },
}

impl JudgeRequest {
    /// Ordinary answers are marked first, and never wait for heavy ones. `None` if it was cancelled.
    pub fn run(self, cancel: &Cancel) -> Option<Judged> {
        Some(match self {
            Self::Mark { place, question, texts } => {
                let (mut heavy, light): (Vec<_>, Vec<_>) = texts.into_iter().partition(|(_, text)| is_heavy(text));
                heavy.truncate(HEAVY_ANSWERS_AT_ONCE);
                let mark = |(id, text): (EntrantId, String)| {
                    cancel.check().ok()?;
                    Some((id, Answer::judged(&text, &judge(&question, &text).verdict)))
                };
                let due = if light.is_empty() { heavy } else { light };
                Judged::Marks { place, answers: due.into_iter().map(mark).collect::<Option<_>>()? }
            }
            Self::Group { place, question, marks, scorers } => {
                Judged::Groups { place, groups: ClassAnswers::of(&question, marks, |id| scorers.contains(&id)) }
            }
        })
    }
}

impl Room {
    /// Those to the question on the stage, where any came from devices.
    pub fn class_answers(&self) -> Option<&ClassAnswers> {
        let (place, groups) = self.class_answers.as_ref()?;
        (*place == self.stage.place && self.stage.is_over()).then_some(groups.as_ref())
    }

    /// Whether the stage waits for the teacher before it shows them, since some pupils still hold their papers.
    pub fn holds_ideas_back(&self) -> bool {
        let place = self.stage.place;
        let contest = &self.contest;
        contest.open_door().is_some()
            && contest.plan().after_bell == AfterBell::NextQuestion
            && matches!(self.stage.phase, StagePhase::Over { rang: Some(_), revealed: 0 })
            && self.class_answers().is_some_and(|answers| !answers.ideas.is_empty())
            && contest.field(place).any(|(id, _)| contest.was_on_paper(place, id) && contest.mark(place, id).is_none())
    }

    fn is_open_to_calls(&self, place: u16) -> bool {
        self.contest.activity().is_first_to_call()
            && self.stage.place == place
            && matches!(self.stage.phase, StagePhase::Running { .. })
    }

    pub fn judge_request(&self) -> Option<JudgeRequest> {
        if self.contest.door.is_none() || self.collecting.is_some() {
            return None;
        }
        let place = self.stage.place;
        let called =
            if self.is_open_to_calls(place) { self.contest.asked(place).map(|asked| (place, asked)) } else { None };
        if let Some((place, asked)) = called
            .into_iter()
            .chain(self.contest.played().rev().filter(|(place, _)| !self.is_under_way(*place)))
            .find(|(_, asked)| !asked.handed_in.is_empty())
        {
            return Some(JudgeRequest::Mark {
                place,
                question: asked.question.clone(),
                texts: asked.handed_in.clone(),
            });
        }
        self.group_request()
    }

    fn group_request(&self) -> Option<JudgeRequest> {
        let place = self.stage.place;
        let Asked { question, marks, .. } = self.contest.asked(place)?;
        let tally = self.scores.questions.get(&place)?;
        let is_due = self.stage.is_over() && self.class_answers().is_none_or(|groups| groups.marks != *marks);
        is_due.then(|| JudgeRequest::Group {
            place,
            question: question.clone(),
            marks: marks.clone(),
            scorers: tally.scorers.clone(),
        })
    }

    pub fn take_judged(&mut self, judged: Judged, now: Moment) {
        let (place, mut answers) = match judged {
            Judged::Groups { place, groups } => return self.class_answers = Some((place, groups.into())),
            Judged::Marks { place, answers } => (place, answers),
        };
        // The teacher may have marked it meanwhile, or drawn the question again.
        answers
            .retain(|(id, answer)| answer.text().is_some_and(|text| self.contest.handed_in(place, *id) == Some(text)));
        if self.contest.activity().is_first_to_call() {
            for (team, answer) in answers {
                self.hear_call(place, team, answer, now);
            }
            return;
        }
        let marked =
            |(entrant, answer): (_, Answer)| ContestChange::Marked { place, entrant, mark: Some(answer.into()) };
        self.record(answers.into_iter().map(marked));
    }

    /// An answer from a device is a call. Once the question is won, the others count for nothing.
    fn hear_call(&mut self, place: u16, entrant: EntrantId, answer: Answer, now: Moment) {
        let is_right = self.contest.question(place).and_then(|question| answer.distance(question)) == Some(0);
        if self.is_open_to_calls(place) && self.may_call(entrant) {
            self.call(entrant, now);
            self.rule(if is_right { Call::Right } else { Call::Wrong }, now);
        } else if !self.contest.has_rung(place) && !self.is_open_to_calls(place) {
            // It is heard when the clock runs again.
            return;
        }
        let is_first = !self.stage.out.contains(&entrant)
            && self.scores.questions.get(&place).is_some_and(|tally| tally.scorers.iter().all(|id| *id == entrant));
        self.record([if is_right && is_first {
            ContestChange::Marked { place, entrant, mark: Some(answer.into()) }
        } else {
            ContestChange::HandedIn { place, entrant, text: None }
        }]);
    }
}
