//! The round on the board: its solving, its hints, and saving it.

use std::time::Duration;

use egui::{Context, Rect, Ui};

use crate::coach::{Attempt, AttemptId, JournalRecord, Source, Timing};
use crate::course::Help;
use crate::editor::Building;
use crate::practice::{Conditions, Dealt, Draft, Ending, Event, Given, Moment, Round, RoundPhase, Run};
use crate::solver::routes::KnownFacts;
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::records::Records;
use crate::ui::screens::debrief::Debrief;

/// The winning tile is seen to arrive before the result opens.
const PAUSE_ON_WIN: Duration = Duration::from_millis(450);

/// All that differs between a round of formulas and a round of digit splitting.
pub trait RoundBoard: Default {
    type Draft: Draft;

    /// Shows the round for one frame, and sends it the pupil's keys and clicks. `index` is its place in the run.
    fn play(
        &mut self,
        ui: &mut Ui,
        look: Look,
        round: &mut Round<Self::Draft>,
        run: &Run,
        index: usize,
    ) -> Vec<BoardRequest>;

    /// Its part of the top bar. Returns the way to build answers, if the pupil has just changed it.
    fn header(_: &mut Ui, _: Look, _: Rect, _: &mut Round<Self::Draft>, _: Building) -> Option<Building> {
        None
    }

    /// Closes whatever lies over the board. Returns whether there was anything.
    fn uncover(&mut self) -> bool {
        false
    }

    /// Whether the last tile to be made is the target.
    fn is_won_by_a_tile(round: &Round<Self::Draft>) -> bool;

    fn debrief(context: &Context, attempt: Attempt, round: &Round<Self::Draft>) -> Option<Debrief>;
}

/// What a board cannot do by itself.
pub enum BoardRequest {
    Hint,
    Stop,
}

/// How a round leaves the board. An attempt is on the disk by then.
pub enum Turn {
    Over(Attempt),
    Stopped(Option<Attempt>),
}

pub struct Current<B: RoundBoard> {
    pub round: Round<B::Draft>,
    pub board: B,
    /// When the round was first seen to be over.
    pub ended: Option<Moment>,
    solving: Option<Job<Dealt>>,
    hinting: Option<Job<<B::Draft as Draft>::Event>>,
    saving: Option<(Attempt, Job<()>)>,
    /// The pupil has stopped playing, and leaves once the round is on disk.
    is_leaving: bool,
}

impl<B: RoundBoard> Current<B> {
    /// `solving` is for a round that began before the solver was done.
    pub fn new(round: Round<B::Draft>, solving: Option<Job<Dealt>>) -> Self {
        Self { round, board: B::default(), ended: None, solving, hinting: None, saving: None, is_leaving: false }
    }

    /// Returns whether the round can be left at once. If not, it is given up, and left when it is on the disk.
    pub fn stop(&mut self, records: &Records, now: Moment) -> bool {
        if let Some(unfinished) = self.round.unfinished(now) {
            if unfinished.is_begun() {
                records.save(JournalRecord::Unfinished(unfinished.into()));
            }
            return true;
        }
        // A mock contest can be carried on, so stopping must not be a way to change a question that has been seen.
        let is_seen_in_mock =
            matches!(self.round.source(), Source::Mock(_)) && !matches!(self.round.phase(), RoundPhase::Drawing { .. });
        // Stopping must not wipe from the record an answer, a hint, a sleep, or the sight of a question that comes again.
        self.is_leaving = is_seen_in_mock
            || self.round.is_over()
            || !self.round.hints_taken().is_empty() && self.round.help() != Help::Guided
            || self.round.has_slept()
            || matches!(self.round.source(), Source::Daily | Source::Set);
        if self.is_leaving {
            self.round.handle(Event::GiveUp, now);
        }
        !self.is_leaving
    }

    /// As late as can be, since the journal may still be unread when a round starts.
    pub fn learn_facts(&mut self, run: &Run, index: usize, records: &Records) {
        let learnt = || records.snapshot().map(|snapshot| snapshot.review.facts.known());
        let taught = self.round.exercise().map(|exercise| exercise.known.clone());
        self.round.known = taught.or(run.fact(index).map(KnownFacts::only)).or_else(learnt).unwrap_or_default();
    }

    /// Shows the board for one frame.
    pub fn play(&mut self, ui: &mut Ui, look: Look, run: &Run, index: usize, records: &Records) -> Option<Turn> {
        let before = self.round.unfinished(look.now);
        if let Some(dealt) = Job::take_finished(&mut self.solving) {
            self.round.set_solved(dealt);
        }
        if let Some(hint) = Job::take_finished(&mut self.hinting) {
            self.round.send(hint, look.now);
        }
        self.round.tick(look.now);
        let requests = self.board.play(ui, look, &mut self.round, run, index);
        // A hint that is still being sought would be for a board that has gone.
        if self.round.unfinished(look.now).map(|now| now.moves) != before.clone().map(|before| before.moves) {
            self.hinting = None;
        }
        for request in requests {
            match request {
                BoardRequest::Hint if self.hinting.is_none() => {
                    self.learn_facts(run, index, records);
                    self.hinting = Draft::ask_hint(&mut self.round).map(|search| Job::spawn(ui.ctx(), search));
                }
                BoardRequest::Stop if self.stop(records, look.now) => return Some(Turn::Stopped(None)),
                BoardRequest::Hint | BoardRequest::Stop => {}
            }
            ui.ctx().request_repaint();
        }
        if let Some(unfinished) = self.round.unfinished(look.now).filter(|now| Some(now) != before.as_ref()) {
            records.save(JournalRecord::Unfinished(unfinished.into()));
        }
        self.save(ui.ctx(), records, look.now)
    }

    fn save(&mut self, context: &Context, records: &Records, now: Moment) -> Option<Turn> {
        match (self.round.phase(), self.round.conditions()) {
            // The end of a sprint may come a moment into a question, which is no miss.
            (RoundPhase::Over(Ending { timing: Timing::AtBell, given: Given::Nothing }), Conditions::Sprint { .. })
                if !self.round.has_slept() =>
            {
                return Some(Turn::Stopped(None));
            }
            (RoundPhase::Over(_), _) if self.saving.is_none() => {
                let attempt = self.round.attempt(AttemptId(rand::random()), &records.date())?;
                (self.ended, self.saving) = (Some(now), Some((attempt.clone(), records.save(attempt.into()))));
            }
            _ => {}
        }
        let opens = self.ended? + PAUSE_ON_WIN;
        if B::is_won_by_a_tile(&self.round) && now < opens {
            context.request_repaint_after(opens - now);
            return None;
        }
        let (attempt, _) = self.saving.take_if(|(_, job)| job.poll().is_some())?;
        Some(if self.is_leaving { Turn::Stopped(Some(attempt)) } else { Turn::Over(attempt) })
    }
}
