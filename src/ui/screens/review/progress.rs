//! Progress: what to do next, and then the plots. The other figures wait behind a button.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::next::{self, NextSteps};
use super::plots;
use crate::coach::{Filter, Scope, Skill, Statistics, Tally};
use crate::games::Game;
use crate::ui::Look;
use crate::ui::digest::Digest;
use crate::ui::records::{Records, Snapshot};
use crate::ui::screen::{Destination, Go};
use crate::ui::theme::{GAP, Type, height};
use crate::ui::widgets::{
    Button, Chart, Icon, card, cell, centred, figure, message_card, paragraph, scrolling, seconds, text, thinking,
    within,
};
use crate::work::task;

const PLOT_HEIGHT: f32 = 176.0;
const TITLE_HEIGHT: f32 = 24.0;
/// What a card adds to the height of its plot: the title, the margins and the edge.
const CARD_CHROME: f32 = TITLE_HEIGHT + GAP + 26.0;
const ROW_HEIGHT: f32 = 28.0;

#[derive(Default)]
pub struct ProgressPage {
    statistics: Digest<Scope, Statistics>,
    next: NextSteps,
    shows_more: bool,
}

impl ProgressPage {
    /// `level` is the one that the pupil practises.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        page: Rect,
        snapshot: &Arc<Snapshot>,
        (scope, level): (Scope, Game),
        records: &mut Records,
    ) -> Option<Go> {
        let words = look.words;
        let statistics =
            self.statistics.get(ui.ctx(), &snapshot.review, scope, |review| task::MakeStatistics { review, scope });
        let Some(statistics) = statistics else {
            thinking(ui, look, page);
            return None;
        };
        if statistics.days.is_empty() && !scope.holds(level) {
            message_card(ui, look, page, [words.statistics_empty(), words.statistics_empty_detail()], 0.0, |_| {});
            return None;
        }
        let learner = scope.game().or(snapshot.review.last_game()).and_then(|game| snapshot.review.learner(game));
        let skill = learner.map(|learner| &learner.skill).filter(|skill| !skill.history().is_empty());
        let mut go = None;
        let chosen = within(ui, "progress", page, |ui| {
            scrolling(ui, |ui| {
                if scope.holds(level) {
                    let (_, head) = ui.allocate_space(vec2(ui.available_width(), next::HEIGHT));
                    go = self.next.show(ui, look, head, snapshot, level, records);
                }
                // The other plots are of first tries, and lessons have none.
                if statistics.overall.first_tries == 0 {
                    let calendar = plots::calendar(look, statistics, look.today);
                    return card(ui, look, |ui| plot(ui, look, &words.plot_calendar(), calendar, PLOT_HEIGHT));
                }
                let chosen = all_plots(ui, look, statistics);
                let icon = if self.shows_more { Icon::Up } else { Icon::Down };
                let more = Button::new(words.progress_more()).icon(icon).show(ui, look);
                self.shows_more ^= more.clicked();
                if more.clicked() {
                    // What opens would otherwise lie out of sight.
                    more.scroll_to_me(Some(egui::Align::TOP));
                }
                if self.shows_more { more_figures(ui, look, statistics, skill).or(chosen) } else { chosen }
            })
        });
        go.or(
            chosen.map(|chosen| Go::To(Destination::History(Filter { scope: chosen.scope.or(Some(scope)), ..chosen })))
        )
    }
}

fn more_figures(ui: &mut Ui, look: Look, statistics: &Statistics, skill: Option<&Skill>) -> Option<Filter> {
    let words = look.words;
    text(ui, words.statistics_groups(), Type::Heading, look.colours.text);
    card(ui, look, |ui| groups(ui, look, statistics));
    let skill = skill?;
    let title = words.plot_rating(words.game(skill.game()));
    let filter = card(ui, look, |ui| plot(ui, look, &title, plots::rating(look, skill), PLOT_HEIGHT))?;
    Some(Filter { scope: Some(Scope::One(skill.game())), ..filter })
}

