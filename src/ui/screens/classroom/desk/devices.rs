//! The console of the live room: its door, and each seat with what its pupil is doing.

use std::collections::BTreeMap;
use std::time::Duration;

use egui::{Align, Color32, Rect, ScrollArea, Ui, vec2};

use super::pupils::choose_pupil;
use super::{DeskAction, Display, Screens, Tab};
use crate::classroom::{Door, DoorState, EntrantId, Message, Overlay, Room, StageAction};
use crate::live_room::Attendance;
use crate::ui::commands::Command;
use crate::ui::screens::classroom::live::Live;
use crate::ui::screens::classroom::stage::{self, spaced};
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, RADIUS, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Icon, Style, captioned, captioned_choices, cell, columns, drop_down, line_pair, list, menu,
    message_card, paragraph, strip, take_bottom, take_top, titled, within,
};
use crate::ui::{Look, commands};

/// No message says that a device has gone quiet, or that a pupil is taking long.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(1);

type Seats = BTreeMap<EntrantId, Attendance>;

pub fn show(ui: &mut Ui, look: Look, page: Rect, live: &mut Live, screens: &Screens) -> Option<DeskAction> {
    let words = look.words;
    let room = live.room.clone();
    let Some((open, door)) = live.open_room.as_ref().zip(room.contest().open_door()) else {
        let reopen = |ui: &mut Ui| Button::primary(words.room_open()).icon(Icon::Phone).pressed(ui, look);
        if message_card(ui, look, page, [words.join_closed(), words.room_closed_detail()], KEY_HEIGHT, reopen) {
            live.open_room();
        }
        return None;
    };
    ui.ctx().request_repaint_after(LOOK_AGAIN_AFTER);
    let (mut attendance, was_reached) = {
        let seating = open.relay.seating.lock();
        (seating.attendance(look.now), seating.was_reached())
    };
    // The seat of one who was taken out goes a moment later.
    attendance.retain(|id, _| room.contest().entrants().contains_key(id));
    let port = open.address().map_or(door.port, |address| address.port());
    let [left, _, mut right] = columns(page, [Fixed(width::FIELD), Fixed(0.0), Shares(1.0)]);
    let help = ui.scope_id().with("help");
    let mut wants_help = ui.data(|data| data.get_temp(help)).unwrap_or(false);
    let mut action = door_panel(ui, look, left, live, door, was_reached.then_some(&mut wants_help));
    ui.data_mut(|data| data.insert_temp(help, wants_help));
    action = action.or(top_row(ui, look, take_top(&mut right, KEY_HEIGHT), live, screens, &attendance));
    if !was_reached || wants_help {
        checklist(ui, look, right, if was_reached { words.room_help_title() } else { words.room_nobody() }, port);
        return action;
    }
    let mut rows: Vec<_> = room.contest().entrants().keys().copied().collect();
    rows.sort_by_cached_key(|id| !needs_the_teacher(&room, *id, attendance.get(id).copied()));
    list(ui, look, "seats", right, rows.len().div_ceil(2), None, |ui, index, row| {
        for (&id, place) in rows.iter().skip(2 * index).zip(columns(row, [Shares(1.0); 2])) {
            let pressed = within(ui, &id.0.to_string(), place, |ui| seat_row(ui, look, place, live, id, &attendance));
            action = pressed.or(action.take());
        }
    });
    action
}

/// Such pupils stand first.
fn needs_the_teacher(room: &Room, id: EntrantId, seat: Option<Attendance>) -> bool {
    let is_stuck = room.contest().is_handed_out() && seat.is_some_and(Attendance::is_stuck);
    is_stuck || is_unknown(room, id) || !room.cut_off_at(id).is_empty()
}

/// A guest who is not yet known as a pupil of the class.
fn is_unknown(room: &Room, id: EntrantId) -> bool {
    room.contest().has_seat(id) && room.needs_a_pupil(id)
}

