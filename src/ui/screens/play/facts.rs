//! A sitting with the facts, card by card, and its result.

use egui::{Align, Rect, Ui};

use crate::ui::commands::{self, Command, Input, Keys};
use crate::ui::theme::{KEY_HEIGHT, MARGIN, RADIUS, ROW_PADDING, Type, height, icon_size, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, Style, Tone, announce, banner, cell, centred, columns, figure, list, paint_card, strip,
    take_bottom, take_top, text, within,
};
use crate::ui::{Look, keyboard};
use crate::view::{Action, FactCardView, FactsEndView};

pub fn show_card(ui: &mut Ui, look: Look, card: &FactCardView) -> Vec<Action> {
    let mut page = ui.available_rect_before_wrap();
    let mut actions = keys(ui);
    let [_, main, rub_out] =
        columns(take_bottom(&mut page, KEY_HEIGHT), [Shares(1.0), Fixed(width::PANEL), Fixed(width::WORD)]);
    let digit_keys = columns(take_bottom(&mut page, height::LARGE_KEY), [Shares(1.0); 10]);
    for (digit, key) in "1234567890".chars().zip(digit_keys) {
        if Button::new(digit).large().enabled(card.takes_digits).pressed_at(ui, look, key) {
            actions.push(Action::Type(digit));
        }
    }
    let backspace = Button::icon_of(Icon::Backspace, Command::RubOut, look).enabled(card.takes_digits);
    if backspace.show_at(ui, look, rub_out).clicked() {
        actions.push(Action::Backspace);
    }
    let name = card.button.name.clone();
    let button = if card.takes_digits { Button::new(name).style(Style::Soft) } else { Button::primary(name) };
    if button.pressed_at(ui, look, main) {
        actions.push(card.button.action);
    }
    paint_face(ui, look, page, card);
    actions
}

fn keys(ui: &Ui) -> Vec<Action> {
    let mut keys = Keys::new(ui);
    let mut actions = Vec::new();
    while let Some(input) = keys.next(&[Command::RubOut, Command::Back]) {
        match input {
            Input::Text(text) => {
                actions.extend(text.chars().map(Action::Type));
                keyboard::drop_focus(ui.ctx());
            }
            Input::Command(Command::Back) => actions.push(Action::Back),
            Input::Command(_) => actions.push(Action::Backspace),
            Input::Paste(_) => {}
        }
    }
    actions
}

fn paint_face(ui: &mut Ui, look: Look, rect: Rect, card: &FactCardView) {
    let tint = card.tone.map(|tone| tone.tint(look));
    paint_card(ui, look, rect);
    let mut inside = rect.shrink(MARGIN);
    if let Some(tint) = tint {
        ui.painter().rect_filled(rect.shrink(1.0), RADIUS + 3.0, tint.wash);
    }
    let foot = take_bottom(&mut inside, height::TITLE);
    if let Some(terms) = &card.terms {
        within(ui, "terms", foot, |ui| {
            centred(ui, foot, height::HEADING, |ui| text(ui, terms, Type::Heading, look.colours.muted))
        });
    }
    let ink = tint.map_or(look.colours.text, |tint| tint.ink);
    centred(ui, take_top(&mut inside, KEY_HEIGHT), KEY_HEIGHT, |ui| announce(&text(ui, &card.title, Type::Title, ink)));
    Formula::of(&card.formula, maths::HUGE).show_at(ui, look, inside, Align::Center);
}

pub fn show_end(ui: &mut Ui, look: Look, end: &FactsEndView) -> Option<Action> {
    let colours = look.colours;
    let mut page = ui.available_rect_before_wrap();
    let foot = take_bottom(&mut page, KEY_HEIGHT);
    within(ui, "banner", take_top(&mut page, height::PICTURE), |ui| {
        banner(ui, look, Tone::Good, [end.title.clone(), end.detail.clone()], 1.0)
    });
    list(ui, look, "facts", page, end.rows.len(), None, |ui, index, rect| {
        let row = &end.rows[index];
        let [badge, name, note, time] = columns(
            rect.shrink2(ROW_PADDING),
            [Fixed(width::ICON), Shares(1.0), Fixed(width::WIDE_PANEL), Fixed(width::SMALL_BUTTON)],
        );
        row.tone.icon().paint(ui.painter(), badge.center(), icon_size::LARGE, row.tone.tint(look).ink);
        cell(ui, name, &row.fact, Type::Heading, colours.text);
        cell(ui, note, &row.remark, Type::Body, colours.muted);
        figure(ui, time, &row.time, Type::Strong, colours.text);
    });
    if strip(ui, foot, Align::Max, |ui| Button::primary(end.button.name.clone()).pressed(ui, look)) {
        return Some(end.button.action);
    }
    commands::is_given(ui, Command::Back).then_some(Action::Back)
}
