use super::*;
use crate::solver::{Cancel, solve};

/// Each line is a code and its questions. It must never change: these codes may be on paper.
const PINNED: &str = include_str!("../../../tests/fixtures/v1/set-codes.txt");

fn every_kind() -> impl Iterator<Item = SetCode> {
    let kinds = LEVELS.into_iter().flat_map(|level| DIGITS.map(|digits| (level, digits)));
    let recipes = kinds.flat_map(|(level, digits)| {
        TARGETS.map(|targets| Recipe { level, digits, targets, count: 20, selection: Selection::AtRandom })
    });
    recipes.zip(1..).map(|(recipe, seed)| SetCode::new(recipe, seed * 3_456_789))
}

fn every_shelf() -> impl Iterator<Item = SetCode> {
    let banded = every_kind()
        .flat_map(|code| BANDS.map(|band| Recipe { selection: Selection::ByBand(band), count: 5, ..code.recipe }));
    let lessons = crate::course::lessons().map(|lesson| Recipe::of_lesson(lesson, 5));
    banded.chain(lessons).zip(1..).map(|(recipe, seed)| SetCode::new(recipe, seed * 7_919))
}

#[test]
fn every_difficulty_and_lesson_has_a_code_that_gives_the_same_questions_for_ever() {
    let pinned: Vec<&str> = include_str!("../../../tests/fixtures/v4/set-codes.txt").lines().collect();

    assert!(pinned.len() >= 140);
    pinned.into_iter().for_each(|pinned| assert_eq!(line(pinned[..11].parse().unwrap()), pinned));
    for lesson in crate::course::lessons() {
        let sheet = SetCode::new(Recipe::of_lesson(lesson, 10), 1).questions().map(|question| question.fingerprint());
        assert_eq!(sheet.collect::<std::collections::HashSet<_>>().len(), 10, "{}", lesson.id);
    }
    for code in every_shelf() {
        assert_eq!((code.to_string().parse(), code.questions().count()), (Ok(code), 5));
    }
    let later = SetCode::new(Recipe::from_shelf(Level::One, LessonId(2_000), 5), 1);
    assert_eq!(later.to_string().parse::<SetCode>(), Err(CodeError::Newer));
}

fn line(code: SetCode) -> String {
    format!("{code}: {}", code.questions().map(|question| question.to_string()).collect::<Vec<_>>().join("; "))
}

#[test]
fn a_code_gives_the_same_questions_for_ever() {
    let pinned: Vec<SetCode> = PINNED.lines().map(|line| line[..11].parse().unwrap()).collect();
    assert_eq!(pinned, every_kind().collect::<Vec<_>>());
    assert_eq!(pinned.into_iter().map(line).collect::<Vec<_>>(), PINNED.lines().collect::<Vec<_>>());
}

#[test]
fn a_solvable_set_is_solved_without_a_caution() {
    for question in every_kind()
        .chain(every_shelf())
        .filter(|code| code.recipe.targets == Targets::Solvable)
        .flat_map(SetCode::questions)
    {
        let analysis = solve(&question, &Cancel::default()).unwrap();
        assert_eq!(analysis.plain().map(|answer| answer.distance), Some(0), "{question}");
    }
}

#[test]
fn a_code_reads_as_people_type_it() {
    for code in every_kind() {
        let text = code.to_string();
        for typed in [
            text.to_lowercase(),
            text.replace('-', ""),
            format!(" {} ", text.replace('-', " – ")),
            text.replace('0', "O").replace('1', "l"),
        ] {
            assert_eq!((SetCode::is_meant(&typed), typed.parse()), (true, Ok(code)));
        }
    }
    assert_eq!("GB7KQ".parse::<SetCode>(), Err(CodeError::Length(5)));
}

#[test]
fn one_wrong_character_or_two_swapped_never_make_another_code() {
    for code in every_kind().chain(every_shelf().step_by(9)) {
        let right: Vec<char> = code.to_string().replace('-', "").chars().collect();
        let changed = |change: &dyn Fn(&mut Vec<char>)| {
            let mut typed = right.clone();
            change(&mut typed);
            assert!(typed == right || String::from_iter(typed).parse::<SetCode>().is_err());
        };
        for place in 0..LENGTH {
            ALPHABET.chars().for_each(|wrong| changed(&|typed| typed[place] = wrong));
            (0..place).for_each(|other| changed(&|typed| typed.swap(place, other)));
        }
    }
}

/// Prints the lines that `assets/question-bank.txt` lacks.
#[test]
#[ignore = "it is a tool"]
fn shelves_of_new_lessons() {
    use rand::SeedableRng;
    for lesson in crate::course::lessons() {
        if SetCode::new(Recipe::of_lesson(lesson, 1), 0).questions().next().is_some() {
            continue;
        }
        let mut rng = rand::rngs::StdRng::seed_from_u64(lesson.number.0.into());
        let mut seen = std::collections::HashSet::new();
        let mut line = format!("lesson-{}", lesson.number.0);
        for dealt in crate::practice::deal_lesson(lesson, 50, &mut rng, &Cancel::default()).unwrap() {
            if seen.insert(dealt.question.fingerprint()) {
                let digits = String::from_iter(dealt.question.numbers().iter().map(u32::to_string));
                line += &format!(" {digits}{}{}", if dealt.is_solvable() { '=' } else { '~' }, dealt.question.target());
            }
        }
        println!("{line}");
    }
}
