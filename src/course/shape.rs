//! Shapes such as `A*B+C`: a question from one, and the answers that fit one.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::expr::{Expr, parse_formula};
use crate::games::Game;
use crate::rules::Question;
use crate::solver::routes::Fact;
use crate::solver::{Value, evaluate};

/// The box has two cards of a digit.
const MOST_ALIKE: usize = 2;

/// The question and the formula that it was made from. `None` where the digits that were drawn make no target.
pub fn draw_by_shape(
    game: Game,
    shape: &str,
    digits: RangeInclusive<u32>,
    targets: RangeInclusive<u32>,
    rng: &mut impl Rng,
) -> Option<(Question, Expr)> {
    let fill = |text: String, letter| text.replace(letter, &rng.random_range(digits.clone()).to_string());
    let formula = parse_formula(&('A'..='H').fold(shape.to_owned(), fill))?;
    let target = evaluate(&formula, None)?.as_whole()?.try_into().ok().filter(|target| targets.contains(target))?;
    let mut hand: Vec<u32> = formula.nodes().filter_map(Expr::whole_number).collect();
    hand.shuffle(rng);
    let is_drawable = hand.iter().all(|digit| hand.iter().filter(|other| *other == digit).count() <= MOST_ALIKE);
    if !is_drawable {
        return None;
    }
    Some((Question::new(game, hand, target).ok()?, formula))
}

/// The answers to a question that have this shape. A letter that stands twice may be two different digits here.
pub fn fitted(shape: &str, question: &Question) -> Vec<Expr> {
    let mut free = question.numbers().to_vec();
    for digit in shape.chars().filter_map(|sign| sign.to_digit(10)) {
        let Some(place) = free.iter().position(|own| *own == digit) else { return Vec::new() };
        free.remove(place);
    }
    if free.len() != shape.matches(char::is_uppercase).count() {
        return Vec::new();
    }
    let makes_the_target = |formula: &Expr| evaluate(formula, None) == Some(Value::whole(question.target().into()));
    filled(shape, &free).iter().filter_map(|text| parse_formula(text)).filter(makes_the_target).collect()
}

/// With the digits in every order.
fn filled(shape: &str, digits: &[u32]) -> Vec<String> {
    if digits.is_empty() {
        return vec![shape.to_owned()];
    }
    let starting_with = |place: usize| {
        let mut rest = digits.to_vec();
        filled(&shape.replacen(char::is_uppercase, &rest.remove(place).to_string(), 1), &rest)
    };
    (0..digits.len()).flat_map(starting_with).collect()
}

/// Where a sum gets its first number from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SumStart {
    Dealt,
    Made,
    Later,
}

/// A shape of so many digits that starts from a fact, if the right digits are drawn, and closes a gap.
pub fn shape_with(fact: Fact, start: SumStart, digits: usize, rng: &mut impl Rng) -> Option<String> {
    const GAPS: [&[&str]; 4] = [&["D"], &["D*E", "(D+E)", "(D-E)"], &["(D*E+F)", "(D*E-F)"], &["(D*E+F-G)"]];
    let mut shape = fact.to_string();
    let largest = fact.formula().nodes().filter_map(Expr::whole_number).max()?;
    if largest > 9 || rng.random_ratio(1, 3) {
        shape = shape.replacen(&largest.to_string(), ["(A+B)", "(A*B)", "(A*B+C)"].choose(rng)?, 1);
    }
    let starts: &[&str] = match start {
        SumStart::Dealt => &["1"],
        SumStart::Made => &["0!", "0!", "H/H"],
        SumStart::Later => &["2", "3", "4"],
    };
    shape = shape.replacen("sum(i,1,", &format!("sum(i,{},", starts.choose(rng)?), 1);
    let used = shape.chars().filter(|sign| sign.is_ascii_digit() || sign.is_ascii_uppercase()).count();
    let gap = GAPS.get(digits.checked_sub(used + 1)?)?.choose(rng)?;
    Some(format!("{shape}{}{gap}", ['+', '-'].choose(rng)?))
}
