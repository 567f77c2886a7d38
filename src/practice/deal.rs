//! Draws a question, solves it and rates it, so that all is ready before the clock starts.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{DigitCount, Exercise, Options, Recipe, Targets};
use crate::coach::{Cause, Lead, Needs, Source, Technique};
use crate::games::{DrawOptions, Game, Operator, Size};
use crate::rules::{Question, WholeQuestion};
use crate::solver::routes::{Fact, LARGEST_SMALL_PART, Route, targets_opened};
use crate::solver::{Analysis, Band, Cancel, Difficulty, solve, split};

/// After so many questions with an easier route than the fact's, one that has the fact's route at all will do.
const MOST_WITH_AN_EASIER_ROUTE: usize = 60;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dealt {
    #[serde(with = "WholeQuestion")]
    pub question: Question,
    pub source: Source,
    pub analysis: Analysis,
    pub lead: Option<Lead>,
    pub difficulty: Option<Difficulty>,
    pub exercise: Option<Exercise>,
}

/// Everything here gives `None` if it was cancelled.
impl Dealt {
    pub fn given(question: Question, source: Source, cancel: &Cancel) -> Option<Self> {
        Self::solved(question, source, cancel)?.rated(cancel)?.explained(cancel)
    }

    /// A contest draw, not yet rated.
    pub fn drawn(game: Game, size: Size, source: Source, rng: &mut impl Rng, cancel: &Cancel) -> Option<Self> {
        Self::solved(Question::draw(game, &size.into(), rng)?, source, cancel)
    }

    pub fn solved(question: Question, source: Source, cancel: &Cancel) -> Option<Self> {
        Some(Self {
            analysis: solve(&question, cancel).ok()?,
            question,
            source,
            lead: None,
            difficulty: None,
            exercise: None,
        })
    }

    /// By the answer that a pupil's is scored against.
    pub fn rated(self, cancel: &Cancel) -> Option<Self> {
        let answer = self.analysis.plain().or(self.analysis.best());
        let difficulty = answer.map(|answer| Difficulty::of(&self.question, answer, cancel)).transpose().ok()?;
        Some(Self { difficulty, ..self })
    }

    /// With its easiest route, unless it has a lead already.
    pub fn explained(self, cancel: &Cancel) -> Option<Self> {
        let (None, Some(best)) = (&self.lead, self.analysis.best()) else { return Some(self) };
        Some(Self { lead: Some(Lead::easiest(&self.question, best, cancel).ok()?), ..self })
    }

    /// Whether its lead calls for this.
    pub fn needs(&self, cause: Cause) -> bool {
        self.lead.as_ref().is_some_and(|lead| Needs::of(lead.formula(), lead.solution().distance).has(cause))
    }

    pub fn is_solvable(&self) -> bool {
        self.analysis.plain().is_some_and(|plain| plain.distance == 0)
    }

    /// `None` too where the lead has a caution, which is no model to learn from.
    pub fn technique(&self) -> Option<Technique> {
        let best = self.lead.as_ref().map(Lead::solution).filter(|best| !best.cautioned)?;
        Technique::of_answer(&best.formula, best.distance)
    }
}

fn size(digits: DigitCount, rng: &mut impl Rng) -> Size {
    match digits {
        DigitCount::Four => Size::Four,
        DigitCount::Five => Size::Five,
        DigitCount::Mixed => [Size::Four, Size::Five][rng.random_range(0..2)],
    }
}

/// A Fastmath question. `None` if it was cancelled.
pub fn deal(options: &Options, rng: &mut impl Rng, cancel: &Cancel) -> Option<Dealt> {
    deal_varied(options, None, Operator::Sum, rng, cancel)
}

