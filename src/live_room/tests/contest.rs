//! Questions that the whole room answers against one clock.

use rand::RngExt;

use super::device::{Action, typed};
use super::*;
use crate::classroom::{Activity, Answer, Answering, Claim, Header, Scores};
use crate::editor::{Building, Symbol};
use crate::expr::BinaryOp;
use crate::games::Game;
use crate::rules::Question;
use crate::view::RoundView;

const FIFTY: &str = "1 2 3 4 -> 50";
const NOBODY: &[&str] = &[];

fn warm_up(game: Game, question: &str, answering: Answering, teams: &[&str]) -> Computer {
    let plan = ContestPlan {
        activity: Activity::WarmUp(answering),
        ..ContestPlan::starting_with(Question::parse(game, question).unwrap())
    };
    let header = Header { id: ContestId(1), title: None, begun: Default::default(), plan };
    let teams = teams.iter().map(|name| crate::classroom::Entrant::new(name, "").unwrap().into()).collect();
    Computer::with(Room::begin(header, teams), tempdir().unwrap())
}

#[test]
fn a_contest_with_drops_and_repeats_loses_no_answer_and_mixes_with_paper() {
    let rounds = [
        (FIFTY, ["(3+4)^2+1", "1+2+3+4", "(3+4)^2"]),
        ("9 8 7 6 -> 54", ["9*6*(8-7)", "9*6+8-7", "9*6"]),
        ("2 9 7 2 9 -> 284", ["sum(i,2,9,i*i)*(9-7)/2", "sum(i,2,9,i*i)+(9-7)/2", "sum(i,2,9,i*i)"]),
    ];
    let names: Vec<_> = (1..=13).map(|number| format!("Pupil {number}")).collect();
    let computer = Computer::on(&rounds.map(|(question, _)| question), &names);
    let mut rng = StdRng::seed_from_u64(18);
    let mut devices: Vec<_> = (1..=12).map(|_| computer.device()).collect();
    (1..).zip(&mut devices).for_each(|(number, device)| device.claim(Claim::Listed(EntrantId(number))).unwrap());
    for (place, (_, answers)) in (0..).zip(rounds) {
        computer.ask();
        for (index, device) in devices.iter_mut().enumerate() {
            device.open();
            // Every other pupil leaves it to the bell.
            for action in typed(answers[index % 3]).into_iter().chain((index % 2 == 0).then_some(Action::HandIn)) {
                match rng.random_range(0..8) {
                    0 => device.actions.push(action),
                    _ => device.act(&[action]),
                }
                match rng.random_range(0..8) {
                    0 => device.send_from(rng.random_range(0..device.actions.len())),
                    1 => {
                        device.reconnect();
                        device.open();
                    }
                    _ => {}
                }
            }
            device.look();
            assert_eq!(device.open().1.text(), answers[index % 3]);
        }
        computer.until("count", |room| room.answered() == [6, 12]);
        let room = computer.ring();
        (1..=12).for_each(|id| assert_eq!(marked_text(&room, place, id), Some(answers[(id as usize - 1) % 3])));
        assert_eq!(room.contest().mark(place, EntrantId(13)), None);
        computer.host.send(Message::Mark { place, entrant: EntrantId(13), answer: Some(Answer::Exact) });
        devices.iter_mut().for_each(|device| drop(device.outcome(|_| true)));
    }
    computer.host.send(Message::Overrule { place: 2, entrant: EntrantId(2), reason: "Near enough".to_owned() });
    assert!(devices[1].outcome(|outcome| outcome.title() == "The judges accept it").detail().contains("Near enough"));
    let room = computer.host.view();
    assert_eq!(points(&room)[..7], [(1, 6), (4, 6), (7, 6), (10, 6), (13, 6), (2, 2), (3, 0)]);
    assert_eq!(&Scores::of(&on_disk(computer.folder.path())), room.scores());
}

