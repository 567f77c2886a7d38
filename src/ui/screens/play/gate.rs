//! The page before a sprint, and before each round of a mock contest: what is about to start, and its choices.

use egui::{Rect, Ui, vec2};

use super::Play;
use super::current::RoundBoard;
use crate::coach::{Entry, Review, Reviewed, RunId};
use crate::games::{Game, Size};
use crate::practice::{MockRounds, Moment, Options, Run, RunKind};
use crate::ui::records::Records;
use crate::ui::screen::Go;
use crate::ui::theme::{GAP, KEY_HEIGHT, ROW_PADDING, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, choices, columns, list, message_card, pressable, take_top, two_lines,
};
use crate::ui::{Look, keyboard};

const MOST_EARLIER: usize = 20;

impl<B: RoundBoard> Play<B> {
    /// Keys count from `opens`.
    pub(super) fn show_gate(&mut self, ui: &mut Ui, look: Look, opens: Moment, records: &Records) -> Option<Go> {
        let (words, mut page, is_first) = (look.words, ui.available_rect_before_wrap(), self.started == 0);
        let mut go = None;
        if let Some(snapshot) = records.snapshot().filter(|_| is_first && matches!(self.run.kind, RunKind::Mock(..))) {
            let latest = |review: &Review, game: Game| review.latest_mocks(game, MOST_EARLIER);
            if let Some(earlier @ [_, ..]) =
                self.earlier_mocks.get(ui.ctx(), snapshot, self.run.game(), latest).map(Vec::as_slice)
            {
                let side;
                [page, side] = columns(page, [Shares(1.0), Fixed(width::WIDE_PANEL)]);
                go = earlier_mocks(ui, look, side, earlier, self.run.options);
            }
        }
        let message = match self.run.contest_size(self.started) {
            Some(size) => {
                let entry =
                    if self.run.options.entry == Entry::Paper { words.mock_on_paper() } else { words.mock_on_screen() };
                [
                    words.mock_round(size as usize + 1, size.contest_questions(), size.digits()),
                    format!("{}\n{entry}", words.mock_conditions(Options::CONTEST_SECONDS)),
                ]
            }
            None if let Some(lesson) = self.run.lesson() => [words.lesson(lesson), words.lesson_idea(lesson)],
            None => [words.sprint_title(), words.sprint_conditions()],
        };
        let rows = if is_first && self.run.lesson().is_none() { 5.0 } else { 2.0 };
        let is_ready = message_card(ui, look, page, message, rows * KEY_HEIGHT, |ui| {
            if is_first {
                self.choose(ui, look);
            }
            let name = if is_first || self.run.starts_a_round(self.started) {
                words.start()
            } else {
                words.mock_go_on_at(self.started + 1)
            };
            Button::primary(name).icon(Icon::Play).pressed(ui, look)
        });
        if is_ready && look.now >= opens {
            self.gate = None;
            keyboard::drop_focus(ui.ctx());
            ui.ctx().request_repaint();
        }
        go.map(|go| Go::Instead(go.into()))
    }

    /// A change deals the first question afresh.
    fn choose(&mut self, ui: &mut Ui, look: Look) {
        let (words, mut entry, mut has_changed) = (look.words, self.run.options.entry, false);
        let row = |ui: &mut Ui| ui.allocate_space(vec2(width::THREE_CHOICES, KEY_HEIGHT)).1;
        match &mut self.run.kind {
            RunKind::Mock(_, rounds) => {
                let only = |size: Size| (MockRounds::Only(size), words.part_round(size as usize + 1));
                let (before, place) = (*rounds, row(ui));
                choices(
                    ui,
                    look,
                    place,
                    rounds,
                    &[(MockRounds::Both, words.mock_both()), only(Size::Four), only(Size::Five)],
                );
                let place = row(ui);
                choices(
                    ui,
                    look,
                    place,
                    &mut entry,
                    &[(Entry::Screen, words.home_screen()), (Entry::Paper, words.home_paper())],
                );
                has_changed = *rounds != before;
            }
            RunKind::Sprint(_, size) => {
                let (before, place) = (*size, row(ui));
                choices(ui, look, place, size, &[Size::Four, Size::Five].map(|size| (size, words.digits(size.into()))));
                has_changed = *size != before;
            }
            _ => {}
        }
        ui.add_space(GAP);
        if has_changed {
            self.run = Run::new(self.run.kind.clone(), self.run.options);
            self.deal_next(ui.ctx());
        }
        self.run.options.entry = entry;
    }
}

fn earlier_mocks(
    ui: &mut Ui,
    look: Look,
    mut rect: Rect,
    earlier: &[(RunId, Vec<Reviewed>)],
    options: Options,
) -> Option<Go> {
    let (words, mut go) = (look.words, None);
    cell(
        ui,
        take_top(&mut rect, height::HEADING).shrink2(ROW_PADDING),
        words.mock_earlier(),
        Type::Strong,
        look.colours.muted,
    );
    list(ui, look, "mocks", rect, earlier.len(), None, |ui, index, row| {
        let (id, attempts) = &earlier[index];
        let Some((run, first)) = Run::of_mock(*id, attempts.clone(), options).zip(attempts.first()) else { return };
        let (score, when) =
            (format!("{} / {}", run.solved(), attempts.len()), words.date_and_time(first.attempt.local_time()));
        let [open, resume] = columns(row, [Shares(1.0), Fixed(width::SMALL_BUTTON)]);
        let is_opened =
            pressable(ui, look, open, ui.scope_id().with("open"), &words.mock_open(&score), Style::Quiet).0.clicked();
        two_lines(ui, look, open.shrink2(ROW_PADDING), &score, &when);
        if !run.is_finished()
            && Button::new(words.contest_resume()).style(Style::Soft).pressed_at(
                ui,
                look,
                resume.shrink2(vec2(0.0, GAP / 4.0)),
            )
        {
            go = Some(Go::Resume(run.into()));
        } else if is_opened {
            go = Some(Go::Reopen(run.into()));
        }
    });
    go
}
