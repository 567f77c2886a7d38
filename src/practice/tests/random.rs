//! A round in every game, under events in any order.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::rounds::attempt;
use crate::coach::{AttemptId, Entry, Outcome, Source};
use crate::editor::{Building, CaretMove, Edit, Symbol};
use crate::games::Game;
use crate::practice::*;
use crate::rules::{Question, judge};
use crate::solver::Cancel;

fn any_event(round: &FormulaRound, rng: &mut StdRng) -> Option<Event<FormulaEvent>> {
    let keys: Vec<char> = "0123456789+-*/^!()rnsija ,".chars().collect();
    let edits = [Edit::Backspace, Edit::Undo, Edit::Redo, Edit::Left(CaretMove::Select), Edit::Right(CaretMove::Move)];
    Some(Event::Draft(match rng.random_range(0..100) {
        0..30 => FormulaEvent::Edit(Edit::Press(Symbol::Tile(rng.random_range(0..9)))),
        30..70 => FormulaEvent::Edit(Edit::Type(*keys.choose(rng)?)),
        70..78 => FormulaEvent::Edit(edits.choose(rng)?.clone()),
        78..82 => FormulaEvent::Build(*[Building::Formula, Building::Steps].choose(rng)?),
        82..88 => FormulaEvent::HandIn,
        88..96 => {
            return [Event::Pause, Event::Resume, Event::Resume, Event::GoOnLate(AttemptId(1))].choose(rng).cloned();
        }
        96..99 => FormulaEvent::Hint(round.hint_request()?.guide(&Cancel::default()).ok()?.into()),
        _ => return [Event::GiveUp, Event::Draft(FormulaEvent::CallNoSolution)].choose(rng).cloned(),
    }))
}

#[test]
fn whatever_happens_the_record_is_what_the_referee_says_and_the_clock_keeps_its_limit() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut answers = 0;
    for game in Game::ALL.iter().copied().filter(|game| *game != Game::Split) {
        let question = Question::parse(game, game.definition().example.question).unwrap();
        let dealt = Dealt::given(question.clone(), Source::ContestDraw, &Cancel::default()).unwrap();
        for _ in 0..150 {
            let options = Options {
                entry: *[Entry::Screen, Entry::Screen, Entry::Paper].choose(&mut rng).unwrap(),
                ..Options::default()
            };
            let conditions = *[Conditions::Practice, Conditions::Contest].choose(&mut rng).unwrap();
            let mut round = FormulaRound::dealt(dealt.clone(), options, conditions, Moment::ZERO);
            let mut now = Moment::ZERO;
            for _ in 0..120 {
                if rng.random_ratio(1, 100) {
                    round.come_back(Absence { since: now, has_slept: true }, now);
                    now += Duration::from_secs(3_600);
                }
                now += Duration::from_millis(rng.random_range(0..800));
                if let Some(event) = any_event(&round, &mut rng) {
                    round.handle(event, now);
                }
                if rng.random_bool(0.5)
                    && let Some(answer) = round.awaits_the_referee()
                {
                    round.send(FormulaEvent::Judged(judge(&question, answer).into()), now);
                }
                if matches!(round.phase(), RoundPhase::Over(_)) {
                    let attempt = attempt(&round);
                    let verdict =
                        attempt.answer.as_ref().map(|answer| Outcome::from(&judge(&question, answer).verdict));
                    assert!(verdict.is_none_or(|verdict| verdict == attempt.outcome), "{attempt:?}");
                    assert!(attempt.is_late() || attempt.millis <= 30_000, "{attempt:?}");
                    answers += usize::from(verdict.is_some());
                }
            }
        }
    }
    assert!(answers > 1_000, "{answers}");
}
