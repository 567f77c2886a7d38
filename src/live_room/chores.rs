//! The work for a sheet that is too slow to do between keys.

use super::seat::SeatId;
use crate::coach::{Fix, Guide, HintRequest, fix};
use crate::expr::Expr;
use crate::rules::{Judgement, Question, judge};
use crate::solver::Cancel;

pub struct Chore {
    pub seat: SeatId,
    pub task: ChoreTask,
    /// Set once the sheet has gone.
    pub cancel: Cancel,
}

pub enum ChoreTask {
    Check(Question, String),
    Repair(Question, Expr),
    Hint(Box<HintRequest>),
}

pub enum Finding {
    Checked(String, Judgement),
    Repaired(Fix),
    Guided(Box<Guide>),
    Nothing,
}

impl Chore {
    pub fn run(&self) -> Finding {
        match &self.task {
            _ if self.cancel.is_cancelled() => Finding::Nothing,
            ChoreTask::Check(question, text) => Finding::Checked(text.clone(), judge(question, text)),
            ChoreTask::Repair(question, answer) => {
                fix(question, answer, &self.cancel).map_or(Finding::Nothing, Finding::Repaired)
            }
            ChoreTask::Hint(request) => {
                request.guide(&self.cancel).map_or(Finding::Nothing, |guide| Finding::Guided(guide.into()))
            }
        }
    }
}
