//! At the end of a run: what cost the points, and the standings.

use egui::{Rect, Ui};

use crate::ui::Look;
use crate::ui::theme::{CARD_PADDING, Type, height};
use crate::ui::widgets::{cause_list, cell, paint_card, paragraph, race_table, take_bottom, take_top, within};
use crate::view::{CauseView, RaceView};

pub fn causes(ui: &mut Ui, look: Look, rect: Rect, causes: &[CauseView]) {
    paint_card(ui, look, rect);
    let mut inside = rect.shrink2(CARD_PADDING);
    cell(ui, take_top(&mut inside, height::LINE), look.words.review_causes(), Type::Strong, look.colours.muted);
    let styles = if causes.len() <= 2 { [Type::Heading, Type::Body] } else { [Type::Strong, Type::Small] };
    cause_list(ui, look, inside, causes, styles);
}

pub fn race(ui: &mut Ui, look: Look, rect: Rect, race: &RaceView) {
    paint_card(ui, look, rect);
    let mut inside = rect.shrink2(CARD_PADDING);
    if let Some(scoring) = &race.scoring {
        let foot = take_bottom(&mut inside, 2.0 * height::SMALL_LINE + 6.0);
        within(ui, "scoring", foot, |ui| paragraph(ui, scoring, Type::Small, look.colours.muted));
    }
    race_table(ui, look, inside, race, Type::Body);
}
