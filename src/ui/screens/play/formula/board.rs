//! The board: the question and the clock, under them the answer, and under that the keypad. With tiles, the question
//! is on the table itself, and the top has the owl or the formula so far.

use std::time::Duration;

use egui::{Align, Layout, Rect, Sense, Ui, UiBuilder, vec2};

use super::{coaching, side_keys};
use crate::editor::{StepTile, Symbol};
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    AnswerPress, Button, Icon, Style, TileTable, answer_field, cell, clock, columns, formula_so_far,
    hide_from_screen_readers, keypad, keypad_rows, message_card, notice, paint_card, paragraph, point_at, question_row,
    race_table, steps_field, take_bottom, take_top, text, within,
};
use crate::view::{Action, BoardState, ButtonView, ClockView, LiveValue, Remark, RoundView, Tone};

/// The strip at the foot of the answer, for a note or the live value.
const STRIP_HEIGHT: f32 = 44.0;

#[derive(Default)]
pub struct FormulaBoard {
    table: TileTable<StepTile>,
}

impl FormulaBoard {
    pub fn show(&mut self, ui: &mut Ui, look: Look, view: &RoundView) -> Vec<AnswerPress> {
        let page = ui.available_rect_before_wrap();
        if let BoardState::Paused { title, detail, cost, resume, stop } = &view.state {
            let message = [title.clone(), detail.clone()];
            return message_card(ui, look, page, message, 3.0 * KEY_HEIGHT, |ui| paused(ui, look, cost, resume, stop));
        }
        let mut main = page;
        let has_tiles = is_on_the_table(view);
        let top = take_top(
            &mut main,
            if has_tiles { height::FIGURES } else { (0.2 * page.height()).min(height::SMALL_CARD) },
        );
        let mut presses = top_row(ui, look, top, view);
        if !has_tiles {
            main.min.y += GAP;
        }
        let key_step = (0.102 * page.height()).clamp(KEY_HEIGHT, height::QUESTION) + GAP;
        let keys_height = (keypad_rows(view) as f32 * key_step - GAP).max(height::FIGURES);
        let [side, _, keys] =
            columns(take_bottom(&mut main, keys_height), [Fixed(width::BUTTON), Fixed(0.0), Shares(1.0)]);
        main.max.y -= GAP / 2.0;
        if view.idea.is_some() && !has_tiles || !view.hints.is_empty() {
            let bubble;
            [main, bubble] = columns(main, [Shares(1.25), Shares(1.0)]);
            coaching::show(ui, look, bubble, view);
        }
        presses.extend(side_keys::show(ui, look, side, view).map(AnswerPress::Act));
        if let BoardState::OnPaper { title, detail, done } = &view.state {
            let button = Button::primary(done.name.clone()).enabled(done.is_enabled);
            let message = [title.clone(), detail.clone()];
            if message_card(ui, look, main, message, KEY_HEIGHT, |ui| button.show(ui, look).clicked()) {
                presses.push(AnswerPress::Act(done.action));
            }
        } else {
            paint_card(ui, look, main);
            let mut inside = main.shrink(GAP);
            if let Some(idea) = &view.idea
                && !has_tiles
                && !view.hints.is_empty()
            {
                coaching::reminder(ui, look, take_top(&mut inside, height::TWO_LINES), idea);
            }
            if has_tiles || !view.question.is_being_drawn {
                presses.extend(self.answer(ui, look, inside, view));
            }
            presses.extend(keypad(ui, look, keys, view).map(AnswerPress::Act));
        }
        presses
    }

    fn answer(&mut self, ui: &mut Ui, look: Look, inside: Rect, view: &RoundView) -> Vec<AnswerPress> {
        let strip = inside.with_min_y(inside.bottom() - STRIP_HEIGHT);
        let mut field_bottom = strip.top();
        let mut presses = Vec::new();
        if let Some(tip) = &view.tip {
            let right = if view.value.is_some() { strip.center().x + width::WORD } else { strip.right() };
            cell(ui, strip.with_min_x(strip.left() + GAP).with_max_x(right), tip, Type::Small, look.colours.muted);
        }
        // The arrow key does the same, so this one gives way where the strip is taken.
        if let (Some(leave), None, None) = (&view.leave, &view.note, &view.tip)
            && leave_button(ui, look, strip, leave, view.pointed)
        {
            presses.push(AnswerPress::Act(leave.action));
        }
        if let Some(note) = &view.note {
            field_bottom = field_bottom.min(show_note(ui, look, inside, note));
        }
        if let Some(value) = &view.value {
            live_value(ui, look, strip.shrink2(vec2(GAP, 0.0)), value);
        }
        let field = inside.with_max_y(field_bottom).shrink2(vec2(GAP, 0.0));
        if view.answer.steps.is_some() {
            // A note may grow over the table, which must not move under a finger.
            let field = inside.with_max_y(strip.top() + GAP).shrink2(vec2(GAP, 0.0));
            presses.extend(steps_field(ui, look, field, view, &mut self.table).map(AnswerPress::Act));
        } else {
            presses.extend(answer_field(ui, look, field, &view.answer));
        }
        presses
    }
}

