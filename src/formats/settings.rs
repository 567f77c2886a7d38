//! What a user chooses. This is a stored format: see `docs/storage.md`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::ProfileId;
use crate::classroom::{RoundChoices, RoundPlan};
use crate::editor::Building;
use crate::games::{DrawOptions, Game};
use crate::i18n::Language;
use crate::practice::{ClassicOptions, OptionChange, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    Light,
    Dark,
}

/// In per cent of the size that fits the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zoom {
    Smaller = 80,
    #[default]
    Fitting = 100,
    Larger = 125,
    Large = 150,
    Largest = 200,
}

impl Zoom {
    pub const ALL: [Self; 5] = [Self::Smaller, Self::Fitting, Self::Larger, Self::Large, Self::Largest];

    /// So many sizes larger, if there is such a size.
    pub fn stepped(self, steps: isize) -> Self {
        let place = Self::ALL.iter().position(|zoom| *zoom == self).and_then(|place| place.checked_add_signed(steps));
        place.and_then(|place| Self::ALL.get(place).copied()).unwrap_or(self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    #[default]
    Full,
    /// Nothing slides, swells or flashes.
    Reduced,
}

/// Those for a right answer. The stage has a switch of its own for its bell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sounds {
    #[default]
    On,
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// `None` follows the system, here and for the theme.
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub zoom: Zoom,
    pub motion: Motion,
    pub sounds: Sounds,
    pub has_seen_welcome: bool,
    pub profile: ProfileId,
    pub practice: Options,
    pub classics: ClassicOptions,
    pub stage: StageSettings,
    pub teacher: TeacherSettings,
}

/// The teacher's last choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TeacherSettings {
    /// Nobody has played since the teacher's side was last opened, so the window opens on it.
    pub is_in_use: bool,
    /// The fingerprint of the class or the group.
    pub roster: u64,
    /// The place of the unit whose lessons show.
    pub unit: usize,
    pub warm_up: RoundChoices,
    pub quiz: RoundChoices,
    pub has_declined_pin: bool,
}

impl Default for TeacherSettings {
    fn default() -> Self {
        Self {
            is_in_use: false,
            roster: 0,
            unit: 0,
            warm_up: RoundChoices::default(),
            quiz: RoundChoices::for_a_quiz(),
            has_declined_pin: false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StageSettings {
    pub is_muted: bool,
    pub high_contrast: bool,
}

impl Settings {
    /// How a game is played. `None` is Fastmath.
    pub fn options(&self, game: Option<Game>) -> Options {
        game.filter(|game| !game.is_level()).map_or(self.practice, |game| self.classics.options(game))
    }

    /// Fastmath and the classics each keep their own way to build answers.
    pub fn building(&mut self, game: Option<Game>) -> &mut Building {
        if game.is_none_or(Game::is_level) { &mut self.practice.building } else { &mut self.classics.building }
    }

    pub fn take(&mut self, change: OptionChange) {
        match change {
            OptionChange::Level(level) => self.practice.level = level,
            OptionChange::Difficulty(digits, band) => (self.practice.digits, self.practice.band) = (digits, Some(band)),
            OptionChange::Building(game, building) => *self.building(Some(game)) = building,
        }
    }

    /// Returns the names of those settings, as the file has them.
    pub fn reset_what_is_out_of_range(&mut self) -> Vec<&'static str> {
        let usual = Self::default();
        let mut reset = Vec::new();
        for (name, limit, usual) in [
            ("practice.limit_seconds", &mut self.practice.limit_seconds, usual.practice.limit_seconds),
            ("classics.limit_seconds", &mut self.classics.limit_seconds, usual.classics.limit_seconds),
        ] {
            if limit.is_some_and(|seconds| !RoundPlan::SECONDS.contains(&seconds)) {
                *limit = usual;
                reset.push(name);
            }
        }
        for (name, choices, usual) in [
            ("teacher.warm_up", &mut self.teacher.warm_up, usual.teacher.warm_up),
            ("teacher.quiz", &mut self.teacher.quiz, usual.teacher.quiz),
        ] {
            if !choices.is_in_range() {
                *choices = usual;
                reset.push(name);
            }
        }
        if self.classics.up_to > DrawOptions::MAX_TARGET {
            self.classics.up_to = usual.classics.up_to;
            reset.push("classics.up_to");
        }
        reset
    }

    /// Takes over only what differs between `before` and `after`, so that two windows keep each other's choices.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        let [mut merged, before, changed] = [&*self, before, after].map(|settings| json!(settings));
        merge(&mut merged, &before, &changed);
        *self = serde_json::from_value(merged).unwrap_or(*after);
    }
}

/// Goes field by field, so that a new setting needs no code here.
fn merge(stored: &mut Value, before: &Value, after: &Value) {
    match (stored, after) {
        _ if before == after => {}
        (Value::Object(fields), Value::Object(changed)) if fields.keys().eq(changed.keys()) => {
            for (name, field) in fields {
                merge(field, &before[name], &after[name]);
            }
        }
        (stored, _) => *stored = after.clone(),
    }
}
