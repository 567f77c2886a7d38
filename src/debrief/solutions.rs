//! The solver's answers to one question: the one that explains it, and other ways.

use crate::coach::Lead;
use crate::rules::{Question, Verdict, judge_formula};
use crate::solver::{Analysis, Solution, Way, lists_all_ways};
use crate::work::{Jobs, Pending, task};

const WAYS_SHOWN: usize = 5;

pub enum OtherWays {
    Closed,
    /// They are sought once the lead is known.
    Wanted,
    Searching(Pending<Vec<Way>>),
    Open(Vec<Way>),
}

pub struct Solutions {
    pub question: Question,
    pub best: Solution,
    pub analysis: Analysis,
    pub lead: Lead,
    pub ways: OtherWays,
    /// Whether there are so few ways that all are shown side by side.
    pub lists_all: bool,
    /// The verdict on the answer that leads, where it has a caution.
    pub cautioned: Option<Verdict>,
    routing: Option<Pending<Lead>>,
}

impl Solutions {
    /// `None` where the solver has no answer.
    pub fn new(question: &Question, analysis: Analysis, lead: Option<Lead>) -> Option<Self> {
        let best = analysis.best()?.clone();
        let lead = lead.unwrap_or_else(|| Lead::Formula(best.clone()));
        Some(Self {
            question: question.clone(),
            cautioned: lead.solution().cautioned.then(|| judge_formula(question, lead.formula())),
            best,
            analysis,
            lead,
            ways: OtherWays::Closed,
            lists_all: false,
            routing: None,
        })
    }

    /// With the answer that was told at the time, which is all that the journal keeps.
    pub fn as_told(question: &Question, answer: &str, jobs: &mut Jobs) -> Option<Self> {
        let mut solutions = Self::new(question, Analysis::recorded(question, answer), None)?;
        solutions.routing =
            Some(jobs.ask(task::FindRoute { question: question.clone(), told: solutions.best.clone() }));
        Some(solutions.with_all_ways_if_few(jobs))
    }

    pub fn with_all_ways_if_few(mut self, jobs: &mut Jobs) -> Self {
        if lists_all_ways(&self.question, &self.best) {
            self.lists_all = true;
            self.ways = OtherWays::Wanted;
            self.advance(jobs);
        }
        self
    }

    /// Takes in the work that is done. Returns whether there was any.
    pub fn advance(&mut self, jobs: &mut Jobs) -> bool {
        let mut has_news = false;
        if let Some(lead) = Pending::take_finished(&mut self.routing) {
            self.lead = lead;
            has_news = true;
        }
        match &self.ways {
            OtherWays::Wanted if self.routing.is_none() => {
                self.ways = OtherWays::Searching(jobs.ask(task::FindWays {
                    question: self.question.clone(),
                    best: self.best.clone(),
                    lead: self.lead.solution().clone(),
                    most: WAYS_SHOWN,
                }));
            }
            OtherWays::Searching(search) if let Some(ways) = search.poll() => {
                self.ways = OtherWays::Open(ways);
                has_news = true;
            }
            _ => {}
        }
        has_news
    }

    pub fn toggle_ways(&mut self) {
        match self.ways {
            _ if self.lists_all => {}
            OtherWays::Closed => self.ways = OtherWays::Wanted,
            _ => self.ways = OtherWays::Closed,
        }
    }

    pub fn is_routing(&self) -> bool {
        self.routing.is_some()
    }
}
