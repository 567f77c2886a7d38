//! What stands under a digit-splitting puzzle after the bell: a hint, and then the plan move by move.

use egui::{Rect, Ui};

use super::writing::{bold, part, plain};
use crate::classroom::Reveal;
use crate::i18n::path_text;
use crate::practice::Path;
use crate::rules::Question;
use crate::split::Plan;
use crate::ui::Look;

const FULL: [f32; 2] = [0.0, 1.0];

pub fn paint(ui: &Ui, look: Look, rect: Rect, question: &Question, plan: Option<&Plan>, reveal: Reveal) {
    let (words, colours, unit) = (look.words, look.colours, rect.height());
    let Some(plan) = plan else {
        return bold(0.11 * unit, colours.warning.ink).write(
            ui,
            rect,
            &words.tile_impossible(question.goal().to_string()),
        );
    };
    let mut path = Path::new(question.board(), plan.moves());
    let (tint, headline, detail) = match reveal {
        Reveal::Hint => {
            let idea = plan.first_work().map_or_else(|| words.tile_hint_free(), |work| words.next_idea(work));
            (colours.accent, idea, words.par_of(plan))
        }
        Reveal::Steps(count) => {
            path.go_to(count);
            let last = path.moves().last().map(|step| words.tile_move(*step)).unwrap_or_default();
            (colours.accent, last, path_text(&path.all_boards()[..=path.place()]))
        }
        Reveal::Answer | Reveal::Ways => (colours.good, words.works_of(plan), path_text(path.all_boards())),
    };
    let card = part(rect, FULL, [0.0, 0.46]);
    ui.painter().rect_filled(card, 0.06 * unit, tint.wash);
    bold(0.17 * unit, tint.ink).write(ui, card.shrink(0.04 * unit), &headline);
    plain(0.12 * unit, colours.text).write(ui, part(rect, FULL, [0.5, 1.0]), &detail);
}
