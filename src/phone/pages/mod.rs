//! Lays the window's views out as pages for one thumb.

mod check;
mod homework;
mod learn;
mod practise;
mod profiles;
mod progress;
mod run;
mod run_end;

pub use check::CheckForm;

use super::blocks::{Body, Control, Effect, PageBlock, PhoneIcon, PhoneView};
use super::messages::StorageFault;
use super::press::{FormField, PhoneTab, Tap};
use super::{Page, Phone};
use crate::formats::Profile;
use crate::i18n::Language;
use crate::view::{Drawing, Remark, Tone};

fn animal(profile: &Profile) -> Drawing {
    let mut drawing = Drawing::named(profile.picture().id());
    drawing.figures.extend(profile.outfit.into_iter().flat_map(|outfit| Drawing::worn(outfit).figures));
    drawing
}

impl Phone {
    pub(super) fn view(&mut self) -> PhoneView {
        let words = self.words();
        // A round needs no history, and must not wait for one.
        if let Some(mut view) = self.run().filter(|run| !run.has_ended()).and_then(|run| self.page_of_a_round(run)) {
            view.page = self.page_name();
            view.can_go_back = true;
            return view;
        }
        let history = self.pupils.history();
        let mut view = match (self.pages.last(), self.tab) {
            (Some(Page::Run(run)), _) => self.page_of_a_run(run, &history),
            (Some(Page::Attempt(debrief)), _) => self.attempt_page(debrief),
            (Some(Page::Welcome), _) => self.welcome_page(),
            (Some(Page::Options), _) => self.options_page(),
            (Some(Page::Profiles), _) => self.profiles_page(&history),
            (Some(Page::Removing), _) => self.removing_page(&history),
            (Some(Page::Installing), _) => self.installing_page(),
            (Some(Page::Check(form)), _) => self.check_page(form),
            (Some(Page::PasteLink), _) => self.paste_page(),
            (Some(Page::Homework(homework, is_changing)), _) => self.homework_page(homework, *is_changing, &history),
            (None, PhoneTab::Today) => self.today_page(&history),
            (None, PhoneTab::Path) => self.path_page(&history),
            (None, PhoneTab::Practise) => self.practise_page(&history),
            (None, PhoneTab::Progress) => self.progress_page(&history),
        };
        view.page = self.page_name();
        view.can_go_back = !self.pages.is_empty() || self.tab != PhoneTab::Today;
        if self.run().is_none() {
            let other = if self.language == Language::Thai { Language::English } else { Language::Thai };
            view.bar.right.push(Control::doing(Effect::Language(other), other.own_name()).quiet());
        }
        match self.pages.last() {
            None => {
                let profile = self.pupils.profile();
                let name = words.profile_button(profile.name(words));
                view.bar.left = Some(Control::silent(Tap::OpenProfiles, name).picture(&animal(&profile)).quiet());
                view.tabs = self.tabs();
            }
            Some(Page::Welcome | Page::Run(_)) => {}
            Some(_) => view.bar.left = Some(Control::silent(Tap::Back, words.go_back()).icon(PhoneIcon::Left).quiet()),
        }
        if !matches!(view.body, Body::OnPaper(..)) {
            view.notices.extend(self.notice.clone().into_iter().chain(self.storage_notice()));
        }
        view
    }

    fn page_name(&self) -> String {
        format!("{}.{}", self.pages_turned, self.run().map_or(0, |run| run.page_number()))
    }

    fn storage_notice(&self) -> Option<Remark> {
        let words = self.words();
        let text = match self.storage_fault {
            Some(StorageFault::Full) => words.phone_storage_full(),
            Some(StorageFault::Refused) => words.phone_storage_refused(),
            None if self.pupils.unreadable > 0 && self.pages.is_empty() => {
                words.phone_unreadable(self.pupils.unreadable)
            }
            None => return None,
        };
        Some(Remark::new(Tone::Warning, text))
    }

    fn tabs(&self) -> Vec<Control> {
        let words = self.words();
        let all = [
            (PhoneTab::Today, PhoneIcon::Sun, words.today_title()),
            (PhoneTab::Path, PhoneIcon::Flag, words.nav_learn()),
            (PhoneTab::Practise, PhoneIcon::Pencil, words.nav_practise()),
            (PhoneTab::Progress, PhoneIcon::Chart, words.nav_progress()),
        ];
        all.map(|(tab, icon, name)| Control::new(Tap::Tab(tab), name).icon(icon).chosen(tab == self.tab)).into()
    }

    fn field(&self, field: FormField, label: String, example: &str) -> PageBlock {
        let example = if example.is_empty() { String::new() } else { self.words().example(example) };
        PageBlock::Field { field, label, example, value: self.typed(field).to_owned() }
    }
}
