//! The row of menus that narrows the history.

use egui::{Rect, Ui};

use crate::coach::{Filter, Scope, Technique, Verdicts};
use crate::games::{Game, Rules};
use crate::ui::Look;
use crate::ui::theme::width;
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Icon, columns, menu};

/// `groups` are the games and sizes that have been played.
pub fn show(ui: &mut Ui, look: Look, rect: Rect, filter: &mut Filter, groups: &[(Game, usize)]) {
    let words = look.words;
    let widths = [Shares(1.05), Shares(0.8), Shares(1.15), Shares(1.6), Shares(1.35), Fixed(width::KEY)];
    let [game, size, verdicts, technique, days, star] = columns(rect, widths);
    choose(ui, look, game, words.filter_game(), &mut filter.scope, Scope::all(), |scope| words.scope(*scope));
    let sizes = (1..=Rules::MOST_NUMBERS)
        .filter(|size| (4..=5).contains(size) || groups.iter().any(|(_, played)| played == size));
    choose(ui, look, size, words.home_digits(), &mut filter.size, sizes, |size| words.home_digits_count(*size));
    choose(ui, look, verdicts, words.filter_result(), &mut filter.verdicts, Verdicts::ALL, |kind| {
        words.verdicts(*kind)
    });
    choose(ui, look, technique, words.filter_technique(), &mut filter.technique, Technique::ALL, |technique| {
        words.technique(*technique)
    });
    let today = look.today;
    let lately = [1, 7, 30, 90, 365].map(|days| today + (1 - days)..=today);
    let periods = lately.into_iter().chain([today + -1..=today + -1]);
    let mut periods: Vec<_> = periods.collect();
    periods.sort_by_key(|days| std::cmp::Reverse(*days.start()));
    choose(ui, look, days, words.filter_date(), &mut filter.days, periods, |days| words.period(days, today));
    let icon = if filter.only_starred { Icon::FullStar } else { Icon::Star };
    let button = Button::icon_only(icon, words.filter_starred()).selected(filter.only_starred);
    filter.only_starred ^= button.show_at(ui, look, star).clicked();
}

/// A menu that shows its caption until something is chosen.
fn choose<T>(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    caption: String,
    value: &mut Option<T>,
    all: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) {
    crate::ui::widgets::within(ui, &caption.clone(), rect, |ui| {
        let button = Button::new(value.as_ref().map_or(caption, &name)).keyed("menu").icon(Icon::Down);
        let button = button.selected(value.is_some()).show_at(ui, look, rect);
        let entries = all.into_iter().map(|one| (name(&one), Some(one))).map(|(name, one)| (one, name));
        if let Some(chosen) = menu(&button, look, [(None, look.words.filter_any())].into_iter().chain(entries)) {
            *value = chosen;
        }
    });
}
