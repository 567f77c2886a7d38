mod activities;
mod calling;
pub mod conflicts;
mod contest;
mod corrections;
mod gradebook;
mod homework;
mod host;
mod meet;
mod papers;
mod school;
mod stage;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::games::Level;
use crate::practice::Moment;
use crate::rules::Question;
use crate::solver::Cancel;

/// A room with its clock and dice, and everything that it has asked to have stored.
pub struct Teacher {
    pub room: Room,
    pub stored: Vec<ContestChange>,
    now: Moment,
    rng: StdRng,
    heard: Vec<Signal>,
}

pub fn set_of(level: Level, questions: &[&str]) -> QuestionSet {
    let questions = questions.iter().map(|text| Question::parse(level.game(), text).unwrap()).collect();
    QuestionSet { id: SetId(1), name: "Set".to_owned(), level, questions, code: None, answers: Vec::new() }
}

pub fn plan_of(level: Level, questions: &[&str]) -> ContestPlan {
    let mut plan = ContestPlan::standard(level);
    plan.draw_from(set_of(level, questions));
    plan
}

impl Teacher {
    pub fn new(plan: ContestPlan, names: &[impl AsRef<str>]) -> Self {
        let title = Some("วันคณิตศาสตร์ 2569".to_owned());
        let begun = jiff::civil::datetime(2026, 12, 26, 9, 0, 0, 0);
        let mut room = Room::begin(Header { id: ContestId(0xc0ffee), title, begun, plan }, Vec::new());
        assert!(
            room.enter(
                names.iter().map(|name| Entrant::new(name.as_ref(), "โรงเรียนบ้านน้ำใส").unwrap().into()).collect()
            )
        );
        Self { room, stored: Vec::new(), now: Moment::ZERO, rng: StdRng::seed_from_u64(1), heard: Vec::new() }
    }

    fn wait(&mut self, seconds: f64) {
        self.now += Duration::from_secs_f64(seconds);
        while let Some(request) = self.room.deal_request(None) {
            self.room.deliver(request.run(&mut self.rng, &Cancel::default()).unwrap());
        }
        self.heard.extend(self.room.advance(self.now));
        self.stored.extend(self.room.take_changes());
    }

    fn act(&mut self, action: StageAction) {
        self.room.act(action, self.now);
        self.wait(0.0);
    }

    /// With the clicker's one key, from wherever the stage is to just after the next bell. Returns the place.
    pub fn play_question(&mut self) -> u16 {
        while !self.room.stage().is_busy() {
            self.act(StageAction::Forward);
        }
        while !self.room.stage().is_over() {
            self.wait(1.0);
            if !self.room.stage().has_clock() {
                self.act(StageAction::Ring);
            }
        }
        self.wait(1.0);
        self.room.stage().place
    }

    /// One text for each entrant in the field, as typed in marking. `x` is wrong.
    pub fn mark(&mut self, place: u16, typed: &[&str]) {
        let question = self.room.contest().question(place).unwrap().clone();
        let field: Vec<_> = self.room.contest().field(place).map(|(id, _)| id).collect();
        assert_eq!(field.len(), typed.len());
        for (id, text) in field.into_iter().zip(typed) {
            let answer = if *text == "x" { Answer::Wrong } else { Answer::read(&question, text).unwrap() };
            self.room.mark(place, id, Some(answer));
        }
        self.wait(0.0);
    }

    fn scorers(&self, place: u16) -> Vec<u32> {
        self.room.scores().questions[&place].scorers.iter().map(|id| id.0).collect()
    }

    /// As after a crash: with nothing but what was stored.
    fn reopen(&mut self) {
        self.room = Room::resume(Contest::replay(self.stored.clone()).unwrap());
    }
}

/// Two questions, marked: gold, gold, and no medal.
pub fn finished_contest(names: [&str; 3]) -> Contest {
    finished(names).room.contest().clone()
}

pub fn finished(names: [&str; 3]) -> Teacher {
    let mut teacher = Teacher::new(plan_of(Level::Three, &["1 2 3 4 -> 50", "9 8 7 6 -> 54"]), &names);
    for typed in [["(3+4)^2+1", "50", "49"], ["53", "55", "x"]] {
        let place = teacher.play_question();
        teacher.mark(place, &typed);
    }
    teacher
}
