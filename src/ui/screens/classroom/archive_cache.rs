//! The archive, as it was last read.

use egui::Ui;

use crate::classroom::{LibraryChange, PupilRecord, SchoolChange, Stationery, records};
use crate::store::Holdings;
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::storage::StorageHandle;
use crate::ui::widgets::{Tone, dismissible_notice};

#[derive(Default)]
pub struct ArchiveCache {
    pub holdings: Holdings,
    pub records: Vec<PupilRecord>,
    /// Goes up with every change, so that what is worked out from the archive can tell when it is out of date.
    pub version: u64,
    loading: Option<Job<(Holdings, Vec<PupilRecord>)>>,
}

impl ArchiveCache {
    pub fn load(&mut self, storage: &StorageHandle) {
        self.loading = Some(storage.read_archive(|holdings| {
            let records = records(&holdings.contests);
            (holdings, records)
        }));
    }

    pub fn poll(&mut self) {
        if let Some(loaded) = Job::take_finished(&mut self.loading) {
            (self.holdings, self.records) = loaded;
            self.version += 1;
        }
    }

    /// What it holds meanwhile is out of date.
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn change_library(&mut self, storage: &StorageHandle, change: LibraryChange) {
        self.holdings.library.apply(change.clone());
        storage.change_library(change);
    }

    /// Returns the changes that take these back.
    pub fn change_school(&mut self, storage: &StorageHandle, changes: Vec<SchoolChange>) -> Vec<SchoolChange> {
        let mut reverse: Vec<_> = changes.iter().map(|change| self.holdings.school.apply(change.clone())).collect();
        reverse.reverse();
        storage.change_school(changes);
        self.version += 1;
        reverse
    }

    pub fn stationery(&self) -> Stationery {
        Stationery { letterhead: self.holdings.school.letterhead.clone(), pictures: self.holdings.pictures.clone() }
    }

    pub fn show_problems(&mut self, ui: &mut Ui, look: Look) {
        let problems = &mut self.holdings.problems;
        if problems
            .last()
            .is_some_and(|problem| dismissible_notice(ui, look, Tone::Warning, &problem.message(look.words)))
        {
            problems.pop();
        }
    }
}
