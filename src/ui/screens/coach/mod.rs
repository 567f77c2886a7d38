//! The coach: what to practise today, techniques, landmarks and the explorer.

mod explorer;
mod landmarks;
mod quiz;
mod techniques;
mod train;

use egui::Ui;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::home::typed_level;
use crate::games::Level;
use crate::practice::Absence;
use crate::ui::Look;
use crate::ui::screen::{Go, News, Screen, Shared};
use crate::ui::theme::{KEY_HEIGHT, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{choices, columns, take_top};
use explorer::Explorer;
use landmarks::Landmarks;
use techniques::Techniques;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Train,
    Techniques,
    Landmarks,
    Explorer,
}

pub struct Coach {
    section: Section,
    train: train::Train,
    techniques: Techniques,
    landmarks: Landmarks,
    explorer: Explorer,
}

impl Screen for Coach {
    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match news {
            // A quiz does not wait for the pupil to come back, and one whose clock stood still must not set a best.
            News::Opened { .. } | News::ProfileChanged | News::WasAway(Absence { has_slept: true, .. }, _) => {
                self.landmarks.stop_quiz()
            }
            News::Shown => shared.records.refresh(),
            News::WorkFailed => *self = Self::new(shared.rng.fork()),
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { settings, records, .. }: &mut Shared) -> Option<Go> {
        let level = &mut settings.practice.level;
        let (words, mut page) = (look.words, ui.available_rect_before_wrap());
        if self.landmarks.show_quiz(ui, look, page, records) {
            return None;
        }
        let [sections, _, levels] = columns(
            take_top(&mut page, KEY_HEIGHT),
            [Fixed(width::FOUR_CHOICES), Shares(1.0), Fixed(width::WIDE_PANEL)],
        );
        let names = [
            (Section::Train, words.section_train()),
            (Section::Techniques, words.section_techniques()),
            (Section::Landmarks, words.section_landmarks()),
            (Section::Explorer, words.section_explorer()),
        ];
        choices(ui, look, sections, &mut self.section, &names);
        *level = typed_level(ui).unwrap_or(*level);
        choices(ui, look, levels, level, &Level::ALL.map(|level| (level, words.game(level.game()))));
        let (game, snapshot) = (level.game(), records.snapshot());
        match self.section {
            Section::Train => return self.train.show(ui, look, page, game, snapshot),
            Section::Techniques => return self.techniques.show(ui, look, page, game, snapshot),
            Section::Landmarks => self.landmarks.show(ui, look, page, game, snapshot.map(|snapshot| &snapshot.review)),
            Section::Explorer => self.explorer.show(ui, look, page, game),
        }
        None
    }
}

impl Coach {
    pub fn new(mut rng: StdRng) -> Self {
        Self {
            section: Section::Train,
            train: train::Train::default(),
            techniques: Techniques::default(),
            landmarks: Landmarks::new(rng.fork()),
            explorer: Explorer::new(rng),
        }
    }
}
