//! Other answers that really differ from the first.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::expr::{BinaryOp, Expr, Kind, Numeral};
use crate::games::{Game, SearchKind};
use crate::rules::{Question, lowest_level};
use crate::solver::cost::{CAUTION, Cost, UNREACHABLE};
use crate::solver::evaluate::evaluate;
use crate::solver::general::backward::{Finder, Goal, LastStep};
use crate::solver::general::nearest::NearestSearch;
use crate::solver::in_order::sequence;
use crate::solver::routes::{LARGEST_SMALL_PART, has_routes, routes};
use crate::solver::tidy::Chain;
use crate::solver::value::Value;
use crate::solver::{Cancel, Cancelled, Solution, cards};

/// How many formulas are followed up for the whole answer. Each level further down follows up a quarter as many.
const BREADTH: usize = 96;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Way {
    pub solution: Solution,
    pub lowest_level: Option<Game>,
}

/// The ways found so far, no two with the same idea.
struct Collection<'q> {
    question: &'q Question,
    limit: usize,
    ideas: Vec<Idea>,
    /// Two answers that pass through one large value are one idea too.
    large_values: BTreeSet<i64>,
    ways: Vec<(Cost, Way)>,
}

/// Up to `limit` answers as near as `best`, simplest first, each with an idea of its own. Where the list can be whole
/// ([`lists_all_ways`]), it is, whatever the limit.
pub(crate) fn other_ways(
    question: &Question,
    best: &Solution,
    limit: usize,
    cancel: &Cancel,
) -> Result<Vec<Way>, Cancelled> {
    let mut found = Collection {
        question,
        limit,
        ideas: vec![Idea::of(&best.formula)],
        large_values: large_values(question, best),
        ways: Vec::new(),
    };
    match question.numbers().try_into() {
        Ok(cards) if lists_all_ways(question, best) => {
            found.limit = usize::MAX;
            found.take(cards::formulas(cards, best.value));
        }
        _ if question.game().definition().search == SearchKind::InOrder => {
            found.take(sequence::formulas(question, best.distance, BREADTH, cancel))
        }
        _ => found.search(best, cancel),
    }
    cancel.check()?;
    found.ways.sort_by_key(|(cost, _)| *cost);
    Ok(found.ways.into_iter().map(|(_, way)| way).collect())
}

/// The other ideas beside the answer that leads. Routes come first.
pub(crate) fn ways_beside(
    question: &Question,
    best: &Solution,
    lead: &Solution,
    limit: usize,
    cancel: &Cancel,
) -> Result<Vec<Way>, Cancelled> {
    if !has_routes(question) {
        return other_ways(question, best, limit, cancel);
    }
    let mut ways: Vec<Way> = Vec::new();
    let offer = |ways: &mut Vec<Way>, other: Solution| {
        let is_like = |known: &Solution| {
            is_same_idea(&known.formula, &other.formula)
                || !large_values(question, known).is_disjoint(&large_values(question, &other))
        };
        let only_pads = is_padded(&other.formula) && !is_padded(&lead.formula);
        if ways.len() < limit && !only_pads && !is_like(lead) && !ways.iter().any(|known| is_like(&known.solution)) {
            ways.push(Way { lowest_level: lowest_level(question, &other.formula), solution: other });
        }
    };
    for route in routes(question, best, None, cancel)? {
        offer(&mut ways, route.solution);
    }
    if ways.len() < 2 {
        offer(&mut ways, best.clone());
        for way in other_ways(question, best, limit, cancel)? {
            offer(&mut ways, way.solution);
        }
    }
    Ok(ways)
}

/// Whether it uses up digits in a step that changes nothing, such as `×1` or `+0`.
pub(crate) fn is_padded(formula: &Expr) -> bool {
    formula.nodes().any(|node| {
        let Kind::Binary { op, left, right } = &node.kind else { return false };
        let chain = Chain::of(node).unwrap_or(Chain::MULTIPLICATIVE);
        let is_neutral = |part: &Expr| evaluate(part, None) == Some(chain.neutral());
        is_neutral(right) || *op == chain.direct && is_neutral(left)
    })
}

