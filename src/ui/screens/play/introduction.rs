//! The page before a sprint, and before each round of a mock contest: what is about to start, and its choices.

use egui::{Rect, Ui, vec2};

use super::Choice;
use crate::games::Game;
use crate::practice::PastMock;
use crate::ui::Look;
use crate::ui::digest::Digest;
use crate::ui::records::Records;
use crate::ui::screen::Go;
use crate::ui::theme::{GAP, KEY_HEIGHT, ROW_PADDING, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, choices, columns, list, message_card, pressable, take_top, two_lines,
};
use crate::view::{Action, Introduction};
use crate::work::task;

#[derive(Default)]
pub struct IntroductionPage {
    past_mocks: Digest<Game, Vec<PastMock>>,
}

impl IntroductionPage {
    pub(super) fn show(&mut self, ui: &mut Ui, look: Look, view: &Introduction, records: &Records) -> Option<Choice> {
        let mut page = ui.available_rect_before_wrap();
        let mut go = None;
        if let Some((game, snapshot)) = view.past_mocks.zip(records.snapshot())
            && let Some(mocks) =
                self.past_mocks.get(ui.ctx(), &snapshot.review, game, |review| task::ListMocks { review, game })
            && !mocks.is_empty()
        {
            let side;
            [page, side] = columns(page, [Shares(1.0), Fixed(width::WIDE_PANEL)]);
            go = past_mocks(ui, look, side, mocks);
        }
        let mut action = None;
        let rows = if view.choices.is_empty() { 2.0 } else { 5.0 };
        message_card(ui, look, page, [view.title.clone(), view.detail.clone()], rows * KEY_HEIGHT, |ui| {
            for (number, row) in view.choices.iter().enumerate() {
                let (_, place) = ui.allocate_space(vec2(width::THREE_CHOICES, KEY_HEIGHT));
                let mut chosen = row.chosen;
                choices(ui, look, place, &mut chosen, &Vec::from_iter(row.names.iter().cloned().enumerate()));
                if chosen != row.chosen {
                    action = Some(Action::Choose(number, chosen));
                }
            }
            if !view.choices.is_empty() {
                ui.add_space(GAP);
            }
            if Button::primary(view.start.clone()).icon(Icon::Play).pressed(ui, look) {
                action = Some(Action::Next);
            }
        });
        go.map(|go| Choice::Go(Go::Instead(go.into()))).or(action.map(Choice::Act))
    }
}

fn past_mocks(ui: &mut Ui, look: Look, mut rect: Rect, mocks: &[PastMock]) -> Option<Go> {
    let words = look.words;
    let mut go = None;
    let heading = take_top(&mut rect, height::HEADING).shrink2(ROW_PADDING);
    cell(ui, heading, words.mock_earlier(), Type::Strong, look.colours.muted);
    list(ui, look, "mocks", rect, mocks.len(), None, |ui, index, row| {
        let mock = &mocks[index];
        let Some(first) = mock.attempts.first() else { return };
        let score = format!("{} / {}", mock.solved(), mock.attempts.len());
        let [open, resume] = columns(row, [Shares(1.0), Fixed(width::SMALL_BUTTON)]);
        let is_opened =
            pressable(ui, look, open, ui.scope_id().with("open"), &words.mock_open(&score), Style::Quiet).0.clicked();
        two_lines(ui, look, open.shrink2(ROW_PADDING), &score, &words.date_and_time(first.attempt.local_time()));
        let button = Button::new(words.contest_resume()).style(Style::Soft);
        if !mock.is_finished() && button.pressed_at(ui, look, resume.shrink2(vec2(0.0, GAP / 4.0))) {
            go = Some(Go::Resume(mock.clone()));
        } else if is_opened {
            go = Some(Go::Reopen(mock.clone()));
        }
    });
    go
}
