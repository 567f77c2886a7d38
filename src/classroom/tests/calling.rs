//! The classics on the stage, and first to call.

use super::*;
use crate::games::Game;
use crate::practice::ClassicOptions;

fn projecting(game: Game, answering: Answering, teams: &[&str]) -> Teacher {
    let options = ClassicOptions::default();
    let endless = crate::practice::Options { length: crate::practice::RunLength::Endless, ..options.options(game) };
    Teacher::new(ContestPlan::projected_game(game, &options.draw(), &endless, answering), teams)
}

impl Teacher {
    /// Until its clock has run for a second or two.
    fn ask_cards(&mut self, cards: &str) -> Question {
        let question = Question::parse(Game::TwentyFour, cards).unwrap();
        self.act(StageAction::Ask(question.clone()));
        self.wait(5.0);
        question
    }

    fn points(&self) -> Vec<u64> {
        let mut standings = self.room.scores().standings.clone();
        standings.sort_by_key(|standing| standing.entrant);
        standings.iter().map(|standing| standing.points).collect()
    }
}

#[test]
fn every_classic_is_dealt_and_taught_on_the_stage() {
    for game in [Game::TwentyFour, Game::Countdown, Game::Fours, Game::Sequence] {
        let mut teacher = projecting(game, Answering::OnPaper, &[]);
        let place = teacher.play_question();
        assert_eq!(teacher.room.contest().question(place).unwrap().game(), game);
        assert!(!teacher.room.explanation(place).unwrap().steps.is_empty());
    }
}

#[test]
fn a_call_stops_the_clock_a_wrong_one_is_out_and_the_first_right_one_scores() {
    let mut teacher = projecting(Game::TwentyFour, Answering::FirstToCall, &["A", "B", "C"]);
    teacher.ask_cards("1 2 3 4");
    teacher.act(StageAction::Call(EntrantId(1)));
    let left = teacher.room.stage().time_left(teacher.now);
    teacher.wait(100.0);
    teacher.act(StageAction::Back);
    assert_eq!((teacher.room.stage().time_left(teacher.now), teacher.room.caller()), (left, None));
    assert!(
        !teacher.room.allows(&StageAction::Call(EntrantId(1)))
            && !teacher.room.allows(&StageAction::Call(EntrantId(4)))
    );
    teacher.act(StageAction::Call(EntrantId(2)));
    teacher.act(StageAction::Forward);
    assert!(teacher.room.stage().is_over() && !teacher.room.allows(&StageAction::AddTime));
    assert_eq!(teacher.points(), [0, 1, 0]);
    // The teacher had pressed the wrong team.
    teacher.act(StageAction::Call(EntrantId(3)));
    teacher.reopen();
    assert_eq!(teacher.points(), [0, 0, 1]);
    teacher.act(StageAction::Call(EntrantId(3)));
    assert_eq!(teacher.points(), [0, 0, 0]);
}

#[test]
fn the_referee_judges_a_typed_call_and_the_solver_a_call_of_no_solution() {
    let mut teacher = projecting(Game::TwentyFour, Answering::FirstToCall, &["A", "B"]);
    let question = teacher.ask_cards("1 2 3 4");
    let typed = |text| StageAction::Exhibit(Exhibit::new(&question, text, Cautions::Accept).into());
    for action in [StageAction::Call(EntrantId(1)), typed("1+2+"), StageAction::Forward] {
        teacher.act(action);
    }
    assert_eq!(teacher.room.caller(), Some(EntrantId(1)));
    for action in [
        typed("1+2+3+4"),
        StageAction::Forward,
        StageAction::Forward,
        StageAction::Call(EntrantId(2)),
        typed("1×2×3×4"),
    ] {
        teacher.act(action);
    }
    assert_eq!(teacher.points(), [0, 1]);
    for (cards, points) in [("1 1 1 1", [1, 1]), ("3 3 8 8", [1, 1])] {
        teacher.ask_cards(cards);
        teacher.act(StageAction::Call(EntrantId(1)));
        teacher.act(StageAction::Rule(Call::NoSolution));
        assert_eq!(teacher.points(), points);
    }
    teacher.act(StageAction::Call(EntrantId(2)));
    teacher.act(StageAction::Rule(Call::Wrong));
    assert!(teacher.room.stage().is_over() && teacher.room.winner().is_none());
}

#[test]
fn no_run_of_calls_gives_a_question_two_points_or_leaves_the_stored_score_behind() {
    use rand::RngExt;
    use rand::seq::IndexedRandom;
    let calls = [1, 2, 3, 4].map(|team| StageAction::Call(EntrantId(team)));
    let rulings = [Call::Right, Call::Wrong, Call::NoSolution, Call::Withdrawn].map(StageAction::Rule);
    let others = [
        StageAction::Forward,
        StageAction::Forward,
        StageAction::Forward,
        StageAction::Back,
        StageAction::NextQuestion,
        StageAction::Redraw,
        StageAction::Blank,
        StageAction::AddTime,
    ];
    let actions = [&calls[..], &rulings, &others].concat();
    let mut rng = StdRng::seed_from_u64(1);
    let mut teacher = projecting(Game::TwentyFour, Answering::FirstToCall, &["A", "B", "C"]);
    for _ in 0..5_000 {
        teacher.act(actions.choose(&mut rng).unwrap().clone());
        teacher.wait(rng.random_range(0.0..4.0));
        assert!(teacher.room.scores().questions.values().all(|tally| tally.scorers.len() <= 1));
    }
    let points = teacher.points();
    teacher.reopen();
    assert!(points.iter().sum::<u64>() > 10 && teacher.points() == points, "{points:?}");
}

#[test]
fn a_clicker_does_not_decide_a_call() {
    let mut teacher = projecting(Game::TwentyFour, Answering::FirstToCall, &["Red", "Blue"]);
    teacher.ask_cards("1 2 3 4");
    for action in [StageAction::Call(EntrantId(1)), StageAction::ClickerForward, StageAction::ClickerBack] {
        teacher.act(action);
    }
    assert_eq!((teacher.room.caller(), teacher.points()), (Some(EntrantId(1)), vec![0, 0]));
}
