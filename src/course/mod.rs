//! The course: units of lessons, from a first sum to the final of each level. `docs/teaching.md` gives the method.

mod lesson;
mod natural;
mod next_move;
mod progress;
mod shape;

pub use lesson::{Dealing, Help, Lesson, Unit, lessons, units};
pub use natural::shows_the_idea;
pub use next_move::{NextMove, can_be_shown, next_move};
pub use progress::{Progress, stars_for, stars_of_run};
pub use shape::{draw_by_shape, shape_with};