#[test]
fn who_was_on_paper_is_settled_at_each_bell() {
    let computer = Computer::on(&[FIFTY, "9 8 7 6 -> 54", "9 8 7 6 -> 53"], &["Ann", "Ben"]);
    let papers = |room: &Room| -> Vec<_> {
        assert_eq!(&Scores::of(&on_disk(computer.folder.path())), room.scores());
        room.scores().questions.values().map(|tally| (tally.awaits_papers, tally.unread_papers)).collect()
    };
    let mut ann = computer.seat("Ann");
    computer.ask();
    ann.hand_in("(3+4)^2+1");
    assert_eq!(papers(&computer.ring()), [(true, 1)]);

    computer.host.send(Message::FreeSeat(EntrantId(1)));
    assert_eq!(papers(&computer.host.view()), [(true, 1)], "Ann's mark is no sign that the papers were read");
    let mut ben = computer.seat("Ben");
    assert_eq!(papers(&computer.host.view()), [(true, 1)], "Ben's first answer is still on paper");

    computer.ask();
    ben.hand_in("9*6*(8-7)");
    computer.ring();
    computer.host.send(Message::Door(Door { state: DoorState::Closed, ..computer.door }));
    computer.ask();
    assert_eq!(papers(&computer.ring()), [(true, 1), (true, 1), (true, 2)], "a closed room puts all on paper");
}

#[test]
fn after_the_bell_pupils_get_their_verdict_repair_and_route_and_the_stage_gets_ideas_and_the_slip() {
    let computer = Computer::on(&["9 8 7 6 -> 54"], NOBODY);
    let answers = ["(8-7)*9*6", "6*9/(8-7)", "7*8-6/(sqrt(9))", "9*6", "6*9", "9*6*(8+7)", ""];
    let mut devices: Vec<_> = (0..answers.len()).map(|number| computer.seat(&format!("Guest {number}"))).collect();
    computer.ask();
    devices.iter_mut().zip(answers).for_each(|(device, answer)| drop(device.write(answer)));
    computer.ring();
    let exact = devices[0].outcome(|outcome| outcome.solver().is_some());
    assert_eq!((exact.title(), exact.detail()), ("Exact!", "You get 2 points."));
    assert_eq!(exact.answer().unwrap().text, "(8-7)*9*6=54");
    let foul = devices[3].outcome(|outcome| outcome.solver().is_some());
    assert!(foul.title() == "Against the rules" && foul.detail().contains("8 and 7"), "{foul:?}");
    assert!(foul.solver().unwrap().working.equation.text.ends_with("=54"));
    let miss = devices[5].outcome(|outcome| outcome.result.fix.is_some());
    assert!(miss.title() == "756 away" && miss.result.fix.unwrap().formula.unwrap().text.starts_with("9*6*(8-7)"));
    assert_eq!(devices[6].outcome(|_| true).title(), "Not answered");

    let room = computer.until("ideas", |room| room.class_answers().is_some());
    let answers = room.class_answers().unwrap();
    assert_eq!(Vec::from_iter(answers.ideas.iter().map(|idea| idea.count)), [2, 1]);
    assert_eq!(answers.slip.as_ref().map(|(verdict, group)| (verdict.code(), group.count)), Some(("numbers", 2)));
    assert!(!room.allows(&StageAction::AddTime), "the devices have shown the route");
    assert_eq!(room.scores().unmarked_answers(), 0);
}

#[test]
fn a_pupil_who_wrote_the_model_answer_is_not_shown_it_again_but_hears_when_it_is_only_the_closest() {
    for (question, is_only_the_closest) in [("9 8 7 6 -> 54", false), ("1 1 1 1 -> 97", true)] {
        let computer = Computer::on(&[question], NOBODY);
        let mut device = computer.seat("Ann");
        computer.ask();
        let room = computer.until("a key", |room| room.explanation(0).is_some());
        device.write(&room.explanation(0).unwrap().key.answer.answer());
        computer.ring();
        let outcome = device.outcome(|outcome| outcome.solver().is_some());
        let card = outcome.solver().unwrap();
        assert!(card.is_the_pupils && outcome.result.own.is_none());
        assert_eq!(!card.remarks.is_empty(), is_only_the_closest);
    }
}

