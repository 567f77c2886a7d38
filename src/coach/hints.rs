//! A ladder of hints, each telling more than the last. It follows a route where there is one, and the pupil's own work
//! where that leads on.

use serde::{Deserialize, Serialize};

use super::idea::{Idea, idea, onward_idea, parent, shown_value, value};
use super::{Correction, Lead, Source, fix};
use crate::expr::{BinaryOp, Expr, Spanned, Step, Token, steps};
use crate::games::Operator;
use crate::rules::{Question, WholeQuestion, judge_formula};
use crate::solver::routes::{Route, RoutePlan, Term, first_try, has_routes, routes};
use crate::solver::{Cancel, Cancelled, Coverage, Solution, continue_from, evaluate};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rung {
    Reach,
    Idea,
    Step,
    Shape,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    Reach(Reachability),
    /// Look at the target. It says whether that can be made only where the pupil cannot know.
    Look(Option<Reachability>, RoutePlan),
    /// Where the target may be out of reach: write something near, by this plan.
    LookNear(Option<RoutePlan>),
    /// An answer to write down, and then to improve.
    FirstTry(Box<Route>),
    Nearer(RoutePlan),
    Idea(Idea),
    /// The landmark and what remains.
    Plan(RoutePlan),
    /// A slip in an answer that is nearly right.
    Fix(Vec<Correction>),
    Step(Step),
    /// How each small part is made, and the spare 0 or 1.
    Shares {
        parts: Vec<(u32, Expr)>,
        spare: Option<(u32, Expr)>,
    },
    /// The answer with blanks for the numbers that no earlier hint has placed.
    Shape(Vec<Spanned>),
    Answer(Expr),
    /// The answer, where it is not exact.
    Closest(Reachability, Expr),
}

impl Hint {
    pub fn rung(&self) -> Rung {
        match self {
            Self::Reach(_) | Self::Look(..) | Self::LookNear(_) => Rung::Reach,
            Self::Idea(_) | Self::Plan(_) | Self::Fix(_) | Self::FirstTry(_) => Rung::Idea,
            Self::Step(_) | Self::Shares { .. } | Self::Nearer(_) => Rung::Step,
            Self::Shape(_) => Rung::Shape,
            Self::Answer(_) | Self::Closest(..) => Rung::Answer,
        }
    }
}

/// Whether the target can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reachability {
    Exact,
    ExactWithCaution,
    Impossible { closest: i64 },
    NotFound { closest: i64 },
}

impl Reachability {
    pub fn of(best: &Solution, coverage: Coverage) -> Self {
        match (best.distance, coverage) {
            (0, _) if best.cautioned => Self::ExactWithCaution,
            (0, _) => Self::Exact,
            (_, Coverage::Exhaustive) => Self::Impossible { closest: best.value },
            (_, Coverage::Capped) => Self::NotFound { closest: best.value },
        }
    }
}

/// A finished part of what the pupil has written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub formula: Expr,
    pub prospect: Prospect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    LeadsOn,
    /// It leads on once the rest of what is written is taken away.
    LeadsOnAlone,
    /// A whole answer, so far off, where no exact one is known.
    Near(u64),
    /// With its value, if that is whole.
    DeadEnd(Option<i64>),
}

impl Start {
    pub fn leads_on(&self) -> bool {
        matches!(self.prospect, Prospect::LeadsOn | Prospect::LeadsOnAlone)
    }
}

impl Lead {
    /// Only a route is, and only one that is about as easy as a fresh start.
    fn is_worth_undoing_for(&self, fresh: &Self) -> bool {
        const EFFORT_OF_STARTING_AGAIN: u32 = 10;
        match (self, fresh) {
            (Self::Route(own), Self::Route(fresh)) => own.effort <= fresh.effort + EFFORT_OF_STARTING_AGAIN,
            (own, _) => own.plan().is_some(),
        }
    }

    fn holds(&self, part: &Expr) -> bool {
        self.solution().formula.nodes().any(|node| node == part)
    }
}

/// The hints towards one answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guide {
    pub lead: Lead,
    pub start: Option<Start>,
    pub ladder: Vec<Hint>,
}

