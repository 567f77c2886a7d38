//! What a pupil can do in a run. A view names the actions that it offers, and a front end sends them back.

use serde::{Deserialize, Serialize};

use super::svg::point;
use crate::course::NextMove;
use crate::editor::{Building, CaretMove, Edit, Editor, Symbol};
use crate::typeset::place_at;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Press(Symbol),
    Type(char),
    /// A tap on the formula, in the units of its SVG.
    Point(i32, i32),
    Left,
    Right,
    Home,
    End,
    Leave,
    Backspace,
    Delete,
    Clear,
    Undo,
    Redo,
    Build(Building),
    HandIn,
    Hint,
    NoSolution,
    GiveUp,
    /// Giving up, where the clock goes on to the next question.
    Skip,
    Pause,
    Resume,
    /// In a contest or a sprint it takes a second press, and just after a bell it does nothing.
    Stop,
    /// Stops at once.
    Back,
    /// The main way on from a page.
    Next,
    /// On an introduction: a row, and a choice in it.
    Choose(usize, usize),
    ShowAnswer,
    OtherWays,
    KeepTrying,
    /// The same puzzle, or a new run of the same kind.
    Again,
    /// The work on the costliest cause of a run.
    Cure,
    /// Its misses, once more.
    Retry,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ButtonView {
    pub action: Action,
    pub name: String,
    pub is_enabled: bool,
}

impl Action {
    /// `None` for an action that does not write.
    pub fn edit(self, editor: &Editor) -> Option<Edit> {
        Some(match self {
            Self::Press(symbol) => Edit::Press(symbol),
            Self::Type(character) => Edit::Type(character),
            Self::Point(x, y) => Edit::Place(place_at(&editor.tokens(), point(x, y))?, CaretMove::Move),
            Self::Left => Edit::Left(CaretMove::Move),
            Self::Right => Edit::Right(CaretMove::Move),
            Self::Home => Edit::Place(0, CaretMove::Move),
            Self::End => Edit::Place(usize::MAX, CaretMove::Move),
            Self::Leave => Edit::Leave,
            Self::Backspace => Edit::Backspace,
            Self::Delete => Edit::Delete,
            Self::Clear => Edit::Clear,
            Self::Undo => Edit::Undo,
            Self::Redo => Edit::Redo,
            _ => return None,
        })
    }

    pub fn button(self, name: String) -> ButtonView {
        self.button_if(true, name)
    }

    pub fn button_if(self, is_enabled: bool, name: String) -> ButtonView {
        ButtonView { action: self, name, is_enabled }
    }
}

impl From<NextMove> for Action {
    fn from(next: NextMove) -> Self {
        match next {
            NextMove::Press(symbol) => Self::Press(symbol),
            NextMove::State(digit) => Self::Type(digit),
            NextMove::Leave => Self::Leave,
            NextMove::Undo => Self::Undo,
            NextMove::HandIn => Self::HandIn,
        }
    }
}
