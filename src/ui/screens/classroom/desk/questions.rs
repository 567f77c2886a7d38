//! The questions that have been played, and how the room did on each.

use egui::{Rect, Ui, vec2};

use super::DeskAction;
use crate::classroom::{Draw, Message, QuestionTally, StageAction};
use crate::exchange::{Export, SheetUse};
use crate::i18n::Words;
use crate::ui::Look;
use crate::ui::saving::question_formats;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, choices, columns, figure, list, menu, message_card, question_text, take_top,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum QuestionOrder {
    AsPlayed,
    MostMissed,
}

pub fn show(ui: &mut Ui, look: Look, mut page: Rect, live: &mut Live, order: &mut QuestionOrder) -> Option<DeskAction> {
    let room = live.room.clone();
    let words = look.words;
    let contest = room.contest();
    if contest.played().next().is_none() {
        return message_card(ui, look, page, [words.questions_empty(), words.questions_empty_detail()], 0.0, |_| None);
    }
    let [orders, _, export] =
        columns(take_top(&mut page, KEY_HEIGHT), [Fixed(width::WIDE_PANEL), Shares(1.0), Fixed(width::WIDE_BUTTON)]);
    let most_missed = room.scores().most_missed();
    if !most_missed.is_empty() {
        choices(
            ui,
            look,
            orders,
            order,
            &[
                (QuestionOrder::AsPlayed, words.questions_in_order()),
                (QuestionOrder::MostMissed, words.questions_most_missed()),
            ],
        );
    }
    let is_by_misses = *order == QuestionOrder::MostMissed && !most_missed.is_empty();
    let places = if is_by_misses { most_missed } else { contest.played().map(|(place, _)| place).collect() };
    let export = Button::new(words.export()).icon(Icon::Down).style(Style::Soft).show_at(ui, look, export);
    let mut action = menu(&export, look, question_formats(words)).map(|file| {
        let questions: Vec<_> = places.iter().filter_map(|place| contest.question(*place).cloned()).collect();
        let title = contest.header.title.clone();
        let title = title.unwrap_or_else(|| Words::plain(look.language).game(contest.plan().game()));
        let code = match &contest.plan().draw {
            Draw::Set(set) if set.questions == questions => set.code,
            _ => None,
        };
        let answers = if let Draw::Set(set) = &contest.plan().draw { set.answers.clone() } else { Vec::new() };
        let used_for = if contest.activity().has_points() { SheetUse::Marks } else { SheetUse::Practice };
        DeskAction::Export(Export::Questions { title, code, questions, answers, file, used_for }.into())
    });
    list(ui, look, "played", page, places.len(), None, |ui, index, rect| {
        action = row(ui, look, rect, live, places[index]).or(action.take());
    });
    action
}

fn row(ui: &mut Ui, look: Look, rect: Rect, live: &mut Live, place: u16) -> Option<DeskAction> {
    let words = look.words;
    let colours = look.colours;
    let room = live.room.clone();
    let question = room.contest().question(place)?;
    let tally = room.scores().questions.get(&place);
    let widths = [
        Fixed(width::ROW_NUMBER),
        Fixed(GAP),
        Fixed(width::WIDE_BUTTON),
        Fixed(width::KEY),
        Shares(1.0),
        Fixed(width::SMALL_BUTTON),
        Fixed(width::SMALL_BUTTON),
        Fixed(width::BUTTON),
    ];
    let [number, _, text, bar, summary, marks, void, on_stage] = columns(rect, widths);
    let [marks, void, on_stage] = [marks, void, on_stage].map(|place| place.shrink2(vec2(0.0, GAP / 2.0)));
    figure(ui, number, usize::from(place) + 1, Type::Body, colours.muted);
    cell(ui, text, question_text(question), Type::Heading, colours.text);
    let name = if tally.is_some() { words.questions_void() } else { words.questions_count_again() };
    if room.contest().activity().has_points()
        && Button::new(name).keyed("void").style(Style::Quiet).show_at(ui, look, void).clicked()
    {
        live.send(Message::Void { place, is_void: tally.is_some() });
    }
    let Some(tally) = tally else {
        cell(ui, summary.union(bar), words.questions_is_void(), Type::Body, colours.warning.ink);
        return None;
    };
    if room.contest().activity().has_teams() {
        let teams: Vec<_> = tally.scorers.iter().map(|team| words.entrant_name(room.contest(), *team)).collect();
        let winner = (!teams.is_empty()).then(|| words.call_won(teams.join(", ")));
        cell(ui, summary.union(bar), winner.unwrap_or_else(|| words.call_all_out()), Type::Body, colours.muted);
    } else if tally.field > 0 {
        let bar = Rect::from_center_size(bar.center(), vec2(bar.width(), GAP));
        ui.painter().rect_filled(bar, GAP, colours.line);
        let share = tally.scorers.len() as f32 / tally.field as f32;
        ui.painter().rect_filled(bar.split_left_right_at_fraction(share).0, GAP, colours.good.ink);
        cell(ui, summary, room_result(words, tally), Type::Body, colours.muted);
        if Button::new(words.see_marks()).style(Style::Quiet).show_at(ui, look, marks).clicked() {
            return Some(DeskAction::MarksOfQuestion(place));
        }
    }
    let button = Button::new(words.on_stage()).style(Style::Soft).enabled(room.allows(&StageAction::Revisit(place)));
    button.show_at(ui, look, on_stage).clicked().then_some(DeskAction::OnStage(place, None))
}

/// Who scores on a question, and why.
pub fn room_result(words: Words, tally: &QuestionTally) -> String {
    match tally.best {
        _ if tally.marked == 0 => words.mark_none(),
        _ if !tally.lacking_values.is_empty() => words.tally_values_wanted(),
        Some(distance @ 1..) => words.tally_closest(tally.scorers.len(), tally.field, distance.to_string()),
        _ => words.tally_scored(tally.scorers.len(), tally.field),
    }
}
