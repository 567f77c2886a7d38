//! A formula for serde: a list of its nodes, outermost first. As a tree, `1+1+…+1` would be deeper than JSON is read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{BinaryOp, Expr, Kind, Numeral, Span, Variable};

/// A node without its children.
#[derive(Serialize, Deserialize)]
enum Node {
    Number(Numeral),
    Variable(Variable),
    Negate,
    Binary(BinaryOp),
    SquareRoot,
    Root,
    Factorial,
    Sum(Variable),
}

impl Node {
    fn of(expr: &Expr) -> Self {
        match &expr.kind {
            Kind::Number(numeral) => Self::Number(numeral.clone()),
            Kind::Variable(variable) => Self::Variable(*variable),
            Kind::Negate(_) => Self::Negate,
            Kind::Binary { op, .. } => Self::Binary(*op),
            Kind::Root { index: None, .. } => Self::SquareRoot,
            Kind::Root { .. } => Self::Root,
            Kind::Factorial(_) => Self::Factorial,
            Kind::Sum(sum) => Self::Sum(sum.variable),
        }
    }

    /// Takes its children from the top of `stack`.
    fn with_children(self, stack: &mut Vec<Expr>) -> Option<Expr> {
        Some(match self {
            Self::Number(numeral) => Kind::Number(numeral).into(),
            Self::Variable(variable) => Expr::variable(variable),
            Self::Negate => Kind::Negate(stack.pop()?.into()).into(),
            Self::Binary(op) => Expr::binary(op, stack.pop()?, stack.pop()?),
            Self::SquareRoot => Expr::root(None, stack.pop()?),
            Self::Root => Expr::root(Some(stack.pop()?), stack.pop()?),
            Self::Factorial => Expr::factorial(stack.pop()?),
            Self::Sum(variable) => Expr::sum(variable, stack.pop()?, stack.pop()?, stack.pop()?),
        })
    }
}

fn tree(nodes: Vec<(Node, usize, usize)>) -> Option<Expr> {
    let mut stack = Vec::new();
    for (node, start, end) in nodes.into_iter().rev() {
        let expr = node.with_children(&mut stack)?;
        stack.push(expr.at(Span::new(start, end)));
    }
    if stack.len() == 1 { stack.pop() } else { None }
}

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.nodes().map(|expr| (Node::of(expr), expr.span.start, expr.span.end)))
    }
}

impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        tree(Vec::deserialize(deserializer)?).ok_or_else(|| Error::custom("the nodes do not make one formula"))
    }
}
