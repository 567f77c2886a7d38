//! What each writing key does to the row.

use std::ops::Range;

use super::row::{BracketEnding, Group, RowItem, ends_operand, opens_operand};
use super::{Refusal, State, Symbol};
use crate::expr::{BinaryOp, Bracket, Expr, Numeral, Token, Variable};
use crate::games::{Operator, Placing};
use crate::rules::{Question, Rule, Verdict, judge};

impl State {
    pub(super) fn press(&mut self, symbol: Symbol, question: &Question) -> Result<(), Refusal> {
        allow(symbol.needs(), question)?;
        if question.rules().placing == Placing::InOrder {
            return self.press_in_order(symbol, question);
        }
        match symbol {
            // Digits are joined by writing them side by side.
            Symbol::Join if question.rules().joins_digits() => {}
            Symbol::Join => return Err(Refusal::Joined),
            Symbol::Tile(tile) => self.write_tile(tile, question)?,
            Symbol::Variable => {
                self.remove_selection();
                let own = self.row.groups_around(self.caret).find_map(|group| match group.bracket {
                    Bracket::Sum(variable) => Some(variable),
                    _ => None,
                });
                self.write_operand(Token::Variable(own.unwrap_or(Variable::I)).into());
            }
            Symbol::Binary(op) => {
                self.pass_selection(op != BinaryOp::Add);
                if matches!(op, BinaryOp::Add | BinaryOp::Subtract) {
                    self.keep_numerator_whole();
                }
                self.write(Token::Operator(op));
            }
            Symbol::Factorial => self.write_factorial(),
            Symbol::Open => self.open(Bracket::Round),
            Symbol::Close => self.close(),
            Symbol::SquareRoot => self.open_by_key(Bracket::SquareRoot),
            Symbol::Root => self.open_by_key(Bracket::Root),
            Symbol::Sum => self.open_by_key(Bracket::Sum(Variable::I)),
            Symbol::Summand(summand) => {
                let Some(Group { bracket: Bracket::Sum(variable), close, .. }) = self.sum_to_fill() else {
                    return Err(Refusal::NoSumToFill);
                };
                self.anchor = None;
                self.caret = close;
                summand.tokens(variable).into_iter().for_each(|token| self.write(token));
                self.caret += 1;
            }
        }
        Ok(())
    }

    /// The innermost sum round the caret, if its summand is empty.
    pub(super) fn sum_to_fill(&self) -> Option<Group> {
        let sum = self.row.groups_around(self.caret).find(|group| matches!(group.bracket, Bracket::Sum(_)))?;
        sum.slot_at(sum.close).is_empty().then_some(sum)
    }

    /// `typed` may be the first digits of a longer tile.
    pub(super) fn write_number(&mut self, typed: u32, question: &Question) -> Result<(), Refusal> {
        if question.rules().placing == Placing::InOrder {
            return self.pass_digit(typed);
        }
        self.remove_selection();
        let free = question.numbers().iter().enumerate().filter(|(tile, _)| !self.row.holds_tile(*tile));
        let tile = likeliest(&typed.to_string(), free).map_or_else(|| self.free_tile(typed, question), Ok)?;
        self.write_tile(tile, question)
    }

    pub(super) fn paste(&mut self, text: &str, question: &Question) -> Result<(), Refusal> {
        let judgement = judge(question, text);
        let refusal = || Refusal::Pasted(judgement.verdict.clone());
        let formula = judgement.formula.as_ref().ok_or_else(refusal)?;
        formula.nodes().try_for_each(|node| allow(Operator::of(node), question))?;
        let rules = question.rules();
        if rules.placing == Placing::InOrder {
            let is_out_of_form = matches!(&judgement.verdict, Verdict::Foul(foul) if matches!(foul.rule, Rule::Numbers(_) | Rule::SignMinus));
            *self = (!is_out_of_form).then(|| Self::holding(formula)).ok_or_else(refusal)?;
            return Ok(());
        }
        self.remove_selection();
        self.imply_product();
        for token in pieces_of(formula, rules.placing) {
            let tile = match token {
                Token::Number(Numeral::Whole(number)) if number < 10 || rules.numbers.contains(&number) => {
                    Some(self.free_tile(number, question)?)
                }
                Token::Number(_) => return Err(refusal()),
                _ => None,
            };
            self.write(RowItem { tile, ..token.into() });
        }
        Ok(())
    }

