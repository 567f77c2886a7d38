//! Makes a file, shows it if it is a PDF, asks where a file goes, and says how that went.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use super::Outside;
use super::devices::Devices;
use super::preview::{Choice, PdfPreview};
use crate::exchange::{Export, ExportError, Format, Pages, QuestionFile, Rendered};
use crate::i18n::{Language, Words};
use crate::ui::Look;
use crate::ui::background::runner;
use crate::ui::widgets::{Button, Style, Tone, notice, notice_with};
use crate::work::Pending;

enum Report {
    Made(PdfPreview),
    NoFileChosen,
    NoViewer,
    Written(PathBuf, Result<(), ExportError>),
}

/// What happens only if one particular file is saved.
pub struct AfterSaving<T> {
    pub action: T,
    /// Tells the user that it has not happened.
    pub otherwise: fn(Words) -> String,
}

/// How far a file has come.
struct Progress<T> {
    report: Report,
    after: Option<AfterSaving<T>>,
}

pub struct Saving<T = ()> {
    /// A file may be asked for while another is still being made.
    jobs: Vec<Option<Pending<Progress<T>>>>,
    files: Vec<Progress<T>>,
    devices: Option<Arc<dyn Devices>>,
}

impl<T> Default for Saving<T> {
    fn default() -> Self {
        Self { jobs: Vec::new(), files: Vec::new(), devices: None }
    }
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

fn save(devices: &dyn Devices, name: String, extension: &str, file: &Rendered) -> Report {
    choose_file(devices, name, extension)
        .map_or(Report::NoFileChosen, |path| Report::Written(path.clone(), file.write(&path)))
}

impl<T: Send + 'static> Saving<T> {
    pub fn start(&mut self, outside: &Outside, export: Export, language: Language) {
        self.start_with(outside, export, language, None);
    }

    pub fn start_with(&mut self, outside: &Outside, export: Export, language: Language, after: Option<AfterSaving<T>>) {
        let devices = self.devices.insert(outside.devices.clone()).clone();
        let words = Words::plain(language);
        self.files.clear();
        self.jobs.push(Some(runner(&outside.context).run_here(move |_| {
            let name = export.file_name(words);
            let extension = export.extension();
            let report = match export.render(words) {
                Ok(file) if extension == Format::Pdf.extension() => Report::Made(PdfPreview::new(name, file)),
                Ok(file) => save(&*devices, name, extension, &file),
                Err(error) => Report::Written(name.into(), Err(error)),
            };
            Some(Progress { report, after })
        })));
    }

    /// Call it before the screen, which gets no keys while a preview is up. Returns the actions whose files have just
    /// been saved.
    pub fn show(&mut self, ui: &mut Ui, look: Look) -> Vec<T> {
        let mut due = Vec::new();
        for mut file in self.jobs.iter_mut().filter_map(Pending::take_finished) {
            if let Report::Written(_, Ok(())) = file.report {
                due.extend(file.after.take().map(|after| after.action));
            }
            self.files.push(file);
        }
        self.jobs.retain(Option::is_some);
        self.show_first(ui, look);
        due
    }

    fn show_first(&mut self, ui: &mut Ui, look: Look) {
        let (words, Some(devices)) = (look.words, self.devices.clone()) else { return };
        let Some(Progress { report, after }) = self.files.first_mut() else {
            if !self.jobs.is_empty() {
                notice(ui, look, Tone::Time, &words.export_saving());
            }
            return;
        };
        let (tone, mut message, saved) = match report {
            Report::Made(preview) => {
                let Some(choice) = preview.show(ui, look) else { return };
                if choice == Choice::Save {
                    let name = preview.name.clone();
                    let file = preview.file.clone();
                    let after = after.take();
                    self.jobs.push(Some(runner(ui.ctx()).run_here(move |_| {
                        Some(Progress { report: save(&*devices, name, Format::Pdf.extension(), &file), after })
                    })));
                }
                self.files.remove(0);
                return ui.ctx().request_repaint();
            }
            Report::NoFileChosen => (Tone::Warning, no_file_chosen(words), None),
            Report::NoViewer => (Tone::Warning, words.export_no_viewer(), None),
            Report::Written(path, Ok(())) => {
                (Tone::Good, words.export_saved(path.to_string_lossy()), Some(path.clone()))
            }
            Report::Written(path, Err(error)) => (Tone::Bad, error.message(words, path), None),
        };
        if let Some(after) = after {
            message = format!("{} {message}", (after.otherwise)(words));
        }
        let is_document = |path: &PathBuf| {
            [Format::Pdf, Format::Xlsx, Format::Csv]
                .iter()
                .any(|format| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(format.extension())))
        };
        let (is_dismissed, opened) = notice_with(ui, look, tone, &message, |ui| {
            let is_dismissed = Button::new(words.dismiss()).show(ui, look).clicked();
            let open = Button::new(words.export_open()).style(Style::Primary);
            let document = saved.filter(is_document);
            let is_opened = document.is_some() && open.show(ui, look).clicked();
            (is_dismissed, if is_opened { document } else { None })
        });
        // Good news goes with the next click, which is taken where it was aimed before the page moves up.
        let is_read = tone == Tone::Good && ui.input(|input| input.pointer.any_click());
        if is_dismissed || is_read || opened.is_some() {
            ui.ctx().request_repaint();
            self.files.remove(0);
        }
        if opened.is_some_and(|path| !devices.open(&path)) {
            self.files.push(Progress { report: Report::NoViewer, after: None });
        }
    }
}

pub fn table_formats(words: Words) -> [(Format, String); 2] {
    [(Format::Xlsx, words.export_xlsx()), (Format::Csv, words.export_csv())]
}

/// The files that a list of questions can be saved as.
pub fn question_formats(words: Words) -> impl Iterator<Item = (QuestionFile, String)> {
    let sheets = [
        (Pages::Both, words.export_worksheet()),
        (Pages::Questions, words.export_without_key()),
        (Pages::Key, words.export_key()),
    ];
    let tables = table_formats(words).map(|(format, name)| (QuestionFile::Table(format), name));
    sheets.map(|(pages, name)| (QuestionFile::Worksheet(pages), name)).into_iter().chain(tables)
}

/// On Linux a dialog that could not open cannot be told from one that was cancelled.
pub fn no_file_chosen(words: Words) -> String {
    if cfg!(target_os = "linux") { words.no_file_chosen_linux() } else { words.no_file_chosen() }
}
