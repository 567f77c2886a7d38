//! Stands in for the speaker, the file dialogs and the second screen.

use std::path::PathBuf;
use std::sync::Mutex;

use crate::classroom::Signal;
use crate::ui::devices::Devices;

#[derive(Default)]
pub struct Desktop {
    pub heard: Mutex<Vec<Signal>>,
    /// What the user picks in any dialog.
    pub chosen_file: Mutex<Option<PathBuf>>,
    pub projector: Mutex<Option<usize>>,
}

impl Devices for Desktop {
    fn play(&self, signal: Signal) {
        self.heard.lock().unwrap().push(signal);
    }

    fn file_to_open(&self, _: &str, _: &[&str]) -> Option<PathBuf> {
        self.chosen_file.lock().unwrap().clone()
    }

    fn file_to_save(&self, _: &str, _: &str) -> Option<PathBuf> {
        self.chosen_file.lock().unwrap().clone()
    }

    fn projector(&self, _: &eframe::Frame) -> Option<usize> {
        *self.projector.lock().unwrap()
    }
}
