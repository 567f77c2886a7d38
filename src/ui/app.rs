//! The shell: settings, the top bar, and which screen shows.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Rect, Ui, vec2};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::devices::Devices;
use super::screens::{Check, Classroom, Go, Home, Outside, Play, RulesPage, StatisticsPage, Summary, welcome};
use super::storage::Storage;
use super::theme::{self, GAP, LARGEST_CONTENT, MARGIN};
use super::top_bar::{self, Tab, TopBar};
use super::widgets::{Tone, dismissible_notice, within};
use super::{Look, fonts, keyboard};
use crate::coach::Entry;
use crate::i18n::Language;
use crate::practice::{Level, Options};
use crate::rules::Question;
use crate::store::{Settings, Theme};

/// What the outside world decides at the start.
pub struct Launch {
    pub folder: PathBuf,
    pub system_language: Language,
    pub language: Option<Language>,
    pub level: Option<Level>,
    pub question: Option<Question>,
    pub seed: u64,
    pub devices: Arc<dyn Devices>,
}

enum Screen {
    Welcome,
    Home,
    Play(Box<Play>),
    Summary(Summary),
    Check,
    Classroom,
    Statistics(Box<StatisticsPage>),
    Rules(RulesPage),
}

pub struct App {
    settings: Settings,
    storage: Storage,
    system_language: Language,
    rng: StdRng,
    top_bar: TopBar,
    screen: Screen,
    /// These keep what was typed into them while other screens show.
    home: Home,
    check: Check,
    classroom: Classroom,
    /// Taken on the first frame, so that its clock starts when it can be seen.
    first_question: Option<Question>,
}

impl App {
    pub fn new(context: &Context, launch: Launch) -> Self {
        fonts::install(context);
        theme::install(context);
        let (storage, mut settings) = Storage::open(context, &launch.folder);
        settings.language = launch.language.or(settings.language);
        settings.practice.level = launch.level.unwrap_or(settings.practice.level);
        let outside = Outside { context: context.clone(), clerk: storage.clerk().clone(), devices: launch.devices };
        Self {
            classroom: Classroom::new(outside, StdRng::seed_from_u64(!launch.seed)),
            screen: if settings.has_seen_welcome { Screen::Home } else { Screen::Welcome },
            settings,
            storage,
            system_language: launch.system_language,
            rng: StdRng::seed_from_u64(launch.seed),
            top_bar: TopBar::new(context),
            home: Home::default(),
            check: Check::default(),
            first_question: launch.question,
        }
    }

    fn look(&self, ui: &Ui) -> Look {
        let context = ui.ctx();
        context.set_theme(match self.settings.theme {
            Some(Theme::Light) => egui::ThemePreference::Light,
            Some(Theme::Dark) => egui::ThemePreference::Dark,
            None => egui::ThemePreference::System,
        });
        Look::new(context, self.settings.language.unwrap_or(self.system_language))
    }

    fn go(&mut self, go: Go, context: &Context, look: Look) {
        let options = self.settings.practice;
        self.screen = match go {
            Go::Tab(Tab::Practise) => Screen::Home,
            Go::Tab(Tab::Check) => Screen::Check,
            Go::Tab(Tab::Classroom) => {
                self.classroom.enter();
                Screen::Classroom
            }
            Go::Project => {
                self.classroom.project(&options, Tab::Practise);
                Screen::Classroom
            }
            Go::Set(code) => Screen::Play(Play::set(context, code, options, self.rng.fork()).into()),
            Go::Tab(Tab::Statistics) => Screen::Statistics(StatisticsPage::new(self.storage.clerk()).into()),
            Go::Tab(Tab::Rules) => Screen::Rules(RulesPage::new(options.level)),
            Go::Play => Screen::Play(Play::dealt(context, options, self.rng.fork()).into()),
            Go::Own(question) => Screen::Play(Play::own(context, question, options, self.rng.fork(), look.now).into()),
            Go::Summary(attempts) => Screen::Summary(Summary::new(attempts)),
        };
        keyboard::drop_focus(context);
        context.request_repaint();
    }

    fn header(&mut self, ui: &mut Ui, look: Look) -> Option<Go> {
        let tab = match self.screen {
            Screen::Check => Tab::Check,
            Screen::Classroom => Tab::Classroom,
            Screen::Statistics(_) => Tab::Statistics,
            Screen::Rules(_) => Tab::Rules,
            _ => Tab::Practise,
        };
        top_bar::row(ui, look, &mut self.settings, |ui| match &mut self.screen {
            Screen::Play(play) => {
                play.header(ui, look);
                None
            }
            Screen::Classroom if self.classroom.has_own_header() => self.classroom.show_header(ui, look),
            Screen::Welcome => self.top_bar.show(ui, look, None).map(Go::Tab),
            _ => self.top_bar.show(ui, look, Some(tab)).map(Go::Tab),
        })
    }

    fn body(&mut self, ui: &mut Ui, look: Look) -> Option<Go> {
        if let Some(problem) = self.storage.problem()
            && dismissible_notice(ui, look, Tone::Warning, &problem.message(look.words))
        {
            self.storage.dismiss_problem();
        }
        match &mut self.screen {
            Screen::Welcome => {
                self.settings.has_seen_welcome = welcome(ui, look);
                self.settings.has_seen_welcome.then_some(Go::Tab(Tab::Practise))
            }
            Screen::Home => self.home.show(ui, look, &mut self.settings.practice),
            Screen::Play(play) => play.show(ui, look, self.storage.clerk()),
            Screen::Classroom => self.classroom.show(ui, look, &mut self.settings),
            Screen::Summary(summary) => summary.show(ui, look),
            Screen::Statistics(statistics) => statistics.show(ui, look),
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
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        theme::fit_zoom_to_window(&context);
        keyboard::read_thai_keys(&context);
        if matches!(self.screen, Screen::Home | Screen::Classroom) {
            self.classroom.look_for_projector(frame);
        }
        let (look, settings_before) = (self.look(ui), self.settings);
        if let Some(question) = self.first_question.take() {
            let options = Options { entry: Entry::Screen, ..self.settings.practice };
            self.screen = Screen::Play(Play::own(&context, question, options, self.rng.fork(), look.now).into());
        }

        let window = context.content_rect();
        ui.painter().rect_filled(window, 0.0, look.colours.ground);
        let size = (window.size() - vec2(2.0 * MARGIN, GAP + MARGIN)).min(LARGEST_CONTENT);
        let content = Rect::from_center_size(window.center() - vec2(0.0, (MARGIN - GAP) / 2.0), size);
        let go = within(ui, "content", content, |ui| {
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
            self.storage.clerk().save_settings(settings_before, self.settings);
            context.request_repaint();
        }
    }
}
