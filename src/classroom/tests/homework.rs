//! What becomes of the results of homework.

use jiff::civil::date;

use super::*;
use crate::coach::RunId;
use crate::homework::tests::result;
use crate::homework::{Damage, HomeworkResult, Numbering, results_in};
use crate::i18n::{Language, Words};

const ID: RunId = RunId(0xc0ffee);
const RIGHT: [&str; 3] = ["(3+4)^2+1", "9*6*(8-7)", "1+2+3+4"];

fn given() -> Teacher {
    let set = set_of(Level::One, &["1 2 3 4 -> 50", "9 8 7 6 -> 54", "1 2 3 4 -> 10"]);
    let plan = ContestPlan::handed_out(set, Activity::homework(date(2027, 1, 8), 1, 3, &[]));
    Teacher::new(plan, &["Ann", "Bee", "Cy"])
}

impl Teacher {
    fn step(&mut self, step: HomeworkStep) {
        self.room.take(Message::Homework(step), Moment::ZERO);
    }

    fn paste(&mut self, lines: &[String]) -> Vec<Fate> {
        let found = results_in(&lines.join("\n10:15 Ann ส่งค่ะ ")).unwrap();
        let mut results = self.room.contest().judge_results(&found, &Cancel::default()).unwrap();
        self.room.contest().collect(&mut results);
        self.step(HomeworkStep::Collect(results.clone()));
        results.iter().map(|one| one.fate).collect()
    }

    fn shares(&self) -> [Option<u64>; 3] {
        let grading = Grading::of(self.room.contest());
        [1, 2, 3].map(|number| grading.grade(EntrantId(number)).share().map(|share| (3.0 * share).round() as u64))
    }

    fn standing(&self, number: u32) -> HomeworkStanding<'_> {
        self.room.contest().homework_standing(EntrantId(number)).unwrap()
    }
}

#[test]
fn every_answer_is_judged_again_and_the_nearest_of_the_class_is_not_enough() {
    let mut teacher = given();
    let lines = [result(ID, &["50", "9*6+8-7", ""]).line(1), result(ID, &["4!*2+3-1", "", RIGHT[2]]).line(2)];
    assert_eq!(teacher.paste(&lines), [Fate::Taken; 2]);
    assert_eq!(teacher.shares(), [Some(0), Some(1), None]);
}

#[test]
fn a_result_counts_once_and_one_that_does_not_fit_changes_nothing() {
    let mut teacher = given();
    let line = result(ID, &RIGHT).line(1);
    assert_eq!(teacher.paste(&[line.clone(), line.clone()]), [Fate::Taken, Fate::Repeated]);
    let before = teacher.room.contest().clone();
    let others = [
        line.clone(),
        line.replace("LKR1.1.", "LKR1.2."),
        result(RunId(1), &RIGHT).line(2),
        result(ID, &RIGHT).line(4),
        result(ID, &[RIGHT, RIGHT].concat()).line(2),
    ];
    let changed = Fate::Damaged(Damage::Changed);
    assert_eq!(teacher.paste(&others), [Fate::Repeated, changed, Fate::OtherWork, Fate::NoSuchNumber, changed]);
    assert_eq!(*teacher.room.contest(), before);
}

#[test]
fn the_rest_of_a_part_adds_to_it_in_either_order_and_keeps_the_teachers_corrections() {
    let [part, whole] = [&RIGHT[..2], &RIGHT].map(|answers| result(ID, answers).line(1));
    let mut teacher = given();
    teacher.paste(std::slice::from_ref(&part));
    assert_eq!(teacher.shares()[0], Some(2));
    teacher.room.take(Message::Mark { place: 0, entrant: EntrantId(1), answer: Some(Answer::Wrong) }, Moment::ZERO);
    assert_eq!(teacher.paste(&[whole, part]), [Fate::Taken, Fate::Repeated]);
    assert_eq!((teacher.shares()[0], teacher.standing(1).waiting.len()), (Some(2), 0));
}

