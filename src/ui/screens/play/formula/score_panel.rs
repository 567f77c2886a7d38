//! What stands beside the board in a contest or a sprint, where there are no hints.

use egui::{Align2, Rect, Ui, vec2};

use super::Action;
use crate::practice::{Conditions, FormulaRound, RoundPhase, Run};
use crate::ui::commands::Command;
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, Type, icon_size};

use crate::ui::Look;
use crate::ui::widgets::{Button, attempt_badge, describe, paint_card, paragraph, take_bottom, text, within};

const BADGE_STEP: f32 = icon_size::BADGE + GAP;
const LATEST_SHOWN: usize = 5;

pub fn show(ui: &mut Ui, look: Look, mut rect: Rect, round: &FormulaRound, run: &Run) -> Option<Action> {
    let (words, colours, button) = (look.words, look.colours, take_bottom(&mut rect, KEY_HEIGHT));
    paint_card(ui, look, rect);
    let is_contest = round.conditions() == Conditions::Contest;
    within(ui, "score", rect.shrink2(CARD_PADDING), |ui| {
        text(ui, if is_contest { words.mock_title() } else { words.figure_solved() }, Type::Strong, colours.text);
        if is_contest {
            paragraph(ui, words.mock_beside(), Type::Body, colours.muted);
        }
    });
    if !is_contest {
        let (middle, font) = (rect.center() - vec2(0.0, 2.0 * GAP), Type::Score.font());
        let score = ui.painter().text(middle, Align2::CENTER_CENTER, run.solved(), font, colours.accent.ink);
        describe(ui, score, "score", &words.play_solved(run.solved()));
        let latest = &run.attempts[run.attempts.len().saturating_sub(LATEST_SHOWN)..];
        for (index, reviewed) in latest.iter().enumerate() {
            let offset = BADGE_STEP * (index as f32 - (latest.len() - 1) as f32 / 2.0);
            attempt_badge(ui, look, rect.center_bottom() + vec2(offset, -BADGE_STEP), &reviewed.attempt);
        }
    }
    let is_open = matches!(round.phase(), RoundPhase::Playing | RoundPhase::Copying(_));
    let skip = Button::new(words.play_skip()).command(Command::Skip).enabled(is_open);
    skip.show_at(ui, look, button).clicked().then_some(Action::GiveUp)
}
