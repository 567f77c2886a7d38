//! The room's verdict on an answer. It takes the place of a lone pupil's, since only the room knows what scores.

use crate::classroom::{Answer, Mark, Room, Ruling};
use crate::debrief::Debrief;
use crate::games::Level;
use crate::i18n::Words;
use crate::live_room::receipt::Receipt;
use crate::practice::{Conditions, FormulaRound};
use crate::view::{Maths, Remark, ResultView, Tone, VerdictView};

pub fn of(
    view: ResultView,
    debrief: &Debrief,
    round: &FormulaRound,
    receipt: &Receipt,
    room: &Room,
    words: Words,
) -> ResultView {
    let view = ResultView { time: None, ..view };
    if receipt.is_cut_off {
        let draft = round.workings().formula().map(|formula| Maths::new(formula.tokens(), words));
        return ResultView {
            verdict: VerdictView {
                tone: Tone::Time,
                title: words.device_cut_off(),
                detail: words.device_cut_off_detail(),
            },
            own: None,
            unfinished: Some(Remark { tone: None, text: String::new(), formula: draft }),
            fix: None,
            ..view
        };
    }
    let verdict = match &receipt.mark {
        None | Some(Mark { answer: Answer::Wrong, ruling: None, .. }) => no_answer(round, receipt, room, words),
        Some(mark) => verdict(debrief, round, mark, receipt, room, words),
    };
    ResultView { verdict, ..view }
}

fn no_answer(round: &FormulaRound, receipt: &Receipt, room: &Room, words: Words) -> VerdictView {
    let won = room.winner().map(|team| words.call_won(words.entrant_name(room.contest(), team)));
    let (title, detail) = if receipt.is_out {
        (words.device_call_wrong(), won.unwrap_or_default())
    } else if let Some(won) = won {
        (won, String::new())
    } else if round.conditions() == Conditions::Race && room.contest().is_handed_out() {
        (words.verdict_no_answer(), words.device_race_no_way())
    } else if round.conditions().is_at_own_pace() {
        (words.verdict_no_answer(), String::new())
    } else if round.answer_for_the_room().is_some() {
        (words.device_no_points(), String::new())
    } else if round.workings().is_empty() {
        (words.verdict_no_answer(), String::new())
    } else {
        (words.verdict_no_answer(), words.result_unfinished())
    };
    VerdictView { tone: Tone::Time, title, detail }
}

fn verdict(
    debrief: &Debrief,
    round: &FormulaRound,
    mark: &Mark,
    receipt: &Receipt,
    room: &Room,
    words: Words,
) -> VerdictView {
    let question = round.question();
    let distance = mark.answer.distance(question);
    let mut lines = Vec::new();
    if mark.ruling.is_some() {
        lines.push(mark.reason.clone());
    } else if distance != Some(0) {
        lines.extend(debrief.judgement().map(|judgement| words.verdict(&judgement.verdict, question)));
    }
    let (tone, title) = match (mark.ruling, distance) {
        (Some(Ruling::Award), _) => (Tone::Good, words.exhibit_awarded()),
        (Some(Ruling::Deny), _) => (Tone::Bad, words.exhibit_denied()),
        _ if mark.answer.is_rejected(room.contest().plan().cautions) => (Tone::Bad, words.mark_rejected()),
        (_, Some(0)) => (Tone::Good, words.verdict_exact()),
        (_, Some(_)) if receipt.has_scored => (Tone::Good, words.marked_answer(&mark.answer, question)),
        (_, Some(_)) => (Tone::Near, words.marked_answer(&mark.answer, question)),
        (_, None) => (Tone::Bad, words.marked_answer(&mark.answer, question)),
    };
    let is_by_room_rule = mark.ruling.is_none()
        && distance > Some(0)
        && Level::of(question.game()).is_some()
        && !round.conditions().is_at_own_pace();
    if receipt.has_scored && is_by_room_rule && receipt.is_provisional {
        lines.push(words.device_closest_so_far());
    } else if receipt.has_scored {
        lines.extend(is_by_room_rule.then(|| words.device_closest()));
        lines.push(if receipt.earned > 0 { words.device_earned(receipt.earned) } else { words.device_tie_break_won() });
    }
    lines.retain(|line| !line.is_empty());
    VerdictView { tone, title, detail: lines.join("\n") }
}
