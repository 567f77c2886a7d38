//! The one owner of an open contest. It takes messages and publishes views of the room, and a thread of its own keeps
//! the clock going, so the bell rings whether or not any window is drawn.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use rand::rngs::StdRng;

use crate::classroom::{ContestChange, Delivery, Exhibit, Judged, Message, Room, Ruling, Signal, StageAction};
use crate::clock::Clock;
use crate::practice::Seed;
use crate::runner::Runner;
use crate::work::{Pending, task};

/// How late a signal may sound.
const TICK: Duration = Duration::from_millis(20);
/// For dealing, for marking, and for an answer on the stage, so that none waits for another.
const WORKERS: usize = 3;

/// What a host needs from outside. It stands for the lock on the contest too, which ends when it is dropped.
pub trait HostServices: Send {
    fn store(&self, changes: Vec<ContestChange>);
    /// Tells, from any thread, whether all that has been stored so far is on the disk.
    fn confirm(&self, tell: Box<dyn FnOnce(bool) + Send>);
    fn play(&self, signal: Signal);
    /// There is a new view.
    fn wake_clients(&self);
    fn report_failure(&self);
}

/// What wakes the host's thread.
enum News {
    /// A message may have started the clock, or a task may have ended.
    Change,
    Closed,
}

pub struct Host {
    state: Arc<Mutex<State>>,
    news: Sender<News>,
    thread: Option<JoinHandle<()>>,
}

struct State {
    room: Room,
    /// The room as clients last saw it. `None` once it has changed.
    view: Option<Arc<Room>>,
    services: Box<dyn HostServices>,
    clock: Clock,
    sleeps: u32,
    rng: StdRng,
    watched: Option<u16>,
    is_muted: bool,
    runner: Runner,
    dealing: Option<Pending<Delivery>>,
    judging: Option<Pending<Judged>>,
    /// Marking that has failed once would only fail again.
    has_judging_failed: bool,
    exhibiting: Option<Pending<Exhibit>>,
    /// The place of the question that it is for.
    exhibited: u16,
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Host {
    pub fn start(room: Room, services: Box<dyn HostServices>, clock: Clock, rng: StdRng) -> Self {
        let (news, inbox) = channel();
        let waker = news.clone();
        let runner = Runner::new(WORKERS, Arc::new(move |_| _ = waker.send(News::Change)));
        let state = Arc::new(Mutex::new(State {
            room,
            view: None,
            services,
            sleeps: clock.read().sleeps,
            clock,
            rng,
            watched: None,
            is_muted: false,
            runner,
            dealing: None,
            judging: None,
            has_judging_failed: false,
            exhibiting: None,
            exhibited: 0,
        }));
        lock(&state).update();
        let shared = state.clone();
        Self { state, news, thread: Some(std::thread::spawn(move || keep_time(&shared, &inbox))) }
    }

    /// Messages are taken one at a time, and the next view shows what this one did.
    pub fn send(&self, message: Message) {
        let mut state = lock(&self.state);
        state.update();
        state.take(message);
        state.update();
        self.news.send(News::Change).ok();
    }

    /// The room as it is now. A view never changes.
    pub fn view(&self) -> Arc<Room> {
        let state = &mut *lock(&self.state);
        state.update();
        state.view.get_or_insert_with(|| state.room.clone().into()).clone()
    }

    /// Tells whether the views that have been read so far are on the disk, once that is known.
    pub fn confirm(&self, tell: impl FnOnce(bool) + Send + 'static) {
        lock(&self.state).services.confirm(Box::new(tell));
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.news.send(News::Closed).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

fn keep_time(state: &Mutex<State>, inbox: &Receiver<News>) {
    loop {
        let is_timed = lock(state).room.stage().is_timed();
        match inbox.recv_timeout(if is_timed { TICK } else { Duration::MAX }) {
            Ok(News::Closed) | Err(RecvTimeoutError::Disconnected) => return,
            Ok(News::Change) | Err(RecvTimeoutError::Timeout) => lock(state).update(),
        }
    }
}

impl State {
    fn take(&mut self, message: Message) {
        match message {
            Message::Judge(text, ruling) => self.judge(text, ruling),
            Message::Watch(place) => self.watched = Some(place),
            Message::Mute(is_muted) => self.is_muted = is_muted,
            message => {
                self.room.take(message, self.clock.read().now);
                self.publish();
            }
        }
    }

    /// Takes in the tasks that are done, lets time pass, starts the next tasks, and stores what has changed.
    fn update(&mut self) {
        self.finish_dealing();
        self.finish_judging();
        self.finish_exhibiting();
        let time = self.clock.read();
        let before = self.room.stage().clone();
        if std::mem::replace(&mut self.sleeps, time.sleeps) != time.sleeps {
            self.room.sleep(time.now);
        }
        let was_unbegun = self.room.contest().asked(0).is_none();
        if let Some(signal) = self.room.advance(time.now)
            && !self.is_muted
        {
            self.services.play(signal);
        }
        if was_unbegun && self.room.contest().asked(0).is_some() {
            self.room.note_day_of_play(self.clock.date().date());
        }
        if self.dealing.is_none()
            && let Some(request) = self.room.deal_request(self.watched)
        {
            self.dealing = Some(self.runner.start(task::DealForRoom { request, seed: Seed::draw(&mut self.rng) }));
        }
        if self.judging.is_none()
            && !self.has_judging_failed
            && let Some(request) = self.room.judge_request()
        {
            self.judging = Some(self.runner.start(task::JudgeForRoom { request }));
        }
        let changes = self.room.take_changes();
        if !changes.is_empty() {
            self.services.store(changes);
        }
        if *self.room.stage() != before {
            self.publish();
        }
    }

    fn publish(&mut self) {
        self.view = None;
        self.services.wake_clients();
    }

    fn finish_dealing(&mut self) {
        let Some(ending) = ending(&mut self.dealing) else { return };
        match ending {
            Ok(delivery) => self.room.deliver(delivery),
            Err(Failure) => {
                self.room.give_up_dealing();
                self.services.report_failure();
            }
        }
        self.publish();
    }

    fn finish_judging(&mut self) {
        match ending(&mut self.judging) {
            None => {}
            Some(Ok(judged)) => {
                self.room.take_judged(judged, self.clock.read().now);
                self.publish();
            }
            Some(Err(Failure)) => {
                self.has_judging_failed = true;
                self.services.report_failure();
            }
        }
    }

    fn finish_exhibiting(&mut self) {
        match ending(&mut self.exhibiting) {
            Some(Ok(exhibit)) if self.exhibited == self.room.stage().place => {
                self.take(Message::Stage(StageAction::Exhibit(exhibit.into())))
            }
            Some(Err(Failure)) => self.services.report_failure(),
            Some(Ok(_)) | None => {}
        }
    }

    fn judge(&mut self, text: String, ruling: Option<(Ruling, String)>) {
        self.exhibited = self.room.stage().place;
        let cautions = self.room.contest().plan().cautions;
        if let Some(question) = self.room.contest().question(self.exhibited).cloned() {
            self.exhibiting = Some(self.runner.start(task::JudgeForStage { question, text, cautions, ruling }));
        }
    }
}

struct Failure;

/// `None` where no task has ended.
fn ending<T>(slot: &mut Option<Pending<T>>) -> Option<Result<T, Failure>> {
    slot.as_ref()?;
    let result = Pending::take_finished(slot);
    slot.is_none().then(|| result.ok_or(Failure))
}
