//! The first three places, revealed one at a time from the lowest.

use egui::{Color32, Id, Rect, Ui};

use super::scene::WIDE;
use super::writing::{bold, part, plain};
use crate::classroom::{Medal, Naming, Room};
use crate::practice::Moment;
use crate::ui::Look;
use crate::ui::widgets::{confetti, paint_disc, shine};

/// Of each step: its rank, its metal, and its left edge and its top as shares of the stage.
const STEPS: [(usize, Medal, f32, f32); 3] =
    [(2, Medal::Silver, 0.04, 0.7), (1, Medal::Gold, 0.35, 0.62), (3, Medal::Bronze, 0.66, 0.76)];
const STEP_WIDTH: f32 = 0.3;

pub fn paint(ui: &Ui, look: Look, rect: Rect, room: &Room, shown: usize) {
    let words = look.words;
    let colours = look.colours;
    let contest = room.contest();
    let unit = rect.height();
    let held = room.podium();
    let title = words.event_title(contest);
    let since = Id::unique("podium");
    if shown < held.len() {
        ui.data_mut(|data| data.remove::<Moment>(since));
        bold(0.075 * unit, colours.text).write(ui, part(rect, WIDE, [0.025, 0.135]), &title);
    } else {
        bold(0.09 * unit, colours.accent.ink).write(
            ui,
            part(rect, WIDE, [0.01, 0.13]),
            &words.podium_congratulations(),
        );
        plain(0.04 * unit, colours.muted).write(ui, part(rect, WIDE, [0.125, 0.185]), &title);
        let start = ui.data_mut(|data| *data.get_temp_mut_or_insert_with(since, || look.now));
        for across in [0.2, 0.5, 0.8] {
            confetti(ui, look, rect.lerp_inside([across, 0.45]), start, 60);
        }
    }
    for (rank, metal, left, top) in STEPS.into_iter().filter(|(rank, ..)| held.contains(rank)) {
        let across = [left, left + STEP_WIDTH];
        let is_revealed = held.iter().take(shown).any(|own| *own == rank);
        let step = part(rect, across, [top, 0.98]);
        let (fill, ink) =
            if is_revealed { (shine(metal), Color32::BLACK) } else { (colours.accent.wash, colours.accent.ink) };
        ui.painter().rect_filled(step, 0.03 * unit, fill);
        bold(0.055 * unit, ink).write(
            ui,
            part(rect, across, [top + 0.02, top + 0.11]).shrink(0.005 * unit),
            &words.place(rank).unwrap_or_default(),
        );
        let above = part(rect, across, [top - 0.24, top - 0.015]);
        if !is_revealed {
            bold(0.18 * unit, colours.muted).write(ui, above, "?");
            continue;
        }
        let holders: Vec<_> = room.named(Naming::Leaders).iter().filter(|one| one.rank == rank).collect();
        let names: Vec<_> = holders.iter().map(|one| words.entrant_name(contest, one.entrant)).collect();
        let school = if let [one] = holders[..] {
            contest.entrants().get(&one.entrant).map_or("", |own| &own.school)
        } else {
            ""
        };
        let (name_place, school_place) = above.split_top_bottom_at_fraction(if school.is_empty() { 1.0 } else { 0.68 });
        bold(0.072 * unit, colours.text).write(ui, name_place, &names.join("\n"));
        plain(0.04 * unit, colours.muted).write(ui, school_place, school);
        let points = holders.first().map_or(0, |one| one.points);
        plain(0.05 * unit, ink).write(ui, part(rect, across, [top + 0.11, top + 0.2]), &words.podium_points(points));
        paint_disc(ui, look, rect.lerp_inside([left + STEP_WIDTH / 2.0, top - 0.3]), 0.055 * unit, metal);
    }
}
