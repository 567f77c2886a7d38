//! The settings and the list of keys, in a sheet over any screen.

use std::path::PathBuf;

use egui::{Frame, Id, Modal, Rect, Ui, Vec2, vec2};

use super::backups::Backups;
use super::commands::{Command, Offered};
use super::screen::Go;
use super::theme::{GAP, KEY_HEIGHT, MARGIN, RADIUS, Type};
use super::widgets::Width::{Fixed, Shares};
use super::widgets::{Button, FIELD_HEIGHT, Icon, captioned_choices, choices, columns, paragraph, scrolling};
use super::{Look, Outside, commands, keyboard};
use crate::formats::{Motion, Settings, Sounds, Theme, Zoom};
use crate::i18n::Language;
use crate::ui::theme::width;

const LARGEST_SHEET: Vec2 = vec2(900.0, 680.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Settings,
    Keys,
}

pub struct SettingsSheet {
    page: Option<Page>,
    data_folder: PathBuf,
    pub backups: Backups,
}

impl SettingsSheet {
    pub fn new(data_folder: PathBuf, outside: Outside) -> Self {
        Self { page: None, data_folder, backups: Backups::new(outside) }
    }

    pub fn open(&mut self) {
        self.page = Some(Page::Settings);
    }

    /// Call it before the screen, which gets no keys while the sheet is up.
    pub fn show(&mut self, ui: &Ui, look: Look, settings: &mut Settings, offered: &Offered) -> Option<Go> {
        let context = ui.ctx();
        for command in commands::given(ui, &[Command::ZoomIn, Command::ZoomOut, Command::ZoomBack]) {
            settings.zoom = match command {
                Command::ZoomIn => settings.zoom.stepped(1),
                Command::ZoomOut => settings.zoom.stepped(-1),
                _ => Zoom::default(),
            };
        }
        if commands::is_given(ui, Command::ShowKeys) {
            self.page = (self.page != Some(Page::Keys)).then_some(Page::Keys);
            keyboard::drop_focus(context);
        }
        let mut page = self.page?;
        let mut go = None;
        let size = (context.content_rect().size() - vec2(4.0 * MARGIN, 4.0 * MARGIN)).min(LARGEST_SHEET);
        let frame = Frame::new().fill(look.colours.ground).corner_radius(RADIUS + 4.0).inner_margin(MARGIN);
        let sheet = Modal::new(Id::unique("settings")).frame(frame).show(context, |ui| {
            ui.set_width(size.x);
            ui.set_height(size.y);
            let [pages, _, close] = columns(
                row(ui, KEY_HEIGHT),
                [Fixed((size.x - width::WIDE_BUTTON).min(width::THREE_CHOICES)), Shares(1.0), Fixed(width::BUTTON)],
            );
            choices(
                ui,
                look,
                pages,
                &mut page,
                &[(Page::Settings, look.words.settings_title()), (Page::Keys, look.words.settings_keys())],
            );
            let is_closed = Button::new(look.words.forward_close())
                .icon(Icon::Cross)
                .command(Command::Back)
                .show_at(ui, look, close)
                .clicked();
            go = self.backups.show_report(ui, look);
            ui.push_id(page as u8, |ui| {
                scrolling(ui, |ui| match page {
                    Page::Settings => self.settings(ui, look, settings),
                    Page::Keys => commands::show_all(ui, look, offered),
                });
            });
            is_closed
        });
        let stays_open = go.is_none() && !sheet.inner && !sheet.should_close();
        self.page = stays_open.then_some(page);
        if self.page.is_none() {
            self.backups.forget_report();
            keyboard::drop_focus(context);
            context.request_repaint();
        }
        keyboard::take_typed(context);
        go
    }

    fn settings(&mut self, ui: &mut Ui, look: Look, settings: &mut Settings) {
        let words = look.words;
        let languages =
            [Language::Thai, Language::English].map(|language| (Some(language), language.own_name().to_owned()));
        let languages = [&[(None, words.settings_as_system())][..], &languages].concat();
        field(ui, look, &words.settings_language(), &mut settings.language, &languages);
        let themes = [
            (None, words.settings_as_system()),
            (Some(Theme::Light), words.theme_light()),
            (Some(Theme::Dark), words.theme_dark()),
        ];
        field(ui, look, &words.settings_colours(), &mut settings.theme, &themes);
        field(
            ui,
            look,
            &words.settings_zoom(),
            &mut settings.zoom,
            &Zoom::ALL.map(|zoom| (zoom, format!("{}%", zoom as u8))),
        );
        let motions =
            [(Motion::Full, words.settings_motion_full()), (Motion::Reduced, words.settings_motion_reduced())];
        let [motion, sounds] = columns(row(ui, FIELD_HEIGHT).shrink2(vec2(GAP / 2.0, 0.0)), [Shares(1.0); 2]);
        captioned_choices(ui, look, motion, &words.settings_motion(), &mut settings.motion, &motions);
        let switch = [(Sounds::On, words.settings_sounds_on()), (Sounds::Off, words.settings_sounds_off())];
        captioned_choices(ui, look, sounds, &words.settings_sounds(), &mut settings.sounds, &switch);
        ui.add_space(GAP);
        let [buttons, _] = columns(row(ui, KEY_HEIGHT).shrink2(vec2(GAP / 2.0, 0.0)), [Shares(1.0); 2]);
        self.backups.show_buttons(ui, look, buttons);
        paragraph(ui, words.settings_data(self.data_folder.to_string_lossy()), Type::Small, look.colours.muted);
        paragraph(ui, words.settings_about(env!("CARGO_PKG_VERSION")), Type::Small, look.colours.muted);
    }
}

fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// With room beside it for the ring of the focus.
fn field<T: Copy + PartialEq>(ui: &mut Ui, look: Look, caption: &str, value: &mut T, all: &[(T, String)]) {
    let rect = row(ui, FIELD_HEIGHT).shrink2(vec2(GAP / 2.0, 0.0));
    captioned_choices(ui, look, rect, caption, value, all);
}
