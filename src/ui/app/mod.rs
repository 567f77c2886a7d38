//! The shell: settings, the top bar, and the screen that shows.

mod navigation;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Rect, ScrollArea, Ui, Vec2, vec2};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::closing::Closing;
use super::commands::{self, Offered};
use super::devices::Devices;
use super::lock::TeacherLock;
use super::network::{Listening, Network};
use super::presence::Presence;
use super::records::Records;
use super::screen::{Chrome, Destination, Go, News, Shared};
use super::settings_sheet::SettingsSheet;
use super::storage::Storage;
use super::theme::{self, GAP, LARGEST_CONTENT, LARGEST_WORKSPACE, MARGIN, SMALLEST_WINDOW};
use super::top_bar::{self, Switch, TopBar};
use super::widgets::{Tone, dismissible_notice, within};
use super::{Look, Outside, background, fonts, keyboard};
use crate::clock::{Clock, Time};
use crate::coach::Day;
use crate::formats::{Theme, Zoom};
use crate::games::{Game, Level};
use crate::i18n::Language;
use crate::practice::Moment;
use crate::rules::Question;
use crate::ui::devices::Monitors;

use navigation::Navigation;

/// What the outside world decides at the start.
pub struct Launch {
    pub folder: PathBuf,
    pub system_language: Language,
    pub language: Option<Language>,
    pub game: Option<Game>,
    pub question: Option<Question>,
    pub seed: u64,
    /// With an address of its own, `question` opens on the stage with a room.
    pub listening: Listening,
    pub clock: Clock,
    pub devices: Arc<dyn Devices>,
}

pub struct App {
    shared: Shared,
    screens: Navigation,
    presence: Presence,
    /// Some work has failed, and the user has not dismissed the news.
    has_failed: bool,
    system_language: Language,
    top_bar: TopBar,
    sheet: SettingsSheet,
    closing: Closing,
    /// The commands that the screen took in the last frame.
    pub(super) offered: Offered,
    /// Taken on the first frame, so that its clock starts when it can be seen.
    first_question: Option<Question>,
    /// Last, so that it is still there for what the others save as they close.
    storage: Storage,
}

impl App {
    pub fn new(context: &Context, launch: Launch) -> Self {
        fonts::install(context);
        theme::install(context);
        let (storage, mut settings) = Storage::open(context, &launch.folder, launch.clock.clone());
        settings.language = launch.language.or(settings.language);
        settings.practice.level = launch.game.and_then(Level::of).unwrap_or(settings.practice.level);
        let Launch { clock, devices, listening, .. } = launch;
        // The welcome would stand before a room that resumes after a crash.
        if matches!(listening, Listening::At(_)) {
            let before = settings;
            settings.has_seen_welcome = true;
            storage.handle().save_settings(before, settings);
        }
        let outside = Outside {
            context: context.clone(),
            clock,
            storage: storage.handle().clone(),
            network: Network::new(listening, StdRng::seed_from_u64(launch.seed).fork()),
            devices,
        };
        let shared = Shared {
            settings,
            records: Records::new(outside.clone(), settings.profile),
            monitors: Monitors::default(),
            lock: TeacherLock::new(launch.folder.clone()),
            outside: outside.clone(),
            rng: StdRng::seed_from_u64(launch.seed),
        };
        Self {
            screens: Navigation::new(&shared, launch.game.filter(|game| !game.is_level()), launch.seed),
            shared,
            presence: Presence::default(),
            has_failed: false,
            system_language: launch.system_language,
            top_bar: TopBar::new(context),
            sheet: SettingsSheet::new(launch.folder, outside),
            closing: Closing::default(),
            offered: Offered::default(),
            first_question: launch.question,
            storage,
        }
    }

    fn look(&self, ui: &Ui, now: Moment) -> Look {
        let context = ui.ctx();
        context.set_theme(match self.shared.settings.theme {
            Some(Theme::Light) => egui::ThemePreference::Light,
            Some(Theme::Dark) => egui::ThemePreference::Dark,
            None => egui::ThemePreference::System,
        });
        theme::set_motion(context, self.shared.settings.motion);
        Look::new(
            context,
            self.shared.settings.language.unwrap_or(self.system_language),
            now,
            Day::of(&self.shared.outside.clock.date()),
        )
    }

    /// Tells the screens what has happened since the last frame.
    fn pass_on_news(&mut self, look: Look, time: Time) {
        let screens = &mut self.screens;
        let shared = &mut self.shared;
        if let Some(absence) = self.presence.absence(time) {
            screens.top().hear(&News::WasAway(absence, time.now), shared);
        }
        if background::take_failure(&shared.outside.context) {
            self.has_failed = true;
            screens.tell_all(&News::WorkFailed, shared);
            if screens.top().waits_for_work() {
                screens.go(Go::tab(screens.tab()), shared, look.now);
            }
        }
        if let Some(merged) = self.sheet.backups.poll(look) {
            shared.settings = merged.settings_beside(&shared.settings);
            shared.records.refresh();
            screens.tell_all(&News::BackupRestored, shared);
        }
        if let Some(snapshot) = shared.records.poll() {
            shared.settings.practice.hand_over(&snapshot.review, &snapshot.progress);
        }
        if std::mem::replace(&mut shared.settings.profile, shared.records.profile()) != shared.records.profile() {
            screens.tell_all(&News::ProfileChanged, shared);
            shared.outside.context.request_repaint();
        }
    }

