//! One paper's row in the grid of marks.

use egui::{Align2, Rect, Sense, Ui, vec2};

use crate::classroom::{EntrantId, Paper, Room};
use crate::ui::Look;
use crate::ui::theme::{GAP, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Icon, Style, cell, columns, figure, hide_from_screen_readers, pressable};

/// A longer paper shows so many questions at a time.
pub const MOST_COLUMNS: usize = 50;
/// Narrower columns have a number only for every fifth.
const NUMBERED_WIDTH: f32 = 22.0;

pub enum GridPress {
    Name,
    Cell(u16),
    /// The pointer has moved over this column.
    Over(usize),
}

/// For the number, the name, the marks and the total.
fn parts(rect: Rect) -> [Rect; 4] {
    columns(rect, [Fixed(width::ICON + GAP), Fixed(width::WIDE_BUTTON), Shares(1.0), Fixed(width::ROW_NUMBER)])
}

fn column(marks: Rect, count: usize, index: usize) -> Rect {
    let step = (marks.width() / count.max(1) as f32).min(width::KEY);
    Rect::from_min_size(marks.min + vec2(step * index as f32, 0.0), vec2(step, marks.height()))
}

/// Until the last paper is marked, somebody may yet be exact.
pub fn asks_for_values(room: &Room) -> bool {
    room.contest().entrants().keys().next_back().is_some_and(|last| room.contest().has_marks(*last))
}

pub fn header(ui: &mut Ui, look: Look, rect: Rect, places: &[u16], current: usize) {
    let [_, _, marks, total] = parts(rect);
    figure(ui, total, look.words.grid_total(), Type::Small, look.colours.muted);
    for (index, place) in places.iter().enumerate() {
        let rect = column(marks, places.len(), index);
        let number = usize::from(*place) + 1;
        let is_regular = rect.width() >= NUMBERED_WIDTH || number % 5 == 0 && index.abs_diff(current) > 1;
        if index == current || is_regular {
            let ink = if index == current { look.colours.accent.ink } else { look.colours.muted };
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, number, Type::Small.font(), ink);
        }
    }
}

pub fn show(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    room: &Room,
    id: EntrantId,
    places: &[u16],
    is_current: bool,
) -> Option<GridPress> {
    let words = look.words;
    let colours = look.colours;
    let contest = room.contest();
    let scores = room.scores();
    let [number, name, marks, total] = parts(rect);
    let entrant = contest.entrants().get(&id)?;
    let style = if is_current { Style::Selected } else { Style::Quiet };
    let row = pressable(ui, look, rect, ui.scope_id().with("paper"), &format!("{}. {}", id.0, entrant.name), style).0;
    figure(ui, number, id.0, Type::Body, colours.muted);
    cell(ui, name, &entrant.name, Type::Body, colours.text);
    if let Some(standing) = scores.of_entrant(id)
        && contest.has_marks(id)
    {
        figure(ui, total.translate(vec2(-GAP, 0.0)), standing.points, Type::Strong, colours.text);
    }
    if let Some(paper) = contest.paper(id) {
        let (note, ink) = match paper {
            Paper::Absent | Paper::NotHandedIn => (words.no_points(Some(paper)), colours.muted),
            Paper::Total { out_of, .. } if out_of == scores.possible => (words.grid_total_only(), colours.muted),
            Paper::Total { points, out_of } => (words.grid_total_outdated(points, out_of), colours.bad.ink),
        };
        cell(ui, marks, note, Type::Small, ink);
        return row.clicked().then_some(GridPress::Name);
    }
    for (index, place) in places.iter().enumerate() {
        let rect = column(marks, places.len(), index).shrink2(vec2(1.0, 5.0));
        let size = (rect.width() - 3.0).min(rect.height() - GAP);
        match contest.mark(*place, id) {
            _ if !scores.questions.contains_key(place) => {}
            None => drop(ui.painter().rect_filled(rect, 3.0, colours.line.gamma_multiply(0.6))),
            Some(_) if scores.scored(*place, id) => {
                ui.painter().rect_filled(rect, 3.0, colours.good.wash);
                Icon::Tick.paint(ui.painter(), rect.center(), size, colours.good.ink);
            }
            Some(_) if asks_for_values(room) && scores.lacks_value(*place, id) => {
                ui.painter().rect_filled(rect, 3.0, colours.warning.wash);
                ui.painter().text(rect.center(), Align2::CENTER_CENTER, "?", Type::Small.font(), colours.warning.ink);
            }
            Some(_) => {
                ui.painter().rect_filled(rect, 3.0, colours.bad.ink);
                Icon::Cross.paint(ui.painter(), rect.center(), size, colours.on_ink);
            }
        }
    }
    let cells = ui.interact(marks, ui.scope_id().with("cells"), Sense::CLICK);
    hide_from_screen_readers(&cells);
    let over = cells
        .hover_pos()
        .and_then(|pointer| (0..places.len()).find(|index| column(marks, places.len(), *index).contains(pointer)));
    match over {
        Some(index) if cells.clicked() => Some(GridPress::Cell(places[index])),
        Some(index) if ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO) => Some(GridPress::Over(index)),
        _ => (row.clicked() || cells.clicked()).then_some(GridPress::Name),
    }
}
