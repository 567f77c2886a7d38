use super::{FIRST_DAY, attempt, review};
use crate::coach::*;
use crate::games::{Game, Size};
use crate::rules::FoulCode;

const FIFTY: [&str; 2] = ["1234=50", "(3+4)^2+1"];

fn solved(id: u64, days: i32) -> Attempt {
    attempt(FIFTY[0], FIFTY[1], id, days)
}

fn missed(id: u64, days: i32) -> Attempt {
    attempt(FIFTY[0], "", id, days)
}

#[test]
fn aided_late_and_repeated_attempts_never_raise_the_unaided_figures() {
    let honest = [attempt("9876=54", "9*6*(8-7)", 1, 0), missed(2, 0), attempt("8471=59", "8*7+4+1", 3, 0)];
    let before = Statistics::of(&review(honest.clone()).attempts, crate::coach::Scope::AllLevels);
    assert_eq!((before.overall.first_tries, before.overall.scored, before.overall.median_millis), (3, 1, Some(10_000)));
    let quick = |attempt| Attempt { millis: 1_000, ..attempt };
    let fresh = quick(attempt("3652=63", "(3+6)*(5+2)", 4, 0));
    for (extra, first_tries) in [
        (Attempt { hints: vec![Rung::Reach], ..fresh.clone() }, 4),
        (Attempt { pauses: 1, ..fresh.clone() }, 4),
        (Attempt { source: Source::Fact, ..fresh }, 3),
        (Attempt { timing: Timing::Late { after: AttemptId(2) }, ..quick(solved(4, 0)) }, 3),
        (quick(solved(4, 0)), 3),
        (quick(attempt("4321=50", FIFTY[1], 4, 40)), 3),
    ] {
        let review = review(honest.iter().cloned().chain([extra.clone()]));
        let after = Statistics::of(&review.attempts, crate::coach::Scope::AllLevels);
        let figures = |all: &Statistics| (all.overall.scored, all.overall.exact, all.overall.median_millis, all.times);
        assert_eq!((figures(&after), after.overall.first_tries), (figures(&before), first_tries), "{extra:?}");
        assert_eq!((after.overall.streak, after.techniques.values().map(|tally| tally.scored).sum()), (0, 1));
        let reach = |review: &Review| review.learner(Game::Level1).unwrap().skill.difficulty_for(0.5);
        assert!(reach(&review) <= reach(&super::review(honest.clone())));
    }
}

#[test]
fn deleting_a_miss_does_not_make_the_next_try_a_first_one() {
    let mut ledger = Ledger::default();
    ledger.take(vec![missed(1, 0).into(), solved(2, 0).into(), JournalRecord::Delete(AttemptId(1))]);
    let kinds = |ledger: &mut Ledger| ledger.review().attempts.iter().map(|one| one.kind).collect::<Vec<_>>();
    assert_eq!(kinds(&mut ledger), [Try::Repeat]);
    ledger.take(vec![JournalRecord::Restore(AttemptId(1))]);
    assert_eq!(kinds(&mut ledger), [Try::Unaided, Try::Repeat]);
}

#[test]
fn a_missed_question_comes_back_at_growing_intervals_until_it_is_learnt() {
    let is_due = |attempts: &[Attempt], days| {
        !review(attempts.to_vec()).learner(Game::Level1).unwrap().due(FIRST_DAY + days, 3).is_empty()
    };
    // Right again on the same day, just after seeing the answer.
    let easy = |answer, id, days| attempt("9876=54", answer, id, days);
    let mut attempts = vec![easy("", 1, 0), easy("9*6*(8-7)", 2, 0)];
    let mut came_back = Vec::new();
    for days in 0..200 {
        if is_due(&attempts, days) {
            came_back.push(days);
            let answer = if came_back.len() == 3 { "" } else { "9*6*(8-7)" };
            attempts.push(easy(answer, 10 + days as u64, days));
        }
    }
    assert_eq!(came_back, [1, 4, 11, 12, 15, 22, 38, 73]);
}

#[test]
fn a_slow_success_comes_back_later_than_a_miss_and_a_quick_one_does_not() {
    let first_due = |millis| {
        let review = review([Attempt { millis, ..attempt("9876=54", "9*6*(8-7)", 1, 0) }]);
        (0..40).find(|days| !review.learner(Game::Level1).unwrap().due(FIRST_DAY + *days, 3).is_empty())
    };
    assert_eq!([first_due(25_000), first_due(10_000)], [Some(3), None]);
}

