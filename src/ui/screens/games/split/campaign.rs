//! The campaign: a row of puzzles for each idea, with the stars won so far.

use egui::{Align, Align2, Rect, Ui, Vec2, vec2};

use crate::coach::Review;
use crate::run::trainings::Campaign;
use crate::solver::split::{Puzzle, Stars, campaign};
use crate::ui::Look;
use crate::ui::screen::Go;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, columns, paint_star, paint_stars, pressable, strip, take_bottom, take_top, text,
};

pub fn show(ui: &mut Ui, look: Look, mut page: Rect, review: &Review) -> Option<Go> {
    let words = look.words;
    let foot = take_bottom(&mut page, KEY_HEIGHT);
    let is_begun = |puzzle: &Puzzle| review.unfinished(&puzzle.question).is_some();
    let next = Campaign::next(review).and_then(|Campaign(place)| Some((place, Puzzle::all().nth(place)?.1)));
    let height = (page.height() + GAP) / campaign().len() as f32 - GAP;
    let mut chosen = None;
    let mut number = 0;
    for chapter in campaign() {
        let [title, row] = columns(take_top(&mut page, height), [Fixed(width::LABEL), Shares(1.0)]);
        let [name, _] = words.chapter(chapter.idea);
        cell(ui, title, name, Type::Strong, look.colours.text);
        let width = (row.width() + GAP) / chapter.puzzles.len() as f32;
        for (column, puzzle) in chapter.puzzles.iter().enumerate() {
            let rect = Rect::from_min_size(row.min + vec2(column as f32 * width, 0.0), vec2(width - GAP, height));
            let is_next = next.is_some_and(|(place, _)| place == number);
            number += 1;
            if puzzle_card(ui, look, rect, number, puzzle, review.stars(&puzzle.question), is_next) {
                chosen = Some(number - 1);
            }
        }
    }
    let won: usize =
        Puzzle::all().filter_map(|(_, puzzle)| review.stars(&puzzle.question)).map(|stars| stars as usize).sum();
    strip(ui, foot, Align::Min, |ui| {
        let (_, place) = ui.allocate_space(Vec2::splat(icon_size::LARGE));
        paint_star(ui, look, place.center(), icon_size::LARGE);
        text(ui, words.campaign_stars(won, number * Stars::Three as usize), Type::Strong, look.colours.text);
    });
    if let Some((place, puzzle)) = next {
        let name = if is_begun(puzzle) { words.campaign_resume(place + 1) } else { words.campaign_play(place + 1) };
        let is_pressed = strip(ui, foot, Align::Max, |ui| Button::primary(name).icon(Icon::Play).pressed(ui, look));
        chosen = chosen.or(is_pressed.then_some(place));
    }
    chosen.map(|place| Go::play(Campaign(place)))
}

fn puzzle_card(
    ui: &Ui,
    look: Look,
    rect: Rect,
    number: usize,
    puzzle: &Puzzle,
    stars: Option<Stars>,
    is_next: bool,
) -> bool {
    let name = look.words.campaign_card(number, puzzle.question.to_string(), stars.map_or(0, |stars| stars as usize));
    let style = if is_next { Style::Selected } else { Style::Plain };
    let (response, ink) = pressable(ui, look, rect, ui.scope_id().with(("puzzle", number)), &name, style);
    let start = puzzle.question.numbers().iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    let at = |down: f32| rect.center() + vec2(0.0, down * rect.height().min(height::PICTURE));
    ui.painter().text(at(-0.3), Align2::CENTER_CENTER, start, Type::Small.font(), look.colours.muted);
    ui.painter().text(
        at(-0.02),
        Align2::CENTER_CENTER,
        format!("→ {}", puzzle.question.goal()),
        Type::Heading.font(),
        ink,
    );
    paint_stars(ui, look, at(0.3), icon_size::SMALL, stars);
    response.clicked()
}
