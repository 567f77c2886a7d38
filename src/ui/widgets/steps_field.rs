//! The table: the tiles beside their target, the steps so far, and the formula that they make.

use egui::{Align, Rect, Sense, Ui, vec2};

use super::Width::{Fixed, Shares};
use super::answer_field::describe_answer;
use super::{
    Formula, Icon, TileTable, Touch, centred, columns, describe_question, paint_card, paint_tile, point_at,
    question_row, take_bottom, text,
};
use crate::editor::{StepTile, Symbol};
use crate::rules::Question;
use crate::ui::Look;
use crate::ui::theme::{GAP, MARGIN, Type, height, maths};
use crate::view::{Action, AnswerView, KeyState, RoundView, StepsView};

/// Earlier steps are still in the formula.
const MOST_STEPS_SHOWN: usize = 5;
const TALLEST_TILE: f32 = 170.0;

pub fn steps_field(
    ui: &mut Ui,
    look: Look,
    mut rect: Rect,
    view: &RoundView,
    table: &mut TileTable<StepTile>,
) -> Option<Action> {
    let answer = &view.answer;
    let steps = answer.steps.as_ref()?;
    let working_height = (0.28 * rect.height()).min(height::QUESTION);
    let working = take_bottom(&mut rect, working_height);
    let row = rect.with_min_y(rect.top() + MARGIN + GAP);
    let question = &view.question.whole;
    if view.question.is_being_drawn {
        let shown = |position: usize| view.question.shown.get(position).copied().unwrap_or(1.0);
        question_row(ui, look, row.shrink2(vec2(0.0, (row.height() - TALLEST_TILE).max(0.0) / 2.0)), question, shown);
        return None;
    }
    describe_question(ui, look, row, question);
    let (tiles, tallest) = paint_target(ui, look, row, question);
    let is_picked = |tile: StepTile| {
        steps.keys.iter().any(|key| key.symbol == Symbol::Tile(tile.id) && key.state == KeyState::Picked)
    };
    let touch = table.play(ui, look, tiles, &steps.tiles, tallest, is_picked);
    if let Some((tile, place)) = table.place_of(|tile| view.pointed == Some(Action::Press(Symbol::Tile(tile.id)))) {
        point_at(ui, look, place, &look.words.tile_name(tile.to_string()));
    }
    working_line(ui, look, working, steps);
    describe_answer(&ui.interact(working, ui.scope_id().with("answer"), Sense::hover()), look, &answer.formula);
    if let (Some(prompt), None, Some(_)) = (&answer.prompt, &steps.pending, &view.idea) {
        centred(ui, working, height::LINE, |ui| text(ui, prompt, Type::Body, look.colours.muted));
    }
    let (Touch::Tap(tile) | Touch::TapAgain(tile) | Touch::RightClick(tile) | Touch::Drop { dragged: tile, .. }) =
        touch?;
    Some(Action::Press(Symbol::Tile(tile.id)))
}

/// The formula that the steps have made, or else what to do first.
pub fn formula_so_far(ui: &mut Ui, look: Look, rect: Rect, answer: &AnswerView) {
    paint_card(ui, look, rect);
    if let Some(prompt) = &answer.prompt {
        centred(ui, rect, height::LINE, |ui| text(ui, prompt, Type::Body, look.colours.muted));
    } else if answer.steps.as_ref().is_some_and(|steps| !steps.done.is_empty()) {
        let formula = Formula::of(&answer.formula, maths::LARGE);
        formula.paint(
            ui.painter(),
            look,
            formula.place(rect.shrink2(vec2(MARGIN, 0.0)), Align::Center),
            look.colours.text,
        );
    }
}

/// With its arrow, to the right of the room for the tiles. Returns that room, and the height of a tile.
fn paint_target(ui: &Ui, look: Look, row: Rect, question: &Question) -> (Rect, f32) {
    // Widths, in heights of the target.
    let figures = |number: u64| number.to_string().len() as f32;
    let tiles: f32 = question.numbers().iter().map(|number| 0.9 * (0.72 + 0.38 * figures((*number).into()))).sum();
    let target = 0.62 + 0.4 * figures(question.goal()).max(2.0);
    let arrow = 0.6;
    // Many tiles go in two rows rather than shrink far.
    let unit = row.height().min(TALLEST_TILE).min(row.width() / (tiles.min(5.5) + arrow + target));
    let all = Rect::from_center_size(
        row.center(),
        vec2(row.width().min((tiles + arrow + target) * unit + 2.0 * GAP), row.height()),
    );
    let [tiles, arrow, target] = columns(all, [Shares(1.0), Fixed(arrow * unit), Fixed(target * unit)]);
    Icon::Right.paint(ui.painter(), arrow.center(), 0.4 * unit, look.colours.muted);
    let target = Rect::from_center_size(target.center(), vec2(target.width(), unit));
    paint_tile(ui.painter(), target, unit, look.colours.target, question.goal());
    (tiles, 0.88 * unit)
}

/// The steps side by side, and after them the one that waits for its second tile.
fn working_line(ui: &mut Ui, look: Look, rect: Rect, steps: &StepsView) {
    let mut lines: Vec<_> = steps.done.iter().map(|step| (step, look.colours.ground)).collect();
    lines.extend(steps.pending.as_ref().map(|pending| (pending, look.colours.accent.wash)));
    let lines = &lines[lines.len().saturating_sub(MOST_STEPS_SHOWN)..];
    let size = 0.6 * rect.height();
    let formulas: Vec<_> = lines.iter().map(|(step, wash)| (Formula::of(step, size), *wash)).collect();
    let width = |formula: &Formula| formula.typeset.width * size + 1.5 * MARGIN + GAP;
    let total: f32 = formulas.iter().map(|(formula, _)| width(formula)).sum();
    let scale = (rect.width() / total).min(1.0);
    let mut left = rect.center().x - scale * total / 2.0;
    for (formula, wash) in formulas {
        let place = Rect::from_x_y_ranges(left..=left + scale * width(&formula), rect.y_range());
        left = place.right();
        ui.painter().rect_filled(place.shrink2(vec2(GAP / 2.0, 0.0)), GAP, wash);
        formula.show_at(ui, look, place.shrink2(vec2(GAP, 0.0)), Align::Center);
    }
}
