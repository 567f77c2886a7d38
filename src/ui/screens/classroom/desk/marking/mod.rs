//! Marking, by question or by entrant: one key for most answers, and a line for a value or a formula.

mod cursor;
mod rows;

use egui::{Align, Rect, Ui};

use super::questions::room_result;
use super::{DeskAction, Display, Screens};
use crate::classroom::{Answer, Cue, EntrantId, Message, Room};
use crate::expr::equation;
use crate::i18n::Words;
use crate::rules::Verdict;
use crate::ui::commands::{Command, Input, Keys};
use crate::ui::screens::classroom::live::Live;
use crate::ui::screens::classroom::stage::forward_button;
use crate::ui::theme::{KEY_HEIGHT, Type, height, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, MAX_FIELD_LENGTH, Style, cell, choices, columns, is_entered, line_field, list, menu,
    message_card, paragraph, question_text, strip, take_bottom, take_top,
};
use crate::ui::{Look, keyboard};
use cursor::{Cell, Cursor, MarkingOrder};

/// Most keys are commands only while nothing has been typed.
const BEFORE_TYPING: &[Command] = &[
    Command::MarkExact,
    Command::MarkWrong,
    Command::Overrule,
    Command::Unmark,
    Command::Confirm,
    Command::RowAbove,
    Command::RowBelow,
    Command::PreviousPage,
    Command::NextPage,
    Command::Undo,
    Command::Redo,
];
const WHILE_TYPING: &[Command] = &[Command::Confirm, Command::RowBelow, Command::RubOut, Command::Back];

#[derive(Clone, PartialEq, Eq)]
enum MarkingAction {
    /// And on to the next cell.
    Mark(Answer),
    Unmark,
    Overrule,
    RowAbove,
    Pages(isize),
    Undo,
    Redo,
    /// Marks what has been typed, if anything, and goes to the row below.
    Enter,
}

#[derive(Default)]
pub struct Marking {
    cursor: Cursor,
    /// The cell that the list was last scrolled to.
    revealed: Option<(MarkingOrder, Cell)>,
    typed: String,
    /// Why the typed text is no answer.
    unread: Option<Verdict>,
    /// The place after the last question played, as last seen.
    next_place: u16,
}

impl Marking {
    /// At the first answer without a mark.
    pub fn new(room: &Room) -> Self {
        let mut marking = Self::default();
        marking.turn_to_first_gap(room);
        marking
    }

    pub fn turn_to_entrant(&mut self, entrant: EntrantId) {
        self.cursor = Cursor { order: MarkingOrder::ByEntrant, cell: (0, entrant) };
    }

    pub fn turn_to_question(&mut self, place: u16) {
        self.cursor = Cursor { order: MarkingOrder::ByQuestion, cell: (place, EntrantId(0)) };
    }

    /// To the first question without any mark, unless the teacher is part of the way through one.
    pub fn turn_to_unmarked(&mut self, room: &Room) {
        let (tallies, place) = (&room.scores().questions, self.cursor.cell.0);
        let is_under_way = tallies.get(&place).is_some_and(|tally| (1..tally.field).contains(&tally.marked));
        let unmarked = tallies.iter().find(|(_, tally)| tally.marked == 0);
        if let Some((place, _)) =
            unmarked.filter(|_| self.cursor.order == MarkingOrder::ByQuestion && !is_under_way && self.typed.is_empty())
        {
            self.turn_to_question(*place);
        }
    }

    pub fn turn_to_first_gap(&mut self, room: &Room) {
        self.go_to(self.cursor.first_gap(room.contest()));
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        live: &mut Live,
        screens: &Screens,
    ) -> Option<DeskAction> {
        let (words, next_place) = (look.words, live.room.contest().next_place());
        let is_finished =
            live.room.scores().questions.get(&self.cursor.cell.0).is_some_and(|tally| tally.marked == tally.field);
        if std::mem::replace(&mut self.next_place, next_place).checked_add(1) == Some(next_place) && is_finished {
            self.turn_to_unmarked(&live.room);
        }
        let Some(settled) = self.cursor.settled(live.room.contest()) else {
            return message_card(ui, look, page, [words.marking_empty(), words.marking_empty_detail()], 0.0, |_| None);
        };
        self.cursor.cell = settled;
        self.obey_keys(ui, live);
        self.page_row(ui, look, take_top(&mut page, KEY_HEIGHT), live);
        let (note, entry) = (take_bottom(&mut page, height::SMALL_LINE), take_bottom(&mut page, KEY_HEIGHT));
        let cells = self.cursor.page(live.room.contest());
        let action = self.list(ui, look, page, &cells, live);
        let action = self.entry_row(ui, look, entry, live, screens).or(action);
        match self.unread.as_ref().zip(live.room.contest().question(self.cursor.cell.0)) {
            Some((verdict, question)) => {
                cell(ui, note, words.verdict(verdict, question), Type::Body, look.colours.bad.ink)
            }
            None => cell(ui, note, words.marking_keys(), Type::Small, look.colours.muted),
        }
        action
    }

