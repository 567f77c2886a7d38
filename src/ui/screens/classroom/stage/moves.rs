//! What stands under a digit-splitting puzzle after the bell: a hint, and then the plan move by move.

use egui::{Rect, Ui};

use super::writing::{bold, part, plain};
use crate::classroom::{Reveal, Teaching};
use crate::i18n::path_text;
use crate::practice::Path;
use crate::rules::Question;
use crate::solver::split::SplitPlan;
use crate::ui::Look;

const FULL: [f32; 2] = [0.0, 1.0];

pub fn paint(ui: &Ui, look: Look, rect: Rect, question: &Question, plan: Option<&SplitPlan>, reveal: Reveal) {
    let words = look.words;
    let colours = look.colours;
    let unit = rect.height();
    let Some(plan) = plan else {
        return bold(0.11 * unit, colours.warning.ink).write(
            ui,
            rect,
            &words.split_impossible(question.goal().to_string()),
        );
    };
    let mut path = Path::new(question.board(), plan.moves());
    let (tint, headline, detail) = match reveal {
        Reveal::Hint => {
            let idea = plan
                .first_calculation()
                .map_or_else(|| words.split_hint_free(), |calculation| words.next_idea(calculation));
            (colours.accent, idea, words.par_of(plan))
        }
        Reveal::Steps(count) => {
            path.go_to(count);
            let last = path.moves().last().map(|step| words.split_move(*step)).unwrap_or_default();
            (colours.accent, last, path_text(&path.all_boards()[..=path.place()]))
        }
        Reveal::Answer | Reveal::Ways => (colours.good, words.calculations_of(plan), folded(plan, &path)),
    };
    let card = part(rect, FULL, [0.0, 0.46]);
    ui.painter().rect_filled(card, 0.06 * unit, tint.wash);
    bold(0.17 * unit, tint.ink).write(ui, card.shrink(0.04 * unit), &headline);
    plain(0.12 * unit, colours.text).write(ui, part(rect, FULL, [0.5, 1.0]), &detail);
}

/// A long plan shows only where each stage ends, and a very long one only the first few and the last.
fn folded(plan: &SplitPlan, path: &Path) -> String {
    const MOST_STAGES: usize = 7;
    let boards = path.all_boards();
    if path.all_moves().len() <= Teaching::MOST_MOVES_ONE_BY_ONE {
        return path_text(boards);
    }
    let starts = plan.stages.iter().scan(0, |place, stage| Some(std::mem::replace(place, *place + stage.moves.len())));
    format!(
        "{} → … → {}",
        path_text(starts.take(MOST_STAGES).filter_map(|place| boards.get(place))),
        path_text(boards.last())
    )
}
