//! The keys of a round: those that write, those that edit, and those beside them.

use serde::{Deserialize, Serialize};

use super::{Action, ButtonView, Maths};
use crate::course::Help;
use crate::editor::{KeyFace, StepTile, Steps, Symbol};
use crate::games::OperatorSet;
use crate::i18n::Words;
use crate::practice::{Conditions, FormulaRound, Moment, RoundPhase};
use crate::rules::Question;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyView {
    pub symbol: Symbol,
    pub name: String,
    pub face: Face,
    pub state: KeyState,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Text(String),
    Formula(Maths),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyState {
    Free,
    Picked,
    Spent,
    /// The round takes no typing now.
    Resting,
    /// A digit that has not been drawn yet.
    Hidden,
    /// With the level or the set that opens it.
    Locked(String),
}

impl KeyView {
    pub(super) fn of_step_tile(tile: StepTile, steps: &Steps, words: Words) -> Self {
        Self {
            symbol: Symbol::Tile(tile.id),
            name: words.tile_name(tile.to_string()),
            face: Face::Text(tile.to_string()),
            state: if steps.picked() == Some(tile) { KeyState::Picked } else { KeyState::Free },
        }
    }

    fn of(symbol: Symbol, round: &FormulaRound, words: Words, now: Moment) -> Self {
        let question = round.question();
        let mut name = words.symbol(symbol, question.numbers());
        let face = match (symbol, symbol.face()) {
            (Symbol::Tile(tile), _) => Face::Text(question.numbers().get(tile).map(u32::to_string).unwrap_or_default()),
            (_, KeyFace::Sign(sign)) => Face::Text(sign.into()),
            (_, KeyFace::Formula(tokens)) => Face::Formula(Maths::under_way(tokens, words)),
            (_, KeyFace::Word) => Face::Text(name.clone()),
        };
        let state = match symbol {
            _ if let Some(opener) = opener(symbol, question, words) => {
                name = words.key_locked(name, &opener);
                KeyState::Locked(opener)
            }
            Symbol::Tile(tile) if round.shown(tile, now) == 0.0 => {
                name = "?".to_owned();
                KeyState::Hidden
            }
            Symbol::Tile(tile) if round.workings().editor().is_spent(tile) => KeyState::Spent,
            _ if !round.takes_typing() => KeyState::Resting,
            _ if round.workings().steps().is_some_and(|steps| steps.sign() == Some(symbol)) => KeyState::Picked,
            _ => KeyState::Free,
        };
        Self { symbol, name, face, state }
    }
}

/// The level or the set that opens a key, if it is not open in this question.
fn opener(symbol: Symbol, question: &Question, words: Words) -> Option<String> {
    if symbol.is_allowed(&question.rules()) {
        return None;
    }
    match OperatorSet::ALL.into_iter().find(|set| symbol.is_allowed(&question.with_set(*set).rules())) {
        Some(set) => Some(words.fours_set(set as u8)),
        None => Some(words.game(symbol.needs()?.lowest_level()?)),
    }
}

/// Row by row. A lesson and a room have only the keys that are open.
pub fn writing(round: &FormulaRound, words: Words, now: Moment) -> Vec<Vec<KeyView>> {
    let question = round.question();
    let mut rows = round.workings().keys(question.game(), question.numbers().len());
    if round.lesson().is_some() || round.conditions().is_in_a_room() {
        for row in &mut rows {
            row.retain(|symbol| symbol.is_allowed(&question.rules()));
        }
        rows.retain(|row| !row.is_empty());
    }
    let key = |symbol| KeyView::of(symbol, round, words, now);
    rows.into_iter().map(|row| row.into_iter().map(key).collect()).collect()
}

pub fn digits(round: &FormulaRound) -> Vec<ButtonView> {
    let digits = if round.stated().is_some() { "1234567890" } else { "" };
    digits.chars().map(|digit| Action::Type(digit).button(digit.to_string())).collect()
}

/// Steps need no caret, and so fewer keys. The first lessons need only a way back.
pub fn editing(round: &FormulaRound, words: Words) -> Vec<ButtonView> {
    let workings = round.workings();
    let button = |action: Action, is_useful: bool, name| action.button_if(is_useful && round.takes_typing(), name);
    let undo = button(Action::Undo, workings.can_undo(), words.key_undo());
    if round.is_on_first_tiles() {
        return vec![undo];
    }
    let has_text = !workings.is_empty();
    let mut buttons = Vec::new();
    if workings.steps().is_none() {
        let has_room = has_text || workings.editor().keeps_order();
        buttons.push(button(Action::Left, has_room, words.key_left()));
        buttons.push(button(Action::Right, has_room, words.key_right()));
        buttons.push(button(Action::Backspace, has_text, words.key_backspace()));
    }
    buttons.push(undo);
    buttons.push(button(Action::Redo, workings.can_redo(), words.key_redo()));
    buttons.push(button(Action::Clear, has_text, words.key_clear()));
    buttons
}

pub fn hand_in(round: &FormulaRound, words: Words) -> Option<ButtonView> {
    (!round.is_on_first_tiles()).then(|| Action::HandIn.button_if(round.takes_typing(), words.play_hand_in()))
}

/// The keys for a hint, for calling that there is no solution, and for giving up.
pub fn beside(round: &FormulaRound, words: Words) -> Vec<ButtonView> {
    let is_open = matches!(round.phase(), RoundPhase::Playing | RoundPhase::Copying(_));
    if matches!(round.conditions(), Conditions::Contest | Conditions::Sprint { .. }) {
        return vec![Action::Skip.button_if(is_open, words.play_skip())];
    }
    if round.conditions().waits_for_the_bell() || round.help() == Help::Guided {
        return Vec::new();
    }
    let hint = if round.guide().is_some() { words.hints_next() } else { words.hints_first() };
    let mut buttons = vec![Action::Hint.button_if(round.can_hint(), hint)];
    if round.may_be_called() {
        buttons.push(Action::NoSolution.button_if(is_open, words.play_no_solution()));
    }
    // Where a hint shows every move, nobody is stuck.
    if !round.is_on_first_tiles() {
        // A race shows no answer.
        let name = if round.conditions() == Conditions::Race { words.play_skip() } else { words.play_give_up() };
        buttons.push(Action::GiveUp.button_if(is_open, name));
    }
    buttons
}
