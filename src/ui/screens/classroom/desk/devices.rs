//! The console of the live room: its door, and each seat with what its pupil is doing.

use std::time::Duration;

use egui::{Align, Color32, Rect, Ui, vec2};

use super::{DeskAction, Display, Screens, Tab};
use crate::classroom::{Cue, Door, DoorState, EntrantId, Message, Overlay, Room};
use crate::live_room::Attendance;
use crate::ui::commands::Command;
use crate::ui::screens::classroom::live::Live;
use crate::ui::screens::classroom::stage::{self, spaced};
use crate::ui::theme::{KEY_HEIGHT, MARGIN, RADIUS, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Icon, Style, captioned, captioned_choices, cell, columns, drop_down, line_pair, list, menu,
    message_card, paragraph, strip, take_bottom, take_top, titled, within,
};
use crate::ui::{Look, commands};

/// No message says that a device has gone quiet, or that a pupil is taking long.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(1);

enum SeatChange {
    Free,
    Remove,
}

pub fn show(ui: &mut Ui, look: Look, page: Rect, live: &mut Live, screens: &Screens) -> Option<DeskAction> {
    let (words, room) = (look.words, live.room.clone());
    let Some((open, door)) = live.open_room.as_ref().zip(room.contest().open_door()) else {
        let reopen = |ui: &mut Ui| Button::primary(words.room_open()).icon(Icon::Phone).pressed(ui, look);
        if message_card(ui, look, page, [words.join_closed(), words.room_closed_detail()], KEY_HEIGHT, reopen) {
            live.open_room();
        }
        return None;
    };
    ui.ctx().request_repaint_after(LOOK_AGAIN_AFTER);
    let (attendance, was_reached) = {
        let hall = open.clerk.hall.lock();
        (hall.attendance(look.now), hall.was_reached())
    };
    let [left, _, mut right] = columns(page, [Fixed(width::FIELD), Fixed(0.0), Shares(1.0)]);
    let mut action = door_panel(ui, look, left, live, door);
    let online = attendance.values().filter(|seat| seat.is_online).count();
    action = action.or(top_row(ui, look, take_top(&mut right, KEY_HEIGHT), live, screens, online));
    if !was_reached {
        checklist(ui, look, right);
        return action;
    }
    let mut rows: Vec<_> = room.contest().entrants().keys().map(|id| (*id, attendance.get(id).copied())).collect();
    rows.sort_by_key(|(_, seat)| !seat.is_some_and(|seat| room.contest().is_handed_out() && seat.is_stuck()));
    list(ui, look, "seats", right, rows.len().div_ceil(2), None, |ui, index, row| {
        for (&(id, seat), place) in rows.iter().skip(2 * index).zip(columns(row, [Shares(1.0); 2])) {
            action =
                within(ui, &id.0.to_string(), place, |ui| seat_row(ui, look, place, live, id, seat)).or(action.take());
        }
    });
    action
}

fn door_panel(ui: &mut Ui, look: Look, mut rect: Rect, live: &mut Live, mut door: Door) -> Option<DeskAction> {
    let (words, before, open) = (look.words, door, live.open_room.as_mut()?);
    let [caption, code] = columns(take_top(&mut rect, KEY_HEIGHT), [Shares(1.0); 2]);
    cell(ui, caption, words.join_code(), Type::Body, look.colours.muted);
    cell(ui, code, spaced(door.code), Type::Title, look.colours.accent.ink);
    let place = captioned(ui, look, take_top(&mut rect, FIELD_HEIGHT), &words.room_address());
    let named: Vec<_> = open.addresses.iter().map(|address| (Some(*address), address.to_string())).collect();
    if named.is_empty() {
        cell(ui, place, words.room_no_address(), Type::Strong, look.colours.warning.ink);
    } else {
        let mut shown = open.address();
        drop_down(ui, look, place, "address", &mut shown, &named);
        if shown != open.address() {
            open.chosen = shown;
        }
    }
    let states = [(DoorState::Open, words.room_unlocked()), (DoorState::Locked, words.room_locked())];
    captioned_choices(ui, look, take_top(&mut rect, FIELD_HEIGHT), &words.room_newcomers(), &mut door.state, &states);
    let names = [(false, words.room_listed_only()), (true, words.room_guests_too())];
    captioned_choices(ui, look, take_top(&mut rect, FIELD_HEIGHT), &words.room_names(), &mut door.takes_guests, &names);
    if door != before {
        live.send(Message::Door(door));
    }
    if Button::new(words.room_close())
        .style(Style::Quiet)
        .show_at(ui, look, take_bottom(&mut rect, KEY_HEIGHT))
        .clicked()
    {
        live.close_room();
    }
    let add = Button::new(words.room_add_names()).icon(Icon::Plus).show_at(ui, look, take_top(&mut rect, KEY_HEIGHT));
    let classes = live.classes().into_iter().map(|class| (Some(class.clone()), class));
    let Some(class) = menu(&add, look, classes.chain([(None, words.room_other_names())]))? else {
        return Some(DeskAction::Open(Tab::Pupils));
    };
    live.seat_class(&class);
    None
}

