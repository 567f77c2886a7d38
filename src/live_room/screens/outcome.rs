//! What a pupil is told once a question is over.

use crate::classroom::{Answer, Answering, Cautions, Explanation, Mark, Room, Ruling};
use crate::coach::{Outcome, Reachability};
use crate::expr::{equation, parse_formula};
use crate::games::Level;
use crate::i18n::Words;
use crate::live_room::seat::Receipt;
use crate::live_room::sheet::{Sheet, SheetTerms};
use crate::live_room::view::{Drawing, Mood, OutcomeView, Remark};

pub fn of(sheet: &Sheet, receipt: &Receipt, room: &Room, words: Words) -> OutcomeView {
    let (question, contest) = (&sheet.question, room.contest());
    // In a race, a pupil who gave up could pass the answer on.
    let key = if is_racing(room) { None } else { room.explanation(sheet.place) };
    let is_miss = |mark: &Mark| mark.ruling.is_none() && mark.answer.distance(question).is_none();
    let is_cut_off =
        receipt.was_cut_off && receipt.mark.as_ref().is_none_or(|mark| receipt.has_late_answer && is_miss(mark));
    if is_cut_off {
        return cut_off(sheet, words);
    }
    let (title, verdict) = match &receipt.mark {
        None | Some(Mark { answer: Answer::Wrong, ruling: None, .. }) => no_answer(sheet, receipt, room, words),
        Some(mark) => verdict(sheet, mark, receipt, contest.plan().cautions, words),
    };
    let repair = sheet.repair.as_ref().filter(|_| verdict.formula.is_some()).map(|fix| {
        let fixed = Drawing::finished(&equation(&fix.formula, Some(question.target().into())), None, words);
        Remark::new(Mood::Good, words.fix(&fix.changes)).over(fixed)
    });
    // A pupil who matched an answer that is not exact still needs to hear that it is the closest.
    let own = receipt.mark.as_ref().and_then(|mark| mark.answer.text());
    let is_news =
        |Explanation { key, .. }: &&Explanation| key.reach != Reachability::Exact || own != Some(&key.answer.answer());
    let route = key.filter(is_news).map(|explanation| {
        let (answer, reach) = (&explanation.key.answer, explanation.key.reach);
        let story =
            explanation.key.plan().map(|plan| words.story(plan).join("\n")).or(words.explanation_idea(explanation));
        let lines = (reach != Reachability::Exact).then(|| words.reach(reach, question)).into_iter().chain(story);
        let formula = Drawing::finished(&equation(&answer.formula, Some(answer.value)), None, words);
        Remark::new(Mood::Plain, Vec::from_iter(lines).join("\n")).over(formula)
    });
    OutcomeView { title, verdict, repair, route, next: None }
}

fn is_racing(room: &Room) -> bool {
    room.contest().is_handed_out() && room.contest().plan().answering == Answering::Race
}

/// It shows no way to the target, since the teacher may still take the pupil's answer.
fn cut_off(sheet: &Sheet, words: Words) -> OutcomeView {
    let formula = sheet.workings.formula().map(|formula| Drawing::finished(&formula.tokens(), None, words));
    let verdict = Remark { mood: Mood::Plain, text: words.device_cut_off_detail(), formula };
    OutcomeView { title: words.device_cut_off(), verdict, repair: None, route: None, next: None }
}

fn no_answer(sheet: &Sheet, receipt: &Receipt, room: &Room, words: Words) -> (String, Remark) {
    let won = room.winner().map(|team| words.call_won(words.entrant_name(room.contest(), team)));
    let (title, text) = if receipt.is_out {
        (words.device_call_wrong(), won.unwrap_or_default())
    } else if let Some(won) = won {
        (won, String::new())
    } else if is_racing(room) {
        (words.verdict_no_answer(), words.device_race_no_way())
    } else if sheet.terms == SheetTerms::OwnPace || sheet.workings.is_empty() && sheet.answer().is_none() {
        (words.verdict_no_answer(), String::new())
    } else if sheet.answer().is_some() {
        (words.device_no_points(), String::new())
    } else {
        (words.verdict_no_answer(), words.result_unfinished())
    };
    (title, Remark::new(Mood::Plain, text))
}

fn verdict(sheet: &Sheet, mark: &Mark, receipt: &Receipt, cautions: Cautions, words: Words) -> (String, Remark) {
    let (question, answer, earned) = (&sheet.question, &mark.answer, receipt.earned);
    let verdict =
        sheet.checked.as_ref().filter(|(text, _)| answer.text() == Some(text)).map(|(_, judgement)| &judgement.verdict);
    let mut lines = match (verdict, answer) {
        _ if mark.ruling.is_some() => vec![mark.reason.clone()],
        (Some(verdict), _) if answer.distance(question) == Some(0) => words.cautions(verdict),
        (Some(verdict), _) => vec![words.verdict(verdict, question)],
        (None, Answer::Formula { outcome: Outcome::TooLarge, .. }) => vec![words.limit_work()],
        (None, _) => Vec::new(),
    };
    let (mood, title) = match (mark.ruling, answer.distance(question)) {
        (Some(Ruling::Award), _) => (Mood::Good, words.exhibit_awarded()),
        (Some(Ruling::Deny), _) => (Mood::Bad, words.exhibit_denied()),
        _ if answer.is_rejected(cautions) => (Mood::Bad, words.mark_rejected()),
        (_, Some(0)) => (Mood::Good, words.verdict_exact()),
        (_, Some(_)) => {
            (if receipt.has_scored { Mood::Good } else { Mood::Near }, words.marked_answer(answer, question))
        }
        (_, None) => (Mood::Bad, words.marked_answer(answer, question)),
    };
    let is_by_room_rule = mark.ruling.is_none()
        && answer.distance(question) > Some(0)
        && Level::of(question.game()).is_some()
        && sheet.terms != SheetTerms::OwnPace;
    if receipt.has_scored && is_by_room_rule && receipt.is_provisional {
        lines.push(words.device_closest_so_far());
    } else if receipt.has_scored {
        lines.extend(is_by_room_rule.then(|| words.device_closest()));
        lines.push(if earned > 0 { words.device_earned(earned) } else { words.device_tie_break_won() });
    }
    lines.retain(|line| !line.is_empty());
    let formula = answer.text().and_then(parse_formula).map(|formula| {
        let value = verdict.and_then(|verdict| verdict.legal()?.short_value());
        Drawing::finished(&equation(&formula, value), verdict.and_then(|verdict| verdict.span()), words)
    });
    (title, Remark { mood, text: lines.join("\n"), formula })
}
