//! Who a device is: typed names, freed names, and guests who turn out to be pupils.

use super::device::DeviceMessage;
use super::*;
use crate::classroom::{Answer, Claim, Entrant, Listed, PupilId};

const FIFTY: &[&str] = &["1 2 3 4 -> 50", "9 8 7 6 -> 54"];
const NOBODY: &[&str] = &[];

fn class(names: &[&str]) -> Vec<Listed> {
    let listed = |(number, name): (u32, &&str)| Listed {
        number: Some(EntrantId(number)),
        ..Entrant { pupil: Some(PupilId(number.into())), ..Entrant::new(name, "").unwrap() }.into()
    };
    (1..).zip(names).map(listed).collect()
}

/// Each entrant's number, name and points, once the disk says the same.
fn list(computer: &Computer) -> Vec<String> {
    let room = computer.host.view();
    let stored = on_disk(computer.folder.path());
    assert_eq!(stored.entrants(), room.contest().entrants());
    assert_eq!(&crate::classroom::Scores::of(&stored), room.scores());
    let points = std::collections::BTreeMap::from_iter(points(&room));
    stored.entrants().iter().map(|(id, entrant)| format!("{} {} {}", id.0, entrant.name, points[&id.0])).collect()
}

fn free_names(device: &mut Device) -> Vec<String> {
    let PupilView::Names { free, .. } = device.look() else { panic!("it is not at the door") };
    free.into_iter().map(|(_, name)| name).collect()
}

fn sent_to_the_door(device: &mut Device) {
    device.until(|view| matches!(view, PupilView::Code { .. }).then_some(()));
    device.reconnect();
}

#[test]
fn a_boy_and_a_girl_of_one_name_are_two_pupils_and_a_name_that_may_be_either_seats_neither() {
    let computer = Computer::on(FIFTY, &["เด็กชายพลอย", "เด็กหญิงพลอย", "ทีม 1"]);
    let refusal = |name: &str| computer.device().claim(Claim::Guest(name.to_owned())).unwrap_err();
    assert!(refusal("พลอย").contains("More than one"));
    assert!(refusal(" ด.ญ. ").contains("only a title") && refusal("ด.ช").contains("only a title"));
    let names = ["ด.ญ. พลอย", "ด.ช.พลอย", "ทีม๑", "ด.ช.ฟ้า", "ด.ญ.ฟ้า"].map(|name| computer.seat(name).name());
    assert_eq!(names, ["เด็กหญิงพลอย", "เด็กชายพลอย", "ทีม 1", "ด.ช.ฟ้า", "ด.ญ.ฟ้า"]);
    assert!(refusal("เด็กชาย ฟ้า").contains("already"));
}

#[test]
fn a_pupil_can_give_back_a_wrong_name_until_it_has_an_answer() {
    let computer = Computer::on(FIFTY, &["Ann", "Bee"]);
    let mut device = computer.seat("Ann");
    for next in ["A slip", "Bee"] {
        device.send(&DeviceMessage::NotMe);
        sent_to_the_door(&mut device);
        assert_eq!(free_names(&mut device), ["Ann", "Bee"]);
        device = device.join(next);
    }
    computer.ask();
    device.hand_in("(3+4)^2+1");
    computer.ring();
    device.until(|view| matches!(view, PupilView::Outcome { heading, .. } if !heading.may_leave).then_some(()));
    device.send(&DeviceMessage::NotMe);
    computer.ask();
    device.hand_in("9*6*(8-7)");
    computer.ring();
    assert_eq!(list(&computer), ["1 Ann 0", "2 Bee 4"]);
}

#[test]
fn a_locked_room_offers_a_freed_name_and_no_other() {
    let computer = Computer::on(FIFTY, &["Ann", "Secret"]);
    let mut first = computer.seat("Ann");
    computer.host.send(Message::Door(Door { state: DoorState::Locked, ..computer.door }));
    computer.host.send(Message::FreeSeat(EntrantId(1)));
    first.until(|view| matches!(view, PupilView::Code { .. }).then_some(()));
    let mut second = computer.device();
    assert_eq!(free_names(&mut second), ["Ann"]);
    assert!(second.claim(Claim::Guest("Secret".to_owned())).unwrap_err().contains("locked"));
    second.claim(Claim::Listed(EntrantId(1))).unwrap();
    assert_eq!(free_names(&mut computer.device()), NOBODY);
}

