//! What the owl says beside the answer: a lesson's idea, and the ladder of hints.

use super::{Remark, Tone};
use crate::coach::{Drill, Lead, Prospect, Source, Turn};
use crate::course::{Help, Lesson};
use crate::expr::{Spanned, Token, equation};
use crate::i18n::Words;
use crate::practice::{FormulaRound, Moment};

/// One line, over as much of the answer as the help allows. It stays when hints come.
pub fn idea(round: &FormulaRound, words: Words, now: Moment) -> Option<Remark> {
    let Some(lesson) = round.lesson() else { return advice(round, words, now).map(Remark::plain) };
    if round.conditions().is_at_own_pace() {
        let is_pointing = round.guide().is_some() && round.hints_by_pointing();
        return Some(Remark::plain(if is_pointing { words.device_follow() } else { words.lesson_task(lesson) }));
    }
    if round.help() == Help::None && !round.is_on_first_tiles() {
        return None;
    }
    let model = round.model()?;
    let answer = equation(model.formula(), Some(model.solution().value));
    let tokens = match round.help() {
        _ if round.shown(round.question().numbers().len(), now) < 1.0 => Vec::new(),
        Help::Guided => answer,
        Help::Shape => with_blanks(answer),
        Help::Idea | Help::None => Vec::new(),
    };
    Some(Remark::plain(lesson_line(round, lesson, model, words)).over(tokens, words))
}

fn lesson_line(round: &FormulaRound, lesson: &Lesson, model: &Lead, words: Words) -> String {
    let target = round.question().target();
    let is_under_way = round.help() == Help::Guided && !round.workings().is_empty() && !round.hints_by_pointing();
    match round.last_result() {
        _ if round.stated().is_some() => words.course_state(),
        Some(result) if round.has_missed_on_tiles() => words.course_missed(result, target),
        _ if round.source().turn() == Some(Turn::Again) => words.course_again(words.lesson_idea(lesson)),
        _ if round.table() != round.question() => words.course_pick_two(target),
        _ if round.help() == Help::None => words.course_use_all(target),
        _ if is_under_way && let Some(story) = words.lead_story(model) => story,
        _ => words.lesson_idea(lesson),
    }
}

/// For each of its numbers, up to the `=`.
pub fn with_blanks(mut equation: Vec<Spanned>) -> Vec<Spanned> {
    for Spanned { token, .. } in equation.iter_mut().take_while(|spanned| spanned.token != Token::Equals) {
        if matches!(token, Token::Number(_)) {
            *token = Token::Blank;
        }
    }
    equation
}

/// What a drill asks for, or what to keep in mind in the work on a cause.
fn advice(round: &FormulaRound, words: Words, now: Moment) -> Option<String> {
    let target = round.question().target();
    let plan = round.model().and_then(Lead::plan);
    Some(match round.source() {
        Source::Cure(cause) => words.advice(cause),
        Source::Drill(drill) if round.shown(round.question().numbers().len(), now) < 1.0 => words.drill(drill),
        Source::Drill(Drill::GetNear) => words.drill_get_near_task(Drill::near_enough(target), target),
        Source::Drill(Drill::LaterStart) if let Some(landmark) = plan.and_then(|plan| plan.first.landmark()) => {
            words.drill_later_start_task(words.fact(landmark.fact), target)
        }
        Source::Drill(Drill::SpareDigits) if let Some(plan) = plan => {
            words.drill_spare_digits_task(words.story_line(plan, 0))
        }
        Source::Drill(drill) => words.drill_detail(drill),
        _ => return None,
    })
}

/// The newest is last. What is said of the pupil's own work stands just before it, where they are looking.
pub fn hints(round: &FormulaRound, words: Words) -> Vec<Remark> {
    let Some(guide) = round.guide() else { return Vec::new() };
    if round.hints_by_pointing() {
        return Vec::new();
    }
    let mut remarks = Vec::new();
    for hint in round.hints() {
        let (text, tokens) = words.hint(hint, guide, round.question());
        remarks.push(Remark::plain(text).over(tokens, words));
    }
    let Some(start) = &guide.start else { return remarks };
    if start.prospect == Prospect::LeadsOn && start.formula == guide.lead.solution().formula {
        return vec![Remark::new(Tone::Good, words.hint_finished()).over(start.formula.tokens(), words)];
    }
    let tone = match start.prospect {
        Prospect::LeadsOn => Tone::Good,
        Prospect::LeadsOnAlone => Tone::Warning,
        Prospect::Near(_) => Tone::Near,
        Prospect::DeadEnd(_) => Tone::Bad,
    };
    let about_the_work = Remark::new(tone, words.prospect(start.prospect, round.question().target()));
    remarks.insert(remarks.len().saturating_sub(1), about_the_work.over(start.formula.tokens(), words));
    remarks
}
