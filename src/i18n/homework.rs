//! Words about homework.

use jiff::civil::Date;

use super::Words;
use crate::classroom::{Fate, HomeworkStanding, Returned, Sorted};
use crate::homework::{Damage, MAX_CHAT_MEGABYTES, MAX_RESULTS};

impl Words {
    pub fn homework_terms(self, questions: usize, days: u8, due: Date) -> String {
        let days = (days > 1).then(|| self.homework_over_days(days));
        let parts = [Some(self.count_questions(questions)), days, Some(self.homework_due(self.day_and_month(due)))];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }

    pub fn link_damage(self, damage: Damage) -> String {
        match damage {
            Damage::Cut => self.homework_link_cut(),
            Damage::Changed | Damage::TooLarge => self.homework_link_changed(),
            Damage::Newer => self.homework_link_newer(),
        }
    }

    pub fn too_much_chat(self) -> String {
        self.homework_too_much(MAX_CHAT_MEGABYTES, MAX_RESULTS)
    }

    pub fn collected(self, results: &[Sorted]) -> String {
        let count = |fate| results.iter().filter(|one| one.fate == fate).count();
        match count(Fate::Repeated) {
            _ if results.is_empty() => self.homework_none_found(),
            0 => self.homework_taken(count(Fate::Taken)),
            repeated => self.homework_taken_and_repeated(count(Fate::Taken), repeated),
        }
    }

    /// A chat may hold the results of many weeks. They come last, and in one line where they are many.
    pub fn result_problems(self, results: &[Sorted]) -> Vec<String> {
        const MOST_NAMED: usize = 3;
        let (other_work, own): (Vec<_>, Vec<_>) = results.iter().partition(|one| one.fate == Fate::OtherWork);
        let mut problems = Vec::from_iter(own.into_iter().filter_map(|one| self.result_problem(one)));
        match other_work[..] {
            [first, .., last] if other_work.len() > MOST_NAMED => {
                problems.push(self.homework_much_other_work(other_work.len(), first.line, last.line))
            }
            _ => problems.extend(other_work.into_iter().filter_map(|one| self.result_problem(one))),
        }
        problems
    }

    /// `None` for a result that needs nothing of the teacher.
    pub fn result_problem(self, one: &Sorted) -> Option<String> {
        let problem = match one.fate {
            Fate::Taken | Fate::Repeated => return None,
            Fate::Differs => self.homework_differs(),
            Fate::SameAs(twin) => self.homework_same_as(twin.0),
            Fate::Damaged(Damage::Cut) => self.homework_result_cut(),
            Fate::Damaged(Damage::Changed) => self.homework_result_changed(),
            Fate::Damaged(Damage::TooLarge) => self.homework_result_too_large(),
            Fate::Damaged(Damage::Newer) => self.homework_result_newer(),
            Fate::OtherWork => self.homework_other_work(),
            Fate::NoSuchNumber => self.homework_no_such_number(),
        };
        Some(match one.number {
            Some(number) => self.homework_line_of(one.line, number, problem),
            None => self.homework_line(one.line, problem),
        })
    }

    pub fn returned(self, returned: &Returned) -> String {
        let day = self.day_and_month(returned.day);
        self.homework_returned(returned.exact(), returned.answers.len(), returned.questions_with_hints(), day)
    }

    /// What a teacher should know besides the points.
    pub fn homework_notes(self, standing: &HomeworkStanding, questions: usize) -> Vec<String> {
        let Some(counted) = standing.counted else { return Vec::new() };
        let (done, hints) = (counted.answers.len(), counted.questions_with_hints());
        let notes = [
            standing.is_late.then(|| self.homework_late(self.day_and_month(counted.day))),
            (done < questions).then(|| self.homework_stopped(done, questions)),
            (hints > 0).then(|| self.homework_hints(hints)),
        ];
        notes.into_iter().flatten().collect()
    }
}
