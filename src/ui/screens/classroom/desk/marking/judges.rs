//! Which judge is marking, and whose share the papers are.

use egui::{Rect, Ui};

use crate::classroom::{Contest, JudgeShare, Room};
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Style, cell, columns, message_card};

/// Returns the choice once it is made. It may be of none of the judges.
pub fn choose<'a>(ui: &mut Ui, look: Look, page: Rect, contest: &'a Contest) -> Option<Option<JudgeShare<'a>>> {
    let words = look.words;
    let shares = contest.shares();
    let room = (shares.len() + 1) as f32 * (KEY_HEIGHT + GAP);
    message_card(ui, look, page, [words.judges_who(), words.judges_who_detail()], room, |ui| {
        let mut chosen = None;
        for share in shares {
            if Button::new(look.words.judge_and_papers(&share)).style(Style::Soft).show(ui, look).clicked() {
                chosen = Some(Some(share));
            }
        }
        chosen.or(Button::new(words.judges_nobody()).style(Style::Quiet).show(ui, look).clicked().then_some(None))
    })
}

/// Returns whether another judge takes over.
pub fn show_who_marks(ui: &mut Ui, look: Look, rect: Rect, room: &Room) -> bool {
    let [who, change] = columns(rect, [Shares(1.0), Fixed(width::BUTTON)]);
    let share = room.contest().shares().into_iter().find(|share| Some(share.judge) == room.judge());
    cell(
        ui,
        who,
        share.map_or_else(|| look.words.judges_nobody(), |share| look.words.judge_and_papers(&share)),
        Type::Strong,
        look.colours.text,
    );
    Button::new(look.words.judges_change()).style(Style::Quiet).show_at(ui, look, change).clicked()
}
