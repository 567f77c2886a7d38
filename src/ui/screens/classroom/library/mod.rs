//! The lessons and the teacher's question sets. Each can be projected, printed or given.

mod lessons;
mod set_editor;
mod sets;

use egui::{Rect, Ui};

use super::give::Material;
use super::request::{PageRequest, Workspace, exported};
use crate::classroom::ContestPlan;
use crate::exchange::SheetUse;
use crate::store::ArchiveContents;
use crate::ui::Look;
use crate::ui::saving::question_formats;
use crate::ui::theme::{GAP, KEY_HEIGHT, width};
use crate::ui::widgets::Width::Shares;
use crate::ui::widgets::{Button, Style, columns, menu, tabs, take_top};
use lessons::LessonsPage;
use sets::SetsPage;

const ACTIONS_WIDTH: f32 = 3.0 * width::WORD + 2.0 * GAP;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Shelf {
    #[default]
    Lessons,
    Sets,
}

#[derive(Default)]
pub struct LibraryPage {
    shelf: Shelf,
    lessons: LessonsPage,
    sets: SetsPage,
}

impl LibraryPage {
    /// `seed` serves if a set is generated in this frame.
    pub fn show(&mut self, ui: &mut Ui, look: Look, work: Workspace, seed: u64) -> Option<PageRequest> {
        let mut page = ui.available_rect_before_wrap();
        let shelves = [(Shelf::Lessons, look.words.section_lessons()), (Shelf::Sets, look.words.section_sets())];
        tabs(ui, look, take_top(&mut page, KEY_HEIGHT), &mut self.shelf, &shelves);
        match self.shelf {
            Shelf::Lessons => {
                self.lessons.show(ui, look, page, &mut work.settings.teacher.unit, &work.archive.contents)
            }
            Shelf::Sets => self.sets.show(ui, look, page, work.archive, work.outside, seed),
        }
    }
}

/// The three buttons of a lesson or a set.
fn actions(
    ui: &Ui,
    look: Look,
    rect: Rect,
    material: Material,
    contents: &ArchiveContents,
    is_enabled: bool,
) -> Option<PageRequest> {
    let words = look.words;
    let places = columns(rect, [Shares(1.0); 3]);
    let button =
        |place: usize, name| Button::new(name).style(Style::Soft).enabled(is_enabled).show_at(ui, look, places[place]);
    let [project, print, give] =
        [button(0, words.fours_project()), button(1, words.library_print()), button(2, words.give())];
    if project.clicked() {
        let plan = match material {
            Material::Lesson(lesson) => ContestPlan::projected_lesson(lesson),
            _ => ContestPlan::projected_set(material.set(contents, words)?),
        };
        return Some(PageRequest::Project(plan, Vec::new()));
    }
    if let Some(file) = menu(&print, look, question_formats(words)) {
        return Some(PageRequest::Export(exported(&material.set(contents, words)?, file, SheetUse::Practice).into()));
    }
    give.clicked().then_some(PageRequest::Prepare(Some(material), None))
}
