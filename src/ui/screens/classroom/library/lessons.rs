//! The course, unit by unit, with an example of each lesson.

use std::collections::HashMap;

use egui::{Rect, Ui, vec2};

use super::{ACTIONS_WIDTH, Material, Request, actions};
use crate::coach::LessonId;
use crate::course::units;
use crate::practice::{Recipe, SetCode};
use crate::rules::Question;
use crate::store::ArchiveContents;
use crate::ui::Look;
use crate::ui::theme::{GAP, ROW_PADDING, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Style, cell, columns, list, list_with_rows, pressable, question_text, two_lines};

#[derive(Default)]
pub struct LessonsPage {
    examples: HashMap<LessonId, Option<Question>>,
}

impl LessonsPage {
    /// `chosen` is the place of the unit whose lessons show.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        page: Rect,
        chosen: &mut usize,
        contents: &ArchiveContents,
    ) -> Option<Request> {
        let words = look.words;
        let [left, right] = columns(page, [Fixed(width::WIDE_BUTTON), Shares(1.0)]);
        list(ui, look, "units", left, units().len(), None, |ui, index, row| {
            let unit = &units()[index];
            let style = if index == *chosen { Style::Selected } else { Style::Quiet };
            let name = words.unit(unit);
            if pressable(ui, look, row, ui.scope_id().with("unit"), &name, style).0.clicked() {
                *chosen = index;
            }
            two_lines(ui, look, row.shrink2(ROW_PADDING), &name, &words.game_and_band(unit.level.game()));
        });
        let lessons = &units().get(*chosen).or(units().first())?.lessons;
        let mut request = None;
        list_with_rows(ui, look, "lessons", right, (lessons.len(), height::TWO_LINES), None, |ui, index, row| {
            let lesson = &lessons[index];
            let [title, example, buttons] =
                columns(row.with_min_x(row.left() + GAP), [Shares(1.0), Fixed(width::LABEL), Fixed(ACTIONS_WIDTH)]);
            two_lines(ui, look, title, &words.lesson(lesson), &words.lesson_idea(lesson));
            let known = self.examples.entry(lesson.number);
            if let Some(question) = known.or_insert_with(|| SetCode::new(Recipe::of_lesson(lesson, 10), 0).example()) {
                cell(ui, example, question_text(question), Type::Body, look.colours.text);
            }
            let buttons = buttons.shrink2(vec2(0.0, GAP));
            request = actions(ui, look, buttons, Material::Lesson(lesson), contents, true).or(request.take());
        });
        request
    }
}
