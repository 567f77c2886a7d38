use super::*;

fn points(teacher: &Teacher) -> Vec<(u32, u64)> {
    teacher.room.scores().standings.iter().map(|one| (one.entrant.0, one.points)).collect()
}

#[test]
fn corrections_are_changes_in_the_log() {
    let mut teacher = finished(["A", "B", "C"]);
    let mut plan = teacher.room.contest().plan().clone();
    let day = jiff::civil::date(2027, 1, 5);
    plan.rounds[0].points = 5;
    plan.medals.commended = Some(50);
    teacher.room.correct("Final".to_owned(), plan, day);
    teacher.room.overrule(1, EntrantId(1), "No working".to_owned());
    teacher.wait(0.0);
    teacher.reopen();
    let contest = teacher.room.contest();
    assert_eq!((contest.header.title.as_deref(), contest.day()), (Some("Final"), day));
    assert_eq!(contest.mark(1, EntrantId(1)).unwrap().reason, "No working");
    assert_eq!(
        (points(&teacher), teacher.room.scores().standings[1].medal),
        (vec![(2, 10), (1, 5), (3, 0)], Some(Medal::Commended))
    );
    teacher.room.void(1, true);
    teacher.wait(0.0);
    teacher.reopen();
    assert_eq!((points(&teacher), teacher.room.scores().possible), (vec![(1, 5), (2, 5), (3, 0)], 5));
}

#[test]
fn a_tie_break_is_withdrawn_when_a_corrected_mark_ends_the_tie() {
    let mut teacher = finished(["A", "B", "C"]);
    teacher.room.break_tie();
    teacher.play_question();
    assert!(!teacher.room.has_needless_tie_break());
    teacher.room.mark(0, EntrantId(2), Some(Answer::Wrong));
    assert!(teacher.room.has_needless_tie_break());
    teacher.room.withdraw_tie_break();
    teacher.wait(0.0);
    teacher.reopen();
    assert!(
        teacher.room.contest().played().count() == 2 && !teacher.room.scores().is_provisional(teacher.room.contest())
    );
}

#[test]
fn a_place_that_is_shared_after_a_tie_break_does_not_make_that_needless() {
    let mut teacher = finished(["A", "B", "C"]);
    teacher.room.break_tie();
    while !teacher.room.contest().is_played_out() {
        teacher.play_question();
    }
    let contest = teacher.room.contest();
    let plan = teacher.room.scores().sharing_the_tie(contest).unwrap();
    let day = contest.day();
    teacher.room.correct("Final".to_owned(), plan, day);
    teacher.wait(0.0);
    assert!(teacher.room.scores().tied().is_none() && !teacher.room.has_needless_tie_break());
}

#[test]
fn the_end_is_a_podium_and_the_last_are_named_only_on_request() {
    let mut teacher = finished(["A", "B", "C"]);
    teacher.room.mark(0, EntrantId(2), Some(Answer::Wrong));
    for shown in 0..=2 {
        teacher.act(StageAction::Forward);
        assert_eq!(teacher.room.stage().overlay, Some(Overlay::Podium { shown }));
    }
    assert_eq!([Naming::Leaders, Naming::Everyone].map(|naming| teacher.room.named(naming).len()), [2, 3]);
}

#[test]
fn a_warm_up_goes_on_by_itself_and_ends() {
    let mut plan = ContestPlan::projected(&crate::practice::Options::default());
    plan.after_bell = AfterBell::Automatic;
    plan.signs = Signs::Arithmetic;
    plan.rounds[0].questions = Some(3);
    let mut teacher = Teacher::new(plan, &[""; 0]);
    teacher.act(StageAction::Forward);
    for _ in 0..200 {
        teacher.wait(1.0);
    }
    assert!(teacher.room.contest().played().count() == 3 && teacher.room.stage().overlay.is_some());
    assert!((0..3).all(|place| !teacher.room.explanation(place).unwrap().key.answer.answer().contains('^')));
}

#[test]
fn a_paper_that_is_typed_again_counts_as_typed_and_a_total_is_doubted_once_the_points_change() {
    let mut teacher = finished(["A", "B", "C"]);
    teacher.mark(0, &["50", "x", "49"]);
    for text in ["0", "a", "1", "=3"] {
        teacher.room.mark_paper(EntrantId(1), PaperMarks::read(text, Listing::Misses, 2, 4).ok());
        assert!(text != "1" || !teacher.room.scores().scored(0, EntrantId(1)));
    }
    assert_eq!(teacher.room.scores().outdated_totals(teacher.room.contest()).count(), 0);
    teacher.room.void(0, true);
    assert!(
        teacher.room.scores().outdated_totals(teacher.room.contest()).eq([EntrantId(1)])
            && points(&teacher).contains(&(1, 1))
    );
}

#[test]
fn a_tie_break_is_needless_too_when_its_places_no_longer_count() {
    let mut teacher = finished(["A", "B", "C"]);
    teacher.room.break_tie();
    let mut plan = teacher.room.contest().plan().clone();
    let day = teacher.room.contest().day();
    plan.ties.places = 0;
    teacher.room.correct("Final".to_owned(), plan, day);
    assert!(teacher.room.has_needless_tie_break());
}
