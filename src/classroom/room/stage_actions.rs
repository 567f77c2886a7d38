//! What each action does to the stage.

use std::time::Duration;

use super::Room;
use crate::classroom::{AfterBell, Call, Naming, Overlay, Reveal, Stage, StageAction, StagePhase};
use crate::practice::{ClockStop, Moment};

/// In a warm-up that goes on by itself: from the bell to the answer, and from there to the next question.
const BEFORE_THE_ANSWER: Duration = Duration::from_secs(3);
const WITH_THE_ANSWER: Duration = Duration::from_secs(10);

impl Room {
    /// Whether an action would do anything now.
    pub fn allows(&self, action: &StageAction) -> bool {
        let stage = &self.stage;
        let contest = &self.contest;
        let is_timed = matches!(stage.phase, StagePhase::Running { .. } | StagePhase::Paused { .. });
        match action {
            _ if contest.is_handed_out() => self.allows_at_own_pace(action),
            StageAction::Invite => contest.open_door().is_some(),
            StageAction::Forward | StageAction::Blank => true,
            // A call is decided with a mark, which no key of a clicker may give.
            StageAction::ClickerForward => self.caller().is_none(),
            StageAction::ClickerBack => self.caller().is_none() && self.allows(&StageAction::Back),
            StageAction::Back => {
                stage.place > 0
                    || stage.is_busy()
                    || self.revealed().is_some()
                    || stage.overlay.is_some()
                    || self.frames() > 0
            }
            // The standings at the end cover nothing that is still to come.
            StageAction::Uncover => match stage.overlay {
                Some(Overlay::Standings { .. } | Overlay::Podium { .. }) => !contest.is_played_out(),
                ref overlay => overlay.is_some(),
            },
            StageAction::Reveal => self.next_reveal().is_some(),
            StageAction::NextQuestion => stage.is_over(),
            StageAction::Exhibit(_) => self.takes_an_answer(),
            StageAction::Call(team) => self.may_call(*team),
            StageAction::Rule(Call::NoSolution) => self.caller().is_some() && self.explanation(stage.place).is_some(),
            StageAction::Rule(_) => self.caller().is_some(),
            StageAction::Pause | StageAction::Ring => is_timed,
            StageAction::Freeze => is_timed && stage.has_clock(),
            StageAction::AnswerKey => !stage.is_busy() && contest.is_played(0),
            // Devices show the route after the bell.
            StageAction::AddTime => {
                is_timed
                    || matches!(stage.phase, StagePhase::Over { rang: Some(_), revealed: 0 })
                        && self.winner().is_none()
                        && contest.open_door().is_none()
            }
            StageAction::Redraw => contest.may_be_redrawn(stage.place),
            StageAction::Standings(_) => {
                !stage.is_busy() && !contest.entrants().is_empty() && contest.activity().has_places()
            }
            StageAction::Ask(_) => !contest.is_played_out(),
            StageAction::Revisit(place) => !stage.is_busy() && contest.is_played(*place),
        }
    }

    /// Whether a pupil's answer can be judged for the room now. A lesson without a clock need not wait for a bell.
    pub fn takes_an_answer(&self) -> bool {
        let is_talked_over =
            self.contest.plan().lesson().is_some() && self.stage.phase == StagePhase::Running { deadline: None };
        self.stage.is_over() || self.caller().is_some() || is_talked_over
    }

    /// Of a projected lesson's diagrams.
    fn frames(&self) -> usize {
        self.contest.plan().lesson().map_or(0, |lesson| lesson.frames().count())
    }

    pub fn revealed(&self) -> Option<Reveal> {
        let StagePhase::Over { revealed, .. } = self.stage.phase else { return None };
        self.teaching(self.stage.place)?.reveals().nth(revealed.checked_sub(1)?)
    }

    /// The hint can be asked for while the solver is still at work, and shows when it is done.
    pub fn next_reveal(&self) -> Option<Reveal> {
        match self.stage.phase {
            StagePhase::Over { revealed: 0, .. } => Some(Reveal::Hint),
            StagePhase::Over { revealed, .. } => self.teaching(self.stage.place)?.reveals().nth(revealed),
            _ => None,
        }
    }

    /// Whether going forward after the bell reveals more, and does not leave the question.
    pub fn leads_to_reveal(&self) -> bool {
        match self.stage.phase {
            StagePhase::Over { revealed: 0, .. } => self.contest.plan().after_bell != AfterBell::NextQuestion,
            _ => self.next_reveal().is_some() || self.teaching(self.stage.place).is_none(),
        }
    }