#[test]
fn a_day_is_the_pupils_own_and_a_week_opens_on_monday() {
    let sunday_night = "2026-01-11T18:00:00Z".parse().unwrap();
    let [london, bangkok] = [0, 7 * 3_600].map(|offset| Day::at(sunday_night, offset));
    assert_eq!([london.monday(), bangkok.monday()].map(|day| day.date().to_string()), ["2026-01-05", "2026-01-12"]);
    assert_eq!(Day::at("1969-12-31T23:00:00Z".parse().unwrap(), 0).monday().date().to_string(), "1969-12-29");
}

#[test]
fn a_search_takes_digits_a_target_or_a_whole_question() {
    let review = review([solved(1, 0), attempt("5031=12", "", 2, 0), attempt("11235=123", "", 3, 0)]);
    let found = |text: &str| {
        let filter = Filter { search: text.parse().ok()?, ..Filter::default() };
        Some(review.attempts.iter().filter(|one| filter.admits(one)).map(|one| one.attempt.id.0).collect::<Vec<_>>())
    };
    for text in ["50", "= 50", "4321", "4 3", "๔ ๓ ๒ ๑ → ๕๐", "1,2,3,4 = 50", "1234 50", "1 2 3 4 -> 50", " ５０ "]
    {
        assert_eq!(found(text), Some(vec![1]), "{text}");
    }
    for (text, ids) in
        [("", &[1, 2, 3][..]), ("5 0", &[2]), ("05", &[2]), ("1 1", &[3]), ("123", &[3]), ("1 2 3", &[1, 3])]
    {
        assert_eq!(found(text).as_deref(), Some(ids), "{text}");
    }
    assert_eq!([found("fifty"), found("1 = 2 = 3"), found("3+4")], [None, None, None]);
}

#[test]
fn each_kind_of_result_admits_its_own_attempts() {
    let review = review([
        solved(1, 0),
        Attempt { source: Source::Mock(RunId(1)), ..attempt("8471=59", "8*7+4+1", 2, 0) },
        attempt("1111=12", "1+1+1+1", 3, 0),
        Attempt { fouls: vec![FoulCode::NotWhole], hints: vec![Rung::Reach], ..attempt("3652=63", "", 4, 0) },
        Attempt { timing: Timing::Late { after: AttemptId(4) }, ..attempt("3652=63", "(3+6)*(5+2)", 5, 0) },
        solved(6, 1),
    ]);
    let ids = Verdicts::ALL.map(|verdicts| {
        let filter = Filter { verdicts: Some(verdicts), ..Filter::default() };
        review.attempts.iter().filter(|one| filter.admits(one)).map(|one| one.attempt.id.0).collect::<Vec<_>>()
    });
    assert_eq!(ids, [&[1, 3, 6][..], &[1, 5, 6], &[2, 4], &[2], &[2], &[4], &[4], &[4], &[5], &[6]]);
}

#[test]
fn an_answer_at_the_bell_is_within_the_thirty_seconds() {
    for (millis, band) in [(0, 0), (3_000, 0), (3_001, 1), (30_000, 9), (30_001, 10), (u64::MAX - 1, 12)] {
        let times =
            Statistics::of(&review([Attempt { millis, ..solved(1, 0) }]).attempts, crate::coach::Scope::AllLevels)
                .times;
        assert!(times[band] == 1 && Statistics::time_band(band).contains(&millis), "{millis}");
    }
}

#[test]
fn a_new_drill_question_is_no_repeat() {
    let drill = |id| Attempt { source: Source::Fact, ..attempt("1234=50", "(3+4)^2+1", id, 0) };
    let tally = Tally::of(&review([drill(1), drill(2)]).attempts);
    assert_eq!((tally.first_tries, tally.drills, tally.repeats), (0, 1, 1));
}

#[test]
fn a_daily_question_that_ends_after_midnight_counts_for_its_own_day() {
    let noon = attempt("1234=50", "(3+4)^2+1", 1, 1);
    let review =
        review([Attempt { source: Source::Daily, at: noon.at - jiff::SignedDuration::from_hours(12), ..noon }]);
    assert_eq!([0, 1].map(|days| review.begun_on(FIRST_DAY + days).count()), [1, 0]);
}

#[test]
fn a_run_that_slept_is_no_best_even_if_that_attempt_is_deleted() {
    let sprint = |id, pauses| Attempt {
        source: Source::Sprint(RunId(id / 2)),
        pauses,
        ..attempt("1234=50", "(3+4)^2+1", id, 0)
    };
    let mut ledger = Ledger::default();
    ledger.take([sprint(0, 0), sprint(1, 1), sprint(2, 0)].map(JournalRecord::from).into());
    for records in [vec![], vec![JournalRecord::Delete(AttemptId(1))]] {
        ledger.take(records);
        assert_eq!(
            ledger.review().best_sprints(Game::Level1, Size::Four).map(|run| run.id).collect::<Vec<_>>(),
            [RunId(1)]
        );
    }
}
