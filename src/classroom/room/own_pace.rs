//! A set that pupils work through on their devices. The stage only starts, pauses and ends it.

use std::cmp::Reverse;

use super::Room;
use super::undoing::{Undoable, UnfinishedQuestion};
use crate::classroom::{Activity, Answer, ContestChange, EntrantId, Mark, Naming, StageAction, StagePhase};

impl Room {
    pub(super) fn allows_at_own_pace(&self, action: &StageAction) -> bool {
        match action {
            StageAction::Forward | StageAction::Blank => true,
            StageAction::ClickerForward => self.stage.phase == StagePhase::Ready || self.stage.overlay.is_some(),
            StageAction::Pause | StageAction::Ring => self.stage.is_busy(),
            StageAction::Uncover => self.stage.overlay.is_some(),
            StageAction::Invite => self.contest.open_door().is_some(),
            _ => false,
        }
    }

    pub(super) fn finish_question(&mut self, place: u16, entrant: EntrantId, mark: Mark) {
        if self.contest.is_handed_out() && self.contest.mark(place, entrant).is_none() {
            self.record([ContestChange::Marked { place, entrant, mark: Some(mark) }]);
            self.record(self.contest.next_for(entrant).is_none().then_some(ContestChange::Finished(entrant)));
        }
    }

    /// What a pupil with a device has not reached is a miss.
    pub(super) fn take_in(&mut self) {
        let places = (0..).take_while(|place| self.contest.asked(*place).is_some());
        let struggles = |place: &u16| {
            let marks = self.contest.asked(*place).into_iter().flat_map(|asked| asked.marks.values());
            marks.filter(|mark| mark.hints > 0 || mark.answer == Answer::Wrong).count()
        };
        let hardest = places.clone().min_by_key(|place| Reverse(struggles(place)));
        let mut unfinished = Vec::new();
        for place in places.clone() {
            for entrant in self.contest.entrants().keys().copied() {
                let draft = self.contest.handed_in(place, entrant).map(str::to_owned);
                if self.contest.mark(place, entrant).is_none() && (self.contest.has_seat(entrant) || draft.is_some()) {
                    unfinished.push(UnfinishedQuestion { place, entrant, draft });
                }
            }
        }
        let crosses = |place| self.crosses(place, self.contest.seated().map(|(id, _)| id));
        let changes: Vec<_> = places.flat_map(crosses).chain([ContestChange::TakenIn]).collect();
        self.record(changes);
        self.note(Undoable::Ended(unfinished));
        // Practice ends with the question that most needs talking over, and only a race with a podium.
        self.go_to(hardest.unwrap_or(0));
        if self.contest.activity() == Activity::Race {
            self.show_standings(Naming::Leaders);
        }
    }
}
