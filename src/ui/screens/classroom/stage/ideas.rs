//! After the bell: the class's different ideas and its commonest slip. No name stands with any of them.

use std::cmp::Reverse;

use egui::{Align, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::writing::{bold, part, plain};
use crate::classroom::{AnswerGroup, ClassAnswers, QuestionTally};
use crate::expr::{Expr, equation};
use crate::rules::Question;
use crate::solver::evaluate;
use crate::ui::Look;
use crate::ui::theme::Tint;
use crate::ui::widgets::{Formula, verdict_heading};

const MOST_IDEAS: usize = 6;
const MOST_IN_A_LINE: usize = 3;

/// Returns the answer that was pressed.
pub fn show<'a>(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    question: &Question,
    tally: Option<&QuestionTally>,
    answers: &'a ClassAnswers,
) -> Option<&'a Expr> {
    let words = look.words;
    let colours = look.colours;
    let unit = rect.height();
    let bottom = if answers.slip.is_some() { 0.74 } else { 1.0 };
    let heading = part(rect, [0.0, 1.0], [0.0, 0.11]);
    let grid = part(rect, [0.0, 1.0], [0.13, bottom]);
    let scorers: usize = answers.ideas.iter().map(|idea| idea.count).sum();
    if answers.ideas.is_empty() {
        plain(0.1 * unit, colours.muted).write(ui, grid, &words.ideas_none());
    } else {
        let found = match tally.map(|tally| (tally.best, tally.unread_papers)) {
            Some((Some(1..), 0)) => words.ideas_closest(),
            Some((Some(1..), _)) => words.ideas_closest_so_far(),
            _ => words.ideas_found(scorers, answers.ideas.len()),
        };
        bold(0.08 * unit, colours.text).aligned(Align::Min).write(ui, heading, &found);
    }
    let shown = &answers.ideas[..answers.ideas.len().min(MOST_IDEAS)];
    let places = |columns: usize| {
        let size = grid.size() / vec2(columns as f32, shown.len().div_ceil(columns) as f32);
        let corner = move |index: usize| grid.min + size * vec2((index % columns) as f32, (index / columns) as f32);
        shown
            .iter()
            .enumerate()
            .map(move |(index, idea)| (Rect::from_min_size(corner(index), size).shrink(0.012 * unit), idea))
    };
    // Long formulas read better in rows, and tall ones side by side.
    let smallest = |columns| {
        let sizes = places(columns).map(|(place, idea)| {
            Formula::new(&equation(&idea.example, value(idea)), 0.17 * unit)
                .place(formula_area(place, unit), Align::Center)
                .size
        });
        sizes.map(|size| size as u32).min()
    };
    let columns = (shown.len().div_ceil(MOST_IN_A_LINE).max(1)..=MOST_IN_A_LINE)
        .min_by_key(|columns| Reverse(smallest(*columns)));
    let mut pressed = None;
    for (place, idea) in columns.into_iter().flat_map(places) {
        pressed = pressed.or(card(ui, look, place, unit, colours.good, idea));
    }
    if let Some((verdict, group)) = &answers.slip {
        let (name, example) =
            part(rect, [0.0, 1.0], [0.76, 1.0]).shrink(0.012 * unit).split_left_right_at_fraction(0.6);
        let slip = if verdict.legal().is_some() {
            verdict_heading(words, verdict.into()).1
        } else {
            words.verdict(verdict, question)
        };
        plain(0.065 * unit, colours.muted).aligned(Align::Min).write(
            ui,
            part(name, [0.0, 0.97], [0.0, 0.44]),
            &if verdict.legal().is_some() && group.count == 1 { words.ideas_miss() } else { words.ideas_slip() },
        );
        bold(0.08 * unit, colours.warning.ink).aligned(Align::Min).write(
            ui,
            part(name, [0.0, 0.97], [0.44, 1.0]),
            &slip,
        );
        pressed = pressed.or(card(ui, look, example, unit, colours.warning, group));
    }
    pressed
}

fn value(group: &AnswerGroup) -> Option<i64> {
    evaluate(&group.example, None)?.as_whole()
}

/// To the right of the count.
fn formula_area(card: Rect, unit: f32) -> Rect {
    card.with_min_x(card.left() + 0.16 * unit).shrink2(vec2(0.04 * unit, 0.0))
}

fn card<'a>(ui: &mut Ui, look: Look, rect: Rect, unit: f32, tint: Tint, group: &'a AnswerGroup) -> Option<&'a Expr> {
    // It takes no focus, so that Space stays the forward key. By keyboard, any answer can be typed and judged.
    let response = ui.interact(rect, ui.scope_id().with(("idea", group.example.to_string())), Sense::CLICK);
    let name = look.words.without_breaks().ideas_show(group.example.to_string());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &name));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_keyboard_shortcut("A"));
    let edge = Stroke::new(0.008 * unit, if response.hovered() { tint.ink } else { tint.wash });
    ui.painter().rect(rect, 0.04 * unit, tint.wash, edge, StrokeKind::Inside);
    let count = Rect::from_center_size(rect.left_center() + vec2(0.095 * unit, 0.0), Vec2::splat(0.13 * unit));
    Formula::new(&equation(&group.example, value(group)), 0.17 * unit).show_at(
        ui,
        look,
        formula_area(rect, unit),
        Align::Center,
    );
    ui.painter().circle_filled(count.center(), count.width() / 2.0, tint.ink);
    bold(0.075 * unit, look.colours.on_ink).write(ui, count, &group.count.to_string());
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked().then_some(&group.example)
}
