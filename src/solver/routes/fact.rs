//! The values that a contestant learns by heart, and the ways to write each with small parts.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::expr::{BinaryOp, Expr, Kind, Variable};
use crate::games::{Operator, Rules};
use crate::solver::evaluate;

/// A landmark lies between these. A smaller power is an easy step, and a larger value is beyond every drawn target.
pub const LEAST_LANDMARK: u32 = 20;
pub const LARGEST_LANDMARK: u32 = 1_100;
pub const LARGEST_SMALL_PART: u32 = 100;
/// A sum from a later start, up to this one, is learnt with the sum from 1.
pub const LATEST_START: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Summand {
    Plain,
    Doubled,
    Squared,
    Factorial,
    TimesFactorial,
    OwnPower,
    Cubed,
    PowerOf(u32),
    Times(u32),
    Plus(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Fact {
    /// The larger factor is first. A route takes products for granted.
    Product(u32, u32),
    Power {
        base: u32,
        exponent: u32,
    },
    Factorial(u32),
    Ratio {
        top: u32,
        bottom: u32,
    },
    /// From 1.
    Sum {
        summand: Summand,
        last: u32,
    },
}

/// A way to write a fact that takes other digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FactForm {
    Usual,
    /// `i*2` for `i+i`, and `i^2` for `i*i`.
    WithTwo,
    /// `sqrt(5^6)` for `5^3`.
    UnderRoot,
}

/// A fact as it stands in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landmark {
    pub fact: Fact,
    /// Where a sum starts.
    pub first: u32,
    pub form: FactForm,
    pub value: u32,
}

fn product(factors: impl IntoIterator<Item = u32>) -> u32 {
    factors.into_iter().fold(1, u32::saturating_mul)
}

impl Summand {
    /// Those that cost no digit.
    pub const FREE: [Self; 5] = [Self::Plain, Self::Doubled, Self::Squared, Self::Factorial, Self::TimesFactorial];

    fn all() -> impl Iterator<Item = Self> {
        let others = [Self::OwnPower, Self::Cubed, Self::PowerOf(2), Self::PowerOf(3)];
        Self::FREE.into_iter().chain(others).chain((3..=9).map(Self::Times)).chain((1..=9).map(Self::Plus))
    }

    fn at(self, i: u32) -> u32 {
        match self {
            Self::Plain => i,
            Self::Doubled => 2 * i,
            Self::Squared => i * i,
            Self::Factorial => product(1..=i),
            Self::TimesFactorial => product((1..=i).chain([i])),
            Self::OwnPower => i.saturating_pow(i),
            Self::Cubed => i.pow(3),
            Self::PowerOf(base) => base.saturating_pow(i),
            Self::Times(factor) => factor * i,
            Self::Plus(added) => i + added,
        }
    }

    pub fn total(self, first: u32, last: u32) -> u32 {
        (first..=last).map(|i| self.at(i)).fold(0, u32::saturating_add)
    }

    /// The ends of the sums that are landmarks from some start.
    pub fn ends(self) -> impl Iterator<Item = u32> {
        let is_in_reach = move |last: &u32| self.total(LATEST_START.min(last - 1), *last) <= LARGEST_LANDMARK;
        (2..=LARGEST_SMALL_PART).take_while(is_in_reach)
    }

    /// For each end, the sums from each start that are worth knowing.
    pub fn table(self) -> Vec<(u32, Vec<Option<u32>>)> {
        let total =
            |first, last| Some(self.total(first, last)).filter(|total| first < last && *total <= LARGEST_LANDMARK);
        self.ends().map(|last| (last, (1..=LATEST_START).map(|first| total(first, last)).collect())).collect()
    }

    /// `i × i`
    pub fn text(self) -> String {
        self.formula().to_string().replace('*', " × ").replace('+', " + ")
    }

    /// By its values, so that `i*i` and `i^2` are one.
    fn of(summand: &Expr) -> Option<Self> {
        let terms = [1, 2, 3, 4].map(|i| evaluate(summand, Some(i)).and_then(|term| term.as_whole()));
        Self::all().find(|own| [1, 2, 3, 4].map(|i| Some(own.at(i).into())) == terms)
    }

    /// The number that it holds, which takes digits.
    fn constant(self) -> Option<u32> {
        match self {
            Self::Cubed => Some(3),
            Self::PowerOf(number) | Self::Times(number) | Self::Plus(number) => Some(number),
            _ => None,
        }
    }

