//! What stands left of the board: the keys for a hint and for giving up, and the score of a sprint.

use egui::{Align2, Rect, Ui, vec2};

use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, icon_size};
use crate::ui::widgets::{Button, Icon, Style, describe, paragraph, race_table, take_bottom, tone_badge, within};
use crate::view::{Action, RoundView, SprintScore};

pub fn show(ui: &mut Ui, look: Look, mut rect: Rect, view: &RoundView) -> Option<Action> {
    let step = (rect.height() + GAP) / view.beside.len() as f32;
    let mut pressed = None;
    for (row, own) in (0_u8..).zip(&view.beside) {
        let button = match own.action {
            Action::Hint => {
                Button::new(&own.name).keyed("hint").icon(Icon::Bulb).command(Command::Hint).style(Style::Soft)
            }
            Action::NoSolution => Button::new(&own.name).command(Command::NoSolution),
            Action::Skip => Button::new(&own.name).command(Command::Skip),
            _ => Button::new(&own.name).style(Style::Quiet),
        };
        // A slip of the finger on a large key would cost a question.
        let place = if own.action == Action::Skip {
            take_bottom(&mut rect, KEY_HEIGHT)
        } else {
            Rect::from_min_size(rect.min + vec2(0.0, step * f32::from(row)), vec2(rect.width(), step - GAP))
        };
        if button.enabled(own.is_enabled).show_at(ui, look, place).clicked() {
            pressed = Some(own.action);
        }
    }
    if let Some(terms) = &view.terms {
        within(ui, "terms", rect, |ui| paragraph(ui, terms, Type::Small, look.colours.muted));
    } else if let (Some(race), Some(_)) = (&view.race, &view.score) {
        // The sprint's own score has its place at the top.
        race_table(ui, look, rect.shrink2(vec2(GAP, 0.0)), race, Type::Small);
    }
    pressed
}

pub fn sprint_score(ui: &Ui, look: Look, mut rect: Rect, score: &SprintScore) {
    let badges = take_bottom(&mut rect, icon_size::BADGE);
    let ink = look.colours.good.ink;
    let number = ui.painter().text(rect.center(), Align2::CENTER_CENTER, score.solved, Type::Score.font(), ink);
    describe(ui, number, "score", &score.spoken);
    for (index, tone) in score.latest.iter().enumerate() {
        let offset = (icon_size::BADGE + GAP) * (index as f32 - (score.latest.len() - 1) as f32 / 2.0);
        tone_badge(ui, look, badges.center() + vec2(offset, 0.0), *tone);
    }
}
