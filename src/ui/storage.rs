//! One thread does all reading and writing, in the order it was asked for.

use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use egui::Context;

use super::job::Job;
use crate::coach::{Attempt, Statistics};
use crate::store::{Journal, Problem, Settings, SettingsFile};

struct Files {
    journal: Journal,
    settings: SettingsFile,
}

type Task = Box<dyn FnOnce(&mut Files) -> Result<(), Problem> + Send>;

pub struct Storage {
    context: Context,
    worker: Option<(Sender<Task>, JoinHandle<()>)>,
    reports: Receiver<Problem>,
    problem: Option<Problem>,
    /// Each problem is told once.
    dismissed: Vec<Problem>,
}

impl Storage {
    /// The settings are read at once, since the first frame depends on them.
    pub fn open(context: &Context, folder: &Path) -> (Self, Settings) {
        let mut files = Files { journal: Journal::new(folder), settings: SettingsFile::new(folder) };
        let settings = files.settings.load();
        let ((tasks, queue), (reporter, reports)) = (channel::<Task>(), channel());
        let window = context.clone();
        let thread = std::thread::spawn(move || {
            for problem in queue.iter().filter_map(|task| task(&mut files).err()) {
                reporter.send(problem).ok();
                window.request_repaint();
            }
        });
        let problem = settings.clone().err();
        let storage =
            Self { context: context.clone(), worker: Some((tasks, thread)), reports, problem, dismissed: Vec::new() };
        (storage, settings.unwrap_or_default())
    }

    fn queue(&self, task: impl FnOnce(&mut Files) -> Result<(), Problem> + Send + 'static) {
        if let Some((tasks, _)) = &self.worker {
            tasks.send(Box::new(task)).ok();
        }
    }

    /// Finishes with the attempt when it is on the disk, or has failed to get there.
    pub fn save_attempt(&self, attempt: Attempt) -> Job<Attempt> {
        let (job, finish) = Job::pending(&self.context);
        self.queue(move |files| {
            let saved = files.journal.add(attempt.clone());
            finish(attempt);
            saved
        });
        job
    }

    pub fn save_settings(&self, before: Settings, after: Settings) {
        self.queue(move |files| files.settings.save(&before, &after));
    }

    pub fn statistics(&self) -> Job<(Statistics, Vec<Problem>)> {
        let (job, finish) = Job::pending(&self.context);
        self.queue(move |files| {
            let history = files.journal.history();
            finish((Statistics::of(&history.attempts), history.problems));
            Ok(())
        });
        job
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
        if let Some((tasks, thread)) = self.worker.take() {
            drop(tasks);
            thread.join().ok();
        }
    }
}
