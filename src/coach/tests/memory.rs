use jiff::Timestamp;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::coach::FactSet;
use crate::coach::{Asking, AttemptId, Day, FactMemory, FactTry, Strength};
use crate::games::{Game, Size};
use crate::practice::{Moment, Quiz, QuizKind};
use crate::solver::routes::Fact;

const FACT: Fact = Fact::Factorial(6);

/// Each answer is given in both directions, on its day and in its seconds. `None` is a wrong one.
fn after(answers: &[(i64, Option<u64>)]) -> (Strength, Day) {
    let both = |&(day, seconds): &(i64, Option<u64>)| {
        let at = Timestamp::from_second(day * 86_400).unwrap();
        let millis = 1_000 * seconds.unwrap_or(1);
        [Asking::Value, Asking::Near].map(|asking| FactTry {
            id: AttemptId(0),
            at,
            utc_offset_seconds: 0,
            fact: FACT.to_string(),
            asking,
            millis,
            is_right: seconds.is_some(),
        })
    };
    let memory = FactMemory::of(&answers.iter().flat_map(both).collect::<Vec<_>>());
    (memory.strength(FACT), memory.by_due_day(&[FACT])[0].0)
}

#[test]
fn a_sitting_asks_what_is_due_and_not_what_was_just_learnt() {
    let learnt = [Asking::Value, Asking::Near].map(|asking| FactTry {
        id: AttemptId(0),
        at: Timestamp::UNIX_EPOCH,
        utc_offset_seconds: 0,
        fact: FACT.to_string(),
        asking,
        millis: 1,
        is_right: true,
    });
    let set = FactSet::Repertoire(Game::Level3, Size::Five);
    let memory = FactMemory::of(&learnt);
    let cards = |day| {
        Quiz::new(QuizKind::Learn, set.facts(), &memory, Day(day), &mut StdRng::seed_from_u64(1), Moment::ZERO)
            .cards_left()
    };
    assert_eq!([cards(0), cards(1)], [9, 11]);
}

#[test]
fn quick_answers_come_back_at_growing_intervals_and_slow_or_wrong_ones_soon() {
    let quick = [0, 1, 4, 11].map(|day| (day, Some(2)));
    assert_eq!([1, 2, 3, 4].map(|count| after(&quick[..count]).1), [1, 4, 11, 27].map(Day));
    assert_eq!(after(&quick).0, Strength::Strong);
    assert_eq!(after(&[quick[0], quick[1], (2, Some(2))]).1, Day(4), "an early answer changes nothing");
    assert_eq!(after(&[quick[0], quick[1], (4, Some(9))]), (Strength::Known, Day(5)));
    assert_eq!(after(&[quick[0], quick[1], (4, None)]), (Strength::Shaky, Day(4)));
}
