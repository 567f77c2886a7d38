//! The archive, as it was last read.

use egui::Ui;

use crate::classroom::{LibraryChange, Record, records};
use crate::store::Holdings;
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::storage::Clerk;
use crate::ui::widgets::{Tone, dismissible_notice};

#[derive(Default)]
pub struct Shelf {
    pub holdings: Holdings,
    pub records: Vec<Record>,
    loading: Option<Job<(Holdings, Vec<Record>)>>,
}

impl Shelf {
    pub fn load(&mut self, clerk: &Clerk) {
        self.loading = Some(clerk.read_archive(|holdings| {
            let records = records(&holdings.contests);
            (holdings, records)
        }));
    }

    pub fn poll(&mut self) {
        if let Some(loaded) = Job::take_finished(&mut self.loading) {
            (self.holdings, self.records) = loaded;
        }
    }

    /// What it holds meanwhile is out of date.
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn change_library(&mut self, clerk: &Clerk, change: LibraryChange) {
        self.holdings.library.apply(change.clone());
        clerk.change_library(change);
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
