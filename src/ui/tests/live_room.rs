//! The teacher's side of the live room, with devices on loopback.

use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::Arc;

use egui::Key;
use tempfile::tempdir;

use super::classroom::open;
use super::desktop::Desktop;
use super::tour::{FULL_HD, tour};
use super::window::{Window, launch};
use crate::classroom::{Claim, Contest, Door, EntrantId, Scores};
use crate::games::Game;
use crate::i18n::{Language, Words};
use crate::live_room::tests::device::{Action, DeliveryState, Device, PupilView};
use crate::rules::Question;
use crate::solver::{Cancel, solve};
use crate::store::Archive;
use crate::ui::app::Launch;
use crate::ui::network::Listening;

fn address(door: Door) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, door.port).into()
}

pub fn device(door: Door) -> Device {
    Device::new(address(door), &door.code.to_string())
}

pub fn connect(desktop: &Desktop) {
    *desktop.addresses.lock().unwrap() =
        ["192.168.1.20:8420", "172.17.0.1:8420"].map(|address| address.parse().unwrap()).into();
}

pub fn first_class(folder: &Path) -> String {
    Archive::new(folder).read().school.classes().remove(0).0.unwrap()
}

/// An exact answer to the question on a device.
pub fn answer_for(device: &mut Device, game: Game) -> String {
    let (paper, _) = device.open();
    let question = Question::new(game, paper.numbers, paper.target).unwrap();
    solve(&question, &Cancel::default()).unwrap().plain().unwrap().answer()
}

impl Window {
    /// As `lekreo --question … --room 127.0.0.1:0` opens it.
    pub fn with_room(folder: &Path, question: &str) -> Self {
        Self::with_room_for(folder, Game::Level3, question)
    }

    pub fn with_room_for(folder: &Path, game: Game, question: &str) -> Self {
        let listening = Listening::At((Ipv4Addr::LOCALHOST, 0).into());
        Self::open(Launch { question: Question::parse(game, question).ok(), listening, ..launch(folder) })
    }

    pub fn door(&mut self, folder: &Path) -> Door {
        self.until("an open door", |_| Archive::new(folder).read().contests.iter().find_map(Contest::open_door))
    }

    pub fn start_question(&mut self, key: Key) {
        self.press(key);
        self.see("Clock: ");
        self.wait(4.5);
    }

    pub fn ring(&mut self) {
        self.press(Key::E);
        self.wait(1.0);
    }
}

#[test]
fn nothing_listens_until_the_teacher_opens_a_room_and_the_class_flows_into_the_gradebook() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let mut window = open(folder.path(), &desktop);
    window.click_all(&["Teacher", "Classes"]);
    window.see("No classes yet");
    window.paste("1. Ann Apple\n2. Bee Berry\n");
    window.click_all(&["Add 2 rows", "Today", "Project", "Room"]);
    window.see("This computer is on no network");
    // While the Wi-Fi is down, only a virtual adapter is left.
    *desktop.addresses.lock().unwrap() = vec!["172.17.0.1:8420".parse().unwrap()];
    window.wait(6.0);
    window.see("172.17.0.1:8420");
    connect(&desktop);
    window.wait(6.0);
    window.see("192.168.1.20:8420");
    window.wait(45.0);
    window.see("Devices tab says what to try");
    (0..3).for_each(|_| window.press(Key::Escape));
    window.click("Devices");
    for advice in ["only an administrator", "iCloud Private Relay", "local network", "locked screen"] {
        window.see(advice);
    }
    window.click_all(&["192.168.1.20:8420", "172.17.0.1:8420", "Show the code", "Use a class’s names"]);
    window.click(&first_class(folder.path()));
    window.see("172.17.0.1:8420");

    let door = window.door(folder.path());
    let mut ann = device(door).join("ann apple");
    let mut bee = device(door);
    window.see("Ann Apple");
    assert!(bee.claim(Claim::Guest("A rude name".to_owned())).is_err());
    window.start_question(Key::Space);
    bee.claim(Claim::Listed(EntrantId(2))).unwrap();
    let answer = answer_for(&mut ann, Game::Level1);
    ann.hand_in(&answer);
    bee.open();
    window.see("1 / 2");
    window.ring();
    window.click(&format!("Show {answer}"));
    window.see("keeps every rule");
    (0..2).for_each(|_| window.press(Key::Escape));
    window.click_all(&["Seat of Bee Berry", "Free the name for another device"]);
    window.see("No device");
    window.click("Close. Everything is saved.");
    ann.until(|view| (*view == PupilView::Closed).then_some(()));
    assert!(TcpStream::connect(address(door)).is_err());
    window.click_all(&["Classes", "Gradebook"]);
    window.see("100");

    // The devices can follow into the next room by themselves.
    window.click_all(&["Today", "Project", "Room"]);
    assert_eq!(window.door(folder.path()).code, door.code);
}

