//! The answers, a page at a time, for pupils who mark each other's papers.

use egui::{Align, Rect, Ui};

use super::scene::WIDE;
use super::writing::{bold, part, plain};
use crate::classroom::{Room, Stage};
use crate::expr::equation;
use crate::ui::Look;
use crate::ui::widgets::{Formula, question_text};

const ROWS: usize = Stage::ANSWERS_PER_PAGE / 2;

pub fn paint(ui: &mut Ui, look: Look, rect: Rect, room: &Room, page: usize) {
    let words = look.words;
    let colours = look.colours;
    let unit = rect.height();
    let places = room.paper_places();
    bold(0.065 * unit, colours.text).aligned(Align::Min).write(
        ui,
        part(rect, [0.04, 0.7], [0.02, 0.11]),
        &words.key_swap(),
    );
    let pages = words.paper_page(page + 1, places.len().div_ceil(Stage::ANSWERS_PER_PAGE));
    plain(0.04 * unit, colours.muted).aligned(Align::Max).write(ui, part(rect, [0.7, 0.96], [0.03, 0.1]), &pages);
    plain(0.038 * unit, colours.muted).aligned(Align::Min).write(ui, part(rect, WIDE, [0.11, 0.17]), &words.key_how());
    for (index, place) in places.iter().skip(page * Stage::ANSWERS_PER_PAGE).take(Stage::ANSWERS_PER_PAGE).enumerate() {
        let left = 0.04 + 0.465 * (index / ROWS) as f32;
        let top = 0.19 + 0.16 * (index % ROWS) as f32;
        let card = part(rect, [left, left + 0.455], [top, top + 0.15]);
        let Some(question) = room.contest().question(*place) else {
            continue;
        };
        ui.painter().rect_filled(card, 0.02 * unit, colours.card);
        bold(0.06 * unit, colours.accent.ink).write(
            ui,
            part(card, [0.0, 0.13], [0.0, 1.0]),
            &(usize::from(*place) + 1).to_string(),
        );
        let [question_place, answer_place] = [[0.14, 0.48], [0.5, 0.98]].map(|across| part(card, across, [0.03, 0.97]));
        bold(0.045 * unit, colours.text).aligned(Align::Min).write(
            ui,
            part(question_place, [0.0, 1.0], [0.28, 0.72]),
            &question_text(question),
        );
        match room.explanation(*place).map(|explanation| &explanation.key.answer) {
            _ if !room.scores().questions.contains_key(place) => {
                plain(0.04 * unit, colours.muted).write(ui, answer_place, &words.questions_is_void())
            }
            Some(key) => Formula::new(&equation(&key.formula, Some(key.value)), 0.05 * unit).show_at(
                ui,
                look,
                answer_place,
                Align::Min,
            ),
            None => {}
        }
    }
}
