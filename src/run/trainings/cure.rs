//! The work on one cause: its facts, its single step and then whole questions. Days later comes its retest.

use rand::rngs::StdRng;

use super::lesson::dots;
use crate::coach::{Cause, Day, Drill, FactSet, Finding, Source, Treatment, Treatments};
use crate::games::{Game, Size};
use crate::i18n::Words;
use crate::practice::{CauseOrder, DrillOrder, Order, QuizKind, Racer};
use crate::run::{Cheer, Prize, PupilHistory, RunRecord, Training};
use crate::solver::routes::Fact;
use crate::view::{Drawing, EndView, Place};

const STEPS: usize = 3;
const WHOLE_QUESTIONS: usize = 5;
const MOST_FACTS: usize = 4;

#[derive(Clone)]
pub struct Cure {
    cause: Cause,
    game: Game,
    facts: Vec<Fact>,
}

#[derive(Clone, Copy)]
pub struct Retest {
    cause: Cause,
    /// Fewer, where it was left half way.
    questions: usize,
}

/// Four and five digits take turns.
fn order(cause: Cause, game: Game, index: usize, source: Source) -> Order {
    // At Level 3 nearly every target of five digits can be made.
    let has_five = cause != Cause::Closest || game != Game::Level3;
    let size = if has_five && index % 2 == 1 { Size::Five } else { Size::Four };
    Order::ForCause(CauseOrder { cause, game, size, source })
}

fn treatment(cause: Cause, run: &RunRecord, history: &PupilHistory) -> Treatment {
    Treatments::of(&history.review, run.game).0.remove(&cause).unwrap_or_default()
}

impl Cure {
    pub fn new(finding: &Finding, game: Game) -> Self {
        let cause = finding.cause;
        let taught = [Size::Five, Size::Four].map(|size| FactSet::Repertoire(game, size).facts()).concat();
        let is_wanted = |fact: &Fact| cause == Cause::Fact(*fact) || taught.contains(fact);
        Self { cause, game, facts: finding.facts.iter().copied().filter(is_wanted).take(MOST_FACTS).collect() }
    }

    fn drill(&self) -> Option<Drill> {
        match self.cause {
            Cause::Sum => Some(Drill::LaterStart),
            Cause::Factorial | Cause::Root | Cause::Product => Some(Drill::TwoDigits),
            Cause::SpareDigits => Some(Drill::SpareDigits),
            Cause::Closest | Cause::Clock => Some(Drill::GetNear),
            Cause::Power | Cause::Fact(_) | Cause::Foul | Cause::Slip | Cause::Settling => None,
        }
    }

    fn questions(&self) -> usize {
        WHOLE_QUESTIONS + if self.drill().is_some() { STEPS } else { 0 }
    }
}

impl Training for Cure {
    fn order(&mut self, index: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        let game = self.game;
        Some(match self.drill() {
            Some(drill) if index < STEPS => {
                Order::Drill(DrillOrder { drill, game, operator: self.cause.operator(), seen: run.seen.clone() })
            }
            _ => order(self.cause, game, index, Source::Cure(self.cause)),
        })
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(Self { facts: Vec::new(), ..self.clone() })
    }

    fn game(&self) -> Option<Game> {
        Some(self.game)
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(self.questions())
    }

    fn needs_history(&self) -> bool {
        true
    }

    fn sitting(&self, _: &PupilHistory) -> Option<(QuizKind, Vec<Fact>)> {
        (!self.facts.is_empty()).then(|| (QuizKind::Landmarks, self.facts.clone()))
    }

    fn racers(&self, _: &RunRecord) -> Vec<Racer> {
        Vec::new()
    }

    fn is_reviewed(&self) -> bool {
        false
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        Some(words.cure_title(words.cause_name(self.cause)))
    }

    fn place(&self, index: usize, run: &RunRecord, words: Words) -> Option<Place> {
        Some(dots(index, self.questions(), run, words))
    }

    fn summary(&self, run: &RunRecord, history: &PupilHistory, _: Prize, words: Words) -> EndView {
        let retest = treatment(self.cause, run, history).retest_day();
        EndView {
            mascot: Some(Drawing::owl()),
            title: words.cure_title(words.cause_name(self.cause)),
            detail: Some(
                retest.map_or_else(
                    || words.cure_unfinished(),
                    |day| words.cure_retest_on(words.day_and_month(day.date())),
                ),
            ),
            remark: Some(super::lesson::found_alone(run, run.first_tries().count(), words)),
            ..EndView::default()
        }
    }
}

impl Retest {
    pub fn new(cause: Cause) -> Self {
        Self { cause, questions: Treatment::RETEST_QUESTIONS }
    }

    /// How many were solved. `None` while it is not whole.
    fn solved(self, run: &RunRecord, history: &PupilHistory) -> Option<usize> {
        let (_, solved) = treatment(self.cause, run, history).retested?;
        (run.first_tries().count() >= self.questions).then_some(solved)
    }
}

impl Training for Retest {
    fn order(&mut self, index: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        Some(order(self.cause, run.game, index, Source::Retest(self.cause)))
    }

    /// A retest on the same day would show nothing, so practice follows it.
    fn again(&self) -> Box<dyn Training> {
        Box::new(super::MixedPractice::default())
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(self.questions)
    }

    fn needs_history(&self) -> bool {
        true
    }

    fn prepare(&mut self, run: &RunRecord, history: &PupilHistory, _: Day) {
        self.questions = Treatment::RETEST_QUESTIONS - treatment(self.cause, run, history).answers.len();
    }

    fn racers(&self, _: &RunRecord) -> Vec<Racer> {
        Vec::new()
    }

    fn is_reviewed(&self) -> bool {
        false
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        Some(words.retest_title(words.cause_name(self.cause)))
    }

    fn place(&self, index: usize, run: &RunRecord, words: Words) -> Option<Place> {
        Some(dots(index, self.questions, run, words))
    }

    fn prize(&self, run: &RunRecord, history: &PupilHistory) -> Prize {
        Prize {
            cheer: (self.solved(run, history) >= Some(Treatment::PASS)).then_some(Cheer::LessonDone),
            ..Prize::default()
        }
    }

    fn summary(&self, run: &RunRecord, history: &PupilHistory, _: Prize, words: Words) -> EndView {
        let name = words.cause_name(self.cause);
        let asked = Treatment::RETEST_QUESTIONS;
        let (title, detail) = match self.solved(run, history) {
            None => (words.retest_title(name), words.retest_unfinished()),
            Some(solved) if solved >= Treatment::PASS => {
                (words.retest_passed(name), words.retest_passed_detail(solved, asked))
            }
            Some(solved) => (words.retest_failed(name), words.retest_failed_detail(solved, asked, Treatment::PASS)),
        };
        EndView { mascot: Some(Drawing::owl()), title, detail: Some(detail), ..EndView::default() }
    }
}
