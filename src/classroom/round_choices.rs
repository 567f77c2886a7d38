//! The few choices for a warm-up or a quiz, which are remembered. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};

use super::{Activity, AfterBell, Answering, ContestPlan, RoundPlan, Signs};
use crate::games::{Game, Level};
use crate::practice::{ClassicOptions, DigitCount, Options};
use crate::solver::Band;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RoundChoices {
    pub game: Game,
    pub questions: Option<u16>,
    pub seconds: Option<u16>,
    pub band: Option<Band>,
    pub digits: DigitCount,
    pub signs: Signs,
    /// None with 0.
    pub teams: u32,
    pub after_bell: AfterBell,
}

impl Default for RoundChoices {
    fn default() -> Self {
        Self {
            game: Game::LEVELS[0],
            questions: Some(10),
            seconds: Some(Options::CONTEST_SECONDS),
            band: None,
            digits: DigitCount::Four,
            signs: Signs::OfTheLevel,
            teams: 0,
            after_bell: AfterBell::Reveal,
        }
    }
}

impl RoundChoices {
    pub fn for_a_quiz() -> Self {
        Self { questions: Some(5), ..Self::default() }
    }

    pub fn is_in_range(&self) -> bool {
        self.questions.is_none_or(|count| RoundPlan::QUESTIONS.contains(&count))
            && self.seconds.is_none_or(|seconds| RoundPlan::SECONDS.contains(&seconds))
            && (self.teams == 0 || Answering::TEAMS.contains(&self.teams))
    }

    pub fn warm_up(&self, classics: &ClassicOptions) -> ContestPlan {
        let game = self.game;
        let usual = match Level::of(game) {
            Some(level) => self.at_level(level),
            None if game.has_moves() => ContestPlan::projected_puzzles(game, self.band.unwrap_or(Band::Easy)),
            None => ContestPlan::projected_game(game, &classics.draw(), &classics.options(game), Answering::OnPaper),
        };
        let answering = if self.teams > 0 { Answering::InTeams } else { Answering::OnPaper };
        ContestPlan { activity: Activity::WarmUp(answering), after_bell: self.after_bell, ..self.sized(usual) }
    }

    /// The answers wait until the papers are in.
    pub fn quiz(&self) -> ContestPlan {
        let choices = Self { questions: self.questions.or(Self::for_a_quiz().questions), ..*self };
        let usual = choices.sized(self.at_level(Level::of(self.game).unwrap_or(Level::One)));
        ContestPlan { activity: Activity::Quiz, after_bell: AfterBell::NextQuestion, ..usual }
    }

    fn at_level(&self, level: Level) -> ContestPlan {
        let options = Options { level, digits: self.digits, band: self.band, ..Options::default() };
        ContestPlan { signs: self.signs, ..ContestPlan::projected(&options) }
    }

    fn sized(&self, mut plan: ContestPlan) -> ContestPlan {
        for round in &mut plan.rounds {
            (round.questions, round.seconds) = (self.questions, self.seconds);
        }
        plan
    }
}
