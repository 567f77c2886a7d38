//! Past attempts, as a list and as headline figures.

use egui::{Align, Layout, Rect, Stroke, Ui, UiBuilder, vec2};
use jiff::tz::Offset;

use super::{Formula, Tone, card, paint_card, question_text, text, verdict_heading, within};
use crate::coach::Attempt;
use crate::expr::parse_formula;
use crate::i18n::Words;
use crate::ui::Look;
use crate::ui::theme::{GAP, MARGIN, Type};

const ROW_HEIGHT: f32 = 62.0;

pub fn seconds(words: Words, millis: Option<u64>) -> String {
    millis
        .map_or_else(|| "–".to_owned(), |millis| words.seconds(format!("{}.{}", millis / 1_000, millis % 1_000 / 100)))
}

/// A row of cards, each with a name over a large value.
pub fn figures(ui: &mut Ui, look: Look, figures: &[(String, String)]) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 84.0));
    let step = (row.width() + GAP) / figures.len() as f32;
    for (index, (name, value)) in figures.iter().enumerate() {
        let rect = Rect::from_min_size(row.min + vec2(index as f32 * step, 0.0), vec2(step - GAP, row.height()));
        paint_card(ui, look, rect);
        within(ui, name, rect.shrink2(vec2(MARGIN, 11.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            text(ui, name, Type::Small, look.colours.muted);
            text(ui, value, Type::Title, look.colours.text);
        });
    }
}

pub fn attempt_list(ui: &mut Ui, look: Look, attempts: &[Attempt]) {
    card(ui, look, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, attempt) in attempts.iter().enumerate() {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
            if index > 0 {
                ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, look.colours.line));
            }
            if ui.is_rect_visible(rect) {
                attempt_row(&mut ui.new_child(UiBuilder::new().id_salt(index).max_rect(rect)), look, rect, attempt);
            }
        }
    });
}

fn attempt_row(ui: &mut Ui, look: Look, rect: Rect, attempt: &Attempt) {
    let (words, colours) = (look.words, look.colours);
    let (tone, heading) = verdict_heading(words, attempt.outcome);
    let tone = match tone {
        _ if attempt.scores() => Tone::Good,
        Tone::Good => Tone::Time,
        other => other,
    };
    let badge = rect.left_center() + vec2(16.0, 0.0);
    ui.painter().circle_filled(badge, 16.0, tone.tint(look).wash);
    tone.icon().paint(ui.painter(), badge, 18.0, tone.tint(look).ink);

    let column = |from: f32, to: f32| {
        Rect::from_x_y_ranges(rect.lerp_inside(vec2(from, 0.0)).x..=rect.lerp_inside(vec2(to, 0.0)).x, rect.y_range())
    };
    let mut two_lines = |place: Rect, align, first: String, second: String| {
        let ui =
            &mut ui.new_child(UiBuilder::new().max_rect(place.shrink2(vec2(0.0, 9.0))).layout(Layout::top_down(align)));
        text(ui, first, Type::Strong, colours.text);
        text(ui, second, Type::Small, colours.muted);
    };
    // On the clock of the place where it was played.
    let local = Offset::from_seconds(attempt.utc_offset_seconds).unwrap_or(Offset::UTC).to_datetime(attempt.at);
    let when = format!("{} · {}", words.game(attempt.question.game()), words.date_and_time(local));
    two_lines(column(0.05, 0.27), Align::Min, question_text(&attempt.question), when);
    let late = attempt.is_late().then(|| words.attempt_late());
    let hints = (!attempt.hints.is_empty()).then(|| words.attempt_hints(attempt.hints.len()));
    let notes: Vec<String> = [late, hints, Some(seconds(words, Some(attempt.millis)))].into_iter().flatten().collect();
    two_lines(column(0.82, 1.0), Align::Max, heading, notes.join(" · "));
    if let Some(formula) = attempt.answer.as_deref().and_then(parse_formula) {
        Formula::new(&formula.tokens(), 24.0).show_at(ui, look, column(0.28, 0.52), Align::Min);
    }
    let missed = attempt.solver.as_ref().filter(|_| !attempt.is_good_enough());
    if let Some(formula) = missed.and_then(|solver| parse_formula(&solver.answer)) {
        let place = column(0.54, 0.82);
        let caption = &mut ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::left_to_right(Align::Center)));
        let caption = text(caption, words.attempt_solver(), Type::Small, colours.muted).rect;
        Formula::new(&formula.tokens(), 20.0).show_at(ui, look, place.with_min_x(caption.right() + GAP), Align::Min);
    }
}
