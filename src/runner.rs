//! Does jobs on threads, in the order in which they come. It has threads only while it has work.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::solver::Cancel;
use crate::work::{Job, Pending, TaskKind, Watcher, pending};

#[derive(Clone)]
pub struct Runner {
    queue: Arc<Mutex<Queue>>,
    most_threads: usize,
    watcher: Watcher,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Box<dyn FnOnce() + Send>>,
    threads: usize,
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Runner {
    pub fn new(most_threads: usize, watcher: Watcher) -> Self {
        Self { queue: Arc::default(), most_threads, watcher }
    }

    pub fn start<W: TaskKind>(&self, work: W) -> Pending<W::Output> {
        let (job, pending) = Job::new(work);
        self.run([job]);
        pending
    }

    pub fn run(&self, jobs: impl IntoIterator<Item = Job>) {
        for Job { task, promise } in jobs {
            let job = Job { task, promise: promise.watched_by(self.watcher.clone()) };
            self.add(Box::new(|| job.finish()));
        }
    }

    /// For this computer's own files, dialogs and archive, which no task can reach. `call` gives `None` if it was cancelled.
    pub fn run_here<T: Send + 'static>(&self, call: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) -> Pending<T> {
        let (pending, promise) = pending();
        let promise = promise.watched_by(self.watcher.clone());
        self.add(Box::new(|| promise.keep_with(call)));
        pending
    }

    fn add(&self, work: Box<dyn FnOnce() + Send>) {
        let mut queue = lock(&self.queue);
        queue.waiting.push_back(work);
        if queue.threads < self.most_threads {
            queue.threads += 1;
            let shared = self.queue.clone();
            std::thread::spawn(move || work_through(&shared));
        }
    }
}

fn work_through(queue: &Mutex<Queue>) {
    loop {
        let mut locked = lock(queue);
        let Some(work) = locked.waiting.pop_front() else {
            locked.threads -= 1;
            return;
        };
        drop(locked);
        // The promise reports the failure, and the next job must not suffer from it.
        catch_unwind(AssertUnwindSafe(work)).ok();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;
    use crate::games::Game;
    use crate::rules::Question;
    use crate::work::{Completion, task};

    #[test]
    fn a_panic_is_reported_a_dropped_job_is_not_and_the_next_job_is_done() {
        let (sender, completions) = channel();
        let runner = Runner::new(1, Arc::new(move |completion| sender.send(completion).unwrap()));
        let question = Question::parse(Game::Level1, "1 2 3 4 -> 10").unwrap();
        let (release, held) = channel::<()>();
        let mut failing = Some(runner.run_here(move |_| held.recv().map(Some).unwrap()));
        drop(runner.start(task::Explain { question: question.clone() }));
        let judging = runner.start(task::Judge { question, answer: "1+2+3+4".to_owned() });
        drop(release);
        assert_eq!(Vec::from_iter(completions.iter().take(2)), [Completion::Failed, Completion::Done]);
        assert_eq!(judging.poll().unwrap().verdict.code(), "exact");
        assert!(Pending::take_finished(&mut failing).is_none() && failing.is_none());
    }
}
