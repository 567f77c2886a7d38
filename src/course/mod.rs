//! The course: units of lessons, from a first sum to the final of each level. `docs/teaching.md` gives the method.

mod diagram;
mod lesson;
mod next_move;
mod outfit;
mod own_answer;
mod progress;
mod shape;
mod trick;
mod turns;

pub use diagram::{Diagram, Frame, terms_of};
pub use lesson::{Dealing, Help, Lesson, Unit, lessons, units};
pub use next_move::{NextMove, can_be_shown, next_move};
pub use outfit::Outfit;
pub use own_answer::{follows, is_own_answer, is_whole_throughout, lead_by_shapes, own_lead};
pub use progress::Progress;
pub use shape::{SumStart, draw_by_shape, shape_with};
pub use trick::Trick;
pub use turns::{LessonTurns, NextTurn, stars_for};
