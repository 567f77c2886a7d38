//! Says what the teacher has just done, over the page, and offers to take it back.

use std::time::Duration;

use egui::{Align2, Area, Id, Order, Ui, vec2};

use super::BAR_HEIGHT;
use crate::classroom::{Message, Undoable};
use crate::practice::Moment;
use crate::ui::Look;
use crate::ui::screens::classroom::live::Live;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, RADIUS, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Icon, Style, cell, columns};

const STAYS: Duration = Duration::from_secs(20);
const WIDTH: f32 = 640.0;

#[derive(Default)]
pub struct UndoOffer {
    steps_seen: usize,
    ends: Option<Moment>,
}

pub fn offer_undo(ui: &mut Ui, look: Look, live: &mut Live) {
    let words = look.words;
    let room = live.room.clone();
    let offer = &mut live.undo_offer;
    if offer.steps_seen != room.steps_noted() {
        offer.steps_seen = room.steps_noted();
        offer.ends = Some(look.now + STAYS);
    }
    let (Some(step), Some(ends)) = (room.last_step(), offer.ends.filter(|ends| look.now < *ends)) else { return };
    ui.ctx().request_repaint_after(ends - look.now);
    let news = match step {
        Undoable::TakenOut { entrant, .. } => words.step_taken_out(&entrant.name),
        Undoable::Identified { pupil, typed, .. } => {
            words.step_identified(&typed.name, words.entrant_name(room.contest(), *pupil))
        }
        Undoable::Ended(_) => words.hand_out_ended(),
    };
    // It stands clear of the row of buttons at the foot of a page.
    let area = Area::new(Id::unique("undo offer")).order(Order::Foreground).fade_in(false);
    area.anchor(Align2::RIGHT_BOTTOM, vec2(-2.0 * MARGIN, -BAR_HEIGHT - 3.0 * GAP)).show(ui.ctx(), |ui| {
        let (_, card) = ui.allocate_space(vec2(WIDTH, KEY_HEIGHT + 2.0 * GAP));
        ui.painter().rect_filled(card, RADIUS + 4.0, look.colours.text);
        let inside = card.shrink(GAP).with_min_x(card.left() + MARGIN);
        let [text, undo, dismiss] = columns(inside, [Shares(1.0), Fixed(width::LABEL), Fixed(width::WORD)]);
        cell(ui, text, news, Type::Strong, look.colours.ground);
        let is_undone =
            Button::new(words.step_undo()).icon(Icon::Undo).style(Style::Soft).show_at(ui, look, undo).clicked();
        if is_undone {
            live.send(Message::UndoStep);
        }
        if Button::new(words.dismiss()).show_at(ui, look, dismiss).clicked() || is_undone {
            live.undo_offer.ends = None;
        }
    });
}
