//! Which question is wanted next. An order is data, so that it can be dealt anywhere.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::deal::deal_opened;
use super::mix::{FreshDraws, WantedQuestion};
use super::{CauseOrder, DrillOrder, deal_varied};
use super::{Dealt, DigitCount, ExerciseOrder, Options, Recipe, Selection, SetCode, Targets, deal, deal_from};
use crate::coach::{Day, Source};
use crate::games::{DrawOptions, Game, Level, Operator};
use crate::rules::{Question, WholeQuestion};
use crate::solver::Cancel;
use crate::solver::routes::Fact;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Order {
    /// One that the pupil knows already, so its round starts before it is solved.
    Known(#[serde(with = "WholeQuestion")] Question, Source),
    /// Of Fastmath. Without a source, it is recorded as an ordinary draw.
    Drawn(Options, Option<Source>),
    /// With no operator after this one.
    UpTo(Options, Operator),
    OfGame(Game, DrawOptions, Options),
    OfSet(SetCode, usize, Source),
    Daily(Level, Day),
    Exercise(ExerciseOrder),
    Mixed(WantedQuestion),
    Drill(DrillOrder),
    ForCause(CauseOrder),
    /// One that this fact opens.
    Opened(Fact, Game),
}

/// All the chance in one task.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Seed([u8; 32]);

impl Seed {
    pub fn draw(rng: &mut impl Rng) -> Self {
        let mut bytes = [0; 32];
        rng.fill_bytes(&mut bytes);
        Self(bytes)
    }

    pub fn rng(self) -> StdRng {
        StdRng::from_seed(self.0)
    }
}

/// The same on every computer and in every release, since it comes from a set code.
pub fn daily_question(level: Level, day: Day) -> Option<Question> {
    let digits = if level == Level::Three { DigitCount::Five } else { DigitCount::Four };
    let recipe = Recipe { level, digits, targets: Targets::Solvable, count: 1, selection: Selection::AtRandom };
    SetCode::new(recipe, day.0.cast_unsigned().into()).questions().next()
}

impl Order {
    /// `None` if it was cancelled.
    pub fn deal(self, rng: &mut impl Rng, cancel: &Cancel) -> Option<Dealt> {
        let dealt = match self {
            Self::Known(question, source) => Dealt::given(question, source, cancel),
            Self::Drawn(options, source) => {
                let dealt = deal(&options, rng, cancel)?;
                Some(Dealt { source: source.unwrap_or(dealt.source), ..dealt })
            }
            Self::OfGame(game, draw, options) => deal_from(game, &draw, &options, rng, cancel),
            Self::OfSet(code, index, source) => Dealt::given(code.questions().nth(index)?, source, cancel),
            Self::Daily(level, day) => Dealt::given(daily_question(level, day)?, Source::Daily, cancel),
            Self::Exercise(order) => order.deal(rng, cancel),
            Self::UpTo(options, newest) => deal_varied(&options, None, newest, rng, cancel),
            Self::Drill(order) => order.deal(rng, cancel),
            Self::ForCause(order) => order.deal(rng, cancel),
            Self::Mixed(wanted) => wanted.find(&mut FreshDraws(rng, cancel)),
            Self::Opened(fact, game) => deal_opened(fact, game, Source::Fact, rng, cancel),
        };
        dealt?.explained(cancel)
    }
}
