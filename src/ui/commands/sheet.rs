//! Lists of keys: the F1 sheet, and the short list on a page of rules.

use egui::{Ui, vec2};

use super::chord::{Chord, label};
use super::table::TABLE;
use super::{Command, Offered};
use crate::editor::Symbol;
use crate::games::Rules;
use crate::ui::Look;
use crate::ui::theme::{GAP, Type};
use crate::ui::widgets::{card, paragraph, text};

const KEY_WIDTH: f32 = 140.0;
const NARROWEST_COLUMN: f32 = 350.0;

/// The keys, and what they do.
type Line = (Vec<Chord>, String);

fn every_command() -> impl Iterator<Item = Command> {
    TABLE.iter().flat_map(|group| &group.rows).map(|row| row.command)
}

/// The signs of these rules that have a key worth telling.
pub fn writing_commands(rules: &Rules) -> Vec<Command> {
    let is_wanted = |command: &Command| match command {
        Command::Sign(symbol) => symbol.is_allowed(rules),
        Command::NextSlot => Symbol::Root.is_allowed(rules),
        _ => false,
    };
    every_command().filter(is_wanted).collect()
}

/// Neighbours with one name share a line.
fn lines(named: impl IntoIterator<Item = (Command, String)>) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (command, name) in named {
        match lines.last_mut() {
            Some((chords, last)) if *last == name => chords.extend(command.chords()),
            _ => lines.push((command.chords().into(), name)),
        }
    }
    lines
}

fn named(look: Look, commands: impl IntoIterator<Item = Command>) -> impl Iterator<Item = (Command, String)> {
    commands.into_iter().map(move |command| (command, command.name(look.words)))
}

/// The keys of a round in one game, in two columns.
pub fn show_for_rules(ui: &mut Ui, look: Look, rules: &Rules) {
    use Command::{Back, Clear, Confirm, Hint, Redo, SelectLeft, SelectRight, Undo};
    let main = [(Confirm, look.words.play_hand_in()), (Back, look.words.play_pause())];
    let round = main.into_iter().chain(named(look, [Hint, SelectLeft, SelectRight, Undo, Redo, Clear]));
    ui.columns_const(|[left, right]| {
        list(left, look, &lines(named(look, writing_commands(rules))));
        list(right, look, &lines(round));
    });
}

/// Enter and Esc go by their buttons' names. The other keys of every screen are left to their own group.
fn on_this_screen(look: Look, Offered(offered): &Offered) -> Vec<Line> {
    let is_everywhere =
        |command| TABLE.first().is_some_and(|group| group.rows.iter().any(|row| row.command == command));
    let name = |command: Command| {
        let (_, button) = offered.iter().find(|(own, _)| *own == command)?;
        match command {
            Command::Confirm | Command::Back => button.clone(),
            Command::Level(_) => Some(command.name(look.words)),
            _ => (!is_everywhere(command)).then(|| command.name(look.words)),
        }
    };
    lines(every_command().filter_map(|command| Some((command, name(command)?))))
}

/// The keys of the screen under the sheet, and then all keys.
pub fn show_all(ui: &mut Ui, look: Look, offered: &Offered) {
    let count = if ui.available_width() > 2.0 * NARROWEST_COLUMN { 2 } else { 1 };
    let own = on_this_screen(look, offered);
    if !own.is_empty() {
        card(ui, look, |ui| {
            text(ui, look.words.keys_this_screen(), Type::Heading, look.colours.text);
            ui.columns(count, |columns| {
                for (ui, part) in columns.iter_mut().zip(own.chunks(own.len().div_ceil(count))) {
                    list(ui, look, part);
                }
            });
        });
    }
    ui.columns(count, |columns| {
        for group in TABLE.iter() {
            let Some(ui) = columns.iter_mut().min_by_key(|ui| ui.cursor().top() as i32) else { return };
            text(ui, (group.title)(look.words), Type::Heading, look.colours.text);
            list(ui, look, &lines(named(look, group.rows.iter().map(|row| row.command))));
            ui.add_space(GAP);
        }
    });
}

fn list(ui: &mut Ui, look: Look, lines: &[Line]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
        for (chords, name) in lines {
            ui.horizontal_top(|ui| {
                let used = paragraph(ui, label(chords), Type::Strong, look.colours.accent.ink).rect.width();
                ui.add_space((KEY_WIDTH - used).max(GAP));
                paragraph(ui, name, Type::Body, look.colours.text);
            });
        }
    });
}
