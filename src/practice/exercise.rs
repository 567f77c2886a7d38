//! Deals the questions of a lesson: those for which its idea is the easiest route.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::spare_tiles::tiles_for;
use super::{Dealt, Options, Targets, deal};
use crate::coach::{Entry, Lead, RunId, Source, Technique, Turn};
use crate::course::{Dealing, Help, Lesson, NextTurn, SumStart, can_be_shown, draw_by_shape, shape_with};
use crate::course::{follows, is_own_answer, lead_by_shapes, own_lead};
use crate::editor::Building;
use crate::expr::Expr;
use crate::games::{Operator, Size};
use crate::rules::{Fingerprint, Question};
use crate::solver::routes::Landmark;
use crate::solver::{Band, Cancel, solve};

/// A first lesson has few questions, so after this many old ones in a row one may come again.
const MOST_PASSED_OVER: usize = 200;
/// After so many questions with an easier route than the lesson's, one that has the lesson's answer at all will do.
const MOST_WITH_AN_EASIER_ROUTE: usize = 30;
/// After so many draws that make no question, another shape is tried.
const MOST_EMPTY_DRAWS: usize = 1_000;
/// An example and an easier step take the smallest target of so many.
const DRAWS_FOR_A_SMALL_ONE: usize = 3;
/// Where a target cannot be made, the closest answer is this near, or there is little to aim at.
const FURTHEST: u64 = 3;

/// What a lesson adds to a question.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exercise {
    /// In a check, the lesson that the question is taken from.
    pub lesson: &'static Lesson,
    pub help: Help,
    /// The question's numbers, and any spare ones among them.
    pub tiles: Vec<u32>,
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
    /// One that comes back, in place of a new one.
    pub missed: Option<Question>,
}

impl Exercise {
    /// A guided example and a placement have no clock, and a placement is typed. Where an answer counts, the pupil works
    /// out its value.
    pub fn options(&self, source: Source, chosen: Options) -> Options {
        let is_probe = matches!(source, Source::Placement(_));
        let is_a_help = self.help == Help::Guided || source.turn() == Some(Turn::Easier);
        Options {
            level: self.lesson.level(),
            limit_seconds: if is_a_help { None } else { self.lesson.seconds },
            entry: Entry::Screen,
            live_value: is_a_help && self.lesson.building == Building::Formula,
            building: if is_probe { Building::Formula } else { self.lesson.building },
            ..chosen
        }
    }
}

impl ExerciseOrder {
    /// A new question, with no help.
    pub fn new(lesson: &'static Lesson, index: usize, source: Source, seen: Vec<Fingerprint>) -> Self {
        Self { lesson, index, help: Help::None, source, seen, missed: None }
    }

    pub fn of_turn(lesson: &'static Lesson, next: NextTurn, run: RunId, seen: Vec<Fingerprint>) -> Self {
        let NextTurn { turn, index, help, missed } = next;
        Self {
            lesson,
            index,
            help,
            source: Source::Lesson(lesson.number, run, Some(turn)),
            seen,
            missed: missed.cloned(),
        }
    }

    /// `None` if it was cancelled.
    pub fn deal(&self, rng: &mut impl Rng, cancel: &Cancel) -> Option<Dealt> {
        let mut order = self.clone();
        if matches!(self.lesson.deals, Dealing::Check) {
            // From the unit's last lesson backwards, since the later ones hold the earlier.
            let taught = self.lesson.unit().lessons.iter().rev().filter(|other| !other.is_check());
            order.lesson = taught.cycle().nth(self.index)?;
            order.index = rng.next_u32() as usize;
        }
        // A check opens all the signs of its unit, so that the keys do not give the answer away.
        let newest = self.lesson.newest_operator();
        let dealt = match &self.missed {
            Some(question) => {
                let dealt = Dealt::solved(question.up_to(newest), self.source, cancel)?;
                let lead = own_lead(order.lesson, &dealt.question, dealt.analysis.plain()?, cancel).ok()?;
                Dealt { lead: Some(lead), ..dealt }
            }
            None => order.deal_new(newest, rng, cancel)?,
        };
        let tiles = tiles_for(order.lesson, &dealt.question, rng);
        Some(Dealt { exercise: Some(Exercise { lesson: order.lesson, help: self.help, tiles }), ..dealt })
    }

