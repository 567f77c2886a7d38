//! What came of an attempt at a formula: the verdict, the time, and the pupil's answer beside the solver's.

use egui::{Align, Context, Rect, Ui, Vec2, vec2};

use super::SolverCard;
use crate::coach::{Attempt, Entry, Feat, Fix, Outcome, Source, Timing, fix};
use crate::editor::Editor;
use crate::expr::equation;
use crate::games::{Scoring, Size, Usage};
use crate::i18n::{Words, in_prose};
use crate::rules::{Judgement, Verdict, unused_numbers};
use crate::solver::routes::KnownFacts;
use crate::solver::{Analysis, Coverage};
use crate::typeset::Mode;
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, MARGIN, Type, height, icon_size, maths};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Formula, Icon, Tone, WorkingView, banner, centred, columns, number_line, paint_card, paint_owl, paragraph,
    question_row, scrolling, seconds, strip, text, tinted, verdict_heading, within,
};

/// The height of a card's edges, title and buttons.
const ROUND_THE_FORMULA: f32 = 116.0;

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
    pub fn show_verdict(&mut self, ui: &mut Ui, look: Look, arrival: f32, feat: Option<Feat>) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height::QUESTION));
        let solver = self.solver.as_mut().filter(|_| !self.is_solver_hidden);
        let [question, _, line] = columns(row, [Shares(1.0), Fixed(MARGIN), Shares(1.0)]);
        match solver.and_then(SolverCard::plan).filter(|plan| plan.first.landmark().is_some()) {
            Some(plan) => {
                question_row(ui, look, question, &self.attempt.question, |_| 1.0);
                number_line(ui, look, line, &self.attempt.question, Some(plan));
            }
            None => drop(question_row(ui, look, row, &self.attempt.question, |_| 1.0)),
        }
        ui.add_space(GAP / 2.0);
        let (tone, [title, detail]) = self.verdict_in_words(look.words);
        let message = [title, feat.map_or(detail, |feat| look.words.feat(feat))];
        let corner = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width() - MARGIN - GAP, height::TWO_LINES));
        banner(ui, look, tone, message, arrival);
        if self.is_untimed_lesson() {
            return;
        }
        strip(ui, corner, Align::Max, |ui| {
            text(ui, seconds(look.words, Some(self.attempt.millis)), Type::Heading, look.colours.text);
            let (_, place) = ui.allocate_space(Vec2::splat(icon_size::LARGE));
            Icon::Clock.paint(ui.painter(), place.center() + vec2(0.0, 1.0), icon_size::LARGE, look.colours.muted);
        });
    }

    fn is_untimed_lesson(&self) -> bool {
        self.attempt.source.is_of_the_course() && self.attempt.limit_seconds.is_none()
    }

    fn verdict_in_words(&self, words: Words) -> (Tone, [String; 2]) {
        let attempt = &self.attempt;
        let (tone, heading) = verdict_heading(words, attempt.outcome);
        let value = self.verdict.as_ref().and_then(Verdict::legal).and_then(|legal| legal.short_value()).map(in_prose);
        let is_proven = self.solver.as_ref().is_some_and(|solver| solver.coverage() == Coverage::Exhaustive);
        let worth = match attempt.hints.as_slice() {
            _ if attempt.is_guided() => words.result_guided(),
            [] if attempt.source.is_of_the_course() => words.result_alone(),
            _ if attempt.source.is_of_the_course() => words.result_helped(),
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
            (Outcome::Close { .. }, Some(value), _)
                if attempt.solver.as_ref().is_some_and(|own| own.plain_distance == Some(0)) =>
            {
                (tone, heading, words.result_exact_exists(value, attempt.question.target()))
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
        (
            tone,
            [
                title,
                if attempt.hints.is_empty() || attempt.source.is_of_the_course() {
                    detail
                } else {
                    words.result_hints(detail, attempt.hints.len())
                },
            ],
        )
    }

    /// In the room that is left. Each card scrolls by itself, so the question stays in view.
    pub fn show_answers(&mut self, ui: &mut Ui, look: Look) {
        self.fix = Job::take_finished(&mut self.fixing).flatten().or(self.fix.take());
        let rect = ui.available_rect_before_wrap();
        let height = (rect.height() - ROUND_THE_FORMULA).clamp(height::TWO_LINES, height::CARD);
        let found = self.pupil.as_ref().filter(|_| self.attempt.is_good_enough());
        if let Some(found) =
            found.filter(|_| self.attempt.question.numbers().len() < Size::Four.digits() && self.is_untimed_lesson())
        {
            return first_answer(ui, look, rect, found);
        }
        let is_the_solvers = found.zip(self.solver.as_mut()).is_some_and(|(found, solver)| solver.adopt(found));
        let is_unanswered =
            self.pupil.is_none() && (self.unfinished.is_none() || self.attempt.outcome == Outcome::NoSolution);
        let [left, mut right] = columns(rect, [Shares(1.0); 2]);
        match is_the_solvers || is_unanswered {
            true => right = rect,
            false => scrolling_card(ui, look, "pupil", left, |ui| self.pupil_card(ui, look, height)),
        }
        scrolling_card(ui, look, "solver", right, |ui| self.solver_card(ui, look, height));
    }

    fn pupil_card(&mut self, ui: &mut Ui, look: Look, height: f32) {
        text(ui, look.words.result_yours(), Type::Strong, look.colours.muted);
        let Some(working) = &mut self.pupil else {
            return self.not_handed_in(ui, look, height);
        };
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

        working.steps_button(ui, look);
        working.show_details(ui, look);
    }

    fn solver_card(&mut self, ui: &mut Ui, look: Look, height: f32) {
        // A question for a new fact needs no other.
        let wants_a_fact = self.attempt.source != Source::Fact
            && !self.attempt.source.is_of_the_course()
            && (!self.attempt.is_good_enough() || self.attempt.is_aided());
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
        let Some(editor) = &self.unfinished else { return };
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

fn scrolling_card(ui: &mut Ui, look: Look, salt: &str, rect: Rect, content: impl FnOnce(&mut Ui)) {
    paint_card(ui, look, rect);
    within(ui, salt, rect.shrink2(CARD_PADDING), |ui| scrolling(ui, content));
}

/// In the first lessons, the child's own answer is all there is to see.
fn first_answer(ui: &mut Ui, look: Look, rect: Rect, answer: &WorkingView) {
    paint_card(ui, look, rect);
    let [owl, formula, _] = columns(rect.shrink(MARGIN), [Shares(1.0), Shares(2.5), Shares(1.0)]);
    paint_owl(ui.painter(), owl.center(), height::SMALL_CARD);
    Formula::new(&answer.equation(), maths::HUGE).show_at(ui, look, formula, Align::Center);
}

/// Takes the room of a formula and its buttons.
fn placeholder(ui: &mut Ui, look: Look, height: f32, message: String) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height + GAP + KEY_HEIGHT));
    centred(ui, rect, 2.0 * height::LINE, |ui| paragraph(ui, message, Type::Body, look.colours.muted));
}
