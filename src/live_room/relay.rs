//! The thread that joins the seating to the contest's host, and starts the seats' jobs. Keys never wait for it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use super::Seating;
use super::seating::GRACE;
use crate::classroom::Message;
use crate::clock::Clock;
use crate::host::Host;
use crate::runner::Runner;
use crate::work::Task;

/// What comes in this time goes to the host, and to the disk, together.
const ROUND: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct SharedSeating(Arc<Mutex<Seating>>);

impl SharedSeating {
    pub fn lock(&self) -> MutexGuard<'_, Seating> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It works until it is dropped.
pub struct Relay {
    pub seating: SharedSeating,
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Relay {
    pub fn start(host: Arc<Host>, clock: Clock) -> Self {
        let seating = SharedSeating(Mutex::new(Seating::new(host.view(), clock.read().now)).into());
        let shared = seating.clone();
        let (stop, stopped) = channel();
        let thread = std::thread::spawn(move || {
            // Verdicts and searches never wait for each other. The seats look for their results in every round.
            let [referee, solver] = [(); 2].map(|()| Runner::new(1, Arc::new(drop)));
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
                let jobs = shared.lock().take_jobs();
                let (verdicts, searches): (Vec<_>, Vec<_>) =
                    jobs.into_iter().partition(|job| matches!(job.task, Task::Judge(_)));
                referee.run(verdicts);
                solver.run(searches);
                let is_known = shared.lock().is_known_to_be_saved();
                if !is_known && !is_asking.swap(true, Ordering::Relaxed) {
                    let seating = shared.clone();
                    let is_asking = is_asking.clone();
                    host.confirm(move |is_saved| {
                        seating.lock().note_written(room, is_saved);
                        is_asking.store(false, Ordering::Relaxed);
                    });
                }
            }
        });
        Self { seating, stop, thread: Some(thread) }
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.stop.send(()).ok();
        self.thread.take().map(JoinHandle::join);
        self.seating.lock().close();
    }
}
