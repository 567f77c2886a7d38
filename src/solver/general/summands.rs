//! Summands: formulas in the variable and some digits, known by their terms.
//!
//! They are built like the values of a hand, with the variable as one more input that may be used twice. Summands with
//! the same terms are one summand. Those of up to three leaves are kept, as parts for others; larger ones are
//! too many to keep, and are made again for each sum that can use them, only as far as its bounds reach.

use std::sync::{Mutex, OnceLock, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::backward::{Finder, Goal};
use super::screen::Joins;
use super::search::Search;
use super::terms::{self, Irrationals, SummandTerms, TermBuffer, TermCautions, Window};
use crate::expr::{Expr, Variable};
use crate::games::Rules;
use crate::solver::caps::SumCaps;
use crate::solver::cost::{self, Cost, Costs};
use crate::solver::hands::Hand;
use crate::solver::op::{Op, Side, Unary};

const MOST_LEAVES_KEPT: usize = 3;

/// All formulas over one hand with the variable a set number of times.
#[derive(Clone, Copy, Debug)]
struct Family {
    hand: Hand,
    variables: u8,
}

#[derive(Clone, Copy, Debug)]
enum Member {
    Kept(Family, u32),
    /// A row of [`Summands::large_shapes`].
    Large(u32),
}

#[derive(Clone, Copy, Debug)]
enum Core {
    Variable,
    /// A row of the hand's table of values.
    Constant(Hand, u32),
    Binary(Op, Member, Member),
}

/// Enough to write a summand out.
#[derive(Clone, Copy, Debug)]
pub struct SummandShape {
    core: Core,
    /// Outermost first.
    unaries: [Option<Unary>; 3],
    /// Whether an irrational root in it has yet to cancel.
    is_irrational: bool,
}

impl SummandShape {
    fn bare(core: Core) -> Self {
        Self { core, unaries: [None; _], is_irrational: false }
    }

    /// Whether this ends in an operation that `op` can be regrouped with.
    fn continues(self, op: Op) -> bool {
        let Core::Binary(own, ..) = self.core else { return false };
        let is_same_run = matches!(
            (own, op),
            (Op::Add | Op::Subtract, Op::Add | Op::Subtract) | (Op::Multiply | Op::Divide, Op::Multiply | Op::Divide)
        );
        is_same_run && self.unaries == [None; _] && !self.is_irrational
    }
}

#[derive(Clone, Copy)]
pub struct ValuedSummand<'t> {
    pub terms: SummandTerms<'t>,
    pub costs: Costs,
    pub shape: SummandShape,
}

/// What is done with summands as they are made.
pub trait Collector {
    fn take(&mut self, summand: ValuedSummand);

    /// Those of `joins` that may give something worth taking, bare or under roots and factorials.
    fn sift(&mut self, joins: Joins, _first: &ValuedSummand, _second: &ValuedSummand) -> Joins {
        joins
    }
}

struct Kept {
    values: Box<[f64]>,
    cautions: TermCautions,
    costs: Costs,
    shape: SummandShape,
}

impl Kept {
    fn new(summand: ValuedSummand) -> Self {
        let ValuedSummand { terms, costs, shape } = summand;
        Self { values: terms.values.into(), cautions: terms.cautions, costs, shape }
    }

    fn summand(&self) -> ValuedSummand<'_> {
        let terms = SummandTerms { values: &self.values, cautions: self.cautions };
        ValuedSummand { terms, costs: self.costs, shape: self.shape }
    }

    fn within(&self, window: &Window) -> Option<ValuedSummand<'_>> {
        let summand = self.summand();
        Some(ValuedSummand { terms: summand.terms.within(window)?, ..summand })
    }
}

/// A list that holds only the cheapest of the summands with the same terms.
struct Distinct<T> {
    items: Vec<T>,
    places: FxHashMap<u64, (usize, Cost)>,
}

impl<T> Distinct<T> {
    fn with_capacity(count: usize) -> Self {
        Self { items: Vec::with_capacity(count), places: FxHashMap::with_capacity_and_hasher(count, FxBuildHasher) }
    }

