//! What the room sees, and its clock.

use std::time::Duration;

use super::{EntrantId, Exhibit};
use crate::practice::{ClockStop, Moment};
use crate::rules::Question;

/// What the teacher asks of the stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StageAction {
    /// Whatever comes next.
    Forward,
    Back,
    /// As `Forward`, but a clicker has no key for the bell, so two of these ring it.
    ClickerForward,
    ClickerBack,
    Reveal,
    NextQuestion,
    Pause,
    Ring,
    AddTime,
    Redraw,
    Blank,
    /// Takes away the standings or a pupil's answer.
    Uncover,
    Standings(Naming),
    /// The answers to all questions so far, for pupils who mark each other's papers.
    AnswerKey,
    /// Shows how to join the live room, or takes that away.
    Invite,
    /// Stops the clock and leaves the question in view.
    Freeze,
    /// A question of the teacher's own, to be played next.
    Ask(Question),
    /// A question that has been played.
    Revisit(u16),
    Exhibit(Box<Exhibit>),
    /// This team calls. After the bell it gets the point instead, or loses the one that it has.
    Call(EntrantId),
    Rule(Call),
}

/// What the teacher makes of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Right,
    Wrong,
    /// The team says that there is none, and the solver decides.
    NoSolution,
    Withdrawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StagePhase {
    /// The question is hidden.
    Ready,
    /// Told to start before the question was dealt.
    Waiting,
    Drawing {
        since: Moment,
    },
    /// Without a time limit there is no deadline, and no time is `left` in the next two.
    Running {
        deadline: Option<Moment>,
    },
    /// The question is hidden.
    Paused {
        left: Option<Duration>,
    },
    /// The clock stands while a team gives its answer.
    Called {
        team: EntrantId,
        left: Option<Duration>,
    },
    /// `rang` is known only for a bell that has just rung.
    Over {
        rang: Option<Moment>,
        revealed: usize,
    },
}

/// What stands in front of the question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overlay {
    Standings {
        page: usize,
        naming: Naming,
    },
    /// With how many of its places have been revealed.
    Podium {
        shown: usize,
    },
    AnswerKey {
        page: usize,
    },
    Exhibit(Box<Exhibit>),
    /// How to join the live room.
    Invitation,
    /// A lesson's diagrams, at this place among their frames.
    Idea {
        frame: usize,
    },
}

/// Whom the standings on the projector name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Leaders,
    Everyone,
}

/// What the room should hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Warning,
    Bell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub place: u16,
    pub phase: StagePhase,
    /// The time for this question, with what was added. Without one, the teacher ends it.
    pub limit: Option<Duration>,
    pub overlay: Option<Overlay>,
    pub is_blank: bool,
    /// Why the clock was last paused.
    pub stop: ClockStop,
    /// Whether the question stays in view during this pause.
    pub is_frozen: bool,
    /// When a warm-up that goes on by itself takes its next step.
    pub(super) goes_on: Option<Moment>,
    /// The teams whose call on this question was wrong.
    pub out: Vec<EntrantId>,
    /// When a clicker asked for the bell. It must ask twice.
    pub ring_asked: Option<Moment>,
    /// The seconds that were left at the last warning.
    warned: Option<u64>,
}

impl Stage {
    /// From one tile of the draw to the next.
    pub const TILE_TIME: Duration = Duration::from_millis(700);
    pub const ADDED_TIME: Duration = Duration::from_secs(10);
    pub const WARNING_SECONDS: u64 = 5;
    pub const STANDINGS_PER_PAGE: usize = 8;
    pub const ANSWERS_PER_PAGE: usize = 10;
    /// A press this soon after the bell was meant for the running clock.
    const DEAF_AFTER_BELL: Duration = Duration::from_millis(600);
    const TIME_TO_CONFIRM: Duration = Duration::from_secs(3);

    pub(super) fn new(place: u16, phase: StagePhase, limit: Option<Duration>) -> Self {
        Self {
            place,
            phase,
            limit,
            overlay: None,
            is_blank: false,
            stop: ClockStop::Asked,
            is_frozen: false,
            goes_on: None,
            out: Vec::new(),
            ring_asked: None,
            warned: None,
        }
    }

    /// `None` unless the clock is running or has been stopped.
    pub fn time_left(&self, now: Moment) -> Option<Duration> {
        match self.phase {
            StagePhase::Running { deadline } => Some(deadline?.saturating_sub(now)),
            StagePhase::Paused { left } | StagePhase::Called { left, .. } => left,
            _ => None,
        }
    }

    /// Whether a question is under way, so that nothing else should take the stage.
    pub fn is_busy(&self) -> bool {
        !matches!(self.phase, StagePhase::Ready | StagePhase::Over { .. })
    }

    pub fn has_clock(&self) -> bool {
        self.limit.is_some()
    }

    /// Whether it changes as time passes.
    pub fn is_timed(&self) -> bool {
        self.goes_on.is_some() || matches!(self.phase, StagePhase::Drawing { .. } | StagePhase::Running { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, StagePhase::Over { .. })
    }

    pub(super) fn has_just_rung(&self, now: Moment) -> bool {
        matches!(self.phase, StagePhase::Over { rang: Some(rang), .. } if now < rang + Self::DEAF_AFTER_BELL)
    }

    /// Lets time pass for a question of so many digits. The clock starts once the target has landed.
    pub(super) fn advance(&mut self, digits: usize, now: Moment) -> Option<Signal> {
        if let StagePhase::Drawing { since } = self.phase
            && let start = since + Self::TILE_TIME * (digits as u32 + 1)
            && now >= start
        {
            self.run(self.limit, start);
        }
        let StagePhase::Running { deadline: Some(deadline) } = self.phase else { return None };
        self.ring_asked.take_if(|asked| now >= deadline.min(*asked + Self::TIME_TO_CONFIRM));
        if now >= deadline {
            self.phase = StagePhase::Over { rang: Some(now), revealed: 0 };
            return Some(Signal::Bell);
        }
        let seconds = (deadline - now).as_secs_f64().ceil() as u64;
        (self.warned.replace(seconds) != Some(seconds) && seconds <= Self::WARNING_SECONDS).then_some(Signal::Warning)
    }

    pub(super) fn pause(&mut self, now: Moment) {
        self.stop = ClockStop::Asked;
        self.ring_asked = None;
        self.is_frozen = false;
        self.goes_on = None;
        match self.phase {
            StagePhase::Running { .. } => self.phase = StagePhase::Paused { left: self.time_left(now) },
            StagePhase::Waiting | StagePhase::Drawing { .. } => self.phase = StagePhase::Ready,
            _ => {}
        }
    }

    pub(super) fn run(&mut self, left: Option<Duration>, now: Moment) {
        self.phase = StagePhase::Running { deadline: left.map(|left| now + left) };
    }

    /// The bell rings as soon as time is next let pass.
    pub(super) fn run_out(&mut self, now: Moment) {
        self.run(Some(Duration::ZERO), now);
    }

    /// After the bell too, while nothing has been revealed.
    pub(super) fn add_time(&mut self, now: Moment) {
        self.limit = self.limit.map(|limit| limit + Self::ADDED_TIME);
        match &mut self.phase {
            StagePhase::Running { deadline: Some(time) } | StagePhase::Paused { left: Some(time) } => {
                *time += Self::ADDED_TIME;
            }
            StagePhase::Over { .. } => self.run(self.has_clock().then_some(Self::ADDED_TIME), now),
            _ => {}
        }
    }
}
