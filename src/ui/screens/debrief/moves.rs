//! What came of a puzzle: the stars, and the player's moves or the solver's to play back.

use egui::{Rect, Ui, vec2};

use crate::coach::{Attempt, Outcome, Rung};
use crate::rules::read_moves;
use crate::solver::split::{SplitPlan, Stars};
use crate::ui::Look;
use crate::ui::theme::{GAP, MARGIN, RADIUS, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Playback, cell, choices, columns, paint_stars, question_row, take_top, within};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Whose {
    Player,
    Solver,
}

pub struct MovesDebrief {
    pub attempt: Attempt,
    plan: SplitPlan,
    whose: Whose,
    player: Playback,
    solver: Playback,
}

impl MovesDebrief {
    pub fn new(attempt: Attempt, plan: SplitPlan) -> Self {
        let (start, moves) = (attempt.question.board(), read_moves(attempt.answer.as_deref().unwrap_or_default()));
        let whose = if attempt.outcome == Outcome::Exact { Whose::Player } else { Whose::Solver };
        let (player, solver) = (Playback::of_moves(start.clone(), moves).at_end(), Playback::of_plan(start, &plan));
        Self { attempt, plan, whose, player, solver }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, mut page: Rect) {
        let words = look.words;
        let [verdict, aside] = columns(take_top(&mut page, height::BANNER), [Shares(2.0), Shares(1.0)]);
        self.verdict(ui, look, verdict);
        let (question, switch) = aside.split_top_bottom_at_y(aside.bottom() - crate::ui::theme::KEY_HEIGHT);
        question_row(ui, look, question.with_max_y(question.bottom() - GAP), &self.attempt.question, |_| 1.0);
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

    fn verdict(&self, ui: &mut Ui, look: Look, rect: Rect) {
        let (words, stars) = (look.words, self.attempt.stars());
        let tint = if stars.is_some() { look.colours.good } else { look.colours.accent };
        ui.painter().rect_filled(rect, RADIUS, tint.wash);
        let [badge, lines] = columns(rect.shrink2(vec2(MARGIN, GAP)), [Fixed(width::BUTTON), Shares(1.0)]);
        paint_stars(ui, look, badge.center(), icon_size::HUGE, stars);
        let title = match stars {
            None => words.split_given_up(),
            Some(_) if self.attempt.hints.contains(&Rung::Answer) => words.split_won_with_plan(),
            Some(_) if self.attempt.calculations() < self.plan.par() => words.split_under_par(),
            Some(Stars::Three) => words.split_at_par(),
            Some(_) => words.split_won(),
        };
        let (first, rest) = lines.split_top_bottom_at_fraction(0.44);
        let (second, third) = rest.split_top_bottom_at_fraction(0.5);
        cell(ui, first, title, Type::Title, tint.ink);
        cell(ui, second, words.split_calculations(self.attempt.calculations()), Type::Body, look.colours.text);
        cell(ui, third, words.par_of(&self.plan), Type::Body, look.colours.text);
    }
}