    fn offer(&mut self, summand: &ValuedSummand, item: impl FnOnce() -> T) {
        let (place, cheapest) = self.places.entry(fingerprint(summand)).or_insert((self.items.len(), Cost::MAX));
        if summand.costs.least() < *cheapest {
            *cheapest = summand.costs.least();
            match self.items.get_mut(*place) {
                Some(dearer) => *dearer = item(),
                None => self.items.push(item()),
            }
        }
    }
}

impl Collector for Distinct<Kept> {
    fn take(&mut self, summand: ValuedSummand) {
        self.offer(&summand, || Kept::new(summand));
    }
}

pub struct Summands<'a> {
    /// A search without sums, since none may stand in a summand.
    constants: Search<'a>,
    pub caps: SumCaps,
    kept: Vec<[OnceLock<Vec<Kept>>; Rules::MAX_VARIABLE_USES + 1]>,
    /// All that remains of the parts that were too large to keep.
    large_shapes: Mutex<Vec<SummandShape>>,
}

impl<'a> Summands<'a> {
    pub fn new(constants: Search<'a>, caps: SumCaps) -> Self {
        Self { kept: constants.hands.slots(), large_shapes: Mutex::default(), constants, caps }
    }

    /// The highest upper bound for a summand over `hand`, if there is any such summand.
    pub fn reach(&self, hand: Hand) -> Option<u16> {
        let hands = self.constants.hands;
        let digits = hands.size(hand);
        (digits < self.caps.leaves && !hands.holds_a_sum(hand)).then(|| self.caps.upper_bound[digits])
    }

    /// Visits every summand over `hand`, with its terms in `window`.
    ///
    /// A summand without the variable is never needed: it equals the constant times a sum of `i/i`.
    pub fn for_each(&self, hand: Hand, window: &Window, collector: &mut impl Collector) {
        for family in (1..=Rules::MAX_VARIABLE_USES as u8).map(|variables| Family { hand, variables }) {
            match self.leaves(family) {
                leaves if leaves > self.caps.leaves => {}
                leaves if leaves > MOST_LEAVES_KEPT => self.make(family, window, collector),
                _ => self.members(family, window).for_each(|(summand, _)| collector.take(summand)),
            }
        }
    }

    fn leaves(&self, family: Family) -> usize {
        self.constants.hands.size(family.hand) + usize::from(family.variables)
    }

    fn kept(&self, family: Family) -> &[Kept] {
        self.kept[family.hand.slot()][usize::from(family.variables)].get_or_init(|| {
            let count = self.reach(family.hand).map_or(0, usize::from);
            if family.variables == 0 {
                return self.constants(family.hand, count);
            }
            // Only a summand without digits is ever summed over one term.
            self.distinct(family, &Window::first(count, if family.hand == Hand::EMPTY { 1 } else { 2 }))
        })
    }

    fn distinct(&self, family: Family, window: &Window) -> Vec<Kept> {
        let mut kept = Distinct::with_capacity(0);
        self.make(family, window, &mut kept);
        kept.items
    }

    /// The members of a family that are of use in a window.
    fn members(&self, family: Family, window: &Window) -> impl Iterator<Item = (ValuedSummand<'_>, Member)> {
        let rows = self.kept(family).iter().zip(0..).take_while(|_| !self.constants.cancel.is_cancelled());
        rows.filter_map(move |(kept, row)| Some((kept.within(window)?, Member::Kept(family, row))))
    }

