//! The sizes that screens are laid out with, in points. The stage is the exception: it goes by shares of its screen.

use egui::{Vec2, vec2};

/// Every screen fits this many points. A larger window is zoomed to show a little more.
pub const SMALLEST_WINDOW: Vec2 = vec2(1024.0, 600.0);
pub const LARGEST_CONTENT: Vec2 = vec2(1180.0, 800.0);

/// A teacher's page is not zoomed, and so has more rows in a larger window.
pub const LARGEST_WORKSPACE: Vec2 = vec2(1680.0, f32::INFINITY);

pub const GAP: f32 = 8.0;
pub const INSET: f32 = 1.5 * GAP;
pub const MARGIN: f32 = 2.0 * GAP;
pub const CARD_PADDING: Vec2 = vec2(MARGIN, INSET);
pub const ROW_PADDING: Vec2 = vec2(INSET, 0.0);
pub const RADIUS: f32 = 12.0;
/// The darker edge under a key or a tile, which makes it look as if it could be pressed.
pub const LIP: f32 = 3.0;
pub const KEY_HEIGHT: f32 = 48.0;

/// Of a column, by what it holds.
pub mod width {
    pub const ICON: f32 = 28.0;
    pub const ROW_NUMBER: f32 = 44.0;
    pub const KEY: f32 = 56.0;
    pub const FIGURE: f32 = 72.0;
    pub const WORD: f32 = 92.0;
    pub const SMALL_BUTTON: f32 = 110.0;
    pub const LABEL: f32 = 140.0;
    pub const BUTTON: f32 = 170.0;
    pub const WIDE_BUTTON: f32 = 210.0;
    pub const PANEL: f32 = 260.0;
    pub const FIELD: f32 = 290.0;
    pub const WIDE_PANEL: f32 = 340.0;
    pub const THREE_CHOICES: f32 = 400.0;
    pub const FOUR_CHOICES: f32 = 570.0;
}

/// Of a row, by what it holds.
pub mod height {
    pub const SMALL_LINE: f32 = 18.0;
    pub const LINE: f32 = 24.0;
    pub const TABLE_ROW: f32 = 26.0;
    pub const HEADING: f32 = 30.0;
    pub const TITLE: f32 = 36.0;
    pub const TWO_LINES: f32 = 56.0;
    pub const LARGE_KEY: f32 = 64.0;
    pub const QUESTION: f32 = 72.0;
    pub const FIGURES: f32 = 84.0;
    pub const PICTURE: f32 = 96.0;
    pub const BANNER: f32 = 108.0;
    pub const SMALL_CARD: f32 = 146.0;
    pub const CARD: f32 = 200.0;
}

/// Points to the em of a formula, at most.
pub mod maths {
    pub const SMALL: f32 = 20.0;
    pub const BODY: f32 = 24.0;
    pub const HEADING: f32 = 32.0;
    pub const LARGE: f32 = 42.0;
    pub const HUGE: f32 = 84.0;
}

pub mod icon_size {
    pub const SMALL: f32 = 14.0;
    pub const BODY: f32 = 18.0;
    pub const LARGE: f32 = 22.0;
    pub const BADGE: f32 = 32.0;
    pub const HUGE: f32 = 44.0;
}
