//! A set that each pupil works through alone.

use super::device::{SheetAction, typed};
use super::*;
use crate::classroom::tests::set_of;
use crate::classroom::{Answering, QuestionSet};
use crate::course::lessons;

const ANSWERS: [&str; 2] = ["(3+4)^2+1", "9*6*(8-7)"];

fn handed_out(answering: Answering) -> Computer {
    Computer::new(
        ContestPlan::handed_out(set_of(Level::Three, &["1 2 3 4 -> 50", "9 8 7 6 -> 54"]), answering),
        &["On paper"],
    )
}

fn solve(device: &mut Device, answer: &str) {
    device.write(answer);
    device.act(&[SheetAction::HandIn]);
    assert_eq!(device.outcome(|_| true).title, "Exact!");
    device.act(&[SheetAction::Next]);
}

#[test]
fn a_pupil_tries_again_takes_hints_shows_as_stuck_and_goes_on_after_a_crash() {
    let computer = handed_out(Answering::OwnPace);
    let (mut pupil, mut idle) = (computer.seat("Pupil"), computer.seat("Idle"));
    assert!(!pupil.heard.contains("numbers"));
    computer.cue(Cue::Forward);
    pupil.write("1+2+3+4");
    pupil.act(&[SheetAction::HandIn, SheetAction::Next]);
    pupil.board(|board| board.note.as_ref().is_some_and(|note| note.text.starts_with("That makes 10, not 50")));
    pupil.act(&[SheetAction::Clear]);
    let mut hints = 0;
    while pupil.board(|board| board.hints.as_ref().unwrap().len() == hints).can_hint {
        pupil.act(&[SheetAction::Hint]);
        hints += 1;
    }
    assert!(hints >= 3 && !pupil.heard.contains("The whole answer") && !pupil.heard.contains("\"target\":54"));
    let stuck = || {
        Vec::from_iter(
            computer
                .clerk
                .hall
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
    resumed.cue(Cue::Forward);
    assert_eq!(pupil.open().0.target, 54);
    pupil.act(&[SheetAction::GiveUp]);
    assert!(pupil.outcome(|outcome| outcome.route.is_some()).next.is_some());
    pupil.act(&[SheetAction::Next]);
    pupil.wait_for("All done!");
    let room = resumed.ring();
    assert_eq!((points(&room), room.scores().unmarked_answers()), (vec![(2, 1), (1, 0), (3, 0)], 2));
    assert!(room.contest().is_played_out() && on_disk(resumed.folder.path()).is_played_out());
}

#[test]
fn a_race_goes_to_the_most_right_and_then_to_the_first_and_giving_up_shows_no_answer() {
    let computer = handed_out(Answering::Race);
    let [mut second, mut first, mut hasty] = ["Second", "First", "Hasty"].map(|name| computer.seat(name));
    computer.cue(Cue::Forward);
    computer.until("solutions", |room| room.explanation(1).is_some());
    hasty.open();
    hasty.act(&[SheetAction::GiveUp]);
    assert_eq!(hasty.outcome(|_| true).route, None);
    hasty.act(&[SheetAction::Next]);
    solve(&mut hasty, ANSWERS[1]);
    for device in [&mut first, &mut second] {
        ANSWERS.iter().for_each(|answer| solve(device, answer));
    }
    computer.ring();
    let ranks = Vec::from_iter(computer.host.view().scores().standings.iter().map(|one| (one.entrant.0, one.rank)));
    assert_eq!(ranks, [(3, 1), (2, 2), (4, 3), (1, 4)]);
}

#[test]
fn ended_work_stops_on_the_question_that_was_hard_and_not_on_one_that_nobody_reached() {
    let set = QuestionSet::of_lesson("Lesson".to_owned(), lessons().next().unwrap(), &mut StdRng::seed_from_u64(1));
    let computer = Computer::new(ContestPlan::handed_out(set, Answering::OwnPace), &["Child", "Quick"]);
    let [mut child, mut quick] = ["Child", "Quick"].map(|name| computer.seat(name));
    computer.cue(Cue::Forward);
    let answer = |device: &mut Device| {
        let numbers = device.open().0.numbers;
        device.write(&format!("{}+{}", numbers[0], numbers[1]));
        device.outcome(|_| true);
        device.act(&[SheetAction::Next]);
        device.until(|view| matches!(view, PupilView::Play { .. }).then_some(()));
    };
    (0..3).for_each(|_| answer(&mut quick));
    answer(&mut child);
    child.open();
    child.act(&[SheetAction::GiveUp]);
    child.outcome(|_| true);
    assert_eq!(computer.ring().stage().place, 1);
}

#[test]
fn a_lesson_of_formulas_gives_its_hints_in_words_on_tiles_too() {
    let lesson = lessons().find(|lesson| lesson.id == "five-roots").unwrap();
    let set = QuestionSet::of_lesson("Lesson".to_owned(), lesson, &mut StdRng::seed_from_u64(1));
    let computer = Computer::new(ContestPlan::handed_out(set, Answering::OwnPace), &["Pupil"]);
    let mut pupil = computer.seat("Pupil");
    computer.cue(Cue::Forward);
    let idea = pupil.open().1.hints;
    pupil.act(&[SheetAction::Build(crate::editor::Building::Steps), SheetAction::Hint]);
    let board = pupil.board(|board| board.hints != idea);
    assert!(!board.has_caret && board.pointed.is_none() && board.can_hint);
}

#[test]
fn a_first_lesson_opens_on_tiles_with_only_its_signs_and_a_hint_points_at_each_move() {
    let set = QuestionSet::of_lesson("Lesson".to_owned(), lessons().next().unwrap(), &mut StdRng::seed_from_u64(1));
    let computer = Computer::new(ContestPlan::handed_out(set, Answering::OwnPace), &["Child"]);
    let mut child = computer.seat("Child");
    computer.cue(Cue::Forward);
    let (_, board) = child.open();
    assert!(!board.has_caret && board.signs.len() <= 2 && board.hints.unwrap().len() == 1);
    child.act(&[SheetAction::Hint]);
    for _ in 0..3 {
        let pointed = child.board(|board| board.pointed.is_some()).pointed;
        child.act(&Vec::from_iter(pointed));
    }
    assert_eq!(child.outcome(|_| true).title, "Exact!");
}

#[test]
fn a_cleared_mark_allows_another_try_and_the_end_takes_in_a_finished_draft() {
    let computer = handed_out(Answering::OwnPace);
    let mut pupil = computer.seat("Pupil");
    computer.cue(Cue::Forward);
    pupil.open();
    pupil.act(&[SheetAction::GiveUp]);
    pupil.outcome(|_| true);
    computer.host.send(Message::Mark { place: 0, entrant: EntrantId(2), answer: None });
    solve(&mut pupil, ANSWERS[0]);
    pupil.write(ANSWERS[1]);
    assert_eq!(points(&computer.ring())[0], (2, 2));
}

#[test]
fn a_question_that_is_drawn_again_is_not_held_to_the_lessons_signs() {
    let set = QuestionSet::of_lesson("Lesson".to_owned(), lessons().next().unwrap(), &mut StdRng::seed_from_u64(1));
    let computer = Computer::new(ContestPlan::handed_out(set, Answering::OnPaper), &["Child"]);
    let mut child = computer.seat("Child");
    computer.cue(Cue::Redraw);
    computer.ask();
    assert_eq!(child.open().1.signs.len(), 7);
    assert_eq!(
        computer.until("key", |room| room.explanation(0).is_some()).explanation(0).unwrap().key.answer.distance,
        0
    );
}

#[test]
fn a_restart_rebuilds_the_draft_of_a_second_try_and_does_not_give_up_again() {
    let computer = handed_out(Answering::OwnPace);
    let mut pupil = computer.seat("Pupil");
    computer.cue(Cue::Forward);
    pupil.write("(3+4)");
    pupil.act(&[SheetAction::GiveUp]);
    pupil.outcome(|_| true);
    computer.host.send(Message::Mark { place: 0, entrant: EntrantId(2), answer: None });
    pupil.open();
    pupil.act(&typed("^2+"));
    pupil.board(|_| true);

    let resumed = computer.after_a_crash();
    pupil.address = resumed.address;
    pupil.reconnect();
    resumed.cue(Cue::Forward);
    let board = pupil.open().1;
    assert_eq!((board.draft.text.as_str(), board.delivery), ("(3+4)^2+", DeliveryState::Open));
    pupil.act(&[SheetAction::Type('1'), SheetAction::HandIn]);
    assert_eq!(pupil.outcome(|_| true).title, "Exact!");
}

#[test]
fn the_end_of_the_work_can_be_undone_and_each_pupil_goes_on_where_they_were() {
    let computer = handed_out(Answering::OwnPace);
    let [mut ahead, mut behind, mut quitter] = ["Ahead", "Behind", "Quitter"].map(|name| computer.seat(name));
    computer.cue(Cue::Forward);
    solve(&mut ahead, ANSWERS[0]);
    ahead.write("9+8+7+6");
    behind.open();
    quitter.open();
    quitter.act(&[SheetAction::GiveUp]);
    quitter.outcome(|_| true);
    let marks = |contest: &Contest| Vec::from_iter(contest.all_asked().map(|asked| asked.marks.clone()));
    let before = marks(computer.host.view().contest());
    assert_eq!(computer.ring().contest().mark(1, EntrantId(2)).unwrap().answer.text(), Some("9+8+7+6"));
    ahead.until(|view| matches!(view, PupilView::Outcome { paper, .. } if paper.target == 50).then_some(()));
    behind.outcome(|_| true);

    computer.host.send(Message::UndoStep);
    let stored = on_disk(computer.folder.path());
    assert!(stored.is_handed_out() && marks(&stored) == before);
    assert_eq!(ahead.open().1.draft.text, "9+8+7+6");
    solve(&mut ahead, ANSWERS[1]);
    solve(&mut behind, ANSWERS[0]);
    quitter.act(&[SheetAction::Next]);
    quitter.write(ANSWERS[1]);
    assert_eq!(points(&computer.ring())[..3], [(2, 2), (3, 1), (4, 1)]);
}

#[test]
fn a_race_never_promises_a_way_and_its_end_is_no_bell() {
    let computer = handed_out(Answering::Race);
    let mut pupil = computer.seat("Pupil");
    computer.cue(Cue::Forward);
    pupil.write("1+2+3+4");
    pupil.act(&[SheetAction::HandIn]);
    pupil.board(|board| board.note.as_ref().is_some_and(|note| note.text.ends_with("or give up and go on.")));
    pupil.act(&[SheetAction::GiveUp]);
    assert!(pupil.outcome(|_| true).verdict.text.starts_with("A race shows no answers"));
    computer.cue(Cue::Ring);
    pupil.wait_for("The work has ended");
}
