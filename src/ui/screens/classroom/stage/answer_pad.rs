//! A pupil's keypad on the stage, so that the teacher can write an answer with the mouse or on a touch board.

use egui::{Rect, Sense, Ui};

use crate::editor::{Building, Edit};
use crate::practice::{Cautions, Conditions, FormulaEvent, FormulaRound, Moment, RoomQuestion};
use crate::rules::Question;
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, height};
use crate::ui::widgets::Width::Shares;
use crate::ui::widgets::{
    AnswerPress, Button, Style, answer_field, columns, keypad, keypad_rows, notice, paint_card, take_bottom, within,
};
use crate::view::{Action, RoundView, Tone};

pub struct AnswerPad(FormulaRound);

pub enum PadPress {
    /// With the answer's text now.
    Wrote(String),
    HandIn,
}

impl AnswerPad {
    pub fn new(question: &Question) -> Self {
        let asked = RoomQuestion {
            question: question.clone(),
            lesson: None,
            building: Building::Formula,
            conditions: Conditions::RoomContest,
            cautions: Cautions::Accept,
        };
        Self(FormulaRound::in_a_room(asked, Moment::ZERO))
    }

    /// For an answer that is typed. It stays empty for one that the keys could not have written.
    pub fn follow(&mut self, text: &str) {
        *self = Self::new(self.0.question());
        self.0.send(FormulaEvent::Edit(Edit::Paste(text.to_owned())), Moment::ZERO);
        if self.0.notice().is_some() {
            *self = Self::new(self.0.question());
        }
    }

    /// It lies over the foot of the stage, just above `bar`.
    pub fn show(&mut self, ui: &mut Ui, look: Look, bar: Rect) -> Option<PadPress> {
        let view = RoundView::of(&self.0, look.words, Moment::ZERO);
        let high = keypad_rows(&view) as f32 * (KEY_HEIGHT + GAP) + GAP;
        let card = Rect::from_x_y_ranges(bar.x_range(), bar.top() - GAP - high..=bar.top() - GAP);
        // What lies under it must not take its clicks.
        ui.interact(card, ui.scope_id().with("pad"), Sense::CLICK);
        paint_card(ui, look, card);
        let [mut answer, keys] = columns(card.shrink(GAP), [Shares(1.0), Shares(1.7)]);
        let mut presses = Vec::new();
        within(ui, "answer pad", card, |ui| {
            if let Some(note) = &view.note {
                within(ui, "note", take_bottom(&mut answer, height::QUESTION), |ui| {
                    notice(ui, look, Tone::Warning, &note.text)
                });
            } else if let Some(leave) = &view.leave
                && Button::of_view(leave).style(Style::Soft).pressed_at(ui, look, take_bottom(&mut answer, KEY_HEIGHT))
            {
                presses.push(AnswerPress::Act(leave.action));
            }
            presses.extend(answer_field(ui, look, answer, &view.answer));
            presses.extend(keypad(ui, look, keys, &view).map(AnswerPress::Act));
        });
        let edit = match presses.pop()? {
            AnswerPress::Act(Action::HandIn) => return Some(PadPress::HandIn),
            AnswerPress::Act(action) => action.edit(self.0.workings().editor())?,
            AnswerPress::Edit(edit) => edit,
            AnswerPress::Command(_) => return None,
        };
        let before = self.0.workings().text();
        self.0.send(FormulaEvent::Edit(edit), Moment::ZERO);
        let text = self.0.workings().text();
        // A click that writes nothing must not wipe what was typed.
        (text != before).then_some(PadPress::Wrote(text))
    }
}
