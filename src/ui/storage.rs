//! One thread does all reading and writing, in the order it was asked for.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use egui::Context;
use egui::mutex::Mutex;

use super::background::{report_failure, watcher};
use crate::classroom::{Contest, ContestChange, ContestId, LibraryChange, PictureUse, SchoolChange};
use crate::clock::Clock;
use crate::coach::JournalRecord;
use crate::formats::{ProfileChange, ProfileId, Settings};
use crate::store::{Folder, Home, Problem, Profiles};
use crate::work::{Pending, pending};

/// What could not be written is tried again this often, so that freeing some room is enough.
const RETRY_AFTER: Duration = Duration::from_secs(3);

type Task = Box<dyn FnOnce(&mut Folder) -> Result<(), Problem> + Send>;

enum Report {
    Problem(Problem),
    /// Everything that had to wait is on the disk now.
    CaughtUp,
}

/// Owns the thread, and hears of its problems.
pub struct Storage {
    handle: StorageHandle,
    thread: Option<JoinHandle<()>>,
    reports: Receiver<Report>,
    untold: Vec<Problem>,
    /// Each problem is told once, for as long as it lasts.
    dismissed: Vec<Problem>,
}

/// Hands the thread its work, from any window.
#[derive(Clone)]
pub struct StorageHandle {
    context: Context,
    /// `None` ends the thread.
    tasks: Sender<Option<Task>>,
}

/// This window's right to change a contest. No other window can open it until this is dropped.
pub struct ContestLock {
    id: ContestId,
    storage: StorageHandle,
    /// Changes that come while the disk is busy go into one write.
    waiting: Arc<Mutex<Vec<ContestChange>>>,
}

/// `None` where the contest has been removed.
pub type Opened = Result<Option<(Contest, ContestLock)>, Problem>;

