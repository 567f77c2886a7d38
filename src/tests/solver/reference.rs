//! A slow, plain search that shares nothing with the solver but the referee.
//!
//! It joins every two parts of a hand in floating point, so it also has the irrationals that the solver leaves out,
//! such as `1+√2` and `3^√2`. A whole value counts once the referee has accepted its formula.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Game, Question};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::{distance, judged_distance};

/// Sums are tried up to this bound.
const TERMS: usize = 9;

/// A formula with its value at each i, or its one value if it has no variable.
#[derive(Clone)]
struct Formula {
    text: String,
    values: Vec<f64>,
    root_depth: u8,
}

struct Reference {
    level: u8,
    /// By the rounded values and the root depth.
    found: BTreeMap<(Vec<i64>, u8), Formula>,
    with_sums: bool,
}

fn power(base: f64, exponent: f64) -> f64 {
    if base.is_nan() || exponent.is_nan() || (base == 0.0 && exponent <= 0.0) {
        return f64::NAN;
    }
    let odd_bottom = [1.0, 3.0, 5.0, 7.0, 9.0].into_iter().find(|bottom| is_whole(exponent * bottom));
    let power = match odd_bottom {
        Some(bottom) if base < 0.0 => (-base).powf(exponent) * (-1.0_f64).powf((exponent * bottom).round()),
        _ => base.powf(exponent),
    };
    // An underflow is not 0.
    if power == 0.0 && base != 0.0 { f64::NAN } else { power }
}

fn root(index: f64, radicand: f64) -> f64 {
    if index >= 1.0 && is_whole(index) { power(radicand, index.recip()) } else { f64::NAN }
}

fn factorial(number: f64) -> f64 {
    if (0.0..15.0).contains(&number) && is_whole(number) {
        (1..=number as u32).map(f64::from).product()
    } else {
        f64::NAN
    }
}

fn is_whole(number: f64) -> bool {
    (number - number.round()).abs() < 1e-11
}

impl Reference {
    /// Everything that `digits` and `variables` uses of the variable make.
    fn all(level: u8, digits: &[u32], variables: usize, with_sums: bool) -> Vec<Formula> {
        let mut search = Self { level, found: BTreeMap::new(), with_sums };
        match (digits, variables) {
            ([digit], 0) => search.add(vec![f64::from(*digit)], 0, &|| digit.to_string()),
            ([], 1) => search.add((1..=TERMS).map(|i| i as f64).collect(), 0, &|| "i".to_owned()),
            _ => search.add_splits(digits, variables),
        }
        search.found.into_values().collect()
    }

    fn add_splits(&mut self, digits: &[u32], variables: usize) {
        for (left, right) in splits(digits) {
            for left_variables in 0..=variables {
                let right_variables = variables - left_variables;
                if left.len() + left_variables > 0 && right.len() + right_variables > 0 {
                    let rights = Self::all(self.level, &right, right_variables, self.with_sums);
                    for a in Self::all(self.level, &left, left_variables, self.with_sums) {
                        rights.iter().for_each(|b| self.add_pair(&a, b));
                    }
                }
            }
            if self.with_sums && right.len() >= 2 {
                self.add_sums(&left, &right);
            }
        }
    }

    fn add_pair(&mut self, a: &Formula, b: &Formula) {
        let at = |formula: &Formula, i: usize| formula.values[i % formula.values.len()];
        let joined =
            |op: fn(f64, f64) -> f64| (0..a.values.len().max(b.values.len())).map(|i| op(at(a, i), at(b, i))).collect();
        let depth = a.root_depth.max(b.root_depth);
        let mut add = |sign: char, op| self.add(joined(op), depth, &|| format!("({}){sign}({})", a.text, b.text));
        add('+', |a, b| a + b);
        add('-', |a, b| a - b);
        add('*', |a, b| a * b);
        add('/', |a, b| a / b);
        add('^', power);
        self.add(joined(root), depth + 1, &|| format!("root({},{})", a.text, b.text));
    }

    fn add_sums(&mut self, summand_digits: &[u32], bound_digits: &[u32]) {
        let summands: Vec<_> =
            (1..=2).flat_map(|variables| Self::all(self.level, summand_digits, variables, false)).collect();
        let level = self.level;
        let bounds = |digits: &[u32]| {
            let mut bounds = Self::all(level, digits, 0, true);
            bounds.retain(|bound| is_whole(bound.values[0]) && (1.0..=TERMS as f64).contains(&bound.values[0]));
            bounds
        };
        for (lowers, uppers) in splits(bound_digits).into_iter().filter(|(a, b)| !a.is_empty() && !b.is_empty()) {
            let uppers = bounds(&uppers);
            for (lower, upper) in
                bounds(&lowers).iter().flat_map(|lower| uppers.iter().map(move |upper| (lower, upper)))
            {
                for summand in &summands {
                    let terms = summand.values.get(lower.values[0] as usize - 1..upper.values[0] as usize);
                    let total: f64 = terms.unwrap_or_default().iter().sum();
                    if total > 0.5 && is_whole(total) {
                        let depth = lower.root_depth.max(upper.root_depth).max(summand.root_depth);
                        self.add(vec![total], depth, &|| {
                            format!("sum(i,{},{},{})", lower.text, upper.text, summand.text)
                        });
                    }
                }
            }
        }
    }

