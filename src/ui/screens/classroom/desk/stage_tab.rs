//! The stage in small, its buttons, and what only the teacher should see.

use egui::{Align, Rect, Stroke, StrokeKind, Ui, vec2};

use super::{DeskAction, Display, Screens};
use crate::classroom::{Message, Room, StageAction, Teaching};
use crate::expr::equation;
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::screens::classroom::live::Live;
use crate::ui::screens::classroom::stage::{self, BAR_HEIGHT, StageWindow, stage_look};
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type, height, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, Style, cell, columns, figure, message_card, paint_card, paragraph, question_text, strip,
    take_bottom, take_top, within,
};

pub fn show(ui: &mut Ui, look: Look, mut page: Rect, live: &mut Live, screens: &Screens) -> Option<DeskAction> {
    let bar = take_bottom(&mut page, BAR_HEIGHT);
    let is_typing = live.is_typing();
    let [mut left, right] = columns(page, [Shares(1.0), Fixed(width::WIDE_PANEL)]);
    let action = display_row(ui, look, take_bottom(&mut left, KEY_HEIGHT), live, screens);
    stage::show(ui, stage_look(look, live), left, live);
    ui.painter().rect_stroke(left, 2.0, Stroke::new(2.0, look.colours.line), StrokeKind::Inside);
    let action = notes(ui, look, right, &live.room, screens.shows_notes).or(action);
    let is_leaving = stage::bar(ui, look, bar, live);
    if !is_typing {
        stage::obey_keys(ui, live);
    }
    action.or(is_leaving.then_some(DeskAction::Display(Display::Off)))
}

/// Puts the stage up, or says where it is.
fn display_row(ui: &mut Ui, look: Look, rect: Rect, live: &mut Live, screens: &Screens) -> Option<DeskAction> {
    let words = look.words;
    let place = live.room.stage().place;
    let next = live.room.contest().next_place();
    let is_looking_back = place.saturating_add(1) < next && !live.room.contest().is_played_out();
    strip(ui, rect, Align::Min, |ui| {
        if is_looking_back && Button::new(words.display_latest(next)).icon(Icon::Skip).show(ui, look).clicked() {
            live.act(StageAction::Revisit(next - 1));
        }
        let display = screens.display();
        let best = screens.best();
        if display != best {
            let name =
                if best == Display::ThisWindow { words.display_full_screen() } else { words.display_second_screen() };
            let button = Button::new(name).icon(Icon::Screen).style(Style::Soft);
            if (if display == Display::Off { button.command(Command::ShowStage) } else { button })
                .show(ui, look)
                .clicked()
            {
                match (display, best) {
                    (Display::OwnWindow(window), Display::ThisWindow) => window.toggle_full_screen(ui.ctx()),
                    _ => return Some(DeskAction::Display(best)),
                }
            }
        }
        if live.room.due_tie().is_some() {
            if Button::new(words.standings_break_tie()).style(Style::Primary).show(ui, look).clicked() {
                live.send(Message::BreakTie);
            }
            return None;
        }
        let status = match display {
            Display::OwnWindow(StageWindow::Filling { .. }) => words.display_on_second_screen(),
            Display::OwnWindow(StageWindow::Loose) => words.display_in_window(),
            _ if is_looking_back => return None,
            _ => {
                let button = Button::new(words.display_own_window()).style(Style::Quiet).show(ui, look);
                return button.clicked().then_some(DeskAction::Display(Display::OwnWindow(StageWindow::Loose)));
            }
        };
        paragraph(ui, status, Type::Small, look.colours.muted);
        None
    })
}

fn notes(ui: &mut Ui, look: Look, card: Rect, room: &Room, is_shown: bool) -> Option<DeskAction> {
    let words = look.words;
    if !is_shown {
        let button = |ui: &mut Ui| {
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), KEY_HEIGHT));
            Button::new(words.notes_show()).keyed("notes").style(Style::Soft).show_at(ui, look, place).clicked()
        };
        let message = [words.notes_hidden(), words.notes_hidden_detail()];
        return message_card(ui, look, card, message, 2.0 * KEY_HEIGHT, button).then_some(DeskAction::ShowNotes(true));
    }
    paint_card(ui, look, card);
    let mut rect = card.shrink2(vec2(MARGIN, GAP));
    let hide =
        Button::new(words.notes_hide()).style(Style::Quiet).show_at(ui, look, take_bottom(&mut rect, KEY_HEIGHT));
    let place = room.stage().place;
    let (now, next) = rect.split_top_bottom_at_fraction(0.56);
    let now = note(ui, look, now, room, place, words.notes_this());
    if let Some(idea) = room.explanation(place).and_then(|explanation| words.explanation_idea(explanation)) {
        within(ui, "idea", now, |ui| paragraph(ui, idea, Type::Small, look.colours.muted));
    }
    if let Some(place) = place.checked_add(1).filter(|place| room.contest().progress(*place).is_some()) {
        ui.painter().hline(next.x_range(), next.top(), Stroke::new(1.0, look.colours.line));
        note(ui, look, next.with_min_y(next.top() + GAP), room, place, words.result_next());
    }
    hide.clicked().then_some(DeskAction::ShowNotes(false))
}

/// A question and its answer. Returns the room that is left under them.
fn note(ui: &mut Ui, look: Look, mut rect: Rect, room: &Room, place: u16, caption: String) -> Rect {
    let [caption_place, reach] = columns(take_top(&mut rect, height::LINE), [Shares(1.0); 2]);
    cell(ui, caption_place, caption, Type::Body, look.colours.muted);
    let question = room.private_question(place).map_or_else(|| look.words.waiting_for(room), question_text);
    cell(ui, take_top(&mut rect, height::HEADING), question, Type::Heading, look.colours.text);
    let formula = take_top(&mut rect, height::QUESTION);
    if let Some((Teaching::Moves(plan), question)) = room.teaching(place).zip(room.private_question(place)) {
        let impossible = || look.words.split_impossible(question.goal().to_string());
        let calculations = plan.as_ref().map_or_else(impossible, |plan| look.words.calculations_of(plan));
        within(ui, &place.to_string(), formula, |ui| paragraph(ui, calculations, Type::Body, look.colours.text));
    }
    if let Some(explanation) = room.explanation(place) {
        let answer = &explanation.key.answer;
        let note = look.words.reach_note(explanation.key.reach);
        figure(ui, reach, note, Type::Small, look.colours.warning.ink);
        Formula::new(&equation(&answer.formula, Some(answer.value)), maths::BODY).show_at(
            ui,
            look,
            formula,
            Align::Min,
        );
    }
    rect
}
