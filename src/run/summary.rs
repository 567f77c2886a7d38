//! The summary that every run starts from.

use std::collections::BTreeSet;

use super::RunRecord;
use crate::coach::{Reviewed, Tally, Technique, Try};
use crate::expr::parse_formula;
use crate::i18n::Words;
use crate::view::{EndView, seconds};

const TECHNIQUES_NAMED: usize = 3;

pub fn of_practice(run: &RunRecord, words: Words) -> EndView {
    EndView {
        title: title(run, words),
        detail: if run.game.is_level() { learnt(run, words) } else { None },
        figures: figures(run, words),
        ..EndView::default()
    }
}

/// An answer that came late or with a hint was found too.
fn found(run: &RunRecord) -> impl Iterator<Item = &Reviewed> {
    run.attempts.iter().filter(|reviewed| reviewed.attempt.is_good_enough())
}

fn title(run: &RunRecord, words: Words) -> String {
    let asked = run.first_tries().count();
    let most = asked as u32 * run.game.rules().scoring.points(Some(0)).unwrap_or(0);
    match (run.points(), found(run).count()) {
        (Some(points), _) => words.summary_points(points, most),
        (None, 0) => words.summary_none(asked),
        (None, found) => words.summary_title(found, asked),
    }
}

/// The techniques that the pupil used, or else those that they were shown.
fn learnt(run: &RunRecord, words: Words) -> Option<String> {
    let listed = |techniques: BTreeSet<Technique>| {
        let names = techniques.into_iter().rev().take(TECHNIQUES_NAMED).map(|technique| words.technique(technique));
        names.reduce(|list, name| format!("{list} · {name}"))
    };
    let used = |one: &Reviewed| Technique::of(&parse_formula(one.attempt.answer.as_ref()?)?);
    match listed(found(run).filter_map(used).collect()) {
        Some(list) => Some(words.summary_used(list)),
        None => Some(words.summary_seen(listed(run.attempts.iter().filter_map(|one| one.technique).collect())?)),
    }
}

fn median_time(run: &RunRecord, words: Words) -> Option<(String, String)> {
    Some((words.figure_median(), seconds(words, Some(Tally::of(&run.attempts).median_millis?))))
}

/// A figure that would be 0 is left out.
fn figures(run: &RunRecord, words: Words) -> Vec<(String, String)> {
    let counted = |name: String, kind: Try| {
        let count = found(run).filter(|one| one.kind == kind).count();
        (count > 0).then(|| (name, count.to_string()))
    };
    let streak = Tally::of(&run.attempts).best_streak;
    let all = [
        counted(words.figure_alone(), Try::Unaided),
        counted(words.figure_aided(), Try::Aided),
        counted(words.figure_late(), Try::Late),
        median_time(run, words),
        (streak > 1).then(|| (words.figure_best_streak(), streak.to_string())),
    ];
    all.into_iter().flatten().collect()
}
