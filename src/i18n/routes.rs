//! Routes and hints, as a coach would say them.

use super::{Words, in_prose};
use crate::classroom::Explanation;
use crate::coach::{Guide, Hint, Idea, Lead, Prospect, Technique, idea};
use crate::expr::{BinaryOp, Expr, Spanned, equation};
use crate::games::Operator;
use crate::rules::Question;
use crate::solver::routes::{Fact, FactForm, Landmark, RoutePlan, Summand, TABLES, Term};
use crate::solver::{Solution, evaluate};

/// `(216 + 2) × 3`: the plan in its values alone.
pub fn plan_text(plan: &RoutePlan) -> String {
    let mut text = plan.first.value().to_string();
    for (place, (op, term)) in plan.steps.iter().enumerate() {
        if place > 0 && matches!(op, BinaryOp::Multiply | BinaryOp::Divide) {
            text = format!("({text})");
        }
        text = format!("{text} {} {}", op.sign(), term.value());
    }
    text
}

/// `10 × 9 + 2`: a part of three digits or more, with the values of the pieces that take one step.
fn part_text(part: &Expr) -> String {
    fn in_values(part: &mut Expr) {
        for piece in part.children_mut() {
            let value = evaluate(piece, None).and_then(|value| value.as_whole()?.try_into().ok());
            // A factorial is the very step that the pupil would not think of.
            let has_factorial = piece.nodes().any(|node| Operator::of(node) == Some(Operator::Factorial));
            match value {
                Some(value) if piece.numerals().count() <= 2 && !has_factorial => *piece = Expr::number(value),
                _ => in_values(piece),
            }
        }
    }
    let mut part = part.clone();
    in_values(&mut part);
    let signs = [("*", " × "), ("/", " ÷ "), ("+", " + "), ("-", " − "), ("sqrt", "√"), ("^2", "²"), ("^3", "³")];
    signs.into_iter().fold(part.to_string(), |text, (typed, printed)| text.replace(typed, printed))
}

impl Words {
    /// The first hint: where to look. It names nothing but the target and the numbers in the hand.
    fn look_at(self, plan: &RoutePlan, question: &Question) -> String {
        let target = question.target();
        let is_exact = plan.goal() == target;
        let is_dealt = |number: u32| question.numbers().contains(&number);
        let Some(landmark) = plan.first.landmark() else {
            return if is_exact && plan.steps.is_empty() { self.look_small(target) } else { self.look_adding(target) };
        };
        let family = self.family(landmark.fact);
        match (landmark.fact, &plan.steps[..]) {
            (Fact::Product(..), []) if is_exact => self.look_divides(target),
            (Fact::Product(larger, smaller), [] | [(BinaryOp::Add | BinaryOp::Subtract, Term::Small(_))]) => {
                // Counting in a number leads only to the multiples on either side of the target.
                let leads_there = |factor: &u32| is_dealt(*factor) && landmark.value.abs_diff(target) < *factor;
                match [larger, smaller].into_iter().find(leads_there) {
                    Some(factor) if landmark.value / factor <= TABLES => self.look_times_table(factor, target),
                    Some(factor) => self.look_multiples(factor, target),
                    None => self.look_product(target),
                }
            }
            (_, [(BinaryOp::Add | BinaryOp::Subtract, Term::Landmark(_)), ..]) => self.look_two(target, family),
            (_, [.., (BinaryOp::Multiply, factor)]) if is_exact && is_dealt(factor.value()) => {
                self.look_divide_first(target, family)
            }
            (_, [.., (BinaryOp::Multiply, _)]) if is_exact => self.look_factor(target, family),
            (_, [(BinaryOp::Multiply, factor), ..]) if is_dealt(factor.value()) => {
                self.look_part(factor.value(), target, family)
            }
            (_, [(BinaryOp::Multiply, _), ..]) => self.look_fits(target, family),
            (_, [(BinaryOp::Divide, divisor), ..] | [_, (BinaryOp::Divide, divisor)]) if is_dealt(divisor.value()) => {
                self.look_multiple(divisor.value(), target, family)
            }
            (_, [(BinaryOp::Divide, _), ..] | [_, (BinaryOp::Divide, _)]) => self.look_above(target, family),
            (Fact::Sum { .. }, _) if landmark.first > 1 && landmark.fact.value() > target => {
                self.look_later_start(target, family)
            }
            _ => self.look_near(target, family),
        }
    }

