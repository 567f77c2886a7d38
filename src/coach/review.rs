//! A pupil's attempts at one moment, with what the coach makes of them. Nothing is solved to get it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Day, FactMemory, HomeworkHint, Learner, Outcome, RunId, RunScore, Runs, Source, TakenHomework, Technique,
    Unfinished,
};
use crate::games::{Game, Size};
use crate::rules::{Fingerprint, Question, serde_as};
use crate::solver::split::Stars;

/// How an attempt counts. Only the first two are in the unaided figures, and `Aided` is a miss there,
/// or taking a hint on every hard question would raise them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Try {
    Unaided,
    /// With a hint, a pause or a wrong try.
    Aided,
    /// The technique was named beforehand.
    Drill,
    Repeat,
    Late,
}

impl Try {
    pub fn of(attempt: &Attempt, is_first_sight: bool) -> Self {
        match Self::within_its_run(attempt) {
            Self::Late => Self::Late,
            _ if !is_first_sight => Self::Repeat,
            _ if attempt.source.names_the_technique() => Self::Drill,
            kind => kind,
        }
    }

    /// Without regard to what came before the run.
    pub fn within_its_run(attempt: &Attempt) -> Self {
        match attempt {
            _ if attempt.is_late() => Self::Late,
            _ if attempt.is_aided() => Self::Aided,
            _ => Self::Unaided,
        }
    }

