//! Backing up the data folder as one file, and restoring from such a file.

use std::path::PathBuf;

use egui::{Rect, Ui};

use super::background::runner;
use super::saving::{Saving, no_file_chosen};
use super::screen::{Destination, Go};
use super::screens::offer_differences;
use super::theme::Type;
use super::widgets::Width::Shares;
use super::widgets::{Button, Style, Tone, columns, dismissible_notice, notice, notice_with, paragraph, within};
use super::{Look, Outside};
use crate::exchange::Export;
use crate::i18n::Words;
use crate::store::{BACKUP_EXTENSION, BackupError, Folder, MergeError, Merged, Removed};
use crate::work::Pending;

enum Report {
    NoFileChosen,
    NotBackedUp(BackupError),
    NotRestored(PathBuf, MergeError),
    Restored { source: PathBuf, merged: Box<Merged>, differences: usize },
}

pub struct Backups {
    /// They need the teacher's PIN, which has not been given.
    pub are_locked: bool,
    /// The file was asked for on a teacher's page, which then shows the report.
    pub is_for_a_page: bool,
    outside: Outside,
    packing: Option<Pending<Result<Vec<u8>, BackupError>>>,
    saving: Saving,
    choosing: Option<Pending<Option<PathBuf>>>,
    restoring: Option<Pending<Report>>,
    report: Option<Report>,
}

impl Report {
    fn of_merge(folder: &mut Folder, source: PathBuf, merged: Result<Merged, MergeError>) -> Self {
        match merged {
            Ok(merged) => {
                Self::Restored { source, merged: merged.into(), differences: folder.contents().differences.len() }
            }
            Err(error) => Self::NotRestored(source, error),
        }
    }

    fn message(&self, words: Words) -> (Tone, String) {
        match self {
            Self::NoFileChosen => (Tone::Warning, no_file_chosen(words)),
            Self::NotBackedUp(error) => (Tone::Bad, error.message(words)),
            Self::NotRestored(path, error) => (Tone::Bad, error.message(words, path)),
            Self::Restored { merged, .. } if merged.has_damage => (Tone::Warning, merged.message(words)),
            Self::Restored { merged, .. } => (Tone::Good, merged.message(words)),
        }
    }
}

impl Backups {
    pub fn new(outside: Outside) -> Self {
        let (packing, saving, choosing, restoring, report) = Default::default();
        Self { are_locked: false, is_for_a_page: false, outside, packing, saving, choosing, restoring, report }
    }

    /// Carries the work on, whether or not it is shown. Returns a restore that has just been made.
    pub fn poll(&mut self, look: Look) -> Option<Merged> {
        match Pending::take_finished(&mut self.packing) {
            Some(Ok(content)) => {
                let day = look.today.date();
                self.saving.start(&self.outside, Export::Backup { day, content }, look.language);
            }
            Some(Err(error)) => self.report = Some(Report::NotBackedUp(error)),
            None => {}
        }
        match Pending::take_finished(&mut self.choosing) {
            Some(Some(path)) => {
                self.restoring = Some(self.outside.storage.with_folder(move |folder| {
                    let merged = folder.merge(&path);
                    Report::of_merge(folder, path, merged)
                }));
            }
            Some(None) => self.report = Some(Report::NoFileChosen),
            None => {}
        }
        match self.report.insert(Pending::take_finished(&mut self.restoring)?) {
            Report::Restored { merged, .. } => Some((**merged).clone()),
            _ => None,
        }
    }

    pub fn show_report(&mut self, ui: &mut Ui, look: Look) -> Option<Go> {
        self.saving.show(ui, look);
        let differences = self.show_outcome(ui, look);
        offer_differences(ui, look, differences).then_some(Go::To(Destination::Differences))
    }

    /// Returns how many differences a restore has left.
    pub fn show_outcome(&mut self, ui: &mut Ui, look: Look) -> usize {
        if self.restoring.is_some() {
            notice(ui, look, Tone::Time, &look.words.restore_working());
        }
        self.report.take_if(|report| {
            let (tone, message) = report.message(look.words);
            dismissible_notice(ui, look, tone, &message)
        });
        let Some(Report::Restored { source, merged, differences }) = &self.report else { return 0 };
        if !merged.removed.is_empty() {
            let message = look.words.merged_removed(Removed::names(&merged.removed, look.words));
            let button = Button::new(look.words.merged_bring_back()).enabled(self.restoring.is_none());
            if notice_with(ui, look, Tone::Warning, &message, |ui| button.show(ui, look).clicked()) {
                let source = source.clone();
                let mut merged = (**merged).clone();
                self.restoring = Some(self.outside.storage.with_folder(move |folder| {
                    let merged = folder.bring_back(&mut merged).map(|()| merged);
                    Report::of_merge(folder, source, merged.map_err(MergeError::from))
                }));
            }
        }
        *differences
    }

    pub fn forget_report(&mut self) {
        self.is_for_a_page = false;
        self.report = None;
    }

    pub fn show_buttons(&mut self, ui: &mut Ui, look: Look, rect: Rect) {
        if self.are_locked {
            return within(ui, "locked", rect, |ui| {
                drop(paragraph(ui, look.words.pin_backups(), Type::Body, look.colours.muted))
            });
        }
        let [save, restore] = columns(rect, [Shares(1.0); 2]);
        let is_idle = self.packing.is_none() && self.choosing.is_none() && self.restoring.is_none();
        let is_pressed = |name: String, place| {
            Button::new(name).style(Style::Soft).enabled(is_idle).show_at(ui, look, place).clicked()
        };
        if is_pressed(look.words.backup_save(), save) {
            self.packing = Some(self.outside.storage.with_folder(|folder| folder.back_up()));
            self.report = None;
        }
        if is_pressed(look.words.backup_restore(), restore) {
            self.choose_file(look);
        }
    }

    pub fn choose_file(&mut self, look: Look) {
        let devices = self.outside.devices.clone();
        let kind = look.words.without_breaks().backup_file_kind();
        let choose = move |_: &_| Some(devices.file_to_open(&kind, &[BACKUP_EXTENSION]));
        self.choosing = Some(runner(&self.outside.context).run_here(choose));
        self.report = None;
    }
}