    fn family(self, fact: Fact) -> String {
        match fact {
            Fact::Product(..) => self.family_products(),
            Fact::Power { exponent: 2, .. } => self.family_squares(),
            Fact::Power { .. } => self.family_powers(),
            Fact::Factorial(_) | Fact::Ratio { .. } => self.family_factorials(),
            Fact::Sum { summand: summand @ (Summand::Plain | Summand::Factorial), .. } => {
                self.family_sums(summand.text())
            }
            Fact::Sum { summand, .. } => self.family_sums(format!("({})", summand.text())),
        }
    }

    fn how_to_make(self, value: u32, part: &Expr) -> String {
        let digits: Vec<u32> = part.nodes().filter_map(Expr::whole_number).collect();
        let is_added_up = digits.iter().sum::<u32>() == value;
        match digits[..] {
            [only] => self.shares_turn(only, value),
            [_, _, _, ..] if !is_added_up && value > 2 => self.shares_make_as(value, part_text(part)),
            _ => self.shares_make(value, self.list(&digits)),
        }
    }

    fn landmark_is(self, landmark: Landmark) -> String {
        let whole = landmark.fact.value();
        match landmark.fact {
            // A few terms are quicker to add than to take from the whole sum.
            Fact::Sum { last, .. } if landmark.first > 1 && last > landmark.first + 2 => {
                self.story_later_start(landmark.text(), landmark.value, whole, whole - landmark.value)
            }
            // Otherwise the next hint asks for an exponent that nobody has named.
            Fact::Power { base, exponent } if landmark.form == FactForm::UnderRoot => {
                let squared = Fact::Power { base, exponent: 2 * exponent }.landmark();
                self.story_under_root(landmark.text(), landmark.value, squared.text())
            }
            Fact::Ratio { top, bottom } => {
                let factors = Vec::from_iter((bottom + 1..=top).rev().map(|factor| factor.to_string()));
                self.story_is(format!("{} = {}", landmark.text(), factors.join(" × ")), landmark.value)
            }
            _ => self.story_is(landmark.text(), landmark.value),
        }
    }

    /// The landmark and what remains, a sentence for each. `distance` is that of its goal from the target.
    pub fn story(self, plan: &RoutePlan, distance: u64) -> Vec<String> {
        let goal = plan.goal();
        let from = plan.first.value();
        let reach = match (plan.first, &plan.steps[..]) {
            (Term::Small(_) | Term::Total(_), []) => Some(self.story_small(goal)),
            (Term::Own(_), []) => Some(self.story_own_arrived(goal)),
            (Term::Own(_), [(BinaryOp::Add, gap)]) => Some(self.story_own_more(from, gap.value())),
            (Term::Own(_), [(BinaryOp::Subtract, gap)]) => Some(self.story_own_less(from, gap.value())),
            (Term::Own(_), _) => Some(self.story_own(from, goal, plan_text(plan))),
            (_, []) => None,
            // Too much or too little is said only of the target itself.
            (Term::Landmark(own), [(BinaryOp::Add, Term::Small(gap))]) if distance == 0 => {
                return vec![self.story_short(self.landmark_is(own), *gap)];
            }
            (Term::Landmark(own), [(BinaryOp::Subtract, Term::Small(gap))]) if distance == 0 => {
                return vec![self.story_over(self.landmark_is(own), *gap)];
            }
            _ => Some(self.story_is(plan_text(plan), goal)),
        };
        plan.terms().filter_map(Term::landmark).map(|landmark| self.landmark_is(landmark)).chain(reach).collect()
    }

