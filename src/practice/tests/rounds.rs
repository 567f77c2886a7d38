use std::time::Duration;

use rand::SeedableRng;

use crate::coach::{Attempt, AttemptId, Entry, Outcome, Reviewed, Rung, Source, Tally, Timing};
use crate::editor::Edit;
use crate::expr::parse_formula;
use crate::games::Game;
use crate::practice::*;
use crate::rules::{FoulCode, Question};
use crate::solver::Cancel;

pub fn at(seconds: u64) -> Moment {
    Duration::from_secs(seconds)
}

fn round_with(question: &str, options: Options) -> FormulaRound {
    let question = Question::parse(Game::Level1, question).unwrap();
    let mut round = Round::known(question.clone(), Source::Own, options, at(0));
    round.set_solved(Dealt::given(question, Source::Own, &Cancel::default()).unwrap(), at(0));
    round
}

fn round() -> FormulaRound {
    round_with("1234=50", Options::default())
}

pub fn write(round: &mut FormulaRound, text: &str, seconds: u64) {
    round.send(FormulaEvent::Edit(Edit::Clear), at(seconds));
    text.chars().for_each(|key| round.send(FormulaEvent::Edit(Edit::Type(key)), at(seconds)));
}

pub fn hand_in(round: &mut FormulaRound, text: &str, seconds: u64) {
    write(round, text, seconds);
    round.send(FormulaEvent::HandIn, at(seconds));
}

pub fn attempt(round: &FormulaRound) -> Attempt {
    round.attempt(AttemptId(1), &jiff::ZonedDateTime::default()).unwrap()
}

#[test]
fn the_clock_starts_only_after_the_digits_and_then_the_target() {
    let dealt = deal(&Options::default(), &mut rand::rngs::StdRng::seed_from_u64(1), &Cancel::default()).unwrap();
    let mut round = FormulaRound::dealt(dealt, Options::default(), Conditions::Practice, at(10));
    let after_digits = Duration::from_millis(11_300);
    round.send(FormulaEvent::Edit(Edit::Type('(')), after_digits);
    assert_eq!((round.shown(3, after_digits), round.shown(4, after_digits)), (1.0, 0.0));
    assert!(round.workings().is_empty() && round.elapsed(after_digits).is_zero());
    round.tick(at(13));
    assert_eq!(round.elapsed(at(13)), Duration::from_millis(900));
}

#[test]
fn solvable_deals_are_solvable_and_contest_deals_often_are_not() {
    let mut rng = rand::rngs::StdRng::seed_from_u64(2);
    let mut exact = |targets| {
        let options = Options { targets, ..Options::default() };
        let deals = (0..40).map(|_| deal(&options, &mut rng, &Cancel::default()).unwrap());
        deals.filter(|dealt| dealt.analysis.plain().unwrap().distance == 0).count()
    };
    assert_eq!(exact(Targets::Solvable), 40);
    assert!(exact(Targets::Contest) < 32);
}

#[test]
fn a_foul_can_be_fixed_while_time_remains() {
    let mut round = round();
    hand_in(&mut round, "3+4", 5);
    round.send(FormulaEvent::HandIn, at(6));
    assert!(matches!(round.notice(), Some(Notice::Verdict(verdict)) if verdict.code() == "numbers"));
    hand_in(&mut round, "(3+4)^2+1", 12);
    let attempt = attempt(&round);
    assert_eq!((attempt.outcome, attempt.millis, attempt.fouls), (Outcome::Exact, 12_000, vec![FoulCode::Numbers]));
}

#[test]
fn the_bell_hands_in_only_a_finished_answer() {
    for (text, outcome) in [
        ("(3+4)^2+1", Outcome::Exact),
        ("(3+4)^2-1", Outcome::Close { distance: 2 }),
        ("1/2+3+4", Outcome::Foul(FoulCode::NotWhole)),
        ("(3+4)^2", Outcome::NoAnswer),
        ("(3+4)^2+1+", Outcome::NoAnswer),
    ] {
        let mut round = round();
        write(&mut round, text, 29);
        round.send(FormulaEvent::Edit(Edit::Backspace), at(31));
        let attempt = attempt(&round);
        assert_eq!((attempt.outcome, attempt.timing, attempt.millis), (outcome, Timing::AtBell, 30_000), "{text}");
    }
}

