//! Routes and hints, as a coach would say them.

use super::{Words, in_prose};
use crate::classroom::Explanation;
use crate::coach::{Guide, Hint, Prospect, Technique};
use crate::expr::{BinaryOp, Spanned};
use crate::rules::Question;
use crate::solver::routes::{Fact, FactForm, Landmark, RoutePlan, TABLES, Term};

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

impl Words {
    /// The first hint: where to look, without the landmark itself.
    fn look_at(self, plan: &RoutePlan) -> String {
        let goal = plan.goal();
        let Some(landmark) = plan.first.landmark() else { return self.look_small(goal) };
        let family = self.family(landmark.fact);
        match (landmark.fact, &plan.steps[..]) {
            (Fact::Product(..), []) => self.look_divides(goal),
            (Fact::Product(_, smaller @ ..=TABLES), [(BinaryOp::Add | BinaryOp::Subtract, Term::Small(_))]) => {
                match landmark.value / smaller {
                    // Within the times tables, a pupil counts in the larger factor.
                    larger @ ..=TABLES => self.look_times_table(larger, goal),
                    _ => self.look_multiples(smaller, goal),
                }
            }
            (_, []) if landmark.first == 1 => self.look_by_heart(goal, family),
            (_, [.., (BinaryOp::Multiply, _)]) => self.look_factor(goal, family),
            (_, [(BinaryOp::Multiply, factor), ..]) => self.look_part(goal, factor.value(), family),
            (_, [(BinaryOp::Divide, divisor), ..] | [_, (BinaryOp::Divide, divisor)]) => {
                self.look_multiple(goal, divisor.value(), family)
            }
            (_, [(_, Term::Landmark(_)), ..]) => self.look_two(goal, family),
            _ => self.look_near(goal, family),
        }
    }

    fn family(self, fact: Fact) -> String {
        match fact {
            Fact::Product(..) => self.family_products(),
            Fact::Power { exponent: 2, .. } => self.family_squares(),
            Fact::Power { .. } => self.family_powers(),
            Fact::Factorial(_) | Fact::Ratio { .. } => self.family_factorials(),
            Fact::Sum { summand, .. } => self.family_sums(summand.text()),
        }
    }

    fn landmark_is(self, landmark: Landmark) -> String {
        let whole = landmark.fact.value();
        match landmark.fact {
            // A few terms are quicker to add than to take from the whole sum.
            Fact::Sum { last, .. } if landmark.first > 1 && last > landmark.first + 2 => {
                self.story_later_start(landmark.value, landmark.text(), whole, whole - landmark.value)
            }
            // Otherwise the next hint asks for an exponent that nobody has named.
            Fact::Power { base, exponent } if landmark.form == FactForm::UnderRoot => {
                let squared = Fact::Power { base, exponent: 2 * exponent }.landmark();
                self.story_under_root(landmark.value, landmark.text(), squared.text())
            }
            _ => self.story_is(landmark.value, landmark.text()),
        }
    }

    /// The landmark and what remains, a sentence for each.
    pub fn story(self, plan: &RoutePlan) -> Vec<String> {
        let goal = plan.goal();
        let from = plan.first.value();
        let reach = match (plan.first, &plan.steps[..]) {
            (Term::Small(_), _) => Some(self.story_small(goal)),
            (Term::Own(_), []) => Some(self.story_own_arrived(goal)),
            (Term::Own(_), [(BinaryOp::Add, gap)]) => Some(self.story_own_more(from, gap.value())),
            (Term::Own(_), [(BinaryOp::Subtract, gap)]) => Some(self.story_own_less(from, gap.value())),
            (Term::Own(_), _) => Some(self.story_own(from, goal, plan_text(plan))),
            (_, []) => None,
            (_, [(BinaryOp::Add, Term::Small(gap))]) => Some(self.story_more(goal, *gap, from)),
            (_, [(BinaryOp::Subtract, Term::Small(gap))]) => Some(self.story_less(goal, *gap, from)),
            _ => Some(self.story_is(goal, plan_text(plan))),
        };
        reach
            .into_iter()
            .chain(plan.terms().filter_map(Term::landmark).map(|landmark| self.landmark_is(landmark)))
            .collect()
    }

    /// The story where there is room for one line only.
    pub fn story_line(self, plan: &RoutePlan) -> String {
        self.story(plan).into_iter().reduce(|first, second| self.story_and(first, second)).unwrap_or_default()
    }

    pub fn explanation_idea(self, explanation: &Explanation) -> Option<String> {
        explanation
            .key
            .plan()
            .map(|plan| self.story_line(plan))
            .or(explanation.idea.as_ref().map(|idea| self.idea(idea)))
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
                reach.map(|reach| self.reach(reach, question)).into_iter().chain([self.look_at(plan)]).collect()
            }
            Hint::Idea(idea) => vec![self.naming(Technique::of(&answer.formula), self.idea(idea))],
            Hint::Plan(plan) => self.story(plan),
            Hint::Fix(changes) => vec![self.fix(changes).trim_end_matches(':').to_owned()],
            Hint::Shares { parts, spare } => {
                let parts = parts.iter().map(|(value, digits)| match digits[..] {
                    [only] => self.shares_turn(only, *value),
                    _ => self.shares_make(*value, self.list(digits)),
                });
                parts.chain(spare.iter().map(|(value, digits)| self.shares_spare(self.list(digits), *value))).collect()
            }
            Hint::Step(step) if is_continued => return (self.hint_next_step(), step.tokens()),
            Hint::Step(step) => return (self.hint_first_step(), step.tokens()),
            Hint::Shape(shape) => return (self.hint_shape(), shape.clone()),
            Hint::Answer(answer) => return (self.hint_answer(), answer.tokens()),
        };
        (lines.join("\n"), Vec::new())
    }

    /// What is said of the pupil's own work.
    pub fn prospect(self, prospect: Prospect, target: u32) -> String {
        match prospect {
            Prospect::LeadsOn => self.hint_start_leads_on(),
            Prospect::LeadsOnAlone => self.hint_start_alone(),
            Prospect::DeadEnd(Some(value)) if value != i64::from(target) => {
                self.hint_start_off(in_prose(value), value.abs_diff(target.into()), target)
            }
            Prospect::DeadEnd(_) => self.hint_start_dead_end(),
        }
    }
}