pub(crate) fn lists_all_ways(question: &Question, best: &Solution) -> bool {
    question.game().definition().search == SearchKind::Cards && best.distance == 0
}

/// In a game with routes, the values past 100 on the way to the answer.
fn large_values(question: &Question, solution: &Solution) -> BTreeSet<i64> {
    if !has_routes(question) {
        return BTreeSet::new();
    }
    let values = solution.formula.nodes().filter_map(|node| evaluate(node, None)?.as_whole());
    values.filter(|value| *value > LARGEST_SMALL_PART.into() && *value != solution.value).collect()
}

impl Collection<'_> {
    fn search(&mut self, best: &Solution, cancel: &Cancel) {
        let problem = NearestSearch::new(self.question);
        let inputs = self.question.numbers().len();
        let cost_limit = if best.cautioned { UNREACHABLE } else { CAUTION };
        for stage in &problem.stages(cancel) {
            // The widest stages are slow on five inputs, and their answers are no lesson where simpler ones exist.
            let is_too_wide = stage.caps.is_last_resort() || (!self.ways.is_empty() && !stage.caps.can_sweep(inputs));
            if self.ways.len() >= self.limit || is_too_wide || cancel.is_cancelled() {
                break;
            }
            let mut finder = Finder::new(stage);
            let mut found = Vec::new();
            for (hand, value) in
                problem.choices.iter().flat_map(|hand| problem.values_at(best.distance).map(|value| (*hand, value)))
            {
                let goal = finder.goal(hand, value);
                found.extend(formulas(&mut finder, goal, cost_limit, BREADTH));
            }
            self.take(found);
        }
    }

    fn take(&mut self, mut found: Vec<(Expr, Cost)>) {
        found.sort_by_key(|(_, cost)| *cost);
        for (formula, cost) in found {
            let idea = Idea::of(&formula);
            if self.ways.len() < self.limit
                && !self.ideas.contains(&idea)
                && let Some(solution) = Solution::refereed(self.question, formula, None)
                && self.large_values.is_disjoint(&large_values(self.question, &solution))
            {
                self.large_values.extend(large_values(self.question, &solution));
                self.ideas.push(idea);
                self.ways.push((cost, Way { lowest_level: lowest_level(self.question, &solution.formula), solution }));
            }
        }
    }
}

/// The cheapest formulas for a goal, at most `breadth` of them, no two with the same idea.
fn formulas(finder: &mut Finder, goal: Goal, limit: Cost, breadth: usize) -> Vec<(Expr, Cost)> {
    let mut steps: Vec<(LastStep, Cost)> = Vec::new();
    finder.steps(goal, limit, &mut |step, cost| {
        steps.insert(steps.partition_point(|(_, known)| *known <= cost), (step, cost));
        steps.truncate(breadth);
        steps.get(breadth - 1).map_or(limit, |(_, dearest)| *dearest)
    });
    let mut found = Vec::new();
    for (step, cost) in steps {
        // Each formula of a part, with what it costs beyond the cheapest.
        let mut variants = |part| {
            let variants = formulas(finder, part, limit, breadth.div_ceil(4));
            let least = variants.first().map_or(0, |(_, cost)| *cost);
            variants.into_iter().map(|(formula, cost)| (formula, cost - least)).collect::<Vec<_>>()
        };
        match step {
            LastStep::Unary(unary, operand) => {
                found.extend(
                    variants(operand)
                        .into_iter()
                        .map(|(operand, extra)| (unary.formula(operand), cost.saturating_add(extra))),
                );
            }
            LastStep::Binary(op, a, b) => {
                let rights = variants(b);
                for (left, left_extra) in variants(a) {
                    let cost = cost.saturating_add(left_extra);
                    found.extend(
                        rights.iter().map(|(right, extra)| {
                            (op.formula(left.clone(), right.clone()), cost.saturating_add(*extra))
                        }),
                    );
                }
            }
            LastStep::Input(_) | LastStep::Sum { .. } => {
                found.extend(finder.formula(step).map(|formula| (formula, cost)))
            }
        }
    }
    found.sort_by_key(|(_, cost)| *cost);
    let mut ideas = BTreeSet::new();
    found.into_iter().filter(|(formula, cost)| *cost < limit && ideas.insert(Idea::of(formula))).take(breadth).collect()
}

