//! A contest while it is open: its stage, its marking, and the changes that have yet to be stored.

mod calling;
mod claims;
mod cut_off;
mod dealing;
mod entrants;
#[cfg(any(fuzzing, test))]
mod for_fuzzing;
mod judging;
mod marking;
mod own_pace;
mod seating;
mod stage_actions;
mod undoing;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::{
    ClassAnswers, Conflict, Contest, ContestChange, ContestPlan, Draw, EntrantId, Explanation, Grading, GroupId,
    Header, HomeworkStep, JudgeId, LessonStep, Listed, Naming, Overlay, Scores, Signal, Stage, StagePhase, Standing,
    Teaching,
};
use crate::practice::Moment;
use crate::rules::Question;
pub use claims::Claimant;
pub use dealing::{DealRequest, Delivery};
pub use judging::{JudgeRequest, Judged};
pub use seating::FromDevices;
pub use undoing::Undoable;

/// Only its host changes it. Clients get copies to read.
#[derive(Clone)]
pub struct Room {
    contest: Contest,
    scores: Scores,
    has_needless_tie_break: bool,
    papers_to_mark: usize,
    /// Who is marking on this computer.
    judge: Option<JudgeId>,
    stage: Stage,
    /// Questions that the room has not seen, by place.
    drafts: BTreeMap<u16, Question>,
    /// A place whose question was turned down, and needs a random one.
    redrawn: Option<u16>,
    explanations: FxHashMap<Question, Arc<Teaching>>,
    /// The last deal came to nothing. It is tried again after the next action.
    has_failed: bool,
    history: marking::EarlierMarks,
    undoable: Vec<Undoable>,
    steps_noted: usize,
    collecting: Option<(u16, Moment)>,
    /// A bell has rung, and the devices' drafts have yet to come.
    awaits_drafts: bool,
    /// Those who typed their own names.
    guests: BTreeSet<EntrantId>,
    /// Those who get past a locked door.
    let_in: BTreeSet<EntrantId>,
    /// By place, with any answer that came late.
    cut_off: BTreeMap<(u16, EntrantId), Option<String>>,
    /// With the place that they are for.
    class_answers: Option<(u16, Arc<ClassAnswers>)>,
    unsaved: Vec<ContestChange>,
}

impl Room {
    pub fn begin(header: Header, entrants: Vec<Listed>) -> Self {
        let mut room =
            Self { unsaved: vec![ContestChange::Begun(header.clone())], ..Self::resume(Contest::new(header.clone())) };
        room.enter(entrants);
        if let Draw::Set(set) = header.plan.draw
            && !header.plan.activity.has_clock()
        {
            room.record((0..).zip(set.questions).map(|(place, question)| ContestChange::Asked { place, question }));
            room.go_to(0);
        }
        room.stage.overlay = room.turned(Overlay::Idea { frame: 0 }, 0);
        room
    }

