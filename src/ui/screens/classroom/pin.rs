//! Setting, changing and removing the PIN.

use egui::Ui;

use super::form_area;
use super::request::PageRequest;
use crate::formats::Settings;
use crate::store::{Pin, Problem};
use crate::ui::lock::TeacherLock;
use crate::ui::theme::{KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Style, Tone, columns, is_entered, notice_with, paragraph, pin_field, take_bottom, take_top, titled, within,
};
use crate::ui::{Look, Outside};
use crate::work::Pending;

#[derive(Default)]
pub struct PinPage {
    typed: [String; 2],
    error: Option<String>,
    has_shown: bool,
    saving: Option<Pending<Result<(), Problem>>>,
}

/// Until the teacher has answered. Returns whether they want a PIN.
pub fn offer(ui: &mut Ui, look: Look, settings: &mut Settings) -> bool {
    let words = look.words;
    let has_declined = &mut settings.teacher.has_declined_pin;
    !*has_declined
        && notice_with(ui, look, Tone::Time, &words.pin_offer(), |ui| {
            *has_declined = Button::new(words.pin_not_now()).show(ui, look).clicked();
            Button::new(words.pin_set()).style(Style::Soft).show(ui, look).clicked()
        })
}

impl PinPage {
    pub fn show(&mut self, ui: &mut Ui, look: Look, outside: &Outside, lock: &mut TeacherLock) -> Option<PageRequest> {
        let words = look.words;
        match Pending::take_finished(&mut self.saving) {
            Some(Ok(())) => {
                lock.read_again();
                lock.open();
                return Some(PageRequest::Close);
            }
            Some(Err(problem)) => self.error = Some(words.not_done(problem.cause(words))),
            None => {}
        }
        let page = form_area(ui);
        let mut page = page.with_max_y(page.top() + 2.0 * height::CARD);
        let [back, _, remove, save] = columns(
            take_bottom(&mut page, KEY_HEIGHT),
            [Fixed(width::LABEL), Shares(1.0), Fixed(width::BUTTON), Fixed(width::BUTTON)],
        );
        let mut inside = titled(ui, look, page, words.pin());
        within(ui, "guards", take_top(&mut inside, height::FIGURES), |ui| {
            paragraph(ui, words.pin_guards(), Type::Body, look.colours.text)
        });
        let [first, second, _] =
            columns(take_top(&mut inside, KEY_HEIGHT), [Fixed(width::PANEL), Fixed(width::PANEL), Shares(1.0)]);
        let [new, again] = &mut self.typed;
        let first = pin_field(ui, look, first, new, &words.pin_new());
        let second = pin_field(ui, look, second, again, &words.pin_again());
        if !std::mem::replace(&mut self.has_shown, true) {
            first.request_focus();
        }
        if is_entered(&first) {
            second.request_focus();
        }
        let digits = words.pin_digits(*Pin::DIGITS.start(), *Pin::DIGITS.end());
        let (note, ink) =
            self.error.clone().map_or((digits.clone(), look.colours.muted), |error| (error, look.colours.bad.ink));
        within(ui, "note", inside, |ui| paragraph(ui, note, Type::Body, ink));
        let store = |pin: Option<Pin>| Some(outside.storage.with_folder(|folder| folder.set_pin(pin)));
        if lock.has_pin() && Button::new(words.pin_remove()).show_at(ui, look, remove).clicked() {
            self.saving = store(None);
        }
        if Button::new(words.pupil_save()).style(Style::Primary).show_at(ui, look, save).clicked()
            || is_entered(&second)
        {
            match Pin::new(new) {
                None => self.error = Some(digits),
                Some(pin) if !pin.matches(again) => self.error = Some(words.pin_differs()),
                pin => self.saving = store(pin),
            }
        }
        Button::back(look).pressed_at(ui, look, back).then_some(PageRequest::Close)
    }
}
