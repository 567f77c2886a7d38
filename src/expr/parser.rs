//! Reads every notation of an answer into trees.
//!
//! ```text
//! working  = { line (";" | newline) | "(" line ")" }      a line in brackets holds an "="
//! line     = formula { "=" formula }
//! formula  = term { ("+" | "-") term }
//! term     = signed { ("*" | "/") signed | power }        the second is an implied product
//! signed   = "-" signed | power
//! power    = primary { "!" | superscript } [ "^" signed ]
//! primary  = number | variable | bracket
//!          | [superscript] "√" primary | "\sqrt" [ "[" formula "]" ] argument
//!          | "\frac" argument argument | "fact" bracket | "root(" formula "," formula ")"
//!          | "sum(" variable "," formula "," formula "," formula ")"
//!          | "Σ_{" variable "=" formula "}^" argument ( power | formula )
//! argument = digit | primary
//! ```
//!
//! In a text with LaTeX in it, `^` takes one argument, as LaTeX does. A summand without brackets ends with its first
//! term, or with the last term that holds its variable.

use serde::{Deserialize, Serialize};

use super::lexer::{BracketShape, Lexeme, Sign, lexemes};
use super::{BinaryOp, Expr, Kind, Numeral, Span, Variable};

/// The longest answer that is read, in characters.
pub const MAX_LENGTH: usize = 1_000;
/// How deep brackets, roots and exponents may stand inside one another.
pub const MAX_NESTING: usize = 64;

/// Why a text cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Syntax {
    Empty,
    UnknownSign(String),
    MissingNumber,
    MissingOperator,
    /// `8/2(1+3)` and the like can be read in two ways.
    Ambiguous,
    Unclosed,
    Unopened,
    EqualsInBracket,
    RootForm,
    SumForm,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub syntax: Syntax,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseError {
    Syntax(SyntaxError),
    TooLong,
    TooDeep,
}

/// An answer as written: lines of formulas with `=` between them. Neither list is ever empty.
#[derive(Clone, Debug)]
pub struct Working {
    pub lines: Vec<Vec<Expr>>,
    /// The first `!!`, which is read as one `!`.
    pub double_factorial: Option<Span>,
    /// Whether a summand of several terms has no brackets.
    pub has_bare_summand: bool,
}

type Parsed<T = Expr> = Result<T, ParseError>;

pub fn parse(text: &str) -> Parsed<Working> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(ParseError::TooLong);
    }
    let lexemes = lexemes(text).map_err(ParseError::Syntax)?;
    let is_latex = text.contains(['\\', '$']);
    Parser { lexemes, position: 0, nesting: 0, is_latex, double_factorial: None, has_bare_summand: false }.working()
}

/// Reads a text that is one formula, such as a stored answer.
pub fn parse_formula(text: &str) -> Option<Expr> {
    let working = parse(text).ok().filter(|working| working.double_factorial.is_none())?;
    let [line]: [Vec<Expr>; 1] = working.lines.try_into().ok()?;
    let [formula]: [Expr; 1] = line.try_into().ok()?;
    Some(formula)
}

struct Parser {
    lexemes: Vec<Lexeme>,
    position: usize,
    nesting: usize,
    is_latex: bool,
    double_factorial: Option<Span>,
    has_bare_summand: bool,
}

fn fail<T>(syntax: Syntax, span: Span) -> Parsed<T> {
    Err(ParseError::Syntax(SyntaxError { syntax, span }))
}

impl Parser {
    fn sign_at(&self, position: usize) -> Option<Sign> {
        self.lexemes.get(position).map(|lexeme| lexeme.sign)
    }

    fn peek(&self) -> Option<Sign> {
        self.sign_at(self.position)
    }

    fn take(&mut self, sign: Sign) -> bool {
        let is_next = self.peek() == Some(sign);
        self.position += usize::from(is_next);
        is_next
    }

    /// The next sign's span, or the last one's at the end of the text.
    fn here(&self) -> Span {
        self.lexemes.get(self.position).or(self.lexemes.last()).map(|lexeme| lexeme.span).unwrap_or_default()
    }

    /// From `start` to the end of the last sign read.
    fn since(&self, start: Span) -> Span {
        self.lexemes[..self.position].last().map_or(start, |last| start.to(last.span))
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.nesting > MAX_NESTING {
            return Err(ParseError::TooDeep);
        }
        self.nesting += 1;
        let expr = read(self);
        self.nesting -= 1;
        expr
    }

