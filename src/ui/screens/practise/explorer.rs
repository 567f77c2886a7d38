//! The explorer: which targets a hand makes, and the ways to one of them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use egui::{Align, Align2, Context, Rect, Ui, vec2};
use rand::rngs::StdRng;

use crate::coach::{Lead, factor_pairs, landmarks_near};
use crate::debrief::{OtherWays, Solutions};
use crate::games::{Game, Size};
use crate::i18n::plan_text;
use crate::rules::{Question, QuestionError, with_equals_sign};
use crate::solver::{Analysis, Census};
use crate::ui::Look;
use crate::ui::background::runner;
use crate::ui::screens::debrief::SolverPanel;
use crate::ui::theme::{CARD_PADDING, GAP, INSET, KEY_HEIGHT, MARGIN, RADIUS, Type, height, icon_size, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Icon, Style, cell, columns, describe, line_field, message_card, paint_card, paragraph, pressable,
    scrolling, strip, take_bottom, take_top, thinking, two_lines, within,
};
use crate::view::{Action, SolverView};
use crate::work::{Jobs, Pending, task};

/// The targets of one hand that are in view, each with the lowest level that makes it.
struct Chart {
    numbers: Vec<u32>,
    game: Game,
    targets: RangeInclusive<u32>,
    made: BTreeMap<u32, Game>,
    /// The levels are tried in turn, so that the lower ones show at once.
    searching: Option<(Game, Pending<Vec<u32>>)>,
}

struct Ways {
    question: Question,
    solving: Option<Pending<(Analysis, Option<Lead>)>>,
    solutions: Option<Solutions>,
    panel: SolverPanel,
}

pub struct Explorer {
    rng: StdRng,
    digits: String,
    target: String,
    /// Which hundred shows, for five digits.
    hundred: u32,
    chart: Option<Chart>,
    ways: Option<Ways>,
}

impl Chart {
    fn search(&mut self, context: &Context, level: Game) {
        let census = Census::of_hand(level, self.numbers.clone(), self.targets.clone());
        self.searching = Some((level, runner(context).start(task::FindTargets { census })));
    }

    fn poll(&mut self, context: &Context) {
        let Some((level, made)) = self.searching.as_ref().and_then(|(level, job)| Some((*level, job.poll()?))) else {
            return;
        };
        for target in made {
            self.made.entry(target).or_insert(level);
        }
        self.searching = None;
        if let Some(next) = Game::LEVELS.into_iter().find(|next| *next > level && *next <= self.game) {
            self.search(context, next);
        }
    }
}

impl Explorer {
    pub fn new(rng: StdRng) -> Self {
        Self { rng, digits: "1 2 3 4".to_owned(), target: "50".to_owned(), hundred: 1, chart: None, ways: None }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, page: Rect, game: Game) {
        let words = look.words;
        let [mut left, mut right] = columns(page, [Shares(1.0), Shares(1.0)]);
        let [digits, dice] = columns(take_top(&mut left, KEY_HEIGHT), [Shares(1.0), Fixed(width::BUTTON)]);
        let [arrow, target, near] =
            columns(take_top(&mut right, KEY_HEIGHT), [Fixed(width::ICON), Fixed(width::WORD), Shares(1.0)]);
        let is_typed = line_field(ui, look, digits, &mut self.digits, &words.home_digits(), "1 2 3 4").changed();
        // A whole question may be typed where the digits go.
        let typed = with_equals_sign(&self.digits);
        let (hand, with_target) = typed.split_once('=').unwrap_or((&typed, ""));
        let hand = hand.to_owned();
        if is_typed && !with_target.trim().is_empty() {
            self.aim_at(with_target.trim().to_owned(), game);
        }
        if Button::new(words.explorer_draw()).icon(Icon::Dice).style(Style::Soft).show_at(ui, look, dice).clicked() {
            self.draw(game);
        }
        Icon::Right.paint(ui.painter(), arrow.center(), icon_size::LARGE, look.colours.muted);
        if line_field(ui, look, target, &mut self.target, &words.column_target(), "50").changed() {
            self.aim_at(self.target.clone(), game);
        }
        match Question::from_columns(game, &hand, "0") {
            Ok(hand) => self.show_chart(ui, look, left, &hand),
            Err(_) if self.digits.trim().is_empty() => {
                message_card(ui, look, left, [words.explorer_no_hand(), words.explorer_no_hand_detail()], 0.0, |_| {});
            }
            Err(error) => complaint(ui, look, left, &error),
        }
        let question = Question::from_columns(game, &hand, &self.target).ok();
        match Question::from_columns(game, "0", &self.target) {
            Ok(alone) => {
                show_landmarks(ui, look, near, &alone);
                self.show_ways(ui, look, right, question.as_ref());
            }
            Err(QuestionError::NoTarget) => {
                message_card(
                    ui,
                    look,
                    right,
                    [words.explorer_no_target(), words.explorer_no_target_detail()],
                    0.0,
                    |_| {},
                );
            }
            Err(error) => complaint(ui, look, right, &error),
        }
    }

