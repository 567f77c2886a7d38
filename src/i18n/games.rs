//! The games in words. A game's texts are found by its id.

use super::Words;
use crate::games::{Game, Level, OperatorSet, Scoring};

/// As the command line takes them.
pub fn game_ids() -> String {
    Game::ALL.iter().map(Game::to_string).collect::<Vec<_>>().join(", ")
}

impl Words {
    /// A message that a game's definition names.
    pub fn by_id(self, id: &str) -> String {
        self.format(id, [])
    }

    pub fn game(self, game: Game) -> String {
        self.by_id(&format!("game-{game}"))
    }

    /// What a player is to do, in a line.
    pub fn task(self, game: Game) -> String {
        self.by_id(&format!("game-{game}-task"))
    }

    /// How a game goes, and where its rules come from.
    pub fn rules_about(self, game: Game) -> [String; 2] {
        let [rules, source] = ["rules", "source"].map(|part| self.by_id(&format!("game-{game}-{part}")));
        [self.points_scale(game).map_or(rules.clone(), |scale| format!("{rules} {scale}")), source]
    }

    /// The title of the lobby's field for a question, and what may be typed there.
    pub fn own_question(self, game: Game) -> [String; 2] {
        ["own", "own-detail"].map(|part| self.by_id(&format!("game-{game}-{part}")))
    }

    pub fn school_band(self, level: Level) -> String {
        match level {
            Level::One => self.level_band_1(),
            Level::Two => self.level_band_2(),
            Level::Three => self.level_band_3(),
        }
    }

    /// `None` for a game without points.
    pub fn points_scale(self, game: Game) -> Option<String> {
        let [(_, exact), (near, second), (far, third)] = Scoring::POINTS;
        (game.rules().scoring == Scoring::Points).then(|| self.points_by_distance(exact, second, near, third, far))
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::GamePage;

    /// `build.rs` has checked that Thai has the same messages.
    #[test]
    fn the_games_have_the_texts_that_they_name_and_no_others() {
        let mut named = BTreeSet::new();
        for &game in Game::ALL {
            let definition = game.definition();
            let own = if definition.page == GamePage::Lobby { &["-own", "-own-detail"][..] } else { &[] };
            named.extend(["", "-task", "-rules", "-source"].iter().chain(own).map(|part| format!("game-{game}{part}")));
            named.extend(definition.famous.iter().map(|(_, text)| text.to_string()));
            named.extend(definition.rule_examples().map(|example| example.text.to_owned()));
        }
        let ids = crate::i18n::ENGLISH_TEXTS.lines().filter_map(|line| line.split(" =").next());
        let written = ids.filter(|id| id.starts_with("game-") || id.starts_with("rule-"));
        assert_eq!(named, written.map(str::to_owned).collect());
    }
}
