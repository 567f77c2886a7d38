//! Messages with a tone. Each tone has an icon, so that colour never carries the meaning alone.

use egui::{Align, Frame, Layout, Margin, Ui, Vec2, emath::easing, vec2};

use super::{Button, Icon, Tone, announce, paragraph, text};
use crate::ui::Look;
use crate::ui::theme::{KEY_HEIGHT, MARGIN, RADIUS, Tint, Type};

const LINE_HEIGHT: f32 = 24.0;

impl Tone {
    pub(in crate::ui) fn tint(self, look: Look) -> Tint {
        match self {
            Self::Good => look.colours.good,
            Self::Near | Self::Warning => look.colours.warning,
            Self::Bad => look.colours.bad,
            Self::Time | Self::Skipped => look.colours.accent,
        }
    }

    pub(in crate::ui) fn icon(self) -> Icon {
        match self {
            Self::Good => Icon::Tick,
            Self::Near => Icon::Near,
            Self::Warning => Icon::Alert,
            Self::Bad => Icon::Cross,
            Self::Time => Icon::Clock,
            Self::Skipped => Icon::Skip,
        }
    }
}

fn washed<T>(ui: &mut Ui, tint: Tint, margin: Margin, content: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(tint.wash).corner_radius(RADIUS).inner_margin(margin);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(content).inner
    });
    shown.inner
}

pub fn notice(ui: &mut Ui, look: Look, tone: Tone, message: &str) {
    padded_notice(ui, look, tone, message, 8.0);
}

fn padded_notice(ui: &mut Ui, look: Look, tone: Tone, message: &str, padding: f32) {
    let tint = tone.tint(look);
    washed(ui, tint, Margin::symmetric(12, padding as i8), |ui| {
        let (_, place) = ui.allocate_space(vec2(20.0, LINE_HEIGHT));
        tone.icon().paint(ui.painter(), place.center(), 20.0, tint.ink);
        announce(&paragraph(ui, message, Type::Body, look.colours.text));
    });
}

/// A notice with buttons at its right, the first of them outermost.
pub fn notice_with<T>(ui: &mut Ui, look: Look, tone: Tone, message: &str, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        // Two notices may show at once.
        let pressed = ui.push_id(message, buttons).inner;
        ui.vertical(|ui| padded_notice(ui, look, tone, message, (KEY_HEIGHT - LINE_HEIGHT) / 2.0));
        pressed
    });
    row.inner
}

/// Returns whether it was dismissed.
pub fn dismissible_notice(ui: &mut Ui, look: Look, tone: Tone, message: &str) -> bool {
    notice_with(ui, look, tone, message, |ui| Button::new(look.words.dismiss()).show(ui, look).clicked())
}

/// A verdict, large. `arrival` runs from 0 to 1 as its badge pops in.
pub fn banner(ui: &mut Ui, look: Look, tone: Tone, [title, detail]: [String; 2], arrival: f32) {
    const BADGE: f32 = 56.0;
    let tint = tone.tint(look);
    washed(ui, tint, Margin::symmetric(MARGIN as i8, 10), |ui| {
        let (_, place) = ui.allocate_space(Vec2::splat(BADGE + 8.0));
        let size = BADGE * (0.4 + 0.6 * easing::back_out(look.moved(arrival)));
        ui.painter().circle_filled(place.center(), size / 2.0, tint.ink);
        tone.icon().paint(ui.painter(), place.center(), 0.58 * size, look.colours.on_ink);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            announce(&text(ui, title, Type::Title, tint.ink));
            paragraph(ui, detail, Type::Body, look.colours.text);
        });
    });
}