fn top_row(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    live: &mut Live,
    screens: &Screens,
    online: usize,
) -> Option<DeskAction> {
    let (words, room) = (look.words, live.room.clone());
    let [rest, forward] = columns(rect, [Shares(1.0), Fixed(width::WIDE_BUTTON)]);
    if room.contest().is_handed_out() || screens.display() != Display::Off {
        stage::forward_button(ui, look, forward, live, Cue::Forward);
        if commands::is_given(ui, Command::Forward) {
            live.cue(Cue::Forward);
        }
    }
    strip(ui, rest, Align::Min, |ui| {
        let is_shown = screens.display() != Display::Off && room.stage().overlay == Some(Overlay::Invitation);
        let is_pressed = Button::new(words.room_show_code())
            .icon(Icon::Screen)
            .style(Style::Soft)
            .enabled(!is_shown)
            .show(ui, look)
            .clicked();
        if room.contest().is_handed_out()
            && room.allows(&Cue::Ring)
            && Button::new(words.hand_out_end()).icon(Icon::Flag).show(ui, look).clicked()
        {
            live.cue(Cue::Ring);
            return Some(DeskAction::Open(Tab::Standings));
        }
        paragraph(ui, words.room_online(online), Type::Body, look.colours.muted);
        is_pressed.then_some(DeskAction::Invite)
    })
}

fn checklist(ui: &mut Ui, look: Look, rect: Rect) {
    let words = look.words;
    let inside = titled(ui, look, rect, words.room_nobody());
    let steps = [
        words.room_try_network(),
        words.room_try_mobile_data(),
        words.room_try_firewall(),
        words.room_try_address(),
        words.room_try_router(),
    ];
    within(ui, "checklist", inside, |ui| {
        for (number, step) in (1..).zip(steps) {
            ui.horizontal_top(|ui| {
                paragraph(ui, format!("{number}."), Type::Strong, look.colours.accent.ink);
                paragraph(ui, step, Type::Body, look.colours.text);
            });
        }
    });
}

fn seat_row(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    live: &mut Live,
    id: EntrantId,
    seat: Option<Attendance>,
) -> Option<DeskAction> {
    let (words, room) = (look.words, live.room.clone());
    let (contest, place) = (room.contest(), room.stage().place);
    if contest.is_handed_out() && seat.is_some_and(Attendance::is_stuck) {
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 2.0)), RADIUS, look.colours.warning.wash);
    }
    let [who, on_stage, more] =
        columns(rect.with_min_x(rect.left() + MARGIN / 2.0), [Shares(1.0), Fixed(KEY_HEIGHT), Fixed(KEY_HEIGHT)]);
    let has_answer = room.stage().is_over() && contest.mark(place, id).is_some_and(|mark| mark.answer.text().is_some());
    let ((top, bottom), name) =
        (line_pair(if has_answer { who } else { who.union(on_stage) }), words.entrant_name(contest, id));
    let (doing, ink) = doing(look, &room, id, seat);
    cell(ui, top, &name, Type::Strong, if seat.is_some() { look.colours.text } else { look.colours.muted });
    cell(ui, bottom.translate(vec2(0.0, 2.0)), doing, Type::Small, ink);
    let button = Button::icon_only(Icon::More, words.room_seat_of(&name)).style(Style::Quiet).show_at(ui, look, more);
    let remove = if contest.has_marks(id) { words.pupils_take_out_marked() } else { words.remove() };
    match menu(
        &button,
        look,
        seat.map(|_| (SeatChange::Free, words.room_free())).into_iter().chain([(SeatChange::Remove, remove)]),
    ) {
        Some(SeatChange::Free) => live.send(Message::FreeSeat(id)),
        Some(SeatChange::Remove) => live.send(Message::Withdraw(id)),
        None => {}
    }
    let is_shown = has_answer
        && Button::icon_only(Icon::Screen, words.on_stage()).style(Style::Quiet).show_at(ui, look, on_stage).clicked();
    is_shown.then_some(DeskAction::OnStage(place, Some(id)))
}

fn doing(look: Look, room: &Room, id: EntrantId, seat: Option<Attendance>) -> (String, Color32) {
    let (words, colours, contest, place) = (look.words, look.colours, room.contest(), room.stage().place);
    let Some(seat) = seat else { return (words.room_no_device(), colours.muted) };
    let (state, ink) = match (contest.mark(place, id).zip(contest.question(place)), contest.next_for(id)) {
        (_, None) if contest.is_handed_out() => {
            let points = room.scores().standings.iter().find(|one| one.entrant == id).map_or(0, |one| one.points);
            (words.hand_out_done(points, contest.plan().questions()), colours.good.ink)
        }
        (_, Some(next)) if contest.is_handed_out() && room.stage().is_busy() => {
            if seat.is_stuck() {
                (stuck(look, next, seat), colours.warning.ink)
            } else {
                (words.play_progress(next + 1, contest.plan().questions()), colours.muted)
            }
        }
        (Some((mark, question)), _) if room.stage().is_over() => (
            words.marked_answer(&mark.answer, question),
            if room.scores().scored(place, id) { colours.good.ink } else { colours.muted },
        ),
        _ if contest.handed_in(place, id).is_some() => (words.device_handed_in(), colours.good.ink),
        _ => (if room.stage().is_busy() { words.room_thinking() } else { words.room_ready() }, colours.muted),
    };
    if seat.is_online { (state, ink) } else { (words.room_offline(), colours.bad.ink) }
}

fn stuck(look: Look, place: u16, seat: Attendance) -> String {
    let (words, minutes) = (look.words, seat.time.as_secs() / 60);
    let signs = [
        Some(words.hand_out_stuck(place + 1)),
        (minutes > 0).then(|| words.hand_out_minutes(minutes)),
        (seat.hints > 0).then(|| words.mark_hints(seat.hints)),
        (seat.misses > 0).then(|| words.hand_out_misses(seat.misses)),
    ];
    Vec::from_iter(signs.into_iter().flatten()).join(" · ")
}
