//! An entrant who has a device. The seat outlasts the device's connection, and so does its run.

mod actions;
mod following;

use std::time::Duration;

pub use actions::{Actions, TooManyActions};

use following::PaperSoFar;

use super::allowance::Allowance;
use super::marks::mark_of;
use super::receipt::Receipt;
use super::sheet::Sheet;
use crate::classroom::{Answer, Contest, EntrantId, FromDevices, SeatToken};
use crate::debrief::Debrief;
use crate::practice::{FormulaRound, Moment, Options};
use crate::run::trainings::RoomWork;
use crate::run::{CurrentRound, Request, Run};

/// On one question.
const STUCK_AFTER: Duration = Duration::from_secs(120);
const STUCK_WITH: u8 = 3;
/// The page sends something every second.
const SILENT_AFTER: Duration = Duration::from_secs(4);

/// It stays the same when the entrant gets another number, or comes back at another address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeatId(pub u64);

/// One connection of a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkId(pub u64);

pub struct Seat {
    pub entrant: EntrantId,
    pub token: SeatToken,
    pub link: Option<LinkId>,
    /// When its device last said anything.
    pub heard: Moment,
    pub run: Run,
    /// For the run's round.
    pub sheet: Option<Sheet>,
    /// The draft for a question that the teacher has left before its bell, or for work that may go on after its end.
    set_aside: Option<(Sheet, CurrentRound)>,
    /// At the pupil's own pace, what the run was last told.
    paper: Option<PaperSoFar>,
    pub receipt: Receipt,
    allowance: Allowance,
}

/// What the teacher's console shows of a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub fn new(entrant: EntrantId, token: SeatToken, contest: &Contest) -> Self {
        let plan = contest.plan();
        let training = Box::new(RoomWork { lesson: plan.taught() });
        Self {
            entrant,
            token,
            link: None,
            heard: Moment::ZERO,
            run: Run::in_a_room(training, Options { level: plan.level, ..Options::default() }),
            sheet: None,
            set_aside: None,
            paper: None,
            receipt: Receipt::default(),
            allowance: Allowance::default(),
        }
    }

    /// A phone that loses its Wi-Fi goes silent long before its connection ends.
    pub fn is_connected(&self, now: Moment) -> bool {
        self.link.is_some() && now < self.heard + SILENT_AFTER
    }

    /// Lets the run take in the work that is done. Returns whether there is something new to see.
    pub fn advance(&mut self, now: Moment) -> bool {
        // The contest keeps the marks, and they have no date of their own.
        self.run.advance(now, &Default::default())
    }

    /// The message for a question that the pupil is done with at their own pace.
    pub fn take_mark(&mut self) -> Option<FromDevices> {
        let is_done = self.run.take_requests().iter().any(|request| matches!(request, Request::StoreAttempt(_)));
        let round = self.run.round()?;
        if !is_done || !round.is_over() {
            return None;
        }
        Some(FromDevices::Done { place: self.sheet.as_ref()?.place, seat: self.token.clone(), mark: mark_of(round) })
    }

    /// Call it again for keys that come in the grace. Returns whether the bell is for this seat's question.
    pub fn ring(&mut self, contest: &Contest, rung: u32, is_connected: bool) -> bool {
        let (Some(sheet), Some(round)) = (&mut self.sheet, self.run.round_mut()) else { return false };
        if round.is_over() || sheet.id != rung && !contest.is_handed_out() {
            return false;
        }
        if sheet.weighed.is_none()
            && round.handed_in().is_none()
            && let Some(stored) = contest.handed_in(sheet.place, self.entrant)
        {
            round.recall_handed_in(stored);
            sheet.passed_on = Some(stored.to_owned());
        }
        if sheet.weighed.replace(sheet.applied) != Some(sheet.applied) {
            round.ring_for_the_room(is_connected);
        }
        true
    }

    /// The message for an answer that the host does not have yet. At the pupil's own pace, only the bell sends one.
    pub fn hand_in(&mut self, contest: &Contest, is_bell: bool) -> Option<FromDevices> {
        let sheet = self.sheet.as_mut()?;
        let round = self.run.round()?;
        let answer = round.answer_for_the_room();
        if round.conditions().is_at_own_pace() && !is_bell || answer == sheet.passed_on.as_deref() {
            return None;
        }
        sheet.passed_on = answer.map(str::to_owned);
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

    /// The answer that counts, with its place. The host judges a heavy one, which would keep every device waiting.
    pub fn judge(&mut self) -> Option<(u16, SeatToken, Answer)> {
        let round = self.run.round_mut()?;
        let text = round.answer_for_the_room()?.to_owned();
        let answer = Answer::judged(&text, &round.judge_at_once(&text)?.verdict);
        Some((self.sheet.as_ref()?.place, self.token.clone(), answer))
    }

    /// After the bell, until the verdict can be told whole.
    pub fn is_being_marked(&self) -> bool {
        self.receipt.is_unmarked || self.run.debrief().is_none_or(Debrief::is_judging)
    }

    pub fn attendance(&self, now: Moment) -> Attendance {
        let is_online = self.is_connected(now);
        let is_at_work = |round: &&FormulaRound| round.conditions().is_at_own_pace() && !round.is_over();
        match self.sheet.as_ref().zip(self.run.round().filter(is_at_work)) {
            Some((sheet, round)) => Attendance {
                is_online,
                time: now.saturating_sub(sheet.since),
                hints: round.times_helped(),
                misses: round.misses(),
            },
            None => Attendance { is_online, ..Attendance::default() },
        }
    }
}
