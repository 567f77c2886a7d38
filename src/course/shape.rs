//! A question from a shape such as `A*B+C`.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::expr::{Expr, parse_formula};
use crate::games::Game;
use crate::rules::Question;
use crate::solver::evaluate;
use crate::solver::routes::Fact;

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
    let formula = parse_formula(&('A'..='G').fold(shape.to_owned(), fill))?;
    let target = evaluate(&formula, None)?.as_whole()?.try_into().ok().filter(|target| targets.contains(target))?;
    let mut hand: Vec<u32> = formula.nodes().filter_map(Expr::whole_number).collect();
    hand.shuffle(rng);
    let is_drawable = hand.iter().all(|digit| hand.iter().filter(|other| *other == digit).count() <= MOST_ALIKE);
    if !is_drawable {
        return None;
    }
    Some((Question::new(game, hand, target).ok()?, formula))
}

/// A shape of so many digits that starts from a fact, if the right digits are drawn, and closes a gap.
pub fn shape_with(fact: Fact, digits: usize, rng: &mut impl Rng) -> Option<String> {
    const GAPS: [&[&str]; 4] = [&["D"], &["D*E", "(D+E)", "(D-E)"], &["(D*E+F)", "(D*E-F)"], &["(D*E+F-G)"]];
    let mut shape = fact.to_string();
    let largest = fact.formula().nodes().filter_map(Expr::whole_number).max()?;
    if largest > 9 || rng.random_ratio(1, 3) {
        shape = shape.replacen(&largest.to_string(), ["(A+B)", "(A*B)", "(A*B+C)"].choose(rng)?, 1);
    }
    let used = shape.chars().filter(|sign| sign.is_ascii_digit() || sign.is_ascii_uppercase()).count();
    let gap = GAPS.get(digits.checked_sub(used + 1)?)?.choose(rng)?;
    Some(format!("{shape}{}{gap}", ['+', '-'].choose(rng)?))
}
