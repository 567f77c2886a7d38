//! Takes a chat from the clipboard or from a file, and says what became of its results.

use std::path::PathBuf;

use egui::{Event, Rect, ScrollArea, Ui, ViewportCommand};

use crate::classroom::{HomeworkStep, Message, Sorted};
use crate::exchange::{FileError, read_chat};
use crate::homework::{may_hold_results, results_in};
use crate::ui::Look;
use crate::ui::background::runner;
use crate::ui::saving::no_file_chosen;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{Type, height};
use crate::ui::widgets::Width::Shares;
use crate::ui::widgets::{Button, Style, announce, cell, columns, paragraph, take_top, within};
use crate::work::Pending;

/// So many lines of a report show at once.
const LINES_SHOWN: usize = 5;

enum Unread {
    NoFileChosen,
    File(PathBuf, FileError),
    TooMuch,
}

type Collected = Result<Vec<Sorted>, Unread>;

#[derive(Default)]
pub struct Collecting {
    reading: Vec<Option<Pending<Collected>>>,
    report: Option<Collected>,
}

fn from_file(path: PathBuf) -> Result<String, Unread> {
    read_chat(&path).map_err(|error| Unread::File(path, error))
}

impl Collecting {
    fn start(&mut self, ui: &Ui, live: &Live, chat: impl FnOnce() -> Result<String, Unread> + Send + 'static) {
        let room = live.room.clone();
        self.reading.push(Some(runner(ui.ctx()).run_here(move |cancel| {
            match chat().and_then(|chat| results_in(&chat).map_err(|_| Unread::TooMuch)) {
                Ok(found) => room.contest().judge_results(&found, cancel).map(Ok),
                Err(unread) => Some(Err(unread)),
            }
        })));
    }

    /// Call it before any text field, so that a chat does not land in one.
    pub fn listen(&mut self, ui: &mut Ui, live: &mut Live) {
        let is_typing = ui.ctx().text_edit_focused();
        let is_chat = |event: &Event| matches!(event, Event::Paste(text) if !is_typing || may_hold_results(text));
        let pasted =
            ui.input_mut(|input| input.events.iter().position(is_chat).map(|index| input.events.remove(index)));
        if let Some(Event::Paste(text)) = pasted {
            self.start(ui, live, move || Ok(text));
        }
        for path in ui.input(|input| Vec::from_iter(input.raw.dropped_files.iter().map(|file| file.path().to_owned())))
        {
            self.start(ui, live, move || from_file(path));
        }
        for mut read in self.reading.iter_mut().filter_map(Pending::take_finished) {
            if let Ok(results) = &mut read {
                live.room.contest().collect(results);
                live.send(Message::Homework(HomeworkStep::Collect(results.clone())));
            }
            self.report = Some(read);
        }
        self.reading.retain(Option::is_some);
    }

    pub fn buttons(&mut self, ui: &mut Ui, look: Look, rect: Rect, live: &Live) {
        let words = look.words;
        let [file, paste] = columns(rect, [Shares(1.0), Shares(1.2)]);
        if Button::new(words.homework_open_chat()).show_at(ui, look, file).clicked() {
            let devices = live.outside.devices.clone();
            let kind = words.without_breaks().homework_chat_kind();
            self.start(ui, live, move || {
                from_file(devices.file_to_open(&kind, &["txt", "csv"]).ok_or(Unread::NoFileChosen)?)
            });
        }
        if Button::new(words.homework_paste_chat()).style(Style::Primary).show_at(ui, look, paste).clicked() {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
    }

    /// Takes its room off the top of `rect`.
    pub fn report(&self, ui: &mut Ui, look: Look, rect: &mut Rect, is_first: bool) {
        let (words, colours) = (look.words, look.colours);
        let (heading, ink, problems) = match &self.report {
            _ if !self.reading.is_empty() => (words.thinking(), colours.muted, Vec::new()),
            None if is_first => {
                return cell(ui, take_top(rect, height::LINE), words.homework_collect_how(), Type::Body, colours.muted);
            }
            None => return,
            Some(Ok(results)) => {
                let ink = if results.is_empty() { colours.warning.ink } else { colours.good.ink };
                (words.collected(results), ink, words.result_problems(results))
            }
            Some(Err(Unread::NoFileChosen)) => (no_file_chosen(words), colours.warning.ink, Vec::new()),
            Some(Err(Unread::File(path, error))) => {
                (error.message_for_a_chat(words, path), colours.bad.ink, Vec::new())
            }
            Some(Err(Unread::TooMuch)) => (words.too_much_chat(), colours.bad.ink, Vec::new()),
        };
        let lines = (problems.len() + 1).clamp(2, LINES_SHOWN);
        within(ui, "report", take_top(rect, lines as f32 * height::TABLE_ROW), |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                announce(&paragraph(ui, heading, Type::Body, ink));
                for problem in problems {
                    paragraph(ui, problem, Type::Small, colours.warning.ink);
                }
            })
        });
    }
}
