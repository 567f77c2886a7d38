//! Sizes and places each part of a formula. The measures suit Sarabun, whose digits are all one width.

use super::boxes::{Area, Block, Caret, Ink, InkBox, Point, point};
use super::structure::{Node, structure};
use crate::expr::{BinaryOp, Bracket, Spanned, Token};

const DIGIT_WIDTH: f32 = 0.58;
/// Nearly square, so that it is not taken for a 0.
const SLOT_WIDTH: f32 = 0.66;
const DIGIT_HEIGHT: f32 = 0.72;
/// The height of the fraction bar and of the middle of `+`.
const AXIS: f32 = 0.35;
/// Sarabun's signs sit this much below the axis.
const SIGN_LIFT: f32 = 0.088;
const STROKE: f32 = 0.062;
const SCRIPT_SCALE: f32 = 0.68;
const FRACTION_SCALE: f32 = 0.88;
const SMALLEST_SIZE: f32 = 0.46;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Every typed bracket shows, and every gap is a slot.
    Editing,
    /// Brackets that a fraction bar or a raised exponent makes needless are left out.
    Finished,
}

#[derive(Clone, Debug)]
pub struct Typeset {
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
    pub marks: Vec<InkBox>,
    /// One for each place between tokens, while editing.
    pub carets: Vec<Caret>,
}

pub fn typeset(tokens: &[Spanned], mode: Mode) -> Typeset {
    let Block { width, ascent, descent, marks, mut carets } = Layout { tokens, mode }.node(&structure(tokens), 1.0);
    // Where one part ends and the next begins, the caret stays with the first.
    carets.sort_by_key(|(place, _)| *place);
    carets.dedup_by_key(|(place, _)| *place);
    Typeset { width, ascent, descent, marks, carets: carets.into_iter().map(|(_, caret)| caret).collect() }
}

/// Where a press on a formula that is being edited puts the caret. A gap is one place, whichever half of it is pressed.
pub fn place_at(tokens: &[Spanned], point: Point) -> Option<usize> {
    let place = typeset(tokens, Mode::Editing).nearest_place(point, |_| true)?;
    let follows_gap = tokens.get(place.wrapping_sub(1)).is_some_and(|before| before.token == Token::Gap);
    Some(place - usize::from(follows_gap))
}

impl Typeset {
    /// The area of the marks whose tokens are chosen.
    pub fn area_of(&self, is_chosen: impl Fn(usize) -> bool) -> Option<Area> {
        self.marks.iter().filter(|mark| mark.token.is_some_and(&is_chosen)).map(|mark| mark.area).reduce(Area::union)
    }

    /// In an empty slot, the slot itself is the caret.
    pub fn slot_with_caret(&self, place: usize) -> Option<Area> {
        let Caret { baseline: Point { x, y }, size } = *self.carets.get(place)?;
        let holds =
            |Area { min, max }: Area| (min.x..=max.x).contains(&x) && (min.y..=max.y).contains(&(y - 0.3 * size));
        let mut slots = self.marks.iter().filter(|mark| mark.ink == Ink::Slot);
        slots.find(|slot| slot.token == Some(place) || holds(slot.area)).map(|slot| slot.area)
    }

    /// The place whose caret is nearest to a point, among the carets that `is_wanted`.
    pub fn nearest_place(&self, to: Point, is_wanted: impl Fn(&Caret) -> bool) -> Option<usize> {
        let distance = |caret: &Caret| (caret.baseline.x - to.x).hypot(caret.baseline.y - AXIS * caret.size - to.y);
        let wanted = self.carets.iter().enumerate().filter(|(_, caret)| is_wanted(caret));
        wanted.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|(place, _)| place)
    }
}

struct Layout<'a> {
    tokens: &'a [Spanned],
    mode: Mode,
}

/// The tokens that a pair of round brackets stands for, if any, and how strongly it shows.
#[derive(Clone, Copy, Default)]
struct Pair {
    open: Option<usize>,
    close: Option<usize>,
    is_faint: bool,
}

fn smaller(size: f32, scale: f32) -> f32 {
    (size * scale).max(SMALLEST_SIZE)
}

