//! A line to type a question into, which says what is wrong with one that cannot be read.

use egui::{Rect, Response, Ui};

use super::{is_entered, line_field, paragraph, take_top, within};
use crate::rules::{Question, QuestionError};
use crate::ui::Look;
use crate::ui::theme::{KEY_HEIGHT, Type};

#[derive(Default)]
pub struct QuestionField {
    typed: String,
    error: Option<QuestionError>,
    field: Option<Response>,
}

impl QuestionField {
    /// The line at the top of the first place, and lower in the second `detail` or the error. Returns whether Enter was pressed in it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        [mut line, mut rect]: [Rect; 2],
        [name, detail]: [String; 2],
        example: &str,
    ) -> bool {
        take_top(&mut rect, KEY_HEIGHT);
        let field = line_field(ui, look, take_top(&mut line, KEY_HEIGHT), &mut self.typed, &name, example);
        self.error.take_if(|_| field.changed());
        let (message, ink) = match &self.error {
            Some(error) => (look.words.question_error(error), look.colours.bad.ink),
            None => (detail, look.colours.muted),
        };
        within(ui, "detail", rect, |ui| paragraph(ui, message, Type::Body, ink));
        is_entered(self.field.insert(field))
    }

    /// Where the text cannot be read, the line gets the focus back.
    pub fn read(&mut self, parse: impl FnOnce(&str) -> Result<Question, QuestionError>) -> Option<Question> {
        let question = parse(&self.typed).map_err(|error| self.error = Some(error));
        question.inspect_err(|()| self.field.iter().for_each(Response::request_focus)).ok()
    }
}
