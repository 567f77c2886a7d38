//! Asks for the PIN on the way to the teacher's side.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use crate::ui::Look;
use crate::ui::screen::{Destination, Go, Screen, Shared, Tab};
use crate::ui::theme::{KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Style, cell, columns, is_entered, paragraph, pin_field, take_bottom, take_top, titled, within,
};

#[derive(Default)]
pub struct PinGate {
    to: Option<Destination>,
    typed: String,
    was_wrong: bool,
    has_forgotten: bool,
    has_shown: bool,
}

impl PinGate {
    pub fn before(to: Destination) -> Self {
        Self { to: Some(to), ..Self::default() }
    }
}

impl Screen for PinGate {
    fn show(&mut self, ui: &mut Ui, look: Look, Shared { lock, .. }: &mut Shared) -> Option<Go> {
        let words = look.words;
        let card = Rect::from_center_size(
            ui.available_rect_before_wrap().center(),
            vec2(width::FOUR_CHOICES, 2.0 * height::CARD),
        );
        let mut inside = titled(ui, look, card, words.pin_title());
        cell(ui, take_top(&mut inside, height::LINE), words.pin_enter(), Type::Body, look.colours.muted);
        let [field, open] = columns(take_top(&mut inside, KEY_HEIGHT), [Shares(1.0), Fixed(width::LABEL)]);
        let field = pin_field(ui, look, field, &mut self.typed, &words.pin());
        let wait = lock.wait(look.now);
        let open =
            Button::new(words.contest_open()).style(Style::Primary).enabled(wait.is_zero()).show_at(ui, look, open);
        let is_tried = open.clicked() || is_entered(&field);
        if is_tried {
            lock.try_pin(&std::mem::take(&mut self.typed), look.now);
            self.was_wrong = true;
            ui.ctx().request_repaint();
        }
        if !std::mem::replace(&mut self.has_shown, true) || is_tried {
            field.request_focus();
        }
        if !lock.is_shut() {
            return self.to.take().map(Go::To);
        }
        let [back, _, forgot] =
            columns(take_bottom(&mut inside, KEY_HEIGHT), [Fixed(width::LABEL), Shares(1.0), Fixed(width::BUTTON)]);
        self.has_forgotten |= Button::new(words.pin_forgot()).style(Style::Quiet).show_at(ui, look, forgot).clicked();
        within(ui, "notes", inside, |ui| {
            if !wait.is_zero() {
                paragraph(ui, words.pin_wait(wait.as_secs() + 1), Type::Body, look.colours.bad.ink);
                ui.ctx().request_repaint_after(Duration::from_secs(1));
            } else if self.was_wrong && self.typed.is_empty() {
                paragraph(ui, words.pin_wrong(), Type::Body, look.colours.bad.ink);
            }
            if self.has_forgotten {
                paragraph(ui, words.pin_forgot_detail(lock.file().to_string_lossy()), Type::Body, look.colours.text);
            }
        });
        Button::back(look).pressed_at(ui, look, back).then_some(Go::tab(Tab::Learn))
    }
}
