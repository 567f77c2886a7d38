//! Every key that does something, in lists.

use egui::{Ui, vec2};

use super::Look;
use super::screens::stage_keys;
use super::theme::{GAP, Type};
use super::widgets::{paragraph, text};
use crate::editor::Symbol;
use crate::expr::BinaryOp;
use crate::games::Game;
use crate::games::Rules;
use crate::i18n::Words;

const KEY_WIDTH: f32 = 132.0;

/// The keys, and what they do.
pub type Shortcut = (String, String);

fn owned<const N: usize>(list: [(&str, String); N]) -> Vec<Shortcut> {
    list.map(|(keys, name)| (keys.to_owned(), name)).into()
}

/// The signs whose key cannot be guessed, of those that `is_wanted`.
fn writing(words: Words, is_wanted: impl Fn(&Symbol) -> bool) -> Vec<Shortcut> {
    let signs = [BinaryOp::Multiply, BinaryOp::Divide, BinaryOp::Power].map(Symbol::Binary);
    let others = [Symbol::SquareRoot, Symbol::Root, Symbol::Factorial, Symbol::Sum, Symbol::Variable, Symbol::Join];
    let next_slot = is_wanted(&Symbol::Root).then(|| ("→  ,".to_owned(), words.rules_keys_next_slot()));
    let symbols = signs.into_iter().chain(others).filter(is_wanted);
    symbols
        .filter_map(|symbol| Some((symbol.shortcut()?.to_uppercase().to_string(), words.symbol(symbol, &[]))))
        .chain(next_slot)
        .collect()
}

fn in_a_round(words: Words) -> Vec<Shortcut> {
    owned([
        ("Enter", words.play_hand_in()),
        (&super::keyboard::HINT_KEY.to_uppercase(), words.hints_first()),
        ("Esc", words.play_pause()),
        ("Shift ← →", words.rules_keys_select()),
        ("Ctrl A", words.key_select_all()),
        ("Ctrl Z / Y", format!("{} / {}", words.key_undo(), words.key_redo())),
        ("Ctrl C / V", format!("{} / {}", words.key_copy(), words.key_paste())),
        ("Ctrl Backspace", words.key_clear()),
    ])
}

/// The keys of a round in one game, in two columns.
pub fn of_game(ui: &mut Ui, look: Look, rules: &Rules) {
    ui.columns_const(|[left, right]| {
        list(left, look, &writing(look.words, |symbol| symbol.is_allowed(rules)));
        list(right, look, &in_a_round(look.words));
    });
}

/// All of them, under headings, in as many columns as there is room for.
pub fn all(ui: &mut Ui, look: Look) {
    let words = look.words;
    let everywhere = owned([
        ("F1", words.settings_keys()),
        ("Tab / Shift Tab", words.keys_move_focus()),
        ("← ↑ ↓ →", words.keys_move_beside()),
        ("Enter", words.keys_main_button()),
        ("Ctrl 1–7", words.keys_tabs()),
        ("1  2  3", words.keys_level()),
        ("Ctrl + / − / 0", words.settings_zoom()),
        ("PgUp / PgDn", words.keys_scroll()),
    ]);
    let some_rounds = owned([
        (super::keyboard::SKIP_KEY.name(), words.keys_skip()),
        (&super::keyboard::CALL_KEY.to_string(), words.keys_no_solution()),
        ("A", words.keys_last_result()),
        ("Space", words.keys_end_step()),
    ]);
    let splitting = owned([
        ("S", words.tile_split()),
        ("J", words.tile_join()),
        ("R", words.keys_restart()),
        ("Backspace", words.key_undo()),
        ("← →", words.keys_replay()),
    ]);
    let review = owned([("← →", words.keys_browse()), ("Ctrl Z", words.keys_undelete())]);
    let marking = owned([
        ("Space  +", words.mark_exact()),
        ("X  *", words.mark_wrong()),
        ("0–9, Enter", words.marking_field()),
        ("O", words.marking_overrule()),
        ("Delete", words.mark_none()),
        ("↑ ↓ ← →", words.keys_marking_move()),
        ("Ctrl Z / Y", format!("{} / {}", words.key_undo(), words.key_redo())),
    ]);
    let [stage, clicker, calling] = stage_keys(words);
    let round = [in_a_round(words), some_rounds].concat();
    let pupils = vec![
        (words.keys_everywhere(), everywhere),
        (words.keys_round(), round),
        (words.keys_signs(), writing(words, |_| true)),
        (words.nav_review(), review),
    ];
    let others = vec![
        (words.desk_stage(), stage),
        (words.keys_clicker(), clicker),
        (words.keys_calling(), calling),
        (words.desk_marking(), marking),
        (words.game(Game::Split), splitting),
    ];
    ui.columns(if ui.available_width() > 700.0 { 2 } else { 1 }, |columns| {
        for (side, groups) in [pupils, others].into_iter().enumerate() {
            let ui = &mut columns[side % columns.len()];
            for (title, shortcuts) in groups {
                text(ui, title, Type::Heading, look.colours.text);
                list(ui, look, &shortcuts);
                ui.add_space(GAP);
            }
        }
    });
}

fn list(ui: &mut Ui, look: Look, shortcuts: &[Shortcut]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
        for (keys, name) in shortcuts {
            ui.horizontal_top(|ui| {
                let used = paragraph(ui, keys, Type::Strong, look.colours.accent.ink).rect.width();
                ui.add_space((KEY_WIDTH - used).max(GAP));
                paragraph(ui, name, Type::Body, look.colours.text);
            });
        }
    });
}
