//! The standings against simulated rivals, or against the pupil's own best.

use serde::{Deserialize, Serialize};

use super::seconds;
use crate::coach::Attempt;
use crate::i18n::Words;
use crate::practice::{Race, Racer, RivalAnswer};

/// As many as stand beside a question.
const ROWS_IN_A_ROUND: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceView {
    /// It says so where the rivals are simulated.
    pub title: String,
    pub rows: Vec<RaceRow>,
    /// How a question is won against rivals.
    pub scoring: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceRow {
    pub place: usize,
    pub name: String,
    pub won: usize,
    pub is_the_pupil: bool,
}

impl RaceView {
    pub fn of(race: &Race, words: Words) -> Option<Self> {
        let row = |&(racer, won): &(Racer, usize)| RaceRow {
            place: race.place(won),
            name: words.racer(racer),
            won,
            is_the_pupil: racer == Racer::Pupil,
        };
        let has_rivals = race.0.iter().any(|(racer, _)| matches!(racer, Racer::Rival(_)));
        let title = if has_rivals { words.race_simulated() } else { words.race_own() };
        (!race.0.is_empty()).then(|| Self {
            title,
            scoring: has_rivals.then(|| words.race_scoring()),
            rows: race.0.iter().map(row).collect(),
        })
    }

    /// The two who are just ahead, and the one behind.
    pub fn around_the_pupil(mut self) -> Self {
        let own = self.rows.iter().position(|row| row.is_the_pupil).unwrap_or(0);
        self.rows.drain(..own.saturating_sub(2).min(self.rows.len().saturating_sub(ROWS_IN_A_ROUND)));
        self.rows.truncate(ROWS_IN_A_ROUND);
        self
    }
}

/// For a race against one rival.
pub fn rival_note(race: &Race, attempt: &Attempt, words: Words) -> Option<[String; 2]> {
    let ([(Racer::Rival(rival), won), (Racer::Pupil, own)] | [(Racer::Pupil, own), (Racer::Rival(rival), won)]) =
        race.0[..]
    else {
        return None;
    };
    let name = words.racer(Racer::Rival(rival));
    let RivalAnswer { distance, millis } = rival.answer(attempt, 0);
    let answer = match distance {
        Some(0) => words.rival_exact(&name, seconds(words, Some(millis))),
        Some(distance) => words.rival_near(&name, distance),
        None => words.rival_missed(&name),
    };
    Some([answer, words.rival_score(own, won, name)])
}
