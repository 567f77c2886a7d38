//! A sitting with the facts, card by card, and its result.

use std::time::Duration;

use egui::{Align, Rect, Ui};

use crate::coach::{Asking, AttemptId, FactSet, FactTry, JournalRecord};
use crate::course::Lesson;
use crate::expr::characters::plain;
use crate::expr::{BinaryOp, Expr, Numeral, Spanned, Token, equation};
use crate::practice::{Answered, Moment, Quiz, QuizCard, RunKind};
use crate::solver::routes::Fact;
use crate::ui::commands::{Command, Input, Keys};
use crate::ui::screen::{Chrome, Go, News, Screen, Shared};
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, RADIUS, ROW_PADDING, Type, height, icon_size, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, Style, Tone, announce, banner, cell, centred, columns, figure, list, paint_card, seconds,
    strip, take_bottom, take_top, text, within,
};
use crate::ui::{Look, keyboard};

/// Enter after an answer is a habit, and must not turn the next page before it is seen.
const DEAF_AFTER_ANSWER: Duration = Duration::from_millis(700);

#[derive(Clone, Copy)]
pub enum QuizTopic {
    Set(FactSet),
    /// The lesson's questions follow.
    Lesson(&'static Lesson),
}

pub struct FactQuiz {
    topic: QuizTopic,
    /// It starts once the journal has been read.
    quiz: Option<Quiz>,
    deaf_until: Moment,
}

impl FactQuiz {
    pub fn new(topic: QuizTopic) -> Self {
        Self { topic, quiz: None, deaf_until: Moment::ZERO }
    }
}

impl Screen for FactQuiz {
    fn chrome(&self) -> Chrome {
        Chrome::OwnHeader
    }

    fn header(&mut self, ui: &mut Ui, look: Look, _: &mut Shared) -> Option<Go> {
        let is_left = Button::back(look).pressed(ui, look);
        ui.add_space(GAP);
        text(ui, look.words.section_facts(), Type::Strong, look.colours.text);
        if let Some(left @ 1..) = self.quiz.as_ref().map(Quiz::cards_left) {
            text(ui, look.words.quiz_left(left), Type::Body, look.colours.muted);
        }
        is_left.then_some(Go::Back)
    }

