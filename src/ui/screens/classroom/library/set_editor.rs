//! One question set. Every edit is stored at once, and can be undone.

use egui::{Align, Rect, Ui, vec2};

use super::{ACTIONS_WIDTH, Material, PageRequest, actions};
use crate::classroom::{LibraryChange, MAX_NAME_LENGTH, QuestionSet, SetId, tidy_name};

use crate::i18n::Words;
use crate::rules::{Question, QuestionError, Verdict};
use crate::store::ArchiveContents;
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, columns, figure, hinted_field, is_entered, line_field, list, menu, name_field,
    paragraph, question_text, strip, take_bottom, take_top, text,
};

pub struct SetEditor {
    set: QuestionSet,
    earlier: Vec<QuestionSet>,
    name: String,
    typed: String,
    answer: String,
    /// The question that the typed one replaces.
    editing: Option<usize>,
    error: Option<Slip>,
}

enum Slip {
    Question(QuestionError),
    Answer(Question, Box<Verdict>),
}

impl SetEditor {
    pub fn new(set: QuestionSet) -> Self {
        Self {
            name: set.name.clone(),
            set,
            earlier: Vec::new(),
            typed: String::new(),
            answer: String::new(),
            editing: None,
            error: None,
        }
    }

    /// The editor for the set as the library has it now, since a merge or an erasure may have changed or removed it.
    pub fn following(self, sets: &[QuestionSet]) -> Option<Self> {
        let stored = sets.iter().find(|set| set.id == self.set.id)?;
        Some(if *stored == self.set { self } else { Self::new(stored.clone()) })
    }

    pub fn id(&self) -> SetId {
        self.set.id
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        contents: &ArchiveContents,
    ) -> (Option<LibraryChange>, Option<PageRequest>) {
        let words = look.words;
        let before = self.set.clone();
        let [name, uses, remove] =
            columns(take_top(&mut page, KEY_HEIGHT), [Shares(1.0), Fixed(ACTIONS_WIDTH), Fixed(KEY_HEIGHT)]);
        name_field(ui, look, name, &mut self.name, &words.set_name());
        let name: String = tidy_name(&self.name).chars().take(MAX_NAME_LENGTH).collect();
        self.set.name = if name.is_empty() { before.name.clone() } else { name };
        let request = actions(ui, look, uses, Material::Set(self.set.id), contents, !self.set.questions.is_empty());
        let remove = Button::icon_only(Icon::Bin, words.remove()).style(Style::Quiet).show_at(ui, look, remove);
        if menu(&remove, look, [((), words.set_remove())]).is_some() {
            return (Some(LibraryChange::SetRemoved(self.set.id)), None);
        }
        self.code(ui, look, take_top(&mut page, height::HEADING));
        let widths = [Shares(1.0), Shares(1.1), Fixed(width::LABEL), Fixed(KEY_HEIGHT)];
        let [field, answer, add, undo] = columns(take_bottom(&mut page, KEY_HEIGHT), widths);
        let field = line_field(ui, look, field, &mut self.typed, &words.check_question(), "1 2 3 4 = 50");
        let answer = hinted_field(ui, look, answer, &mut self.answer, &words.set_own_answer(), &words.set_own_answer());
        let added = self.take_typed(ui, look, [&field, &answer], add);
        if let Some(error) = &self.error {
            let message = match error {
                Slip::Question(error) => words.question_error(error),
                Slip::Answer(question, verdict) => words.verdict(verdict, question),
            };
            strip(ui, take_bottom(&mut page, height::TWO_LINES), Align::Min, |ui| {
                paragraph(ui, message, Type::Body, look.colours.bad.ink)
            });
        }
        self.rows(ui, look, page, added, &field);
        if self.set.questions != before.questions || self.set.answers != before.answers {
            self.earlier.push(before.clone());
        }
        // A code in the name would no longer give these questions.
        if let Some(code) = before.code
            && self.set.code.is_none()
        {
            self.name = self.name.replace(&code.to_string(), &Words::plain(look.language).set_edited());
            ui.ctx().request_repaint();
        }
        let undo =
            Button::icon_only(Icon::Undo, words.key_undo()).enabled(!self.earlier.is_empty()).show_at(ui, look, undo);
        if let Some(earlier) = self.earlier.pop_if(|_| undo.clicked()) {
            self.set.questions = earlier.questions;
            self.set.code = earlier.code;
            self.set.answers = earlier.answers;
            self.editing = None;
        }
        ((self.set != before).then(|| LibraryChange::Set(self.set.clone())), request)
    }

