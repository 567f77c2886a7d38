//! What stands under the question after the bell: the solver's answer bit by bit, or a pupil's.

use egui::{Align, Rect, Ui, vec2};

use super::writing::{bold, part, plain};
use crate::classroom::{Exhibit, Explanation, Reveal, Room, Ruling, Teaching};
use crate::coach::Reachability;
use crate::expr::{Step, equation};
use crate::rules::Question;
use crate::ui::Look;
use crate::ui::widgets::number_line;
use crate::ui::widgets::{Formula, Tone, verdict_heading};

const FULL: [f32; 2] = [0.0, 1.0];

pub fn paint(ui: &mut Ui, look: Look, rect: Rect, room: &Room, question: &Question) {
    let words = look.words;
    let colours = look.colours;
    let unit = rect.height();
    if let Some((Teaching::Moves(plan), reveal)) = room.teaching(room.stage().place).zip(room.revealed()) {
        return super::moves::paint(ui, look, rect, question, plan.as_ref(), reveal);
    }
    let Some((explanation, reveal)) = room.explanation(room.stage().place).zip(room.revealed()) else {
        return plain(0.1 * unit, colours.muted).write(ui, rect, &words.waiting_for(room));
    };
    let reach = words.reach(explanation.key.reach, question);
    let idea = words.explanation_idea(explanation).unwrap_or_default();
    match reveal {
        Reveal::Hint if let Some(plan) = explanation.key.plan() => {
            let reach = if explanation.key.reach == Reachability::Exact { String::new() } else { reach };
            plain(0.07 * unit, colours.warning.ink).write(ui, part(rect, FULL, [0.0, 0.11]), &reach);
            number_line(ui, look, part(rect, [0.08, 0.92], [0.12, 0.5]), question, Some(plan));
            let card = part(rect, FULL, [0.54, 0.98]);
            ui.painter().rect_filled(card, 0.06 * unit, colours.accent.wash);
            bold(0.115 * unit, colours.accent.ink).write(
                ui,
                card.shrink(0.03 * unit),
                &words.story(plan, explanation.key.answer.distance).join("\n"),
            );
        }
        Reveal::Hint => {
            plain(0.095 * unit, colours.text).write(ui, part(rect, FULL, [0.04, 0.36]), &reach);
            if !idea.is_empty() {
                let card = part(rect, FULL, [0.4, 0.92]);
                ui.painter().rect_filled(card, 0.06 * unit, colours.accent.wash);
                bold(0.125 * unit, colours.accent.ink).write(ui, card.shrink(0.05 * unit), &idea);
            }
        }
        Reveal::Steps(count) => {
            plain(0.075 * unit, colours.muted).write(ui, part(rect, FULL, [0.0, 0.14]), &idea);
            steps(ui, look, part(rect, FULL, [0.16, 1.0]), question, &explanation.steps, count);
        }
        Reveal::Answer => {
            answer(ui, look, part(rect, FULL, [0.0, 0.42]), question, explanation);
            let top = if explanation.key.reach == Reachability::Exact { 0.45 } else { 0.55 };
            if explanation.key.reach != Reachability::Exact {
                plain(0.065 * unit, colours.warning.ink).write(ui, part(rect, FULL, [0.43, top]), &reach);
            }
            steps(ui, look, part(rect, FULL, [top, 1.0]), question, &explanation.steps, explanation.steps.len());
        }
        Reveal::Ways => {
            answer(ui, look, part(rect, FULL, [0.0, 0.3]), question, explanation);
            bold(0.065 * unit, colours.muted).write(ui, part(rect, FULL, [0.31, 0.41]), &words.other_ways());
            // Formulas of nine digits need a line each.
            let rows = if question.numbers().len() > 6 { 4 } else { 2 + usize::from(explanation.ways.len() > 6) };
            for (way, place) in
                explanation.ways.iter().zip(grid(part(rect, FULL, [0.41, 1.0]), explanation.ways.len(), rows))
            {
                let tokens = question.written(equation(&way.solution.formula, Some(way.solution.value)));
                Formula::new(&tokens, 0.12 * unit).show_at(
                    ui,
                    look,
                    place.shrink2(vec2(0.08 * unit, 0.0)),
                    Align::Center,
                );
            }
        }
    }
}