    /// On to the next slot of the root or sum that the caret is in.
    pub(super) fn next_slot(&mut self) {
        let caret = self.caret;
        let next = self.row.groups_around(caret).find_map(|group| group.separators.into_iter().find(|at| *at >= caret));
        self.anchor = None;
        self.caret = next.map_or(caret, |separator| separator + 1);
    }

    /// Opens a bracket round the selection, or else round what stands just ahead.
    pub(super) fn open(&mut self, bracket: Bracket) {
        let selection = self.selection();
        self.anchor = None;
        let inside = selection.clone().unwrap_or_else(|| {
            self.imply_product();
            if !self.row.after(self.caret).is_some_and(opens_operand) {
                self.caret..self.caret
            } else if bracket == Bracket::Round {
                self.caret..self.row.slot_at(self.caret).end
            } else {
                self.caret..self.row.operand_at(self.caret).end
            }
        });
        let whole = self.wrap(inside, bracket);
        self.caret = if selection.is_some() && bracket.slots() == 1 { whole.end } else { whole.start + 1 };
    }

    /// A root then ends by itself after one number or bracket, as a bare √ does in a text.
    fn open_by_key(&mut self, bracket: Bracket) {
        self.open(bracket);
        if let Some(group) = self.row.groups_around(self.caret).next().filter(Group::is_empty) {
            self.row.set_ending(
                group.close,
                if group.is_root() { BracketEnding::AfterOperand } else { BracketEnding::Unseen },
            );
        }
    }

    /// Takes the caret out of each root whose one operand it has just finished.
    pub(super) fn leave_filled_roots(&mut self) {
        while self.row.ending(self.caret) == BracketEnding::AfterOperand
            && self.row.before(self.caret).is_some_and(ends_operand)
        {
            self.row.set_ending(self.caret, BracketEnding::Unseen);
            self.caret += 1;
        }
    }

    /// Goes back into a root of digits that ends at the caret, so that the next digit joins them.
    fn reopen_root_of_digits(&mut self) {
        let Some(group) = self.caret.checked_sub(1).and_then(|last| self.row.group_of(last)) else { return };
        let radicand = group.slot_at(group.close);
        let is_digits = radicand.clone().all(|place| matches!(self.row.after(place), Some(Token::Number(_))));
        if group.is_root() && group.close + 1 == self.caret && is_digits {
            self.row.set_ending(group.close, BracketEnding::AfterOperand);
            self.caret = radicand.end;
        }
    }

    /// Ends the bracket at the caret. With none to end, it brackets all that stands before.
    pub(super) fn close(&mut self) {
        if self.selection().is_some() {
            return self.open(Bracket::Round);
        }
        self.anchor = None;
        // The `)` of `2*(Σi)` is the one that the pupil opened, and ends the sum on its way.
        let caret = self.caret;
        let mut ending_here = self.row.groups_around(caret).take_while(|group| group.slot_at(caret).end == group.close);
        let unseen = ending_here.position(|group| self.row.ending(group.close) == BracketEnding::Typed);
        (0..=unseen.unwrap_or(0)).for_each(|_| self.close_one());
    }

    fn close_one(&mut self) {
        let slot = self.row.slot_at(self.caret);
        if self.row.after(slot.end) == Some(&Token::Close) {
            self.row.remove(slot.end..slot.end + 1);
            self.write(Token::Close);
        } else if slot.start < self.caret {
            self.caret = self.wrap(slot.start..self.caret, Bracket::Round).end;
        }
    }

    /// Brackets a numerator that ends at the caret, so that a `+` stays above the bar.
    fn keep_numerator_whole(&mut self) {
        let start = self.row.term_start(self.caret);
        if start < self.caret && self.row.after(self.caret) == Some(&Token::Operator(BinaryOp::Divide)) {
            let is_bracketed = self.row.after(start) == Some(&Token::Open(Bracket::Round))
                && self.row.atom_at(start).end == self.caret;
            self.caret = if is_bracketed { self.caret } else { self.wrap(start..self.caret, Bracket::Round).end } - 1;
        }
    }

