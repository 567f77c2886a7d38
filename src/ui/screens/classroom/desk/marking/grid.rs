//! Marking whole papers: one line for each, with only its exceptions or its total.

use egui::{Align, Rect, Ui};

use super::super::DeskAction;
use super::grid_rows::{self, GridPress, MOST_COLUMNS};
use super::typing::{TypedMarking, append};
use crate::classroom::{EntrantId, Listing, Message, Paper, PaperMarks, PaperSlip, Room, StageAction};
use crate::expr::equation;
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, Style, Tone, cell, choices, columns, figure, hinted_field, is_entered, list_with_rows,
    notice, question_text, take_bottom, take_top, thinking, two_lines, within,
};

#[derive(Default)]
pub struct MarkGrid {
    entrant: EntrantId,
    /// Of the question whose answer shows, among those on the paper.
    column: usize,
    /// The row that the list was last scrolled to.
    revealed: Option<EntrantId>,
    listing: Listing,
    typed: String,
    slip: Option<PaperSlip>,
    /// The paper that was typed last, and the places of the marks that did not follow it.
    kept: Option<(EntrantId, Vec<u16>)>,
}

impl TypedMarking for MarkGrid {
    const BEFORE_TYPING: &[Command] = &[
        Command::Confirm,
        Command::Unmark,
        Command::RowAbove,
        Command::RowBelow,
        Command::PreviousPage,
        Command::NextPage,
        Command::Undo,
        Command::Redo,
    ];

    fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    fn take_text(&mut self, text: &str) {
        self.slip = None;
        append(&mut self.typed, &text.replace(char::is_control, " "));
    }

    fn take_command(&mut self, command: Command, live: &mut Live) {
        self.slip = None;
        self.obey(command, live);
    }
}

impl MarkGrid {
    pub fn turn_to(&mut self, entrant: EntrantId) {
        self.entrant = entrant;
        self.typed.clear();
        self.slip = None;
        self.kept = None;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        [top, mut page]: [Rect; 2],
        live: &mut Live,
        shows_answers: bool,
    ) -> Option<DeskAction> {
        let words = look.words;
        let places = live.room.paper_places();
        // A tick stands for the model answer, so those come first.
        if places.iter().any(|place| live.room.teaching(*place).is_none()) {
            thinking(ui, look, page);
            return None;
        }
        self.entrant = neighbour(&live.room, self.entrant, 0)?;
        self.obey_keys(ui, live);
        self.column = self.column.min(places.len().saturating_sub(1));
        let action = self.top_row(ui, look, top, live);
        let note = take_bottom(&mut page, height::SMALL_LINE);
        let entry = take_bottom(&mut page, KEY_HEIGHT);
        let action = ask_for_values(ui, look, &mut page, &live.room).or(action);
        self.rows(ui, look, page, &places, live);
        self.entry_row(ui, look, entry, live, places.get(self.column).copied(), shows_answers);
        match (&self.slip, &self.kept) {
            (Some(slip), _) => cell(ui, note, words.paper_slip(slip), Type::Body, look.colours.bad.ink),
            (None, Some((entrant, places))) => {
                let numbers: Vec<_> =
                    places.iter().map(|place| words.question_short(usize::from(*place) + 1)).collect();
                cell(ui, note, words.grid_kept(entrant.0, numbers.join(", ")), Type::Body, look.colours.warning.ink)
            }
            (None, None) => cell(ui, note, words.grid_keys(), Type::Small, look.colours.muted),
        }
        action
    }

    fn obey(&mut self, command: Command, live: &mut Live) {
        let room = live.room.clone();
        match command {
            Command::RubOut => drop(self.typed.pop()),
            Command::Back => self.turn_to(self.entrant),
            Command::Unmark => live.send(Message::MarkPaper(self.entrant, None)),
            Command::RowAbove => self.step(&room, -1),
            Command::Confirm | Command::RowBelow if self.typed.trim().is_empty() => self.step(&room, 1),
            Command::Confirm | Command::RowBelow => {
                let last = room.paper_places().last().map_or(0, |place| place + 1);
                match PaperMarks::read(&self.typed, self.listing, last, room.scores().possible) {
                    Ok(marks) => self.mark(marks, live),
                    Err(slip) => self.slip = Some(slip),
                }
            }
            Command::PreviousPage => self.column = self.column.saturating_sub(1),
            Command::NextPage => self.column += 1,
            Command::Undo | Command::Redo => {
                let (message, cell) = if command == Command::Undo {
                    (Message::Undo, room.cell_to_undo())
                } else {
                    (Message::Redo, room.cell_to_redo())
                };
                live.send(message);
                if let Some((_, entrant)) = cell {
                    self.turn_to(entrant);
                }
            }
            _ => {}
        }
    }

    fn mark(&mut self, marks: PaperMarks, live: &mut Live) {
        let entrant = self.entrant;
        live.send(Message::MarkPaper(entrant, Some(marks.clone())));
        self.step(&live.room, 1);
        let places = live.room.judged_otherwise(entrant, &marks);
        if !places.is_empty() {
            self.kept = Some((entrant, places));
        }
    }

    fn step(&mut self, room: &Room, by: isize) {
        self.turn_to(neighbour(room, self.entrant, by).unwrap_or(self.entrant));
    }