/// As [`deal`], with other targets than its size has, or with no operator after `newest`.
pub fn deal_varied(
    options: &Options,
    targets: Option<RangeInclusive<u32>>,
    newest: Operator,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Option<Dealt> {
    let game = options.level.game();
    let size = size(options.digits, rng);
    let draw = || {
        let usual = Question::draw(game, &size.into(), rng)?;
        let target = targets.clone().map_or(usual.target(), |targets| rng.random_range(targets));
        Some(Question::new(game, usual.numbers().to_vec(), target).ok()?.up_to(newest))
    };
    first_wanted(options, draw, cancel)
}

/// A question of any game. `None` if it was cancelled.
pub fn deal_from(
    game: Game,
    draw: &DrawOptions,
    options: &Options,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Option<Dealt> {
    if game.has_moves() {
        let (question, _) = split::draw(options.band.unwrap_or(Band::Medium), rng, cancel)?;
        return Dealt::solved(question, Source::SolvableDraw, cancel);
    }
    let mut draw = || Question::draw(game, draw, rng);
    // Whatever the band, hands without a solution come as often as the deck has them, or the call would be a sure one.
    let first = first_wanted(&Options { band: None, ..*options }, &mut draw, cancel)?;
    if options.band.is_none() || !first.is_solvable() {
        return Some(first);
    }
    let dealt = first_wanted(&Options { targets: Targets::Solvable, ..*options }, draw, cancel)?;
    Some(Dealt { source: first.source, ..dealt })
}

fn first_wanted(options: &Options, mut draw: impl FnMut() -> Option<Question>, cancel: &Cancel) -> Option<Dealt> {
    let source = if options.targets == Targets::Contest { Source::ContestDraw } else { Source::SolvableDraw };
    loop {
        let dealt = Dealt::solved(draw()?, source, cancel)?;
        if options.targets == Targets::Contest || dealt.is_solvable() {
            let dealt = dealt.rated(cancel)?;
            if options.band.is_none_or(|band| dealt.difficulty.is_some_and(|own| own.band(&dealt.question) == band)) {
                return Some(dealt);
            }
        }
    }
}

/// A question whose route is by this fact. `None` if it was cancelled.
pub fn deal_opened(fact: Fact, game: Game, source: Source, rng: &mut impl Rng, cancel: &Cancel) -> Option<Dealt> {
    let size = if fact.value() <= LARGEST_SMALL_PART || fact.is_product() { Size::Four } else { Size::Five };
    let is_by_the_fact = |route: &Route| route.landmark().is_some_and(|landmark| landmark.fact == fact);
    for tries in 0.. {
        cancel.check().ok()?;
        let drawn = Question::draw(game, &size.into(), rng)?;
        let hand = drawn.numbers().to_vec();
        // A fact that opens nothing at this level must not keep the pupil waiting.
        let is_hopeless = tries > 20 * MOST_WITH_AN_EASIER_ROUTE;
        let opened = targets_opened(game, size, &hand, fact).choose(rng).copied();
        let Some(target) = opened.or(is_hopeless.then(|| drawn.target())) else { continue };
        let dealt = Dealt::solved(Question::new(game, hand, target).ok()?, source, cancel)?;
        let is_wanted = |route: &Route| tries <= MOST_WITH_AN_EASIER_ROUTE || is_by_the_fact(route);
        let lead = Lead::preferring(&dealt.question, dealt.analysis.best()?, &is_wanted, cancel).ok()?;
        if is_hopeless || lead.route().is_some_and(is_by_the_fact) {
            return Dealt { lead: Some(lead), ..dealt }.rated(cancel);
        }
    }
    None
}

/// Questions of one band, no two alike. They serve a sheet that is too long for a set code.
/// `None` if it was cancelled.
pub fn deal_set(recipe: Recipe, band: Band, rng: &mut impl Rng, cancel: &Cancel) -> Option<Vec<Question>> {
    let mut questions = Vec::new();
    let mut seen = HashSet::new();
    while questions.len() < recipe.count.into() {
        // Mixed is as in a coded set.
        let digits = match recipe.digits {
            DigitCount::Mixed if 5 * questions.len() < 3 * usize::from(recipe.count) => DigitCount::Four,
            DigitCount::Mixed => DigitCount::Five,
            digits => digits,
        };
        let level = recipe.level;
        let targets = recipe.targets;
        let question =
            deal(&Options { level, digits, targets, band: Some(band), ..Options::default() }, rng, cancel)?.question;
        questions.extend(seen.insert(question.fingerprint()).then_some(question));
    }
    Some(questions)
}
