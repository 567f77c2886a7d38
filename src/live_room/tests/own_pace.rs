//! A set that each pupil works through alone.

use super::device::{Action, typed};
use super::*;
use crate::classroom::tests::set_of;
use crate::classroom::{Activity, QuestionSet};
use crate::course::lessons;
use crate::solver::split::Stars;

const ANSWERS: [&str; 2] = ["(3+4)^2+1", "9*6*(8-7)"];

fn handed_out(activity: Activity) -> Computer {
    Computer::new(
        ContestPlan::handed_out(set_of(Level::Three, &["1 2 3 4 -> 50", "9 8 7 6 -> 54"]), activity),
        &["On paper"],
    )
}

fn solve(device: &mut Device, answer: &str) {
    device.write(answer);
    device.act(&[Action::HandIn]);
    assert_eq!(device.outcome(|_| true).title(), "Exact!");
    device.act(&[Action::Next]);
}

#[test]
fn a_pupil_tries_again_takes_hints_shows_as_stuck_and_goes_on_after_a_crash() {
    let computer = handed_out(Activity::OwnPace);
    let mut pupil = computer.seat("Pupil");
    let mut idle = computer.seat("Idle");
    assert!(!pupil.heard.contains("numbers"));
    computer.act(StageAction::Forward);
    pupil.write("1+2+3+4");
    pupil.act(&[Action::HandIn, Action::Next]);
    pupil.board(|board| board.note().starts_with("That makes 10, not 50"));
    pupil.act(&[Action::Clear]);
    let mut hints = 0;
    while pupil.board(|board| board.help().len() == hints).can_hint() {
        pupil.act(&[Action::Hint]);
        hints += 1;
    }
    assert!(hints >= 3 && !pupil.heard.contains("The whole answer") && !pupil.heard.contains("\"target\":54"));
    let stuck = || {
        Vec::from_iter(
            computer
                .relay
                .seating
                .lock()
                .attendance(computer.clock.clock.read().now)
                .into_values()
                .map(|seat| seat.is_stuck()),
        )
    };
    idle.open();
    assert_eq!(stuck(), [true, false]);
    computer.clock.pass(120.0);
    assert_eq!(stuck(), [true, true]);
    solve(&mut pupil, ANSWERS[0]);

    let resumed = computer.after_a_crash();
    assert_eq!(usize::from(resumed.host.view().contest().mark(0, EntrantId(2)).unwrap().hints), hints);
    pupil.address = resumed.address;
    pupil.reconnect();
    resumed.act(StageAction::Forward);
    assert_eq!(pupil.open().0.target, 54);
    pupil.act(&[Action::GiveUp]);
    assert!(pupil.outcome(|outcome| outcome.solver().is_some()).next.is_some());
    pupil.act(&[Action::Next]);
    assert_eq!(pupil.end(|_| true).detail.unwrap(), "Your score: 1 of 2");
    let room = resumed.ring();
    assert_eq!((points(&room), room.scores().unmarked_answers()), (vec![(2, 1), (1, 0), (3, 0)], 2));
    assert!(room.contest().is_played_out() && on_disk(resumed.folder.path()).is_played_out());
}

#[test]
fn a_race_goes_to_the_most_right_and_then_to_the_first_and_giving_up_shows_no_answer() {
    let computer = handed_out(Activity::Race);
    let [mut second, mut first, mut hasty] = ["Second", "First", "Hasty"].map(|name| computer.seat(name));
    computer.act(StageAction::Forward);
    computer.until("solutions", |room| room.explanation(1).is_some());
    hasty.open();
    hasty.act(&[Action::GiveUp]);
    assert_eq!(hasty.outcome(|_| true).result.solver, None);
    hasty.act(&[Action::Next]);
    solve(&mut hasty, ANSWERS[1]);
    for device in [&mut first, &mut second] {
        ANSWERS.iter().for_each(|answer| solve(device, answer));
    }
    computer.ring();
    let ranks = Vec::from_iter(computer.host.view().scores().standings.iter().map(|one| (one.entrant.0, one.rank)));
    assert_eq!(ranks, [(3, 1), (2, 2), (4, 3), (1, 4)]);
}

