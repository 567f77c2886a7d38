//! Whether the teacher's side is open, where it has a PIN.

use std::path::PathBuf;
use std::time::Duration;

use crate::practice::Moment;
use crate::store::Pin;

const TRIES: u32 = 5;
const WAIT: Duration = Duration::from_secs(30);

pub struct TeacherLock {
    folder: PathBuf,
    pin: Option<Pin>,
    is_open: bool,
    wrong_tries: u32,
    waits_until: Moment,
}

impl TeacherLock {
    pub fn new(folder: PathBuf) -> Self {
        Self { pin: Pin::read(&folder), folder, is_open: false, wrong_tries: 0, waits_until: Moment::ZERO }
    }

    pub fn file(&self) -> PathBuf {
        Pin::path(&self.folder)
    }

    /// Another window may have set a PIN, or its file may have been deleted.
    pub fn read_again(&mut self) {
        self.pin = Pin::read(&self.folder);
    }

    pub fn has_pin(&self) -> bool {
        self.pin.is_some()
    }

    pub fn is_shut(&self) -> bool {
        self.has_pin() && !self.is_open
    }

    pub fn shut(&mut self) {
        self.is_open = false;
    }

    pub fn open(&mut self) {
        self.is_open = true;
    }

    /// How long it takes no PIN, after too many wrong ones.
    pub fn wait(&self, now: Moment) -> Duration {
        self.waits_until.saturating_sub(now)
    }

    pub fn try_pin(&mut self, typed: &str, now: Moment) {
        self.read_again();
        if !self.wait(now).is_zero() {
            return;
        }
        self.is_open = self.pin.as_ref().is_none_or(|pin| pin.matches(typed));
        self.wrong_tries = if self.is_open { 0 } else { self.wrong_tries + 1 };
        if self.wrong_tries == TRIES {
            (self.wrong_tries, self.waits_until) = (0, now + WAIT);
        }
    }
}
