//! The games beside Fastmath in words.

use super::Words;
use crate::rules::{Game, OperatorSet, Scoring};

impl Words {
    /// What a player is to do, in a line.
    pub fn task(self, game: Game) -> String {
        match game {
            Game::Level1 | Game::Level2 | Game::Level3 => self.paper_task(),
            Game::Split => self.split_task(),
            Game::TwentyFour => self.task_24(),
            Game::Countdown => self.task_countdown(),
            Game::Fours => self.task_fours(),
            Game::Sequence => self.task_sequence(),
        }
    }

    /// How a game goes, and where its rules come from.
    pub fn rules_about(self, game: Game) -> [String; 2] {
        match game {
            Game::Level1 | Game::Level2 | Game::Level3 => [self.rules_game(), self.rules_source()],
            Game::Split => [self.split_rules_goal(), self.split_credit()],
            Game::TwentyFour => [self.rules_24(), self.rules_24_note()],
            Game::Countdown => {
                [format!("{} {}", self.rules_countdown(), self.countdown_points()), self.rules_countdown_note()]
            }
            Game::Fours => [self.rules_fours(), self.rules_fours_note()],
            Game::Sequence => [self.rules_sequence(), self.rules_sequence_note()],
        }
    }

    pub fn countdown_points(self) -> String {
        let [(_, exact), (near, second), (far, third)] = Scoring::POINTS;
        self.countdown_scale(exact, second, near, third, far)
    }

    /// What a set adds to those before it.
    pub fn operator_set(self, set: OperatorSet) -> String {
        match set {
            OperatorSet::Arithmetic => "+ − × ÷".replace(' ', "\u{a0}"),
            OperatorSet::Joining => self.fours_joining(),
            OperatorSet::Everything => self.fours_everything(),
        }
    }
}