    fn aim_at(&mut self, target: String, game: Game) {
        let read = Question::from_columns(game, "0", &target);
        self.target = target;
        self.hundred = read.map_or(self.hundred, |alone| (alone.target() / 100).clamp(1, 9));
    }

    /// As many digits as there are now.
    fn draw(&mut self, game: Game) {
        let has_five = self.chart.as_ref().is_some_and(|chart| chart.numbers.len() == Size::Five.digits());
        let size = if has_five { Size::Five } else { Size::Four };
        if let Some(question) = Question::draw(game, &size.into(), &mut self.rng) {
            self.digits = question.numbers().iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
            self.aim_at(question.target().to_string(), game);
        }
    }

    fn show_chart(&mut self, ui: &mut Ui, look: Look, rect: Rect, hand: &Question) {
        let words = look.words;
        let has_five = hand.numbers().len() == Size::Five.digits();
        let targets = if has_five { 100 * self.hundred..=100 * self.hundred + 99 } else { Size::Four.targets() };
        self.chart.take_if(|chart| {
            (&chart.numbers[..], chart.game, &chart.targets) != (hand.numbers(), hand.game(), &targets)
        });
        let chart = self.chart.get_or_insert_with(|| {
            let numbers = hand.numbers().to_vec();
            let game = hand.game();
            let mut chart = Chart { numbers, game, targets, made: BTreeMap::new(), searching: None };
            chart.search(ui.ctx(), Game::LEVELS[0]);
            chart
        });
        chart.poll(ui.ctx());
        paint_card(ui, look, rect);
        let mut inside = rect.shrink(INSET);
        let top = take_top(&mut inside, height::HEADING);
        let count = chart.targets.clone().count();
        let status =
            if chart.searching.is_some() { words.thinking() } else { words.explorer_count(chart.made.len(), count) };
        cell(ui, top, status, Type::Strong, look.colours.text);
        if has_five {
            let [_, lower, higher] =
                columns(top.expand2(vec2(0.0, GAP / 2.0)), [Shares(1.0), Fixed(width::KEY), Fixed(width::KEY)]);
            let turns = [
                (lower, Icon::Left, words.explorer_lower(), self.hundred - 1),
                (higher, Icon::Right, words.explorer_higher(), self.hundred + 1),
            ];
            for (place, icon, name, hundred) in turns {
                if Button::icon_only(icon, name).enabled((1..=9).contains(&hundred)).show_at(ui, look, place).clicked()
                {
                    self.hundred = hundred;
                    ui.ctx().request_repaint();
                }
            }
        }
        if chart.game.level_number() > Some(1) {
            cell(
                ui,
                take_bottom(&mut inside, height::SMALL_LINE),
                words.explorer_legend(),
                Type::Small,
                look.colours.muted,
            );
        }
        let chosen = self.ways.as_ref().map(|ways| ways.question.target());
        if let Some(target) = grid(ui, look, inside, chart, chosen) {
            self.target = target.to_string();
        }
    }

    fn show_ways(&mut self, ui: &mut Ui, look: Look, rect: Rect, question: Option<&Question>) {
        self.ways.take_if(|ways| Some(&ways.question) != question);
        if let (None, Some(question)) = (&self.ways, question.cloned()) {
            let solving = Some(runner(ui.ctx()).start(task::Explain { question: question.clone() }));
            self.ways = Some(Ways { question, solving, solutions: None, panel: SolverPanel::default() });
        }
        paint_card(ui, look, rect);
        let inside = rect.shrink2(CARD_PADDING);
        let Some(ways) = &mut self.ways else { return };
        let mut jobs = Jobs::default();
        if let Some((analysis, lead)) = Pending::take_finished(&mut ways.solving) {
            ways.solutions = Solutions::new(&ways.question, analysis, lead);
            if let Some(solutions) = &mut ways.solutions
                && matches!(solutions.ways, OtherWays::Closed)
            {
                solutions.toggle_ways();
            }
        }
        let Some(solutions) = &mut ways.solutions else { return thinking(ui, look, inside) };
        solutions.advance(&mut jobs);
        runner(ui.ctx()).run(jobs.take());
        let view = SolverView::of(solutions, look.words);
        within(ui, "ways", inside, |ui| {
            scrolling(ui, |ui| {
                if ways.panel.show(ui, look, &view, height::PICTURE) == Some(Action::OtherWays) {
                    solutions.toggle_ways();
                    ui.ctx().request_repaint();
                }
            })
        });
    }
}

