//! The one press that takes a pupil's work on towards an answer.

use crate::editor::{Building, Edit, Editor, Steps, Symbol, UsualSummand, Workings};
use crate::expr::{BinaryOp, Bracket, Expr, Kind, Numeral, Token, Variable};
use crate::rules::Question;

/// More than any answer of five digits takes.
const MOST_MOVES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextMove {
    Press(Symbol),
    /// The next digit of what a step makes.
    State(char),
    /// On to the next slot of a sum or a root.
    Leave,
    /// The work does not lead to this answer.
    Undo,
    HandIn,
}

pub fn next_move(question: &Question, workings: &Workings, answer: &Expr) -> NextMove {
    let next = match workings.steps() {
        Some(steps) => on_tiles(steps, answer),
        None => in_writing(question, workings.editor(), answer),
    };
    next.unwrap_or(NextMove::Undo)
}

/// Whether following the moves builds this answer.
pub fn can_be_shown(question: &Question, building: Building, answer: &Expr) -> bool {
    let mut workings = Workings::new(question, building);
    for _ in 0..MOST_MOVES {
        let next = next_move(question, &workings, answer);
        if next.edit().is_none_or(|edit| workings.apply(&edit).is_err()) {
            return next == NextMove::HandIn && workings.formula().is_some_and(|built| is_same(&built, answer));
        }
    }
    false
}

impl NextMove {
    fn edit(self) -> Option<Edit> {
        match self {
            Self::Press(symbol) => Some(Edit::Press(symbol)),
            Self::Leave => Some(Edit::Leave),
            Self::State(_) | Self::Undo | Self::HandIn => None,
        }
    }
}

fn commutes(op: BinaryOp) -> bool {
    matches!(op, BinaryOp::Add | BinaryOp::Multiply)
}

/// Equal, or with the two sides of a + or a × swapped.
pub(super) fn is_same(one: &Expr, other: &Expr) -> bool {
    match (&one.kind, &other.kind) {
        (Kind::Binary { op, left, right }, Kind::Binary { op: other_op, left: first, right: second }) => {
            let is_swapped = || commutes(*op) && is_same(left, second) && is_same(right, first);
            op == other_op && (is_same(left, first) && is_same(right, second) || is_swapped())
        }
        _ => one == other,
    }
}

/// How far a part of the answer has been built.
enum Built {
    Tile(usize),
    /// The first step in it that can be made now.
    Waiting(BinaryOp, [usize; 2]),
}

/// Takes the tiles of `part` out of `free`. `None` where they are not there.
fn built(part: &Expr, free: &mut Vec<(usize, &Expr)>) -> Option<Built> {
    if let Some(place) = free.iter().position(|(_, formula)| is_same(formula, part)) {
        return Some(Built::Tile(free.remove(place).0));
    }
    let Kind::Binary { op, left, right } = &part.kind else { return None };
    Some(match (built(left, free)?, built(right, free)?) {
        (Built::Tile(first), Built::Tile(second)) => Built::Waiting(*op, [first, second]),
        (waiting @ Built::Waiting(..), _) | (_, waiting) => waiting,
    })
}

fn on_tiles(steps: &Steps, answer: &Expr) -> Option<NextMove> {
    let picked = steps.picked().map(|tile| tile.id);
    let mut free = steps.formulas().collect::<Vec<_>>();
    let Built::Waiting(op, mut pair) = built(answer, &mut free)? else { return Some(NextMove::HandIn) };
    // Of two equal tiles, the one in hand is meant.
    let formula = |id: usize| steps.formulas().find(|(own, _)| *own == id).map(|(_, formula)| formula);
    if let Some(picked) = picked
        && let Some(place) = pair.iter().position(|id| formula(*id) == formula(picked))
    {
        pair = if pair[1 - place] == picked { [pair[1], pair[0]] } else { pair };
        pair[place] = picked;
    }
    if commutes(op) && picked == Some(pair[1]) {
        pair.reverse();
    }
    Some(NextMove::Press(match (picked == Some(pair[0]), steps.sign()) {
        (true, Some(sign)) if sign == Symbol::Binary(op) => Symbol::Tile(pair[1]),
        (true, _) => Symbol::Binary(op),
        // A second tap on the tile in hand drops its sign.
        (false, Some(_)) => Symbol::Tile(picked?),
        (false, None) => Symbol::Tile(pair[0]),
    }))
}

