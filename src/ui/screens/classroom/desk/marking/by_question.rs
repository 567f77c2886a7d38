//! Marking one question: one key for most answers, and a line for a value or a formula.

use egui::{Align, Rect, Ui};

use super::super::questions::room_result;
use super::super::{DeskAction, Display, Screens};
use super::cursor::{self, Cell};
use super::rows;
use super::typing::{TypedMarking, append};
use crate::classroom::{Answer, EntrantId, Message, Room, StageAction, tidy_name};
use crate::expr::equation;
use crate::i18n::Words;
use crate::rules::Verdict;
use crate::ui::commands::Command;
use crate::ui::screens::classroom::live::Live;
use crate::ui::screens::classroom::stage::forward_button;
use crate::ui::theme::{KEY_HEIGHT, Type, height, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, Style, cell, columns, is_entered, line_field, list, menu, message_card, name_field,
    paragraph, question_text, strip, take_bottom,
};
use crate::ui::{Look, commands, keyboard};

#[derive(Clone, PartialEq, Eq)]
pub enum MarkingAction {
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

/// Why what was entered has not been marked.
enum Doubt {
    Unread(Verdict),
    /// It claims to be closer than this value, which is the solver's best.
    BeatsTheSolver(i64),
}

/// What the answers without a mark are marked as.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rest {
    Wrong,
    Right,
    WrongEverywhere,
}

#[derive(Default)]
pub struct ByQuestion {
    cell: Cell,
    /// The cell that the list was last scrolled to.
    revealed: Option<Cell>,
    typed: String,
    doubt: Option<Doubt>,
    /// While the cell is being overruled.
    reason: Option<String>,
    /// The place after the last question played, as last seen.
    next_place: u16,
}

impl TypedMarking for ByQuestion {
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

    fn is_typing(&self) -> bool {
        !self.typed.is_empty() || self.takes_a_reason()
    }

    fn take_text(&mut self, text: &str, _: &mut Live) {
        append(&mut self.typed, &text.trim_end_matches(['\r', '\n']).replace('\n', ";"));
        self.doubt = None;
    }

