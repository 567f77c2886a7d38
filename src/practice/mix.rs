//! Mixed practice: questions near the pupil's rating, leaning on their costliest cause, with missed ones brought back.
//! A pupil of the course gets only what they have been taught.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Dealt;
use super::exercise::ExerciseOrder;
use crate::coach::{Cause, Day, Learner, Reviewed, Skill, Source, Technique, WANTED_SUCCESS};
use crate::course::{Lesson, Progress, lessons};
use crate::games::{Game, Size};
use crate::rules::{Fingerprint, Question, WholeQuestion};
use crate::solver::{Cancel, Difficulty};

/// The share of new questions that are sought for that cause.
const LEANING: f64 = 0.5;
/// A question this near the wanted difficulty, in log seconds, is taken at once.
const NEAR_ENOUGH: f64 = 0.15;
/// One for that cause may be this far off.
const NEAR_ENOUGH_FOR_CAUSE: f64 = 0.35;
/// How many questions are drawn in one search, and how many of them rated.
const MOST_DRAWS: usize = 100;
const MOST_RATED: usize = 25;
/// How often one technique may come in a run.
const MOST_ALIKE: usize = 2;
/// How many of the latest lessons are revised.
const LESSONS_REVISED: usize = 12;

#[derive(Clone, Debug)]
pub struct Mix {
    skill: Skill,
    /// The next to come back is last.
    due: Vec<Question>,
    /// The lessons to revise, each with its weight.
    lessons: Vec<(&'static Lesson, usize)>,
    /// `None` for a pupil who is not on the course, and may get any.
    taught: Option<BTreeSet<Technique>>,
    /// Whether the pupil has come as far as drawn questions and the clock.
    takes_draws: bool,
    dealt: Vec<Dealt>,
    pub weakness: Option<Cause>,
    /// With a contest ahead, some questions are drawn as it draws them. They keep the expected score up to date.
    pub has_contest_draws: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum WantedQuestion {
    Again(#[serde(with = "WholeQuestion")] Question),
    Revision(ExerciseOrder),
    ContestDraw(Game, Size),
    /// `others` are the techniques that will do where `cause` is not found.
    New {
        game: Game,
        difficulty: Difficulty,
        cause: Option<Cause>,
        others: BTreeSet<Technique>,
    },
}

impl Mix {
    pub const QUESTIONS: usize = 10;
    /// Every third question may be an old one.
    pub const MOST_AGAIN: usize = Self::QUESTIONS / 3;

    pub fn new(game: Game, learner: Option<&Learner>, progress: &Progress, today: Day) -> Self {
        let mut due = learner.map(|learner| learner.due(today, Self::MOST_AGAIN)).unwrap_or_default();
        due.reverse();
        let is_new = learner.is_none() && game == Game::LEVELS[0];
        let is_on_course = progress.has_begun() || is_new;
        let takes_draws =
            !is_new && !progress.is_beginner() || progress.reached().any(|lesson| lesson.seconds.is_some());
        let mut reached = if is_on_course { progress.to_revise() } else { Vec::new() };
        reached.retain(|lesson| lesson.level().game() <= game);
        if !takes_draws && reached.is_empty() {
            reached.extend(lessons().next());
        }
        // The lessons that wait to be mastered are revised first, and one with fewer stars comes more often.
        reached.sort_by_key(|lesson| !progress.may_be_mastered(lesson, today));
        let weighed = |lesson| (lesson, 4 - progress.stars(lesson).map_or(2, |stars| stars as usize));
        Self {
            skill: learner.map_or_else(|| Skill::new(game), |learner| learner.skill.clone()),
            due,
            lessons: reached.into_iter().take(LESSONS_REVISED).map(weighed).collect(),
            taught: is_on_course.then(|| progress.techniques()),
            takes_draws,
            dealt: Vec::new(),
            weakness: None,
            has_contest_draws: false,
        }
    }

    pub fn note_dealt(&mut self, dealt: &Dealt) {
        self.dealt.push(dealt.clone());
    }

    pub fn observe(&mut self, reviewed: &Reviewed) {
        if reviewed.attempt.source == Source::Today {
            self.skill.observe(reviewed);
        }
    }

    pub fn wanted_question(&mut self, index: usize, rng: &mut impl Rng) -> WantedQuestion {
        if let Some(question) = self.due.pop_if(|_| self.takes_draws && index % 3 == 2) {
            return WantedQuestion::Again(question);
        }
        if (!self.takes_draws || index.is_multiple_of(3))
            && let Some(order) = self.revision(rng)
        {
            return WantedQuestion::Revision(order);
        }
        if self.has_contest_draws && self.takes_draws && index % 3 == 1 {
            return WantedQuestion::ContestDraw(self.skill.game(), Size::as_in_a_contest(rng));
        }
        let is_fresh = |technique: &Technique| {
            let mut dealt = self.dealt.iter().map(Dealt::technique);
            self.taught.as_ref().is_none_or(|taught| taught.contains(technique))
                && dealt.clone().filter(|own| *own == Some(*technique)).count() < MOST_ALIKE
                && dealt.next_back() != Some(Some(*technique))
        };
        WantedQuestion::New {
            game: self.skill.game(),
            difficulty: self.skill.difficulty_for(WANTED_SUCCESS),
            cause: if rng.random_bool(LEANING) { self.weakness } else { None },
            others: Technique::ALL.into_iter().filter(is_fresh).collect(),
        }
    }

    /// Of a lesson that has come least often so far.
    pub fn revision(&self, rng: &mut impl Rng) -> Option<ExerciseOrder> {
        let times =
            |lesson: &Lesson| self.dealt.iter().filter(|one| one.source == Source::Revision(lesson.number)).count();
        let fewest = self.lessons.iter().map(|(lesson, _)| times(lesson)).min()?;
        let weight = |(lesson, weight): &(&Lesson, usize)| if times(lesson) == fewest { *weight } else { 0 };
        let (lesson, _) = *self.lessons.choose_weighted(rng, weight).ok()?;
        let seen: Vec<Fingerprint> = self.dealt.iter().map(|dealt| dealt.question.fingerprint()).collect();
        Some(ExerciseOrder::new(lesson, rng.next_u32() as usize, Source::Revision(lesson.number), seen))
    }
}

/// Where questions come from.
pub trait Supply {
    fn draw(&mut self, game: Game, size: Size) -> Option<Dealt>;
    fn explain(&mut self, dealt: Dealt) -> Option<Dealt>;
    fn rate(&mut self, dealt: Dealt) -> Option<Dealt>;
    fn take(&mut self, question: Question) -> Option<Dealt>;
    fn revise(&mut self, order: &ExerciseOrder) -> Option<Dealt>;
}

/// Contest draws, solved as they come. It runs dry when it is cancelled.
pub struct FreshDraws<'a, R>(pub &'a mut R, pub &'a Cancel);

impl<R: Rng> Supply for FreshDraws<'_, R> {
    fn draw(&mut self, game: Game, size: Size) -> Option<Dealt> {
        Dealt::drawn(game, size, Source::Today, self.0, self.1)
    }

    fn explain(&mut self, dealt: Dealt) -> Option<Dealt> {
        dealt.explained(self.1)
    }

    fn rate(&mut self, dealt: Dealt) -> Option<Dealt> {
        dealt.rated(self.1)
    }

    fn take(&mut self, question: Question) -> Option<Dealt> {
        Dealt::given(question, Source::BroughtBack, self.1)
    }

    fn revise(&mut self, order: &ExerciseOrder) -> Option<Dealt> {
        order.deal(self.0, self.1)
    }
}

impl WantedQuestion {
    pub fn find(self, supply: &mut impl Supply) -> Option<Dealt> {
        match self {
            Self::Again(question) => supply.take(question),
            Self::Revision(order) => supply.revise(&order),
            Self::ContestDraw(game, size) => {
                let dealt = supply.draw(game, size)?;
                supply.rate(Dealt { source: Source::ContestDraw, ..dealt })
            }
            Self::New { game, difficulty, cause, others } => {
                let mut seek = |is_wanted: &dyn Fn(&Dealt) -> bool| nearest(supply, game, difficulty, is_wanted);
                let is_among_others = |dealt: &Dealt| dealt.technique().is_some_and(|own| others.contains(&own));
                let found = cause
                    .and_then(|cause| seek(&|dealt| dealt.is_solvable() && dealt.needs(cause)))
                    .filter(|(gap, _)| *gap <= NEAR_ENOUGH_FOR_CAUSE)
                    .or_else(|| seek(&|dealt| dealt.is_solvable() && is_among_others(dealt)))
                    .or_else(|| seek(&Dealt::is_solvable));
                found.map(|(_, dealt)| dealt)
            }
        }
    }
}

/// The question found nearest to `wanted`, and how far off it is.
fn nearest(
    supply: &mut impl Supply,
    game: Game,
    wanted: Difficulty,
    is_wanted: &dyn Fn(&Dealt) -> bool,
) -> Option<(f64, Dealt)> {
    // Five digits join in once the pupil has outgrown the medium questions of four.
    let [_, least_hard] = Difficulty::band_edges(game, Size::Four);
    let sizes = if wanted < least_hard { &[Size::Four][..] } else { &[Size::Five, Size::Four] };
    let mut best: Option<(f64, Dealt)> = None;
    let mut rated = 0;
    for size in sizes.iter().cycle().take(MOST_DRAWS) {
        let dealt = supply.draw(game, *size)?;
        let dealt = supply.explain(dealt)?;
        if !is_wanted(&dealt) {
            continue;
        }
        let dealt = supply.rate(dealt)?;
        let gap = dealt.difficulty.map_or(f64::INFINITY, |own| (own.log_seconds() - wanted.log_seconds()).abs());
        if best.as_ref().is_none_or(|(least, _)| gap < *least) {
            best = Some((gap, dealt));
        }
        rated += 1;
        if gap <= NEAR_ENOUGH || rated == MOST_RATED {
            break;
        }
    }
    best
}