enum Stroke {
    Digit(u32),
    Other(NextMove),
}

impl Stroke {
    fn in_editor(&self, question: &Question, editor: &Editor) -> Option<NextMove> {
        match self {
            Self::Other(next) => Some(*next),
            Self::Digit(digit) => {
                let is_free = |tile: &usize| question.numbers()[*tile] == *digit && !editor.is_spent(*tile);
                (0..question.numbers().len()).find(is_free).map(|tile| NextMove::Press(Symbol::Tile(tile)))
            }
        }
    }
}

/// The keys that write a formula. A root ends by itself after one digit, and needs brackets for more.
fn strokes(formula: &Expr) -> Vec<Stroke> {
    let press = |symbol| Stroke::Other(NextMove::Press(symbol));
    let tokens: Vec<Token> = formula.tokens().into_iter().map(|spanned| spanned.token).collect();
    let mut strokes = Vec::new();
    let mut endings = Vec::new();
    let mut written_to = 0;
    for (place, token) in tokens.iter().enumerate() {
        let after = &tokens[place + 1..];
        let is_the_rest =
            |summand: &UsualSummand| after.starts_with(&[summand.tokens(Variable::I), vec![Token::Close]].concat());
        match token {
            _ if place < written_to => {}
            Token::Separator if let Some(summand) = UsualSummand::ALL.into_iter().find(is_the_rest) => {
                strokes.push(press(Symbol::Summand(summand)));
                endings.pop();
                written_to = place + summand.tokens(Variable::I).len() + 2;
            }
            Token::Number(Numeral::Whole(digit)) => strokes.push(Stroke::Digit(*digit)),
            Token::Variable(_) => strokes.push(press(Symbol::Variable)),
            Token::Operator(op) => strokes.push(press(Symbol::Binary(*op))),
            Token::Bang => strokes.push(press(Symbol::Factorial)),
            Token::Open(bracket) => {
                let (opening, ending): (&[Symbol], _) = match bracket {
                    Bracket::Round => (&[Symbol::Open], Some(press(Symbol::Close))),
                    Bracket::SquareRoot if tokens.get(place + 2) == Some(&Token::Close) => {
                        (&[Symbol::SquareRoot], None)
                    }
                    Bracket::SquareRoot => (&[Symbol::SquareRoot, Symbol::Open], Some(press(Symbol::Close))),
                    Bracket::Root => (&[Symbol::Root], None),
                    Bracket::Sum(_) => (&[Symbol::Sum], Some(Stroke::Other(NextMove::Leave))),
                };
                strokes.extend(opening.iter().copied().map(press));
                endings.push(ending);
            }
            Token::Separator => strokes.push(Stroke::Other(NextMove::Leave)),
            Token::Close => strokes.extend(endings.pop().flatten()),
            _ => {}
        }
    }
    strokes
}

/// Writes the answer afresh, to find how far the pupil has come.
fn in_writing(question: &Question, editor: &Editor, answer: &Expr) -> Option<NextMove> {
    let mut model = Editor::new(question.clone());
    let is_here = |model: &Editor| model.text() == editor.text() && model.caret() == editor.caret();
    for stroke in strokes(answer) {
        if is_here(&model) {
            return stroke.in_editor(question, editor);
        }
        model.apply(&stroke.in_editor(question, &model)?.edit()?).ok()?;
    }
    (model.text() == editor.text()).then_some(NextMove::HandIn)
}