    /// Typing needs no click in the field, so keys are taken in the order they came, however fast.
    fn obey_keys(&mut self, ui: &Ui, live: &mut Live) {
        if ui.memory(|memory| memory.focused().is_some()) {
            return;
        }
        let mut keys = Keys::new(ui);
        while let Some(input) = keys.next(if self.is_typing() { WHILE_TYPING } else { BEFORE_TYPING }) {
            match input {
                Input::Text(text) | Input::Paste(text) => {
                    let room = MAX_FIELD_LENGTH.saturating_sub(self.typed.chars().count());
                    self.typed.extend(text.trim_end_matches(['\r', '\n']).replace('\n', ";").chars().take(room));
                    self.unread = None;
                }
                Input::Command(command) => self.obey_command(command, live),
            }
        }
    }

    fn obey_command(&mut self, command: Command, live: &mut Live) {
        let action = match command {
            Command::RubOut => {
                self.typed.pop();
                self.unread = None;
                return;
            }
            Command::Back => return self.go_to(Some(self.cursor.cell)),
            Command::MarkExact => MarkingAction::Mark(Answer::Exact),
            Command::MarkWrong => MarkingAction::Mark(Answer::Wrong),
            Command::Overrule => MarkingAction::Overrule,
            Command::Unmark => MarkingAction::Unmark,
            Command::Confirm | Command::RowBelow => MarkingAction::Enter,
            Command::RowAbove => MarkingAction::RowAbove,
            Command::PreviousPage => MarkingAction::Pages(-1),
            Command::NextPage => MarkingAction::Pages(1),
            Command::Undo => MarkingAction::Undo,
            Command::Redo => MarkingAction::Redo,
            _ => return,
        };
        self.obey(action, live);
    }

    /// What was typed belongs to the cell that is left.
    fn go_to(&mut self, cell: Option<Cell>) {
        self.cursor.cell = cell.unwrap_or(self.cursor.cell);
        (self.typed, self.unread) = (String::new(), None);
    }

    fn obey(&mut self, action: MarkingAction, live: &mut Live) {
        let (cursor, (place, entrant), room) = (self.cursor, self.cursor.cell, live.room.clone());
        let cell = match action {
            MarkingAction::Enter if self.typed.trim().is_empty() => cursor.moved(room.contest(), 1),
            MarkingAction::Enter => {
                match room.contest().question(place).map(|question| Answer::read(question, &self.typed)) {
                    Some(Ok(answer)) => self.obey(MarkingAction::Mark(answer), live),
                    read => self.unread = read.and_then(Result::err),
                }
                return;
            }
            MarkingAction::Mark(answer) => {
                live.send(Message::Mark { place, entrant, answer: Some(answer) });
                cursor.moved(room.contest(), 1).or_else(|| cursor.turned(room.contest(), 1))
            }
            MarkingAction::Unmark => {
                live.send(Message::Mark { place, entrant, answer: None });
                None
            }
            MarkingAction::Overrule => {
                live.send(Message::Overrule { place, entrant });
                None
            }
            MarkingAction::RowAbove => cursor.moved(room.contest(), -1),
            MarkingAction::Pages(pages) => cursor.turned(room.contest(), pages),
            MarkingAction::Undo => {
                live.send(Message::Undo);
                room.cell_to_undo()
            }
            MarkingAction::Redo => {
                live.send(Message::Redo);
                room.cell_to_redo()
            }
        };
        self.go_to(cell);
    }