#[test]
fn before_the_bell_a_device_hears_no_value_verdict_solution_later_question_or_other_answer() {
    let computer = Computer::on(&["9 8 7 6 -> 53", "2 9 7 2 9 -> 946"], NOBODY);
    let mut first = computer.seat("First");
    let mut second = computer.seat("Second");
    assert!(!first.heard.contains("numbers"));
    computer.ask();
    computer.until("solutions", |room| room.explanation(1).is_some());
    second.hand_in("9*6-8+7");
    // It is the same board whether the answer is exact or not, and there are no tiles to work it out.
    first.hand_in("9*6-7+8");
    first.act(&[Action::Build(Building::Steps), Action::Hint, Action::GiveUp]);
    let near = first.board(|_| true);
    let exact = second.board(|_| true);
    assert_eq!(RoundView { answer: exact.round.answer.clone(), clock: exact.round.clock, ..near.round }, exact.round);
    computer.act(StageAction::Ring);
    computer.act(StageAction::Reveal);
    first.wait_for("Time’s up");
    for secret in ["Second", "9*6-8+7", "\"target\":946", "\"outcome\"", "Exact"] {
        assert!(!first.heard.contains(secret), "{secret}");
    }
    assert_eq!(computer.host.view().revealed(), None, "keys are still being taken");
}

#[test]
fn keys_count_within_the_grace_and_not_after_it_nor_in_a_pause() {
    let computer = Computer::on(&[FIFTY], NOBODY);
    let mut slow = computer.seat("Slow");
    let mut late = computer.seat("Late");
    computer.ask();
    slow.write("(3+4)^2+");
    late.hand_in("1+2+3+4");
    computer.act(StageAction::Pause);
    late.wait_for("Paused");
    late.act(&typed("!"));
    late.look();
    late.actions.pop();
    computer.act(StageAction::Pause);
    assert_eq!(late.open().1.text(), "1+2+3+4");
    computer.clock.pass(29.0);
    slow.wait_for("Time’s up");
    computer.clock.pass(0.5);
    slow.act(&typed("1"));
    slow.look();
    computer.clock.pass(0.2);
    late.act(&[vec![Action::Clear], typed("(3+4)^2+1"), vec![Action::HandIn]].concat());
    late.look();
    let room = computer.marked();
    assert_eq!([1, 2].map(|id| marked_text(&room, 0, id)), [Some("(3+4)^2+1"), Some("1+2+3+4")]);
}

#[test]
fn the_bell_takes_a_finished_draft_but_not_a_new_start_and_the_bare_target_is_no_answer() {
    let computer = Computer::on(&["5 2 3 4 -> 5"], NOBODY);
    let mut devices = ["Changed", "Restarted", "Bare"].map(|name| computer.seat(name));
    computer.ask();
    for (device, [first, then]) in devices.iter_mut().zip([["5+2+3+4", "5*(2+3-4)"], ["5*(2+3-4)", "5+2"], ["5", "5"]])
    {
        device.hand_in(first);
        device.write(then);
    }
    let room = computer.ring();
    assert_eq!([1, 2, 3].map(|id| marked_text(&room, 0, id)), [Some("5*(2+3-4)"), Some("5*(2+3-4)"), Some("5")]);
    assert_eq!(points(&room), [(1, 2), (2, 2), (3, 0)]);
}

#[test]
fn a_device_says_handed_in_only_once_the_answer_is_on_the_disk_and_comes_back_after_a_crash() {
    let computer = Computer::on(&[FIFTY], NOBODY);
    let mut done = computer.seat("Done");
    let mut writing = computer.seat("Writing");
    computer.ask();
    writing.write("(3+4)^");
    computer.disk_is_full.store(true, Ordering::SeqCst);
    done.write("(3+4)^2+1");
    done.act(&[Action::HandIn]);
    computer.until("answer", |room| room.answered() == [1, 2]);
    std::thread::sleep(Duration::from_millis(100));
    assert!(matches!(done.look(), PupilView::Play { delivery: DeliveryState::Sending, .. }));
    computer.disk_is_full.store(false, Ordering::SeqCst);
    done.board(|board| board.delivery == DeliveryState::HandedIn);

    let resumed = computer.after_a_crash();
    writing.address = resumed.address;
    writing.code = None;
    writing.reconnect();
    resumed.ask();
    assert_eq!(writing.open().1.text(), "(3+4)^");
    writing.act(&typed("2+1"));
    writing.board(|_| true);
    assert_eq!(points(&resumed.ring()), [(1, 2), (2, 2)]);

    // A crash between the bell and the marks.
    computer.act(StageAction::Ring);
    computer.until("the drafts", |room| !room.awaits_drafts());
    assert_eq!(marked_text(&computer.after_a_crash().marked(), 0, 1), Some("(3+4)^2+1"));
}

