//! Marking whole papers: one line for each, with only its exceptions or its total.

use egui::{Align, Rect, Ui};

use super::super::DeskAction;
use super::grid_rows::{self, GridPress, MOST_COLUMNS};
use super::typing::{TypedMarking, append};
use crate::classroom::{EntrantId, Listing, Message, Paper, PaperMarks, PaperSlip, Room, StageAction, named_paper};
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

const REFUSALS_SHOWN: usize = 3;

#[derive(Default)]
pub struct MarkGrid {
    entrant: EntrantId,
    /// Of the question whose answer shows, among those on the paper.
    column: usize,
    /// The row that the list was last scrolled to.
    revealed: Option<EntrantId>,
    /// The last paper has had its line, so one more must name its paper.
    is_past_the_end: bool,
    listing: Listing,
    typed: String,
    /// They stay in view until their paper is marked, so that the lines after them can be typed without looking up.
    refused: Vec<RefusedLine>,
    /// The paper that was typed last, and the places of the marks that did not follow it.
    kept: Option<(EntrantId, Vec<u16>)>,
}

struct RefusedLine {
    line: String,
    /// `None` where it names no paper that there is.
    entrant: Option<EntrantId>,
    slip: PaperSlip,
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

    fn take_text(&mut self, text: &str, live: &mut Live) {
        for line in text.split_inclusive('\n') {
            append(&mut self.typed, &line.replace(char::is_control, " "));
            if line.ends_with('\n') && !self.typed.trim().is_empty() {
                self.obey(Command::Confirm, live);
            }
        }
    }

    fn take_command(&mut self, command: Command, live: &mut Live) {
        self.obey(command, live);
    }
}

impl MarkGrid {
    pub fn turn_to(&mut self, entrant: EntrantId) {
        self.entrant = entrant;
        self.is_past_the_end = false;
        self.typed.clear();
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
        let lines = self.refused.len().min(REFUSALS_SHOWN) as f32;
        let refusals = if lines > 0.0 { take_bottom(&mut page, lines * height::HEADING) } else { Rect::NOTHING };
        let action = ask_for_values(ui, look, &mut page, &live.room).or(action);
        self.rows(ui, look, page, &places, live);
        self.entry_row(ui, look, entry, live, places.get(self.column).copied(), shows_answers);
        self.show_refused(ui, look, refusals);
        match &self.kept {
            Some((entrant, places)) => {
                let numbers: Vec<_> =
                    places.iter().map(|place| words.question_short(usize::from(*place) + 1)).collect();
                cell(ui, note, words.grid_kept(entrant.0, numbers.join(", ")), Type::Body, look.colours.warning.ink)
            }
            None => cell(ui, note, words.grid_keys(), Type::Small, look.colours.muted),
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
            Command::Confirm | Command::RowBelow => self.take_line(live),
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

    /// A line that is refused uses up its paper's turn, so that the next one goes to the next paper.
    fn take_line(&mut self, live: &mut Live) {
        let room = live.room.clone();
        let line = std::mem::take(&mut self.typed).trim().to_owned();
        let in_turn = EntrantId(self.entrant.0.saturating_add(self.is_past_the_end.into()));
        let (entrant, marks) = named_paper(&line).unwrap_or((in_turn, &line));
        if !room.contest().entrants().contains_key(&entrant) {
            return self.refused.push(RefusedLine { entrant: None, slip: PaperSlip::NoSuchPaper(entrant.0), line });
        }
        self.turn_to(entrant);
        if marks.trim().is_empty() {
            return;
        }
        let last = room.paper_places().last().map_or(0, |place| place + 1);
        match PaperMarks::read(marks, self.listing, last, room.scores().possible) {
            Ok(marks) => self.mark(marks, live),
            Err(slip) => {
                self.refused.push(RefusedLine { entrant: Some(entrant), slip, line });
                self.go_on(&room);
            }
        }
    }

    fn go_on(&mut self, room: &Room) {
        let before = self.entrant;
        self.step(room, 1);
        self.is_past_the_end = self.entrant == before;
    }

    fn show_refused(&mut self, ui: &mut Ui, look: Look, mut rect: Rect) {
        let words = look.words;
        let mut dismissed = None;
        for (index, RefusedLine { line, entrant, slip }) in self.refused.iter().enumerate().take(REFUSALS_SHOWN) {
            let row = take_top(&mut rect, height::HEADING - GAP).expand2(egui::vec2(0.0, GAP / 4.0));
            ui.painter().rect_filled(row, GAP, look.colours.bad.wash);
            let [message, dismiss] = columns(row.with_min_x(row.left() + GAP), [Shares(1.0), Fixed(width::KEY)]);
            let cause = words.paper_slip(slip);
            let text = entrant
                .map_or_else(|| words.grid_refused_unknown(line, &cause), |id| words.grid_refused(line, &cause, id.0));
            cell(ui, message, text, Type::Small, look.colours.bad.ink);
            let button = Button::icon_only(Icon::Cross, words.dismiss()).style(Style::Quiet);
            if within(ui, &index.to_string(), dismiss, |ui| button.show_at(ui, look, dismiss).clicked()) {
                dismissed = Some(index);
            }
        }
        if let Some(index) = dismissed {
            self.refused.remove(index);
        }
    }

    fn mark(&mut self, marks: PaperMarks, live: &mut Live) {
        let entrant = self.entrant;
        self.refused.retain(|line| line.entrant != Some(entrant));
        live.send(Message::MarkPaper(entrant, Some(marks.clone())));
        self.go_on(&live.room);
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
        let [field, enter, absent, not_in, question, answer] = columns(
            rect,
            [
                Fixed(width::PANEL),
                Fixed(width::FIGURE),
                Fixed(width::WORD),
                Fixed(width::WORD),
                Fixed(width::BUTTON),
                Shares(1.0),
            ],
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
        for (paper, name, place) in [
            (Paper::Absent, words.grid_absent(), absent),
            (Paper::NotHandedIn, words.grade_short_not_handed_in(), not_in),
        ] {
            if Button::new(name).show_at(ui, look, place).clicked() {
                self.mark(PaperMarks::Whole(paper), live);
                ui.ctx().request_repaint();
            }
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