    /// The members that differ in a window. Large ones are made for it alone, in `room`, as few of them are defined
    /// in any one window.
    fn parts<'p>(
        &'p self,
        family: Family,
        window: &Window,
        room: &'p mut Vec<Kept>,
    ) -> Vec<(ValuedSummand<'p>, Member)> {
        if self.leaves(family) > MOST_LEAVES_KEPT {
            *room = self.distinct(family, window);
            let mut shapes = self.large_shapes.lock().unwrap_or_else(PoisonError::into_inner);
            let rows = (shapes.len() as u32..).map(Member::Large);
            shapes.extend(room.iter().map(|part| part.shape));
            return room.iter().map(Kept::summand).zip(rows).collect();
        }
        let mut parts = Distinct::with_capacity(self.kept(family).len());
        for (summand, member) in self.members(family, window) {
            parts.offer(&summand, || (summand, member));
        }
        parts.items
    }

    fn constants(&self, hand: Hand, count: usize) -> Vec<Kept> {
        let rows = self.constants.table(hand).entries().iter().zip(0..);
        rows.filter(|(entry, _)| entry.value.is_rational() && !terms::settled(entry.estimate).is_nan())
            .map(|(entry, row)| Kept {
                values: vec![entry.estimate; count].into(),
                cautions: TermCautions::default(),
                costs: entry.costs,
                shape: SummandShape::bare(Core::Constant(hand, row)),
            })
            .collect()
    }

    fn make(&self, family: Family, window: &Window, collector: &mut impl Collector) {
        let is_few_enough = |most| self.constants.hands.size(family.hand) <= most;
        let irrationals =
            if self.caps.irrational_digits.is_some_and(is_few_enough) { Irrationals::Keep } else { Irrationals::Drop };
        let mut buffer = TermBuffer::new(window, irrationals);
        let spare = &mut vec![buffer.clone(); self.caps.unaries_in_a_row];
        if self.leaves(family) == 1 {
            let values: Vec<_> = window.used.clone().map(|place| place as f64 + 1.0).collect();
            let terms = SummandTerms { values: &values, cautions: TermCautions::default() };
            let shape = SummandShape::bare(Core::Variable);
            return visit_wrapped(ValuedSummand { terms, costs: Costs::from_fn(|_| 0), shape }, spare, collector);
        }
        let is_large = self.leaves(family) > MOST_LEAVES_KEPT;
        for (left, right) in self.halves(family) {
            let can_regroup = is_large && self.leaves(left).min(self.leaves(right)) > 1;
            let [left_room, right_room] = &mut [Vec::new(), Vec::new()];
            let seconds = self.parts(right, window, right_room);
            // What an operand allows is settled once, and not for each pair.
            let allowed = |shape: SummandShape, own: Side| {
                Joins::matching(|op, side| {
                    // `f+(g+h)` is also made as `(f+g)+h`.
                    let is_regrouped = can_regroup && shape.continues(op);
                    !is_regrouped && (!shape.is_irrational || may_cancel(op, side == own, is_large))
                })
            };
            let second_joins: Vec<_> = seconds.iter().map(|(second, _)| allowed(second.shape, Side::Right)).collect();
            for first in &self.parts(left, window, left_room) {
                if self.constants.cancel.is_cancelled() {
                    return;
                }
                let constant = (left.variables == 0).then(|| first.0.terms.values.first().copied()).flatten();
                let first_joins = allowed(first.0.shape, Side::Left).and(Joins::matching(|op, side| {
                    self.constants.caps.ops.contains(&op) && changes_terms(op, side, constant)
                }));
                for (second, joins) in seconds.iter().zip(&second_joins) {
                    for (op, side) in collector.sift(first_joins.and(*joins), &first.0, &second.0).iter() {
                        let ((a, left), (b, right)) = side.arrange(first, second);
                        if let Some(terms) = buffer.joined(op, a.terms, b.terms) {
                            let costs = a.costs.joined(op, b.costs).plus(cost::of_op(op));
                            let is_irrational = (a.shape.is_irrational || b.shape.is_irrational) && !terms.are_whole();
                            let shape =
                                SummandShape { is_irrational, ..SummandShape::bare(Core::Binary(op, *left, *right)) };
                            visit_wrapped(ValuedSummand { terms, costs, shape }, spare, collector);
                        }
                    }
                }
            }
        }
    }

    /// Each way to share a family's leaves between two operands, in one order only.
    fn halves(&self, family: Family) -> impl Iterator<Item = (Family, Family)> {
        let shares = move |(left, right)| {
            (0..=family.variables).map(move |variables| {
                (Family { hand: left, variables }, Family { hand: right, variables: family.variables - variables })
            })
        };
        self.constants.hands.parts(family.hand).flat_map(shares).filter(|(left, right)| {
            let in_order = (left.variables, left.hand.slot()) <= (right.variables, right.hand.slot());
            in_order && self.leaves(*left) > 0 && self.leaves(*right) > 0
        })
    }

    fn shape(&self, member: Member) -> Option<SummandShape> {
        match member {
            Member::Kept(family, row) => Some(self.kept(family).get(row as usize)?.shape),
            Member::Large(row) => self.large_shapes.lock().ok()?.get(row as usize).copied(),
        }
    }

    pub fn formula(&self, shape: SummandShape, root_depth: u8) -> Option<Expr> {
        let unaries = shape.unaries.into_iter().rev().flatten();
        let root_depth =
            root_depth.checked_sub(unaries.clone().filter(|unary| *unary == Unary::SquareRoot).count() as u8)?;
        let core = match shape.core {
            Core::Variable => Expr::variable(Variable::I),
            Core::Constant(hand, row) => {
                let value = self.constants.table(hand).entries().get(row as usize)?.value;
                Finder::new(&self.constants).cheapest_formula(Goal { hand, value, root_depth })?
            }
            Core::Binary(op, left, right) => {
                let root_depth = root_depth.checked_sub(u8::from(op == Op::Root))?;
                let part = |member| self.formula(self.shape(member)?, root_depth);
                op.formula(part(left)?, part(right)?)
            }
        };
        Some(unaries.fold(core, |operand, unary| unary.formula(operand)))
    }
}