impl Guide {
    /// The rung to show after those that were `shown` of an `earlier` guide. Something new to say of the pupil's own work
    /// comes before any further rung.
    pub fn next_rung(&self, earlier: Option<&Self>, shown: Option<Rung>) -> Option<Rung> {
        let is_about_work =
            |hint: &&Hint| matches!(hint, Hint::Fix(_) | Hint::Plan(RoutePlan { first: Term::Own(_), .. }));
        let is_new = |hint: &&Hint| earlier.is_none_or(|earlier| !earlier.ladder.contains(hint));
        let news = self.ladder.iter().find(is_about_work).filter(is_new);
        news.or(self.ladder.iter().find(|hint| Some(hint.rung()) > shown)).map(Hint::rung)
    }
}

/// All that is needed to work out the next hint, away from the window.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HintRequest {
    #[serde(with = "WholeQuestion")]
    pub question: Question,
    pub source: Source,
    pub best: Solution,
    pub coverage: Coverage,
    /// The answer that earlier hints led to. Later ones keep to it unless the pupil has found another way.
    pub followed: Option<Lead>,
    pub draft: Option<Expr>,
}

impl HintRequest {
    /// How many smaller parts of a dead end are tried.
    const MOST_PARTS_TRIED: usize = 3;

    pub fn guide(&self, cancel: &Cancel) -> Result<Guide, Cancelled> {
        // A route from the pupil's own work goes with that work, and is found again if the work is still there.
        let followed =
            self.followed.clone().filter(|lead| !lead.plan().is_some_and(|plan| matches!(plan.first, Term::Own(_))));
        let followed = followed.map_or_else(|| Lead::easiest(&self.question, &self.best, cancel), Ok)?;
        let parts = self.draft.as_ref().map(finished_parts).unwrap_or_default();
        let Some((&largest, smaller)) = parts.split_first() else { return Ok(self.towards(followed, None)) };
        let start = |part: &Expr, prospect| Some(Start { formula: part.clone(), prospect });
        if let Some(lead) = self.onward(largest, &followed, cancel)? {
            return Ok(self.towards(lead, start(largest, Prospect::LeadsOn)));
        }
        if let Some(guide) = self.slip(largest, cancel)? {
            return Ok(guide);
        }
        if self.is_out_of_reach()
            && let Some(legal) = judge_formula(&self.question, largest).legal()
            && let Ok(distance) = legal.distance().try_into()
        {
            return Ok(self.towards(followed, start(largest, Prospect::Near(distance))));
        }
        for part in smaller.iter().take(Self::MOST_PARTS_TRIED) {
            if let Some(lead) =
                self.onward(part, &followed, cancel)?.filter(|lead| lead.is_worth_undoing_for(&followed))
            {
                return Ok(self.towards(lead, start(part, Prospect::LeadsOnAlone)));
            }
        }
        let value = evaluate(largest, None).and_then(|value| value.as_whole());
        Ok(self.towards(followed, start(largest, Prospect::DeadEnd(value))))
    }

    fn onward(&self, part: &Expr, followed: &Lead, cancel: &Cancel) -> Result<Option<Lead>, Cancelled> {
        let route = routes(&self.question, &self.best, Some(part), cancel)?.into_iter().next();
        Ok(match route {
            // From the pupil's own landmark, the gap is what they need to hear.
            Some(route) if matches!(route.plan.first, Term::Own(_)) || !followed.holds(part) => {
                Some(Lead::Route(route.into()))
            }
            _ if followed.holds(part) => Some(followed.clone()),
            _ => continue_from(&self.question, part, self.best.distance, cancel)?
                .filter(|onward| self.best.cautioned || !onward.cautioned)
                .map(Lead::Formula),
        })
    }

    /// One change that makes the answer exact. A digit that is not used yet is no slip.
    fn slip(&self, written: &Expr, cancel: &Cancel) -> Result<Option<Guide>, Cancelled> {
        let is_slip = |changes: &[Correction]| matches!(changes, [change] if !matches!(change, Correction::Use(_)));
        let Some(fix) = fix(&self.question, written, cancel).filter(|fix| is_slip(&fix.changes)) else {
            return Ok(None);
        };
        let ladder = vec![Hint::Fix(fix.changes), Hint::Answer(fix.formula.clone())];
        Ok(continue_from(&self.question, &fix.formula, 0, cancel)?.map(|fixed| Guide {
            lead: Lead::Formula(fixed),
            start: None,
            ladder,
        }))
    }