impl Layout<'_> {
    fn token(&self, position: usize) -> Option<&Token> {
        self.tokens.get(position).map(|spanned| &spanned.token)
    }

    fn node(&self, node: &Node, size: f32) -> Block {
        match node {
            Node::Slot(place) => self.slot(*place, size),
            Node::Leaf(position) => between_carets(self.leaf(*position, size), *position, *position, size),
            Node::Joined(digits) => digits.clone().fold(Block::default(), |mut block, position| {
                block.append(self.node(&Node::Leaf(position), size));
                block
            }),
            Node::Sign(position) => self.sign(*position, size),
            Node::Row(nodes) => self.row(nodes, size),
            Node::Fraction { above, bar, below } => self.fraction(above, *bar, below, size),
            Node::Power { base, exponent } => {
                let mut block = self.operand(base, size);
                let exponent = self.set_apart(exponent, smaller(size, SCRIPT_SCALE));
                let lift = (block.ascent - 0.3 * size).max(exponent.descent + 0.3 * size);
                block.put(exponent, point(block.width + 0.02 * size, -lift));
                self.with_last_caret_on_the_line(block, size)
            }
            Node::Factorial { operand, bang } => {
                let mut block = self.operand(operand, size);
                block.append(glyph('!', 0.34, size, 0.0, *bang));
                block.add_caret(bang + 1, size);
                block
            }
            Node::Group { bracket, open, slots, close } => {
                let pair = Pair { open: Some(*open), close: Some(*close), is_faint: false };
                let block = match (bracket, slots.as_slice()) {
                    (Bracket::SquareRoot, [radicand]) => self.root(None, radicand, *open, size),
                    (Bracket::Root, [index, radicand]) => self.root(Some(index), radicand, *open, size),
                    (Bracket::Sum(variable), [lower, upper, summand]) => {
                        let mut block = self.sigma(variable.letter(), [lower, upper], *open, size);
                        // Σ i + 5 would read two ways, so a sum that is followed by more shows where it ends.
                        let is_followed = matches!(
                            self.token(close + 1),
                            Some(Token::Operator(BinaryOp::Add | BinaryOp::Subtract | BinaryOp::Multiply))
                        );
                        block.append(self.summand(summand, *close, is_followed, size));
                        if is_followed { bracketed(block, pair, size) } else { block }
                    }
                    _ => bracketed(self.row(slots, size), pair, size),
                };
                between_carets(block, *open, *close, size)
            }
        }
    }

    fn slot(&self, place: usize, size: f32) -> Block {
        let continues_a_line = self.mode == Mode::Finished && place == 0 && self.token(0) == Some(&Token::Equals);
        if continues_a_line || self.is_negative_sign(place) {
            return Block::default();
        }
        let mut block = empty_box(None, size);
        block.carets.push((place, Caret { baseline: point(block.width / 2.0, 0.0), size }));
        block
    }

    /// Whether the token is a minus with nothing on its left, in a formula that is not being edited.
    fn is_negative_sign(&self, position: usize) -> bool {
        let before = position.checked_sub(1).and_then(|before| self.token(before));
        self.mode == Mode::Finished
            && self.token(position) == Some(&Token::Operator(BinaryOp::Subtract))
            && matches!(before, None | Some(Token::Operator(_) | Token::Open(_) | Token::Separator | Token::Equals))
    }

    fn leaf(&self, position: usize, size: f32) -> Block {
        match self.token(position) {
            Some(Token::Variable(variable)) => letter(variable.letter(), size, position),
            Some(Token::Ellipsis) => glyph('…', 0.85, size, AXIS - 0.06, position),
            Some(Token::Number(numeral)) => numeral.to_string().chars().fold(Block::default(), |mut block, figure| {
                block.append(glyph(figure, if figure == '.' { 0.28 } else { DIGIT_WIDTH }, size, 0.0, position));
                block
            }),
            _ => empty_box(Some(position), size),
        }
    }

    fn sign(&self, position: usize, size: f32) -> Block {
        let (character, width) = match self.token(position) {
            Some(Token::Gap) => {
                let mut block = Block { width: 0.08 * size, ..Block::default() };
                block.append(empty_box(Some(position), size));
                block.width += 0.08 * size;
                return block;
            }
            Some(Token::OpeningMinus) => {
                return between_carets(glyph('−', 0.62, size, SIGN_LIFT, position), position, position, size);
            }
            _ if self.is_negative_sign(position) => ('−', 0.62),
            Some(Token::Operator(BinaryOp::Add)) => ('+', 0.98),
            Some(Token::Operator(BinaryOp::Subtract)) => ('−', 0.98),
            Some(Token::Operator(_)) => ('×', 0.92),
            Some(Token::DivisionSign) => ('÷', 0.98),
            _ => ('=', 1.15),
        };
        // Small type is set closer.
        let width = if size < FRACTION_SCALE * FRACTION_SCALE { f32::min(width, 0.7) } else { width };
        glyph(character, width, size, SIGN_LIFT, position)
    }

    fn row(&self, nodes: &[Node], size: f32) -> Block {
        let mut block = Block::default();
        for (index, node) in nodes.iter().enumerate() {
            let next = nodes.get(index + 1);
            block.append(match node {
                Node::Group { slots, .. } if matches!(slots.as_slice(), [Node::Fraction { .. }]) => {
                    self.set_apart(node, size)
                }
                _ => self.node(node, size),
            });
            if !matches!(node, Node::Sign(_)) && next.is_some_and(|next| !matches!(next, Node::Sign(_))) {
                block.width += 0.35 * size;
            }
        }
        block
    }

    /// What `!` or an exponent applies to. A root or a sum needs brackets to show that it is meant whole.
    fn operand(&self, node: &Node, size: f32) -> Block {
        let mut block = self.node(node, size);
        let Node::Group { bracket: Bracket::SquareRoot | Bracket::Root | Bracket::Sum(_), open, close, .. } = node
        else {
            return block;
        };
        block.carets.retain(|(place, _)| (open + 1..=*close).contains(place));
        between_carets(
            bracketed(block, Pair { open: Some(*open), close: Some(*close), is_faint: false }, size),
            *open,
            *close,
            size,
        )
    }

    /// A part whose position already shows where it starts and ends.
    fn set_apart(&self, node: &Node, size: f32) -> Block {
        let Node::Group { bracket: Bracket::Round, open, slots, close } = node else { return self.node(node, size) };
        let inside = self.row(slots, size);
        match self.mode {
            Mode::Finished => inside,
            Mode::Editing => {
                let pair = Pair { open: Some(*open), close: Some(*close), is_faint: true };
                between_carets(bracketed(inside, pair, size), *open, *close, size)
            }
        }
    }

    fn fraction(&self, above: &Node, bar: usize, below: &Node, size: f32) -> Block {
        let [above, below] = [above, below].map(|part| self.set_apart(part, smaller(size, FRACTION_SCALE)));
        let width = above.width.max(below.width) + 0.36 * size;
        let gap = 0.17 * size;
        let axis = -AXIS * size;
        let mut block = Block { width, ..Block::default() };
        let places = [
            point((width - above.width) / 2.0, axis - gap - above.descent),
            point((width - below.width) / 2.0, axis + gap + below.ascent),
        ];
        block.put(above, places[0]);
        block.put(below, places[1]);
        block.add_line(
            vec![point(0.07 * size, axis), point(width - 0.07 * size, axis)],
            STROKE * size,
            Some(bar),
            false,
        );
        self.with_last_caret_on_the_line(block, size)
    }

    /// A sign typed after a finished exponent or denominator lands on the line, so the caret waits there.
    fn with_last_caret_on_the_line(&self, mut block: Block, size: f32) -> Block {
        let is_after_a_sign = |place: usize| matches!(self.token(place.wrapping_sub(1)), Some(Token::Operator(_)));
        let last = block.carets.iter().map(|(place, _)| *place).max();
        if let Some(last) = last.filter(|last| !is_after_a_sign(*last)) {
            block.carets.retain(|(place, _)| *place != last);
            block.add_caret(last, size);
        }
        block
    }

    fn root(&self, index: Option<&Node>, radicand: &Node, token: usize, size: f32) -> Block {
        let radicand = self.set_apart(radicand, size);
        let top = -radicand.ascent - 0.18 * size;
        let bottom = radicand.descent + 0.06 * size;
        let hook = bottom - (0.42 * (bottom - top)).min(0.6 * size);
        let mut block = Block::default();
        let mut left = 0.06 * size;
        if let Some(index) = index {
            let index = self.node(index, smaller(size, 0.56));
            left = left.max(index.width - 0.24 * size);
            let at = point(left + 0.28 * size - index.width, hook - 0.16 * size - index.descent);
            block.put(index, at);
        }
        let at = |x: f32, y: f32| point(left + x * size, y);
        block.put(radicand, at(0.64, 0.0));
        let end = point(block.width + 0.08 * size, top);
        let points = vec![at(0.0, hook + 0.07 * size), at(0.13, hook), at(0.3, bottom), at(0.56, top), end];
        block.add_line(points, STROKE * size, Some(token), false);
        block.width = end.x + 0.1 * size;
        block
    }

    /// Σ with its bounds below and above.
    fn sigma(&self, variable: char, bounds: [&Node; 2], token: usize, size: f32) -> Block {
        let small = smaller(size, 0.6);
        let mut lower = letter(variable, small, token);
        lower.append(glyph('=', 0.74, small, SIGN_LIFT, token));
        lower.append(self.node(bounds[0], small));
        let upper = self.node(bounds[1], small);
        let width = lower.width.max(upper.width).max(1.05 * size);
        let at = |x: f32, y: f32| point(width / 2.0 + x * size, (y - AXIS) * size);
        let mut block = Block::default();
        let points = [
            at(0.43, -0.42),
            at(0.43, -0.58),
            at(-0.41, -0.58),
            at(0.09, 0.0),
            at(-0.41, 0.58),
            at(0.43, 0.58),
            at(0.43, 0.42),
        ];
        // Drawn stroke by stroke, since the sharp corners of one line would shoot out.
        points.windows(2).for_each(|pair| block.add_line(pair.to_vec(), 1.25 * STROKE * size, Some(token), false));
        let places = [
            point((width - lower.width) / 2.0, block.descent + 0.13 * size + lower.ascent),
            point((width - upper.width) / 2.0, -block.ascent - 0.13 * size - upper.descent),
        ];
        block.put(lower, places[0]);
        block.put(upper, places[1]);
        block.width = width + 0.1 * size;
        block
    }

    fn summand(&self, node: &Node, close: usize, is_enclosed: bool, size: f32) -> Block {
        let block = self.node(node, size);
        let is_row = matches!(node, Node::Row(_));
        let is_added = |part: &Node| matches!(part, Node::Sign(at) if self.token(*at) != Some(&Token::Operator(BinaryOp::Multiply)));
        let has_terms = matches!(node, Node::Row(parts) if parts.iter().any(is_added));
        match self.mode {
            _ if is_enclosed && !has_terms => block,
            Mode::Finished if !is_row => block,
            _ => bracketed(block, Pair { open: None, close: Some(close), is_faint: !is_row }, size),
        }
    }
}

