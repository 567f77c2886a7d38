use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use crate::coach::tests::{attempt, review};
use crate::coach::{Attempt, Feat, LessonId, RunId, Rung, Source, Technique};
use crate::course::{Lesson, Outfit, Progress, lessons, own_lead, units};
use crate::expr::{Expr, Kind};
use crate::i18n::{Language, Words};
use crate::practice::*;
use crate::rules::{Question, judge};
use crate::solver::split::Stars;
use crate::solver::{Cancel, evaluate};
use crate::view::{DiagramView, Drawing};

/// Ten questions of each lesson but the finals, which are a contest's own draws.
static SAMPLES: LazyLock<Vec<(&Lesson, Vec<Dealt>)>> = LazyLock::new(|| {
    let deal = |lesson: &'static Lesson| {
        let mut rng = StdRng::seed_from_u64(lesson.number.0.into());
        (lesson, deal_lesson(lesson, 10, &mut rng, &Cancel::default()).unwrap())
    };
    Vec::from_iter(lessons().filter(|lesson| !lesson.is_final())).into_par_iter().map(deal).collect()
});

fn answer(dealt: &Dealt) -> &Expr {
    dealt.lead.as_ref().unwrap().formula()
}

fn whole(part: &Expr) -> Option<i64> {
    evaluate(part, None)?.as_whole()
}

fn progress(attempts: impl IntoIterator<Item = Attempt>) -> Progress {
    Progress::of(&review(attempts).attempts)
}

