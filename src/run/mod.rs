//! A pupil's run, from its first card or question to its summary. Events and the time go in. Views, records to store
//! and tasks come out, and a front end does nothing else.

mod current;
mod ending;
mod facts;
mod idea;
mod record;
mod room;
mod rounds;
mod summary;
#[cfg(test)]
pub mod tests;
mod today;
mod training;
pub mod trainings;
mod views;

use std::time::Duration;

use jiff::ZonedDateTime;
use rand::Rng;
use rand::rngs::StdRng;

pub use current::CurrentRound;
pub use record::{PupilHistory, RunRecord};
pub use room::RoomMark;
pub use rounds::DEAF_AFTER_HAND_IN;
pub use training::{AfterLastRound, Prize, Training};

use crate::coach::{Attempt, Day, JournalRecord, Reviewed, RunId};
use crate::course::Outfit;
use crate::debrief::Debrief;
use crate::editor::Edit;
use crate::practice::{Absence, Conditions, FormulaEvent, Moment, OptionChange, Options, Race, SplitEvent};
use crate::view::Action;
use crate::work::{Job, Jobs};
use current::{Playing, with_round};
use ending::Conclusion;
use facts::Sitting;
use idea::ShownIdea;
use rounds::NextQuestion;
use today::WhenAllIsDone;

/// A pupil who is caught by the bell is still typing, so keys do nothing for this long.
const DEAF_AFTER_BELL: Duration = Duration::from_millis(1_200);
/// How long a second press has to confirm that a contest or a sprint should stop.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(3);

pub enum RunEvent {
    Act(Action),
    /// Selecting and pasting, which only a keyboard and a mouse can do.
    Edit(Edit),
    Move(SplitEvent),
    /// The run has been out of sight until now.
    CameBack(Absence),
    /// The answer to [`Request::ReadHistory`].
    History(PupilHistory),
    /// The answer to [`Request::StoreAttempt`], whether or not the disk took it.
    Stored,
}