/// Two of the four tiles of a first lesson make its target.
fn add_a_pair(device: &mut Device, is_right: bool) {
    let question = device.open().0;
    let tiles = question.numbers;
    assert_eq!(tiles.len(), 4);
    let mut pairs =
        (0..4).flat_map(|second| (0..second).map(move |first| (first, second))).map(|(a, b)| (tiles[a], tiles[b]));
    let (first, second) = pairs.find(|(a, b)| (a + b == question.target) == is_right).unwrap();
    device.write(&format!("{first}+{second}"));
}

#[test]
fn a_wrong_pair_on_a_device_costs_as_a_hint_does() {
    let set = QuestionSet::of_lesson("Lesson".to_owned(), lessons().next().unwrap(), &mut StdRng::seed_from_u64(1));
    let computer = Computer::new(ContestPlan::handed_out(set, Activity::OwnPace), &["Child"]);
    let mut child = computer.seat("Child");
    computer.act(StageAction::Forward);
    for _ in 0..10 {
        add_a_pair(&mut child, false);
        add_a_pair(&mut child, true);
        child.outcome(|_| true);
        child.act(&[Action::Next]);
        child.until(|view| (!matches!(view, PupilView::Outcome { .. })).then_some(()));
    }
    assert_eq!(child.end(|_| true).stars, None);
}

#[test]
fn ended_work_stops_on_the_question_that_was_hard_and_not_on_one_that_nobody_reached() {
    let set = QuestionSet::of_lesson("Lesson".to_owned(), lessons().next().unwrap(), &mut StdRng::seed_from_u64(1));
    let computer = Computer::new(ContestPlan::handed_out(set, Activity::OwnPace), &["Child", "Quick"]);
    let [mut child, mut quick] = ["Child", "Quick"].map(|name| computer.seat(name));
    computer.act(StageAction::Forward);
    let answer = |device: &mut Device| {
        add_a_pair(device, true);
        device.outcome(|_| true);
        device.act(&[Action::Next]);
        device.until(|view| matches!(view, PupilView::Play { .. }).then_some(()));
    };
    (0..3).for_each(|_| answer(&mut quick));
    answer(&mut child);
    child.open();
    child.act(&[Action::GiveUp]);
    child.outcome(|_| true);
    assert_eq!(computer.ring().stage().place, 1);
}

#[test]
fn a_lesson_of_formulas_gives_its_hints_in_words_on_tiles_too() {
    let lesson = lessons().find(|lesson| lesson.id == "five-roots").unwrap();
    let set = QuestionSet::of_lesson("Lesson".to_owned(), lesson, &mut StdRng::seed_from_u64(1));
    let computer = Computer::new(ContestPlan::handed_out(set, Activity::OwnPace), &["Pupil"]);
    let mut pupil = computer.seat("Pupil");
    computer.act(StageAction::Forward);
    let idea = pupil.open().1.help();
    pupil.act(&[Action::Build(crate::editor::Building::Steps), Action::Hint]);
    let board = pupil.board(|board| board.help() != idea);
    assert!(board.round.answer.steps.is_some() && board.round.pointed.is_none() && board.can_hint());
}

#[test]
fn a_first_lesson_opens_on_tiles_with_only_its_signs_and_a_hint_points_at_each_move() {
    let set = QuestionSet::of_lesson("Lesson".to_owned(), lessons().next().unwrap(), &mut StdRng::seed_from_u64(1));
    let computer = Computer::new(ContestPlan::handed_out(set, Activity::OwnPace), &["Child"]);
    let mut child = computer.seat("Child");
    computer.act(StageAction::Forward);
    let (_, board) = child.open();
    assert!(board.round.answer.steps.is_some() && board.signs().len() <= 2 && board.help().len() == 1);
    child.act(&[Action::Hint]);
    for _ in 0..3 {
        let pointed = child.board(|board| board.round.pointed.is_some()).round.pointed;
        child.act(&Vec::from_iter(pointed));
    }
    assert_eq!(child.outcome(|_| true).title(), "Exact!");
}