    /// Call [`Self::advance`] afterwards, which starts and ends questions.
    pub(in crate::classroom) fn act(&mut self, action: StageAction, now: Moment) {
        if self.collecting.is_some() {
            return;
        }
        self.has_failed = false;
        // The teacher takes over, except to give a team its point.
        if !matches!(action, StageAction::Call(_)) {
            self.stage.goes_on = None;
        }
        let is_ring_asked = self.stage.ring_asked.take().is_some();
        let action = match action {
            StageAction::ClickerForward
                if matches!(self.stage.phase, StagePhase::Running { .. }) && self.stage.overlay.is_none() =>
            {
                if is_ring_asked || !self.stage.has_clock() {
                    StageAction::Ring
                } else {
                    return self.stage.ring_asked = Some(now);
                }
            }
            StageAction::ClickerForward if self.allows(&action) => StageAction::Forward,
            StageAction::ClickerBack if self.allows(&action) => StageAction::Back,
            action => action,
        };
        // As in a slide show, the first press only brings a blank screen back.
        let was_blank = std::mem::take(&mut self.stage.is_blank);
        if !self.allows(&action)
            || was_blank && matches!(action, StageAction::Forward | StageAction::Back | StageAction::Blank)
        {
            return;
        }
        let overlay = if action == StageAction::Blank { None } else { self.stage.overlay.take() };
        match (action, overlay) {
            (StageAction::Forward | StageAction::Invite | StageAction::Uncover, Some(Overlay::Invitation))
                if self.contest.asked(0).is_none() && self.frames() > 0 =>
            {
                self.stage.overlay = Some(Overlay::Idea { frame: 0 })
            }
            (StageAction::Invite, Some(Overlay::Invitation)) => {}
            (StageAction::Invite, _) => {
                // Pupils at their own pace need no stage, and work on.
                if !self.contest.is_handed_out() {
                    self.stage.pause(now);
                }
                self.stage.overlay = Some(Overlay::Invitation);
            }
            (StageAction::Forward, Some(last @ (Overlay::Invitation | Overlay::Idea { .. })))
                if self.stage.phase == StagePhase::Ready && self.turned(last.clone(), 1).is_none() =>
            {
                self.forward(now)
            }
            (StageAction::Ring, _) if self.contest.is_handed_out() && self.contest.open_door().is_some() => {
                self.collecting = Some((0, now))
            }
            (StageAction::Ring, _) if self.contest.is_handed_out() => self.take_in(),
            (StageAction::Forward, Some(overlay)) => self.stage.overlay = self.turned(overlay, 1),
            (StageAction::Back, Some(overlay)) => self.stage.overlay = self.turned(overlay, -1),
            (StageAction::Standings(_), Some(Overlay::Standings { .. } | Overlay::Podium { .. })) => {}
            (StageAction::AnswerKey, _) => self.stage.overlay = Some(Overlay::AnswerKey { page: 0 }),
            (StageAction::Freeze, _) => {
                self.forward(now);
                self.stage.is_frozen = true;
            }
            (StageAction::Forward, None)
                if matches!(self.stage.phase, StagePhase::Running { .. })
                    && !self.stage.has_clock()
                    && !self.contest.is_handed_out() =>
            {
                self.stage.run_out(now)
            }
            (StageAction::Uncover | StageAction::ClickerForward | StageAction::ClickerBack, _) => {}
            (StageAction::Forward, None) | (StageAction::Pause, _) => self.forward(now),
            (StageAction::Back, None) => self.back(now),
            (StageAction::Reveal, _) if self.holds_ideas_back() => self.reveal(0),
            (StageAction::Reveal, _) => self.reveal(1),
            (StageAction::NextQuestion, _) => self.next_question(),
            (StageAction::Ring, _) => self.stage.run_out(now),
            (StageAction::AddTime, _) => self.stage.add_time(now),
            (StageAction::Redraw, _) => {
                self.redrawn = Some(self.stage.place);
                self.start_afresh(self.stage.place, self.stage.phase != StagePhase::Ready);
            }
            (StageAction::Blank, _) => {
                self.stage.pause(now);
                self.stage.is_blank = true;
            }
            (StageAction::Standings(naming), _) => self.show_standings(naming),
            (StageAction::Ask(question), _) => {
                let place = self.contest.next_place();
                self.redrawn = self.redrawn.filter(|redrawn| *redrawn != place);
                self.drafts.insert(place, question);
                self.start_afresh(place, true);
            }
            (StageAction::Revisit(place), _) => self.go_to(place),
            (StageAction::Exhibit(exhibit), _) => self.exhibit(exhibit, now),
            (StageAction::Call(team), _) => self.call(team, now),
            (StageAction::Rule(call), _) => self.rule(call, now),
        }
    }

    /// Stops the clock, for when the room can no longer see the stage.
    pub(in crate::classroom) fn hold(&mut self, now: Moment) {
        if !self.contest.is_handed_out() {
            self.stage.pause(now);
        }
    }

