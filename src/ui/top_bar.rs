//! The strip along the top: the name, the tabs, the profile, and the language and the settings.

use egui::{Align, Align2, Color32, ColorImage, Context, Layout, Rect, TextureHandle, TextureOptions, Ui, vec2};

use super::Look;
use super::logo::icon;
use super::records::Records;
use super::theme::{GAP, SMALLEST_WINDOW, Type, icon_size, rgb, width};
use super::widgets::{Button, Icon, Style, cell, paint_animal, pressable, text};
use crate::i18n::Language;
use crate::ui::commands;
use crate::ui::commands::Command;
use crate::ui::screen::{Go, Tab};
use crate::ui::theme::MARGIN;

const HEIGHT: f32 = 48.0;
const PICTURE: f32 = 34.0;
const SWITCHES_WIDTH: f32 = 172.0;

pub struct TopBar {
    logo: TextureHandle,
}

impl TopBar {
    pub fn new(context: &Context) -> Self {
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
        Self { logo: context.load_texture("logo", ColorImage::from(&*icon()), options) }
    }

    /// The name, and the tabs if one is open. Returns the tab that was chosen.
    pub fn show(&self, ui: &mut Ui, look: Look, open: Option<Tab>) -> Option<Tab> {
        ui.add(egui::Image::new(&self.logo).fit_to_exact_size(vec2(38.0, 38.0)).alt_text("Lekreo"));
        // In the smallest window the tabs need the name's room.
        if open.is_none() || ui.available_width() > SMALLEST_WINDOW.x {
            text(ui, "Lekreo", Type::Heading, look.colours.text);
            ui.add_space(GAP);
        }
        let open = open?;
        let words = look.words;
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let tabs = [
            (Tab::Learn, words.nav_learn(), Icon::Flag, 0x2f9e44),
            (Tab::Practise, words.nav_practise(), Icon::Pencil, 0x1c7ed6),
            (Tab::Games, words.nav_games(), Icon::Dice, 0xe8590c),
            (Tab::Progress, words.nav_progress(), Icon::Chart, 0xd6336c),
            (Tab::Teacher, words.nav_teacher(), Icon::Screen, 0x0c8599),
        ];
        let mut chosen = commands::given_number(ui, Command::Tab, tabs.len()).map(|number| tabs[number].0);
        for (number, (tab, name, icon, colour)) in tabs.into_iter().enumerate() {
            let style = if tab == open { Style::Selected } else { Style::Quiet };
            let name_width =
                ui.painter().layout_no_wrap(name.clone(), Type::Strong.font(), Color32::PLACEHOLDER).size().x;
            let (_, rect) = ui.allocate_space(vec2(HEIGHT + name_width + MARGIN, HEIGHT));
            let (button, ink) = pressable(ui, look, rect, ui.scope_id().with(number), &name, style);
            let picture = rect.left_center() + vec2(HEIGHT / 2.0, 0.0);
            ui.painter().circle_filled(picture, PICTURE / 2.0, rgb(colour));
            icon.paint(ui.painter(), picture, icon_size::LARGE, Color32::WHITE);
            ui.painter().text(
                rect.left_center() + vec2(HEIGHT, -1.0),
                Align2::LEFT_CENTER,
                name,
                Type::Strong.font(),
                ink,
            );
            if button.on_hover_text(Command::Tab(number).tooltip(words)).clicked() {
                chosen = Some(tab);
            }
        }
        chosen
    }
}

/// Who is playing, and the way to change that. The name shows where there is room for it before the switches.
pub fn profile(ui: &mut Ui, look: Look, records: &Records) -> Option<Go> {
    let words = look.words;
    let profile = &records.snapshot()?.profile;
    let room = ui.available_rect_before_wrap();
    let name = profile.name(words);
    let right = room.right() - SWITCHES_WIDTH;
    let shows_name = profile.is_named() && right - room.left() >= width::LABEL;
    let rect = room.with_max_x(right).with_min_x(right - if shows_name { width::LABEL } else { HEIGHT });
    let (button, ink) =
        pressable(ui, look, rect, ui.scope_id().with("profile"), &words.profile_button(&name), Style::Quiet);
    paint_animal(
        ui.painter(),
        look,
        rect.left_center() + vec2(HEIGHT / 2.0, 0.0),
        HEIGHT - GAP / 2.0,
        profile.picture(),
        profile.outfit,
    );
    if shows_name {
        cell(ui, rect.with_min_x(rect.left() + HEIGHT + GAP / 2.0), &name, Type::Strong, ink);
    }
    button.on_hover_text(words.profile_button(name)).clicked().then_some(Go::Players)
}

/// The room that the strip has left for a screen's own header.
pub fn room_before_switches(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2((ui.available_width() - SWITCHES_WIDTH - MARGIN).max(0.0), HEIGHT)).1
}

/// What stands at the right of the strip on every screen.
pub enum Switch {
    Settings,
    Language(Language),
}

/// Lays out the strip, with `left` before the switches.
pub fn row<T>(ui: &mut Ui, look: Look, left: impl FnOnce(&mut Ui) -> T) -> (T, Option<Switch>) {
    let strip =
        ui.allocate_ui_with_layout(vec2(ui.available_width(), HEIGHT), Layout::left_to_right(Align::Center), |ui| {
            (left(ui), ui.with_layout(Layout::right_to_left(Align::Center), |ui| switches(ui, look)).inner)
        });
    strip.inner
}

fn switches(ui: &mut Ui, look: Look) -> Option<Switch> {
    let settings = Button::icon_only(Icon::Gear, look.words.settings_button()).style(Style::Quiet).pressed(ui, look);
    let other = if look.language == Language::Thai { Language::English } else { Language::Thai };
    let language = Button::new(other.own_name()).icon(Icon::Globe).style(Style::Quiet).pressed(ui, look);
    settings.then_some(Switch::Settings).or(language.then_some(Switch::Language(other)))
}
