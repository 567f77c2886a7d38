//! Pupils whose device had no connection at a bell. They are not blamed, and the teacher decides their marks.

use super::Room;
use crate::classroom::{ContestChange, EntrantId};

impl Room {
    pub fn was_cut_off(&self, place: u16, entrant: EntrantId) -> bool {
        self.cut_off.contains_key(&(place, entrant))
    }

    /// What the device sent once it was back, unless that is the answer that counts already.
    pub fn late_answer(&self, place: u16, entrant: EntrantId) -> Option<&str> {
        let late = self.cut_off.get(&(place, entrant))?.as_deref()?;
        let marked = self.contest.mark(place, entrant).and_then(|mark| mark.answer.text());
        (self.contest.handed_in(place, entrant).or(marked) != Some(late)).then_some(late)
    }

    /// The places where the entrant was cut off, and has no mark yet or a late answer that could count.
    pub fn cut_off_at(&self, entrant: EntrantId) -> Vec<u16> {
        let mut places = Vec::new();
        for (place, id) in self.cut_off.keys().copied() {
            if id == entrant && (self.has_nothing_from(place, id) || self.late_answer(place, id).is_some()) {
                places.push(place);
            }
        }
        places
    }

    /// In first to call most teams have no answer, and at their own pace pupils simply go on once they are back.
    fn minds_cuts(&self) -> bool {
        let activity = self.contest.activity();
        !activity.is_first_to_call() && !activity.is_at_own_pace()
    }

    /// Call it once those who were connected at the bell have their answers or their crosses.
    pub(super) fn note_cut_off(&mut self, place: u16) {
        if !self.minds_cuts() {
            return;
        }
        let seated: Vec<_> = self.contest.seated().map(|(id, _)| id).collect();
        for id in seated {
            if !self.contest.was_on_paper(place, id) && self.has_nothing_from(place, id) {
                self.cut_off.entry((place, id)).or_default();
            }
        }
    }

    pub(super) fn note_late(&mut self, place: u16, entrant: EntrantId, text: Option<String>) {
        let mark = self.contest.mark(place, entrant).zip(self.contest.question(place));
        let is_exact = mark.is_some_and(|(mark, question)| mark.answer.distance(question) == Some(0));
        if self.minds_cuts() && self.contest.has_rung(place) && !is_exact {
            self.cut_off.insert((place, entrant), text);
        }
    }

    /// It is then marked as any answer is. `text` is what the teacher saw.
    pub(in crate::classroom) fn count_late_answer(&mut self, place: u16, entrant: EntrantId, text: String) {
        if self.late_answer(place, entrant) == Some(&text) {
            self.cut_off.remove(&(place, entrant));
            self.record([ContestChange::HandedIn { place, entrant, text: Some(text) }]);
        }
    }
}
