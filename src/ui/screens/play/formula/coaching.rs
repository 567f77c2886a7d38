//! What the owl says beside the answer: a lesson's idea, and the ladder of hints.

use egui::{Align, Rect, ScrollArea, Ui, vec2};

use crate::coach::{Hint, Prospect};
use crate::course::{Help, NextMove};
use crate::editor::Steps;
use crate::expr::{Spanned, Token, equation};
use crate::practice::{Exercise, FormulaRound};
use crate::ui::Look;
use crate::ui::theme::{GAP, INSET, RADIUS, Tint, Type, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Formula, announce, columns, paint_owl, paragraph, tinted, within};

fn has_hints(round: &FormulaRound) -> bool {
    round.guide().is_some() && !round.hints_by_pointing()
}

pub fn has_something_to_say(round: &FormulaRound) -> bool {
    has_hints(round) || round.help() != Help::None
}

pub fn show(ui: &mut Ui, look: Look, rect: Rect, round: &FormulaRound) {
    ui.painter().rect_filled(rect, RADIUS + 4.0, look.colours.accent.wash);
    let [owl, said] = columns(rect.shrink(INSET), [Fixed(width::KEY), Shares(1.0)]);
    paint_owl(ui.painter(), owl.center_top() + vec2(0.0, width::KEY / 2.0), width::KEY);
    within(ui, "coaching", said, |ui| match round.exercise() {
        Some(exercise) if !has_hints(round) => idea(ui, look, round, exercise),
        _ => {
            ui.spacing_mut().item_spacing.y = 0.0;
            // A new salt for each rung starts the list at its end, where the newest hint is.
            let area = ScrollArea::vertical().id_salt(round.hints().count()).auto_shrink(false).stick_to_bottom(true);
            area.show(ui, |ui| ladder(ui, look, round));
        }
    });
}

/// One line, over as much of the answer as the help allows.
fn idea(ui: &mut Ui, look: Look, round: &FormulaRound, exercise: &Exercise) {
    let (words, answer) = (look.words, exercise.model.solution());
    let is_under_way = exercise.help == Help::Guided && !round.workings().is_empty() && !round.hints_by_pointing();
    let story = exercise.model.plan().filter(|plan| is_under_way && plan.first.landmark().is_some());
    let tiles = round.workings().steps().map(Steps::tiles).unwrap_or_default();
    let line = match (&tiles[..], story) {
        ([last], _) if round.pointed_move() == Some(NextMove::Undo) => {
            format!(
                "{}\n{}",
                words.course_missed(last.to_string(), round.question().target()),
                words.lesson_idea(exercise.lesson)
            )
        }
        (_, Some(plan)) => words.story_line(plan),
        (_, None) => words.lesson_idea(exercise.lesson),
    };
    announce(&paragraph(ui, line, Type::Field, look.colours.text));
    let blanked = |spanned: Spanned| if let Token::Number(_) = spanned.token { Token::Blank.into() } else { spanned };
    let tokens = match exercise.help {
        _ if round.shown(round.question().numbers().len(), look.now) < 1.0 => return,
        Help::Guided => equation(&answer.formula, Some(answer.value)),
        Help::Shape => answer.formula.tokens().into_iter().map(blanked).collect(),
        Help::Idea | Help::None => return,
    };
    let size = if round.hints_by_pointing() { 1.4 * maths::LARGE } else { maths::LARGE };
    Formula::new(&tokens, size).show_at(ui, look, ui.available_rect_before_wrap(), Align::Center);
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
        entry(ui, look, is_newest.then_some(Tint { ink: colours.text, wash: colours.card }), message, &tokens);
    }
}

/// Words over a formula. What is new stands out on a tint, and older hints recede.
fn entry(ui: &mut Ui, look: Look, tint: Option<Tint>, message: String, tokens: &[Spanned]) {
    let older = Tint { ink: look.colours.muted, wash: look.colours.accent.wash };
    let (style, size) = if tint.is_some() { (Type::Field, maths::HEADING) } else { (Type::Small, maths::BODY) };
    let tint = tint.unwrap_or(older);
    tinted(ui, tint, |ui| {
        announce(&paragraph(ui, message, style, tint.ink));
        if !tokens.is_empty() {
            Formula::new(tokens, size).show_in_lines(ui, look);
        }
    });
}
