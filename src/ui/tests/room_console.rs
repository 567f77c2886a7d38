//! The teacher settles guests, pupils who were cut off, and steps to take back.

use std::sync::Arc;

use egui::{Color32, Key, Shape};
use tempfile::tempdir;

use super::classroom::{open, stored};
use super::desktop::Desktop;
use super::live_room::{answer_for, connect, device, first_class};
use super::tour::tour;
use super::window::Window;
use crate::classroom::{Marks, Roster};
use crate::games::Game;
use crate::i18n::{Language, Words};
use crate::live_room::tests::device::{Action, PupilView, typed};
use crate::store::Archive;

#[test]
fn guests_who_answered_before_their_class_was_added_reach_the_gradebook() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    connect(&desktop);
    let mut window = open(folder.path(), &desktop);
    window.click_all(&["Teacher", "Classes"]);
    window.see("No classes yet");
    window.paste("1. Ann Apple\n2. Bee Berry\n3. Cy Cherry\n");
    window.click_all(&["Add 3 rows", "Today", "Project", "Room"]);
    let door = window.door(folder.path());
    let mut guests = ["cy cherry", "Bee"].map(|name| device(door).join(name));
    window.start_question(Key::Space);
    for guest in &mut guests {
        let answer = answer_for(guest, Game::Level1);
        guest.hand_in(&answer);
    }
    window.ring();
    guests.iter_mut().for_each(|guest| drop(guest.outcome(|_| true)));
    window.press(Key::J);
    window.click_all(&["Use a class’s names", &first_class(folder.path())]);
    (0..2).for_each(|_| window.press(Key::Escape));
    window.click("Devices");
    window.see("Not in the gradebook");
    window.click_all(&["Who is it?", "Bee Berry (no. 2)"]);
    window.see("Bee is now Bee Berry.");
    drop(window);

    let archive = Archive::new(folder.path()).read();
    let entrants = archive.contests[0].entrants().iter().map(|(id, entrant)| (id.0, entrant.name.as_str()));
    assert_eq!(Vec::from_iter(entrants), [(1, "Ann Apple"), (2, "Bee Berry"), (3, "Cy Cherry")]);
    let book =
        Marks::of(&archive.school, &Roster::Class(first_class(folder.path())), &archive.contests).book(None, 100);
    let is_full = book.rows.iter().map(|row| row.average() == Some(1.0));
    assert_eq!(Vec::from_iter(is_full), [false, true, true]);
}

#[test]
fn taking_an_entrant_out_offers_undo_and_can_still_be_taken_back_later() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    let mut window = open(folder.path(), &desktop);
    window.set_up_contest(words, "1 2 3 4 = 50", "Ann\nBee");
    window.play_question(words);
    window.click("Marking");
    window.type_text(" x");
    window.click_all(&["Entrants", "Take out", "Take out, with all their marks"]);
    window.see("Ann was taken out.");
    window.click("Undo");
    assert!(window.shows("2 entrants") && !window.shows("was taken out."));
    window.click_all(&["Take out", "Take out, with all their marks"]);
    window.wait(21.0);
    assert!(!window.shows("was taken out."));
    window.click_all(&["Bring back someone who was taken out", "Ann (no. 1)"]);
    drop(window);
    let standings = crate::classroom::Scores::of(&stored(folder.path())[0]).standings;
    assert_eq!(Vec::from_iter(standings.iter().map(|one| (one.entrant.0, one.points))), [(1, 2), (2, 0)]);
}

#[test]
fn ending_the_work_can_be_undone_from_the_desk_and_from_the_stage() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    connect(&desktop);
    let mut window = open(folder.path(), &desktop);
    window.click_all(&["Teacher", "Library", "Give", "On devices, at their own pace", "Give"]);
    let mut pupil = device(window.door(folder.path())).join("Pupil");
    window.click("Start");
    for (key, way_back) in
        [(None, &["Undo"][..]), (None, &["OK", "Devices", "Go on with the work"]), (Some(Key::F5), &["Undo"])]
    {
        pupil.open();
        window.click("Devices");
        key.into_iter().for_each(|key| window.press(key));
        window.click("End the work");
        window.wait(1.0);
        pupil.outcome(|_| true);
        window.see("The work has ended");
        window.click_all(way_back);
    }
    pupil.until(|view| matches!(view, PupilView::Play { .. }).then_some(()));
    drop(window);
    let contest = stored(folder.path()).remove(0);
    assert!(contest.is_handed_out() && contest.all_asked().all(|asked| asked.marks.is_empty()));
}

#[test]
fn the_qr_code_has_a_margin_of_four_modules() {
    let folder = tempdir().unwrap();
    let mut window = Window::with_room(folder.path(), "1 2 3 4 -> 50");
    let name = window.see("QR code for");
    let square = window.place_of(&name);
    let is_dark = |mesh: &egui::Mesh| mesh.vertices.iter().all(|vertex| vertex.color == Color32::BLACK);
    let modules = window.harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
        Shape::Mesh(mesh) if is_dark(mesh) => Some(mesh.clone()),
        _ => None,
    });
    // The code starts with one run: the seven modules along the top of its first eye.
    let corners = &modules.unwrap().vertices;
    let module = (corners[1].pos.x - corners[0].pos.x) / 7.0;
    assert_eq!(((corners[0].pos - square.min) / module).round(), egui::Vec2::splat(4.0));
}

#[test]
fn snapshots_of_guests_and_of_a_pupil_who_was_cut_off() {
    tour("console", &[], |tour| {
        let words = tour.words;
        connect(&tour.desktop);
        tour.click(&[words.welcome_teacher(), words.section_classes()]);
        tour.settle(0.6);
        tour.window.paste("1. มะลิ ใจดี\n2. ต้นกล้า รักเรียน\n3. ใบเตย หอมหวาน\n4. ภูผา มั่นคง\n5. น้ำฝน ชื่นใจ\n");
        tour.click(&[words.import_add(5), words.place_today(), words.fours_project(), words.tool_room()]);
        let door = tour.window.door(&tour.folder);
        let mut devices = ["ภูผา มั่นคง", "เตย", "มะลิ ใจดี", "Rude"].map(|name| device(door).join(name));
        tour.window.see("Rude");
        tour.visit("room-guests", &[words.room_use_class()]);
        tour.click(&[first_class(&tour.folder)]);
        tour.window.press(Key::Q);
        tour.window.enter("2 3 4 6 = 24");
        tour.window.see(&words.play_clock_label(30));
        tour.window.wait(4.0);
        devices[0].write("6*4");
        tour.window.wait(5.0);
        devices[1..].iter_mut().for_each(|device| device.hand_in("6*2+3*4"));
        tour.window.ring();
        devices[0].outcome(|_| true);
        tour.window.press(Key::Escape);
        tour.click(&[words.desk_devices(), words.room_seat_of("Rude"), words.pupils_take_out_marked()]);
        devices[1..3].iter_mut().for_each(|device| drop(device.look()));
        tour.window.see(&words.room_cut_off_count(1));
        tour.look("room-settling", &[words.step_undo(), words.room_help()]);
        devices[0].act(&[typed("*(3-2)"), vec![Action::HandIn]].concat());
        tour.click(&[words.room_seat_of("ภูผา มั่นคง"), words.room_count_late(1, "6*4*(3-2)")]);
        devices[0].outcome(|outcome| outcome.title() == "Exact!");
    });
}
