//! The standings of a run against simulated rivals, or against the pupil's own best run. Nothing here is stored.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::rivals::{Rival, RivalAnswer, RivalStrength};
use crate::coach::{Attempt, Outcome, Review, Source};
use crate::games::{Scoring, Size};

/// The length of the best run, where this one has no end.
const USUAL_LENGTH: usize = 10;

/// This is a stored format: see `docs/storage.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opponent {
    Rival(RivalStrength),
    OwnBest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Racer {
    Pupil,
    Rival(Rival),
    OwnBest,
}

/// Each racer with the questions that they have won. The leader is first, and the pupil is first among equals.
#[derive(Clone, Debug, Default)]
pub struct Race(pub Vec<(Racer, usize)>);

impl Opponent {
    pub fn racer(self) -> Racer {
        match self {
            Self::Rival(strength) => Racer::Rival(Rival { strength, number: None }),
            Self::OwnBest => Racer::OwnBest,
        }
    }
}

impl Race {
    /// After these first tries, in a run of this length.
    pub fn of(others: &[Racer], attempts: &[&Attempt], length: Option<usize>, review: &Review) -> Self {
        let rivals: Vec<Rival> = others
            .iter()
            .filter_map(|racer| if let Racer::Rival(rival) = racer { Some(*rival) } else { None })
            .collect();
        let is_sprint = attempts.first().is_some_and(|first| matches!(first.source, Source::Sprint(_)));
        let spent = attempts.iter().map(|attempt| attempt.millis).sum();
        let mut race = vec![(Racer::Pupil, attempts.iter().filter(|attempt| attempt.is_found_alone()).count())];
        if is_sprint {
            race.extend(rivals.iter().map(|rival| (Racer::Rival(*rival), sprint(*rival, attempts, spent))));
        } else if !rivals.is_empty() {
            race = in_one_room(&rivals, attempts);
        }
        if others.contains(&Racer::OwnBest)
            && let Some(best) = best_run(attempts, length.unwrap_or(USUAL_LENGTH), review)
        {
            let mut clock = 0;
            let is_reached = |(place, attempt): &(usize, &Attempt)| {
                clock += attempt.millis;
                if is_sprint { clock <= spent } else { *place < attempts.len() }
            };
            let reached: Vec<_> = best.into_iter().enumerate().take_while(is_reached).map(|(_, one)| one).collect();
            // It is scored as the pupil is: against the same rivals, if there are any.
            let won = if rivals.is_empty() {
                reached.iter().filter(|attempt| attempt.is_found_alone()).count()
            } else {
                in_one_room(&rivals, &reached).first().map_or(0, |(_, won)| *won)
            };
            race.push((Racer::OwnBest, won));
        }
        race.sort_by_key(|(_, won)| Reverse(*won));
        Self(if race.len() > 1 { race } else { Vec::new() })
    }

    /// From 1. Equals share a place.
    pub fn place(&self, won: usize) -> usize {
        1 + self.0.iter().filter(|(_, other)| *other > won).count()
    }
}

/// As in a real contest: every exact answer wins the question, and if there is none, all the closest do.
fn in_one_room(rivals: &[Rival], attempts: &[&Attempt]) -> Vec<(Racer, usize)> {
    let racers = [Racer::Pupil].into_iter().chain(rivals.iter().copied().map(Racer::Rival));
    let mut race: Vec<_> = racers.map(|racer| (racer, 0)).collect();
    for attempt in attempts {
        let own = match attempt.outcome {
            _ if attempt.is_aided() => None,
            Outcome::Exact => Some(0),
            Outcome::NoSolution if attempt.scores() => Some(0),
            Outcome::Close { distance } if attempt.question.rules().scoring != Scoring::ExactOnly => Some(distance),
            _ => None,
        };
        let distances: Vec<_> =
            [own].into_iter().chain(rivals.iter().map(|rival| rival.answer(attempt, 0).distance)).collect();
        let closest = distances.iter().flatten().min();
        for ((_, won), distance) in race.iter_mut().zip(&distances) {
            *won += usize::from(closest.is_some() && distance.as_ref() == closest);
        }
    }
    race
}

/// How many a rival solves in this time. One that is ahead gets the pupil's questions again, as if they were new.
fn sprint(rival: Rival, attempts: &[&Attempt], millis: u64) -> usize {
    let mut clock = 0;
    let answers = attempts.iter().cycle().zip(0..).map(|(attempt, turn)| rival.answer(attempt, turn));
    let in_time = answers.take_while(|answer: &RivalAnswer| {
        clock += answer.millis.max(1_000);
        clock <= millis
    });
    in_time.filter(|answer| answer.distance == Some(0)).count()
}

/// The best earlier mock contest or sprint like this one, or else the best stretch of so many questions.
fn best_run<'a>(attempts: &[&Attempt], length: usize, review: &'a Review) -> Option<Vec<&'a Attempt>> {
    let first = attempts.first()?;
    let game = first.question.game();
    let size = Size::of(first.question.numbers().len());
    let earlier = review.of_game(game).filter(|one| one.attempt.at < first.at && !one.attempt.is_late());
    let of_run = |source| earlier.clone().map(|one| &*one.attempt).filter(move |attempt| attempt.source == source);
    match first.source {
        Source::Mock(id) => {
            let best = review.runs.mocks.iter().find(|run| run.game == game && run.id != id)?;
            Some(
                of_run(Source::Mock(best.id))
                    .filter(|attempt| attempt.question.numbers().len() >= size.digits())
                    .collect(),
            )
        }
        Source::Sprint(id) => {
            Some(of_run(Source::Sprint(review.best_sprints(game, size).find(|run| run.id != id)?.id)).collect())
        }
        source => {
            let alike: Vec<&Attempt> = of_run(source).collect();
            let best = alike
                .windows(length)
                .max_by_key(|run| run.iter().filter(|attempt| attempt.is_found_alone()).count())?;
            Some(best.to_vec())
        }
    }
}