#[test]
fn a_cleared_mark_allows_another_try_and_the_end_takes_in_a_finished_draft() {
    let computer = handed_out(Activity::OwnPace);
    let mut pupil = computer.seat("Pupil");
    computer.act(StageAction::Forward);
    pupil.open();
    pupil.act(&[Action::GiveUp]);
    pupil.outcome(|_| true);
    computer.host.send(Message::Mark { place: 0, entrant: EntrantId(2), answer: None });
    solve(&mut pupil, ANSWERS[0]);
    pupil.write(ANSWERS[1]);
    assert_eq!(points(&computer.ring())[0], (2, 2));
}

#[test]
fn a_question_that_is_drawn_again_is_not_held_to_the_lessons_signs() {
    let set = QuestionSet::of_lesson("Lesson".to_owned(), lessons().next().unwrap(), &mut StdRng::seed_from_u64(1));
    let computer = Computer::new(ContestPlan::handed_out(set, Activity::Quiz), &["Child"]);
    let mut child = computer.seat("Child");
    computer.act(StageAction::Redraw);
    computer.ask();
    assert_eq!(child.open().1.signs().len(), 7);
    assert_eq!(
        computer.until("key", |room| room.explanation(0).is_some()).explanation(0).unwrap().key.answer.distance,
        0
    );
}

#[test]
fn a_restart_rebuilds_the_draft_of_a_second_try_and_does_not_give_up_again() {
    let computer = handed_out(Activity::OwnPace);
    let mut pupil = computer.seat("Pupil");
    computer.act(StageAction::Forward);
    pupil.write("(3+4)");
    pupil.act(&[Action::GiveUp]);
    pupil.outcome(|_| true);
    computer.host.send(Message::Mark { place: 0, entrant: EntrantId(2), answer: None });
    pupil.open();
    pupil.act(&typed("^2+"));
    pupil.board(|_| true);

    let resumed = computer.after_a_crash();
    pupil.address = resumed.address;
    pupil.reconnect();
    resumed.act(StageAction::Forward);
    let board = pupil.open().1;
    assert_eq!((board.text(), board.delivery), ("(3+4)^2+", DeliveryState::Open));
    pupil.act(&[Action::Type('1'), Action::HandIn]);
    assert_eq!(pupil.outcome(|_| true).title(), "Exact!");
}

#[test]
fn the_end_of_the_work_can_be_undone_and_each_pupil_goes_on_where_they_were() {
    let computer = handed_out(Activity::OwnPace);
    let [mut ahead, mut behind, mut quitter] = ["Ahead", "Behind", "Quitter"].map(|name| computer.seat(name));
    computer.act(StageAction::Forward);
    solve(&mut ahead, ANSWERS[0]);
    ahead.write("9+8+7+6");
    behind.open();
    quitter.open();
    quitter.act(&[Action::GiveUp]);
    quitter.outcome(|_| true);
    let marks = |contest: &Contest| Vec::from_iter(contest.all_asked().map(|asked| asked.marks.clone()));
    let before = marks(computer.host.view().contest());
    assert_eq!(computer.ring().contest().mark(1, EntrantId(2)).unwrap().answer.text(), Some("9+8+7+6"));
    ahead.until(|view| matches!(view, PupilView::Outcome { result, .. } if result.question.target == 50).then_some(()));
    behind.outcome(|_| true);

    computer.host.send(Message::UndoStep);
    let stored = on_disk(computer.folder.path());
    assert!(stored.is_handed_out() && marks(&stored) == before);
    assert_eq!(ahead.open().1.text(), "9+8+7+6");
    solve(&mut ahead, ANSWERS[1]);
    solve(&mut behind, ANSWERS[0]);
    quitter.act(&[Action::Next]);
    quitter.write(ANSWERS[1]);
    assert_eq!(points(&computer.ring())[..3], [(2, 2), (3, 1), (4, 1)]);
}

#[test]
fn a_race_never_promises_a_way_and_its_end_is_no_bell() {
    let computer = handed_out(Activity::Race);
    let mut pupil = computer.seat("Pupil");
    computer.act(StageAction::Forward);
    pupil.write("1+2+3+4");
    pupil.act(&[Action::HandIn]);
    pupil.board(|board| board.note().ends_with("or skip it."));
    pupil.act(&[Action::GiveUp]);
    assert!(pupil.outcome(|_| true).detail().starts_with("A race shows no answers"));
    computer.act(StageAction::Ring);
    pupil.wait_for("The work has ended");
}

