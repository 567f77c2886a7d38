//! The profiles side by side, as a table that sorts by any column.

use std::cmp::Reverse;

use egui::{Align, Align2, Rect, Ui, vec2};

use crate::coach::{Cause, Day, Review, Scope, Statistics, Tally, Treatments};
use crate::exchange::Format;
use crate::formats::{Profile, ProfileId};
use crate::games::Game;
use crate::i18n::Words;
use crate::store::{Extent, Problem, Profiles};
use crate::ui::Look;
use crate::ui::saving::table_formats;
use crate::ui::theme::{GAP, INSET, KEY_HEIGHT, ROW_PADDING, Type, height, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Icon, Style, cell, columns, figure, list, menu, pressable, seconds, take_top};

/// One profile's figures within a scope.
#[derive(Clone)]
struct Brief {
    scope: Scope,
    tally: Tally,
    /// For Fastmath, that of the level last played.
    rating: Option<(Game, i32)>,
    weakest: Option<Cause>,
    last_day: Option<Day>,
}

#[derive(Clone)]
pub struct ProfileRow {
    pub profile: Profile,
    pub attempts: usize,
    briefs: Vec<Brief>,
    /// Of the journal, when it was read.
    extent: Extent,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Name,
    FirstTries,
    Scored,
    Median,
    Rating,
    Weakest,
    LastDay,
}

#[derive(Clone, Copy)]
pub enum ProfileAction {
    Switch,
    Rename,
    Export,
    Table(Format),
    Remove,
}

impl Brief {
    fn of(review: &Review, scope: Scope) -> Self {
        let statistics = Statistics::of(&review.attempts, scope);
        let rated = scope.game().or(review.last_game());
        Self {
            scope,
            rating: rated.and_then(|game| Some((game, review.learner(game)?.skill.rating()?))),
            weakest: rated.and_then(|game| Some(Treatments::of(review, game).open_causes(review, game).first()?.cause)),
            last_day: statistics.days.keys().next_back().copied(),
            tally: statistics.overall,
        }
    }
}

/// Reads the journals that have changed since the rows `before`. One besides the `current` one is in memory at a time.
pub fn read(files: &mut Profiles, current: ProfileId, before: &[ProfileRow]) -> (Vec<ProfileRow>, Vec<Problem>) {
    let mut problems = Vec::new();
    let profiles = files.list(&mut Vec::new());
    let row = |profile: Profile| {
        let extent = files.journal(profile.id).extent();
        if let Some(row) = before.iter().find(|row| (row.profile.id, row.extent) == (profile.id, extent)) {
            return ProfileRow { profile, ..row.clone() };
        }
        let mut own = Vec::new();
        let review = files.journal(profile.id).ledger(&mut own).review();
        // The current profile's problems are on the screen already.
        if profile.id != current {
            problems.extend(own);
        }
        files.keep_only(current);
        ProfileRow {
            profile,
            extent,
            attempts: review.attempts.len(),
            briefs: Scope::all().map(|scope| Brief::of(&review, scope)).collect(),
        }
    };
    let rows = profiles.into_iter().map(row).collect();
    (rows, problems)
}

fn split(row: Rect) -> [Rect; 8] {
    columns(
        row,
        [
            Shares(1.15),
            Fixed(width::WORD),
            Fixed(width::FIGURE),
            Fixed(width::WORD),
            Fixed(width::SMALL_BUTTON),
            Shares(1.0),
            Fixed(width::SMALL_BUTTON),
            Fixed(width::ROW_NUMBER),
        ],
    )
}

/// The best come first.
fn sort(rows: &mut [(&ProfileRow, &Brief)], by: Column, words: Words) {
    rows.sort_by(|(a, _), (b, _)| crate::classroom::name_order(&a.profile.name(words), &b.profile.name(words)));
    match by {
        Column::Name => {}
        Column::FirstTries => rows.sort_by_key(|(_, brief)| Reverse(brief.tally.first_tries)),
        Column::Scored => rows.sort_by_key(|(_, brief)| Reverse(brief.tally.percent(brief.tally.scored))),
        Column::Median => rows.sort_by_key(|(_, brief)| brief.tally.median_millis.unwrap_or(u64::MAX)),
        Column::Rating => rows.sort_by_key(|(_, brief)| Reverse(brief.rating)),
        Column::Weakest => rows.sort_by_key(|(_, brief)| (brief.weakest.is_none(), brief.weakest)),
        Column::LastDay => rows.sort_by_key(|(_, brief)| Reverse(brief.last_day)),
    }
}

