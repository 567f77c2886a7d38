//! The keys that write, for the window and for the live room's page.

use serde::{Deserialize, Serialize};

use super::{Symbol, Workings};
use crate::expr::{BinaryOp, Bracket, Spanned, Token, Variable};
use crate::games::Game;

const ARITHMETIC: [Symbol; 4] = [
    Symbol::Binary(BinaryOp::Add),
    Symbol::Binary(BinaryOp::Subtract),
    Symbol::Binary(BinaryOp::Multiply),
    Symbol::Binary(BinaryOp::Divide),
];
const POWER: Symbol = Symbol::Binary(BinaryOp::Power);
const BRACKETS: [Symbol; 2] = [Symbol::Open, Symbol::Close];
const HIGHER: [Symbol; 5] = [Symbol::SquareRoot, Symbol::Root, Symbol::Factorial, Symbol::Sum, Symbol::Variable];

/// These have a key of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum UsualSummand {
    Plain,
    Doubled,
    Squared,
    Factorial,
}

impl UsualSummand {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Doubled, Self::Squared, Self::Factorial];

    pub fn tokens(self, variable: Variable) -> Vec<Token> {
        let i = || Token::Variable(variable);
        match self {
            Self::Plain => vec![i()],
            Self::Doubled => vec![i(), Token::Operator(BinaryOp::Add), i()],
            Self::Squared => vec![i(), Token::Operator(BinaryOp::Multiply), i()],
            Self::Factorial => vec![i(), Token::Bang],
        }
    }
}

/// A key shows what it writes.
pub enum KeyFace {
    Sign(char),
    /// With its empty slots.
    Formula(Vec<Spanned>),
    /// Its name, or a tile's number.
    Word,
}

impl Symbol {
    pub fn face(self) -> KeyFace {
        let formula = |tokens: &[Token]| KeyFace::Formula(tokens.iter().cloned().map(Spanned::from).collect());
        match self {
            Self::Binary(BinaryOp::Add) => KeyFace::Sign('+'),
            Self::Binary(BinaryOp::Subtract) => KeyFace::Sign('−'),
            Self::Binary(BinaryOp::Multiply) => KeyFace::Sign('×'),
            Self::Binary(BinaryOp::Divide) => KeyFace::Sign('÷'),
            Self::Open => KeyFace::Sign('('),
            Self::Close => KeyFace::Sign(')'),
            Self::Sum => KeyFace::Sign('∑'),
            Self::Binary(op) => formula(&[Token::Operator(op)]),
            Self::SquareRoot => formula(&[Token::Open(Bracket::SquareRoot), Token::Close]),
            Self::Root => formula(&[Token::Open(Bracket::Root), Token::Separator, Token::Close]),
            Self::Factorial => formula(&[Token::Bang]),
            // The dots tell it from the key that ends the sum.
            Self::Variable => formula(&[Token::Variable(Variable::I), Token::Ellipsis]),
            Self::Summand(summand) => formula(&summand.tokens(Variable::I)),
            Self::Join | Self::Tile(_) => KeyFace::Word,
        }
    }
}

impl Workings {
    /// Row by row, for a question of so many numbers. Those that are not open yet are among them.
    pub fn keys(&self, game: Game, numbers: usize) -> Vec<Vec<Symbol>> {
        let rules = game.rules();
        let of_game =
            |symbols: &[Symbol]| symbols.iter().copied().filter(|symbol| symbol.is_allowed(&rules)).collect::<Vec<_>>();
        let tiles = (0..numbers).map(Symbol::Tile).collect();
        let higher = if self.editor().lacks_a_summand() {
            [Symbol::SquareRoot, Symbol::Factorial, Symbol::Variable]
                .into_iter()
                .chain(UsualSummand::ALL.map(Symbol::Summand))
                .collect()
        } else if game.is_level() {
            HIGHER.into()
        } else {
            of_game(&HIGHER)
        };
        match (self.steps(), of_game(&[POWER, Symbol::Join, Symbol::SquareRoot, Symbol::Root, Symbol::Factorial])) {
            (Some(_), more) if more.len() <= 1 => vec![[&ARITHMETIC[..], &more].concat()],
            (Some(_), more) => vec![ARITHMETIC.into(), more],
            (None, more) if self.editor().keeps_order() => {
                vec![ARITHMETIC.into(), [&more[..], &BRACKETS].concat()]
            }
            (None, more) if more.is_empty() => vec![tiles, ARITHMETIC.into(), BRACKETS.into()],
            (None, _) => vec![tiles, [&ARITHMETIC[..], &[POWER], &BRACKETS].concat(), higher],
        }
    }
}