fn all_plots(ui: &mut Ui, look: Look, statistics: &Statistics) -> Option<Filter> {
    let words = look.words;
    let today = look.today;
    let fouls = statistics.fouls.len().max(2);
    // The techniques stand beside the three lower plots, and both sides end level.
    let beside = 2.0 * (PLOT_HEIGHT + CARD_CHROME + GAP) + fouls as f32 * ROW_HEIGHT;
    let tall = beside.max(statistics.techniques.len() as f32 * ROW_HEIGHT);
    let sides = [
        vec![
            (words.plot_exact(), plots::exact_rate(look, statistics), PLOT_HEIGHT),
            (words.plot_techniques(), plots::techniques(look, statistics, statistics.techniques.len().max(12)), tall),
        ],
        vec![
            (words.plot_time(), plots::solving_time(look, statistics), PLOT_HEIGHT),
            (words.plot_spread(), plots::spread(look, statistics), PLOT_HEIGHT + tall - beside),
            (words.plot_fouls(), plots::fouls(look, statistics, fouls), fouls as f32 * ROW_HEIGHT),
            (words.plot_calendar(), plots::calendar(look, statistics, today), PLOT_HEIGHT),
        ],
    ];
    let mut chosen = None;
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (column, plots) in columns.iter_mut().zip(sides) {
            for (title, chart, height) in plots {
                chosen = card(column, look, |ui| plot(ui, look, &title, chart, height)).or(chosen.take());
            }
        }
    });
    paragraph(ui, words.plot_key(), Type::Small, look.colours.muted);
    paragraph(ui, words.statistics_note(), Type::Small, look.colours.muted);
    chosen
}

fn plot(ui: &mut Ui, look: Look, title: &str, chart: Chart<Filter>, height: f32) -> Option<Filter> {
    let (_, heading) = ui.allocate_space(vec2(ui.available_width(), TITLE_HEIGHT));
    cell(ui, heading, title, Type::Strong, look.colours.text);
    if !chart.marks.is_empty() {
        return chart.show(ui, look, title, height);
    }
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    centred(ui, rect, height::LINE, |ui| paragraph(ui, look.words.plot_empty(), Type::Body, look.colours.muted));
    None
}

/// Each figure of a tally with its name, the weightiest first.
fn columns(look: Look, tally: &Tally) -> [(String, String); 10] {
    let words = look.words;
    [
        (words.figure_first_tries(), tally.first_tries.to_string()),
        (words.figure_scored(), words.share(tally, tally.scored)),
        (words.figure_exact(), words.share(tally, tally.exact)),
        (words.figure_median(), seconds(words, tally.median_millis)),
        (words.figure_streak(), tally.streak.to_string()),
        (words.figure_best_streak(), tally.best_streak.to_string()),
        (words.figure_aided(), tally.aided.to_string()),
        (words.figure_drills(), tally.drills.to_string()),
        (words.figure_repeats(), tally.repeats.to_string()),
        (words.figure_late(), tally.late.to_string()),
    ]
}

fn groups(ui: &mut Ui, look: Look, statistics: &Statistics) {
    const NAME_WIDTH: f32 = 110.0;
    let colours = look.colours;
    let needs = columns(look, &Tally::default())
        .map(|(heading, _)| ui.painter().layout_no_wrap(heading, Type::Small.font(), colours.muted).size().x);
    let row = |ui: &mut Ui, name: String, cells: [String; 10], style: Type, ink| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height::LINE));
        cell(ui, rect, name, Type::Strong, ink);
        let spare = (rect.width() - NAME_WIDTH - needs.iter().sum::<f32>()) / cells.len() as f32;
        let mut right = rect.left() + NAME_WIDTH;
        for (need, content) in needs.iter().zip(cells) {
            right += need + spare;
            figure(ui, rect.with_max_x(right), content, style, ink);
        }
    };
    row(ui, String::new(), columns(look, &statistics.overall).map(|(name, _)| name), Type::Small, colours.muted);
    for ((game, count), tally) in &statistics.groups {
        let name = count
            .map_or_else(|| look.words.game(*game), |count| look.words.statistics_group(look.words.game(*game), count));
        row(ui, name, columns(look, tally).map(|(_, value)| value), Type::Body, colours.text);
    }
}
