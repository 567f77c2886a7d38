//! Deals the questions of a lesson: those for which its idea is the easiest route.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{Dealt, Options, Targets, deal};
use crate::coach::{Entry, Lead, Source};
use crate::course::{Dealing, Help, Lesson, can_be_shown, draw_by_shape, shape_with, shows_the_idea};
use crate::editor::Building;
use crate::expr::Expr;
use crate::games::{Operator, Size};
use crate::rules::{Fingerprint, Question};
use crate::solver::routes::Route;
use crate::solver::{Cancel, evaluate, solve};

/// A first lesson has few questions, so after this many old ones in a row one may come again.
const MOST_PASSED_OVER: usize = 100;
/// After so many questions with an easier route than the lesson's, one that has the lesson's route at all will do.
pub const MOST_WITH_AN_EASIER_ROUTE: usize = 60;

/// What a lesson adds to a question.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exercise {
    /// In a check, the lesson that the question is taken from.
    pub lesson: &'static Lesson,
    pub help: Help,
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
        let mut solved = 0;
        loop {
            cancel.check().ok()?;
            let Some(Candidate { question, shape }) = self.draw(rng, cancel) else { continue };
            if passed_over < MOST_PASSED_OVER && self.seen.contains(&question.fingerprint()) {
                passed_over += 1;
                continue;
            }
            let dealt = Dealt::solved(question.up_to(newest), self.source, cancel)?;
            let Some(best) = dealt.analysis.plain() else { continue };
            let shows = |lead: &Lead| shows_the_idea(lesson, lead, shape.as_ref(), self.help);
            solved += 1;
            let is_wanted =
                |route: &Route| solved <= MOST_WITH_AN_EASIER_ROUTE || shows(&Lead::Route(route.clone().into()));
            let lead = Lead::preferring(&dealt.question, best, &is_wanted, cancel).ok()?;
            if shows(&lead)
                && (self.help != Help::Guided || can_be_shown(&dealt.question, lesson.building, lead.formula()))
                && !(matches!(self.source, Source::Placement(_)) && can_be_dodged(&dealt.question, &lead, cancel)?)
            {
                return Some(Dealt { lead: Some(lead), exercise: Some(Exercise { lesson, help: self.help }), ..dealt });
            }
        }
    }

    fn draw(&self, rng: &mut impl Rng, cancel: &Cancel) -> Option<Candidate> {
        let level = self.lesson.level();
        let game = self.lesson.level().game();
        let plain = |question| Candidate { question, shape: None };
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
                (start == Some(fact.value().into())).then_some(Candidate { question, shape: Some(shape) })?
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

/// Whether the target can be made without the lead's power, root, factorial or sum. `None` if it was cancelled.
fn can_be_dodged(question: &Question, lead: &Lead, cancel: &Cancel) -> Option<bool> {
    let newest = lead.formula().nodes().filter_map(Operator::of).max();
    let before = Operator::ALL.into_iter().rfind(|operator| Some(*operator) < newest);
    match before {
        Some(before) if Some(&before) >= Operator::ARITHMETIC.last() => {
            Some(solve(&question.up_to(before), cancel).ok()?.best().is_some_and(|best| best.distance == 0))
        }
        _ => Some(false),
    }
}

struct Candidate {
    question: Question,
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
