//! What came of an attempt at a formula: the verdict, the time, and the pupil's answer beside the solver's.

use egui::{Align, Context, Rect, Ui, Vec2, vec2};

use super::SolverCard;
use crate::coach::{Attempt, Entry, Fix, Outcome, Source, Timing, fix};
use crate::editor::Editor;
use crate::expr::equation;
use crate::games::{Scoring, Usage};
use crate::i18n::{Words, in_prose};
use crate::rules::{Judgement, Verdict, unused_numbers};
use crate::solver::routes::KnownFacts;
use crate::solver::{Analysis, Coverage};
use crate::typeset::Mode;
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type, height, icon_size, maths};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Formula, Icon, Tone, WorkingView, banner, card, centred, columns, number_line, paragraph, question_row, seconds,
    strip, text, tinted, verdict_heading,
};

pub struct FormulaDebrief {
    pub attempt: Attempt,
    /// After the bell the solver's answer waits, since the pupil may want to go on.
    pub is_solver_hidden: bool,
    /// What was written and never handed in.
    pub unfinished: Option<Editor>,
    verdict: Option<Verdict>,
    pupil: Option<WorkingView>,
    solver: Option<SolverCard>,
    fixing: Option<Job<Option<Fix>>>,
    fix: Option<Fix>,
}

impl FormulaDebrief {
    pub fn new(
        context: &Context,
        attempt: Attempt,
        judgement: Option<Judgement>,
        analysis: Option<Analysis>,
        known: KnownFacts,
    ) -> Self {
        let question = attempt.question.clone();
        let missed = judgement.as_ref().and_then(|judgement| judgement.formula.clone());
        Self {
            is_solver_hidden: false,
            unfinished: None,
            verdict: judgement.as_ref().map(|judgement| judgement.verdict.clone()),
            pupil: judgement.and_then(|judgement| Some(WorkingView::new(judgement.formula?, judgement.verdict))),
            solver: analysis.and_then(|analysis| SolverCard::new(context, question.clone(), analysis, known)),
            fixing: missed
                .filter(|_| attempt.outcome != Outcome::Exact)
                .map(|answer| Job::spawn(context, move |cancel| Some(fix(&question, &answer, cancel)))),
            fix: None,
            attempt,
        }
    }