    fn working(mut self) -> Parsed<Working> {
        let mut lines = Vec::new();
        while self.peek().is_some() {
            if self.take(Sign::LineEnd) {
                continue;
            }
            // A spreadsheet formula starts with `=`.
            if lines.is_empty() {
                self.take(Sign::Equals);
            }
            if let Some(shape) = self.bracket_of_steps() {
                self.bracketed_lines(shape, &mut lines)?;
                continue;
            }
            lines.push(self.line()?);
            match self.peek() {
                None | Some(Sign::LineEnd) => {}
                Some(Sign::Close(_)) => return fail(Syntax::Unopened, self.here()),
                Some(_) => return fail(Syntax::MissingOperator, self.here()),
            }
        }
        if lines.is_empty() {
            return fail(Syntax::Empty, self.here());
        }
        Ok(Working { lines, double_factorial: self.double_factorial, has_bare_summand: self.has_bare_summand })
    }

    fn line(&mut self) -> Parsed<Vec<Expr>> {
        let mut parts = vec![self.formula()?];
        while self.take(Sign::Equals) {
            parts.push(self.formula()?);
        }
        Ok(parts)
    }

    /// The signs from `start` to the end of the bracket round it, each with its position and how many brackets deeper.
    fn ahead(&self, start: usize) -> impl Iterator<Item = (usize, usize, Sign)> {
        self.lexemes.iter().enumerate().skip(start).scan(0_usize, |depth, (position, lexeme)| {
            match lexeme.sign {
                Sign::Open(_) => *depth += 1,
                Sign::Close(_) => *depth = depth.checked_sub(1)?,
                _ => {}
            }
            Some((position, *depth, lexeme.sign))
        })
    }

    /// The shape of the next bracket, if it holds a step, as in `(9-1=8)(8×3=24)`, and is no part of a formula.
    fn bracket_of_steps(&self) -> Option<BracketShape> {
        let Some(Sign::Open(shape)) = self.peek() else { return None };
        let inside = || self.ahead(self.position + 1);
        let after = self.sign_at(self.position + inside().count() + 2);
        let stands_alone = after.is_none_or(|sign| sign == Sign::LineEnd || opens_operand(sign));
        (stands_alone && inside().any(|(_, depth, sign)| depth == 0 && sign == Sign::Equals)).then_some(shape)
    }

    fn bracketed_lines(&mut self, shape: BracketShape, lines: &mut Vec<Vec<Expr>>) -> Parsed<()> {
        let opening = self.here();
        self.position += 1;
        lines.push(self.line()?);
        while self.take(Sign::Comma) {
            lines.push(self.line()?);
        }
        self.close(shape, opening)
    }

    fn close(&mut self, shape: BracketShape, opening: Span) -> Parsed<()> {
        if self.take(Sign::Close(shape)) {
            return Ok(());
        }
        let is_closed_later = self.sign_at(self.position + self.ahead(self.position).count()).is_some();
        if self.peek() == Some(Sign::Equals) && is_closed_later {
            return fail(Syntax::EqualsInBracket, self.here());
        }
        fail(Syntax::Unclosed, opening)
    }

    fn formula(&mut self) -> Parsed {
        self.terms_before(usize::MAX)
    }

    /// One term, and any more whose sign stands before the position `end`.
    fn terms_before(&mut self, end: usize) -> Parsed {
        let start = self.here();
        let mut expr = self.term()?;
        while let Some(Sign::Operator(op @ (BinaryOp::Add | BinaryOp::Subtract))) = self.peek()
            && self.position < end
        {
            self.has_bare_summand |= end != usize::MAX;
            self.position += 1;
            expr = Expr::binary(op, expr, self.term()?).at(self.since(start));
        }
        Ok(expr)
    }

    fn term(&mut self) -> Parsed {
        let start = self.here();
        let mut expr = self.signed()?;
        let mut divisor = None;
        loop {
            let (op, right) = match self.peek() {
                Some(Sign::Operator(op @ (BinaryOp::Multiply | BinaryOp::Divide))) => {
                    divisor = (op == BinaryOp::Divide).then(|| self.here());
                    self.position += 1;
                    (op, self.signed()?)
                }
                Some(sign) if opens_operand(sign) => (BinaryOp::Multiply, self.implied_factor(divisor)?),
                _ => return Ok(expr),
            };
            expr = Expr::binary(op, expr, right).at(self.since(start));
        }
    }

    fn implied_factor(&mut self, divisor: Option<Span>) -> Parsed {
        let before = self.lexemes[self.position - 1];
        let first = self.peek();
        let factor = self.power()?;
        let follows_bracket = matches!(
            before.sign,
            Sign::Bang | Sign::Close(BracketShape::Round | BracketShape::Square | BracketShape::Curly)
        );
        if matches!(first, Some(Sign::Figure { .. })) && !follows_bracket {
            return fail(Syntax::MissingOperator, self.since(before.span));
        }
        let is_mixed_number = first == Some(Sign::LatexFraction)
            && matches!(before.sign, Sign::Figure { .. })
            && factor.children().all(|part| matches!(part.kind, Kind::Number(_)));
        // In `2³√8` the 3 may be an exponent or an index.
        let is_index_or_exponent =
            before.sign == Sign::Close(BracketShape::Raised) && matches!(first, Some(Sign::Radical { .. }));
        match divisor.or((is_mixed_number || is_index_or_exponent).then_some(before.span)) {
            Some(start) => fail(Syntax::Ambiguous, self.since(start)),
            None => Ok(factor),
        }
    }

