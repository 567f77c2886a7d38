//! What the coach knows of a pupil at one game: their skill, and when each missed or slow question should come back.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use super::Entry;
use super::{Attempt, Day, Reviewed, Skill, Try};
use crate::games::Game;
use crate::rules::{Fingerprint, Question};

/// Days until a missed question comes back, and again after each success. After the last it is learnt.
const INTERVALS: [i32; 5] = [1, 3, 7, 16, 35];
/// A question that the pupil would have less chance than this with, at first sight, waits until they are stronger.
const LEAST_CHANCE: f64 = 0.2;

/// Two thirds of a contest's time. A success that took longer comes back too, from the second interval.
const SLOW_MILLIS: u64 = 20_000;

#[derive(Clone, Debug)]
struct Card {
    missed: Arc<Attempt>,
    successes: usize,
    due: Day,
}

#[derive(Clone, Debug)]
pub struct Learner {
    pub skill: Skill,
    cards: HashMap<Fingerprint, Card>,
}

impl Learner {
    pub fn new(game: Game) -> Self {
        Self { skill: Skill::new(game), cards: HashMap::new() }
    }

    /// Attempts come oldest first.
    pub fn observe(&mut self, reviewed: &Reviewed) {
        self.skill.observe(reviewed);
        let Reviewed { attempt, day, .. } = reviewed;
        let key = attempt.question.fingerprint();
        match Try::within_its_run(attempt) {
            Try::Late => {}
            Try::Unaided if attempt.scores() && is_slow(attempt) && !self.cards.contains_key(&key) => {
                self.cards.insert(key, Card { missed: attempt.clone(), successes: 1, due: *day + INTERVALS[1] });
            }
            Try::Unaided if attempt.scores() => {
                // Getting it right just after seeing the answer shows nothing, so only a due card moves on.
                let Some(card) = self.cards.get_mut(&key).filter(|card| card.due <= *day) else { return };
                card.successes += 1;
                match INTERVALS.get(card.successes) {
                    Some(days) => card.due = *day + *days,
                    None => drop(self.cards.remove(&key)),
                }
            }
            _ => drop(self.cards.insert(key, Card { missed: attempt.clone(), successes: 0, due: *day + INTERVALS[0] })),
        }
    }

    /// The questions to bring back. Those under way come first, so that a backlog cannot break their intervals,
    /// and then the latest misses. Slow successes come after all misses.
    pub fn due(&self, today: Day, most: usize) -> Vec<Question> {
        let hardest = self.skill.difficulty_for(LEAST_CHANCE);
        let is_ready = |card: &&Card| card.due <= today && card.missed.difficulty.is_none_or(|own| own <= hardest);
        let mut cards: Vec<&Card> = self.cards.values().filter(is_ready).collect();
        cards.sort_unstable_by_key(|card| {
            Reverse((!card.missed.is_found_alone(), card.successes, card.missed.at, card.missed.id.0))
        });
        cards.into_iter().take(most).map(|card| card.missed.question.clone()).collect()
    }
}

/// On paper the clock runs to the bell whenever the answer was found.
fn is_slow(attempt: &Attempt) -> bool {
    attempt.millis > SLOW_MILLIS && attempt.entry == Entry::Screen && attempt.question.game().is_level()
}
