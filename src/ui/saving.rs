//! Asks where a file goes, writes it on another thread, and says how that went.

use std::path::PathBuf;

use egui::Ui;

use super::Outside;
use super::devices::Devices;
use crate::exchange::{Export, ExportError, Format};
use crate::i18n::{Language, Words};
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::widgets::{Tone, dismissible_notice, notice};

enum Report {
    NoFileChosen,
    Written(PathBuf, Result<(), ExportError>),
}

#[derive(Default)]
pub struct Saving {
    /// A file may be asked for while another is still being made.
    jobs: Vec<Option<Job<Report>>>,
    reports: Vec<Report>,
}

/// Not every dialog adds the ending, and one that does not has asked about replacing only the name as it was typed.
fn choose_file(devices: &dyn Devices, name: String, extension: &str) -> Option<PathBuf> {
    let mut path = PathBuf::from(name);
    loop {
        path = devices.file_to_save(&path, extension)?;
        if path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
            return Some(path);
        }
        path.add_extension(extension);
        if !path.exists() {
            return Some(path);
        }
    }
}

impl Saving {
    pub fn start(&mut self, outside: &Outside, export: Export, language: Language) {
        let (devices, words) = (outside.devices.clone(), Words::plain(language));
        self.reports.clear();
        self.jobs.push(Some(Job::spawn(&outside.context, move |_| {
            let path = choose_file(&*devices, export.file_name(words), export.extension());
            Some(path.map_or(Report::NoFileChosen, |path| Report::Written(path.clone(), export.save(words, &path))))
        })));
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look) {
        let words = look.words;
        self.reports.extend(self.jobs.iter_mut().filter_map(Job::take_finished));
        self.jobs.retain(Option::is_some);
        let (tone, message) = match self.reports.first() {
            None if self.jobs.is_empty() => return,
            None => return notice(ui, look, Tone::Time, &words.export_saving()),
            Some(Report::NoFileChosen) => (Tone::Warning, no_file_chosen(words)),
            Some(Report::Written(path, Ok(()))) => (Tone::Good, words.export_saved(path.to_string_lossy())),
            Some(Report::Written(path, Err(error))) => (Tone::Bad, error.message(words, path)),
        };
        // Good news goes with the next click, which is taken where it was aimed before the page moves up.
        let is_read = tone == Tone::Good && ui.input(|input| input.pointer.any_click());
        if dismissible_notice(ui, look, tone, &message) || is_read {
            ui.ctx().request_repaint();
            self.reports.remove(0);
        }
    }
}

pub fn table_formats(words: Words) -> [(Format, String); 2] {
    [(Format::Xlsx, words.export_xlsx()), (Format::Csv, words.export_csv())]
}

/// The files that a list of questions can be saved as.
pub fn question_formats(words: Words) -> [(Format, String); 3] {
    let [xlsx, csv] = table_formats(words);
    [(Format::Pdf, words.export_worksheet()), xlsx, csv]
}

/// On Linux a dialog that could not open cannot be told from one that was cancelled.
pub fn no_file_chosen(words: Words) -> String {
    if cfg!(target_os = "linux") { words.no_file_chosen_linux() } else { words.no_file_chosen() }
}
