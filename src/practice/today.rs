//! Today's practice: questions near the pupil's rating, leaning on weak techniques, with missed ones brought back.

use rand::{Rng, RngExt};

use super::Dealt;
use crate::coach::{Day, Learner, Reviewed, Skill, Source, Technique, WANTED_SUCCESS};
use crate::games::{Game, Size};
use crate::rules::Question;
use crate::solver::{Cancel, Difficulty};

/// The share of new questions that are sought for a weak technique.
const LEANING: f64 = 0.5;
/// A question this near the wanted difficulty, in log seconds, is taken at once.
const NEAR_ENOUGH: f64 = 0.15;
/// One with a weak technique may be this far off.
const NEAR_ENOUGH_FOR_TECHNIQUE: f64 = 0.35;
/// How many questions are drawn in one search, and how many of them rated.
const MOST_DRAWS: usize = 150;
const MOST_RATED: usize = 40;

#[derive(Clone, Debug)]
pub struct Today {
    skill: Skill,
    /// The next to come back is last.
    due: Vec<Question>,
}

#[derive(Clone, Debug)]
pub enum WantedQuestion {
    Again(Question),
    New { game: Game, difficulty: Difficulty, technique: Option<Technique> },
}

impl Today {
    pub const QUESTIONS: usize = 10;
    /// Every third question may be an old one.
    pub const MOST_AGAIN: usize = Self::QUESTIONS / 3;

    pub fn new(game: Game, learner: Option<&Learner>, today: Day) -> Self {
        let mut due = learner.map(|learner| learner.due(today, Self::MOST_AGAIN)).unwrap_or_default();
        due.reverse();
        Self { skill: learner.map_or_else(|| Skill::new(game), |learner| learner.skill.clone()), due }
    }

    pub fn observe(&mut self, reviewed: &Reviewed) {
        if reviewed.attempt.source != Source::BroughtBack {
            self.skill.observe(reviewed);
        }
    }

    pub fn wanted_question(&mut self, index: usize, rng: &mut impl Rng) -> WantedQuestion {
        self.due.pop_if(|_| index % 3 == 2).map_or_else(
            || WantedQuestion::New {
                game: self.skill.game(),
                difficulty: self.skill.difficulty_for(WANTED_SUCCESS),
                technique: self.skill.weak_technique(rng).filter(|_| rng.random_bool(LEANING)),
            },
            WantedQuestion::Again,
        )
    }
}

/// Where questions come from.
pub trait Supply {
    fn draw(&mut self, game: Game, size: Size) -> Option<Dealt>;
    fn rate(&mut self, dealt: Dealt) -> Option<Dealt>;
    fn take(&mut self, question: Question) -> Option<Dealt>;
}

/// Contest draws, solved as they come. It runs dry when it is cancelled.
pub struct FreshDraws<'a, R>(pub &'a mut R, pub &'a Cancel);

impl<R: Rng> Supply for FreshDraws<'_, R> {
    fn draw(&mut self, game: Game, size: Size) -> Option<Dealt> {
        Dealt::drawn(game, size, Source::Today, self.0, self.1)
    }

    fn rate(&mut self, dealt: Dealt) -> Option<Dealt> {
        dealt.rated(self.1)
    }

    fn take(&mut self, question: Question) -> Option<Dealt> {
        Dealt::given(question, Source::BroughtBack, self.1)
    }
}

impl WantedQuestion {
    pub fn find(self, supply: &mut impl Supply) -> Option<Dealt> {
        match self {
            Self::Again(question) => supply.take(question),
            Self::New { game, difficulty, technique } => {
                let leaning = technique.and_then(|_| nearest(supply, game, difficulty, technique));
                let leaning = leaning.filter(|(gap, _)| *gap <= NEAR_ENOUGH_FOR_TECHNIQUE);
                leaning.or_else(|| nearest(supply, game, difficulty, None)).map(|(_, dealt)| dealt)
            }
        }
    }
}

/// The question found nearest to `wanted`, and how far off it is.
fn nearest(
    supply: &mut impl Supply,
    game: Game,
    wanted: Difficulty,
    technique: Option<Technique>,
) -> Option<(f64, Dealt)> {
    // Five digits join in once the pupil has outgrown the medium questions of four.
    let [_, least_hard] = Difficulty::band_edges(game, Size::Four);
    let sizes = if wanted < least_hard { &[Size::Four][..] } else { &[Size::Five, Size::Four] };
    let (mut best, mut rated): (Option<(f64, Dealt)>, _) = (None, 0);
    for size in sizes.iter().cycle().take(MOST_DRAWS) {
        let dealt = supply.draw(game, *size)?;
        if !technique.map_or(dealt.is_solvable(), |technique| dealt.technique() == Some(technique)) {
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
