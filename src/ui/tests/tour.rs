//! A walk through screens, which checks each one and compares it with its stored picture.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{Event, Vec2, vec2};
use egui_kittest::{SnapshotOptions, try_image_snapshot_options};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use super::desktop::Desktop;
use super::legibility::flaws;
use super::window::{Window, launch};
use crate::i18n::{Language, Words};
use crate::ui::app::Launch;
use crate::ui::background;
use crate::ui::theme::SMALLEST_WINDOW;

pub const FULL_HD: Vec2 = vec2(1920.0, 1080.0);

pub struct Tour {
    pub window: Window,
    pub words: Words,
    pub desktop: Arc<Desktop>,
    pub folder: PathBuf,
    language: Language,
    size: Vec2,
    /// The tour fails only at its end, so that one run shows every fault.
    faults: Vec<String>,
}

/// Walks through the smallest window in both languages, and through each larger one in Thai. Only the smallest has pictures.
pub fn tour(name: &str, larger_sizes: &[Vec2], walk: impl Fn(&mut Tour)) {
    let mut faults = Vec::new();
    let smallest = [Language::English, Language::Thai].map(|language| (SMALLEST_WINDOW, language));
    for (size, language) in smallest.into_iter().chain(larger_sizes.iter().map(|size| (*size, Language::Thai))) {
        // The settings show this path, so it is the same on every computer.
        let folder = PathBuf::from(format!("target/tours/{name}"));
        let desktop = Arc::<Desktop>::default();
        std::fs::remove_dir_all(&folder).ok();
        let launch = Launch { language: Some(language), devices: desktop.clone(), ..launch(&folder) };
        let mut window = Window::sized(launch, size);
        let words = Words::plain(language);
        window.harness.input_mut().system_theme = Some(egui::Theme::Light);
        let mut tour = Tour { window, words, desktop, folder, language, size, faults };
        walk(&mut tour);
        faults = tour.faults;
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

impl Tour {
    /// Checks the screen, on which these controls must be within reach.
    pub fn look(&mut self, name: &str, controls: &[String]) {
        self.check("tests/snapshots", name, controls);
    }

    /// The same, and then presses the first control.
    pub fn visit(&mut self, name: &str, controls: &[String]) {
        self.look(name, controls);
        self.click(&controls[..1]);
    }

    /// The manual shows the stored picture itself.
    pub fn illustrate(&mut self, name: &str) {
        self.check("docs/images", name, &[]);
    }

    pub fn click(&mut self, controls: &[String]) {
        for name in controls {
            self.window.await_control(name);
            self.settle(0.6);
            self.window.click(name);
        }
    }

    /// Lets time pass, and first lets all work end, so that no picture depends on the computer's speed.
    pub fn settle(&mut self, seconds: f64) {
        for seconds in [0.0, seconds, 0.0] {
            // The end of one background may start another.
            let mut quiet_frames = 0;
            while quiet_frames < 3 {
                let is_busy = |window: &Window| background::is_busy(&window.harness.ctx);
                quiet_frames = if is_busy(&self.window) { 0 } else { quiet_frames + 1 };
                self.window.until("end to the work", |window| (!is_busy(window)).then_some(()));
                self.window.step();
            }
            self.window.wait(seconds);
        }
    }

    fn check(&mut self, folder: &str, name: &str, controls: &[String]) {
        for name in controls {
            self.window.await_control(name);
        }
        self.window.send([Event::PointerGone]);
        self.settle(2.5);
        let name = format!("{name}-{}", if self.language == Language::Thai { "th" } else { "en" });
        if self.size == SMALLEST_WINDOW {
            self.compare(folder, &name);
        }
        let found = flaws(&self.window.harness.output().shapes);
        self.faults.extend(found.iter().map(|flaw| format!("{name}: {flaw}")));
        assert_fits(&mut self.window, controls);
        // Tab goes the same way in every language and size, and stays inside a dialog.
        let is_modal = self.window.harness.ctx.memory(|memory| memory.top_modal_layer().is_some());
        if self.language == Language::English && !is_modal {
            super::access::assert_accessible(&mut self.window);
        }
    }

    fn compare(&mut self, folder: &str, name: &str) {
        let options = SnapshotOptions::new().output_path(folder);
        let mut compare = |delay| {
            std::thread::sleep(delay);
            self.window.send([]);
            try_image_snapshot_options(&self.window.harness.render().unwrap(), name, &options)
        };
        // A contest's host works on threads of its own, and may be late on a busy computer.
        let result = compare(Duration::ZERO).or_else(|_| compare(Duration::from_secs(2)));
        self.faults.extend(result.err().map(|difference| difference.to_string()));
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            shrink(&format!("{folder}/{name}.png"));
        }
    }
}

/// The harness writes its pictures in a hurry, at several times this size.
fn shrink(path: &str) {
    let image = image::open(path).unwrap().into_rgb8();
    let encoder =
        PngEncoder::new_with_quality(File::create(path).unwrap(), CompressionType::Best, FilterType::NoFilter);
    image.write_with_encoder(encoder).unwrap();
}

/// Nothing sticks out of the window's sides, and the controls that must be reached are whole and large enough.
pub fn assert_fits(window: &mut Window, controls: &[String]) {
    let screen = window.harness.ctx.content_rect().expand(0.5);
    let zoom = window.harness.ctx.zoom_factor();
    for name in controls {
        let rect = window.await_control(name);
        assert!(screen.contains_rect(rect) && rect.size().min_elem() * zoom >= 47.5, "{name} at {rect:?}");
    }
    for (name, rect) in window.shown() {
        assert!(
            screen.x_range().contains(rect.left()) && screen.x_range().contains(rect.right()),
            "{name} at {rect:?}"
        );
    }
}