    /// The question and the verdict. `arrival` runs from 0 to 1 as the badge pops in.
    pub fn show_verdict(&mut self, ui: &mut Ui, look: Look, arrival: f32) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height::QUESTION));
        let solver = self.solver.as_mut().filter(|_| !self.is_solver_hidden);
        let [question, _, line] = columns(row, [Shares(1.0), Fixed(MARGIN), Shares(1.0)]);
        match solver.and_then(SolverCard::plan) {
            Some(plan) => {
                question_row(ui, look, question, &self.attempt.question, |_| 1.0);
                number_line(ui, look, line, &self.attempt.question, Some(plan));
            }
            None => drop(question_row(ui, look, row, &self.attempt.question, |_| 1.0)),
        }
        ui.add_space(GAP / 2.0);
        let (tone, message) = self.verdict_in_words(look.words);
        let corner = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width() - MARGIN - GAP, height::TWO_LINES));
        banner(ui, look, tone, message, arrival);
        strip(ui, corner, Align::Max, |ui| {
            text(ui, seconds(look.words, Some(self.attempt.millis)), Type::Heading, look.colours.text);
            let (_, place) = ui.allocate_space(Vec2::splat(icon_size::LARGE));
            Icon::Clock.paint(ui.painter(), place.center() + vec2(0.0, 1.0), icon_size::LARGE, look.colours.muted);
        });
    }

    fn verdict_in_words(&self, words: Words) -> (Tone, [String; 2]) {
        let attempt = &self.attempt;
        let (tone, heading) = verdict_heading(words, attempt.outcome);
        let value = self.verdict.as_ref().and_then(Verdict::legal).and_then(|legal| legal.short_value()).map(in_prose);
        let is_proven = self.solver.as_ref().is_some_and(|solver| solver.coverage() == Coverage::Exhaustive);
        let worth = match attempt.hints.as_slice() {
            _ if !attempt.is_aided() => words.result_scores(),
            [] => words.result_after_pause(),
            _ => words.result_after_hint(),
        };
        let (tone, title, detail) = match (attempt.outcome, value, &self.verdict) {
            _ if attempt.is_late() && attempt.is_good_enough() => (Tone::Good, heading, words.result_late()),
            (Outcome::NoSolution, ..) if attempt.is_good_enough() => {
                let detail = words.result_call_right_detail(attempt.question.target(), worth);
                (Tone::Good, words.result_call_right(), detail)
            }
            (Outcome::NoSolution, ..) => (tone, words.result_call_wrong(), words.result_gave_up()),
            (Outcome::Exact, ..) => (tone, heading, worth),
            (Outcome::Close { .. }, Some(value), _) if attempt.question.rules().scoring == Scoring::ExactOnly => {
                (tone, heading, words.result_only_exact(value, attempt.question.target()))
            }
            (Outcome::Close { distance }, Some(value), _) if attempt.scores() => {
                let is_closest = is_proven && attempt.solver.as_ref().is_some_and(|solver| distance <= solver.distance);
                let title = if is_closest { words.result_closest() } else { words.result_closest_found() };
                let detail = match attempt.points() {
                    Some(_) if !attempt.is_aided() => words.result_closest_points(value, distance),
                    _ => words.result_closest_detail(value, distance, worth),
                };
                (Tone::Good, title, detail)
            }
            (Outcome::Close { .. }, Some(value), _) => (tone, heading, words.result_closer(value)),
            (.., Some(verdict)) => (tone, heading, words.verdict(verdict, &attempt.question)),
            (.., None) if attempt.timing == Timing::AtBell => (tone, words.result_time_up(), words.result_unfinished()),
            (.., None) => (Tone::Skipped, heading, words.result_gave_up()),
        };
        let title = words.with_points(title, attempt.points().filter(|_| !attempt.is_aided()));
        let is_taken_at_bell =
            attempt.timing == Timing::AtBell && attempt.entry == Entry::Screen && attempt.answer.is_some();
        let detail = if is_taken_at_bell { words.result_at_bell(detail) } else { detail };
        (tone, [title, if attempt.hints.is_empty() { detail } else { words.result_hints(detail, attempt.hints.len()) }])
    }

    /// `height` is that of a formula.
    pub fn show_answers(&mut self, ui: &mut Ui, look: Look, height: f32) {
        self.fix = Job::take_finished(&mut self.fixing).flatten().or(self.fix.take());
        ui.columns_const(|[left, right]| {
            let height = left.push_id("pupil", |ui| card(ui, look, |ui| self.pupil_card(ui, look, height))).inner;
            right.push_id("solver", |ui| card(ui, look, |ui| self.solver_card(ui, look, height)));
        });
    }

    /// Returns the height that the answer took, for the card beside it to match.
    fn pupil_card(&mut self, ui: &mut Ui, look: Look, height: f32) -> f32 {
        text(ui, look.words.result_yours(), Type::Strong, look.colours.muted);
        let Some(working) = &mut self.pupil else {
            self.not_handed_in(ui, look, height);
            return height;
        };
        let top = ui.cursor().top();
        if let Some(fix) = self.fix.as_ref().filter(|_| !self.is_solver_hidden) {
            // The fixed answer must be in view with the pupil's own, which gives way.
            working.show_formula(ui, look, (height - height::TWO_LINES).max(height::TWO_LINES));
            tinted(ui, look.colours.good, |ui| {
                paragraph(ui, look.words.fix(&fix.changes), Type::Body, look.colours.good.ink);
                Formula::new(&equation(&fix.formula, Some(self.attempt.question.target().into())), maths::BODY)
                    .show(ui, look);
            });
        } else {
            working.show_formula(ui, look, height);
        }
        let taken = ui.cursor().top() - top - ui.spacing().item_spacing.y;
        working.steps_button(ui, look);
        working.show_details(ui, look);
        taken
    }

    fn solver_card(&mut self, ui: &mut Ui, look: Look, height: f32) {
        // A question for a new fact needs no other.
        let wants_a_fact =
            self.attempt.source != Source::Fact && (!self.attempt.is_good_enough() || self.attempt.is_aided());
        let message = match &mut self.solver {
            Some(solver) if !self.is_solver_hidden => {
                return solver.show(ui, look, height, wants_a_fact);
            }
            Some(_) => look.words.result_hidden(),
            None => look.words.solver_none(),
        };
        text(ui, look.words.result_solver(), Type::Strong, look.colours.muted);
        placeholder(ui, look, height, message);
    }

    /// What the pupil had written, with any digits that it leaves over.
    fn not_handed_in(&self, ui: &mut Ui, look: Look, height: f32) {
        let words = look.words;
        let Some(editor) = self.unfinished.as_ref().filter(|_| self.attempt.outcome != Outcome::NoSolution) else {
            return placeholder(ui, look, height, verdict_heading(words, self.attempt.outcome).1);
        };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        Formula::in_mode(&editor.tokens(), maths::LARGE, Mode::Editing).show_at(ui, look, rect, Align::Center);
        let unused = editor.draft().and_then(|draft| unused_numbers(&self.attempt.question, &draft).ok());
        let remark =
            match unused.filter(|unused| !unused.is_empty() && self.attempt.question.rules().usage == Usage::All) {
                Some(unused) => words.foul_unused(words.list(&unused)),
                None => words.result_not_handed_in(),
            };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), KEY_HEIGHT));
        centred(ui, rect, height::LINE, |ui| paragraph(ui, remark, Type::Body, look.colours.muted));
    }
}

/// Takes the room of a formula and its buttons, so that the two cards stay level.
fn placeholder(ui: &mut Ui, look: Look, height: f32, message: String) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height + GAP + KEY_HEIGHT));
    centred(ui, rect, 2.0 * height::LINE, |ui| paragraph(ui, message, Type::Body, look.colours.muted));
}
