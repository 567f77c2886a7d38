//! Summands: formulas in the variable and some digits, known by their terms.
//!
//! They are built like the values of a hand, with the variable as one more tile that may be used twice. Summands with
//! the same terms are one summand. Those of up to three leaves are kept, as parts for larger ones; those of four are
//! too many to keep, and are made again for each sum that can use them, only as far as its bounds reach.

use std::collections::hash_map::Entry as Slot;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::backward::{Finder, Goal};
use super::caps::SumCaps;
use super::cost::{self, Costs};
use super::hands::Hand;
use super::op::{Op, Unary};
use super::search::Search;
use super::terms::{self, Cautions, Irrationals, MAX_TERMS, Terms};
use super::value::Value;
use crate::expr::{Expr, Variable};
use crate::rules::Rules;

const MOST_LEAVES_KEPT: usize = 3;

/// All formulas over one hand with the variable a set number of times.
#[derive(Clone, Copy, Debug)]
struct Family {
    hand: Hand,
    variables: u8,
}

#[derive(Clone, Copy, Debug)]
struct Member {
    family: Family,
    row: u32,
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
pub struct Shape {
    core: Core,
    unaries: [Option<Unary>; 2],
}

#[derive(Clone, Copy)]
pub struct Summand<'t> {
    pub terms: Terms<'t>,
    pub costs: Costs,
    pub shape: Shape,
}

struct Kept {
    values: Box<[f64]>,
    cautions: Cautions,
    costs: Costs,
    shape: Shape,
}

impl Kept {
    fn new(summand: Summand) -> Self {
        let Summand { terms, costs, shape } = summand;
        Self { values: terms.values.into(), cautions: terms.cautions, costs, shape }
    }

    fn first(&self, count: usize) -> Summand<'_> {
        let terms = Terms { values: &self.values, cautions: self.cautions }.first(count);
        Summand { terms, costs: self.costs, shape: self.shape }
    }
}

pub struct Summands<'a> {
    /// A search without sums, since none may stand in a summand.
    constants: Search<'a>,
    pub caps: SumCaps,
    kept: Vec<[OnceLock<Vec<Kept>>; Rules::MAX_VARIABLE_USES + 1]>,
}

impl<'a> Summands<'a> {
    pub fn new(constants: Search<'a>, caps: SumCaps) -> Self {
        Self { kept: constants.hands.slots(), constants, caps }
    }

    /// The highest upper bound for a summand over `hand`, if there is any such summand.
    pub fn reach(&self, hand: Hand) -> Option<u8> {
        let hands = self.constants.hands;
        let digits = hands.size(hand);
        (digits < self.caps.leaves && !hands.holds_a_sum(hand)).then(|| self.caps.upper_bound[digits])
    }

    /// Visits every summand over `hand`, with its first `count` terms.
    ///
    /// A summand without the variable is never needed: it equals the constant times a sum of `i/i`.
    pub fn for_each(&self, hand: Hand, count: usize, visit: &mut dyn FnMut(Summand)) {
        for family in (1..=Rules::MAX_VARIABLE_USES as u8).map(|variables| Family { hand, variables }) {
            match self.leaves(family) {
                leaves if leaves > self.caps.leaves => {}
                leaves if leaves > MOST_LEAVES_KEPT => self.make(family, count, visit),
                _ => self.kept(family).iter().for_each(|kept| visit(kept.first(count))),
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
            let mut kept: Vec<Kept> = Vec::new();
            let mut rows = FxHashMap::default();
            self.make(family, count, &mut |summand| match rows.entry(fingerprint(&summand)) {
                Slot::Vacant(slot) => {
                    slot.insert(kept.len());
                    kept.push(Kept::new(summand));
                }
                Slot::Occupied(slot) if summand.costs.least() < kept[*slot.get()].costs.least() => {
                    kept[*slot.get()] = Kept::new(summand);
                }
                Slot::Occupied(_) => {}
            });
            kept
        })
    }

