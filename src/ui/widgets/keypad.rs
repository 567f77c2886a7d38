//! The keys on the screen: the drawn digits, the operators, and the keys that edit.

use egui::{Align, Align2, FontId, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::Width::{Fixed, Shares};
use super::{Button, Formula, Icon, Style, hide_from_screen_readers, paint_tile, point_at, pressable};
use crate::course::NextMove;
use crate::editor::{Edit, KeyFace, Symbol};

use crate::games::OperatorSet;
use crate::i18n::Words;
use crate::practice::FormulaRound;
use crate::rules::Question;
use crate::typeset::Mode;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, Type, width};
use crate::ui::{Look, fonts};

/// The height of a tile whose digit suits a key.
const TILE_FACE: f32 = 48.0;

/// What a key or a click asks of the answer.
pub enum AnswerPress {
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

/// The keys that write, row by row. A lesson has only those that it has brought in.
fn writing_keys(round: &FormulaRound) -> Vec<Vec<Symbol>> {
    let mut rows = round.workings().keys(round.question().game(), round.question().numbers().len());
    if round.exercise().is_some() {
        rows.iter_mut().for_each(|row| row.retain(|symbol| symbol.is_allowed(&round.question().rules())));
        rows.retain(|row| !row.is_empty());
    }
    rows
}

/// How many keys high the keypad is. Steps need no caret, and so fewer keys to edit with.
pub fn keypad_rows(round: &FormulaRound) -> usize {
    match round.workings().steps() {
        Some(_) if round.exercise().is_some() => 1,
        Some(_) => 2,
        None => 3,
    }
}

/// A lesson on tiles needs its signs and a way back, and nothing else.
fn first_keypad(ui: &mut Ui, look: Look, rect: Rect, round: &FormulaRound) -> Option<AnswerPress> {
    let [_, signs, undo] = super::columns(rect, [Fixed(0.0), Shares(1.0), Fixed(width::BUTTON)]);
    let keys = writing_keys(round).concat();
    let signs = signs.shrink2(vec2((signs.width() - keys.len() as f32 * width::LABEL).max(0.0) / 2.0, 0.0));
    let mut pressed = None;
    for (symbol, place) in keys.iter().zip(cells(signs, [0, 1], keys.len())) {
        pressed = pressed.or(writing_key(ui, look, place, *symbol, round));
    }
    let button = Button::icon_of(Icon::Undo, Command::Undo, look).enabled(round.workings().can_undo());
    let is_undone = button.show_at(ui, look, undo).clicked();
    if round.pointed_move() == Some(NextMove::Undo) {
        point_at(ui, look, undo, &look.words.key_undo());
    }
    pressed.or(is_undone.then_some(AnswerPress::Command(Command::Undo)))
}

fn writing_key(ui: &mut Ui, look: Look, rect: Rect, symbol: Symbol, round: &FormulaRound) -> Option<AnswerPress> {
    if round.pointed_move() == Some(NextMove::Press(symbol)) {
        point_at(ui, look, rect, &look.words.symbol(symbol, round.question().numbers()));
    }
    symbol_key(ui, look, rect, symbol, round).then_some(AnswerPress::Edit(Edit::Press(symbol)))
}

pub fn keypad(ui: &mut Ui, look: Look, rect: Rect, round: &FormulaRound) -> Option<AnswerPress> {
    if keypad_rows(round) == 1 {
        return first_keypad(ui, look, rect, round);
    }
    let (workings, words, is_live) = (round.workings(), look.words, round.takes_typing());
    let writing = rect.with_max_x(rect.left() + 0.69 * rect.width());
    let editing = rect.with_min_x(writing.right() + 2.0 * GAP);
    let (keys, rows, mut pressed) = (writing_keys(round), keypad_rows(round), None);
    for (row, symbols) in keys.iter().enumerate() {
        for (symbol, place) in symbols.iter().zip(cells(writing, [row, keys.len()], symbols.len())) {
            pressed = pressed.or(writing_key(ui, look, place, *symbol, round));
        }
    }
    let has_text = !workings.is_empty();
    let has_caret_room = has_text || workings.editor().keeps_order();
    let edits = [
        (Icon::Left, words.key_left(), Command::CaretLeft, has_caret_room),
        (Icon::Right, words.key_right(), Command::CaretRight, has_caret_room),
        (Icon::Backspace, words.key_backspace(), Command::RubOut, has_text),
        (Icon::Undo, words.key_undo(), Command::Undo, workings.can_undo()),
        (Icon::Redo, words.key_redo(), Command::Redo, workings.can_redo()),
        (Icon::Bin, words.key_clear(), Command::Clear, has_text),
    ];
    let places: Vec<Rect> = (0..rows - 1).flat_map(|row| cells(editing, [row, rows], 3)).collect();
    let left_out = edits.len() - places.len();
    for ((icon, name, command, is_useful), place) in edits.into_iter().skip(left_out).zip(places) {
        if Button::icon_only(icon, name)
            .command(command)
            .enabled(is_live && is_useful)
            .show_at(ui, look, place)
            .clicked()
        {
            pressed = Some(AnswerPress::Command(command));
        }
    }
    let place = cells(editing, [rows - 1, rows], 1).next()?;
    if round.pointed_move() == Some(NextMove::HandIn) {
        point_at(ui, look, place, &words.play_hand_in());
    }
    let is_handed_in = Button::primary(words.play_hand_in()).enabled(is_live).show_at(ui, look, place).clicked();
    is_handed_in.then_some(AnswerPress::Command(Command::Confirm)).or(pressed)
}

/// The level or the set that opens a key, if it is not open in this question.
fn opener(words: Words, symbol: Symbol, question: &Question) -> Option<String> {
    let set = OperatorSet::ALL.into_iter().find(|set| symbol.is_allowed(&question.with_set(*set).rules()));
    match set {
        _ if symbol.is_allowed(&question.rules()) => None,
        Some(set) => Some(words.fours_set(set as u8)),
        None => Some(words.game(symbol.needs()?.lowest_level()?)),
    }
}

fn symbol_key(ui: &mut Ui, look: Look, rect: Rect, symbol: Symbol, round: &FormulaRound) -> bool {
    let (question, id) = (round.question(), ui.scope_id().with(symbol));
    let name = look.words.symbol(symbol, question.numbers());
    if let Some(opener) = opener(look.words, symbol, question) {
        let name = look.words.key_locked(name, &opener);
        pressable(ui, look, rect, id, &name, Style::Disabled);
        // It says what opens it, so it stays easy to read.
        let ink = look.colours.muted;
        let (top, bottom) = rect.shrink(3.0).split_top_bottom_at_fraction(0.58);
        key_face(ui, look, top, symbol, 20.0, ink);
        let label = ui.painter().text(
            bottom.center() + vec2(7.0, -1.0),
            Align2::CENTER_CENTER,
            opener,
            FontId::proportional(13.0),
            ink,
        );
        Icon::Lock.paint(ui.painter(), pos2(label.left() - 10.0, bottom.center().y), 12.0, ink);
        // A click goes on to the editor's gate, which says why nothing is written.
        let response = ui.interact(rect, id.with("locked"), Sense::CLICK);
        hide_from_screen_readers(&response);
        return response.on_hover_text(name).clicked();
    }
    let Symbol::Tile(tile) = symbol else {
        let style = match round.workings().steps().and_then(|steps| steps.sign()) {
            _ if !round.takes_typing() => Style::Disabled,
            Some(sign) if sign == symbol => Style::Selected,
            _ => Style::Plain,
        };
        let (response, ink) = pressable(ui, look, rect, id, &name, style);
        key_face(ui, look, rect.shrink(4.0), symbol, (0.6 * rect.height()).clamp(30.0, 56.0).round(), ink);
        if let Some(letter) = symbol.shortcut().filter(char::is_ascii_alphabetic).filter(|_| symbol != Symbol::Variable)
        {
            ui.painter().text(
                rect.right_top() + vec2(-8.0, 2.0),
                Align2::RIGHT_TOP,
                letter,
                Type::Small.font(),
                look.colours.muted,
            );
        }
        return response.on_hover_text(name).clicked();
    };

    let (is_shown, is_spent) = (round.shown(tile, look.now) > 0.0, round.workings().editor().is_spent(tile));
    let style = if round.takes_typing() && !is_spent { Style::Soft } else { Style::Disabled };
    // A spent tile sinks into the keypad.
    let sunk = ui.ctx().animate_bool(id, is_spent);
    let (response, ink) = pressable(ui, look, rect.shrink(4.0 * sunk), id, if is_shown { &name } else { "?" }, style);
    match question.numbers().get(tile).filter(|_| is_shown) {
        Some(digit) if style == Style::Soft => paint_tile(ui.painter(), rect, TILE_FACE, look.colours.tile, digit),
        Some(digit) => {
            let font = FontId::new((32.0 - 10.0 * sunk).round(), fonts::bold());
            let face = ui.painter().text(rect.center() - vec2(0.0, 2.0), Align2::CENTER_CENTER, digit, font, ink);
            let tick = pos2(face.right() + 1.5 * GAP, rect.center().y);
            if is_spent && tick.x + 2.0 * GAP <= rect.right() {
                Icon::Tick.paint(ui.painter(), tick, 14.0, ink);
            }
        }
        None => {}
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
            let formula =
                Formula::in_mode(&tokens, if symbol == Symbol::Variable { size } else { 0.85 * size }, Mode::Editing);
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
