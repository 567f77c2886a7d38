//! A log of changes to fields.

use super::log::Log;
use super::upgrade::{Line, StoredValue, changes_of};
use super::{Extent, Home, Problem, ProblemKind};
use crate::changes::{Change, Changes};
use crate::formats::lines::text_of;

pub fn lines_of<V: StoredValue>(changes: &[Change<V>]) -> Vec<Line<V>> {
    changes.iter().cloned().map(Line::Change).collect()
}

pub type ChangeLog<V> = Log<Line<V>>;

impl<V: StoredValue> ChangeLog<V> {
    pub fn changes(&self, problems: &mut Vec<Problem>) -> Changes<V> {
        changes_of(self.read(problems))
    }

    /// A file that cannot be read just now must not pass for an empty one.
    pub fn readable_lines(&self, problems: &mut Vec<Problem>) -> Result<Vec<Line<V>>, Problem> {
        self.home().check()?;
        let mut own = Vec::new();
        let lines = self.read(&mut own);
        if let Some(problem) = own.iter().find(|problem| matches!(problem.kind, ProblemKind::CannotRead(_))) {
            return Err(problem.clone());
        }
        problems.append(&mut own);
        Ok(lines)
    }

    pub fn readable_changes(&self, problems: &mut Vec<Problem>) -> Result<Changes<V>, Problem> {
        self.readable_lines(problems).map(changes_of)
    }

    pub fn add_changes(&mut self, changes: Vec<Change<V>>) -> Result<(), Problem> {
        self.add(changes.into_iter().map(Line::Change))
    }

    /// Stores what has been added to this log's changes, of which there were `known`, and what has been blanked.
    pub fn store(&mut self, changes: &Changes<V>, known: usize) -> Result<(), Problem> {
        if changes.has_blanked() {
            return self.rewrite(|lines| {
                // Another window may have added something meanwhile.
                let mut all = changes_of(lines);
                all.merge(changes);
                lines_of(all.all())
            });
        }
        self.add_now(changes.all().iter().skip(known).cloned())
    }

    /// Changes that cannot be written are not tried again.
    pub fn add_now(&self, changes: impl IntoIterator<Item = Change<V>>) -> Result<(), Problem> {
        let lines: Vec<_> = changes.into_iter().map(Line::Change).collect();
        let text = text_of(&lines).map_err(|error| ProblemKind::CannotWrite(error.into()).at(self.path()))?;
        if text.is_empty() { Ok(()) } else { self.add_lines(&text) }
    }

    /// Reads the log, lets `edit` add to its changes or blank some, and stores that.
    pub fn update<T>(&mut self, edit: impl FnOnce(&mut Changes<V>) -> T) -> Result<T, Problem> {
        let mut changes = self.readable_changes(&mut Vec::new())?;
        let known = changes.all().len();
        let result = edit(&mut changes);
        self.store(&changes, known).map(|()| result)
    }

    /// Gives fields these values, whatever any window has given them.
    pub fn set(&mut self, values: Vec<V>) -> Result<(), Problem> {
        let stamper = self.home().stamper.clone();
        if values.is_empty() { Ok(()) } else { self.update(|changes| drop(changes.set(values, &stamper))) }
    }
}

/// A log that a window shows and changes. Its changes replace only what this window has seen.
pub struct ShownLog<V: StoredValue> {
    pub log: ChangeLog<V>,
    seen: Option<Changes<V>>,
    /// That of the file when it was last read whole.
    shown_at: Option<Extent>,
}

impl<V: StoredValue> ShownLog<V> {
    pub fn new(home: &Home, name: &str) -> Self {
        Self { log: Log::new(home, name), seen: None, shown_at: None }
    }

    /// Reads the log again if it has changed. While it cannot be read, the window keeps what it has seen.
    pub fn show(&mut self, problems: &mut Vec<Problem>) -> &Changes<V> {
        let extent = self.log.extent();
        if self.shown_at == Some(extent) && self.log.check().is_ok() {
            return self.seen();
        }
        let known = problems.len();
        self.shown_at = None;
        match self.log.readable_changes(problems) {
            Ok(changes) => {
                self.shown_at = (problems.len() == known).then_some(extent);
                self.seen.insert(changes)
            }
            Err(problem) => {
                problems.extend((problem.kind != ProblemKind::FolderGone).then_some(problem));
                self.seen.get_or_insert_default()
            }
        }
    }

    pub fn seen(&mut self) -> &mut Changes<V> {
        self.seen.get_or_insert_with(|| self.log.changes(&mut Vec::new()))
    }

    /// Gives fields these values, where the window has seen others.
    pub fn set(&mut self, values: impl FnOnce(&Changes<V>) -> Vec<V>) -> Result<(), Problem> {
        let stamper = self.log.home().stamper.clone();
        let seen = self.seen();
        let changes = seen.set(values(seen), &stamper);
        self.log.add_changes(changes)
    }

    /// What a copy of the folder needs besides the file: what is unsaved, or all that was seen if the file is gone.
    pub fn waiting(&self) -> Vec<Line<V>> {
        match &self.seen {
            Some(seen) if self.log.check().is_err() => lines_of(seen.all()),
            _ => self.log.unsaved().to_vec(),
        }
    }
}