fn is_on_the_table(view: &RoundView) -> bool {
    view.answer.steps.is_some() && !matches!(view.state, BoardState::OnPaper { .. })
}

fn top_row(ui: &mut Ui, look: Look, rect: Rect, view: &RoundView) -> Vec<AnswerPress> {
    let [score, middle, dial] = columns(rect, [Fixed(width::LABEL), Shares(1.0), Fixed(width::LABEL)]);
    let shown = |position: usize| view.question.shown.get(position).copied().unwrap_or(1.0);
    let question = &view.question.whole;
    let left = if view.race.is_some() || view.score.is_some() { middle } else { rect }.left();
    let right = if view.clock.is_some() { middle } else { rect }.right();
    let strip = Rect::from_x_y_ranges(left..=right, rect.y_range());
    let mut tiles = Vec::new();
    match &view.idea {
        _ if !is_on_the_table(view) => tiles = question_row(ui, look, middle, question, shown),
        Some(idea) => coaching::owl_line(ui, look, strip, idea),
        None => formula_so_far(ui, look, strip, &view.answer),
    }
    if view.question.is_being_drawn {
        ui.ctx().request_repaint();
    }
    if let Some(ClockView { elapsed_millis, limit_millis, runs }) = view.clock {
        let elapsed = Duration::from_millis(elapsed_millis);
        let unchanged_for = clock(ui, look, dial.shrink(GAP / 2.0), elapsed, limit_millis.map(Duration::from_millis));
        if runs {
            ui.ctx().request_repaint_after(unchanged_for);
        }
    }
    if let Some(sprint) = &view.score {
        side_keys::sprint_score(ui, look, score, sprint);
    } else if let Some(race) = &view.race {
        race_table(ui, look, score.shrink2(vec2(GAP / 2.0, 0.0)), race, Type::Small);
    }
    if view.state != BoardState::Open {
        return Vec::new();
    }
    // Children tap the biggest digits they see. The keypad's tiles are the ones that take the focus.
    let mut presses = Vec::new();
    for (tile, place) in tiles.into_iter().enumerate() {
        let response = ui.interact(place, ui.scope_id().with(("drawn", tile)), Sense::CLICK);
        hide_from_screen_readers(&response);
        if response.clicked() {
            presses.push(AnswerPress::Act(Action::Press(Symbol::Tile(tile))));
        }
    }
    presses
}

fn paused(ui: &mut Ui, look: Look, cost: &str, resume: &ButtonView, stop: &ButtonView) -> Vec<AnswerPress> {
    paragraph(ui, cost, Type::Body, look.colours.text);
    ui.add_space(GAP);
    let buttons = [
        (Button::primary(resume.name.clone()).icon(Icon::Play), resume.action),
        (Button::of_view(stop).style(Style::Quiet), stop.action),
    ];
    let mut presses = Vec::new();
    for (button, action) in buttons {
        if button.show(ui, look).clicked() {
            presses.push(AnswerPress::Act(action));
        }
    }
    presses
}

/// Returns its top. It is measured first, so that a note of two lines grows upwards.
fn show_note(ui: &mut Ui, look: Look, inside: Rect, note: &Remark) -> f32 {
    let tone = note.tone.unwrap_or(Tone::Time);
    let mut measure = ui.new_child(UiBuilder::new().id_salt("measure").max_rect(inside).invisible());
    notice(&mut measure, look, tone, &note.text);
    let top = inside.bottom() - measure.min_rect().height();
    within(ui, "notice", inside.with_min_y(top), |ui| notice(ui, look, tone, &note.text));
    top
}

/// Returns whether it was pressed.
fn leave_button(ui: &Ui, look: Look, strip: Rect, leave: &ButtonView, pointed: Option<Action>) -> bool {
    let button = Button::of_view(leave).keyed("leave").style(Style::Soft).command(Command::CaretRight);
    let place = strip.with_max_x(strip.left() + button.width(ui));
    if pointed == Some(leave.action) {
        point_at(ui, look, place, &leave.name);
    }
    button.show_at(ui, look, place).clicked()
}

fn live_value(ui: &mut Ui, look: Look, rect: Rect, value: &LiveValue) {
    let colours = look.colours;
    let ui =
        &mut ui.new_child(UiBuilder::new().id_salt("live").max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    text(ui, &value.remark, Type::Body, if value.is_on_target { colours.good.ink } else { colours.muted });
    ui.add_space(GAP / 2.0);
    text(ui, &value.value, Type::Title, if value.is_on_target { colours.good.ink } else { colours.text });
}