#[test]
fn the_course_teaches_every_technique_and_has_every_text_in_both_languages() {
    let count = lessons().count();
    assert!((60..=86).contains(&count) && units().iter().all(|unit| unit.lessons.last().unwrap().is_check()));
    let numbers = Vec::from_iter(lessons().flat_map(|lesson| lesson.replaces.iter().chain([&lesson.number])));
    assert_eq!(numbers.iter().collect::<HashSet<_>>().len(), numbers.len());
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
fn every_rank_unit_and_outfit_has_a_drawing_of_its_own_and_every_new_idea_a_true_diagram() {
    let of_units = units().iter().flat_map(|unit| [Drawing::of_rank(Some(unit)), Drawing::landscape(&unit.landscape)]);
    let outfits = Outfit::ALL.into_iter().flat_map(|(outfit, _)| [Drawing::named(outfit.id()), Drawing::worn(outfit)]);
    let all: Vec<Drawing> = of_units.chain(outfits).chain([Drawing::of_rank(None)]).collect();
    assert!(all.iter().enumerate().all(|(place, own)| !own.figures.is_empty() && !all[..place].contains(own)));
    for lesson in lessons() {
        assert_eq!(lesson.diagrams.is_empty(), lesson.is_check() || lesson.seconds.is_some(), "{}", lesson.id);
        for frame in 0..lesson.frames().count() {
            let equation = DiagramView::of(lesson, frame, Words::plain(Language::English)).unwrap().equation.text;
            let sides = equation.split('=').filter(|side| *side != "?");
            let values: HashSet<_> =
                sides.map(|side| whole(&crate::expr::parse_formula(side).unwrap()).unwrap()).collect();
            assert_eq!(values.len(), 1, "{}: {equation}", lesson.id);
        }
    }
}

#[test]
fn every_lesson_deals_ten_different_questions_that_its_own_signs_and_technique_answer() {
    for (lesson, samples) in &*SAMPLES {
        let mut seen = HashSet::new();
        for dealt in samples {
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
    }
}

/// The ideas are spelt out here afresh, so that the test does not lean on the rule that it checks.
#[test]
fn no_lessons_answers_need_an_idea_that_comes_later() {
    use crate::expr::BinaryOp::{Add, Divide, Multiply, Power, Subtract};
    let lesson_for = |step: &Expr| {
        let values: Vec<_> = step.children().map(whole).collect();
        let is_plain = |part: &Expr| part.whole_number().is_some();
        Some(match (&step.kind, &values[..]) {
            (Kind::Binary { .. }, _) if whole(step).is_some_and(|value| value < 0) => "no lesson",
            (Kind::Binary { op: Divide, .. }, [Some(_), Some(_)]) if whole(step).is_none() => "fraction",
            (Kind::Binary { op: Divide, left, right }, _)
                if [left, right]
                    .iter()
                    .all(|part| matches!(part.kind, Kind::Factorial(_)) && whole(part) > Some(6)) =>
            {
                "factorial-ratio"
            }
            (Kind::Binary { op: Power, .. }, [Some(1), _] | [_, Some(0)]) => "one-by-power",
            (Kind::Binary { op: Multiply | Divide | Power, .. }, [_, Some(1)]) => "make-one",
            (Kind::Binary { .. }, _) if whole(step) == Some(0) => "make-zero",
            (Kind::Binary { op: Add, .. }, _) => "add-to-10",
            (Kind::Binary { op: Subtract, .. }, _) => "take-away",
            (Kind::Binary { op: Multiply, .. }, _) => "times-tables",
            (Kind::Binary { op: Divide, .. }, _) => "divide",
            (Kind::Binary { op: Power, .. }, _) => "squares",
            (Kind::Root { index: Some(_), .. }, _) => "no lesson",
            (Kind::Root { radicand, .. }, _) => match radicand.kind {
                Kind::Number(_) => "root-of-digit",
                Kind::Binary { op: Power, .. } => "root-of-power",
                _ => "root-of-result",
            },
            (Kind::Factorial(operand), [Some(_)]) if operand.numerals().count() == 1 && !is_plain(operand) => {
                "turn-a-digit"
            }
            (Kind::Factorial(_), [Some(0)]) => "zero-factorial",
            (Kind::Factorial(_), [Some(3)]) => "three-factorial",
            (Kind::Factorial(_), _) => "factorial-landmark",
            (Kind::Sum(sum), _) => {
                let of_summand = match sum.summand.to_string().as_str() {
                    "i" => "sum-of-i",
                    "i+i" => "sum-of-multiples",
                    "i*i" | "i^2" => "sum-of-squares",
                    "i!" => "sum-of-factorials",
                    other if other.starts_with("i*") && !other.ends_with("i!") => "sum-of-multiples",
                    other if other.starts_with("i+") => "sum-shifted",
                    _ => "no lesson",
                };
                let of_start = match whole(&sum.lower) {
                    Some(1) if is_plain(&sum.lower) => "sum-of-i",
                    Some(1) => "make-the-start",
                    _ => "take-off-the-head",
                };
                return Some([of_summand, of_start]);
            }
            _ => return None,
        })
        .map(|id| [id; 2])
    };
    let mut needed = HashSet::new();
    for (lesson, samples) in &*SAMPLES {
        for answer in samples.iter().map(answer) {
            for id in answer.nodes().filter_map(lesson_for).flatten() {
                assert!(lesson.so_far().any(|earlier| earlier.id == id), "{answer} in {} needs {id}", lesson.id);
                needed.insert(id);
            }
        }
    }
    assert_eq!(needed.len(), 24, "{needed:?}");
}

#[test]
fn the_sums_of_the_lessons_are_as_varied_as_a_contests() {
    let start = |dealt: &Dealt| {
        answer(dealt).nodes().find_map(|step| if let Kind::Sum(sum) = &step.kind { whole(&sum.lower) } else { None })
    };
    let sums = Vec::from_iter(SAMPLES.iter().flat_map(|(_, own)| own).filter(|dealt| start(dealt).is_some()));
    let share = |has: &dyn Fn(&Dealt) -> bool| 100 * sums.iter().filter(|dealt| has(dealt)).count() / sums.len();
    let no_one = share(&|dealt| !dealt.question.numbers().contains(&1));
    let later = share(&|dealt| start(dealt) > Some(1));
    let four = share(&|dealt| dealt.question.numbers().len() == 4);
    println!("of {} sums, {no_one} % have no 1, {later} % start later, and {four} % have four digits", sums.len());
    assert!(no_one >= 40 && later >= 20 && four >= 30, "{no_one} {later} {four}");
}

#[test]
fn the_answer_that_is_shown_has_the_lessons_own_shape() {
    for (id, question, own) in [
        ("times-then-divide", "3 9 9 = 27", "9*9/3"),
        ("add-then-take", "2 6 5 = 9", "6+5-2"),
        ("turn-a-digit", "9 8 4 3 = 55", "8*sqrt(9)!+(4+3)"),
        ("make-the-start", "0 9 7 6 = 58", "sum(i,0!,9,i)+(7+6)"),
    ] {
        let lesson = Lesson::named(id);
        let question = Question::parse(lesson.level().game(), question).unwrap().up_to(lesson.newest_operator());
        let best = crate::solver::solve(&question, &Cancel::default()).unwrap().plain.unwrap();
        assert_eq!(own_lead(lesson, &question, &best, &Cancel::default()).unwrap().formula().to_string(), own);
    }
}

#[test]
fn stars_and_ranks_from_before_lessons_had_turns_stay() {
    let played = |number: u16, answers: &[&str]| {
        let source = Source::Lesson(LessonId(number), RunId(number.into()), None);
        let attempts = (u64::from(number) * 10..)
            .zip(answers)
            .map(|(id, answer)| Attempt { source, ..attempt("23=5", answer, id, 0) });
        let mut attempts = Vec::from_iter(attempts);
        attempts[0].hints.extend((answers.len() == 5).then_some(Rung::Answer));
        attempts
    };
    let given_up = played(101, &["2+3", "", "", "", ""]);
    let merged = [played(201, &["2+3"; 5]), played(202, &["2+3", "2+3", "2+3", "", ""])].concat();
    let check = played(199, &["2+3", "2+3", "2+3", "", "", ""]);
    let progress = progress([given_up, merged, check].concat());
    let stars = ["add-to-10", "times-tables", "adding-check"].map(|id| progress.stars(Lesson::named(id)));
    assert_eq!((stars, progress.all_stars()), ([Stars::One, Stars::Three, Stars::Two].map(Some), 1 + 3 + 2 + 2));
    assert_eq!((&*progress.rank().unwrap().id, progress.next()), ("adding", Some(Lesson::named("times-or-add"))));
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
        let order = ExerciseOrder::new(lesson, 0, Source::Placement(lesson.number), Vec::new());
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
