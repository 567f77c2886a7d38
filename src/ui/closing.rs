//! Holds the window open while work is unsaved, and offers to save that somewhere else.

use egui::{Context, Frame, Id, Modal, Ui, ViewportCommand, vec2};

use super::saving::{AfterSaving, Saving};
use super::theme::{GAP, KEY_HEIGHT, MARGIN, RADIUS, Type};
use super::widgets::Width::Shares;
use super::widgets::{Button, Style, Tone, columns, notice, paragraph, text};
use super::{Look, Outside, keyboard};
use crate::exchange::Export;
use crate::i18n::Words;
use crate::store::{BackupError, Problem};
use crate::work::Pending;

const WIDTH: f32 = 760.0;

#[derive(Default)]
pub struct Closing {
    /// Why the work cannot be saved, while the user is being asked.
    unsaved: Option<Problem>,
    packing: Option<Pending<Result<Vec<u8>, BackupError>>>,
    failure: Option<BackupError>,
    saving: Saving,
    is_saved_elsewhere: bool,
    is_allowed: bool,
}

impl Closing {
    /// Call it even while the window is hidden.
    pub fn hold_if_unsaved(&mut self, context: &Context, outside: &Outside) {
        if self.is_allowed || !context.input(|input| input.viewport().close_requested()) {
            return;
        }
        if let Err(problem) = outside.storage.save_all_now() {
            *self = Self { unsaved: Some(problem), ..Self::default() };
            for command in [ViewportCommand::CancelClose, ViewportCommand::Minimized(false), ViewportCommand::Focus] {
                context.send_viewport_cmd(command);
            }
        }
    }

    /// Call it before the screen, which gets no keys while the question is up.
    pub fn show(&mut self, ui: &Ui, look: Look, outside: &Outside) {
        let Some(problem) = self.unsaved.clone() else { return };
        match Pending::take_finished(&mut self.packing) {
            Some(Ok(content)) => {
                let after = AfterSaving { action: (), otherwise: Words::closing_not_saved };
                let export = Export::Backup { day: look.today.date(), content };
                self.saving.start_with(outside, export, look.language, Some(after));
            }
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        let context = ui.ctx();
        let words = look.words;
        let frame = Frame::new().fill(look.colours.ground).corner_radius(RADIUS + 4.0).inner_margin(1.5 * MARGIN);
        let question = Modal::new(Id::unique("closing")).frame(frame).show(context, |ui| {
            ui.set_width(WIDTH.min(context.content_rect().width() - 4.0 * MARGIN));
            let (title, detail) = if self.is_saved_elsewhere {
                (words.closing_saved_title(), words.closing_saved())
            } else {
                (words.closing_title(), words.closing_detail(problem.cause(words)))
            };
            text(ui, title, Type::Title, look.colours.text);
            paragraph(ui, detail, Type::Body, look.colours.text);
            if !self.saving.show(ui, look).is_empty() {
                self.is_saved_elsewhere = true;
                context.request_repaint();
            }
            self.failure.iter().for_each(|failure| notice(ui, look, Tone::Bad, &failure.message(words)));
            ui.add_space(GAP);
            self.buttons(ui, look, outside)
        });
        if question.inner || question.should_close() {
            self.unsaved = None;
            context.request_repaint();
        }
        keyboard::take_typed(context);
    }

    /// Returns whether the window stays open.
    fn buttons(&mut self, ui: &mut Ui, look: Look, outside: &Outside) -> bool {
        let words = look.words;
        let row = ui.allocate_space(vec2(ui.available_width(), KEY_HEIGHT)).1;
        let [first, stay, last] = columns(row, [Shares(1.0); 3]);
        let close = if self.is_saved_elsewhere {
            Button::new(words.closing_close()).style(Style::Primary).show_at(ui, look, last)
        } else {
            let elsewhere = Button::new(words.closing_elsewhere()).style(Style::Primary);
            if elsewhere.enabled(self.packing.is_none()).show_at(ui, look, last).clicked() {
                self.packing = Some(outside.storage.with_folder(|folder| folder.rescue()));
                self.failure = None;
            }
            Button::new(words.closing_lose()).show_at(ui, look, first)
        };
        if close.clicked() {
            self.is_allowed = true;
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
        Button::new(words.closing_stay()).show_at(ui, look, stay).clicked()
    }
}
