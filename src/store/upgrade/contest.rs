//! A contest's log in formats 1 to 4, which stored what happened and not the fields that it changed.

use jiff::civil::{Date, DateTime};
use serde::Deserialize;

use super::line::{Line, StoredValue};
use super::plan::OldPlan;
use super::untangling::Untangler;
use crate::changes::Changes;
use crate::classroom::{
    Activity, Contest, ContestChange, ContestId, ContestPlan, ContestValue, Door, Entrant, EntrantId, Header, Mark,
    Paper, PupilId, Recording, School, SeatToken, TieBreak,
};
use crate::games::Level;
use crate::rules::Question;

#[derive(Clone, Deserialize)]
pub enum OldContestRecord {
    Begun(Box<OldHeader>),
    Entered(EntrantId, OldEntrant),
    Withdrawn(EntrantId),
    Asked { place: u16, question: Question },
    Rang { place: u16 },
    Marked { place: u16, entrant: EntrantId, mark: Option<Mark> },
    TieBreak(OldTieBreak),
    Removed,
    Corrected { title: Option<String>, plan: Box<OldPlan> },
    Dated(Date),
    Voided { place: u16, is_void: bool },
    TieBreakWithdrawn { first: u16 },
    Summed { entrant: EntrantId, paper: Option<Paper> },
    Door(Door),
    Seated { entrant: EntrantId, token: Option<SeatToken> },
    HandedIn { place: u16, entrant: EntrantId, text: Option<String> },
    Finished(EntrantId),
    TakenIn,
    HandedOutAgain,
    Renumbered { from: EntrantId, to: EntrantId },
}

#[derive(Clone, Deserialize)]
pub struct OldHeader {
    id: ContestId,
    title: Option<String>,
    begun: DateTime,
    plan: OldPlan,
}

#[derive(Clone, Deserialize)]
pub struct OldEntrant {
    name: String,
    school: String,
    #[serde(default)]
    coach: String,
    pupil: Option<PupilId>,
}

#[derive(Clone, Deserialize)]
pub struct OldTieBreak {
    entrants: Vec<EntrantId>,
    first: u16,
    questions: u16,
}

impl OldContestRecord {
    /// `activity` is that of the log. Its first plan decides it, and no correction changes it.
    fn upgrade(self, activity: &mut Option<Activity>) -> ContestChange {
        let mut upgrade_plan = |plan: OldPlan, has_title: bool| {
            let activity = *activity.get_or_insert_with(|| plan.activity(has_title));
            plan.upgrade(activity)
        };
        match self {
            Self::Begun(header) => {
                let OldHeader { id, title, begun, plan } = *header;
                let plan = upgrade_plan(plan, title.is_some());
                ContestChange::Begun(Header { id, title, begun, plan })
            }
            Self::Corrected { title, plan } => {
                let plan = upgrade_plan(*plan, title.is_some()).into();
                ContestChange::Corrected { title, plan }
            }
            Self::Entered(id, OldEntrant { name, school, coach, pupil }) => {
                ContestChange::Entered(id, Entrant { name, school, coach, pupil })
            }
            Self::Withdrawn(id) => ContestChange::Withdrawn(id),
            Self::Asked { place, question } => ContestChange::Asked { place, question },
            Self::Rang { place } => ContestChange::Rang { place },
            Self::Marked { place, entrant, mark } => ContestChange::Marked { place, entrant, mark },
            Self::TieBreak(OldTieBreak { entrants, first, questions }) => {
                ContestChange::TieBreak(TieBreak { entrants, first, questions })
            }
            Self::Removed => ContestChange::Removed,
            Self::Dated(day) => ContestChange::Dated(day),
            Self::Voided { place, is_void } => ContestChange::Voided { place, is_void },
            Self::TieBreakWithdrawn { first } => ContestChange::TieBreakWithdrawn { first },
            Self::Summed { entrant, paper } => ContestChange::Summed { entrant, paper },
            Self::Door(door) => ContestChange::Door(door),
            Self::Seated { entrant, token } => ContestChange::Seated { entrant, token },
            Self::HandedIn { place, entrant, text } => ContestChange::HandedIn { place, entrant, text },
            Self::Finished(id) => ContestChange::Finished(id),
            Self::TakenIn => ContestChange::TakenIn,
            Self::HandedOutAgain => ContestChange::HandedOutAgain,
            Self::Renumbered { from, to } => ContestChange::Renumbered { from, to },
        }
    }
}

/// What the old records among these lines stand for.
pub fn old_changes(lines: Vec<Line<ContestValue>>) -> Vec<ContestChange> {
    upgrade_all(lines.into_iter().filter_map(|line| if let Line::Old(record) = line { Some(record) } else { None }))
}

fn upgrade_all(records: impl IntoIterator<Item = OldContestRecord>) -> Vec<ContestChange> {
    let mut activity = None;
    records.into_iter().map(|record| record.upgrade(&mut activity)).collect()
}

/// Old records alone cannot clash, and are quickest to [`replay`], unless a pupil in them has been joined or erased.
pub fn can_replay(lines: &[Line<ContestValue>], school: &School) -> bool {
    let is_plain = |line: &Line<ContestValue>| match line {
        Line::Old(OldContestRecord::Entered(_, OldEntrant { pupil: Some(pupil), .. })) => {
            school.id_now(*pupil) == *pupil && !school.is_erased(*pupil)
        }
        Line::Old(_) => true,
        Line::Change(_) => false,
    };
    matches!(lines.first(), Some(Line::Old(OldContestRecord::Begun(_)))) && lines.iter().all(is_plain)
}

/// `None` where the header is lost, or the contest was removed.
pub fn replay(changes: Vec<ContestChange>) -> Option<Contest> {
    let mut changes = changes.into_iter();
    let ContestChange::Begun(header) = changes.next()? else { return None };
    let mut untangler = Untangler::new(Contest::new(header));
    for change in changes {
        untangler.apply(change);
    }
    let contest = untangler.state;
    (!contest.is_removed()).then_some(contest)
}

impl StoredValue for ContestValue {
    type Old = OldContestRecord;

    fn upgrade(records: Vec<OldContestRecord>) -> Changes<Self> {
        let mut records = upgrade_all(records);
        // No other value depends on a header that is lost, though bells are then kept that it would have left out.
        let header = match records.first() {
            Some(ContestChange::Begun(header)) => header.clone(),
            _ => {
                records.retain(|record| !matches!(record, ContestChange::Begun(_)));
                let plan = ContestPlan::standard(Level::One);
                Header { id: ContestId(0), title: None, begun: Default::default(), plan }
            }
        };
        // A removal was final, whatever came after it.
        records.sort_by_key(|record| *record == ContestChange::Removed);
        let mut changes = Changes::default();
        let mut untangler = Untangler::new(Recording::new(header));
        let mut records = records.into_iter().peekable();
        while let Some(record) = records.next() {
            let is_half_a_correction = matches!(
                (&record, records.peek()),
                (ContestChange::Withdrawn(id), Some(ContestChange::Entered(again, _))) if id == again
            );
            untangler.apply(record);
            if !is_half_a_correction {
                let values = untangler.state.take_values(&changes);
                changes.set_unstamped(values);
            }
        }
        changes
    }
}