    fn take_command(&mut self, command: Command, live: &mut Live) {
        let action = match command {
            Command::RubOut => {
                self.typed.pop();
                self.doubt = None;
                return;
            }
            Command::Back => return self.go_to(Some(self.cell)),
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
}

impl ByQuestion {
    /// To the first question whose papers have no mark, unless the teacher is part of the way through one.
    pub fn turn_to_unmarked(&mut self, room: &Room) {
        let tallies = &room.scores().questions;
        let is_under_way = tallies
            .get(&self.cell.0)
            .is_some_and(|tally| !tally.awaits_papers && (1..tally.field).contains(&tally.marked));
        let unmarked = tallies.iter().find(|(_, tally)| tally.awaits_papers);
        if let Some((place, _)) = unmarked
            && !is_under_way
            && !self.is_typing()
        {
            // The devices' marks may still be on their way.
            let first_paper = cursor::page(room.contest(), *place)
                .into_iter()
                .find(|(_, id)| room.contest().was_on_paper(*place, *id));
            self.cell = first_paper.unwrap_or((*place, EntrantId(0)));
        }
    }

    pub fn takes_a_reason(&self) -> bool {
        self.reason.is_some()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        [top, mut page]: [Rect; 2],
        live: &mut Live,
        screens: &Screens,
        shows_answer: bool,
    ) -> Option<DeskAction> {
        let words = look.words;
        let next_place = live.room.contest().next_place();
        let is_finished =
            live.room.scores().questions.get(&self.cell.0).is_some_and(|tally| tally.marked == tally.field);
        if std::mem::replace(&mut self.next_place, next_place).checked_add(1) == Some(next_place) && is_finished {
            self.turn_to_unmarked(&live.room);
        }
        // A question that was turned to as a whole starts where a value is wanted.
        if let (place, EntrantId(0)) = self.cell
            && let Some(wanted) = cursor::lacking_value(live.room.scores(), self.cell)
            && wanted.0 == place
        {
            self.cell = wanted;
        }
        let Some(settled) = cursor::settled(live.room.contest(), self.cell) else {
            return message_card(ui, look, page, [words.marking_empty(), words.marking_only_totals()], 0.0, |_| None);
        };
        self.cell = settled;
        if !self.takes_a_reason() {
            self.obey_keys(ui, live);
        }
        self.page_row(ui, look, top, live);
        let note = take_bottom(&mut page, height::SMALL_LINE);
        let entry = take_bottom(&mut page, KEY_HEIGHT);
        let cells = cursor::page(live.room.contest(), self.cell.0);
        let action = self.list(ui, look, page, &cells, live);
        if self.takes_a_reason() {
            self.reason_row(ui, look, entry, live);
            return action;
        }
        let action = self.entry_row(ui, look, entry, live, screens, shows_answer).or(action);
        match self.doubt.as_ref().zip(live.room.contest().question(self.cell.0)) {
            Some((Doubt::Unread(verdict), question)) => {
                cell(ui, note, words.verdict(verdict, question), Type::Body, look.colours.bad.ink)
            }
            Some((Doubt::BeatsTheSolver(closest), _)) => {
                cell(ui, note, words.marking_needs_formula(*closest), Type::Body, look.colours.bad.ink)
            }
            None if live.room.scores().questions_lacking_values().any(|place| place == self.cell.0) => {
                cell(ui, note, words.marking_values_keys(), Type::Small, look.colours.warning.ink)
            }
            None => cell(ui, note, words.marking_keys(), Type::Small, look.colours.muted),
        }
        action
    }

    fn reason_row(&mut self, ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) {
        let Some(reason) = &mut self.reason else { return };
        let words = look.words;
        let (place, entrant) = self.cell;
        let [field, confirm, cancel] = columns(rect, [Shares(1.0), Fixed(width::BUTTON), Fixed(width::SMALL_BUTTON)]);
        let field = name_field(ui, look, field, reason, &words.marking_reason());
        let ruling =
            if live.room.scores().scored(place, entrant) { words.marking_deny() } else { words.marking_award() };
        let is_confirmed =
            Button::new(ruling).style(Style::Primary).show_at(ui, look, confirm).clicked() || is_entered(&field);
        if is_confirmed {
            live.send(Message::Overrule { place, entrant, reason: tidy_name(reason) });
        }
        if is_confirmed
            || Button::new(words.cancel()).show_at(ui, look, cancel).clicked()
            || commands::is_given(ui, Command::Back)
        {
            self.reason = None;
            ui.ctx().request_repaint();
        } else if !keyboard::is_focus_taken(ui) {
            field.request_focus();
        }
    }

    /// What was typed belongs to the cell that is left.
    pub fn go_to(&mut self, cell: Option<Cell>) {
        self.cell = cell.unwrap_or(self.cell);
        self.typed = String::new();
        self.doubt = None;
        self.reason = None;
    }

    fn obey(&mut self, action: MarkingAction, live: &mut Live) {
        let here @ (place, entrant) = self.cell;
        let room = live.room.clone();
        let cell = match action {
            MarkingAction::Enter if self.typed.trim().is_empty() => cursor::moved(room.contest(), here, 1),
            MarkingAction::Enter => {
                match room.contest().question(place).map(|question| Answer::read(question, &self.typed)) {
                    Some(Ok(answer)) => self.obey(MarkingAction::Mark(answer), live),
                    read => self.doubt = read.and_then(Result::err).map(Doubt::Unread),
                }
                return;
            }
            MarkingAction::Mark(answer) if let Some(closest) = room.closest_that_is_beaten(place, &answer) => {
                self.typed.clear();
                self.doubt = Some(Doubt::BeatsTheSolver(closest));
                return;
            }
            MarkingAction::Overrule if room.contest().mark(place, entrant).is_none_or(|mark| mark.ruling.is_none()) => {
                return self.reason = Some(String::new());
            }
            MarkingAction::Mark(answer) if room.scores().lacks_value(place, entrant) => {
                live.send(Message::Mark { place, entrant, answer: Some(answer) });
                next_lacking_value(&live.room, here)
            }
            MarkingAction::Mark(answer) => {
                live.send(Message::Mark { place, entrant, answer: Some(answer) });
                let next = cursor::moved(room.contest(), here, 1).or_else(|| cursor::turned(room.contest(), here, 1));
                next.and_then(|next| cursor::on_paper(room.contest(), next))
            }
            MarkingAction::Unmark => {
                live.send(Message::Mark { place, entrant, answer: None });
                None
            }
            MarkingAction::Overrule => {
                live.send(Message::Overrule { place, entrant, reason: String::new() });
                None
            }
            MarkingAction::RowAbove => cursor::moved(room.contest(), here, -1),
            MarkingAction::Pages(pages) => cursor::turned(room.contest(), here, pages),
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

    /// The question, and what concerns all of it.
    fn page_row(&mut self, ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) {
        let words = look.words;
        let key = Fixed(KEY_HEIGHT);
        let room = &*live.room.clone();
        let [back, title, onward, rest, undo] = columns(rect, [key, Shares(1.0), key, Fixed(width::WIDE_BUTTON), key]);
        let here = self.cell;
        for (icon, name, pages, place) in
            [(Icon::Left, words.marking_previous(), -1, back), (Icon::Right, words.marking_next(), 1, onward)]
        {
            let button = Button::icon_only(icon, name)
                .style(Style::Quiet)
                .enabled(cursor::turned(room.contest(), here, pages).is_some());
            if button.show_at(ui, look, place).clicked() {
                self.obey(MarkingAction::Pages(pages), live);
            }
        }
        let name = |cell: Cell| page_name(words, room, cell.0);
        let title = Button::new(name(here)).keyed("page").icon(Icon::Down).large().show_at(ui, look, title);
        if let Some(cell) = menu(&title, look, cursor::pages(room.contest()).into_iter().map(|cell| (cell, name(cell))))
        {
            self.go_to(Some(cell));
        }
        let rest = Button::new(words.marking_rest()).icon(Icon::Down).style(Style::Soft).show_at(ui, look, rest);
        let entries = [
            (Rest::Wrong, words.mark_wrong()),
            (Rest::Right, words.call_right()),
            (Rest::WrongEverywhere, words.marking_rest_everywhere()),
        ];
        if let Some(rest) = menu(&rest, look, entries) {
            self.mark_rest(rest, live);
        }
        if Button::icon_of(Icon::Undo, Command::Undo, look)
            .enabled(room.cell_to_undo().is_some())
            .show_at(ui, look, undo)
            .clicked()
        {
            self.obey(MarkingAction::Undo, live);
        }
    }

    fn mark_rest(&mut self, rest: Rest, live: &mut Live) {
        let room = live.room.clone();
        let here = self.cell;
        let pages = if rest == Rest::WrongEverywhere { cursor::pages(room.contest()) } else { vec![here] };
        let cells = pages.into_iter().flat_map(|(place, _)| cursor::page(room.contest(), place)).collect();
        live.send(Message::MarkRest { cells, are_right: rest == Rest::Right });
        if room.scores().questions_lacking_values().any(|place| place == here.0) {
            self.go_to(next_lacking_value(&live.room, here));
        }
    }

    fn list(&mut self, ui: &mut Ui, look: Look, rect: Rect, cells: &[Cell], live: &mut Live) -> Option<DeskAction> {
        let here = self.cell;
        let has_moved = self.revealed.replace(here) != Some(here);
        let reveal = if has_moved { cells.iter().position(|cell| *cell == here) } else { None };
        let mut pressed = None;
        list(ui, look, "marks", rect, cells.len(), reveal, |ui, index, rect| {
            pressed = rows::show(ui, look, rect, &live.room, cells[index], cells[index] == here)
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
                self.cell = cell;
            }
            rows::RowPress::OnStage => return Some(DeskAction::OnStage(cell.0, Some(cell.1))),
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
        shows_answer: bool,
    ) -> Option<DeskAction> {
        let words = look.words;
        let place = self.cell.0;
        let [field, enter, about, forward] =
            columns(rect, [Fixed(width::FIELD), Fixed(width::SMALL_BUTTON), Shares(1.0), Fixed(width::WIDE_BUTTON)]);
        let field = line_field(ui, look, field, &mut self.typed, &words.marking_field(), &words.marking_example());
        self.doubt.take_if(|_| field.changed());
        let button = Button::new(words.marking_enter()).style(Style::Soft).enabled(!self.typed.trim().is_empty());
        if button.show_at(ui, look, enter).clicked() || is_entered(&field) {
            self.obey(MarkingAction::Enter, live);
            ui.ctx().request_repaint();
        }
        live.send(Message::Watch(place));
        let [answer, result] = columns(about, [Shares(if shows_answer { 1.0 } else { 0.0 }), Shares(1.0)]);
        if shows_answer && let Some(explanation) = live.room.explanation(place) {
            let key = &explanation.key.answer;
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
            forward_button(ui, look, forward, live, StageAction::ClickerForward);
            return None;
        }
        let show = Button::new(words.marking_show_stage()).style(Style::Soft).command(Command::ShowStage);
        show.show_at(ui, look, forward).clicked().then(|| DeskAction::Display(screens.best()))
    }
}

/// After the last, those that were passed over.
fn next_lacking_value(room: &Room, from: Cell) -> Option<Cell> {
    cursor::lacking_value(room.scores(), from).or_else(|| cursor::lacking_value(room.scores(), Cell::default()))
}

fn page_name(words: Words, room: &Room, place: u16) -> String {
    let question = room.contest().question(place).map(question_text).unwrap_or_default();
    format!("{}:  {question}", words.question_short(usize::from(place) + 1))
}