    fn signed(&mut self) -> Parsed {
        let start = self.here();
        if !self.take(Sign::Operator(BinaryOp::Subtract)) {
            return self.power();
        }
        let operand = self.nested(Self::signed)?;
        Ok(Expr::from(Kind::Negate(operand.into())).at(self.since(start)))
    }

    fn power(&mut self) -> Parsed {
        let start = self.here();
        let mut expr = self.primary()?;
        loop {
            let sign_span = self.here();
            expr = match self.peek() {
                Some(Sign::Bang) => {
                    self.position += 1;
                    if self.peek() == Some(Sign::Bang) {
                        while self.take(Sign::Bang) {}
                        self.double_factorial = self.double_factorial.or(Some(self.since(sign_span)));
                    }
                    Expr::factorial(expr)
                }
                Some(Sign::Open(BracketShape::Raised)) => {
                    Expr::binary(BinaryOp::Power, expr, self.nested(Self::bracket)?)
                }
                Some(Sign::Operator(BinaryOp::Power)) => {
                    self.position += 1;
                    Expr::binary(BinaryOp::Power, expr, self.nested(Self::exponent)?)
                }
                _ => return Ok(expr),
            }
            .at(self.since(start));
        }
    }

    fn exponent(&mut self) -> Parsed {
        if !self.is_latex || !self.peek().is_some_and(opens_operand) {
            return self.signed();
        }
        let start = self.here();
        let exponent = self.argument()?;
        if !self.take(Sign::Operator(BinaryOp::Power)) {
            return Ok(exponent);
        }
        Ok(Expr::binary(BinaryOp::Power, exponent, self.nested(Self::exponent)?).at(self.since(start)))
    }

    fn argument(&mut self) -> Parsed {
        let span = self.here();
        match self.peek() {
            Some(Sign::Figure { character, .. }) if character != '.' => {
                self.position += 1;
                Ok(Expr::from(Kind::Number(Numeral::from_ascii(&character.to_string()))).at(span))
            }
            _ => self.primary(),
        }
    }

    fn primary(&mut self) -> Parsed {
        self.nested(|parser| {
            let start = parser.here();
            let sign = match parser.peek() {
                Some(Sign::Figure { .. }) => return parser.number(),
                Some(Sign::Open(BracketShape::Round | BracketShape::Square | BracketShape::Curly)) => {
                    return parser.bracket();
                }
                Some(Sign::Open(BracketShape::Raised)) => return parser.root_with_raised_index(),
                Some(sign) if opens_operand(sign) => sign,
                _ => return fail(Syntax::MissingNumber, start),
            };
            parser.position += 1;
            Ok(parser.after(sign, start)?.at(parser.since(start)))
        })
    }

    /// What a name or a sign such as √ opens.
    fn after(&mut self, sign: Sign, start: Span) -> Parsed {
        Ok(match sign {
            Sign::Variable(variable) => Expr::variable(variable),
            Sign::Radical { index: Some(index) } => Expr::root(Some(Expr::number(index).at(start)), self.primary()?),
            Sign::Radical { index: None } => {
                let is_square = self.peek() == Some(Sign::Open(BracketShape::Square));
                let first = self.operand_of_sign(Self::primary)?;
                if is_square && self.peek() == Some(Sign::Open(BracketShape::Curly)) {
                    Expr::root(Some(first), self.bracket()?)
                } else {
                    Expr::root(None, first)
                }
            }
            Sign::LatexRadical => {
                let index =
                    (self.peek() == Some(Sign::Open(BracketShape::Square))).then(|| self.bracket()).transpose()?;
                Expr::root(index, self.operand_of_sign(Self::argument)?)
            }
            Sign::LatexFraction => {
                let numerator = self.operand_of_sign(Self::argument)?;
                Expr::binary(BinaryOp::Divide, numerator, self.operand_of_sign(Self::argument)?)
            }
            Sign::Factorial => Expr::factorial(self.operand_of_sign(Self::primary)?),
            Sign::Root => {
                let [index, radicand] = self.arguments(Syntax::RootForm, start)?;
                Expr::root(Some(index), radicand)
            }
            _ if matches!(self.peek(), Some(Sign::Open(_))) => {
                let [name, lower, upper, summand] = self.arguments(Syntax::SumForm, start)?;
                let Kind::Variable(variable) = name.kind else { return fail(Syntax::SumForm, name.span) };
                Expr::sum(variable, lower, upper, summand)
            }
            _ => self.sigma(start)?,
        })
    }

