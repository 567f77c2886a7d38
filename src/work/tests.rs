//! The tasks that no run asks for. Those that a run asks for travel as JSON in every test of `run`.

use std::sync::Arc;

use super::{Job, TaskKind, task};
use crate::coach::tests::{FIRST_DAY, attempt, review};
use crate::coach::{FactSet, Scope};
use crate::expr::BinaryOp;
use crate::games::{Game, Operator, Size};
use crate::rules::Question;
use crate::rules::board::Board;
use crate::run::tests::finish_as_json;
use crate::solver::Census;

fn done<W: TaskKind>(work: W) -> W::Output {
    let (job, pending) = Job::new(work);
    finish_as_json(job);
    pending.poll().unwrap()
}

#[test]
fn a_question_keeps_its_open_signs_on_the_way() {
    let question = Question::parse(Game::Level1, "1 2 3 4 -> 50").unwrap().up_to(Operator::Binary(BinaryOp::Divide));
    assert_eq!(done(task::Explain { question: question.clone() }).0.best().unwrap().distance(), 14);
    assert_eq!(done(task::Judge { question, answer: "(3+4)^2+1".to_owned() }).verdict.code(), "operator");
}

#[test]
fn the_other_tasks_and_their_results_travel_too() {
    let question = Question::parse(Game::Level3, "1 2 3 4 -> 8").unwrap();
    let (_, lowest) = done(task::JudgeAtEachLevel { question, answer: "sqrt(4)+1+2+3".to_owned() });
    assert_eq!(lowest, Some(Game::Level2));
    let census = Census::of_hand(Game::Level1, vec![1, 1, 1, 2], Size::Four.targets());
    assert_eq!(done(task::FindTargets { census }), Vec::<u32>::new());
    assert!(done(task::CountRoutes { set: FactSet::TimesTable(Game::Level1, 2) }).share(|_| true) > 0.1);
    assert_eq!(done(task::SolveLadder {}).targets.len(), 101);
    assert!(done(task::TestStart { board: Board::new([3, 6]) }).is_ok());
    assert!(done(task::TestStart { board: Board::new([1, 1]) }).is_err());

    let review = Arc::new(review([attempt("9876=54", "", 1, 0)]));
    let game = Game::Level1;
    let outlook = done(task::MakeOutlook { review: review.clone(), game, today: FIRST_DAY + 1 });
    assert_eq!(outlook.today.next(), Some(&crate::practice::TodayPart::Mix(1)));
    assert_eq!(done(task::MakeStatistics { review: review.clone(), scope: Scope::AllLevels }).days.len(), 1);
    assert!(done(task::ListMocks { review, game }).is_empty());
}