    fn hear(&mut self, news: &News, _: &mut Shared) {
        if let (News::WasAway(_, now), Some(quiz)) = (news, &mut self.quiz) {
            quiz.restart_clock(*now);
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { records, rng, .. }: &mut Shared) -> Option<Go> {
        let page = ui.available_rect_before_wrap();
        if self.quiz.is_none() {
            let facts = match self.topic {
                QuizTopic::Set(set) => set.facts(),
                QuizTopic::Lesson(lesson) => lesson.facts(),
            };
            self.quiz = Some(Quiz::new(facts, &records.fresh_snapshot()?.review.facts, look.today, rng, look.now));
        }
        let (quiz, is_deaf) = (self.quiz.as_mut()?, look.now < self.deaf_until);
        if quiz.card().is_none() {
            return result(ui, look, page, quiz, self.topic).filter(|_| !is_deaf);
        }
        let before = quiz.answers.len();
        play(ui, look, page, quiz, is_deaf);
        for &Answered { fact, asking, millis, is_right } in &quiz.answers[before..] {
            let (id, now) = (AttemptId(rand::random()), records.date());
            records.save(JournalRecord::FactTry(FactTry {
                id,
                at: now.timestamp(),
                utc_offset_seconds: now.offset().seconds(),
                fact: fact.to_string(),
                asking,
                millis,
                is_right,
            }));
            self.deaf_until = look.now + DEAF_AFTER_ANSWER;
            ui.ctx().request_repaint();
        }
        None
    }
}

fn play(ui: &mut Ui, look: Look, mut page: Rect, quiz: &mut Quiz, is_deaf: bool) {
    let (words, now, mut keys) = (look.words, look.now, Keys::new(ui));
    while let Some(input) = keys.next(&[Command::RubOut]) {
        match input {
            Input::Text(text) => {
                text.chars().for_each(|key| quiz.type_digit(plain(key), now));
                keyboard::drop_focus(ui.ctx());
            }
            Input::Command(_) => quiz.rub_out(),
            Input::Paste(_) => {}
        }
    }
    let [_, main, rub_out] =
        columns(take_bottom(&mut page, KEY_HEIGHT), [Shares(1.0), Fixed(width::PANEL), Fixed(width::WORD)]);
    let takes_typing = quiz.takes_typing();
    for (digit, key) in "1234567890".chars().zip(columns(take_bottom(&mut page, height::LARGE_KEY), [Shares(1.0); 10]))
    {
        if Button::new(digit).large().enabled(takes_typing).pressed_at(ui, look, key) {
            quiz.type_digit(digit, now);
        }
    }
    if Button::icon_of(Icon::Backspace, Command::RubOut, look)
        .enabled(takes_typing)
        .show_at(ui, look, rub_out)
        .clicked()
    {
        quiz.rub_out();
    }
    if takes_typing && Button::new(words.quiz_pass()).style(Style::Soft).pressed_at(ui, look, main) {
        quiz.pass(now);
    }
    if !takes_typing && Button::primary(words.quiz_got_it()).pressed_at(ui, look, main) && !is_deaf {
        quiz.go_on(now);
        ui.ctx().request_repaint();
    }
    if let Some(card) = quiz.card() {
        show_card(ui, look, page, card, quiz);
    }
}

fn show_card(ui: &mut Ui, look: Look, rect: Rect, card: QuizCard, quiz: &Quiz) {
    let (words, colours, fact) = (look.words, look.colours, card.fact());
    let digits = quiz.typed().chars().map(|digit| Token::Number(Numeral::from_ascii(&digit.to_string())));
    let typed: Vec<Spanned> =
        digits.chain(std::iter::repeat(Token::Blank)).take(card.answer().to_string().len()).map(Into::into).collect();
    let (number, sign) = (|value| Expr::number(value).tokens(), |token: Token| vec![Spanned::from(token)]);
    let whole = equation(&fact.formula(), Some(fact.value().into()));
    let (title, tokens, tint) = match (card, fact) {
        (QuizCard::Meet(_), _) => (words.quiz_new(), whole, Some(colours.accent)),
        _ if quiz.is_correcting() && quiz.typed().is_empty() => (words.quiz_remember(), whole, Some(colours.warning)),
        _ if quiz.is_correcting() => (words.quiz_corrected(quiz.typed()), whole, Some(colours.warning)),
        (QuizCard::Ask { asking: Asking::Near, number: Some(number), .. }, Fact::Product(table, _)) => {
            (words.quiz_near_in_table(number, table), typed, None)
        }
        (QuizCard::Ask { asking: Asking::Near, number: Some(number), .. }, _) => (words.quiz_near(number), typed, None),
        (QuizCard::Ask { asking: Asking::Factor, .. }, Fact::Product(larger, _)) => {
            let product = [
                number(fact.value()),
                sign(Token::Equals),
                number(larger),
                sign(Token::Operator(BinaryOp::Multiply)),
                typed,
            ];
            (words.quiz_factor(), product.concat(), None)
        }
        _ => (words.quiz_value(), [fact.formula().tokens(), sign(Token::Equals), typed].concat(), None),
    };
    paint_card(ui, look, rect);
    let mut inside = rect.shrink(MARGIN);
    if let Some(tint) = tint {
        ui.painter().rect_filled(rect.shrink(1.0), RADIUS + 3.0, tint.wash);
    }
    let foot = take_bottom(&mut inside, height::TITLE);
    if tint.is_some() && matches!(fact, Fact::Sum { .. }) {
        within(ui, "terms", foot, |ui| {
            centred(ui, foot, height::HEADING, |ui| text(ui, words.fact(fact), Type::Heading, colours.muted))
        });
    }
    let ink = tint.map_or(colours.text, |tint| tint.ink);
    centred(ui, take_top(&mut inside, KEY_HEIGHT), KEY_HEIGHT, |ui| announce(&text(ui, title, Type::Title, ink)));
    Formula::new(&tokens, maths::HUGE).show_at(ui, look, inside, Align::Center);
}

/// Each fact with its slowest answer.
fn result(ui: &mut Ui, look: Look, mut page: Rect, quiz: &Quiz, topic: QuizTopic) -> Option<Go> {
    let (words, colours, foot) = (look.words, look.colours, take_bottom(&mut page, KEY_HEIGHT));
    let mut facts: Vec<Fact> = quiz.answers.iter().map(|answer| answer.fact).collect();
    facts.sort_by_key(|fact| (fact.value(), *fact));
    facts.dedup();
    let to_use: Vec<Fact> = quiz.new_facts.iter().copied().filter(|fact| fact.opens_questions()).collect();
    let questions = match topic {
        QuizTopic::Set(set) => (!to_use.is_empty()).then_some(RunKind::Opened(set, to_use)),
        QuizTopic::Lesson(lesson) => Some(RunKind::lesson(lesson)),
    };
    let detail = if questions.is_none() { words.quiz_come_back() } else { words.quiz_use_them() };
    within(ui, "banner", take_top(&mut page, height::PICTURE), |ui| {
        banner(ui, look, Tone::Good, [words.quiz_result(facts.len()), detail], 1.0)
    });
    list(ui, look, "facts", page, facts.len(), None, |ui, index, row| {
        let answers = || quiz.answers.iter().filter(|answer| answer.fact == facts[index]);
        let slowest = answers().map(|answer| answer.millis).max();
        let (tone, remark) = match slowest {
            _ if answers().any(|answer| !answer.is_right) => (Tone::Warning, words.quiz_was_missed()),
            Some(..=FactTry::QUICK_MILLIS) => (Tone::Good, words.quiz_was_quick()),
            _ => (Tone::Time, words.quiz_was_slow()),
        };
        let [badge, name, note, time] = columns(
            row.shrink2(ROW_PADDING),
            [Fixed(width::ICON), Shares(1.0), Fixed(width::WIDE_PANEL), Fixed(width::SMALL_BUTTON)],
        );
        tone.icon().paint(ui.painter(), badge.center(), icon_size::LARGE, tone.tint(look).ink);
        cell(ui, name, words.fact(facts[index]), Type::Heading, colours.text);
        cell(ui, note, remark, Type::Body, colours.muted);
        figure(ui, time, seconds(words, slowest), Type::Strong, colours.text);
    });
    let (name, go) = match questions {
        None => (words.split_done(), Go::Back),
        Some(questions) => (words.quiz_questions(), Go::Instead(Go::Play(questions).into())),
    };
    strip(ui, foot, Align::Max, |ui| Button::primary(name).pressed(ui, look)).then_some(go)
}
