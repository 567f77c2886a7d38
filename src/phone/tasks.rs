//! Tasks that go to another worker as text, and the results that come back.

use std::collections::BTreeMap;

use crate::solver::Cancel;
use crate::work::{Job, Promise, Task, TaskResult};

#[derive(Default)]
pub struct RemoteTasks {
    last_id: u32,
    promises: BTreeMap<u32, Promise<TaskResult>>,
    new: Vec<(u32, String)>,
}

/// In the solver's worker. With no threads, only the end of that worker cancels it.
pub fn run_task(task: &str) -> Option<String> {
    serde_json::to_string(&serde_json::from_str::<Task>(task).ok()?.run(&Cancel::default())?).ok()
}

impl RemoteTasks {
    pub fn start(&mut self, jobs: Vec<Job>) {
        for Job { task, promise } in jobs.into_iter().filter(|job| job.promise.is_wanted()) {
            self.last_id += 1;
            self.promises.insert(self.last_id, promise);
            self.new.push((self.last_id, serde_json::to_string(&task).unwrap_or_default()));
        }
    }

    /// Returns `false` where a task that is still wanted has failed.
    pub fn finish(&mut self, id: u32, result: Option<&str>) -> bool {
        let Some(promise) = self.promises.remove(&id).filter(Promise::is_wanted) else { return true };
        result.and_then(|result| serde_json::from_str(result).ok()).map(|result| promise.keep(result)).is_some()
    }

    pub fn take_cancelled(&mut self) -> Vec<u32> {
        self.promises.extract_if(.., |_, promise| !promise.is_wanted()).map(|(id, _)| id).collect()
    }

    pub fn take_new(&mut self) -> Vec<(u32, String)> {
        self.new.drain(..).filter(|(id, _)| self.promises.contains_key(id)).collect()
    }
}