    /// Whether the nearest answer is all that there is to find.
    fn is_out_of_reach(&self) -> bool {
        self.best.distance > 0 && has_routes(&self.question)
    }

    pub fn towards(&self, lead: Lead, start: Option<Start>) -> Guide {
        let answer = lead.formula();
        let done = start.as_ref().filter(|start| start.leads_on()).map(|start| &start.formula);
        // The closest value may lie on either side of the target, so it is taken from the answer followed.
        let reach = Reachability::of(lead.solution(), self.coverage);
        let mut ladder = match &lead {
            Lead::Route(route) if done != Some(answer) => route_rungs(route, self.question.numbers().len(), done),
            _ => rungs(answer, done),
        };
        if self.question.game().has_fixed_digits() {
            ladder.retain(|hint| hint.rung() != Rung::Shape);
            if done != Some(answer) {
                ladder.extend(without_signs(answer).map(Hint::Shape));
            }
        }
        if self.is_out_of_reach() {
            if done.is_none() {
                self.begin_with_something_near(&mut ladder, &lead, start.as_ref().map(|start| start.prospect));
            }
            ladder.push(Hint::Closest(reach, answer.clone()));
            return Guide { lead, start, ladder };
        }
        let is_news = reach != Reachability::Exact || !self.source.deals_only_solvable();
        let first = match (lead.plan(), done) {
            (Some(plan), None) => Some(Hint::Look(is_news.then_some(reach), plan.clone())),
            // A pupil who has begun well is past looking at the target.
            (Some(_), Some(done)) if done != answer && reach == Reachability::Exact => None,
            _ => is_news.then_some(Hint::Reach(reach)),
        };
        ladder.splice(..0, first);
        ladder.push(Hint::Answer(answer.clone()));
        Guide { lead, start, ladder }
    }

    /// Nobody can know the closest value beforehand. A contestant writes something near, and then improves it.
    fn begin_with_something_near(&self, ladder: &mut Vec<Hint>, lead: &Lead, prospect: Option<Prospect>) {
        if matches!(prospect, Some(Prospect::Near(_))) {
            return;
        }
        let Some(first) =
            first_try(&self.question, &self.best).filter(|first| first.solution.distance > self.best.distance)
        else {
            return ladder.insert(0, Hint::LookNear(lead.plan().cloned()));
        };
        let kept_from = if lead.plan().is_some() { Rung::Shape } else { Rung::Step };
        ladder.retain(|hint| hint.rung() >= kept_from);
        let near = [Hint::LookNear(Some(first.plan.clone())), Hint::FirstTry(first.into())];
        ladder.splice(..0, near.into_iter().chain(lead.plan().cloned().map(Hint::Nearer)));
    }
}

/// The rungs between the first and the last, for a hand of so many numbers.
fn route_rungs(route: &Route, numbers: usize, done: Option<&Expr>) -> Vec<Hint> {
    let mut rungs = Vec::new();
    if !matches!((route.plan.first, &route.plan.steps[..]), (Term::Total(_), [])) {
        rungs.push(Hint::Plan(route.plan.clone()));
    }
    let is_to_make = |(_, part): &&(u32, Expr)| {
        part.whole_number().is_none() && Some(part) != done && part.numerals().count() < numbers
    };
    let parts: Vec<_> = route.parts.iter().filter(is_to_make).cloned().collect();
    let spare = route.spare.iter().find(is_to_make).cloned();
    if !parts.is_empty() || spare.is_some() {
        rungs.push(Hint::Shares { parts, spare });
    }
    let answer = &route.solution.formula;
    rungs.extend(shape(answer, &Vec::from_iter(done.and_then(|done| answer.nodes().find(|node| *node == done)))));
    rungs
}

