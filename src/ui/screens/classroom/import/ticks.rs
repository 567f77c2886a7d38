//! The classes that a file holds, each with a tick.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Rect, Ui};

use super::table::ImportTable;
use crate::classroom::classes::class_order;
use crate::classroom::tidy_name;
use crate::exchange::import::{ImportError, Item};
use crate::i18n::Words;
use crate::ui::Look;
use crate::ui::theme::{ROW_PADDING, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{FIELD_HEIGHT, Icon, Style, captioned_name, columns, list, pressable, take_top, two_lines};

#[derive(Default)]
pub struct Ticks {
    unticked: BTreeSet<String>,
    /// For the pupils whose class the file does not name.
    unnamed: Option<String>,
}

fn class_of(item: &Item) -> &str {
    if let Item::Entrant(listed) = item { &listed.class } else { "" }
}

impl Ticks {
    /// Beside real lists, a sheet of notes starts without a tick.
    pub fn of(tables: &[Result<ImportTable, ImportError>]) -> Self {
        let (lists, notes): (Vec<_>, Vec<_>) = tables.iter().flatten().partition(|table| table.is_plainly_a_list());
        let notes = if lists.is_empty() { Vec::new() } else { notes };
        let notes = notes.into_iter().flat_map(ImportTable::items);
        Self { unticked: notes.map(|item| class_of(item).to_owned()).collect(), unnamed: None }
    }

    /// The class of the pupils whose class the file does not name.
    pub fn unnamed(&self, words: Words) -> String {
        let name = tidy_name(self.unnamed.as_deref().unwrap_or_default());
        if name.is_empty() { words.without_breaks().class_default_name() } else { name }
    }

    pub fn has(&self, item: &Item) -> bool {
        !self.unticked.contains(class_of(item))
    }

    /// A click on a class turns to its `sheet`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        mut side: Rect,
        tables: &[Result<ImportTable, ImportError>],
        sheet: &mut usize,
        suggested: String,
    ) {
        let words = look.words;
        let unnamed = self.unnamed.get_or_insert(suggested);
        // The first sheet of each, whether that has bad rows, and its size.
        let mut classes: BTreeMap<&str, (usize, bool, usize)> = BTreeMap::new();
        for (index, table) in tables.iter().enumerate().filter_map(|(index, table)| Some((index, table.as_ref().ok()?)))
        {
            let has_bad_rows = table.has_bad_rows();
            for item in table.items() {
                classes.entry(class_of(item)).or_insert((index, has_bad_rows, 0)).2 += 1;
            }
        }
        if classes.contains_key("") {
            captioned_name(ui, look, take_top(&mut side, FIELD_HEIGHT), unnamed, &words.import_class_name());
        }
        let unnamed = self.unnamed(words);
        let mut classes = Vec::from_iter(classes);
        classes.sort_by(|(a, _), (b, _)| class_order(Some(a), Some(b)));
        list(ui, look, "ticks", side, classes.len(), None, |ui, index, row| {
            let (class, (own_sheet, has_bad_rows, size)) = classes[index];
            let name = if class.is_empty() { &unnamed } else { class };
            let is_ticked = !self.unticked.contains(class);
            let (response, ink) = pressable(
                ui,
                look,
                row.shrink(1.0),
                ui.scope_id().with("tick"),
                name,
                if is_ticked { Style::Selected } else { Style::Quiet },
            );
            if response.clicked() && !self.unticked.remove(class) {
                self.unticked.insert(class.to_owned());
            }
            *sheet = if response.clicked() { own_sheet } else { *sheet };
            let [tick, text] = columns(row.shrink2(ROW_PADDING), [Fixed(width::ICON), Shares(1.0)]);
            if is_ticked {
                let (icon, ink) = if has_bad_rows { (Icon::Alert, look.colours.bad.ink) } else { (Icon::Tick, ink) };
                icon.paint(ui.painter(), tick.center(), icon_size::BODY, ink);
            }
            two_lines(ui, look, text, name, &words.count_pupils(size));
        });
    }
}