    fn write_factorial(&mut self) {
        self.pass_selection(true);
        // The rules want `(3!)!`, so a second `!` brings its brackets along.
        if self.row.before(self.caret) == Some(&Token::Bang) {
            let bang = self.caret - 1;
            let has_operand = self.row.before(bang).is_some_and(ends_operand);
            let start = if has_operand { self.row.operand_at(bang - 1).start } else { bang };
            self.caret = self.wrap(start..self.caret, Bracket::Round).end;
        }
        self.write(Token::Bang);
    }

    fn write_tile(&mut self, tile: usize, question: &Question) -> Result<(), Refusal> {
        let Some(&number) = question.numbers().get(tile) else { return Ok(()) };
        self.remove_selection();
        if self.row.holds_tile(tile) {
            return Err(Refusal::Spent(number));
        }
        if question.rules().joins_digits() {
            self.reopen_root_of_digits();
        }
        if matches!(self.row.before(self.caret), Some(Token::Number(_))) {
            if !question.rules().joins_digits() {
                return Err(Refusal::Joined);
            }
        } else {
            self.imply_product();
        }
        self.write(RowItem { tile: Some(tile), ..Token::Number(Numeral::Whole(number)).into() });
        Ok(())
    }

    fn free_tile(&self, number: u32, question: &Question) -> Result<usize, Refusal> {
        let mut tiles =
            (0..).zip(question.numbers()).filter(|(_, drawn)| **drawn == number).map(|(tile, _)| tile).peekable();
        tiles.peek().ok_or(Refusal::NotDrawn(number))?;
        tiles.find(|tile| !self.row.holds_tile(*tile)).ok_or(Refusal::Spent(number))
    }

    /// Puts the caret after the selection, in brackets if the next sign must apply to all of it.
    pub(super) fn pass_selection(&mut self, as_one: bool) {
        if let Some(selection) = self.selection() {
            let needs_brackets = as_one && self.row.atom_at(selection.start) != selection;
            self.caret = if needs_brackets { self.wrap(selection, Bracket::Round).end } else { selection.end };
        }
        self.anchor = None;
    }

    /// Makes `inside` the last slot of a new bracket, and returns the range of the whole.
    fn wrap(&mut self, inside: Range<usize>, bracket: Bracket) -> Range<usize> {
        self.row.insert(inside.end, Token::Close);
        (1..bracket.slots()).for_each(|_| self.row.insert(inside.start, Token::Separator));
        self.row.insert(inside.start, Token::Open(bracket));
        inside.start..inside.end + bracket.slots() + 1
    }

    fn imply_product(&mut self) {
        if self.row.before(self.caret).is_some_and(ends_operand) {
            self.write(Token::Operator(BinaryOp::Multiply));
        }
    }

    fn write_operand(&mut self, piece: RowItem) {
        self.imply_product();
        self.write(piece);
    }

    pub(super) fn write(&mut self, piece: impl Into<RowItem>) {
        self.row.insert(self.caret, piece);
        self.caret += 1;
    }
}

pub(super) fn allow(operator: Option<Operator>, question: &Question) -> Result<(), Refusal> {
    match operator {
        Some(operator) if !question.rules().allows(operator) => Err(Refusal::Locked(operator)),
        _ => Ok(()),
    }
}

/// A formula's tokens, with one for each digit where digits may be joined.
pub(super) fn pieces_of(formula: &Expr, placing: Placing) -> impl Iterator<Item = Token> {
    formula.tokens().into_iter().flat_map(move |spanned| match spanned.token {
        Token::Number(numeral) if placing != Placing::Apart => {
            numeral.digits().into_iter().map(Token::Number).collect()
        }
        token => vec![token],
    })
}

/// The tile that `typed` spells, or else the shortest that starts with it.
pub(super) fn likeliest<T>(typed: &str, tiles: impl Iterator<Item = (T, impl ToString)>) -> Option<T> {
    let begun = tiles.map(|(tile, face)| (tile, face.to_string())).filter(|(_, face)| face.starts_with(typed));
    begun.min_by_key(|(_, face)| face.len()).map(|(tile, _)| tile)
}
