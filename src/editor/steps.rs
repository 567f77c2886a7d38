//! Building an answer without brackets: a tile, a sign and a tile make a new tile, which remembers its formula.

use std::fmt;

use super::history::UndoStack;
use super::insert::{allow, likeliest};
use super::{Edit, Refusal, Symbol};
use crate::expr::characters::plain;
use crate::expr::{EvaluationError, Evaluator, Expr, Spanned, Step, Token, literal, steps};
use crate::games::{Rules, Usage};
use crate::number::Budget;
use crate::rules::{Question, Rule};

/// As on a calculator, it stands for the last result, which may be a fraction that cannot be typed.
const LAST_RESULT_KEY: char = 'a';

/// What a tile shows. Its id is that of [`Symbol::Tile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StepTile {
    pub id: usize,
    numerator: i64,
    denominator: u64,
    is_face_down: bool,
}

impl StepTile {
    pub fn face_down(self) -> Self {
        Self { is_face_down: true, ..self }
    }
}

impl fmt::Display for StepTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_face_down {
            return f.write_str("?");
        }
        write!(f, "{}{}", if self.numerator < 0 { "−" } else { "" }, self.numerator.unsigned_abs())?;
        if self.denominator > 1 { write!(f, "/{}", self.denominator) } else { Ok(()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Made {
    tile: StepTile,
    formula: Expr,
    /// Its value as a formula.
    face: Expr,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Table {
    tiles: Vec<Made>,
    picked: Option<usize>,
    /// It waits for a second tile.
    sign: Option<Symbol>,
    done: Vec<Step>,
    next_id: usize,
}

#[derive(Clone, Debug)]
pub struct Steps {
    question: Question,
    table: Table,
    history: UndoStack<Table>,
    /// The digits of a tile that may be under way, and the table before the first of them.
    typed: Option<(String, Table)>,
    /// Whether a tile below zero or a fraction is refused.
    pub(super) is_for_a_beginner: bool,
}

impl Made {
    fn new(id: usize, formula: Expr, rules: &Rules) -> Result<Self, Refusal> {
        if formula.root_depth() > rules.root_depth {
            return Err(Refusal::Breaks(Rule::RootDepth { most: rules.root_depth }));
        }
        let mut evaluator = Evaluator::new(Budget::GLANCE, rules.step_values);
        let value = match evaluator.value(&formula) {
            Err(EvaluationError::Fault(fault, _)) => return Err(Refusal::Breaks(Rule::Evaluation(fault))),
            value => value.ok().and_then(|value| value.settled(&mut evaluator.budget).ok()),
        };
        let made = value.and_then(|value| {
            let face = literal(&value)?;
            let fraction = value.to_fraction()?;
            let numerator = fraction.numerator().try_into().ok()?;
            let denominator = fraction.denominator().try_into().ok()?;
            Some(Self { tile: StepTile { id, numerator, denominator, is_face_down: false }, formula, face })
        });
        made.ok_or(Refusal::NeedsFormula)
    }
}

impl Table {
    fn dealt(question: &Question) -> Self {
        let numbers = question.numbers().iter().enumerate();
        let rules = question.rules();
        let tiles: Vec<_> = numbers.flat_map(|(id, number)| Made::new(id, Expr::number(*number), &rules)).collect();
        Self { next_id: tiles.len(), tiles, picked: None, sign: None, done: Vec::new() }
    }

    fn find(&self, id: usize) -> Option<&Made> {
        self.tiles.iter().find(|made| made.tile.id == id)
    }

    fn in_hand(&self) -> Option<&Made> {
        self.find(self.picked?)
    }

    fn press(&mut self, symbol: Symbol, question: &Question) -> Result<(), Refusal> {
        allow(symbol.needs(), question)?;
        let rules = question.rules();
        let first = self.in_hand().cloned();
        match symbol {
            Symbol::Tile(id) => {
                let spent = || question.numbers().get(id).map_or(Refusal::UnknownKey, |number| Refusal::Spent(*number));
                let second = self.find(id).cloned().ok_or_else(spent)?;
                match first.zip(self.sign.take()).filter(|(first, _)| *first != second) {
                    Some((first, sign)) => self.make(sign, &[first, second], &rules)?,
                    None => self.picked = Some(id),
                }
            }
            Symbol::Join if !rules.joins_digits() => return Err(Refusal::Joined),
            Symbol::Binary(_) | Symbol::Root | Symbol::Join => {
                self.sign = Some(first.map(|_| symbol).ok_or(Refusal::NothingPicked)?)
            }
            Symbol::SquareRoot | Symbol::Factorial => {
                self.make(symbol, &[first.ok_or(Refusal::NothingPicked)?], &rules)?
            }
            Symbol::Open | Symbol::Close | Symbol::Sum | Symbol::Variable | Symbol::Summand(_) => {
                return Err(Refusal::NeedsFormula);
            }
        }
        Ok(())
    }

    fn make(&mut self, sign: Symbol, used: &[Made], rules: &Rules) -> Result<(), Refusal> {
        let operation = |part: fn(&Made) -> Expr| match (sign, used) {
            (Symbol::Binary(op), [a, b]) => Some(Expr::binary(op, part(a), part(b))),
            (Symbol::Root, [index, radicand]) => Some(Expr::root(Some(part(index)), part(radicand))),
            (Symbol::SquareRoot, [only]) => Some(Expr::root(None, part(only))),
            (Symbol::Factorial, [only]) => Some(Expr::factorial(part(only))),
            (_, [a, b]) => {
                format!("{}{}", part(a).whole_number()?, part(b).whole_number()?).parse().ok().map(Expr::number)
            }
            _ => None,
        };
        let made =
            Made::new(self.next_id, operation(|made| made.formula.clone()).ok_or(Refusal::JoinedResult)?, rules)?;
        if made.formula.nodes().nth(super::MAX_TOKENS / 4).is_some() {
            return Err(Refusal::Full);
        }
        if sign != Symbol::Join
            && let Some(operation) = operation(|made| made.face.clone())
        {
            self.done.push(Step { operation, result: made.face.clone() });
        }
        self.put(made, |tile| used.contains(tile));
        Ok(())
    }

    /// A new tile takes the place of the first that it has used, and is in hand.
    fn put(&mut self, made: Made, is_used: impl Fn(&Made) -> bool) {
        let place = self.tiles.iter().position(&is_used).unwrap_or(0);
        self.tiles.retain(|tile| !is_used(tile));
        self.picked = Some(made.tile.id);
        self.sign = None;
        self.next_id += 1;
        self.tiles.insert(place, made);
    }

    /// The tiles that may be picked next, the one in hand first.
    fn choices(&self) -> impl Iterator<Item = (usize, StepTile)> {
        let others = self.tiles.iter().filter(|made| Some(made.tile.id) != self.picked);
        let in_hand = if self.sign.is_none() { self.in_hand() } else { None };
        in_hand.into_iter().chain(others).map(|made| (made.tile.id, made.tile))
    }

    fn pick_neighbour(&mut self, step: usize) {
        let place = self.tiles.iter().position(|made| Some(made.tile.id) == self.picked);
        let next = place.map_or(0, |place| (place + step) % self.tiles.len());
        self.picked = self.tiles.get(next).map(|made| made.tile.id);
        self.sign = None;
    }
}

impl Steps {
    pub fn new(question: Question) -> Self {
        Self {
            table: Table::dealt(&question),
            question,
            history: UndoStack::default(),
            typed: None,
            is_for_a_beginner: false,
        }
    }

    pub fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let typed = self.typed.take();
        match edit {
            Edit::Press(symbol) => self.press(*symbol)?,
            Edit::Type(character) => self.type_character(plain(*character), typed)?,
            Edit::Paste(_) => return Err(Refusal::NeedsFormula),
            Edit::Backspace | Edit::Delete if self.table.sign.is_some() => self.table.sign = None,
            Edit::Backspace | Edit::Delete | Edit::Undo => self.history.undo(&mut self.table),
            Edit::Redo => self.history.redo(&mut self.table),
            Edit::Clear => self.set(Table::dealt(&self.question)),
            Edit::Left(_) => self.table.pick_neighbour(self.table.tiles.len() - 1),
            Edit::Right(_) => self.table.pick_neighbour(1),
            Edit::Place(..) | Edit::Leave | Edit::SelectAll => {}
        }
        Ok(())
    }

    /// Starts again, with a formula from the editor as the first result.
    pub(super) fn start_from(&mut self, formula: &Expr) -> Result<(), Refusal> {
        let mut table = Table::dealt(&self.question);
        let rules = self.question.rules();
        let mut left =
            crate::rules::unused_numbers(&self.question, formula).map_err(|foul| Refusal::Breaks(foul.rule))?;
        let mut used = table.tiles.clone();
        used.retain(|made| {
            left.iter()
                .position(|number| made.formula.whole_number() == Some(*number))
                .map(|at| left.remove(at))
                .is_none()
        });
        table.put(Made::new(table.next_id, formula.clone(), &rules)?, |made| used.contains(made));
        self.set(Table { done: steps(formula), ..table });
        Ok(())
    }

    fn set(&mut self, table: Table) {
        let before = std::mem::replace(&mut self.table, table);
        if before.tiles != self.table.tiles {
            self.history.record(Table { sign: None, ..before });
        }
    }

    fn press(&mut self, symbol: Symbol) -> Result<(), Refusal> {
        let mut table = self.table.clone();
        table.press(symbol, &self.question)?;
        let refusal = match table.in_hand().map(|made| made.tile) {
            Some(StepTile { numerator: ..0, .. }) => Some(Refusal::BelowZero),
            Some(StepTile { denominator: 2.., .. }) => Some(Refusal::Uneven),
            _ => None,
        };
        if let Some(refusal) = refusal
            && self.is_for_a_beginner
        {
            self.table.picked = None;
            self.table.sign = None;
            return Err(refusal);
        }
        self.set(table);
        Ok(())
    }

    fn type_character(&mut self, character: char, typed: Option<(String, Table)>) -> Result<(), Refusal> {
        match (character, character.to_digit(10)) {
            (' ' | '=' | ';' | ',', _) => Ok(()),
            (LAST_RESULT_KEY, _) => self.press(Symbol::Tile(self.table.next_id - 1)),
            (_, None) => self.press(Symbol::of_shortcut(character).ok_or(Refusal::UnknownKey)?),
            (_, Some(digit)) => {
                let longer = typed.map(|(digits, before)| (format!("{digits}{digit}"), before));
                let longer = longer.filter(|(digits, before)| likeliest(digits, before.choices()).is_some());
                let (digits, before) = longer.unwrap_or_else(|| (digit.to_string(), self.table.clone()));
                // The digits so far were taken for a tile at once, and that is taken back.
                if std::mem::replace(&mut self.table, before.clone()).tiles != before.tiles {
                    self.history.forget_last();
                }
                let tile = likeliest(&digits, before.choices());
                self.typed = Some((digits, before));
                let is_drawn = self.question.numbers().contains(&digit);
                self.press(Symbol::Tile(tile.ok_or(if is_drawn {
                    Refusal::Spent(digit)
                } else {
                    Refusal::NotDrawn(digit)
                })?))
            }
        }
    }

    pub fn tiles(&self) -> Vec<StepTile> {
        self.table.tiles.iter().map(|made| made.tile).collect()
    }

    /// The id and the formula of each tile.
    pub fn formulas(&self) -> impl Iterator<Item = (usize, &Expr)> {
        self.table.tiles.iter().map(|made| (made.tile.id, &made.formula))
    }

    pub fn picked(&self) -> Option<StepTile> {
        self.table.in_hand().map(|made| made.tile)
    }

    pub fn sign(&self) -> Option<Symbol> {
        self.table.sign
    }

    pub fn done(&self) -> &[Step] {
        &self.table.done
    }

    /// The step that waits for its second tile.
    pub fn pending(&self) -> Option<Vec<Spanned>> {
        let (first, sign) = self.table.in_hand().map(|made| made.face.clone()).zip(self.table.sign)?;
        let mut tokens = match sign {
            Symbol::Binary(op) => Expr::binary(op, first, Expr::number(0)).tokens(),
            Symbol::Root => Expr::root(Some(first), Expr::number(0)).tokens(),
            _ => [first.tokens(), Expr::number(0).tokens()].concat(),
        };
        tokens.iter_mut().rfind(|spanned| matches!(spanned.token, Token::Number(_)))?.token = Token::Blank;
        Some(self.question.written(tokens))
    }

    /// The answer: the result that is in hand, or else the last that was made, or else a tile by itself. Where tiles may be
    /// left over, a result that is nearer to the target goes before them.
    pub fn formula(&self) -> Option<&Expr> {
        let is_result = |made: &&Made| made.tile.id >= self.question.numbers().len();
        let last = || self.table.find(self.table.next_id - 1).filter(is_result);
        let latest = self.table.in_hand().filter(is_result).or_else(last);
        let rivals: &[Made] = if self.question.rules().usage == Usage::Any { &self.table.tiles } else { &[] };
        let others = rivals.iter().filter(is_result);
        let distance = |made: &&Made| made.tile.numerator.abs_diff(self.question.target().into());
        latest.into_iter().chain(others).min_by_key(distance).or(self.table.in_hand()).map(|made| &made.formula)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }
}
