//! The result of a round, and the way on from it.

use std::time::Duration;

use egui::{Align, Context, Event, Key, Layout, Ui, UiBuilder};

use crate::coach::{Attempt, AttemptId, Timing};
use crate::practice::{Ending, Moment, Round, RoundPhase};
use crate::ui::screens::debrief::Debrief;
use crate::ui::theme::{GAP, KEY_HEIGHT};
use crate::ui::widgets::{Button, Icon, Style, scrolling, within};
use crate::ui::{Look, keyboard};

/// Keys and clicks do nothing for this long. A pupil caught by the bell is still typing, and each key extends it.
pub const DEAF_AFTER_BELL: Duration = Duration::from_millis(1_200);
const DEAF_AFTER_HAND_IN: Duration = Duration::from_millis(300);
const BADGE_ARRIVAL: Duration = Duration::from_millis(280);

/// What follows this result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Onward {
    Next,
    Summary,
    Back,
}

pub enum ResultChoice {
    GoOn,
    Stop,
    KeepTrying(AttemptId),
}

pub struct ResultView {
    debrief: Debrief,
    was_caught: bool,
    opened: Moment,
    deaf_until: Moment,
}

impl ResultView {
    pub fn new(context: &Context, attempt: Attempt, round: &Round, now: Moment) -> Self {
        let judgement = match round.phase() {
            RoundPhase::Over(Ending { given, .. }) => given.judgement().cloned(),
            _ => None,
        };
        let mut debrief = Debrief::new(context, attempt, judgement, round.analysis().cloned());
        debrief.is_solver_hidden = debrief.attempt.timing == Timing::AtBell && !debrief.attempt.scores();
        debrief.unfinished = Some(round.workings().clone().into_editor()).filter(|editor| !editor.is_empty());
        let was_caught = round.was_ended_by_bell();
        let deaf_until = now + if was_caught { DEAF_AFTER_BELL } else { DEAF_AFTER_HAND_IN };
        Self { debrief, was_caught, opened: now, deaf_until }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, onward: Onward) -> Option<ResultChoice> {
        let page = ui.available_rect_before_wrap();
        let is_deaf = look.now < self.deaf_until;
        if is_deaf
            && self.was_caught
            && ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Text(_))))
        {
            self.deaf_until = look.now + DEAF_AFTER_BELL;
        }
        let arrival = look.now.saturating_sub(self.opened).div_duration_f32(BADGE_ARRIVAL).min(1.0);
        if arrival < 1.0 {
            ui.ctx().request_repaint();
        }
        let footer = page.with_min_y(page.bottom() - KEY_HEIGHT);
        let choice =
            self.footer(&mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(footer)), look, onward, is_deaf);

        within(ui, "result", page.with_max_y(footer.top() - GAP), |ui| {
            let formula_height = (page.height() - 384.0).clamp(100.0, 220.0);
            scrolling(ui, |ui| {
                self.debrief.show_verdict(ui, look, arrival);
                self.debrief.show_answers(ui, look, formula_height);
            });
        });
        choice
    }

    fn footer(&mut self, ui: &mut Ui, look: Look, onward: Onward, is_deaf: bool) -> Option<ResultChoice> {
        let words = look.words;
        let name = match onward {
            _ if self.debrief.is_solver_hidden => words.result_reveal(),
            Onward::Next => words.result_next(),
            Onward::Summary => words.result_finish(),
            Onward::Back => words.go_back(),
        };
        let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let goes_on = Button::primary(name).keyed("onward").show(ui, look).clicked() || keyboard::confirmed(ui);
            let keep_trying = Button::new(words.result_keep_trying()).icon(Icon::Clock);
            let keeps_trying = self.debrief.is_solver_hidden && keep_trying.show(ui, look).clicked();
            let stop = Button::new(words.play_end_run()).shortcut("Esc").style(Style::Quiet);
            let stops = ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                onward == Onward::Next && stop.show(ui, look).clicked()
            });
            (goes_on, keeps_trying, stops.inner || ui.input(|input| input.key_pressed(Key::Escape)))
        });
        match row.inner {
            _ if is_deaf => None,
            (true, ..) if self.debrief.is_solver_hidden => {
                self.debrief.is_solver_hidden = false;
                ui.ctx().request_repaint();
                None
            }
            (true, ..) => Some(ResultChoice::GoOn),
            (_, true, _) => Some(ResultChoice::KeepTrying(self.debrief.attempt.id)),
            (.., stops) => stops.then_some(ResultChoice::Stop),
        }
    }
}