    /// At the question where it was left. One that was cut short is hidden, and starts again with its full time.
    pub fn resume(contest: Contest) -> Self {
        let next = contest.next_place();
        let place = if contest.asked(next).is_some() { next } else { next.saturating_sub(1) };
        let mut room = Self {
            scores: Scores::default(),
            has_needless_tie_break: false,
            papers_to_mark: 0,
            judge: None,
            contest,
            stage: Stage::new(place, StagePhase::Ready, None),
            drafts: BTreeMap::new(),
            redrawn: None,
            explanations: FxHashMap::default(),
            has_failed: false,
            history: marking::EarlierMarks::default(),
            undoable: Vec::new(),
            steps_noted: 0,
            collecting: None,
            awaits_drafts: false,
            guests: BTreeSet::new(),
            let_in: BTreeSet::new(),
            cut_off: BTreeMap::new(),
            class_answers: None,
            unsaved: Vec::new(),
        };
        room.work_out_scores();
        room.go_to(place);
        room
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Whether the marks as they stand now would not have called for the latest tie-break.
    pub fn has_needless_tie_break(&self) -> bool {
        self.has_needless_tie_break
    }

    pub fn papers_to_mark(&self) -> usize {
        self.papers_to_mark
    }

    /// Those who are level for a top place, once every paper is marked.
    pub fn due_tie(&self) -> Option<&[EntrantId]> {
        if self.is_marked() { self.scores.tied() } else { None }
    }

    pub fn is_marked(&self) -> bool {
        self.papers_to_mark == 0 && self.scores.unmarked_questions() == 0
    }

    pub fn judge(&self) -> Option<JudgeId> {
        self.judge
    }

    pub fn give_to(&mut self, group: GroupId) {
        self.record([ContestChange::GivenTo(group)]);
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The question at a place, even one that the room has not seen.
    pub fn private_question(&self, place: u16) -> Option<&Question> {
        if self.redrawn == Some(place) {
            return None;
        }
        self.drafts.get(&place).or(self.contest.question(place))
    }

    /// For a game of formulas.
    pub fn explanation(&self, place: u16) -> Option<&Explanation> {
        if let Teaching::Formula(explanation) = self.teaching(place)? { Some(explanation) } else { None }
    }

    pub fn teaching(&self, place: u16) -> Option<&Teaching> {
        self.explanations.get(self.private_question(place)?).map(Arc::as_ref)
    }

    /// What has to be stored since the last call. A warm-up leaves no trace until a question is asked or a door opened.
    /// A bell is stored only together with its drafts, so that no crash can end a question without them.
    pub fn take_changes(&mut self) -> Vec<ContestChange> {
        let is_unbegun = self.contest.activity().is_warm_up()
            && self.contest.asked(0).is_none()
            && self.contest.next_place() == 0
            && self.contest.door.is_none();
        if is_unbegun || self.awaits_drafts { Vec::new() } else { std::mem::take(&mut self.unsaved) }
    }

    fn record(&mut self, changes: impl IntoIterator<Item = ContestChange>) {
        let mut moves_scores = false;
        for change in changes {
            moves_scores |= !matches!(change, ContestChange::HandedIn { .. } | ContestChange::Seated { .. });
            self.contest.apply(change.clone());
            self.unsaved.push(change);
        }
        if moves_scores {
            self.work_out_scores();
        }
    }

    fn work_out_scores(&mut self) {
        self.scores = Scores::of(&self.contest);
        self.has_needless_tie_break = Scores::needless_tie_break(&self.contest).is_some();
        self.papers_to_mark = Grading::with(&self.contest, Cow::Borrowed(&self.scores)).papers_to_mark();
    }

    /// What was known of a question must not come back on another at its place.
    fn forget(&mut self, place: u16) {
        self.history.forget(place);
        self.cut_off.retain(|(own, _), _| *own != place);
    }

    fn go_to(&mut self, place: u16) {
        let is_handed_out = self.contest.is_handed_out();
        let place = if is_handed_out { 0 } else { place };
        let seconds = match self.contest.plan().lesson_step(place) {
            Some(LessonStep::Example | LessonStep::Together) => None,
            _ => self.contest.progress(place).and_then(|progress| progress.round.seconds),
        };
        let phase = if self.contest.is_played(place) && !is_handed_out {
            StagePhase::Over { rang: None, revealed: 0 }
        } else {
            StagePhase::Ready
        };
        self.stage = Stage::new(place, phase, seconds.map(|seconds| Duration::from_secs(seconds.into())));
    }

    /// Lets time pass.
    pub fn advance(&mut self, now: Moment) -> Option<Signal> {
        if self.contest.is_handed_out() {
            return None;
        }
        self.go_on_by_itself(now);
        let place = self.stage.place;
        if self.stage.phase == StagePhase::Waiting && self.private_question(place).is_some() {
            if let Some(question) = self.drafts.remove(&place) {
                self.forget(place);
                self.record([ContestChange::Asked { place, question }]);
            }
            self.stage.phase = StagePhase::Drawing { since: now };
        }
        let signal = self.stage.advance(self.contest.question(place)?.numbers().len(), now);
        if signal == Some(Signal::Bell) {
            self.time_the_next_step(now);
            self.collecting = self.contest.open_door().map(|_| (place, now));
            self.awaits_drafts = self.collecting.is_some();
            // With no devices, nobody has an answer to the example.
            if self.collecting.is_none() && self.contest.plan().lesson_step(place) == Some(LessonStep::Example) {
                self.stage.phase = StagePhase::Over { rang: None, revealed: 1 };
            }
        }
        if signal == Some(Signal::Bell) && !self.contest.is_played(place) {
            self.record([ContestChange::Rang { place }]);
        }
        signal
    }

    pub(in crate::classroom) fn take_homework_step(&mut self, step: HomeworkStep) {
        self.record(self.contest.homework_changes(step));
    }

    pub(in crate::classroom) fn accept(&mut self, conflict: &Conflict) {
        self.record(conflict.acceptance(&self.contest));
    }

    /// Takes `from` off the list, and gives their marks to `into` where that entrant has none.
    pub(in crate::classroom) fn merge(&mut self, from: EntrantId, into: EntrantId) {
        let open = self.contest.played().filter(|(_, asked)| !asked.marks.contains_key(&into));
        let marks: Vec<_> = open.filter_map(|(place, asked)| Some((place, asked.marks.get(&from)?.clone()))).collect();
        let moves = marks.into_iter().flat_map(|(place, mark)| {
            [
                ContestChange::Marked { place, entrant: into, mark: Some(mark) },
                ContestChange::Marked { place, entrant: from, mark: None },
            ]
        });
        self.record(moves.chain([ContestChange::Withdrawn(from)]));
    }

    /// Adds the questions that part those who are level, and readies the stage for the first.
    pub(in crate::classroom) fn break_tie(&mut self) {
        if let Some(tie_break) = self.scores.open_tie.clone() {
            self.record([ContestChange::TieBreak(tie_break)]);
            self.go_to(self.contest.next_place());
        }
    }

    pub(in crate::classroom) fn withdraw_tie_break(&mut self) {
        if let Some(last) = self.contest.tie_breaks().last().cloned() {
            for place in last.places() {
                self.forget(place);
            }
            self.record([ContestChange::TieBreakWithdrawn { first: last.first }]);
            self.go_to(self.contest.next_place().saturating_sub(1));
        }
    }

    pub(in crate::classroom) fn void(&mut self, place: u16, is_void: bool) {
        self.record([ContestChange::Voided { place, is_void }]);
    }

    /// Only what has changed goes into the log.
    pub(in crate::classroom) fn correct(&mut self, title: String, plan: ContestPlan, day: Date) {
        // Questions that were drawn ahead may no longer suit their round.
        if plan.rounds != self.contest.plan().rounds && !self.stage.is_busy() {
            self.drafts.clear();
        }
        let is_same = self.contest.header.title.as_ref() == Some(&title) && *self.contest.plan() == plan;
        self.record((!is_same).then(|| ContestChange::Corrected { title: Some(title), plan: plan.into() }));
        self.record((day != self.contest.day()).then_some(ContestChange::Dated(day)));
        if self.stage.phase == StagePhase::Ready {
            self.go_to(self.stage.place);
        }
    }

    /// Whether the contest can end with the questions that have been played.
    pub fn may_finish_early(&self) -> bool {
        let contest = &self.contest;
        contest.activity().has_points()
            && contest.activity().has_clock()
            && contest.next_place() > 0
            && contest.tie_breaks().is_empty()
            && !contest.is_played_out()
            && !self.stage.is_busy()
    }

    pub(in crate::classroom) fn finish_early(&mut self) {
        if !self.may_finish_early() {
            return;
        }
        // The room has seen a question that was cut short, so it must not come back in a tie-break.
        let place = self.contest.next_place();
        if self.contest.asked(place).is_some() {
            self.record([ContestChange::Rang { place }, ContestChange::Voided { place, is_void: true }]);
        }
        let end = self.contest.next_place();
        let plan = self.contest.plan().cut_to(end).into();
        self.record([ContestChange::Corrected { title: self.contest.header.title.clone(), plan }]);
        self.drafts.clear();
        self.go_to(end - 1);
    }

    /// Call it when the first question has just been asked. A day that the teacher has set stays.
    pub fn note_day_of_play(&mut self, today: Date) {
        self.record((!self.contest.is_dated() && today != self.contest.day()).then_some(ContestChange::Dated(today)));
    }

    /// The standings that the projector names. Teams are all named.
    pub fn named(&self, naming: Naming) -> &[Standing] {
        if !self.contest.activity().has_places() {
            &[]
        } else if naming == Naming::Everyone || self.contest.activity().has_teams() {
            &self.scores.standings
        } else {
            self.scores.leaders()
        }
    }

    /// The places of the podium that somebody holds, the lowest first.
    pub fn podium(&self) -> Vec<usize> {
        let holds = |rank: &usize| self.named(Naming::Leaders).iter().any(|one| one.rank == *rank && one.points > 0);
        (1..=3).rev().filter(holds).collect()
    }

    /// A contest whose result is settled ends on its podium.
    fn show_standings(&mut self, naming: Naming) {
        let is_settled = self.contest.is_played_out() && self.is_marked() && self.due_tie().is_none();
        let has_podium = naming == Naming::Leaders && is_settled && !self.podium().is_empty();
        self.stage.overlay =
            Some(if has_podium { Overlay::Podium { shown: 0 } } else { Overlay::Standings { page: 0, naming } });
    }
}