    /// A sign and its bracket count as one level of nesting.
    fn operand_of_sign(&mut self, read: fn(&mut Self) -> Parsed) -> Parsed {
        match self.peek() {
            Some(Sign::Open(BracketShape::Round | BracketShape::Square | BracketShape::Curly)) => self.bracket(),
            _ => read(self),
        }
    }

    fn number(&mut self) -> Parsed {
        let start = self.here();
        let mut text = String::new();
        while let Some(Sign::Figure { character, continues }) = self.peek()
            && (continues || text.is_empty())
        {
            text.push(character);
            self.position += 1;
        }
        if text == "." || text.matches('.').count() > 1 {
            return fail(Syntax::UnknownSign(text), self.since(start));
        }
        // A point with no digit after it is a full stop.
        Ok(Expr::from(Kind::Number(Numeral::from_ascii(text.trim_end_matches('.')))).at(self.since(start)))
    }

    fn root_with_raised_index(&mut self) -> Parsed {
        let start = self.here();
        let index = self.bracket()?;
        if !self.take(Sign::Radical { index: None }) {
            return fail(Syntax::MissingNumber, self.since(start));
        }
        Ok(Expr::root(Some(index), self.primary()?).at(self.since(start)))
    }

    fn bracket(&mut self) -> Parsed {
        let [inside] = self.arguments(Syntax::MissingOperator, self.here())?;
        Ok(inside)
    }

    /// A bracket that holds `N` formulas between commas. Anything else is `wrong_form`.
    fn arguments<const N: usize>(&mut self, wrong_form: Syntax, start: Span) -> Parsed<[Expr; N]> {
        let opening = self.here();
        let Some(Sign::Open(shape)) = self.peek() else { return fail(wrong_form, start) };
        self.position += 1;
        let mut parts = vec![self.formula()?];
        // `sum(i=1,9,i)` names its variable as the Σ form does.
        while self.take(Sign::Comma) || (N == 4 && parts.len() == 1 && self.take(Sign::Equals)) {
            parts.push(self.formula()?);
        }
        self.close(shape, opening)?;
        parts.try_into().or_else(|_| fail(wrong_form, self.since(start)))
    }

    fn sigma(&mut self, start: Span) -> Parsed {
        let upper_first = self.upper_bound()?;
        let (variable, lower) = self.lower_bound(start)?;
        let Some(upper) = upper_first.map_or_else(|| self.upper_bound(), |upper| Ok(Some(upper)))? else {
            return fail(Syntax::SumForm, self.since(start));
        };
        let summand = match self.peek() {
            Some(Sign::Open(_)) => self.power()?,
            _ => self.terms_before(self.last_use_of(variable).unwrap_or(0))?,
        };
        Ok(Expr::sum(variable, lower, upper, summand))
    }

    /// Where this formula last has the variable, before any other sum takes the same letter.
    fn last_use_of(&self, variable: Variable) -> Option<usize> {
        let ends_formula = |sign| matches!(sign, Sign::Equals | Sign::Comma | Sign::LineEnd);
        let mut last = None;
        let mut names_a_sum = false;
        for (position, depth, sign) in self.ahead(self.position) {
            match sign {
                _ if depth == 0 && ends_formula(sign) => break,
                Sign::Sigma => names_a_sum = true,
                Sign::Variable(letter) if letter != variable => names_a_sum = false,
                Sign::Variable(_) if names_a_sum => break,
                Sign::Variable(_) => last = Some(position),
                _ => {}
            }
        }
        last
    }

    fn upper_bound(&mut self) -> Parsed<Option<Expr>> {
        if self.peek() == Some(Sign::Open(BracketShape::Raised)) {
            return self.bracket().map(Some);
        }
        self.take(Sign::Operator(BinaryOp::Power)).then(|| self.argument()).transpose()
    }

    fn lower_bound(&mut self, start: Span) -> Parsed<(Variable, Expr)> {
        let [Some(Sign::Underscore), Some(Sign::Open(shape)), Some(Sign::Variable(variable)), Some(Sign::Equals)] =
            [0, 1, 2, 3].map(|ahead| self.sign_at(self.position + ahead))
        else {
            return fail(Syntax::SumForm, start.to(self.here()));
        };
        let opening = self.lexemes[self.position + 1].span;
        self.position += 4;
        let lower = self.formula()?;
        self.close(shape, opening).map(|()| (variable, lower))
    }
}

fn opens_operand(sign: Sign) -> bool {
    !matches!(
        sign,
        Sign::Operator(_) | Sign::Bang | Sign::Close(_) | Sign::Comma | Sign::Underscore | Sign::Equals | Sign::LineEnd
    )
}
