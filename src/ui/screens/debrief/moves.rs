//! What came of a puzzle: the stars, and the player's moves or the solver's to play back.

use egui::{Rect, Ui, vec2};

use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, RADIUS, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Playback, cell, choices, columns, paint_stars, question_row, take_top, within};
use crate::view::PuzzleResultView;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Whose {
    Player,
    Solver,
}

pub struct PuzzleResult {
    whose: Whose,
    player: Playback,
    solver: Playback,
}

impl PuzzleResult {
    pub fn new(view: &PuzzleResultView) -> Self {
        Self {
            whose: if view.is_won { Whose::Player } else { Whose::Solver },
            player: Playback::of_moves(view.question.board(), view.moves.iter().copied()).at_end(),
            solver: Playback::of_plan(view.question.board(), &view.plan),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, view: &PuzzleResultView, mut page: Rect) {
        let words = look.words;
        let [verdict, aside] = columns(take_top(&mut page, height::BANNER), [Shares(2.0), Shares(1.0)]);
        show_verdict(ui, look, verdict, view);
        let (question, switch) = aside.split_top_bottom_at_y(aside.bottom() - KEY_HEIGHT);
        question_row(ui, look, question.with_max_y(question.bottom() - GAP), &view.question, |_| 1.0);
        choices(
            ui,
            look,
            switch,
            &mut self.whose,
            &[(Whose::Player, words.split_yours()), (Whose::Solver, words.split_solvers())],
        );
        match self.whose {
            Whose::Player => within(ui, "player", page, |ui| self.player.show(ui, look, page)),
            Whose::Solver => within(ui, "solver", page, |ui| self.solver.show(ui, look, page)),
        }
    }
}

fn show_verdict(ui: &mut Ui, look: Look, rect: Rect, view: &PuzzleResultView) {
    let tint = if view.stars.is_some() { look.colours.good } else { look.colours.accent };
    ui.painter().rect_filled(rect, RADIUS, tint.wash);
    let [badge, lines] = columns(rect.shrink2(vec2(MARGIN, GAP)), [Fixed(width::BUTTON), Shares(1.0)]);
    paint_stars(ui, look, badge.center(), icon_size::HUGE, view.stars);
    let (first, rest) = lines.split_top_bottom_at_fraction(0.44);
    let (second, third) = rest.split_top_bottom_at_fraction(0.5);
    cell(ui, first, &view.title, Type::Title, tint.ink);
    cell(ui, second, &view.calculations, Type::Body, look.colours.text);
    cell(ui, third, &view.par, Type::Body, look.colours.text);
}
