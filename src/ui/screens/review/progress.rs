//! Progress: the headline figures, the plots, and the figures by level and size.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::plots;
use crate::coach::{Filter, Scope, Skill, Statistics, Tally};
use crate::course::{Progress, lessons};
use crate::ui::Look;
use crate::ui::digest::Digest;
use crate::ui::records::Snapshot;
use crate::ui::screen::{Destination, Go};
use crate::ui::theme::{GAP, Type, height};
use crate::ui::widgets::{
    Chart, card, cell, centred, figure, figures, message_card, paragraph, scrolling, seconds, text, thinking, within,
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
}

impl ProgressPage {
    pub fn show(&mut self, ui: &mut Ui, look: Look, page: Rect, snapshot: &Arc<Snapshot>, scope: Scope) -> Option<Go> {
        let statistics =
            self.statistics.get(ui.ctx(), &snapshot.review, scope, |review| task::MakeStatistics { review, scope });
        let (words, Some(statistics)) = (look.words, statistics) else {
            thinking(ui, look, page);
            return None;
        };
        if statistics.days.is_empty() {
            message_card(ui, look, page, [words.statistics_empty(), words.statistics_empty_detail()], 0.0, |_| {});
            return None;
        }
        let learner = scope.game().or(snapshot.review.last_game()).and_then(|game| snapshot.review.learner(game));
        let skill = learner.map(|learner| &learner.skill).filter(|skill| !skill.history().is_empty());
        let is_on_the_path = statistics.overall.first_tries == 0 && statistics.overall.drills > 0;
        let chosen = within(ui, "progress", page, |ui| {
            scrolling(ui, |ui| {
                if is_on_the_path {
                    lessons_only(ui, look, statistics, &snapshot.progress)
                } else {
                    everything(ui, look, statistics, skill)
                }
            })
        })?;
        Some(Go::To(Destination::History(Filter { scope: chosen.scope.or(Some(scope)), ..chosen })))
    }
}

/// For a pupil who has only had lessons, and whose other figures would all be empty.
fn lessons_only(ui: &mut Ui, look: Look, statistics: &Statistics, progress: &Progress) -> Option<Filter> {
    let words = look.words;
    let done = lessons().filter(|lesson| progress.stars(lesson).is_some()).count();
    figures(
        ui,
        look,
        &[
            (words.figure_stars(), progress.star_count(lessons()).to_string()),
            (words.figure_lessons(), format!("{done} / {}", lessons().count())),
            (words.figure_lesson_questions(), (statistics.overall.drills + statistics.overall.repeats).to_string()),
            (words.course_rank(), words.rank(progress.rank())),
        ],
    );
    let chosen = card(ui, look, |ui| {
        plot(ui, look, &words.plot_calendar(), plots::calendar(look, statistics, look.today), PLOT_HEIGHT)
    });
    paragraph(ui, words.statistics_lessons_only(), Type::Body, look.colours.muted);
    chosen
}

fn everything(ui: &mut Ui, look: Look, statistics: &Statistics, skill: Option<&Skill>) -> Option<Filter> {
    let words = look.words;
    let today = look.today;
    figures(ui, look, &columns(look, &statistics.overall)[..5]);
    paragraph(ui, words.statistics_note(), Type::Small, look.colours.muted);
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
    let mut chosen = skill.and_then(|skill| {
        let title = words.plot_rating(words.game(skill.game()));
        let filter = card(ui, look, |ui| plot(ui, look, &title, plots::rating(look, skill), PLOT_HEIGHT))?;
        Some(Filter { scope: Some(Scope::One(skill.game())), ..filter })
    });
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (column, plots) in columns.iter_mut().zip(sides) {
            for (title, chart, height) in plots {
                chosen = card(column, look, |ui| plot(ui, look, &title, chart, height)).or(chosen.take());
            }
        }
    });
    paragraph(ui, words.plot_key(), Type::Small, look.colours.muted);
    ui.add_space(GAP / 2.0);
    text(ui, words.statistics_groups(), Type::Heading, look.colours.text);
    card(ui, look, |ui| groups(ui, look, statistics));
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
