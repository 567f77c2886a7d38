//! What a teacher needs first: the warm-up, the last lesson, and what waits to be marked.

use egui::{Rect, Ui};

use super::request::{PageRequest, Workspace};
use super::work_list::WorkList;
use crate::classroom::{Contest, ContestPlan};
use crate::formats::Settings;
use crate::ui::Look;
use crate::ui::theme::{KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Icon, Style, columns, paragraph, take_bottom, take_top, titled, within};

pub fn show(ui: &mut Ui, look: Look, list: &mut WorkList, work: Workspace) -> Option<PageRequest> {
    let mut page = ui.available_rect_before_wrap();
    let [left, right] = columns(take_top(&mut page, height::SMALL_CARD + KEY_HEIGHT), [Shares(1.0); 2]);
    let by_warm_up = within(ui, "warm-up", left, |ui| warm_up(ui, look, left, work.settings));
    let by_lesson = within(ui, "lesson", right, |ui| last_lesson(ui, look, right, &work.archive.contents.contests));
    by_warm_up.or(by_lesson).or(list.show_recent(ui, look, page, work))
}

/// Paints a card, and returns the row for its buttons.
fn card(ui: &mut Ui, look: Look, rect: Rect, title: String, lines: &[String]) -> Rect {
    let mut inside = titled(ui, look, rect, title);
    let buttons = take_bottom(&mut inside, KEY_HEIGHT);
    within(ui, "lines", inside, |ui| paragraph(ui, lines.join("\n"), Type::Body, look.colours.muted));
    buttons
}

fn warm_up(ui: &mut Ui, look: Look, rect: Rect, settings: &Settings) -> Option<PageRequest> {
    let words = look.words;
    let choices = settings.teacher.warm_up;
    let plan = choices.warm_up(&settings.classics);
    let terms = plan.rounds.first().map(|round| words.round_terms(round)).unwrap_or_default();
    let buttons = card(ui, look, rect, words.warm_up(), &[words.plan_heading(&plan), terms]);
    let [project, change, _] = columns(buttons, [Fixed(width::WIDE_BUTTON), Fixed(width::LABEL), Shares(1.0)]);
    let project =
        Button::new(words.fours_project()).icon(Icon::Screen).style(Style::Primary).show_at(ui, look, project);
    let is_changed = Button::new(words.teacher_change()).show_at(ui, look, change).clicked();
    project
        .clicked()
        .then(|| PageRequest::Project(plan, words.teams(choices.teams)))
        .or(is_changed.then_some(PageRequest::WarmUp))
}

fn last_lesson(ui: &mut Ui, look: Look, rect: Rect, contests: &[Contest]) -> Option<PageRequest> {
    let words = look.words;
    let Some((lesson, day)) = contests.iter().find_map(|contest| Some((contest.plan().lesson()?, contest.day())))
    else {
        let buttons = card(ui, look, rect, words.section_lessons(), &[words.teacher_no_lesson()]);
        let choose = Button::new(words.teacher_choose_lesson()).icon(Icon::Book).style(Style::Soft);
        let place = buttons.with_max_x(buttons.left() + width::WIDE_BUTTON);
        return choose.show_at(ui, look, place).clicked().then_some(PageRequest::Library);
    };
    let buttons = card(ui, look, rect, words.teacher_last_lesson(), &[words.lesson(lesson), words.long_date(day)]);
    let [again, onward] = columns(buttons, [Fixed(width::SMALL_BUTTON), Shares(1.0)]);
    let again = Button::new(words.teacher_lesson_again()).show_at(ui, look, again).clicked().then_some(lesson);
    let next = lesson.following().filter(|next| {
        let button = Button::new(words.teacher_lesson_next(words.lesson(next))).icon(Icon::Screen).style(Style::Soft);
        button.show_at(ui, look, onward).clicked()
    });
    again.or(next).map(|lesson| PageRequest::Project(ContestPlan::projected_lesson(lesson), Vec::new()))
}
