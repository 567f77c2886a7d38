//! Which facts a pupil knows, and when each should be asked again. `docs/teaching.md` gives the method.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{AttemptId, Day};
use crate::games::{Game, Operator, Size};
use crate::rules::serde_as;
use crate::solver::routes::{Fact, Repertoire, TABLES};

/// Days until a fact is asked again, after each quick and right answer in a row.
const INTERVALS: [i32; 6] = [1, 3, 7, 16, 35, 80];

/// This is a stored format: see `docs/storage.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Asking {
    /// What is this fact's value?
    Value,
    /// Which value that you know is near this number?
    Near,
    /// What is the other factor?
    Factor,
    /// What is its value, before it was taught? A quick answer passes it in every direction.
    Test,
}

/// One answer about one fact. This is a stored format: see `docs/storage.md`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FactTry {
    pub id: AttemptId,
    pub at: Timestamp,
    pub utc_offset_seconds: i32,
    /// Canonical text.
    pub fact: String,
    pub asking: Asking,
    pub millis: u64,
    pub is_right: bool,
}

/// Facts that are learnt together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FactSet {
    Repertoire(Game, Size),
    TimesTable(Game, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    New,
    /// Seen, and not yet answered rightly in every direction.
    Shaky,
    Known,
    /// Still quick after a week.
    Strong,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct FactCard {
    successes: usize,
    due: Day,
    millis: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FactMemory {
    #[serde(with = "serde_as::pairs")]
    cards: BTreeMap<(Fact, Asking), FactCard>,
}

impl Asking {
    pub fn of(fact: Fact) -> &'static [Self] {
        if fact.is_product() { &[Self::Value, Self::Factor, Self::Near] } else { &[Self::Value, Self::Near] }
    }
}

impl FactTry {
    /// A fact that takes longer is worked out, not known.
    pub const QUICK_MILLIS: u64 = 6_000;
}

impl FactSet {
    /// The one to start with. At Level 3, five digits are where facts decide.
    pub fn first(game: Game) -> Self {
        Self::Repertoire(game, if game.rules().allows(Operator::Sum) { Size::Five } else { Size::Four })
    }

    /// In the order that they are learnt.
    pub fn facts(self) -> Vec<Fact> {
        match self {
            Self::Repertoire(game, size) => {
                Repertoire::of(game, size).into_iter().flat_map(Repertoire::in_order).collect()
            }
            Self::TimesTable(_, table) => {
                (2..=TABLES).map(|times| Fact::Product(times.max(table), times.min(table))).collect()
            }
        }
    }

    /// The questions that its facts open.
    pub fn questions(self) -> (Game, Size) {
        match self {
            Self::Repertoire(game, size) => (game, size),
            Self::TimesTable(game, _) => (game, Size::Four),
        }
    }
}

impl FactMemory {
    /// The tries come oldest first.
    pub fn of(tries: &[FactTry]) -> Self {
        let mut memory = Self::default();
        for (fact, one) in tries.iter().filter_map(|one| Some((Fact::parse(&one.fact)?, one))) {
            let day = Day::at(one.at, one.utc_offset_seconds);
            if one.asking == Asking::Test {
                memory.take_test(fact, one, day);
                continue;
            }
            let card = memory.cards.entry((fact, one.asking)).or_insert(FactCard { successes: 0, due: day, millis: 0 });
            card.millis = one.millis;
            if !one.is_right {
                card.successes = 0;
                card.due = day;
            } else if card.due > day {
                // An answer before its time shows nothing.
            } else if one.millis > FactTry::QUICK_MILLIS {
                card.successes = card.successes.max(1);
                card.due = day + 1;
            } else {
                card.due = day + INTERVALS[card.successes.min(INTERVALS.len() - 1)];
                card.successes += 1;
            }
        }
        memory
    }

    /// A fact that is not passed stays new.
    fn take_test(&mut self, fact: Fact, test: &FactTry, day: Day) {
        const SUCCESSES: usize = 3;
        if test.is_right && test.millis <= FactTry::QUICK_MILLIS {
            for asking in Asking::of(fact) {
                let card = FactCard { successes: SUCCESSES, due: day + INTERVALS[SUCCESSES - 1], millis: test.millis };
                self.cards.entry((fact, *asking)).or_insert(card);
            }
        }
    }

    pub fn count_due(&self, facts: &[Fact], today: Day) -> usize {
        self.by_due_day(facts).into_iter().filter(|(due, ..)| *due <= today).count()
    }

    fn cards(&self, fact: Fact) -> impl Iterator<Item = Option<&FactCard>> {
        Asking::of(fact).iter().map(move |asking| self.cards.get(&(fact, *asking)))
    }

    pub fn strength(&self, fact: Fact) -> Strength {
        match self.cards(fact).map(|card| card.map_or(0, |card| card.successes)).min() {
            _ if self.cards(fact).all(|card| card.is_none()) => Strength::New,
            None | Some(0) => Strength::Shaky,
            Some(1..=3) => Strength::Known,
            Some(_) => Strength::Strong,
        }
    }

    /// The slower of its latest answers.
    pub fn millis(&self, fact: Fact) -> Option<u64> {
        self.cards(fact).flatten().map(|card| card.millis).max()
    }

    /// Of the facts that have been seen, the longest overdue first.
    pub fn by_due_day(&self, facts: &[Fact]) -> Vec<(Day, Fact, Asking)> {
        let seen = facts.iter().filter(|fact| self.strength(**fact) != Strength::New);
        let cards = seen.flat_map(|fact| Asking::of(*fact).iter().map(|asking| (*fact, *asking)));
        let mut all: Vec<_> = cards
            .map(|(fact, asking)| (self.cards.get(&(fact, asking)).map_or(Day(0), |card| card.due), fact, asking))
            .collect();
        all.sort_by_key(|(due, ..)| *due);
        all
    }

    pub fn knows(&self, fact: Fact) -> bool {
        self.strength(fact) >= Strength::Known
    }

    /// Those that have been seen.
    pub fn met(&self) -> Vec<Fact> {
        Vec::from_iter(self.cards.keys().map(|(fact, _)| *fact).collect::<BTreeSet<_>>())
    }
}