    pub fn is_first(self) -> bool {
        matches!(self, Self::Unaided | Self::Aided)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviewed {
    #[serde(with = "serde_as::shared")]
    pub attempt: Arc<Attempt>,
    pub kind: Try,
    pub technique: Option<Technique>,
    pub day: Day,
    pub is_starred: bool,
}

impl Reviewed {
    pub fn within_its_run(attempt: Attempt) -> Self {
        let kind = Try::within_its_run(&attempt);
        let technique = attempt.technique();
        let day = attempt.day();
        Self { attempt: attempt.into(), kind, technique, day, is_starred: false }
    }

    pub fn scores_unaided(&self) -> bool {
        self.kind == Try::Unaided && self.attempt.scores()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "ReviewParts")]
pub struct Review {
    /// Oldest first.
    pub attempts: Vec<Reviewed>,
    pub runs: Runs,
    /// The latest last.
    pub all_unfinished: Vec<Unfinished>,
    /// The best for each digit-splitting puzzle.
    #[serde(skip)]
    stars: HashMap<Fingerprint, Stars>,
    /// The place of the latest exact answer to each question of a game with fixed digits.
    #[serde(skip)]
    found: HashMap<Fingerprint, usize>,
    #[serde(skip)]
    learners: BTreeMap<Game, Learner>,
    pub facts: FactMemory,
    pub contest_day: Option<Day>,
    /// The latest last. No task needs them.
    #[serde(skip)]
    pub homework: Vec<TakenHomework>,
    #[serde(skip)]
    pub homework_hints: Vec<HomeworkHint>,
    /// The sources of deleted attempts.
    with_deletions: HashSet<Source>,
}

/// The rest of a review is quicker to work out again than to send.
#[derive(Deserialize)]
struct ReviewParts {
    attempts: Vec<Reviewed>,
    runs: Runs,
    all_unfinished: Vec<Unfinished>,
    facts: FactMemory,
    contest_day: Option<Day>,
    with_deletions: HashSet<Source>,
}

impl From<ReviewParts> for Review {
    fn from(ReviewParts { attempts, runs, all_unfinished, facts, contest_day, with_deletions }: ReviewParts) -> Self {
        let mut learners = BTreeMap::new();
        let mut stars = HashMap::new();
        let mut found = HashMap::new();
        for (place, Reviewed { attempt, .. }) in attempts.iter().enumerate() {
            if attempt.outcome == Outcome::Exact && attempt.question.game().has_fixed_digits() {
                found.insert(attempt.question.fingerprint(), place);
            }
            if let Some(won) = attempt.stars() {
                stars.entry(attempt.question.fingerprint()).and_modify(|best| *best = won.max(*best)).or_insert(won);
            }
        }
        for reviewed @ Reviewed { attempt, .. } in attempts.iter().filter(|one| !one.attempt.has_moves()) {
            let game = attempt.question.game();
            match attempt.source {
                Source::Placement(_) if attempt.is_found_alone() => {
                    for level in Game::LEVELS.into_iter().filter(|level| *level <= game) {
                        let learner = learners.entry(level).or_insert_with(|| Learner::new(level));
                        learner.skill.place(attempt.question.numbers().len());
                    }
                }
                source if source.is_of_the_course() || matches!(source, Source::Drill(_)) => {}
                _ => learners.entry(game).or_insert_with(|| Learner::new(game)).observe(reviewed),
            }
        }
        Self {
            attempts,
            runs,
            all_unfinished,
            stars,
            found,
            learners,
            facts,
            contest_day,
            homework: Vec::new(),
            homework_hints: Vec::new(),
            with_deletions,
        }
    }
}

impl Review {
    pub fn new(
        attempts: Vec<Reviewed>,
        deleted: &[&Attempt],
        facts: FactMemory,
        contest_day: Option<Day>,
        all_unfinished: Vec<Unfinished>,
    ) -> Self {
        let runs = Runs::of(&attempts, deleted);
        let with_deletions = deleted.iter().map(|attempt| attempt.source).collect();
        ReviewParts { attempts, runs, all_unfinished, facts, contest_day, with_deletions }.into()
    }

    /// With the hints that were taken before its question of homework was left.
    pub fn with_earlier_hints(&self, mut attempt: Attempt) -> Attempt {
        for hint in &self.homework_hints {
            if hint.question == attempt.source && !attempt.hints.contains(&hint.rung) {
                attempt.hints.push(hint.rung);
            }
        }
        attempt
    }

    pub fn stars(&self, puzzle: &Question) -> Option<Stars> {
        self.stars.get(&puzzle.fingerprint()).copied()
    }

    /// The pupil's exact answer, in a game with fixed digits.
    pub fn found(&self, question: &Question) -> Option<&Attempt> {
        Some(&self.attempts.get(*self.found.get(&question.fingerprint())?)?.attempt)
    }

    pub fn unfinished(&self, puzzle: &Question) -> Option<&Unfinished> {
        self.all_unfinished.iter().find(|unfinished| unfinished.question == *puzzle)
    }

    /// `None` before the first attempt at this game.
    pub fn learner(&self, game: Game) -> Option<&Learner> {
        self.learners.get(&game)
    }

    /// Of Fastmath. A placement, a revision, the daily three or a question of one's own may be at another level than the pupil's.
    pub fn last_game(&self) -> Option<Game> {
        self.attempts
            .iter()
            .rfind(|one| {
                one.attempt.question.game().is_level()
                    && !matches!(
                        one.attempt.source,
                        Source::Own | Source::Daily | Source::Placement(_) | Source::Revision(_)
                    )
            })
            .map(|last| last.attempt.question.game())
    }

    /// Oldest first.
    pub fn of_game(&self, game: Game) -> impl DoubleEndedIterator<Item = &Reviewed> + Clone {
        self.attempts.iter().filter(move |reviewed| reviewed.attempt.question.game() == game)
    }

    /// Those that were begun on this day, the latest first.
    pub fn begun_on(&self, day: Day) -> impl Iterator<Item = &Reviewed> + Clone {
        let since = self.attempts.iter().rev().take_while(move |reviewed| reviewed.day >= day);
        since.filter(move |reviewed| reviewed.attempt.first_day() == day)
    }

    pub fn best_sprints(&self, game: Game, size: Size) -> impl Iterator<Item = &RunScore> {
        self.runs.sprints.iter().filter(move |run| (run.game, run.size) == (game, size))
    }

    /// The attempts of the latest mock contests at this level, the latest contest first.
    /// One with a deleted attempt is left out: it would seem unfinished, and its questions would be misnumbered.
    pub fn latest_mocks(&self, game: Game, most: usize) -> Vec<(RunId, Vec<Reviewed>)> {
        let mut mocks: Vec<(RunId, Vec<Reviewed>)> = Vec::new();
        for reviewed in self.attempts.iter().rev().filter(|reviewed| reviewed.attempt.question.game() == game) {
            let Source::Mock(id) = reviewed.attempt.source else { continue };
            match mocks.iter().position(|(own, _)| *own == id) {
                Some(place) => mocks[place].1.insert(0, reviewed.clone()),
                None if mocks.len() < most && !self.with_deletions.contains(&Source::Mock(id)) => {
                    mocks.push((id, vec![reviewed.clone()]))
                }
                None => {}
            }
        }
        mocks
    }

    pub fn best_mock(&self, game: Game) -> Option<&RunScore> {
        self.runs.mocks.iter().find(|run| run.game == game)
    }
}
