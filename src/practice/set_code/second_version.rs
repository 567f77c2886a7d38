//! FROZEN: the questions that a version 2 set code stands for. Any change here, or to a line of the bank, changes
//! what printed codes mean. A new lesson adds a line.
//!
//! A line of the bank is a shelf: its name, and then its questions. `1234=50` can be made, and `8108~50` cannot.

use super::first_version::Dice;
use super::{Recipe, Selection};
use crate::games::Level;
use crate::practice::{DigitCount, Targets};
use crate::rules::Question;
use crate::solver::Band;

const BANK: &str = include_str!("../../../assets/question-bank.txt");

fn shelf(name: &str) -> impl Iterator<Item = &'static str> + use<> {
    let own = BANK.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    own.unwrap_or_default().split_whitespace()
}

/// Empty where this release lacks the shelf.
fn shuffled(recipe: Recipe, digits: usize, dice: &mut Dice) -> Vec<Question> {
    let level = 1 + Level::ALL.iter().take_while(|level| **level != recipe.level).count();
    let name = match recipe.selection {
        Selection::AtRandom => return Vec::new(),
        Selection::ByBand(Band::Easy) => format!("level{level}-{digits}-easy"),
        Selection::ByBand(Band::Medium) => format!("level{level}-{digits}-medium"),
        Selection::ByBand(Band::Hard) => format!("level{level}-{digits}-hard"),
        Selection::ByLesson(lesson) => format!("lesson-{}", lesson.0),
    };
    let read = |entry: &str| {
        let (digits, target) = entry.split_once(['=', '~'])?;
        let digits = digits.chars().filter_map(|digit| digit.to_digit(10)).collect();
        Question::new(recipe.level.game(), digits, target.parse().ok()?).ok()
    };
    let mut left: Vec<_> =
        shelf(&name).filter(|entry| recipe.targets == Targets::Contest || entry.contains('=')).collect();
    (0..left.len()).filter_map(|_| read(left.swap_remove(dice.below(left.len())))).collect()
}

/// The set's questions, and then more. A question comes again only when its shelf has run out.
pub fn questions(recipe: Recipe, seed: u64) -> impl Iterator<Item = Question> {
    let mut dice = Dice(seed);
    let count = usize::from(recipe.count);
    let short = match recipe.digits {
        DigitCount::Four => usize::MAX,
        DigitCount::Five => 0,
        DigitCount::Mixed => (3 * count).div_ceil(5),
    };
    let [four, five] = [4, 5].map(|digits| shuffled(recipe, digits, &mut dice).into_iter().cycle());
    four.take(short).chain(five)
}
