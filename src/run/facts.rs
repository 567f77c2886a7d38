//! The sitting with facts that some runs start with.

use std::time::Duration;

use jiff::ZonedDateTime;
use rand::Rng;

use super::{Request, Run, Step};
use crate::coach::{AttemptId, Day, FactTry, JournalRecord};
use crate::expr::characters::plain;
use crate::practice::{Answered, Moment, Quiz, QuizKind};
use crate::solver::routes::Fact;
use crate::view::Action;

/// Enter after an answer is a habit, and must not turn the next page before it is seen.
const DEAF_AFTER_ANSWER: Duration = Duration::from_millis(700);

pub struct Sitting {
    pub quiz: Quiz,
    /// How many of its answers have gone to the journal.
    stored: usize,
}

impl Run {
    pub(super) fn begin_facts(&mut self, kind: QuizKind, facts: Vec<Fact>, today: Day, now: Moment) {
        let quiz = Quiz::new(kind, facts, &self.history.review.facts, today, &mut self.dice.questions, now);
        self.training.note_new_facts(&quiz.new_facts);
        self.go_to(Step::Facts(Sitting { quiz, stored: 0 }.into()));
    }

    pub(super) fn act_on_a_fact(&mut self, action: Action, now: Moment) {
        let is_deaf = self.is_deaf(now);
        let Step::Facts(sitting) = &mut self.step else { return };
        let quiz = &mut sitting.quiz;
        let answered = quiz.answers.len();
        match action {
            Action::Type(key) => quiz.type_digit(plain(key), now),
            Action::Backspace => quiz.rub_out(),
            Action::GiveUp => quiz.pass(now),
            Action::Next if is_deaf => {}
            Action::Next if quiz.card().is_some() => quiz.go_on(now),
            Action::Next => {
                self.read_history();
                return self.begin_questions();
            }
            _ => {}
        }
        if quiz.answers.len() > answered {
            self.deaf_until = now + DEAF_AFTER_ANSWER;
        }
    }

    pub(super) fn store_fact_answers(&mut self, date: &ZonedDateTime) {
        let Step::Facts(sitting) = &mut self.step else { return };
        for &Answered { fact, asking, millis, is_right } in &sitting.quiz.answers[sitting.stored..] {
            self.requests.push(Request::Store(JournalRecord::FactTry(FactTry {
                id: AttemptId(self.dice.ids.next_u64()),
                at: date.timestamp(),
                utc_offset_seconds: date.offset().seconds(),
                fact: fact.to_string(),
                asking,
                millis,
                is_right,
            })));
        }
        sitting.stored = sitting.quiz.answers.len();
    }
}
