//! Digit splitting in words.

use super::Words;
use crate::expr::BinaryOp;
use crate::games::MAX_TILE_DIGITS;
use crate::games::Operator;
use crate::practice::{Refused, Slip};
use crate::rules::MAX_MOVES;
use crate::rules::board::{Board, Calculation, Illegal, Move, TileValue, digits_of};
use crate::solver::split::Closure;
use crate::solver::split::{Aim, ChapterTopic, SplitPlan};

/// `{7, 8} → {56}`
pub fn path_text<'a>(boards: impl IntoIterator<Item = &'a Board>) -> String {
    boards.into_iter().map(Board::to_string).collect::<Vec<_>>().join(" → ")
}

fn raised(exponent: TileValue) -> String {
    digits_of(exponent).map(|digit| ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][digit as usize]).collect()
}

impl Words {
    pub fn illegal(self, illegal: Illegal) -> String {
        match illegal {
            Illegal::Missing(tile) => self.split_missing(tile.to_string()),
            Illegal::BelowZero => self.split_below_zero(),
            Illegal::Remainder => self.split_remainder(),
            Illegal::DivisionByZero => self.foul_division_by_zero(),
            Illegal::ZeroToZero => self.foul_zero_to_zero(),
            Illegal::TooManyDigits => self.split_too_long(MAX_TILE_DIGITS),
            Illegal::OneDigit => self.split_one_digit(),
        }
    }

    pub fn refused(self, refused: Refused) -> String {
        match refused {
            Refused::Illegal(illegal) => self.illegal(illegal),
            Refused::Slip(Slip::NoSuchTile(tile)) => self.illegal(Illegal::Missing(tile)),
            Refused::Slip(Slip::NothingPicked) => self.split_pick_first(),
            Refused::PathFull => self.limit_moves(MAX_MOVES),
        }
    }

    /// With its result, on one line.
    pub fn split_move(self, step: Move) -> String {
        let results: Vec<_> = step.results().unwrap_or_default().iter().map(ToString::to_string).collect();
        let results = results.join(", ");
        match step {
            Move::Calculation(Calculation(a, BinaryOp::Power, b)) => format!("{a}{} = {results}", raised(b)),
            Move::Calculation(Calculation(a, op, b)) => format!("{a} {} {b} = {results}", op.sign()),
            Move::Join(a, b) => self.move_join(a.to_string(), b.to_string(), results),
            Move::Split(tile) => self.move_split(tile.to_string(), results),
        }
    }

    /// What kind of arithmetic comes next.
    pub fn next_idea(self, calculation: Calculation) -> String {
        match calculation {
            Calculation(_, BinaryOp::Multiply, 0)
            | Calculation(_, BinaryOp::Power, 0)
            | Calculation(1, BinaryOp::Power, _) => self.split_hint_swallow(),
            Calculation(a, op, b) => {
                let name = self.operator(Operator::Binary(op)).to_lowercase();
                if a.max(b) < 10 { self.split_hint_idea(name) } else { self.split_hint_idea_long(name) }
            }
        }
    }

    /// The arithmetic of a plan on one line, or its joins where it has none.
    pub fn calculations_of(self, plan: &SplitPlan) -> String {
        const MOST_WRITTEN: usize = 6;
        let steps =
            plan.moves().filter(|step| step.is_calculation() || plan.par() == 0).map(|step| self.split_move(step));
        let written: Vec<_> = steps.take(MOST_WRITTEN).collect();
        written.join("  ·  ") + if plan.par() > MOST_WRITTEN { " …" } else { "" }
    }

    /// Only a proved par is called the fewest.
    pub fn par_of(self, plan: &SplitPlan) -> String {
        if plan.is_shortest { self.par_proved(plan.par()) } else { self.par_found(plan.par()) }
    }

    pub fn aim(self, aim: Aim) -> String {
        match aim {
            Aim::Goal => self.split_path(),
            Aim::Clear => self.aim_clear(),
            Aim::Seed => self.aim_seed(),
            Aim::Digit(digit) => self.aim_digit(digit),
            Aim::LastDigits => self.aim_last(),
            Aim::Join => self.aim_join(),
            Aim::AddOnes => self.aim_add_ones(),
        }
    }

    /// The name and the lesson.
    pub fn chapter(self, idea: ChapterTopic) -> [String; 2] {
        match idea {
            ChapterTopic::Joining => [self.chapter_joining(), self.chapter_joining_tip()],
            ChapterTopic::Splitting => [self.chapter_splitting(), self.chapter_splitting_tip()],
            ChapterTopic::Powers => [self.chapter_powers(), self.chapter_powers_tip()],
            ChapterTopic::Loops => [self.chapter_loops(), self.chapter_loops_tip()],
            ChapterTopic::Ones => [self.chapter_ones(), self.chapter_ones_tip()],
        }
    }
}

/// Of a very long list only the start is written out.
pub fn all_goals(closure: &Closure) -> String {
    const MOST_WRITTEN: usize = 400;
    let goals = closure.goals();
    let written: Vec<_> = goals.iter().take(MOST_WRITTEN).map(ToString::to_string).collect();
    written.join(",  ") + if goals.len() > MOST_WRITTEN { ",  …" } else { "" }
}
