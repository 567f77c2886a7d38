//! One playing of a lesson: which turn comes next, and the stars at its end. All of it follows from its attempts.

use super::{Help, Lesson};
use crate::coach::{Attempt, Turn};
use crate::rules::Question;
use crate::solver::split::Stars;

pub struct LessonTurns<'a> {
    lesson: &'a Lesson,
    /// Without late tries.
    attempts: Vec<&'a Attempt>,
}

pub struct NextTurn<'a> {
    pub turn: Turn,
    /// Its place among the lesson's own questions. A miss that comes back keeps the one that it had.
    pub index: usize,
    pub help: Help,
    pub missed: Option<&'a Question>,
}

/// Of so many questions, `alone` were found alone at the first try, and `mended` when they came back.
pub fn stars_for(lesson: &Lesson, alone: usize, mended: usize, asked: usize) -> Option<Stars> {
    // In per cent. A final has the bars of the medals.
    let [three, two, one] = if lesson.is_final() { [80, 50, 30] } else { [100, 70, 70] };
    let reaches = |found: usize, bar: usize| 100 * found >= bar * asked;
    match alone {
        _ if reaches(alone, three) => Some(Stars::Three),
        _ if reaches(alone, two) => Some(Stars::Two),
        0 => None,
        _ => reaches(alone + mended, one).then_some(Stars::One),
    }
}

impl<'a> LessonTurns<'a> {
    pub fn new(lesson: &'a Lesson, attempts: impl IntoIterator<Item = &'a Attempt>) -> Self {
        Self { lesson, attempts: attempts.into_iter().filter(|attempt| !attempt.is_late()).collect() }
    }

    fn of_turn(&self, turn: Turn) -> impl Iterator<Item = &'a Attempt> {
        self.attempts.iter().copied().filter(move |attempt| attempt.source.turn() == Some(turn))
    }

    /// The example and the questions.
    fn planned(&self) -> impl Iterator<Item = &'a Attempt> {
        self.of_turn(Turn::Example).chain(self.of_turn(Turn::Question))
    }

    /// Those that have yet to come back, each with its place. In a contest none does.
    fn waiting(&self) -> impl Iterator<Item = (usize, &'a Attempt)> {
        let comes_back = |(_, attempt): &(usize, &Attempt)| is_a_miss(attempt) && !self.lesson.is_final();
        self.planned().enumerate().filter(comes_back).skip(self.of_turn(Turn::Again).count())
    }

    fn needs_an_easier_step(&self) -> bool {
        !self.lesson.is_check()
            && self.of_turn(Turn::Easier).next().is_none()
            && matches!(self.attempts[..], [.., earlier, last] if is_a_miss(earlier) && is_a_miss(last))
    }

    /// `None` once it is over.
    pub fn next(&self) -> Option<NextTurn<'a>> {
        let index = self.planned().count();
        if self.needs_an_easier_step() {
            return Some(NextTurn { turn: Turn::Easier, index: 0, help: self.lesson.most_help(), missed: None });
        }
        if let Some(&help) = self.lesson.helps().get(index) {
            let turn = if help == Help::Guided { Turn::Example } else { Turn::Question };
            return Some(NextTurn { turn, index, help, missed: None });
        }
        let (index, attempt) = self.waiting().next()?;
        let help = if self.lesson.is_check() { Help::None } else { Help::Idea };
        Some(NextTurn { turn: Turn::Again, index, help, missed: Some(&attempt.question) })
    }

    /// How many turns it has if nothing more is missed.
    pub fn length(&self) -> usize {
        let unplayed = self.lesson.helps().len().saturating_sub(self.planned().count());
        self.attempts.len() + unplayed + self.waiting().count() + usize::from(self.needs_an_easier_step())
    }

    pub fn found_alone(&self, turn: Turn) -> usize {
        self.of_turn(turn).filter(|attempt| attempt.is_found_alone()).count()
    }

    /// For one that is over.
    pub fn stars(&self) -> Option<Stars> {
        stars_for(self.lesson, self.found_alone(Turn::Question), self.found_alone(Turn::Again), self.lesson.asked())
    }

    /// For one that was played before lessons had turns. What it earned then stays: a star for reaching its end.
    pub fn stars_without_turns(&self) -> Option<Stars> {
        let asked = self.lesson.asked();
        let alone = self.attempts.iter().filter(|attempt| attempt.scores() && attempt.hints.is_empty()).count();
        let least = if 2 * alone >= asked { Stars::Two } else { Stars::One };
        let is_over = self.attempts.len() >= self.lesson.helps().len();
        if is_over { stars_for(self.lesson, alone, 0, asked).max(Some(least)) } else { None }
    }
}

fn is_a_miss(attempt: &Attempt) -> bool {
    attempt.source.turn() == Some(Turn::Question) && !attempt.is_found_alone()
}