#[test]
fn two_different_results_wait_for_the_teacher_and_are_not_asked_about_twice() {
    let lines = [result(ID, &["", "", RIGHT[2]]).line(1), result(ID, &RIGHT).line(1)];
    for (takes_the_second, points) in [(true, 3), (false, 1)] {
        let mut teacher = given();
        assert_eq!(teacher.paste(&lines), [Fate::Taken, Fate::Differs]);
        assert_eq!(teacher.shares()[0], Some(1));
        let second = teacher.standing(1).waiting[0].key();
        teacher.step(HomeworkStep::Choose(
            EntrantId(1),
            if takes_the_second { ResultChoice::Count(second) } else { ResultChoice::KeepTheMarks },
        ));
        assert_eq!(teacher.paste(&lines), [Fate::Repeated; 2]);
        let standing = teacher.standing(1);
        assert_eq!((standing.counted.unwrap().exact() as u64, standing.waiting.len()), (points, 0));
        assert_eq!(teacher.shares()[0], Some(points));
    }
}

#[test]
fn the_missing_count_as_nothing_until_a_late_result_comes() {
    let mut teacher = given();
    teacher.paste(&[result(ID, &RIGHT).line(1)]);
    teacher.step(HomeworkStep::CountMissing);
    assert_eq!(teacher.shares(), [Some(3), Some(0), Some(0)]);
    teacher.paste(&[HomeworkResult { day: date(2027, 1, 9), ..result(ID, &RIGHT) }.line(2)]);
    assert_eq!(teacher.shares(), [Some(3), Some(3), Some(0)]);
    assert_eq!([1, 2].map(|number| teacher.standing(number).is_late), [false, true]);
}

#[test]
fn pupils_whose_class_numbers_are_missing_or_the_same_are_asked_for_those_of_the_list() {
    for (numbers, numbering) in
        [([Some(1), Some(7)], Numbering::Class), ([Some(1); 2], Numbering::List), ([Some(1), None], Numbering::List)]
    {
        let pupils = numbers.map(|number| Listed { number: number.map(EntrantId), ..Listed::default() });
        let due = date(2027, 1, 8);
        assert_eq!(Activity::homework(due, 14, 5, &pupils), Activity::Homework { due, days: 5, numbering });
    }
}

#[test]
fn a_result_that_comes_again_under_the_right_number_can_be_moved_there() {
    let mut teacher = given();
    let sent = result(ID, &RIGHT);
    let lines = [3, 2].map(|number| sent.line(number));
    assert_eq!(teacher.paste(&lines), [Fate::Taken, Fate::SameAs(EntrantId(3))]);
    assert_eq!(teacher.shares(), [None, None, Some(3)]);
    let key = teacher.standing(2).waiting[0].key();
    teacher.step(HomeworkStep::Choose(EntrantId(2), ResultChoice::TakeFrom(EntrantId(3), key)));
    teacher.paste(&lines);
    assert_eq!(teacher.shares(), [None, Some(3), None]);
    assert_eq!(
        teacher.paste(&[result(ID, &RIGHT[..1]).line(3), result(ID, &["", RIGHT[1]]).line(3)]),
        [Fate::Repeated, Fate::Taken]
    );
}

#[test]
fn earlier_weeks_take_one_line_after_the_real_problems() {
    let old = (1..=9).map(|number| result(RunId(1), &RIGHT).line(number));
    let chat = Vec::from_iter(old.chain(["LKR1.2.abc".to_owned()])).join("\n");
    let results = given().room.contest().judge_results(&results_in(&chat).unwrap(), &Cancel::default()).unwrap();
    let problems = Words::plain(Language::English).result_problems(&results);
    assert!(matches!(&problems[..], [cut, old] if cut.starts_with("Line 10") && old.contains("9, in lines 1 to 9")));
}