    fn constants(&self, hand: Hand, count: usize) -> Vec<Kept> {
        // Any other negative constant can be turned round, by swapping a plus and a minus.
        let is_useful = |value: Value| value.is_rational() && (!value.is_negative() || value.is_trivial());
        let rows = self.constants.table(hand).entries().iter().zip(0..);
        rows.filter(|(entry, _)| is_useful(entry.value) && !terms::settled(entry.estimate).is_nan())
            .map(|(entry, row)| Kept {
                values: vec![entry.estimate; count].into(),
                cautions: 0,
                costs: entry.costs,
                shape: Shape { core: Core::Constant(hand, row), unaries: [None; 2] },
            })
            .collect()
    }

    fn make(&self, family: Family, count: usize, visit: &mut dyn FnMut(Summand)) {
        let irrationals =
            if self.leaves(family) <= self.caps.irrational_leaves { Irrationals::Keep } else { Irrationals::Drop };
        let mut buffers = [[0.0; MAX_TERMS]; 3];
        let [buffer, spare @ ..] = &mut buffers;
        let spare = &mut spare[..self.caps.unaries_in_a_row];
        if self.leaves(family) == 1 {
            buffer.iter_mut().zip(1_u8..).for_each(|(term, i)| *term = i.into());
            let terms = Terms { values: &buffer[..count], cautions: 0 };
            let shape = Shape { core: Core::Variable, unaries: [None; 2] };
            return self.visit_wrapped(
                Summand { terms, costs: Costs::from_fn(|_| 0), shape },
                irrationals,
                spare,
                visit,
            );
        }
        for (left, right) in self.halves(family) {
            for (a, left_row) in self.kept(left).iter().zip(0..) {
                for (b, right_row) in self.kept(right).iter().zip(0..) {
                    if self.constants.cancel.is_cancelled() {
                        return;
                    }
                    let first = (a.first(count), Member { family: left, row: left_row });
                    let second = (b.first(count), Member { family: right, row: right_row });
                    for &op in &self.constants.caps.ops {
                        for side in op.sides() {
                            let ((a, left), (b, right)) = side.arrange(&first, &second);
                            let costs = a.costs.joined(op, b.costs).plus(cost::of_op(op));
                            if costs.least() < cost::UNREACHABLE
                                && let Some(terms) = a.terms.joined(op, b.terms, irrationals, buffer)
                            {
                                let shape = Shape { core: Core::Binary(op, *left, *right), unaries: [None; 2] };
                                self.visit_wrapped(Summand { terms, costs, shape }, irrationals, spare, visit);
                            }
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

    /// Visits a summand bare, and then under as many roots and factorials as there are spare buffers.
    fn visit_wrapped(
        &self,
        summand: Summand,
        irrationals: Irrationals,
        spare: &mut [[f64; MAX_TERMS]],
        visit: &mut dyn FnMut(Summand),
    ) {
        visit(summand);
        let Some((buffer, spare)) = spare.split_first_mut() else { return };
        for unary in Unary::ALL {
            let costs = summand.costs.wrapped(unary);
            if costs.least() < cost::UNREACHABLE
                && let Some(terms) = summand.terms.wrapped(unary, irrationals, buffer)
            {
                let mut shape = summand.shape;
                shape.unaries[usize::from(shape.unaries[0].is_some())] = Some(unary);
                self.visit_wrapped(Summand { terms, costs, shape }, irrationals, spare, visit);
            }
        }
    }

    pub fn formula(&self, shape: Shape, root_depth: u8) -> Option<Expr> {
        let unaries = shape.unaries.into_iter().flatten();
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
                let part =
                    |member: Member| self.formula(self.kept(member.family).get(member.row as usize)?.shape, root_depth);
                op.formula(part(left)?, part(right)?)
            }
        };
        Some(unaries.fold(core, |operand, unary| unary.formula(operand)))
    }
}

/// Tells summands apart by their terms, ignoring rounding errors, and by how deep their roots have to be.
fn fingerprint(summand: &Summand) -> u64 {
    let mut hasher = DefaultHasher::new();
    let mut mixed = 0_u64;
    for term in summand.terms.values {
        let rounded = if term.is_nan() { 1 } else { (term.to_bits() + 0x2A5) >> 12 };
        mixed = (mixed.rotate_left(23) ^ rounded).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }
    let least_depth = (0..cost::MAX_ROOT_DEPTH).find(|depth| summand.costs.within(*depth) < cost::UNREACHABLE);
    (mixed, summand.terms.cautions, least_depth).hash(&mut hasher);
    hasher.finish()
}
