//! The small parts of a hand: the whole numbers up to 100 that a few of its digits make by easy steps.

use super::effort::{self, Effort};
use super::fact::LARGEST_SMALL_PART;
use crate::expr::{BinaryOp, Expr, StepValues};
use crate::games::{Operator, Rules, Usage};

/// Some of the inputs, one bit each.
pub type Share = usize;

const VALUES: usize = LARGEST_SMALL_PART as usize + 1;

/// How generous the easy steps are.
#[derive(Clone, Copy)]
pub struct PartLimits {
    pub most_inputs: u32,
    pub largest_power: u32,
}

#[derive(Clone, Copy)]
enum LastStep {
    Input,
    Binary(BinaryOp, (Share, u32), (Share, u32)),
    Root(u32),
    Factorial(u32),
    /// `0×…`, `1^…` or `…^0`, with the share and the value of that 0 or 1. The other inputs are only used up.
    Absorbing(Share, u32),
}

#[derive(Clone, Copy)]
struct Making {
    step: LastStep,
    effort: Effort,
    root_depth: u8,
}

pub struct SmallParts {
    inputs: Vec<(Expr, u32)>,
    /// For each share, the easiest making of each value.
    easiest: Vec<[Option<Making>; VALUES]>,
    /// For each value, the shares that make it.
    makers: Vec<Vec<(Share, Effort)>>,
    must_use_all: bool,
}

/// Every share within `whole`, apart from itself and the empty one.
pub fn shares_within(whole: Share) -> impl Iterator<Item = Share> {
    let next = move |share: &Share| Some(share.wrapping_sub(1) & whole).filter(|share| *share != 0);
    std::iter::successors(next(&whole), next)
}

impl SmallParts {
    /// An input is a given number, or a formula that the pupil has written.
    pub fn new(inputs: Vec<(Expr, u32)>, rules: &Rules, limits: PartLimits) -> Self {
        let easiest = vec![[None; VALUES]; 1 << inputs.len()];
        let mut parts =
            Self { inputs, easiest, makers: vec![Vec::new(); VALUES], must_use_all: rules.usage == Usage::All };
        for share in (1..=parts.whole()).filter(|share| share.count_ones() <= limits.most_inputs) {
            parts.fill(share, rules, limits);
            for (value, making) in parts.made(share) {
                parts.makers[value as usize].push((share, making.effort + effort::of_finding(share.count_ones())));
            }
        }
        parts
    }

    pub fn whole(&self) -> Share {
        self.easiest.len() - 1
    }

    pub fn makers(&self, value: u32) -> &[(Share, Effort)] {
        self.makers.get(value as usize).map_or(&[], Vec::as_slice)
    }

    /// The values that exactly this share makes, one bit each.
    pub fn values(&self, share: Share) -> u128 {
        self.made(share).into_iter().fold(0, |bits, (value, _)| bits | 1 << value)
    }

    /// The effort of using up what is left, with the 0 or 1 that it goes into. `None` where it cannot be used up.
    pub fn spare(&self, left: Share) -> Option<(Effort, Option<u32>)> {
        if left == 0 || !self.must_use_all {
            return Some((0, None));
        }
        let into = |value: u32| Some((effort::SPARE + self.easiest[left][value as usize]?.effort, Some(value)));
        [0, 1].into_iter().filter_map(into).min()
    }

    pub fn formula(&self, share: Share, value: u32) -> Option<Expr> {
        Some(match (*self.easiest[share].get(value as usize)?)?.step {
            LastStep::Input => self.input(share)?.0.clone(),
            // Two digits whose order does not matter stay in the order of the draw.
            LastStep::Binary(op @ (BinaryOp::Add | BinaryOp::Multiply), left, right)
                if share.count_ones() == 2 && left.0 > right.0 =>
            {
                Expr::binary(op, self.formula(right.0, right.1)?, self.formula(left.0, left.1)?)
            }
            LastStep::Binary(op, left, right) => {
                Expr::binary(op, self.formula(left.0, left.1)?, self.formula(right.0, right.1)?)
            }
            LastStep::Root(square) => Expr::root(None, self.formula(share, square)?),
            LastStep::Factorial(number) => Expr::factorial(self.formula(share, number)?),
            LastStep::Absorbing(own, absorber) => {
                let rest = self.inputs_of(share ^ own).map(|(formula, _)| formula.clone());
                let own = self.formula(own, absorber)?;
                let rest = rest.reduce(|a, b| Expr::binary(BinaryOp::Add, a, b))?;
                match (absorber, value) {
                    (0, 1) => Expr::binary(BinaryOp::Power, rest, own),
                    (1, _) if rest != Expr::number(1) => Expr::binary(BinaryOp::Power, own, rest),
                    _ => Expr::binary(BinaryOp::Multiply, own, rest),
                }
            }
        })
    }