#[test]
fn a_lesson_on_a_device_earns_stars_which_follow_the_marks_and_outlast_a_crash() {
    let set = QuestionSet::of_lesson("Lesson".to_owned(), lessons().next().unwrap(), &mut StdRng::seed_from_u64(1));
    let computer = Computer::new(ContestPlan::handed_out(set, Activity::OwnPace), &["Child"]);
    let mut child = computer.seat("Child");
    computer.act(StageAction::Forward);
    let answer = |child: &mut Device| add_a_pair(child, true);
    for place in 0..10 {
        if place == 3 {
            child.open();
            child.act(&[Action::GiveUp]);
        } else {
            answer(&mut child);
        }
        let next = child.outcome(|_| true).next.unwrap();
        assert_eq!(next.name, if place < 9 { "Next question" } else { "Finish" });
        child.act(&[next.action]);
        child.until(|view| (!matches!(view, PupilView::Outcome { .. })).then_some(()));
    }
    let end = child.end(|_| true);
    assert_eq!((end.stars.unwrap().stars, end.remark.unwrap().as_str()), (Stars::Two, "Right the first time: 9 of 10"));

    computer.host.send(Message::Mark { place: 3, entrant: EntrantId(1), answer: None });
    answer(&mut child);
    child.outcome(|_| true);
    child.act(&[Action::Next]);
    assert_eq!(child.end(|_| true).stars.unwrap().stars, Stars::Three);

    let resumed = computer.after_a_crash();
    child.address = resumed.address;
    child.reconnect();
    resumed.act(StageAction::Forward);
    assert_eq!(child.end(|_| true).stars.unwrap().stars, Stars::Three);
}

#[test]
fn a_heavy_answer_is_judged_as_a_task_and_no_action_of_the_window_stops_or_pauses_a_seat() {
    let computer = handed_out(Activity::OwnPace);
    let mut pupil = computer.seat("Pupil");
    computer.act(StageAction::Forward);
    pupil.write("sum(i,1,(2*4)!,i^3)");
    pupil.act(&[Action::HandIn]);
    pupil.board(|board| board.delivery == DeliveryState::Open && !board.note().is_empty());
    pupil.act(&[Action::Pause, Action::Stop, Action::Back, Action::Again, Action::NoSolution, Action::ShowAnswer]);
    solve(&mut pupil, ANSWERS[0]);
}

#[test]
fn a_void_question_does_not_count_and_ends_the_work_of_a_pupil_who_is_on_it() {
    let computer = handed_out(Activity::OwnPace);
    let mut pupil = computer.seat("Pupil");
    computer.act(StageAction::Forward);
    solve(&mut pupil, ANSWERS[0]);
    pupil.write("9");
    computer.host.send(Message::Void { place: 1, is_void: true });
    pupil.end(|end| end.detail.as_deref() == Some("Your score: 1 of 1"));
    computer.host.send(Message::Void { place: 1, is_void: false });
    assert_eq!(pupil.open().1.text(), "9");
}

#[test]
fn a_tie_break_after_work_at_ones_own_pace_is_played_to_its_bell() {
    let mut plan = ContestPlan::handed_out(set_of(Level::Three, &["1 2 3 4 -> 50"]), Activity::OwnPace);
    plan.ties.places = 1;
    let computer = Computer::new(plan, &["Ann", "Bee"]);
    let mut devices = ["Ann", "Bee"].map(|name| computer.seat(name));
    computer.act(StageAction::Forward);
    devices.iter_mut().for_each(|device| solve(device, ANSWERS[0]));
    computer.ring();
    computer.host.send(Message::BreakTie);
    computer.ask();
    let answer =
        computer.until("a key", |room| room.explanation(1).is_some()).explanation(1).unwrap().key.answer.answer();
    assert!(!devices[0].open().1.can_hint());
    devices[0].hand_in(&answer);
    assert!(computer.ring().scores().scored(1, EntrantId(1)));
}
