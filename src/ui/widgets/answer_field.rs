//! The answer as it is built: typeset, with a caret that the mouse can place and drag.

use std::ops::Range;

use egui::{Align, Align2, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, ViewportCommand, vec2};

use super::{AnswerPress, Formula, announce, describe_maths};
use crate::editor::{CaretMove, Edit};
use crate::expr::text_of;
use crate::typeset::{Mode, Point, place_at, typeset};
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::theme::Type;
use crate::view::{AnswerView, Maths, Picture};

const SIZE: f32 = 54.0;

pub fn answer_field(ui: &mut Ui, look: Look, rect: Rect, answer: &AnswerView) -> Vec<AnswerPress> {
    // It takes no focus: whatever is typed goes into the answer anyway.
    let response =
        ui.interact(rect, ui.scope_id().with("answer"), Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::Text);
    describe_answer(&response, look, &answer.formula);

    let picture = &answer.formula.picture;
    let painter = ui.painter();
    let accent = look.colours.accent;
    let formula = Formula::of(&answer.formula, SIZE);
    let placement = formula.place(rect, Align::Center);
    let area_of = |tokens: &Option<Range<usize>>| {
        let tokens = tokens.as_ref()?;
        formula.typeset.area_of(|token| tokens.contains(&token))
    };
    let selected = area_of(&picture.selection);
    if let (None, Some(area)) = (selected, area_of(&picture.enclosure)) {
        let frame = placement.rect(area).expand2(vec2(0.24, 0.16) * placement.size);
        painter.rect(frame, 8.0, look.colours.ground, Stroke::new(1.5, accent.ink), StrokeKind::Inside);
    }
    if let Some(area) = selected {
        painter.rect_filled(placement.rect(area).expand2(vec2(0.05, 0.16) * placement.size), 6.0, accent.wash);
    }
    formula.paint(painter, look, placement, look.colours.text);
    if let (None, Some(place)) = (selected, picture.caret)
        && let Some(caret) = formula.typeset.carets.get(place)
    {
        let foot = placement.position(caret.baseline);
        let size = caret.size * placement.size;
        let stroke = Stroke::new(2.5, accent.ink);
        match formula.typeset.slot_with_caret(place).map(|slot| placement.rect(slot)) {
            Some(slot) => painter.rect(slot, 0.03 * size, accent.wash, stroke, StrokeKind::Inside),
            None => painter.vline(foot.x, foot.y - 0.84 * size..=foot.y + 0.12 * size, stroke),
        };
    }
    if let Some(prompt) = &answer.prompt {
        let under_slot = rect.center() + vec2(0.0, 0.9 * SIZE);
        painter.text(under_slot, Align2::CENTER_CENTER, prompt, Type::Body.font(), look.colours.muted);
    }

    let mut presses = Vec::new();
    let (is_new_press, is_held, shift) =
        ui.input(|input| (input.pointer.primary_pressed(), input.pointer.primary_down(), input.modifiers.shift));
    if response.double_clicked() {
        presses.push(AnswerPress::Edit(Edit::SelectAll));
    } else if (is_new_press || is_held)
        && let Some(pointer) = response.interact_pointer_pos()
    {
        let reach = if is_new_press && !shift { CaretMove::Move } else { CaretMove::Select };
        let place = place_at(&picture.tokens, placement.point(pointer));
        let is_change = |place: &usize| is_new_press || Some(*place) != picture.caret;
        presses.extend(place.filter(is_change).map(|place| AnswerPress::Edit(Edit::Place(place, reach))));
    }
    response.context_menu(|ui| {
        if ui.button(look.words.key_copy()).clicked() {
            presses.push(AnswerPress::Command(Command::Copy));
        }
        if ui.button(look.words.key_paste()).clicked() {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if ui.button(look.words.key_select_all()).clicked() {
            presses.push(AnswerPress::Edit(Edit::SelectAll));
        }
    });
    presses
}

pub fn describe_answer(response: &Response, look: Look, answer: &Maths) {
    let words = look.words.without_breaks();
    describe_maths(
        response,
        || words.play_answer_label(text_of(answer.tokens())),
        || words.play_answer_label(answer.spoken.as_str()),
    );
    announce(response);
}

/// Where the up or down arrow takes the caret: `direction` is −1 for up and 1 for down.
pub fn place_above_or_below(picture: &Picture, direction: f32) -> Option<usize> {
    let typeset = typeset(&picture.tokens, Mode::Editing);
    let from = typeset.carets.get(picture.caret?)?.baseline;
    // Aiming well past the caret finds the other half of a fraction before its neighbours on the line.
    let aim = Point { y: from.y + 1.6 * direction, ..from };
    typeset.nearest_place(aim, |caret| (caret.baseline.y - from.y) * direction > 0.2)
}
