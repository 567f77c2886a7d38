//! The archive, as it was last read.

use std::collections::HashMap;

use egui::Ui;

use crate::classroom::{Contest, ContestChange, ContestId, LibraryChange, Meet, SchoolChange, Stationery};
use crate::store::{Archive, ArchiveContents, Problem, ProblemKind};
use crate::ui::Look;
use crate::ui::storage::StorageHandle;
use crate::ui::widgets::{Tone, dismissible_notice};
use crate::work::Pending;

type Loaded = (ArchiveContents, HashMap<ContestId, usize>, Option<Problem>);

#[derive(Default)]
pub struct ArchiveCache {
    pub contents: ArchiveContents,
    papers_to_mark: HashMap<ContestId, usize>,
    /// Goes up with every change, so that what is worked out from the archive can tell when it is out of date.
    pub version: u64,
    /// Why something that the teacher asked for was not done.
    pub refusal: Option<Problem>,
    /// What takes each change to the pupils back, the latest last.
    pub undo: Vec<Vec<SchoolChange>>,
    loading: Option<Pending<Loaded>>,
}

impl ArchiveCache {
    pub fn load(&mut self, storage: &StorageHandle) {
        self.load_after(storage, |_| Ok(()));
    }

    /// Reads the archive once `work` has changed it.
    pub fn load_after(
        &mut self,
        storage: &StorageHandle,
        work: impl FnOnce(&mut Archive) -> Result<(), Problem> + Send + 'static,
    ) {
        self.loading = Some(storage.with_folder(|folder| {
            let refusal = work(&mut folder.archive).err();
            let contents = folder.contents();
            let papers_to_mark = folder.archive.papers_to_mark(&contents.contests);
            (contents, papers_to_mark, refusal)
        }));
    }

    pub fn poll(&mut self) {
        let Some((mut contents, papers_to_mark, refusal)) = Pending::take_finished(&mut self.loading) else { return };
        self.refusal = refusal.or(self.refusal.take());
        if contents.problems.iter().any(|problem| problem.kind == ProblemKind::FolderGone) {
            contents.contests = std::mem::take(&mut self.contents.contests);
            contents.pictures = std::mem::take(&mut self.contents.pictures);
        } else {
            self.papers_to_mark = papers_to_mark;
        }
        // An undo would also take back what another window or a merge has changed since.
        if contents.school.pupils != self.contents.school.pupils {
            self.undo.clear();
        }
        self.contents = contents;
        self.version += 1;
    }

    /// What it holds meanwhile is out of date.
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn change_library(&mut self, storage: &StorageHandle, change: LibraryChange) {
        self.contents.library.apply(change.clone());
        storage.change_library(change);
    }

    /// Returns the changes that take these back.
    pub fn change_school(&mut self, storage: &StorageHandle, changes: Vec<SchoolChange>) -> Vec<SchoolChange> {
        let mut reverse: Vec<_> = changes.iter().map(|change| self.contents.school.apply(change.clone())).collect();
        reverse.reverse();
        storage.change_school(changes);
        self.version += 1;
        reverse
    }

    pub fn contest(&self, id: ContestId) -> Option<&Contest> {
        self.contents.contests.iter().find(|contest| contest.header.id == id)
    }

    /// That of which this contest is an event.
    pub fn meet(&self, id: ContestId) -> Option<Meet> {
        Some(Meet::of(self.contest(id)?, &self.contents.contests))
    }

    pub fn papers_to_mark(&self, contest: &Contest) -> usize {
        self.papers_to_mark.get(&contest.header.id).copied().unwrap_or(0)
    }

    /// Makes the same changes to contests that are not open.
    pub fn amend(&mut self, storage: &StorageHandle, contests: Vec<ContestId>, changes: Vec<ContestChange>) {
        self.load_after(storage, move |archive| {
            contests.into_iter().try_for_each(|id| archive.amend_contest(id, |_| changes.clone()))
        });
    }

    pub fn stationery(&self) -> Stationery {
        Stationery { letterhead: self.contents.school.letterhead.clone(), pictures: self.contents.pictures.clone() }
    }

    pub fn show_problems(&mut self, ui: &mut Ui, look: Look) {
        self.refusal.take_if(|problem| {
            let message = match problem.kind {
                ProblemKind::OpenElsewhere(_) => problem.message(look.words),
                _ => look.words.not_done(problem.cause(look.words)),
            };
            dismissible_notice(ui, look, Tone::Bad, &message)
        });
        let problems = &mut self.contents.problems;
        if problems
            .last()
            .is_some_and(|problem| dismissible_notice(ui, look, Tone::Warning, &problem.message(look.words)))
        {
            problems.pop();
        }
    }
}
