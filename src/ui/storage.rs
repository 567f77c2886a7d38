//! One thread does all reading and writing, in the order it was asked for.

use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use egui::Context;

use super::job::Job;
use crate::classroom::{Change, ContestId, LibraryChange};
use crate::coach::Record;
use crate::store::{
    Archive, Holdings, Problem, ProblemKind, ProfileChange, ProfileId, Profiles, Settings, SettingsFile,
};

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

enum Report {
    Failed(Problem),
    /// Every record that had to wait is on the disk now.
    CaughtUp,
}

/// Owns the thread, and hears of its problems.
pub struct Storage {
    clerk: Clerk,
    thread: Option<JoinHandle<()>>,
    reports: Receiver<Report>,
    untold: Vec<Problem>,
    /// Each problem is told once, for as long as it lasts.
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
            let mut is_behind = false;
            loop {
                let report = match queue.recv_timeout(if is_behind { RETRY_AFTER } else { Duration::MAX }) {
                    Ok(Some(task)) => {
                        let Err(problem) = task(&mut files) else { continue };
                        // Settings fail without leaving anything to catch up on.
                        is_behind |= files.flush().is_err();
                        Report::Failed(problem)
                    }
                    Err(RecvTimeoutError::Timeout) if files.flush().is_err() => continue,
                    Err(RecvTimeoutError::Timeout) => {
                        is_behind = false;
                        Report::CaughtUp
                    }
                    Ok(None) | Err(RecvTimeoutError::Disconnected) => return,
                };
                reporter.send(report).ok();
                window.request_repaint();
            }
        });
        let (clerk, untold) = (Clerk { context: context.clone(), tasks }, Vec::from_iter(settings.clone().err()));
        (Self { clerk, thread: Some(thread), reports, untold, dismissed: Vec::new() }, settings.unwrap_or_default())
    }

    pub fn clerk(&self) -> &Clerk {
        &self.clerk
    }

    pub fn problem(&mut self) -> Option<&Problem> {
        for report in self.reports.try_iter() {
            match report {
                Report::Failed(problem) if self.dismissed.contains(&problem) || self.untold.contains(&problem) => {}
                Report::Failed(problem) => self.untold.push(problem),
                Report::CaughtUp => {
                    for problems in [&mut self.untold, &mut self.dismissed] {
                        problems.retain(|problem| !matches!(problem.kind, ProblemKind::CannotWrite(_)));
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
