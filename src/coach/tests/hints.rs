//! The hints, as a pupil reads them.

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::coach::{Guide, Hint, HintRequest, Prospect, Source};
use crate::expr::{BinaryOp, Expr, parse_formula, text_of};
use crate::games::{Game, Size};
use crate::i18n::{Language, Words};
use crate::rules::{Question, judge_formula};
use crate::solver::{Cancel, solve};

fn request(question: &Question, source: Source, draft: Option<Expr>) -> HintRequest {
    let analysis = solve(question, &Cancel::default()).unwrap();
    let best = analysis.best.unwrap();
    let coverage = analysis.coverage;
    HintRequest { question: question.clone(), source, best, coverage, followed: None, draft }
}

fn guide(question: &Question, source: Source, draft: Option<Expr>) -> Guide {
    request(question, source, draft).guide(&Cancel::default()).unwrap()
}

fn told(game: Game, question: &str, draft: &str) -> (Option<Prospect>, Vec<String>) {
    let question = Question::parse(game, question).unwrap();
    let guide = guide(&question, Source::SolvableDraw, parse_formula(draft));
    let read = |hint| match Words::plain(Language::English).hint(hint, &guide, &question) {
        (text, formula) if formula.is_empty() => text,
        (_, formula) => text_of(&formula),
    };
    (guide.start.as_ref().map(|start| start.prospect), guide.ladder.iter().map(read).collect())
}

#[test]
fn the_ladder_goes_from_the_target_to_the_answer() {
    let expected = [
        "What do you know near 50? Think of squares.",
        "7² = 49, which is 1 short",
        "Make 7 from 3 and 4.",
        "(?+?)^?+?",
        "(3+4)^2+1",
    ];
    assert_eq!(told(Game::Level1, "1234=50", "").1, expected);
}

