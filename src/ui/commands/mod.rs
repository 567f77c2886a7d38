//! What the keys do. One table feeds the keys, the buttons, their tooltips and the F1 sheet.
//! A screen says which commands it takes by reading them, so the sheet cannot go out of date.

mod chord;
mod sheet;
mod table;
#[cfg(test)]
pub mod tests;

use std::iter::Peekable;

use egui::{Context, Event, Id, Key, Popup, Ui};

use super::keyboard;
use crate::i18n::Words;
use chord::Chord;
pub use sheet::{show_all, show_for_rules, writing_commands};
pub use table::Command;

/// The commands that the screen takes, each with the name of its button if it has one.
#[derive(Clone, Default, PartialEq)]
pub struct Offered(Vec<(Command, Option<String>)>);

pub enum Input {
    Command(Command),
    /// Typed, and no command.
    Text(String),
    Paste(String),
}

/// This frame's keys, in the order they were typed.
pub struct Keys {
    context: Context,
    events: Peekable<std::vec::IntoIter<Event>>,
}

impl Command {
    /// For the cap on a button.
    pub fn first_key(self) -> Option<String> {
        self.chords().first().map(|chord| chord.label())
    }

    pub fn tooltip(self, words: Words) -> String {
        words.tool_keys(chord::label(self.chords()))
    }
}

impl Keys {
    pub fn new(ui: &Ui) -> Self {
        Self { context: ui.ctx().clone(), events: ui.input(|input| input.events.clone()).into_iter().peekable() }
    }

    /// One key may change what the next one means, so the commands are given anew each time.
    pub fn next(&mut self, commands: &[Command]) -> Option<Input> {
        offer(&self.context, commands);
        let has_focus = self.context.memory(|memory| memory.focused().is_some()) || Popup::is_any_open(&self.context);
        while let Some(event) = self.events.next() {
            if is_for_focus(&event) && has_focus {
                continue;
            }
            match (best_fit(&event, commands), event) {
                (Some((command, chord)), event) => {
                    self.events.next_if(|next| matches!((chord, next), (Chord::Place(_), Event::Text(_))));
                    if chord.repeats() || !is_repeat(&event) {
                        return Some(Input::Command(command));
                    }
                }
                (None, Event::Text(text)) => return Some(Input::Text(text)),
                (None, Event::Paste(text)) => return Some(Input::Paste(text)),
                (None, _) => {}
            }
        }
        None
    }

    /// What was typed and has not been read yet.
    pub fn rest(self) -> Vec<Event> {
        self.events.filter(keyboard::is_typed).collect()
    }
}

fn best_fit(event: &Event, commands: &[Command]) -> Option<(Command, Chord)> {
    let all = commands.iter().flat_map(|command| command.chords().iter().map(|chord| (*command, *chord)));
    all.filter(|(_, chord)| chord.fit(event).is_some()).max_by_key(|(_, chord)| chord.fit(event))
}

fn is_repeat(event: &Event) -> bool {
    matches!(event, Event::Key { repeat: true, .. })
}

/// While a control has the focus or a menu is open, these keys are its own.
fn is_for_focus(event: &Event) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Enter, Home, Space};
    match event {
        Event::Key { key, .. } => {
            matches!(key, Enter | Space | ArrowLeft | ArrowRight | ArrowUp | ArrowDown | Home | End)
        }
        Event::Text(text) => text == " ",
        _ => false,
    }
}

/// Those of `commands` that were given in this frame, in order.
pub fn given(ui: &Ui, commands: &[Command]) -> Vec<Command> {
    let mut keys = Keys::new(ui);
    let mut given = Vec::new();
    while let Some(input) = keys.next(commands) {
        if let Input::Command(command) = input {
            given.push(command);
        }
    }
    given
}

pub fn is_given(ui: &Ui, command: Command) -> bool {
    !given(ui, &[command]).is_empty()
}

/// The number of the last of these commands that was given, counted from 0.
pub fn given_number(ui: &Ui, command: fn(usize) -> Command, count: usize) -> Option<usize> {
    let all: Vec<Command> = (0..count).map(command).collect();
    let last = given(ui, &all).pop()?;
    all.iter().position(|one| *one == last)
}

/// Takes these commands' keys out of this frame, with what they type, so that nothing else can get them.
pub fn take(ui: &Ui, commands: &[Command]) -> Vec<Command> {
    let given = given(ui, commands);
    let mut follows_key = false;
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let is_its_text = follows_key && matches!(event, Event::Text(_));
            follows_key = best_fit(event, commands).is_some();
            !follows_key && !is_its_text
        });
    });
    given
}

/// An Esc that was not spent on closing a menu or leaving a control. Ask before either is drawn.
pub fn is_escaped(ui: &Ui) -> bool {
    let id = Id::unique("had focus");
    let has_focus = keyboard::is_focus_taken(ui);
    let had_focus = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), has_focus));
    is_given(ui, Command::Back) && !had_focus && !Popup::is_any_open(ui.ctx())
}

fn note(context: &Context, command: Command, button: Option<&str>) {
    context.data_mut(|data| {
        let Offered(all) = data.get_temp_mut_or_default(Id::NULL);
        match all.iter_mut().find(|(known, _)| *known == command) {
            Some((_, name)) => *name = name.take().or(button.map(str::to_owned)),
            None => all.push((command, button.map(str::to_owned))),
        }
    });
}

/// Says that the screen takes these commands. Reading them says so too.
pub fn offer(context: &Context, commands: &[Command]) {
    for command in commands {
        note(context, *command, None);
    }
}

pub fn offer_on_button(context: &Context, command: Command, name: &str) {
    note(context, command, Some(name));
}

/// All that has been offered since the last call.
pub fn take_offered(context: &Context) -> Offered {
    context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}
