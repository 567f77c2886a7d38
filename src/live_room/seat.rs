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
/// The page sends something every second.
const SILENT_AFTER: Duration = Duration::from_secs(4);

/// It stays the same when the entrant gets another number, or comes back at another address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeatId(pub u64);

/// Actions on one sheet, as a device sends them.
pub struct Actions<'a> {
    pub sheet: u32,
    pub from: usize,
    pub seen: usize,
    pub list: &'a [SheetAction],
}

/// A seat has sent more actions than its limit allows.
pub struct TooManyActions;

pub struct Seat {
    pub entrant: EntrantId,
    pub token: SeatToken,
    pub link: Option<LinkId>,
    /// When its device last said anything.
    pub heard: Moment,
    pub sheet: Option<Sheet>,
    /// The draft for a question that the teacher has left before its bell, or for work that may go on after its end.
    set_aside: Option<Sheet>,
    pub receipt: Receipt,
    allowance: Allowance,
}

/// What the contest says of one entrant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    pub name: String,
    pub points: u64,
    pub may_leave: bool,

    /// The rest is about the question of the sheet. This answer is on the disk.
    pub handed_in: Option<String>,
    pub is_unmarked: bool,
    pub mark: Option<Mark>,
    /// In a tie-break, an answer scores and earns nothing.
    pub has_scored: bool,
    pub earned: u64,
    /// A nearer answer on paper may yet take those points.
    pub is_provisional: bool,
    pub may_answer: bool,
    /// Its call was wrong.
    pub is_out: bool,
    pub was_cut_off: bool,
    pub has_late_answer: bool,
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
            heard: Moment::ZERO,
            sheet: None,
            set_aside: None,
            receipt: Receipt::default(),
            allowance: Allowance::default(),
        }
    }

    /// A phone that loses its Wi-Fi goes silent long before its connection ends.
    pub fn is_connected(&self, now: Moment) -> bool {
        self.link.is_some() && now < self.heard + SILENT_AFTER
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
            let may_go_on = |sheet: &Sheet| match sheet.terms {
                SheetTerms::OwnPace => !contest.is_handed_out() && sheet.stand == Stand::Working && sheet.applied > 0,
                SheetTerms::Contest | SheetTerms::WarmUp => !contest.has_rung(sheet.place),
            };
            self.set_aside = left.filter(may_go_on).or(self.set_aside.take());
        }
        is_other
    }

    /// Goes back to the draft that the end of the work cut short.
    pub fn resume_work(&mut self) {
        let begun = self.sheet.take().filter(|sheet| sheet.applied > 0);
        self.sheet = self.set_aside.take().or(begun);
        if let Some(sheet) = &mut self.sheet {
            sheet.forget_bell();
        }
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
        let mut receipt = Receipt { name, points, may_leave: room.may_leave(id), ..Receipt::default() };
        if let Some(Sheet { place, .. }) = self.sheet {
            let is_same_question = written.question(place) == contest.question(place);
            // A new number may not have been written yet.
            let written_id =
                if written.seat(id) == Some(&self.token) { Some(id) } else { written.seated_with(&self.token) };
            let written_id = written_id.unwrap_or(id);
            receipt.handed_in =
                written.handed_in(place, written_id).filter(|_| is_saved && is_same_question).map(str::to_owned);
            receipt.is_unmarked = contest.handed_in(place, id).is_some();
            // At the pupil's own pace, the mark is what says that an answer has arrived.
            receipt.mark = if contest.is_handed_out() && written.is_handed_out() {
                written.mark(place, written_id)
            } else {
                contest.mark(place, id)
            }
            .cloned();
            receipt.has_scored = room.scores().scored(place, id);
            receipt.is_out = room.stage().place == place && room.stage().out.contains(&id);
            receipt.was_cut_off = room.was_cut_off(place, id);
            receipt.has_late_answer = room.late_answer(place, id).is_some();
            receipt.earned = room.scores().earned(contest, place, id);
            receipt.is_provisional = room.scores().questions.get(&place).is_some_and(|tally| tally.unread_papers > 0);
            (receipt.may_answer, receipt.has_key) = (room.may_answer(place, id), room.explanation(place).is_some());
        }
        if let Some(sheet) = self.sheet.as_mut().filter(|_| contest.is_handed_out()) {
            sheet.follow_mark(receipt.mark.is_some());
        }
        std::mem::replace(&mut self.receipt, receipt) != self.receipt
    }

    /// Takes those of the actions that are next. At the pupil's own pace, an action that was taken once ends no question
    /// again: its mark is stored, or the teacher has cleared it.
    pub fn act(&mut self, actions: &Actions, now: Moment) -> Result<(), TooManyActions> {
        self.take_each(actions, now, |sheet, action| {
            if sheet.terms == SheetTerms::OwnPace && sheet.applied < actions.seen {
                sheet.rebuild(action);
            } else {
                sheet.take(action);
            }
        })
    }

    /// Actions that come after the bell only complete the draft. Returns the message for the host, if any were new.
    pub fn act_late(&mut self, actions: &Actions, now: Moment) -> Result<Option<FromDevices>, TooManyActions> {
        let mut are_new = false;
        self.take_each(actions, now, |sheet, action| {
            are_new |= sheet.applied >= actions.seen;
            sheet.rebuild(action);
        })?;
        Ok(match &self.sheet {
            Some(sheet) if are_new => {
                Some(FromDevices::Late { place: sheet.place, seat: self.token.clone(), text: sheet.whole_draft() })
            }
            _ => None,
        })
    }

    fn take_each(
        &mut self,
        actions: &Actions,
        now: Moment,
        mut take: impl FnMut(&mut Sheet, SheetAction),
    ) -> Result<(), TooManyActions> {
        let Some(sheet) = self.sheet.as_mut().filter(|sheet| sheet.id == actions.sheet && self.receipt.may_answer)
        else {
            return Ok(());
        };
        let known = sheet.applied.checked_sub(actions.from);
        for action in known.and_then(|known| actions.list.get(known..)).unwrap_or_default() {
            if !self.allowance.take(ACTIONS, now) {
                return Err(TooManyActions);
            }
            take(sheet, *action);
        }
        Ok(())
    }

    /// The message for an answer that the host does not have yet. At the pupil's own pace, only the bell sends one.
    pub fn hand_in(&mut self, contest: &Contest, is_bell: bool) -> Option<FromDevices> {
        let sheet = self.sheet.as_mut()?;
        if sheet.terms == SheetTerms::OwnPace && !is_bell || sheet.answer() == sheet.passed_on.as_ref() {
            return None;
        }
        sheet.passed_on = sheet.answer().cloned();
        if Sheet::id_at(contest, sheet.place) != Some(sheet.id) {
            return None;
        }
        Some(FromDevices::HandIn {
            place: sheet.place,
            question: contest.question(sheet.place)?.clone(),
            seat: self.token.clone(),
            text: sheet.passed_on.clone()?,
        })
    }

    /// The message for a question that the pupil is done with at their own pace.
    pub fn finish(&mut self, room: &Room) -> Option<FromDevices> {
        let sheet = self.sheet.as_mut().filter(|_| room.contest().is_handed_out())?;
        let key = room.explanation(sheet.place).map(|explanation| &explanation.key);
        let mark = sheet.finish(key, room.contest().plan().cautions)?;
        Some(FromDevices::Done { place: sheet.place, seat: self.token.clone(), mark })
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

    pub fn next_chore(&mut self, id: SeatId, room: &Room) -> Option<Chore> {
        let sheet = self.sheet.as_mut()?;
        let key = room.explanation(sheet.place).map(|explanation| &explanation.key);
        let task = sheet.next_task(self.receipt.mark.as_ref().map(|mark| &mark.answer), key)?;
        Some(Chore { seat: id, task, cancel: sheet.cancel.clone() })
    }

    pub fn attendance(&self, now: Moment) -> Attendance {
        let sheet =
            self.sheet.as_ref().filter(|sheet| sheet.terms == SheetTerms::OwnPace && sheet.stand == Stand::Working);
        let (time, hints, misses) =
            sheet.map(|sheet| (now.saturating_sub(sheet.since), sheet.hints_taken, sheet.misses)).unwrap_or_default();
        Attendance { is_online: self.is_connected(now), time, hints, misses }
    }
}
