//! Fields for names and numbers, and menus.

use std::ops::RangeInclusive;

use egui::{Align, DragValue, Key, Popup, Rect, Response, ScrollArea, TextEdit, Ui, vec2};

use super::{Button, Icon, Style, choices, strip, text, text_field, within};
use crate::classroom::{MAX_NAME_LENGTH, join_sara_am, split_sara_am};
use crate::expr::characters::plain_text;
use crate::games::Level;
use crate::i18n::WORD_BREAK;
use crate::ui::commands::{self, Command};
use crate::ui::theme::{GAP, KEY_HEIGHT, Type};
use crate::ui::{Look, keyboard};

pub const CAPTION_HEIGHT: f32 = 26.0;
pub const FIELD_HEIGHT: f32 = CAPTION_HEIGHT + KEY_HEIGHT;
/// Far past the referee's own limit, so that it can say why, yet short enough to lay out at once.
pub const MAX_FIELD_LENGTH: usize = 5_000;

/// Writes a caption at the top of `rect`, and returns the room under it.
pub fn captioned(ui: &mut Ui, look: Look, rect: Rect, caption: &str) -> Rect {
    within(ui, caption, rect.translate(vec2(2.0, 0.0)), |ui| text(ui, caption, Type::Body, look.colours.muted));
    rect.with_min_y(rect.top() + CAPTION_HEIGHT)
}

pub fn captioned_choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    caption: &str,
    value: &mut T,
    all: &[(T, String)],
) {
    let rect = captioned(ui, look, rect, caption);
    within(ui, caption, rect, |ui| choices(ui, look, rect, value, all));
}

/// The usual values as buttons, and the others in a menu after them, which shows `caption` until one is chosen.
pub fn choices_and_menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    value: &mut T,
    [usual, others]: [&[(T, String)]; 2],
    caption: String,
) {
    let (buttons, more) = rect.split_left_right_at_x(rect.right() - 164.0);
    choices(ui, look, buttons.with_max_x(buttons.right() - GAP / 2.0), value, usual);
    let chosen = others.iter().find(|(other, _)| other == value).map(|(_, name)| name.clone());
    let button =
        Button::new(chosen.clone().unwrap_or(caption)).keyed("others").icon(Icon::Down).selected(chosen.is_some());
    *value = menu(&button.show_at(ui, look, more), look, others.iter().cloned()).unwrap_or(*value);
}

/// A button with the name of the value in force, and a menu of all of them. `salt` tells it from its neighbours.
pub fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    salt: &'static str,
    value: &mut T,
    all: &[(T, String)],
) {
    let name = all.iter().find(|(other, _)| other == value).map(|(_, name)| name.clone()).unwrap_or_default();
    let button = Button::new(name).keyed(salt).icon(Icon::Down).show_at(ui, look, rect);
    *value = menu(&button, look, all.iter().cloned()).unwrap_or(*value);
}

/// A field of words under its name. Returns whether it has changed.
pub fn captioned_name(ui: &mut Ui, look: Look, rect: Rect, value: &mut String, name: &str) -> bool {
    let rect = captioned(ui, look, rect, name);
    words_field(ui, look, rect, value, name, "").changed()
}

/// Whether Enter was pressed in this field.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// One line for a question, a code or an answer.
pub fn line_field(ui: &mut Ui, look: Look, rect: Rect, value: &mut String, name: &str, example: &str) -> Response {
    hinted_field(ui, look, rect, value, name, &look.words.example(example))
}

pub fn hinted_field(ui: &mut Ui, look: Look, rect: Rect, value: &mut String, name: &str, hint: &str) -> Response {
    within(ui, name, rect, |ui| {
        // With an id of its own it keeps the focus when a message appears before it.
        let field = TextEdit::singleline(value).id(ui.scope_id().with("line"));
        text_field(ui, look, field.char_limit(MAX_FIELD_LENGTH).desired_width(f32::INFINITY), name, hint)
    })
}

