//! What the window uses of the computer besides its own screen.

mod monitors;
mod sound;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Mutex, OnceLock};

pub use monitors::Monitors;
pub use sound::Sound;

/// Tests stand in for these, since they have no speaker, dialog or second screen.
pub trait Devices: Send + Sync {
    /// Returns at once.
    fn play(&self, sound: Sound);
    /// Asks the user for a file to read, and waits for the answer.
    fn file_to_open(&self, kind: &str, extensions: &[&str]) -> Option<PathBuf>;
    /// Asks the user where to save, and whether to replace a file that is there, and waits for the answer.
    fn file_to_save(&self, suggested: &Path, extension: &str) -> Option<PathBuf>;
    /// Hands a file to the program that shows its kind. Returns whether there is one.
    fn open(&self, path: &Path) -> bool;

    fn monitors(&self, frame: &eframe::Frame) -> Monitors;
    /// Where pupils may find this computer, the likeliest first.
    fn addresses(&self, port: u16) -> Vec<SocketAddr>;
    /// The display stays on until the result is dropped.
    fn keep_awake(&self) -> Box<dyn Send>;
}

#[derive(Default)]
pub struct Computer {
    /// It knows its parent window. A second dialog waits for the first.
    dialog: Mutex<rfd::FileDialog>,
    speaker: OnceLock<Sender<Sound>>,
}

impl Computer {
    pub fn with_window(created: &eframe::CreationContext) -> Self {
        #[cfg(target_os = "linux")]
        monitors::x11::follow_changes(created);
        Self { dialog: rfd::FileDialog::new().set_parent(created).into(), speaker: OnceLock::new() }
    }
}

impl Devices for Computer {
    fn play(&self, sound: Sound) {
        self.speaker.get_or_init(sound::start_thread).send(sound).ok();
    }

    fn file_to_open(&self, kind: &str, extensions: &[&str]) -> Option<PathBuf> {
        self.dialog.lock().ok()?.clone().add_filter(kind, extensions).pick_file()
    }

    fn file_to_save(&self, suggested: &Path, extension: &str) -> Option<PathBuf> {
        let turn = self.dialog.lock().ok()?;
        let mut dialog = turn.clone().set_file_name(suggested.file_name()?.to_string_lossy());
        if let Some(folder) = suggested.parent().filter(|folder| folder.is_dir()) {
            dialog = dialog.set_directory(folder);
        }
        dialog.add_filter(extension.to_uppercase(), &[extension]).save_file()
    }

    fn open(&self, path: &Path) -> bool {
        opener::open(path).is_ok()
    }

    fn monitors(&self, frame: &eframe::Frame) -> Monitors {
        Monitors::of(frame).unwrap_or_default()
    }

    fn addresses(&self, port: u16) -> Vec<SocketAddr> {
        crate::live_room::own_addresses().into_iter().map(|ip| (ip, port).into()).collect()
    }

    /// On a thread of its own, since Linux asks other programs and may wait for them.
    fn keep_awake(&self) -> Box<dyn Send> {
        let (guard, dropped) = channel::<()>();
        std::thread::spawn(move || {
            let ask = |builder: &mut keepawake::Builder| {
                builder.app_name("Lekreo").app_reverse_domain("lekreo").reason("Lekreo").create()
            };
            // Two requests, so that a desktop that knows only one of them grants that one.
            // On Windows each replaces the one before, and puts it back when it is dropped.
            let _display = ask(keepawake::Builder::default().display(true));
            let _computer = ask(keepawake::Builder::default().display(cfg!(windows)).idle(true));
            dropped.recv().ok();
        });
        Box::new(guard)
    }
}
