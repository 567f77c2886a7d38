use std::collections::{BTreeSet, HashSet};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use crate::coach::tests::{attempt, attempt_at, review};
use crate::coach::{Attempt, Feat, RunId, Rung, Source, Technique};
use crate::course::{Help, Lesson, Progress, lessons, units};
use crate::i18n::{Language, Words};
use crate::practice::*;
use crate::rules::{Question, judge};
use crate::solver::Cancel;
use crate::solver::split::Stars;

/// The questions of a lesson, as a run orders them.
pub fn questions(lesson: &'static Lesson, run: RunId, rng: &mut StdRng) -> impl Iterator<Item = Dealt> {
    let mut seen = Vec::new();
    lesson.helps().iter().enumerate().map(move |(index, help)| {
        let source = Source::Lesson(lesson.number, run);
        let order = ExerciseOrder { lesson, index, help: *help, source, seen: seen.clone() };
        let dealt = order.deal(&mut rng.fork(), &Cancel::default()).unwrap();
        seen.push(dealt.question.fingerprint());
        dealt
    })
}

/// Plays a lesson, finding so many of its questions after any example.
fn played(lesson: &'static Lesson, found: usize, first_id: u64) -> Vec<Attempt> {
    let mut left = 0..found;
    let play = |(id, dealt): (u64, Dealt)| {
        let is_guided = dealt.exercise.as_ref().unwrap().help == Help::Guided;
        let answer = (is_guided || left.next().is_some()).then(|| dealt.analysis.plain().unwrap().answer());
        Attempt { hints: Vec::from_iter(is_guided.then_some(Rung::Answer)), ..attempt_at(&dealt, answer, id, 0) }
    };
    (first_id..).zip(questions(lesson, RunId(first_id), &mut StdRng::seed_from_u64(1))).map(play).collect()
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
        let mut seen = HashSet::new();
        for dealt in questions(lesson, RunId(1), &mut StdRng::seed_from_u64(1)).take(6) {
            let question = &dealt.question;
            let model = dealt.lead.as_ref().unwrap().solution();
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
    let first = &units()[0].lessons[0];
    let check = units()[0].lessons.last().unwrap();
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
    let progress = progress(attempts.clone());
    let add_up = lessons().find(|own| own.id == "add-up").unwrap();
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
fn a_placement_question_cannot_be_passed_without_its_power_root_factorial_or_sum() {
    use crate::games::Operator;
    let mut checked = 0;
    for (lesson, seed) in Lesson::probes().flat_map(|lesson| [(lesson, 1), (lesson, 2)]) {
        let order = ExerciseOrder {
            lesson,
            index: 0,
            help: Help::None,
            source: Source::Placement(lesson.number),
            seen: Vec::new(),
        };
        let dealt = order.deal(&mut StdRng::seed_from_u64(seed), &Cancel::default()).unwrap();
        let newest = dealt.lead.unwrap().formula().nodes().filter_map(Operator::of).max().unwrap();
        if let Some(pair) = Operator::ALL[3..].windows(2).find(|pair| pair[1] == newest) {
            let without = crate::solver::solve(&dealt.question.up_to(pair[0]), &Cancel::default()).unwrap();
            assert!(without.best().unwrap().distance() > 0, "{}", dealt.question);
            checked += 1;
        }
    }
    assert!(checked >= 8);
}
