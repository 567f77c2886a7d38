//! What makes a right answer more than right.

use super::{Attempt, Reviewed, Technique};
use crate::expr::parse_formula;
use crate::games::{Game, Size};

/// A best time means little among fewer answers.
const FEWEST_FOR_A_BEST: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// The first answer found alone in this game.
    First(Game),
    FirstOf(Technique),
    /// Among answers to as many digits.
    Fastest,
}

impl Feat {
    pub fn of<'a>(attempt: &Attempt, earlier: impl Iterator<Item = &'a Reviewed>) -> Option<Self> {
        let is_own = |one: &Attempt| one.is_found_alone() && one.question.game() == attempt.question.game();
        let earlier: Vec<_> = earlier.filter(|one| one.attempt.id != attempt.id && is_own(&one.attempt)).collect();
        let digits = attempt.question.numbers().len();
        let has_technique = attempt.question.game().is_level() && digits >= Size::Four.digits();
        // The question's technique is that of its explanation. The pupil is praised for it only if they used it.
        let used = attempt.answer.as_deref().and_then(parse_formula).and_then(|formula| Technique::of(&formula));
        let technique = if has_technique && attempt.technique() == used { used } else { None };
        let times =
            earlier.iter().filter(|one| one.attempt.question.numbers().len() == digits).map(|one| one.attempt.millis);
        let is_fastest = attempt.limit_seconds.is_some()
            && times.clone().count() >= FEWEST_FOR_A_BEST
            && times.min() > Some(attempt.millis);
        match technique {
            _ if !is_own(attempt) => None,
            _ if earlier.is_empty() => Some(Self::First(attempt.question.game())),
            Some(new) if earlier.iter().all(|one| one.technique != technique) => Some(Self::FirstOf(new)),
            _ => is_fastest.then_some(Self::Fastest),
        }
    }
}
