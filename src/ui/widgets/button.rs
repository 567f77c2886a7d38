//! Buttons, and rows of choices.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, CursorIcon, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::Icon;
use super::tile::shaded;
use crate::i18n::WORD_BREAK;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, KEY_HEIGHT, LIP, MARGIN, RADIUS, Type};
use crate::ui::{Look, commands};
use crate::view::ButtonView;

const ICON_SIZE: f32 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The one thing to do next.
    Primary,
    Plain,
    Soft,
    Quiet,
    /// One of a set of choices, and the one in force.
    Selected,
    Disabled,
    /// Disabled, among quiet buttons.
    Faded,
}

impl Style {
    fn is_enabled(self) -> bool {
        !matches!(self, Self::Disabled | Self::Faded)
    }
}

/// The ground of anything that can be pressed. Returns the colour to paint its face in.
pub fn pressable(ui: &Ui, look: Look, rect: Rect, id: Id, name: &str, style: Style) -> (Response, Color32) {
    let colours = look.colours;
    let is_enabled = style.is_enabled();
    let mut response = ui.interact(rect, id, if is_enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| match style {
        Style::Selected => WidgetInfo::selected(Role::Button, true, true, name.replace(WORD_BREAK, "")),
        _ => WidgetInfo::labeled(Role::Button, is_enabled, name.replace(WORD_BREAK, "")),
    });
    let (mut fill, edge, ink) = match style {
        Style::Primary => (colours.accent.ink, Stroke::NONE, colours.on_ink),
        Style::Plain => (colours.card, Stroke::new(1.0, colours.line), colours.text),
        Style::Soft => (colours.accent.wash, Stroke::NONE, colours.accent.ink),
        Style::Quiet => (Color32::TRANSPARENT, Stroke::NONE, colours.muted),
        Style::Selected => (colours.accent.wash, Stroke::new(2.0, colours.accent.ink), colours.accent.ink),
        Style::Disabled => (Color32::TRANSPARENT, Stroke::new(1.0, colours.line), colours.muted.gamma_multiply(0.55)),
        Style::Faded => (Color32::TRANSPARENT, Stroke::NONE, colours.muted.gamma_multiply(0.4)),
    };
    if is_enabled {
        response = response.on_hover_cursor(CursorIcon::PointingHand);
        let depth = if response.is_pointer_button_down_on() { 0.18 } else { 0.08 * f32::from(response.hovered()) };
        fill = fill.lerp_to_gamma(colours.text, depth);
    }
    // The cells of a grid are too low for a lip.
    let is_raised = rect.height() >= KEY_HEIGHT - GAP
        && matches!(style, Style::Primary | Style::Plain | Style::Soft)
        && !response.is_pointer_button_down_on();
    let face = rect.with_max_y(rect.bottom() - if is_raised { LIP } else { 0.0 });
    if is_raised {
        ui.painter().rect_filled(rect, RADIUS, if style == Style::Plain { colours.line } else { shaded(fill) });
    }
    ui.painter().rect(face, RADIUS, fill, edge, StrokeKind::Inside);
    if response.has_focus() {
        ui.painter().rect_stroke(rect.expand(1.0), RADIUS + 1.0, Stroke::new(2.5, colours.text), StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    (response, ink)
}

pub struct Button {
    name: String,
    shows_name: bool,
    icon: Option<Icon>,
    command: Option<Command>,
    style: Style,
    min_width: f32,
    text: Type,
    key: Option<&'static str>,
}

impl Button {
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            shows_name: true,
            icon: None,
            command: None,
            style: Style::Plain,
            min_width: KEY_HEIGHT,
            text: Type::Strong,
            key: None,
        }
    }

    pub fn of_view(view: &ButtonView) -> Self {
        Self::new(&view.name).enabled(view.is_enabled)
    }

    /// The name shows as a tooltip.
    pub fn icon_only(icon: Icon, name: String) -> Self {
        Self { shows_name: false, ..Self::new(name).icon(icon) }
    }

    /// The screen's main button, which Enter presses too.
    pub fn primary(name: String) -> Self {
        Self { min_width: 220.0, ..Self::new(name).style(Style::Primary).command(Command::Confirm) }
    }

    pub fn back(look: Look) -> Self {
        Self::new(look.words.go_back()).command(Command::Back)
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// A button that has the name and the key of a command.
    pub fn of(command: Command, look: Look) -> Self {
        Self::new(command.name(look.words)).command(command)
    }

    pub fn icon_of(icon: Icon, command: Command, look: Look) -> Self {
        Self::icon_only(icon, command.name(look.words)).command(command)
    }

    /// Its key shows on the button, or in the tooltip of an icon.
    pub fn command(self, command: Command) -> Self {
        Self { command: Some(command), ..self }
    }

    fn cap(&self) -> Option<String> {
        if self.shows_name { self.command?.first_key() } else { None }
    }

    /// For a button whose name changes when it is pressed, so that it keeps the focus.
    pub fn keyed(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn large(self) -> Self {
        Self { text: Type::Heading, ..self }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        if is_selected { self.style(Style::Selected) } else { self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        match self.style {
            _ if is_enabled => self,
            Style::Quiet => self.style(Style::Faded),
            _ => self.style(Style::Disabled),
        }
    }

    /// The widths of the icon, the name and the key, each with the gap after it.
    fn widths(&self, ui: &Ui) -> [f32; 3] {
        let width = |text: &str, style: Type| {
            ui.painter().layout_no_wrap(text.to_owned(), style.font(), Color32::PLACEHOLDER).size().x
        };
        [
            self.icon.map_or(0.0, |_| ICON_SIZE + GAP),
            if self.shows_name { width(&self.name, self.text) + GAP } else { 0.0 },
            self.cap().map_or(0.0, |key| width(&key, Type::Small) + 2.5 * GAP),
        ]
    }

    /// The room that it likes to have.
    pub fn width(&self, ui: &Ui) -> f32 {
        let padding = if self.shows_name { 2.0 * MARGIN } else { 0.0 };
        (self.widths(ui).iter().sum::<f32>() - GAP + padding).max(self.min_width)
    }

    pub fn show(self, ui: &mut Ui, look: Look) -> Response {
        let (_, rect) = ui.allocate_space(vec2(self.width(ui), KEY_HEIGHT));
        self.show_at(ui, look, rect)
    }

    /// Shows it. Returns whether it was clicked or its key was pressed.
    pub fn pressed(self, ui: &mut Ui, look: Look) -> bool {
        let (_, rect) = ui.allocate_space(vec2(self.width(ui), KEY_HEIGHT));
        self.pressed_at(ui, look, rect)
    }

    pub fn pressed_at(self, ui: &Ui, look: Look, rect: Rect) -> bool {
        let is_typed = self.style.is_enabled() && self.command.is_some_and(|command| commands::is_given(ui, command));
        self.show_at(ui, look, rect).clicked() || is_typed
    }

    /// The caller reads its key.
    pub fn show_at(self, ui: &Ui, look: Look, rect: Rect) -> Response {
        if let Some(command) = self.command {
            commands::offer_on_button(ui.ctx(), command, &self.name);
        }
        let (response, ink) =
            pressable(ui, look, rect, ui.scope_id().with(self.key.unwrap_or(&self.name)), &self.name, self.style);
        let mut widths = self.widths(ui);
        let painter = ui.painter();
        // A name that does not fit, such as one that a user gave, is cut short.
        let excess = widths.iter().sum::<f32>() - rect.width() - GAP / 2.0;
        let room = (self.shows_name && excess > 0.0).then(|| (widths[1] - excess - 2.5 * GAP).max(0.0));
        widths[1] = room.map_or(widths[1], |room| room + GAP);
        let start = rect.center().x - (widths.iter().sum::<f32>() - GAP) / 2.0;
        let at = |offset: f32| pos2(start + offset, rect.center().y);
        if let Some(icon) = self.icon {
            icon.paint(painter, at(ICON_SIZE / 2.0), ICON_SIZE, ink);
        }
        if let Some(key) = self.cap() {
            let cap = Rect::from_center_size(
                at(widths[0] + widths[1] + (widths[2] - GAP) / 2.0 + 2.0),
                vec2(widths[2] - GAP, 22.0),
            );
            painter.rect_stroke(cap, 6.0, Stroke::new(1.0, ink.gamma_multiply(0.5)), StrokeKind::Inside);
            painter.text(cap.center() - vec2(0.0, 1.0), Align2::CENTER_CENTER, key, Type::Small.font(), ink);
        }
        if !self.shows_name {
            let keys = self.command.map(|command| format!("\n{}", command.tooltip(look.words)));
            return response.on_hover_text(self.name + &keys.unwrap_or_default());
        }
        let mut name = LayoutJob::simple_singleline(self.name, self.text.font(), ink);
        name.wrap = TextWrapping::truncate_at_width(room.unwrap_or(f32::INFINITY));
        let name = painter.layout_job(name);
        painter.galley(at(widths[0]) - vec2(0.0, 1.0 + name.size().y / 2.0), name, ink);
        response
    }
}

/// One of several values, as buttons that share `rect`, each with room for its name.
pub fn choices<T: Copy + PartialEq>(ui: &mut Ui, look: Look, rect: Rect, value: &mut T, options: &[(T, String)]) {
    const BETWEEN: f32 = GAP / 2.0;
    let buttons: Vec<Button> =
        options.iter().map(|(option, name)| Button::new(name).selected(option == value)).collect();
    let needs: Vec<f32> = buttons.iter().map(|button| button.widths(ui)[1]).collect();
    let spare = (rect.width() + BETWEEN - needs.iter().sum::<f32>()) / options.len() as f32;
    let mut left = rect.left();
    for ((button, need), (option, _)) in buttons.into_iter().zip(needs).zip(options) {
        let place = Rect::from_x_y_ranges(left..=left + need + spare - BETWEEN, rect.y_range());
        left += need + spare;
        if button.show_at(ui, look, place).clicked() {
            *value = *option;
        }
    }
}
