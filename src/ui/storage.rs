//! One thread does all reading and writing, in the order it was asked for.

use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use egui::Context;

use super::job::Job;
use crate::classroom::{Change, ContestId, LibraryChange};
use crate::coach::Record;
use crate::store::{Archive, Holdings, Problem, ProfileChange, ProfileId, Profiles, Settings, SettingsFile};

/// What could not be written is tried again this often, so that freeing some room is enough.
const RETRY_AFTER: Duration = Duration::from_secs(3);

struct Files {
    profiles: Profiles,
    settings: SettingsFile,
    archive: Archive,
}

impl Files {
    fn flush(&mut self) -> Result<(), Problem> {
        let archive = self.archive.flush();
        self.profiles.flush().and(archive)
    }
}

type Task = Box<dyn FnOnce(&mut Files) -> Result<(), Problem> + Send>;

/// Owns the thread, and hears of its problems.
pub struct Storage {
    clerk: Clerk,
    thread: Option<JoinHandle<()>>,
    reports: Receiver<Problem>,
    problem: Option<Problem>,
    /// Each problem is told once.
    dismissed: Vec<Problem>,
}

/// Hands the thread its work, from any window.
#[derive(Clone)]
pub struct Clerk {
    context: Context,
    /// `None` ends the thread.
    tasks: Sender<Option<Task>>,
}

impl Storage {
    /// The settings are read at once, since the first frame depends on them.
    pub fn open(context: &Context, folder: &Path) -> (Self, Settings) {
        let mut files = Files {
            profiles: Profiles::new(folder),
            settings: SettingsFile::new(folder),
            archive: Archive::new(folder),
        };
        let settings = files.settings.load();
        let ((tasks, queue), (reporter, reports)) = (channel::<Option<Task>>(), channel());
        let window = context.clone();
        let thread = std::thread::spawn(move || {
            let mut has_failed = false;
            loop {
                match queue.recv_timeout(if has_failed { RETRY_AFTER } else { Duration::MAX }) {
                    Ok(Some(task)) => {
                        if let Err(problem) = task(&mut files) {
                            has_failed = true;
                            reporter.send(problem).ok();
                            window.request_repaint();
                        }
                    }
                    Err(RecvTimeoutError::Timeout) => has_failed = files.flush().is_err(),
                    Ok(None) | Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        let (clerk, problem) = (Clerk { context: context.clone(), tasks }, settings.clone().err());
        (Self { clerk, thread: Some(thread), reports, problem, dismissed: Vec::new() }, settings.unwrap_or_default())
    }

    pub fn clerk(&self) -> &Clerk {
        &self.clerk
    }

    pub fn problem(&mut self) -> Option<&Problem> {
        if self.problem.is_none() {
            self.problem = self.reports.try_iter().find(|problem| !self.dismissed.contains(problem));
        }
        self.problem.as_ref()
    }

    pub fn dismiss_problem(&mut self) {
        self.dismissed.extend(self.problem.take());
    }
}

/// Closing the window waits for what is still being written.
impl Drop for Storage {
    fn drop(&mut self) {
        self.clerk.queue(Files::flush);
        self.clerk.tasks.send(None).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

impl Clerk {
    fn queue(&self, task: impl FnOnce(&mut Files) -> Result<(), Problem> + Send + 'static) {
        self.tasks.send(Some(Box::new(task))).ok();
    }

    fn read<T: Send + 'static>(&self, read: impl FnOnce(&mut Files) -> T + Send + 'static) -> Job<T> {
        let (job, finish) = Job::pending(&self.context);
        let cancel = job.cancel_switch();
        self.queue(move |files| {
            // Nobody waits for a dropped job, and saving must not wait behind it.
            if !cancel.is_cancelled() {
                finish(read(files));
            }
            Ok(())
        });
        job
    }

    /// Finishes when the record is on the disk, or has failed to get there.
    pub fn save_record(&self, profile: ProfileId, record: Record) -> Job<()> {
        let (job, finish) = Job::pending(&self.context);
        self.queue(move |files| {
            let saved = files.profiles.journal(profile).add([record]);
            finish(());
            saved
        });
        job
    }

    pub fn save_settings(&self, before: Settings, after: Settings) {
        self.queue(move |files| files.settings.save(&before, &after));
    }

    pub fn change_profiles(&self, change: ProfileChange) {
        self.queue(move |files| files.profiles.change(change));
    }

    pub fn with_profiles<T: Send + 'static>(&self, work: impl FnOnce(&mut Profiles) -> T + Send + 'static) -> Job<T> {
        self.read(|files| work(&mut files.profiles))
    }

    pub fn change_contest(&self, id: ContestId, changes: Vec<Change>) {
        self.queue(move |files| files.archive.change_contest(id, changes));
    }

    pub fn change_library(&self, change: LibraryChange) {
        self.queue(move |files| files.archive.change_library(change));
    }

    /// `digest` runs on the thread too.
    pub fn read_archive<T: Send + 'static>(&self, digest: impl FnOnce(Holdings) -> T + Send + 'static) -> Job<T> {
        self.read(|files| digest(files.archive.read()))
    }
}
