//! How digit splitting is played.

use egui::{Rect, Ui};

use crate::games::{Game, MAX_TILE_DIGITS};
use crate::ui::Look;
use crate::ui::theme::{Type, height};
use crate::ui::widgets::{card, paragraph, scrolling, text, within};

pub fn show(ui: &mut Ui, look: Look, page: Rect) {
    let words = look.words;
    let colours = look.colours;
    let [goal, credit] = words.rules_about(Game::Split);
    let rules = [
        goal,
        words.split_rules_moves(),
        words.split_rules_limits(MAX_TILE_DIGITS),
        words.split_rules_par(),
        words.split_rules_example(),
    ];
    let controls =
        [words.split_rules_drag(), words.split_rules_tap(), words.split_rules_keys(), words.split_rules_more_keys()];
    let sides = [(words.section_rules(), &rules[..]), (words.split_rules_controls(), &controls[..])];
    within(ui, "split rules", page, |ui| {
        scrolling(ui, |ui| {
            ui.columns_const(|columns: &mut [Ui; 2]| {
                for (column, (title, lines)) in columns.iter_mut().zip(sides) {
                    card(column, look, |ui| {
                        ui.set_min_height(page.height() - height::LARGE_KEY);
                        text(ui, title, Type::Heading, colours.text);
                        lines.iter().for_each(|line| drop(paragraph(ui, line, Type::Body, colours.text)));
                    });
                }
            });
            paragraph(ui, credit, Type::Small, colours.muted);
        });
    });
}
