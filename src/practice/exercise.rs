//! Deals the questions of a lesson: those for which its idea is the easiest route.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{Dealt, Options, Targets, deal};
use crate::coach::{Entry, Lead, Source};
use crate::course::{Dealing, Help, Lesson, can_be_shown, draw_by_shape, shape_with, shows_the_idea};
use crate::editor::Building;
use crate::expr::Expr;
use crate::games::Size;
use crate::rules::{Fingerprint, Question};
use crate::solver::routes::KnownFacts;
use crate::solver::{Cancel, evaluate};

/// A first lesson has few questions, so after this many old ones in a row one may come again.
const MOST_PASSED_OVER: usize = 100;

/// What a lesson adds to a question.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exercise {
    /// In a check, the lesson that the question is taken from.
    pub lesson: &'static Lesson,
    pub help: Help,
    /// The answer that shows the lesson's idea.
    pub model: Lead,
    pub known: KnownFacts,
}

/// Which question of which lesson is wanted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ExerciseOrder {
    pub lesson: &'static Lesson,
    /// Its place among the lesson's questions. Shapes, facts and the lessons of a check take turns.
    pub index: usize,
    pub help: Help,
    pub source: Source,
    pub seen: Vec<Fingerprint>,
}

impl Exercise {
    /// A guided example and a placement have no clock, and a placement is typed.
    pub fn options(&self, source: Source, chosen: Options) -> Options {
        let is_probe = matches!(source, Source::Placement(_));
        Options {
            level: self.lesson.level(),
            limit_seconds: if self.help == Help::Guided { None } else { self.lesson.seconds },
            entry: Entry::Screen,
            live_value: !self.lesson.is_final(),
            building: if is_probe { Building::Formula } else { self.lesson.building },
            ..chosen
        }
    }
}

impl ExerciseOrder {
    /// `None` if it was cancelled.
    pub fn deal(&self, rng: &mut impl Rng, cancel: &Cancel) -> Option<Dealt> {
        let lesson = self.lesson;
        if matches!(lesson.deals, Dealing::Check) {
            // From the unit's last lesson backwards, since the later ones hold the earlier.
            let taught = lesson.unit().lessons.iter().rev().filter(|other| !other.is_check());
            let lesson = taught.cycle().nth(self.index)?;
            return Self { lesson, index: rng.next_u32() as usize, ..self.clone() }.deal(rng, cancel);
        }
        let newest = lesson.newest_operator();
        let mut passed_over = 0;
        loop {
            cancel.check().ok()?;
            let Some(Candidate { question, known, shape }) = self.draw(rng, cancel) else { continue };
            if passed_over < MOST_PASSED_OVER && self.seen.contains(&question.fingerprint()) {
                passed_over += 1;
                continue;
            }
            let dealt = Dealt::solved(question.up_to(newest), self.source, cancel)?;
            let Some(best) = dealt.analysis.plain() else { continue };
            let model = Lead::easiest(&dealt.question, best, &known, cancel).ok()?;
            let answer = &model.solution().formula;
            if shows_the_idea(lesson, &model, shape.as_ref(), self.help)
                && (self.help != Help::Guided || can_be_shown(&dealt.question, lesson.building, answer))
            {
                return Some(Dealt { exercise: Some(Exercise { lesson, help: self.help, model, known }), ..dealt });
            }
        }
    }

    fn draw(&self, rng: &mut impl Rng, cancel: &Cancel) -> Option<Candidate> {
        let level = self.lesson.level();
        let game = self.lesson.level().game();
        let plain = |question| Candidate { question, known: KnownFacts::All, shape: None };
        let options = |digits| Options { level, digits: Size::of(digits).into(), ..Options::default() };
        Some(match &self.lesson.deals {
            Dealing::Shapes { shapes, digits, targets } => {
                // Where a lesson is about choosing a sign, the turns must not give the choice away.
                let shape =
                    if self.help == Help::None { shapes.choose(rng)? } else { &shapes[self.index % shapes.len()] };
                let (question, shape) = draw_by_shape(game, shape, digits.0..=digits.1, targets.0..=targets.1, rng)?;
                Candidate { shape: Some(shape), ..plain(question) }
            }
            Dealing::Facts { digits, .. } => {
                let facts = self.lesson.facts();
                let fact = *facts.get(self.index % facts.len().max(1))?;
                let shape = shape_with(fact, *digits, rng)?;
                let (question, shape) = draw_by_shape(game, &shape, 1..=9, Size::of(*digits).targets(), rng)?;
                let start = evaluate(shape.children().next()?, None)?.as_whole();
                (start == Some(fact.value().into())).then(|| Candidate {
                    question,
                    known: KnownFacts::only(fact),
                    shape: Some(shape),
                })?
            }
            Dealing::Closest => plain(Question::draw(game, &Size::Four.into(), rng)?),
            Dealing::Draws { digits, band } => {
                plain(deal(&Options { band: Some(*band), ..options(*digits) }, rng, cancel)?.question)
            }
            Dealing::Final { digits } => {
                plain(deal(&Options { targets: Targets::Contest, ..options(*digits) }, rng, cancel)?.question)
            }
            Dealing::Check => return None,
        })
    }
}

struct Candidate {
    question: Question,
    known: KnownFacts,
    /// The formula that it was made from.
    shape: Option<Expr>,
}

/// So many questions of a lesson, as different as they can be. `None` if it was cancelled.
pub fn deal_lesson(lesson: &'static Lesson, count: usize, rng: &mut impl Rng, cancel: &Cancel) -> Option<Vec<Dealt>> {
    let mut order = ExerciseOrder { lesson, index: 0, help: Help::None, source: Source::Set, seen: Vec::new() };
    let next = |index| {
        order.index = index;
        order.deal(rng, cancel).inspect(|dealt| order.seen.push(dealt.question.fingerprint()))
    };
    (0..count).map(next).collect()
}
