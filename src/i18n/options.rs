//! Words for the options of free practice.

use super::Words;
use crate::coach::Entry;
use crate::practice::{Options, RunLength, Targets};

impl Words {
    /// The options in a few words, for while they are put away.
    pub fn options_in_brief(self, options: &Options) -> String {
        let parts = [
            Some(self.digits(options.digits)),
            Some(options.limit_seconds.map_or_else(|| self.home_no_limit(), |seconds| self.seconds(seconds))),
            Some(options.length.rounds().map_or_else(|| self.home_endless(), |rounds| self.count_questions(rounds))),
            options.band.map(|band| self.band(Some(band))),
            (options.targets == Targets::Contest).then(|| self.home_contest()),
            (options.entry == Entry::Paper).then(|| self.home_paper()),
            options.opponent.map(|opponent| self.racer(opponent.racer())),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn run_lengths(self) -> [(RunLength, String); 3] {
        [RunLength::Ten, RunLength::Twenty, RunLength::Endless]
            .map(|length| (length, length.rounds().map_or_else(|| self.home_endless(), |rounds| rounds.to_string())))
    }
}