    /// The order, the page, and what concerns all of it.
    fn page_row(&mut self, ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) {
        let (words, key, room) = (look.words, Fixed(KEY_HEIGHT), &*live.room.clone());
        let [order, back, title, onward, rest, undo] =
            columns(rect, [Fixed(width::PANEL), key, Shares(1.0), key, Fixed(width::WIDE_BUTTON), key]);
        let orders = [
            (MarkingOrder::ByQuestion, words.marking_by_question()),
            (MarkingOrder::ByEntrant, words.marking_by_pupil()),
        ];
        choices(ui, look, order, &mut self.cursor.order, &orders);
        let cursor = self.cursor;
        for (icon, name, pages, place) in
            [(Icon::Left, words.marking_previous(), -1, back), (Icon::Right, words.marking_next(), 1, onward)]
        {
            let button = Button::icon_only(icon, name)
                .style(Style::Quiet)
                .enabled(cursor.turned(room.contest(), pages).is_some());
            if button.show_at(ui, look, place).clicked() {
                self.obey(MarkingAction::Pages(pages), live);
            }
        }
        let name = |cell: Cell| page_name(words, room, cursor.order, cell);
        let title = Button::new(name(cursor.cell)).keyed("page").icon(Icon::Down).large().show_at(ui, look, title);
        if let Some(cell) = menu(&title, look, cursor.pages(room.contest()).into_iter().map(|cell| (cell, name(cell))))
        {
            self.go_to(Some(cell));
        }
        let rest = Button::new(words.marking_rest()).icon(Icon::Down).style(Style::Soft).show_at(ui, look, rest);
        if let Some(answer) =
            menu(&rest, look, [(Answer::Wrong, words.mark_wrong()), (Answer::Exact, words.mark_exact())])
        {
            live.send(Message::MarkRest { cells: cursor.page(room.contest()), answer });
        }
        if Button::icon_of(Icon::Undo, Command::Undo, look)
            .enabled(room.cell_to_undo().is_some())
            .show_at(ui, look, undo)
            .clicked()
        {
            self.obey(MarkingAction::Undo, live);
        }
    }

    fn list(&mut self, ui: &mut Ui, look: Look, rect: Rect, cells: &[Cell], live: &mut Live) -> Option<DeskAction> {
        let cursor = self.cursor;
        let has_moved = self.revealed.replace((cursor.order, cursor.cell)) != Some((cursor.order, cursor.cell));
        let reveal = cells.iter().position(|cell| *cell == cursor.cell).filter(|_| has_moved);
        let mut pressed = None;
        list(ui, look, "marks", rect, cells.len(), reveal, |ui, index, rect| {
            pressed = rows::show(ui, look, rect, &live.room, cursor, cells[index])
                .map(|press| (cells[index], press))
                .or(pressed.take());
        });
        let (cell, press) = pressed?;
        self.go_to(Some(cell));
        keyboard::drop_focus(ui.ctx());
        ui.ctx().request_repaint();
        match press {
            rows::RowPress::Row => {}
            rows::RowPress::Action(action) => {
                self.obey(action, live);
                // A click is aimed at the list as it stands, so the list stays.
                self.go_to(Some(cell));
            }
            rows::RowPress::OnStage(text) => return Some(DeskAction::OnStage(cell.0, Some(text))),
        }
        None
    }

    /// The line to type in, how the question stands, and the stage's main button.
    fn entry_row(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        live: &mut Live,
        screens: &Screens,
    ) -> Option<DeskAction> {
        let (words, place) = (look.words, self.cursor.cell.0);
        let [field, enter, about, forward] =
            columns(rect, [Fixed(width::FIELD), Fixed(width::SMALL_BUTTON), Shares(1.0), Fixed(width::WIDE_BUTTON)]);
        let field = line_field(ui, look, field, &mut self.typed, &words.marking_field(), &words.marking_example());
        self.unread.take_if(|_| field.changed());
        let button = Button::new(words.marking_enter()).style(Style::Soft).enabled(!self.typed.trim().is_empty());
        if button.show_at(ui, look, enter).clicked() || is_entered(&field) {
            self.obey(MarkingAction::Enter, live);
            ui.ctx().request_repaint();
        }
        live.send(Message::Watch(place));
        let [answer, result] = columns(about, [Shares(if screens.shows_notes { 1.0 } else { 0.0 }), Shares(1.0)]);
        if let Some(key) =
            live.room.explanation(place).map(|explanation| &explanation.key.answer).filter(|_| screens.shows_notes)
        {
            Formula::new(&equation(&key.formula, Some(key.value)), maths::SMALL).show_at(
                ui,
                look,
                answer,
                Align::Center,
            );
        }
        if let Some(tally) = live.room.scores().questions.get(&place) {
            strip(ui, result, Align::Min, |ui| {
                paragraph(ui, room_result(words, tally), Type::Small, look.colours.muted)
            });
        }
        if screens.display() != Display::Off {
            forward_button(ui, look, forward, live, Cue::ClickerForward);
            return None;
        }
        let show = Button::new(words.marking_show_stage()).style(Style::Soft).command(Command::ShowStage);
        show.show_at(ui, look, forward).clicked().then(|| DeskAction::Display(screens.best()))
    }
}

fn page_name(words: Words, room: &Room, order: MarkingOrder, (place, id): Cell) -> String {
    let name = match order {
        MarkingOrder::ByQuestion => room
            .contest()
            .question(place)
            .map(|question| format!("{}:  {}", words.question_short(usize::from(place) + 1), question_text(question))),
        MarkingOrder::ByEntrant => {
            room.contest().entrants().get(&id).map(|entrant| format!("{}.  {}", id.0, entrant.name))
        }
    };
    name.unwrap_or_default()
}
