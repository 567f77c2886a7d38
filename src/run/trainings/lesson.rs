//! A lesson of the course: its facts if it has any, its questions, and its stars.

use rand::rngs::StdRng;

use crate::coach::Source;
use crate::course::{Lesson, Progress, stars_of_run};
use crate::i18n::Words;
use crate::practice::{Conditions, ExerciseOrder, Options, Order, QuizKind, Racer};
use crate::run::{AfterLastRound, Cheer, Prize, PupilHistory, RunRecord, Training};
use crate::solver::routes::Fact;
use crate::view::{AttemptListing, EndView, Introduction, Mascot, Place, StarsView};

pub struct LessonRun {
    lesson: &'static Lesson,
    /// Those that are asked first.
    facts: Vec<Fact>,
}

impl LessonRun {
    pub fn new(lesson: &'static Lesson) -> Self {
        Self { lesson, facts: lesson.facts() }
    }

    /// Whether the pupil had a lower rank without this run.
    fn has_raised_the_rank(&self, run: &RunRecord, history: &PupilHistory) -> bool {
        if !self.lesson.is_check() {
            return false;
        }
        let mut others = history.review.attempts.clone();
        others.retain(|other| other.attempt.source != Source::Lesson(self.lesson.number, run.id));
        Progress::of(&others).rank().map(|unit| &unit.id) != history.progress.rank().map(|unit| &unit.id)
    }
}

pub fn dots(index: usize, count: usize, run: &RunRecord, words: Words) -> Place {
    let found = run.first_tries().map(|one| one.attempt.is_good_enough()).collect();
    Place::Dots { found, count, spoken: words.play_progress(index + 1, count) }
}

pub fn found_alone(run: &RunRecord, asked: usize, words: Words) -> String {
    match run.solved_alone() {
        0 => words.course_none_alone(),
        alone => words.course_alone(alone, asked),
    }
}

impl Training for LessonRun {
    fn order(&mut self, index: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        Some(Order::Exercise(ExerciseOrder {
            lesson: self.lesson,
            index,
            help: *self.lesson.helps().get(index)?,
            source: Source::Lesson(self.lesson.number, run.id),
            seen: run.seen.clone(),
        }))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(Self { lesson: self.lesson, facts: Vec::new() })
    }

    fn options(&self, chosen: Options) -> Options {
        Options { level: self.lesson.level(), ..chosen }
    }

    fn conditions(&self, _: &RunRecord) -> Conditions {
        if self.lesson.is_final() { Conditions::Contest } else { Conditions::Practice }
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(self.lesson.helps().len())
    }

    fn needs_history(&self) -> bool {
        !self.facts.is_empty()
    }

    fn sitting(&self, _: &PupilHistory) -> Option<(QuizKind, Vec<Fact>)> {
        (!self.facts.is_empty()).then(|| (QuizKind::Learn, self.facts.clone()))
    }

    fn racers(&self, _: &RunRecord) -> Vec<Racer> {
        Vec::new()
    }

    fn is_reviewed(&self) -> bool {
        false
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        Some(words.lesson(self.lesson))
    }

    fn place(&self, index: usize, run: &RunRecord, words: Words) -> Option<Place> {
        Some(dots(index, self.lesson.helps().len(), run, words))
    }

    fn introduction(&self, _: usize, _: &RunRecord, words: Words) -> Introduction {
        Introduction {
            title: words.lesson(self.lesson),
            detail: words.lesson_idea(self.lesson),
            start: words.start(),
            ..Introduction::default()
        }
    }

    fn after_last_round(&self) -> AfterLastRound {
        AfterLastRound::SummaryIfFinished
    }

    fn prize(&self, run: &RunRecord, history: &PupilHistory) -> Prize {
        let cheer = if self.has_raised_the_rank(run, history) { Cheer::Best } else { Cheer::LessonDone };
        Prize { cheer: Some(cheer), level: history.progress.next().map(Lesson::level), digits: None }
    }

    fn summary(&self, run: &RunRecord, history: &PupilHistory, prize: Prize, words: Words) -> EndView {
        let lesson = self.lesson;
        let stars = stars_of_run(lesson, run.attempts.iter().map(|reviewed| &*reviewed.attempt));
        let mut view = EndView {
            mascot: Some(Mascot::Owl),
            stars: stars.map(|stars| StarsView::of(stars, words)),
            listing: if lesson.is_final() { AttemptListing::Numbered } else { AttemptListing::Plain },
            ..EndView::default()
        };
        if prize.cheer == Some(Cheer::Best) {
            view.mascot = Some(Mascot::NewRank);
            view.title = words.course_new_rank(words.rank(history.progress.rank()));
            view.detail = Some(words.course_new_rank_detail());
        } else if lesson.is_check() {
            view.title = words.lesson(lesson);
            view.detail = Some(words.course_check_result(run.solved_alone(), lesson.helps().len()));
        } else {
            view.title = words.course_learnt(words.lesson(lesson));
            view.detail = Some(words.lesson_idea(lesson));
            view.remark = Some(found_alone(run, lesson.helps().len() - 1, words));
        }
        view
    }

    fn following(&self, _: &PupilHistory) -> Option<Box<dyn Training>> {
        Some(Box::new(Self::new(self.lesson.following()?)))
    }
}
