//! The answer editor: a row of tokens whose brackets always match, and a caret between them.
//!
//! The row is the canonical text, so typing that text key by key gives that answer. The gates are
//! here too, and so they are the same for the keypad, the keyboard and pasting.

mod history;
mod in_order;
mod insert;
mod keys;
mod row;
mod spelling;
mod steps;
#[cfg(test)]
mod tests;
mod workings;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::expr::{BinaryOp, Bracket, Expr, Span, Spanned, Token};
use crate::games::{Operator, Placing, Rules};
use crate::rules::{Question, Rule, Verdict};
use history::UndoStack;
pub use keys::{KeyFace, UsualSummand};
use row::{BracketEnding, TokenRow};
use spelling::Spelling;
pub use steps::{StepTile, Steps};
pub use workings::{Building, Workings};

/// The most tokens in a row, and the most brackets inside one another.
const MAX_TOKENS: usize = 100;
const MAX_DEPTH: usize = 12;

/// A key that writes something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Symbol {
    /// The question's number at this position. The results of steps are counted on from there.
    Tile(usize),
    Join,
    Variable,
    Binary(BinaryOp),
    Factorial,
    Open,
    Close,
    SquareRoot,
    Root,
    Sum,
    /// It fills the sum that the caret is in, and leaves it.
    Summand(UsualSummand),
}

impl Symbol {
    /// The operator that a game must have for this key to be live.
    pub fn needs(self) -> Option<Operator> {
        match self {
            Self::Tile(_) | Self::Join | Self::Open | Self::Close => None,
            Self::Binary(op) => Some(Operator::Binary(op)),
            Self::Factorial => Some(Operator::Factorial),
            Self::SquareRoot | Self::Root => Some(Operator::Root),
            Self::Sum | Self::Variable | Self::Summand(_) => Some(Operator::Sum),
        }
    }

    pub fn is_allowed(self, rules: &Rules) -> bool {
        self.needs().is_none_or(|operator| rules.allows(operator)) && (self != Self::Join || rules.joins_digits())
    }
}

/// Whether a move of the caret drags the selection along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaretMove {
    Move,
    Select,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Press(Symbol),
    Type(char),
    Paste(String),
    Left(CaretMove),
    Right(CaretMove),
    /// To a place between tokens; past the end means the end.
    Place(usize, CaretMove),
    /// To the next slot of the root or sum that the caret is in, or out of its last.
    Leave,
    SelectAll,
    Backspace,
    Delete,
    Clear,
    Undo,
    Redo,
}

/// Why an edit changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Locked(Operator),
    NotDrawn(u32),
    Spent(u32),
    Joined,
    JoinedResult,
    /// The digits keep their order, and the caret is past the last.
    NoDigitLeft,
    /// A step that breaks a rule.
    Breaks(Rule),
    /// For a beginner: a step that would go below zero, or a division that leaves something over.
    BelowZero,
    Uneven,
    /// A sign needs a tile before it.
    NothingPicked,
    /// A summand's key was pressed where no sum waits for one.
    NoSumToFill,
    /// Brackets, sums, and results that no tile can show.
    NeedsFormula,
    Equals,
    UnknownKey,
    Full,
    /// What the referee says of pasted text that cannot go in.
    Pasted(Verdict),
}

/// The root or sum that the next key writes into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enclosure {
    pub bracket: Bracket,
    pub tokens: Range<usize>,
    /// The place after the slot that the caret is in.
    exit: usize,
}