fn between_carets(inside: Block, first: usize, last: usize, size: f32) -> Block {
    let mut block = Block::default();
    block.add_caret(first, size);
    block.append(inside);
    block.add_caret(last + 1, size);
    block
}

fn cell(ink: Ink, width: f32, token: Option<usize>, size: f32) -> Block {
    let ascent = DIGIT_HEIGHT * size;
    let area = Area { min: point(0.0, -ascent), max: point(width * size, 0.0) };
    Block { width: width * size, ascent, marks: vec![InkBox { ink, area, token, is_faint: false }], ..Block::default() }
}

fn glyph(character: char, width: f32, size: f32, lift: f32, token: usize) -> Block {
    cell(Ink::Glyph { character, at: point(width * size / 2.0, -lift * size), size }, width, Some(token), size)
}

/// A variable, in the mathematical italic of STIX Two.
fn letter(name: char, size: f32, token: usize) -> Block {
    let (character, width) = match name {
        'i' => ('𝑖', 0.38),
        'j' => ('𝑗', 0.46),
        'k' => ('𝑘', 0.56),
        'm' => ('𝑚', 0.84),
        _ => ('𝑛', 0.6),
    };
    glyph(character, width, 1.08 * size, 0.0, token)
}

fn empty_box(token: Option<usize>, size: f32) -> Block {
    let mut block = Block::default();
    block.put(cell(Ink::Slot, SLOT_WIDTH, token, size), point(0.05 * size, 0.0));
    block.width += 0.05 * size;
    block
}

