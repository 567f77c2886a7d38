//! How to join the live room, and who has.

use std::time::Duration;

use egui::{Align, Pos2, Rect, Ui, Vec2, vec2};

use super::scene::WIDE;
use super::writing::{bold, part, plain};
use crate::classroom::{DoorState, Room, RoomCode};
use crate::exchange::QrModules;
use crate::ui::Look;
use crate::ui::network::OpenRoom;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{GAP, KEY_HEIGHT};
use crate::ui::widgets::paint_qr_code;
use crate::ui::widgets::{Button, Icon, Style, describe, menu};

/// After this long with no device, something is likely to be wrong.
const PATIENCE: Duration = Duration::from_secs(45);
const MOST_NAMES: usize = 48;

/// In two halves, which are easier to copy.
pub fn spaced(code: RoomCode) -> String {
    let digits = code.to_string();
    let (first, second) = digits.split_at(digits.len() / 2);
    format!("{first} {second}")
}

pub fn paint(ui: &Ui, look: Look, rect: Rect, room: &Room, open: &OpenRoom, has_classes: bool) {
    let words = look.words;
    let colours = look.colours;
    let unit = rect.height();
    let Some((link, address)) = open.link().zip(open.address()) else {
        return bold(0.07 * unit, colours.warning.ink).write(
            ui,
            part(rect, [0.1, 0.9], [0.2, 0.8]),
            &words.room_no_network(),
        );
    };
    let side = (0.66 * unit).min(0.34 * rect.width());
    let square = Rect::from_center_size(rect.lerp_inside([0.21, 0.46]), Vec2::splat(side));
    // LINE then hands the address to the phone's own browser, which keeps the seat.
    if let Some(code) = QrModules::of(&format!("{link}?openExternalBrowser=1")) {
        paint_qr_code(ui, square, &code);
    }
    describe(ui, square, "qr", &words.room_qr_code(&link));
    bold(0.06 * unit, colours.text).write(ui, part(rect, [0.03, 0.39], [0.025, 0.12]), &words.room_scan());
    plain(0.038 * unit, colours.muted).write(ui, part(rect, [0.03, 0.39], [0.81, 0.98]), &words.room_mobile_data());
    let right = |rows| part(rect, [0.42, WIDE[1]], rows);
    let [left, code] = [[0.0, 0.62], [0.66, 1.0]];
    for (across, caption, value) in
        [(left, words.room_or_type(), address.to_string()), (code, words.join_code(), spaced(open.code))]
    {
        let column = part(right([0.04, 0.24]), across, [0.0, 1.0]);
        plain(0.042 * unit, colours.muted).aligned(Align::Min).write(
            ui,
            part(column, [0.0, 1.0], [0.0, 0.36]),
            &caption,
        );
        // An address that broke over two lines would be copied wrongly.
        let size = (0.095 * unit).min(1.75 * column.width() / value.len() as f32);
        bold(size, colours.accent.ink).aligned(Align::Min).write(ui, part(column, [0.0, 1.0], [0.36, 1.0]), &value);
    }
    let card = right([0.27, 0.97]);
    ui.painter().rect_filled(card, 0.03 * unit, colours.card);
    let (heading, mut names) = card.shrink(0.025 * unit).split_top_bottom_at_fraction(0.13);
    if has_classes && has_no_list(room) {
        names.max.y = class_button_centre(rect).y - KEY_HEIGHT / 2.0 - GAP / 2.0;
    }
    let contest = room.contest();
    let seated = Vec::from_iter(room.contest().seated().map(|(id, _)| id));
    let count = words.room_joined(seated.len());
    let is_locked = contest.open_door().is_some_and(|door| door.state == DoorState::Locked);
    let count = if is_locked { format!("{count} · {}", words.room_locked()) } else { count };
    bold(0.05 * unit, colours.text).aligned(Align::Min).write(ui, heading, &count);
    if seated.is_empty() && !open.relay.seating.lock().was_reached() {
        let wait = (open.since + PATIENCE).saturating_sub(look.now);
        ui.ctx().request_repaint_after(wait.max(Duration::from_secs(1)));
        let (ink, note) = if wait.is_zero() {
            (colours.warning.ink, words.room_see_console())
        } else {
            (colours.muted, words.room_same_network())
        };
        return plain(0.05 * unit, ink).write(ui, part(names, [0.04, 0.96], [0.05, 0.7]), &note);
    }
    let shown = &seated[seated.len().saturating_sub(MOST_NAMES)..];
    let columns = shown.len().div_ceil(12).max(2 + usize::from(shown.len() > 14));
    let size = names.size() / vec2(columns as f32, shown.len().div_ceil(columns).max(6) as f32);
    for (index, id) in shown.iter().enumerate() {
        let place =
            Rect::from_min_size(names.min + size * vec2((index % columns) as f32, (index / columns) as f32), size)
                .shrink(0.07 * size.y);
        ui.painter().rect_filled(place, 0.3 * place.height(), colours.accent.wash);
        bold(0.05 * unit, colours.accent.ink).write(
            ui,
            place.shrink2(vec2(0.2 * size.y, 0.0)),
            &words.entrant_name(contest, *id),
        );
    }
}

