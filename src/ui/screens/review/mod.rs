//! Looking back: progress in plots, the history of attempts, and the profiles side by side.

mod filters;
mod history;
mod next;
mod plots;
mod profile_rows;
mod profiles;
mod progress;

use egui::{Rect, Ui};

use crate::coach::Scope;
use crate::games::Game;
use crate::run::trainings::DrawnQuestions;
use crate::ui::saving::Saving;
use crate::ui::screen::{Destination, Go, News, Screen, Shared, Tab};
use crate::ui::theme::{KEY_HEIGHT, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Tone, choices, choices_and_menu, columns, message_card, notice, take_top, thinking,
};
use crate::ui::{Look, Outside};
use history::HistoryPage;
use profiles::ProfilesPage;
use progress::ProgressPage;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Progress,
    History,
    Profiles,
}

pub struct ReviewScreen {
    outside: Outside,
    section: Section,
    /// What the plots and the comparison are of.
    scope: Scope,
    progress: ProgressPage,
    history: HistoryPage,
    profiles: ProfilesPage,
    saving: Saving,
}

impl Screen for ReviewScreen {
    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match news {
            News::Opened { to: Destination::History(filter), .. } => {
                self.section = Section::History;
                self.history.start_over(filter.clone());
            }
            News::Opened { to: Destination::Profiles, .. } => {
                self.section = Section::Profiles;
                self.history.close_attempt();
            }
            News::Opened { to: Destination::Tab(Tab::Progress), .. } => self.history.close_attempt(),
            News::Shown => shared.records.refresh(),
            // One pupil's filters and deletions are not the next one's.
            News::ProfileChanged => (self.progress, self.history) = Default::default(),
            News::WorkFailed => *self = Self::new(shared.outside.clone()),
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, Shared { records, settings, .. }: &mut Shared) -> Option<Go> {
        let words = look.words;
        let snapshot = records.snapshot().cloned();
        if let Some(snapshot) = &snapshot {
            self.history.follow(snapshot);
        }
        if self.history.has_attempt_open() {
            return self.history.show_attempt(ui, look, records);
        }
        self.saving.show(ui, look);
        for problem in snapshot.iter().flat_map(|snapshot| &snapshot.problems) {
            notice(ui, look, Tone::Warning, &problem.message(words));
        }
        if self.section == Section::Profiles {
            self.profiles.show_report(ui, look, records);
        }
        let mut page = ui.available_rect_before_wrap();
        let [sections, _, beside] = columns(
            take_top(&mut page, KEY_HEIGHT),
            [Fixed(width::THREE_CHOICES), Shares(1.0), Fixed(width::FOUR_CHOICES)],
        );
        let names = [
            (Section::Progress, words.section_progress()),
            (Section::History, words.section_history()),
            (Section::Profiles, words.section_profiles()),
        ];
        choices(ui, look, sections, &mut self.section, &names);
        let export = match (self.section, &snapshot) {
            (Section::Profiles, _) => {
                self.choose_game(ui, look, beside);
                self.profiles.show(ui, look, page, self.scope, records, &self.outside)
            }
            (_, None) => {
                thinking(ui, look, page);
                None
            }
            (Section::History, Some(snapshot)) if snapshot.review.attempts.is_empty() && !self.history.can_undo() => {
                let message = [words.statistics_empty(), words.statistics_empty_detail()];
                let play = |ui: &mut Ui| Button::primary(words.home_play()).icon(Icon::Play).pressed(ui, look);
                let is_chosen = message_card(ui, look, page, message, KEY_HEIGHT, play);
                return is_chosen.then_some(Go::play(DrawnQuestions::default()));
            }
            (Section::Progress, Some(snapshot)) => {
                let mut played = snapshot.review.attempts.iter().map(|reviewed| reviewed.attempt.question.game());
                // Someone who has played only other games should not open on an empty page.
                if self.scope == Scope::AllLevels && !played.clone().any(Game::is_level) {
                    self.scope = played.next_back().map_or(self.scope, Scope::One);
                }
                self.choose_game(ui, look, beside);
                return self.progress.show(
                    ui,
                    look,
                    page,
                    snapshot,
                    (self.scope, settings.practice.level.game()),
                    records,
                );
            }
            (Section::History, Some(_)) => self.history.show(ui, look, [beside, page], records),
        };
        if let Some(export) = export {
            self.saving.start(&self.outside, export, look.language);
        }
        None
    }
}

impl ReviewScreen {
    pub fn new(outside: Outside) -> Self {
        let (progress, history, profiles, saving) = Default::default();
        Self { outside, section: Section::Progress, scope: Scope::AllLevels, progress, history, profiles, saving }
    }

    fn choose_game(&mut self, ui: &mut Ui, look: Look, rect: Rect) {
        let all = Scope::all().map(|scope| (scope, look.words.scope(scope)));
        let (levels, others): (Vec<_>, Vec<_>) = all.partition(|(scope, _)| scope.game().is_none_or(Game::is_level));
        choices_and_menu(ui, look, rect, &mut self.scope, [&levels, &others], look.words.other_games());
    }
}
