//! The result of a round, and the way on from it.

use std::time::Duration;

use egui::{Align, Event, Rect, Ui};

use crate::ui::commands::Command;
use crate::ui::screens::debrief::{FormulaResult, PuzzleResult};
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, width};
use crate::ui::widgets::{Button, Icon, Style, cell, strip, within};
use crate::ui::{Look, commands};
use crate::view::{Action, Footer, PuzzleResultView, ResultView};

const BADGE_ARRIVAL: Duration = Duration::from_millis(280);

#[derive(Default)]
pub struct ResultPage {
    formula: FormulaResult,
    puzzle: Option<PuzzleResult>,
}

impl ResultPage {
    pub fn show(&mut self, ui: &mut Ui, look: Look, view: &ResultView, footer: &Footer, age: Duration) -> Vec<Action> {
        let arrival = age.div_duration_f32(BADGE_ARRIVAL).min(1.0);
        if arrival < 1.0 {
            ui.ctx().request_repaint();
        }
        let mut actions = typed(ui);
        let body = show_footer(ui, look, footer, &mut actions);
        within(ui, "result", body, |ui| {
            FormulaResult::show_verdict(ui, look, view, arrival);
            actions.extend(self.formula.show_answers(ui, look, view));
        });
        actions
    }

    pub fn show_puzzle(&mut self, ui: &mut Ui, look: Look, view: &PuzzleResultView, footer: &Footer) -> Vec<Action> {
        let mut actions = Vec::new();
        let body = show_footer(ui, look, footer, &mut actions);
        let result = self.puzzle.get_or_insert_with(|| PuzzleResult::new(view));
        within(ui, "result", body, |ui| result.show(ui, look, view, body));
        actions
    }
}

/// The run must know that a pupil is still typing.
fn typed(ui: &Ui) -> Vec<Action> {
    let key = |event: &Event| if let Event::Text(text) = event { text.chars().next() } else { None };
    ui.input(|input| input.events.iter().filter_map(key).map(Action::Type).collect())
}

/// Returns the room above it.
fn show_footer(ui: &mut Ui, look: Look, footer: &Footer, actions: &mut Vec<Action>) -> Rect {
    let page = ui.available_rect_before_wrap();
    let rect = page.with_min_y(page.bottom() - KEY_HEIGHT);
    within(ui, "footer", rect, |ui| {
        strip(ui, rect, Align::Max, |ui| {
            let main = Button::primary(footer.main.name.clone()).keyed("onward");
            if if footer.leads_on { main.icon(Icon::Right) } else { main }.pressed(ui, look) {
                actions.push(footer.main.action);
            }
            if let Some(second) = &footer.second {
                let button = match second.action {
                    Action::Again => Button::of_view(second).icon(Icon::Rewind).style(Style::Soft),
                    _ => Button::of_view(second).icon(Icon::Clock),
                };
                actions.extend(button.pressed(ui, look).then_some(second.action));
            }
        });
        let is_stopped = footer.stop.as_ref().is_some_and(|stop| {
            let button = Button::of_view(stop).command(Command::Back).style(Style::Quiet);
            strip(ui, rect, Align::Min, |ui| button.pressed(ui, look))
        });
        if let Some(note) = &footer.note {
            let place = rect.with_min_x(rect.left() + width::WIDE_BUTTON).with_max_x(rect.left() + width::FOUR_CHOICES);
            let (answer, score) = place.split_top_bottom_at_fraction(0.5);
            cell(ui, answer, &note[0], Type::Small, look.colours.muted);
            cell(ui, score, &note[1], Type::Strong, look.colours.text);
        }
        if is_stopped || commands::is_given(ui, Command::Back) {
            actions.push(Action::Stop);
        }
    });
    page.with_max_y(rect.top() - GAP)
}
