//! Backing up the data folder as one file, and restoring from such a file.

use std::path::PathBuf;

use egui::{Rect, Ui};

use super::job::Job;
use super::saving::{Saving, no_file_chosen};
use super::widgets::Width::Shares;
use super::widgets::{Button, Style, Tone, columns, dismissible_notice, notice};
use super::{Look, Outside};
use crate::exchange::Export;
use crate::i18n::Words;
use crate::store::{BACKUP_EXTENSION, Problem, RestoreError, Restored};

enum Report {
    NoFileChosen,
    Unread(Problem),
    Restored(PathBuf, Result<Restored, RestoreError>),
}

pub struct Backups {
    outside: Outside,
    packing: Option<Job<Result<Vec<u8>, Problem>>>,
    saving: Saving,
    choosing: Option<Job<Option<PathBuf>>>,
    restoring: Option<Job<Report>>,
    report: Option<Report>,
}

impl Report {
    fn message(&self, words: Words) -> (Tone, String) {
        match self {
            Self::NoFileChosen => (Tone::Warning, no_file_chosen(words)),
            Self::Unread(problem) => (Tone::Bad, problem.message(words)),
            Self::Restored(path, Err(error)) => (Tone::Bad, error.message(words, path)),
            Self::Restored(_, Ok(restored)) => {
                let message = match (restored.attempts, restored.contests, restored.sets, restored.pupils) {
                    (0, 0, 0, 0) => words.restore_nothing_new(),
                    (attempts, contests, sets, pupils) => words.restore_done(attempts, contests, sets, pupils),
                };
                if restored.has_damage {
                    (Tone::Warning, words.restore_damaged(message))
                } else {
                    (Tone::Good, message)
                }
            }
        }
    }
}

impl Backups {
    pub fn new(outside: Outside) -> Self {
        let (packing, saving, choosing, restoring, report) = Default::default();
        Self { outside, packing, saving, choosing, restoring, report }
    }

    /// Carries the work on, whether or not it is shown. Returns a restore that has just been made.
    pub fn poll(&mut self, look: Look) -> Option<Restored> {
        match Job::take_finished(&mut self.packing) {
            Some(Ok(content)) => {
                let day = look.today.date();
                self.saving.start(&self.outside, Export::Backup { day, content }, look.language);
            }
            Some(Err(problem)) => self.report = Some(Report::Unread(problem)),
            None => {}
        }
        match Job::take_finished(&mut self.choosing) {
            Some(Some(path)) => {
                let words = look.words.without_breaks();
                let restoring = self
                    .outside
                    .storage
                    .with_folder(move |folder| Report::Restored(path.clone(), folder.restore(&path, words)));
                self.restoring = Some(restoring);
            }
            Some(None) => self.report = Some(Report::NoFileChosen),
            None => {}
        }
        match self.report.insert(Job::take_finished(&mut self.restoring)?) {
            Report::Restored(_, Ok(restored)) => Some(restored.clone()),
            _ => None,
        }
    }

    pub fn show_report(&mut self, ui: &mut Ui, look: Look) {
        self.saving.show(ui, look);
        if self.restoring.is_some() {
            notice(ui, look, Tone::Time, &look.words.restore_working());
        }
        self.report.take_if(|report| {
            let (tone, message) = report.message(look.words);
            dismissible_notice(ui, look, tone, &message)
        });
    }

    pub fn forget_report(&mut self) {
        self.report = None;
    }

    pub fn show_buttons(&mut self, ui: &mut Ui, look: Look, rect: Rect) {
        let [save, restore] = columns(rect, [Shares(1.0); 2]);
        let is_idle = self.packing.is_none() && self.choosing.is_none() && self.restoring.is_none();
        let is_pressed = |name: String, place| {
            Button::new(name).style(Style::Soft).enabled(is_idle).show_at(ui, look, place).clicked()
        };
        if is_pressed(look.words.backup_save(), save) {
            (self.packing, self.report) = (Some(self.outside.storage.with_folder(|folder| folder.back_up())), None);
        }
        if is_pressed(look.words.backup_restore(), restore) {
            let (devices, kind) = (self.outside.devices.clone(), look.words.without_breaks().backup_file_kind());
            self.choosing = Some(Job::spawn(ui.ctx(), move |_| Some(devices.file_to_open(&kind, &[BACKUP_EXTENSION]))));
            self.report = None;
        }
    }
}