/// What a run needs from its front end, in order.
#[derive(Debug)]
pub enum Request {
    ReadHistory,
    /// No result shows before this is answered.
    StoreAttempt(Box<Attempt>),
    Store(JournalRecord),
    Cheer(Cheer),
    Change(OptionChange),
    Wear(Outfit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheer {
    Right,
    Feat,
    LessonDone,
    /// A new rank, or a personal best.
    Best,
}

/// The chance in a run.
pub struct RunDice {
    pub questions: StdRng,
    /// Never seeded alike twice, since records from many runs meet in one journal.
    pub ids: StdRng,
}

enum Step {
    /// Until the history says which part of Today is next.
    Planning(WhenAllIsDone),
    /// Until the history that it needs has come.
    Preparing,
    Facts(Box<Sitting>),
    Introduction,
    Idea(ShownIdea),
    Dealing,
    Round,
    Result(Box<Debrief>),
    /// Its conclusion is known once the history has this run in it.
    End(Option<Box<Conclusion>>),
    Left,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dealer {
    Training,
    /// With how many questions the room has, if it has an end.
    Room(Option<usize>),
}

pub struct Run {
    training: Box<dyn Training>,
    dealer: Dealer,
    /// Whether it leads on to the next part of Today.
    is_of_today: bool,
    /// The pupil's options, before the training overruled any.
    chosen: Options,
    record: RunRecord,
    race: Race,
    dice: RunDice,
    history: PupilHistory,
    /// How many readings of the history are on their way.
    readings: usize,
    step: Step,
    steps_taken: u64,
    /// How many questions have been started.
    started: usize,
    current: Option<CurrentRound>,
    /// Dealt while the question before it is played.
    next: Option<NextQuestion>,
    deaf_until: Moment,
    stop_asked: Option<Moment>,
    /// In a contest the next question follows the bell, even one that rang while nobody looked.
    unseen_bell: Option<Moment>,
    requests: Vec<Request>,
    jobs: Jobs,
}

impl Run {
    pub fn new(training: Box<dyn Training>, chosen: Options, dice: RunDice) -> Self {
        let mut run = Self::unbegun(training, chosen, dice);
        run.read_history();
        run
    }

    fn unbegun(training: Box<dyn Training>, chosen: Options, mut dice: RunDice) -> Self {
        let options = training.options(chosen);
        let record = RunRecord {
            id: RunId(dice.ids.next_u64()),
            game: training.game().unwrap_or(options.level.game()),
            options,
            attempts: Vec::new(),
            seen: Vec::new(),
        };
        Self {
            training,
            dealer: Dealer::Training,
            is_of_today: false,
            race: Race::default(),
            chosen,
            record,
            dice,
            history: PupilHistory::default(),
            readings: 0,
            step: Step::Preparing,
            steps_taken: 0,
            started: 0,
            current: None,
            next: None,
            deaf_until: Moment::ZERO,
            stop_asked: None,
            unseen_bell: None,
            requests: Vec::new(),
            jobs: Jobs::default(),
        }
    }

    /// Call [`Self::advance`] after it.
    pub fn handle(&mut self, event: RunEvent, now: Moment) {
        match (event, &mut self.step, &mut self.current) {
            (RunEvent::Act(action), ..) => self.act(action, now),
            (RunEvent::History(history), ..) => {
                self.history = history;
                self.readings = self.readings.saturating_sub(1);
            }
            (RunEvent::CameBack(_), Step::Facts(sitting), _) => sitting.quiz.restart_clock(now),
            (RunEvent::CameBack(absence), Step::Round, Some(current)) => {
                with_round!(&mut current.playing, round => round.come_back(absence, now))
            }
            (RunEvent::Edit(edit), Step::Round, Some(CurrentRound { playing: Playing::Formula(round), .. })) => {
                round.send(FormulaEvent::Edit(edit), now)
            }
            (RunEvent::Move(event), Step::Round, Some(current)) => current.make_move(event, now),
            (RunEvent::Stored, _, Some(CurrentRound { ended: Some(ended), .. })) => ended.is_stored = true,
            _ => {}
        }
    }

    fn act(&mut self, action: Action, now: Moment) {
        match (action, &self.step) {
            _ if self.dealer != Dealer::Training => self.act_in_the_room(action, now),
            (_, Step::Left) => {}
            (_, Step::End(_)) => self.act_at_the_end(action, now),
            (Action::Stop, Step::Result(_)) if self.is_deaf(now) => {}
            (Action::Stop, _) if self.must_ask_before_stopping(now) => self.stop_asked = Some(now),
            (Action::Stop | Action::Back, _) => self.stop(now),
            (_, Step::Facts(_)) => self.act_on_a_fact(action, now),
            (_, Step::Idea(_)) => self.act_on_the_idea(action, now),
            (Action::Choose(row, choice), Step::Introduction) if self.started == 0 => self.choose(row, choice),
            (Action::Next, Step::Introduction) if !self.is_deaf(now) => self.go_to(Step::Dealing),
            (_, Step::Round) => self.act_in_the_round(action, now),
            (_, Step::Result(_)) => self.act_on_the_result(action, now),
            _ => {}
        }
    }

    /// Lets time pass and takes in the work that is done. Returns whether that has changed what there is to see.
    pub fn advance(&mut self, now: Moment, date: &ZonedDateTime) -> bool {
        let mut has_news = false;
        loop {
            let before = self.steps_taken;
            match &mut self.step {
                Step::Planning(done) => {
                    let done = *done;
                    self.begin_the_next_part(done, Day::of(date))
                }
                Step::Preparing => self.prepare(now, date),
                Step::Facts(_) => self.store_fact_answers(date),
                Step::Dealing => self.start_round(now),
                Step::Round => has_news |= self.advance_round(now, date),
                Step::Result(debrief) => has_news |= debrief.advance(&mut self.jobs),
                Step::End(None) => self.conclude(Day::of(date)),
                Step::Introduction | Step::Idea(_) | Step::End(Some(_)) | Step::Left => {}
            }
            if self.steps_taken == before {
                return has_news;
            }
            has_news = true;
        }
    }

    fn prepare(&mut self, now: Moment, date: &ZonedDateTime) {
        if self.readings > 0 && self.training.needs_history() {
            return;
        }
        let today = Day::of(date);
        self.training.prepare(&self.record, &self.history, today);
        if let Some((id, attempts)) = self.training.carried_on(&self.history) {
            self.carry_on(id, attempts);
        }
        self.renew_the_race();
        match self.training.sitting(&self.history) {
            Some((kind, facts)) if self.started == 0 => self.begin_facts(kind, facts, today, now),
            _ => self.begin_questions(),
        }
    }

    fn carry_on(&mut self, id: RunId, attempts: Vec<Reviewed>) {
        self.record.id = id;
        self.record.seen = attempts.iter().map(|reviewed| reviewed.attempt.question.fingerprint()).collect();
        self.record.attempts = attempts;
        self.started = self.record.first_tries().count();
    }

    fn renew_the_race(&mut self) {
        if self.dealer == Dealer::Training {
            let attempts: Vec<&Attempt> = self.record.first_tries().map(|reviewed| &*reviewed.attempt).collect();
            self.race = Race::of(&self.training.racers(&self.record), &attempts, self.length(), &self.history.review);
        }
    }

    fn begin_questions(&mut self) {
        self.deal_next();
        if self.conditions() == Conditions::Practice {
            self.go_to_the_question()
        } else {
            self.go_to(Step::Introduction)
        }
    }

    /// A choice deals the first question afresh.
    fn choose(&mut self, row: usize, choice: usize) {
        self.training.choose(row, choice);
        self.record.options = self.training.options(self.chosen);
        self.deal_next();
    }

    fn go_to(&mut self, step: Step) {
        self.step = step;
        self.steps_taken += 1;
    }

    fn read_history(&mut self) {
        if self.dealer == Dealer::Training {
            self.readings += 1;
            self.requests.push(Request::ReadHistory);
        }
    }

    fn conditions(&self) -> Conditions {
        self.training.conditions(&self.record)
    }

    fn length(&self) -> Option<usize> {
        let of_the_room = if let Dealer::Room(questions) = self.dealer { questions } else { None };
        self.training.length(&self.record).into_iter().chain(of_the_room).min()
    }

    pub fn is_finished(&self) -> bool {
        self.length().is_some_and(|length| self.record.first_tries().count() >= length)
    }

    /// The clock runs on while it asks.
    fn must_ask_before_stopping(&self, now: Moment) -> bool {
        self.conditions() != Conditions::Practice && self.started > 0 && !self.is_asking_to_stop(now)
    }

    fn is_asking_to_stop(&self, now: Moment) -> bool {
        self.stop_asked.is_some_and(|asked| now <= asked + TIME_TO_CONFIRM)
    }

    /// Whether keys and clicks that would turn the page do nothing yet.
    pub fn is_deaf(&self, now: Moment) -> bool {
        now < self.deaf_until
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.jobs.take()
    }

    pub fn record(&self) -> &RunRecord {
        &self.record
    }
}
