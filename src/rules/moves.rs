//! Digit-splitting moves as text, and the referee's verdict on a list of them.

use super::board::{Board, Calculation, Move, TileValue};
use super::{Legal, Limit, Question, Rule, Verdict};
use crate::expr::characters::plain_text;
use crate::expr::{BinaryOp, Span};

/// The most moves in one try, so that it fits a line of the journal.
pub const MAX_MOVES: usize = 1_000;
const MAX_TEXT_BYTES: usize = 64 * MAX_MOVES;

/// `7*8; split 56; join 6 5`
pub fn moves_text(moves: impl IntoIterator<Item = Move>) -> String {
    moves.into_iter().map(|step| step.to_string()).collect::<Vec<_>>().join("; ")
}

fn read_move(text: &str) -> Option<Move> {
    let text = plain_text(text);
    let tile = |text: &str| text.trim().parse::<TileValue>().ok();
    match text.split([' ', ',']).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        ["split" | "แยก", whole] => return Some(Move::Split(tile(whole)?)),
        ["join" | "ต่อ", left, right] => return Some(Move::Join(tile(left)?, tile(right)?)),
        _ => {}
    }
    let (at, sign) = text.char_indices().find(|(_, character)| !character.is_ascii_digit() && *character != ' ')?;
    Some(Move::Calculation(Calculation(
        tile(&text[..at])?,
        BinaryOp::of_sign(sign)?,
        tile(&text[at + sign.len_utf8()..])?,
    )))
}

/// Each move between `;` or line ends, with where it was written. `None` for one that cannot be read.
fn written_moves(text: &str) -> impl Iterator<Item = (Option<Move>, Span)> {
    let mut start = 0;
    let placed = text.split([';', '\n']).map(move |part| {
        let span = Span::new(start, start + part.chars().count());
        start = span.end + 1;
        (part, span)
    });
    placed.filter(|(part, _)| !part.trim().is_empty()).map(|(part, span)| (read_move(part), span))
}

/// As far as they can be read.
pub fn read_moves(text: &str) -> Vec<Move> {
    written_moves(text).map_while(|(step, _)| step).take(MAX_MOVES).collect()
}

pub fn judge_moves(question: &Question, text: &str) -> Verdict {
    if text.len() > MAX_TEXT_BYTES || written_moves(text).nth(MAX_MOVES).is_some() {
        return Verdict::TooLarge(Limit::Moves);
    }
    let played = written_moves(text).try_fold(question.board(), |board: Board, (step, span)| {
        let step = step.ok_or(Rule::UnreadMove.at(span))?;
        board.after(step, &[]).map_err(|illegal| Rule::Move(illegal).at(span))
    });
    match played.map(|board| board.tiles().collect::<Vec<_>>()) {
        Ok(tiles) if let [tile] = tiles[..] => {
            let distance = tile.abs_diff(question.goal()).into();
            Verdict::Legal(Legal { value: tile.into(), distance, cautions: Vec::new() })
        }
        Ok(tiles) => Verdict::Foul(Rule::TilesLeft(tiles.len()).at(Span::new(0, text.chars().count()))),
        Err(foul) => Verdict::Foul(foul),
    }
}
