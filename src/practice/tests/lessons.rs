use std::collections::{BTreeSet, HashSet};

use rayon::prelude::*;

use super::runs::dealt;
use crate::coach::tests::{FIRST_DAY, attempt, attempt_at, review};
use crate::coach::{Attempt, Feat, Rung, Technique};
use crate::course::{Help, Lesson, Progress, lessons, units};
use crate::games::Game;
use crate::i18n::{Language, Words};
use crate::practice::*;
use crate::rules::{Question, judge};
use crate::solver::split::Stars;

/// Plays a lesson, finding so many of its questions after any example.
fn played(lesson: &'static Lesson, found: usize, first_id: u64) -> Vec<Attempt> {
    let (mut run, mut left) = (Run::new(RunKind::lesson(lesson), Options::default()), 0..found);
    let play = |(index, help): (usize, &Help)| {
        let (dealt, is_guided) = (dealt(&mut run, index), *help == Help::Guided);
        let answer = dealt.analysis.plain().filter(|_| is_guided || left.next().is_some()).map(|own| own.answer());
        Attempt {
            hints: Vec::from_iter(is_guided.then_some(Rung::Answer)),
            ..attempt_at(&dealt, answer, first_id + index as u64, 0)
        }
    };
    lesson.helps().iter().enumerate().map(play).collect()
}

fn progress(attempts: impl IntoIterator<Item = Attempt>) -> Progress {
    Progress::of(&review(attempts).attempts)
}

#[test]
fn the_course_teaches_every_technique_and_has_every_text_in_both_languages() {
    let count = lessons().count();
    assert!(count >= 60 && units().iter().all(|unit| unit.lessons.last().unwrap().is_check()));
    assert_eq!(lessons().map(|lesson| lesson.number).collect::<HashSet<_>>().len(), count);
    assert_eq!(lessons().map(|lesson| &lesson.id).collect::<HashSet<_>>().len(), count);
    assert_eq!(lessons().filter_map(|lesson| lesson.technique).collect::<BTreeSet<_>>(), Technique::ALL.into());
    for (words, lesson) in [Language::English, Language::Thai]
        .map(Words::plain)
        .into_iter()
        .flat_map(|words| lessons().map(move |own| (words, own)))
    {
        // A message that is missing comes out as its id.
        for text in [
            words.lesson(lesson),
            words.lesson_idea(lesson),
            words.unit(lesson.unit()),
            words.rank(Some(lesson.unit())),
        ] {
            assert!(!text.starts_with("lesson-") && !text.starts_with("unit-"), "{text}");
        }
    }
}

#[test]
fn every_lesson_deals_different_questions_that_its_own_signs_and_technique_answer() {
    lessons().collect::<Vec<_>>().into_par_iter().for_each(|lesson| {
        let (mut run, mut seen) = (Run::new(RunKind::lesson(lesson), Options::default()), HashSet::new());
        for index in 0..lesson.helps().len().min(6) {
            let dealt = dealt(&mut run, index);
            run.note_dealt(&dealt);
            let (question, model) = (&dealt.question, dealt.exercise.as_ref().unwrap().model.solution());
            let whole = Question::new(lesson.level().game(), question.numbers().to_vec(), question.target()).unwrap();
            let verdict = judge(&whole.up_to(lesson.newest_operator()), &model.answer()).verdict;
            assert!(verdict.legal().is_some_and(|legal| legal.is_exact() || !lesson.is_exact()), "{}", lesson.id);
            assert!(
                lesson.technique.is_none_or(|own| Technique::of_answer(&model.formula, model.distance) == Some(own))
            );
            assert!(seen.insert(question.fingerprint()), "{} deals {question} again", lesson.id);
            assert!(lesson.unit_index() > 0 || question.target() <= 20 && question.numbers().len() <= 3);
        }
    });
}

#[test]
fn a_finished_lesson_keeps_its_best_stars_and_a_check_gives_the_rank() {
    let (first, check) = (&units()[0].lessons[0], units()[0].lessons.last().unwrap());
    let stars = [0, 1, 2, 3, 4].map(|found| progress(played(first, found, 0)).stars(first));
    assert_eq!(stars, [Stars::One, Stars::One, Stars::Two, Stars::Two, Stars::Three].map(Some));
    let twice = progress([played(first, 4, 0), played(first, 0, 10)].concat());
    assert_eq!((twice.stars(first), twice.next()), (Some(Stars::Three), first.following()));
    assert_eq!(progress(played(first, 4, 0).into_iter().take(4)).next(), Some(first));
    let ranks = [2, 3].map(|found| progress(played(check, found, 0)).rank().map(|unit| unit.id.as_str()));
    assert_eq!(ranks, [None, Some("adding")]);
}

#[test]
fn earlier_attempts_earn_stars_and_a_place() {
    let solved = [("9385=19", "9+8+5-3"), ("9875=29", "9+8+7+5"), ("9864=27", "9+8+6+4")];
    let attempts: Vec<_> = (0..).zip(solved).map(|(id, (question, answer))| attempt(question, answer, id, 0)).collect();
    let (progress, add_up) = (progress(attempts.clone()), lessons().find(|own| own.id == "add-up").unwrap());
    assert_eq!((progress.stars(add_up), progress.next()), (Some(Stars::One), add_up.following()));

    let earlier = review(attempts[..1].to_vec()).attempts;
    let feats =
        [&attempts[0], &attempts[1], &attempt("8471=59", "8*7+4-1", 9, 0)].map(|own| Feat::of(own, earlier.iter()));
    assert_eq!(
        feats,
        [Some(Feat::First(crate::games::Game::Level1)), None, Some(Feat::FirstOf(Technique::NearProduct))]
    );
}

#[test]
fn after_twenty_misses_todays_practice_still_varies() {
    let mut run = Run::new(RunKind::Drawn, Options::default());
    let review = review((0..20).map(|index| attempt_at(&dealt(&mut run, index), None, index as u64, 0)));
    let today = Today::new(Game::Level1, review.learner(Game::Level1), &Progress::of(&review.attempts), FIRST_DAY);
    let mut run = Run::new(RunKind::Today(today.into()), Options::default());
    let next = |index| Some(dealt(&mut run, index)).inspect(|dealt| run.note_dealt(dealt)).unwrap().technique();
    let techniques: Vec<_> = (0..Today::QUESTIONS).map(next).collect();
    assert!(techniques.windows(2).all(|pair| pair[0] != pair[1]), "{techniques:?}");
    assert!(techniques.iter().filter(|own| **own == Some(Technique::MakeZero)).count() <= 2, "{techniques:?}");
}