#[test]
fn going_on_after_the_bell_is_late_and_never_scores() {
    let mut round = round();
    round.tick(at(30));
    let missed = attempt(&round);
    round.handle(Event::GoOnLate(missed.id), at(40));
    hand_in(&mut round, "(3+4)^2+1", 140);
    let late = attempt(&round);
    assert_eq!((late.timing, late.outcome, late.millis), (Timing::Late { after: missed.id }, Outcome::Exact, 130_000));
    assert_eq!(
        Tally::of(&[missed, late].map(Reviewed::within_its_run)),
        Tally { first_tries: 1, late: 1, ..Tally::default() }
    );
}

#[test]
fn a_pause_stops_the_clock_and_hides_the_question() {
    let mut round = round();
    round.handle(Event::Pause, at(10));
    write(&mut round, "1", 100);
    assert!(round.workings().is_empty() && round.shown(0, at(100)) == 0.0);
    round.handle(Event::Resume, at(100));
    hand_in(&mut round, "(3+4)^2+1", 105);
    assert_eq!((attempt(&round).millis, attempt(&round).pauses), (15_000, 1));
}

#[test]
fn an_answer_on_paper_is_typed_after_the_bell_and_still_scores() {
    let on_paper = || round_with("1234=50", Options { entry: Entry::Paper, ..Options::default() });
    let mut round = on_paper();
    write(&mut round, "1", 5);
    assert!(round.workings().is_empty());
    hand_in(&mut round, "(3+4)^2+", 50);
    hand_in(&mut round, "(3+4)^2+1", 90);
    assert!(attempt(&round).scores() && attempt(&round).millis == 30_000);

    let mut round = on_paper();
    hand_in(&mut round, "1/2+3+4", 50);
    assert_eq!(attempt(&round).outcome, Outcome::Foul(FoulCode::NotWhole));
}

#[test]
fn a_foul_from_paper_is_fixed_on_the_clock() {
    let mut round = round_with("1234=50", Options { entry: Entry::Paper, ..Options::default() });
    round.send(FormulaEvent::HandIn, at(2));
    hand_in(&mut round, "1/2+3+4", 60);
    let mut too_slow = round.clone();
    hand_in(&mut round, "(3+4)^2+1", 70);
    assert_eq!((attempt(&round).outcome, attempt(&round).millis), (Outcome::Exact, 12_000));
    hand_in(&mut too_slow, "(3+4)^2+1", 89);
    assert_eq!(attempt(&too_slow).outcome, Outcome::Foul(FoulCode::NotWhole));
}

#[test]
fn a_near_miss_scores_only_when_it_is_as_close_as_the_solvers() {
    let tries = [("5^0+1+9", 4), ("1*9+5*0", 6), ("9+5-1+0", 8), ("5^0+9+1", 20)].map(|(text, seconds)| {
        let mut round = round_with("1950=12", Options::default());
        hand_in(&mut round, text, seconds);
        attempt(&round)
    });
    let expected =
        Tally { first_tries: 4, scored: 3, median_millis: Some(8_000), streak: 2, best_streak: 2, ..Tally::default() };
    assert_eq!(Tally::of(&tries.map(Reviewed::within_its_run)), expected);
}

#[test]
fn each_hint_is_asked_for_and_recorded() {
    let mut round = round();
    for shown in 1..=2 {
        let guide = round.hint_request().unwrap().guide(&Cancel::default()).unwrap();
        round.send(FormulaEvent::Hint(guide.into()), at(1));
        assert_eq!(round.hints().count(), shown);
    }
    round.handle(Event::GiveUp, at(2));
    assert_eq!(attempt(&round).hints, [Rung::Reach, Rung::Idea]);
}

#[test]
fn the_live_value_is_exact_where_it_can_be() {
    let preview = |text| Preview::of(&parse_formula(text).unwrap());
    assert_eq!(preview("sqrt(2)*sqrt(8)-9"), Some(Preview::Whole(-5)));
    assert_eq!(preview("2/6"), parse_formula("1/3").map(Preview::Fraction));
    assert_eq!(preview("1-sqrt(2)"), Some(Preview::About("−0.41".into())));
    assert_eq!((preview("9^99"), preview("1/0")), (Some(Preview::VeryLarge), Some(Preview::NoValue)));

    let mut round = round_with("1234=50", Options { live_value: false, ..Options::default() });
    hand_in(&mut round, "1+2+3+4", 1);
    assert!(round.preview().is_none() && !attempt(&round).live_value);
}