fn answer(ui: &mut Ui, look: Look, card: Rect, question: &Question, explanation: &Explanation) {
    let answer = &explanation.key.answer;
    let tint = if answer.distance == 0 { look.colours.good } else { look.colours.warning };
    ui.painter().rect_filled(card, 0.14 * card.height(), tint.wash);
    let tokens = question.written(equation(&answer.formula, Some(answer.value)));
    Formula::new(&tokens, 0.5 * card.height()).show_at(
        ui,
        look,
        card.shrink2(vec2(0.1, 0.02) * card.height()),
        Align::Center,
    );
}

/// Places for so many things, down each column in turn.
fn grid(rect: Rect, count: usize, most_rows: usize) -> impl Iterator<Item = Rect> {
    let columns = count.div_ceil(most_rows).max(1);
    let rows = count.div_ceil(columns).max(1);
    let size = rect.size() / vec2(columns as f32, rows as f32);
    (0..count).map(move |index| {
        Rect::from_min_size(rect.min + size * vec2((index / rows) as f32, (index % rows) as f32), size)
    })
}

/// The first `count`, each where it will stand once all are shown.
fn steps(ui: &mut Ui, look: Look, rect: Rect, question: &Question, steps: &[Step], count: usize) {
    let most_rows = if rect.height() < 0.25 * rect.width() { 3 } else { 4 };
    for (index, (step, place)) in steps.iter().zip(grid(rect, steps.len(), most_rows)).take(count).enumerate() {
        if index + 1 == count && count < steps.len() {
            ui.painter().rect_filled(place, 0.14 * place.height(), look.colours.accent.wash);
        }
        let size = (0.62 * place.height()).min(0.2 * rect.height());
        Formula::new(&question.written(step.tokens()), size).show_at(
            ui,
            look,
            place.shrink2(vec2(0.4 * size, 0.0)),
            Align::Center,
        );
    }
}

pub fn exhibit(ui: &mut Ui, look: Look, rect: Rect, question: &Question, exhibit: &Exhibit) {
    let words = look.words;
    let verdict = &exhibit.judgement.verdict;
    let unit = rect.height();
    let place = part(rect, FULL, [0.0, 0.48]);
    match &exhibit.judgement.formula {
        Some(formula) => {
            let (place, written) =
                place.split_top_bottom_at_fraction(if exhibit.text.contains('=') { 0.76 } else { 1.0 });
            // The formula is only one side of what the pupil wrote.
            if written.height() > 0.0 {
                plain(0.085 * unit, look.colours.text).write(ui, written, &words.exhibit_written(&exhibit.text));
            }
            let tokens = question.written(equation(formula, verdict.legal().and_then(|legal| legal.short_value())));
            Formula::new(&tokens, 0.22 * unit).foul(verdict.span()).show_at(ui, look, place, Align::Center);
        }
        None => plain(0.18 * unit, look.colours.text).write(ui, place, &exhibit.text),
    }
    let cautions = words.cautions(verdict).join(" ");
    let ((tone, title), detail) = match &exhibit.ruling {
        Some((Ruling::Award, reason)) => ((Tone::Good, words.exhibit_awarded()), reason.clone()),
        Some((Ruling::Deny, reason)) => ((Tone::Bad, words.exhibit_denied()), reason.clone()),
        None if exhibit.is_rejected => ((Tone::Bad, words.mark_rejected()), cautions),
        None => (verdict_heading(words, verdict.into()), format!("{} {cautions}", words.verdict(verdict, question))),
    };
    let card = part(rect, FULL, [0.5, 1.0]);
    let tint = tone.tint(look);
    ui.painter().rect_filled(card, 0.06 * unit, tint.wash);
    let badge = card.left_center() + vec2(0.2 * unit, 0.0);
    ui.painter().circle_filled(badge, 0.13 * unit, tint.ink);
    tone.icon().paint(ui.painter(), badge, 0.16 * unit, look.colours.on_ink);
    let text = card.shrink(0.025 * unit).with_min_x(badge.x + 0.2 * unit);
    bold(0.13 * unit, tint.ink).aligned(Align::Min).write(ui, part(text, FULL, [0.0, 0.44]), &title);
    plain(0.08 * unit, look.colours.text).aligned(Align::Min).write(ui, part(text, FULL, [0.44, 1.0]), detail.trim());
}
