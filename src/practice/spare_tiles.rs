//! The spare tiles beside a question of two numbers, among which a child has to choose.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::course::Lesson;
use crate::editor::Building;
use crate::expr::{BinaryOp, Expr};
use crate::games::Operator;
use crate::rules::Question;
use crate::solver::{Value, evaluate};

const SPARE_TILES: usize = 2;

/// The tiles that a lesson lays out for a question.
pub fn tiles_for(lesson: &Lesson, question: &Question, rng: &mut impl Rng) -> Vec<u32> {
    let mut tiles = question.numbers().to_vec();
    if lesson.building == Building::Steps && tiles.len() == 2 {
        tiles.extend(spare_tiles(question, rng));
        tiles.shuffle(rng);
    }
    tiles
}

/// No pair with one of them makes the target, so the question keeps its one answer.
fn spare_tiles(question: &Question, rng: &mut impl Rng) -> Vec<u32> {
    let target = question.target();
    let rules = question.rules();
    let makes_the_target = |first: u32, second: u32| {
        let is_open = |op: &BinaryOp| rules.allows(Operator::Binary(*op));
        let value = |op| evaluate(&Expr::binary(op, Expr::number(first), Expr::number(second)), None);
        BinaryOp::ALL.into_iter().filter(is_open).any(|op| value(op) == Some(Value::whole(target.into())))
    };
    let mut digits: Vec<u32> = (1..=9).filter(|digit| *digit != target).collect();
    digits.shuffle(rng);
    let mut table = question.numbers().to_vec();
    for digit in digits {
        let is_spare =
            |other: &u32| *other != digit && !makes_the_target(digit, *other) && !makes_the_target(*other, digit);
        if table.iter().all(is_spare) {
            table.push(digit);
        }
    }
    table.into_iter().skip(question.numbers().len()).take(SPARE_TILES).collect()
}