    /// With `i` as its variable or a value of it. `made` is its constant, or the 2 of [`FactForm::WithTwo`].
    fn written(self, i: Expr, made: Option<Expr>) -> Expr {
        use BinaryOp::{Add, Multiply, Power};
        match (self, made) {
            (Self::Doubled | Self::Times(_), Some(made)) => Expr::binary(Multiply, i, made),
            (Self::Squared | Self::Cubed, Some(made)) => Expr::binary(Power, i, made),
            (Self::PowerOf(_), Some(made)) => Expr::binary(Power, made, i),
            (Self::Plus(_), Some(made)) => Expr::binary(Add, i, made),
            (Self::Doubled, None) => Expr::binary(Add, i.clone(), i),
            (Self::Squared, None) => Expr::binary(Multiply, i.clone(), i),
            (Self::OwnPower, _) => Expr::binary(Power, i.clone(), i),
            (Self::Factorial, _) => Expr::factorial(i),
            (Self::TimesFactorial, _) => Expr::binary(Multiply, i.clone(), Expr::factorial(i)),
            _ => i,
        }
    }

    pub fn formula(self) -> Expr {
        self.written(Expr::variable(Variable::I), self.constant().map(Expr::number))
    }

    /// One term, as a person writes it in a long sum.
    fn term_text(self, i: u32) -> String {
        match self {
            Self::Plain | Self::Doubled | Self::Times(_) | Self::Plus(_) => self.at(i).to_string(),
            Self::Squared => power_text(i, 2),
            Self::Cubed => power_text(i, 3),
            Self::OwnPower => power_text(i, i),
            Self::PowerOf(base) => power_text(base, i),
            Self::Factorial => format!("{i}!"),
            Self::TimesFactorial => format!("{i}×{i}!"),
        }
    }
}

fn power_text(base: u32, exponent: u32) -> String {
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    base.to_string().chars().chain(exponent.to_string().chars().filter_map(raised)).collect()
}

static FACTS: LazyLock<Vec<Fact>> = LazyLock::new(|| {
    let small = || 2..=LARGEST_SMALL_PART;
    let products = small().flat_map(|larger| (2..=larger).map(move |smaller| Fact::Product(larger, smaller)));
    let powers = small().flat_map(|base| (2..=10).map(move |exponent| Fact::Power { base, exponent }));
    let ratios = (5..=33).flat_map(|top| (3..top - 1).map(move |bottom| Fact::Ratio { top, bottom }));
    let simple = powers.chain([5, 6].map(Fact::Factorial)).chain(ratios).filter(|fact| fact.value() >= LEAST_LANDMARK);
    let sums = Summand::all().flat_map(|summand| summand.ends().map(move |last| Fact::Sum { summand, last }));
    let in_range = products.chain(simple).filter(|fact| fact.value() <= LARGEST_LANDMARK);
    in_range.chain(sums.filter(|sum| sum.value() >= LEAST_LANDMARK)).collect()
});

impl Fact {
    pub fn all() -> impl Iterator<Item = Self> {
        FACTS.iter().copied()
    }

    /// From its canonical text.
    pub fn parse(text: &str) -> Option<Self> {
        static BY_TEXT: LazyLock<HashMap<String, Fact>> =
            LazyLock::new(|| Fact::all().map(|fact| (fact.to_string(), fact)).collect());
        BY_TEXT.get(text).copied()
    }

    pub fn value(self) -> u32 {
        match self {
            Self::Product(larger, smaller) => larger * smaller,
            Self::Power { base, exponent } => base.saturating_pow(exponent),
            Self::Factorial(number) => product(1..=number),
            Self::Ratio { top, bottom } => product(bottom + 1..=top),
            Self::Sum { summand, last } => summand.total(1, last),
        }
    }

    pub fn is_product(self) -> bool {
        matches!(self, Self::Product(..))
    }

    /// The times tables go on past the targets of four digits.
    pub fn opens_questions(self) -> bool {
        !self.is_product() || self.value() < LARGEST_SMALL_PART
    }

    pub fn is_allowed(self, rules: &Rules) -> bool {
        rules.allows(match self {
            Self::Product(..) => Operator::Binary(BinaryOp::Multiply),
            Self::Power { .. } => Operator::Binary(BinaryOp::Power),
            Self::Factorial(_) | Self::Ratio { .. } => Operator::Factorial,
            Self::Sum { .. } => Operator::Sum,
        })
    }

    /// As it is learnt.
    pub fn landmark(self) -> Landmark {
        Landmark { fact: self, first: 1, form: FactForm::Usual, value: self.value() }
    }

    pub fn formula(self) -> Expr {
        let landmark = self.landmark();
        landmark.formula(landmark.parts().map(Expr::number))
    }

