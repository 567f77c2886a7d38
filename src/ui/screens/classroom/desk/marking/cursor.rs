//! Which answer is being marked, question by question.

use crate::classroom::{Contest, EntrantId, Scores};

/// One entrant's answer to the question at one place.
pub type Cell = (u16, EntrantId);

/// The cells of one question.
pub fn page(contest: &Contest, place: u16) -> Vec<Cell> {
    if !contest.is_played(place) {
        return Vec::new();
    }
    contest.field(place).map(|(id, _)| (place, id)).collect()
}

/// The first cell of every question that counts.
pub fn pages(contest: &Contest) -> Vec<Cell> {
    let counted = contest.played().filter(|(_, asked)| !asked.is_void);
    counted.filter_map(|(place, _)| Some((place, contest.field(place).next()?.0))).collect()
}

/// The first answer without a mark.
pub fn first_gap(contest: &Contest) -> Option<Cell> {
    let mut cells = pages(contest).into_iter().flat_map(|(place, _)| page(contest, place));
    cells.find(|(place, entrant)| contest.mark(*place, *entrant).is_none())
}

/// The first miss from this cell on whose value is wanted.
pub fn lacking_value(scores: &Scores, from: Cell) -> Option<Cell> {
    let tallies = scores.questions.range(from.0..);
    tallies.flat_map(|(place, tally)| tally.lacking_values.iter().map(|id| (*place, *id))).find(|cell| *cell >= from)
}

/// The next answer from this cell on that is the teacher's to mark. What came from a device has its mark already.
pub fn on_paper(contest: &Contest, from: Cell) -> Option<Cell> {
    let later =
        pages(contest).into_iter().filter(|(place, _)| *place >= from.0).flat_map(|(place, _)| page(contest, place));
    later
        .filter(|cell| *cell >= from)
        .find(|(place, entrant)| contest.was_on_paper(*place, *entrant) || contest.mark(*place, *entrant).is_none())
}

/// The first cell of the question so many further on.
pub fn turned(contest: &Contest, from: Cell, by: isize) -> Option<Cell> {
    let all = pages(contest);
    all.get(all.iter().position(|(place, _)| *place == from.0)?.checked_add_signed(by)?).copied()
}

pub fn moved(contest: &Contest, from: Cell, rows: isize) -> Option<Cell> {
    let page = page(contest, from.0);
    page.get(page.iter().position(|cell| *cell == from)?.checked_add_signed(rows)?).copied()
}

/// The cell itself, or the nearest thing where its question or entrant has gone. `None` if there is none at all.
pub fn settled(contest: &Contest, cell: Cell) -> Option<Cell> {
    let page = page(contest, cell.0);
    let pages = pages(contest);
    if pages.iter().any(|first| first.0 == cell.0) {
        page.iter().find(|own| **own == cell).or(page.first()).copied()
    } else {
        pages.first().copied()
    }
}
