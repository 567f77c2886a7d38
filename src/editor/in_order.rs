//! The keys where the digits stand fixed. Between each two there is a sign, a gap for one, or a join.
//!
//! A sign goes into the next place that takes one, so an answer can be pressed sign by sign. A typed digit moves the
//! caret over that digit, so its canonical text can be typed too.

use super::insert::pieces_of;
use super::row::{ends_operand, opens_operand};
use super::{Refusal, State, Symbol};
use crate::expr::{BinaryOp, Bracket, Expr, Numeral, Token};
use crate::games::Placing;
use crate::rules::{NumberFoul, Question, Rule};

impl State {
    pub(super) fn with_gaps(digits: &[u32]) -> Self {
        let tokens = digits.iter().flat_map(|digit| [Token::Gap, Token::Number(Numeral::Whole(*digit))]);
        let mut state = Self::default();
        tokens.skip(1).for_each(|token| state.write(token));
        Self { caret: 0, ..state }
    }

    pub(super) fn holding(formula: &Expr) -> Self {
        let mut state = Self::default();
        for token in pieces_of(formula, Placing::InOrder) {
            let is_opening = token == Token::Operator(BinaryOp::Subtract) && state.is_at_opening();
            state.write(if is_opening { Token::OpeningMinus } else { token });
        }
        state
    }

    pub(super) fn press_in_order(&mut self, symbol: Symbol, question: &Question) -> Result<(), Refusal> {
        self.trim_selection();
        let has_minus = (0..self.row.len()).any(|place| self.row.after(place) == Some(&Token::OpeningMinus));
        match symbol {
            Symbol::Open | Symbol::Close if self.selection().is_some() => self.open(Bracket::Round),
            Symbol::Binary(BinaryOp::Subtract) if self.is_at_opening() && !has_minus => self.write(Token::OpeningMinus),
            Symbol::Binary(op) => {
                self.pass_selection(op != BinaryOp::Add);
                self.set_sign(op)?;
            }
            Symbol::Join => self.join()?,
            Symbol::Open => {
                if self.row.before(self.caret).is_some_and(ends_operand) {
                    let sign = if let Some(Token::Operator(op)) = self.row.after(self.caret) {
                        *op
                    } else {
                        BinaryOp::Multiply
                    };
                    self.set_sign(sign)?;
                }
                let slot = self.row.slot_at(self.caret);
                self.row.insert(slot.end, Token::Close);
                self.write(Token::Open(Bracket::Round));
            }
            Symbol::Close => {
                self.pass_operand();
                self.close();
            }
            Symbol::Tile(tile) => {
                let digit = question.numbers().get(tile).map(|digit| Token::Number(Numeral::Whole(*digit)));
                let place = (1..=self.row.len()).find(|place| self.row.before(*place) == digit.as_ref());
                self.caret = place.unwrap_or(self.caret);
                self.anchor = None;
            }
            // The gates have refused the others.
            _ => {}
        }
        self.open_gaps();
        Ok(())
    }

    /// Moves the caret over the next digit, which is joined to one that it was typed straight after.
    pub(super) fn pass_digit(&mut self, digit: u32) -> Result<(), Refusal> {
        self.anchor = None;
        let next = (self.caret..self.row.len()).find_map(|place| match self.row.after(place) {
            Some(Token::Number(Numeral::Whole(due))) => Some((place, *due)),
            _ => None,
        });
        match (next.ok_or(Refusal::NoDigitLeft)?, self.row.before(self.caret)) {
            ((_, due), _) if due != digit => {
                return Err(Refusal::Breaks(Rule::Numbers(NumberFoul::OutOfOrder { due })));
            }
            ((place, _), Some(Token::Number(_))) if place == self.caret + 1 => self.join()?,
            ((place, _), _) => self.caret = place + 1,
        }
        Ok(())
    }

