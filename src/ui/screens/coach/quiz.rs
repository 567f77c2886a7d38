//! The quick-fire quiz on a deck of landmarks, and its result.

use std::time::Duration;

use egui::{Align, Align2, Rect, Ui, vec2};
use rand::rngs::StdRng;

use super::landmarks::table;
use crate::coach::{AttemptId, JournalRecord, LandmarkDeck, Recall};
use crate::expr::characters::plain;
use crate::expr::{Numeral, Token, equation};
use crate::games::Game;
use crate::practice::{Moment, Quiz};
use crate::ui::commands::{Command, Input, Keys};
use crate::ui::records::Records;
use crate::ui::screens::play::DEAF_AFTER_BELL;
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, RADIUS, Type, height, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, Style, Tone, banner, card, centred, clock, columns, describe, paint_card, scrolling, strip,
    take_bottom, take_top, text, within,
};
use crate::ui::{Look, keyboard};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum QuizChoice {
    Again,
    Close,
}

pub struct QuizView {
    pub game: Game,
    deck: LandmarkDeck,
    quiz: Quiz,
    best_before: Option<u32>,
    /// When the result was saved and shown.
    ended: Option<Moment>,
}

impl QuizView {
    pub fn new(deck: LandmarkDeck, game: Game, best_before: Option<u32>, rng: StdRng, now: Moment) -> Self {
        Self { game, deck, quiz: Quiz::new(deck.landmarks(game), rng, now), best_before, ended: None }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, page: Rect, records: &mut Records) -> Option<QuizChoice> {
        if !self.quiz.is_over(look.now) {
            return self.play(ui, look, page).then_some(QuizChoice::Close);
        }
        let ended = *self.ended.get_or_insert_with(|| {
            let (id, at, Quiz { right, wrong, .. }) =
                (AttemptId(rand::random()), records.date().timestamp(), &self.quiz);
            records.add(JournalRecord::Recall(Recall {
                id,
                at,
                game: self.game,
                deck: self.deck,
                right: *right,
                wrong: *wrong,
            }));
            look.now
        });
        self.result(ui, look, page).filter(|_| look.now >= ended + DEAF_AFTER_BELL)
    }

    /// Returns whether the pupil stops.
    fn play(&mut self, ui: &mut Ui, look: Look, mut page: Rect) -> bool {
        let (words, quiz, now) = (look.words, &mut self.quiz, look.now);
        quiz.tick(now);
        let mut keys = Keys::new(ui);
        while let Some(input) = keys.next(&[Command::RubOut, Command::Confirm]) {
            match input {
                Input::Text(text) => {
                    text.chars().for_each(|key| quiz.type_digit(plain(key), now));
                    keyboard::drop_focus(ui.ctx());
                }
                Input::Command(Command::RubOut) => quiz.rub_out(now),
                // Enter after a right answer is a habit, and must not pass the next card.
                Input::Command(Command::Confirm) if !quiz.typed().is_empty() => quiz.pass(now),
                _ => {}
            }
        }
        let [stop, _, pass, rub_out] = columns(
            take_bottom(&mut page, KEY_HEIGHT),
            [Fixed(width::WIDE_BUTTON), Shares(1.0), Fixed(width::WIDE_BUTTON), Fixed(width::WORD)],
        );
        let keys = columns(take_bottom(&mut page, 1.6 * KEY_HEIGHT), [Shares(1.0); 10]);
        for (digit, key) in "1234567890".chars().zip(keys) {
            if Button::new(digit).large().show_at(ui, look, key).clicked() {
                quiz.type_digit(digit, now);
            }
        }
        if Button::icon_of(Icon::Backspace, Command::RubOut, look).show_at(ui, look, rub_out).clicked() {
            quiz.rub_out(now);
        }
        if Button::new(words.quiz_pass()).style(Style::Soft).show_at(ui, look, pass).clicked() {
            quiz.pass(now);
        }
        let is_stopped =
            Button::new(words.play_end_run()).command(Command::Back).style(Style::Quiet).pressed_at(ui, look, stop);

        let [main, mut side] = columns(page, [Shares(1.0), Fixed(width::WIDE_BUTTON)]);
        let unchanged_for =
            clock(ui, look, take_top(&mut side, height::SMALL_CARD), quiz.elapsed(now), Some(Quiz::LENGTH));
        let tick = if quiz.is_correcting() { Duration::from_millis(100) } else { unchanged_for };
        ui.ctx().request_repaint_after(unchanged_for.min(tick));
        paint_card(ui, look, side);
        within(ui, "score", side.shrink2(CARD_PADDING), |ui| {
            text(ui, words.quiz_right(), Type::Strong, look.colours.text)
        });
        let font = Type::Score.font();
        let score = ui.painter().text(
            side.center() + vec2(0.0, GAP),
            Align2::CENTER_CENTER,
            quiz.right,
            font,
            look.colours.good.ink,
        );
        describe(ui, score, "score", &words.quiz_score(quiz.right));
        self.card(ui, look, main);
        is_stopped
    }

    fn card(&self, ui: &mut Ui, look: Look, rect: Rect) {
        let (quiz, Some(asked)) = (&self.quiz, self.quiz.asked()) else { return };
        paint_card(ui, look, rect);
        let mut tokens = equation(&asked.formula, quiz.is_correcting().then_some(asked.value.into()));
        if !quiz.is_correcting() {
            let digits = quiz.typed().chars().map(|digit| Token::Number(Numeral::from_ascii(&digit.to_string())));
            let places = digits.chain(std::iter::repeat(Token::Blank)).take(asked.value.to_string().len());
            tokens.extend([Token::Equals].into_iter().chain(places).map(Into::into));
        }
        if quiz.is_correcting() {
            ui.painter().rect_filled(rect.shrink(1.0), RADIUS + 3.0, look.colours.warning.wash);
            let foot = rect.with_min_y(rect.bottom() - height::TWO_LINES);
            let remark = match quiz.typed() {
                "" => look.words.quiz_remember(),
                typed => look.words.quiz_corrected(typed),
            };
            centred(ui, foot, height::LINE, |ui| text(ui, remark, Type::Strong, look.colours.warning.ink));
        }
        Formula::new(&tokens, maths::HUGE).show_at(ui, look, rect.shrink(KEY_HEIGHT), Align::Center);
    }

    fn result(&self, ui: &mut Ui, look: Look, mut page: Rect) -> Option<QuizChoice> {
        let (words, quiz, foot) = (look.words, &self.quiz, take_bottom(&mut page, KEY_HEIGHT));
        let detail = match self.best_before {
            Some(best) if best >= quiz.right => words.best_is(best),
            _ if quiz.right > 0 => words.sprint_new_best(),
            _ => words.quiz_invitation(),
        };
        within(ui, "result", page, |ui| {
            let tone = if quiz.right > 0 { Tone::Good } else { Tone::Time };
            banner(ui, look, tone, [words.quiz_result(words.deck(self.deck), quiz.right), detail], 1.0);
            scrolling(ui, |ui| {
                card(ui, look, |ui| {
                    ui.set_min_height(ui.available_height());
                    let title = if quiz.missed.is_empty() { words.quiz_none_missed() } else { words.quiz_missed() };
                    text(ui, title, Type::Strong, look.colours.muted);
                    table(ui, look, &quiz.missed);
                });
            });
        });
        strip(ui, foot, Align::Max, |ui| {
            let again = Button::primary(words.summary_again()).pressed(ui, look);
            let back = Button::back(look).pressed(ui, look);
            again.then_some(QuizChoice::Again).or(back.then_some(QuizChoice::Close))
        })
    }
}
