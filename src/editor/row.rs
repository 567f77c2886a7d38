//! The editor's tokens, and how their brackets pair up.

use std::ops::Range;

use crate::expr::{BinaryOp, Bracket, Span, Spanned, Token};
use crate::games::Placing;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowItem {
    pub token: Token,
    /// Which of two equal digits a number came from.
    pub tile: Option<usize>,
    /// For the token that closes a bracket.
    pub ending: BracketEnding,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BracketEnding {
    /// The pupil typed a `(`, so a `)` belongs to it.
    #[default]
    Typed,
    /// Of a root or a sum that was opened by its key.
    Unseen,
    /// Of such a root that is not filled yet. Like an exponent, it takes one operand.
    AfterOperand,
}

impl From<Token> for RowItem {
    fn from(token: Token) -> Self {
        Self { token, tile: None, ending: BracketEnding::default() }
    }
}

/// A bracket by the positions of its own tokens.
#[derive(Clone, Debug)]
pub struct Group {
    pub bracket: Bracket,
    pub open: usize,
    pub separators: Vec<usize>,
    pub close: usize,
}

impl Group {
    pub fn range(&self) -> Range<usize> {
        self.open..self.close + 1
    }

    pub fn is_empty(&self) -> bool {
        self.close == self.open + self.bracket.slots()
    }

    pub fn is_root(&self) -> bool {
        matches!(self.bracket, Bracket::SquareRoot | Bracket::Root)
    }

    /// The slot that holds a place between tokens.
    pub fn slot_at(&self, place: usize) -> Range<usize> {
        let start = self.separators.iter().rfind(|separator| **separator < place).unwrap_or(&self.open);
        let end = self.separators.iter().find(|separator| **separator >= place).unwrap_or(&self.close);
        start + 1..*end
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TokenRow(Vec<RowItem>);

pub fn opens_operand(token: &Token) -> bool {
    matches!(token, Token::Number(_) | Token::Variable(_) | Token::Open(_))
}

pub fn ends_operand(token: &Token) -> bool {
    matches!(token, Token::Number(_) | Token::Variable(_) | Token::Bang | Token::Close)
}

impl TokenRow {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn after(&self, place: usize) -> Option<&Token> {
        self.0.get(place).map(|piece| &piece.token)
    }

    pub fn before(&self, place: usize) -> Option<&Token> {
        self.after(place.checked_sub(1)?)
    }

    pub fn holds_tile(&self, tile: usize) -> bool {
        self.0.iter().any(|piece| piece.tile == Some(tile))
    }

    pub fn ending(&self, place: usize) -> BracketEnding {
        self.0.get(place).map(|piece| piece.ending).unwrap_or_default()
    }

    pub fn set_ending(&mut self, place: usize, ending: BracketEnding) {
        self.0[place].ending = ending;
    }

    pub fn insert(&mut self, place: usize, piece: impl Into<RowItem>) {
        self.0.insert(place, piece.into());
    }

    pub fn remove(&mut self, range: Range<usize>) {
        self.0.drain(range);
    }

    /// Every bracket, inner ones before those around them.
    fn groups(&self) -> Vec<Group> {
        let mut open = Vec::<Group>::new();
        let mut closed = Vec::new();
        for (index, piece) in self.0.iter().enumerate() {
            match piece.token {
                Token::Open(bracket) => open.push(Group { bracket, open: index, separators: Vec::new(), close: index }),
                Token::Separator => {
                    if let Some(group) = open.last_mut() {
                        group.separators.push(index);
                    }
                }
                Token::Close => closed.extend(open.pop().map(|group| Group { close: index, ..group })),
                _ => {}
            }
        }
        closed
    }

    /// The brackets round a place between tokens, innermost first.
    pub fn groups_around(&self, place: usize) -> impl Iterator<Item = Group> + use<> {
        self.groups().into_iter().filter(move |group| group.open < place && place <= group.close)
    }

    /// The bracket that the token at `index` is a part of.
    pub fn group_of(&self, index: usize) -> Option<Group> {
        self.groups()
            .into_iter()
            .find(|group| [group.open, group.close].contains(&index) || group.separators.contains(&index))
    }

    pub fn slot_at(&self, place: usize) -> Range<usize> {
        self.groups_around(place).next().map_or(0..self.len(), |group| group.slot_at(place))
    }

    /// The place after the last `+` or `−` before `place`, in the same slot.
    pub fn term_start(&self, mut place: usize) -> usize {
        let first = self.slot_at(place).start;
        let is_between_terms = |token: &Token| matches!(token, Token::Operator(BinaryOp::Add | BinaryOp::Subtract));
        while place > first && !self.before(place).is_some_and(is_between_terms) {
            place = self.atom_at(place - 1).start;
        }
        place
    }

    pub fn depth(&self) -> usize {
        let groups = self.groups();
        let around = |inner: &Group| groups.iter().filter(|outer| outer.range().contains(&inner.open)).count();
        groups.iter().map(around).max().unwrap_or(0)
    }

    /// The number, variable or bracket that the token at `index` is, opens or closes.
    pub fn atom_at(&self, index: usize) -> Range<usize> {
        self.group_of(index).map_or(index..index + 1, |group| group.range())
    }

    /// The atom there, with any digits that stand side by side with it.
    pub fn operand_at(&self, index: usize) -> Range<usize> {
        let mut atom = self.atom_at(index);
        while self.is_join(atom.start) {
            atom.start -= 1;
        }
        while self.is_join(atom.end) {
            atom.end += 1;
        }
        atom
    }

    /// Whether a place has a digit on each side.
    pub fn is_join(&self, place: usize) -> bool {
        matches!((self.before(place), self.after(place)), (Some(Token::Number(_)), Some(Token::Number(_))))
    }

    /// The smallest range around `range` that cuts through no bracket.
    pub fn widened(&self, range: Range<usize>) -> Range<usize> {
        range
            .clone()
            .map(|index| self.atom_at(index))
            .fold(range, |all, atom| all.start.min(atom.start)..all.end.max(atom.end))
    }

    /// The text of a range, and its tokens with their spans in that text.
    pub fn written(&self, range: Range<usize>, placing: Placing) -> (String, Vec<Spanned>) {
        let mut text = String::new();
        let mut tokens = Vec::new();
        for RowItem { token, .. } in &self.0[range] {
            // Two digits that a deletion left side by side must not be read as one number.
            if placing == Placing::Apart
                && matches!(token, Token::Number(_))
                && text.ends_with(|c: char| c.is_ascii_digit())
            {
                text.push(' ');
            }
            let start = text.len();
            text.push_str(&token.to_string());
            tokens.push(Spanned { token: token.clone(), span: Span::new(start, text.len()) });
        }
        (text, tokens)
    }
}
