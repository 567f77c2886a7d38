//! A minute of quick-fire recall of landmarks.

use std::collections::VecDeque;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::Moment;
use crate::coach::Landmark;

/// A missed landmark comes back after this many others.
const GAP_AFTER_MISS: usize = 2;

#[derive(Debug)]
pub struct Quiz {
    deck: Vec<Landmark>,
    rng: StdRng,
    /// The one that is asked is first.
    queue: VecDeque<Landmark>,
    typed: String,
    /// Until when the value of a missed landmark shows.
    corrected_until: Option<Moment>,
    started: Moment,
    pub right: u32,
    pub wrong: u32,
    pub missed: Vec<Landmark>,
}

impl Quiz {
    pub const LENGTH: Duration = Duration::from_secs(60);
    /// Long enough to read the value, and to make guessing a loss.
    pub const CORRECTION: Duration = Duration::from_millis(1_800);

    pub fn new(deck: Vec<Landmark>, rng: StdRng, now: Moment) -> Self {
        let (queue, typed, missed) = Default::default();
        let mut quiz =
            Self { deck, rng, queue, typed, corrected_until: None, started: now, right: 0, wrong: 0, missed };
        quiz.refill();
        quiz
    }

    fn refill(&mut self) {
        if self.queue.len() <= GAP_AFTER_MISS {
            self.deck.shuffle(&mut self.rng);
            let fresh: Vec<_> = self.deck.iter().filter(|landmark| !self.queue.contains(landmark)).cloned().collect();
            self.queue.extend(fresh);
        }
    }

    pub fn tick(&mut self, now: Moment) {
        if self.corrected_until.take_if(|until| now >= *until).is_some()
            && let Some(missed) = self.queue.pop_front()
        {
            self.queue.insert(GAP_AFTER_MISS.min(self.queue.len()), missed);
            self.typed.clear();
        }
    }

    /// An answer is judged as soon as it is as long as the value.
    pub fn type_digit(&mut self, digit: char, now: Moment) {
        self.tick(now);
        let Some(asked) = self.queue.front().filter(|_| self.takes_typing(now) && digit.is_ascii_digit()) else {
            return;
        };
        let value = asked.value.to_string();
        self.typed.push(digit);
        if self.typed == value {
            self.right += 1;
            self.typed.clear();
            self.refill();
            self.queue.pop_front();
        } else if self.typed.len() >= value.len() {
            self.pass(now);
        }
    }

    pub fn pass(&mut self, now: Moment) {
        let Some(asked) = self.queue.front().filter(|_| self.takes_typing(now)) else { return };
        if !self.missed.contains(asked) {
            self.missed.push(asked.clone());
        }
        self.wrong += 1;
        self.corrected_until = Some(now + Self::CORRECTION);
    }

    pub fn rub_out(&mut self, now: Moment) {
        if self.takes_typing(now) {
            self.typed.pop();
        }
    }

    fn takes_typing(&self, now: Moment) -> bool {
        !self.is_over(now) && !self.is_correcting()
    }

    pub fn asked(&self) -> Option<&Landmark> {
        self.queue.front()
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn is_correcting(&self) -> bool {
        self.corrected_until.is_some()
    }

    pub fn elapsed(&self, now: Moment) -> Duration {
        now.saturating_sub(self.started)
    }

    pub fn is_over(&self, now: Moment) -> bool {
        self.elapsed(now) >= Self::LENGTH
    }
}
