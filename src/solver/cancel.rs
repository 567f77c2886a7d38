//! Stopping a search from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A switch that stops every search holding a clone of it.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    switch: Arc<AtomicBool>,
    outer: Option<Box<Self>>,
}

/// The search was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
pub struct Cancelled;

impl Cancel {
    pub fn cancel(&self) {
        self.switch.store(true, Ordering::Relaxed);
    }

    /// A switch for a part of the work, which this one throws too.
    pub(crate) fn inner(&self) -> Self {
        Self { switch: Arc::default(), outer: Some(Box::new(self.clone())) }
    }

    /// Inner loops just stop early when this is set; whoever reports a result calls [`Self::check`] first.
    pub(crate) fn is_cancelled(&self) -> bool {
        self.switch.load(Ordering::Relaxed) || self.outer.as_deref().is_some_and(Self::is_cancelled)
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}
