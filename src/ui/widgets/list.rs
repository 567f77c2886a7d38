//! Long lists, and the cells of their rows.

use egui::{Align, Color32, Label, Layout, Rect, RichText, ScrollArea, Stroke, Ui, UiBuilder, vec2};

use super::{Style, paint_card, pressable, within};
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type};

/// A card of rows that fills `rect`. Only the rows in view are laid out; `reveal` brings one into view.
pub fn list(
    ui: &mut Ui,
    look: Look,
    salt: &str,
    rect: Rect,
    count: usize,
    reveal: Option<usize>,
    row: impl FnMut(&mut Ui, usize, Rect),
) {
    list_with_rows(ui, look, salt, rect, (count, KEY_HEIGHT + 4.0), reveal, row);
}

pub fn list_with_rows(
    ui: &mut Ui,
    look: Look,
    salt: &str,
    rect: Rect,
    (count, height): (usize, f32),
    reveal: Option<usize>,
    mut row: impl FnMut(&mut Ui, usize, Rect),
) {
    paint_card(ui, look, rect);
    within(ui, salt, rect.shrink2(vec2(GAP, GAP / 2.0)), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, count, |ui, shown| {
            let origin = ui.cursor().min;
            let size = vec2(ui.available_width(), height);
            let place = |index: usize| {
                Rect::from_min_size(origin + vec2(0.0, (index as f32 - shown.start as f32) * height), size)
            };
            if let Some(index) = reveal {
                let rect = place(index).expand2(vec2(0.0, height));
                ui.scroll_to_rect_animation(rect, None, egui::style::ScrollAnimation::none());
            }
            for index in shown.clone() {
                let (_, rect) = ui.allocate_space(size);
                if index > 0 {
                    ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, look.colours.line));
                }
                row(&mut ui.new_child(UiBuilder::new().id_salt(index).max_rect(rect)), index, rect);
            }
        });
    });
}

#[derive(Clone, Copy)]
pub enum Width {
    Fixed(f32),
    /// So many shares of what the fixed columns leave.
    Shares(f32),
}

/// Cuts a rectangle into columns with a gap between them.
pub fn columns<const N: usize>(rect: Rect, widths: [Width; N]) -> [Rect; N] {
    let mut spare = rect.width() - GAP * (N as f32 - 1.0);
    let mut shares = 0.0;
    for width in widths {
        match width {
            Width::Fixed(width) => spare -= width,
            Width::Shares(count) => shares += count,
        }
    }
    let mut left = rect.left();
    widths.map(|width| {
        let width = match width {
            Width::Fixed(width) => width,
            Width::Shares(count) => spare.max(0.0) * count / shares,
        };
        left += width + GAP;
        Rect::from_x_y_ranges(left - GAP - width..=left - GAP, rect.y_range())
    })
}

/// Takes a strip of this height off the top of `rect`, and a gap under it.
pub fn take_top(rect: &mut Rect, height: f32) -> Rect {
    let strip = rect.with_max_y(rect.top() + height);
    rect.min.y += height + GAP;
    strip
}

pub fn take_bottom(rect: &mut Rect, height: f32) -> Rect {
    let strip = rect.with_min_y(rect.bottom() - height);
    rect.max.y -= height + GAP;
    strip
}

/// Lays widgets side by side in `rect`, from the `start` end.
pub fn strip<T>(ui: &mut Ui, rect: Rect, start: Align, content: impl FnOnce(&mut Ui) -> T) -> T {
    let layout =
        if start == Align::Max { Layout::right_to_left(Align::Center) } else { Layout::left_to_right(Align::Center) };
    content(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)))
}

/// One line, cut short where it does not fit.
pub fn cell(ui: &mut Ui, rect: Rect, content: impl Into<String>, style: Type, colour: Color32) {
    let label =
        Label::new(RichText::new(crate::fonts::drawable(content.into())).font(style.font()).color(colour)).truncate();
    strip(ui, rect, Align::Min, |ui| ui.add(label));
}

/// A name in a list, which opens or chooses what it names. Returns whether it was pressed.
pub fn link(ui: &mut Ui, look: Look, rect: Rect, name: &str, is_chosen: bool) -> bool {
    let style = if is_chosen { Style::Selected } else { Style::Quiet };
    let is_pressed = pressable(ui, look, rect, ui.scope_id().with(("link", name)), name, style).0.clicked();
    cell(ui, rect.shrink2(vec2(GAP, 0.0)), name, Type::Body, look.colours.text);
    is_pressed
}

/// A figure, flush right.
pub fn figure(ui: &mut Ui, rect: Rect, content: impl ToString, style: Type, colour: Color32) {
    strip(ui, rect, Align::Max, |ui| super::text(ui, content.to_string(), style, colour));
}

/// A name over a smaller line, or the name alone where that line is empty.
pub fn two_lines(ui: &mut Ui, look: Look, rect: Rect, first: &str, second: &str) {
    if second.is_empty() {
        return cell(ui, rect, first, Type::Strong, look.colours.text);
    }
    let (top, bottom) = line_pair(rect);
    cell(ui, top, first, Type::Strong, look.colours.text);
    cell(ui, bottom, second, Type::Small, look.colours.muted);
}

pub fn line_pair(rect: Rect) -> (Rect, Rect) {
    rect.shrink2(vec2(0.0, 5.0)).split_top_bottom_at_fraction(0.56)
}
