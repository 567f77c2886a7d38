//! Stands in for the speaker, the file dialogs and the screens.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use egui::{Rect, pos2, vec2};

use crate::ui::devices::{Devices, Monitors, Sound};

#[derive(Default)]
pub struct Desktop {
    pub heard: Mutex<Vec<Sound>>,
    /// What the user picks in the next dialogs. The last stays for all later ones.
    pub chosen_files: Mutex<VecDeque<PathBuf>>,
    pub opened_files: Mutex<Vec<PathBuf>>,
    /// They are only shown. A test listens on loopback.
    pub addresses: Mutex<Vec<SocketAddr>>,
    monitors: Mutex<Monitors>,
    awake: Arc<()>,
}

impl Desktop {
    pub fn choose(&self, files: &[&Path]) {
        *self.chosen_files.lock().unwrap() = files.iter().map(PathBuf::from).collect();
    }

    fn next_file(&self) -> Option<PathBuf> {
        let mut files = self.chosen_files.lock().unwrap();
        if files.len() > 1 { files.pop_front() } else { files.front().cloned() }
    }

    /// Screens 1,000 pixels wide with their left edges here. The main window is on the first.
    pub fn connect(&self, lefts: &[f32]) {
        let areas = lefts.iter().map(|left| Rect::from_min_size(pos2(*left, 0.0), vec2(1_000.0, 800.0))).collect();
        *self.monitors.lock().unwrap() = Monitors { areas, own: 0 };
    }

    pub fn is_kept_awake(&self) -> bool {
        Arc::strong_count(&self.awake) > 1
    }
}

impl Devices for Desktop {
    fn play(&self, sound: Sound) {
        self.heard.lock().unwrap().push(sound);
    }

    fn file_to_open(&self, _: &str, _: &[&str]) -> Option<PathBuf> {
        self.next_file()
    }

    fn file_to_save(&self, _: &Path, _: &str) -> Option<PathBuf> {
        self.next_file()
    }

    fn open(&self, path: &Path) -> bool {
        self.opened_files.lock().unwrap().push(path.to_owned());
        true
    }

    fn monitors(&self, _: &eframe::Frame) -> Monitors {
        self.monitors.lock().unwrap().clone()
    }

    fn addresses(&self, _: u16) -> Vec<SocketAddr> {
        self.addresses.lock().unwrap().clone()
    }

    fn keep_awake(&self) -> Box<dyn Send> {
        Box::new(self.awake.clone())
    }
}
