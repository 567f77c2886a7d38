//! What a pupil sees, as plain data with its words and formulas. The window and the page paint it, and decide nothing.

mod action;
mod answer;
mod check;
mod diagram;
mod drawing;
mod drawing_svg;
mod end;
mod facts;
mod help;
mod homework;
mod idea;
mod keys;
mod lesson_end;
mod maths;
mod page_texts;
mod pupil_report;
mod puzzle;
mod race;
mod result;
mod round;
mod solver;
mod svg;
mod today;
mod tone;
mod trail;

pub use action::{Action, ButtonView};
pub use answer::{AnswerView, StepsView};
pub use check::CheckView;
pub use diagram::DiagramView;
pub use drawing::{Drawing, Figure, Paint, Spot};
pub use end::{AttemptListing, BestView, CauseView, EndView, StarsView};
pub use facts::{FactCardView, FactsEndView};
pub use help::with_blanks;
pub use homework::HomeworkView;
pub use idea::{IdeaView, Opening};
pub use keys::{Face, KeyState, KeyView};
pub use lesson_end::{LessonEndView, LessonOutcome, PrizeCard};
pub use maths::{Maths, Picture, Remark, WorkingView};
pub use page_texts::page_texts;
pub use pupil_report::PupilReport;
pub use puzzle::{AdviceView, PromptKind, PuzzleResultView, PuzzleView};
pub use race::{RaceView, rival_note};
pub use result::{ResultView, VerdictView};
pub use round::{BoardState, ClockView, LiveValue, QuestionView, RoundView, SprintScore};
pub use solver::{SolverCard, SolverView, WaysView};
pub use today::{Measure, PartView, TodayView};
pub use tone::{Tone, attempt_tone, seconds, verdict_heading};
pub use trail::{StoneFace, StoneView, TrailView};

use crate::games::Game;

/// One moment of a run.
pub enum RunView<'a> {
    /// For the journal, or for a question.
    Waiting,
    FactCard(FactCardView),
    FactsEnd(FactsEndView),
    Introduction(Introduction),
    Idea(Box<IdeaView>),
    Round(Box<RoundView>),
    Puzzle(Box<PuzzleView<'a>>),
    Result(Box<ResultView>, Footer),
    PuzzleResult(Box<PuzzleResultView>, Footer),
    End(Box<EndView>),
    /// The pupil has gone back.
    Left,
}

/// The page that waits for the pupil before a contest's round, or a sprint.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Introduction {
    pub title: String,
    pub detail: String,
    pub choices: Vec<ChoiceRow>,
    pub start: String,
    /// The level whose earlier mock contests are listed beside it.
    pub past_mocks: Option<Game>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChoiceRow {
    pub names: Vec<String>,
    pub chosen: usize,
}

impl ChoiceRow {
    pub fn new<T: PartialEq>(choices: impl IntoIterator<Item = (T, String)>, chosen: T) -> Self {
        let (values, names): (Vec<T>, _) = choices.into_iter().unzip();
        Self { names, chosen: values.iter().position(|value| *value == chosen).unwrap_or(0) }
    }
}

/// The ways on from a result.
#[derive(Clone, Debug, PartialEq)]
pub struct Footer {
    pub main: ButtonView,
    /// Whether the main button leads on, and not back.
    pub leads_on: bool,
    pub second: Option<ButtonView>,
    pub stop: Option<ButtonView>,
    /// How a rival did at this question, and how the race stands.
    pub note: Option<[String; 2]>,
}

/// What stands above every page of a run.
#[derive(Clone, Debug, PartialEq)]
pub struct HeaderView {
    pub exit: Exit,
    pub title: Option<String>,
    pub place: Option<Place>,
    pub score: Option<Score>,
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Back,
    Pause(ButtonView),
    /// It takes a second press.
    Stop {
        name: String,
        is_asking: bool,
    },
}

/// Where a question stands in its run.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Text(String),
    /// A dot for each question, for a pupil who may not read yet. `found` is about those that are done.
    Dots {
        found: Vec<bool>,
        count: usize,
        spoken: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Score {
    Points(String),
    Solved(String),
}