    fn deal_new(&self, newest: Operator, rng: &mut impl Rng, cancel: &Cancel) -> Option<Dealt> {
        // Where a lesson is about choosing a sign, the turns must not give the choice away.
        let mut kind = if self.help == Help::None { rng.next_u32() as usize } else { self.index };
        let mut passed_over = 0;
        let mut solved = 0;
        loop {
            cancel.check().ok()?;
            let count = if self.is_small() { DRAWS_FOR_A_SMALL_ONE } else { 1 };
            let drawn = (0..count * MOST_EMPTY_DRAWS).filter_map(|_| self.draw(kind, rng, cancel)).take(count);
            let is_new = |candidate: &Candidate| !self.seen.contains(&candidate.question.fingerprint());
            let candidate = drawn.min_by_key(|candidate| (!is_new(candidate), candidate.question.target()));
            let Some(Candidate { question, shape }) =
                candidate.filter(|own| is_new(own) || passed_over > MOST_PASSED_OVER)
            else {
                passed_over += 1;
                kind = rng.next_u32() as usize;
                continue;
            };
            let dealt = Dealt::solved(question.up_to(newest), self.source, cancel)?;
            let Some(best) = dealt.analysis.plain() else { continue };
            solved += 1;
            // A shape may never suit, as when a placement's question can always be made without its sum.
            if solved % (2 * MOST_WITH_AN_EASIER_ROUTE) == 0 {
                kind = rng.next_u32() as usize;
            }
            // Few digits leave no room for another idea, only for another order.
            let is_short = question.numbers().len() < Size::Four.digits();
            let lead = match &shape {
                Some(shape) if is_short || solved > MOST_WITH_AN_EASIER_ROUTE => {
                    lead_by_shapes(self.lesson, &dealt.question, best, std::slice::from_ref(shape), cancel)
                }
                _ => Lead::easiest(&dealt.question, best, cancel),
            };
            let lead = lead.ok()?;
            // A route explains itself. Where a shape has none, its answer is taken in the end.
            let is_explained = is_short || lead.route().is_some() || self.lesson.technique == Some(Technique::Fraction);
            if self.is_fit(&lead, shape.as_ref())
                && (is_explained || solved > 3 * MOST_WITH_AN_EASIER_ROUTE || shape.is_none())
                && !(is_short && solved <= MOST_WITH_AN_EASIER_ROUTE && has_older_signs(&best.formula, &lead))
                && (self.help != Help::Guided || can_be_shown(&dealt.question, self.lesson.building, lead.formula()))
                && !(matches!(self.source, Source::Placement(_)) && can_be_dodged(&dealt.question, &lead, cancel)?)
            {
                return Some(Dealt { lead: Some(lead), ..dealt });
            }
        }
    }

    fn is_small(&self) -> bool {
        (self.help == Help::Guided || self.source.turn() == Some(Turn::Easier))
            && matches!(self.lesson.deals, Dealing::Shapes { .. })
    }

    fn is_fit(&self, lead: &Lead, shape: Option<&Expr>) -> bool {
        let distance = lead.solution().distance;
        let is_at_its_distance = match self.lesson.deals {
            Dealing::Final { .. } => return true,
            Dealing::Closest { .. } => {
                (1..=FURTHEST).contains(&distance) && lead.plan().is_some_and(|plan| plan.steps.len() <= 1)
            }
            _ => distance == 0,
        };
        is_at_its_distance
            && is_own_answer(self.lesson, lead.formula())
            && shape.is_none_or(|shape| follows(lead.formula(), shape))
    }

    /// `kind` picks the shape, or how a fact's sum starts. It stays through a search, or the shapes that are seldom the
    /// easiest route would seldom come.
    fn draw(&self, kind: usize, rng: &mut impl Rng, cancel: &Cancel) -> Option<Candidate> {
        let level = self.lesson.level();
        let game = level.game();
        let plain = |question| Some(Candidate { question, shape: None });
        let options = |digits| Options { level, digits: Size::of(digits).into(), ..Options::default() };
        let (question, shape) = match &self.lesson.deals {
            Dealing::Shapes { shapes, digits, targets } => {
                draw_by_shape(game, &shapes[kind % shapes.len()], digits.0..=digits.1, targets.0..=targets.1, rng)?
            }
            Dealing::Facts { digits, .. } => {
                let facts = self.lesson.facts();
                let fact = *facts.get(self.index % facts.len().max(1))?;
                let start = [SumStart::Dealt, SumStart::Made, SumStart::Later][kind % 3];
                let shape = shape_with(fact, start, *digits, rng)?;
                let (question, shape) = draw_by_shape(game, &shape, 2..=9, Size::of(*digits).targets(), rng)?;
                let start = Landmark::within(shape.children().next()?)?;
                (start.fact == fact).then_some((question, shape))?
            }
            Dealing::Closest { digits } => return plain(Question::draw(game, &Size::of(*digits).into(), rng)?),
            Dealing::Draws { digits, band } => {
                let band = if self.source.turn() == Some(Turn::Easier) { Band::Easy } else { *band };
                return plain(deal(&Options { band: Some(band), ..options(*digits) }, rng, cancel)?.question);
            }
            Dealing::Final { digits } => {
                return plain(deal(&Options { targets: Targets::Contest, ..options(*digits) }, rng, cancel)?.question);
            }
            Dealing::Check => return None,
        };
        let digits = question.numbers().len();
        let is_as_in_a_contest =
            digits < Size::Four.digits() || Size::of(digits).targets().contains(&question.target());
        (is_as_in_a_contest && is_own_answer(self.lesson, &shape)).then_some(Candidate { question, shape: Some(shape) })
    }
}

/// Whether the simplest answer does without the newest sign of the lead, as 2 + 2 does for 2 × 2.
fn has_older_signs(simplest: &Expr, lead: &Lead) -> bool {
    let newest = |formula: &Expr| formula.nodes().filter_map(Operator::of).max();
    newest(simplest) < newest(lead.formula())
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
    let mut order = ExerciseOrder::new(lesson, 0, Source::Set, Vec::new());
    let next = |index| {
        order.index = index;
        order.deal(rng, cancel).inspect(|dealt| order.seen.push(dealt.question.fingerprint()))
    };
    (0..count).map(next).collect()
}
