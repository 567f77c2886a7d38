//! The answer to learn from: its route, its steps and other ways.

use egui::{Align, Layout, Rect, Ui, vec2};

use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, maths};
use crate::ui::widgets::{Button, Formula, Style, WorkingSteps, centred, paragraph, show_working, strip, text};
use crate::view::{Action, Maths, Remark, SolverCard, SolverView, WaysView};

#[derive(Default)]
pub struct SolverPanel {
    steps: WorkingSteps,
    /// Whether to scroll to the ways when they come.
    were_ways_asked_for: bool,
}

impl SolverPanel {
    /// `height` is that of the formula.
    pub fn show(&mut self, ui: &mut Ui, look: Look, view: &SolverView, height: f32) -> Option<Action> {
        let muted = look.colours.muted;
        match view {
            SolverView::Thinking(message) => drop(text(ui, message, Type::Body, muted)),
            SolverView::Absent { title, message } => {
                text(ui, title, Type::Strong, muted);
                // It takes the room of a formula and its buttons.
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height + GAP + KEY_HEIGHT));
                centred(ui, rect, 2.0 * height::LINE, |ui| paragraph(ui, message, Type::Body, muted));
            }
            SolverView::All { title, ways, working } => {
                text(ui, title, Type::Strong, muted);
                all_ways(ui, look, ways, height);
                self.steps.button(ui, look, working);
                self.steps.show_details(ui, look, working);
            }
            SolverView::One(card) => return self.card(ui, look, card, height),
        }
        None
    }

    fn card(&mut self, ui: &mut Ui, look: Look, card: &SolverCard, height: f32) -> Option<Action> {
        let colours = look.colours;
        let ink = if card.is_the_pupils { colours.good.ink } else { colours.muted };
        let title = text(ui, &card.title, Type::Strong, ink).rect.with_max_x(ui.max_rect().right());
        if let Some(technique) = &card.technique {
            strip(ui, title, Align::Max, |ui| text(ui, technique, Type::Small, colours.accent.ink));
        }
        let top = ui.cursor().top();
        if let Some(story) = &card.story {
            paragraph(ui, story, Type::Body, colours.text);
        }
        if let Some(tip) = &card.tip {
            paragraph(ui, tip, Type::Small, colours.accent.ink);
        }
        show_working(ui, look, &card.working, (height - (ui.cursor().top() - top)).max(height::TWO_LINES));
        let is_open = card.ways != WaysView::Closed;
        let is_pressed = ui
            .horizontal(|ui| {
                self.steps.button(ui, look, &card.working);
                Button::of_view(&card.other_ways).style(Style::Soft).selected(is_open).show(ui, look).clicked()
            })
            .inner;
        self.steps.show_details(ui, look, &card.working);
        for remark in &card.remarks {
            paragraph(ui, &remark.text, Type::Body, colours.muted);
            formula(ui, look, remark);
        }
        self.other_ways(ui, look, &card.ways);
        if is_pressed {
            self.were_ways_asked_for = !is_open;
        }
        is_pressed.then_some(card.other_ways.action)
    }

    fn other_ways(&mut self, ui: &mut Ui, look: Look, view: &WaysView) {
        let muted = look.colours.muted;
        let (ways, none) = match view {
            WaysView::Closed => return,
            WaysView::Thinking(message) => return drop(text(ui, message, Type::Body, muted)),
            WaysView::Open { ways, none } => (ways, none),
        };
        if let Some(none) = none {
            paragraph(ui, none, Type::Body, muted);
        }
        for way in ways {
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 1.0), Layout::right_to_left(Align::Min), |ui| {
                text(ui, &way.text, Type::Small, muted);
                ui.vertical(|ui| formula(ui, look, way));
            });
        }
        if std::mem::take(&mut self.were_ways_asked_for) {
            ui.scroll_to_cursor(None);
        }
    }
}

fn formula(ui: &mut Ui, look: Look, remark: &Remark) {
    if let Some(formula) = &remark.formula {
        Formula::of(formula, maths::BODY).show(ui, look);
    }
}

/// In a grid that is `height` high, or higher where there are many.
fn all_ways(ui: &mut Ui, look: Look, all: &[Maths], height: f32) {
    const LEAST_ROW_HEIGHT: f32 = 44.0;
    let columns = all.len().div_ceil(2).clamp(1, 3);
    let rows = all.len().div_ceil(columns) as f32;
    let (_, grid) = ui.allocate_space(vec2(ui.available_width(), height.max(rows * LEAST_ROW_HEIGHT)));
    let cell = grid.size() / vec2(columns as f32, rows);
    for (index, way) in all.iter().enumerate() {
        let place =
            Rect::from_min_size(grid.min + cell * vec2((index % columns) as f32, (index / columns) as f32), cell);
        let size = [maths::LARGE, maths::HEADING].get(all.len() - 1).copied().unwrap_or(maths::BODY);
        Formula::of(way, size).show_at(ui, look, place.shrink2(vec2(GAP, 0.0)), Align::Center);
    }
}
