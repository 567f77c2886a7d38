//! The shell: settings, the top bar, and the screen that shows.

mod navigation;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Rect, ScrollArea, Ui, vec2};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::devices::Devices;
use super::presence::Presence;
use super::records::Records;
use super::screens::{Check, Classroom, Coach, Go, Home, Play, ReviewScreen, RulesPage, Summary, welcome};
use super::screens::{Games, TilePlay};
use super::settings_sheet::SettingsSheet;
use super::storage::Storage;
use super::theme::{self, GAP, LARGEST_CONTENT, MARGIN, SMALLEST_WINDOW};
use super::top_bar::{self, Tab, TopBar};
use super::widgets::{Tone, dismissible_notice, thinking, within};
use super::{Look, Outside, fonts, job, keyboard};
use crate::clock::Clock;
use crate::coach::{Day, Entry};
use crate::editor::Building;
use crate::games::Game;
use crate::games::Level;
use crate::i18n::Language;
use crate::practice::{Course, Moment, Options, Today};
use crate::rules::Question;
use crate::store::{Settings, Theme, Zoom};

/// What the outside world decides at the start.
pub struct Launch {
    pub folder: PathBuf,
    pub system_language: Language,
    pub language: Option<Language>,
    pub game: Option<Game>,
    pub question: Option<Question>,
    pub seed: u64,
    pub clock: Clock,
    pub devices: Arc<dyn Devices>,
}

enum Screen {
    Welcome,
    Home,
    Play(Box<Play>),
    /// Until the journal has been read.
    AwaitingToday,
    Summary(Box<Summary>),
    Coach,
    Games,
    Tiles(Box<TilePlay>),
    Review,
    Check,
    Classroom,
    Rules(RulesPage),
}

pub struct App {
    settings: Settings,
    outside: Outside,
    presence: Presence,
    /// Some work has failed, and the user has not dismissed the news.
    has_failed: bool,
    system_language: Language,
    rng: StdRng,
    top_bar: TopBar,
    sheet: SettingsSheet,
    records: Records,
    screen: Screen,
    /// The screens that play was started from, the latest last.
    behind: Vec<Screen>,
    /// These keep what was typed into them while other screens show.
    home: Home,
    coach: Coach,
    games: Games,
    review: ReviewScreen,
    check: Check,
    classroom: Classroom,
    /// Taken on the first frame, so that its clock starts when it can be seen.
    first_question: Option<Question>,
    /// Last, so that it is still there for what the others save as they close.
    storage: Storage,
}

impl App {
    pub fn new(context: &Context, launch: Launch) -> Self {
        fonts::install(context);
        theme::install(context);
        let (storage, mut settings) = Storage::open(context, &launch.folder);
        settings.language = launch.language.or(settings.language);
        settings.practice.level = launch.game.and_then(Level::of).unwrap_or(settings.practice.level);
        let Launch { clock, devices, .. } = launch;
        let outside = Outside { context: context.clone(), clock, storage: storage.handle().clone(), devices };
        let other_game = launch.game.filter(|game| !game.is_level());
        Self {
            records: Records::new(outside.clone(), settings.profile),
            behind: Vec::new(),
            coach: Coach::new(StdRng::seed_from_u64(launch.seed.wrapping_add(1))),
            review: ReviewScreen::new(outside.clone()),
            classroom: Classroom::new(outside.clone(), StdRng::seed_from_u64(!launch.seed)),
            screen: match settings.has_seen_welcome {
                _ if other_game.is_some() => Screen::Games,
                true => Screen::Home,
                false => Screen::Welcome,
            },
            games: Games::new(other_game),
            settings,
            storage,
            system_language: launch.system_language,
            rng: StdRng::seed_from_u64(launch.seed),
            top_bar: TopBar::new(context),
            sheet: SettingsSheet::new(launch.folder, outside.clone()),
            outside,
            presence: Presence::default(),
            has_failed: false,
            home: Home::default(),
            check: Check::default(),
            first_question: launch.question,
        }
    }

