//! The result of a formula: the verdict, the time, and the pupil's answer beside the solver's.

use egui::{Align, Rect, Ui, Vec2, vec2};

use super::SolverPanel;
use crate::ui::Look;
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, MARGIN, Type, height, icon_size, maths};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Formula, Icon, WorkingSteps, banner, centred, columns, number_line, paint_card, paint_owl, paragraph, question_row,
    scrolling, show_working, strip, text, tinted, within,
};
use crate::view::{Action, Remark, ResultView, VerdictView, WorkingView};

/// The height of a card's edges, title and buttons.
const ROUND_THE_FORMULA: f32 = 116.0;

#[derive(Default)]
pub struct FormulaResult {
    own_steps: WorkingSteps,
    solver: SolverPanel,
}

impl FormulaResult {
    /// The question and the verdict. `arrival` runs from 0 to 1 as the badge pops in.
    pub fn show_verdict(ui: &mut Ui, look: Look, view: &ResultView, arrival: f32) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height::QUESTION));
        let question = &view.question.whole;
        match &view.landmark {
            Some(plan) => {
                let [left, _, line] = columns(row, [Shares(1.0), Fixed(MARGIN), Shares(1.0)]);
                question_row(ui, look, left, question, |_| 1.0);
                number_line(ui, look, line, question, Some(plan));
            }
            None => drop(question_row(ui, look, row, question, |_| 1.0)),
        }
        ui.add_space(GAP / 2.0);
        let corner = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width() - MARGIN - GAP, height::TWO_LINES));
        let VerdictView { tone, title, detail } = view.verdict.clone();
        banner(ui, look, tone, [title, detail], arrival);
        let Some(time) = &view.time else { return };
        strip(ui, corner, Align::Max, |ui| {
            text(ui, time, Type::Heading, look.colours.text);
            let (_, place) = ui.allocate_space(Vec2::splat(icon_size::LARGE));
            Icon::Clock.paint(ui.painter(), place.center() + vec2(0.0, 1.0), icon_size::LARGE, look.colours.muted);
        });
    }

    /// In the room that is left. Each card scrolls by itself, so the question stays in view.
    pub fn show_answers(&mut self, ui: &mut Ui, look: Look, view: &ResultView) -> Option<Action> {
        let mut rect = ui.available_rect_before_wrap();
        let height = (rect.height() - ROUND_THE_FORMULA).clamp(height::TWO_LINES, height::CARD);
        let Some(solver) = &view.solver else {
            alone(ui, look, rect, view.own.as_ref()?);
            return None;
        };
        if view.own.is_some() || view.unfinished.is_some() {
            let left;
            [left, rect] = columns(rect, [Shares(1.0); 2]);
            scrolling_card(ui, look, "pupil", left, |ui| self.own_card(ui, look, view, height));
        }
        let mut action = None;
        scrolling_card(ui, look, "solver", rect, |ui| action = self.solver.show(ui, look, solver, height));
        action
    }

    fn own_card(&mut self, ui: &mut Ui, look: Look, view: &ResultView, height: f32) {
        text(ui, look.words.result_yours(), Type::Strong, look.colours.muted);
        if let Some(unfinished) = &view.unfinished {
            not_handed_in(ui, look, unfinished, height);
        }
        let Some(own) = &view.own else { return };
        if let Some(fix) = &view.fix {
            // The fixed answer must be in view with the pupil's own, which gives way.
            show_working(ui, look, own, (height - height::TWO_LINES).max(height::TWO_LINES));
            tinted(ui, look.colours.good, |ui| {
                paragraph(ui, &fix.text, Type::Body, look.colours.good.ink);
                if let Some(formula) = &fix.formula {
                    Formula::of(formula, maths::BODY).show(ui, look);
                }
            });
        } else {
            show_working(ui, look, own, height);
        }
        self.own_steps.button(ui, look, own);
        self.own_steps.show_details(ui, look, own);
    }
}

fn not_handed_in(ui: &mut Ui, look: Look, unfinished: &Remark, height: f32) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    if let Some(formula) = &unfinished.formula {
        Formula::of(formula, maths::LARGE).show_at(ui, look, rect, Align::Center);
    }
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), KEY_HEIGHT));
    centred(ui, rect, height::LINE, |ui| paragraph(ui, &unfinished.text, Type::Body, look.colours.muted));
}

fn scrolling_card(ui: &mut Ui, look: Look, salt: &str, rect: Rect, content: impl FnOnce(&mut Ui)) {
    paint_card(ui, look, rect);
    within(ui, salt, rect.shrink2(CARD_PADDING), |ui| scrolling(ui, content));
}

/// The pupil's answer, where there is nothing else to see.
fn alone(ui: &mut Ui, look: Look, rect: Rect, answer: &WorkingView) {
    paint_card(ui, look, rect);
    let [owl, formula, _] = columns(rect.shrink(MARGIN), [Shares(1.0), Shares(2.5), Shares(1.0)]);
    paint_owl(ui.painter(), look, owl.center(), height::SMALL_CARD);
    Formula::of(&answer.equation, maths::HUGE).show_at(ui, look, formula, Align::Center);
}
