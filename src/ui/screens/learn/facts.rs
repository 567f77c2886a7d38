//! The facts of a level: the map of those that the pupil knows, and the tables of sums.

use egui::Ui;

use super::fact_map::FactsPage;
use super::sums::SumsPage;
use crate::games::Operator;
use crate::ui::Look;
use crate::ui::screen::{Chrome, Go, News, Screen, Shared};
use crate::ui::theme::width;
use crate::ui::top_bar::room_before_switches;
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, choices, columns, level_choices};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Map,
    Sums,
}

#[derive(Default)]
pub struct FactsScreen {
    section: Section,
    map: FactsPage,
    sums: SumsPage,
}

impl Screen for FactsScreen {
    fn chrome(&self) -> Chrome {
        Chrome::OwnHeader
    }

    fn hear(&mut self, news: &News, shared: &mut Shared) {
        if matches!(news, News::Shown) {
            shared.records.refresh();
        }
    }

    fn header(&mut self, ui: &mut Ui, look: Look, Shared { settings, .. }: &mut Shared) -> Option<Go> {
        let is_left = Button::back(look).pressed(ui, look);
        let level = &mut settings.practice.level;
        let [sections, _, levels] =
            columns(room_before_switches(ui), [Fixed(width::PANEL), Shares(1.0), Fixed(width::WIDE_PANEL)]);
        let mut names = vec![(Section::Map, look.words.section_facts())];
        if level.game().rules().allows(Operator::Sum) {
            names.push((Section::Sums, look.words.section_sums()));
        } else {
            self.section = Section::Map;
        }
        choices(ui, look, sections, &mut self.section, &names);
        level_choices(ui, look, levels, level);
        is_left.then_some(Go::Back)
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { settings, records, outside, .. }: &mut Shared) -> Option<Go> {
        self.sums.saving.show(ui, look);
        let page = ui.available_rect_before_wrap();
        let game = settings.practice.level.game();
        match self.section {
            Section::Map => return self.map.show(ui, look, page, game, &records.fresh_snapshot()?.review.facts),
            Section::Sums => self.sums.show(ui, look, page, outside),
        }
        None
    }
}