    /// Every way in which it can stand in an answer.
    pub fn landmarks(self, rules: &Rules) -> Vec<Landmark> {
        let mut all = vec![self.landmark()];
        match self {
            Self::Power { .. } if rules.allows(Operator::Root) => {
                all.push(Landmark { form: FactForm::UnderRoot, ..self.landmark() })
            }
            Self::Sum { summand, last } => {
                let from = |first| Landmark { first, value: summand.total(first, last), ..self.landmark() };
                all = (1..=LATEST_START.min(last - 1)).map(from).collect();
                all.retain(|landmark| (LEAST_LANDMARK..=LARGEST_LANDMARK).contains(&landmark.value));
                if matches!(summand, Summand::Doubled | Summand::Squared) {
                    all.extend(all.clone().into_iter().map(|usual| Landmark { form: FactForm::WithTwo, ..usual }));
                }
            }
            _ => {}
        }
        all
    }
}

/// The canonical text.
impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.formula().fmt(f)
    }
}

impl Landmark {
    /// The largest power, factorial or sum in a formula that is a fact.
    pub fn within(formula: &Expr) -> Option<Self> {
        let whole = |part: &Expr| u32::try_from(evaluate(part, None)?.as_whole()?).ok();
        let of_node = |node: &Expr| {
            let (fact, first) = match &node.kind {
                Kind::Binary { op: BinaryOp::Power, left, right } => {
                    (Fact::Power { base: whole(left)?, exponent: whole(right)? }, 1)
                }
                Kind::Factorial(operand) => (Fact::Factorial(whole(operand)?), 1),
                Kind::Sum(sum) => {
                    (Fact::Sum { summand: Summand::of(&sum.summand)?, last: whole(&sum.upper)? }, whole(&sum.lower)?)
                }
                _ => return None,
            };
            FACTS.contains(&fact).then_some(Self { fact, first, form: FactForm::Usual, value: whole(node)? })
        };
        formula.nodes().filter_map(of_node).max_by_key(|landmark| landmark.value)
    }

    /// The small parts that it is written with.
    pub fn parts(self) -> impl Iterator<Item = u32> {
        let parts = match (self.fact, self.form) {
            (Fact::Power { base, exponent }, FactForm::UnderRoot) => [Some(base), Some(2 * exponent), None],
            (Fact::Product(a, b) | Fact::Power { base: a, exponent: b } | Fact::Ratio { top: a, bottom: b }, _) => {
                [Some(a), Some(b), None]
            }
            (Fact::Factorial(number), _) => [Some(number), None, None],
            (Fact::Sum { last, .. }, FactForm::WithTwo) => [Some(self.first), Some(last), Some(2)],
            (Fact::Sum { summand, last }, _) => [Some(self.first), Some(last), summand.constant()],
        };
        parts.into_iter().flatten()
    }

    /// `made` has a formula for each of [`Self::parts`].
    pub fn formula(self, mut made: impl Iterator<Item = Expr>) -> Expr {
        let mut next = || made.next().unwrap_or_else(|| Expr::number(0));
        match self.fact {
            Fact::Product(..) => Expr::binary(BinaryOp::Multiply, next(), next()),
            Fact::Power { .. } => {
                let power = Expr::binary(BinaryOp::Power, next(), next());
                if self.form == FactForm::UnderRoot { Expr::root(None, power) } else { power }
            }
            Fact::Factorial(_) => Expr::factorial(next()),
            Fact::Ratio { .. } => Expr::binary(BinaryOp::Divide, Expr::factorial(next()), Expr::factorial(next())),
            Fact::Sum { summand, .. } => {
                let first = next();
                let last = next();
                Expr::sum(Variable::I, first, last, summand.written(Expr::variable(Variable::I), made.next()))
            }
        }
    }

    /// Whether it is written with a value far beyond its own.
    pub fn hides_a_large_value(self) -> bool {
        self.form == FactForm::UnderRoot || matches!(self.fact, Fact::Ratio { top: 7.., .. })
    }

    /// For a line of text, such as `9³` or `1² + 2² + … + 12²`.
    pub fn text(self) -> String {
        match self.fact {
            Fact::Product(larger, smaller) => format!("{larger} × {smaller}"),
            Fact::Power { base, exponent } => power_text(base, exponent),
            Fact::Factorial(number) => format!("{number}!"),
            Fact::Ratio { top, bottom } => format!("{top}! ÷ {bottom}!"),
            Fact::Sum { summand, last } => {
                let mut terms: Vec<String> = (self.first..=last).map(|i| summand.term_text(i)).collect();
                if terms.len() > 4 {
                    terms.splice(2..terms.len() - 1, ["…".to_owned()]);
                }
                terms.join(" + ")
            }
        }
    }
}