    fn look(&self, ui: &Ui, now: Moment) -> Look {
        let context = ui.ctx();
        context.set_theme(match self.settings.theme {
            Some(Theme::Light) => egui::ThemePreference::Light,
            Some(Theme::Dark) => egui::ThemePreference::Dark,
            None => egui::ThemePreference::System,
        });
        theme::set_motion(context, self.settings.motion);
        Look::new(
            context,
            self.settings.language.unwrap_or(self.system_language),
            now,
            Day::of(&self.outside.clock.date()),
        )
    }

    /// A pupil who takes over the computer finds the level that they last played.
    fn follow_profile(&mut self, context: &Context) {
        if let Some(snapshot) = self.records.poll() {
            let level = snapshot.review.last_game().and_then(Level::of);
            self.settings.practice.level = level.unwrap_or(self.settings.practice.level);
        }
        if std::mem::replace(&mut self.settings.profile, self.records.profile()) != self.records.profile() {
            self.review.forget_pupil();
            self.coach.leave();
            if matches!(self.screen, Screen::Summary(_)) {
                (self.screen, self.behind) = (Screen::Home, Vec::new());
            }
            context.request_repaint();
        }
    }

    fn header(&mut self, ui: &mut Ui, look: Look) -> Option<Go> {
        let tab = match self.behind.first().unwrap_or(&self.screen) {
            Screen::Coach => Tab::Coach,
            Screen::Games => Tab::Games,
            Screen::Review => Tab::Review,
            Screen::Check => Tab::Check,
            Screen::Classroom => Tab::Classroom,
            Screen::Rules(_) => Tab::Rules,
            _ => Tab::Practise,
        };
        let game = if let Screen::Play(play) = &self.screen { Some(play.game()) } else { None };
        let mut building = *self.settings.building(game);
        let go = top_bar::row(ui, look, &mut self.settings, &mut self.sheet, |ui| match &mut self.screen {
            Screen::Play(play) => play.header(ui, look, &mut building),
            Screen::Tiles(play) => play.header(ui, look, &self.records),
            Screen::Classroom if self.classroom.has_own_header() => self.classroom.show_header(ui, look),
            Screen::Welcome => self.top_bar.show(ui, look, None).map(Go::Tab),
            _ => {
                let chosen = self.top_bar.show(ui, look, Some(tab)).map(Go::Tab);
                top_bar::profile(ui, look, &mut self.records).or(chosen)
            }
        });
        *self.settings.building(game) = building;
        go
    }

    fn await_today(&mut self, ui: &mut Ui, look: Look) {
        thinking(ui, look, ui.available_rect_before_wrap());
        if let Some(snapshot) = self.records.fresh_snapshot() {
            let options = self.settings.practice;
            let today = Today::new(options.level.game(), snapshot.review.learner(options.level.game()), look.today);
            self.screen = self.play(Course::Today(today.into()), options, ui.ctx(), look);
            ui.ctx().request_repaint();
        }
    }

