//! What stands in the top bar during a run, in place of the tabs.

use std::time::Duration;

use egui::{Ui, vec2};

use super::Play;
use super::current::RoundBoard;
use crate::coach::Source;
use crate::practice::{Conditions, Draft, Event, RoundPhase, RunKind};
use crate::ui::commands::Command;
use crate::ui::screen::{Go, Shared};
use crate::ui::theme::{GAP, Type, height, icon_size, width};
use crate::ui::top_bar::room_before_switches;
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Icon, cell, columns, describe, pips, text};
use crate::ui::{Look, keyboard};

/// How long a second press has to confirm that a contest or a sprint should stop.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(3);

impl<B: RoundBoard> Play<B> {
    pub(super) fn show_header(&mut self, ui: &mut Ui, look: Look, shared: &mut Shared) -> Option<Go> {
        let (words, colours) = (look.words, look.colours);
        if self.wants_to_leave(ui, look) {
            let playing = self.current.as_mut().filter(|_| self.result.is_none());
            if playing.is_none_or(|current| !current.board.uncover() && current.stop(&shared.records, look.now)) {
                return Some(self.stop());
            }
        }
        ui.add_space(GAP);
        if matches!(self.run.kind, RunKind::Lesson(..) | RunKind::Placement) {
            self.show_steps(ui, look);
        } else {
            text(ui, words.game(self.run.game()), Type::Strong, colours.text);
            if let Some(place) = words.place_in_run(&self.run, self.index()).filter(|_| self.gate.is_none()) {
                text(ui, place, Type::Body, colours.muted);
            }
            self.show_score(ui, look);
        }
        let name = match (self.run.puzzle(self.index()), self.current.as_ref().map(|current| current.round.source())) {
            (Some((idea, _)), _) => words.chapter(idea).into_iter().next(),
            (_, Some(Source::BroughtBack)) => words.source(Source::BroughtBack),
            _ => self.run.fact(self.index()).map(|fact| words.fact(fact)).or(words.run_kind(&self.run.kind)),
        };
        let [_, title, own] = columns(room_before_switches(ui), [Fixed(0.0), Shares(1.0), Fixed(width::WIDE_BUTTON)]);
        // A lesson has no choice of how to build the answer, so its name may take that room too.
        let title = if self.run.lesson().is_some() { title.union(own) } else { title };
        cell(ui, title, name.unwrap_or_default(), Type::Strong, colours.accent.ink);
        let current = self.current.as_mut().filter(|_| self.result.is_none())?;
        self.run.options.building = B::header(ui, look, own, &mut current.round, self.run.options.building)?;
        *shared.settings.building(Some(self.run.game())) = self.run.options.building;
        None
    }

    /// A dot for each question, for a pupil who may not read yet.
    fn show_steps(&self, ui: &mut Ui, look: Look) {
        let (count, done) = (
            self.run.rounds().unwrap_or(0),
            Vec::from_iter(self.run.first_tries().map(|one| one.attempt.is_good_enough())),
        );
        let (_, row) = ui.allocate_space(vec2(count as f32 * width::ICON, height::LINE));
        pips(ui, look, row, &done, count);
        describe(ui, row, "steps", &look.words.play_progress(self.index() + 1, count));
    }

    fn show_score(&self, ui: &mut Ui, look: Look) {
        let (solved, ink) = (self.run.solved(), look.colours.good.ink);
        match self.run.points() {
            _ if !self.run.has_summary() => {}
            Some(points) => drop(text(ui, look.words.points(points), Type::Strong, ink)),
            None if solved > 0 && self.run.conditions() == Conditions::Practice => {
                let (_, place) = ui.allocate_space(vec2(width::ICON, height::LINE));
                Icon::Tick.paint(ui.painter(), place.right_center() - vec2(GAP, 0.0), icon_size::BODY, ink);
                text(ui, look.words.play_solved(solved), Type::Strong, ink);
            }
            None => {}
        }
    }

    /// Shows the first button. Outside a contest or a sprint, the board or the result reads its key.
    fn wants_to_leave(&mut self, ui: &mut Ui, look: Look) -> bool {
        match self.run.conditions() {
            _ if B::Draft::IS_KEPT => Button::back(look).show(ui, look).clicked(),
            Conditions::Practice if self.current.as_ref().is_some_and(|current| !current.round.has_clock()) => {
                Button::back(look).show(ui, look).clicked()
            }
            Conditions::Practice => {
                self.pause_button(ui, look);
                false
            }
            _ => self.stop_button(ui, look),
        }
    }

    fn pause_button(&mut self, ui: &mut Ui, look: Look) {
        let round = self.current.as_mut().map(|current| &mut current.round);
        let round = round.filter(|round| *round.phase() == RoundPhase::Playing);
        let pause =
            Button::new(look.words.play_pause()).icon(Icon::Pause).command(Command::Back).enabled(round.is_some());
        if pause.show(ui, look).on_hover_text(look.words.help_costs()).clicked()
            && let Some(round) = round
        {
            round.handle(Event::Pause, look.now);
            keyboard::drop_focus(ui.ctx());
        }
    }

    /// The clock runs on while it asks. Returns whether the pupil stops.
    fn stop_button(&mut self, ui: &mut Ui, look: Look) -> bool {
        self.stop_asked.take_if(|asked| look.now > *asked + TIME_TO_CONFIRM);
        let name = if self.stop_asked.is_some() { look.words.play_really_stop() } else { look.words.play_end_run() };
        let button = Button::new(name).keyed("stop").command(Command::Back).selected(self.stop_asked.is_some());
        let is_pressed = button.pressed(ui, look);
        if is_pressed {
            keyboard::drop_focus(ui.ctx());
            ui.ctx().request_repaint();
        }
        is_pressed && (self.started == 0 || self.stop_asked.replace(look.now).is_some())
    }
}
