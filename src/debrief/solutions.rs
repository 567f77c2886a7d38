//! The solver's answers to one question: the route to learn from, and other ways.

use crate::rules::{Question, Verdict, judge_formula};
use crate::solver::routes::{KnownFacts, Route, Routes, has_routes};
use crate::solver::{Analysis, Solution, Way, lists_all_ways};
use crate::work::{Jobs, Pending, task};

const WAYS_SHOWN: usize = 5;

pub enum OtherWays {
    Closed,
    /// They are sought once the routes are known.
    Wanted,
    Searching(Pending<Vec<Way>>),
    Open(Vec<Way>),
}

pub struct Solutions {
    pub question: Question,
    pub best: Solution,
    pub analysis: Analysis,
    pub routes: Routes,
    pub ways: OtherWays,
    /// Whether there are so few ways that all are shown side by side.
    pub lists_all: bool,
    /// The verdict on the answer that leads, where it has a caution.
    pub cautioned: Option<Verdict>,
    routing: Option<Pending<Routes>>,
}

impl Solutions {
    /// `None` where the solver has no answer.
    pub fn new(question: &Question, analysis: Analysis, known: KnownFacts, jobs: &mut Jobs) -> Option<Self> {
        let mut solutions = Self::with_routes(question, analysis, Vec::new())?;
        if has_routes(question) {
            let best = solutions.best.clone();
            solutions.routing = Some(jobs.ask(task::FindRoutes { question: question.clone(), best, known }));
        }
        if lists_all_ways(question, &solutions.best) {
            solutions.lists_all = true;
            solutions.ways = OtherWays::Wanted;
        }
        solutions.advance(jobs);
        Some(solutions)
    }

    /// For a room, which has found the routes once for everybody.
    pub fn with_routes(question: &Question, analysis: Analysis, routes: Vec<Route>) -> Option<Self> {
        let mut solutions = Self {
            question: question.clone(),
            best: analysis.best()?.clone(),
            analysis,
            routes: Routes::default(),
            ways: OtherWays::Closed,
            lists_all: false,
            cautioned: None,
            routing: None,
        };
        solutions.take_routes(Routes { all: routes, one_more_fact: None });
        Some(solutions)
    }

    fn take_routes(&mut self, routes: Routes) {
        self.routes = routes;
        self.cautioned = self.lead().cautioned.then(|| judge_formula(&self.question, &self.lead().formula));
    }

    /// Takes in the work that is done. Returns whether there was any.
    pub fn advance(&mut self, jobs: &mut Jobs) -> bool {
        let mut has_news = false;
        if let Some(routes) = Pending::take_finished(&mut self.routing) {
            self.take_routes(routes);
            has_news = true;
        }
        match &self.ways {
            OtherWays::Wanted if self.routing.is_none() => {
                self.ways = OtherWays::Searching(jobs.ask(task::FindWays {
                    question: self.question.clone(),
                    best: self.best.clone(),
                    routes: self.routes.all.clone(),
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

    /// That of the first route, or else the simplest.
    pub fn lead(&self) -> &Solution {
        self.routes.all.first().map_or(&self.best, |route| &route.solution)
    }
}
