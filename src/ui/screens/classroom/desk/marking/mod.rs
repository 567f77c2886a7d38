//! Marking: one question at a time, or whole papers in a grid.

mod by_question;
mod cursor;
mod grid;
mod grid_rows;
mod judges;
mod rows;
mod typing;

use egui::{Rect, Ui};

use super::{DeskAction, Display, Screens};
use crate::classroom::{Activity, EntrantId, Message, Room};
use crate::ui::Look;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{KEY_HEIGHT, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{choices, columns, message_card, take_top};
use by_question::ByQuestion;
use grid::MarkGrid;
use typing::TypedMarking;

#[derive(Clone, Copy, PartialEq, Eq)]
enum MarkingOrder {
    ByQuestion,
    ByPaper,
}

pub struct Marking {
    order: MarkingOrder,
    by_question: ByQuestion,
    grid: MarkGrid,
    /// Whether it is known who marks, in a contest that has judges.
    knows_the_judge: bool,
}

impl Marking {
    /// At the first answer without a mark.
    pub fn new(room: &Room) -> Self {
        let is_a_pile = matches!(room.contest().activity(), Activity::Worksheet | Activity::Quiz);
        let order = if is_a_pile { MarkingOrder::ByPaper } else { MarkingOrder::ByQuestion };
        let mut marking =
            Self { order, by_question: ByQuestion::default(), grid: MarkGrid::default(), knows_the_judge: false };
        marking.turn_to_first_gap(room);
        marking
    }

    pub fn turn_to_entrant(&mut self, entrant: EntrantId) {
        self.order = MarkingOrder::ByPaper;
        self.grid.turn_to(entrant);
    }

    pub fn turn_to_question(&mut self, place: u16) {
        self.order = MarkingOrder::ByQuestion;
        self.by_question.go_to(Some((place, EntrantId(0))));
    }

    pub fn turn_to_unmarked(&mut self, room: &Room) {
        self.by_question.turn_to_unmarked(room);
    }

    pub fn turn_to_first_gap(&mut self, room: &Room) {
        let Some((place, entrant)) = cursor::first_gap(room.contest()) else { return };
        self.by_question.go_to(Some((place, entrant)));
        self.grid.turn_to(entrant);
        // A tie-break is on nobody's paper.
        if !room.paper_places().contains(&place) {
            self.order = MarkingOrder::ByQuestion;
        }
    }

    fn ask_for_the_judge(&mut self, ui: &mut Ui, look: Look, page: Rect, live: &mut Live) {
        let room = live.room.clone();
        let Some(share) = judges::choose(ui, look, page, room.contest()) else { return };
        self.knows_the_judge = true;
        live.send(Message::MarkAs(share.as_ref().map(|share| share.judge)));
        let papers = share.map(|share| share.papers).unwrap_or_default();
        if let Some(first) = papers.into_iter().find(|id| !room.contest().has_marks(*id)) {
            self.turn_to_entrant(first);
        }
        ui.ctx().request_repaint();
    }

    pub fn is_typing(&self) -> bool {
        self.by_question.is_typing() || self.grid.is_typing()
    }

    pub fn takes_words(&self) -> bool {
        self.by_question.takes_a_reason() || self.grid.is_typing()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut page: Rect,
        live: &mut Live,
        screens: &Screens,
    ) -> Option<DeskAction> {
        let words = look.words;
        let contest = live.room.contest();
        if contest.entrants().is_empty() || contest.played().next().is_none() {
            return message_card(ui, look, page, [words.marking_empty(), words.marking_empty_detail()], 0.0, |_| None);
        }
        // Once all has been played and the stage is down, there is nothing left to give away.
        let shows_answers = screens.shows_notes || screens.display() == Display::Off && contest.is_played_out();
        if !contest.judges.is_empty() {
            if !self.knows_the_judge {
                self.ask_for_the_judge(ui, look, page, live);
                return None;
            }
            self.knows_the_judge = !judges::show_who_marks(ui, look, take_top(&mut page, height::HEADING), &live.room);
        }
        let [order, top] = columns(take_top(&mut page, KEY_HEIGHT), [Fixed(width::PANEL), Shares(1.0)]);
        let orders = [
            (MarkingOrder::ByQuestion, words.marking_by_question()),
            (MarkingOrder::ByPaper, words.marking_by_paper()),
        ];
        choices(ui, look, order, &mut self.order, &orders);
        match self.order {
            MarkingOrder::ByQuestion => self.by_question.show(ui, look, [top, page], live, screens, shows_answers),
            MarkingOrder::ByPaper => self.grid.show(ui, look, [top, page], live, shows_answers),
        }
    }
}
