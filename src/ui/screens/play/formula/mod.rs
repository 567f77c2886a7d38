//! The board for formulas: what its keys and clicks mean to the run.

mod board;
mod coaching;
mod side_keys;

use egui::{Context, Ui};

pub use board::FormulaBoard;
pub use coaching::owl_line;

use crate::editor::{CaretMove, Edit};
use crate::run::RunEvent;
use crate::ui::commands::{self, Command, Input, Keys};
use crate::ui::keyboard;
use crate::ui::widgets::{AnswerPress, place_above_or_below};
use crate::view::{Action, BoardState, RoundView};

const EDITING: &[Command] = &[
    Command::Confirm,
    Command::CaretLeft,
    Command::CaretUp,
    Command::CaretDown,
    Command::CaretRight,
    Command::CaretToStart,
    Command::CaretToEnd,
    Command::SelectLeft,
    Command::SelectRight,
    Command::SelectToStart,
    Command::SelectToEnd,
    Command::SelectAll,
    Command::RubOut,
    Command::RubOutNext,
    Command::Clear,
    Command::Undo,
    Command::Redo,
    Command::Copy,
    Command::Cut,
    Command::Paste,
];

/// This frame's keys, in the order they were typed.
pub fn keys(ui: &Ui, view: &RoundView, takes_back: bool) -> Vec<AnswerPress> {
    // The editor reads these itself.
    commands::offer(ui.ctx(), &commands::writing_commands(&view.question.whole.rules()));
    if view.answer.steps.is_some() {
        commands::offer(ui.ctx(), &[Command::LastResult, Command::EndStep]);
    }
    let mut taken = EDITING.to_vec();
    if takes_back {
        taken.extend([Command::Back, Command::Hint]);
    }
    for (action, command) in [(Action::Skip, Command::Skip), (Action::NoSolution, Command::NoSolution)] {
        if view.offers(action) {
            taken.push(command);
        }
    }
    let mut keys = Keys::new(ui);
    let mut presses = Vec::new();
    while let Some(input) = keys.next(&taken) {
        match input {
            Input::Command(command) => presses.push(AnswerPress::Command(command)),
            Input::Paste(text) => presses.push(AnswerPress::Edit(Edit::Paste(text))),
            Input::Text(text) => {
                presses.extend(text.chars().map(|character| AnswerPress::Act(Action::Type(character))));
                keyboard::drop_focus(ui.ctx());
            }
        }
    }
    presses
}

/// `back` is what Esc does. Copying is done here, and is no event.
pub fn event(press: AnswerPress, view: &RoundView, back: Option<Action>, context: &Context) -> Option<RunEvent> {
    let command = match press {
        AnswerPress::Act(action) => return Some(RunEvent::Act(action)),
        AnswerPress::Edit(edit) => return Some(RunEvent::Edit(edit)),
        AnswerPress::Command(command) => command,
    };
    let picture = &view.answer.formula.picture;
    if matches!(command, Command::Copy | Command::Cut) {
        context.copy_text(view.answer.copied.clone());
    }
    let edit = |edit| Some(RunEvent::Edit(edit));
    Some(RunEvent::Act(match command {
        Command::Confirm | Command::Back if matches!(view.state, BoardState::Paused { .. }) => Action::Resume,
        Command::Back => back?,
        Command::Confirm => Action::HandIn,
        Command::Hint => Action::Hint,
        Command::Skip => Action::Skip,
        Command::NoSolution => Action::NoSolution,
        Command::CaretLeft => Action::Left,
        Command::CaretRight => Action::Right,
        Command::CaretToStart => Action::Home,
        Command::CaretToEnd => Action::End,
        Command::RubOut => Action::Backspace,
        Command::RubOutNext => Action::Delete,
        Command::Cut if picture.selection.is_some() => Action::Backspace,
        Command::Cut | Command::Clear => Action::Clear,
        Command::Undo => Action::Undo,
        Command::Redo => Action::Redo,
        Command::CaretUp => return edit(Edit::Place(place_above_or_below(picture, -1.0)?, CaretMove::Move)),
        Command::CaretDown => return edit(Edit::Place(place_above_or_below(picture, 1.0)?, CaretMove::Move)),
        Command::SelectLeft => return edit(Edit::Left(CaretMove::Select)),
        Command::SelectRight => return edit(Edit::Right(CaretMove::Select)),
        Command::SelectToStart => return edit(Edit::Place(0, CaretMove::Select)),
        Command::SelectToEnd => return edit(Edit::Place(usize::MAX, CaretMove::Select)),
        Command::SelectAll => return edit(Edit::SelectAll),
        _ => return None,
    }))
}
