//! Typing under the Thai keyboard layouts, and the focus.

use egui::{Context, Event, Id, Key, Ui};

use crate::classroom::split_sara_am;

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
        (Key::Semicolon, true) => ':',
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