    pub fn input(&self, share: Share) -> Option<&(Expr, u32)> {
        self.inputs_of(share).next()
    }

    pub fn inputs_of(&self, share: Share) -> impl Iterator<Item = &(Expr, u32)> {
        self.inputs.iter().enumerate().filter(move |(place, _)| share >> place & 1 == 1).map(|(_, input)| input)
    }

    fn made(&self, share: Share) -> Vec<(u32, Making)> {
        (0..).zip(&self.easiest[share]).filter_map(|(value, making)| Some((value, (*making)?))).collect()
    }

    fn offer(&mut self, share: Share, value: u32, making: Making) {
        if let Some(known) = self.easiest[share].get_mut(value as usize)
            && known.is_none_or(|known| making.effort < known.effort)
        {
            *known = Some(making);
        }
    }

    fn fill(&mut self, share: Share, rules: &Rules, limits: PartLimits) {
        if share.count_ones() == 1
            && let Some((formula, value)) = self.input(share)
        {
            self.offer(share, *value, Making { step: LastStep::Input, effort: 0, root_depth: formula.root_depth() });
        }
        let ops: Vec<_> = BinaryOp::ALL.into_iter().filter(|op| rules.allows(Operator::Binary(*op))).collect();
        let least = u32::from(rules.step_values == StepValues::PositiveWhole);
        for left in shares_within(share) {
            let right = share ^ left;
            let rights = self.made(right);
            for (a, first) in self.made(left) {
                if a <= 1 && self.must_use_all {
                    self.absorb(left, a, right, first);
                }
                for &(b, second) in &rights {
                    for &op in &ops {
                        let Some(value) = easy_step(op, a, b, limits).filter(|value| *value >= least) else { continue };
                        // A run of one kind of sign reads best from left to right, without brackets.
                        let effort = first.effort
                            + second.effort
                            + effort::of_step(op, b, value)
                            + Effort::from(right.count_ones() > 1);
                        let step = LastStep::Binary(op, (left, a), (right, b));
                        let root_depth = first.root_depth.max(second.root_depth);
                        self.offer(share, value, Making { step, effort, root_depth });
                    }
                }
            }
        }
        self.fill_unary(share, rules);
    }

    /// The pupil's own formula is never thrown away like this.
    fn absorb(&mut self, own: Share, absorber: u32, rest: Share, making: Making) {
        if self.inputs_of(rest).any(|(formula, _)| formula.whole_number().is_none()) {
            return;
        }
        let effort = making.effort + effort::ABSORBING * rest.count_ones();
        let making = Making { step: LastStep::Absorbing(own, absorber), effort, ..making };
        self.offer(own | rest, absorber, making);
        if absorber == 0 && self.inputs_of(rest).any(|(_, value)| *value > 0) {
            self.offer(own | rest, 1, Making { effort: effort + effort::UNARY, ..making });
        }
    }

    fn fill_unary(&mut self, share: Share, rules: &Rules) {
        // Downwards, so that a root can be taken of a root.
        for root in (2..=LARGEST_SMALL_PART.isqrt()).rev() {
            let square =
                self.easiest[share][(root * root) as usize].filter(|square| square.root_depth < rules.root_depth);
            if let Some(Making { effort, root_depth, .. }) = square {
                self.offer(
                    share,
                    root,
                    Making {
                        step: LastStep::Root(root * root),
                        effort: effort + effort::UNARY,
                        root_depth: root_depth + 1,
                    },
                );
            }
        }
        if rules.allows(Operator::Factorial) {
            for (number, value) in [(0, 1), (3, 6), (4, 24)] {
                if let Some(making) = self.easiest[share][number as usize] {
                    self.offer(
                        share,
                        value,
                        Making { step: LastStep::Factorial(number), effort: making.effort + effort::UNARY, ..making },
                    );
                }
            }
        }
    }
}

/// `None` too for a step that changes nothing, such as `+0` or `×1`: spare digits go at the end of the answer.
fn easy_step(op: BinaryOp, a: u32, b: u32, limits: PartLimits) -> Option<u32> {
    match op {
        BinaryOp::Add => (a >= b && b > 0).then(|| a + b),
        BinaryOp::Subtract => (a >= b && b > 0).then(|| a - b),
        BinaryOp::Multiply => (a >= b && b > 1).then(|| a * b),
        BinaryOp::Divide => (a > 0 && b > 1 && a.is_multiple_of(b)).then(|| a / b),
        BinaryOp::Power if a > 1 && b > 1 => a.checked_pow(b).filter(|power| *power <= limits.largest_power),
        BinaryOp::Power => None,
    }
}
