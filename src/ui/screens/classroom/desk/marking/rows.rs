//! One answer's row in the list of marks.

use egui::{Align, Rect, Ui, vec2};

use super::by_question::MarkingAction;
use super::cursor::Cell;
use crate::classroom::{Answer, Mark, Room, StageAction};
use crate::coach::Outcome;
use crate::expr::parse_formula;
use crate::games::Scoring;
use crate::i18n::Words;
use crate::rules::Question;
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Formula, Icon, Style, cell, columns, figure, line_pair, pressable, two_lines};

pub enum RowPress {
    Row,
    Action(MarkingAction),
    OnStage,
}

pub fn show(ui: &mut Ui, look: Look, rect: Rect, room: &Room, (place, id): Cell, is_current: bool) -> Option<RowPress> {
    let words = look.words;
    let colours = look.colours;
    let contest = room.contest();
    let question = contest.question(place)?;
    let entrant = contest.entrants().get(&id)?;
    let mark = contest.mark(place, id);
    let key = Fixed(KEY_HEIGHT);
    let [number, _, who, written, verdict, points, exact, wrong, overrule, on_stage] = columns(
        rect,
        [
            Fixed(width::ROW_NUMBER),
            Fixed(0.0),
            Shares(1.3),
            Shares(0.9),
            Shares(1.2),
            Fixed(width::ROW_NUMBER),
            key,
            key,
            key,
            key,
        ],
    );
    let count = id.0;
    let name = &entrant.name;
    let style = if is_current { Style::Selected } else { Style::Quiet };
    let row = pressable(ui, look, rect, ui.scope_id().with("row"), &format!("{count}. {name}"), style).0;
    figure(ui, number, count, Type::Body, colours.muted);
    two_lines(ui, look, who, name, &entrant.school);

    let has_scored = room.scores().scored(place, id);
    match mark {
        Some(mark) => {
            let result = words.marked_answer(&mark.answer, question);
            match room.closest_that_is_beaten(place, &mark.answer) {
                Some(closest) => {
                    let (top, bottom) = line_pair(verdict);
                    cell(ui, top, result, Type::Strong, colours.bad.ink);
                    cell(ui, bottom, words.mark_impossible(closest), Type::Small, colours.bad.ink);
                }
                None if room.scores().lacks_value(place, id) => {
                    cell(ui, verdict, words.mark_value_wanted(), Type::Strong, colours.warning.ink)
                }
                None => two_lines(ui, look, verdict, &result, &note(words, room, mark, question, has_scored)),
            }
            let worth = room.scores().earned(contest, place, id).max(1);
            let (gain, ink) =
                if has_scored { (format!("+{worth}"), colours.good.ink) } else { ("0".to_owned(), colours.muted) };
            figure(ui, points, gain, Type::Heading, ink);
        }
        None if room.was_cut_off(place, id) => {
            cell(ui, verdict, words.room_cut_off_unmarked(), Type::Small, colours.bad.ink)
        }
        None => cell(ui, verdict, words.mark_none(), Type::Small, colours.muted),
    }

    let answer = mark.map(|mark| &mark.answer);
    let is_pressed =
        |ui: &Ui, button: Button, place: Rect| button.show_at(ui, look, place.shrink2(vec2(2.0, GAP / 2.0))).clicked();
    let quiet = |icon, name| Button::icon_only(icon, name).style(Style::Quiet);
    for (icon, name, given, place) in [
        (Icon::Tick, words.mark_exact(), Answer::Exact, exact),
        (Icon::Cross, words.mark_wrong(), Answer::Wrong, wrong),
    ] {
        let is_given = answer == Some(&given);
        if is_pressed(ui, quiet(icon, name).selected(is_given), place) {
            return Some(RowPress::Action(if is_given { MarkingAction::Unmark } else { MarkingAction::Mark(given) }));
        }
    }
    if mark.is_some_and(|mark| {
        is_pressed(ui, quiet(Icon::Swap, words.marking_overrule()).selected(mark.ruling.is_some()), overrule)
    }) {
        return Some(RowPress::Action(MarkingAction::Overrule));
    }
    if let Some(Answer::Formula { text, .. }) = answer {
        match parse_formula(text) {
            Some(formula) if !text.contains('=') => {
                Formula::new(&formula.tokens(), maths::SMALL).show_at(ui, look, written, Align::Min)
            }
            _ => cell(ui, written, text, Type::Body, colours.text),
        }
        if is_pressed(
            ui,
            quiet(Icon::Screen, words.on_stage()).enabled(room.allows(&StageAction::Revisit(place))),
            on_stage,
        ) {
            return Some(RowPress::OnStage);
        }
    }
    row.clicked().then_some(RowPress::Row)
}

/// Why a mark scores or not, where that is not plain.
fn note(words: Words, room: &Room, mark: &Mark, question: &Question, has_scored: bool) -> String {
    match (mark.ruling, mark.answer.distance(question)) {
        (Some(ruling), _) if mark.reason.is_empty() => words.ruling(ruling),
        (Some(ruling), _) => format!("{} · {}", words.ruling(ruling), mark.reason),
        _ if mark.answer.is_rejected(room.contest().plan().cautions) => words.mark_rejected(),
        _ if mark.hints > 0 => words.mark_hints(mark.hints),
        (None, Some(1..)) if has_scored && room.contest().activity().is_against_the_key() => words.note_closest(),
        (None, Some(1..)) if has_scored && room.contest().plan().scoring() == Scoring::Nearest => words.mark_closest(),
        _ => match mark.answer {
            Answer::Formula { cautioned: true, .. } => words.result_caution(),
            Answer::Formula { outcome: Outcome::Foul(foul), .. } => words.foul_name(foul),
            _ => String::new(),
        },
    }
}
