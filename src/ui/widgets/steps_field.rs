//! The answer as it is built in steps: the tiles, the steps so far, and the formula that they make.

use egui::{Align, Rect, Sense, Ui, vec2};

use super::answer_field::describe_answer;
use super::{Formula, TileTable, Touch, centred, point_at, text};
use crate::editor::{StepTile, Symbol};
use crate::ui::Look;
use crate::ui::theme::{GAP, MARGIN, Type};
use crate::view::{Action, AnswerView, KeyState, StepsView};

const STEP_SIZE: f32 = 22.0;
/// Earlier steps are still in the formula.
const MOST_STEPS_SHOWN: usize = 5;

pub fn steps_field(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    answer: &AnswerView,
    table: &mut TileTable<StepTile>,
    pointed: Option<Action>,
) -> Option<Action> {
    let steps = answer.steps.as_ref()?;
    let (tiles, below) = rect.with_min_y(rect.top() + MARGIN).split_top_bottom_at_fraction(0.44);
    let (working, made) = below.with_min_y(below.top() + GAP).split_top_bottom_at_fraction(0.4);
    let is_picked = |tile: StepTile| {
        steps.keys.iter().any(|key| key.symbol == Symbol::Tile(tile.id) && key.state == KeyState::Picked)
    };
    let touch = table.play(ui, look, tiles, &steps.tiles, is_picked);
    if let Some((tile, place)) = table.place_of(|tile| pointed == Some(Action::Press(Symbol::Tile(tile.id)))) {
        point_at(ui, look, place, &look.words.tile_name(tile.to_string()));
    }
    working_line(ui, look, working, steps);
    let response = ui.interact(made, ui.scope_id().with("answer"), Sense::hover());
    describe_answer(&response, look, &answer.formula);
    if let Some(prompt) = &answer.prompt {
        centred(ui, made, 24.0, |ui| text(ui, prompt, Type::Body, look.colours.muted));
    } else if !steps.done.is_empty() {
        let formula = Formula::of(&answer.formula, 36.0);
        formula.paint(ui.painter(), look, formula.place(made, Align::Center), look.colours.text);
    }
    let (Touch::Tap(tile) | Touch::TapAgain(tile) | Touch::RightClick(tile) | Touch::Drop { dragged: tile, .. }) =
        touch?;
    Some(Action::Press(Symbol::Tile(tile.id)))
}

/// The steps side by side, and after them the one that waits for its second tile.
fn working_line(ui: &mut Ui, look: Look, rect: Rect, steps: &StepsView) {
    let mut lines: Vec<_> = steps.done.iter().map(|step| (step, look.colours.ground)).collect();
    lines.extend(steps.pending.as_ref().map(|pending| (pending, look.colours.accent.wash)));
    let lines = &lines[lines.len().saturating_sub(MOST_STEPS_SHOWN)..];
    let formulas: Vec<_> = lines.iter().map(|(step, wash)| (Formula::of(step, STEP_SIZE), *wash)).collect();
    let width = |formula: &Formula| formula.typeset.width * STEP_SIZE + 1.5 * MARGIN + GAP;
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
