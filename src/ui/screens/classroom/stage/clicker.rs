//! The keys that a presentation clicker sends to move and to blank. Its F5 and Esc are the desk's.

use egui::{Event, Key, Ui};

use crate::classroom::Cue;

/// Clickers send one or the other.
pub const BLANK_KEYS: [Key; 2] = [Key::B, Key::Period];

pub fn page_cue(key: Key) -> Option<Cue> {
    match key {
        Key::PageDown => Some(Cue::ClickerForward),
        Key::PageUp => Some(Cue::ClickerBack),
        _ => None,
    }
}

/// Takes a clicker's keys out of this frame, with what they type, so that nothing else can get them.
/// With `spares_letters`, `b` and `.` are left for a text field.
pub fn take_clicker_cues(ui: &Ui, spares_letters: bool) -> Vec<Cue> {
    let (mut cues, mut is_after_key) = (Vec::new(), false);
    let mut is_taken = |event: &Event| match event {
        Event::Key { key, physical_key, pressed, repeat, modifiers } => {
            let is_blank = BLANK_KEYS.contains(&physical_key.unwrap_or(*key)) && !spares_letters && !modifiers.command;
            let cue = page_cue(*key).or(is_blank.then_some(Cue::Blank));
            is_after_key = is_blank && *pressed;
            cues.extend(cue.clone().filter(|_| *pressed && !repeat));
            cue.is_some()
        }
        Event::Text(text) => std::mem::take(&mut is_after_key) || !spares_letters && ["b", "B", "."].contains(&&**text),
        _ => false,
    };
    ui.input_mut(|input| input.events.retain(|event| !is_taken(event)));
    cues
}
