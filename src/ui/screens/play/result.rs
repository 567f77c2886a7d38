//! The result of a round: the verdict, the time, and the pupil's answer beside the solver's.

use std::time::Duration;

use egui::{Align, Event, Key, Layout, Ui, UiBuilder, vec2};

use crate::coach::{Attempt, AttemptId, Outcome, Reach, Timing};
use crate::expr::equation;
use crate::i18n::in_prose;
use crate::practice::{Ending, Moment, Phase, Round};
use crate::rules::{Verdict, judge_formula, unused_numbers};
use crate::solver::{Coverage, Solution, Way, other_ways};
use crate::typeset::Mode;
use crate::ui::job::Job;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type};
use crate::ui::widgets::{Button, Formula, Icon, Style, Tone, Working, banner, card, centred, paragraph};
use crate::ui::widgets::{question_row, scrolling, seconds, text, verdict_heading, within};
use crate::ui::{Look, keyboard};

/// Keys and clicks do nothing for this long. A pupil caught by the bell is still typing, and each key extends it.
const DEAF_AFTER_BELL: Duration = Duration::from_millis(1_200);
const DEAF_AFTER_HAND_IN: Duration = Duration::from_millis(300);
const BADGE_ARRIVAL: Duration = Duration::from_millis(280);
const WAYS_SHOWN: usize = 5;

/// What follows this result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Onward {
    Next,
    Summary,
    Home,
}

pub enum Choice {
    GoOn,
    Stop,
    KeepTrying(AttemptId),
}

enum Ways {
    Closed,
    Searching(Job<Vec<Way>>),
    Open(Vec<Way>),
}

pub struct ResultView {
    attempt: Attempt,
    verdict: Option<Verdict>,
    pupil: Option<Working>,
    solver: Option<Working>,
    ways: Ways,
    /// After the bell the solver's answer waits, since the pupil may want to go on.
    is_solver_hidden: bool,
    opened: Moment,
    deaf_until: Moment,
}

