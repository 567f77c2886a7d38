//! The landmarks to learn, deck by deck, and the way into their quiz.

use egui::{Align, Rect, Ui, vec2};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::quiz::{QuizChoice, QuizView};
use crate::coach::{Landmark, LandmarkDeck, Review};
use crate::expr::equation;
use crate::games::Game;
use crate::ui::records::Records;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, ROW_PADDING, Type, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, Style, cell, columns, figure, paint_card, pressable, scrolling, strip, take_bottom,
    take_top, text, within,
};
use crate::ui::{Look, keyboard};

pub struct Landmarks {
    rng: StdRng,
    deck: LandmarkDeck,
    quiz: Option<QuizView>,
}

impl Landmarks {
    pub fn new(rng: StdRng) -> Self {
        Self { rng, deck: LandmarkDeck::Squares, quiz: None }
    }

    pub fn stop_quiz(&mut self) {
        self.quiz = None;
    }

    /// Returns whether there is a quiz, which takes the whole page.
    pub fn show_quiz(&mut self, ui: &mut Ui, look: Look, page: Rect, records: &mut Records) -> bool {
        let Some(quiz) = &mut self.quiz else { return false };
        if let Some(choice) = quiz.show(ui, look, page, records) {
            let (game, review) = (quiz.game, records.snapshot().map(|snapshot| &snapshot.review));
            self.quiz = None;
            if choice == QuizChoice::Again {
                self.start(ui, look, game, review);
            }
            ui.ctx().request_repaint();
        }
        true
    }

    fn start(&mut self, ui: &Ui, look: Look, game: Game, review: Option<&Review>) {
        let best = review.and_then(|review| review.best_recall(game, self.deck));
        self.quiz = Some(QuizView::new(self.deck, game, best, self.rng.fork(), look.now));
        keyboard::drop_focus(ui.ctx());
        ui.ctx().request_repaint();
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, page: Rect, game: Game, review: Option<&Review>) {
        let (words, colours) = (look.words, look.colours);
        let [left, mut right] = columns(page, [Fixed(width::PANEL), Shares(1.0)]);
        paint_card(ui, look, left);
        let mut rows = left.shrink(GAP);
        for deck in LandmarkDeck::ALL {
            let (row, name) = (take_top(&mut rows, KEY_HEIGHT + GAP), words.deck(deck));
            let style = if deck == self.deck { Style::Selected } else { Style::Quiet };
            if pressable(ui, look, row, ui.scope_id().with(&name), &name, style).0.clicked() {
                self.deck = deck;
            }
            let inside = row.shrink2(ROW_PADDING);
            cell(ui, inside, name, Type::Strong, colours.text);
            if let Some(best) = review.and_then(|review| review.best_recall(game, deck)) {
                figure(ui, inside, best, Type::Body, colours.muted);
            }
        }
        let foot = take_bottom(&mut right, KEY_HEIGHT);
        paint_card(ui, look, right);
        within(ui, &words.deck(self.deck), right.shrink(MARGIN), |ui| {
            scrolling(ui, |ui| table(ui, look, &self.deck.landmarks(game)));
        });
        let is_started = strip(ui, foot, Align::Max, |ui| {
            let start = Button::primary(words.quiz_start()).icon(Icon::Play).pressed(ui, look);
            let best = review.and_then(|review| review.best_recall(game, self.deck));
            text(
                ui,
                best.map_or_else(|| words.quiz_invitation(), |best| words.best_is(best)),
                Type::Body,
                colours.muted,
            );
            start
        });
        if is_started {
            self.start(ui, look, game, review);
        }
    }
}

/// Each landmark with its value, in as many columns as fit.
pub fn table(ui: &mut Ui, look: Look, landmarks: &[Landmark]) {
    let size = if landmarks.len() <= 15 { maths::HEADING } else { maths::BODY };
    let tokens: Vec<_> =
        landmarks.iter().map(|landmark| equation(&landmark.formula, Some(landmark.value.into()))).collect();
    let formulas: Vec<_> = tokens.iter().map(|tokens| Formula::new(tokens, size)).collect();
    let widest = formulas.iter().map(|formula| formula.typeset.width).fold(1.0, f32::max) * size + MARGIN;
    let across = ((ui.available_width() / widest) as usize).clamp(1, 5);
    for row in formulas.chunks(across) {
        let tallest = row.iter().map(|formula| formula.typeset.ascent + formula.typeset.descent).fold(0.0, f32::max);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), (tallest + 0.9) * size));
        let width = rect.width() / across as f32;
        for (column, formula) in row.iter().enumerate() {
            let place = Rect::from_min_size(rect.min + vec2(column as f32 * width, 0.0), vec2(width, rect.height()));
            formula.show_at(ui, look, place, Align::Center);
        }
    }
}
