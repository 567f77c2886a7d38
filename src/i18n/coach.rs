//! Techniques, filters and the other things of the coach and the review, in words.

use std::ops::{Range, RangeInclusive};

use super::Words;
use crate::coach::{Correction, Day, Focus, Rung, Scope, Source, Tally, Technique, Try, Verdicts};
use crate::course::Lesson;
use crate::expr::BinaryOp;
use crate::games::Operator;
use crate::rules::FoulCode;
use crate::solver::Band;

type Message = fn(Words) -> String;

fn name(technique: Technique) -> Message {
    match technique {
        Technique::AddUp => Words::technique_add_up,
        Technique::Factor => Words::technique_factor,
        Technique::NearProduct => Words::technique_near_product,
        Technique::TwoParts => Words::technique_two_parts,
        Technique::MakeOne => Words::technique_make_one,
        Technique::MakeZero => Words::technique_make_zero,
        Technique::Divide => Words::technique_divide,
        Technique::Power => Words::technique_power,
        Technique::NearPower => Words::technique_near_power,
        Technique::Fraction => Words::technique_fraction,
        Technique::Closest => Words::technique_closest,
        Technique::RootOfDigit => Words::technique_root_of_digit,
        Technique::RootOfPower => Words::technique_root_of_power,
        Technique::RootOfResult => Words::technique_root_of_result,
        Technique::ZeroFactorial => Words::technique_zero_factorial,
        Technique::ThreeFactorial => Words::technique_three_factorial,
        Technique::FactorialLandmark => Words::technique_factorial_landmark,
        Technique::FactorialRatio => Words::technique_factorial_ratio,
        Technique::SumOfI => Words::technique_sum_of_i,
        Technique::SumOfSquares => Words::technique_sum_of_squares,
        Technique::SumOfMultiples => Words::technique_sum_of_multiples,
        Technique::SumOfFactorials => Words::technique_sum_of_factorials,
        Technique::SumShifted => Words::technique_sum_shifted,
    }
}

impl Words {
    pub fn technique(self, technique: Technique) -> String {
        name(technique)(self)
    }

    /// A hint under the name of its technique.
    pub fn naming(self, technique: Option<Technique>, hint: String) -> String {
        technique.map(|technique| self.hint_technique(self.technique(technique)) + "\n").unwrap_or_default() + &hint
    }

    pub fn band(self, band: Option<Band>) -> String {
        match band {
            None => self.band_any(),
            Some(Band::Easy) => self.band_easy(),
            Some(Band::Medium) => self.band_medium(),
            Some(Band::Hard) => self.band_hard(),
        }
    }

    /// Any difficulty, and each band.
    pub fn bands(self) -> Vec<(Option<Band>, String)> {
        [None].into_iter().chain(Band::ALL.map(Some)).map(|band| (band, self.band(band))).collect()
    }

    /// `None` for ordinary practice.
    pub fn source(self, source: Source) -> Option<String> {
        match source {
            Source::SolvableDraw | Source::ContestDraw => None,
            Source::Own => Some(self.play_own()),
            Source::Set => Some(self.set_default_name()),
            Source::Homework(..) => Some(self.homework()),
            Source::Campaign => Some(self.section_campaign()),
            Source::Daily => Some(self.daily_title()),
            Source::Today => Some(self.mix_title()),
            Source::Drill(drill) => Some(self.drill(drill)),
            Source::Cure(cause) => Some(self.cure_title(self.cause_name(cause))),
            Source::Retest(cause) => Some(self.retest_title(self.cause_name(cause))),
            Source::BroughtBack => Some(self.today_old_question()),
            Source::Lesson(number, ..) | Source::Revision(number) => {
                Lesson::numbered(number).map(|own| self.lesson(own))
            }
            Source::Placement(_) => Some(self.course_placement()),
            Source::Fact => Some(self.try_drill()),
            Source::Mock(_) => Some(self.mock_title()),
            Source::Sprint(_) => Some(self.sprint_title()),
        }
    }

    pub fn scope(self, scope: Scope) -> String {
        scope.game().map_or_else(|| self.fastmath(), |game| self.game(game))
    }

    pub fn try_kind(self, kind: Try) -> String {
        match kind {
            Try::Unaided => self.try_unaided(),
            Try::Aided => self.try_aided(),
            Try::Drill => self.try_drill(),
            Try::Repeat => self.try_repeat(),
            Try::Late => self.attempt_late(),
        }
    }

    pub fn rung(self, rung: Rung) -> String {
        match rung {
            Rung::Reach => self.rung_reach(),
            Rung::Idea => self.rung_idea(),
            Rung::Step => self.rung_step(),
            Rung::Shape => self.rung_shape(),
            Rung::Answer => self.rung_answer(),
        }
    }

