//! What a pupil can press outside a round, and what each press does.

use serde::{Deserialize, Serialize};

use super::messages::Download;
use super::pages::CheckForm;
use super::{Page, Phone};
use crate::coach::{AttemptId, ContestDate, JournalRecord, LessonId, RunId, TakenHomework};
use crate::course::{Outfit, lessons};
use crate::editor::Building;
use crate::formats::{Animal, PROFILE_EXTENSION, Profile, ProfileChange, ProfileFile, ProfileId};
use crate::games::Game;
use crate::homework::{Homework, OwnHomework, class_number};
use crate::practice::{Options, TodayPart};
use crate::rules::Question;
use crate::view::{Action, Tone};

/// As long as the longest link to homework, with some chat round it.
const MAX_TYPED: usize = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PhoneTab {
    Today,
    Path,
    Practise,
    Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FormField {
    Name,
    Number,
    Link,
    Question,
    Answer,
    ContestDay,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Tap {
    Act(Action),
    Back,
    Tab(PhoneTab),
    Unit(usize),
    Start(RunStart),
    BeginThePath,
    OpenOptions,
    OpenProfiles,
    OpenRemoving,
    OpenInstalling,
    OpenCheck,
    OpenPasteLink,
    OpenAttempt(AttemptId),
    Options(Options),
    CheckAt(Game),
    FollowLink,
    OpenHomework(Homework),
    GiveNumber,
    ChangeNumber,
    Picture(Animal),
    Wear(Option<Outfit>),
    Switch(ProfileId),
    AddProfile,
    Rename,
    Remove,
    Export,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum RunStart {
    Today,
    Part(TodayPart),
    Lesson(LessonId),
    Placement,
    Free,
    /// By their places in the lists that the window shows too.
    Offer(usize),
    Drill(usize),
    Facts,
    Classic(Game),
    Question(Question),
    Homework(Homework),
    /// Its summary, or the rest of it.
    Mock(RunId),
}

impl Phone {
    pub(super) fn press(&mut self, press: Tap) {
        self.notice = None;
        // A tap that was on its way when a run began must not take the screen from it.
        if self.run().is_some_and(|run| !run.has_ended())
            && !matches!(press, Tap::Act(_) | Tap::Back | Tap::Start(RunStart::Mock(_)))
        {
            return;
        }
        let profile = self.pupils.profile();
        match press {
            Tap::Act(action) => self.act(action),
            Tap::Back => self.go_back(),
            Tap::Tab(tab) => {
                (self.tab, self.unit) = (tab, None);
                self.close_to_the_tab();
            }
            Tap::Unit(unit) => self.unit = Some(unit),
            Tap::Start(start) => self.start(start),
            Tap::BeginThePath => {
                self.pupils.change_settings(|settings| settings.practice.building = Building::Steps);
                lessons().take(1).for_each(|first| self.start(RunStart::Lesson(first.number)));
            }
            Tap::OpenOptions => self.open(Page::Options),
            Tap::OpenProfiles if matches!(self.pages.last(), Some(Page::Profiles)) => {}
            Tap::OpenProfiles => self.open(Page::Profiles),
            Tap::OpenRemoving => self.open(Page::Removing),
            Tap::OpenInstalling => self.open(Page::Installing),
            Tap::OpenCheck => self.open(Page::Check(CheckForm::at(self.pupils.settings().practice.level.game()))),
            Tap::OpenPasteLink => self.open(Page::PasteLink),
            Tap::OpenAttempt(id) => self.open_attempt(id),
            Tap::Options(options) => self.pupils.change_settings(|settings| settings.practice = options),
            Tap::CheckAt(game) => self.check(Some(game)),
            Tap::FollowLink => self.take_pasted_link(),
            Tap::OpenHomework(homework) => self.open(Page::Homework(homework, false)),
            Tap::GiveNumber => self.give_number(),
            Tap::ChangeNumber => {
                if let Some(Page::Homework(_, is_changing)) = self.pages.last_mut() {
                    *is_changing = true;
                    self.turn_the_page();
                }
            }
            Tap::Picture(picture) => self.pupils.change(ProfileChange::Picture(profile.id, picture)),
            Tap::Wear(outfit) => self.pupils.change(ProfileChange::Outfit(profile.id, outfit)),
            Tap::Switch(other) => self.switch(other),
            Tap::AddProfile => {
                let new = Profile::new(self.new_id());
                self.name(&new);
            }
            Tap::Rename => self.name(&profile),
            // The second tap of a double tap must not remove whoever plays next.
            Tap::Remove if !matches!(self.pages.last(), Some(Page::Removing)) => {}
            Tap::Remove => {
                self.pupils.change(ProfileChange::Removed(profile.id));
                self.switch(self.pupils.profile().id);
                self.close_to_the_tab();
            }
            Tap::Export => {
                let (origin, words) = (self.new_id(), self.words());
                let name = format!("{} - Lekreo.{PROFILE_EXTENSION}", profile.name(words));
                self.download = self.pupils.export(origin, words).map(|text| Download { name, text });
                self.tell(Tone::Good, words.phone_exported());
            }
        }
    }

    /// The summary of a run is that pupil's alone.
    fn switch(&mut self, profile: ProfileId) {
        self.pupils.switch(profile);
        self.unit = None;
        self.pages.retain(|page| !matches!(page, Page::Run(_) | Page::Attempt(_)));
    }

    fn name(&mut self, profile: &Profile) {
        match profile.named(self.typed(FormField::Name), &self.pupils.all(), self.words()) {
            Ok(named) => {
                self.pupils.change(ProfileChange::Named(named));
                self.switch(profile.id);
                self.turn_the_page();
            }
            Err(error) => self.tell(Tone::Bad, error.message(self.words())),
        }
    }

    pub(super) fn type_in(&mut self, field: FormField, text: String) {
        self.notice = None;
        self.typed.insert(field, text.chars().take(MAX_TYPED).collect());
        match field {
            FormField::Question | FormField::Answer => self.check(None),
            FormField::ContestDay => {
                let date = text.parse().ok();
                // A year is typed digit by digit.
                if text.is_empty() || date >= Some(self.date.date()) {
                    let id = AttemptId(self.new_id());
                    self.pupils.add(JournalRecord::ContestDate(ContestDate { id, at: self.date.timestamp(), date }));
                }
            }
            FormField::Name | FormField::Number | FormField::Link => {}
        }
    }

    fn take_pasted_link(&mut self) {
        match Homework::in_text(self.typed(FormField::Link)) {
            Some(Ok(homework)) => self.receive_homework(homework),
            Some(Err(damage)) => self.tell(Tone::Bad, self.words().link_damage(damage)),
            None => self.tell(Tone::Bad, self.words().homework_no_link()),
        }
    }

    fn give_number(&mut self) {
        let Some(number) = class_number(self.typed(FormField::Number)) else {
            return self.tell(Tone::Bad, self.words().homework_bad_number());
        };
        let (id, at) = (AttemptId(self.new_id()), self.date.timestamp());
        let Some(Page::Homework(homework, is_changing)) = self.pages.last_mut() else { return };
        let (homework, was_changing) = (homework.clone(), std::mem::take(is_changing));
        self.pupils.add(JournalRecord::Homework(TakenHomework { id, at, link: homework.link(None), number }));
        self.turn_the_page();
        if !was_changing && OwnHomework::of(homework.clone(), &self.pupils.history().review).attempts.is_empty() {
            self.start(RunStart::Homework(homework));
        }
    }

    pub(super) fn import(&mut self, name: &str, bytes: u64, text: &str) {
        let words = self.words();
        match ProfileFile::read(text.as_bytes(), bytes) {
            Ok((file, visitor)) => {
                let arrival = self.pupils.import(&file, visitor);
                self.pages.retain(|page| matches!(page, Page::Profiles | Page::Homework(..)));
                self.turn_the_page();
                self.tell(if arrival.damaged_lines > 0 { Tone::Warning } else { Tone::Good }, arrival.message(words));
            }
            Err(error) => self.tell(Tone::Bad, error.message(words, name)),
        }
    }
}
