//! The end of a run: what was won, what was learnt, and the ways on.

use serde::{Deserialize, Serialize};

use super::{ButtonView, Drawing, LessonEndView, RaceView};
use crate::classroom::Medal;
use crate::coach::{Cause, Finding, Forecast};
use crate::i18n::Words;
use crate::solver::split::Stars;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EndView {
    /// With one, the title and the details stand on a card beside it.
    pub mascot: Option<Drawing>,
    /// With one, it takes the place of the list of attempts.
    pub lesson: Option<LessonEndView>,
    pub title: String,
    pub detail: Option<String>,
    /// In small type.
    pub remark: Option<String>,
    /// Word of a new best.
    pub honour: Option<String>,
    pub stars: Option<StarsView>,
    #[serde(skip)]
    pub medal: Option<Medal>,
    /// Each has a name and a value.
    pub figures: Vec<(String, String)>,
    pub bests: Option<(String, Vec<BestView>)>,
    /// The costliest first.
    pub causes: Vec<CauseView>,
    pub race: Option<RaceView>,
    pub listing: AttemptListing,
    /// The main one first.
    pub buttons: Vec<ButtonView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestView {
    pub when: String,
    pub scored: usize,
    pub is_this_run: bool,
}

/// How the attempts are listed. Numbered ones keep the solver's answers back, so that the pupil can try again first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttemptListing {
    #[default]
    Plain,
    Numbered,
    /// The same, and only the misses show at first.
    MissesFirst,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StarsView {
    pub stars: Stars,
    pub spoken: String,
}

impl StarsView {
    pub fn of(stars: Stars, words: Words) -> Self {
        Self { stars, spoken: words.course_stars(stars as u8) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CauseView {
    pub name: String,
    pub cost: String,
    /// Its misses, set against its successes.
    pub evidence: String,
}

impl CauseView {
    pub fn of(finding: &Finding, words: Words) -> Self {
        let Finding { cause, misses, solved, facts } = finding;
        let missed = misses.len();
        let mut evidence = match cause {
            Cause::Foul => words.evidence_foul(missed),
            Cause::Slip => words.evidence_slip(missed),
            Cause::Clock => words.evidence_clock(missed),
            Cause::Settling => words.evidence_settling(missed),
            _ => words.evidence_technique(*solved, missed),
        };
        if let Some(fact) = facts.first() {
            evidence = format!("{evidence}\n{}", words.evidence_fact(words.fact(*fact)));
        }
        Self {
            name: words.cause_name(*cause),
            cost: words.cause_cost(Forecast::POINTS_PER_QUESTION * missed),
            evidence,
        }
    }
}