    fn header(&mut self, ui: &mut Ui, look: Look) -> Option<Go> {
        let (go, switch) = top_bar::row(ui, look, |ui| match self.screens.top().chrome() {
            Chrome::OwnHeader | Chrome::Nothing => self.screens.top().header(ui, look, &mut self.shared),
            Chrome::Name => self.top_bar.show(ui, look, None).map(Go::tab),
            Chrome::Tabs => {
                let chosen = self.top_bar.show(ui, look, Some(self.screens.tab())).map(Go::tab);
                top_bar::profile(ui, look, &self.shared.records).or(chosen)
            }
        });
        match switch {
            Some(Switch::Settings) => self.sheet.open(),
            Some(Switch::Language(language)) => self.shared.settings.language = Some(language),
            None => {}
        }
        go
    }

    fn notices(&mut self, ui: &mut Ui, look: Look) {
        if let Some(problem) = self.storage.problem()
            && dismissible_notice(ui, look, Tone::Warning, &problem.message(look.words))
        {
            self.storage.dismiss_problem();
        }
        let backups = &mut self.sheet.backups;
        if backups.is_for_a_page {
            // The report can bring back what was removed, so it stays behind the PIN.
            let is_on_the_page = self.screens.top().is_a_workspace() && self.screens.top().chrome() == Chrome::Tabs;
            if is_on_the_page && !backups.are_locked {
                backups.show_outcome(ui, look);
            } else {
                backups.forget_report();
            }
        }
        self.has_failed = self.has_failed && !dismissible_notice(ui, look, Tone::Bad, &look.words.job_failed());
        if self.shared.records.has_fallen_back
            && let Some(snapshot) = self.shared.records.snapshot()
        {
            let message = look.words.profile_gone(snapshot.profile.name(look.words));
            self.shared.records.has_fallen_back = !dismissible_notice(ui, look, Tone::Warning, &message);
        }
    }
}

impl eframe::App for App {
    /// This runs while the window is hidden too.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        if context.input(|input| input.viewport().visible()) == Some(false) {
            self.presence.note_hidden();
        }
        self.closing.hold_if_unsaved(context, &self.shared.outside);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        let is_bare = self.screens.top().chrome() == Chrome::Nothing;
        let (most_zoom, largest) = if self.screens.top().is_a_workspace() {
            (1.0, LARGEST_WORKSPACE)
        } else {
            (f32::INFINITY, LARGEST_CONTENT)
        };
        theme::fit_zoom_to_window(&context, if is_bare { Zoom::Fitting } else { self.shared.settings.zoom }, most_zoom);
        keyboard::read_thai_keys(&context);
        if self.screens.is_on_a_tab() {
            self.shared.monitors = self.shared.outside.devices.monitors(frame);
        }
        let time = self.shared.outside.clock.read();
        let look = self.look(ui, time.now);
        let settings_before = self.shared.settings;
        self.pass_on_news(look, time);
        if let Some(question) = self.first_question.take() {
            match self.shared.outside.network.listening {
                Listening::At(_) => {
                    self.screens.go(Go::To(Destination::LiveRoom(question)), &mut self.shared, look.now)
                }
                _ => self.screens.start_with(question, &mut self.shared, look.now),
            }
        }
        self.closing.show(ui, look, &self.shared.outside);
        self.sheet.backups.are_locked = self.shared.lock.is_shut();
        if let Some(go) = self.sheet.show(ui, look, &mut self.shared.settings, &self.offered) {
            self.screens.go(go, &mut self.shared, look.now);
        }
        // The keys of the sheet are not those of the screen under it.
        commands::take_offered(&context);
        ui.painter().rect_filled(context.content_rect(), 0.0, look.colours.ground);
        let go = page(ui, largest, |ui| {
            let mut by_header = None;
            if !is_bare {
                by_header = self.header(ui, look);
                self.notices(ui, look);
            }
            self.screens.top().show(ui, look, &mut self.shared).or(by_header)
        });
        self.offered = commands::take_offered(&context);
        if let Some(go) = go {
            if matches!(go, Go::Restore) {
                self.sheet.backups.is_for_a_page = true;
                self.sheet.backups.choose_file(look);
            }
            self.screens.go(go, &mut self.shared, look.now);
        }
        if self.shared.settings != settings_before {
            self.storage.handle().save_settings(settings_before, self.shared.settings);
            context.request_repaint();
        }
    }
}

/// The room that every screen is laid out in. Where the zoom leaves less than that, it scrolls.
fn page<T>(ui: &mut Ui, largest: Vec2, content: impl FnOnce(&mut Ui) -> T) -> T {
    let inside = |ui: &mut Ui, window: Rect| {
        let size = (window.size() - vec2(2.0 * MARGIN, GAP + MARGIN)).min(largest);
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
