//! A pupil's homework on a computer: their number, the way into its questions, and the result to copy.

use egui::{Ui, vec2};

use crate::coach::{AttemptId, JournalRecord, TakenHomework};
use crate::homework::{Homework, OwnHomework, class_number};
use crate::run::trainings::HomeworkRun;
use crate::ui::Look;
use crate::ui::screen::{Chrome, Go, News, Screen, Shared};
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, width};
use crate::ui::widgets::{Button, Icon, Style, hinted_field, is_entered, message_card, paragraph, text};
use crate::view::HomeworkView;

pub struct HomeworkScreen {
    homework: Homework,
    /// While the number is being typed.
    typed: Option<String>,
    is_refused: bool,
    is_copied: bool,
}

impl HomeworkScreen {
    pub fn new(homework: Homework) -> Self {
        Self { homework, typed: None, is_refused: false, is_copied: false }
    }

    fn ask_for_number(&mut self, ui: &mut Ui, look: Look, view: &HomeworkView) -> Option<u32> {
        let is_first = self.typed.is_none();
        let typed = self.typed.get_or_insert_default();
        paragraph(ui, &view.asks_for_number, Type::Strong, look.colours.text);
        let (_, place) = ui.allocate_space(vec2(width::BUTTON, KEY_HEIGHT));
        let field = hinted_field(ui, look, place, typed, &view.asks_for_number, "");
        let is_given =
            Button::new(look.words.start()).style(Style::Primary).show(ui, look).clicked() || is_entered(&field);
        let number = class_number(typed).filter(|_| is_given);
        self.is_refused = if is_given { number.is_none() } else { self.is_refused && !field.changed() };
        if is_first || is_given && self.is_refused {
            field.request_focus();
        }
        if self.is_refused {
            paragraph(ui, look.words.homework_bad_number(), Type::Body, look.colours.bad.ink);
        }
        number
    }

    /// Returns whether the pupil starts.
    fn standing(&mut self, ui: &mut Ui, look: Look, view: &HomeworkView, number: &str) -> bool {
        let words = look.words;
        paragraph(ui, &view.standing, Type::Strong, look.colours.text);
        let is_started =
            view.start.clone().is_some_and(|name| Button::primary(name).icon(Icon::Play).pressed(ui, look));
        if let Some(result) = &view.result {
            let copy = if result.is_whole {
                Button::primary(words.homework_copy_result())
            } else {
                Button::new(words.homework_copy_result())
            };
            if copy.pressed(ui, look) {
                ui.ctx().copy_text(result.message.clone());
                self.is_copied = true;
            }
        }
        if Button::new(format!("{number} · {}", words.homework_change())).style(Style::Quiet).show(ui, look).clicked()
        {
            self.typed = Some(String::new());
        }
        if self.is_copied {
            paragraph(ui, words.homework_result_copied(), Type::Body, look.colours.good.ink);
        }
        is_started
    }
}

impl Screen for HomeworkScreen {
    fn chrome(&self) -> Chrome {
        Chrome::OwnHeader
    }

    fn header(&mut self, ui: &mut Ui, look: Look, _: &mut Shared) -> Option<Go> {
        let is_left = Button::back(look).pressed(ui, look);
        ui.add_space(GAP);
        text(ui, look.words.homework(), Type::Heading, look.colours.text);
        is_left.then_some(Go::Back)
    }

    fn hear(&mut self, news: &News, shared: &mut Shared) {
        if matches!(news, News::Shown) {
            self.is_copied = false;
            shared.records.refresh();
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { records, .. }: &mut Shared) -> Option<Go> {
        let own = OwnHomework::of(self.homework.clone(), &records.fresh_snapshot()?.review);
        let view = HomeworkView::of(&own, look.today, look.words);
        let page = ui.available_rect_before_wrap();
        let is_started =
            message_card(ui, look, page, [view.title.clone(), view.terms.clone()], 5.5 * KEY_HEIGHT, |ui| {
                if let Some(number) = view.number.as_ref().filter(|_| self.typed.is_none()) {
                    return self.standing(ui, look, &view, number);
                }
                let Some(number) = self.ask_for_number(ui, look, &view) else { return false };
                let (id, at) = (AttemptId(rand::random()), records.date().timestamp());
                records.add(JournalRecord::Homework(TakenHomework { id, at, link: self.homework.link(None), number }));
                self.typed = None;
                own.attempts.is_empty()
            });
        is_started.then(|| Go::play(HomeworkRun::new(self.homework.clone())))
    }
}