#[test]
fn at_a_new_address_pupils_take_their_names_again_even_in_a_locked_room() {
    let computer = Computer::on(FIFTY, &["Ann", "Bee", "Away"]);
    let mut ann = computer.seat("Ann");
    let mut bee = computer.seat("Bee");
    computer.host.send(Message::Door(Door { state: DoorState::Locked, ..computer.door }));
    computer.ask();
    ann.hand_in("(3+4)^2+1");
    computer.ring();
    computer.clock.pass(10.0);
    assert_eq!(free_names(&mut computer.device()), NOBODY, "silence alone frees no name");

    let moved = computer.after_a_crash();
    bee.address = moved.address;
    bee.reconnect();
    assert_eq!(bee.name(), "Bee");
    let mut device = moved.device();
    assert_eq!(free_names(&mut device), ["Ann"]);
    assert!(device.claim(Claim::Listed(EntrantId(2))).is_err(), "Bee is connected");
    device.claim(Claim::Listed(EntrantId(1))).unwrap();
    assert_eq!(device.outcome(|_| true).title(), "Exact!");
    moved.clock.pass(10.0);
    bee.look();
    assert_eq!(free_names(&mut moved.device()), NOBODY);
}

#[test]
fn guests_who_came_before_their_class_keep_their_work_and_the_class_keeps_its_numbers() {
    let computer = Computer::on(FIFTY, NOBODY);
    let [mut cy, mut nick, mut ann, _twin, _rude] =
        ["cy", "Nick", "Ann", "Dee", "Rude"].map(|name| computer.seat(name));
    computer.ask();
    cy.hand_in("(3+4)^2+1");
    nick.hand_in("(3+4)^2+1");
    computer.ring();
    computer.host.send(Message::Withdraw(EntrantId(5)));
    computer.host.send(Message::Mark { place: 0, entrant: EntrantId(3), answer: Some(Answer::Value(3)) });
    [&mut ann, &mut nick].into_iter().for_each(|device| drop(device.outcome(|_| true)));
    computer.ask();
    ann.write("9*6*(8-7)");
    nick.hand_in("9*6*(8-7)");

    let names = ["Ann", "Bee", "ด.ช.Cy", "Dee", "Dee"];
    for _ in 0..2 {
        computer.host.send(Message::Enter(class(&names)));
    }
    computer.host.send(Message::Undo);
    computer.ring();
    let before = ["1 Ann 2", "2 Bee 0", "3 ด.ช.Cy 2", "4 Dee 0", "5 Dee 0", "6 Nick 4", "7 Dee 0"];
    assert_eq!(list(&computer), before);
    let room = computer.host.view();
    assert_eq!(Vec::from_iter((1..=7).filter(|id| room.needs_a_pupil(EntrantId(*id)))), [6, 7]);
    assert_eq!(room.pupils_for(EntrantId(7)), [4, 5, 2].map(EntrantId));
    assert!(!room.contest().has_marks(EntrantId(2)) && !room.contest().has_marks(EntrantId(5)));

    computer.host.send(Message::Identify { guest: EntrantId(6), pupil: EntrantId(5) });
    computer.host.send(Message::UndoStep);
    assert_eq!(list(&computer), before);
    computer.host.send(Message::Identify { guest: EntrantId(6), pupil: EntrantId(2) });
    computer.host.send(Message::Identify { guest: EntrantId(7), pupil: EntrantId(5) });
    assert_eq!(list(&computer), ["1 Ann 2", "2 Bee 4", "3 ด.ช.Cy 2", "4 Dee 0", "5 Dee 0"]);
    nick.until(|view| matches!(view, PupilView::Outcome { heading, .. } if heading.name == "Bee").then_some(()));
    assert!(computer.host.view().contest().entrants().values().all(|entrant| entrant.pupil.is_some()));
}

#[test]
fn an_entrant_who_is_brought_back_has_their_marks_their_seat_and_their_draft() {
    let computer = Computer::on(FIFTY, NOBODY);
    computer.host.send(Message::Enter(class(&["Ann", "Bee"])));
    let mut ann = computer.seat("Ann");
    computer.ask();
    ann.hand_in("(3+4)^2+1");
    computer.ring();
    ann.outcome(|_| true);
    computer.ask();
    ann.write("9*6");
    for way_back in [Message::UndoStep, Message::BringBack(EntrantId(1)), Message::Enter(class(&["Ann", "Bee"]))] {
        let token = ann.token.clone();
        computer.host.send(Message::Withdraw(EntrantId(1)));
        sent_to_the_door(&mut ann);
        assert_eq!(free_names(&mut ann), ["Bee"]);
        ann.token = token;
        computer.host.send(way_back);
        assert_eq!(ann.open().1.text(), "9*6");
        assert_eq!(list(&computer), ["1 Ann 2", "2 Bee 0"]);
    }
}