impl ResultView {
    pub fn new(attempt: Attempt, round: &Round, now: Moment) -> Self {
        let judgement = match round.phase() {
            Phase::Over(Ending { judgement, .. }) => judgement.clone(),
            _ => None,
        };
        let best = round.analysis().and_then(|analysis| analysis.best());
        let was_caught = round.was_ended_by_bell();
        Self {
            verdict: judgement.as_ref().map(|judgement| judgement.verdict.clone()),
            pupil: judgement.and_then(|judgement| Some(Working::new(judgement.formula?, judgement.verdict))),
            solver: best.map(|best| Working::new(best.formula.clone(), judge_formula(round.question(), &best.formula))),
            ways: Ways::Closed,
            is_solver_hidden: attempt.timing == Timing::AtBell && !attempt.scores(),
            opened: now,
            deaf_until: now + if was_caught { DEAF_AFTER_BELL } else { DEAF_AFTER_HAND_IN },
            attempt,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, round: &Round, onward: Onward) -> Option<Choice> {
        let page = ui.available_rect_before_wrap();
        let is_deaf = look.now < self.deaf_until;
        if is_deaf
            && round.was_ended_by_bell()
            && ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Text(_))))
        {
            self.deaf_until = look.now + DEAF_AFTER_BELL;
        }
        let arrival = look.now.saturating_sub(self.opened).div_duration_f32(BADGE_ARRIVAL).min(1.0);
        if arrival < 1.0 {
            ui.ctx().request_repaint();
        }
        let footer = page.with_min_y(page.bottom() - KEY_HEIGHT);
        let choice =
            self.footer(&mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(footer)), look, onward, is_deaf);

        within(ui, "result", page.with_max_y(footer.top() - GAP), |ui| {
            let formula_height = (page.height() - 384.0).clamp(100.0, 220.0);
            scrolling(ui, |ui| {
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), 68.0));
                question_row(ui, look, row, round.question(), |_| 1.0);
                ui.add_space(GAP / 2.0);
                self.banner(ui, look, round, arrival);
                ui.columns_const(|[left, right]| {
                    left.push_id("pupil", |ui| card(ui, look, |ui| self.pupil_card(ui, look, round, formula_height)));
                    right
                        .push_id("solver", |ui| card(ui, look, |ui| self.solver_card(ui, look, round, formula_height)));
                });
            });
        });
        choice
    }

    fn footer(&mut self, ui: &mut Ui, look: Look, onward: Onward, is_deaf: bool) -> Option<Choice> {
        let words = look.words;
        let name = match onward {
            _ if self.is_solver_hidden => words.result_reveal(),
            Onward::Next => words.result_next(),
            Onward::Summary => words.result_finish(),
            Onward::Home => words.go_home(),
        };
        let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let goes_on = Button::primary(name).keyed("onward").show(ui, look).clicked() || keyboard::confirmed(ui);
            let keep_trying = Button::new(words.result_keep_trying()).icon(Icon::Clock);
            let keeps_trying = self.is_solver_hidden && keep_trying.show(ui, look).clicked();
            let stop = Button::new(words.play_end_run()).shortcut("Esc").style(Style::Quiet);
            let stops = ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                onward == Onward::Next && stop.show(ui, look).clicked()
            });
            (goes_on, keeps_trying, stops.inner || ui.input(|input| input.key_pressed(Key::Escape)))
        });
        match row.inner {
            _ if is_deaf => None,
            (true, ..) if self.is_solver_hidden => {
                self.is_solver_hidden = false;
                ui.ctx().request_repaint();
                None
            }
            (true, ..) => Some(Choice::GoOn),
            (_, true, _) => Some(Choice::KeepTrying(self.attempt.id)),
            (.., stops) => stops.then_some(Choice::Stop),
        }
    }

    fn banner(&self, ui: &mut Ui, look: Look, round: &Round, arrival: f32) {
        let (words, attempt) = (look.words, &self.attempt);
        let (tone, heading) = verdict_heading(words, attempt.outcome);
        let value = self.verdict.as_ref().and_then(Verdict::legal).and_then(|legal| legal.short_value()).map(in_prose);
        let is_proven = round.analysis().is_some_and(|analysis| analysis.coverage() == Coverage::Exhaustive);
        let (tone, title, detail) = match (attempt.outcome, value, &self.verdict) {
            _ if attempt.is_late() && attempt.is_good_enough() => (Tone::Good, heading, words.result_late()),
            (Outcome::Exact, ..) => (tone, heading, words.result_scores()),
            (Outcome::Close { distance }, Some(value), _) if attempt.scores() => {
                let is_closest = is_proven && attempt.solver.as_ref().is_some_and(|solver| distance <= solver.distance);
                let title = if is_closest { words.result_closest() } else { words.result_closest_found() };
                (Tone::Good, title, words.result_closest_detail(value, distance))
            }
            (Outcome::Close { .. }, Some(value), _) => (tone, heading, words.result_closer(value)),
            (.., Some(verdict)) => (tone, heading, words.verdict(verdict, round.question())),
            (.., None) if round.was_ended_by_bell() => (tone, words.result_time_up(), words.result_unfinished()),
            (.., None) => (tone, heading, words.result_gave_up()),
        };
        let detail = if attempt.hints.is_empty() { detail } else { words.result_hints(detail, attempt.hints.len()) };
        let top = ui.cursor().min;
        banner(ui, look, tone, [title, detail], arrival);
        let corner = egui::Rect::from_min_size(top, vec2(ui.available_width() - 24.0, 58.0));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(corner).layout(Layout::right_to_left(Align::Center)));
        text(ui, seconds(words, Some(attempt.millis)), Type::Heading, look.colours.text);
        let (_, place) = ui.allocate_space(vec2(22.0, 22.0));
        Icon::Clock.paint(ui.painter(), place.center() + vec2(0.0, 1.0), 22.0, look.colours.muted);
    }

    fn pupil_card(&mut self, ui: &mut Ui, look: Look, round: &Round, height: f32) {
        text(ui, look.words.result_yours(), Type::Strong, look.colours.muted);
        let Some(working) = &mut self.pupil else { return not_handed_in(ui, look, round, height) };
        working.show_formula(ui, look, height);
        working.steps_button(ui, look);
        working.show_details(ui, look);
    }

    fn solver_card(&mut self, ui: &mut Ui, look: Look, round: &Round, height: f32) {
        let (words, muted) = (look.words, look.colours.muted);
        let found = round.analysis().and_then(|analysis| Some((analysis, analysis.best()?)));
        let (Some((analysis, best)), Some(working), false) = (found, &mut self.solver, self.is_solver_hidden) else {
            text(ui, words.result_solver(), Type::Strong, muted);
            return placeholder(
                ui,
                look,
                height,
                if found.is_some() { words.result_hidden() } else { words.solver_none() },
            );
        };
        text(
            ui,
            if best.distance == 0 { words.result_simplest() } else { words.result_nearest() },
            Type::Strong,
            muted,
        );
        working.show_formula(ui, look, height);
        ui.horizontal(|ui| {
            working.steps_button(ui, look);
            let is_closed = matches!(self.ways, Ways::Closed);
            if Button::new(words.other_ways()).style(Style::Soft).selected(!is_closed).show(ui, look).clicked() {
                let (question, best) = (round.question().clone(), best.clone());
                let search =
                    || Job::spawn(ui.ctx(), move |cancel| other_ways(&question, &best, WAYS_SHOWN, cancel).ok());
                self.ways = if is_closed { Ways::Searching(search()) } else { Ways::Closed };
            }
        });
        working.show_details(ui, look);
        if best.distance > 0 {
            paragraph(
                ui,
                words.reach(Reach::of(best, analysis.coverage()), round.question().target()),
                Type::Body,
                muted,
            );
        }
        if let Some(plain) = analysis.plain().filter(|_| best.cautioned) {
            paragraph(ui, words.result_plain(), Type::Body, muted);
            solution(ui, look, plain);
        }
        self.other_ways(ui, look);
    }

    fn other_ways(&mut self, ui: &mut Ui, look: Look) {
        let (words, muted) = (look.words, look.colours.muted);
        let mut is_new = false;
        if let Ways::Searching(job) = &self.ways
            && let Some(ways) = job.poll()
        {
            (self.ways, is_new) = (Ways::Open(ways), true);
        }
        match &self.ways {
            Ways::Closed => {}
            Ways::Searching(_) => drop(text(ui, words.thinking(), Type::Body, muted)),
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
        if is_new {
            ui.scroll_to_cursor(None);
        }
    }
}

