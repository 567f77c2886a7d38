//! The first launch: the game in three lines and one example.

use egui::{Align, Ui, vec2};

use crate::expr::{equation, parse_formula};
use crate::games::Game;
use crate::rules::Question;
use crate::ui::Look;
use crate::ui::screen::{Chrome, Go, Screen, Shared};
use crate::ui::theme::{GAP, Type, height, maths};
use crate::ui::widgets::{Button, Formula, centred, paint_card, paragraph, question_row, text};

const CONTENT_HEIGHT: f32 = 450.0;

pub struct Welcome;

impl Screen for Welcome {
    fn chrome(&self) -> Chrome {
        Chrome::Name
    }

    fn waits_for_work(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { settings, .. }: &mut Shared) -> Option<Go> {
        settings.has_seen_welcome = welcome(ui, look);
        settings.has_seen_welcome.then_some(Go::Back)
    }
}

/// Returns whether the pupil is ready to go on.
fn welcome(ui: &mut Ui, look: Look) -> bool {
    let (words, colours, rect) = (look.words, look.colours, ui.available_rect_before_wrap());
    paint_card(ui, look, rect);
    centred(ui, rect, CONTENT_HEIGHT, |ui| {
        text(ui, words.welcome_title(), Type::Title, colours.text);
        ui.add_space(2.0 * GAP);
        let (game, example) = (Game::DEFAULT, Game::DEFAULT.definition().example);
        if let (Ok(question), Some(answer)) = (Question::parse(game, example.question), parse_formula(example.answer)) {
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), height::PICTURE));
            question_row(ui, look, place, &question, |_| 1.0);
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), height::PICTURE));
            Formula::new(&equation(&answer, Some(question.target().into())), maths::LARGE).show_at(
                ui,
                look,
                place,
                Align::Center,
            );
        }
        for line in [words.welcome_digits(), words.welcome_signs(), words.welcome_time()] {
            paragraph(ui, line, Type::Body, colours.text);
        }
        ui.add_space(2.0 * GAP);
        Button::primary(words.welcome_start()).pressed(ui, look)
    })
}
