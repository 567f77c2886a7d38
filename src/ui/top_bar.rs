//! The strip along the top: the name, the tabs, the profile, and the language and the settings.

use std::sync::{Arc, LazyLock};

use egui::{Align, ColorImage, Context, IconData, Key, Layout, Modifiers, TextureHandle, TextureOptions, Ui, vec2};

use super::Look;
use super::records::Records;
use super::screens::Go;
use super::settings_sheet::SettingsSheet;
use super::theme::{GAP, SMALLEST_WINDOW, Type};
use super::widgets::{Button, Icon, Style, menu, text};
use crate::i18n::Language;
use crate::store::Settings;

const HEIGHT: f32 = 48.0;
const SWITCHES_WIDTH: f32 = 172.0;
const TAB_KEYS: [Key; 7] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Practise,
    Coach,
    Games,
    Review,
    Check,
    Classroom,
    Rules,
}

/// Decoded once, since the stage's window is described anew in every frame.
pub fn icon() -> Arc<IconData> {
    static ICON: LazyLock<Arc<IconData>> = LazyLock::new(|| {
        eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default().into()
    });
    ICON.clone()
}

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
        let (open, words) = (open?, look.words);
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let tabs = [
            (Tab::Practise, words.nav_practise()),
            (Tab::Coach, words.nav_coach()),
            (Tab::Games, words.nav_games()),
            (Tab::Review, words.nav_review()),
            (Tab::Check, words.nav_check()),
            (Tab::Classroom, words.nav_classroom()),
            (Tab::Rules, words.nav_rules()),
        ];
        let mut chosen = None;
        for ((tab, name), key) in tabs.into_iter().zip(TAB_KEYS) {
            let button = Button::new(name).style(Style::Quiet).selected(tab == open).show(ui, look);
            if button.clicked() || ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
                chosen = Some(tab);
            }
        }
        chosen
    }
}

/// Who is playing, and a menu to change that. It takes the room that is left before the switches.
pub fn profile(ui: &mut Ui, look: Look, records: &mut Records) -> Option<Go> {
    let (words, snapshot) = (look.words, records.snapshot()?.clone());
    let (room, name) = (ui.available_rect_before_wrap(), snapshot.profile.name(words));
    let button = match snapshot.profile.is_named() || snapshot.profiles.len() > 1 {
        true => Button::new(name).icon(Icon::Person).style(Style::Soft),
        false => Button::icon_only(Icon::Person, words.profile_button(name)).style(Style::Quiet),
    };
    let right = room.right() - SWITCHES_WIDTH;
    let left = (right - button.width(ui)).max(room.left() + GAP / 2.0);
    let button = button.keyed("profile").show_at(ui, look, room.with_min_x(left).with_max_x(right));
    let mut others: Vec<_> = snapshot.profiles.iter().filter(|profile| profile.id != snapshot.profile.id).collect();
    others.sort_by_cached_key(|profile| profile.name(words).to_lowercase());
    let others = others.into_iter().map(|profile| (Some(profile.id), words.profile_switch_to(profile.name(words))));
    match menu(&button, look, [(None, words.profile_manage())].into_iter().chain(others))? {
        Some(profile) => records.switch(profile),
        None => return Some(Go::Profiles),
    }
    None
}

/// Lays out the strip, with `left` before the switches.
pub fn row<T>(
    ui: &mut Ui,
    look: Look,
    settings: &mut Settings,
    sheet: &mut SettingsSheet,
    left: impl FnOnce(&mut Ui) -> T,
) -> T {
    let strip =
        ui.allocate_ui_with_layout(vec2(ui.available_width(), HEIGHT), Layout::left_to_right(Align::Center), |ui| {
            let result = left(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| switches(ui, look, settings, sheet));
            result
        });
    strip.inner
}

fn switches(ui: &mut Ui, look: Look, settings: &mut Settings, sheet: &mut SettingsSheet) {
    if Button::icon_only(Icon::Gear, look.words.settings_button()).style(Style::Quiet).show(ui, look).clicked() {
        sheet.open();
    }
    let other = if look.language == Language::Thai { Language::English } else { Language::Thai };
    if Button::new(other.own_name()).icon(Icon::Globe).style(Style::Quiet).show(ui, look).clicked() {
        settings.language = Some(other);
    }
}
