//! The keys on the screen: the drawn digits, the operators, and the keys that edit.

use egui::{Align, Align2, FontId, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::Width::{Fixed, Shares};
use super::{Button, Formula, Icon, Style, hide_from_screen_readers, paint_tile, point_at, pressable};
use crate::editor::{Edit, KeyFace, Symbol};
use crate::typeset::Mode;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, Type, width};
use crate::ui::{Look, fonts};
use crate::view::{Action, ButtonView, Face, KeyState, KeyView, RoundView};

/// The height of a tile whose digit suits a key.
const TILE_FACE: f32 = 48.0;
const EDITS_IN_A_ROW: usize = 3;

/// What a key or a click asks of the answer.
pub enum AnswerPress {
    Act(Action),
    Edit(Edit),
    Command(Command),
}

/// `count` equal places side by side in row `row` of `rows`.
fn cells(area: Rect, [row, rows]: [usize; 2], count: usize) -> impl Iterator<Item = Rect> {
    let step = (area.size() + Vec2::splat(GAP)) / vec2(count as f32, rows as f32);
    (0..count).map(move |column| {
        Rect::from_min_size(area.min + step * vec2(column as f32, row as f32), step - Vec2::splat(GAP))
    })
}

/// How many keys high the keypad is.
pub fn keypad_rows(view: &RoundView) -> usize {
    view.edits.len() / EDITS_IN_A_ROW + 1
}

pub fn keypad(ui: &mut Ui, look: Look, rect: Rect, view: &RoundView) -> Option<Action> {
    let Some(hand_in) = &view.hand_in else { return first_keypad(ui, look, rect, view) };
    let writing = rect.with_max_x(rect.left() + 0.69 * rect.width());
    let editing = rect.with_min_x(writing.right() + 2.0 * GAP);
    let rows = keypad_rows(view);
    let mut pressed = None;
    for (row, keys) in view.keys.iter().enumerate() {
        for (key, place) in keys.iter().zip(cells(writing, [row, view.keys.len()], keys.len())) {
            pressed = pressed.or(writing_key(ui, look, place, key, view.pointed));
        }
    }
    let places = (0..rows - 1).flat_map(|row| cells(editing, [row, rows], EDITS_IN_A_ROW));
    for (edit, place) in view.edits.iter().zip(places) {
        pressed = editing_key(ui, look, place, edit, view.pointed).or(pressed);
    }
    let place = cells(editing, [rows - 1, rows], 1).next()?;
    if view.pointed == Some(hand_in.action) {
        point_at(ui, look, place, &hand_in.name);
    }
    let button = Button::primary(hand_in.name.clone()).enabled(hand_in.is_enabled);
    if button.show_at(ui, look, place).clicked() { Some(hand_in.action) } else { pressed }
}

/// One row of signs, or of digits to say what a step makes, and the way back.
fn first_keypad(ui: &mut Ui, look: Look, rect: Rect, view: &RoundView) -> Option<Action> {
    let [_, signs, undo] = super::columns(rect, [Fixed(0.0), Shares(1.0), Fixed(width::BUTTON)]);
    if !view.digits.is_empty() {
        let [digits, undo] = super::columns(rect, [Shares(1.0), Fixed(width::WORD)]);
        return digit_keys(ui, look, digits, view).or(editing_key(ui, look, undo, view.edits.first()?, view.pointed));
    }
    let keys: Vec<_> = view.keys.iter().flatten().collect();
    let signs = signs.shrink2(vec2((signs.width() - keys.len() as f32 * width::LABEL).max(0.0) / 2.0, 0.0));
    let mut pressed = None;
    for (key, place) in keys.iter().zip(cells(signs, [0, 1], keys.len())) {
        pressed = pressed.or(writing_key(ui, look, place, key, view.pointed));
    }
    pressed.or(editing_key(ui, look, undo, view.edits.first()?, view.pointed))
}

fn digit_keys(ui: &mut Ui, look: Look, rect: Rect, view: &RoundView) -> Option<Action> {
    let mut pressed = None;
    for (digit, place) in view.digits.iter().zip(cells(rect, [0, 1], view.digits.len())) {
        let (response, ink) = pressable(ui, look, place, ui.scope_id().with(&digit.name), &digit.name, Style::Plain);
        ui.painter().text(place.center() - vec2(0.0, 4.0), Align2::CENTER_CENTER, &digit.name, Type::Title.font(), ink);
        if view.pointed == Some(digit.action) {
            point_at(ui, look, place, &digit.name);
        }
        pressed = pressed.or(response.clicked().then_some(digit.action));
    }
    pressed
}

fn editing_key(ui: &mut Ui, look: Look, rect: Rect, edit: &ButtonView, pointed: Option<Action>) -> Option<Action> {
    let (icon, command) = match edit.action {
        Action::Left => (Icon::Left, Command::CaretLeft),
        Action::Right => (Icon::Right, Command::CaretRight),
        Action::Backspace => (Icon::Backspace, Command::RubOut),
        Action::Undo => (Icon::Undo, Command::Undo),
        Action::Redo => (Icon::Redo, Command::Redo),
        _ => (Icon::Bin, Command::Clear),
    };
    let button = Button::icon_only(icon, edit.name.clone()).command(command).enabled(edit.is_enabled);
    let is_clicked = button.show_at(ui, look, rect).clicked();
    if pointed == Some(edit.action) {
        point_at(ui, look, rect, &edit.name);
    }
    is_clicked.then_some(edit.action)
}