/// Whether `op` with an operand on `side` does more than use up a `constant` 0 or 1, as it can outside the sum.
fn changes_terms(op: Op, side: Side, constant: Option<f64>) -> bool {
    match (op, constant) {
        (Op::Subtract, Some(0.0)) | (Op::Divide, Some(1.0)) => side == Side::Left,
        (_, Some(0.0)) | (Op::Multiply | Op::Power | Op::Root, Some(1.0)) => false,
        _ => true,
    }
}

/// Whether an irrational operand may yet cancel. In the last step of a large summand, only a power of it is tried.
fn may_cancel(op: Op, is_left: bool, is_large: bool) -> bool {
    match op {
        Op::Power => is_left,
        _ => op != Op::Root && !is_large,
    }
}

/// Visits a summand bare, and then under as many roots and factorials as there are spare buffers.
fn visit_wrapped(summand: ValuedSummand, spare: &mut [TermBuffer], collector: &mut impl Collector) {
    if summand.costs.least() == cost::UNREACHABLE {
        return;
    }
    collector.take(summand);
    let Some((buffer, spare)) = spare.split_first_mut() else { return };
    for unary in Unary::ALL {
        if let Some(terms) = buffer.wrapped(unary, summand.terms) {
            let mut shape = SummandShape { is_irrational: !terms.are_whole(), ..summand.shape };
            shape.unaries[spare.len()] = Some(unary);
            visit_wrapped(ValuedSummand { terms, costs: summand.costs.wrapped(unary), shape }, spare, collector);
        }
    }
}

/// Tells summands apart by their terms, ignoring rounding errors, and by how deep their roots have to be.
fn fingerprint(summand: &ValuedSummand) -> u64 {
    // `FxHasher` has only 32 bits on a 32-bit machine, where summands that differ would then be taken for one.
    let mix = |mixed: u64, bits: u64| (mixed.rotate_left(23) ^ bits).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let rounded = |term: &f64| if term.is_nan() { 1 } else { (term.to_bits() + 0x2A5) >> 12 };
    let mixed = summand.terms.values.iter().map(rounded).fold(1, mix);
    let least_depth = (0..cost::MAX_ROOT_DEPTH).find(|depth| summand.costs.within(*depth) < cost::UNREACHABLE);
    mix(mix(mixed, summand.terms.cautions.bits()), least_depth.unwrap_or(cost::MAX_ROOT_DEPTH).into())
}
