//! One question from each of a few lessons, ever further on in the course, to find where a pupil should start.

use rand::rngs::StdRng;

use super::LessonRun;
use super::lesson::dots;
use crate::coach::Source;
use crate::course::Lesson;
use crate::i18n::Words;
use crate::practice::{DigitCount, ExerciseOrder, Order, Racer};
use crate::run::{Prize, PupilHistory, RunRecord, Training};
use crate::view::{Drawing, EndView, Place};

const MOST_MISSES: usize = 2;

#[derive(Clone, Copy)]
pub struct PlacementRun;

impl Training for PlacementRun {
    fn order(&mut self, index: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        let lesson = Lesson::probes().nth(index)?;
        let source = Source::Placement(lesson.number);
        Some(Order::Exercise(ExerciseOrder::new(lesson, index, source, run.seen.clone())))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(*self)
    }

    fn length(&self, run: &RunRecord) -> Option<usize> {
        let asked = run.first_tries().count();
        Some(if asked - run.solved_alone() >= MOST_MISSES { asked } else { Lesson::probes().count() })
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        Some(words.course_placement())
    }

    fn place(&self, index: usize, run: &RunRecord, words: Words) -> Option<Place> {
        Some(dots(index, self.length(run)?, run, words))
    }

    fn racers(&self, _: &RunRecord) -> Vec<Racer> {
        Vec::new()
    }

    fn is_reviewed(&self) -> bool {
        false
    }

    fn prize(&self, run: &RunRecord, history: &PupilHistory) -> Prize {
        let passed = run.attempts.iter().filter(|one| one.attempt.is_found_alone());
        let digits = match passed.map(|one| one.attempt.question.numbers().len()).max() {
            _ if history.progress.is_beginner() => None,
            Some(5..) => Some(DigitCount::Mixed),
            Some(4) => Some(DigitCount::Four),
            _ => None,
        };
        Prize { level: history.progress.next().map(Lesson::level), digits, ..Prize::default() }
    }

    fn summary(&self, _: &RunRecord, history: &PupilHistory, _: Prize, words: Words) -> EndView {
        let (title, detail) = match history.progress.next() {
            Some(next) => {
                (words.course_placed(next.unit_index() + 1), words.course_placed_detail(words.unit(next.unit())))
            }
            None => (words.course_done(), words.course_done_detail()),
        };
        EndView { mascot: Some(Drawing::owl()), title, detail: Some(detail), ..EndView::default() }
    }

    fn following(&self, history: &PupilHistory) -> Option<Box<dyn Training>> {
        Some(Box::new(LessonRun::new(history.progress.next()?)))
    }
}
