//! What the physical keys mean.

use egui::{Context, Event, Id, Key, Modifiers, Ui};

use crate::classroom::split_sara_am;
use crate::editor::{CaretMove, Edit};
use crate::games::Level;

pub const HINT_KEY: &str = "h";
/// For “no solution”, in the 24 game.
pub const CALL_KEY: char = 'N';
/// In a contest or a sprint. It lies far from the digits and signs.
pub const SKIP_KEY: Key = Key::G;

#[derive(Clone, Copy)]
struct FieldOfWords(Id);

/// Says that the field with the focus takes words, so Thai keys type Thai in it.
pub fn note_field_of_words(context: &Context, field: Id) {
    context.data_mut(|data| data.insert_temp(Id::NULL, FieldOfWords(field)));
}

/// Call it before anything reads this frame's keys.
pub fn read_thai_keys(context: &Context) {
    context.input_mut(|input| input.events.iter_mut().for_each(restore_digit_key));
    let field = context.data(|data| data.get_temp(Id::NULL));
    if !field.is_some_and(|FieldOfWords(field)| context.memory(|memory| memory.has_focus(field))) {
        return context.input_mut(|input| undo_thai_layout(&mut input.events));
    }
    context.input_mut(|input| {
        for event in &mut input.events {
            if let Event::Text(text) | Event::Paste(text) = event {
                *text = split_sara_am(text);
            }
        }
    });
}

/// The keys of the top row that have another Latin sign in a Thai layout, by their place and whether Shift is down.
const MOVED_SIGNS: [(Key, bool, &str); 6] = [
    (Key::Num1, true, "+"),
    // Kedmanee
    (Key::Num2, false, "/"),
    (Key::Num3, false, "-"),
    // Pattachote
    (Key::Num1, false, "="),
    (Key::Num8, true, "."),
    (Key::Equals, true, "%"),
];

/// Keys with Thai letters are reported by their place already, but not those with Latin signs.
fn restore_digit_key(event: &mut Event) {
    if let Event::Key { key, physical_key: Some(place), .. } = event
        && MOVED_SIGNS.iter().any(|(moved, _, sign)| moved == place && Key::from_name(sign) == Some(*key))
    {
        *key = *place;
    }
}

/// Gives each key the meaning that it has in the Latin layout, which Thai keyboards print beside the Thai letters.
/// A pupil who has not switched layouts can then type digits, signs and shortcuts as usual.
fn undo_thai_layout(events: &mut [Event]) {
    let mut held = None;
    for event in events {
        match event {
            Event::Key { physical_key, pressed: true, modifiers, .. } => {
                held = physical_key.map(|key| (key, modifiers.shift))
            }
            Event::Text(text) => {
                if let Some((key, shift)) = held.take()
                    && is_from_thai_layout(text, key, shift)
                    && let Some(latin) = latin_character(key, shift)
                {
                    *text = latin.into();
                }
            }
            _ => {}
        }
    }
}

fn is_from_thai_layout(text: &str, key: Key, shift: bool) -> bool {
    MOVED_SIGNS.contains(&(key, shift, text))
        || text.starts_with(|character| ('\u{e01}'..='\u{e5b}').contains(&character))
}

/// Only characters that an answer or a question can hold, so that Shift+2 still types ๑.
fn latin_character(key: Key, shift: bool) -> Option<char> {
    Some(match (key, shift) {
        (Key::Num1, true) => '!',
        (Key::Num6, true) => '^',
        (Key::Num8, true) => '*',
        (Key::Num9, true) => '(',
        (Key::Num0, true) => ')',
        (Key::Equals, true) => '+',
        (Key::Period, true) => '>',
        (Key::Equals, false) => '=',
        (Key::Minus, false) => '-',
        (Key::Slash, false) => '/',
        (Key::Comma, false) => ',',
        (Key::Period, false) => '.',
        (Key::Semicolon, false) => ';',
        (Key::OpenBracket, false) => '[',
        (Key::CloseBracket, false) => ']',
        _ => match *key.name().as_bytes() {
            [name] if name.is_ascii_alphabetic() || (name.is_ascii_digit() && !shift) => {
                name.to_ascii_lowercase().into()
            }
            _ => return None,
        },
    })
}

