//! A lesson's diagram, which the pupil moves before the questions.

use egui::{Align, Ui, vec2};

use super::formula::owl_line;
use crate::ui::Look;
use crate::ui::commands::{self, Command};
use crate::ui::theme::{KEY_HEIGHT, MARGIN, height};
use crate::ui::widgets::{Button, Icon, Style, diagram, paint_card, point_at, strip, take_bottom, take_top};
use crate::view::{Action, IdeaView, Remark};

pub fn show(ui: &mut Ui, look: Look, view: &IdeaView) -> Vec<Action> {
    let mut page = ui.available_rect_before_wrap();
    let foot = take_bottom(&mut page, KEY_HEIGHT);
    owl_line(ui, look, take_top(&mut page, height::QUESTION), &Remark::plain(view.said.clone()));
    paint_card(ui, look, page);
    let mut actions = Vec::new();
    if diagram(ui, look, page.shrink(MARGIN), &view.diagram, &view.main.name) {
        actions.extend(view.on_tap);
    }
    strip(ui, foot, Align::Max, |ui| {
        let icon = if view.on_tap.is_some() { Icon::Right } else { Icon::Play };
        let main = Button::primary(view.main.name.clone()).keyed("onward").icon(icon);
        let (_, place) = ui.allocate_space(vec2(main.width(ui), KEY_HEIGHT));
        if view.diagram.handle.is_none() {
            point_at(ui, look, place, &view.main.name);
        }
        actions.extend(main.pressed_at(ui, look, place).then_some(view.main.action));
        let back = Button::icon_only(Icon::Left, view.back.name.clone()).command(Command::CaretLeft);
        actions.extend(back.enabled(view.back.is_enabled).pressed(ui, look).then_some(view.back.action));
    });
    if let Some(skip) = &view.skip
        && strip(ui, foot, Align::Min, |ui| Button::of_view(skip).style(Style::Quiet).pressed(ui, look))
    {
        actions.push(skip.action);
    }
    for (command, action) in [(Command::CaretRight, Action::Right), (Command::Back, Action::Back)] {
        actions.extend(commands::is_given(ui, command).then_some(action));
    }
    actions
}
