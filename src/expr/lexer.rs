//! Splits typed or pasted text into the signs that the parser reads.

use super::characters::{lowered, plain};
use super::{BinaryOp, Span, Syntax, SyntaxError, Variable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BracketShape {
    Round,
    Square,
    Curly,
    /// Not written: stands round a run of superscript characters.
    Raised,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// One digit or a decimal point. A LaTeX argument may be the first digit of a run.
    Figure {
        character: char,
        continues: bool,
    },
    Variable(Variable),
    Operator(BinaryOp),
    Bang,
    Open(BracketShape),
    Close(BracketShape),
    Comma,
    Underscore,
    Equals,
    LineEnd,
    Radical {
        index: Option<u32>,
    },
    LatexRadical,
    LatexFraction,
    Root,
    Factorial,
    Sigma,
}

#[derive(Clone, Copy, Debug)]
pub struct Lexeme {
    pub sign: Sign,
    pub span: Span,
}

const WORDS: [(&str, Sign); 11] = [
    ("sqrt", Sign::Radical { index: None }),
    ("sqr", Sign::Radical { index: None }),
    ("cbrt", Sign::Radical { index: Some(3) }),
    ("root", Sign::Root),
    ("factorial", Sign::Factorial),
    ("fact", Sign::Factorial),
    ("sum", Sign::Sigma),
    ("**", Sign::Operator(BinaryOp::Power)),
    ("==", Sign::Equals),
    (":=", Sign::Equals),
    ("x", Sign::Operator(BinaryOp::Multiply)),
];

/// What follows a backslash. Commands without a sign only change the look.
const COMMANDS: [(&str, Option<Sign>); 33] = [
    ("frac", Some(Sign::LatexFraction)),
    ("dfrac", Some(Sign::LatexFraction)),
    ("tfrac", Some(Sign::LatexFraction)),
    ("sqrt", Some(Sign::LatexRadical)),
    ("sum", Some(Sign::Sigma)),
    ("sigma", Some(Sign::Sigma)),
    ("times", Some(Sign::Operator(BinaryOp::Multiply))),
    ("cdot", Some(Sign::Operator(BinaryOp::Multiply))),
    ("ast", Some(Sign::Operator(BinaryOp::Multiply))),
    ("div", Some(Sign::Operator(BinaryOp::Divide))),
    ("{", Some(Sign::Open(BracketShape::Round))),
    ("}", Some(Sign::Close(BracketShape::Round))),
    ("\\", Some(Sign::LineEnd)),
    ("left", None),
    ("right", None),
    ("displaystyle", None),
    ("textstyle", None),
    ("limits", None),
    ("quad", None),
    ("biggl", None),
    ("biggr", None),
    ("bigl", None),
    ("bigr", None),
    ("bigg", None),
    ("big", None),
    (",", None),
    (";", None),
    (":", None),
    ("!", None),
    (" ", None),
    ("(", None),
    (")", None),
    ("[", None),
];

pub fn lexemes(text: &str) -> Result<Vec<Lexeme>, SyntaxError> {
    let mut characters: Vec<char> = text.chars().map(plain).collect();
    // A full stop may end the sentence.
    while characters.pop_if(|last| " \n.".contains(*last)).is_some() {}
    let mut lexer = Lexer { characters: &characters, position: 0, depth: 0, lexemes: Vec::new() };
    while lexer.position < characters.len() {
        lexer.step().map_err(|span| {
            let written = text.chars().skip(span.start).take((span.end - span.start).min(20)).collect();
            SyntaxError { syntax: Syntax::UnknownSign(written), span }
        })?;
    }
    Ok(lexer.lexemes)
}

struct Lexer<'a> {
    characters: &'a [char],
    position: usize,
    depth: usize,
    lexemes: Vec<Lexeme>,
}