/// In groups with one idea each.
pub(crate) fn by_idea(formulas: Vec<Expr>) -> impl Iterator<Item = Vec<Expr>> {
    let mut groups: BTreeMap<Idea, Vec<Expr>> = BTreeMap::new();
    for formula in formulas {
        groups.entry(Idea::of(&formula)).or_default().push(formula);
    }
    groups.into_values()
}

pub(crate) fn is_same_idea(one: &Expr, other: &Expr) -> bool {
    Idea::of(one) == Idea::of(other)
}

/// What is left of a formula without its order, its grouping, and the parts that only use up numbers.
///
/// `9*6*(8-7)`, `6*9/(8-7)` and `(9*6)^(8-7)` are one idea: nine sixes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Idea {
    Number(u32),
    Variable,
    Run(Vec<(BinaryOp, Idea)>),
    Power(Vec<Idea>),
    Root(Vec<Idea>),
    Factorial(Vec<Idea>),
    Sum(Vec<Idea>),
}

impl Idea {
    fn of(formula: &Expr) -> Self {
        let is = |part: &Expr, value| evaluate(part, None) == Some(value);
        let parts = || formula.children().map(Self::of).collect();
        match &formula.kind {
            // However a 0 or a 1 is made, the digits in it are only used up.
            _ if is(formula, Value::ZERO) => Self::Number(0),
            _ if is(formula, Value::ONE) => Self::Number(1),
            Kind::Number(Numeral::Whole(number)) => Self::Number(*number),
            Kind::Number(Numeral::Other(_)) | Kind::Variable(_) => Self::Variable,
            Kind::Negate(operand) => Self::of(&Expr::binary(BinaryOp::Subtract, Expr::number(0), (**operand).clone())),
            Kind::Binary { left, right, .. } => match Chain::of(formula) {
                Some(run) => Self::of_run(run, formula),
                None if is(right, Value::ONE) => Self::of(left),
                None => Self::Power(parts()),
            },
            Kind::Root { index: Some(index), radicand } if is(index, Value::ONE) => Self::of(radicand),
            Kind::Root { .. } => Self::Root(parts()),
            Kind::Factorial(_) => Self::Factorial(parts()),
            Kind::Sum(_) => Self::Sum(parts()),
        }
    }

    fn of_run(run: Chain, formula: &Expr) -> Self {
        let mut parts = Vec::new();
        run.parts(formula.clone(), &|_| false, &mut |outer, part| match Self::of(&part) {
            // A run can come to the surface once a `*1` around it is gone.
            Self::Run(inner) if inner.iter().all(|(op, _)| [run.direct, run.inverse].contains(op)) => {
                parts.extend(inner.into_iter().map(|(op, idea)| (run.inside(outer, op), idea, None)));
            }
            idea => parts.push((outer, idea, evaluate(&part, None))),
        });
        parts.retain(|(_, _, value)| *value != Some(run.neutral()));
        let cancelling = |parts: &[(BinaryOp, Self, Option<Value>)]| {
            let pairs = (0..parts.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
            pairs.into_iter().find(|&(a, b)| {
                parts[a].0 != parts[b].0
                    && (parts[a].1 == parts[b].1 || parts[a].2.is_some() && parts[a].2 == parts[b].2)
            })
        };
        while let Some((first, second)) = cancelling(&parts) {
            parts.remove(second);
            parts.remove(first);
        }
        let mut parts: Vec<_> = parts.into_iter().map(|(op, idea, _)| (op, idea)).collect();
        parts.sort();
        match parts.as_slice() {
            [] => Self::Number(u32::from(run.neutral() == Value::ONE)),
            [(op, only)] if *op == run.direct => only.clone(),
            _ => Self::Run(parts),
        }
    }
}
