//! An entrant who has a device. The seat outlasts the device's connection, and so does the draft.

use std::time::Duration;

use super::allowance::{Allowance, Rate};
use super::chores::Chore;
use super::hall::LinkId;
use super::messages::SheetAction;
use super::scene::Scene;
use super::sheet::{Sheet, SheetTerms, Stand};
use crate::classroom::{Contest, EntrantId, FromDevices, Mark, Room, SeatToken};
use crate::practice::Moment;

/// A device sends all its actions on a question again after a crash.
const ACTIONS: Rate = Rate { burst: 300, interval: Duration::from_millis(50) };
/// On one question.
const STUCK_AFTER: Duration = Duration::from_secs(120);
const STUCK_WITH: u8 = 3;

pub struct Seat {
    pub entrant: EntrantId,
    pub token: SeatToken,
    pub link: Option<LinkId>,
    pub sheet: Option<Sheet>,
    /// The draft for a question that the teacher has left before its bell.
    set_aside: Option<Sheet>,
    pub receipt: Receipt,
    allowance: Allowance,
}

/// What the contest says of one entrant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    pub name: String,
    pub points: u64,

    /// The rest is about the question of the sheet. This answer is on the disk.
    pub handed_in: Option<String>,
    pub is_unmarked: bool,
    pub mark: Option<Mark>,
    pub earned: u64,
    /// A nearer answer on paper may yet take those points.
    pub is_provisional: bool,
    pub may_answer: bool,
    pub has_key: bool,
}

/// The contest as it is, and as far as it has been written.
#[derive(Clone, Copy)]
pub struct Books<'a> {
    pub room: &'a Room,
    pub written: &'a Contest,
    /// Whether writing it worked.
    pub is_saved: bool,
}

/// What the teacher's console shows of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attendance {
    pub is_online: bool,
    /// The rest is about the question that a pupil is on at their own pace.
    pub time: Duration,
    pub hints: u8,
    pub misses: u8,
}

impl Attendance {
    pub fn is_stuck(self) -> bool {
        self.time >= STUCK_AFTER || self.hints >= STUCK_WITH || self.misses >= STUCK_WITH
    }
}

impl Seat {
    pub fn new(entrant: EntrantId, token: SeatToken) -> Self {
        Self {
            entrant,
            token,
            link: None,
            sheet: None,
            set_aside: None,
            receipt: Receipt::default(),
            allowance: Allowance::default(),
        }
    }

    /// Takes the sheet that the scene calls for. Returns whether it has another now.
    pub fn turn_to(&mut self, scene: Scene, contest: &Contest, now: Moment) -> bool {
        let place = match scene {
            _ if self.link.is_none() => return false,
            Scene::Open { place, .. } | Scene::Over { place } => place,
            Scene::OwnPace => match (&self.sheet, contest.next_for(self.entrant)) {
                (Some(sheet), _) if sheet.stand == Stand::Done => return false,
                (Some(sheet), _) if contest.mark(sheet.place, self.entrant).is_none() => return false,
                (_, Some(place)) => place,
                (_, None) => return false,
            },
            _ => return false,
        };
        let is_other = self.sheet.as_ref().map(|sheet| sheet.id) != Sheet::id_at(contest, place);
        if is_other {
            let next = self
                .set_aside
                .take_if(|sheet| Some(sheet.id) == Sheet::id_at(contest, place))
                .or_else(|| Sheet::new(contest, place, now));
            let left = std::mem::replace(&mut self.sheet, next);
            self.set_aside = left.filter(|sheet| !contest.has_rung(sheet.place)).or(self.set_aside.take());
        }
        is_other
    }

