//! One sitting with the facts: a few new ones, and those that are due, each timed by itself.

use std::collections::VecDeque;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Moment;
use crate::coach::{Asking, Day, FactMemory, Strength};
use crate::solver::routes::{Fact, LARGEST_SMALL_PART};

const MOST_NEW: usize = 3;
const MOST_DUE: usize = 12;
/// With so many facts shaky, no new one is added.
const TOO_MANY_SHAKY: usize = 4;
/// A missed card comes back after this many others.
const GAP_AFTER_MISS: usize = 2;
const LANDMARK_CARDS: usize = 8;
const MOST_TESTED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizKind {
    /// A few new facts, and those that are due.
    Learn,
    Due,
    /// Which of these facts is near a target?
    Landmarks,
    /// Facts that were never taught here. Those that the pupil knows already are passed.
    Test,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizCard {
    /// A new fact, shown whole.
    Meet(Fact),
    /// `number` is what [`Asking::Near`] shows. Without one, the card asks for the value.
    Ask { fact: Fact, asking: Asking, number: Option<u32> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answered {
    pub fact: Fact,
    pub asking: Asking,
    pub millis: u64,
    pub is_right: bool,
}

#[derive(Debug)]
pub struct Quiz {
    facts: Vec<Fact>,
    /// The card that shows is first.
    queue: VecDeque<QuizCard>,
    shown_since: Moment,
    typed: String,
    /// The card was missed, and shows its answer.
    is_correcting: bool,
    pub new_facts: Vec<Fact>,
    pub answers: Vec<Answered>,
}

impl QuizCard {
    pub fn fact(self) -> Fact {
        let (Self::Meet(fact) | Self::Ask { fact, .. }) = self;
        fact
    }

    pub fn answer(self) -> u32 {
        match self {
            Self::Ask { fact: Fact::Product(_, smaller), asking: Asking::Factor, .. } => smaller,
            _ => self.fact().value(),
        }
    }
}

/// A number close by that is nearer to this fact than to the others.
fn number_near(fact: Fact, all: &[Fact], rng: &mut impl Rng) -> Option<u32> {
    let value = fact.value();
    let (reach, rivals) = match fact {
        // It is asked within one times table.
        Fact::Product(table, _) => ((table - 1) / 2, &[][..]),
        _ => (if value > LARGEST_SMALL_PART { 9 } else { 3 }, all),
    };
    let mut numbers: Vec<u32> = (value - reach..=value + reach).filter(|number| *number != value).collect();
    numbers.retain(|number| {
        rivals.iter().all(|other| other.value() == value || other.value().abs_diff(*number) > value.abs_diff(*number))
    });
    numbers.choose(rng).copied()
}

impl Quiz {
    /// The facts that the next sitting would bring in.
    pub fn next_new(facts: &[Fact], memory: &FactMemory) -> Vec<Fact> {
        let with = |strength| facts.iter().copied().filter(move |fact| memory.strength(*fact) == strength);
        let count = if with(Strength::Shaky).count() < TOO_MANY_SHAKY { MOST_NEW } else { 0 };
        let mut new: Vec<Fact> = with(Strength::New).take(count).collect();
        // The simpler kinds first, so that 6! comes before the sum up to it.
        new.sort_unstable();
        new
    }

    pub fn new(
        kind: QuizKind,
        facts: Vec<Fact>,
        memory: &FactMemory,
        today: Day,
        rng: &mut impl Rng,
        now: Moment,
    ) -> Self {
        let unseen = facts.iter().copied().filter(|fact| memory.strength(*fact) == Strength::New);
        let new_facts = match kind {
            QuizKind::Learn => Self::next_new(&facts, memory),
            QuizKind::Landmarks => unseen.clone().take(MOST_NEW).collect(),
            QuizKind::Due | QuizKind::Test => Vec::new(),
        };
        let mut later: Vec<(Fact, Asking)> = match kind {
            QuizKind::Test => unseen.take(MOST_TESTED).map(|fact| (fact, Asking::Test)).collect(),
            QuizKind::Landmarks => {
                let mut met: Vec<Fact> =
                    facts.iter().copied().filter(|fact| memory.strength(*fact) != Strength::New).collect();
                met.shuffle(rng);
                let count = LANDMARK_CARDS.min(2 * (new_facts.len() + met.len()));
                new_facts.iter().chain(&met).cycle().take(count).map(|fact| (*fact, Asking::Near)).collect()
            }
            QuizKind::Learn | QuizKind::Due => {
                let mut old = memory.by_due_day(&facts);
                // With nothing new and nothing due, it asks those that are due next.
                if !new_facts.is_empty() || old.first().is_some_and(|(due, ..)| *due <= today) {
                    old.retain(|(due, ..)| *due <= today);
                }
                let old = old.into_iter().take(MOST_DUE).map(|(_, fact, asking)| (fact, asking));
                old.chain(
                    new_facts.iter().flat_map(|fact| Asking::of(*fact)[1..].iter().map(|asking| (*fact, *asking))),
                )
                .collect()
            }
        };
        later.shuffle(rng);
        // Only the facts that the pupil has met can be mistaken for one another.
        let facts: Vec<Fact> = facts
            .into_iter()
            .filter(|fact| new_facts.contains(fact) || memory.strength(*fact) != Strength::New)
            .collect();
        let mut ask = |fact, asking| QuizCard::Ask { fact, asking, number: number_near(fact, &facts, rng) };
        let mut queue: VecDeque<_> =
            new_facts.iter().flat_map(|fact| [QuizCard::Meet(*fact), ask(*fact, Asking::Value)]).collect();
        queue.extend(later.into_iter().map(|(fact, asking)| ask(fact, asking)));
        Self {
            facts,
            queue,
            shown_since: now,
            typed: String::new(),
            is_correcting: false,
            new_facts,
            answers: Vec::new(),
        }
    }

    /// `None` once the sitting is over.
    pub fn card(&self) -> Option<QuizCard> {
        self.queue.front().copied()
    }

    pub fn cards_left(&self) -> usize {
        self.queue.len()
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn is_correcting(&self) -> bool {
        self.is_correcting
    }

    pub fn takes_typing(&self) -> bool {
        !self.is_correcting && matches!(self.card(), Some(QuizCard::Ask { .. }))
    }

    /// An answer is judged as soon as it is as long as the right one. Another fact that is as near is right too.
    pub fn type_digit(&mut self, digit: char, now: Moment) {
        let Some(card @ QuizCard::Ask { fact, asking, number }) = self.card() else { return };
        if !self.takes_typing() || !digit.is_ascii_digit() {
            return;
        }
        self.typed.push(digit);
        if self.typed.len() >= card.answer().to_string().len() {
            let is_as_near = |value: u32| {
                number.is_some_and(|number| value.abs_diff(number) <= fact.value().abs_diff(number))
                    && self.facts.iter().any(|other| other.value() == value)
            };
            let is_right = self.typed.parse().is_ok_and(|value| {
                value == card.answer() || asking == Asking::Near && !fact.is_product() && is_as_near(value)
            });
            self.judge(is_right, now);
        }
    }

    pub fn rub_out(&mut self) {
        if self.takes_typing() {
            self.typed.pop();
        }
    }

    pub fn pass(&mut self, now: Moment) {
        if self.takes_typing() {
            self.judge(false, now);
        }
    }

    /// On from a card that only shows a fact.
    pub fn go_on(&mut self, now: Moment) {
        if !self.takes_typing() {
            self.next_card(now);
        }
    }

    /// Time in which the card could not be seen does not count.
    pub fn restart_clock(&mut self, now: Moment) {
        self.shown_since = now;
    }

    fn judge(&mut self, is_right: bool, now: Moment) {
        let Some(QuizCard::Ask { fact, asking, .. }) = self.card() else { return };
        let millis = now.saturating_sub(self.shown_since).as_millis().try_into().unwrap_or(u64::MAX);
        self.answers.push(Answered { fact, asking, millis, is_right });
        if is_right { self.next_card(now) } else { self.is_correcting = true }
    }

    fn next_card(&mut self, now: Moment) {
        if let Some(missed) = self.queue.pop_front()
            && self.is_correcting
            && !matches!(missed, QuizCard::Ask { asking: Asking::Test, .. })
        {
            self.queue.insert(GAP_AFTER_MISS.min(self.queue.len()), missed);
        }
        self.typed = String::new();
        self.is_correcting = false;
        self.shown_since = now;
    }
}
