//! Puts a device's view into words.

mod board;
mod outcome;

use super::scene::{Dial, Scene};
use super::seat::Seat;
use super::sheet::{Sheet, Stand};
use super::view::{ClockView, Heading, PupilView, SheetView};
use crate::classroom::{Answering, Contest, DoorState, EntrantId, Room, SeatRefusal, SeatToken};
use crate::i18n::Words;
use crate::practice::Moment;

/// `free` are the names that this device may take.
pub fn names(
    contest: &Contest,
    token: &SeatToken,
    free: Vec<(EntrantId, String)>,
    refusal: Option<SeatRefusal>,
    words: Words,
) -> PupilView {
    let door = contest.open_door().filter(|door| door.state == DoorState::Open);
    let takes_guests = door.is_some_and(|door| door.takes_guests);
    let refusal = match door {
        None if free.is_empty() => Some(SeatRefusal::Locked),
        None => refusal,
        Some(_) if free.is_empty() && !takes_guests => Some(SeatRefusal::Full),
        Some(_) => refusal.filter(|refusal| *refusal != SeatRefusal::Locked),
    };
    PupilView::Names {
        token: token.clone(),
        free,
        takes_guests,
        problem: refusal.map(|refusal| words.seat_refusal(refusal)),
    }
}

pub fn seated(seat: &Seat, scene: Scene, room: &Room, words: Words, now: Moment) -> PupilView {
    let (contest, receipt) = (room.contest(), &seat.receipt);
    let sheet = seat.sheet.as_ref().filter(|sheet| match scene {
        Scene::Open { place, .. } | Scene::Over { place } => sheet.place == place,
        Scene::OwnPace | Scene::Collecting => true,
        Scene::Waiting | Scene::Paused | Scene::Standings => false,
    });
    let position =
        sheet.and_then(|sheet| Some(words.position(&contest.header, sheet.place, contest.progress(sheet.place)?)));
    let points = (receipt.points > 0).then(|| words.podium_points(receipt.points));
    let has_written = sheet.is_some_and(|sheet| !sheet.workings.is_empty());
    let heading = Heading {
        name: receipt.name.clone(),
        detail: Vec::from_iter(position.into_iter().chain(points)).join(" · "),
        // A slip of the finger must not cost a draft.
        may_leave: receipt.may_leave && !has_written,
    };
    let answering = contest.plan().answering;
    let wait = |title, detail| PupilView::Wait { heading: heading.clone(), title, detail };
    let play = |sheet, clock| PupilView::Play {
        heading: heading.clone(),
        paper: paper(sheet, words),
        board: board::of(sheet, receipt, answering, clock, words).into(),
    };
    let told = |sheet: &Sheet| {
        let mut outcome = outcome::of(sheet, receipt, room, words);
        let onward = || contest.next_for(seat.entrant).map_or_else(|| words.device_finish(), |_| words.result_next());
        outcome.next = (scene == Scene::OwnPace).then(onward);
        PupilView::Outcome { heading: heading.clone(), paper: paper(sheet, words), outcome: outcome.into() }
    };
    let marking = || match answering {
        Answering::OwnPace | Answering::Race => wait(words.hand_out_ended(), words.device_marking()),
        _ if answering == Answering::FirstToCall || !room.stage().has_clock() => {
            wait(words.device_marking(), String::new())
        }
        _ => wait(words.result_time_up(), words.device_marking()),
    };
    let score = || words.device_score(receipt.points, room.scores().possible);
    let all_done = || wait(words.device_all_done(), words.device_score(receipt.points, contest.plan().questions()));
    match (scene, sheet) {
        (Scene::Paused, _) => wait(words.play_paused(), words.device_paused()),
        (Scene::Standings, _) => wait(score(), words.device_look_up()),
        (Scene::Open { .. }, Some(_)) if receipt.is_out => wait(words.device_call_wrong(), words.device_call_out()),
        (_, Some(_)) if !receipt.may_answer && !receipt.is_out => {
            wait(words.device_sitting_out(), words.device_look_up())
        }
        (Scene::Collecting, _) => marking(),
        (Scene::Open { dial, .. }, Some(sheet)) => play(sheet, dial.map(|dial| clock(dial, room, now))),
        (Scene::Over { .. }, Some(_)) if seat.is_being_marked() => marking(),
        (Scene::Over { .. }, Some(sheet)) => told(sheet),
        (Scene::OwnPace, Some(sheet)) if sheet.stand != Stand::Done && contest.next_for(seat.entrant).is_none() => {
            all_done()
        }
        (Scene::OwnPace, Some(sheet)) if receipt.mark.is_some() => told(sheet),
        (Scene::OwnPace, Some(sheet)) => play(sheet, None),
        (Scene::OwnPace, None) => all_done(),
        (Scene::Waiting | Scene::Open { .. } | Scene::Over { .. }, _)
            if contest.asked(0).is_none() || contest.is_handed_out() =>
        {
            wait(words.device_seated(), words.device_starts_soon())
        }
        (Scene::Waiting | Scene::Open { .. } | Scene::Over { .. }, _) => wait(words.device_look_up(), String::new()),
    }
}

fn paper(sheet: &Sheet, words: Words) -> SheetView {
    let (numbers, target) = (sheet.question.numbers().to_vec(), sheet.question.target());
    SheetView {
        sheet: sheet.id,
        applied: sheet.applied,
        numbers,
        target,
        spoken: words.spoken_question(&sheet.question),
    }
}

fn clock(dial: Dial, room: &Room, now: Moment) -> ClockView {
    let (left, runs) = match dial {
        Dial::Running { deadline } => (deadline.saturating_sub(now), true),
        Dial::Standing { left } => (left, false),
    };
    ClockView { left_millis: left.as_millis() as u64, limit_millis: room.stage().limit.as_millis() as u64, runs }
}
