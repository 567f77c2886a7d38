//! A device's view: its run's, with what the room adds, or else a word to wait.

mod outcome;
mod round;

use super::scene::Scene;
use super::seat::Seat;
use super::view::{Heading, PupilView, SheetView};
use crate::classroom::{Activity, Contest, DoorState, EntrantId, Room, SeatRefusal, SeatToken};
use crate::i18n::Words;
use crate::practice::Moment;
use crate::view::RunView;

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
    let contest = room.contest();
    let receipt = &seat.receipt;
    let sheet = seat.sheet.as_ref().filter(|sheet| match scene {
        Scene::Open { place, .. } | Scene::Over { place } => sheet.place == place,
        Scene::OwnPace | Scene::Collecting => true,
        Scene::Waiting | Scene::Paused | Scene::Standings => false,
    });
    let position =
        sheet.and_then(|sheet| Some(words.position(&contest.header, sheet.place, contest.progress(sheet.place)?)));
    let points = (receipt.points > 0).then(|| words.podium_points(receipt.points));
    let has_written = sheet.and(seat.run.round()).is_some_and(|round| !round.workings().is_empty());
    let heading = Heading {
        name: receipt.name.clone(),
        detail: Vec::from_iter(position.into_iter().chain(points)).join(" · "),
        // A slip of the finger must not cost a draft.
        may_leave: receipt.may_leave && !has_written,
    };
    let activity = contest.activity();
    let wait = |title, detail| PupilView::Wait { heading: heading.clone(), title, detail };
    let marking = || match activity {
        Activity::OwnPace | Activity::Race => wait(words.hand_out_ended(), words.device_marking()),
        _ if activity.is_first_to_call() || !room.stage().has_clock() => wait(words.device_marking(), String::new()),
        _ => wait(words.result_time_up(), words.device_marking()),
    };
    let has_started = contest.asked(0).is_some() && !contest.is_handed_out();
    let dial = match (scene, sheet) {
        (Scene::Paused, _) => return wait(words.play_paused(), words.device_paused()),
        (Scene::Standings, _) => {
            return wait(words.device_score(receipt.points, room.scores().possible), words.device_look_up());
        }
        (Scene::Open { .. }, Some(_)) if receipt.is_out => {
            return wait(words.device_call_wrong(), words.device_call_out());
        }
        (_, Some(_)) if !receipt.may_answer && !receipt.is_out => {
            return wait(words.device_sitting_out(), words.device_look_up());
        }
        (Scene::Collecting, _) => return marking(),
        (Scene::Over { .. }, Some(_)) if seat.is_being_marked() => return marking(),
        (Scene::Open { dial, .. }, Some(_)) => dial,
        (Scene::Over { .. }, Some(_)) | (Scene::OwnPace, _) => None,
        _ if has_started => return wait(words.device_look_up(), String::new()),
        _ => return wait(words.device_seated(), words.device_starts_soon()),
    };
    let paper = sheet.map(|sheet| SheetView { sheet: sheet.id, applied: sheet.applied });
    match (seat.run.view(words, now), seat.run.round().zip(paper)) {
        (RunView::Round(mut view), Some((round, paper))) => {
            let delivery = round::delivery(round, receipt);
            view.clock = dial.map(|dial| round::clock(dial, room, now));
            if view.note.is_none() {
                view.note = round::note(&view, receipt, room, delivery, words);
            }
            PupilView::Play { heading, paper, round: view, delivery }
        }
        (RunView::Result(view, footer), Some((round, paper))) if let Some(debrief) = seat.run.debrief() => {
            let result = outcome::of(*view, debrief, round, receipt, room, words).into();
            PupilView::Outcome { heading, paper, result, next: (scene == Scene::OwnPace).then_some(footer.main) }
        }
        (RunView::End(end), _) => PupilView::End { heading: Heading { detail: String::new(), ..heading }, end },
        _ => wait(words.device_look_up(), String::new()),
    }
}
