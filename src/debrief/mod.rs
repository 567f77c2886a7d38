//! What came of an attempt, just after its round or from the journal: its verdict, its fix and the solver's answers.

mod solutions;

pub use solutions::{OtherWays, Solutions};

use crate::coach::{Attempt, Feat, Fix, Outcome};
use crate::editor::Editor;
use crate::rules::Judgement;
use crate::solver::routes::Fact;
use crate::solver::split::SplitPlan;
use crate::work::{Jobs, Pending, task};

/// When the solver's answer may be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disclosure {
    Now,
    /// The pupil may want to go on trying.
    WhenAsked,
    Never,
}

pub struct Debrief {
    pub attempt: Attempt,
    pub feat: Option<Feat>,
    /// The lead's, where the pupil needed it and has not learnt it.
    pub fact_to_learn: Option<Fact>,
    pub disclosure: Disclosure,
    /// What was written and never handed in.
    pub unfinished: Option<Editor>,
    pub solutions: Option<Solutions>,
    /// The solver's, in a game of moves.
    pub plan: Option<SplitPlan>,
    judgement: Option<Judgement>,
    fix: Option<Fix>,
    judging: Option<Pending<Judgement>>,
    fixing: Option<Pending<Option<Fix>>>,
    planning: Option<Pending<Option<SplitPlan>>>,
}

impl Debrief {
    /// An answer that comes without its judgement is judged as a task.
    pub fn new(attempt: Attempt, judgement: Option<Judgement>, jobs: &mut Jobs) -> Self {
        let mut debrief = Self {
            attempt,
            feat: None,
            fact_to_learn: None,
            disclosure: Disclosure::Now,
            unfinished: None,
            solutions: None,
            plan: None,
            judgement: None,
            fix: None,
            judging: None,
            fixing: None,
            planning: None,
        };
        if let Some(judgement) = judgement {
            debrief.take_judgement(judgement, jobs);
        } else if let Some(answer) = debrief.attempt.answer.clone()
            && !debrief.attempt.has_moves()
        {
            debrief.judging = Some(jobs.ask(task::Judge { question: debrief.attempt.question.clone(), answer }));
        }
        debrief
    }

    pub fn from_the_journal(attempt: Attempt, jobs: &mut Jobs) -> Self {
        let mut debrief = Self::new(attempt, None, jobs);
        let question = &debrief.attempt.question;
        if debrief.attempt.has_moves() {
            // The journal has the solver's moves, but not their stages.
            debrief.planning = Some(jobs.ask(task::FindPlan { board: question.board(), goal: question.goal() }));
        } else if let Some(solver) = &debrief.attempt.solver {
            debrief.solutions = Solutions::as_told(question, &solver.answer, jobs);
        }
        debrief
    }

    fn take_judgement(&mut self, judgement: Judgement, jobs: &mut Jobs) {
        if let Some(answer) = judgement.formula.clone()
            && Outcome::from(&judgement.verdict) != Outcome::Exact
        {
            self.fixing = Some(jobs.ask(task::FindFix { question: self.attempt.question.clone(), answer }));
        }
        self.judgement = Some(judgement);
    }

    /// Takes in the work that is done. Returns whether there was any.
    pub fn advance(&mut self, jobs: &mut Jobs) -> bool {
        let was_judging = self.is_judging();
        if let Some(judgement) = Pending::take_finished(&mut self.judging) {
            self.take_judgement(judgement, jobs);
        }
        let mut has_news = was_judging != self.is_judging();
        if let Some(fix) = Pending::take_finished(&mut self.fixing) {
            self.fix = fix;
            has_news |= self.fix.is_some();
        }
        if let Some(plan) = Pending::take_finished(&mut self.planning) {
            self.plan = plan;
            has_news = true;
        }
        if let Some(solutions) = &mut self.solutions {
            has_news |= solutions.advance(jobs);
        }
        has_news
    }

    pub fn toggle_other_ways(&mut self) {
        if let Some(solutions) = &mut self.solutions {
            solutions.toggle_ways();
        }
    }

    pub fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement.as_ref()
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.fix.as_ref()
    }
}
