//! One digit-splitting puzzle, from its first move to the attempt that records it.

use std::time::Duration;

use jiff::ZonedDateTime;

use super::picking::{Gesture, Picking, Slip};
use super::{Moment, Path};
use crate::coach::{Attempt, AttemptId, Benchmark, Entry, Outcome, Rung, Source, Timing, Unfinished};
use crate::rules::tiles::{Board, BoardTile, Illegal, Move};
use crate::rules::{MAX_MOVES, Question, moves_text, read_moves};
use crate::solver::split::{DigitSet, SplitPlan, is_lost};

/// The ladder starts afresh whenever the digits change.
const LADDER: [Rung; 4] = [Rung::Reach, Rung::Idea, Rung::Step, Rung::Answer];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Slip(Slip),
    Illegal(Illegal),
    PathFull,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// So many moves must be taken back.
    Lost { undo: usize },
    /// From the board as it is. The rung says how much of it is told.
    Plan(SplitPlan, Rung),
}

#[derive(Clone, Debug)]
pub struct TileRound {
    pub question: Question,
    pub source: Source,
    path: Path,
    picking: Picking,
    refused: Option<Refused>,
    advice: Option<Advice>,
    /// The plan that hints have led along, and where it starts. A new one each time could lead in circles.
    followed: Option<(Board, SplitPlan)>,
    /// How far the ladder has been climbed for these digits.
    climbed: (DigitSet, usize),
    hints: Vec<Rung>,
    banked: Duration,
    since: Moment,
}

impl TileRound {
    pub fn new(Unfinished { question, source, moves, millis, hints }: Unfinished, now: Moment) -> Self {
        let (path, banked) = (Path::new(question.board(), read_moves(&moves)), Duration::from_millis(millis));
        let (picking, refused, advice, followed, climbed) = Default::default();
        Self { question, source, path, picking, refused, advice, followed, climbed, hints, banked, since: now }
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        if self.picking.ends_typed_move(gesture) {
            self.gesture(Gesture::Confirm);
            if self.refused.is_some() {
                return;
            }
        }
        if self.is_won() {
            return;
        }
        self.refused = match self.picking.take(gesture, self.path.board(), self.newest()) {
            Err(slip) => Some(Refused::Slip(slip)),
            Ok(None) => None,
            Ok(Some(_)) if self.path.place() >= MAX_MOVES => Some(Refused::PathFull),
            Ok(Some((step, chosen))) => match self.path.play(step, &chosen) {
                Ok(()) => {
                    self.advice = None;
                    None
                }
                Err(illegal) => Some(Refused::Illegal(illegal)),
            },
        };
    }

    /// The one tile that the last move made.
    fn newest(&self) -> Option<BoardTile> {
        let made_one = self.path.moves().last()?.results().ok()?.len() == 1;
        self.path.board().pieces().iter().copied().max_by_key(|piece| piece.id).filter(|_| made_one)
    }

    /// Undo, redo and restart. Moves that were undone stay until another is made.
    pub fn go_to(&mut self, place: usize) {
        self.path.go_to(place);
        (self.picking, self.refused, self.advice) = Default::default();
    }

    /// How many moves must be taken back for the goal to be in reach again. `None` while it is.
    pub fn moves_to_undo(&self) -> Option<usize> {
        let back = self.path.all_boards()[..=self.path.place()].iter().rev();
        let lost = back.take_while(|board| is_lost(board, self.question.goal())).count();
        (lost > 0).then_some(lost.min(self.path.place()))
    }

    /// Tells at once if the position is lost, or climbs on with the followed plan. Returns whether it needs a new one.
    pub fn ask_hint(&mut self) -> bool {
        let rest = |(start, plan): &(Board, SplitPlan)| plan.rest(start, self.path.board(), self.question.goal());
        match (self.moves_to_undo(), self.followed.as_ref().and_then(rest)) {
            (Some(undo), _) => self.tell(Rung::Reach, Advice::Lost { undo }),
            (None, Some(plan)) => self.advise(plan),
            (None, None) => return true,
        }
        false
    }

    /// `plan` leads on from the board as it is.
    pub fn advise(&mut self, plan: SplitPlan) {
        let digits = DigitSet::of_all(self.path.board().tiles());
        let height = if self.climbed.0 == digits { self.climbed.1 } else { 0 };
        // With no arithmetic left, there is no idea to tell.
        let height = (height + usize::from(height == 1 && plan.par() == 0)).min(LADDER.len() - 1);
        self.followed = Some((self.path.board().clone(), plan.clone()));
        self.climbed = (digits, height + 1);
        self.tell(LADDER[height], Advice::Plan(plan, LADDER[height]));
    }

    fn tell(&mut self, rung: Rung, advice: Advice) {
        self.hints.extend((!self.hints.contains(&rung)).then_some(rung));
        self.advice = Some(advice);
    }

    pub fn is_won(&self) -> bool {
        self.path.board().is_won(self.question.goal())
    }

    fn millis(&self, now: Moment) -> u64 {
        self.banked.saturating_add(now.saturating_sub(self.since)).as_millis().try_into().unwrap_or(u64::MAX)
    }

    fn moves_text(&self) -> String {
        moves_text(self.path.moves().iter().copied())
    }

    pub fn unfinished(&self, now: Moment) -> Unfinished {
        let (question, hints) = (self.question.clone(), self.hints.clone());
        Unfinished { question, source: self.source, moves: self.moves_text(), millis: self.millis(now), hints }
    }

    /// For a win, or for giving up. `plan` is the solver's from the start.
    pub fn attempt(&self, id: AttemptId, at: &ZonedDateTime, now: Moment, plan: &SplitPlan) -> Attempt {
        Attempt {
            id,
            at: at.timestamp(),
            utc_offset_seconds: at.offset().seconds(),
            question: self.question.clone(),
            source: self.source,
            entry: Entry::Screen,
            limit_seconds: None,
            millis: self.millis(now),
            timing: Timing::InTime,
            pauses: 0,
            live_value: true,
            hints: self.hints.clone(),
            fouls: Vec::new(),
            answer: Some(self.moves_text()),
            outcome: if self.is_won() { Outcome::Exact } else { Outcome::NoAnswer },
            solver: Some(Benchmark { answer: moves_text(plan.moves()), distance: 0, plain_distance: Some(0) }),
            difficulty: None,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn picking(&self) -> &Picking {
        &self.picking
    }

    pub fn refused(&self) -> Option<Refused> {
        self.refused
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// It changes whenever there is something new to keep.
    pub fn progress(&self) -> (Vec<Move>, usize) {
        (self.path.moves().to_vec(), self.hints.len())
    }
}
