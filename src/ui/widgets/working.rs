//! An answer, typeset, that opens into its steps.

use egui::{Align, Ui, vec2};

use super::{Button, Formula, Style, Tone, notice};
use crate::expr::{Expr, Spanned, Step, equation, steps};
use crate::rules::Verdict;
use crate::ui::Look;

#[derive(Clone)]
pub struct WorkingView {
    pub formula: Expr,
    verdict: Verdict,
    /// Worked out when they are first asked for.
    steps: Option<Vec<Vec<Spanned>>>,
    are_steps_new: bool,
}

impl WorkingView {
    pub fn new(formula: Expr, verdict: Verdict) -> Self {
        Self { formula, verdict, steps: None, are_steps_new: false }
    }

    pub fn equation(&self) -> Vec<Spanned> {
        equation(&self.formula, self.verdict.legal().and_then(|legal| legal.short_value()))
    }

    /// The formula with its value or its foul, in a space of this height.
    pub fn show_formula(&self, ui: &mut Ui, look: Look, height: f32) {
        let tokens = self.equation();
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        Formula::new(&tokens, 42.0).foul(self.verdict.span()).show_at(ui, look, rect, Align::Center);
    }

    pub fn steps_button(&mut self, ui: &mut Ui, look: Look) {
        let name = if self.steps.is_some() { look.words.result_hide_steps() } else { look.words.result_show_steps() };
        let has_steps = self.formula.children().next().is_some();
        if Button::new(name).keyed("steps").style(Style::Soft).enabled(has_steps).show(ui, look).clicked() {
            self.steps = self.steps.is_none().then(|| steps(&self.formula).iter().map(Step::tokens).collect());
            self.are_steps_new = self.steps.is_some();
        }
    }

    /// The cautions, and the steps if they are open.
    pub fn show_details(&mut self, ui: &mut Ui, look: Look) {
        for step in self.steps.iter().flatten() {
            Formula::new(step, 24.0).show_in_lines(ui, look);
        }
        if std::mem::take(&mut self.are_steps_new) {
            ui.scroll_to_cursor(None);
        }
        for caution in look.words.cautions(&self.verdict) {
            notice(ui, look, Tone::Warning, &caution);
        }
    }
}
