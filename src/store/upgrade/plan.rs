//! The plan of formats 1 to 4, in which every activity was stored as a contest.

use serde::Deserialize;

use crate::classroom::{
    Activity, AfterBell, Answering, Cautions, ContestPlan, Draw, Medals, RoundPlan, SchoolEvent, Signs, TargetLength,
    Ties,
};
use crate::games::{Game, Level, Pack};
use crate::practice::DigitCount;
use crate::solver::Band;
use crate::store::salvage::field;

/// In place of the seconds of a round with no time limit.
const UNTIMED: u16 = u16::MAX;
/// The questions of an endless warm-up.
const ENDLESS: u16 = 500;

#[derive(Clone, Deserialize)]
pub struct OldPlan {
    level: Level,
    other_game: Option<Game>,
    pack: Option<Pack>,
    #[serde(default)]
    answering: OldAnswering,
    rounds: Vec<OldRound>,
    draw: Draw,
    band: Option<Band>,
    cautions: Cautions,
    after_bell: AfterBell,
    medals: Medals,
    ties: Ties,
    event: Option<SchoolEvent>,
    #[serde(default)]
    signs: Signs,
}

#[derive(Clone, Copy, Default, Deserialize)]
enum OldAnswering {
    #[default]
    OnPaper,
    FirstToCall,
    InTeams,
    Worksheet,
    OwnPace,
    Race,
}

#[derive(Clone, Copy, Deserialize)]
struct OldRound {
    digits: DigitCount,
    questions: u16,
    seconds: u16,
    points: u16,
    #[serde(default)]
    target: TargetLength,
}

impl OldAnswering {
    /// Only the lack of a title told a warm-up from a contest.
    fn activity(self, has_title: bool) -> Activity {
        match self {
            Self::OnPaper if has_title => Activity::Contest,
            Self::OnPaper => Activity::WarmUp(Answering::OnPaper),
            Self::FirstToCall => Activity::WarmUp(Answering::FirstToCall),
            Self::InTeams => Activity::WarmUp(Answering::InTeams),
            Self::Worksheet => Activity::Worksheet,
            Self::OwnPace => Activity::OwnPace,
            Self::Race => Activity::Race,
        }
    }
}

impl OldRound {
    fn upgrade(self, activity: Activity) -> RoundPlan {
        let Self { digits, questions, seconds, points, target } = self;
        let is_endless = activity.is_warm_up() && questions >= ENDLESS;
        let has_limit = activity.has_clock() && seconds != UNTIMED;
        RoundPlan {
            digits,
            questions: if is_endless { None } else { Some(questions) },
            seconds: if has_limit { Some(seconds) } else { None },
            points,
            target,
        }
    }
}

impl OldPlan {
    pub fn activity(&self, has_title: bool) -> Activity {
        match self.answering.activity(has_title) {
            Activity::Contest if self.rounds.len() == 1 && self.ties.places == 0 => Activity::Quiz,
            activity => activity,
        }
    }

    pub fn upgrade(self, activity: Activity) -> ContestPlan {
        ContestPlan {
            activity,
            level: self.level,
            other_game: self.other_game,
            pack: self.pack,
            rounds: self.rounds.into_iter().map(|round| round.upgrade(activity)).collect(),
            draw: self.draw,
            band: self.band,
            cautions: self.cautions,
            after_bell: self.after_bell,
            medals: self.medals,
            ties: self.ties,
            event: self.event,
            signs: self.signs,
        }
    }
}

/// From a damaged first line that does not name one.
pub fn salvaged_activity(line: &str, has_title: bool) -> Activity {
    field::<OldAnswering>(line, "answering").unwrap_or_default().activity(has_title)
}

pub fn salvaged_rounds(line: &str, activity: Activity) -> Option<Vec<RoundPlan>> {
    let rounds: Vec<OldRound> = field(line, "rounds")?;
    Some(rounds.into_iter().map(|round| round.upgrade(activity)).collect())
}
