//! Plays digit-splitting moves back, beside their path, which is folded by stage.

use std::ops::RangeInclusive;
use std::time::Duration;

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Label, Rect, Ui, vec2};

use super::Width::{Fixed, Shares};
use super::{
    Button, Icon, Style, TileTable, cell, centred, columns, figure, paint_card, paragraph, pressable, scrolling, strip,
    take_bottom, text, within,
};
use crate::practice::{Moment, Path};
use crate::rules::board::{Board, BoardTile, Move};
use crate::solver::split::{Aim, SplitPlan};
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, INSET, KEY_HEIGHT, MARGIN, Type, height, width};

const PACE: Duration = Duration::from_millis(1_100);
/// For more moves than [`LONG`].
const QUICK_PACE: Duration = Duration::from_millis(400);
const LONG: usize = 30;
/// Of a longer path, only so many boards each side of the current one are written out.
const BOARDS_AROUND: usize = 40;

pub struct Playback {
    path: Path,
    /// Each with the places that it runs from and to.
    stages: Vec<(Aim, RangeInclusive<usize>)>,
    table: TileTable<BoardTile>,
    /// When the next move is due, while it plays by itself.
    next_move: Option<Moment>,
    revealed_stage: usize,
}

/// `{7, 8} → {56}` for these places, with the current board picked out.
pub fn path_label(ui: &mut Ui, look: Look, path: &Path, places: RangeInclusive<usize>) {
    let colours = look.colours;
    let place = path.place();
    let format =
        |style: Type, color| TextFormat { font_id: style.font(), color, line_height: Some(26.0), ..Default::default() };
    let mut job = LayoutJob::default();
    let first = *places.start().max(&place.saturating_sub(BOARDS_AROUND));
    let last = *places.end().min(&(place + BOARDS_AROUND));
    for (index, board) in path.all_boards().iter().enumerate().take(last + 1).skip(first) {
        let opening = if index > first {
            " → "
        } else if first > *places.start() {
            "… → "
        } else {
            ""
        };
        job.append(opening, 0.0, format(Type::Body, colours.muted));
        // A short board is kept on one line.
        let written = board.to_string();
        let written = if written.len() <= 20 { written.replace(' ', "\u{a0}") } else { written };
        job.append(
            &written,
            0.0,
            if index == place { format(Type::Strong, colours.accent.ink) } else { format(Type::Body, colours.text) },
        );
    }
    job.append(if last < *places.end() { " → …" } else { "" }, 0.0, format(Type::Body, colours.muted));
    ui.add(Label::new(job).wrap());
}

impl Playback {
    pub fn of_plan(start: Board, plan: &SplitPlan) -> Self {
        let mut end = 0;
        let stages = plan.stages.iter().map(|stage| {
            end += stage.moves.len();
            (stage.aim, end - stage.moves.len()..=end)
        });
        let whole = Self::of_moves(start, plan.moves());
        if plan.stages.is_empty() { whole } else { Self { stages: stages.collect(), ..whole } }
    }

    pub fn of_moves(start: Board, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut path = Path::new(start, moves);
        let stages = vec![(Aim::Goal, 0..=path.place())];
        path.go_to(0);
        Self { path, stages, table: TileTable::default(), next_move: None, revealed_stage: 0 }
    }

    pub fn playing(mut self, now: Moment) -> Self {
        self.next_move = Some(now + self.pace());
        self
    }

    pub fn at_end(mut self) -> Self {
        self.path.go_to(usize::MAX);
        self
    }

    fn pace(&self) -> Duration {
        if self.path.all_moves().len() > LONG { QUICK_PACE } else { PACE }
    }