/// The answer with blanks for the numbers outside the `told` parts, which are nodes of it.
fn shape(answer: &Expr, told: &[&Expr]) -> Option<Hint> {
    let mut is_told = answer
        .nodes()
        .filter(|node| node.whole_number().is_some())
        .map(|node| told.iter().any(|part| contains(part, node)));
    let mut shape = answer.tokens();
    for Spanned { token, .. } in &mut shape {
        if matches!(token, Token::Number(_)) && is_told.next() == Some(false) {
            *token = Token::Blank;
        }
    }
    shape.iter().any(|spanned| spanned.token == Token::Blank).then_some(Hint::Shape(shape))
}

/// Where the digits are always the same, blanks for them would hide nothing, so the signs on the line are kept back.
fn without_signs(answer: &Expr) -> Option<Vec<Spanned>> {
    let mut shape = answer.tokens();
    // A gap in place of × would leave its first factor outside a fraction.
    let has_fraction = shape.iter().any(|spanned| spanned.token == Token::Operator(BinaryOp::Divide));
    let first_number = shape.iter().position(|spanned| matches!(spanned.token, Token::Number(_)))?;
    for Spanned { token, .. } in &mut shape[first_number..] {
        match token {
            Token::Operator(BinaryOp::Add | BinaryOp::Subtract) => *token = Token::Gap,
            Token::Operator(BinaryOp::Multiply) if !has_fraction => *token = Token::Gap,
            _ => {}
        }
    }
    shape.iter().any(|spanned| spanned.token == Token::Gap).then_some(shape)
}

/// The largest first.
fn finished_parts(draft: &Expr) -> Vec<&Expr> {
    let mut finished: Vec<_> =
        draft.nodes().filter(|node| Operator::of(node).is_some() && value(node).is_some()).collect();
    finished.sort_by_key(|node| std::cmp::Reverse(node.nodes().count()));
    finished
}

/// For an answer that is no route, the rungs between the first and the last. One that would tell nothing new, or all, is left out.
fn rungs(answer: &Expr, done: Option<&Expr>) -> Vec<Hint> {
    let done = done.and_then(|done| answer.nodes().find(|node| *node == done));
    let mut rungs = Vec::new();
    if done != Some(answer) {
        let idea = done.and_then(|done| onward_idea(answer, done)).or_else(|| idea(answer));
        // That idea has named its fraction, and reducing the fraction helps nobody.
        let has_told_the_step = matches!(idea, Some(Idea::FractionOfFactor { .. }));
        rungs.extend(idea.map(Hint::Idea));
        let next = next_part(answer, done).filter(|next| *next != answer && next.nodes().all(is_short_value));
        if !has_told_the_step {
            rungs.extend(next.and_then(|next| steps(next).pop()).map(Hint::Step));
        }
        rungs.extend(shape(answer, &done.into_iter().chain(next).collect::<Vec<_>>()));
    }
    rungs
}

/// Nobody works out a longer one, so it is no step to tell.
fn is_short_value(part: &Expr) -> bool {
    evaluate(part, None).is_none_or(|value| value.estimate() < 100_000.0)
}

/// Whether this very node, and not just an equal one, is in `part`.
fn contains(part: &Expr, node: &Expr) -> bool {
    part.nodes().any(|inner| std::ptr::eq(inner, node))
}

/// The part that the next step finishes: as near to the pupil's own work as can be.
fn next_part<'a>(answer: &'a Expr, done: Option<&'a Expr>) -> Option<&'a Expr> {
    fn first_step<'a>(expr: &'a Expr, done: Option<&Expr>) -> Option<&'a Expr> {
        if done.is_some_and(|done| std::ptr::eq(done, expr)) {
            return None;
        }
        // Nobody is helped by `0! = 1`, or by a step that changes nothing.
        let is_news = |value: &Expr| {
            value != expr
                && !expr.children().any(|child| shown_value(child).as_ref() == Some(value) || *child == Expr::number(0))
        };
        let own = || shown_value(expr).filter(is_news).map(|_| expr);
        expr.children().find_map(|child| first_step(child, done)).or_else(own)
    }
    let around_done = done.and_then(|done| parent(answer, done)).and_then(|parent| first_step(parent, done));
    around_done.or_else(|| first_step(answer, done))
}
