//! The one clock that rounds and contests go by. It runs whether or not a window is drawn, and setting the computer's
//! date does not move it. It leaves out the time that the computer sleeps, and counts each sleep.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use jiff::ZonedDateTime;

use crate::practice::Moment;

/// The clock is read every second, so the whole program stood still during a longer gap than this.
pub const LONGEST_GAP: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    pub now: Moment,
    pub sleeps: u32,
}

#[derive(Clone)]
pub struct Clock(Arc<Mutex<Readings>>);

struct Readings {
    source: Box<dyn Fn() -> Duration + Send>,
    calendar: fn() -> ZonedDateTime,
    last: Duration,
    time: Time,
}

impl Clock {
    pub fn start() -> Self {
        // The standard `Instant` stands still during a sleep on some systems, which would hide it.
        let start = boot_time::Instant::now();
        let clock = Self::following(move || start.elapsed(), ZonedDateTime::now);
        let readings = Arc::downgrade(&clock.0);
        std::thread::spawn(move || {
            while readings.upgrade().map(|readings| Self(readings).read()).is_some() {
                std::thread::sleep(Duration::from_secs(1));
            }
        });
        clock
    }

    /// `source` counts from zero, through sleeps too.
    fn following(source: impl Fn() -> Duration + Send + 'static, calendar: fn() -> ZonedDateTime) -> Self {
        let readings = Readings { source: Box::new(source), calendar, last: Duration::ZERO, time: Time::default() };
        Self(Mutex::new(readings).into())
    }

    /// The computer's date and time of day. The user can change it, so nothing is timed by it.
    pub fn date(&self) -> ZonedDateTime {
        (self.0.lock().unwrap_or_else(PoisonError::into_inner).calendar)()
    }

    pub fn read(&self) -> Time {
        let readings = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let reading = (readings.source)();
        match reading.saturating_sub(std::mem::replace(&mut readings.last, reading)) {
            gap if gap > LONGEST_GAP => readings.time.sleeps += 1,
            gap => readings.time.now += gap,
        }
        readings.time
    }
}

/// A clock that moves only when a test says so. Its date is always the same.
#[cfg(test)]
pub struct TestClock {
    pub clock: Clock,
    reading: Arc<Mutex<Duration>>,
}

#[cfg(test)]
impl TestClock {
    pub fn new() -> Self {
        let reading = Arc::<Mutex<Duration>>::default();
        let source = reading.clone();
        let calendar = || "2026-11-18T09:30+07:00[+07:00]".parse().unwrap();
        Self { clock: Clock::following(move || *source.lock().unwrap(), calendar), reading }
    }

    /// With the program running.
    pub fn pass(&self, seconds: f64) {
        let mut left = Duration::from_secs_f64(seconds);
        while !left.is_zero() {
            let step = left.min(LONGEST_GAP);
            self.jump(step);
            left -= step;
        }
    }

    /// Longer than [`LONGEST_GAP`], it is a sleep.
    pub fn jump(&self, time: Duration) {
        *self.reading.lock().unwrap() += time;
        self.clock.read();
    }
}