#[test]
fn marking_the_papers_skips_the_devices_and_a_tie_can_be_shared() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    let words = Words::plain(Language::English);
    connect(&desktop);
    let mut window = open(folder.path(), &desktop);
    window.set_up_contest(words, "1 2 3 4 = 50\n9 8 7 6 = 54", "Ann\nBee\nCy\nDee");
    window.press(Key::J);
    let door = window.door(folder.path());
    let mut devices = ["Ann", "Cy"].map(|name| device(door).join(name));
    for answers in [["(3+4)^2+1", "1+2+3+4"], ["9*6*(8-7)", "9+8+7+6"]] {
        window.start_question(Key::PageDown);
        devices.iter_mut().zip(answers).for_each(|(device, answer)| device.hand_in(answer));
        window.ring();
        devices.iter_mut().for_each(|device| drop(device.outcome(|_| true)));
    }
    window.click("Marking");
    window.type_text("x x ");
    window.click_all(&["Standings", "Share the place"]);
    window.until("a settled result", |window| window.control("Share the place").is_none().then_some(()));
    drop(window);
    let contest = Archive::new(folder.path()).read().contests.remove(0);
    let scores = Scores::of(&contest);
    let standings = Vec::from_iter(scores.standings.iter().map(|one| (one.entrant.0, one.rank, one.points)));
    assert_eq!(standings, [(1, 1, 4), (4, 1, 4), (2, 3, 0), (3, 3, 0)]);
    assert!(!scores.is_provisional(&contest));
}

#[test]
fn the_arrow_keys_of_an_open_menu_do_not_start_the_work() {
    let folder = tempdir().unwrap();
    let desktop = Arc::<Desktop>::default();
    connect(&desktop);
    let mut window = open(folder.path(), &desktop);
    window.click_all(&["Teacher", "Library", "Give", "On devices, at their own pace", "Give", "192.168.1.20:8420"]);
    window.press(Key::ArrowDown);
    window.press(Key::Enter);
    window.wait(1.0);
    assert!(!window.shows("Pause"));
    window.press(Key::Escape);
    window.press(Key::Space);
    window.see("Pause");
}

