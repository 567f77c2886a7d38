//! The page on which a pupil moves a lesson's diagrams.

use serde::{Deserialize, Serialize};

use super::{Action, ButtonView, DiagramView};
use crate::course::Lesson;
use crate::i18n::Words;

/// Why the diagrams show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    First,
    AfterMisses,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IdeaView {
    pub said: String,
    pub diagram: DiagramView,
    /// A tap on the diagram makes its next move, if it has one.
    pub on_tap: Option<Action>,
    pub back: ButtonView,
    /// The next move, and after the last one the way to the questions.
    pub main: ButtonView,
    pub skip: Option<ButtonView>,
}

impl IdeaView {
    pub fn of(lesson: &'static Lesson, opening: Opening, frame: usize, words: Words) -> Option<Self> {
        let has_more = frame + 1 < lesson.frames().count();
        Some(Self {
            said: match opening {
                Opening::First => words.lesson_idea(lesson),
                Opening::AfterMisses => words.idea_once_more(words.lesson_idea(lesson)),
            },
            diagram: DiagramView::of(lesson, frame, words)?,
            on_tap: has_more.then_some(Action::Right),
            back: Action::Left.button_if(frame > 0, words.idea_back()),
            main: Action::Next.button(if has_more { words.idea_move() } else { words.idea_try() }),
            skip: has_more.then(|| Action::Skip.button(words.idea_skip())),
        })
    }
}
