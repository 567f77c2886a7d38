//! Causes, drills, rivals and the parts of Today, in words.

use super::Words;
use crate::coach::{Cause, Drill, Forecast};
use crate::practice::{Opponent, Racer, Rival, RivalStrength, TodayPart};

impl Words {
    pub fn cause_name(self, cause: Cause) -> String {
        match cause {
            Cause::Sum => self.cause_sum(),
            Cause::Factorial => self.cause_factorial(),
            Cause::Root => self.cause_root(),
            Cause::Power => self.cause_power(),
            Cause::Product => self.cause_product(),
            Cause::SpareDigits => self.cause_spare_digits(),
            Cause::Closest => self.cause_closest(),
            Cause::Fact(fact) => self.cause_fact(fact.value()),
            Cause::Foul => self.cause_foul(),
            Cause::Slip => self.cause_slip(),
            Cause::Clock => self.cause_clock(),
            Cause::Settling => self.cause_settling(),
        }
    }

    pub fn advice(self, cause: Cause) -> String {
        match cause {
            Cause::Sum => self.advice_sum(),
            Cause::Factorial => self.advice_factorial(),
            Cause::Root => self.advice_root(),
            Cause::Power => self.advice_power(),
            Cause::Product => self.advice_product(),
            Cause::SpareDigits => self.advice_spare_digits(),
            Cause::Closest | Cause::Clock => self.near_first(),
            Cause::Fact(fact) => self.advice_fact(self.fact(fact)),
            Cause::Foul => self.advice_foul(),
            Cause::Slip => self.advice_slip(),
            Cause::Settling => self.advice_settling(),
        }
    }

    pub fn drill(self, drill: Drill) -> String {
        match drill {
            Drill::TwoDigits => self.drill_two_digits(),
            Drill::LaterStart => self.drill_later_start(),
            Drill::SpareDigits => self.drill_spare_digits(),
            Drill::GetNear => self.drill_get_near(),
        }
    }

    pub fn drill_detail(self, drill: Drill) -> String {
        match drill {
            Drill::TwoDigits => self.drill_two_digits_detail(),
            Drill::LaterStart => self.drill_later_start_detail(),
            Drill::SpareDigits => self.drill_spare_digits_detail(),
            Drill::GetNear => self.drill_get_near_detail(Drill::NEAR_SECONDS),
        }
    }

    pub fn racer(self, racer: Racer) -> String {
        let Racer::Rival(Rival { strength, number }) = racer else {
            return if racer == Racer::Pupil { self.race_you() } else { self.race_best() };
        };
        let name = match strength {
            RivalStrength::Tortoise => self.rival_tortoise(),
            RivalStrength::Rabbit => self.rival_rabbit(),
            RivalStrength::Tiger => self.rival_tiger(),
        };
        number.map_or(name.clone(), |number| format!("{name} {number}"))
    }

    /// Nobody, each rival, and the pupil's own best.
    pub fn opponents(self) -> Vec<(Option<Opponent>, String)> {
        let all = RivalStrength::ALL.map(Opponent::Rival).into_iter().chain([Opponent::OwnBest]);
        [(None, self.race_nobody())].into_iter().chain(all.map(|own| (Some(own), self.racer(own.racer())))).collect()
    }

    pub fn today_part(self, part: &TodayPart) -> String {
        match part {
            TodayPart::Retest(cause, _) => self.retest_title(self.cause_name(*cause)),
            TodayPart::Facts(_) => self.section_facts(),
            TodayPart::Lesson(lesson) => self.lesson(lesson),
            TodayPart::Mock(_) => self.mock_title(),
            TodayPart::Cure(finding) => self.cure_title(self.cause_name(finding.cause)),
            TodayPart::Mix(_) => self.mix_title(),
            TodayPart::Daily => self.daily_title(),
        }
    }

    pub fn part_reason(self, part: &TodayPart) -> String {
        match part {
            TodayPart::Retest(_, worked) => self.reason_retest(self.day_and_month(worked.date())),
            TodayPart::Facts(due) => self.reason_facts(*due),
            TodayPart::Lesson(_) => self.reason_lesson(),
            TodayPart::Mock(Some(days)) => self.reason_weekly_mock(*days),
            TodayPart::Mock(None) => self.reason_first_mock(),
            TodayPart::Cure(finding) => self.reason_cure(Forecast::POINTS_PER_QUESTION * finding.misses.len()),
            TodayPart::Mix(misses) => self.reason_mix(*misses),
            TodayPart::Daily => self.reason_daily(),
        }
    }
}
