//! Multisets of inputs, each with a number of its own and its ways of splitting in two.

use rustc_hash::FxHashMap;

use super::value::Value;
use crate::expr::{Expr, Kind};

/// Something that an answer uses once: a given number, or a formula that a pupil has begun with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputNumber {
    pub formula: Expr,
    pub value: Value,
}

impl InputNumber {
    pub fn number(number: u32) -> Self {
        Self { formula: Expr::number(number), value: Value::whole(number.into()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand(u16);

impl Hand {
    pub const EMPTY: Self = Self(0);

    /// A place in a list that has an item for each hand.
    pub fn slot(self) -> usize {
        self.0.into()
    }
}

/// How many inputs of each kind, four bits to a kind. No game has more than 14 kinds.
type Counts = u64;

fn kinds_in(counts: Counts) -> impl Iterator<Item = usize> {
    let without_first = |counts: &Counts| counts.checked_sub(1 << (counts.trailing_zeros() & 60));
    std::iter::successors(Some(counts), without_first)
        .take_while(|rest| *rest != 0)
        .map(|rest| rest.trailing_zeros() as usize / 4)
}

struct Contents {
    counts: Counts,
    size: usize,
    splits: Vec<(Hand, Hand)>,
}

/// Some hands and all their parts. Hands with the same inputs are one hand, and so share their tables.
pub struct Hands {
    kinds: Vec<InputNumber>,
    contents: Vec<Contents>,
    by_counts: FxHashMap<Counts, Hand>,
}

impl Default for Hands {
    fn default() -> Self {
        let empty = Contents { counts: 0, size: 0, splits: Vec::new() };
        Self { kinds: Vec::new(), contents: vec![empty], by_counts: FxHashMap::default() }
    }
}

impl Hands {
    pub fn add(&mut self, inputs: impl IntoIterator<Item = InputNumber>) -> Hand {
        let mut counts = 0;
        for input in inputs {
            let kind = self.kinds.iter().position(|known| *known == input).unwrap_or(self.kinds.len());
            if kind == self.kinds.len() {
                self.kinds.push(input);
            }
            counts += 1 << (4 * kind);
        }
        self.add_counts(counts)
    }

    fn add_counts(&mut self, counts: Counts) -> Hand {
        if let Some(hand) = self.by_counts.get(&counts) {
            return *hand;
        }
        let size = kinds_in(counts).count();
        let mut parts = Vec::with_capacity(1 << size);
        parts.push((0, 0));
        for kind in kinds_in(counts) {
            for place in 0..parts.len() {
                let (part_size, part) = parts[place];
                parts.push((part_size + 1, part + (1 << (4 * kind))));
            }
        }
        parts.retain(|&(part_size, part)| part_size > 0 && (part_size, part) <= (size - part_size, counts - part));
        parts.sort_unstable();
        parts.dedup();
        let splits = parts.iter().map(|(_, part)| (self.add_counts(*part), self.add_counts(counts - part))).collect();
        let hand = Hand(self.contents.len() as u16);
        self.contents.push(Contents { counts, size, splits });
        self.by_counts.insert(counts, hand);
        hand
    }

    /// One default item for each hand, to be found by [`Hand::slot`].
    pub fn slots<T: Default>(&self) -> Vec<T> {
        self.contents.iter().map(|_| T::default()).collect()
    }

    pub fn size(&self, hand: Hand) -> usize {
        self.contents[hand.slot()].size
    }

    pub fn inputs(&self, hand: Hand) -> impl Iterator<Item = &InputNumber> {
        kinds_in(self.contents[hand.slot()].counts).map(|kind| &self.kinds[kind])
    }

    pub fn only_input(&self, hand: Hand) -> Option<&InputNumber> {
        (self.size(hand) == 1).then(|| self.inputs(hand).next())?
    }

    /// The hand with one given number changed for another, if both hands are here.
    pub fn exchanged(&self, hand: Hand, old: u32, new: u32) -> Option<Hand> {
        let kind = |number| self.kinds.iter().position(|kind| *kind == InputNumber::number(number));
        let counts = self.contents[hand.slot()].counts;
        let old = kind(old).filter(|old| kinds_in(counts).any(|kind| kind == *old))?;
        self.by_counts.get(&(counts - (1 << (4 * old)) + (1 << (4 * kind(new)?)))).copied()
    }

    pub fn holds_a_sum(&self, hand: Hand) -> bool {
        self.inputs(hand).flat_map(|input| input.formula.nodes()).any(|node| matches!(node.kind, Kind::Sum(_)))
    }

    /// Each way to part a hand into two that are not empty, the smaller first.
    pub fn splits(&self, hand: Hand) -> &[(Hand, Hand)] {
        &self.contents[hand.slot()].splits
    }

    /// The splits in both orders.
    pub fn ordered_splits(&self, hand: Hand) -> impl Iterator<Item = (Hand, Hand)> {
        self.splits(hand).iter().flat_map(|&(a, b)| std::iter::once((a, b)).chain((a != b).then_some((b, a))))
    }

    /// Every part of a hand with what it leaves, from the empty part to the whole.
    pub fn parts(&self, hand: Hand) -> impl Iterator<Item = (Hand, Hand)> {
        let whole = (hand != Hand::EMPTY).then_some((hand, Hand::EMPTY));
        std::iter::once((Hand::EMPTY, hand)).chain(self.ordered_splits(hand)).chain(whole)
    }
}
