//! The rules page. Its examples go through the referee, which supplies their values and marks their fouls.

use egui::{Align, Rect, Stroke, Ui, vec2};

use crate::editor::Building;
use crate::expr::{Expr, Spanned, equation, parse_formula};
use crate::games::{Game, Origin, RuleExample};
use crate::rules::{Question, Verdict, judge_formula};

use crate::ui::theme::{GAP, MARGIN, Type, height, icon_size, maths, width};
use crate::ui::widgets::{Formula, Tone, card, paragraph, scrolling, text, within};
use crate::ui::{Look, commands};

const ROW_HEIGHT: f32 = 96.0;

fn judged(game: Game, entry: &RuleExample, example: &str) -> Option<(Vec<Spanned>, Verdict)> {
    let formula = parse_formula(example)?;
    let question = match entry.question {
        Some(question) => Question::parse(game, question),
        None if game.has_fixed_digits() => Question::parse(game, "0"),
        None => Question::new(game, formula.nodes().filter_map(Expr::whole_number).collect(), 0),
    };
    let verdict = judge_formula(&question.ok()?, &formula);
    Some((equation(&formula, verdict.legal().and_then(|legal| legal.short_value())), verdict))
}

/// The whole page for one game of formulas. Each game keeps its own place in it.
pub fn rules_of(ui: &mut Ui, look: Look, game: Game) {
    ui.push_id(game, |ui| page(ui, look, game));
}

fn page(ui: &mut Ui, look: Look, game: Game) {
    let words = look.words;
    let colours = look.colours;
    let [about, source] = words.rules_about(game);
    scrolling(ui, |ui| {
        paragraph(ui, about, Type::Body, colours.text);
        card(ui, look, |ui| table(ui, look, game));
        paragraph(ui, source, Type::Small, colours.muted);
        text(ui, words.rules_keys(), Type::Heading, colours.text);
        card(ui, look, |ui| {
            let building =
                if Building::is_a_choice(&game.rules()) { words.rules_building() } else { words.rules_gaps() };
            paragraph(ui, building, Type::Body, colours.text);
            commands::show_for_rules(ui, look, &game.rules());
        });
    });
}

fn table(ui: &mut Ui, look: Look, game: Game) {
    let words = look.words;
    let colours = look.colours;
    let columns = |row: Rect| {
        let (rule, examples) = row.split_left_right_at_fraction(0.46);
        let (allowed, forbidden) = examples.split_left_right_at_fraction(0.52);
        [rule, allowed, forbidden].map(|column| column.with_max_x(column.right() - MARGIN))
    };
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height::LINE));
    for (tone, name, column) in [(Tone::Good, words.rules_allowed(), 1), (Tone::Bad, words.rules_forbidden(), 2)] {
        let place = columns(row)[column];
        let ink = tone.tint(look).ink;
        tone.icon().paint(ui.painter(), place.left_center() + vec2(icon_size::BODY / 2.0, 0.0), icon_size::BODY, ink);
        within(ui, &name, place.with_min_x(place.left() + width::ICON), |ui| text(ui, &name, Type::Strong, ink));
    }
    for entry in game.definition().rule_examples() {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        ui.painter().hline(row.x_range(), row.top(), Stroke::new(1.0, colours.line));
        let [rule, allowed, forbidden] = columns(row.with_min_y(row.top() + GAP));
        let text_bottom = within(ui, entry.allowed, rule.with_min_y(rule.top() + GAP), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            paragraph(ui, words.by_id(entry.text), Type::Body, colours.text);
            if let Some(question) = entry.question.and_then(|question| question.split(" =").next()) {
                text(ui, words.rules_with_digits(question), Type::Small, colours.muted);
            }
            if entry.origin == Origin::Ruling {
                text(ui, words.rules_ruling(), Type::Small, colours.accent.ink);
            }
            ui.min_rect().bottom()
        });
        ui.add_space((text_bottom - row.bottom()).max(0.0));
        for (place, example) in
            [(allowed, Some(entry.allowed)), (forbidden, entry.forbidden.map(|(example, _)| example))]
        {
            if let Some((tokens, verdict)) = example.and_then(|example| judged(game, entry, example)) {
                Formula::new(&tokens, maths::BODY).foul(verdict.span()).show_at(ui, look, place, Align::Min);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_referee_agrees_with_every_example_in_every_game_that_shows_it() {
        for &game in Game::ALL {
            for entry in game.definition().rule_examples() {
                let verdict = |example| judged(game, entry, example).unwrap().1;
                assert!(verdict(entry.allowed).legal().is_some(), "{}", entry.allowed);
                assert!(
                    entry.forbidden.is_none_or(|(example, code)| verdict(example).code() == code),
                    "{}",
                    entry.allowed
                );
            }
        }
    }
}
