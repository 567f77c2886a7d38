//! Each team with its number key and its score, under the question.

use egui::{Align, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::writing::{bold, part};
use crate::classroom::{EntrantId, Room, StageAction};
use crate::ui::Look;
use crate::ui::widgets::Icon;

/// Returns the team that was pressed.
pub fn show(ui: &Ui, look: Look, rect: Rect, room: &Room) -> Option<EntrantId> {
    let colours = look.colours;
    let teams = room.contest().entrants();
    let height = rect.height();
    let step = (rect.width() / teams.len() as f32).min(4.2 * height);
    let mut pressed = None;
    for (index, (id, team)) in teams.iter().enumerate() {
        let offset = step * (index as f32 - (teams.len() - 1) as f32 / 2.0);
        let place = Rect::from_center_size(rect.center() + vec2(offset, 0.0), vec2(step - 0.15 * height, height));
        let standing = room.scores().standings.iter().find(|standing| standing.entrant == *id);
        let points = standing.map_or(0, |standing| standing.points);
        let (fill, ink, icon) = match *id {
            id if room.caller() == Some(id) => (colours.accent.ink, colours.on_ink, None),
            id if room.scores().scored(room.stage().place, id) => (colours.good.ink, colours.on_ink, Some(Icon::Tick)),
            id if room.stage().out.contains(&id) => (colours.bad.wash, colours.bad.ink, Some(Icon::Cross)),
            _ => (colours.card, colours.text, None),
        };
        ui.painter().rect(place, 0.2 * height, fill, Stroke::new(0.03 * height, colours.line), StrokeKind::Inside);
        // Between the name and the score, a cross would read as a multiplication.
        let name_start = if icon.is_some() { 0.21 } else { 0.07 };
        bold(0.42 * height, ink).aligned(Align::Min).write(
            ui,
            part(place, [name_start, 0.68], [0.05, 0.95]),
            &team.name,
        );
        bold(0.66 * height, ink).aligned(Align::Max).write(
            ui,
            part(place, [0.68, 0.93], [0.0, 1.0]),
            &points.to_string(),
        );
        if let Some(icon) = icon {
            icon.paint(ui.painter(), place.lerp_inside([0.12, 0.5]), (0.4 * height).min(0.13 * step), ink);
        }
        let is_live = room.allows(&StageAction::Call(*id));
        let name = look.words.without_breaks().team_score(&team.name, points);
        // It takes no focus, so that Space stays the forward key. Its number key does the same.
        let response = ui.interact(place, ui.scope_id().with(id), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, is_live, &name));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_keyboard_shortcut(id.0.to_string()));
        pressed = pressed.or(response.clicked().then_some(*id));
    }
    pressed
}
