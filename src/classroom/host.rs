//! The one owner of an open contest. It takes messages and publishes views of the room, and a thread of its own keeps
//! the clock going, so the bell rings whether or not any window is drawn.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::room::{Delivery, Judged};
use super::{
    Answer, Conflict, ContestChange, ContestPlan, Cue, Door, Entrant, EntrantId, Exhibit, FromDevices, Listed,
    PaperMarks, Room, Ruling, Signal,
};
use crate::clock::Clock;
use crate::solver::Cancel;

/// How late a signal may sound.
const TICK: Duration = Duration::from_millis(20);

/// What a client asks of the host.
#[derive(Clone, Debug)]
pub enum Message {
    Cue(Cue),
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
}

/// What a host needs from outside. It stands for the lock on the contest too, which ends when it is dropped.
pub trait Venue: Send {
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
    /// A message may have started the clock.
    Message,
    /// `None` where the work failed, here and for an answer.
    Dealt(Option<Delivery>),
    Exhibited(Option<(u16, Box<Exhibit>)>),
    Judged(Option<Judged>),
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
    venue: Box<dyn Venue>,
    clock: Clock,
    sleeps: u32,
    rng: StdRng,
    watched: Option<u16>,
    is_muted: bool,
    is_dealing: bool,
    /// It stays set after a failure, which would only happen again.
    is_judging: bool,
    news: Sender<News>,
    cancel: Cancel,
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Host {
    pub fn start(room: Room, venue: Box<dyn Venue>, clock: Clock, rng: StdRng) -> Self {
        let (news, inbox) = channel();
        let state = Arc::new(Mutex::new(State {
            room,
            view: None,
            venue,
            sleeps: clock.read().sleeps,
            clock,
            rng,
            watched: None,
            is_muted: false,
            is_dealing: false,
            is_judging: false,
            news: news.clone(),
            cancel: Cancel::default(),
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
        self.news.send(News::Message).ok();
    }

    /// The room as it is now. A view never changes.
    pub fn view(&self) -> Arc<Room> {
        let state = &mut *lock(&self.state);
        state.update();
        state.view.get_or_insert_with(|| state.room.clone().into()).clone()
    }

    /// Tells whether the views that have been read so far are on the disk, once that is known.
    pub fn confirm(&self, tell: impl FnOnce(bool) + Send + 'static) {
        lock(&self.state).venue.confirm(Box::new(tell));
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        lock(&self.state).cancel.cancel();
        self.news.send(News::Closed).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

fn keep_time(state: &Mutex<State>, inbox: &Receiver<News>) {
    loop {
        let is_timed = lock(state).room.stage().is_timed();
        let news = inbox.recv_timeout(if is_timed { TICK } else { Duration::MAX });
        let mut state = lock(state);
        match news {
            _ if state.cancel.is_cancelled() => return,
            Ok(News::Closed) | Err(RecvTimeoutError::Disconnected) => return,
            Ok(News::Message) | Err(RecvTimeoutError::Timeout) => {}
            Ok(News::Dealt(delivery)) => state.finish_dealing(delivery),
            Ok(News::Exhibited(Some((place, exhibit)))) if place == state.room.stage().place => {
                state.take(Message::Cue(Cue::Exhibit(exhibit)))
            }
            Ok(News::Exhibited(Some(_))) => {}
            Ok(News::Judged(Some(judged))) => state.finish_judging(judged),
            Ok(News::Exhibited(None) | News::Judged(None)) => state.venue.report_failure(),
        }
        state.update();
    }
}

impl State {
    fn take(&mut self, message: Message) {
        let (room, now) = (&mut self.room, self.clock.read().now);
        match message {
            Message::Cue(cue) => room.cue(cue, now),
            Message::Judge(text, ruling) => return self.judge(text, ruling),
            Message::Hold => room.hold(now),
            Message::Watch(place) => return self.watched = Some(place),
            Message::Mute(is_muted) => return self.is_muted = is_muted,
            Message::Mark { place, entrant, answer } => room.mark(place, entrant, answer),
            Message::MarkRest { cells, are_right } => room.mark_rest(cells, are_right),
            Message::MarkPaper(entrant, marks) => room.mark_paper(entrant, marks),
            Message::Overrule { place, entrant, reason } => room.overrule(place, entrant, reason),
            Message::Void { place, is_void } => room.void(place, is_void),
            Message::Correct { title, plan, day } => room.correct(title, *plan, day),
            Message::WithdrawTieBreak => room.withdraw_tie_break(),
            Message::Undo => room.undo(),
            Message::Redo => room.redo(),
            Message::Enter(listed) => _ = room.enter(listed),
            Message::Amend(entrants) => room.amend(entrants),
            Message::Withdraw(id) => room.withdraw(id),
            Message::BringBack(id) => room.bring_back(id),
            Message::Identify { guest, pupil } => room.identify(guest, pupil),
            Message::HandOutAgain => room.hand_out_again(now),
            Message::UndoStep => room.undo_step(now),
            Message::CountLate { place, entrant, text } => room.count_late_answer(place, entrant, text),
            Message::BreakTie => room.break_tie(),
            Message::Accept(conflict) => room.accept(&conflict),
            Message::Merge { from, into } => room.merge(from, into),
            Message::Door(door) => room.set_door(door),
            Message::FreeSeat(entrant) => room.free_seat(entrant),
            Message::Devices(messages) => messages.into_iter().for_each(|message| room.hear_devices(message)),
        }
        self.publish();
    }

    /// Lets time pass, starts the next deal, and stores what has changed.
    fn update(&mut self) {
        let (time, before) = (self.clock.read(), self.room.stage().clone());
        if std::mem::replace(&mut self.sleeps, time.sleeps) != time.sleeps {
            self.room.sleep(time.now);
        }
        let was_unbegun = self.room.contest().asked(0).is_none();
        if let Some(signal) = self.room.advance(time.now)
            && !self.is_muted
        {
            self.venue.play(signal);
        }
        if was_unbegun && self.room.contest().asked(0).is_some() {
            self.room.note_day_of_play(self.clock.date().date());
        }
        if !self.is_dealing
            && let Some(request) = self.room.deal_request(self.watched)
        {
            let mut rng = self.rng.fork();
            self.is_dealing = true;
            self.work(News::Dealt, move |cancel| request.run(&mut rng, cancel));
        }
        if !self.is_judging
            && let Some(request) = self.room.judge_request()
        {
            self.is_judging = true;
            self.work(News::Judged, |cancel| request.run(cancel));
        }
        let changes = self.room.take_changes();
        if !changes.is_empty() {
            self.venue.store(changes);
        }
        if *self.room.stage() != before {
            self.publish();
        }
    }

    fn publish(&mut self) {
        self.view = None;
        self.venue.wake_clients();
    }

    fn finish_judging(&mut self, judged: Judged) {
        self.is_judging = false;
        self.room.take_judged(judged, self.clock.read().now);
        self.publish();
    }

    fn finish_dealing(&mut self, delivery: Option<Delivery>) {
        self.is_dealing = false;
        match delivery {
            Some(delivery) => self.room.deliver(delivery),
            None => {
                self.room.give_up_dealing();
                self.venue.report_failure();
            }
        }
        self.publish();
    }

    fn judge(&self, text: String, ruling: Option<(Ruling, String)>) {
        let (place, cautions) = (self.room.stage().place, self.room.contest().plan().cautions);
        if let Some(question) = self.room.contest().question(place).cloned() {
            self.work(News::Exhibited, move |_| {
                Some((place, Exhibit { ruling, ..Exhibit::new(&question, &text, cautions) }.into()))
            });
        }
    }

    /// On a thread of its own, so that slow work never holds up the clock.
    fn work<T: 'static>(&self, news: fn(Option<T>) -> News, work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) {
        let (sender, cancel) = (self.news.clone(), self.cancel.clone());
        std::thread::spawn(move || {
            sender.send(news(catch_unwind(AssertUnwindSafe(|| work(&cancel))).unwrap_or(None))).ok()
        });
    }
}
