//! Typing a question or an answer on the stage.

use egui::{Rect, Ui, ViewportId, vec2};

use super::answer_pad::{AnswerPad, PadPress};
use crate::classroom::{Message, Room, StageAction};
use crate::games::Example;
use crate::rules::{Question, QuestionError};
use crate::ui::commands::Command;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{GAP, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Style, columns, is_entered, line_field, paragraph, strip};
use crate::ui::{Look, commands, key_relay, keyboard};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    Question,
    Answer,
}

/// A line that takes the bar's place while the teacher types.
pub struct Prompt {
    /// Where it was asked for.
    pub window: ViewportId,
    kind: Typing,
    text: String,
    error: Option<QuestionError>,
    is_new: bool,
    /// For an answer that is a formula.
    pad: Option<Box<AnswerPad>>,
}

impl Prompt {
    pub fn new(kind: Typing, window: ViewportId, room: &Room) -> Self {
        let pad = match room.contest().question(room.stage().place) {
            Some(question) if kind == Typing::Answer && !question.game().has_moves() => {
                Some(AnswerPad::new(question).into())
            }
            _ => None,
        };
        Self { window, kind, text: String::new(), error: None, is_new: true, pad }
    }

    /// Returns itself for as long as it stays open.
    pub fn show(mut self, ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) -> Option<Self> {
        let words = look.words;
        // The field has the focus only from the next frame on.
        if self.is_new {
            key_relay::pass_on(ui.ctx(), self.window, keyboard::take_typed(ui.ctx()));
        }
        let [caption, field, take, cancel] =
            columns(rect, [Fixed(width::FIELD), Shares(1.0), Fixed(width::WIDE_BUTTON), Fixed(width::SMALL_BUTTON)]);
        let Example { question, answer } = live.room.contest().plan().game().definition().example;
        let (name, example) = match self.kind {
            Typing::Question => (words.prompt_question(), question),
            Typing::Answer => (words.prompt_answer(), answer),
        };
        strip(ui, caption.shrink2(vec2(GAP, 0.0)), egui::Align::Min, |ui| match &self.error {
            Some(error) => paragraph(ui, words.question_error(error), Type::Small, look.colours.bad.ink),
            None => paragraph(ui, &name, Type::Strong, look.colours.text),
        });
        let field = line_field(ui, look, field, &mut self.text, &name, example);
        self.error.take_if(|_| field.changed());
        let mut is_handed_in = false;
        if let Some(pad) = &mut self.pad {
            if field.changed() {
                pad.follow(&self.text);
            }
            match pad.show(ui, look, rect) {
                Some(PadPress::Wrote(text)) => {
                    self.text = text;
                    field.request_focus();
                }
                Some(PadPress::HandIn) => is_handed_in = true,
                None => {}
            }
        }
        let is_taken = Button::new(words.on_stage())
            .style(Style::Primary)
            .command(Command::Confirm)
            .show_at(ui, look, take)
            .clicked()
            || is_entered(&field)
            || is_handed_in;
        let is_cancelled =
            Button::new(words.cancel()).show_at(ui, look, cancel).clicked() || commands::is_given(ui, Command::Back);
        match self.kind {
            _ if is_cancelled => {}
            Typing::Answer if is_taken => live.send(Message::Judge(self.text, None)),
            Typing::Question if is_taken => match Question::parse(live.room.contest().plan().game(), &self.text) {
                Ok(question) => live.act(StageAction::Ask(question)),
                Err(error) => return Some(Self { error: Some(error), is_new: true, ..self }),
            },
            _ => {
                if std::mem::take(&mut self.is_new) {
                    field.request_focus();
                }
                return Some(self);
            }
        }
        live.repaint();
        None
    }
}
