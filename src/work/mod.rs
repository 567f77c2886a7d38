//! Slow work as data. The core asks for a [`Task`], and a runner elsewhere does it: on a thread, or in a Web Worker.

mod pending;
pub mod task;
#[cfg(test)]
mod tests;

pub use pending::{Completion, Pending, Promise, Watcher, pending};
pub use task::{Task, TaskResult};

/// One kind of [`Task`], with the type of its result.
pub trait TaskKind: Into<Task> {
    type Output: Send + 'static;

    fn output(result: TaskResult) -> Option<Self::Output>;
}

/// A task, and the way back to whoever waits for it.
pub struct Job {
    pub task: Task,
    pub promise: Promise<TaskResult>,
}

impl Job {
    pub fn new<W: TaskKind>(work: W) -> (Self, Pending<W::Output>) {
        let (pending, promise) = pending();
        (Self { task: work.into(), promise: promise.converting(W::output) }, pending)
    }

    /// Does it on this thread.
    pub fn finish(self) {
        let Self { task, promise } = self;
        promise.keep_with(|cancel| task.run(cancel));
    }
}

/// The jobs that have been asked for, until a runner takes them.
#[derive(Default)]
pub struct Jobs(Vec<Job>);

impl Jobs {
    pub fn ask<W: TaskKind>(&mut self, work: W) -> Pending<W::Output> {
        let (job, pending) = Job::new(work);
        self.0.push(job);
        pending
    }

    pub fn take(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.0)
    }
}
