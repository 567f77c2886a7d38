//! Giving work: what, to whom, and how.

use egui::{Align, Rect, Ui};

use super::request::{Assignment, PageRequest, Takers};
use crate::changes::fingerprint;
use crate::classroom::{Activity, Pupil, PupilId, QuestionSet, Roster, School, SchoolEvent, SetId, tidy_name};
use crate::course::{Lesson, lessons};
use crate::formats::Settings;
use crate::games::Level;
use crate::homework::Homework;
use crate::i18n::Words;
use crate::store::ArchiveContents;
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, captioned, columns, drop_down, link, list_with_rows, name_field, paragraph, strip,
    take_bottom, take_top,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Material {
    Fresh(Level),
    Set(SetId),
    Lesson(&'static Lesson),
}

#[derive(Clone, PartialEq)]
pub enum Recipient {
    Roster(Roster),
    Pupil(PupilId),
    /// They type their names on their devices.
    Guests,
}

pub struct GivePage {
    material: Material,
    to: Recipient,
    /// `None` for homework.
    activity: Option<Activity>,
    /// Of homework: the days until it is due, and those that it is shared out over.
    days_left: i32,
    days: u8,
    search: String,
    has_shown: bool,
}

impl Material {
    pub fn set(self, contents: &ArchiveContents, words: Words) -> Option<QuestionSet> {
        let words = words.without_breaks();
        match self {
            Self::Fresh(level) => {
                Some(QuestionSet::of_level(words.game(level.game()), level, QuestionSet::USUAL_COUNT, &mut rand::rng()))
            }
            Self::Set(id) => contents.library.sets.iter().find(|set| set.id == id).cloned(),
            Self::Lesson(lesson) => Some(QuestionSet::of_lesson(words.lesson(lesson), lesson, &mut rand::rng())),
        }
    }
}

impl Recipient {
    pub fn takers(&self, school: &School) -> Takers {
        match self {
            Self::Roster(roster) => Takers { pupils: school.list_of(roster), group: roster.group() },
            Self::Pupil(id) => {
                Takers { pupils: Vec::from_iter(school.pupils.get(id).map(|pupil| pupil.listed(*id))), group: None }
            }
            Self::Guests => Takers::default(),
        }
    }

    fn level(&self, school: &School) -> Option<Level> {
        let pupil = school.pupils.get(&self.takers(school).pupils.first()?.entrant.pupil?)?;
        SchoolEvent::named(pupil.class.as_ref()?).map(SchoolEvent::level)
    }
}

impl GivePage {
    /// What is not given is the usual: the class that was last open, and new questions at its level.
    pub fn new(
        material: Option<Material>,
        to: Option<Recipient>,
        contents: &ArchiveContents,
        settings: &Settings,
    ) -> Self {
        let mut rosters = contents.school.rosters();
        rosters.retain(|roster| *roster != Roster::Leavers);
        let usual = rosters.iter().find(|roster| fingerprint(roster) == settings.teacher.roster).or(rosters.first());
        let to = to.or(usual.cloned().map(Recipient::Roster)).unwrap_or(Recipient::Guests);
        Self {
            material: material
                .unwrap_or_else(|| Material::Fresh(to.level(&contents.school).unwrap_or(settings.practice.level))),
            activity: Some(if to == Recipient::Guests { Activity::OwnPace } else { Activity::Worksheet }),
            days_left: Homework::USUAL_DAYS_UNTIL_DUE,
            days: 1,
            to,
            search: String::new(),
            has_shown: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, contents: &ArchiveContents) -> Option<PageRequest> {
        let words = look.words;
        let mut page = ui.available_rect_before_wrap();
        let [back, note, give] =
            columns(take_bottom(&mut page, KEY_HEIGHT), [Fixed(width::LABEL), Shares(1.0), Fixed(width::PANEL)]);
        let [what, to, how] = columns(page, [Shares(1.2), Shares(1.0), Shares(1.0)]);
        let is_first = !std::mem::replace(&mut self.has_shown, true);

        let sets = contents.library.sets.iter().filter(|set| !set.questions.is_empty());
        let mut materials = Vec::from_iter(sets.map(|set| (Material::Set(set.id), set.name.clone())));
        materials.extend(
            Level::ALL.map(|level| (Material::Fresh(level), words.class_fresh_set(words.game_and_band(level.game())))),
        );
        let of_lesson = |lesson: &'static Lesson| {
            format!("{} · {}", words.course_unit(lesson.unit_index() + 1), words.lesson(lesson))
        };
        materials.extend(lessons().map(|lesson| (Material::Lesson(lesson), of_lesson(lesson))));
        let what = captioned(ui, look, what, &words.give_what());
        choose(ui, look, "what", what, &mut self.material, &materials, is_first);

        let mut to = captioned(ui, look, to, &words.give_to());
        name_field(ui, look, take_top(&mut to, KEY_HEIGHT), &mut self.search, &words.give_find());
        let recipients = self.recipients(&contents.school, words);
        choose(ui, look, "to", to, &mut self.to, &recipients, is_first);

        let named = |way| (Some(way), if way == Activity::Quiz { words.give_quiz() } else { words.activity(way) });
        let [worksheet, quiz, own_pace, race] =
            [Activity::Worksheet, Activity::Quiz, Activity::OwnPace, Activity::Race].map(named);
        let ways = [worksheet, (None, words.homework_give()), quiz, own_pace, race];
        let mut how = captioned(ui, look, how, &words.give_how());
        let terms = take_bottom(&mut how, 2.0 * FIELD_HEIGHT + GAP);
        choose(ui, look, "how", how, &mut self.activity, &ways, false);
        if self.activity.is_none() {
            self.homework_terms(ui, look, terms);
        }

        let takers = self.to.takers(&contents.school);
        let has_devices = self.activity.is_some_and(|activity| activity != Activity::Worksheet);
        let is_practice = self.activity.is_none() && self.days > 1 && matches!(self.material, Material::Fresh(_));
        let has_pupils = !takers.pupils.is_empty() || self.to == Recipient::Guests && has_devices;
        let is_too_long =
            |set: &QuestionSet| self.material == Material::Set(set.id) && set.questions.len() > Homework::MAX_QUESTIONS;
        let is_too_long = self.activity.is_none() && contents.library.sets.iter().any(is_too_long);
        let is_ready = has_pupils && !is_too_long;
        let message = match &self.to {
            _ if is_too_long => words.homework_too_long(Homework::MAX_QUESTIONS),
            _ if !has_pupils => words.give_needs_pupils(),
            _ if is_practice => words.homework_each_day(Homework::QUESTIONS_A_DAY),
            Recipient::Roster(Roster::Group(_)) => words.give_to_group(),
            Recipient::Roster(_) => words.give_to_class(),
            Recipient::Pupil(_) => words.give_extra(),
            Recipient::Guests => String::new(),
        };
        strip(ui, note, Align::Max, |ui| paragraph(ui, message, Type::Small, look.colours.muted));
        if Button::back(look).pressed_at(ui, look, back) {
            return Some(PageRequest::Close);
        }
        let name = if self.activity == Some(Activity::Worksheet) { words.give_print() } else { words.give() };
        if !Button::primary(name).enabled(is_ready).pressed_at(ui, look, give) {
            return None;
        }
        let set = match self.material {
            Material::Fresh(level) if is_practice => {
                let name =
                    words.without_breaks().homework_practice(words.without_breaks().game(level.game()), self.days);
                QuestionSet::of_level(name, level, u16::from(self.days) * Homework::QUESTIONS_A_DAY, &mut rand::rng())
            }
            _ => self.material.set(contents, words)?,
        };
        let due = (look.today + self.days_left).date();
        let activity = self.activity.unwrap_or(Activity::homework(due, self.days, set.questions.len(), &takers.pupils));
        Some(PageRequest::Give(Assignment { set, activity, takers }.into()))
    }

    /// There is always time for a share on each day.
    fn homework_terms(&mut self, ui: &mut Ui, look: Look, mut rect: Rect) {
        const MOST_DAYS_LEFT: i32 = 21;
        let words = look.words;
        let spread = captioned(ui, look, take_top(&mut rect, FIELD_HEIGHT), &words.homework_spread());
        let name = |days| if days == 1 { words.homework_one_sitting() } else { words.homework_days(days) };
        let all = [1, 2, 3, 4, 5, 7, 10, Homework::MAX_DAYS].map(|days| (days, name(days)));
        drop_down(ui, look, spread, "days", &mut self.days, &all);
        self.days_left = self.days_left.max(self.days.into());
        let dates = (self.days.into()..=MOST_DAYS_LEFT).map(|left| (left, words.long_date((look.today + left).date())));
        let due = captioned(ui, look, rect, &words.homework_due_on());
        drop_down(ui, look, due, "due", &mut self.days_left, &Vec::from_iter(dates));
    }

    /// The one that is chosen is always among them.
    fn recipients(&self, school: &School, words: Words) -> Vec<(Recipient, String)> {
        let search = tidy_name(&self.search);
        let mut pupils = if search.is_empty() { Vec::new() } else { school.find_pupils(&search) };
        if let Recipient::Pupil(id) = self.to
            && pupils.iter().all(|(other, _)| *other != id)
        {
            pupils.extend(school.pupils.get(&id).map(|pupil| (id, pupil)));
        }
        let named = |(id, pupil): (PupilId, &Pupil)| {
            (Recipient::Pupil(id), format!("{} · {}", pupil.name, words.class_and_number(pupil)))
        };
        let rosters = school.rosters().into_iter().filter(|roster| *roster != Roster::Leavers);
        let rosters = rosters.map(|roster| (Recipient::Roster(roster.clone()), words.roster(&roster, school)));
        pupils.into_iter().map(named).chain(rosters).chain([(Recipient::Guests, words.give_anyone())]).collect()
    }
}

fn choose<T: Clone + PartialEq>(
    ui: &mut Ui,
    look: Look,
    salt: &str,
    rect: Rect,
    value: &mut T,
    all: &[(T, String)],
    reveals: bool,
) {
    let reveal = if reveals { all.iter().position(|(option, _)| option == value) } else { None };
    list_with_rows(ui, look, salt, rect, (all.len(), height::TITLE), reveal, |ui, index, row| {
        let (option, name) = &all[index];
        if link(ui, look, row, name, option == value) {
            value.clone_from(option);
            ui.ctx().request_repaint();
        }
    });
}
