//! Finds the fractions, powers and brackets in a row of tokens, with a slot wherever a part is missing.

use crate::expr::{BinaryOp, Bracket, Spanned, Token};

/// The numbers are positions in the row of tokens.
pub enum Node {
    /// Stands before the token at this position.
    Slot(usize),
    /// A number, variable, blank or ellipsis.
    Leaf(usize),
    /// Digits that are joined into one number, with a place for the caret between each two.
    Joined(std::ops::Range<usize>),
    /// `+`, `−`, `×`, `÷`, `=`, or the gap for one.
    Sign(usize),
    Row(Vec<Node>),
    Fraction {
        above: Box<Node>,
        bar: usize,
        below: Box<Node>,
    },
    Power {
        base: Box<Node>,
        exponent: Box<Node>,
    },
    Factorial {
        operand: Box<Node>,
        bang: usize,
    },
    Group {
        bracket: Bracket,
        open: usize,
        slots: Vec<Node>,
        close: usize,
    },
}

pub fn structure(tokens: &[Spanned]) -> Node {
    Reader { tokens, position: 0 }.row()
}

struct Reader<'a> {
    tokens: &'a [Spanned],
    position: usize,
}

fn joined(nodes: Vec<Node>) -> Node {
    <[Node; 1]>::try_from(nodes).map_or_else(Node::Row, |[only]| only)
}

impl Reader<'_> {
    fn peek(&self) -> Option<&Token> {
        self.tokens.get(self.position).map(|spanned| &spanned.token)
    }

    fn advance(&mut self) -> usize {
        self.position += 1;
        self.position - 1
    }

    fn row(&mut self) -> Node {
        let mut nodes = Vec::from_iter((self.peek() == Some(&Token::OpeningMinus)).then(|| Node::Sign(self.advance())));
        nodes.push(self.term());
        while matches!(self.peek(), Some(Token::Operator(_) | Token::Equals | Token::Gap)) {
            nodes.push(Node::Sign(self.advance()));
            nodes.push(self.term());
        }
        joined(nodes)
    }

    fn term(&mut self) -> Node {
        let mut factors = vec![self.power()];
        loop {
            match self.peek() {
                Some(Token::Operator(BinaryOp::Divide)) => {
                    let above = joined(factors).into();
                    let bar = self.advance();
                    factors = vec![Node::Fraction { above, bar, below: self.power().into() }];
                    continue;
                }
                Some(Token::Operator(BinaryOp::Multiply) | Token::DivisionSign) => {
                    factors.push(Node::Sign(self.advance()))
                }
                None
                | Some(
                    Token::Operator(_)
                    | Token::Equals
                    | Token::Separator
                    | Token::Close
                    | Token::Gap
                    | Token::OpeningMinus,
                ) => {
                    return joined(factors);
                }
                Some(_) => {}
            }
            factors.push(self.power());
        }
    }

    fn power(&mut self) -> Node {
        let mut node = self.atom();
        while self.peek() == Some(&Token::Bang) {
            node = Node::Factorial { operand: node.into(), bang: self.advance() };
        }
        if self.peek() != Some(&Token::Operator(BinaryOp::Power)) {
            return node;
        }
        self.advance();
        Node::Power { base: node.into(), exponent: self.power().into() }
    }

    /// Whether the next token and the one after it are digits that touch in the answer's text.
    fn is_at_join(&self) -> bool {
        matches!(self.tokens.get(self.position..self.position + 2), Some([first, second])
            if matches!((&first.token, &second.token), (Token::Number(_), Token::Number(_)))
                && first.span.start < first.span.end
                && first.span.end == second.span.start)
    }

    fn atom(&mut self) -> Node {
        match self.peek() {
            _ if self.is_at_join() => {
                let first = self.position;
                while self.is_at_join() {
                    self.advance();
                }
                Node::Joined(first..self.advance() + 1)
            }
            Some(Token::Number(_) | Token::Variable(_) | Token::Blank | Token::Ellipsis) => Node::Leaf(self.advance()),
            Some(&Token::Open(bracket)) => {
                let open = self.advance();
                let mut slots = vec![self.row()];
                while self.peek() == Some(&Token::Separator) {
                    self.advance();
                    slots.push(self.row());
                }
                Node::Group { bracket, open, slots, close: self.advance() }
            }
            _ => Node::Slot(self.position),
        }
    }
}
