//! A plan as moves on real tiles: the search's arithmetic, with the splits and joins that it takes for granted.

use serde::{Deserialize, Serialize};

use super::digits::DigitSet;
use crate::rules::board::{Board, Calculation, Move, TileValue, digits_of};

/// What a stretch of a plan is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    Goal,
    /// Getting rid of digits, where there are too many to search.
    Clear,
    Seed,
    /// Once round a loop that leaves {3, 6} and this digit more.
    Digit(TileValue),
    /// {3, 6} themselves become the digits that are still missing.
    LastDigits,
    Join,
    AddOnes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanSection {
    pub aim: Aim,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SplitPlan {
    pub stages: Vec<PlanSection>,
    /// Whether it is proved that no plan has fewer arithmetic moves.
    pub is_shortest: bool,
}

impl SplitPlan {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.stages.iter().flat_map(|stage| stage.moves.iter().copied())
    }

    pub fn first_calculation(&self) -> Option<Calculation> {
        self.moves().find_map(Move::calculation)
    }

    /// What is left of this plan from `start`, if `board` has the digits of a position on it.
    pub fn rest(&self, start: &Board, board: &Board, goal: TileValue) -> Option<Self> {
        let mut planner = Planner::new(board.clone());
        let mut digits = DigitSet::of_all(start.tiles());
        let wanted = planner.digits();
        let mut is_reached = false;
        for stage in &self.stages {
            let mut calculations = Vec::new();
            for calculation in stage.moves.iter().filter_map(|step| step.calculation()) {
                is_reached |= digits == wanted;
                calculations.extend(is_reached.then_some(calculation));
                digits = digits.after(calculation)?;
            }
            planner.stage(stage.aim, &calculations)?;
        }
        (is_reached || digits == wanted).then(|| planner.finish(&[goal], self.is_shortest))?
    }

    /// The number of arithmetic moves.
    pub fn par(&self) -> usize {
        self.moves().filter(|step| step.is_calculation()).count()
    }
}

/// Plays each move as it is planned, so that the plan is legal. Its methods give `None` for one that is not.
pub struct Planner {
    board: Board,
    stages: Vec<PlanSection>,
}

impl Planner {
    pub fn new(board: Board) -> Self {
        Self { board, stages: Vec::new() }
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::of_all(self.board.tiles())
    }

    pub fn stage(&mut self, aim: Aim, calculations: &[Calculation]) -> Option<()> {
        if self.stages.last().is_none_or(|last| last.aim != aim || matches!(aim, Aim::Digit(_))) {
            self.stages.push(PlanSection { aim, moves: Vec::new() });
        }
        for calculation in calculations {
            self.gather(&[calculation.0, calculation.2])?;
            self.play(Move::Calculation(*calculation))?;
        }
        Some(())
    }

    /// Leaves just these tiles, where the digits spell them.
    pub fn finish(mut self, tiles: &[TileValue], is_shortest: bool) -> Option<SplitPlan> {
        self.gather(tiles)?;
        while self.board.pieces().len() > tiles.len() {
            self.play(Move::Join(0, *tiles.first()?))?;
        }
        self.stages.retain(|stage| !stage.moves.is_empty());
        Some(SplitPlan { stages: self.stages, is_shortest })
    }

    fn play(&mut self, step: Move) -> Option<()> {
        self.board = self.board.after(step, &[]).ok()?;
        self.stages.last_mut()?.moves.push(step);
        Some(())
    }

    /// Splits and joins until the `wanted` tiles are all on the board.
    pub fn gather(&mut self, wanted: &[TileValue]) -> Option<()> {
        let mut free: Vec<TileValue> = self.board.tiles().collect();
        let take = |free: &mut Vec<TileValue>, tile| Some(free.remove(free.iter().position(|own| *own == tile)?));
        let missing: Vec<TileValue> = wanted.iter().copied().filter(|tile| take(&mut free, *tile).is_none()).collect();
        for tile in missing {
            let text = tile.to_string();
            let mut built = None;
            let mut rest = text.as_str();
            while let Some(digit) = rest.chars().next()?.to_digit(10).map(TileValue::from) {
                // A tile that is a piece of the wanted one is joined as it is.
                let fitting = free.iter().filter(|own| rest.starts_with(&own.to_string())).max().copied();
                let Some(piece) = fitting.and_then(|piece| take(&mut free, piece)) else {
                    let holder = *free.iter().filter(|own| DigitSet::of(**own).count(digit) > 0).min()?;
                    self.play(Move::Split(take(&mut free, holder)?))?;
                    free.extend(digits_of(holder));
                    continue;
                };
                if let Some(opening) = built {
                    self.play(Move::Join(opening, piece))?;
                }
                rest = &rest[piece.to_string().len()..];
                built = text[..text.len() - rest.len()].parse().ok();
                if rest.is_empty() {
                    break;
                }
            }
        }
        Some(())
    }
}