fn writing_key(ui: &mut Ui, look: Look, rect: Rect, key: &KeyView, pointed: Option<Action>) -> Option<Action> {
    let action = Action::Press(key.symbol);
    if pointed == Some(action) {
        point_at(ui, look, rect, &key.name);
    }
    let is_clicked = match (&key.state, key.symbol) {
        (KeyState::Locked(opener), _) => locked_key(ui, look, rect, key, opener),
        (_, Symbol::Tile(_)) => tile_key(ui, look, rect, key),
        _ => sign_key(ui, look, rect, key),
    };
    is_clicked.then_some(action)
}

fn locked_key(ui: &mut Ui, look: Look, rect: Rect, key: &KeyView, opener: &str) -> bool {
    let id = ui.scope_id().with(key.symbol);
    pressable(ui, look, rect, id, &key.name, Style::Disabled);
    // It says what opens it, so it stays easy to read.
    let ink = look.colours.muted;
    let (top, bottom) = rect.shrink(3.0).split_top_bottom_at_fraction(0.58);
    key_face(ui, look, top, key.symbol, 20.0, ink);
    let middle = bottom.center() + vec2(7.0, -1.0);
    let label = ui.painter().text(middle, Align2::CENTER_CENTER, opener, FontId::proportional(13.0), ink);
    Icon::Lock.paint(ui.painter(), pos2(label.left() - 10.0, bottom.center().y), 12.0, ink);
    // A click goes on to the editor, which says why nothing is written.
    let response = ui.interact(rect, id.with("locked"), Sense::CLICK);
    hide_from_screen_readers(&response);
    response.on_hover_text(&key.name).clicked()
}

fn sign_key(ui: &mut Ui, look: Look, rect: Rect, key: &KeyView) -> bool {
    let style = match key.state {
        KeyState::Free if matches!(key.symbol, Symbol::Summand(_)) => Style::Soft,
        KeyState::Free => Style::Plain,
        KeyState::Picked => Style::Selected,
        _ => Style::Disabled,
    };
    let (response, ink) = pressable(ui, look, rect, ui.scope_id().with(key.symbol), &key.name, style);
    key_face(ui, look, rect.shrink(4.0), key.symbol, (0.6 * rect.height()).clamp(30.0, 56.0).round(), ink);
    if key.symbol != Symbol::Variable
        && let Some(letter) = key.symbol.shortcut().filter(char::is_ascii_alphabetic)
    {
        // After a summand it would read as an exponent.
        let side = if matches!(key.symbol, Symbol::Summand(_)) { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
        ui.painter().text(
            side.pos_in_rect(&rect.shrink2(vec2(8.0, 2.0))),
            side,
            letter,
            Type::Small.font(),
            look.colours.muted,
        );
    }
    response.on_hover_text(&key.name).clicked()
}

fn tile_key(ui: &mut Ui, look: Look, rect: Rect, key: &KeyView) -> bool {
    let id = ui.scope_id().with(key.symbol);
    let is_spent = key.state == KeyState::Spent;
    let style = if key.state == KeyState::Free { Style::Soft } else { Style::Disabled };
    // A spent tile sinks into the keypad.
    let sunk = ui.ctx().animate_bool(id, is_spent);
    let (response, ink) = pressable(ui, look, rect.shrink(4.0 * sunk), id, &key.name, style);
    match (&key.face, &key.state) {
        (Face::Formula(_), _) | (_, KeyState::Hidden) => {}
        (Face::Text(digit), KeyState::Free) => paint_tile(ui.painter(), rect, TILE_FACE, look.colours.tile, digit),
        (Face::Text(digit), _) => {
            let font = FontId::new((32.0 - 10.0 * sunk).round(), fonts::bold());
            let face = ui.painter().text(rect.center() - vec2(0.0, 2.0), Align2::CENTER_CENTER, digit, font, ink);
            let tick = pos2(face.right() + 1.5 * GAP, rect.center().y);
            if is_spent && tick.x + 2.0 * GAP <= rect.right() {
                Icon::Tick.paint(ui.painter(), tick, 14.0, ink);
            }
        }
    }
    response.clicked()
}

pub fn key_face(ui: &Ui, look: Look, rect: Rect, symbol: Symbol, size: f32, ink: egui::Color32) {
    let character = match symbol.face() {
        KeyFace::Sign(character) => character,
        KeyFace::Word => {
            let font = FontId::new((0.62 * size).round(), fonts::bold());
            ui.painter().text(rect.center() - vec2(0.0, 1.0), Align2::CENTER_CENTER, look.words.tile_join(), font, ink);
            return;
        }
        KeyFace::Formula(tokens) => {
            let formula = Formula::in_mode(
                &tokens,
                if matches!(symbol, Symbol::Summand(_)) { 0.75 * size } else { 0.85 * size },
                Mode::Editing,
            );
            return formula.paint(ui.painter(), look, formula.place(rect.expand(3.0), Align::Center), ink);
        }
    };
    let lift = if matches!(symbol, Symbol::Binary(_)) { 0.16 } else { 0.11 };
    ui.painter().text(
        rect.center() - vec2(0.0, lift * size),
        Align2::CENTER_CENTER,
        character,
        FontId::proportional(size),
        ink,
    );
}
