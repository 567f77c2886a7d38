//! The ladder of hints beside the board.

use egui::{Rect, ScrollArea, Ui, vec2};

use super::Action;
use crate::coach::Hint;
use crate::expr::Spanned;
use crate::practice::{Phase, Round};
use crate::ui::Look;
use crate::ui::keyboard::Command;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type};
use crate::ui::widgets::{Button, Formula, Icon, Style, paint_card, paragraph, text, within};

pub fn show(ui: &mut Ui, look: Look, rect: Rect, round: &Round) -> Option<Action> {
    let (words, colours) = (look.words, look.colours);
    let give_up = rect.with_min_y(rect.bottom() - KEY_HEIGHT);
    let card = rect.with_max_y(give_up.top() - GAP / 2.0);
    let ask = card.shrink(GAP).with_min_y(card.bottom() - GAP - KEY_HEIGHT);
    let has_hints = round.guide().is_some();
    paint_card(ui, look, card);
    within(ui, "hints", card.shrink2(vec2(MARGIN, 12.0)).with_max_y(ask.top() - GAP), |ui| {
        if has_hints {
            // A new salt for each rung starts the list at its end, where the newest hint is.
            let area = ScrollArea::vertical().id_salt(round.hints().count()).auto_shrink(false).stick_to_bottom(true);
            area.show(ui, |ui| ladder(ui, look, round));
        } else {
            text(ui, words.hints_title(), Type::Strong, colours.text);
            paragraph(ui, words.hints_empty(), Type::Body, colours.muted);
        }
    });
    let name = if has_hints { words.hints_next() } else { words.hints_first() };
    let button =
        Button::new(name).keyed("hint").icon(Icon::Bulb).shortcut("H").style(Style::Soft).enabled(round.can_hint());
    let is_asked = button.show_at(ui, look, ask).clicked();
    let is_open = matches!(round.phase(), Phase::Playing | Phase::Copying(_));
    let is_given_up =
        is_open && Button::new(words.play_give_up()).style(Style::Quiet).show_at(ui, look, give_up).clicked();
    is_asked.then_some(Action::Command(Command::Hint)).or(is_given_up.then_some(Action::GiveUp))
}

fn ladder(ui: &mut Ui, look: Look, round: &Round) {
    let (words, colours) = (look.words, look.colours);
    let start = round.guide().and_then(|guide| guide.start.as_ref());
    let captioned = |ui: &mut Ui, caption: String, colour, tokens: &[Spanned]| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            paragraph(ui, caption, Type::Small, colour);
            Formula::new(tokens, 22.0).show(ui, look);
        });
    };
    let newest = round.hints().last().map(Hint::rung);
    for hint in round.hints() {
        let is_newest = Some(hint.rung()) == newest;
        // What is said of the pupil's own work stands by the newest hint, where they are looking.
        if let Some(start) = start.filter(|_| is_newest) {
            let (caption, tint) = match start.leads_on {
                true => (words.hint_start_leads_on(), colours.good),
                false => (words.hint_start_dead_end(), colours.bad),
            };
            captioned(ui, caption, tint.ink, &start.formula.tokens());
        }
        let (style, ink) = if is_newest { (Type::Strong, colours.text) } else { (Type::Small, colours.muted) };
        match hint {
            Hint::Reach(reach) => drop(paragraph(ui, words.reach(*reach, round.question().target()), style, ink)),
            Hint::Idea(idea) => drop(paragraph(ui, words.idea(idea), style, ink)),
            Hint::Step(step) => {
                let caption = if start.is_some_and(|start| start.leads_on) {
                    words.hint_next_step()
                } else {
                    words.hint_first_step()
                };
                captioned(ui, caption, colours.muted, &step.tokens());
            }
            Hint::Shape(shape) => captioned(ui, words.hint_shape(), colours.muted, shape),
            Hint::Answer(answer) => captioned(ui, words.hint_answer(), colours.muted, &answer.tokens()),
        }
    }
}
