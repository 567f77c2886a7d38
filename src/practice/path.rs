//! A line of digit-splitting moves, and a place on it. Undo, redo and playing back all move that place.

use crate::rules::board::{Board, Illegal, Move};

#[derive(Clone, Debug)]
pub struct Path {
    /// One more than there are moves.
    boards: Vec<Board>,
    moves: Vec<Move>,
    place: usize,
}

impl Path {
    /// At the end of these moves, or at the first that is not legal.
    pub fn new(start: Board, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut path = Self { boards: vec![start], moves: Vec::new(), place: 0 };
        moves.into_iter().try_for_each(|step| path.play(step, &[])).ok();
        path
    }

    /// It takes the place of any moves that were undone.
    pub fn play(&mut self, step: Move, chosen: &[usize]) -> Result<(), Illegal> {
        let next = self.board().after(step, chosen)?;
        self.moves.truncate(self.place);
        self.moves.push(step);
        self.place += 1;
        self.boards.truncate(self.place);
        self.boards.push(next);
        Ok(())
    }

    pub fn go_to(&mut self, place: usize) {
        self.place = place.min(self.moves.len());
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn board(&self) -> &Board {
        &self.boards[self.place]
    }

    /// Those beyond the place too.
    pub fn all_boards(&self) -> &[Board] {
        &self.boards
    }

    pub fn all_moves(&self) -> &[Move] {
        &self.moves
    }

    /// Up to the place.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.place]
    }

    /// The arithmetic moves up to the place.
    pub fn calculations(&self) -> usize {
        self.moves().iter().filter(|step| step.is_calculation()).count()
    }

    pub fn is_at_end(&self) -> bool {
        self.place == self.moves.len()
    }
}
