use super::*;
use crate::rules::Verdict;

const FIFTY: &str = "1 2 3 4 -> 50";

fn one_question(plan: ContestPlan, typed: &[&str]) -> Teacher {
    let mut teacher = Teacher::new(plan, &vec!["Name"; typed.len()]);
    teacher.play_question();
    teacher.mark(0, typed);
    teacher
}

#[test]
fn a_default_contest_of_40_ends_in_one_order_with_medals() {
    let names: Vec<_> = (1..=40).map(|number| format!("Pupil {number}")).collect();
    let mut teacher = Teacher::new(ContestPlan::standard(Level::Two), &names);
    // The first three get 48 right, the fourth 47, and so on down. Numbers 10 and 11 are level outside the top three.
    let right = |number: u32| match number {
        1..=3 => 48,
        11 => 41,
        _ => 51 - number,
    };
    for expected in 0..50 {
        let place = teacher.play_question();
        let question = teacher.room.contest().question(place).unwrap();
        assert_eq!((place, question.numbers().len()), (expected, if expected < 30 { 4 } else { 5 }));
        let exact = question.target().to_string();
        let typed: Vec<&str> =
            (1..=40).map(|number| if u32::from(place) < right(number) { &exact } else { "x" }).collect();
        teacher.mark(place, &typed);
        assert_eq!(teacher.room.scores().tied().is_some(), place == 49);
    }
    assert_eq!(teacher.heard.iter().filter(|signal| **signal == Signal::Bell).count(), 50);

    // Number 3 wins the five further questions. Then 1 and 2 go to sudden death, which 2 wins at the second try.
    let mut play_off = |tied: &[u32], questions: &[&[bool]]| {
        assert_eq!(teacher.room.scores().tied().unwrap().iter().map(|id| id.0).collect::<Vec<_>>(), tied);
        teacher.room.break_tie();
        for results in questions {
            let place = teacher.play_question();
            let exact = teacher.room.contest().question(place).unwrap().target().to_string();
            teacher
                .mark(place, &results.iter().map(|is_right| if *is_right { &exact } else { "x" }).collect::<Vec<_>>());
        }
        assert!(teacher.room.contest().is_played_out());
        teacher.reopen();
    };
    play_off(&[1, 2, 3], &[&[true; 3], &[true, false, true], &[false, true, true], &[false; 3], &[true; 3]]);
    play_off(&[1, 2], &[&[true, true]]);
    play_off(&[1, 2], &[&[false, true]]);

    let scores = teacher.room.scores();
    assert_eq!((scores.tied(), scores.possible), (None, 100));
    let top: Vec<_> = scores.standings.iter().take(12).map(|row| (row.rank, row.entrant.0, row.points)).collect();
    assert_eq!(top[..4], [(1, 3, 96), (2, 2, 96), (3, 1, 96), (4, 4, 94)]);
    assert_eq!(top[9..], [(10, 10, 82), (10, 11, 82), (12, 12, 78)]);
    let count = |medal| scores.standings.iter().filter(|row| row.medal == medal).count();
    assert_eq!([Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze), None].map(count), [11, 5, 5, 19]);
    assert_eq!(scores.most_missed()[..2], [48, 49]);
}

#[test]
fn the_closest_score_only_while_nobody_is_exact() {
    let mut teacher = one_question(plan_of(Level::One, &[FIFTY]), &["49", "๕๑", "(3+4)^2*1", "48", "12*4+3-1", "x"]);
    assert_eq!(teacher.scorers(0), [1, 2, 3]);
    teacher.room.mark(0, EntrantId(6), Some(Answer::Exact));
    assert_eq!(teacher.scorers(0), [6]);
    teacher.room.undo();
    assert_eq!(teacher.scorers(0), [1, 2, 3]);
    teacher.room.redo();
    assert_eq!(teacher.scorers(0), [6]);
}

