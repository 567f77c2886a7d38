//! What the coach says on several pages: the pupil's measure, their causes, and the standings of a race.

use egui::{Rect, Ui, vec2};

use super::Width::{Fixed, Shares};
use super::{cell, columns, figure, paint_drawing, paint_star, paragraph, take_top, within};
use crate::ui::Look;
use crate::ui::theme::{GAP, Type, height, icon_size, width};
use crate::view::{CauseView, Measure, RaceView};

pub const MEASURE_HEIGHT: f32 = height::HEADING + height::SMALL_LINE + GAP / 2.0;

pub fn measure(ui: &mut Ui, look: Look, rect: Rect, measure: &Measure) {
    let words = look.words;
    let colours = look.colours;
    let (top, bottom) = rect.split_top_bottom_at_y(rect.top() + height::HEADING);
    match measure {
        Measure::Stars { stars, rank, creature } => {
            let [star, count, name, picture] =
                columns(rect, [Fixed(icon_size::BADGE), Fixed(width::KEY), Shares(1.0), Fixed(rect.height())]);
            paint_drawing(ui.painter(), look, picture, creature);
            paint_star(ui, look, star.center(), icon_size::BADGE);
            super::describe(ui, star, "stars", &words.figure_stars());
            cell(ui, count, stars.to_string(), Type::Heading, colours.text);
            let (caption, own) = name.split_top_bottom_at_fraction(0.4);
            figure(ui, caption, words.course_rank(), Type::Small, colours.muted);
            figure(ui, own, rank, Type::Heading, colours.text);
        }
        Measure::Expected { score, detail } => {
            cell(ui, top, words.forecast_title(), Type::Strong, colours.text);
            figure(ui, top, score.as_deref().unwrap_or("–"), Type::Heading, colours.accent.ink);
            cell(ui, bottom, detail, Type::Small, colours.muted);
        }
    }
}

/// As many as there is room for, the costliest first.
pub fn cause_list(ui: &mut Ui, look: Look, mut rect: Rect, causes: &[CauseView], [heading, body]: [Type; 2]) {
    let colours = look.colours;
    let line = |style: Type| (1.5 * style.font().size).ceil();
    for cause in causes {
        let lines = ui.painter().layout(cause.evidence.clone(), body.font(), colours.muted, rect.width()).rows.len();
        let needed = line(heading) + lines as f32 * line(body);
        if needed > rect.height() {
            return;
        }
        let own = take_top(&mut rect, needed);
        let (top, bottom) = own.split_top_bottom_at_y(own.top() + line(heading));
        cell(ui, top, &cause.name, heading, colours.text);
        figure(ui, top, &cause.cost, heading, colours.bad.ink);
        within(ui, &cause.name, bottom, |ui| paragraph(ui, &cause.evidence, body, colours.muted));
    }
}

/// With its title, in rows of this type.
pub fn race_table(ui: &mut Ui, look: Look, rect: Rect, race: &RaceView, style: Type) {
    let colours = look.colours;
    let step = (rect.height() / (race.rows.len() + 1) as f32).min(if style == Type::Small {
        height::LINE
    } else {
        height::HEADING
    });
    let line = |index: usize| Rect::from_min_size(rect.min + vec2(0.0, step * index as f32), vec2(rect.width(), step));
    cell(ui, line(0), &race.title, if style == Type::Small { style } else { Type::Strong }, colours.muted);
    for (index, row) in race.rows.iter().enumerate() {
        let place = line(index + 1);
        let ink = if row.is_the_pupil { colours.accent.ink } else { colours.text };
        if row.is_the_pupil {
            ui.painter().rect_filled(place.expand2(vec2(GAP / 2.0, 0.0)), GAP / 2.0, colours.accent.wash);
        }
        let [number, name] = columns(place, [Fixed(GAP + 2.0), Shares(1.0)]);
        figure(ui, number, row.place, style, colours.muted);
        cell(ui, name, &row.name, style, ink);
        figure(ui, place, row.won, style, ink);
    }
}
