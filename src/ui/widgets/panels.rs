//! Text, cards and other plain containers.

use egui::{
    Align, Color32, Frame, Label, Layout, Margin, Rect, Response, RichText, Role, ScrollArea, Sense, Stroke,
    StrokeKind, TextEdit, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::{cell, take_top};
use crate::i18n::WORD_BREAK;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, MARGIN, RADIUS, Tint, Type};
use crate::ui::{Look, commands};

/// One line.
pub fn text(ui: &mut Ui, content: impl Into<String>, style: Type, colour: Color32) -> Response {
    ui.add(Label::new(RichText::new(content).font(style.font()).color(colour)).extend())
}

/// Wrapped, with room between the lines for Thai vowels and tone marks.
pub fn paragraph(ui: &mut Ui, content: impl Into<String>, style: Type, colour: Color32) -> Response {
    let line_height = Some((1.45 * style.font().size).round());
    ui.add(Label::new(RichText::new(content).font(style.font()).color(colour).line_height(line_height)).wrap())
}

/// Names something painted by hand to screen readers.
pub fn describe(ui: &Ui, rect: Rect, salt: &str, name: &str) {
    let response = ui.interact(rect, ui.scope_id().with(salt), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name.replace(WORD_BREAK, "")));
}

/// Names maths in words to screen readers. Its canonical text is its id for tools that drive the window.
pub fn describe_maths(response: &Response, written: impl FnOnce() -> String, spoken: impl FnOnce() -> String) {
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, ""));
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_value(spoken());
        node.set_author_id(written());
    });
}

/// Has a screen reader say this when it appears or changes, wherever the focus is.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// For a second way to press, by mouse, what another control offers already.
pub fn hide_from_screen_readers(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_hidden());
}

pub fn within<T>(ui: &mut Ui, salt: &str, rect: Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    content(&mut ui.new_child(UiBuilder::new().id_salt(salt).max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// A column of the given height, in the middle of `rect`.
pub fn centred<T>(ui: &mut Ui, rect: Rect, height: f32, content: impl FnOnce(&mut Ui) -> T) -> T {
    let column = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * MARGIN, height));
    within(ui, "centred", column, |ui| ui.vertical_centered(content).inner)
}

pub fn scrolling<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    // Pages without a button in them can be scrolled by keys too.
    const STEP: f32 = 320.0;
    let given = commands::given(ui, &[Command::ScrollUp, Command::ScrollDown]);
    let scrolled: f32 = given.iter().map(|command| if *command == Command::ScrollUp { STEP } else { -STEP }).sum();
    let area = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if scrolled != 0.0 {
            ui.scroll_with_delta(vec2(0.0, scrolled));
        }
        content(ui)
    });
    area.inner
}

pub fn paint_card(ui: &Ui, look: Look, rect: Rect) {
    ui.painter().rect(rect, RADIUS + 4.0, look.colours.card, Stroke::new(1.0, look.colours.line), StrokeKind::Inside);
}

/// As wide as there is room for, and as tall as its content.
pub fn card<T>(ui: &mut Ui, look: Look, content: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(look.colours.card).stroke(Stroke::new(1.0, look.colours.line));
    let shown = frame.corner_radius(RADIUS + 4.0).inner_margin(Margin::symmetric(MARGIN as i8, 12)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.with_layout(Layout::top_down(Align::Min), content).inner
    });
    shown.inner
}

/// A patch of colour within a card, whose lines stand close.
pub fn tinted(ui: &mut Ui, tint: Tint, content: impl FnOnce(&mut Ui)) {
    Frame::new().fill(tint.wash).inner_margin(Margin::symmetric(8, 6)).corner_radius(GAP).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 0.0;
        content(ui);
    });
}

/// Stands in for what another thread is still working out.
pub fn thinking(ui: &mut Ui, look: Look, rect: Rect) {
    centred(ui, rect, 26.0, |ui| text(ui, look.words.thinking(), Type::Body, look.colours.muted));
}

/// A card that only says something, with `below` under the words. `below_height` is the room that it needs.
pub fn message_card<T>(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    [title, detail]: [String; 2],
    below_height: f32,
    below: impl FnOnce(&mut Ui) -> T,
) -> T {
    paint_card(ui, look, rect);
    centred(ui, rect, 80.0 + below_height, |ui| {
        text(ui, title, Type::Title, look.colours.text);
        paragraph(ui, detail, Type::Body, look.colours.muted);
        ui.add_space(GAP);
        below(ui)
    })
}

/// Gives a stock text field the look of the other controls, and its name.
pub fn text_field(ui: &mut Ui, look: Look, field: TextEdit, name: &str, hint: &str) -> Response {
    let font = Type::Field.font();
    let field = field
        .font(font.clone())
        .margin(Margin::symmetric(14, 11))
        .hint_text(RichText::new(hint).font(font).color(look.colours.muted));
    ui.add(field).accessible_name(name.replace(WORD_BREAK, ""))
}

/// Paints a card with its title, and returns the room under that.
pub fn titled(ui: &mut Ui, look: Look, rect: Rect, title: String) -> Rect {
    paint_card(ui, look, rect);
    let mut inside = rect.shrink(MARGIN);
    cell(ui, take_top(&mut inside, 30.0), title, Type::Heading, look.colours.text);
    inside
}
