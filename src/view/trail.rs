//! Stones on a path through a landscape: a unit of the course, or a chapter of digit splitting.

use super::{Drawing, Maths};
use crate::coach::Review;
use crate::course::{Lesson, Progress, units};
use crate::expr::{parse_formula, with_division_signs};
use crate::i18n::Words;
use crate::solver::split::{Chapter, Puzzle, Stars, campaign};

pub struct TrailView {
    pub title: String,
    pub place: String,
    pub landscape: Drawing,
    pub stones: Vec<StoneView>,
    /// All units or chapters.
    pub stages: Vec<TrailStage>,
    /// The place of this one among them.
    pub shown: usize,
}

pub struct StoneView {
    pub face: StoneFace,
    pub title: String,
    pub spoken: String,
    pub tip: String,
    pub stars: Option<Stars>,
    pub is_next: bool,
    pub is_mastered: bool,
}

pub enum StoneFace {
    Formula(Maths),
    Text(String),
    /// With its seconds.
    Clock(String),
    Creature(Drawing),
}

pub struct TrailStage {
    pub name: String,
    pub stars: usize,
    pub most_stars: usize,
    /// Once it has been won.
    pub creature: Option<Drawing>,
}

impl TrailView {
    pub fn of_unit(shown: usize, progress: &Progress, words: Words) -> Option<Self> {
        let unit = units().get(shown)?;
        let next = progress.next();
        let stone = |lesson: &'static Lesson| {
            let stars = progress.stars(lesson);
            let is_mastered = progress.is_mastered(lesson);
            let spoken = words.course_stone(words.lesson(lesson), stars.map_or(0, |stars| stars as u8));
            StoneView {
                face: face(lesson, progress, words),
                title: words.lesson(lesson),
                spoken: if is_mastered { words.course_stone_mastered(spoken) } else { spoken },
                tip: words.lesson_idea(lesson),
                stars,
                is_next: next == Some(lesson),
                is_mastered,
            }
        };
        let stages = units().iter().enumerate().map(|(index, unit)| TrailStage {
            name: format!("{}: {}", words.course_unit(index + 1), words.unit(unit)),
            stars: progress.star_count(&unit.lessons),
            most_stars: unit.lessons.len() * Stars::Three as usize,
            creature: (index < progress.ranks()).then(|| Drawing::of_rank(Some(unit))),
        });
        Some(Self {
            title: words.unit(unit),
            place: format!("{} · {}", words.course_unit(shown + 1), words.game(unit.level.game())),
            landscape: Drawing::landscape(&unit.landscape),
            stones: unit.lessons.iter().map(stone).collect(),
            stages: stages.collect(),
            shown,
        })
    }

    /// `next` is the place in the campaign of the puzzle to play.
    pub fn of_chapter(shown: usize, next: Option<usize>, review: &Review, words: Words) -> Option<Self> {
        let chapter = campaign().get(shown)?;
        let first = Chapter::first_place(shown);
        let [title, idea] = words.chapter(chapter.idea);
        let stone = |(place, puzzle): (usize, &Puzzle)| {
            let stars = review.stars(&puzzle.question);
            let start = Vec::from_iter(puzzle.question.numbers().iter().map(u32::to_string)).join(", ");
            StoneView {
                face: StoneFace::Text(puzzle.question.goal().to_string()),
                title: words.campaign_from(start),
                spoken: words.campaign_card(
                    place + 1,
                    puzzle.question.to_string(),
                    stars.map_or(0, |stars| stars as usize),
                ),
                tip: idea.clone(),
                stars,
                is_next: next == Some(place),
                is_mastered: false,
            }
        };
        let stages = campaign().iter().enumerate().map(|(index, chapter)| {
            let [name, _] = words.chapter(chapter.idea);
            let won = chapter.puzzles.iter().filter_map(|puzzle| review.stars(&puzzle.question));
            TrailStage {
                name: format!("{}: {name}", words.campaign_chapter(index + 1)),
                stars: won.map(|stars| stars as usize).sum(),
                most_stars: chapter.puzzles.len() * Stars::Three as usize,
                creature: None,
            }
        });
        Some(Self {
            title,
            place: words.campaign_chapter(shown + 1),
            landscape: Drawing::landscape(&chapter.landscape),
            stones: (first..).zip(&chapter.puzzles).map(stone).collect(),
            stages: stages.collect(),
            shown,
        })
    }
}

fn face(lesson: &Lesson, progress: &Progress, words: Words) -> StoneFace {
    if lesson.is_check() {
        let creature = Drawing::of_rank(Some(lesson.unit()));
        return StoneFace::Creature(if progress.ranks() > lesson.unit_index() { creature } else { creature.shadow() });
    }
    match parse_formula(&lesson.sign).filter(|formula| formula.children().next().is_some()) {
        _ if lesson.seconds.is_some() => StoneFace::Clock(lesson.sign.clone()),
        Some(formula) if lesson.is_early() => {
            StoneFace::Formula(Maths::new(with_division_signs(formula.tokens()), words))
        }
        Some(formula) => StoneFace::Formula(Maths::new(formula.tokens(), words)),
        None => StoneFace::Text(lesson.sign.clone()),
    }
}
