//! The teacher's questions, on a device in the live room. A lesson's earn stars, as they do in the window.

use rand::rngs::StdRng;

use super::lesson::found_alone;
use crate::course::{Lesson, stars_for};
use crate::i18n::Words;
use crate::practice::Order;
use crate::run::{Prize, PupilHistory, RunRecord, Training};
use crate::view::{EndView, StarsView};

#[derive(Clone, Copy, PartialEq)]
pub struct RoomWork {
    pub lesson: Option<&'static Lesson>,
}

impl Training for RoomWork {
    /// The room deals.
    fn order(&mut self, _: usize, _: &RunRecord, _: &mut StdRng) -> Option<Order> {
        None
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(*self)
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        None
    }

    fn summary(&self, run: &RunRecord, _: &PupilHistory, _: Prize, words: Words) -> EndView {
        let asked = run.attempts.len();
        let mut view = EndView {
            title: words.device_all_done(),
            detail: Some(words.device_score(run.solved(), asked)),
            ..EndView::default()
        };
        if let Some(lesson) = self.lesson {
            view.stars = stars_for(lesson, run.solved_alone(), run.solved() - run.solved_alone(), asked)
                .map(|stars| StarsView::of(stars, words));
            view.remark = Some(found_alone(run, asked, words));
        }
        view
    }
}
