//! Runs with no front end. The player here does what the window and a seat do, on one thread and with no files.

mod coaching;
mod lessons;
mod practice;
mod room;
mod simulation;
mod timed;
mod training;

use std::time::Duration;

use jiff::ZonedDateTime;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Cheer, Request, Run, RunDice, RunEvent, Training};
use crate::coach::tests::FIRST_DAY;
use crate::coach::{Attempt, Day, JournalRecord, Ledger, Review};
use crate::course::{Outfit, next_move};
use crate::expr::parse_formula;
use crate::games::Level;
use crate::i18n::{Language, Words};
use crate::practice::OptionChange;
use crate::practice::{Moment, Options};
use crate::rules::Question;
use crate::solver::{Cancel, solve};
use crate::view::{Action, EndView, Footer, ResultView, RoundView, RunView};
use crate::work::{Job, Task, TaskResult};

pub struct Player {
    pub run: Run,
    pub now: Moment,
    date: ZonedDateTime,
    pub journal: Vec<Attempt>,
    /// All else that was stored.
    pub records: Vec<JournalRecord>,
    pub cheers: Vec<Cheer>,
    pub level: Option<Level>,
    pub outfit: Option<Outfit>,
    /// While it is set, attempts are not answered.
    pub is_disk_slow: bool,
}

fn words() -> Words {
    Words::plain(Language::English)
}

pub fn dice(seed: u64) -> RunDice {
    RunDice { questions: StdRng::seed_from_u64(seed), ids: StdRng::seed_from_u64(!seed) }
}

/// As a Web Worker would do it: the task and its result both travel as JSON.
pub fn finish_as_json(Job { task, promise }: Job) {
    promise.keep_with(|cancel| {
        let task: Task = serde_json::from_str(&serde_json::to_string(&task).unwrap()).unwrap();
        let result: TaskResult = task.run(cancel)?;
        Some(serde_json::from_str(&serde_json::to_string(&result).unwrap()).unwrap())
    });
}

impl Player {
    pub fn new(training: impl Training + 'static) -> Self {
        Self::with(Box::new(training), Options::default(), Vec::new())
    }

    pub fn with(training: Box<dyn Training>, options: Options, journal: Vec<Attempt>) -> Self {
        Self::of(Run::new(training, options, dice(journal.len() as u64)), journal)
    }

    pub fn of(run: Run, journal: Vec<Attempt>) -> Self {
        Self::on_day(run, journal, FIRST_DAY)
    }

    pub fn on_day(run: Run, journal: Vec<Attempt>, day: Day) -> Self {
        let mut player = Self {
            run,
            now: Moment::ZERO,
            date: jiff::Timestamp::from_second(86_400 * i64::from(day.0) + 43_200)
                .unwrap()
                .to_zoned_datetime(jiff::tz::TimeZone::UTC),
            journal,
            records: Vec::new(),
            cheers: Vec::new(),
            level: None,
            outfit: None,
            is_disk_slow: false,
        };
        player.settle();
        player
    }

    /// Does all that the run asks for, until it asks for no more.
    fn settle(&mut self) {
        loop {
            self.run.advance(self.now, &self.date);
            let requests = self.run.take_requests();
            let jobs = self.run.take_jobs();
            if requests.is_empty() && jobs.is_empty() {
                return;
            }
            requests.into_iter().for_each(|request| self.obey(request));
            jobs.into_iter().for_each(finish_as_json);
        }
    }

    fn obey(&mut self, request: Request) {
        match request {
            Request::ReadHistory => self.run.handle(RunEvent::History(self.review().into()), self.now),
            Request::StoreAttempt(attempt) => {
                self.journal.push(*attempt);
                if !self.is_disk_slow {
                    self.run.handle(RunEvent::Stored, self.now);
                }
            }
            Request::Store(record) => self.records.push(record),
            Request::Cheer(cheer) => self.cheers.push(cheer),
            Request::Change(OptionChange::Level(level)) => self.level = Some(level),
            Request::Wear(outfit) => self.outfit = Some(outfit),
            Request::Change(_) => {}
        }
    }

    pub fn review(&self) -> Review {
        let mut ledger = Ledger::default();
        ledger.take(self.journal.iter().cloned().map(JournalRecord::from).chain(self.records.clone()).collect());
        ledger.review()
    }

    pub fn send(&mut self, event: RunEvent) {
        self.run.handle(event, self.now);
        self.settle();
    }

    pub fn act(&mut self, action: Action) {
        self.send(RunEvent::Act(action));
    }

    pub fn wait(&mut self, seconds: f64) {
        self.now += Duration::from_secs_f64(seconds);
        self.settle();
    }

    pub fn view(&self) -> RunView<'_> {
        self.run.view(words(), self.now)
    }

    pub fn round(&self) -> RoundView {
        let RunView::Round(round) = self.view() else { panic!("no round shows") };
        *round
    }

    pub fn result(&self) -> (ResultView, Footer) {
        let RunView::Result(result, footer) = self.view() else { panic!("no result shows") };
        (*result, footer)
    }

    pub fn end(&self) -> EndView {
        let RunView::End(end) = self.view() else { panic!("no summary shows") };
        *end
    }

    /// Skips a lesson's diagrams, and sits through the draw.
    pub fn question(&mut self) -> Question {
        if matches!(self.view(), RunView::Idea(_)) {
            self.act(Action::Skip);
        }
        while self.round().question.is_being_drawn {
            self.wait(0.3);
        }
        self.run.round().unwrap().question().clone()
    }

    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|key| self.act(Action::Type(key)));
    }

    pub fn hand_in(&mut self, answer: &str) {
        self.write(answer);
        self.act(Action::HandIn);
    }

    /// On the first tiles it taps them, and says what each step makes.
    pub fn give(&mut self, answer: &str) {
        if !self.run.round().unwrap().is_on_first_tiles() {
            return self.hand_in(answer);
        }
        let answer = parse_formula(answer).unwrap();
        for _ in 0..20 {
            let Some(round) = self.run.round().filter(|round| !round.is_over()) else { return self.wait(0.5) };
            match round.stated() {
                Some(_) => self.write(&round.last_result().unwrap()),
                None => self.act(next_move(round.question(), round.workings(), &answer).into()),
            }
        }
        panic!("{answer} cannot be built");
    }

    pub fn solve(&mut self) {
        let question = self.question();
        self.wait(1.0);
        self.give(&solve(&question, &Cancel::default()).unwrap().plain.unwrap().answer());
    }

    /// Follows the pointer, as far as it leads.
    pub fn follow_the_pointer(&mut self) {
        self.question();
        self.act(Action::Hint);
        while let RunView::Round(round) = self.view()
            && let Some(pointed) = round.pointed
        {
            self.act(pointed);
        }
    }

    pub fn give_up(&mut self) {
        self.question();
        self.act(Action::GiveUp);
    }

    pub fn go_on(&mut self) {
        self.wait(3.0);
        self.act(Action::Next);
    }
}
