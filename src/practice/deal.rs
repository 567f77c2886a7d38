//! Draws a question and solves it, so that its hints are ready before the clock starts.

use rand::{Rng, RngExt};

use super::{Digits, Options, Targets};
use crate::coach::Source;
use crate::rules::{Question, Size};
use crate::solver::{Analysis, Cancel, solve};

#[derive(Clone, Debug)]
pub struct Dealt {
    pub question: Question,
    pub source: Source,
    pub analysis: Analysis,
}

/// `None` if it was cancelled.
pub fn deal(options: &Options, rng: &mut impl Rng, cancel: &Cancel) -> Option<Dealt> {
    let size = match options.digits {
        Digits::Four => Size::Four,
        Digits::Five => Size::Five,
        Digits::Mixed => [Size::Four, Size::Five][rng.random_range(0..2)],
    };
    loop {
        let question = size.draw(options.level.game(), rng).ok()?;
        let analysis = solve(&question, cancel).ok()?;
        let source = match options.targets {
            Targets::Contest => Source::ContestDraw,
            Targets::Solvable if analysis.plain().is_some_and(|plain| plain.distance == 0) => Source::SolvableDraw,
            Targets::Solvable => continue,
        };
        return Some(Dealt { question, source, analysis });
    }
}
