//! The ladder of hints beside the board.

use egui::{Rect, ScrollArea, Ui, vec2};

use super::Action;
use crate::coach::Hint;
use crate::coach::Prospect;
use crate::expr::Spanned;
use crate::practice::{FormulaRound, RoundPhase};
use crate::ui::Look;
use crate::ui::commands::Command;
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, Tint, Type, maths};

use crate::ui::widgets::{
    Button, Formula, Icon, Style, announce, paint_card, paragraph, take_bottom, text, tinted, within,
};

pub fn show(ui: &mut Ui, look: Look, rect: Rect, round: &FormulaRound) -> Option<Action> {
    let (words, colours) = (look.words, look.colours);
    let give_up = rect.with_min_y(rect.bottom() - KEY_HEIGHT);
    let mut card = rect.with_max_y(give_up.top() - GAP / 2.0);
    let call = round.may_be_called().then(|| take_bottom(&mut card, KEY_HEIGHT));
    let ask = card.shrink(GAP).with_min_y(card.bottom() - GAP - KEY_HEIGHT);
    let has_hints = round.guide().is_some();
    paint_card(ui, look, card);
    let margin = if has_hints { vec2(GAP, GAP) } else { CARD_PADDING };
    within(ui, "hints", card.shrink2(margin).with_max_y(ask.top() - GAP), |ui| {
        if has_hints {
            ui.spacing_mut().item_spacing.y = 0.0;
            // A new salt for each rung starts the list at its end, where the newest hint is.
            let area = ScrollArea::vertical().id_salt(round.hints().count()).auto_shrink(false).stick_to_bottom(true);
            area.show(ui, |ui| ladder(ui, look, round));
        } else {
            text(ui, words.hints_title(), Type::Strong, colours.text);
            paragraph(ui, words.hints_empty(), Type::Body, colours.muted);
            paragraph(ui, words.help_costs(), Type::Small, colours.muted);
        }
    });
    let name = if has_hints { words.hints_next() } else { words.hints_first() };
    let button = Button::new(name)
        .keyed("hint")
        .icon(Icon::Bulb)
        .command(Command::Hint)
        .style(Style::Soft)
        .enabled(round.can_hint());
    let is_asked = button.show_at(ui, look, ask).clicked();
    let is_open = matches!(round.phase(), RoundPhase::Playing | RoundPhase::Copying(_));
    let button = Button::new(words.play_no_solution()).icon(Icon::Cross).command(Command::NoSolution).enabled(is_open);
    if call.is_some_and(|call| button.show_at(ui, look, call).clicked()) {
        return Some(Command::NoSolution.into());
    }
    let is_given_up =
        is_open && Button::new(words.play_give_up()).style(Style::Quiet).show_at(ui, look, give_up).clicked();
    is_asked.then_some(Command::Hint.into()).or(is_given_up.then_some(Action::GiveUp))
}

fn ladder(ui: &mut Ui, look: Look, round: &FormulaRound) {
    let (Some(guide), words, colours) = (round.guide(), look.words, look.colours) else { return };
    let newest = round.hints().last().map(Hint::rung);
    let start = guide.start.as_ref();
    if let Some(start) =
        start.filter(|start| start.formula == guide.lead.solution().formula && start.prospect == Prospect::LeadsOn)
    {
        return entry(ui, look, Some(colours.good), words.hint_finished(), &start.formula.tokens());
    }
    for hint in round.hints() {
        let is_newest = Some(hint.rung()) == newest;
        // What is said of the pupil's work stands by the newest hint, where they are looking.
        if let Some(start) = start.filter(|_| is_newest) {
            let tint = match start.prospect {
                Prospect::LeadsOn => colours.good,
                Prospect::LeadsOnAlone => colours.warning,
                Prospect::DeadEnd(_) => colours.bad,
            };
            entry(
                ui,
                look,
                Some(tint),
                words.prospect(start.prospect, round.question().target()),
                &start.formula.tokens(),
            );
            ui.add_space(GAP / 2.0);
        }
        let (message, tokens) = words.hint(hint, guide, round.question());
        entry(ui, look, is_newest.then_some(colours.accent), message, &tokens);
    }
}

/// Words over a formula. What is new stands out on a tint, and older hints recede.
fn entry(ui: &mut Ui, look: Look, tint: Option<Tint>, message: String, tokens: &[Spanned]) {
    let older = Tint { ink: look.colours.muted, wash: look.colours.card };
    let (style, size) = if tint.is_some() { (Type::Body, maths::BODY) } else { (Type::Small, maths::SMALL) };
    let tint = tint.unwrap_or(older);
    tinted(ui, tint, |ui| {
        announce(&paragraph(ui, message, style, tint.ink));
        if !tokens.is_empty() {
            Formula::new(tokens, size).show_in_lines(ui, look);
        }
    });
}