    /// Returns whether the receipt has changed.
    pub fn read(&mut self, Books { room, written, is_saved }: Books) -> bool {
        let (id, contest) = (self.entrant, room.contest());
        let name = contest.entrants().get(&id).map(|entrant| entrant.name.clone()).unwrap_or_default();
        let points = room
            .scores()
            .standings
            .iter()
            .find(|standing| standing.entrant == id)
            .map_or(0, |standing| standing.points);
        let mut receipt = Receipt { name, points, ..Receipt::default() };
        if let Some(Sheet { place, .. }) = self.sheet {
            let is_same_question = written.question(place) == contest.question(place);
            receipt.handed_in =
                written.handed_in(place, id).filter(|_| is_saved && is_same_question).map(str::to_owned);
            receipt.is_unmarked = contest.handed_in(place, id).is_some();
            // At the pupil's own pace, the mark is what says that an answer has arrived.
            receipt.mark = if contest.is_handed_out() { written } else { contest }.mark(place, id).cloned();
            receipt.earned = room.scores().earned(contest, place, id);
            receipt.is_provisional = room.scores().questions.get(&place).is_some_and(|tally| tally.unread_papers > 0);
            (receipt.may_answer, receipt.has_key) = (room.may_answer(place, id), room.explanation(place).is_some());
        }
        if let Some(sheet) = self.sheet.as_mut().filter(|_| contest.is_handed_out()) {
            sheet.follow_mark(receipt.mark.is_some());
        }
        std::mem::replace(&mut self.receipt, receipt) != self.receipt
    }

    /// Takes those of the actions that are next. Returns whether they kept to the limit.
    pub fn act(&mut self, id: u32, from: usize, actions: &[SheetAction], now: Moment) -> bool {
        let Some(sheet) = self.sheet.as_mut().filter(|sheet| sheet.id == id && self.receipt.may_answer) else {
            return true;
        };
        for action in sheet.applied.checked_sub(from).and_then(|known| actions.get(known..)).unwrap_or_default() {
            if !self.allowance.take(ACTIONS, now) {
                return false;
            }
            sheet.take(*action);
        }
        true
    }

    /// The message for an answer that the host does not have yet. At the pupil's own pace, only the bell sends one.
    pub fn hand_in(&mut self, contest: &Contest, is_bell: bool) -> Option<FromDevices> {
        let sheet = self
            .sheet
            .as_mut()
            .filter(|sheet| (is_bell || sheet.terms != SheetTerms::OwnPace) && sheet.sent != sheet.passed_on)?;
        sheet.passed_on = sheet.sent.clone();
        let question =
            contest.question(sheet.place).filter(|_| Sheet::id_at(contest, sheet.place) == Some(sheet.id))?;
        Some(FromDevices::HandIn {
            place: sheet.place,
            question: question.clone(),
            entrant: self.entrant,
            text: sheet.sent.clone()?,
        })
    }

    /// The message for a question that the pupil is done with at their own pace.
    pub fn finish(&mut self, room: &Room) -> Option<FromDevices> {
        let sheet = self.sheet.as_mut().filter(|_| room.contest().is_handed_out())?;
        let key = room.explanation(sheet.place).map(|explanation| &explanation.key);
        let mark = sheet.finish(key, room.contest().plan().cautions)?;
        Some(FromDevices::Done { place: sheet.place, entrant: self.entrant, mark })
    }

    /// After the bell, until the verdict can be told whole.
    pub fn is_being_marked(&self) -> bool {
        let unchecked = self
            .receipt
            .mark
            .as_ref()
            .zip(self.sheet.as_ref())
            .and_then(|(mark, sheet)| sheet.unchecked(Some(&mark.answer)));
        self.receipt.is_unmarked || unchecked.is_some()
    }

    pub fn next_chore(&mut self, room: &Room) -> Option<Chore> {
        let sheet = self.sheet.as_mut()?;
        let key = room.explanation(sheet.place).map(|explanation| &explanation.key);
        let task = sheet.next_task(self.receipt.mark.as_ref().map(|mark| &mark.answer), key)?;
        Some(Chore { entrant: self.entrant, task, cancel: sheet.cancel.clone() })
    }

    pub fn attendance(&self, now: Moment) -> Attendance {
        let sheet =
            self.sheet.as_ref().filter(|sheet| sheet.terms == SheetTerms::OwnPace && sheet.stand == Stand::Working);
        let (time, hints, misses) =
            sheet.map(|sheet| (now.saturating_sub(sheet.since), sheet.hints_taken, sheet.misses)).unwrap_or_default();
        Attendance { is_online: self.link.is_some(), time, hints, misses }
    }
}