/// Round brackets that grow with what they hold.
fn bracketed(inside: Block, pair: Pair, size: f32) -> Block {
    const SEGMENTS: u8 = 14;
    let top = -inside.ascent - 0.1 * size;
    let bottom = inside.descent + 0.13 * size;
    let bulge = (0.1 * size + 0.06 * (bottom - top)).min(0.3 * size);
    let width = bulge + 0.17 * size;
    let curve = |tip: f32, direction: f32| {
        let along = (0..=SEGMENTS).map(|step| f32::from(step) / f32::from(SEGMENTS));
        along.map(|t| point(tip + direction * bulge * 4.0 * t * (1.0 - t), top + t * (bottom - top))).collect()
    };
    let mut block = Block::default();
    block.put(inside, point(width, 0.0));
    block.add_line(curve(width - 0.05 * size, -1.0), STROKE * size, pair.open, pair.is_faint);
    block.add_line(curve(block.width + 0.05 * size, 1.0), STROKE * size, pair.close, pair.is_faint);
    block.width += width;
    block
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::expr::parse_formula;
    use crate::expr::strategy::{formula, seeded};

    fn set(text: &str) -> Typeset {
        typeset(&parse_formula(text).unwrap().tokens(), Mode::Finished)
    }

    fn area(typeset: &Typeset, wanted: char) -> Area {
        let is_wanted = |mark: &&InkBox| matches!(mark.ink, Ink::Glyph { character, .. } if character == wanted);
        typeset.marks.iter().find(is_wanted).unwrap().area
    }

    #[test]
    fn parts_stand_where_maths_puts_them() {
        let is_over =
            |top: Area, bottom: Area| top.max.y < bottom.min.y && top.min.x < bottom.max.x && bottom.min.x < top.max.x;
        let fraction = set("1/2");
        assert!(is_over(area(&fraction, '1'), area(&fraction, '2')));
        let sum = set("sum(i,1,9,i)");
        assert!(is_over(area(&sum, '9'), area(&sum, '=')));
        let power = set("3^2+1");
        assert!(area(&power, '2').max.y < -0.3 && area(&power, '1').max.y == 0.0);
    }

    #[test]
    fn brackets_show_only_where_the_reader_needs_them() {
        let curves = |text| {
            set(text).marks.iter().filter(|m| matches!(&m.ink, Ink::Line { points, .. } if points.len() > 9)).count()
        };
        assert_eq!(["(1+2)/(3+4)", "2^(1+2)", "2*(1/3)", "1+sum(i,1,9,i)"].map(curves), [0; 4]);
        assert_eq!(["(1+2)*3", "(1/2)^3", "sqrt(9)!", "sum(i,1,9,i)*2", "sum(i,1,9,i+1)"].map(curves), [2; 5]);
        assert_eq!(["sum(i,1,9,i)+5", "2*sum(i,1,9,i*i)-5", "sum(i,1,9,i+i)+5"].map(curves), [2, 2, 4]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn glyphs_stay_inside_the_box_and_off_each_other(tree in formula()) {
            let typeset = typeset(&tree.tokens(), Mode::Editing);
            let glyphs: Vec<Area> = typeset.marks.iter().filter(|m| matches!(m.ink, Ink::Glyph { .. })).map(|m| m.area).collect();
            let slack = 1e-3;
            for (index, a) in glyphs.iter().enumerate() {
                prop_assert!(a.min.x > -slack && a.max.x < typeset.width + slack);
                prop_assert!(a.min.y > -typeset.ascent - slack && a.max.y < typeset.descent + slack);
                for b in &glyphs[..index] {
                    let overlap = (a.max.x.min(b.max.x) - a.min.x.max(b.min.x)).min(a.max.y.min(b.max.y) - a.min.y.max(b.min.y));
                    prop_assert!(overlap < slack, "{}", tree);
                }
            }
        }
    }
}