    /// The path stands beside the board where there is room, and otherwise under it.
    pub fn show(&mut self, ui: &mut Ui, look: Look, mut rect: Rect) {
        if self.next_move.is_some_and(|due| look.now >= due) {
            self.path.go_to(self.path.place() + 1);
            self.next_move = (!self.path.is_at_end()).then(|| look.now + self.pace());
        }
        let side = if rect.width() > 700.0 {
            let side;
            [rect, side] = columns(rect, [Shares(2.0), Shares(1.0)]);
            side
        } else {
            let height = 0.34 * rect.height();
            take_bottom(&mut rect, height)
        };
        paint_card(ui, look, rect);
        let mut inside = rect.shrink(GAP);
        let controls = take_bottom(&mut inside, KEY_HEIGHT);
        let caption = take_bottom(&mut inside, height::LINE);
        let chosen = self.controls(ui, look, controls).or(self.stage_list(ui, look, side));
        if let Some(place) = chosen {
            self.path.go_to(place);
            self.next_move = None;
            ui.ctx().request_repaint();
        }
        self.table.show(ui, look, inside.shrink(GAP / 2.0), self.path.board().pieces(), 84.0);
        let last =
            self.path.moves().last().map_or_else(|| look.words.playback_start(), |step| look.words.split_move(*step));
        let style = if last.len() > 50 { Type::Small } else { Type::Strong };
        centred(ui, caption.expand2(vec2(MARGIN, 0.0)), 26.0, |ui| paragraph(ui, last, style, look.colours.text));
        if let Some(due) = self.next_move {
            ui.ctx().request_repaint_after(due.saturating_sub(look.now));
        }
    }

    /// Returns the place to go to.
    fn controls(&mut self, ui: &mut Ui, look: Look, rect: Rect) -> Option<usize> {
        let words = look.words;
        let place = self.path.place();
        let count = self.path.all_moves().len();
        let key = Fixed(width::KEY);
        let [_, first, back, play, on, last, counter] =
            columns(rect, [Shares(1.0), key, key, Fixed(width::WORD), key, key, Shares(1.0)]);
        figure(ui, counter.shrink(GAP / 2.0), format!("{place} / {count}"), Type::Small, look.colours.muted);
        let (icon, name) = if self.next_move.is_some() {
            (Icon::Pause, words.play_pause())
        } else {
            (Icon::Play, words.playback_play())
        };
        let button = Button::icon_only(icon, name)
            .keyed("play")
            .command(Command::PlayMoves)
            .style(Style::Soft)
            .enabled(count > 0);
        if button.pressed_at(ui, look, play) {
            let wait = if self.path.is_at_end() { self.pace() } else { Duration::ZERO };
            self.path.go_to(if self.path.is_at_end() { 0 } else { place });
            self.next_move = self.next_move.is_none().then(|| look.now + wait);
        }
        let steps = [
            (first, Icon::Rewind, Command::FirstMove, 0),
            (back, Icon::Left, Command::MoveBack, place.saturating_sub(1)),
            (on, Icon::Right, Command::MoveOn, count.min(place + 1)),
            (last, Icon::Skip, Command::LastMove, count),
        ];
        let mut chosen = None;
        for (rect, icon, command, to) in steps {
            if Button::icon_of(icon, command, look).enabled(to != place).pressed_at(ui, look, rect) {
                chosen = Some(to);
            }
        }
        chosen
    }

    /// Only the current stage is unfolded. Returns the start of one that was pressed.
    fn stage_list(&mut self, ui: &mut Ui, look: Look, rect: Rect) -> Option<usize> {
        paint_card(ui, look, rect);
        let current = self.stages.iter().rposition(|(_, places)| *places.start() <= self.path.place()).unwrap_or(0);
        let is_new = std::mem::replace(&mut self.revealed_stage, current) != current;
        let mut chosen = None;
        let rows = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, (aim, places)) in self.stages.iter().enumerate() {
                let name = look.words.aim(*aim);
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), height::HEADING));
                if self.stages.len() > 1 {
                    let style = if index == current { Style::Soft } else { Style::Quiet };
                    let pressed = pressable(
                        ui,
                        look,
                        row,
                        ui.scope_id().with(("stage", index)),
                        &format!("{}. {name}", index + 1),
                        style,
                    )
                    .0;
                    chosen = chosen.or(pressed.clicked().then_some(*places.start()));
                    strip(ui, row.shrink2(vec2(GAP, 0.0)), Align::Max, |ui| {
                        text(
                            ui,
                            look.words.playback_steps(places.end() - places.start()),
                            Type::Small,
                            look.colours.muted,
                        )
                    });
                }
                cell(
                    ui,
                    row.shrink2(vec2(if self.stages.len() > 1 { GAP } else { 0.0 }, 0.0)),
                    name,
                    Type::Strong,
                    look.colours.text,
                );
                if index == current {
                    path_label(ui, look, &self.path, places.clone());
                    if is_new {
                        ui.scroll_to_rect(row, Some(Align::Min));
                    }
                }
            }
        };
        within(ui, "stages", rect.shrink2(vec2(INSET, GAP)), |ui| scrolling(ui, rows));
        chosen
    }
}
