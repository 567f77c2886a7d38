//! A round in practice, its result and the way on.

use super::*;
use crate::coach::{Outcome, Rung, Source, Timing};
use crate::games::Game;
use crate::practice::{Absence, Gesture, SplitEvent};
use crate::run::trainings::{Campaign, DrawnQuestions, OwnQuestion};
use crate::view::{BoardState, SolverView, WaysView};

fn on(game: Game, question: &str) -> Player {
    Player::new(OwnQuestion::new(&Question::parse(game, question).unwrap()).unwrap())
}

#[test]
fn ten_rounds_end_on_a_summary_and_playing_again_starts_a_new_run() {
    let mut player = Player::new(DrawnQuestions::default());
    for number in 1..=10 {
        if number == 4 {
            player.give_up()
        } else {
            player.solve()
        }
        assert_eq!(player.result().1.main.name, if number < 10 { "Next question" } else { "See the summary" });
        player.go_on();
    }
    assert_eq!((player.end().title.as_str(), player.journal.len(), player.cheers.len()), ("You solved 9 of 10", 10, 9));
    player.act(Action::Again);
    assert!(player.round().question.is_being_drawn && player.run.record().attempts.is_empty());
}

#[test]
fn no_result_shows_before_its_attempt_is_stored() {
    let mut player = on(Game::Level1, "1 2 3 4 -> 50");
    player.is_disk_slow = true;
    player.hand_in("(3+4)^2+1");
    player.wait(60.0);
    assert!(player.round().state == BoardState::Closed && player.journal.len() == 1);
    player.send(RunEvent::Stored);
    assert_eq!(player.result().0.verdict.title, "Exact!");
}

#[test]
fn a_pupil_who_is_still_typing_after_the_bell_turns_no_page_and_may_go_on_late() {
    let mut player = on(Game::Level1, "1 2 3 4 -> 50");
    player.hand_in("(3+4)^");
    player.wait(30.0);
    for _ in 0..3 {
        player.act(Action::Type('2'));
        player.wait(0.8);
        player.act(Action::ShowAnswer);
        player.act(Action::Stop);
    }
    assert!(matches!(player.result().0.solver, Some(SolverView::Absent { .. })));
    player.wait(2.0);
    player.act(Action::KeepTrying);
    player.hand_in("2+1");
    let timings = Vec::from_iter(player.journal.iter().map(|attempt| attempt.timing));
    assert_eq!(timings, [Timing::AtBell, Timing::Late { after: player.journal[0].id }]);
    player.go_on();
    assert!(matches!(player.view(), RunView::Left));
}

#[test]
fn a_miss_gets_its_fix_its_route_and_other_ways_from_tasks() {
    let mut player = on(Game::Level1, "1 2 3 4 -> 50");
    player.hand_in("(3+4)^2-1");
    player.act(Action::OtherWays);
    let (result, _) = player.result();
    assert_eq!(result.verdict.detail, "You made 48, but 50 can be made exactly.");
    assert_eq!(result.fix.unwrap().formula.unwrap().text, "(3+4)^2+1=50");
    let Some(SolverView::One(card)) = result.solver else { panic!("{:?}", result.solver) };
    assert!(card.story.unwrap().contains("49") && matches!(card.ways, WaysView::Open { .. }));
}

#[test]
fn a_heavy_answer_is_judged_as_a_task_while_the_clock_waits() {
    let mut player = on(Game::Level3, "1 2 3 4 -> 50");
    player.write("sum(i,1,(2*4)!,i^3)");
    player.wait(29.0);
    player.run.handle(RunEvent::Act(Action::HandIn), player.now);
    player.now += Duration::from_secs(5);
    player.run.advance(player.now, &ZonedDateTime::default());
    assert!(player.round().state == BoardState::Closed && player.run.take_requests().is_empty());
    player.wait(0.0);
    assert!(matches!(player.journal[0].outcome, Outcome::Close { .. }));
    assert_eq!((player.journal[0].timing, player.journal[0].millis), (Timing::InTime, 29_000));
}

