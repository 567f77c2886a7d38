//! One way to give a command from the keyboard, and how it is written for the user.

use egui::{Event, Key};

use crate::expr::characters::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    /// A key that types nothing.
    Bare(Key),
    Shift(Key),
    Ctrl(Key),
    CtrlShift(Key),
    /// A typed character, in either case.
    Char(char),
    /// A key by its place, so that it works under the Thai layout. It counts once while it is held, and types nothing.
    Place(Key),
    /// The system says which keys copy, cut and paste.
    Copy,
    Cut,
    Paste,
}

impl Chord {
    /// `None` where the event is not this chord. The closest fit has the largest number.
    pub fn fit(self, event: &Event) -> Option<u8> {
        let Event::Key { key, physical_key, pressed: true, modifiers, .. } = *event else {
            let fits = match (self, event) {
                (Self::Char(wanted), Event::Text(text)) => text.chars().map(plain).eq([wanted]),
                (Self::Copy, Event::Copy) | (Self::Cut, Event::Cut) => true,
                _ => false,
            };
            return fits.then_some(0);
        };
        match self {
            Self::Bare(wanted) if key == wanted => Some(0),
            Self::Shift(wanted) if key == wanted && modifiers.shift => Some(1),
            Self::Ctrl(wanted) if key == wanted && modifiers.command => Some(1),
            Self::CtrlShift(wanted) if key == wanted && modifiers.command && modifiers.shift => Some(2),
            Self::Place(_) if modifiers.command || modifiers.alt => None,
            Self::Place(wanted) if physical_key == Some(wanted) => Some(1),
            Self::Place(wanted) if key == wanted => Some(0),
            _ => None,
        }
    }

    /// Whether holding the key down gives the command again.
    pub fn repeats(self) -> bool {
        !matches!(self, Self::Place(_) | Self::Bare(Key::Enter | Key::Escape | Key::F1 | Key::F5 | Key::F11))
    }

    /// What is held, and what is then pressed.
    fn parts(self) -> (&'static str, String) {
        match self {
            Self::Bare(key) | Self::Place(key) => ("", key_name(key)),
            Self::Shift(key) => ("Shift ", key_name(key)),
            Self::Ctrl(key) => ("Ctrl ", key_name(key)),
            Self::CtrlShift(key) => ("Ctrl Shift ", key_name(key)),
            Self::Char(' ') => ("", key_name(Key::Space)),
            Self::Char(character) => ("", character.to_uppercase().to_string()),
            Self::Copy => Self::Ctrl(Key::C).parts(),
            Self::Cut => Self::Ctrl(Key::X).parts(),
            Self::Paste => Self::Ctrl(Key::V).parts(),
        }
    }

    pub fn label(self) -> String {
        label(&[self])
    }
}

fn key_name(key: Key) -> String {
    let name = match key {
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::Escape => "Esc",
        Key::PageUp => "PgUp",
        Key::PageDown => "PgDn",
        key => key.symbol_or_name(),
    };
    name.to_owned()
}

/// Several chords in one short line, such as `Ctrl 1–7`. It leaves out those that hold other keys down than the first.
pub fn label(chords: &[Chord]) -> String {
    const MOST_LETTERS: usize = 12;
    let held = chords.first().map_or("", |first| first.parts().0);
    let mut names = Vec::new();
    for (own, name) in chords.iter().map(|chord| chord.parts()) {
        if own == held && !names.contains(&name) {
            names.push(name);
        }
    }
    match &names[..] {
        [first, _] if !held.is_empty() && names.concat().len() > MOST_LETTERS => format!("{held}{first}"),
        [first, _, .., last] if names.iter().all(|name| name.parse::<u8>().is_ok()) => format!("{held}{first}–{last}"),
        _ => format!("{held}{}", names.join("  ")),
    }
}