    pub fn foul_name(self, foul: FoulCode) -> String {
        match foul {
            FoulCode::Syntax => self.foul_name_syntax(),
            FoulCode::FactorialParentheses => self.foul_name_factorial(),
            FoulCode::Operator => self.foul_name_operator(),
            FoulCode::SignMinus => self.foul_name_minus(),
            FoulCode::Numbers => self.foul_name_numbers(),
            FoulCode::RootDepth => self.foul_name_root_depth(),
            FoulCode::SumInSummand => self.foul_name_sum_in_summand(),
            FoulCode::SumVariable => self.foul_name_sum_variable(),
            FoulCode::Undefined => self.foul_name_undefined(),
            FoulCode::RootIndex => self.foul_name_root_index(),
            FoulCode::SumBounds => self.foul_name_sum_bounds(),
            FoulCode::SumResult => self.foul_name_sum_result(),
            FoulCode::Step => self.foul_name_step(),
            FoulCode::NotWhole => self.foul_name_not_whole(),
            FoulCode::WrongClaim => self.foul_name_wrong_claim(),
        }
    }

    pub fn fix(self, changes: &[Correction]) -> String {
        if let [Correction::Use(first), Correction::Use(second)] = *changes {
            return self.fix_found(self.fix_use_both(first, second));
        }
        let sign = |op| if op == BinaryOp::Power { self.fix_power() } else { BinaryOp::sign(op).to_string() };
        let change = |change: &Correction| match *change {
            Correction::OutOfSum => self.fix_out_of_sum(),
            Correction::Sign { from, to } => self.fix_sign(sign(from), sign(to)),
            Correction::SignAndBrackets { from, to } => self.fix_sign_and_brackets(sign(from), sign(to)),
            Correction::Swap(first, second) => self.fix_swap(first, second),
            Correction::Brackets => self.fix_brackets(),
            Correction::TurnRound(op) => self.fix_turn_round(sign(op)),
            Correction::Use(digit) => self.fix_use(digit),
            Correction::AddRoot => self.fix_add("√"),
            Correction::AddFactorial => self.fix_add(self.operator(Operator::Factorial).to_lowercase()),
            Correction::DropRoot => self.fix_drop("√"),
            Correction::DropFactorial => self.fix_drop(self.operator(Operator::Factorial).to_lowercase()),
        };
        let all = changes.iter().map(change).reduce(|first, second| self.fix_both(first, second));
        self.fix_found(all.unwrap_or_default())
    }

    pub fn verdicts(self, verdicts: Verdicts) -> String {
        match verdicts {
            Verdicts::Scored => self.figure_scored(),
            Verdicts::Exact => self.figure_exact(),
            Verdicts::Missed => self.verdicts_missed(),
            Verdicts::Close => self.verdicts_close(),
            Verdicts::MissedInMock => self.verdicts_mock(),
            Verdicts::Foul => self.verdicts_foul(),
            Verdicts::NoAnswer => self.verdict_no_answer(),
            Verdicts::Aided => self.figure_aided(),
            Verdicts::Late => self.verdicts_late(),
            Verdicts::Repeated => self.figure_repeats(),
        }
    }

    pub fn focus(self, focus: &Focus) -> String {
        match focus {
            Focus::FirstTries => self.focus_first_tries(),
            Focus::SolvedIn(Range { start: 0, end: u64::MAX }) => self.focus_solved(),
            Focus::SolvedIn(millis) => format!("{} · {}", self.focus_solved(), self.time_range(millis)),
            Focus::Foul(foul) => self.foul_name(*foul),
        }
    }

    pub fn time_range(self, millis: &Range<u64>) -> String {
        match millis.end {
            u64::MAX => self.time_over(millis.start / 1_000),
            end => self.seconds(format!("{}–{}", millis.start / 1_000, end / 1_000)),
        }
    }

    pub fn period(self, days: &RangeInclusive<Day>, today: Day) -> String {
        let first = *days.start();
        let last = *days.end();
        match (today.0 - first.0, today.0 - last.0) {
            (0, 0) => self.period_today(),
            (1, 1) => self.period_yesterday(),
            (ago, 0) => self.period_last_days(ago + 1),
            _ if first == last => self.short_date(first.date()),
            _ => format!("{} – {}", self.day_and_month(first.date()), self.day_and_month(last.date())),
        }
    }

    /// `count` as a percentage of the first tries, or a dash where there are none.
    pub fn share(self, tally: &Tally, count: usize) -> String {
        if tally.first_tries == 0 { "–".to_owned() } else { format!("{}%", tally.percent(count)) }
    }

    pub fn rating(self, rating: Option<i32>) -> String {
        rating.map_or_else(|| "–".to_owned(), super::in_prose)
    }
}
