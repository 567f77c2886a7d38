//! The course, unit by unit, with an example of each lesson.

use std::collections::HashMap;

use egui::{Color32, Rect, Ui, vec2};

use super::{ACTIONS_WIDTH, Material, PageRequest, actions};
use crate::coach::LessonId;
use crate::course::units;
use crate::practice::{Recipe, SetCode};
use crate::rules::Question;
use crate::store::ArchiveContents;
use crate::ui::Look;
use crate::ui::theme::{GAP, ROW_PADDING, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Style, columns, list, list_with_rows, paragraph, pressable, question_text, two_lines, within,
};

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
    ) -> Option<PageRequest> {
        let words = look.words;
        let [left, right] = columns(page, [Fixed(width::FIELD), Shares(1.0)]);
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
        let ideas = Vec::from_iter(lessons.iter().map(|lesson| words.lesson_idea(lesson)));
        // What the card, its scroll bar and the row's padding leave.
        let room = right.width() - 6.0 * GAP;
        let lines = |idea: &String| ui.painter().layout(idea.clone(), Type::Small.font(), Color32::PLACEHOLDER, room);
        let most = ideas.iter().map(|idea| lines(idea).rows.len()).max().unwrap_or(1);
        let rows = (lessons.len(), height::TWO_LINES + most as f32 * height::LINE);
        list_with_rows(ui, look, "lessons", right, rows, None, |ui, index, row| {
            let lesson = &lessons[index];
            let (top, idea) = row.shrink2(vec2(GAP, 0.0)).split_top_bottom_at_y(row.top() + height::TWO_LINES);
            let [title, buttons] = columns(top, [Shares(1.0), Fixed(ACTIONS_WIDTH)]);
            let known = self.examples.entry(lesson.number);
            let example = known.or_insert_with(|| SetCode::new(Recipe::of_lesson(lesson, 10), 0).example());
            let example = example.as_ref().map(|question| words.example(question_text(question))).unwrap_or_default();
            two_lines(ui, look, title, &words.lesson(lesson), &example);
            within(ui, "idea", idea, |ui| paragraph(ui, &ideas[index], Type::Small, look.colours.muted));
            let buttons = buttons.shrink2(vec2(0.0, GAP / 2.0));
            request = actions(ui, look, buttons, Material::Lesson(lesson), contents, true).or(request.take());
        });
        request
    }
}