/// `wants_help` is `None` while the checklist shows anyway.
fn door_panel(
    ui: &mut Ui,
    look: Look,
    mut rect: Rect,
    live: &mut Live,
    mut door: Door,
    wants_help: Option<&mut bool>,
) -> Option<DeskAction> {
    let words = look.words;
    let before = door;
    let open = live.open_room.as_mut()?;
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
    if let Some(wants_help) = wants_help {
        let help = Button::new(words.room_help()).style(Style::Quiet).selected(*wants_help);
        *wants_help ^= help.show_at(ui, look, take_bottom(&mut rect, KEY_HEIGHT)).clicked();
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
    seats: &Seats,
) -> Option<DeskAction> {
    let words = look.words;
    let room = live.room.clone();
    let [rest, forward] = columns(rect, [Shares(1.0), Fixed(width::WIDE_BUTTON)]);
    let has_forward = room.contest().is_handed_out() || screens.display() != Display::Off;
    if has_forward {
        stage::forward_button(ui, look, forward, live, StageAction::Forward);
        if commands::is_given(ui, Command::Forward) {
            live.act(StageAction::Forward);
        }
    }
    strip(ui, if has_forward { rest } else { rect }, Align::Min, |ui| {
        let is_shown = screens.display() != Display::Off && room.stage().overlay == Some(Overlay::Invitation);
        let is_pressed = Button::new(words.room_show_code())
            .icon(Icon::Screen)
            .style(Style::Soft)
            .enabled(!is_shown)
            .show(ui, look)
            .clicked();
        if room.contest().is_handed_out()
            && room.allows(&StageAction::Ring)
            && Button::new(words.hand_out_end()).icon(Icon::Flag).show(ui, look).clicked()
        {
            live.act(StageAction::Ring);
            return Some(DeskAction::Open(Tab::Standings));
        }
        if room.can_hand_out_again() && Button::new(words.hand_out_again()).icon(Icon::Undo).show(ui, look).clicked() {
            live.send(Message::HandOutAgain);
        }
        let online = seats.values().filter(|seat| seat.is_online).count();
        let counts = ui.available_rect_before_wrap();
        if counts.width() < width::FIGURE {
            // The rows say the same.
        } else if online == seats.len() {
            cell(ui, counts, words.room_online(online), Type::Body, look.colours.muted);
        } else {
            let (top, bottom) = counts.split_top_bottom_at_fraction(0.5);
            cell(ui, top, words.room_online(online), Type::Small, look.colours.muted);
            cell(ui, bottom, words.room_cut_off_count(seats.len() - online), Type::Small, look.colours.bad.ink);
        }
        is_pressed.then_some(DeskAction::Invite)
    })
}

fn checklist(ui: &mut Ui, look: Look, rect: Rect, title: String, port: u16) {
    let words = look.words;
    let inside = titled(ui, look, rect, title);
    let steps = [
        words.room_try_network(),
        words.room_try_mobile_data(),
        words.room_try_permission(),
        words.room_try_firewall(port.to_string()),
        words.room_try_address(),
        words.room_try_router(),
        words.room_try_screen(),
    ];
    within(ui, "checklist", inside, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            for (number, step) in (1..).zip(steps) {
                ui.horizontal_top(|ui| {
                    paragraph(ui, format!("{number}."), Type::Strong, look.colours.accent.ink);
                    paragraph(ui, step, Type::Body, look.colours.text);
                });
            }
        });
    });
}

fn seat_row(ui: &mut Ui, look: Look, rect: Rect, live: &mut Live, id: EntrantId, seats: &Seats) -> Option<DeskAction> {
    let words = look.words;
    let room = live.room.clone();
    let seat = seats.get(&id).copied();
    let contest = room.contest();
    let place = room.stage().place;
    if needs_the_teacher(&room, id, seat) {
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 2.0)), RADIUS, look.colours.warning.wash);
    }
    let is_unknown = is_unknown(&room, id);
    let has_answer = room.stage().is_over() && contest.mark(place, id).is_some_and(|mark| mark.answer.text().is_some());
    let widths = [Shares(1.0), Fixed(if is_unknown { width::SMALL_BUTTON } else { KEY_HEIGHT }), Fixed(KEY_HEIGHT)];
    let [who, beside, more] = columns(rect.with_min_x(rect.left() + MARGIN / 2.0), widths);
    let (top, bottom) = line_pair(if has_answer || is_unknown { who } else { who.union(beside) });
    let name = words.entrant_name(contest, id);
    let (doing, ink) = doing(look, &room, id, seat);
    cell(ui, top, &name, Type::Strong, if seat.is_some() { look.colours.text } else { look.colours.muted });
    cell(ui, bottom.translate(vec2(0.0, 2.0)), doing, Type::Small, ink);
    let button = Button::icon_only(Icon::More, words.room_seat_of(&name)).style(Style::Quiet).show_at(ui, look, more);
    for message in menu(&button, look, seat_menu(look, &room, id, seats)).into_iter().flatten() {
        live.send(message);
    }
    if is_unknown {
        choose_pupil(ui, look, beside.shrink2(vec2(0.0, GAP / 2.0)), live, id);
        return None;
    }
    let is_shown = has_answer
        && Button::icon_only(Icon::Screen, words.on_stage()).style(Style::Quiet).show_at(ui, look, beside).clicked();
    is_shown.then_some(DeskAction::OnStage(place, Some(id)))
}

