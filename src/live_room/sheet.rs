//! One question at one seat: which it is, how many of the device's actions it has taken, and what the host has of it.

use crate::classroom::{Activity, Contest, Mark, Signs};
use crate::editor::Building;
use crate::practice::{Conditions, Moment, RoomQuestion};
use crate::run::CurrentRound;

pub struct Sheet {
    /// The same after a crash, so that a device can send its actions again.
    pub id: u32,
    pub place: u16,
    pub since: Moment,
    pub applied: usize,
    /// How many actions it had when the bell last looked at it.
    pub weighed: Option<usize>,
    /// The last answer that the host was told of.
    pub passed_on: Option<String>,
    pub has_mark: bool,
    /// What the run last showed as its result.
    pub shown: Option<ShownMark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownMark {
    pub mark: Option<Mark>,
    pub has_scored: bool,
    pub shows_the_key: bool,
}

impl Sheet {
    pub fn new(contest: &Contest, place: u16, now: Moment) -> Option<(Self, CurrentRound)> {
        let sheet = Self {
            id: Self::id_at(contest, place)?,
            place,
            since: now,
            applied: 0,
            weighed: None,
            passed_on: None,
            has_mark: false,
            shown: None,
        };
        Some((sheet, CurrentRound::asked(question_at(contest, place)?, now)))
    }

    pub fn id_at(contest: &Contest, place: u16) -> Option<u32> {
        Some(crc32fast::hash(format!("{} {place} {}", contest.header.begun, contest.question(place)?).as_bytes()))
    }
}

/// A lesson opens only the signs that it has brought in.
fn question_at(contest: &Contest, place: u16) -> Option<RoomQuestion> {
    let plan = contest.plan();
    let asked = contest.question(place)?;
    let lesson = plan.lesson_of(asked);
    let conditions = match plan.activity {
        // The whole room plays a tie-break together.
        Activity::OwnPace | Activity::Race if !plan.is_planned(place) => Conditions::RoomContest,
        Activity::OwnPace => Conditions::OwnPace,
        Activity::Race => Conditions::Race,
        Activity::WarmUp(_) => Conditions::WarmUp,
        Activity::Quiz | Activity::Worksheet | Activity::Homework { .. } | Activity::Contest => Conditions::RoomContest,
    };
    let building = match lesson {
        _ if !conditions.has_tiles() => Building::Formula,
        Some(lesson) => lesson.building,
        None if plan.signs == Signs::Arithmetic => Building::Steps,
        None => Building::Formula,
    };
    let question = lesson.map_or_else(|| asked.clone(), |lesson| asked.up_to(lesson.newest_operator()));
    Some(RoomQuestion { question, lesson, building, conditions, cautions: plan.cautions })
}
