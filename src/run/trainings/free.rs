//! Questions drawn as the pupil's options say.

use rand::rngs::StdRng;

use crate::games::{DrawOptions, Game};
use crate::practice::Order;
use crate::run::{RunRecord, Training};

/// Fastmath.
#[derive(Clone, Copy)]
pub struct DrawnQuestions;

/// A game that is no level.
#[derive(Clone, Copy)]
pub struct Classic(pub Game, pub DrawOptions);

impl Training for DrawnQuestions {
    fn order(&mut self, _: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        Some(Order::Drawn(run.options, None))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(*self)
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
