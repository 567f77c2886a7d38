//! A contest day: judges, an early end, ties, medals and serial numbers.

use super::*;

const QUESTIONS: [&str; 3] = ["1 2 3 4 -> 50", "9 8 7 6 -> 30", "2 5 1 1 -> 34"];

fn with_judges(count: usize, entrants: usize) -> Contest {
    let names = Vec::from_iter((1..=entrants).map(|number| format!("Pupil {number}")));
    let mut contest = Teacher::new(plan_of(Level::One, &QUESTIONS), &names).room.contest().clone();
    JudgeId::ALL[..count]
        .iter()
        .for_each(|judge| contest.apply(ContestChange::Judge(*judge, format!("Judge {}", judge.0))));
    contest
}

#[test]
fn every_paper_is_in_one_share_and_the_shares_are_even() {
    for (judges, entrants) in
        (1..=JudgeId::ALL.len()).flat_map(|judges| (0..12).map(move |entrants| (judges, entrants)))
    {
        let contest = with_judges(judges, entrants);
        let shares = contest.shares();
        assert!(shares.iter().flat_map(|share| &share.papers).eq(contest.entrants().keys()));
        assert!(shares.iter().all(|share| share.papers.len().abs_diff(entrants / judges) <= 1));
    }
}

#[test]
fn a_contest_that_ends_early_is_final_and_its_tie_break_waits_for_the_last_paper() {
    let mut teacher = Teacher::new(plan_of(Level::One, &QUESTIONS), &["Ann", "Bo", "Cy"]);
    assert!(!teacher.room.may_finish_early());
    teacher.play_question();
    teacher.act(StageAction::NextQuestion);
    teacher.wait(1.0);
    let seen = teacher.room.contest().question(1).cloned();
    teacher.reopen();
    teacher.room.finish_early();
    teacher.wait(0.0);
    teacher.mark_papers(&["0", "0"]);
    assert!(seen.is_some() && teacher.room.contest().is_played_out() && teacher.room.scores().possible == 2);
    assert_eq!((teacher.room.papers_to_mark(), teacher.room.due_tie()), (1, None));

    teacher.mark_papers(&["0", "0", "a"]);
    assert_eq!(teacher.room.due_tie(), Some(&[EntrantId(1), EntrantId(2)][..]));
    teacher.room.break_tie();
    let place = teacher.play_question();
    assert_ne!(teacher.room.contest().question(place), seen.as_ref());
}

#[test]
fn serial_numbers_outlast_a_corrected_mark_and_an_absence() {
    let mut contest = finished_contest(["Ann", "Bo", "Cy"]);
    let coached = Entrant { name: "Cy".to_owned(), school: "Other".to_owned(), coach: "Coach".to_owned(), pupil: None };
    let changes = [
        ContestChange::FirstSerial(41),
        ContestChange::Judge(JudgeId(2), "Judge".to_owned()),
        ContestChange::Entered(EntrantId(3), coached),
    ];
    changes.into_iter().for_each(|change| contest.apply(change));
    let serials = |contest: &Contest| {
        Vec::from_iter(Meet::of(contest, &[]).awards().iter().map(|award| format!("{} {}", award.name, award.serial)))
    };
    assert_eq!(serials(&contest), ["Ann 41", "Bo 42", "Cy 43", "Coach 44", "Judge 45"]);
    let medals = |contest: &Contest| {
        Vec::from_iter(Meet::of(contest, &[]).medal_table().iter().map(|row| (row.medals[0], row.entrants)))
    };
    assert_eq!(medals(&contest), [(2, 2), (0, 1)]);

    contest.apply(ContestChange::Summed { entrant: EntrantId(1), paper: Some(Paper::Total { points: 0, out_of: 4 }) });
    assert_eq!(serials(&contest), ["Bo 42", "Ann 41", "Cy 43", "Coach 44", "Judge 45"]);
    assert_eq!(medals(&contest), [(1, 2), (0, 1)]);

    contest.apply(ContestChange::Summed { entrant: EntrantId(1), paper: Some(Paper::Absent) });
    assert_eq!(serials(&contest), ["Bo 42", "Cy 43", "Coach 44", "Judge 45"]);
}
