//! The completeness theorem, to play with: the loop, every two-digit start, and a test for any start.

use egui::{Align2, Context, Rect, Ui, vec2};

use crate::games::Game;
use crate::i18n::all_goals;
use crate::rules::board::{Board, TileValue};
use crate::rules::{Question, QuestionError};
use crate::solver::split::{Closure, DigitSet, SplitPlan, proof_loop};
use crate::ui::Look;
use crate::ui::background::runner;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Playback, Style, Tone, cell, columns, hinted_field, notice, paint_card, paragraph, pressable, scrolling,
    take_bottom, take_top, thinking, within,
};
use crate::work::{Pending, task};

enum Shown {
    Loop(Playback),
    Testing(Board, Pending<Result<SplitPlan, Closure>>),
    Route(Board, Playback),
    Goals(Board, String),
    Error(QuestionError),
}

pub struct Proof {
    /// Worked out, for the starts 00 to 99.
    is_complete: [bool; 100],
    typed: String,
    shown: Shown,
}

fn the_loop() -> Shown {
    let start = Board::new([3, 6]);
    Shown::Loop(
        proof_loop()
            .map_or_else(|| Playback::of_moves(start.clone(), []), |plan| Playback::of_plan(start.clone(), &plan)),
    )
}

fn test(context: &Context, start: Board) -> Shown {
    let finding = runner(context).start(task::TestStart { board: start.clone() });
    Shown::Testing(start, finding)
}

impl Proof {
    pub fn new() -> Self {
        let is_complete = std::array::from_fn(|start| {
            Closure::of(DigitSet::of_all([start as TileValue / 10, start as TileValue % 10])).is_none()
        });
        Self { is_complete, typed: String::new(), shown: the_loop() }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, mut page: Rect) {
        let words = look.words;
        within(ui, "claim", take_top(&mut page, KEY_HEIGHT), |ui| {
            paragraph(ui, words.proof_claim(), Type::Strong, look.colours.text)
        });
        let [mut left, right] = columns(page, [Shares(1.0), Shares(1.3)]);
        let [button, field] = columns(take_top(&mut left, KEY_HEIGHT), [Fixed(width::BUTTON), Shares(1.0)]);
        if Button::new(words.proof_loop())
            .selected(matches!(self.shown, Shown::Loop(_)))
            .show_at(ui, look, button)
            .clicked()
        {
            self.typed = String::new();
            self.shown = the_loop();
        }
        if hinted_field(ui, look, field, &mut self.typed, &words.proof_test(), &words.proof_test()).changed() {
            self.shown = match Question::from_columns(Game::Split, &self.typed, "0") {
                _ if self.typed.trim().is_empty() => the_loop(),
                Ok(question) => test(ui.ctx(), question.board()),
                Err(error) => Shown::Error(error),
            };
        }
        if let Some([first, second]) = self.grid(ui, look, left) {
            self.typed = format!("{first} {second}");
            self.shown = test(ui.ctx(), Board::new([first, second]));
        }
        if let Shown::Testing(start, job) = &self.shown {
            match job.poll() {
                Some(Ok(plan)) => {
                    self.shown = Shown::Route(start.clone(), Playback::of_plan(start.clone(), &plan).playing(look.now));
                }
                Some(Err(closure)) => self.shown = Shown::Goals(start.clone(), all_goals(&closure)),
                None => {}
            }
        }
        within(ui, "finding", right, |ui| self.finding(ui, look));
    }

    fn finding(&mut self, ui: &mut Ui, look: Look) {
        let words = look.words;
        let (tone, message) = match &self.shown {
            Shown::Testing(..) => return thinking(ui, look, ui.max_rect()),
            Shown::Loop(_) => (Tone::Good, words.proof_loop_detail()),
            Shown::Route(start, _) => (Tone::Good, words.proof_complete(start.to_string())),
            Shown::Goals(start, _) => (Tone::Warning, words.proof_incomplete(start.to_string())),
            Shown::Error(QuestionError::Character(_)) => (Tone::Bad, words.proof_only_digits()),
            Shown::Error(error) => (Tone::Bad, words.question_error(error)),
        };
        notice(ui, look, tone, &message);
        let rest = ui.available_rect_before_wrap();
        match &mut self.shown {
            Shown::Loop(playback) | Shown::Route(_, playback) => playback.show(ui, look, rest),
            Shown::Goals(_, goals) => {
                paint_card(ui, look, rest);
                within(ui, "goals", rest.shrink(MARGIN), |ui| {
                    scrolling(ui, |ui| paragraph(ui, &*goals, Type::Heading, look.colours.text))
                });
            }
            Shown::Testing(..) | Shown::Error(_) => {}
        }
    }

    /// Returns the start that was pressed.
    fn grid(&self, ui: &mut Ui, look: Look, rect: Rect) -> Option<[TileValue; 2]> {
        paint_card(ui, look, rect);
        let words = look.words;
        let mut inside = rect.shrink(GAP + 2.0);
        cell(ui, take_bottom(&mut inside, height::SMALL_LINE), words.proof_legend(), Type::Small, look.colours.muted);
        let size = inside.size() / 10.0;
        let mut pressed = None;
        for (start, is_complete) in (0_u8..).zip(self.is_complete) {
            let first = start / 10;
            let second = start % 10;
            let place = Rect::from_min_size(inside.min + size * vec2(second.into(), first.into()), size);
            let pair = format!("{first} {second}");
            let (style, font, name) = if is_complete {
                (Style::Soft, Type::Strong, words.proof_cell_complete(&pair))
            } else {
                (Style::Quiet, Type::Small, words.proof_cell_incomplete(&pair))
            };
            let style = if self.typed == pair { Style::Primary } else { style };
            let (response, ink) =
                pressable(ui, look, place.shrink(1.5), ui.scope_id().with(("start", start)), &name, style);
            ui.painter().text(place.center(), Align2::CENTER_CENTER, pair.replace(' ', ","), font.font(), ink);
            pressed = pressed.or(response.clicked().then_some([first, second].map(TileValue::from)));
        }
        pressed
    }
}
