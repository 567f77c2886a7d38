//! What a device must not be able to do, and the limits.

use std::io::{Read, Write};
use std::net::TcpStream;

use tokio_tungstenite::tungstenite::Message as Frame;

use super::device::{Action, DeviceMessage, socket, typed};
use super::*;
use crate::classroom::{Claim, SeatToken};
use crate::live_room::gate::{Gate, MAX_STRANGERS, MAX_STRANGERS_OF_AN_ADDRESS};
use crate::live_room::messages::MAX_MESSAGE;

const FIFTY: &[&str] = &["1 2 3 4 -> 50"];

/// The head of the response, and its body.
fn get(computer: &Computer, path: &str, headers: &str) -> (String, Vec<u8>) {
    let mut stream = TcpStream::connect(computer.address).unwrap();
    let mut response = Vec::new();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(format!("GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes()).unwrap();
    stream.read_to_end(&mut response).ok();
    let end = response.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap();
    (String::from_utf8_lossy(&response[..end]).into_owned(), response[end + 4..].to_vec())
}

fn status(computer: &Computer, path: &str, headers: &str) -> u16 {
    get(computer, path, headers).0[9..12].parse().unwrap()
}

fn code_screen(mut device: Device) -> (Option<String>, bool) {
    let screen = device.until(|view| match view {
        PupilView::Code { problem, retry_millis } => Some((problem.clone(), retry_millis.is_some())),
        _ => None,
    });
    assert!(!device.heard.contains("Secret"));
    screen
}

#[test]
fn no_name_is_seen_without_the_code_and_guessing_is_slowed() {
    let computer = Computer::on(FIFTY, &["Secret", "Other"]);
    let mut seated = computer.seat("Other");
    let guess = |code: &str| code_screen(Device::new(computer.address, code));
    assert_eq!(guess(""), (None, false));
    let mut forger = Device::new(computer.address, "");
    forger.token = Some(SeatToken::random(&mut rand::rng()));
    forger.reconnect();
    assert_eq!(code_screen(forger), (None, false));
    // Yesterday's code from a whole class is one guess.
    let codes = ["000001"; 20].into_iter().chain(["000002", "000003", "000004", "000005"]);
    codes.for_each(|code| assert!(matches!(guess(code), (Some(_), false))));
    assert!(guess("000006").1 && guess(&computer.door.code.to_string()).1);
    seated.reconnect();
    seated.wait_for("You are in!");
    computer.clock.pass(3.0);
    let in_thai: String = computer
        .door
        .code
        .to_string()
        .bytes()
        .flat_map(|digit| [char::from_u32(0xe20 + u32::from(digit)).unwrap(), ' '])
        .collect();
    Device::new(computer.address, &in_thai).join("Secret");
}

#[test]
fn a_name_has_one_device_until_the_teacher_frees_it_and_a_locked_room_takes_nobody_new() {
    let computer = Computer::on(FIFTY, &["เด็กหญิงมะลิ ใจดี", "Secret"]);
    let mut first = computer.seat(" มะลิ  ใจดี ");
    let mut second = computer.device();
    assert!(second.claim(Claim::Listed(EntrantId(1))).unwrap_err().contains("already"));
    assert!(second.claim(Claim::Guest("a".repeat(41))).unwrap_err().contains("40"));
    assert!(second.claim(Claim::Guest("\u{200b} ".to_owned())).unwrap_err().contains("Type a name"));
    computer.host.send(Message::Door(Door { takes_guests: false, ..computer.door }));
    computer.host.send(Message::FreeSeat(EntrantId(1)));
    first.until(|view| matches!(view, PupilView::Code { .. }).then_some(()));
    assert!(second.claim(Claim::Guest("Nobody".to_owned())).unwrap_err().contains("not on the list"));
    second.claim(Claim::Listed(EntrantId(1))).unwrap();

    computer.host.send(Message::Door(Door { state: DoorState::Locked, ..computer.door }));
    computer.ask();
    second.open();
    let mut late = computer.device();
    assert!(late.claim(Claim::Listed(EntrantId(2))).unwrap_err().contains("locked") && !late.heard.contains("Secret"));
    computer.host.send(Message::Door(computer.door));
    computer.host.send(Message::Withdraw(EntrantId(1)));
    second.until(|view| matches!(view, PupilView::Code { .. }).then_some(()));
    computer.clock.pass(1.0);
    late.until(|view| matches!(view, PupilView::Names { problem: None, .. }).then_some(()));
    late.join("Secret").hand_in("1+2+3+4");
}

#[test]
fn a_claim_sent_twice_or_left_unanswered_gives_one_seat_and_a_second_tab_takes_it_over() {
    let computer = Computer::on(FIFTY, &["Other"]);
    let mut device = computer.device();
    device.look();
    for name in ["Ann", "Ann", "Bee"] {
        device.send(&DeviceMessage::Join { claim: Claim::Guest(name.to_owned()) });
    }
    device.wait_for("You are in!");
    let mut tab = Device::new(computer.address, "");
    tab.token = device.token.clone();
    tab.reconnect();
    tab.wait_for("You are in!");
    device.until(|view| (*view == PupilView::Moved).then_some(()));
    assert_eq!(computer.host.view().contest().entrants().len(), 2);
}

#[test]
fn other_sites_and_other_files_are_refused_and_the_whole_page_is_under_300_kb() {
    let computer = Computer::on(FIFTY, &["Secret"]);
    let own = format!("Host: {}", computer.address);
    let port = computer.address.port();
    let upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==";
    let foreign = [
        format!("Host: rebound.example:{port}"),
        format!("Host: 127.0.0.1.example:{port}"),
        format!("{own}\r\nOrigin: http://other.example"),
        format!("{own}\r\nOrigin: null"),
        format!("{own}\r\nOrigin: http://127.0.0.1:1"),
        "Accept: */*".to_owned(),
    ];
    for headers in foreign {
        assert_eq!(
            [status(&computer, "/", &headers), status(&computer, "/socket", &format!("{headers}\r\n{upgrade}"))],
            [403; 2],
            "{headers}"
        );
    }
    for path in [
        "/../Cargo.toml",
        "/%2e%2e/Cargo.toml",
        "/assets/course.ron",
        "/contests/0000000000c0ffee.ron",
        "/settings.ron",
    ] {
        assert_eq!(status(&computer, path, &own), 404);
    }
    assert_eq!(status(&computer, "/", &format!("{own}\r\nCookie: {}", "a".repeat(20_000))), 431);
    for code in ["/482%20913", "/482-913/", "/%E0%B9%94%E0%B9%98%E0%B9%92913"] {
        assert_eq!(status(&computer, code, &own), 200, "{code}");
    }
    assert!(get(&computer, "/", &own).0.contains("default-src 'self'"));

    let mut files = vec!["123456".to_owned()];
    let mut size = 0;
    for index in 0..30 {
        let Some((head, body)) = files.get(index).map(|file| get(&computer, &format!("/{file}"), &own)) else { break };
        assert!(head.contains("200 OK"), "{}", files[index]);
        size += head.len() + body.len();
        let text = String::from_utf8(body).unwrap_or_default();
        assert!(!text.contains("Secret"));
        let text = String::from_iter(text.lines().filter(|line| !line.contains("@import {")));
        for start in ["src=\"/", "href=\"/", "url(", "from './"] {
            let named = text.split(start).skip(1).map(|rest| rest.split(['"', ')', '\'']).next().unwrap().to_owned());
            named.for_each(|file| files.extend((!files.contains(&file)).then_some(file)));
        }
    }
    assert!(files.len() == 16 && size < 300_000, "{size} bytes in {files:?}");
}

#[test]
fn a_device_past_a_limit_is_cut_off_and_keeps_its_draft_and_the_others_notice_nothing() {
    let computer = Computer::on(FIFTY, &["Calm", "Wild"]);
    let mut calm = computer.seat("Calm");
    let mut wild = computer.seat("Wild");
    computer.ask();
    calm.write("(3+4)^2");
    wild.write("1+2");
    let act = |from, count| {
        serde_json::to_string(&DeviceMessage::Act {
            sheet: wild.sheet,
            from,
            seen: 0,
            actions: vec![Action::End; count],
        })
        .unwrap()
    };
    let floods = [
        vec![Frame::text(" ".repeat(MAX_MESSAGE + 1))],
        vec![Frame::binary(vec![0])],
        vec![Frame::text(r#"{"type":"action","action":"Ring"}"#)],
        vec![Frame::text(r#"{"type":"ping"}"#); 201],
        vec![Frame::Ping(Vec::new().into()); 201],
        vec![Frame::text(act(4, 400))],
    ];
    for flood in floods {
        flood.into_iter().for_each(|frame| drop(wild.socket.send(frame)));
        assert!((0..1_000).any(|_| matches!(wild.socket.read(), Ok(Frame::Close(_)) | Err(_))));
        wild.reconnect();
        assert_eq!(
            wild.until(|view| if let PupilView::Play { round, .. } = view {
                Some(round.answer.formula.text.clone())
            } else {
                None
            }),
            "1+2"
        );
    }
    calm.act(&typed("+1"));
    assert_eq!(calm.board(|_| true).text(), "(3+4)^2+1");
}

#[test]
fn idle_connections_fill_only_their_share_and_are_closed() {
    let computer = Computer::on(FIFTY, &["Calm"]);
    let mut calm = computer.seat("Calm");
    let own = format!("Host: {}", computer.address);
    let mut silent = socket(computer.address);
    let mut idle: Vec<_> =
        (1..MAX_STRANGERS_OF_AN_ADDRESS).map(|_| TcpStream::connect(computer.address).unwrap()).collect();
    assert_eq!(status(&computer, "/", &own), 503);
    assert!(calm.look().is_seated());
    for stream in &mut idle {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
    assert!(silent.read().unwrap().is_close());
    assert_eq!(status(&computer, "/", &own), 200);
}

#[test]
fn the_gate_counts_all_addresses_together_and_each_ones_rate() {
    let mut gate = Gate::default();
    let address = |last| Ipv4Addr::new(127, 0, 0, last).into();
    let held: Vec<_> = (0..500).filter_map(|count| gate.admit(address((count % 5) as u8), Duration::ZERO)).collect();
    assert_eq!(held.len(), MAX_STRANGERS);
    drop(held);
    assert_eq!((0..3_000).filter(|_| gate.admit(address(9), Duration::ZERO).is_some()).count(), 2_000);
    assert!(gate.admit(address(9), Duration::from_millis(5)).is_some());
}
