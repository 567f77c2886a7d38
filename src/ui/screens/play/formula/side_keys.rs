//! What stands left of the board: the keys for a hint and for giving up, and the score of a sprint.

use egui::{Align2, Rect, Ui, vec2};

use super::Action;
use crate::course::Help;
use crate::practice::{Conditions, FormulaRound, RoundPhase, Run};
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type, icon_size};
use crate::ui::widgets::{Button, Icon, Style, attempt_badge, describe, paragraph, take_bottom, within};

const LATEST_SHOWN: usize = 3;

pub fn show(ui: &mut Ui, look: Look, mut rect: Rect, round: &FormulaRound) -> Option<Action> {
    let (words, is_open) = (look.words, matches!(round.phase(), RoundPhase::Playing | RoundPhase::Copying(_)));
    if round.conditions() != Conditions::Practice {
        let skip = Button::new(words.play_skip()).command(Command::Skip).enabled(is_open);
        let is_skipped = skip.show_at(ui, look, take_bottom(&mut rect, KEY_HEIGHT)).clicked();
        if round.conditions() == Conditions::Contest {
            within(ui, "terms", rect, |ui| paragraph(ui, words.mock_beside(), Type::Small, look.colours.muted));
        }
        return is_skipped.then_some(Action::GiveUp);
    }
    let name = if round.guide().is_some() { words.hints_next() } else { words.hints_first() };
    let hint = Button::new(name).keyed("hint").icon(Icon::Bulb).command(Command::Hint).style(Style::Soft);
    let mut keys = Vec::new();
    if round.help() != Help::Guided {
        keys.push((hint.enabled(round.can_hint()), Command::Hint.into()));
    }
    if round.may_be_called() {
        let call = Button::new(words.play_no_solution()).command(Command::NoSolution);
        keys.push((call.enabled(is_open), Command::NoSolution.into()));
    }
    // Where a hint shows every move, nobody is stuck.
    if !round.hints_by_pointing() && round.help() != Help::Guided {
        keys.push((Button::new(words.play_give_up()).style(Style::Quiet).enabled(is_open), Action::GiveUp));
    }
    let (step, mut pressed) = ((rect.height() + GAP) / keys.len() as f32, None);
    for (row, (button, action)) in (0_u8..).zip(keys) {
        let place = Rect::from_min_size(rect.min + vec2(0.0, step * f32::from(row)), vec2(rect.width(), step - GAP));
        pressed = pressed.or(button.show_at(ui, look, place).clicked().then_some(action));
    }
    pressed
}

pub fn sprint_score(ui: &Ui, look: Look, mut rect: Rect, run: &Run) {
    let (badges, ink) = (take_bottom(&mut rect, icon_size::BADGE), look.colours.good.ink);
    let score = ui.painter().text(rect.center(), Align2::CENTER_CENTER, run.solved(), Type::Score.font(), ink);
    describe(ui, score, "score", &look.words.play_solved(run.solved()));
    let latest = &run.attempts[run.attempts.len().saturating_sub(LATEST_SHOWN)..];
    for (index, reviewed) in latest.iter().enumerate() {
        let offset = (icon_size::BADGE + GAP) * (index as f32 - (latest.len() - 1) as f32 / 2.0);
        attempt_badge(ui, look, badges.center() + vec2(offset, 0.0), &reviewed.attempt);
    }
}
