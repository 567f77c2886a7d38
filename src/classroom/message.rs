//! All that the desk, the stage and the live room can ask of an open contest.

use jiff::civil::Date;

use super::{
    Answer, Conflict, ContestPlan, Door, Entrant, EntrantId, FromDevices, HomeworkStep, JudgeId, Listed, PaperMarks,
    Room, Ruling, StageAction,
};
use crate::practice::Moment;

/// What a client asks of the host.
#[derive(Clone, Debug)]
pub enum Message {
    Stage(StageAction),
    /// An answer to the question on the stage, to show there once it has been judged. It may have been overruled.
    Judge(String, Option<(Ruling, String)>),
    /// Stops the clock, for when the room can no longer see the stage.
    Hold,
    /// A place whose question should be solved, besides the stage's.
    Watch(u16),
    Mute(bool),
    /// `None` takes the mark away.
    Mark {
        place: u16,
        entrant: EntrantId,
        answer: Option<Answer>,
    },
    /// For those of the cells that have no mark.
    MarkRest {
        cells: Vec<(u16, EntrantId)>,
        are_right: bool,
    },
    /// `None` clears the paper.
    MarkPaper(EntrantId, Option<PaperMarks>),
    Overrule {
        place: u16,
        entrant: EntrantId,
        reason: String,
    },
    Void {
        place: u16,
        is_void: bool,
    },
    Correct {
        title: String,
        plan: Box<ContestPlan>,
        day: Date,
    },
    WithdrawTieBreak,
    /// Ends the contest with the questions that have been played.
    FinishEarly,
    /// The marks from now on are this judge's.
    MarkAs(Option<JudgeId>),
    Undo,
    Redo,
    Enter(Vec<Listed>),
    /// Corrects entrants, or brings back those who withdrew.
    Amend(Vec<(EntrantId, Entrant)>),
    Withdraw(EntrantId),
    BringBack(EntrantId),
    /// This guest is that pupil of the list.
    Identify {
        guest: EntrantId,
        pupil: EntrantId,
    },
    /// Takes back the end of work at the pupils' own pace.
    HandOutAgain,
    /// Takes back the room's [last step](Room::last_step).
    UndoStep,
    BreakTie,
    /// The teacher has read of this, and leaves the contest as it is.
    Accept(Conflict),
    /// These two entrants are one.
    Merge {
        from: EntrantId,
        into: EntrantId,
    },
    Door(Door),
    FreeSeat(EntrantId),
    /// The answer of a pupil who was cut off counts after all.
    CountLate {
        place: u16,
        entrant: EntrantId,
        text: String,
    },
    Devices(Vec<FromDevices>),
    Homework(HomeworkStep),
}

impl Room {
    pub fn take(&mut self, message: Message, now: Moment) {
        match message {
            Message::Stage(action) => self.act(action, now),
            Message::Hold => self.hold(now),
            Message::Mark { place, entrant, answer } => self.mark(place, entrant, answer),
            Message::MarkRest { cells, are_right } => self.mark_rest(cells, are_right),
            Message::MarkPaper(entrant, marks) => self.mark_paper(entrant, marks),
            Message::Overrule { place, entrant, reason } => self.overrule(place, entrant, reason),
            Message::Void { place, is_void } => self.void(place, is_void),
            Message::Correct { title, plan, day } => self.correct(title, *plan, day),
            Message::WithdrawTieBreak => self.withdraw_tie_break(),
            Message::FinishEarly => self.finish_early(),
            Message::MarkAs(judge) => self.mark_as(judge),
            Message::Undo => self.undo(),
            Message::Redo => self.redo(),
            Message::Enter(listed) => _ = self.enter(listed),
            Message::Amend(entrants) => self.amend(entrants),
            Message::Withdraw(id) => self.withdraw(id),
            Message::BringBack(id) => self.bring_back(id),
            Message::Identify { guest, pupil } => self.identify(guest, pupil),
            Message::HandOutAgain => self.hand_out_again(now),
            Message::UndoStep => self.undo_step(now),
            Message::CountLate { place, entrant, text } => self.count_late_answer(place, entrant, text),
            Message::BreakTie => self.break_tie(),
            Message::Accept(conflict) => self.accept(&conflict),
            Message::Merge { from, into } => self.merge(from, into),
            Message::Door(door) => self.set_door(door),
            Message::FreeSeat(entrant) => self.free_seat(entrant),
            Message::Devices(messages) => messages.into_iter().for_each(|message| self.hear_devices(message)),
            Message::Homework(step) => self.take_homework_step(step),
            // These are for the host alone.
            Message::Judge(..) | Message::Watch(_) | Message::Mute(_) => {}
        }
    }
}
