//! Undo and redo.

/// A live room keeps so many for each of its seats.
const MAX_UNDO_STEPS: usize = 100;

#[derive(Clone, Debug)]
pub struct UndoStack<S> {
    undo: Vec<S>,
    redo: Vec<S>,
}

impl<S> Default for UndoStack<S> {
    fn default() -> Self {
        Self { undo: Vec::new(), redo: Vec::new() }
    }
}

impl<S> UndoStack<S> {
    /// Notes what stood before a change.
    pub fn record(&mut self, before: S) {
        self.undo.push(before);
        self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO_STEPS));
        self.redo.clear();
    }

    /// For a change that the next key has taken the place of.
    pub fn forget_last(&mut self) {
        self.undo.pop();
    }

    pub fn undo(&mut self, state: &mut S) {
        self.redo.extend(self.undo.pop().map(|earlier| std::mem::replace(state, earlier)));
    }

    pub fn redo(&mut self, state: &mut S) {
        self.undo.extend(self.redo.pop().map(|later| std::mem::replace(state, later)));
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }
}