impl Lexer<'_> {
    fn is_at(&self, offset: usize, word: &str) -> bool {
        self.characters[self.position..].iter().skip(offset).take(word.len()).copied().eq(word.chars())
    }

    fn push(&mut self, sign: Option<Sign>, length: usize) {
        let span = Span::new(self.position, self.position + length);
        self.position = span.end;
        match sign {
            Some(Sign::Open(_)) => self.depth += 1,
            Some(Sign::Close(_)) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.lexemes.extend(sign.map(|sign| Lexeme { sign, span }));
    }

    /// Reads one sign, or gives the span of what is none.
    fn step(&mut self) -> Result<(), Span> {
        let character = self.characters[self.position];
        if character == '\\' {
            let closes_display = self.is_at(1, "]").then_some(&("]", None));
            let command = COMMANDS.iter().find(|(name, _)| self.is_at(1, name)).or(closes_display);
            let (name, sign) = command.ok_or_else(|| self.word_span())?;
            self.push(*sign, name.len() + 1);
        } else if let Some((word, sign)) = WORDS.iter().find(|(word, _)| self.is_at(0, word)) {
            self.push(Some(*sign), word.len());
        } else if lowered(character).is_some() {
            self.raised_run()?;
        } else if " $".contains(character) || self.is_thousands_mark() || self.is_wrapped_line() {
            self.push(None, 1);
        } else {
            self.push(Some(self.single(character).ok_or_else(|| self.word_span())?), 1);
        }
        Ok(())
    }

    fn raised_run(&mut self) -> Result<(), Span> {
        let raised_span = |position| Span::new(position, position + 1);
        self.lexemes.push(Lexeme { sign: Sign::Open(BracketShape::Raised), span: raised_span(self.position) });
        while let Some(character) = self.characters.get(self.position).copied().and_then(lowered) {
            self.push(Some(self.single(character).ok_or(raised_span(self.position))?), 1);
        }
        self.lexemes.push(Lexeme { sign: Sign::Close(BracketShape::Raised), span: raised_span(self.position - 1) });
        Ok(())
    }

    fn single(&self, character: char) -> Option<Sign> {
        Some(match character {
            '0'..='9' | '.' => {
                let continues = self.lexemes.last().is_some_and(|last| {
                    let between = self.characters.get(last.span.end..self.position);
                    matches!(last.sign, Sign::Figure { .. }) && matches!(between, Some([] | [',']))
                });
                Sign::Figure { character, continues }
            }
            '+' => Sign::Operator(BinaryOp::Add),
            '-' => Sign::Operator(BinaryOp::Subtract),
            '*' => Sign::Operator(BinaryOp::Multiply),
            '/' => Sign::Operator(BinaryOp::Divide),
            '^' => Sign::Operator(BinaryOp::Power),
            '!' => Sign::Bang,
            '(' => Sign::Open(BracketShape::Round),
            '[' => Sign::Open(BracketShape::Square),
            '{' => Sign::Open(BracketShape::Curly),
            ')' => Sign::Close(BracketShape::Round),
            ']' => Sign::Close(BracketShape::Square),
            '}' => Sign::Close(BracketShape::Curly),
            ',' | ';' if self.depth > 0 => Sign::Comma,
            ',' | ';' | '\n' => Sign::LineEnd,
            '_' => Sign::Underscore,
            '=' => Sign::Equals,
            '√' => Sign::Radical { index: None },
            '∛' => Sign::Radical { index: Some(3) },
            '∜' => Sign::Radical { index: Some(4) },
            'Σ' => Sign::Sigma,
            letter => Sign::Variable(Variable::from_letter(letter)?),
        })
    }

    /// The comma of `3,024`.
    fn is_thousands_mark(&self) -> bool {
        let digits_after = self.characters[self.position + 1..].iter().take_while(|c| c.is_ascii_digit()).count();
        let follows_digit = self.characters[..self.position].last().is_some_and(char::is_ascii_digit);
        self.depth == 0 && self.is_at(0, ",") && follows_digit && digits_after == 3
    }

    /// A line break in the middle of a formula or a chain.
    fn is_wrapped_line(&self) -> bool {
        if !self.is_at(0, "\n") {
            return false;
        }
        let next = self.characters[self.position..].iter().find(|c| !" \n".contains(**c));
        let is_unfinished =
            self.lexemes.last().is_some_and(|last| matches!(last.sign, Sign::Operator(_) | Sign::Equals));
        self.depth > 0 || is_unfinished || next == Some(&'=')
    }

    fn word_span(&self) -> Span {
        let is_word = |c: &&char| c.is_alphabetic() || ('\u{e01}'..='\u{e4e}').contains(*c);
        let first = self.characters[self.position];
        let rest = self.characters[self.position + 1..].iter().take_while(is_word).count();
        let length = if first == '\\' || first.is_alphabetic() { rest + 1 } else { 1 };
        Span::new(self.position, self.position + length)
    }
}