    fn body(&mut self, ui: &mut Ui, look: Look) -> Option<Go> {
        if let Some(problem) = self.storage.problem()
            && dismissible_notice(ui, look, Tone::Warning, &problem.message(look.words))
        {
            self.storage.dismiss_problem();
        }
        self.has_failed = self.has_failed && !dismissible_notice(ui, look, Tone::Bad, &look.words.job_failed());
        if let Some(snapshot) = self.records.snapshot().filter(|_| self.records.has_fallen_back) {
            let message = look.words.profile_gone(snapshot.profile.name(look.words));
            self.records.has_fallen_back = !dismissible_notice(ui, look, Tone::Warning, &message);
        }
        match &mut self.screen {
            Screen::Welcome => {
                self.settings.has_seen_welcome = welcome(ui, look);
                self.settings.has_seen_welcome.then_some(Go::Tab(Tab::Practise))
            }
            Screen::Home => {
                let resumed = self.classroom.offer_to_resume(ui, look);
                self.home.show(ui, look, &mut self.settings.practice).or(resumed)
            }
            Screen::Play(play) => play.show(ui, look, &self.records),
            Screen::AwaitingToday => {
                self.await_today(ui, look);
                None
            }
            Screen::Classroom => self.classroom.show(ui, look, &mut self.settings),
            Screen::Summary(summary) => summary.show(ui, look, &mut self.records),
            Screen::Coach => self.coach.show(ui, look, &mut self.settings.practice.level, &mut self.records),
            Screen::Games => self.games.show(ui, look, &mut self.settings.classics, &self.records),
            Screen::Tiles(play) => play.show(ui, look, &mut self.records),
            Screen::Review => self.review.show(ui, look, &mut self.records),
            Screen::Check => {
                self.check.show(ui, look);
                None
            }
            Screen::Rules(rules) => {
                rules.show(ui, look);
                None
            }
        }
    }
}

impl eframe::App for App {
    /// This runs while the window is hidden too.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        if context.input(|input| input.viewport().visible()) == Some(false) {
            self.presence.note_hidden();
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        // The stage fills the screen whatever the zoom.
        theme::fit_zoom_to_window(
            &context,
            if self.classroom.is_on_stage() { Zoom::Fitting } else { self.settings.zoom },
        );
        keyboard::read_thai_keys(&context);
        if matches!(self.screen, Screen::Home | Screen::Games | Screen::Classroom) {
            self.classroom.look_at_monitors(frame);
        }
        let time = self.outside.clock.read();
        let (look, settings_before) = (self.look(ui, time.now), self.settings);
        match (self.presence.absence(time), &mut self.screen) {
            (Some(absence), Screen::Play(play)) => play.come_back(absence, time.now),
            // A quiz whose clock stood still must not set a best.
            (Some(absence), Screen::Coach) if absence.has_slept => self.coach.leave(),
            _ => {}
        }
        if job::take_failure(&context) {
            self.start_afresh(&context, look);
        }
        if let Some(restored) = self.sheet.backups.poll(look) {
            self.settings = restored.settings_beside(&self.settings);
            self.records.refresh();
            self.classroom.read_archive();
        }
        if let Some(question) = self.first_question.take() {
            let options = Options {
                entry: Entry::Screen,
                building: Building::Formula,
                ..self.settings.options(Some(question.game()))
            };
            self.screen = self.play(Course::Own(question), options, &context, look);
        }
        self.follow_profile(&context);

        self.sheet.show(&context, look, &mut self.settings);

        ui.painter().rect_filled(context.content_rect(), 0.0, look.colours.ground);
        let go = page(ui, |ui| {
            if self.classroom.is_on_stage() {
                return self.classroom.show(ui, look, &mut self.settings);
            }
            let chosen_tab = self.header(ui, look);
            self.body(ui, look).or(chosen_tab)
        });

        if let Some(go) = go {
            self.go(go, &context, look);
        }
        if self.settings != settings_before {
            self.storage.handle().save_settings(settings_before, self.settings);
            context.request_repaint();
        }
    }
}

/// The room that every screen is laid out in. Where the zoom leaves less than that, it scrolls.
fn page<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let inside = |ui: &mut Ui, window: Rect| {
        let size = (window.size() - vec2(2.0 * MARGIN, GAP + MARGIN)).min(LARGEST_CONTENT);
        within(ui, "content", Rect::from_center_size(window.center() - vec2(0.0, (MARGIN - GAP) / 2.0), size), content)
    };
    let window = ui.ctx().content_rect();
    if (window.size() - SMALLEST_WINDOW).min_elem() > -MARGIN {
        return inside(ui, window);
    }
    let scrolled = ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        let (_, whole) = ui.allocate_space(ui.available_size().max(SMALLEST_WINDOW));
        inside(ui, whole)
    });
    scrolled.inner
}
