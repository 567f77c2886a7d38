//! A round of digit splitting: moves, undoing, and hints from the board as it is.

use super::{Draft, Given, Moment, Round};
use crate::coach::{Rung, Timing};
use crate::practice::{Gesture, Options, Path, Picking, Slip};
use crate::rules::board::{Board, BoardTile, Illegal};
use crate::rules::{MAX_MOVES, Question, moves_text, read_moves};
use crate::solver::split::{DigitSet, SplitPlan, is_lost};

/// The ladder starts afresh whenever the digits change.
const LADDER: [Rung; 4] = [Rung::Reach, Rung::Idea, Rung::Step, Rung::Answer];

pub type SplitRound = Round<SplitDraft>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SplitEvent {
    Gesture(Gesture),
    /// To this place on the path.
    GoTo(usize),
    /// A plan from the board as it is.
    Hint(SplitPlan),
}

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
pub struct SplitDraft {
    path: Path,
    picking: Picking,
    refused: Option<Refused>,
    advice: Option<Advice>,
    times_advised: usize,
    /// The plan that hints have led along, and where it starts. A new one each time could lead in circles.
    followed: Option<(Board, SplitPlan)>,
    /// How far the ladder has been climbed for these digits.
    climbed: (DigitSet, usize),
}

impl Draft for SplitDraft {
    type Event = SplitEvent;

    const IS_KEPT: bool = true;

    fn new(question: &Question, _: &Options) -> Self {
        Self {
            path: Path::new(question.board(), []),
            picking: Picking::default(),
            refused: None,
            advice: None,
            times_advised: 0,
            followed: None,
            climbed: Default::default(),
        }
    }

    fn handle(round: &mut SplitRound, event: SplitEvent, now: Moment) {
        match event {
            _ if round.is_over() => return,
            SplitEvent::Gesture(gesture) => round.gesture(gesture),
            SplitEvent::GoTo(place) => round.go_to(place),
            SplitEvent::Hint(plan) => round.advise(plan),
        }
        if round.is_won() {
            round.end(Timing::InTime, Given::WinningMoves, now);
        }
    }

    fn kept(&self) -> Option<String> {
        Some(moves_text(self.path.moves().iter().copied()))
    }

    fn resume(&mut self, kept: &str) {
        self.path = Path::new(self.path.board().clone(), read_moves(kept));
    }
}

impl SplitRound {
    /// Returns whether a hint could be told: a lost position, and a board on the plan that is followed, need no search.
    pub fn hint_at_once(&mut self) -> bool {
        let followed = self.draft.followed.as_ref();
        let rest = followed.and_then(|(start, plan)| plan.rest(start, self.draft.path.board(), self.question.goal()));
        match (self.moves_to_undo(), rest) {
            (Some(undo), _) => self.tell(Rung::Reach, Advice::Lost { undo }),
            (None, Some(plan)) => self.advise(plan),
            (None, None) => return false,
        }
        true
    }

    fn gesture(&mut self, gesture: Gesture) {
        if self.draft.picking.ends_typed_move(gesture) {
            self.gesture(Gesture::Confirm);
            if self.draft.refused.is_some() {
                return;
            }
        }
        if self.is_won() {
            return;
        }
        self.draft.refused = match self.draft.picking.take(gesture, self.draft.path.board(), self.newest()) {
            Err(slip) => Some(Refused::Slip(slip)),
            Ok(None) => None,
            Ok(Some(_)) if self.draft.path.place() >= MAX_MOVES => Some(Refused::PathFull),
            Ok(Some((step, chosen))) => match self.draft.path.play(step, &chosen) {
                Ok(()) => {
                    self.draft.advice = None;
                    None
                }
                Err(illegal) => Some(Refused::Illegal(illegal)),
            },
        };
    }

    /// The one tile that the last move made.
    fn newest(&self) -> Option<BoardTile> {
        if self.draft.path.moves().last()?.results().ok()?.len() != 1 {
            return None;
        }
        self.draft.path.board().pieces().iter().copied().max_by_key(|piece| piece.id)
    }

    /// Undo, redo and restart. Moves that were undone stay until another is made.
    fn go_to(&mut self, place: usize) {
        self.draft.path.go_to(place);
        self.draft.picking = Picking::default();
        self.draft.refused = None;
        self.draft.advice = None;
    }

    /// How many moves must be taken back for the goal to be in reach again. `None` while it is.
    fn moves_to_undo(&self) -> Option<usize> {
        let back = self.draft.path.all_boards()[..=self.draft.path.place()].iter().rev();
        let lost = back.take_while(|board| is_lost(board, self.question.goal())).count();
        (lost > 0).then_some(lost.min(self.draft.path.place()))
    }

    /// `plan` leads on from the board as it is.
    fn advise(&mut self, plan: SplitPlan) {
        let digits = DigitSet::of_all(self.draft.path.board().tiles());
        let height = if self.draft.climbed.0 == digits { self.draft.climbed.1 } else { 0 };
        // With no arithmetic left, there is no idea to tell.
        let height = (height + usize::from(height == 1 && plan.par() == 0)).min(LADDER.len() - 1);
        self.draft.followed = Some((self.draft.path.board().clone(), plan.clone()));
        self.draft.climbed = (digits, height + 1);
        self.tell(LADDER[height], Advice::Plan(plan, LADDER[height]));
    }

    fn tell(&mut self, rung: Rung, advice: Advice) {
        self.note_hint(rung);
        self.draft.advice = Some(advice);
        self.draft.times_advised += 1;
    }

    fn is_won(&self) -> bool {
        self.draft.path.board().is_won(self.question.goal())
    }

    pub fn path(&self) -> &Path {
        &self.draft.path
    }

    pub fn picking(&self) -> &Picking {
        &self.draft.picking
    }

    pub fn refused(&self) -> Option<Refused> {
        self.draft.refused
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.draft.advice.as_ref()
    }

    /// It grows with every hint, even one that is told again.
    pub fn times_advised(&self) -> usize {
        self.draft.times_advised
    }
}
