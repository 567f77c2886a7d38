//! The end of a lesson: what was won, and what comes tomorrow.

use serde::{Deserialize, Serialize};

use super::{AttemptListing, DiagramView, Drawing, EndView, StarsView};
use crate::course::{Lesson, Outfit, Progress, stars_for};
use crate::i18n::Words;
use crate::solver::split::Stars;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonEndView {
    pub landscape: Drawing,
    pub cards: Vec<PrizeCard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrizeCard {
    pub drawing: Drawing,
    pub title: String,
    pub detail: String,
    /// Whether this run has won it.
    pub is_new: bool,
}

pub struct LessonOutcome<'a> {
    pub lesson: &'static Lesson,
    pub stars: Option<Stars>,
    /// The questions that were found alone at the first try, and those that were when they came back.
    pub alone: usize,
    pub mended: usize,
    pub has_new_rank: bool,
    pub outfit: Option<Outfit>,
    /// With this run in it.
    pub progress: &'a Progress,
}

impl LessonOutcome<'_> {
    pub fn view(&self, words: Words) -> EndView {
        let lesson = self.lesson;
        let mut view = EndView {
            title: match self.stars {
                _ if self.has_new_rank => words.course_new_rank(words.rank(self.progress.rank())),
                None => words.course_not_yet(),
                Some(_) if lesson.is_check() => words.lesson(lesson),
                Some(_) => words.course_learnt(words.lesson(lesson)),
            },
            detail: Some(match (self.alone, self.mended) {
                (0, 0) => words.course_none_alone(),
                (alone, 0) => words.course_alone(alone, lesson.asked()),
                (alone, mended) => words.course_alone_and_mended(alone, lesson.asked(), mended),
            }),
            stars: self.stars.map(|stars| StarsView::of(stars, words)),
            ..EndView::default()
        };
        let first = if lesson.is_check() { self.rank(words) } else { self.idea(words) };
        // A contest has shown no result so far, so its questions are listed.
        if lesson.is_final() {
            view.remark = Some(self.outfit.map_or(first.detail, |outfit| words.prize_won(words.outfit(outfit))));
            view.mascot = Some(first.drawing);
            view.listing = AttemptListing::Numbered;
        } else {
            let cards =
                [Some(first), self.outfit_card(words), Some(self.tomorrow(words))].into_iter().flatten().collect();
            view.lesson = Some(LessonEndView { landscape: Drawing::landscape(&lesson.unit().landscape), cards });
        }
        view
    }

    /// The fewest questions that must be found alone for these stars.
    fn needed_for(&self, stars: Stars) -> usize {
        let asked = self.lesson.asked();
        (0..asked).find(|alone| stars_for(self.lesson, *alone, 0, asked) >= Some(stars)).unwrap_or(asked)
    }

    fn idea(&self, words: Words) -> PrizeCard {
        let last = DiagramView::of(self.lesson, self.lesson.frames().count().saturating_sub(1), words);
        PrizeCard {
            drawing: last.map_or_else(Drawing::owl, |diagram| diagram.drawing),
            title: words.prize_idea(),
            detail: words.lesson_idea(self.lesson),
            is_new: false,
        }
    }

    fn rank(&self, words: Words) -> PrizeCard {
        let unit = self.lesson.unit();
        let creature = Drawing::of_rank(Some(unit));
        let (drawing, detail) = if self.progress.ranks() > self.lesson.unit_index() {
            (creature, words.prize_creature())
        } else {
            (creature.shadow(), words.prize_creature_waits(self.needed_for(Stars::Two), self.lesson.asked()))
        };
        PrizeCard { drawing, title: words.rank(Some(unit)), detail, is_new: self.has_new_rank }
    }

    /// The one that was won, or else the next.
    fn outfit_card(&self, words: Words) -> Option<PrizeCard> {
        if let Some(outfit) = self.outfit {
            let title = words.prize_won(words.outfit(outfit));
            return Some(PrizeCard {
                drawing: Drawing::named(outfit.id()),
                title,
                detail: words.prize_worn(),
                is_new: true,
            });
        }
        let (outfit, lacking) = Outfit::next_after(self.progress.all_stars())?;
        let drawing = Drawing::named(outfit.id()).shadow();
        Some(PrizeCard { drawing, title: words.outfit(outfit), detail: words.prize_lacks(lacking), is_new: false })
    }

    fn tomorrow(&self, words: Words) -> PrizeCard {
        let lesson = self.lesson;
        let next = self.progress.next();
        let (drawing, detail) = match next {
            _ if self.progress.stars(lesson).is_none() && next == Some(lesson) => {
                ("morning", words.tomorrow_again(self.needed_for(Stars::One), lesson.asked()))
            }
            _ if self.stars.is_some()
                && self.progress.to_revise().contains(&lesson)
                && !self.progress.is_mastered(lesson) =>
            {
                ("crown", words.tomorrow_crown(Progress::HELD_FOR_MASTERY))
            }
            Some(next) => ("morning", words.tomorrow_lesson(words.lesson(next))),
            None => ("morning", words.course_done_detail()),
        };
        PrizeCard { drawing: Drawing::named(drawing), title: words.tomorrow_title(), detail, is_new: false }
    }
}
