//! What the bell takes, from devices that are there and from those that are not.

use super::device::{Action, typed};
use super::*;
use crate::classroom::Cautions;

const NOBODY: &[&str] = &[];

#[test]
fn a_draft_replaces_a_handed_in_answer_only_if_it_is_nearer() {
    let computer = Computer::on(&["9 8 7 6 -> 54"], NOBODY);
    let cases = [
        ["9*6*(8-7)", "9+8+7+6", "9*6*(8-7)"],
        ["9*6*(8-7)", "9*6/(8-7)", "9*6*(8-7)"],
        ["9*6+8-7", "9+8+7+6", "9*6+8-7"],
        ["9*6+8-7", "9/8+7+6", "9*6+8-7"],
        ["9*6+8-7", "sum(i,6,9!,i^8)*7", "9*6+8-7"],
        ["9+8+7+6", "9*6+8-7", "9*6+8-7"],
        ["9*6", "9+8+7+6", "9+8+7+6"],
    ];
    let mut devices: Vec<_> = (0..cases.len()).map(|number| computer.seat(&format!("Guest {number}"))).collect();
    computer.ask();
    for (device, [handed_in, draft, _]) in devices.iter_mut().zip(cases) {
        device.hand_in(handed_in);
        device.write(draft);
    }
    let room = computer.ring();
    for (id, [.., counted]) in (1..).zip(cases) {
        assert_eq!(marked_text(&room, 0, id), Some(counted));
    }
}

#[test]
fn an_exact_draft_that_the_contest_rejects_does_not_replace_a_near_answer() {
    let near = "8+9-2-1";
    let questioned = "sqrt(2)*sqrt(8)*1+9";
    for (cautions, counted) in [(Cautions::Accept, questioned), (Cautions::Reject, near)] {
        let computer = Computer::new(ContestPlan { cautions, ..plan_of(Level::Two, &["2 8 1 9 -> 13"]) }, NOBODY);
        let mut device = computer.seat("Ann");
        computer.ask();
        device.hand_in(near);
        device.write(questioned);
        assert_eq!(marked_text(&computer.ring(), 0, 1), Some(counted));
    }
}

#[test]
fn a_bell_reaches_the_disk_only_with_its_drafts_and_a_crash_in_the_grace_loses_none() {
    let computer = Computer::on(&["9 8 7 6 -> 54"], NOBODY);
    let [mut early, mut slow] = ["Early", "Slow"].map(|name| computer.seat(name));
    computer.ask();
    early.write("9*6*(8-7)");
    slow.write("9*6+8");
    {
        let _stopped = computer.relay.seating.lock();
        computer.act(StageAction::Ring);
        assert!(computer.host.view().contest().has_rung(0) && !on_disk(computer.folder.path()).has_rung(0));
    }
    computer.until("drafts", |room| room.answered() == [2, 2]);
    slow.act(&typed("-7"));
    computer.until("the last keys", |room| room.contest().handed_in(0, EntrantId(2)) == Some("9*6+8-7"));
    assert!(computer.host.view().collecting().is_some());
    let room = computer.after_a_crash().marked();
    assert_eq!([1, 2].map(|id| marked_text(&room, 0, id)), [Some("9*6*(8-7)"), Some("9*6+8-7")]);
}

#[test]
fn a_pupil_who_is_cut_off_gets_no_foul_and_the_teacher_may_count_what_comes_late() {
    let computer = Computer::on(&["9 8 7 6 -> 54"], NOBODY);
    let names = ["Half way", "Whole", "Never saw it", "Just before", "Idle"];
    let [mut half, mut whole, mut never, mut just, mut idle] = names.map(|name| computer.seat(name));
    never.socket.close(None).unwrap();
    while never.socket.read().is_ok() {}
    computer.ask();
    half.write("9*6");
    whole.write("9*6+8-7");
    computer.clock.pass(5.0);
    just.write("9*6");
    idle.open();
    idle.look();
    let online = computer.relay.seating.lock().attendance(computer.clock.clock.read().now);
    assert_eq!(Vec::from_iter(online.values().map(|seat| seat.is_online)), [false, false, false, true, true]);
    let room = computer.ring();
    assert_eq!([1, 2, 3, 4, 5].map(|id| room.cut_off_at(EntrantId(id)).len()), [1, 0, 1, 0, 0]);
    assert_eq!([1, 2, 3, 4].map(|id| marked_text(&room, 0, id)), [None, Some("9*6+8-7"), None, Some("9*6")]);
    assert_eq!(room.scores().unmarked_answers(), 2);
    never.reconnect();
    assert!(never.outcome(|outcome| outcome.title() == "Your connection was lost").solver().is_none());

    for (id, device) in [(1, &mut half), (4, &mut just)] {
        let entrant = EntrantId(id);
        let text = "9*6*(8-7)".to_owned();
        device.act(&[typed("*(8-7)"), vec![Action::HandIn]].concat());
        let room = computer.until("a late answer", |room| room.late_answer(0, entrant) == Some(&text));
        assert!(!room.scores().scored(0, entrant) && room.cut_off_at(entrant) == [0]);
        device.outcome(|outcome| outcome.title() == "Your connection was lost");
        computer.host.send(Message::CountLate { place: 0, entrant, text });
        device.outcome(|outcome| outcome.title() == "Exact!");
    }
    assert_eq!(points(&computer.marked())[..3], [(1, 2), (4, 2), (2, 0)]);
}

#[test]
fn in_a_tie_break_the_others_sit_out_to_the_end_and_the_winner_is_told() {
    let computer = Computer::on(&["9 8 7 6 -> 54"], NOBODY);
    let [mut ann, mut bee, mut other] = ["Ann", "Bee", "Other"].map(|name| computer.seat(name));
    computer.ask();
    ann.hand_in("9*6*(8-7)");
    bee.hand_in("9*6*(8-7)");
    other.hand_in("9+8+7+6");
    computer.ring();
    [&mut ann, &mut other].into_iter().for_each(|device| drop(device.outcome(|_| true)));
    computer.host.send(Message::BreakTie);
    computer.ask();
    let numbers = ann.open().0.numbers;
    ann.hand_in(&Vec::from_iter(numbers.iter().map(u32::to_string)).join("+"));
    other.wait_for("You sit this one out");
    computer.ring();
    let won = ann.outcome(|outcome| outcome.detail().ends_with("This counts for you in the tie-break."));
    assert_eq!(won.result.verdict.tone, crate::view::Tone::Good);
    assert!(matches!(other.look(), PupilView::Wait { title, .. } if title == "You sit this one out"));
    assert!(!computer.host.view().was_cut_off(1, EntrantId(3)));
}
