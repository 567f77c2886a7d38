//! Questions drawn as the pupil's options say.

use rand::rngs::StdRng;

use crate::coach::Day;
use crate::course::Progress;
use crate::games::{DrawOptions, Game, Operator};
use crate::practice::{Dealt, Mix, Options, Order};
use crate::run::{PupilHistory, RunRecord, Training};

/// Fastmath. A pupil on the path gets only what has been taught, unless they ask for something harder.
#[derive(Default)]
pub struct DrawnQuestions {
    lessons: Option<Mix>,
    newest: Option<Operator>,
}

/// A game that is no level.
#[derive(Clone, Copy)]
pub struct Classic(pub Game, pub DrawOptions);

impl DrawnQuestions {
    pub fn keeps_to_lessons(options: &Options, progress: &Progress) -> bool {
        let usual = Options::default();
        progress.is_beginner()
            && (options.level, options.digits, options.band, options.targets)
                == (usual.level, usual.digits, usual.band, usual.targets)
    }
}

impl Training for DrawnQuestions {
    fn order(&mut self, _: usize, run: &RunRecord, rng: &mut StdRng) -> Option<Order> {
        Some(match (&self.lessons, self.newest) {
            (Some(lessons), _) => Order::Exercise(lessons.revision(rng)?),
            (None, Some(newest)) => Order::UpTo(run.options, newest),
            (None, None) => Order::Drawn(run.options, None),
        })
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(Self::default())
    }

    fn needs_history(&self) -> bool {
        true
    }

    fn prepare(&mut self, run: &RunRecord, PupilHistory { progress, .. }: &PupilHistory, today: Day) {
        if Self::keeps_to_lessons(&run.options, progress) {
            self.lessons = Some(Mix::new(run.game, None, progress, today));
        } else if !progress.is_beginner() {
            self.newest = progress.newest_taught(run.options.level);
        }
    }

    fn note_dealt(&mut self, dealt: &Dealt) {
        if let Some(lessons) = &mut self.lessons {
            lessons.note_dealt(dealt);
        }
    }
}

impl Training for Classic {
    fn order(&mut self, _: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        Some(Order::OfGame(self.0, self.1, run.options))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(*self)
    }

    fn game(&self) -> Option<Game> {
        Some(self.0)
    }
}
