//! The standings, a page at a time.

use egui::{Align, Rect, Ui};

use super::scene::WIDE;
use super::writing::{bold, part, plain};
use crate::classroom::{Naming, Room, Stage};
use crate::i18n::Words;
use crate::ui::Look;
use crate::ui::widgets::paint_medal;

/// Why the standings are not final, or how a tie was broken.
fn remark(words: Words, room: &Room) -> Option<String> {
    let scores = room.scores();
    match (room.due_tie(), scores.unmarked_answers()) {
        (Some(tied), _) => Some(words.standings_tied(tied.len())),
        (None, 0) if let Some(wanted) = words.values_wanted(scores) => Some(wanted),
        (None, 0) => scores.standings.iter().any(|one| one.tie_break.is_some()).then(|| words.paper_tie_break_note()),
        (None, unmarked) => Some(words.standings_unmarked(unmarked)),
    }
}

pub fn paint(ui: &Ui, look: Look, rect: Rect, room: &Room, page: usize, naming: Naming) {
    let words = look.words;
    let colours = look.colours;
    let contest = room.contest();
    let scores = room.scores();
    let unit = rect.height();
    if scores.standings.is_empty() || !contest.activity().has_places() {
        if room.papers_to_mark() > 0 {
            plain(0.07 * unit, colours.muted).write(ui, part(rect, WIDE, [0.62, 0.76]), &words.stage_hand_in());
        }
        return bold(0.15 * unit, colours.text).write(ui, part(rect, WIDE, [0.3, 0.62]), &words.stage_the_end());
    }
    let named = room.named(naming);
    let is_final = !scores.is_provisional(contest);
    let title = if is_final { words.paper_results() } else { words.standings_so_far() };
    bold(0.075 * unit, colours.text).aligned(Align::Min).write(ui, part(rect, [0.04, 0.58], [0.025, 0.125]), &title);
    if contest.is_played_out()
        && let Some(remark) = remark(words, room)
    {
        plain(0.036 * unit, colours.muted).aligned(Align::Min).write(ui, part(rect, WIDE, [0.12, 0.175]), &remark);
    }
    if named.is_empty() {
        plain(0.06 * unit, colours.muted).write(ui, part(rect, WIDE, [0.3, 0.7]), &words.standings_no_leader());
    }
    let pages = named.len().div_ceil(Stage::STANDINGS_PER_PAGE);
    let mut note = words.standings_out_of(scores.possible);
    if pages > 1 {
        note = format!("{note} · {}", words.paper_page(page + 1, pages));
    }
    plain(0.04 * unit, colours.muted).aligned(Align::Max).write(ui, part(rect, [0.58, 0.96], [0.04, 0.11]), &note);
    let has_medals = contest.is_played_out() && room.is_marked();
    let step = 0.805 / named.len().clamp(6, Stage::STANDINGS_PER_PAGE) as f32;
    let shown = named.iter().skip(page * Stage::STANDINGS_PER_PAGE).take(Stage::STANDINGS_PER_PAGE);
    for (index, standing) in shown.enumerate() {
        let Some(entrant) = contest.entrants().get(&standing.entrant) else { continue };
        let row = part(rect, WIDE, [0.185 + step * index as f32, 0.185 + step * (index as f32 + 0.9)]);
        let height = row.height();
        let column = |left, right| part(row, [left, right], [0.0, 1.0]);
        ui.painter().rect_filled(
            row,
            0.22 * height,
            if standing.rank <= 3 { colours.accent.wash } else { colours.card },
        );
        bold(0.62 * height, colours.accent.ink).write(ui, column(0.005, 0.08), &standing.rank.to_string());
        let name_end = if entrant.school.is_empty() { 0.7 } else { 0.48 };
        let name = words.entrant_name(contest, standing.entrant);
        bold(0.58 * height, colours.text).aligned(Align::Min).write(ui, column(0.09, name_end), &name);
        plain(0.38 * height, colours.muted).aligned(Align::Min).write(ui, column(0.49, 0.7), &entrant.school);
        if has_medals && let Some(medal) = standing.medal {
            paint_medal(ui, look, part(row, [0.71, 0.845], [0.22, 0.78]), medal);
        }
        let points = if standing.tie_break.is_some() { [0.0, 0.68] } else { [0.0, 1.0] };
        bold(0.62 * height, colours.text).aligned(Align::Max).write(
            ui,
            part(row, [0.85, 0.985], points),
            &standing.points.to_string(),
        );
        if let Some(won) = standing.tie_break {
            plain(0.26 * height, colours.muted).aligned(Align::Max).write(
                ui,
                part(row, [0.85, 0.985], [0.62, 1.0]),
                &words.stage_tie_break_won(won),
            );
        }
    }
}
