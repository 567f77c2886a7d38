//! What the owl says beside the answer: a lesson's idea, and the ladder of hints.

use super::{Remark, Tone};
use crate::coach::{Drill, Lead, Prospect, Source};
use crate::course::{Help, NextMove};
use crate::editor::Steps;
use crate::expr::{Spanned, Token, equation};
use crate::i18n::Words;
use crate::practice::{FormulaRound, Moment};

/// One line, over as much of the answer as the help allows. Hints in words take its place.
pub fn idea(round: &FormulaRound, words: Words, now: Moment) -> Option<Remark> {
    if round.guide().is_some() && !round.hints_by_pointing() {
        return None;
    }
    let Some(lesson) = round.lesson() else { return advice(round, words, now).map(Remark::plain) };
    if round.conditions().is_at_own_pace() {
        let is_pointing = round.guide().is_some();
        return Some(Remark::plain(if is_pointing { words.device_follow() } else { words.lesson_task(lesson) }));
    }
    if round.help() == Help::None {
        return None;
    }
    let model = round.model()?;
    let is_under_way = round.help() == Help::Guided && !round.workings().is_empty() && !round.hints_by_pointing();
    let tiles = round.workings().steps().map(Steps::tiles).unwrap_or_default();
    let line = match (&tiles[..], model.plan()) {
        ([last], _) if round.pointed_move() == Some(NextMove::Undo) => {
            let missed = words.course_missed(last.to_string(), round.question().target());
            format!("{missed}\n{}", words.lesson_idea(lesson))
        }
        (_, Some(plan)) if is_under_way && plan.first.landmark().is_some() => words.story_line(plan),
        _ => words.lesson_idea(lesson),
    };
    let answer = model.solution();
    let blanked = |spanned: Spanned| if let Token::Number(_) = spanned.token { Token::Blank.into() } else { spanned };
    let tokens = match round.help() {
        _ if round.shown(round.question().numbers().len(), now) < 1.0 => Vec::new(),
        Help::Guided => equation(&answer.formula, Some(answer.value)),
        Help::Shape => answer.formula.tokens().into_iter().map(blanked).collect(),
        Help::Idea | Help::None => Vec::new(),
    };
    Some(Remark::plain(line).over(tokens, words))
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
            words.drill_spare_digits_task(words.story_line(plan))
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
