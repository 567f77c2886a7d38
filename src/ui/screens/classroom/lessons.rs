//! The course for a teacher: any lesson on the stage, on devices, or as a worksheet.

use egui::{Rect, Ui, vec2};

use super::{Request, hand_out_menu, printed};
use crate::classroom::{ContestPlan, QuestionSet};
use crate::course::units;
use crate::exchange::{Pages, QuestionFile};
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, ROW_PADDING, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Icon, Style, columns, list, list_with_rows, pressable, two_lines};

/// `chosen` is the place of the unit whose lessons show.
pub fn show(ui: &mut Ui, look: Look, page: Rect, chosen: &mut usize) -> Option<Request> {
    let words = look.words;
    let [left, right] = columns(page, [Fixed(width::FIELD), Shares(1.0)]);
    list(ui, look, "units", left, units().len(), None, |ui, index, row| {
        let unit = &units()[index];
        let style = if index == *chosen { Style::Selected } else { Style::Quiet };
        let name = words.unit(unit);
        let place = format!("{} · {}", words.course_unit(index + 1), words.game(unit.level.game()));
        if pressable(ui, look, row, ui.scope_id().with("unit"), &name, style).0.clicked() {
            *chosen = index;
        }
        two_lines(ui, look, row.shrink2(ROW_PADDING), &name, &place);
    });
    let lessons = &units().get(*chosen)?.lessons;
    let mut request = None;
    list_with_rows(ui, look, "lessons", right, (lessons.len(), KEY_HEIGHT + GAP), None, |ui, index, row| {
        let lesson = &lessons[index];
        let row = row.shrink2(vec2(0.0, GAP / 2.0));
        let [_, title, project, devices, sheet] =
            columns(row, [Fixed(0.0), Shares(1.0), Fixed(width::LABEL), Fixed(width::LABEL), Fixed(width::LABEL)]);
        two_lines(ui, look, title, &words.lesson(lesson), "");
        if Button::new(words.fours_project()).icon(Icon::Screen).style(Style::Soft).show_at(ui, look, project).clicked()
        {
            request = Some(Request::Project(ContestPlan::projected_lesson(lesson), Vec::new()));
        }
        let set = || QuestionSet::of_lesson(words.without_breaks().lesson(lesson), lesson, &mut rand::rng());
        if let Some(activity) = hand_out_menu(ui, look, devices, true) {
            request = Some(Request::HandOut(set(), activity));
        }
        if Button::new(words.paper_worksheet()).show_at(ui, look, sheet).clicked() {
            request = Some(Request::Export(printed(&set(), QuestionFile::Worksheet(Pages::Both)).into()));
        }
    });
    request
}
