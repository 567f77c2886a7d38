//! FROZEN: the questions that a version 1 set code stands for. Any change here changes what printed codes mean.
//!
//! It has dice and a search of its own, since `rand` and the solver are free to improve. The search knows only small
//! whole steps, so what it makes is within a pupil's reach and needs no caution.

use super::Recipe;
use crate::games::Level;
use crate::practice::{DigitCount, Targets};
use crate::rules::Question;

const LARGEST_STEP: u32 = 10_000;
const FACTORIALS: [u32; 8] = [1, 1, 2, 6, 24, 120, 720, 5_040];
const UNMADE: u8 = u8::MAX;

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }
}

/// No question comes twice.
pub fn questions(recipe: Recipe, seed: u64) -> impl Iterator<Item = Question> {
    let mut dice = Dice(seed);
    let mut drawn = Vec::new();
    (0..recipe.count).filter_map(move |index| {
        let is_short =
            recipe.digits == DigitCount::Four || recipe.digits == DigitCount::Mixed && 5 * index < 3 * recipe.count;
        let (size, range) = if is_short { (4, 10..=99) } else { (5, 100..=999) };
        loop {
            let mut cards: Vec<u32> = (1..20).map(|card| card / 2).collect();
            let digits: Vec<u32> = (0..size).map(|_| cards.remove(dice.below(cards.len()))).collect();
            let mut targets: Vec<u32> = range.clone().collect();
            if recipe.targets == Targets::Solvable {
                let depths = root_depths(recipe.level, &digits);
                targets.retain(|target| depths[*target as usize] != UNMADE);
            }
            let Some(&target) = targets.get(dice.below(targets.len().max(1))) else { continue };
            let mut sorted = digits.clone();
            sorted.sort_unstable();
            if !drawn.contains(&(sorted.clone(), target)) {
                drawn.push((sorted, target));
                return Question::new(recipe.level.game(), digits, target).ok();
            }
        }
    })
}

/// For each value, the shallowest nest of roots with which all the digits make it.
fn root_depths(level: Level, digits: &[u32]) -> Vec<u8> {
    let mut made: Vec<Vec<(u32, u8)>> = vec![Vec::new()];
    let mut depths = Vec::new();
    for subset in 1..1_usize << digits.len() {
        depths = vec![UNMADE; LARGEST_STEP as usize + 1];
        if subset.is_power_of_two() {
            note(level, &mut depths, digits[subset.ilog2() as usize], 0);
        }
        for part in (1..subset).filter(|part| part & subset == *part) {
            for &(a, left_depth) in &made[part] {
                for &(b, right_depth) in &made[subset ^ part] {
                    for value in joined(level, a, b).into_iter().flatten() {
                        note(level, &mut depths, value, left_depth.max(right_depth));
                    }
                }
            }
        }
        made.push((0..).zip(depths.iter().copied()).filter(|(_, depth)| *depth != UNMADE).collect());
    }
    depths
}

fn joined(level: Level, a: u32, b: u32) -> [Option<u32>; 6] {
    [
        Some(a + b),
        a.checked_sub(b),
        Some(a * b),
        a.checked_div(b).filter(|quotient| quotient * b == a),
        (a + b > 0).then(|| a.checked_pow(b)).flatten(),
        (level == Level::Three && (1..=b).contains(&a)).then(|| (a + b) * (b - a + 1) / 2),
    ]
}

/// Notes a value, and what square roots and factorials make of it.
fn note(level: Level, depths: &mut [u8], value: u32, depth: u8) {
    match depths.get_mut(value as usize) {
        Some(known) if depth < *known => *known = depth,
        _ => return,
    }
    let deepest = match level {
        Level::One => 0,
        Level::Two => 1,
        Level::Three => 2,
    };
    if depth < deepest && value.isqrt().pow(2) == value {
        note(level, depths, value.isqrt(), depth + 1);
    }
    if level == Level::Three
        && let Some(factorial) = FACTORIALS.get(value as usize)
    {
        note(level, depths, *factorial, depth);
    }
}
