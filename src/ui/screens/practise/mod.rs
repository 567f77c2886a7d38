//! Practice off the path: runs of questions, the explorer, checking an answer, and the rules.

mod check;
mod explorer;
mod free;
mod train;

use egui::Ui;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::rules::rules_of;
use crate::run::trainings::DrawnQuestions;
use crate::ui::Look;
use crate::ui::screen::{Go, News, Screen, Shared};
use crate::ui::theme::{KEY_HEIGHT, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{choices, columns, level_choices, take_top, within};
use check::Check;
use explorer::Explorer;
use free::FreePractice;
use train::Train;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Questions,
    Explorer,
    Check,
    Rules,
}

pub struct Practise {
    section: Section,
    free: FreePractice,
    train: Train,
    explorer: Explorer,
    check: Check,
}

impl Practise {
    pub fn new(rng: StdRng) -> Self {
        let (free, train, check) = Default::default();
        Self { section: Section::Questions, free, train, explorer: Explorer::new(rng), check }
    }
}

impl Screen for Practise {
    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match news {
            News::Shown => shared.records.refresh(),
            News::WorkFailed => {
                self.train = Train::default();
                self.explorer = Explorer::new(shared.rng.fork());
            }
            _ => {}
        }
    }

    fn waits_for_work(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { settings, records, .. }: &mut Shared) -> Option<Go> {
        let words = look.words;
        let options = &mut settings.practice;
        let mut page = ui.available_rect_before_wrap();
        let [sections, _, levels] = columns(
            take_top(&mut page, KEY_HEIGHT),
            [Fixed(width::FOUR_CHOICES), Shares(1.0), Fixed(width::WIDE_PANEL)],
        );
        let names = [
            (Section::Questions, words.section_questions()),
            (Section::Explorer, words.section_explorer()),
            (Section::Check, words.section_check()),
            (Section::Rules, words.section_rules()),
        ];
        choices(ui, look, sections, &mut self.section, &names);
        // An answer of any game can be checked, so that page has a choice of its own.
        if self.section != Section::Check {
            level_choices(ui, look, levels, &mut options.level);
        }
        let game = options.level.game();
        match self.section {
            Section::Questions => {
                let keeps_to_lessons =
                    records.snapshot().is_some_and(|own| DrawnQuestions::keeps_to_lessons(options, &own.progress));
                let (go, beside) = self.free.show(ui, look, page, options, keeps_to_lessons);
                return beside.and_then(|rect| self.train.show(ui, look, rect, game, records.snapshot())).or(go);
            }
            Section::Explorer => self.explorer.show(ui, look, page, game),
            Section::Check => self.check.show(ui, look, page),
            Section::Rules => within(ui, "rules", page, |ui| rules_of(ui, look, game)),
        }
        None
    }
}
