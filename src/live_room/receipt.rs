//! What the contest says of one entrant.

use super::sheet::Sheet;
use crate::classroom::{Contest, EntrantId, Mark, Room, SeatToken};
use crate::rules::Question;

/// The contest as it is, and as far as it has been written.
#[derive(Clone, Copy)]
pub struct RoomState<'a> {
    pub room: &'a Room,
    pub written: &'a Contest,
    /// Whether writing it worked.
    pub is_saved: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    pub name: String,
    pub points: u64,
    pub may_leave: bool,

    /// The rest is about the question of the sheet. This answer is on the disk.
    pub handed_in: Option<String>,
    pub is_unmarked: bool,
    pub mark: Option<Mark>,
    /// In a tie-break, an answer scores and earns nothing.
    pub has_scored: bool,
    pub earned: u64,
    /// A nearer answer on paper may yet take those points.
    pub is_provisional: bool,
    pub may_answer: bool,
    /// Its call was wrong.
    pub is_out: bool,
    /// Its answer did not get through, and the teacher may still take it.
    pub is_cut_off: bool,
}

impl Receipt {
    pub fn read(state: RoomState, id: EntrantId, token: &SeatToken, sheet: Option<&Sheet>) -> Self {
        let room = state.room;
        let standing = room.scores().standings.iter().find(|standing| standing.entrant == id);
        let mut receipt = Self {
            name: room.contest().entrants().get(&id).map(|entrant| entrant.name.clone()).unwrap_or_default(),
            points: standing.map_or(0, |standing| standing.points),
            may_leave: room.may_leave(id),
            ..Self::default()
        };
        if let Some(sheet) = sheet {
            receipt.read_question(state, id, token, sheet.place);
        }
        receipt
    }

    fn read_question(&mut self, state: RoomState, id: EntrantId, token: &SeatToken, place: u16) {
        let RoomState { room, written, is_saved } = state;
        let contest = room.contest();
        // A new number may not have been written yet.
        let written_id = if written.seat(id) == Some(token) { id } else { written.seated_with(token).unwrap_or(id) };
        if is_saved && written.question(place) == contest.question(place) {
            self.handed_in = written.handed_in(place, written_id).map(str::to_owned);
        }
        self.is_unmarked = contest.handed_in(place, id).is_some();
        // At the pupil's own pace, the mark is what says that an answer has arrived.
        self.mark = contest.mark(place, id).cloned();
        if self.mark.is_some() && contest.is_handed_out() && written.is_handed_out() {
            self.mark = written.mark(place, written_id).cloned();
        }
        self.has_scored = room.scores().scored(place, id);
        self.earned = room.scores().earned(contest, place, id);
        self.is_provisional = room.scores().questions.get(&place).is_some_and(|tally| tally.unread_papers > 0);
        self.may_answer = room.may_answer(place, id);
        self.is_out = room.stage().place == place && room.stage().out.contains(&id);
        let is_a_miss =
            |mark: &Mark, question: &Question| mark.ruling.is_none() && mark.answer.distance(question).is_none();
        self.is_cut_off = room.was_cut_off(place, id)
            && self
                .mark
                .as_ref()
                .zip(contest.question(place))
                .is_none_or(|(mark, question)| room.late_answer(place, id).is_some() && is_a_miss(mark, question));
    }
}
