//! Which answer is being marked, and the order in which the others come.

use crate::classroom::{Contest, EntrantId};

/// One entrant's answer to the question at one place.
pub type Cell = (u16, EntrantId);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum MarkingOrder {
    #[default]
    ByQuestion,
    ByEntrant,
}

#[derive(Clone, Copy)]
pub struct Cursor {
    pub order: MarkingOrder,
    pub cell: Cell,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { order: MarkingOrder::default(), cell: (0, EntrantId(0)) }
    }
}

impl Cursor {
    /// The cells that show together: one question's, or one entrant's.
    pub fn page(self, contest: &Contest) -> Vec<Cell> {
        let (place, entrant) = self.cell;
        match self.order {
            MarkingOrder::ByQuestion => {
                contest.field(place).filter(|_| contest.has_rung(place)).map(|(id, _)| (place, id)).collect()
            }
            MarkingOrder::ByEntrant => {
                let places = contest.played().map(|(place, _)| place);
                places
                    .filter(|place| contest.field(*place).any(|(id, _)| id == entrant))
                    .map(|place| (place, entrant))
                    .collect()
            }
        }
    }

    /// The first cell of every page.
    pub fn pages(self, contest: &Contest) -> Vec<Cell> {
        let mut places = contest.played().map(|(place, _)| place);
        match self.order {
            MarkingOrder::ByQuestion => {
                places.filter_map(|place| Some((place, contest.field(place).next()?.0))).collect()
            }
            MarkingOrder::ByEntrant => places
                .next()
                .into_iter()
                .flat_map(|place| contest.field(place).map(move |(id, _)| (place, id)))
                .collect(),
        }
    }

    /// The first answer without a mark, in this order.
    pub fn first_gap(self, contest: &Contest) -> Option<Cell> {
        let mut cells = self.pages(contest).into_iter().flat_map(|cell| Self { cell, ..self }.page(contest));
        cells.find(|(place, entrant)| contest.mark(*place, *entrant).is_none())
    }

    /// The first cell of the page so many further on.
    pub fn turned(self, contest: &Contest, pages: isize) -> Option<Cell> {
        let all = self.pages(contest);
        let is_here = |(place, entrant): &Cell| {
            if self.order == MarkingOrder::ByQuestion { *place == self.cell.0 } else { *entrant == self.cell.1 }
        };
        all.get(all.iter().position(is_here)?.checked_add_signed(pages)?).copied()
    }

    pub fn moved(self, contest: &Contest, rows: isize) -> Option<Cell> {
        let page = self.page(contest);
        page.get(page.iter().position(|cell| *cell == self.cell)?.checked_add_signed(rows)?).copied()
    }

    /// Itself, or the nearest thing where its question or entrant has gone. `None` while there is nothing to mark.
    pub fn settled(self, contest: &Contest) -> Option<Cell> {
        let page = self.page(contest);
        let here = page.iter().find(|cell| **cell == self.cell).or(page.first());
        here.copied().or_else(|| self.pages(contest).first().copied())
    }
}
