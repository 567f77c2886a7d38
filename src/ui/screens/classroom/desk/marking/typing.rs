//! The line that marks are typed in. Typing needs no click in it, so keys are taken in the order they came, however fast.

use egui::Ui;

use crate::ui::commands::{Command, Input, Keys};
use crate::ui::keyboard;
use crate::ui::screens::classroom::live::Live;
use crate::ui::widgets::MAX_FIELD_LENGTH;

const WHILE_TYPING: &[Command] = &[Command::Confirm, Command::RowBelow, Command::RubOut, Command::Back];

pub trait TypedMarking {
    /// Most keys are commands only while nothing has been typed.
    const BEFORE_TYPING: &[Command];

    fn is_typing(&self) -> bool;

    fn take_text(&mut self, text: &str, live: &mut Live);

    fn take_command(&mut self, command: Command, live: &mut Live);

    fn obey_keys(&mut self, ui: &Ui, live: &mut Live) {
        if keyboard::is_focus_taken(ui) {
            return;
        }
        let mut keys = Keys::new(ui);
        while let Some(input) = keys.next(if self.is_typing() { WHILE_TYPING } else { Self::BEFORE_TYPING }) {
            match input {
                Input::Text(text) | Input::Paste(text) => self.take_text(&text, live),
                Input::Command(command) => self.take_command(command, live),
            }
        }
    }
}

/// As much of the text as the line has room for.
pub fn append(line: &mut String, text: &str) {
    let room = MAX_FIELD_LENGTH.saturating_sub(line.chars().count());
    line.extend(text.chars().take(room));
}