#[test]
fn after_a_crash_the_program_resumes_the_room_by_itself_at_the_same_address() {
    let folder = tempdir().unwrap();
    let copy = tempdir().unwrap();
    let mut window = Window::with_room(folder.path(), "1 2 3 4 -> 50");
    let door = window.door(folder.path());
    let mut pupil = device(door).join("Pupil");
    window.start_question(Key::Space);
    pupil.hand_in("(3+4)^2+1");
    std::fs::create_dir(copy.path().join("contests")).unwrap();
    for file in std::fs::read_dir(folder.path().join("contests"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .chain([folder.path().join("settings.ron")])
    {
        std::fs::copy(&file, copy.path().join(file.strip_prefix(folder.path()).unwrap())).unwrap();
    }
    drop(window);

    let mut window = Window::open(launch(copy.path()));
    window.await_control("Devices");
    pupil.reconnect();
    window.start_question(Key::Space);
    assert_eq!(pupil.open().1.text(), "(3+4)^2+1");
    window.ring();
    assert_eq!(pupil.outcome(|_| true).title(), "Exact!");
}

#[test]
fn an_answer_that_could_not_be_written_is_handed_in_once_the_disk_works_again() {
    let folder = tempdir().unwrap();
    let mut window = Window::with_room(folder.path(), "1 2 3 4 -> 50");
    let mut pupil = device(window.door(folder.path())).join("Pupil");
    window.start_question(Key::Space);
    pupil.hand_in("1+2+3+4");
    let [contests, aside] = ["contests", "aside"].map(|name| folder.path().join(name));
    std::fs::rename(&contests, &aside).unwrap();
    std::fs::write(&contests, "").unwrap();
    pupil.write("(3+4)^2+1");
    pupil.act(&[Action::HandIn]);
    pupil.board(|board| board.delivery == DeliveryState::Sending);
    window.press(Key::Escape);
    window.await_control("OK");
    std::fs::remove_file(&contests).unwrap();
    std::fs::rename(&aside, &contests).unwrap();
    window.press(Key::Space);
    pupil.board(|board| board.delivery == DeliveryState::HandedIn);
}

#[test]
fn a_port_that_is_taken_is_named_as_the_cause() {
    let folder = tempdir().unwrap();
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let mut window =
        Window::open(Launch { listening: Listening::At(taken.local_addr().unwrap()), ..launch(folder.path()) });
    window.click_all(&["Teacher", "Project", "Room"]);
    window.see("The room cannot open");
}

const NAMES: [&str; 9] =
    ["มะลิ", "ต้นกล้า", "ใบเตย", "ภูผา", "น้ำฝน", "ข้าวหอม", "ทีมดาวเหนือ", "Sky", "เด็กชายธนกฤต รุ่งเรืองสกุล"];

#[test]
fn snapshots_of_a_warm_up_on_devices() {
    tour("room", &[FULL_HD], |tour| {
        let words = tour.words;
        connect(&tour.desktop);
        tour.click(&[words.welcome_teacher(), words.fours_project(), words.tool_room()]);
        (0..2).for_each(|_| tour.window.press(Key::Escape));
        tour.click(&[words.desk_devices()]);
        tour.visit("room-checklist", &[words.room_show_code(), words.room_close(), words.room_locked()]);
        let door = tour.window.door(&tour.folder);
        let mut devices = NAMES.map(|name| device(door).join(name));
        tour.window.see(NAMES[8]);
        tour.illustrate("room-invitation");
        tour.window.press(Key::Q);
        tour.window.enter("2 3 4 6 = 24");
        tour.window.see(&words.play_clock_label(30));
        tour.window.wait(4.0);
        let answers = ["6*4*(3-2)", "4*6/(3-2)", "6*2+3*4", "6*3+4+2", "6*4", "4*6", "6*3+4-2", "4*6^(3-2)"];
        devices.iter_mut().zip(answers).for_each(|(device, answer)| device.hand_in(answer));
        tour.window.see("8 / 9");
        tour.look("room-answering", &[]);
        devices[8].look();
        tour.window.ring();
        tour.window.see(&words.ideas_slip());
        tour.illustrate("room-ideas");
        tour.window.press(Key::Escape);
        devices.iter_mut().for_each(|device| drop(device.look()));
        tour.look("room-console", &[words.room_seat_of(NAMES[0]), words.on_stage()]);
    });
}

#[test]
fn snapshots_of_a_race() {
    tour("race", &[], |tour| {
        let words = tour.words;
        connect(&tour.desktop);
        tour.click(&[words.welcome_teacher(), words.place_library(), words.section_sets()]);
        tour.window.await_control(&words.set_generate());
        tour.window.paste("1 2 3 4 = 50\n9 8 7 6 = 54\n1 2 3 4 = 10\n");
        tour.click(&[words.import_add(3), words.give(), words.hand_out_race(), words.give()]);
        let door = tour.window.door(&tour.folder);
        let mut devices: Vec<_> = NAMES[..5].iter().map(|name| device(door).join(name)).collect();
        tour.click(&[words.forward_start()]);
        for (device, count) in devices.iter_mut().zip([3, 2, 2, 1, 0]) {
            for _ in 0..count {
                let answer = answer_for(device, Game::Level1);
                device.write(&answer);
                device.act(&[Action::HandIn]);
                device.outcome(|_| true);
                device.act(&[Action::Next]);
            }
            device.until(|view| (!matches!(view, PupilView::Outcome { .. })).then_some(()));
        }
        for hints in 1..=3 {
            devices[4].open();
            devices[4].act(&[Action::Hint]);
            devices[4].board(|board| board.help().len() == hints);
        }
        tour.illustrate("room-own-pace");
        tour.window.press(Key::F5);
        tour.look("room-race", &[]);
        tour.click(&[words.hand_out_end()]);
        tour.window.wait(1.0);
        tour.window.see(&words.place(2).unwrap());
    });
}