impl Enclosure {
    pub fn is_in_last_slot(&self) -> bool {
        self.exit == self.tokens.end
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct State {
    row: TokenRow,
    caret: usize,
    anchor: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Editor {
    question: Question,
    state: State,
    spelling: Option<Spelling>,
    history: UndoStack<State>,
}

impl Editor {
    pub fn new(question: Question) -> Self {
        Self { state: State::blank(&question), question, spelling: None, history: UndoStack::default() }
    }

    pub fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let spelling = self.spelling.take();
        if let (Edit::Type(character), Some(spelling)) = (edit, spelling)
            && let Some(result) = self.spell(spelling, *character)
        {
            return result;
        }
        match edit {
            Edit::Undo => self.history.undo(&mut self.state),
            Edit::Redo => self.history.redo(&mut self.state),
            Edit::Type(character) => self.type_character(*character)?,
            Edit::Press(symbol) => self.change(|state, question| state.press(*symbol, question))?,
            Edit::Paste(text) => self.change(|state, question| state.paste(text, question))?,
            Edit::Backspace | Edit::Delete if self.keeps_order() => self.change(|state, _| {
                state.erase_sign(*edit == Edit::Backspace);
                Ok(())
            })?,
            Edit::Backspace => self.change(|state, _| state.erase(state.caret.checked_sub(1)))?,
            Edit::Delete => self.change(|state, _| state.erase(Some(state.caret)))?,
            Edit::Clear => self.change(|state, question| {
                *state = State::blank(question);
                Ok(())
            })?,
            Edit::Left(reach) => {
                let place = match self.selection() {
                    Some(selection) if *reach == CaretMove::Move => selection.start,
                    _ => self.state.caret.saturating_sub(1),
                };
                self.state.place(place, *reach);
            }
            Edit::Right(reach) => {
                let place = match self.selection() {
                    Some(selection) if *reach == CaretMove::Move => selection.end,
                    _ => self.state.caret + 1,
                };
                self.state.place(place, *reach);
                if *reach == CaretMove::Move {
                    self.state.leave_filled_roots();
                }
            }
            Edit::Place(place, reach) => self.state.place(*place, *reach),
            Edit::Leave => {
                self.state
                    .place(self.enclosure().map_or(self.state.caret, |enclosure| enclosure.exit), CaretMove::Move);
                self.state.leave_filled_roots();
            }
            Edit::SelectAll => {
                self.state.anchor = Some(0);
                self.state.caret = self.state.row.len();
            }
        }
        Ok(())
    }

    /// Makes a change whole or not at all, as one step to undo.
    fn change(&mut self, change: impl FnOnce(&mut State, &Question) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let mut state = self.state.clone();
        change(&mut state, &self.question)?;
        state.leave_filled_roots();
        if state.row.len() > MAX_TOKENS || state.row.depth() > MAX_DEPTH {
            return Err(Refusal::Full);
        }
        let before = std::mem::replace(&mut self.state, state);
        if before.row != self.state.row {
            self.history.record(before);
        }
        Ok(())
    }

    pub fn caret(&self) -> usize {
        self.state.caret
    }

    pub fn selection(&self) -> Option<Range<usize>> {
        self.state.selection()
    }

    /// Whether nothing has been written, though digits that keep their order stand there from the start.
    pub fn is_empty(&self) -> bool {
        self.state.row == State::blank(&self.question).row
    }

    pub fn keeps_order(&self) -> bool {
        self.question.rules().placing == Placing::InOrder
    }

    /// Whether the caret is in an empty exponent, denominator or root, which takes one number or one bracket.
    pub fn is_in_short_slot(&self) -> bool {
        let State { row, caret, .. } = &self.state;
        let follows_sign = matches!(row.before(*caret), Some(Token::Operator(BinaryOp::Power | BinaryOp::Divide)));
        row.ending(*caret) == BracketEnding::AfterOperand
            || follows_sign && !row.after(*caret).is_some_and(row::opens_operand)
    }

    /// Whether the caret is in a sum that has its start, and nothing to add up yet.
    pub fn lacks_a_summand(&self) -> bool {
        self.state
            .sum_to_fill()
            .is_some_and(|sum| sum.separators.first().is_some_and(|first| *first < self.state.caret))
    }

    /// The innermost, if the caret is in any.
    pub fn enclosure(&self) -> Option<Enclosure> {
        let State { row, caret, .. } = &self.state;
        let group = row.groups_around(*caret).find(|group| group.bracket != Bracket::Round)?;
        Some(Enclosure { bracket: group.bracket, tokens: group.range(), exit: group.slot_at(*caret).end + 1 })
    }

    pub fn is_spent(&self, tile: usize) -> bool {
        self.state.row.holds_tile(tile)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// The tokens, with their spans in [`Self::text`].
    pub fn tokens(&self) -> Vec<Spanned> {
        self.question.written(self.written(0..self.state.row.len()).1)
    }

    pub fn text(&self) -> String {
        self.written(0..self.state.row.len()).0
    }

    /// The selection, or else everything.
    pub fn copied_text(&self) -> String {
        self.written(self.selection().unwrap_or(0..self.state.row.len())).0
    }

    fn written(&self, range: Range<usize>) -> (String, Vec<Spanned>) {
        self.state.row.written(range, self.question.rules().placing)
    }

    /// The formula, if no slot is empty.
    pub fn formula(&self) -> Option<Expr> {
        if self.first_gap().is_some() {
            return None;
        }
        crate::expr::parse_formula(&self.text())
    }

    /// The first place between fixed digits that lacks a sign. Beside a bracket, the text alone would read as a product.
    pub fn gap(&self) -> Option<Span> {
        self.first_gap().map(|index| self.tokens()[index].span)
    }

    fn first_gap(&self) -> Option<usize> {
        (0..self.state.row.len()).find(|index| self.state.row.after(*index) == Some(&Token::Gap))
    }

    /// Where digits keep their order: all that stands before the first gap, if that is a formula.
    pub fn beginning(&self) -> Option<Expr> {
        if self.is_empty() {
            return None;
        }
        crate::expr::parse_formula(&self.written(0..self.first_gap()?).0)
    }

    /// The formula with a variable in each empty slot, so that its finished parts can be found.
    pub fn draft(&self) -> Option<Expr> {
        let mut text = String::new();
        let mut wants_operand = true;
        let mut number_end = None;
        for Spanned { token, span } in self.tokens() {
            let is_number = matches!(token, Token::Number(_));
            if wants_operand && !row::opens_operand(&token) && token != Token::OpeningMinus {
                text.push_str(" k");
            }
            if !is_number || number_end != Some(span.start) {
                text.push(' ');
            }
            text.push_str(&if token == Token::Gap { "+k+".to_owned() } else { token.to_string() });
            wants_operand = !row::ends_operand(&token);
            number_end = is_number.then_some(span.end);
        }
        crate::expr::parse_formula(&(text + if wants_operand { " k" } else { "" }))
    }
}

impl State {
    fn blank(question: &Question) -> Self {
        match question.rules().placing {
            Placing::InOrder => Self::with_gaps(question.numbers()),
            Placing::Apart | Placing::Joinable => Self::default(),
        }
    }

    fn place(&mut self, place: usize, reach: CaretMove) {
        self.anchor = (reach == CaretMove::Select).then(|| self.anchor.unwrap_or(self.caret));
        self.caret = place.min(self.row.len());
    }

    /// What lies between anchor and caret, widened to whole brackets.
    fn selection(&self) -> Option<Range<usize>> {
        let anchor = self.anchor.filter(|anchor| *anchor != self.caret)?;
        Some(self.row.widened(anchor.min(self.caret)..anchor.max(self.caret)))
    }

    fn remove_selection(&mut self) -> bool {
        let selection = self.selection();
        self.anchor = None;
        selection.map(|selection| self.remove(selection)).is_some()
    }

    fn remove(&mut self, range: Range<usize>) {
        self.caret = range.start;
        self.row.remove(range);
    }

    /// Backspace or Delete, on the token at `index`.
    fn erase(&mut self, index: Option<usize>) -> Result<(), Refusal> {
        let had_selection = self.remove_selection();
        let Some(index) = index.filter(|index| !had_selection && *index < self.row.len()) else { return Ok(()) };
        let is_backwards = index < self.caret;
        let Some(group) = self.row.group_of(index) else {
            self.remove(index..index + 1);
            return Ok(());
        };
        let is_leaving = if is_backwards { index == group.open } else { index == group.close };
        if group.is_empty() {
            self.remove(group.range());
        } else if !is_leaving {
            self.caret = if is_backwards { index } else { index + 1 };
        } else if group.bracket.slots() == 1 {
            self.row.remove(group.close..group.close + 1);
            self.row.remove(group.open..group.open + 1);
            self.caret -= 1;
        } else {
            // The slots of a sum make no sense without it, so the next press takes them all.
            self.anchor = Some(group.open);
            self.caret = group.close + 1;
        }
        Ok(())
    }
}