#[test]
fn standings_follow_each_games_own_scoring() {
    let games = [
        (Game::Level1, FIFTY, &["(3+4)^2-1", "1+2+3+4"][..], &[1, 0][..]),
        (Game::TwentyFour, "1 2 3 4 -> 24", &["2*3*4-1", "1+2+3+4"], &[0, 0]),
        (Game::Countdown, "100 75 50 25 6 3 -> 175", &["100+75", "100+75+3", "100+75+6", "100"], &[10, 7, 5, 0]),
        (Game::Fours, "4 4 4 4 -> 1", &["44/44", "4+4+4+4"], &[1, 0]),
        (Game::Sequence, "1 2 3 4 5 6 7 8 9 -> 45", &["1+2+3+4+5+6+7+8+9", "1*2+3+4+5+6+7+8+9"], &[1, 0]),
    ];
    for (game, question, answers, expected) in games {
        let computer = warm_up(game, question, Answering::OnPaper, &[]);
        let mut devices: Vec<_> = (0..answers.len()).map(|number| computer.seat(&number.to_string())).collect();
        computer.ask();
        computer.clock.pass(3.0);
        devices.iter_mut().zip(answers).for_each(|(device, answer)| device.hand_in(answer));
        assert_eq!(
            Vec::from_iter(points(&computer.ring()).into_iter().map(|(_, points)| points)),
            expected,
            "{game:?}"
        );
    }
}

#[test]
fn in_a_warm_up_tiles_hand_the_target_in_and_the_keys_are_those_of_the_level() {
    let computer = warm_up(Game::Level1, "1 2 3 4 -> 10", Answering::OnPaper, &[]);
    let mut child = computer.seat("Child");
    computer.ask();
    assert!(!child.open().1.signs().contains(&Symbol::Factorial));
    let refused = child.write("4!");
    assert!(refused.text() == "4" && refused.note().contains("Level"));
    let tile = |id| Action::Press(Symbol::Tile(id));
    let plus = Action::Press(Symbol::Binary(BinaryOp::Add));
    child.act(&[Action::Build(Building::Steps), tile(0), plus, tile(1), plus, tile(2), plus, tile(3)]);
    child.board(|board| board.delivery == DeliveryState::HandedIn);
    assert_eq!(marked_text(&computer.ring(), 0, 1), Some("1+2+3+4"));
}

#[test]
fn where_the_first_to_call_wins_an_answer_from_a_teams_device_is_its_call() {
    let computer = warm_up(Game::TwentyFour, "1 2 3 4 -> 24", Answering::FirstToCall, &["Red", "Blue", "Slow"]);
    let [mut red, mut blue, mut slow] = ["red", "Blue", "Slow"].map(|name| computer.seat(name));
    computer.ask();
    slow.write("1*2*");
    assert!(red.write("1+2+3+4").note().contains("only one"));
    red.act(&[Action::HandIn]);
    red.wait_for("That call was wrong");
    blue.write("1*2*3*4");
    blue.act(&[Action::HandIn]);
    assert_eq!(blue.outcome(|outcome| outcome.answer().is_some()).title(), "Exact!");
    assert_eq!(computer.marked().winner(), Some(EntrantId(2)));
    assert_eq!(red.outcome(|_| true).detail(), "A point for Blue");
    assert_eq!(slow.outcome(|_| true).title(), "A point for Blue");
    for device in [red, blue, slow] {
        assert!(["still change", "Time’s up", "the bell"].iter().all(|text| !device.heard.contains(text)));
    }
}

