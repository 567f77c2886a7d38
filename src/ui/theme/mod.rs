//! Colours by role, the scale of type, and how the layout grows with the window.

mod sizes;

use egui::{Color32, Context, FontId, Stroke, TextStyle, Theme, Vec2};

use crate::formats::{Motion, Zoom};

pub use sizes::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Small,
    Body,
    Strong,
    Heading,
    Title,
    /// What is typed into a field.
    Field,
    /// A count that is the point of its card.
    Score,
}

impl Type {
    pub fn font(self) -> FontId {
        match self {
            Self::Small => FontId::proportional(14.0),
            Self::Body => FontId::proportional(17.0),
            Self::Strong => FontId::new(17.0, super::fonts::bold()),
            Self::Heading => FontId::new(22.0, super::fonts::bold()),
            Self::Field => FontId::proportional(20.0),
            Self::Score => FontId::new(52.0, super::fonts::bold()),
            Self::Title => FontId::new(30.0, super::fonts::bold()),
        }
    }
}

/// A text colour and the ground that it is made for.
#[derive(Clone, Copy)]
pub struct Tint {
    pub ink: Color32,
    pub wash: Color32,
}

pub struct Palette {
    pub ground: Color32,
    pub card: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// Text on a solid fill of a tint's ink.
    pub on_ink: Color32,
    pub accent: Tint,
    pub good: Tint,
    pub warning: Tint,
    pub bad: Tint,
    /// Every number that a pupil may use has this colour, and nothing else has.
    pub tile: Tint,
    /// The same for the target.
    pub target: Tint,
    /// How far a landscape fades into the ground, from 0 to 1, so that text can be read on it.
    pub dusk: f32,
}

pub const fn rgb(code: u32) -> Color32 {
    let [_, red, green, blue] = code.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const fn tint(ink: u32, wash: u32) -> Tint {
    Tint { ink: rgb(ink), wash: rgb(wash) }
}

const LIGHT: Palette = Palette {
    ground: rgb(0xfdf6e7),
    card: rgb(0xffffff),
    line: rgb(0xe4d9c0),
    text: rgb(0x26283d),
    muted: rgb(0x5b5a6b),
    on_ink: rgb(0xffffff),
    accent: tint(0x0f62b8, 0xdeeefd),
    good: tint(0x146c3b, 0xdcf4e0),
    warning: tint(0x7a4e00, 0xffefc7),
    bad: tint(0xb3261e, 0xfce5e2),
    tile: tint(0x3d2a00, 0xffd45c),
    target: tint(0xffffff, 0x7239c9),
    dusk: 0.0,
};

const DARK: Palette = Palette {
    ground: rgb(0x131a2a),
    card: rgb(0x1e283d),
    line: rgb(0x37445f),
    text: rgb(0xeeeff7),
    muted: rgb(0xabafc6),
    on_ink: rgb(0x14151f),
    accent: tint(0x8cc6ff, 0x1d3a5f),
    good: tint(0x74dc9f, 0x173626),
    warning: tint(0xf5c963, 0x3b3013),
    bad: tint(0xff9d94, 0x47211f),
    tile: tint(0x2b1d00, 0xf2c450),
    target: tint(0xffffff, 0x7d48d6),
    dusk: 0.84,
};

/// For the stage, on a weak projector or in a bright room.
pub const HIGH_CONTRAST: Palette = Palette {
    ground: rgb(0x000000),
    card: rgb(0x000000),
    line: rgb(0x8a8a8a),
    text: rgb(0xffffff),
    muted: rgb(0xf0f0f0),
    on_ink: rgb(0x000000),
    accent: tint(0xffe600, 0x2b2700),
    good: tint(0x5dff8f, 0x00280d),
    warning: tint(0xffc94d, 0x2e2000),
    bad: tint(0xff9a8f, 0x380500),
    tile: tint(0x000000, 0xffe600),
    target: tint(0x000000, 0xffffff),
    dusk: 1.0,
};

pub fn palette(theme: Theme) -> &'static Palette {
    if theme == Theme::Dark { &DARK } else { &LIGHT }
}