/// What the pupil had written, with any digits that it leaves over.
fn not_handed_in(ui: &mut Ui, look: Look, round: &Round, height: f32) {
    let (words, editor) = (look.words, round.editor());
    if editor.is_empty() {
        return placeholder(ui, look, height, words.verdict_no_answer());
    }
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    Formula::in_mode(&editor.tokens(), 42.0, Mode::Editing).show_at(ui, look, rect, Align::Center);
    let unused = editor.draft().and_then(|draft| unused_numbers(round.question(), &draft).ok()).unwrap_or_default();
    let remark = if unused.is_empty() { words.result_not_handed_in() } else { words.foul_unused(words.list(&unused)) };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), KEY_HEIGHT));
    centred(ui, rect, 26.0, |ui| paragraph(ui, remark, Type::Body, look.colours.muted));
}

fn solution(ui: &mut Ui, look: Look, solution: &Solution) {
    Formula::new(&equation(&solution.formula, Some(solution.value)), 24.0).show(ui, look);
}

/// Takes the room of a formula and its buttons, so that the two cards stay level.
fn placeholder(ui: &mut Ui, look: Look, height: f32, message: String) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height + GAP + KEY_HEIGHT));
    centred(ui, rect, 48.0, |ui| paragraph(ui, message, Type::Body, look.colours.muted));
}
