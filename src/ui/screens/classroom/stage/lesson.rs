//! What only a projected lesson shows: its diagrams, and what stands under a question while the class thinks.

use egui::{Align, Rect, Ui};

use super::scene::WIDE;
use super::writing::{bold, part, plain};
use crate::classroom::{LessonStep, Room};
use crate::course::Lesson;
use crate::expr::equation;
use crate::rules::Question;
use crate::ui::Look;
use crate::ui::widgets::{Formula, diagram};
use crate::view::{DiagramView, with_blanks};

/// Returns whether its diagram was moved.
pub fn idea(ui: &mut Ui, look: Look, rect: Rect, lesson: &'static Lesson, frame: usize) -> bool {
    let words = look.words;
    let unit = rect.height();
    bold(0.07 * unit, look.colours.text).write(ui, part(rect, WIDE, [0.015, 0.11]), &words.lesson(lesson));
    plain(0.045 * unit, look.colours.muted).write(ui, part(rect, WIDE, [0.11, 0.21]), &words.lesson_idea(lesson));
    let Some(view) = DiagramView::of(lesson, frame, words) else { return false };
    let card = part(rect, WIDE, [0.22, 0.985]);
    ui.painter().rect_filled(card, 0.03 * unit, look.colours.card);
    diagram(ui, look, card.shrink(0.02 * unit), &view, &words.idea_move()) && frame + 1 < lesson.frames().count()
}

/// Together, the class fills in the blanks of the answer.
pub fn task(ui: &mut Ui, look: Look, rect: Rect, room: &Room, question: &Question) {
    let words = look.words;
    let place = room.stage().place;
    let plan = room.contest().plan();
    let Some(lesson) = plan.lesson() else { return };
    let lettering = plain(0.16 * rect.height(), look.colours.muted);
    match (plan.lesson_step(place), room.explanation(place)) {
        (Some(LessonStep::Together), Some(explanation)) => {
            let answer = &explanation.key.answer;
            let shape = question.written(with_blanks(equation(&answer.formula, Some(answer.value))));
            let (formula, caption) = rect.split_top_bottom_at_fraction(0.76);
            Formula::new(&shape, 0.36 * rect.height()).show_at(ui, look, formula, Align::Center);
            lettering.write(ui, caption, &words.stage_fill_in());
        }
        _ => lettering.write(ui, rect, &words.lesson_task(lesson)),
    }
}
