//! The result of a round, and the way on from it.

use std::time::Duration;

use egui::{Align, Event, Rect, Ui};

use crate::coach::{AttemptId, Feat};
use crate::practice::Moment;
use crate::ui::commands::Command;
use crate::ui::screens::debrief::Debrief;
use crate::ui::theme::{GAP, KEY_HEIGHT};
use crate::ui::widgets::{Button, Icon, Style, confetti, strip, within};
use crate::ui::{Look, commands};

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
    TryAgain,
}

pub struct ResultView {
    debrief: Debrief,
    feat: Option<Feat>,
    was_caught: bool,
    opened: Moment,
    deaf_until: Moment,
}

impl ResultView {
    /// `was_caught` says that the bell ended the round, at `ended`.
    pub fn new(debrief: Debrief, feat: Option<Feat>, was_caught: bool, ended: Moment, now: Moment) -> Self {
        let deaf_until = ended + if was_caught { DEAF_AFTER_BELL } else { DEAF_AFTER_HAND_IN };
        Self { debrief, feat, was_caught, opened: now, deaf_until }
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
        let choice = within(ui, "footer", footer, |ui| self.footer(ui, look, footer, onward, is_deaf));
        let body = page.with_max_y(footer.top() - GAP);
        within(ui, "result", body, |ui| match &mut self.debrief {
            Debrief::Formula(debrief) => {
                debrief.show_verdict(ui, look, arrival, self.feat);
                debrief.show_answers(ui, look);
            }
            Debrief::Moves(debrief) => debrief.show(ui, look, body),
        });
        let is_right = match &self.debrief {
            Debrief::Formula(debrief) => debrief.attempt.is_good_enough(),
            Debrief::Moves(debrief) => debrief.attempt.is_good_enough(),
        };
        if is_right {
            confetti(ui, look, body.center(), self.opened, if self.feat.is_some() { 90 } else { 30 });
        }
        choice
    }

    fn footer(&mut self, ui: &mut Ui, look: Look, rect: Rect, onward: Onward, is_deaf: bool) -> Option<ResultChoice> {
        let (words, is_puzzle) = (look.words, matches!(self.debrief, Debrief::Moves(_)));
        let hidden = match &mut self.debrief {
            Debrief::Formula(debrief) if debrief.is_solver_hidden => Some(debrief),
            _ => None,
        };
        let name = match onward {
            _ if hidden.is_some() => words.result_reveal(),
            Onward::Next if is_puzzle => words.split_next(),
            _ if is_puzzle => words.split_done(),
            Onward::Next => words.result_next(),
            Onward::Summary => words.result_finish(),
            Onward::Back => words.go_back(),
        };
        let second = match &hidden {
            Some(debrief) => Some((
                Button::new(words.result_keep_trying()).icon(Icon::Clock),
                ResultChoice::KeepTrying(debrief.attempt.id),
            )),
            None if is_puzzle => {
                Some((Button::new(words.attempt_again()).icon(Icon::Rewind).style(Style::Soft), ResultChoice::TryAgain))
            }
            None => None,
        };
        let (goes_on, second) = strip(ui, rect, Align::Max, |ui| {
            let button = Button::primary(name).keyed("onward");
            let goes_on = if onward == Onward::Back { button } else { button.icon(Icon::Right) }.pressed(ui, look);
            (goes_on, second.and_then(|(button, choice)| button.pressed(ui, look).then_some(choice)))
        });
        // A puzzle has its way back in the top bar.
        let stop = Button::new(words.play_end_run()).command(Command::Back).style(Style::Quiet);
        let is_stopped =
            onward == Onward::Next && !is_puzzle && strip(ui, rect, Align::Min, |ui| stop.pressed(ui, look));
        match hidden {
            _ if is_deaf => None,
            Some(debrief) if goes_on => {
                debrief.is_solver_hidden = false;
                ui.ctx().request_repaint();
                None
            }
            _ if goes_on => Some(ResultChoice::GoOn),
            _ => second.or((is_stopped || commands::is_given(ui, Command::Back)).then_some(ResultChoice::Stop)),
        }
    }
}