/// Whether nobody is here but guests.
fn has_no_list(room: &Room) -> bool {
    room.contest().entrants().keys().all(|id| room.is_guest(*id))
}

fn class_button_centre(stage: Rect) -> Pos2 {
    stage.lerp_inside([0.69, 0.87])
}

/// Until there is a list of names.
pub fn offer_classes(ui: &Ui, look: Look, rect: Rect, live: &mut Live) {
    let classes = live.classes();
    if !has_no_list(&live.room) || classes.is_empty() {
        return;
    }
    let button = Button::new(look.words.room_use_class()).icon(Icon::Down).style(Style::Soft);
    let place = Rect::from_center_size(class_button_centre(rect), vec2(button.width(ui), KEY_HEIGHT));
    if let Some(class) =
        menu(&button.show_at(ui, look, place), look, classes.into_iter().map(|class| (class.clone(), class)))
    {
        live.seat_class(&class);
    }
}

/// At the foot of a question: how many have answered, and the way in for those who are late.
pub fn paint_footer(ui: &Ui, look: Look, rect: Rect, room: &Room, open: &OpenRoom) {
    let colours = look.colours;
    let unit = rect.height();
    let [answered, devices] = room.answered();
    // A call is judged at once, so there are no answers to count.
    let collects = !room.contest().is_handed_out() && !room.contest().activity().is_first_to_call();
    if room.stage().is_busy() && collects && devices > 0 {
        let ink = if answered == devices { colours.good.ink } else { colours.text };
        bold(0.1 * unit, ink).aligned(Align::Min).write(
            ui,
            part(rect, [0.04, 0.38], [0.76, 0.89]),
            &format!("{answered} / {devices}"),
        );
        plain(0.045 * unit, colours.muted).aligned(Align::Min).write(
            ui,
            part(rect, [0.04, 0.38], [0.89, 0.96]),
            &look.words.room_answered(),
        );
    }
    if room.holds_ideas_back() {
        plain(0.036 * unit, colours.muted).aligned(Align::Min).write(
            ui,
            part(rect, [0.04, 0.3], [0.8, 0.975]),
            &look.words.ideas_held_back(),
        );
    }
    if let Some(address) = open.address()
        && room.contest().open_door().is_some_and(|door| door.state == DoorState::Open)
    {
        let way_in = format!("{address} · {}", spaced(open.code));
        plain(0.034 * unit, colours.muted).aligned(Align::Max).write(
            ui,
            part(rect, [0.62, 0.96], [0.925, 0.975]),
            &way_in,
        );
    }
}
