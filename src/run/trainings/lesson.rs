//! A lesson of the course: its facts if it has any, its diagrams, its questions, and its stars.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::coach::{Day, Reviewed, RunId, Source, Turn};
use crate::course::{Lesson, LessonTurns, Outfit, Progress, lessons};
use crate::i18n::Words;
use crate::practice::{Conditions, ExerciseOrder, Options, Order, QuizKind, Racer, Seed};
use crate::run::{AfterLastRound, Cheer, Prize, PupilHistory, RunRecord, Training};
use crate::solver::routes::Fact;
use crate::view::{EndView, Introduction, LessonOutcome, Opening, Place};

pub struct LessonRun {
    lesson: &'static Lesson,
    /// Then it goes straight to its questions.
    is_replay: bool,
    /// The pupil's progress before this run.
    before: Arc<Progress>,
    /// How many attempts the other runs of this lesson have.
    earlier_attempts: usize,
}

impl LessonRun {
    pub fn new(lesson: &'static Lesson) -> Self {
        Self { lesson, is_replay: false, before: Arc::default(), earlier_attempts: 0 }
    }

    fn turns<'a>(&self, run: &'a RunRecord) -> LessonTurns<'a> {
        LessonTurns::new(self.lesson, run.attempts.iter().map(|reviewed| &*reviewed.attempt))
    }
}

pub fn dots(index: usize, count: usize, run: &RunRecord, words: Words) -> Place {
    let found = run.first_tries().map(|one| one.attempt.is_found_alone() || one.attempt.is_guided()).collect();
    Place::Dots { found, count, spoken: words.play_progress(index + 1, count) }
}

pub fn found_alone(run: &RunRecord, asked: usize, words: Words) -> String {
    match run.solved_alone() {
        0 => words.course_none_alone(),
        alone => words.course_alone(alone, asked),
    }
}

impl Training for LessonRun {
    fn order(&mut self, _: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        let next = self.turns(run).next()?;
        Some(Order::Exercise(ExerciseOrder::of_turn(self.lesson, next, run.id, run.seen.clone())))
    }

    /// Before the first attempt there is nothing to keep, so any question will do.
    fn seed(&self, run: &RunRecord) -> Option<Seed> {
        let asked = Vec::from_iter(run.first_tries().map(|reviewed| reviewed.attempt.question.fingerprint()));
        let state = BuildHasherDefault::<DefaultHasher>::new().hash_one((&asked, self.earlier_attempts));
        (!asked.is_empty()).then(|| Seed::draw(&mut StdRng::seed_from_u64(state)))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(Self { is_replay: true, ..Self::new(self.lesson) })
    }

    fn options(&self, chosen: Options) -> Options {
        Options { level: self.lesson.level(), ..chosen }
    }

    fn conditions(&self, _: &RunRecord) -> Conditions {
        if self.lesson.is_final() { Conditions::Contest } else { Conditions::Practice }
    }

    fn length(&self, run: &RunRecord) -> Option<usize> {
        Some(self.turns(run).length())
    }

    fn deals_ahead(&self) -> bool {
        false
    }

    fn needs_history(&self) -> bool {
        true
    }

    fn prepare(&mut self, _: &RunRecord, history: &PupilHistory, _: Day) {
        self.before = history.progress.clone();
        let unfinished = history.progress.unfinished(self.lesson);
        let is_earlier = |one: &&Reviewed| matches!(one.attempt.source, Source::Lesson(number, id, _) if number == self.lesson.number && Some(id) != unfinished);
        self.earlier_attempts = history.review.attempts.iter().filter(is_earlier).count();
    }

    fn carried_on(&self, history: &PupilHistory) -> Option<(RunId, Vec<Reviewed>)> {
        let id = history.progress.unfinished(self.lesson)?;
        let is_of_it = |one: &&Reviewed| matches!(one.attempt.source, Source::Lesson(_, own, _) if own == id);
        Some((id, history.review.attempts.iter().filter(is_of_it).cloned().collect()))
    }

    fn sitting(&self, _: &PupilHistory) -> Option<(QuizKind, Vec<Fact>)> {
        let facts = self.lesson.facts();
        (!self.is_replay && !facts.is_empty()).then_some((QuizKind::Learn, facts))
    }

    fn idea(&self, run: &RunRecord) -> Option<(&'static Lesson, Opening)> {
        match self.turns(run).next()?.turn {
            Turn::Example if !self.is_replay => Some((self.lesson, Opening::First)),
            Turn::Easier => Some((self.lesson, Opening::AfterMisses)),
            _ => None,
        }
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
        Some(dots(index, self.turns(run).length(), run, words))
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

    fn prize(&self, run: &RunRecord, PupilHistory { progress, .. }: &PupilHistory) -> Prize {
        if self.turns(run).stars().is_none() {
            return Prize { is_to_be_repeated: true, ..Prize::default() };
        }
        Prize {
            cheer: Some(if progress.ranks() > self.before.ranks() { Cheer::Best } else { Cheer::LessonDone }),
            level: progress.next().map(Lesson::level),
            outfit: Outfit::won_between(self.before.all_stars(), progress.all_stars()),
            ..Prize::default()
        }
    }

    fn summary(&self, run: &RunRecord, history: &PupilHistory, prize: Prize, words: Words) -> EndView {
        let turns = self.turns(run);
        let outcome = LessonOutcome {
            lesson: self.lesson,
            stars: turns.stars(),
            alone: turns.found_alone(Turn::Question),
            mended: turns.found_alone(Turn::Again),
            has_new_rank: prize.cheer == Some(Cheer::Best),
            outfit: prize.outfit,
            progress: &history.progress,
        };
        outcome.view(words)
    }

    /// After a lesson with no star it is an easier one: the pupil's own place on the path, or the lesson before.
    fn following(&self, PupilHistory { progress, .. }: &PupilHistory) -> Option<Box<dyn Training>> {
        let earlier = || lessons().take_while(|lesson| *lesson != self.lesson);
        let lesson = if progress.stars(self.lesson).is_some() {
            self.lesson.following()?
        } else {
            let on_the_path = earlier().find(|lesson| progress.next() == Some(lesson));
            on_the_path.or(earlier().filter(|lesson| !lesson.is_check()).last())?
        };
        Some(Box::new(Self::new(lesson)))
    }
}
