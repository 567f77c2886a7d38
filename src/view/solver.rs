//! The answer to learn from: its route, and other ways.

use serde::{Deserialize, Serialize};

use super::{Action, ButtonView, Maths, Remark, WorkingView};
use crate::coach::{Reachability, Technique};
use crate::debrief::{OtherWays, Solutions};
use crate::expr::equation;
use crate::games::Usage;
use crate::i18n::Words;
use crate::solver::Way;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SolverView {
    Thinking(String),
    /// Why there is no answer to see.
    Absent {
        title: String,
        message: String,
    },
    /// Every way that there is. `working` is that of the first.
    All {
        title: String,
        ways: Vec<Maths>,
        working: Box<WorkingView>,
    },
    One(Box<SolverCard>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolverCard {
    pub title: String,
    /// The pupil found the answer that leads, and `working` is theirs.
    pub is_the_pupils: bool,
    pub technique: Option<String>,
    pub story: Option<String>,
    /// A fact that would have helped.
    pub tip: Option<String>,
    pub working: WorkingView,
    pub remarks: Vec<Remark>,
    pub other_ways: ButtonView,
    pub ways: WaysView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WaysView {
    Closed,
    Thinking(String),
    /// Each way has its level beside it.
    Open {
        ways: Vec<Remark>,
        none: Option<String>,
    },
}

impl SolverView {
    pub fn of(solutions: &Solutions, words: Words) -> Self {
        let lead = solutions.lead.solution();
        let mut working = WorkingView::new(&lead.formula, Maths::of_solution(lead, words));
        if let Some(verdict) = &solutions.cautioned {
            working.cautions = words.cautions(verdict);
        }
        match &solutions.ways {
            _ if solutions.is_routing() => Self::Thinking(words.thinking()),
            OtherWays::Open(ways) if solutions.lists_all => {
                let all = [&solutions.best].into_iter().chain(ways.iter().map(|way| &way.solution));
                Self::All {
                    title: words.result_all_solutions(ways.len() + 1),
                    ways: all.map(|solution| Maths::new(solution.formula.tokens(), words)).collect(),
                    working: working.into(),
                }
            }
            _ if solutions.lists_all => Self::Thinking(words.thinking()),
            _ => Self::One(card(solutions, working, words).into()),
        }
    }
}

fn card(solutions: &Solutions, working: WorkingView, words: Words) -> SolverCard {
    let Solutions { question, best, analysis, .. } = solutions;
    let story = words.lead_story(&solutions.lead);
    let title = match question.rules().usage {
        _ if best.distance > 0 => words.result_nearest(),
        _ if story.is_some() => words.result_route(),
        Usage::Any => words.result_fewest_tiles(best.formula.numerals().count()),
        Usage::All => words.result_simplest(),
    };
    let mut remarks = Vec::new();
    if best.distance > 0 {
        remarks.push(Remark::plain(
            words.reach(Reachability::of(solutions.lead.solution(), analysis.coverage()), question),
        ));
    }
    if best.cautioned
        && let Some(plain) = analysis.plain()
    {
        remarks.push(Remark::plain(words.result_plain()).over(equation(&plain.formula, Some(plain.value)), words));
    }
    let lead = solutions.lead.solution();
    SolverCard {
        title,
        is_the_pupils: false,
        technique: Technique::of_answer(&lead.formula, lead.distance).map(|technique| words.technique(technique)),
        story,
        tip: None,
        working,
        remarks,
        other_ways: Action::OtherWays.button(words.other_ways()),
        ways: other_ways(solutions, words),
    }
}

fn other_ways(solutions: &Solutions, words: Words) -> WaysView {
    let ways = match &solutions.ways {
        OtherWays::Closed => return WaysView::Closed,
        OtherWays::Wanted | OtherWays::Searching(_) => return WaysView::Thinking(words.thinking()),
        OtherWays::Open(ways) => ways,
    };
    let captioned = |text, solution| Remark { tone: None, text, formula: Some(Maths::of_solution(solution, words)) };
    let caption = |way: &Way| {
        let level = way.lowest_level.map(|level| words.game(level));
        let caution = way.solution.cautioned.then(|| words.result_caution());
        Vec::from_iter(level.into_iter().chain(caution)).join(" · ")
    };
    WaysView::Open {
        ways: ways.iter().map(|way| captioned(caption(way), &way.solution)).collect(),
        none: ways.is_empty().then(|| words.result_no_other_ways()),
    }
}
