//! The strip along the top: the name, the tabs, the profile, and the language and the settings.

use egui::{Align, ColorImage, Context, Layout, Rect, TextureHandle, TextureOptions, Ui, vec2};

use super::Look;
use super::logo::icon;
use super::records::Records;
use super::theme::{GAP, SMALLEST_WINDOW, Type};
use super::widgets::{Button, Icon, Style, menu, text};
use crate::i18n::Language;
use crate::ui::commands;
use crate::ui::commands::Command;
use crate::ui::screen::{Destination, Go, Tab};
use crate::ui::theme::MARGIN;

const HEIGHT: f32 = 48.0;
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
        let mut chosen = commands::given_number(ui, Command::Tab, tabs.len()).map(|number| tabs[number].0);
        for (number, (tab, name)) in tabs.into_iter().enumerate() {
            let button = Button::new(name).style(Style::Quiet).selected(tab == open).show(ui, look);
            if button.on_hover_text(Command::Tab(number).tooltip(words)).clicked() {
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
        None => return Some(Go::To(Destination::Profiles)),
    }
    None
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