fn serve(mut files: Folder, queue: &Receiver<Option<Task>>, context: &Context, reporter: &Sender<Report>) {
    let report = |report| {
        reporter.send(report).ok();
        context.request_repaint();
    };
    files.repair().into_iter().map(Report::Problem).for_each(report);
    let mut retry: Option<Instant> = None;
    loop {
        // A steady stream of other tasks must not put it off.
        if retry.take_if(|due| *due <= Instant::now()).is_some() {
            match files.flush() {
                Ok(()) => report(Report::CaughtUp),
                Err(_) => retry = Some(Instant::now() + RETRY_AFTER),
            }
        }
        match queue.recv_timeout(retry.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()))) {
            // A fault in one task must not end all saving.
            Ok(Some(task)) => match catch_unwind(AssertUnwindSafe(|| task(&mut files))) {
                Ok(Ok(())) => {}
                Ok(Err(problem)) => {
                    let is_stuck = files.flush().is_err();
                    retry = retry.or(is_stuck.then(|| Instant::now() + RETRY_AFTER));
                    if is_stuck || !problem.kind.may_pass() {
                        report(Report::Problem(problem));
                    }
                }
                Err(_) => report_failure(context),
            },
            Err(RecvTimeoutError::Timeout) => {}
            Ok(None) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl Storage {
    /// The settings are read at once, since the first frame depends on them.
    pub fn open(context: &Context, folder: &Path, clock: Clock) -> (Self, Settings) {
        let files = Folder::new(Home::with_clock(folder, move || clock.date().timestamp()));
        let (settings, problem) = files.settings.load();
        let (tasks, queue) = channel();
        let (reporter, reports) = channel();
        let window = context.clone();
        let thread = Some(std::thread::spawn(move || serve(files, &queue, &window, &reporter)));
        let handle = StorageHandle { context: context.clone(), tasks };
        (Self { handle, thread, reports, untold: Vec::from_iter(problem), dismissed: Vec::new() }, settings)
    }

    pub fn handle(&self) -> &StorageHandle {
        &self.handle
    }

    pub fn problem(&mut self) -> Option<&Problem> {
        for report in self.reports.try_iter() {
            match report {
                Report::Problem(problem) if self.dismissed.contains(&problem) || self.untold.contains(&problem) => {}
                Report::Problem(problem) => self.untold.push(problem),
                Report::CaughtUp => {
                    for problems in [&mut self.untold, &mut self.dismissed] {
                        problems.retain(|problem| !problem.kind.may_pass());
                    }
                }
            }
        }
        self.untold.first()
    }

    pub fn dismiss_problem(&mut self) {
        self.dismissed.extend(self.untold.drain(..self.untold.len().min(1)));
    }
}

/// Closing the window waits for what is still being written.
impl Drop for Storage {
    fn drop(&mut self) {
        self.handle.queue(Folder::flush);
        self.handle.tasks.send(None).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

impl StorageHandle {
    fn queue(&self, task: impl FnOnce(&mut Folder) -> Result<(), Problem> + Send + 'static) {
        self.tasks.send(Some(Box::new(task))).ok();
    }

    pub fn with_folder<T: Send + 'static>(&self, work: impl FnOnce(&mut Folder) -> T + Send + 'static) -> Pending<T> {
        let (result, promise) = pending();
        let promise = promise.watched_by(watcher(&self.context));
        self.queue(move |files| {
            promise.keep_with(|_| Some(work(files)));
            Ok(())
        });
        result
    }

    /// Finishes when the record is on the disk, or has failed to get there.
    pub fn save_record(&self, profile: ProfileId, record: JournalRecord) -> Pending<()> {
        let (result, promise) = pending();
        let promise = promise.watched_by(watcher(&self.context));
        self.queue(move |files| {
            let saved = files.profiles.journal(profile).add([record]);
            promise.keep(());
            saved
        });
        result
    }

    /// Waits until all work so far is on the disk, or has failed to get there.
    pub fn save_all_now(&self) -> Result<(), Problem> {
        let (sender, result) = channel();
        self.queue(move |files| {
            sender.send(files.flush_work()).ok();
            Ok(())
        });
        result.recv().unwrap_or(Ok(()))
    }

    pub fn save_settings(&self, before: Settings, after: Settings) {
        self.queue(move |files| files.settings.save(&before, &after));
    }

    pub fn change_profiles(&self, change: ProfileChange) {
        self.queue(move |files| files.profiles.change(change));
    }

    pub fn with_profiles<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Profiles) -> T + Send + 'static,
    ) -> Pending<T> {
        self.with_folder(|files| work(&mut files.profiles))
    }

    pub fn begin_contest(&self, id: ContestId) -> ContestLock {
        self.queue(move |files| {
            files.archive.begin_contest(id);
            Ok(())
        });
        ContestLock { id, storage: self.clone(), waiting: Arc::default() }
    }

    pub fn open_contest(&self, id: ContestId) -> Pending<Opened> {
        let storage = self.clone();
        self.with_folder(move |files| {
            Ok(files
                .archive
                .open_contest(id)?
                .map(|contest| (contest, ContestLock { id, storage, waiting: Arc::default() })))
        })
    }

    pub fn change_library(&self, change: LibraryChange) {
        self.queue(move |files| files.archive.change_library(change));
    }

    pub fn change_school(&self, changes: Vec<SchoolChange>) {
        self.queue(move |files| files.archive.school.change(changes));
    }

    /// No bytes take the picture away.
    pub fn set_picture(&self, picture: PictureUse, bytes: Arc<Vec<u8>>) {
        self.queue(move |files| files.archive.school.set_picture(picture, &bytes));
    }
}

impl ContestLock {
    pub fn store(&self, changes: Vec<ContestChange>) {
        let id = self.id;
        let waiting = self.waiting.clone();
        waiting.lock().extend(changes);
        self.storage.queue(move |files| {
            let changes = std::mem::take(&mut *waiting.lock());
            files.archive.change_contest(id, changes)
        });
    }

    /// Tells, once it is known, whether all changes so far are on the disk.
    pub fn confirm(&self, tell: impl FnOnce(bool) + Send + 'static) {
        let id = self.id;
        self.storage.queue(move |files| {
            tell(files.archive.is_saved(id));
            Ok(())
        });
    }
}

impl Drop for ContestLock {
    fn drop(&mut self) {
        let id = self.id;
        self.storage.queue(move |files| files.archive.close_contest(id));
    }
}
