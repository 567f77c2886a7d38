//! What stands in the top bar during a run, in place of the tabs.

use egui::{Rect, Ui, vec2};

use crate::ui::commands::Command;
use crate::ui::theme::{GAP, Type, height, icon_size, width};
use crate::ui::top_bar::room_before_switches;
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Icon, cell, choices, columns, describe, pips, text};
use crate::ui::{Look, keyboard};
use crate::view::{Action, ButtonView, Exit, HeaderView, Place, Score};

/// `buildings` are the ways to build the answer, where there is a choice.
pub fn show(ui: &mut Ui, look: Look, header: &HeaderView, buildings: &[ButtonView]) -> Option<Action> {
    let colours = look.colours;
    let left = exit(ui, look, &header.exit);
    ui.add_space(GAP);
    if let Some(title) = &header.title {
        text(ui, title, Type::Strong, colours.text);
    }
    match &header.place {
        Some(Place::Text(place)) => drop(text(ui, place, Type::Body, colours.muted)),
        Some(Place::Dots { found, count, spoken }) => {
            let (_, row) = ui.allocate_space(vec2(*count as f32 * width::ICON, height::LINE));
            pips(ui, look, row, found, *count);
            describe(ui, row, "steps", spoken);
        }
        None => {}
    }
    match &header.score {
        Some(Score::Points(points)) => drop(text(ui, points, Type::Strong, colours.good.ink)),
        Some(Score::Solved(solved)) => {
            let (_, place) = ui.allocate_space(vec2(width::ICON, height::LINE));
            Icon::Tick.paint(ui.painter(), place.right_center() - vec2(GAP, 0.0), icon_size::BODY, colours.good.ink);
            text(ui, solved, Type::Strong, colours.good.ink);
        }
        None => {}
    }
    let [_, title, own] = columns(room_before_switches(ui), [Fixed(0.0), Shares(1.0), Fixed(width::WIDE_BUTTON)]);
    let title = if buildings.is_empty() { title.union(own) } else { title };
    cell(ui, title, header.name.clone().unwrap_or_default(), Type::Strong, colours.accent.ink);
    let action = left.or(building_choice(ui, look, own, buildings))?;
    keyboard::drop_focus(ui.ctx());
    Some(action)
}

/// Outside a contest or a sprint, the page reads its key.
fn exit(ui: &mut Ui, look: Look, exit: &Exit) -> Option<Action> {
    match exit {
        Exit::Back => Button::back(look).show(ui, look).clicked().then_some(Action::Back),
        Exit::Pause(pause) => {
            let button = Button::of_view(pause).icon(Icon::Pause).command(Command::Back);
            button.show(ui, look).on_hover_text(look.words.help_costs()).clicked().then_some(pause.action)
        }
        Exit::Stop { name, is_asking } => {
            let button = Button::new(name).keyed("stop").command(Command::Back).selected(*is_asking);
            button.pressed(ui, look).then_some(Action::Stop)
        }
    }
}

fn building_choice(ui: &mut Ui, look: Look, rect: Rect, buildings: &[ButtonView]) -> Option<Action> {
    let in_use = buildings.iter().find(|button| !button.is_enabled)?.action;
    let mut chosen = in_use;
    let names = Vec::from_iter(buildings.iter().map(|button| (button.action, button.name.clone())));
    choices(ui, look, rect, &mut chosen, &names);
    (chosen != in_use).then_some(chosen)
}
