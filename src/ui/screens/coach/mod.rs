//! The coach: what to practise today, techniques, facts, sums and the explorer.

mod explorer;
mod facts;
mod quiz;
mod sums;
mod techniques;
mod train;

use egui::Ui;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::home::typed_level;
use crate::games::{Level, Operator};
use crate::ui::Look;
use crate::ui::screen::{Go, News, Screen, Shared};
use crate::ui::theme::{KEY_HEIGHT, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{choices, columns, take_top};
use explorer::Explorer;
use facts::FactsPage;
pub use quiz::FactQuiz;
use techniques::Techniques;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Train,
    Techniques,
    Facts,
    Sums,
    Explorer,
}

pub struct Coach {
    section: Section,
    train: train::Train,
    techniques: Techniques,
    facts: FactsPage,
    sums: sums::SumsPage,
    explorer: Explorer,
}

impl Screen for Coach {
    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match news {
            News::Shown => shared.records.refresh(),
            News::WorkFailed => *self = Self::new(shared.rng.fork()),
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { settings, records, outside, .. }: &mut Shared) -> Option<Go> {
        let level = &mut settings.practice.level;
        self.sums.saving.show(ui, look);
        let (words, mut page) = (look.words, ui.available_rect_before_wrap());
        let [sections, _, levels] = columns(
            take_top(&mut page, KEY_HEIGHT),
            [Fixed(width::FOUR_CHOICES), Shares(1.0), Fixed(width::WIDE_PANEL)],
        );
        let mut names = vec![
            (Section::Train, words.section_train()),
            (Section::Techniques, words.section_techniques()),
            (Section::Facts, words.section_facts()),
            (Section::Sums, words.section_sums()),
            (Section::Explorer, words.section_explorer()),
        ];
        names.retain(|(section, _)| {
            *section != Section::Sums || self.section == Section::Sums || level.game().rules().allows(Operator::Sum)
        });
        choices(ui, look, sections, &mut self.section, &names);
        *level = typed_level(ui).unwrap_or(*level);
        choices(ui, look, levels, level, &Level::ALL.map(|level| (level, words.game(level.game()))));
        let (game, snapshot) = (level.game(), records.snapshot());
        match self.section {
            Section::Train => return self.train.show(ui, look, page, game, snapshot),
            Section::Techniques => return self.techniques.show(ui, look, page, game, snapshot),
            Section::Facts => return self.facts.show(ui, look, page, game, &records.fresh_snapshot()?.review.facts),
            Section::Sums => self.sums.show(ui, look, page, outside),
            Section::Explorer => self.explorer.show(ui, look, page, game),
        }
        None
    }
}

impl Coach {
    pub fn new(rng: StdRng) -> Self {
        Self {
            section: Section::Train,
            train: train::Train::default(),
            techniques: Techniques::default(),
            facts: FactsPage::default(),
            sums: sums::SumsPage::default(),
            explorer: Explorer::new(rng),
        }
    }
}
