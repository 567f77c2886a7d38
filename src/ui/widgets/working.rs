//! An answer, typeset, that opens into its steps.

use egui::{Align, Ui, vec2};

use super::{Button, Formula, Style, Tone, notice};
use crate::expr::{Expr, Spanned, Step, Token, steps, with_division_signs};
use crate::ui::Look;
use crate::view::WorkingView;

/// The formula with its value or its foul, in a space of this height.
pub fn show_working(ui: &mut Ui, look: Look, working: &WorkingView, height: f32) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    Formula::of(&working.equation, 42.0).show_at(ui, look, rect, Align::Center);
}

#[derive(Default)]
pub struct WorkingSteps {
    /// With the formula that they are of. They are worked out when they are asked for.
    open: Option<(Expr, Vec<Vec<Spanned>>)>,
    are_new: bool,
}

impl WorkingSteps {
    pub fn button(&mut self, ui: &mut Ui, look: Look, working: &WorkingView) {
        self.open.take_if(|(formula, _)| Some(&*formula) != working.formula.as_ref());
        let name = if self.open.is_some() { look.words.result_hide_steps() } else { look.words.result_show_steps() };
        let button = Button::new(name).keyed("steps").style(Style::Soft).enabled(working.formula.is_some());
        if button.show(ui, look).clicked()
            && self.open.take().is_none()
            && let Some(formula) = &working.formula
        {
            let has_signs = working.equation.tokens().iter().any(|spanned| spanned.token == Token::DivisionSign);
            let written = |step: &Step| if has_signs { with_division_signs(step.tokens()) } else { step.tokens() };
            self.open = Some((formula.clone(), steps(formula).iter().map(written).collect()));
            self.are_new = true;
        }
    }

    /// The cautions, and the steps if they are open.
    pub fn show_details(&mut self, ui: &mut Ui, look: Look, working: &WorkingView) {
        for step in self.open.iter().flat_map(|(_, steps)| steps) {
            Formula::new(step, 24.0).show_in_lines(ui, look);
        }
        if std::mem::take(&mut self.are_new) {
            ui.scroll_to_cursor(None);
        }
        for caution in &working.cautions {
            notice(ui, look, Tone::Warning, caution);
        }
    }
}