    /// Stops the clock after the computer has slept.
    pub fn sleep(&mut self, now: Moment) {
        if self.stage.is_timed() {
            self.stage.pause(now);
            self.stage.stop = ClockStop::Away;
        }
    }

    fn start_afresh(&mut self, place: u16, at_once: bool) {
        self.go_to(place);
        self.stage.phase = if at_once { StagePhase::Waiting } else { StagePhase::Ready };
    }

    /// The next page of an overlay, or the one before. `None` past its ends.
    pub fn turned(&self, overlay: Overlay, step: isize) -> Option<Overlay> {
        let within = |page: usize, count: usize, per_page: usize| {
            page.checked_add_signed(step).filter(|page| page * per_page < count)
        };
        match overlay {
            Overlay::Standings { page, naming } => within(page, self.named(naming).len(), Stage::STANDINGS_PER_PAGE)
                .map(|page| Overlay::Standings { page, naming }),
            Overlay::Podium { shown } => shown.checked_add_signed(step).map(|shown| {
                if shown > self.podium().len() {
                    Overlay::Standings { page: 0, naming: Naming::Leaders }
                } else {
                    Overlay::Podium { shown }
                }
            }),
            Overlay::AnswerKey { page } => {
                within(page, self.paper_places().len(), Stage::ANSWERS_PER_PAGE).map(|page| Overlay::AnswerKey { page })
            }
            Overlay::Idea { frame } => {
                let frame = frame.saturating_add_signed(step);
                (frame < self.frames()).then_some(Overlay::Idea { frame })
            }
            Overlay::Exhibit(_) | Overlay::Invitation => None,
        }
    }

    pub(super) fn time_the_next_step(&mut self, now: Moment) {
        self.stage.goes_on =
            (self.contest.plan().after_bell == AfterBell::Automatic).then_some(now + BEFORE_THE_ANSWER);
    }

    pub(super) fn go_on_by_itself(&mut self, now: Moment) {
        if self.stage.goes_on.is_none_or(|due| now < due) {
            return;
        }
        let Some(teaching) = self.teaching(self.stage.place) else { return };
        if self.revealed().is_some() {
            self.stage.goes_on = None;
            return self.next_question();
        }
        let revealed = teaching.reveals().take_while(|reveal| *reveal != Reveal::Ways).count();
        self.stage.phase = StagePhase::Over { rang: None, revealed };
        self.stage.goes_on = Some(now + WITH_THE_ANSWER);
    }

    fn forward(&mut self, now: Moment) {
        match self.stage.phase {
            StagePhase::Ready if self.contest.is_handed_out() => self.stage.run(self.stage.limit, now),
            StagePhase::Ready => self.stage.phase = StagePhase::Waiting,
            // A double click must not cut the draw short.
            StagePhase::Waiting | StagePhase::Drawing { .. } => {}
            StagePhase::Running { .. } => self.stage.pause(now),
            StagePhase::Paused { left } => self.stage.run(left, now),
            StagePhase::Called { .. } => self.rule(Call::Right, now),
            StagePhase::Over { .. } if self.stage.has_just_rung(now) => {}
            StagePhase::Over { .. } if self.leads_to_reveal() => self.reveal(self.next_reveal().is_some().into()),
            StagePhase::Over { .. } => self.next_question(),
        }
    }

    fn back(&mut self, now: Moment) {
        match self.stage.phase {
            StagePhase::Waiting | StagePhase::Drawing { .. } | StagePhase::Running { .. } => self.stage.pause(now),
            StagePhase::Paused { .. } => self.go_to(self.stage.place),
            StagePhase::Called { .. } => self.rule(Call::Wrong, now),
            StagePhase::Over { revealed: 1.., .. } => self.reveal(-1),
            StagePhase::Ready | StagePhase::Over { .. } if self.stage.place == 0 && self.frames() > 0 => {
                self.stage.overlay = Some(Overlay::Idea { frame: self.frames() - 1 })
            }
            StagePhase::Ready | StagePhase::Over { .. } => self.go_to(self.stage.place.saturating_sub(1)),
        }
    }

    fn reveal(&mut self, more: isize) {
        if let StagePhase::Over { revealed, .. } = self.stage.phase {
            self.stage.phase = StagePhase::Over { rang: None, revealed: revealed.saturating_add_signed(more) };
        }
    }

    /// A new round waits on its title. Within a round the next draw starts at once.
    fn next_question(&mut self) {
        let place = self.stage.place.saturating_add(1);
        match self.contest.progress(place) {
            Some(_) if self.contest.is_played(place) => self.go_to(place),
            Some(progress) => self.start_afresh(place, progress.number > 1),
            None => self.show_standings(Naming::Leaders),
        }
    }
}