#[test]
fn overruling_turns_one_result_round_and_the_room_rule_follows() {
    let mut teacher = one_question(plan_of(Level::One, &[FIFTY]), &["50", "49", "x"]);
    for (overruled, scorers) in [(1, &[2][..]), (3, &[2, 3]), (1, &[1, 3]), (3, &[1])] {
        teacher.room.overrule(0, EntrantId(overruled), String::new());
        assert_eq!(teacher.scorers(0), scorers);
    }
}

#[test]
fn a_contest_can_reject_cautions() {
    for (cautions, scorers) in [(Cautions::Accept, [1]), (Cautions::Reject, [2])] {
        let plan = ContestPlan { cautions, ..plan_of(Level::Two, &["2 8 1 9 -> 13"]) };
        assert_eq!(one_question(plan, &["sqrt(2)*sqrt(8)*1+9", "12"]).scorers(0), scorers);
    }
}

#[test]
fn a_formula_that_cannot_be_read_is_handed_back() {
    let question = Question::parse(Level::One.game(), FIFTY).unwrap();
    assert!(matches!(Answer::read(&question, "(3+4)^2+"), Err(Verdict::Foul(_))));
    assert_eq!(Answer::read(&question, " = −7 "), Ok(Answer::Value(-7)));
}

#[test]
fn a_crash_after_any_change_resumes_at_the_same_question() {
    let mut teacher = Teacher::new(plan_of(Level::One, &[FIFTY, "9 8 7 6 -> 54", "1 1 2 2 -> 16"]), &["A", "B"]);
    for _ in 0..3 {
        let place = teacher.play_question();
        teacher.mark(place, &["x", "15"]);
    }
    for kept in 1..=teacher.stored.len() {
        let changes = &teacher.stored[..kept];
        let room = Room::resume(Contest::replay(changes.to_vec()).unwrap());
        let asked = changes.iter().filter(|change| matches!(change, ContestChange::Asked { .. })).count();
        let rung = changes.iter().filter(|change| matches!(change, ContestChange::Rang { .. })).count();
        assert_eq!(usize::from(room.stage().place), asked.saturating_sub(1));
        assert_eq!(room.stage().is_over(), asked > 0 && rung == asked);
    }
    let twice = teacher.stored.iter().flat_map(|change| [change.clone(), change.clone()]);
    assert_eq!(Contest::replay(twice).as_ref(), Some(teacher.room.contest()));
}

#[test]
fn a_newcomer_inherits_no_marks_and_one_who_comes_back_keeps_them() {
    let mut teacher = one_question(plan_of(Level::One, &[FIFTY]), &["49", "50"]);
    let entrant = Entrant::new("Late", "").unwrap();
    teacher.room.withdraw(EntrantId(2));
    teacher.room.enter(vec![entrant.clone().into()]);
    assert_eq!(teacher.scorers(0), [1]);
    teacher.room.amend(vec![(EntrantId(2), entrant.clone())]);
    assert_eq!(teacher.scorers(0), [2]);
    assert!(!teacher.room.enter(vec![entrant.into(); MAX_ENTRANTS - 2]));
    assert_eq!(teacher.room.contest().entrants().len(), 3);
}

#[test]
fn class_numbers_are_kept_unless_one_is_taken_or_missing() {
    for (numbers, given) in [
        ([Some(17), Some(3)], [17, 3]),
        ([Some(2), Some(9)], [3, 4]),
        ([Some(9), Some(9)], [3, 4]),
        ([Some(9), None], [3, 4]),
    ] {
        let mut teacher = one_question(plan_of(Level::One, &[FIFTY]), &["49", "50"]);
        teacher.room.withdraw(EntrantId(2));
        let listed = numbers.into_iter().zip(["Ann", "Bo"]).map(|(number, name)| crate::classroom::Listed {
            number: number.map(EntrantId),
            entrant: Entrant::new(name, "").unwrap(),
            ..Listed::default()
        });
        teacher.room.enter(listed.collect());
        assert_eq!(
            given.map(|number| teacher.room.contest().entrants()[&EntrantId(number)].name.clone()),
            ["Ann", "Bo"]
        );
    }
}
