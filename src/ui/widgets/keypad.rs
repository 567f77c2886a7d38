//! The keys on the screen: the drawn digits, the operators, and the keys that edit.

use egui::{Align, Align2, FontId, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::{Button, Formula, Icon, Style, pressable};
use crate::editor::{Edit, Reach, Symbol};
use crate::expr::{BinaryOp, Bracket, Spanned, Token, Variable};
use crate::practice::Round;
use crate::rules::Game;
use crate::typeset::Mode;
use crate::ui::theme::{GAP, Type};
use crate::ui::{Look, fonts};

const BASIC: [Symbol; 7] = [
    Symbol::Binary(BinaryOp::Add),
    Symbol::Binary(BinaryOp::Subtract),
    Symbol::Binary(BinaryOp::Multiply),
    Symbol::Binary(BinaryOp::Divide),
    Symbol::Binary(BinaryOp::Power),
    Symbol::Open,
    Symbol::Close,
];
const HIGHER: [Symbol; 5] = [Symbol::SquareRoot, Symbol::Root, Symbol::Factorial, Symbol::Sum, Symbol::Variable];

pub enum Press {
    Edit(Edit),
    HandIn,
}

/// `count` equal places side by side in row `row` of three.
fn cells(area: Rect, row: u8, count: usize) -> impl Iterator<Item = Rect> {
    let step = (area.size() + Vec2::splat(GAP)) / vec2(count as f32, 3.0);
    (0..count).map(move |column| {
        Rect::from_min_size(area.min + step * vec2(column as f32, row.into()), step - Vec2::splat(GAP))
    })
}

pub fn keypad(ui: &mut Ui, look: Look, rect: Rect, round: &Round) -> Option<Press> {
    let (editor, words, is_live) = (round.editor(), look.words, round.takes_typing());
    let writing = rect.with_max_x(rect.left() + 0.69 * rect.width());
    let editing = rect.with_min_x(writing.right() + 2.0 * GAP);
    let mut pressed = None;

    let tiles: Vec<Symbol> = (0..round.question().numbers().len()).map(Symbol::Tile).collect();
    for (row, symbols) in (0..).zip([&tiles[..], &BASIC, &HIGHER]) {
        for (symbol, place) in symbols.iter().zip(cells(writing, row, symbols.len())) {
            if symbol_key(ui, look, place, *symbol, round) {
                pressed = Some(Press::Edit(Edit::Press(*symbol)));
            }
        }
    }
    let has_text = !editor.is_empty();
    let edits = [
        (Icon::Left, words.key_left(), Edit::Left(Reach::Move), has_text),
        (Icon::Right, words.key_right(), Edit::Right(Reach::Move), has_text),
        (Icon::Backspace, words.key_backspace(), Edit::Backspace, has_text),
        (Icon::Undo, words.key_undo(), Edit::Undo, editor.can_undo()),
        (Icon::Redo, words.key_redo(), Edit::Redo, editor.can_redo()),
        (Icon::Bin, words.key_clear(), Edit::Clear, has_text),
    ];
    for ((icon, name, edit, is_useful), place) in
        edits.into_iter().zip(cells(editing, 0, 3).chain(cells(editing, 1, 3)))
    {
        if Button::icon_only(icon, name).enabled(is_live && is_useful).show_at(ui, look, place).clicked() {
            pressed = Some(Press::Edit(edit));
        }
    }
    let hand_in = Button::primary(words.play_hand_in()).enabled(is_live);
    let is_handed_in = cells(editing, 2, 1).next().is_some_and(|place| hand_in.show_at(ui, look, place).clicked());
    is_handed_in.then_some(Press::HandIn).or(pressed)
}

fn symbol_key(ui: &mut Ui, look: Look, rect: Rect, symbol: Symbol, round: &Round) -> bool {
    let (question, id) = (round.question(), ui.scope_id().with(symbol));
    let name = look.words.symbol(symbol, question.numbers());
    let missing = symbol.needs().filter(|operator| !question.game().rules().allows(*operator));
    if let Some(level) = missing.and_then(|operator| operator.lowest_level()).and_then(Game::level_number) {
        let name = look.words.key_locked(name, level);
        pressable(ui, look, rect, id, &name, Style::Disabled);
        // It says which level opens it, so it stays easy to read.
        let ink = look.colours.muted;
        let (top, bottom) = rect.shrink(3.0).split_top_bottom_at_fraction(0.58);
        key_face(ui, look, top, symbol, 20.0, ink);
        let label = ui.painter().text(
            bottom.center() + vec2(7.0, -1.0),
            Align2::CENTER_CENTER,
            look.words.level_name(level),
            FontId::proportional(13.0),
            ink,
        );
        Icon::Lock.paint(ui.painter(), pos2(label.left() - 10.0, bottom.center().y), 12.0, ink);
        // A click goes on to the editor's gate, which says why nothing is written.
        return ui.interact(rect, id.with("locked"), Sense::CLICK).on_hover_text(name).clicked();
    }
    let Symbol::Tile(tile) = symbol else {
        let (response, ink) =
            pressable(ui, look, rect, id, &name, if round.takes_typing() { Style::Plain } else { Style::Disabled });
        key_face(ui, look, rect.shrink(4.0), symbol, 30.0, ink);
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

    let (is_shown, is_spent) = (round.shown(tile, look.now) > 0.0, round.editor().is_spent(tile));
    let style = if round.takes_typing() && !is_spent { Style::Soft } else { Style::Disabled };
    // A spent tile sinks into the keypad.
    let sunk = ui.ctx().animate_bool_with_time(id, is_spent, 0.12);
    let (response, ink) = pressable(ui, look, rect.shrink(4.0 * sunk), id, if is_shown { &name } else { "?" }, style);
    if let Some(digit) = question.numbers().get(tile).filter(|_| is_shown) {
        let font = FontId::new((32.0 - 10.0 * sunk).round(), fonts::bold());
        ui.painter().text(rect.center() - vec2(0.0, 2.0), Align2::CENTER_CENTER, digit, font, ink);
    }
    if is_spent {
        Icon::Tick.paint(ui.painter(), rect.right_center() - vec2(22.0, 0.0), 14.0, ink);
    }
    response.clicked()
}

/// A key shows what it writes, with its empty slots.
pub fn key_face(ui: &Ui, look: Look, rect: Rect, symbol: Symbol, size: f32, ink: egui::Color32) {
    let character = match symbol {
        Symbol::Binary(BinaryOp::Add) => '+',
        Symbol::Binary(BinaryOp::Subtract) => '−',
        Symbol::Binary(BinaryOp::Multiply) => '×',
        Symbol::Binary(BinaryOp::Divide) => '÷',
        Symbol::Open => '(',
        Symbol::Close => ')',
        Symbol::Sum => '∑',
        _ => {
            let tokens = match symbol {
                Symbol::Binary(op) => vec![Token::Operator(op)],
                Symbol::SquareRoot => vec![Token::Open(Bracket::SquareRoot), Token::Close],
                Symbol::Root => vec![Token::Open(Bracket::Root), Token::Separator, Token::Close],
                Symbol::Factorial => vec![Token::Bang],
                _ => vec![Token::Variable(Variable::I)],
            };
            let tokens: Vec<Spanned> = tokens.into_iter().map(Spanned::from).collect();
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
