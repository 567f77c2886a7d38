//! The threads that join the hall to the contest's host. Keys wait for none of them.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use super::Hall;
use super::chores::{Chore, ChoreTask, Finding};
use super::hall::GRACE;
use crate::classroom::{Host, Message, is_heavy};
use crate::clock::Clock;

/// What comes in this time goes to the host, and to the disk, together.
const ROUND: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct SharedHall(Arc<Mutex<Hall>>);

impl SharedHall {
    pub fn lock(&self) -> MutexGuard<'_, Hall> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It works until it is dropped.
pub struct Clerk {
    pub hall: SharedHall,
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

/// A thread for one kind of chore. It hands on the heavy checks, if there is a thread for those.
fn worker(hall: SharedHall, for_heavy: Option<Sender<Chore>>) -> Sender<Chore> {
    let (sender, chores) = channel::<Chore>();
    std::thread::spawn(move || {
        for chore in chores {
            match (&for_heavy, &chore.task) {
                (Some(other), ChoreTask::Check(_, text)) if is_heavy(text) => drop(other.send(chore)),
                _ => {
                    let finding = catch_unwind(AssertUnwindSafe(|| chore.run())).unwrap_or(Finding::Nothing);
                    hall.lock().finish_chore(&chore, finding);
                }
            }
        }
    });
    sender
}

impl Clerk {
    pub fn start(host: Arc<Host>, clock: Clock) -> Self {
        let hall = SharedHall(Mutex::new(Hall::new(host.view(), clock.read().now)).into());
        let (shared, (stop, stopped)) = (hall.clone(), channel());
        let thread = std::thread::spawn(move || {
            let (checks, searches) =
                (worker(shared.clone(), Some(worker(shared.clone(), None))), worker(shared.clone(), None));
            let is_asking = Arc::new(AtomicBool::new(false));
            loop {
                let is_last = stopped.recv_timeout(ROUND) != Err(RecvTimeoutError::Timeout);
                // A room that closes just after a bell still hands its drafts in.
                let messages =
                    shared.lock().take_messages(clock.read().now + if is_last { GRACE } else { Duration::ZERO });
                if !messages.is_empty() {
                    host.send(Message::Devices(messages));
                }
                if is_last {
                    return;
                }
                let room = host.view();
                shared.lock().follow(room.clone(), clock.read().now);
                let chores = shared.lock().take_chores();
                for chore in chores {
                    if matches!(chore.task, ChoreTask::Check(..)) { &checks } else { &searches }.send(chore).ok();
                }
                let is_known = shared.lock().is_known_to_be_saved();
                if !is_known && !is_asking.swap(true, Ordering::Relaxed) {
                    let (hall, is_asking) = (shared.clone(), is_asking.clone());
                    host.confirm(move |is_saved| {
                        hall.lock().note_written(room, is_saved);
                        is_asking.store(false, Ordering::Relaxed);
                    });
                }
            }
        });
        Self { hall, stop, thread: Some(thread) }
    }
}

impl Drop for Clerk {
    fn drop(&mut self) {
        self.stop.send(()).ok();
        self.thread.take().map(JoinHandle::join);
        self.hall.lock().close();
    }
}
