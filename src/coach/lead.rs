//! The one answer that explains a question: in hints, in the result, in the history, in weak spots and on the stage.

use serde::{Deserialize, Serialize};

use crate::expr::Expr;
use crate::rules::Question;
use crate::solver::routes::{Route, RoutePlan, preferred_route};
use crate::solver::{Cancel, Cancelled, Solution};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lead {
    Route(Box<Route>),
    Formula(Solution),
}

impl Lead {
    /// The easiest route, or else `best`.
    pub fn easiest(question: &Question, best: &Solution, cancel: &Cancel) -> Result<Self, Cancelled> {
        Self::preferring(question, best, &|_| true, cancel)
    }

    /// For a question that is asked to teach something.
    pub fn preferring(
        question: &Question,
        best: &Solution,
        is_wanted: &dyn Fn(&Route) -> bool,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let route = preferred_route(question, best, is_wanted, cancel)?;
        Ok(route.map_or_else(|| Self::Formula(best.clone()), |route| Self::Route(route.into())))
    }

    /// The route of the answer that an attempt has stored. Where that is no route, it is the easiest one.
    pub fn as_told(question: &Question, told: &Solution, cancel: &Cancel) -> Result<Self, Cancelled> {
        Self::preferring(question, told, &|route| route.solution.answer() == told.answer(), cancel)
    }

    pub fn solution(&self) -> &Solution {
        match self {
            Self::Route(route) => &route.solution,
            Self::Formula(solution) => solution,
        }
    }

    pub fn formula(&self) -> &Expr {
        &self.solution().formula
    }

    pub fn route(&self) -> Option<&Route> {
        if let Self::Route(route) = self { Some(route) } else { None }
    }

    pub fn plan(&self) -> Option<&RoutePlan> {
        self.route().map(|route| &route.plan)
    }
}
