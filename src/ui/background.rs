//! The window's runner. Work that is done wakes the window, and work that fails is reported to the shell.

use std::sync::Arc;

use egui::{Context, Id, ViewportId};

use crate::runner::Runner;
use crate::work::{Completion, Watcher};

#[derive(Clone, Copy, Default)]
struct Failure;

/// Each job gets a thread, since a long search or an open dialog must never hold up other work.
pub fn runner(context: &Context) -> Runner {
    Runner::new(usize::MAX, watcher(context))
}

pub fn watcher(context: &Context) -> Watcher {
    let window = context.clone();
    let unfinished = unfinished(context);
    Arc::new(move |completion| {
        let _held = &unfinished;
        match completion {
            Completion::Done => window.request_repaint_of(ViewportId::ROOT),
            Completion::Failed => report_failure(&window),
        }
    })
}

/// All work that is under way holds a copy, so that a test can wait until there is none.
fn unfinished(context: &Context) -> Arc<()> {
    context.data_mut(|data| data.get_temp_mut_or_default::<Arc<()>>(Id::unique("unfinished work")).clone())
}

#[cfg(test)]
pub fn is_busy(context: &Context) -> bool {
    // One copy is the context's, and one is the one just made.
    Arc::strong_count(&unfinished(context)) > 2
}

pub fn report_failure(context: &Context) {
    context.data_mut(|data| data.insert_temp(Id::NULL, Failure));
    context.request_repaint_of(ViewportId::ROOT);
}

/// Whether any work has failed since the last call.
pub fn take_failure(context: &Context) -> bool {
    context.data_mut(|data| data.remove_temp::<Failure>(Id::NULL)).is_some()
}