/// Each entry with the messages that it sends.
fn seat_menu(look: Look, room: &Room, id: EntrantId, seats: &Seats) -> Vec<(Vec<Message>, String)> {
    let words = look.words;
    let contest = room.contest();
    let mut entries = Vec::new();
    for place in room.cut_off_at(id) {
        if let Some(text) = room.late_answer(place, id) {
            let message = Message::CountLate { place, entrant: id, text: text.to_owned() };
            entries.push((vec![message], words.room_count_late(usize::from(place) + 1, text)));
        }
    }
    let is_locked = contest.open_door().is_some_and(|door| door.state == DoorState::Locked);
    if seats.contains_key(&id) {
        entries.push((vec![Message::FreeSeat(id)], words.room_free()));
    } else if is_locked && !room.is_let_in(id) {
        entries.push((vec![Message::FreeSeat(id)], words.room_let_in()));
    }
    if seats.get(&id).is_some_and(|seat| !seat.is_online) {
        let offline = seats.iter().filter(|(_, seat)| !seat.is_online);
        let messages: Vec<_> = offline.map(|(id, _)| Message::FreeSeat(*id)).collect();
        if messages.len() > 1 {
            let name = words.room_free_offline(messages.len());
            entries.push((messages, name));
        }
    }
    let remove = if contest.has_marks(id) { words.pupils_take_out_marked() } else { words.remove() };
    entries.push((vec![Message::Withdraw(id)], remove));
    entries
}

fn doing(look: Look, room: &Room, id: EntrantId, seat: Option<Attendance>) -> (String, Color32) {
    let words = look.words;
    let colours = look.colours;
    let contest = room.contest();
    let place = room.stage().place;
    let cut_off: Vec<_> = room.cut_off_at(id).into_iter().map(|place| u32::from(place) + 1).collect();
    if !cut_off.is_empty() {
        return (words.room_cut_off(words.list(&cut_off)), colours.bad.ink);
    }
    let Some(seat) = seat else { return (words.room_no_device(), colours.muted) };
    match (contest.mark(place, id).zip(contest.question(place)), contest.next_for(id)) {
        (_, None) if contest.is_handed_out() => {
            let points = room.scores().standings.iter().find(|one| one.entrant == id).map_or(0, |one| one.points);
            (words.hand_out_done(points, contest.question_count()), colours.good.ink)
        }
        _ if !seat.is_online => (words.room_offline(), colours.bad.ink),
        _ if is_unknown(room, id) => (words.room_guest(), colours.warning.ink),
        (_, Some(next)) if contest.is_handed_out() && room.stage().is_busy() => {
            if seat.is_stuck() {
                (stuck(look, next, seat), colours.warning.ink)
            } else {
                (words.play_progress(next + 1, contest.question_count()), colours.muted)
            }
        }
        _ if room.stage().out.contains(&id) => (words.device_call_wrong(), colours.muted),
        _ if !room.may_answer(place, id) => (words.room_sitting_out(), colours.muted),
        (Some((mark, question)), _) if room.stage().is_over() => (
            words.marked_answer(&mark.answer, question),
            if room.scores().scored(place, id) { colours.good.ink } else { colours.muted },
        ),
        _ if contest.handed_in(place, id).is_some() => (words.device_handed_in(), colours.good.ink),
        _ => (if room.stage().is_busy() { words.room_thinking() } else { words.room_ready() }, colours.muted),
    }
}

fn stuck(look: Look, place: u16, seat: Attendance) -> String {
    let words = look.words;
    let minutes = seat.time.as_secs() / 60;
    let signs = [
        Some(words.hand_out_stuck(place + 1)),
        (minutes > 0).then(|| words.hand_out_minutes(minutes)),
        (seat.hints > 0).then(|| words.mark_hints(seat.hints)),
        (seat.misses > 0).then(|| words.hand_out_misses(seat.misses)),
    ];
    Vec::from_iter(signs.into_iter().flatten()).join(" · ")
}