    fn top_row(&mut self, ui: &mut Ui, look: Look, rect: Rect, live: &mut Live) -> Option<DeskAction> {
        let words = look.words;
        let [caption, listings, swap, undo] =
            columns(rect, [Fixed(width::FIGURE), Shares(1.0), Fixed(width::WIDE_BUTTON), Fixed(KEY_HEIGHT)]);
        figure(ui, caption, words.grid_i_type(), Type::Body, look.colours.muted);
        let all = [
            (Listing::Misses, words.grid_misses()),
            (Listing::Hits, words.grid_hits()),
            (Listing::Total, words.grid_totals()),
        ];
        choices(ui, look, listings, &mut self.listing, &all);
        if Button::icon_of(Icon::Undo, Command::Undo, look)
            .enabled(live.room.cell_to_undo().is_some())
            .show_at(ui, look, undo)
            .clicked()
        {
            self.obey(Command::Undo, live);
        }
        let button = Button::new(words.grid_swap())
            .icon(Icon::Screen)
            .style(Style::Soft)
            .enabled(live.room.allows(&StageAction::AnswerKey));
        button
            .show_at(ui, look, swap)
            .on_hover_text(words.grid_swap_tip())
            .clicked()
            .then_some(DeskAction::Overlay(StageAction::AnswerKey))
    }

    fn rows(&mut self, ui: &mut Ui, look: Look, mut rect: Rect, places: &[u16], live: &mut Live) {
        let room = live.room.clone();
        let first = self.column / MOST_COLUMNS * MOST_COLUMNS;
        let entrants = Vec::from_iter(room.contest().entrants().keys().copied());
        let shown = &places[first..places.len().min(first + MOST_COLUMNS)];
        let header = take_top(&mut rect, height::SMALL_LINE);
        let mut inside = None;
        let mut pressed = None;
        let has_moved = self.revealed.replace(self.entrant) != Some(self.entrant);
        let reveal = if has_moved { entrants.iter().position(|id| *id == self.entrant) } else { None };
        list_with_rows(ui, look, "papers", rect, (entrants.len(), height::HEADING), reveal, |ui, index, row| {
            let id = entrants[index];
            inside = Some(row.x_range());
            pressed = grid_rows::show(ui, look, row, &room, id, shown, id == self.entrant)
                .map(|press| (id, press))
                .or(pressed.take());
        });
        let header = Rect::from_x_y_ranges(inside.unwrap_or(header.x_range()), header.y_range());
        grid_rows::header(ui, look, header.translate(egui::vec2(0.0, 4.0)), shown, self.column - first);
        match pressed {
            Some((_, GridPress::Over(column))) if self.column == first + column => return,
            Some((_, GridPress::Over(column))) => self.column = first + column,
            Some((entrant, GridPress::Name)) => self.turn_to(entrant),
            Some((entrant, GridPress::Cell(place))) => {
                self.turn_to(entrant);
                self.revealed = Some(entrant);
                if room.is_judged(place, entrant) {
                    live.send(Message::Overrule { place, entrant, reason: String::new() });
                } else {
                    let answer = room.tick_or_miss(place, !room.scores().scored(place, entrant));
                    live.send(Message::Mark { place, entrant, answer });
                }
            }
            None => return,
        }
        ui.ctx().request_repaint();
    }

    /// The line to type in, and one question with its model answer.
    fn entry_row(
        &mut self,
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        live: &mut Live,
        place: Option<u16>,
        shows_answers: bool,
    ) {
        let words = look.words;
        let [field, enter, absent, question, answer] = columns(
            rect,
            [Fixed(width::FIELD), Fixed(width::WORD), Fixed(width::WORD), Fixed(width::BUTTON), Shares(1.0)],
        );
        let hint = match self.listing {
            Listing::Misses => words.grid_misses_example(),
            Listing::Hits => words.grid_hits_example(),
            Listing::Total => words.standings_out_of(live.room.scores().possible),
        };
        let field = hinted_field(ui, look, field, &mut self.typed, &words.grid_field(), &hint);
        let button = Button::new(words.marking_enter()).style(Style::Soft).enabled(!self.typed.trim().is_empty());
        if button.show_at(ui, look, enter).clicked() || is_entered(&field) {
            self.obey(Command::Confirm, live);
            ui.ctx().request_repaint();
        }
        if Button::new(words.grid_absent()).show_at(ui, look, absent).clicked() {
            self.mark(PaperMarks::Whole(Paper::Absent), live);
            ui.ctx().request_repaint();
        }
        let Some((place, asked)) = place.and_then(|place| Some((place, live.room.contest().question(place)?))) else {
            return;
        };
        two_lines(ui, look, question, &question_text(asked), &words.question_short(usize::from(place) + 1));
        if shows_answers && let Some(explanation) = live.room.explanation(place) {
            let key = &explanation.key.answer;
            Formula::new(&equation(&key.formula, Some(key.value)), maths::BODY).show_at(ui, look, answer, Align::Min);
        }
    }
}

/// Under the papers, so that no row moves.
fn ask_for_values(ui: &mut Ui, look: Look, page: &mut Rect, room: &Room) -> Option<DeskAction> {
    if !grid_rows::asks_for_values(room) {
        return None;
    }
    let place = room.scores().questions_lacking_values().next()?;
    let message = look.words.values_wanted(room.scores())?;
    let [text, button] = columns(take_bottom(page, KEY_HEIGHT), [Shares(1.0), Fixed(width::PANEL)]);
    within(ui, "values", text.shrink2(egui::vec2(0.0, GAP / 2.0)), |ui| notice(ui, look, Tone::Warning, &message));
    let button = Button::new(look.words.standings_type_values()).style(Style::Primary).show_at(ui, look, button);
    button.clicked().then_some(DeskAction::MarksOfQuestion(place))
}

/// The entrant so many rows from this one, or from where it would be.
fn neighbour(room: &Room, of: EntrantId, by: isize) -> Option<EntrantId> {
    let all = room.contest().entrants();
    all.keys().nth(all.range(..of).count().min(all.len().checked_sub(1)?).checked_add_signed(by)?).copied()
}
