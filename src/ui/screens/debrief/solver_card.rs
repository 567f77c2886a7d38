//! The solver's answer to a question, with its technique, its steps and other ways.

use egui::{Align, Context, Layout, Rect, Ui, vec2};

use crate::coach::{Reachability, Technique};
use crate::expr::equation;
use crate::games::Usage;
use crate::rules::{Question, judge_formula};
use crate::solver::{Analysis, Coverage, Solution, Way, lists_all_ways, other_ways};
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::theme::{GAP, Type, maths};
use crate::ui::widgets::{Button, Formula, Style, WorkingView, paragraph, strip, text};

const WAYS_SHOWN: usize = 5;

enum Ways {
    Closed,
    Searching(Job<Vec<Way>>),
    Open(Vec<Way>),
}

pub struct SolverCard {
    question: Question,
    best: Solution,
    analysis: Analysis,
    technique: Option<Technique>,
    working: WorkingView,
    ways: Ways,
    /// Whether to scroll to the ways when they come.
    were_ways_asked_for: bool,
}

impl SolverCard {
    /// `None` where the solver has no answer.
    pub fn new(context: &Context, question: Question, analysis: Analysis) -> Option<Self> {
        let best = analysis.best()?.clone();
        let working = WorkingView::new(best.formula.clone(), judge_formula(&question, &best.formula));
        let technique = Technique::of_answer(&best.formula, best.distance);
        let mut card =
            Self { question, best, analysis, technique, working, ways: Ways::Closed, were_ways_asked_for: false };
        if card.lists_all() {
            card.open_ways(context);
        }
        Some(card)
    }

    fn lists_all(&self) -> bool {
        lists_all_ways(&self.question, &self.best)
    }

    pub fn coverage(&self) -> Coverage {
        self.analysis.coverage()
    }

    pub fn open_ways(&mut self, context: &Context) {
        let (question, best) = (self.question.clone(), self.best.clone());
        self.ways =
            Ways::Searching(Job::spawn(context, move |cancel| other_ways(&question, &best, WAYS_SHOWN, cancel).ok()));
    }

    /// `height` is that of the formula.
    pub fn show(&mut self, ui: &mut Ui, look: Look, height: f32) {
        let (words, muted) = (look.words, look.colours.muted);
        if let Ways::Searching(job) = &self.ways
            && let Some(ways) = job.poll()
        {
            self.ways = Ways::Open(ways);
        }
        if self.lists_all() {
            let Ways::Open(ways) = &self.ways else { return drop(text(ui, words.thinking(), Type::Body, muted)) };
            text(ui, words.result_all_solutions(ways.len() + 1), Type::Strong, muted);
            let all: Vec<_> = [&self.best].into_iter().chain(ways.iter().map(|way| &way.solution)).collect();
            all_solutions(ui, look, &all, height);
            self.working.steps_button(ui, look);
            return self.working.show_details(ui, look);
        }
        let title = match self.question.rules().usage {
            _ if self.best.distance > 0 => words.result_nearest(),
            Usage::Any => words.result_fewest_tiles(self.best.formula.numerals().count()),
            Usage::All => words.result_simplest(),
        };
        let title = text(ui, title, Type::Strong, muted).rect.with_max_x(ui.max_rect().right());
        if let Some(technique) = self.technique {
            strip(ui, title, Align::Max, |ui| {
                text(ui, words.technique(technique), Type::Small, look.colours.accent.ink)
            });
        }
        self.working.show_formula(ui, look, height);
        ui.horizontal(|ui| {
            self.working.steps_button(ui, look);
            let is_closed = matches!(self.ways, Ways::Closed);
            if Button::new(words.other_ways()).style(Style::Soft).selected(!is_closed).show(ui, look).clicked() {
                self.were_ways_asked_for = is_closed;
                if is_closed { self.open_ways(ui.ctx()) } else { self.ways = Ways::Closed }
            }
        });
        self.working.show_details(ui, look);
        if self.best.distance > 0 {
            paragraph(
                ui,
                words.reach(Reachability::of(&self.best, self.coverage()), &self.question),
                Type::Body,
                muted,
            );
        }
        if let Some(plain) = self.analysis.plain().filter(|_| self.best.cautioned) {
            paragraph(ui, words.result_plain(), Type::Body, muted);
            solution(ui, look, plain);
        }
        self.other_ways(ui, look);
    }

    fn other_ways(&mut self, ui: &mut Ui, look: Look) {
        let (words, muted) = (look.words, look.colours.muted);
        match &self.ways {
            Ways::Closed => return,
            Ways::Searching(_) => return drop(text(ui, words.thinking(), Type::Body, muted)),
            Ways::Open(ways) if ways.is_empty() => drop(paragraph(ui, words.result_no_other_ways(), Type::Body, muted)),
            Ways::Open(ways) => {
                for way in ways {
                    let row = vec2(ui.available_width(), 1.0);
                    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Min), |ui| {
                        let level = way.lowest_level.map(|level| words.game(level));
                        let caution = way.solution.cautioned.then(|| words.result_caution());
                        text(ui, level.into_iter().chain(caution).collect::<Vec<_>>().join(" · "), Type::Small, muted);
                        ui.vertical(|ui| solution(ui, look, &way.solution));
                    });
                }
            }
        }
        if std::mem::take(&mut self.were_ways_asked_for) {
            ui.scroll_to_cursor(None);
        }
    }
}

fn solution(ui: &mut Ui, look: Look, solution: &Solution) {
    Formula::new(&equation(&solution.formula, Some(solution.value)), maths::BODY).show(ui, look);
}

/// In a grid that is `height` high, or higher where there are many.
fn all_solutions(ui: &mut Ui, look: Look, all: &[&Solution], height: f32) {
    const LEAST_ROW_HEIGHT: f32 = 44.0;
    let columns = all.len().div_ceil(2).min(3);
    let rows = all.len().div_ceil(columns) as f32;
    let (_, grid) = ui.allocate_space(vec2(ui.available_width(), height.max(rows * LEAST_ROW_HEIGHT)));
    let cell = grid.size() / vec2(columns as f32, rows);
    for (index, solution) in all.iter().enumerate() {
        let place =
            Rect::from_min_size(grid.min + cell * vec2((index % columns) as f32, (index / columns) as f32), cell);
        let size = [maths::LARGE, maths::HEADING].get(all.len() - 1).copied().unwrap_or(maths::BODY);
        Formula::new(&solution.formula.tokens(), size).show_at(ui, look, place.shrink2(vec2(GAP, 0.0)), Align::Center);
    }
}
