//! What the window uses of the computer besides its own screen.

mod sound;

use std::path::PathBuf;

use crate::classroom::Signal;

/// Tests stand in for these, since they have no speaker, dialog or second screen.
pub trait Devices: Send + Sync {
    /// Returns at once.
    fn play(&self, signal: Signal);
    /// Asks the user for a file to read, and waits for the answer.
    fn file_to_open(&self, kind: &str, extensions: &[&str]) -> Option<PathBuf>;
    /// Asks the user where to save, and waits for the answer.
    fn file_to_save(&self, name: &str, extension: &str) -> Option<PathBuf>;
    /// The index of a screen that does not show the main window, so is no mirror of it.
    fn projector(&self, frame: &eframe::Frame) -> Option<usize>;
}

pub struct Computer;

impl Devices for Computer {
    fn play(&self, signal: Signal) {
        // Without a speaker the stage's visible signal is all there is.
        std::thread::spawn(move || sound::play(signal));
    }

    fn file_to_open(&self, kind: &str, extensions: &[&str]) -> Option<PathBuf> {
        rfd::FileDialog::new().add_filter(kind, extensions).pick_file()
    }

    fn file_to_save(&self, name: &str, extension: &str) -> Option<PathBuf> {
        let dialog = rfd::FileDialog::new().set_file_name(name).add_filter(extension.to_uppercase(), &[extension]);
        let path = dialog.save_file()?;
        // Linux dialogs add no ending, and have asked about overwriting only the name as it was typed.
        let with_ending = path.with_added_extension(extension);
        Some(if path.extension().is_some() || with_ending.exists() { path } else { with_ending })
    }

    fn projector(&self, frame: &eframe::Frame) -> Option<usize> {
        let window = frame.winit_window()?;
        let own = window.current_monitor()?.position();
        window.available_monitors().position(|monitor| monitor.position() != own)
    }
}