#[test]
fn stopping_records_a_round_only_after_a_hint_and_a_hint_may_be_asked_for_before_the_solver_is_done() {
    let mut untouched = on(Game::Level1, "1 2 3 4 -> 50");
    untouched.act(Action::Back);
    assert!(untouched.journal.is_empty() && matches!(untouched.view(), RunView::Left));

    let own = OwnQuestion::new(&Question::parse(Game::Level1, "1 2 3 4 -> 50").unwrap()).unwrap();
    let mut run = Run::new(Box::new(own), Options::default(), dice(1));
    run.advance(Moment::ZERO, &ZonedDateTime::default());
    run.handle(RunEvent::Act(Action::Hint), Moment::ZERO);
    let mut helped = Player::of(run, Vec::new());
    assert_eq!(helped.round().hints.len(), 1);
    helped.act(Action::Back);
    assert_eq!((helped.journal[0].outcome, &helped.journal[0].hints[..]), (Outcome::NoAnswer, &[Rung::Reach][..]));
    assert!(matches!(helped.view(), RunView::Left));
}

#[test]
fn time_out_of_sight_is_a_pause() {
    let mut player = on(Game::Level1, "1 2 3 4 -> 50");
    player.wait(10.0);
    let since = std::mem::replace(&mut player.now, Duration::from_secs(500));
    player.send(RunEvent::CameBack(Absence { since, has_slept: false }));
    assert!(matches!(player.round().state, BoardState::Paused { .. }));
    player.act(Action::Resume);
    assert_eq!(player.round().clock.unwrap().elapsed_millis, 10_000);
}

#[test]
fn a_puzzle_is_stored_at_each_hint_and_not_for_a_mere_pick() {
    let mut player = Player::new(Campaign(3));
    let RunView::Puzzle(puzzle) = player.view() else { panic!("no puzzle shows") };
    let tile = puzzle.path.board().pieces()[0];
    player.send(RunEvent::Move(SplitEvent::Gesture(Gesture::Tap(tile))));
    assert!(player.records.is_empty());
    player.act(Action::Hint);
    let [JournalRecord::Unfinished(kept)] = &player.records[..] else { panic!("{:?}", player.records) };
    assert_eq!((kept.source, &kept.hints[..]), (Source::Campaign, &[Rung::Reach][..]));
}

#[test]
fn only_an_answer_that_would_score_is_on_target() {
    let mut player = on(Game::Level2, "9 6 1 1 -> 54");
    for (answer, remark) in
        [("9*6", "Still to use: 1 and 1"), ("9*6*1*rr1", "Against the rules"), ("9*6*1*1", "On target")]
    {
        player.act(Action::Clear);
        player.write(answer);
        let value = player.round().value.unwrap();
        assert!(value.remark.starts_with(remark) && value.is_on_target == (remark == "On target"), "{value:?}");
    }
}

#[test]
fn the_warning_about_a_dead_end_goes_with_the_answer_that_it_was_about() {
    let mut player = on(Game::Level1, "5925=12");
    player.write("5+2");
    player.act(Action::Hint);
    assert!(player.round().hints[0].text.starts_with("This makes 7, which is 5 away from 12."));
    player.act(Action::Clear);
    let hints = player.round().hints;
    assert!(hints.len() == 1 && hints[0].text.starts_with("12 can be made"), "{hints:?}");
}

#[test]
fn a_run_with_one_late_answer_ends_on_that_answer() {
    let mut player = Player::new(DrawnQuestions::default());
    player.question();
    player.wait(31.0);
    player.wait(2.0);
    player.act(Action::KeepTrying);
    player.solve();
    player.wait(1.0);
    player.act(Action::Stop);
    let end = player.end();
    assert!(end.title == "You solved 1 of 1" && end.detail.unwrap().starts_with("You used: "));
    assert_eq!(end.figures, [("Solved late".to_owned(), "1".to_owned())]);
}