/// It shows dots for what is typed.
pub fn pin_field(ui: &mut Ui, look: Look, rect: Rect, value: &mut String, name: &str) -> Response {
    within(ui, name, rect, |ui| {
        let field = TextEdit::singleline(value).id(ui.scope_id().with("pin")).password(true);
        text_field(ui, look, field.char_limit(MAX_NAME_LENGTH).desired_width(f32::INFINITY), name, name)
    })
}

/// One line of words, in which the Thai layout types Thai. Its name shows while it is empty.
pub fn name_field(ui: &mut Ui, look: Look, rect: Rect, value: &mut String, name: &str) -> Response {
    words_field(ui, look, rect, value, name, name)
}

pub fn words_field(ui: &mut Ui, look: Look, rect: Rect, value: &mut String, name: &str, hint: &str) -> Response {
    within(ui, name, rect, |ui| {
        let id = ui.scope_id().with("name");
        let is_focused = ui.memory(|memory| memory.has_focus(id));
        // egui's caret is one off for each ำ, which is drawn as two glyphs.
        let mut shown = if is_focused { split_sara_am(value) } else { value.clone() };
        let field =
            TextEdit::singleline(&mut shown).id(id).char_limit(2 * MAX_NAME_LENGTH + 1).desired_width(f32::INFINITY);
        let response = text_field(ui, look, field, name, hint);
        if response.changed() {
            *value = join_sara_am(&shown);
        }
        if response.has_focus() {
            keyboard::note_field_of_words(ui.ctx(), id);
        }
        response
    })
}

/// A number to type, drag, or step with the arrow keys. It cannot leave its range.
pub fn number_field(ui: &mut Ui, look: Look, rect: Rect, value: &mut u16, range: RangeInclusive<u16>, name: &str) {
    within(ui, name, rect, |ui| {
        let style = ui.style_mut();
        style.drag_value_text_style = egui::TextStyle::Heading;
        style.spacing.interact_size = rect.size();
        let widgets = &mut style.visuals.widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.weak_bg_fill = look.colours.card;
        }
        let read = |text: &str| plain_text(text).trim().parse().ok();
        let field = DragValue::new(value).range(range).speed(0.1).custom_parser(read);
        strip(ui, rect, Align::Min, |ui| {
            ui.add_sized(rect.size(), field).accessible_name(name.replace(WORD_BREAK, ""))
        });
    });
}

/// A menu that opens from a button. Returns the entry that was chosen.
pub fn menu<T>(button: &Response, look: Look, entries: impl IntoIterator<Item = (T, String)>) -> Option<T> {
    let popup = Popup::menu(button).show(|ui| {
        let entries = Vec::from_iter(entries.into_iter().map(|(value, name)| (value, Button::new(name))));
        let widest = entries.iter().map(|(_, entry)| entry.width(ui)).fold(0.0, f32::max);
        let width = widest.clamp(300.0, 500.0).max(button.rect.width());
        let mut chosen = None;
        ScrollArea::vertical().max_height(7.5 * KEY_HEIGHT).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, (value, entry)) in entries.into_iter().enumerate() {
                let (_, rect) = ui.allocate_space(vec2(width, KEY_HEIGHT));
                let entry = |ui: &mut Ui| entry.style(Style::Quiet).show_at(ui, look, rect).clicked();
                if within(ui, &index.to_string(), rect, entry) {
                    chosen = Some(value);
                    ui.close();
                }
            }
        });
        chosen
    });
    popup?.inner
}

/// The three levels, which their number keys choose too.
pub fn level_choices(ui: &mut Ui, look: Look, rect: Rect, level: &mut Level) {
    let typed = commands::given_number(ui, Command::Level, Level::ALL.len());
    if let Some(number) = typed
        && !ui.ctx().text_edit_focused()
    {
        *level = Level::ALL[number];
    }
    choices(ui, look, rect, level, &Level::ALL.map(|level| (level, look.words.game(level.game()))));
}
