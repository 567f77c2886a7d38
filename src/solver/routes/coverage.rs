//! Which draws of a level each fact gives a short route: a landmark, and then nothing, a gap, a factor or a divisor.

use serde::{Deserialize, Serialize};

use super::effort::TABLES;
use super::fact::{Fact, LARGEST_SMALL_PART, LEAST_LANDMARK};
use super::parts::{PartLimits, SmallParts, shares_within};
use super::search::sharings;
use crate::expr::Expr;
use crate::games::{Game, Rules, Size};
use crate::solver::{Cancel, Cancelled};

/// Stricter than the search for one question, so that the shares are ones that a pupil can reach.
const LIMITS: PartLimits = PartLimits { most_inputs: 3, largest_power: LEAST_LANDMARK - 1 };

/// Targets below 1,024, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct TargetSet([u64; 16]);

impl TargetSet {
    fn insert(&mut self, target: u32) {
        if let Some(word) = self.0.get_mut(target as usize / 64) {
            *word |= 1 << (target % 64);
        }
    }

    fn has(&self, target: u32) -> bool {
        self.0.get(target as usize / 64).is_some_and(|word| word >> (target % 64) & 1 == 1)
    }

    fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own |= other);
    }

    /// How many of `wanted` this holds and `had` does not.
    fn gain(&self, had: &Self, wanted: &Self) -> u32 {
        (0..self.0.len()).map(|word| (self.0[word] & !had.0[word] & wanted.0[word]).count_ones()).sum()
    }
}

/// What one hand can do.
struct HandReach {
    parts: SmallParts,
    rules: Rules,
    /// For each share, the small parts that it makes once any spare digits are used up.
    remainders: Vec<u128>,
}

impl HandReach {
    fn new(game: Game, hand: &[u32]) -> Self {
        let rules = game.rules();
        let parts = SmallParts::new(hand.iter().map(|digit| (Expr::number(*digit), *digit)).collect(), &rules, LIMITS);
        let values: Vec<u128> = (0..=parts.whole()).map(|share| parts.values(share)).collect();
        let with_spare = |left| {
            let usable = shares_within(left).filter(|share| parts.spare(left ^ share).is_some());
            usable.fold(values[left], |all, share| all | values[share])
        };
        Self { remainders: (0..=parts.whole()).map(with_spare).collect(), parts, rules }
    }

    fn opened_by(&self, fact: Fact) -> TargetSet {
        let mut targets = TargetSet::default();
        for landmark in fact
            .landmarks(&self.rules)
            .into_iter()
            .filter(|landmark| !landmark.hides_a_large_value() || matches!(fact, Fact::Ratio { .. }))
        {
            let value = landmark.value;
            let mut remainders = 0;
            for way in sharings(&self.parts, landmark) {
                let left = self.parts.whole() ^ way.share;
                remainders |= self.remainders[left] | u128::from(self.parts.spare(left).is_some());
            }
            // Nobody knows what lies near a product of two large factors.
            if matches!(fact, Fact::Product(_, smaller) if smaller > TABLES) {
                remainders &= 1;
            }
            while remainders != 0 {
                let small = remainders.trailing_zeros();
                remainders &= remainders - 1;
                targets.insert(value + small);
                targets.insert(value.saturating_sub(small));
                if small > 1 && !fact.is_product() {
                    targets.insert(value * small);
                    targets.insert(if value.is_multiple_of(small) { value / small } else { 0 });
                }
            }
        }
        targets
    }

    fn without_facts(&self, size: Size) -> TargetSet {
        let largest = size.targets().end() + LARGEST_SMALL_PART;
        let mut targets = TargetSet::default();
        for product in Fact::all().take_while(|fact| fact.is_product()).filter(|product| product.value() <= largest) {
            targets.add(&self.opened_by(product));
        }
        targets
    }
}

/// The targets to which this fact gives the hand a short route. Unless it is a product, they have none without facts.
pub fn targets_opened(game: Game, size: Size, hand: &[u32], fact: Fact) -> Vec<u32> {
    let reach = HandReach::new(game, hand);
    let opened = reach.opened_by(fact);
    let free = if fact.is_product() { TargetSet::default() } else { reach.without_facts(size) };
    size.targets().filter(|target| opened.has(*target) && !free.has(*target)).collect()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct HandRow {
    /// In how many ways the cards can give it.
    weight: u32,
    without_facts: TargetSet,
    /// With the places of their facts.
    opened: Vec<(usize, TargetSet)>,
    /// The targets that choose the facts, and those that check the choice.
    halves: [TargetSet; 2],
}

/// Every draw of one level and size, against some facts.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RouteCensus {
    facts: Vec<Fact>,
    hands: Vec<HandRow>,
}

impl RouteCensus {
    pub fn new(game: Game, size: Size, facts: Vec<Fact>, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut hands = Vec::new();
        for (number, hand) in (0_u32..).zip(size.hands()) {
            cancel.check()?;
            let reach = HandReach::new(game, &hand);
            let opened = facts.iter().map(|fact| reach.opened_by(*fact)).enumerate();
            let mut halves = [TargetSet::default(); 2];
            for target in size.targets() {
                // The top bit of this product follows no pattern of the game's.
                halves[((number * 1_009 + target).wrapping_pow(2).wrapping_mul(0x9e37_79b9) >> 31) as usize]
                    .insert(target);
            }
            let opened = opened.filter(|(_, targets)| *targets != TargetSet::default()).collect();
            hands.push(HandRow {
                weight: Size::ways_to_draw(&hand),
                without_facts: reach.without_facts(size),
                opened,
                halves,
            });
        }
        Ok(Self { facts, hands })
    }

    /// The share of contest draws with a short route, among the half that chooses no fact.
    pub fn share(&self, is_known: impl Fn(Fact) -> bool) -> f64 {
        let known: Vec<bool> = self.facts.iter().map(|fact| is_known(*fact)).collect();
        let mut reached = 0;
        let mut all = 0;
        let none = TargetSet::default();
        for hand in &self.hands {
            let mut targets = hand.without_facts;
            let [_, half] = &hand.halves;
            hand.opened.iter().filter(|(place, _)| known[*place]).for_each(|(_, opened)| targets.add(opened));
            reached += hand.weight * targets.gain(&none, half);
            all += hand.weight * half.gain(&none, half);
        }
        f64::from(reached) / f64::from(all)
    }

    /// Each next fact is the one that gives a route to the most further draws. It ends where one adds less than `least_share`.
    pub fn best_order(&self, most: usize, least_share: f64) -> Vec<Fact> {
        let mut reached: Vec<TargetSet> = self.hands.iter().map(|hand| hand.without_facts).collect();
        let all: u32 = self
            .hands
            .iter()
            .map(|hand| hand.weight * hand.halves[0].gain(&TargetSet::default(), &hand.halves[0]))
            .sum();
        let mut order = Vec::new();
        while order.len() < most {
            let mut gains = vec![0; self.facts.len()];
            for (hand, had) in self.hands.iter().zip(&reached) {
                hand.opened
                    .iter()
                    .for_each(|(place, opened)| gains[*place] += hand.weight * opened.gain(had, &hand.halves[0]));
            }
            let best = (0..gains.len()).rev().max_by_key(|place| gains[*place]);
            let Some(best) = best.filter(|best| f64::from(gains[*best]) >= least_share * f64::from(all)) else { break };
            for (hand, had) in self.hands.iter().zip(&mut reached) {
                hand.opened.iter().filter(|(place, _)| *place == best).for_each(|(_, opened)| had.add(opened));
            }
            order.push(self.facts[best]);
        }
        order
    }
}
