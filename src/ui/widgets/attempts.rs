//! Past attempts, as a list and as headline figures.

use egui::{Align, Pos2, Rect, Ui, vec2};

use super::Width::{Fixed, Shares};
use super::{
    Formula, Style, Tone, cell, columns, figure, list_with_rows, paint_card, paint_stars, pressable, question_text,
    seconds, strip, text, two_lines, verdict_heading, within,
};
use crate::coach::{Reviewed, Source, Try};
use crate::expr::parse_formula;
use crate::ui::Look;
use crate::ui::theme::{GAP, MARGIN, Type, height, icon_size, maths, width};
use crate::view::attempt_tone;

const ROW_HEIGHT: f32 = 60.0;

/// A row of cards, each with a name over a large value.
pub fn figures(ui: &mut Ui, look: Look, figures: &[(String, String)]) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height::FIGURES));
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

/// Returns the place of the attempt that was pressed. `at` gives an attempt, and its number if it is of a contest.
/// A contest's rows keep the solver's answers back, so that the pupil can try again first.
pub fn attempt_list<'a>(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    count: usize,
    reveal: Option<usize>,
    at: impl Fn(usize) -> (&'a Reviewed, Option<usize>),
) -> Option<usize> {
    let mut pressed = None;
    list_with_rows(ui, look, "attempts", rect, (count, ROW_HEIGHT), reveal, |ui, place, rect| {
        let name = look.words.attempt_open(at(place).0.attempt.question.to_string());
        if pressable(ui, look, rect.shrink2(vec2(0.0, 2.0)), ui.scope_id().with("open"), &name, Style::Quiet)
            .0
            .clicked()
        {
            pressed = Some(place);
        }
        let mut row = rect.shrink2(vec2(GAP, 3.0));
        let (reviewed, number) = at(place);
        if let Some(number) = number {
            let own;
            [own, row] = columns(row, [Fixed(width::ICON), Shares(1.0)]);
            figure(ui, own, number, Type::Strong, look.colours.muted);
        }
        attempt_row(ui, look, row, reviewed, number.is_none());
    });
    pressed
}

pub fn tone_badge(ui: &Ui, look: Look, centre: Pos2, tone: Tone) {
    ui.painter().circle_filled(centre, 16.0, tone.tint(look).wash);
    tone.icon().paint(ui.painter(), centre, icon_size::BODY, tone.tint(look).ink);
}

fn attempt_row(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    Reviewed { attempt, kind, is_starred, .. }: &Reviewed,
    shows_solver: bool,
) {
    let words = look.words;
    let colours = look.colours;
    let [badge, question, own, solver, star, outcome] = columns(
        rect,
        [
            Fixed(width::ROW_NUMBER),
            Fixed(width::PANEL),
            Shares(1.0),
            Shares(1.1),
            Fixed(width::ICON),
            Fixed(width::BUTTON),
        ],
    );
    tone_badge(ui, look, badge.center(), attempt_tone(words, attempt));
    let when = format!("{} · {}", words.game(attempt.question.game()), words.date_and_time(attempt.local_time()));
    two_lines(ui, look, question.shrink2(vec2(0.0, 3.0)), &question_text(&attempt.question), &when);
    if attempt.has_moves() {
        let [stars, calculations] = columns(own.union(solver), [Fixed(width::FIGURE), Shares(1.0)]);
        paint_stars(ui, look, stars.center(), icon_size::BODY, attempt.stars());
        let counts =
            format!("{} · {}", words.split_calculations(attempt.calculations()), words.split_par(attempt.par()));
        cell(ui, calculations, counts, Type::Body, colours.text);
    } else if let Some(formula) = attempt.answer.as_deref().and_then(parse_formula) {
        Formula::new(&formula.tokens(), maths::BODY).show_at(ui, look, own, Align::Min);
    }
    if shows_solver
        && !attempt.is_good_enough()
        && !attempt.has_moves()
        && let Some(found) = &attempt.solver
        && let Some(formula) = parse_formula(&found.answer)
    {
        let distance = found.distance;
        let caption = if distance == 0 { words.attempt_solver() } else { words.attempt_closest(distance) };
        let caption = strip(ui, solver, Align::Min, |ui| text(ui, caption, Type::Small, colours.muted));
        let place = solver.with_min_x(caption.rect.right() + GAP);
        Formula::new(&formula.tokens(), maths::SMALL).show_at(ui, look, place, Align::Min);
    }
    if *is_starred {
        super::paint_star(ui, look, star.center(), icon_size::BODY);
        super::describe(ui, star, "star", &words.attempt_starred());
    }
    let note = match kind {
        _ if attempt.is_guided() => Some(words.attempt_guided()),
        _ if !attempt.hints.is_empty() && !attempt.is_late() => Some(words.attempt_hints(attempt.hints.len())),
        _ if attempt.wrong_tries > 0 => Some(words.attempt_wrong_tries(attempt.wrong_tries)),
        Try::Unaided if matches!(attempt.source, Source::Mock(_)) => Some(words.mock_title()),
        Try::Drill if attempt.source.is_of_the_course() => None,
        Try::Unaided => None,
        Try::Aided => Some(words.attempt_clock_stopped()),
        _ => Some(words.try_kind(*kind)),
    };
    let notes: Vec<String> = note
        .into_iter()
        .chain(attempt.points().map(|points| words.points(points)))
        .chain([seconds(words, Some(attempt.millis))])
        .collect();
    let (first, second) = outcome.shrink2(vec2(0.0, 5.0)).split_top_bottom_at_fraction(0.58);
    figure(ui, first, verdict_heading(words, attempt.outcome).1, Type::Strong, colours.text);
    figure(ui, second, notes.join(" · "), Type::Small, colours.muted);
}