#[test]
fn a_fix_names_its_brackets_where_it_needs_any() {
    for (target, change, fixed) in
        [(59, "+ to × and add brackets", "(1+2+3)*4+5+6+7+8+9"), (100, "+ to ×", "1+2+3+4+5+6+7+8*9")]
    {
        let computer = warm_up(Game::Sequence, &format!("1 2 3 4 5 6 7 8 9 -> {target}"), Answering::OnPaper, &[]);
        let mut device = computer.seat("Ann");
        computer.ask();
        computer.clock.pass(3.0);
        device.hand_in("1+2+3+4+5+6+7+8+9");
        computer.ring();
        let fix = device.outcome(|outcome| outcome.result.fix.is_some()).result.fix.unwrap();
        assert_eq!(fix.text, format!("Nearly! Just change {change}:"));
        assert_eq!(fix.formula.unwrap().text, format!("{fixed}={target}"));
    }
}

#[test]
fn ordinary_answers_are_marked_before_monstrous_ones() {
    let computer = Computer::on(&["9 9 9 9 2 -> 2"], NOBODY);
    let mut devices: Vec<_> = (0..7).map(|number| computer.seat(&number.to_string())).collect();
    computer.ask();
    devices[..6].iter_mut().for_each(|device| device.hand_in("sum(i,2,9!,i^9)*9/9"));
    devices[6].hand_in("9-9+9-9+2");
    computer.ring();
    let log = std::fs::read_to_string(computer.folder.path().join("contests/0000000000c0ffee.ron")).unwrap();
    let first = log.lines().find(|line| line.contains("Mark(")).unwrap();
    assert!(first.contains("9-9+9-9+2") && !first.contains("9!"), "{first}");
}

#[test]
fn a_draft_outlasts_a_look_back_and_marking_the_rest_and_ideas_wait_for_those_on_paper() {
    let computer = Computer::on(&["9 8 7 6 -> 54", FIFTY], &["Device", "Paper"]);
    let mut pupil = computer.seat("Device");
    computer.ask();
    pupil.hand_in("9*6*(8-7)");
    computer.ring();
    computer.until("ideas", Room::holds_ideas_back);
    computer.act(StageAction::Reveal);
    assert!(!computer.host.view().holds_ideas_back() && computer.host.view().revealed().is_none());
    pupil.outcome(|_| true);
    computer.ask();
    pupil.write("(3+4)^2+1");
    (0..3).for_each(|_| computer.act(StageAction::Back));
    pupil.outcome(|_| true);
    computer.ask();
    pupil.actions.clear();
    pupil.until(|view| {
        matches!(view, PupilView::Play { round, .. } if round.answer.formula.text == "(3+4)^2+1").then_some(())
    });
    computer.act(StageAction::Ring);
    computer.host.send(Message::MarkRest { cells: vec![(1, EntrantId(1)), (1, EntrantId(2))], are_right: false });
    computer.clock.pass(1.0);
    assert_eq!(points(&computer.marked()), [(1, 4), (2, 0)]);
}

#[test]
fn points_for_the_closest_answer_and_a_tie_wait_for_the_papers() {
    let computer = Computer::on(&[FIFTY], &["Ann", "Bee", "Paper"]);
    let mut devices = ["Ann", "Bee"].map(|name| computer.seat(name));
    computer.ask();
    devices.iter_mut().for_each(|device| device.hand_in("1+2+3+4"));
    let room = computer.ring();
    assert!(room.scores().tied().is_some() && room.due_tie().is_none());
    devices[0].outcome(|outcome| outcome.detail().ends_with("unless an answer on paper is closer."));
    computer.host.send(Message::Mark { place: 0, entrant: EntrantId(3), answer: Some(Answer::Wrong) });
    devices[0].outcome(|outcome| outcome.detail().ends_with("you came closest.\nYou get 2 points."));
    computer.until("the tie", |room| room.due_tie().is_some());
}

#[test]
fn in_countdown_the_bell_keeps_the_nearer_of_an_answer_and_a_draft() {
    let computer = warm_up(Game::Countdown, "100 75 50 25 6 3 -> 175", Answering::OnPaper, &[]);
    let mut devices = ["Better", "Worse"].map(|name| computer.seat(name));
    computer.ask();
    for (device, draft) in devices.iter_mut().zip(["100+75", "6*3"]) {
        device.hand_in("100+75+3");
        device.write(draft);
    }
    assert_eq!(points(&computer.ring()), [(1, 10), (2, 7)]);
}