    fn add(&mut self, mut values: Vec<f64>, root_depth: u8, text: &dyn Fn() -> String) {
        for value in &mut values {
            let in_range = *value == 0.0 || (1e-9..1e15).contains(&value.abs());
            *value = if !in_range {
                f64::NAN
            } else if is_whole(*value) {
                value.round() + 0.0
            } else {
                *value
            };
        }
        let rounded: Vec<_> = values.iter().map(|value| (value.to_bits().cast_signed() + 0x155) >> 10).collect();
        let is_known = |depth| self.found.contains_key(&(rounded.clone(), depth));
        if root_depth >= self.level || values.iter().all(|value| value.is_nan()) || (0..=root_depth).any(is_known) {
            return;
        }
        let text = text();
        self.found.insert((rounded, root_depth), Formula { text: text.clone(), values: values.clone(), root_depth });
        self.add(values.iter().map(|value| value.sqrt()).collect(), root_depth + 1, &|| format!("sqrt({text})"));
        if self.level == 3 {
            self.add(values.into_iter().map(factorial).collect(), root_depth, &|| format!("({text})!"));
        }
    }
}

fn splits(digits: &[u32]) -> BTreeSet<(Vec<u32>, Vec<u32>)> {
    let side = |mask: u32, bit| {
        digits.iter().zip(0..).filter(|(_, place)| mask >> place & 1 == bit).map(|(digit, _)| *digit).collect()
    };
    (0..1 << digits.len()).map(|mask| (side(mask, 0), side(mask, 1))).collect()
}

/// For each target, the solver's distance and the reference's.
fn distances(game: Game, level: u8, digits: &[u32], targets: impl Iterator<Item = u32>) -> Vec<(Question, u64, u64)> {
    let asking = |target| Question::new(game, digits.to_vec(), target).unwrap();
    let mut made = Reference::all(level, digits, 0, level == 3);
    made.retain(|Formula { text, values, .. }| {
        let is_near = is_whole(values[0]) && values[0].abs() < 20_000.0;
        is_near && judged_distance(&asking(0), text) == Some(values[0].abs() as u64)
    });
    let nearest =
        |target: u32| made.iter().map(|formula| (formula.values[0] - f64::from(target)).abs() as u64).min().unwrap();
    targets.map(|target| (asking(target), distance(&asking(target)), nearest(target))).collect()
}

/// Seeded hands of each size up to `most_digits`, against small targets and a few large ones.
fn sample(game: Game, level: u8, most_digits: usize, hands_of_each_size: usize) -> Vec<(Question, u64, u64)> {
    let mut rng = StdRng::seed_from_u64(level.into());
    let sizes = (1..=most_digits).flat_map(|size| std::iter::repeat_n(size, hands_of_each_size));
    let hands: Vec<Vec<u32>> = sizes.map(|size| (0..size).map(|_| rng.random_range(0..10)).collect()).collect();
    let targets = || (0..100).chain((100..=9_999).step_by(707));
    hands.par_iter().flat_map_iter(|digits| distances(game, level, digits, targets())).collect()
}

fn assert_never_further(compared: &[(Question, u64, u64)]) {
    assert!(
        compared.iter().any(|(_, _, reference)| *reference == 0) && compared.iter().any(|(_, solver, _)| *solver > 0)
    );
    for (question, solver, reference) in compared {
        assert!(solver <= reference, "{question}: {solver} against {reference}");
    }
}

#[test]
fn level_1_is_exactly_as_near_as_the_reference() {
    for (question, solver, reference) in sample(Game::Level1, 1, 4, 15) {
        assert_eq!(solver, reference, "{question}");
    }
}

#[test]
fn level_2_is_never_further_than_the_reference() {
    assert_never_further(&sample(Game::Level2, 2, 4, 6));
}

#[test]
fn level_3_is_never_further_than_the_reference() {
    assert_never_further(&sample(Game::Level3, 3, 3, 3));
}

#[test]
#[ignore = "takes half a minute; docs/solver.md reports it"]
fn no_level_2_question_of_four_digits_needs_another_kind_of_irrational() {
    let hands: BTreeSet<Vec<u32>> = (0..10_000)
        .map(|number| [1000, 100, 10, 1].map(|unit| number / unit % 10).to_vec())
        .filter(|digits| digits.is_sorted())
        .collect();
    let compared: Vec<_> =
        hands.par_iter().flat_map_iter(|digits| distances(Game::Level2, 2, digits, 10..=99)).collect();
    let further: Vec<_> = compared
        .iter()
        .filter(|(_, solver, reference)| solver > reference)
        .map(|(question, ..)| question.to_string())
        .collect();
    assert_eq!(further, [""; 0]);
}
