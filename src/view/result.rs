//! What came of an attempt at a formula: the verdict, the time, and the pupil's answer beside the solver's.

use serde::{Deserialize, Serialize};

use super::{Maths, QuestionView, Remark, SolverView, Tone, WorkingView, seconds, verdict_heading};
use crate::coach::{Attempt, Drill, Entry, Outcome, Source, Timing, Turn};
use crate::debrief::{Debrief, Disclosure};
use crate::expr::equation;
use crate::games::{Scoring, Size, Usage};
use crate::i18n::{Words, in_prose};
use crate::rules::{Question, unused_numbers};
use crate::solver::routes::RoutePlan;
use crate::solver::{Coverage, is_same_idea};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResultView {
    pub question: QuestionView,
    /// A route's way from its landmark to the target, for a painter that has a number line.
    #[serde(skip)]
    pub landmark: Option<RoutePlan>,
    pub verdict: VerdictView,
    pub time: Option<String>,
    /// `None` where there is none, and where the solver's card shows it.
    pub own: Option<WorkingView>,
    /// What was written and never handed in.
    pub unfinished: Option<Remark>,
    pub fix: Option<Remark>,
    pub solver: Option<SolverView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VerdictView {
    pub tone: Tone,
    pub title: String,
    pub detail: String,
}

impl ResultView {
    pub fn of(debrief: &Debrief, words: Words) -> Self {
        let attempt = &debrief.attempt;
        let is_untimed_lesson = attempt.source.is_of_the_course() && attempt.limit_seconds.is_none();
        let judgement = debrief.judgement();
        let own = judgement.and_then(|own| Some(WorkingView::judged(own.formula.as_ref()?, &own.verdict, words)));
        let is_found = own.is_some() && attempt.is_good_enough();
        let mut view = Self {
            question: QuestionView::of(&attempt.question, words),
            landmark: None,
            verdict: verdict(debrief, words),
            time: (!is_untimed_lesson).then(|| seconds(words, Some(attempt.millis))),
            unfinished: if own.is_none() { unfinished(debrief, words) } else { None },
            own,
            fix: None,
            solver: None,
        };
        if debrief.disclosure != Disclosure::WhenAsked
            && let Some(fix) = debrief.fix()
        {
            let fixed = equation(&fix.formula, Some(attempt.question.target().into()));
            view.fix = Some(Remark::new(Tone::Good, words.fix(&fix.changes)).over(fixed, words));
        }
        if debrief.disclosure == Disclosure::Now
            && let Some(route) = debrief.solutions.as_ref().and_then(|solutions| solutions.lead.route())
            && route.plan.first.landmark().is_some()
        {
            view.landmark = Some(route.plan.clone());
        }
        // In the first lessons, the child's own answer is all there is to see.
        if !(is_found && is_untimed_lesson && attempt.question.numbers().len() < Size::Four.digits()) {
            view.add_solver(debrief, words);
        }
        view.write_for(&attempt.question);
        view
    }

    fn write_for(&mut self, question: &Question) {
        let of_solver = if let Some(SolverView::One(card)) = &mut self.solver { Some(&mut card.working) } else { None };
        for working in self.own.iter_mut().chain(of_solver) {
            working.equation.write_for(question);
        }
        self.fix = self.fix.take().map(|fix| fix.written_for(question));
    }

    fn add_solver(&mut self, debrief: &Debrief, words: Words) {
        let absent = |message| Some(SolverView::Absent { title: words.result_solver(), message });
        let solutions = match (debrief.disclosure, &debrief.solutions) {
            (Disclosure::Never, _) => return,
            (_, None) => return self.solver = absent(words.solver_none()),
            (Disclosure::WhenAsked, _) => return self.solver = absent(words.result_hidden()),
            (Disclosure::Now, Some(solutions)) => solutions,
        };
        let SolverView::One(card) = self.solver.insert(SolverView::of(solutions, words)) else { return };
        let attempt = &debrief.attempt;
        card.tip = debrief.fact_to_learn.map(|fact| words.result_one_more_fact(words.fact(fact)));
        let written = debrief.judgement().and_then(|judgement| judgement.formula.as_ref());
        if attempt.is_good_enough()
            && written.is_some_and(|written| is_same_idea(solutions.lead.formula(), written))
            && let Some(own) = self.own.take()
        {
            card.title = words.result_solvers_own();
            card.is_the_pupils = true;
            card.working = own;
        }
    }
}

/// With any digits that it leaves over.
fn unfinished(debrief: &Debrief, words: Words) -> Option<Remark> {
    if debrief.attempt.outcome == Outcome::NoSolution {
        return None;
    }
    let editor = debrief.unfinished.as_ref()?;
    let question = &debrief.attempt.question;
    let text = match editor.draft().and_then(|draft| unused_numbers(question, &draft).ok()) {
        Some(unused) if !unused.is_empty() && question.rules().usage == Usage::All => {
            words.foul_unused(words.list(&unused))
        }
        _ => words.result_not_handed_in(),
    };
    Some(Remark { tone: None, text, formula: Some(Maths::under_way(editor.tokens(), words)) })
}

fn verdict(debrief: &Debrief, words: Words) -> VerdictView {
    let attempt = &debrief.attempt;
    let (tone, mut title, mut detail) = outcome_in_words(debrief, words);
    if !attempt.is_aided() {
        title = words.with_points(title, attempt.points());
    }
    if attempt.timing == Timing::AtBell && attempt.entry == Entry::Screen && attempt.answer.is_some() {
        detail = words.result_at_bell(detail);
    }
    if !attempt.hints.is_empty() && !attempt.source.is_of_the_course() {
        detail = words.result_hints(detail, attempt.hints.len());
    }
    VerdictView { tone, title, detail: debrief.feat.map_or(detail, |feat| words.feat(feat)) }
}

fn outcome_in_words(debrief: &Debrief, words: Words) -> (Tone, String, String) {
    let attempt = &debrief.attempt;
    let target = attempt.question.target();
    let (tone, heading) = verdict_heading(words, attempt.outcome);
    let verdict = debrief.judgement().map(|judgement| &judgement.verdict);
    let value = verdict.and_then(|verdict| verdict.legal()?.short_value()).map(in_prose);
    let worth = worth(attempt, words);
    match (attempt.outcome, value, verdict) {
        _ if attempt.is_late() && attempt.is_good_enough() => (Tone::Good, heading, words.result_late()),
        (Outcome::NoSolution, ..) if attempt.is_good_enough() => {
            (Tone::Good, words.result_call_right(), words.result_call_right_detail(target, worth))
        }
        (Outcome::NoSolution, ..) => (tone, words.result_call_wrong(), words.result_gave_up()),
        (Outcome::Exact, ..) => (tone, heading, worth),
        (Outcome::Close { .. }, Some(value), _) if attempt.question.rules().scoring == Scoring::ExactOnly => {
            (tone, heading, words.result_only_exact(value, target))
        }
        (Outcome::Close { distance }, Some(value), _)
            if attempt.scores() && attempt.source == Source::Drill(Drill::GetNear) =>
        {
            (Tone::Good, words.result_near_enough(), words.result_closest_detail(value, distance, worth))
        }
        (Outcome::Close { distance }, Some(value), _) if attempt.scores() => {
            let is_proven =
                debrief.solutions.as_ref().is_some_and(|own| own.analysis.coverage() == Coverage::Exhaustive);
            let is_closest = is_proven && attempt.solver.as_ref().is_some_and(|solver| distance <= solver.distance);
            let title = if is_closest { words.result_closest() } else { words.result_closest_found() };
            let detail = match attempt.points() {
                Some(_) if !attempt.is_aided() => words.result_closest_points(value, distance),
                _ => words.result_closest_detail(value, distance, worth),
            };
            (Tone::Good, title, detail)
        }
        (Outcome::Close { .. }, Some(value), _)
            if attempt.solver.as_ref().is_some_and(|solver| solver.plain_distance == Some(0)) =>
        {
            (tone, heading, words.result_exact_exists(value, target))
        }
        (Outcome::Close { .. }, Some(value), _) => (tone, heading, words.result_closer(value)),
        (.., Some(verdict)) => (tone, heading, words.verdict(verdict, &attempt.question)),
        (.., None) if attempt.timing == Timing::AtBell => (tone, words.result_time_up(), words.result_unfinished()),
        (.., None) => (Tone::Skipped, heading, words.result_gave_up()),
    }
}

/// What a right answer counts for.
fn worth(attempt: &Attempt, words: Words) -> String {
    match attempt.hints.as_slice() {
        _ if attempt.is_guided() => words.result_guided(),
        _ if attempt.source.is_homework() => words.result_scores(),
        _ if attempt.source.turn() == Some(Turn::Question) && attempt.is_aided() => words.result_comes_back(),
        _ if attempt.source.turn() == Some(Turn::Again) && !attempt.is_aided() => words.result_mended(),
        [] if attempt.source.names_the_technique() && attempt.wrong_tries == 0 => words.result_alone(),
        _ if attempt.source.names_the_technique() => words.result_helped(),
        _ if !attempt.is_aided() => words.result_scores(),
        [] => words.result_after_pause(),
        _ => words.result_after_hint(),
    }
}
