//! First to call: who has called, whether they were right, and the point that follows.

use std::time::Duration;

use super::Room;
use crate::classroom::{Answer, Answering, Call, ContestChange, EntrantId, Exhibit, Overlay, StagePhase};
use crate::coach::Outcome;
use crate::practice::Moment;
use crate::rules::FoulCode;

impl Room {
    pub fn caller(&self) -> Option<EntrantId> {
        if let StagePhase::Called { team, .. } = self.stage.phase { Some(team) } else { None }
    }

    /// The team that has the point for the question on the stage.
    pub fn winner(&self) -> Option<EntrantId> {
        let scorers = &self.scores.questions.get(&self.stage.place)?.scorers;
        scorers.first().copied().filter(|_| self.contest.plan().answering == Answering::FirstToCall)
    }

    pub(super) fn may_call(&self, team: EntrantId) -> bool {
        let is_playing = self.contest.plan().answering.has_teams() && self.contest.entrants().contains_key(&team);
        let is_open = self.contest.plan().answering == Answering::FirstToCall
            && matches!(self.stage.phase, StagePhase::Running { .. } | StagePhase::Called { .. });
        is_playing && (self.stage.is_over() || is_open && !self.stage.out.contains(&team))
    }

    pub(super) fn call(&mut self, team: EntrantId, now: Moment) {
        match self.stage.time_left(now) {
            Some(left) => self.stage.phase = StagePhase::Called { team, left },
            None if self.contest.plan().answering == Answering::InTeams => {
                let (place, has_point) = (self.stage.place, self.scores.scored(self.stage.place, team));
                self.record([ContestChange::Marked {
                    place,
                    entrant: team,
                    mark: (!has_point).then(|| Answer::Exact.into()),
                }]);
            }
            None => self.give_point(Some(team).filter(|team| self.winner() != Some(*team))),
        }
    }

    pub(super) fn rule(&mut self, call: Call, now: Moment) {
        let StagePhase::Called { team, left } = self.stage.phase else { return };
        let has_solution =
            self.explanation(self.stage.place).is_none_or(|explanation| explanation.key.answer.distance == 0);
        match call {
            Call::Withdrawn => self.stage.run(left, now),
            Call::Right => self.win(team, now),
            Call::NoSolution if !has_solution => self.win(team, now),
            Call::Wrong | Call::NoSolution => {
                self.stage.out.push(team);
                let is_anyone_left = self.stage.out.len() < self.contest.entrants().len();
                self.stage.run(if is_anyone_left { left } else { Duration::ZERO }, now);
            }
        }
    }

    /// Shows an answer. If it is a caller's, the referee rules on the call, unless the teacher mistyped it.
    pub(super) fn exhibit(&mut self, exhibit: Box<Exhibit>, now: Moment) {
        match Outcome::from(&exhibit.judgement.verdict) {
            _ if self.caller().is_none() => {}
            Outcome::Foul(FoulCode::Syntax) => {}
            Outcome::Exact => self.rule(Call::Right, now),
            _ => {
                self.rule(Call::Wrong, now);
                self.stage.pause(now);
            }
        }
        self.stage.overlay = Some(Overlay::Exhibit(exhibit));
    }

    fn win(&mut self, team: EntrantId, now: Moment) {
        self.stage.phase = StagePhase::Over { rang: Some(now), revealed: 0 };
        self.record([ContestChange::Rang { place: self.stage.place }]);
        self.give_point(Some(team));
    }

    fn give_point(&mut self, team: Option<EntrantId>) {
        let place = self.stage.place;
        let taken = self.winner().map(|entrant| ContestChange::Marked { place, entrant, mark: None });
        let given = team.map(|entrant| ContestChange::Marked { place, entrant, mark: Some(Answer::Exact.into()) });
        self.record(taken.into_iter().chain(given));
    }
}
