//! What the owl says beside the answer: a lesson's idea, or the ladder of hints.

use egui::{Align, Rect, ScrollArea, Ui, vec2};

use crate::ui::Look;
use crate::ui::theme::{GAP, INSET, MARGIN, RADIUS, Tint, Type, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Formula, announce, columns, paint_owl, paragraph, strip, tinted, within};
use crate::view::{Remark, RoundView};

/// The owl and one remark, in a row.
pub fn owl_line(ui: &mut Ui, look: Look, rect: Rect, remark: &Remark) {
    ui.painter().rect_filled(rect, RADIUS + 4.0, look.colours.accent.wash);
    let [owl, said] = columns(rect.shrink2(vec2(INSET, 0.0)), [Fixed(width::KEY), Shares(1.0)]);
    paint_owl(ui.painter(), look, owl.center(), width::KEY);
    in_a_row(ui, look, said, remark, Type::Field, 1.25 * maths::LARGE);
}

/// A lesson's idea, which has made room for the hints.
pub fn reminder(ui: &mut Ui, look: Look, rect: Rect, idea: &Remark) {
    ui.painter().rect_filled(rect, RADIUS, look.colours.accent.wash);
    in_a_row(ui, look, rect.shrink2(vec2(GAP, 0.0)), idea, Type::Small, maths::BODY);
}

fn in_a_row(ui: &mut Ui, look: Look, mut rect: Rect, remark: &Remark, style: Type, size: f32) {
    if let Some(formula) = &remark.formula {
        let formula = Formula::of(formula, size);
        let wide = (formula.typeset.width * size + MARGIN).min(0.45 * rect.width());
        let place;
        [rect, place] = columns(rect, [Shares(1.0), Fixed(wide)]);
        formula.show_at(ui, look, place, Align::Center);
    }
    strip(ui, rect, Align::Min, |ui| announce(&paragraph(ui, &remark.text, style, look.colours.text)));
}

/// The hints, or else the idea.
pub fn show(ui: &mut Ui, look: Look, rect: Rect, view: &RoundView) {
    ui.painter().rect_filled(rect, RADIUS + 4.0, look.colours.accent.wash);
    let [owl, said] = columns(rect.shrink(INSET), [Fixed(width::KEY), Shares(1.0)]);
    paint_owl(ui.painter(), look, owl.center_top() + vec2(0.0, width::KEY / 2.0), width::KEY);
    within(ui, "coaching", said, |ui| match &view.idea {
        Some(idea) if view.hints.is_empty() => {
            announce(&paragraph(ui, &idea.text, Type::Field, look.colours.text));
            if let Some(formula) = &idea.formula {
                Formula::of(formula, maths::LARGE).show_at(ui, look, ui.available_rect_before_wrap(), Align::Center);
            }
        }
        _ => {
            ui.spacing_mut().item_spacing.y = 0.0;
            // A new salt for each rung starts the list at its end, where the newest hint is.
            let area = ScrollArea::vertical().id_salt(view.hints.len()).auto_shrink(false).stick_to_bottom(true);
            area.show(ui, |ui| ladder(ui, look, &view.hints));
        }
    });
}

/// What is new stands out on a tint, and older hints recede.
fn ladder(ui: &mut Ui, look: Look, hints: &[Remark]) {
    let colours = look.colours;
    for (place, hint) in hints.iter().enumerate() {
        let is_last = place + 1 == hints.len();
        let (tint, style, size) = match hint.tone {
            Some(tone) => (tone.tint(look), Type::Field, maths::HEADING),
            None if is_last => (Tint { ink: colours.text, wash: colours.card }, Type::Field, maths::HEADING),
            None => (Tint { ink: colours.muted, wash: colours.accent.wash }, Type::Small, maths::BODY),
        };
        tinted(ui, tint, |ui| {
            announce(&paragraph(ui, &hint.text, style, tint.ink));
            if let Some(formula) = &hint.formula {
                Formula::of(formula, size).show_in_lines(ui, look);
            }
        });
        if hint.tone.is_some() && !is_last {
            ui.add_space(GAP / 2.0);
        }
    }
}
