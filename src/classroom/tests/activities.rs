//! What each activity has, and what it stores.

use super::*;
use crate::practice::{Options, RunLength};

const QUESTIONS: [&str; 2] = ["1 2 3 4 -> 50", "9 8 7 6 -> 54"];

fn handed_out(activity: Activity) -> Teacher {
    let mut teacher = Teacher::new(ContestPlan::handed_out(set_of(Level::One, &QUESTIONS), activity), &["A", "B"]);
    teacher.wait(0.0);
    teacher
}

fn stored_bells(teacher: &Teacher) -> usize {
    let mut recording = Recording::new(teacher.room.contest().header.clone());
    for change in teacher.stored.clone() {
        recording.apply(change);
    }
    let values = recording.take_values(&Default::default());
    values.iter().filter(|value| matches!(value, ContestValue::Rung(_, true))).count()
}

#[test]
fn a_worksheet_can_be_marked_at_once_and_stores_no_bell() {
    let mut teacher = handed_out(Activity::Worksheet);
    teacher.mark(0, &["50", "x"]);
    teacher.reopen();
    assert_eq!((teacher.room.paper_places(), teacher.scorers(0), stored_bells(&teacher)), (vec![0, 1], vec![1], 0));
    assert!(teacher.room.contest().is_played_out());
}

#[test]
fn work_at_the_pupils_own_pace_is_played_once_it_has_ended_and_stores_no_bell() {
    for activity in [Activity::OwnPace, Activity::Race] {
        let mut teacher = handed_out(activity);
        teacher.act(StageAction::Forward);
        assert_eq!((teacher.room.paper_places(), teacher.room.stage().has_clock()), (vec![], false));
        teacher.act(StageAction::Ring);
        teacher.mark(1, &["54", "x"]);
        teacher.reopen();
        assert_eq!((teacher.room.paper_places(), stored_bells(&teacher)), (vec![0, 1], 0));
    }
}

#[test]
fn a_tie_break_after_a_worksheet_is_played_until_its_bell() {
    let mut teacher = handed_out(Activity::Worksheet);
    teacher.mark(0, &["50", "50"]);
    let mut plan = teacher.room.contest().plan().clone();
    plan.ties.places = 1;
    teacher.room.correct("Test".to_owned(), plan, teacher.room.contest().day());
    teacher.room.break_tie();
    teacher.act(StageAction::Forward);
    teacher.wait(10.0);
    assert!(teacher.room.contest().question(2).is_some() && !teacher.room.contest().is_played(2));
    teacher.act(StageAction::Ring);
    assert!(teacher.room.contest().is_played(2) && stored_bells(&teacher) > 0);
}

#[test]
fn a_question_without_a_time_limit_waits_for_the_teacher_for_ever() {
    let plan = ContestPlan::projected(&Options { limit_seconds: None, ..Options::default() });
    let mut teacher = Teacher::new(plan, &[""; 0]);
    teacher.act(StageAction::Forward);
    teacher.wait(10.0);
    teacher.act(StageAction::AddTime);
    teacher.wait(1_000_000.0);
    assert_eq!((teacher.room.stage().phase, &teacher.heard[..]), (StagePhase::Running { deadline: None }, &[][..]));
    teacher.act(StageAction::Forward);
    assert_eq!(teacher.heard, [Signal::Bell]);
}

#[test]
fn an_endless_warm_up_has_no_last_question() {
    let plan = ContestPlan::projected(&Options { length: RunLength::Endless, ..Options::default() });
    let teacher = Teacher::new(plan, &[""; 0]);
    let contest = teacher.room.contest();
    assert_eq!((contest.plan().questions(), contest.progress(500).map(|position| position.number)), (None, Some(501)));
    assert!(contest.plan().is_planned(u16::MAX) && contest.progress(u16::MAX).is_some());
}

#[test]
fn only_a_contest_has_medals_and_a_quiz_names_nobody_on_the_stage() {
    for activity in [Activity::Quiz, Activity::Worksheet, Activity::Contest] {
        let mut teacher =
            Teacher::new(ContestPlan::handed_out(set_of(Level::One, &QUESTIONS[..1]), activity), &["Ann", "Bo"]);
        if activity.has_clock() {
            teacher.play_question();
        }
        teacher.wait(0.0);
        teacher.mark_papers(&["0", "1"]);
        let is_contest = activity == Activity::Contest;
        assert_eq!(teacher.room.scores().standings[0].medal, is_contest.then_some(Medal::Gold));
        assert_eq!(
            (teacher.room.named(Naming::Everyone).len(), teacher.room.podium().len()),
            if is_contest { (2, 1) } else { (0, 0) }
        );
    }
}