    /// Backspace or Delete: the digits stay, and the nearest sign, join or pair of brackets goes.
    pub(super) fn erase_sign(&mut self, is_backwards: bool) {
        let selection = self.selection();
        self.anchor = None;
        if let Some(selection) = selection {
            self.caret = selection.start;
            for index in selection.clone().rev() {
                if !self.erase_token(index) && index > selection.start {
                    self.part_digits(index);
                }
            }
        } else {
            let caret = self.caret;
            let end = self.row.len();
            let places: Vec<usize> = if is_backwards { (1..=caret).rev().collect() } else { (caret..end).collect() };
            places.into_iter().find(|place| self.erase_at(*place, place - usize::from(is_backwards)));
        }
        self.open_gaps();
    }

    /// Erases the join at `place`, or else the token beside it. Says whether there was anything to erase.
    fn erase_at(&mut self, place: usize, token: usize) -> bool {
        if self.part_digits(place) {
            self.caret = place;
        } else if let Some(group) = self.row.group_of(token) {
            self.erase_token(group.close);
            self.erase_token(group.open);
            self.caret = token - usize::from(token == group.close);
        } else if self.erase_token(token) {
            self.caret = token;
        } else {
            return false;
        }
        true
    }

    fn erase_token(&mut self, index: usize) -> bool {
        let leaves_gap = match self.row.after(index) {
            Some(Token::Operator(_)) => true,
            Some(Token::OpeningMinus | Token::Open(_) | Token::Close) => false,
            _ => return false,
        };
        self.row.remove(index..index + 1);
        if leaves_gap {
            self.row.insert(index, Token::Gap);
        }
        true
    }

    fn part_digits(&mut self, place: usize) -> bool {
        let is_join = self.row.is_join(place);
        if is_join {
            self.row.insert(place, Token::Gap);
        }
        is_join
    }

    /// A bracket that parts two joined digits needs a sign beside it.
    fn open_gaps(&mut self) {
        for place in (1..self.row.len()).rev() {
            let touches =
                self.row.before(place).is_some_and(ends_operand) && self.row.after(place).is_some_and(opens_operand);
            if touches && !self.row.is_join(place) {
                self.row.insert(place, Token::Gap);
                self.caret += usize::from(place < self.caret);
            }
        }
    }

    fn is_at_opening(&self) -> bool {
        self.selection().is_none() && (0..self.caret).all(|place| matches!(self.row.after(place), Some(Token::Open(_))))
    }

    /// Leaves out the signs at the ends of the selection, which no bracket can hold.
    fn trim_selection(&mut self) {
        let inside = self.selection().unwrap_or_default();
        let start = inside.clone().find(|index| self.row.after(*index).is_some_and(opens_operand));
        let last = inside.rev().find(|index| self.row.after(*index).is_some_and(ends_operand));
        self.anchor = start;
        self.caret = last.map_or(self.caret, |last| last + 1);
    }

    /// Moves the caret to the end of a number: the one before a gap that it stands after, or else the next.
    fn pass_operand(&mut self) {
        self.anchor = None;
        if self.row.before(self.caret) == Some(&Token::Gap) {
            self.caret -= 1;
        } else if !self.row.before(self.caret).is_some_and(ends_operand) {
            let digit =
                (self.caret..self.row.len()).find(|place| matches!(self.row.after(*place), Some(Token::Number(_))));
            self.caret = digit.map_or(self.caret, |digit| self.row.operand_at(digit).end);
        }
    }

    /// Moves the caret to the next place that takes a sign, and clears that place.
    fn clear_place_for_sign(&mut self) -> Result<(), Refusal> {
        self.pass_operand();
        while self.row.after(self.caret) == Some(&Token::Close) {
            self.caret += 1;
        }
        if matches!(self.row.after(self.caret).ok_or(Refusal::NoDigitLeft)?, Token::Gap | Token::Operator(_)) {
            self.row.remove(self.caret..self.caret + 1);
        }
        Ok(())
    }

    fn set_sign(&mut self, op: BinaryOp) -> Result<(), Refusal> {
        self.clear_place_for_sign()?;
        self.write(Token::Operator(op));
        Ok(())
    }

    fn join(&mut self) -> Result<(), Refusal> {
        self.clear_place_for_sign()?;
        self.caret = self.row.is_join(self.caret).then_some(self.caret + 1).ok_or(Refusal::JoinedResult)?;
        Ok(())
    }
}