/// What a key does in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoundCommand {
    Edit(Edit),
    Up,
    Down,
    Copy,
    Cut,
    Hint,
    Pause,
    Confirm,
}

/// This frame's commands, in the order they were typed. While Tab has put the focus on a button,
/// Enter, Space and the arrows are that button's, until something is typed.
pub fn commands(ui: &Ui) -> Vec<RoundCommand> {
    let mut has_focus = is_focus_taken(ui);
    let mut commands = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::Text(text) if text == " " && has_focus => {}
            Event::Text(text) if text.eq_ignore_ascii_case(HINT_KEY) => commands.push(RoundCommand::Hint),
            Event::Text(text) => {
                commands.extend(text.chars().map(|character| RoundCommand::Edit(Edit::Type(character))));
                drop_focus(ui.ctx());
                has_focus = false;
            }
            Event::Paste(text) => commands.push(RoundCommand::Edit(Edit::Paste(text))),
            Event::Copy => commands.push(RoundCommand::Copy),
            Event::Cut => commands.push(RoundCommand::Cut),
            Event::Key { key: Key::Enter | Key::Escape, repeat: true, .. } => {}
            Event::Key {
                key: Key::Enter | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown, ..
            } if has_focus => {}
            Event::Key { key, pressed: true, modifiers, .. } => commands.extend(command(key, modifiers)),
            _ => {}
        }
    }
    commands
}

fn command(key: Key, modifiers: Modifiers) -> Option<RoundCommand> {
    let reach = if modifiers.shift { CaretMove::Select } else { CaretMove::Move };
    Some(RoundCommand::Edit(match (key, modifiers.command) {
        (Key::Enter, _) => return Some(RoundCommand::Confirm),
        (Key::Escape, _) => return Some(RoundCommand::Pause),
        (Key::ArrowUp, _) => return Some(RoundCommand::Up),
        (Key::ArrowDown, _) => return Some(RoundCommand::Down),
        (Key::ArrowLeft, _) => Edit::Left(reach),
        (Key::ArrowRight, _) => Edit::Right(reach),
        (Key::Home, _) => Edit::Place(0, reach),
        (Key::End, _) => Edit::Place(usize::MAX, reach),
        (Key::Backspace | Key::Delete, true) => Edit::Clear,
        (Key::Backspace, false) => Edit::Backspace,
        (Key::Delete, false) => Edit::Delete,
        (Key::A, true) => Edit::SelectAll,
        (Key::Z, true) if modifiers.shift => Edit::Redo,
        (Key::Z, true) => Edit::Undo,
        (Key::Y, true) => Edit::Redo,
        _ => return None,
    }))
}

/// Whether Enter was pressed for the screen's main button.
pub fn confirmed(ui: &Ui) -> bool {
    !is_focus_taken(ui) && pressed_once(ui, Key::Enter)
}

/// The level whose number was typed outside any field.
pub fn typed_level(ui: &Ui) -> Option<Level> {
    let level = |event: &Event| match event {
        Event::Text(text) => Level::ALL.get(text.parse::<usize>().ok()?.checked_sub(1)?).copied(),
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(level)).filter(|_| !ui.ctx().text_edit_focused())
}

/// Whether a key was pressed, and not held down from before.
pub fn pressed_once(ui: &Ui, wanted: Key) -> bool {
    let is_it = |event: &Event| matches!(event, Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted);
    ui.input(|input| input.events.iter().any(is_it))
}

/// An Esc that was not spent on closing a menu or leaving a control. Ask before either is drawn.
pub fn escaped(ui: &Ui) -> bool {
    let id = egui::Id::unique("had focus");
    let had_focus = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let has_focus = is_focus_taken(ui);
    ui.data_mut(|data| data.insert_temp(id, has_focus));
    pressed_once(ui, Key::Escape) && !had_focus && !egui::Popup::is_any_open(ui.ctx())
}

/// Takes all that was typed out of this frame.
pub fn take_typed(context: &Context) -> Vec<Event> {
    context.input_mut(|input| input.events.extract_if(.., |event| is_typed(event)).collect())
}

pub fn is_typed(event: &Event) -> bool {
    matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Copy | Event::Cut)
}

pub fn is_focus_taken(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_some())
}

pub fn drop_focus(context: &Context) {
    context.memory_mut(|memory| memory.stop_text_input());
}
