//! The round on the board: its keys and clicks, its hints, and saving it.

use egui::{Context, Ui};

use super::{Action, board, hint_panel, score_panel};
use crate::coach::{Attempt, AttemptId, Guide, Source, Timing};
use crate::editor::{CaretMove, Edit, StepTile};
use crate::practice::{Conditions, Dealt, Ending, Event, Given, Moment, Round, RoundPhase, Run};
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::keyboard::{self, CALL_KEY, RoundCommand, SKIP_KEY};
use crate::ui::records::Records;
use crate::ui::widgets::{TileTable, place_above_or_below};

/// How a round leaves the board. An attempt is on the disk by then.
pub enum Turn {
    Over(Attempt),
    Stopped(Option<Attempt>),
}

pub struct Current {
    pub round: Round,
    table: TileTable<StepTile>,
    solving: Option<Job<Dealt>>,
    hinting: Option<Job<Guide>>,
    saving: Option<(Attempt, Job<()>)>,
    /// The pupil has stopped playing, and leaves once the round is on disk.
    is_leaving: bool,
}

impl Current {
    /// `solving` is for a round that began before the solver was done.
    pub fn new(round: Round, solving: Option<Job<Dealt>>) -> Self {
        Self { round, table: TileTable::default(), solving, hinting: None, saving: None, is_leaving: false }
    }

    /// Returns whether the round can be left at once. If not, it is given up, and left when it is on the disk.
    pub fn stop(&mut self, now: Moment) -> bool {
        // Stopping must not wipe from the record a hint, a sleep, or the sight of a question that comes again.
        self.is_leaving = self.round.guide().is_some()
            || self.round.has_slept()
            || matches!(self.round.source(), Source::Daily | Source::Set);
        if self.is_leaving {
            self.round.handle(Event::GiveUp, now);
        }
        !self.is_leaving
    }

    /// Shows the board for one frame.
    pub fn play(&mut self, ui: &mut Ui, look: Look, run: &Run, records: &Records) -> Option<Turn> {
        if let Some(dealt) = Job::take_finished(&mut self.solving) {
            self.round.set_solved(dealt);
        }
        if let Some(guide) = Job::take_finished(&mut self.hinting) {
            self.round.handle(Event::Hint(guide.into()), look.now);
        }
        self.round.tick(look.now);
        for command in keyboard::commands(ui) {
            self.obey(command, ui.ctx(), look.now);
        }
        // By the key and not its text, which repeats while it is held.
        if self.round.conditions() != Conditions::Practice && keyboard::pressed_once(ui, SKIP_KEY) {
            self.round.handle(Event::GiveUp, look.now);
        }
        let side = |ui: &mut Ui, rect| match self.round.conditions() {
            Conditions::Practice => hint_panel::show(ui, look, rect, &self.round),
            _ => score_panel::show(ui, look, rect, &self.round, run),
        };
        for action in board::show(ui, look, &self.round, &mut self.table, side) {
            match action {
                Action::Command(command) => self.obey(command, ui.ctx(), look.now),
                Action::CallNoSolution => self.round.handle(Event::CallNoSolution, look.now),
                Action::GiveUp => self.round.handle(Event::GiveUp, look.now),
                Action::Stop if self.stop(look.now) => return Some(Turn::Stopped(None)),
                Action::Stop => {}
            }
            ui.ctx().request_repaint();
        }
        self.save(records)
    }

    fn obey(&mut self, command: RoundCommand, context: &Context, now: Moment) {
        let (editor, is_paused) = (self.round.workings().editor(), self.round.is_paused());
        let vertical =
            |direction| place_above_or_below(editor, direction).map(|place| Edit::Place(place, CaretMove::Move));
        let is_skip = |key: char| {
            self.round.conditions() != Conditions::Practice && SKIP_KEY.name().contains(key.to_ascii_uppercase())
        };
        let event = match command {
            RoundCommand::Edit(Edit::Type(key)) if is_skip(key) => None,
            RoundCommand::Edit(Edit::Type(key))
                if key.eq_ignore_ascii_case(&CALL_KEY) && self.round.may_be_called() =>
            {
                Some(Event::CallNoSolution)
            }
            RoundCommand::Edit(edit) => Some(Event::Edit(edit)),
            RoundCommand::Up => vertical(-1.0).map(Event::Edit),
            RoundCommand::Down => vertical(1.0).map(Event::Edit),
            // In a contest or a sprint, Esc is for stopping.
            RoundCommand::Pause if self.round.conditions() != Conditions::Practice => None,
            RoundCommand::Confirm | RoundCommand::Pause if is_paused => Some(Event::Resume),
            RoundCommand::Confirm => Some(Event::HandIn),
            RoundCommand::Pause => Some(Event::Pause),
            RoundCommand::Copy | RoundCommand::Cut => {
                let workings = self.round.workings();
                context.copy_text(if workings.steps().is_some() { workings.text() } else { editor.copied_text() });
                let erase = if editor.selection().is_some() { Edit::Backspace } else { Edit::Clear };
                (command == RoundCommand::Cut).then_some(Event::Edit(erase))
            }
            RoundCommand::Hint => {
                if let Some(request) = self.round.hint_request().filter(|_| self.hinting.is_none()) {
                    self.hinting = Some(Job::spawn(context, move |cancel| request.guide(cancel).ok()));
                }
                None
            }
        };
        event.into_iter().for_each(|event| self.round.handle(event, now));
    }

    fn save(&mut self, records: &Records) -> Option<Turn> {
        match (self.round.phase(), self.round.conditions()) {
            // The end of a sprint may come a moment into a question, which is no miss.
            (RoundPhase::Over(Ending { timing: Timing::AtBell, given: Given::Nothing }), Conditions::Sprint { .. })
                if !self.round.has_slept() =>
            {
                return Some(Turn::Stopped(None));
            }
            (RoundPhase::Over(_), _) if self.saving.is_none() => {
                let attempt = self.round.attempt(AttemptId(rand::random()), &records.date())?;
                self.saving = Some((attempt.clone(), records.save(attempt.into())));
            }
            _ => {}
        }
        let (attempt, _) = self.saving.take_if(|(_, job)| job.poll().is_some())?;
        Some(if self.is_leaving { Turn::Stopped(Some(attempt)) } else { Turn::Over(attempt) })
    }
}