/// Styles the few stock widgets in use: text fields, menus, tooltips and scroll bars.
pub fn install(context: &Context) {
    context.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        options.zoom_with_keyboard = false;
    });
    for theme in [Theme::Light, Theme::Dark] {
        let colours = palette(theme);
        context.style_mut_of(theme, |style| {
            style.text_styles.insert(TextStyle::Body, Type::Body.font());
            style.text_styles.insert(TextStyle::Button, Type::Body.font());
            style.text_styles.insert(TextStyle::Heading, Type::Strong.font());
            style.spacing.item_spacing = Vec2::splat(GAP);
            style.spacing.scroll =
                egui::style::ScrollStyle { foreground_color: true, ..egui::style::ScrollStyle::solid() };
            style.interaction.selectable_labels = false;
            let visuals = &mut style.visuals;
            visuals.override_text_color = Some(colours.text);
            visuals.weak_text_color = Some(colours.muted);
            visuals.window_fill = colours.card;
            visuals.extreme_bg_color = colours.card;
            visuals.window_stroke = Stroke::new(1.0, colours.line);
            visuals.selection.bg_fill = colours.accent.wash;
            visuals.selection.stroke = Stroke::new(2.0, colours.accent.ink);
            // A blinking caret would keep the window drawing while nothing else moves.
            visuals.text_cursor.blink = false;
            visuals.text_cursor.stroke = Stroke::new(2.0, colours.accent.ink);
            let widgets = &mut visuals.widgets;
            for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
                state.corner_radius = RADIUS.into();
                state.bg_stroke = Stroke::new(1.0, colours.line);
                state.fg_stroke.color = colours.muted;
                state.expansion = 0.0;
            }
        });
    }
}

/// egui's own animations follow the setting too, and every window reads it back from there.
pub fn set_motion(context: &Context, wanted: Motion) {
    if motion(context) != wanted {
        let usual = egui::Style::default();
        context.all_styles_mut(|style| {
            (style.animation_time, style.scroll_animation) = match wanted {
                Motion::Full => (usual.animation_time, usual.scroll_animation),
                Motion::Reduced => (0.0, egui::style::ScrollAnimation::none()),
            }
        });
    }
}

pub fn motion(context: &Context) -> Motion {
    if context.global_style().animation_time > 0.0 { Motion::Full } else { Motion::Reduced }
}

/// `most` is the most that the window's size may zoom.
pub fn fit_zoom_to_window(context: &Context, chosen: Zoom, most: f32) {
    const STEPS_PER_UNIT: f32 = 32.0;
    let room = (context.content_rect().size() * context.zoom_factor() / SMALLEST_WINDOW).min_elem();
    // Whole steps, so that dragging the window's edge does not redraw every glyph on every frame.
    let zoom = ((room.min(1.0).max(0.875 * room) * STEPS_PER_UNIT + 0.05).floor() / STEPS_PER_UNIT).clamp(0.25, most);
    context.set_zoom_factor(zoom * f32::from(chosen as u8) / 100.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(first: Color32, second: Color32) -> f32 {
        let luminance = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        let ratio = luminance(first) / luminance(second);
        ratio.max(ratio.recip())
    }

    #[test]
    fn the_live_rooms_page_has_the_windows_colours() {
        let (light, dark) =
            include_str!("../../../assets/web/page.css").split_once("prefers-color-scheme: dark").unwrap();
        for (style, own) in [(light, LIGHT), (dark, DARK)] {
            let tints = [
                ("accent", own.accent),
                ("good", own.good),
                ("near", own.warning),
                ("bad", own.bad),
                ("tile", own.tile),
                ("target", own.target),
            ];
            let tints = tints
                .into_iter()
                .flat_map(|(name, tint)| [(name.to_owned(), tint.ink), (format!("{name}-wash"), tint.wash)]);
            let others = [
                ("ground", own.ground),
                ("card", own.card),
                ("line", own.line),
                ("text", own.text),
                ("muted", own.muted),
                ("on-ink", own.on_ink),
            ];
            for (name, colour) in tints.chain(others.map(|(name, colour)| (name.to_owned(), colour))) {
                assert!(style.contains(&format!("--{name}: {};", &colour.to_hex()[..7])), "{name}");
            }
        }
    }

    #[test]
    fn every_text_colour_can_be_read_on_every_ground_it_meets() {
        for (colours, least) in [(LIGHT, 4.5), (DARK, 4.5), (HIGH_CONTRAST, 7.0)] {
            for tint in [colours.accent, colours.good, colours.warning, colours.bad] {
                for ink in [colours.text, colours.muted, tint.ink] {
                    for ground in [colours.ground, colours.card, tint.wash] {
                        assert!(contrast(ink, ground) >= least, "{ink:?} on {ground:?}");
                    }
                }
                assert!(contrast(colours.on_ink, tint.ink) >= least);
            }
            for tint in [colours.tile, colours.target] {
                assert!(contrast(tint.ink, tint.wash) >= least);
            }
            for unit in crate::course::units() {
                for (place, (_, paint)) in crate::view::Drawing::landscape(&unit.landscape).figures.iter().enumerate() {
                    let crate::view::Paint::Rgb(code) = paint else { continue };
                    let ground = rgb(*code).lerp_to_gamma(colours.ground, colours.dusk);
                    // Muted text stands only on the sky, which comes first.
                    let ink = if place == 0 { colours.muted } else { colours.text };
                    assert!(contrast(ink, ground) >= least, "{code:06x} in {}", unit.landscape);
                }
            }
        }
    }
}