fn header(ui: &mut Ui, look: Look, rect: Rect, order: &mut Column) {
    let words = look.words;
    let all = [
        (Column::Name, words.column_name(), Align::Min),
        (Column::FirstTries, words.figure_first_tries(), Align::Max),
        (Column::Scored, words.figure_scored(), Align::Max),
        (Column::Median, words.figure_median(), Align::Max),
        (Column::Rating, words.figure_rating(), Align::Max),
        (Column::Weakest, words.figure_weakest(), Align::Min),
        (Column::LastDay, words.figure_last_day(), Align::Max),
    ];
    for (place, (column, name, align)) in split(rect).into_iter().zip(all) {
        let style = if *order == column { Style::Soft } else { Style::Quiet };
        let area = place.expand2(vec2(GAP / 2.0, 0.0));
        let (response, ink) = pressable(ui, look, area, ui.scope_id().with(&name), &words.sort_by(&name), style);
        let anchor = Align2([align, Align::Center]);
        let inside = place.shrink2(vec2(if align == Align::Min { INSET } else { 2.0 }, 0.0));
        ui.painter().text(anchor.pos_in_rect(&inside), anchor, name, Type::Small.font(), ink);
        if response.clicked() {
            *order = column;
        }
    }
}

pub fn show<'r>(
    ui: &mut Ui,
    look: Look,
    mut rect: Rect,
    rows: &'r [ProfileRow],
    scope: Scope,
    current: ProfileId,
    order: &mut Column,
) -> Option<(&'r ProfileRow, ProfileAction)> {
    let words = look.words;
    let colours = look.colours;
    // Room for a scroll bar is always kept, so that the header stays over its columns.
    let right = rect.right() - 2.5 * GAP;
    header(ui, look, take_top(&mut rect, height::HEADING).with_min_x(rect.left() + GAP).with_max_x(right), order);
    let mut briefs: Vec<_> =
        rows.iter().filter_map(|row| Some((row, row.briefs.iter().find(|brief| brief.scope == scope)?))).collect();
    sort(&mut briefs, *order, words);
    let mut chosen = None;
    list(ui, look, "profiles", rect, briefs.len(), None, |ui, index, rect| {
        let (row, brief) = briefs[index];
        let dash = || "–".to_owned();
        let [name, tries, scored, median, rating, weakest, last, more] = split(rect.with_max_x(right));
        let title = row.profile.name(words);
        let is_current = row.profile.id == current;
        let style = if is_current { Style::Selected } else { Style::Quiet };
        let place = name.shrink2(vec2(0.0, 3.0));
        if pressable(ui, look, place, ui.scope_id().with("switch"), &words.profile_switch_to(&title), style).0.clicked()
        {
            chosen = Some((row, ProfileAction::Switch));
        }
        cell(ui, name.shrink2(ROW_PADDING), &title, Type::Strong, colours.text);
        figure(ui, tries, brief.tally.first_tries, Type::Body, colours.text);
        figure(ui, scored, words.share(&brief.tally, brief.tally.scored), Type::Strong, colours.text);
        figure(ui, median, seconds(words, brief.tally.median_millis), Type::Body, colours.text);
        figure(ui, rating, words.rating(brief.rating.map(|(_, rating)| rating)), Type::Body, colours.text);
        if scope == Scope::AllLevels
            && let Some((rated, _)) = brief.rating
        {
            figure(ui, rating.with_max_x(rating.right() - KEY_HEIGHT), words.game(rated), Type::Small, colours.muted);
        }
        let cause = brief.weakest.map_or_else(dash, |cause| words.cause_name(cause));
        cell(ui, weakest.with_min_x(weakest.left() + INSET), cause, Type::Body, colours.text);
        figure(
            ui,
            last,
            brief.last_day.map_or_else(dash, |day| words.short_date(day.date())),
            Type::Body,
            colours.muted,
        );
        let button =
            Button::icon_only(Icon::More, words.profile_more(&title)).style(Style::Quiet).show_at(ui, look, more);
        let own = [(ProfileAction::Rename, words.profile_rename()), (ProfileAction::Export, words.profile_export())];
        let tables =
            table_formats(words).map(|(format, name)| (ProfileAction::Table(format), words.profile_table(name)));
        let remove = (rows.len() > 1).then(|| (ProfileAction::Remove, words.profile_remove()));
        chosen =
            menu(&button, look, own.into_iter().chain(tables).chain(remove)).map(|action| (row, action)).or(chosen);
    });
    chosen
}
