//! A seat keeps its run in step with the room: the question that is up, its key, and the marks.

use super::Seat;
use crate::classroom::{Contest, Room};
use crate::live_room::marks::attempt_of;
use crate::live_room::receipt::{Receipt, RoomState};
use crate::live_room::scene::Scene;
use crate::live_room::sheet::{Sheet, ShownMark};
use crate::practice::{Conditions, FormulaRound, Moment};
use crate::run::{CurrentRound, RoomMark};

/// Without the questions that are void.
#[derive(PartialEq)]
pub struct PaperSoFar {
    questions: usize,
    /// The place of each mark, whether it scored, and its hints.
    marks: Vec<(u16, bool, u8)>,
}

impl Seat {
    /// Returns whether there is something new to see.
    pub fn follow(&mut self, state: RoomState, scene: Scene, now: Moment) -> bool {
        let page = self.run.page_number();
        if state.room.contest().is_handed_out() {
            self.follow_marks(state.room, now);
        }
        self.turn(scene, state.room.contest(), now);
        let receipt = Receipt::read(state, self.entrant, &self.token, self.sheet.as_ref());
        let has_changed = std::mem::replace(&mut self.receipt, receipt) != self.receipt;
        let has_key_now = self.take_key(state.room, now);
        self.follow_the_mark(scene, state.room, now);
        self.advance(now) || has_changed || has_key_now || self.run.page_number() != page
    }

    fn follow_marks(&mut self, room: &Room, now: Moment) {
        let contest = room.contest();
        let mut paper = PaperSoFar { questions: contest.question_count(), marks: Vec::new() };
        for (place, asked) in (0..).zip(contest.all_asked()) {
            if asked.is_void {
                paper.questions = paper.questions.saturating_sub(1);
            } else if let Some(mark) = asked.marks.get(&self.entrant) {
                paper.marks.push((place, room.scores().scored(place, self.entrant), mark.hints));
            }
        }
        if self.paper.as_ref() != Some(&paper) {
            let attempt = |&(place, has_scored, _): &(u16, bool, u8)| {
                Some(attempt_of(contest.question(place)?, contest.mark(place, self.entrant), has_scored))
            };
            self.run.set_attempts(paper.marks.iter().filter_map(attempt).collect(), paper.questions, now);
            self.paper = Some(paper);
        }
    }

    /// The place of the question that the scene calls for, if it calls for one.
    fn wanted_place(&self, scene: Scene, contest: &Contest) -> Option<u16> {
        match scene {
            Scene::Open { place, .. } | Scene::Over { place } => Some(place),
            Scene::OwnPace => {
                let is_unmarked =
                    self.sheet.as_ref().is_some_and(|sheet| contest.mark(sheet.place, self.entrant).is_none());
                if is_unmarked || self.stays_for_the_result() || self.run.is_finished() {
                    return None;
                }
                contest.next_for(self.entrant)
            }
            Scene::Waiting | Scene::Paused | Scene::Collecting | Scene::Standings => None,
        }
    }

    /// The pupil has ended the question, and has not yet gone on from it.
    fn stays_for_the_result(&self) -> bool {
        self.run.round().is_some_and(FormulaRound::is_over)
            && (self.run.is_in_a_round() || self.run.debrief().is_some())
    }

    fn turn(&mut self, scene: Scene, contest: &Contest, now: Moment) {
        let Some(place) = self.wanted_place(scene, contest) else { return };
        let wanted = Sheet::id_at(contest, place);
        if self.link.is_none() || self.sheet.as_ref().map(|sheet| sheet.id) == wanted {
            return;
        }
        let next = self.set_aside.take_if(|(sheet, _)| Some(sheet.id) == wanted);
        let Some((sheet, round)) = self.swap(next.or_else(|| Sheet::new(contest, place, now))) else { return };
        let may_go_on = match round.formula() {
            Some(own) if own.conditions().is_at_own_pace() => {
                !contest.is_handed_out() && !own.is_over() && sheet.applied > 0
            }
            _ => !contest.has_rung(sheet.place),
        };
        if may_go_on {
            self.set_aside = Some((sheet, round));
        }
    }

    /// Returns what the seat had before.
    fn swap(&mut self, next: Option<(Sheet, CurrentRound)>) -> Option<(Sheet, CurrentRound)> {
        let (sheet, round) = next.unzip();
        std::mem::replace(&mut self.sheet, sheet).zip(self.run.turn_to(round))
    }

    /// Goes back to the draft that the end of the work cut short.
    pub fn resume_work(&mut self, now: Moment) {
        self.paper = None;
        let is_begun = self.sheet.as_ref().is_some_and(|sheet| sheet.applied > 0);
        if self.set_aside.is_some() || !is_begun {
            let draft = self.set_aside.take();
            self.swap(draft);
        }
        if self.run.round().is_some_and(|round| !round.is_over()) {
            self.reopen(now);
        }
    }

    fn reopen(&mut self, now: Moment) {
        self.run.reopen_round(now);
        if let Some(sheet) = &mut self.sheet {
            sheet.weighed = None;
            sheet.passed_on = None;
        }
    }

    /// Returns whether it has come just now.
    fn take_key(&mut self, room: &Room, now: Moment) -> bool {
        let (Some(sheet), Some(round)) = (&self.sheet, self.run.round_mut()) else { return false };
        let Some(explanation) = room.explanation(sheet.place) else { return false };
        if round.analysis().is_some() || Sheet::id_at(room.contest(), sheet.place) != Some(sheet.id) {
            return false;
        }
        round.set_key(explanation.key.analysis(), Some(explanation.key.lead.clone()), now);
        true
    }

    fn follow_the_mark(&mut self, scene: Scene, room: &Room, now: Moment) {
        let stays = self.stays_for_the_result();
        let (Some(sheet), Some(round)) = (&mut self.sheet, self.run.round()) else { return };
        let receipt = &self.receipt;
        let is_handed_out = room.contest().is_handed_out();
        // At the pupil's own pace, the teacher clears a mark to allow another try.
        let was_cleared = std::mem::replace(&mut sheet.has_mark, receipt.mark.is_some()) && !sheet.has_mark;
        let is_open = match scene {
            Scene::Open { place, .. } => place == sheet.place,
            Scene::OwnPace => !sheet.has_mark && !round.is_over() && !self.run.is_finished(),
            _ => false,
        };
        if was_cleared && is_handed_out || is_open && !self.run.is_in_a_round() {
            return self.reopen(now);
        }
        let is_due = match scene {
            Scene::Over { place } => place == sheet.place && !receipt.is_unmarked,
            Scene::OwnPace => stays && sheet.has_mark,
            _ => false,
        };
        if !is_due {
            return;
        }
        // In a race, a pupil who gave up could pass the answer on.
        let is_secret = round.conditions() == Conditions::Race && is_handed_out || receipt.is_cut_off;
        let key = if is_secret { None } else { room.explanation(sheet.place) };
        let shown =
            ShownMark { mark: receipt.mark.clone(), has_scored: receipt.has_scored, shows_the_key: key.is_some() };
        if self.run.debrief().is_none() || sheet.shown.as_ref() != Some(&shown) {
            let attempt = attempt_of(round.question(), receipt.mark.as_ref(), receipt.has_scored);
            self.run.show_mark(RoomMark { attempt, lead: key.map(|explanation| &explanation.key.lead) });
            sheet.shown = Some(shown);
        }
    }
}