/// The numbers that a text names.
fn numbers_in(text: &str) -> Vec<u32> {
    text.split(|sign: char| !sign.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

#[test]
fn a_first_hint_names_nothing_but_the_target_and_the_hand_and_never_the_closest_value() {
    let mut rng = StdRng::seed_from_u64(25);
    let mut improved = 0;
    for (game, size) in
        Game::LEVELS.into_iter().flat_map(|game| [(game, Size::Four), (game, Size::Five)]).cycle().take(240)
    {
        let question = Question::draw(game, &size.into(), &mut rng).unwrap();
        let guide = guide(&question, Source::ContestDraw, None);
        let (text, _) = Words::plain(Language::English).hint(&guide.ladder[0], &guide, &question);
        let is_seen = |number: &u32| *number == question.target() || question.numbers().contains(number);
        // A summand such as i + 5 may hold a number that is made.
        assert!(numbers_in(text.split('Σ').next().unwrap()).iter().all(is_seen), "{question}: {text}");
        let closest = guide.lead.solution().distance;
        assert_eq!(closest > 0, text.starts_with("Write something near first"), "{question}: {text}");
        if let Hint::FirstTry(first) = &guide.ladder[1] {
            assert!(
                first.solution.distance > closest
                    && judge_formula(&question, &first.solution.formula).legal().is_some()
            );
            improved += 1;
        }
    }
    assert!(improved >= 10, "{improved}");
}

#[test]
fn a_near_answer_of_the_pupils_is_kept_and_improved_and_a_large_part_is_broken_down() {
    let (prospect, hints) = told(Game::Level1, "4 6 6 7 8 = 141", "(6+6+8)*7+4");
    assert_eq!(prospect, Some(Prospect::Near(3)));
    assert!(hints[0].ends_with("That is 1 away from 141."), "{hints:?}");
    let hints = told(Game::Level3, "2 9 7 2 9 = 946", "").1;
    assert!(hints[2].contains("Make 43 as "), "{hints:?}");
}

#[test]
fn a_pupil_who_cannot_know_that_the_target_can_be_made_is_told_so_within_the_first_hint() {
    let question = Question::parse(Game::Level1, "1234=50").unwrap();
    let [dealt, typed] = [Source::SolvableDraw, Source::Own].map(|source| guide(&question, source, None).ladder);
    assert!(
        dealt.len() == typed.len() && matches!((&dealt[0], &typed[0]), (Hint::Look(None, _), Hint::Look(Some(_), _)))
    );
}

#[test]
fn a_part_of_a_dead_end_is_not_kept_at_the_price_of_a_far_harder_route() {
    let (prospect, hints) = told(Game::Level3, "6 2 8 9 = 94", "9^2+8");
    assert_eq!(prospect, Some(Prospect::DeadEnd(Some(89))));
    assert_eq!(hints.last(), told(Game::Level3, "6 2 8 9 = 94", "").1.last());
}

#[test]
fn on_the_pupils_own_work_a_hint_names_the_gap() {
    for (question, draft, first) in [
        ("2 9 3 7 2 = 654", "sum(i,2,9+3,i*i)", "You have 649. You need 5 more."),
        ("2 9 3 7 2 = 644", "sum(i,2,9+3,i*i)", "You have 649. Take away 5."),
        (
            "2 9 3 7 2 = 654",
            "sum(i,2,9+3,i*i+7-2)",
            "Nearly! Just leave the sum before its last part, which now counts in every term",
        ),
    ] {
        assert_eq!(told(Game::Level3, question, draft).1[0], first);
    }
    assert_eq!(told(Game::Level1, "1234=50", "3+4").1.last().unwrap(), "(3+4)^2+1");
}

#[test]
fn work_that_has_been_rubbed_out_is_no_longer_spoken_of() {
    let question = Question::parse(Game::Level1, "1234=50").unwrap();
    let earlier = guide(&question, Source::Own, parse_formula("(3+4)^2")).lead;
    let later =
        HintRequest { followed: Some(earlier), ..request(&question, Source::Own, None) }.guide(&Cancel::default());
    assert_eq!(later.unwrap(), guide(&question, Source::Own, None));
}

#[test]
fn work_that_has_gone_wrong_is_cut_back_to_its_good_part_or_named_as_a_dead_end() {
    let (prospect, hints) = told(Game::Level3, "2 9 3 7 2 = 654", "sum(i,2,9+3,i*i)/7");
    assert_eq!((prospect, &*hints[0]), (Some(Prospect::LeadsOnAlone), "You have 649. You need 5 more."));
    assert_eq!(
        told(Game::Level1, "1234=50", "1-2-3"),
        (Some(Prospect::DeadEnd(Some(-4))), told(Game::Level1, "1234=50", "").1)
    );
}

#[test]
fn every_ladder_rises_to_a_legal_answer_that_holds_the_pupils_good_start() {
    let mut rng = StdRng::seed_from_u64(7);
    for game in Game::LEVELS.into_iter().chain([Game::TwentyFour, Game::Countdown]).cycle().take(100) {
        let question = Question::draw(game, &Size::Four.into(), &mut rng).unwrap();
        let [first, second] = [0, 1].map(|index| Expr::number(question.numbers()[index]));
        for draft in [None, Some(Expr::binary(BinaryOp::Add, first, second))] {
            let Guide { lead, start, ladder } = guide(&question, Source::ContestDraw, draft);
            let answer = &lead.solution().formula;
            assert!(judge_formula(&question, answer).legal().is_some());
            assert!(start.is_none_or(|start| !start.leads_on() || answer.nodes().any(|node| *node == start.formula)));
            assert!(ladder.len() >= 2 && ladder.is_sorted_by(|a, b| a.rung() < b.rung()), "{question}: {ladder:?}");
            assert!(!ladder.iter().any(|hint| matches!(hint, Hint::Step(step) if text_of(&step.tokens()) == "0!=1")));
        }
    }
}

#[test]
fn a_fraction_is_explained_by_the_product_and_the_gap_that_it_stands_for() {
    let told = |answer: &str, language| {
        let words = crate::i18n::Words::plain(language);
        words.idea(&crate::coach::idea(&crate::expr::parse_formula(answer).unwrap()).unwrap())
    };
    use crate::i18n::Language::{English, Thai};
    assert_eq!(
        told("8*(6-2/8)", English),
        "8 × 6 − 2 would do, but one 8 is left over. Use it to take the 2 into the brackets: 8 × (6 − 2 ÷ 8)."
    );
    assert_eq!(told("(3/2+4)*6", English), "6 × 4 + 9 would do. That 9 is 6 times 3 ÷ 2, so write 6 × (4 + 3 ÷ 2).");
    assert!(told("8/(3-8/3)", Thai).starts_with("หารด้วย 1/3 ก็คือคูณด้วย 3"));
}
