//! Finds the fractions, powers and brackets in a row of tokens, with a slot wherever a part is missing.

use crate::expr::{BinaryOp, Bracket, Spanned, Token};

/// The numbers are positions in the row of tokens.
pub enum Node {
    /// Stands before the token at this position.
    Slot(usize),
    /// A number, variable, blank or ellipsis.
    Leaf(usize),
    /// `+`, `−`, `×` or `=`.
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
        let mut nodes = vec![self.term()];
        while matches!(self.peek(), Some(Token::Operator(_) | Token::Equals)) {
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
                    let (above, bar) = (joined(factors).into(), self.advance());
                    factors = vec![Node::Fraction { above, bar, below: self.power().into() }];
                    continue;
                }
                Some(Token::Operator(BinaryOp::Multiply)) => factors.push(Node::Sign(self.advance())),
                None | Some(Token::Operator(_) | Token::Equals | Token::Separator | Token::Close) => {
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

    fn atom(&mut self) -> Node {
        match self.peek() {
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