    /// The story where there is room for one line only.
    pub fn story_line(self, plan: &RoutePlan, distance: u64) -> String {
        self.story(plan, distance).into_iter().reduce(|first, second| self.story_and(first, second)).unwrap_or_default()
    }

    /// A route's story, or the trick in an answer that is no route.
    pub fn lead_story(self, lead: &Lead) -> Option<String> {
        match (lead.plan(), idea(lead.formula())) {
            (Some(plan), _) => Some(self.story_line(plan, lead.solution().distance)),
            (None, Some(trick @ (Idea::FractionOfFactor { .. } | Idea::DivideByFraction { .. }))) => {
                Some(self.idea(&trick))
            }
            _ => None,
        }
    }

    pub fn explanation_idea(self, explanation: &Explanation) -> Option<String> {
        self.lead_story(&explanation.key.lead).or(explanation.idea.as_ref().map(|idea| self.idea(idea)))
    }

    /// `6! = 720`
    pub fn fact(self, fact: Fact) -> String {
        format!("{} = {}", fact.landmark().text(), fact.value())
    }

    /// A hint in words, and the formula that goes under them, if any.
    pub fn hint(self, hint: &Hint, guide: &Guide, question: &Question) -> (String, Vec<Spanned>) {
        let answer = guide.lead.solution();
        let is_continued = guide.start.as_ref().is_some_and(|start| start.leads_on());
        let lines = match hint {
            Hint::Reach(reach) => {
                vec![self.naming((answer.distance > 0).then_some(Technique::Closest), self.reach(*reach, question))]
            }
            Hint::Look(reach, plan) => {
                let reach = reach.map(|reach| self.reach(reach, question));
                reach.into_iter().chain([self.look_at(plan, question)]).collect()
            }
            Hint::LookNear(plan) => {
                [self.near_first()].into_iter().chain(plan.as_ref().map(|plan| self.look_at(plan, question))).collect()
            }
            Hint::FirstTry(route) => {
                let Solution { formula, value, distance, .. } = &route.solution;
                return (self.near_first_try(*distance), equation(formula, Some(*value)));
            }
            Hint::Nearer(plan) => [self.near_better()].into_iter().chain(self.story(plan, answer.distance)).collect(),
            Hint::Idea(idea) => vec![self.naming(Technique::of(&answer.formula), self.idea(idea))],
            Hint::Plan(plan) => {
                let off = (answer.distance > 0).then(|| self.near_off(answer.distance, question.target()));
                self.story(plan, answer.distance).into_iter().chain(off).collect()
            }
            Hint::Fix(changes) => vec![self.fix(changes).trim_end_matches(':').to_owned()],
            Hint::Shares { parts, spare } => {
                let spare = spare.iter().map(|(value, part)| {
                    self.shares_spare(self.list(&Vec::from_iter(part.nodes().filter_map(Expr::whole_number))), *value)
                });
                parts.iter().map(|(value, part)| self.how_to_make(*value, part)).chain(spare).collect()
            }
            Hint::Step(step) if is_continued => return (self.hint_next_step(), step.tokens()),
            Hint::Step(step) => return (self.hint_first_step(), step.tokens()),
            Hint::Shape(shape) => return (self.hint_shape(), shape.clone()),
            Hint::Answer(answer) => return (self.hint_answer(), answer.tokens()),
            Hint::Closest(reach, answer) => return (self.reach(*reach, question), answer.tokens()),
        };
        (lines.join("\n"), Vec::new())
    }

    /// What is said of the pupil's own work.
    pub fn prospect(self, prospect: Prospect, target: u32) -> String {
        match prospect {
            Prospect::LeadsOn => self.hint_start_leads_on(),
            Prospect::LeadsOnAlone => self.hint_start_alone(),
            Prospect::Near(distance) => self.near_own(distance),
            Prospect::DeadEnd(Some(value)) if value != i64::from(target) => {
                self.hint_start_off(in_prose(value), value.abs_diff(target.into()), target)
            }
            Prospect::DeadEnd(_) => self.hint_start_dead_end(),
        }
    }
}