    fn code(&self, ui: &mut Ui, look: Look, rect: Rect) {
        let words = look.words;
        let colours = look.colours;
        strip(ui, rect.shrink2(vec2(2.0, 0.0)), Align::Min, |ui| match self.set.code {
            Some(code) => {
                let label = egui::RichText::new(code.to_string()).font(Type::Heading.font()).color(colours.accent.ink);
                ui.add(egui::Label::new(label).selectable(true));
                text(ui, words.set_code_use(), Type::Body, colours.muted);
            }
            None => drop(text(ui, words.set_no_code(), Type::Body, colours.muted)),
        });
    }

    /// Returns where a question was put.
    fn take_typed(
        &mut self,
        ui: &mut Ui,
        look: Look,
        [field, answer]: [&egui::Response; 2],
        button: Rect,
    ) -> Option<usize> {
        let has_room = self.editing.is_some() || self.set.questions.len() < QuestionSet::MAX_QUESTIONS;
        let name = match self.editing {
            Some(index) => look.words.set_replace(index + 1),
            None if has_room => look.words.add(),
            None => look.words.set_full(QuestionSet::MAX_QUESTIONS),
        };
        self.error.take_if(|_| field.changed() || answer.changed());
        let is_clicked =
            Button::new(name).keyed("add").style(Style::Soft).enabled(has_room).show_at(ui, look, button).clicked();
        if !(has_room && (is_clicked || is_entered(field) || is_entered(answer))) {
            return None;
        }
        field.request_focus();
        let question = Question::parse(self.set.level.game(), &self.typed)
            .map_err(|error| self.error = Some(Slip::Question(error)))
            .ok()?;
        // A question that is typed again without an answer keeps the one that it has.
        if self.editing.is_some() || !self.answer.trim().is_empty() {
            let refused = |verdict| self.error = Some(Slip::Answer(question.clone(), Box::new(verdict)));
            self.set.set_answer(&question, &self.answer).map_err(refused).ok()?;
        }
        self.answer.clear();
        let index = self.editing.take().unwrap_or(self.set.questions.len());
        self.set.edit(|questions| match questions.get_mut(index) {
            Some(old) => *old = question,
            None => questions.push(question),
        });
        self.typed.clear();
        Some(index)
    }

    fn rows(&mut self, ui: &mut Ui, look: Look, rect: Rect, reveal: Option<usize>, field: &egui::Response) {
        let words = look.words;
        let count = self.set.questions.len();
        let mut pressed = None;
        list(ui, look, "questions", rect, count, reveal, |ui, index, rect| {
            let key = Fixed(KEY_HEIGHT - GAP);
            let [number, _, question, answer, up, down, edit, remove] =
                columns(rect, [Fixed(width::ROW_NUMBER), Fixed(0.0), Shares(1.0), Shares(1.0), key, key, key, key]);
            figure(ui, number, index + 1, Type::Body, look.colours.muted);
            let ink = if self.editing == Some(index) { look.colours.accent.ink } else { look.colours.text };
            cell(ui, question, question_text(&self.set.questions[index]), Type::Strong, ink);
            let own = self.set.answer(&self.set.questions[index]);
            cell(ui, answer, own.unwrap_or_default(), Type::Body, look.colours.muted);
            let buttons = [
                (Icon::Up, words.set_move_up(), up, index > 0),
                (Icon::Down, words.set_move_down(), down, index + 1 < count),
                (Icon::Pencil, words.edit(), edit, true),
                (Icon::Cross, words.set_take_out(), remove, true),
            ];
            for (icon, name, place, is_shown) in buttons {
                if is_shown
                    && Button::icon_only(icon, name)
                        .style(Style::Quiet)
                        .show_at(ui, look, place.shrink2(vec2(0.0, GAP / 2.0)))
                        .clicked()
                {
                    pressed = Some((icon, index));
                }
            }
        });
        let Some((icon, index)) = pressed else { return };
        self.editing = None;
        match icon {
            Icon::Up => self.set.edit(|questions| questions.swap(index - 1, index)),
            Icon::Down => self.set.edit(|questions| questions.swap(index, index + 1)),
            Icon::Cross => self.set.edit(|questions| drop(questions.remove(index))),
            _ => {
                self.editing = Some(index);
                self.typed = self.set.questions[index].to_string().replace("->", "=");
                self.answer = self.set.answer(&self.set.questions[index]).unwrap_or_default().to_owned();
                field.request_focus();
            }
        }
    }
}