fn complaint(ui: &mut Ui, look: Look, rect: Rect, error: &QuestionError) {
    paint_card(ui, look, rect);
    within(ui, "complaint", rect.shrink(MARGIN), |ui| {
        paragraph(ui, look.words.question_error(error), Type::Body, look.colours.bad.ink);
    });
}

/// As many as fit in a row, each with its landmark under it. They help with any hand, so `alone` needs only a target.
fn show_landmarks(ui: &mut Ui, look: Look, rect: Rect, alone: &Question) {
    let near = landmarks_near(alone.game(), alone.target()).into_iter().take(4);
    let near = near.filter_map(|plan| Some([plan_text(&plan), plan.first.landmark()?.text().replace(' ', "")]));
    let factors = factor_pairs(alone.target())
        .take(1)
        .map(|(larger, smaller)| [format!("{larger} × {smaller}"), look.words.explorer_factors()]);
    let routes: Vec<[String; 2]> = near.chain(factors).collect();
    describe(ui, rect, "landmarks", &look.words.explorer_routes(alone.target()));
    strip(ui, rect, Align::Min, |ui| {
        for [plan, landmark] in &routes {
            let width_of = |text: &String, style: Type| {
                ui.painter().layout_no_wrap(text.clone(), style.font(), look.colours.text).size().x
            };
            let width = width_of(plan, Type::Strong).max(width_of(landmark, Type::Small)) + MARGIN + 1.0;
            if width <= ui.available_width() {
                let (_, place) = ui.allocate_space(vec2(width, rect.height()));
                ui.painter().rect_filled(place, GAP, look.colours.accent.wash);
                two_lines(ui, look, place.shrink2(vec2(GAP, 0.0)), plan, landmark);
            }
        }
    });
}

/// Ten targets to a row. Returns the one that was pressed.
fn grid(ui: &mut Ui, look: Look, rect: Rect, chart: &Chart, chosen: Option<u32>) -> Option<u32> {
    let words = look.words;
    let size = rect.size() / vec2(10.0, chart.targets.clone().count() as f32 / 10.0);
    let mut pressed = None;
    for (index, target) in (0_u8..).zip(chart.targets.clone()) {
        let place =
            Rect::from_min_size(rect.min + size * vec2((index % 10).into(), (index / 10).into()), size).shrink(1.5);
        let level = chart.made.get(&target);
        let style = match level.and_then(|level| level.level_number()) {
            _ if chosen == Some(target) => Style::Primary,
            Some(1) => Style::Soft,
            _ => Style::Quiet,
        };
        let higher = level.and_then(|level| level.level_number()).filter(|number| *number > 1);
        let tint = if higher == Some(2) { look.colours.good } else { look.colours.warning };
        if higher.is_some() {
            ui.painter().rect_filled(place, RADIUS, tint.wash);
        }
        let name =
            level.map_or_else(|| words.explorer_not_made(target), |level| format!("{target}: {}", words.game(*level)));
        let (response, ink) = pressable(ui, look, place, ui.scope_id().with(("target", target)), &name, style);
        let font = if level.is_some() { Type::Strong } else { Type::Small }.font();
        let ink = if higher.is_some() && chosen != Some(target) { tint.ink } else { ink };
        ui.painter().text(
            place.center() - vec2(0.0, if higher.is_some() { 5.0 } else { 1.0 }),
            Align2::CENTER_CENTER,
            target,
            font,
            ink,
        );
        // Above Level 1, a bar for each level that it takes.
        for bar in 0..higher.unwrap_or(0) {
            let offset = 10.0 * (bar as f32 - (higher.unwrap_or(1) - 1) as f32 / 2.0);
            ui.painter().rect_filled(
                Rect::from_center_size(place.center() + vec2(offset, 10.0), vec2(GAP, 5.0)),
                2.0,
                ink,
            );
        }
        pressed = pressed.or(response.clicked().then_some(target));
    }
    pressed
}
