//! First to call: who has called, whether they were right, and the point that follows.

use super::Room;
use crate::classroom::{Activity, Answer, Answering, Call, ContestChange, EntrantId, Exhibit, Overlay, StagePhase};
use crate::coach::Outcome;
use crate::practice::Moment;
use crate::rules::FoulCode;

impl Room {
    pub fn caller(&self) -> Option<EntrantId> {
        if let StagePhase::Called { team, .. } = self.stage.phase { Some(team) } else { None }
    }

    /// The team that has the point for the question on the stage.
    pub fn winner(&self) -> Option<EntrantId> {
        if !self.contest.activity().is_first_to_call() {
            return None;
        }
        self.scores.questions.get(&self.stage.place)?.scorers.first().copied()
    }

    pub(super) fn may_call(&self, team: EntrantId) -> bool {
        let is_playing = self.contest.activity().has_teams() && self.contest.entrants().contains_key(&team);
        let is_open = self.contest.activity().is_first_to_call()
            && matches!(self.stage.phase, StagePhase::Running { .. } | StagePhase::Called { .. });
        is_playing && (self.stage.is_over() || is_open && !self.stage.out.contains(&team))
    }

    pub(super) fn call(&mut self, team: EntrantId, now: Moment) {
        if self.stage.is_busy() {
            self.stage.phase = StagePhase::Called { team, left: self.stage.time_left(now) };
        } else if self.contest.activity() == Activity::WarmUp(Answering::InTeams) {
            let place = self.stage.place;
            let has_point = self.scores.scored(self.stage.place, team);
            self.record([ContestChange::Marked {
                place,
                entrant: team,
                mark: (!has_point).then(|| Answer::Exact.into()),
            }]);
        } else if self.winner() == Some(team) {
            self.give_point(None);
        } else {
            self.give_point(Some(team));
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
                if is_anyone_left { self.stage.run(left, now) } else { self.stage.run_out(now) }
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
