//! The answer to learn from: its route, its steps and other ways.

use egui::{Align, Context, Layout, Rect, Ui, vec2};

use crate::coach::{Reachability, Technique};
use crate::expr::equation;
use crate::games::Usage;
use crate::rules::{Question, judge_formula};
use crate::solver::routes::{KnownFacts, Route, RoutePlan, Routes, has_routes, routes};
use crate::solver::{Analysis, Coverage, Solution, Way, is_same_idea, lists_all_ways, ways_beside};
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::theme::{GAP, Type, height, maths};
use crate::ui::widgets::{Button, Formula, Style, WorkingView, paragraph, strip, text};

const WAYS_SHOWN: usize = 5;

enum Ways {
    Closed,
    /// They are sought once the routes are known.
    Wanted,
    Searching(Job<Vec<Way>>),
    Open(Vec<Way>),
}

pub struct SolverCard {
    question: Question,
    best: Solution,
    analysis: Analysis,
    routing: Option<Job<Routes>>,
    routes: Routes,
    /// Of the first route, or else of the simplest answer.
    working: WorkingView,
    ways: Ways,
    /// Whether to scroll to the ways when they come.
    were_ways_asked_for: bool,
    /// The pupil found the answer that leads, and `working` is theirs.
    is_the_pupils: bool,
}

impl SolverCard {
    /// `None` where the solver has no answer.
    pub fn new(context: &Context, question: Question, analysis: Analysis, known: KnownFacts) -> Option<Self> {
        let best = analysis.best()?.clone();
        let working = WorkingView::new(best.formula.clone(), judge_formula(&question, &best.formula));
        let (asked, nearest) = (question.clone(), best.clone());
        let routing = has_routes(&question)
            .then(|| Job::spawn(context, move |cancel| routes(&asked, &nearest, None, &known, cancel).ok()));
        let mut card = Self {
            question,
            best,
            analysis,
            routing,
            routes: Routes::default(),
            working,
            ways: Ways::Closed,
            were_ways_asked_for: false,
            is_the_pupils: false,
        };
        if card.lists_all() {
            card.open_ways();
        }
        Some(card)
    }

    /// That of the route which leads, once it has been found.
    pub fn plan(&mut self) -> Option<&RoutePlan> {
        if let Some(routes) = Job::take_finished(&mut self.routing) {
            if let Some(Route { solution, .. }) = routes.all.first() {
                self.working =
                    WorkingView::new(solution.formula.clone(), judge_formula(&self.question, &solution.formula));
            }
            self.routes = routes;
        }
        self.routes.all.first().map(|route| &route.plan)
    }

    /// Takes the pupil's answer for its own, if the two are one idea. Returns whether it has.
    pub fn adopt(&mut self, found: &WorkingView) -> bool {
        let is_settled = self.routing.is_none() && !self.lists_all();
        if is_settled && !self.is_the_pupils && is_same_idea(&self.working.formula, &found.formula) {
            (self.working, self.is_the_pupils) = (found.clone(), true);
        }
        self.is_the_pupils
    }

    fn lists_all(&self) -> bool {
        lists_all_ways(&self.question, &self.best)
    }

    pub fn coverage(&self) -> Coverage {
        self.analysis.coverage()
    }

    pub fn open_ways(&mut self) {
        self.ways = Ways::Wanted;
    }

    fn seek_ways(&mut self, context: &Context) {
        match &self.ways {
            Ways::Wanted => {
                let (question, best, routes) = (self.question.clone(), self.best.clone(), self.routes.all.clone());
                self.ways = Ways::Searching(Job::spawn(context, move |cancel| {
                    ways_beside(&question, &best, &routes, WAYS_SHOWN, cancel).ok()
                }));
            }
            Ways::Searching(job) => {
                if let Some(ways) = job.poll() {
                    self.ways = Ways::Open(ways);
                }
            }
            Ways::Closed | Ways::Open(_) => {}
        }
    }

    /// `height` is that of the formula. A pupil who `wants_a_fact` is told of one that would have helped.
    pub fn show(&mut self, ui: &mut Ui, look: Look, height: f32, wants_a_fact: bool) {
        let (words, muted) = (look.words, look.colours.muted);
        let story = self.plan().map(|plan| words.story_line(plan));
        if self.routing.is_some() {
            return drop(text(ui, words.thinking(), Type::Body, muted));
        }
        self.seek_ways(ui.ctx());
        if self.lists_all() {
            let Ways::Open(ways) = &self.ways else { return drop(text(ui, words.thinking(), Type::Body, muted)) };
            text(ui, words.result_all_solutions(ways.len() + 1), Type::Strong, muted);
            let all: Vec<_> = [&self.best].into_iter().chain(ways.iter().map(|way| &way.solution)).collect();
            all_solutions(ui, look, &all, height);
            self.working.steps_button(ui, look);
            return self.working.show_details(ui, look);
        }
        let title = match self.question.rules().usage {
            _ if self.is_the_pupils => words.result_solvers_own(),
            _ if self.best.distance > 0 => words.result_nearest(),
            _ if story.is_some() => words.result_route(),
            Usage::Any => words.result_fewest_tiles(self.best.formula.numerals().count()),
            Usage::All => words.result_simplest(),
        };
        let title = text(ui, title, Type::Strong, if self.is_the_pupils { look.colours.good.ink } else { muted })
            .rect
            .with_max_x(ui.max_rect().right());
        let lead = self.routes.all.first().map_or(&self.best, |route| &route.solution);
        if let Some(technique) = Technique::of_answer(&lead.formula, lead.distance) {
            strip(ui, title, Align::Max, |ui| {
                text(ui, words.technique(technique), Type::Small, look.colours.accent.ink)
            });
        }
        let top = ui.cursor().top();
        if let Some(story) = story {
            paragraph(ui, story, Type::Body, look.colours.text);
        }
        if let Some(fact) = self.routes.one_more_fact.filter(|_| wants_a_fact) {
            paragraph(ui, words.result_one_more_fact(words.fact(fact)), Type::Small, look.colours.accent.ink);
        }
        self.working.show_formula(ui, look, (height - (ui.cursor().top() - top)).max(height::TWO_LINES));
        ui.horizontal(|ui| {
            self.working.steps_button(ui, look);
            let is_closed = matches!(self.ways, Ways::Closed);
            if Button::new(words.other_ways()).style(Style::Soft).selected(!is_closed).show(ui, look).clicked() {
                self.were_ways_asked_for = is_closed;
                ui.ctx().request_repaint();
                if is_closed { self.open_ways() } else { self.ways = Ways::Closed }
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
        let has_another_lead = self.routes.all.first().is_some_and(|route| route.solution != self.best);
        match &self.ways {
            Ways::Closed => return,
            Ways::Wanted | Ways::Searching(_) => return drop(text(ui, words.thinking(), Type::Body, muted)),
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
        if has_another_lead {
            text(ui, words.result_simplest(), Type::Strong, muted);
            solution(ui, look, &self.best);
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
