//! Every kind of slow work: what it is given, what it gives back, and how it is done.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::TaskKind;
use crate::classroom::{DealRequest, Delivery, Exhibit, JudgeRequest, Judged, QuestionSet, Ruling, SetId};
use crate::coach::{Day, FactSet, Fix, Guide, HintRequest, Lead, Review, Scope, Statistics, fix};
use crate::expr::Expr;
use crate::games::Game;
use crate::practice::{Cautions, Dealt, Ladder, Order, Outlook, PastMock, Seed, SetCode};
use crate::rules::board::{Board, TileValue};
use crate::rules::{Judgement, Question, WholeQuestion, judge, serde_as};
use crate::solver::routes::RouteCensus;
use crate::solver::split::{self, Closure, DigitSet, SplitPlan, route_to_seed};
use crate::solver::{Analysis, Cancel, Census, Solution, Way, solve, ways_beside};

/// Makes a struct of each row, and a variant of [`Task`] and of [`TaskResult`]. A row gives `None` if it was cancelled.
/// One that a phone never asks for is left out of its core, which every pupil has to download.
macro_rules! tasks {
    ($cancel:ident; $($(#[$doc:meta])* $name:ident $(unless $place:meta,)? { $($(#[$note:meta])* $field:ident: $type:ty),* } -> $output:ty = $work:expr;)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Task {
            $($(#[cfg_attr($place, serde(skip))])? $name(Box<$name>),)*
        }

        #[derive(Serialize, Deserialize)]
        pub enum TaskResult {
            $($(#[cfg_attr($place, serde(skip))])? $name(Box<$output>),)*
        }

        impl Task {
            /// `None` if it was cancelled.
            pub fn run(self, $cancel: &Cancel) -> Option<TaskResult> {
                match self {
                    $($(Self::$name(_) if cfg!($place) => None,)?
                    Self::$name(task) => {
                        let $name { $($field),* } = *task;
                        $work.map(Box::new).map(TaskResult::$name)
                    })*
                }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Serialize, Deserialize)]
            pub struct $name {
                $($(#[$note])* pub $field: $type,)*
            }

            impl From<$name> for Task {
                fn from(task: $name) -> Self {
                    Self::$name(task.into())
                }
            }

            impl TaskKind for $name {
                type Output = $output;

                fn output(result: TaskResult) -> Option<$output> {
                    if let TaskResult::$name(output) = result { Some(*output) } else { None }
                }
            }
        )*
    };
}

tasks! {
    cancel;

    Deal { order: Order, seed: Seed } -> Dealt = order.deal(&mut seed.rng(), cancel);

    Judge { #[serde(with = "WholeQuestion")] question: Question, answer: String } -> Judgement = Some(judge(&question, &answer));
    /// With the lowest level at which the answer is legal.
    JudgeAtEachLevel { #[serde(with = "WholeQuestion")] question: Question, answer: String } -> (Judgement, Option<Game>) =
        Some(judge_at_each_level(&question, &answer));

    Explain { #[serde(with = "WholeQuestion")] question: Question } -> (Analysis, Option<Lead>) = explain(&question, cancel);
    FindHint { request: HintRequest } -> Guide = request.guide(cancel).ok();
    FindFix { #[serde(with = "WholeQuestion")] question: Question, answer: Expr } -> Option<Fix> = Some(fix(&question, &answer, cancel));
    FindRoute { #[serde(with = "WholeQuestion")] question: Question, told: Solution } -> Lead = Lead::as_told(&question, &told, cancel).ok();
    FindWays { #[serde(with = "WholeQuestion")] question: Question, best: Solution, lead: Solution, most: usize } -> Vec<Way> =
        ways_beside(&question, &best, &lead, most, cancel).ok();
    FindTargets unless target_family = "wasm", { census: Census } -> Vec<u32> = census.targets_made(cancel).ok();
    CountRoutes unless target_family = "wasm", { set: FactSet } -> RouteCensus = count_routes(set, cancel);
    SolveLadder unless target_family = "wasm", {} -> Ladder = Ladder::solve(cancel);

    FindPlan unless target_family = "wasm", { board: Board, goal: TileValue } -> Option<SplitPlan> = split::solve(&board, goal, cancel).ok();
    /// The way from a start to the proof's loop, or else all that the start can make.
    TestStart unless target_family = "wasm", { board: Board } -> Result<SplitPlan, Closure> = test_start(&board, cancel);

    DealForRoom unless target_family = "wasm", { request: DealRequest, seed: Seed } -> Delivery = request.run(&mut seed.rng(), cancel);
    JudgeForRoom unless target_family = "wasm", { request: JudgeRequest } -> Judged = request.run(cancel);
    JudgeForStage unless target_family = "wasm", {
        #[serde(with = "WholeQuestion")] question: Question,
        text: String,
        cautions: Cautions,
        ruling: Option<(Ruling, String)>
    } -> Exhibit = Some(Exhibit { ruling, ..Exhibit::new(&question, &text, cautions) });
    MakeSet { id: SetId, name: String, code: SetCode } -> QuestionSet = Some(QuestionSet::generated(id, name, code));

    MakeStatistics unless target_family = "wasm", { #[serde(with = "serde_as::shared")] review: Arc<Review>, scope: Scope } -> Statistics = Some(Statistics::of(&review.attempts, scope));
    MakeOutlook unless target_family = "wasm", { #[serde(with = "serde_as::shared")] review: Arc<Review>, game: Game, today: Day } -> Outlook = Some(Outlook::of(&review, game, today));
    ListMocks unless target_family = "wasm", { #[serde(with = "serde_as::shared")] review: Arc<Review>, game: Game } -> Vec<PastMock> = Some(PastMock::latest(&review, game));
}

fn explain(question: &Question, cancel: &Cancel) -> Option<(Analysis, Option<Lead>)> {
    let analysis = solve(question, cancel).ok()?;
    let lead = analysis.best().map(|best| Lead::easiest(question, best, cancel)).transpose().ok()?;
    Some((analysis, lead))
}

fn judge_at_each_level(question: &Question, answer: &str) -> (Judgement, Option<Game>) {
    let judgement = judge(question, answer);
    let is_legal = |at_level: &Question| {
        if at_level == question {
            judgement.verdict.legal().is_some()
        } else {
            judge(at_level, answer).verdict.legal().is_some()
        }
    };
    let lowest_level = question.at_each_level().find(is_legal).map(|at_level| at_level.game());
    (judgement, lowest_level)
}

fn count_routes(set: FactSet, cancel: &Cancel) -> Option<RouteCensus> {
    let (game, size) = set.questions();
    RouteCensus::new(game, size, set.facts(), cancel).ok()
}

fn test_start(board: &Board, cancel: &Cancel) -> Option<Result<SplitPlan, Closure>> {
    match Closure::of(DigitSet::of_all(board.tiles())) {
        Some(closure) => Some(Err(closure)),
        None => route_to_seed(board, cancel).map(Ok),
    }
}
