//! The techniques: a lesson on each, with a worked example and a drill.

use std::sync::Arc;

use egui::{Align, Rect, Ui, vec2};

use crate::coach::{Filter, Focus, Scope, Statistics, Tally, Technique};
use crate::expr::{Expr, Spanned, Step, Token, equation, steps};
use crate::games::Game;
use crate::practice::Course;
use crate::rules::{Question, judge_formula};
use crate::ui::commands::Command;
use crate::ui::digest::Digest;
use crate::ui::records::Snapshot;
use crate::ui::screen::{Destination, Go};
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, ROW_PADDING, Type, height, icon_size, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, Style, cell, columns, figure, list, paint_card, paragraph, pressable, question_row,
    scrolling, strip, take_bottom, text, within,
};
use crate::ui::{Look, commands};

struct Example {
    question: Question,
    answer: Vec<Spanned>,
    steps: Vec<Vec<Spanned>>,
}

impl Example {
    fn of(technique: Technique) -> Option<Self> {
        let (question, formula) = technique.example()?;
        let answer = equation(&formula, judge_formula(&question, &formula).legal()?.short_value());
        let (steps, short_cut) = (steps(&formula), technique.short_cut());
        let done = steps.iter().position(|step| Some(&step.result) == short_cut.last()).map_or(0, |last| last + 1);
        let chain =
            short_cut.iter().map(Expr::tokens).reduce(|left, right| [left, vec![Token::Equals.into()], right].concat());
        Some(Self {
            question,
            answer,
            steps: chain.into_iter().chain(steps[done..].iter().map(Step::tokens)).collect(),
        })
    }
}

pub struct Techniques {
    chosen: Technique,
    /// The level that the list was last shown at.
    game: Game,
    example: Option<Example>,
    statistics: Digest<Game, Statistics>,
}

impl Default for Techniques {
    fn default() -> Self {
        let chosen = Technique::ALL[0];
        Self { chosen, game: chosen.lowest_level(), example: Example::of(chosen), statistics: Digest::default() }
    }
}

impl Techniques {
    /// Obeys ↑ and ↓, and opens a new level on the first lesson of its own. Returns the row to bring into view.
    fn follow(&mut self, ui: &Ui, game: Game) -> Option<usize> {
        let given = commands::given(ui, &[Command::PreviousLesson, Command::NextLesson]);
        let step: isize = given.iter().map(|command| if *command == Command::NextLesson { 1 } else { -1 }).sum();
        let place = match std::mem::replace(&mut self.game, game) == game {
            true => (self.chosen as usize).checked_add_signed(step).filter(|_| step != 0)?,
            false => Technique::ALL.iter().position(|technique| technique.lowest_level() == game)?,
        };
        self.chosen = *Technique::ALL.get(place)?;
        self.example = Example::of(self.chosen);
        Some(place)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        page: Rect,
        game: Game,
        snapshot: Option<&Arc<Snapshot>>,
    ) -> Option<Go> {
        let (words, colours) = (look.words, look.colours);
        let reveal = self.follow(ui, game);
        let count = |review: &crate::coach::Review, game| Statistics::of(&review.attempts, Scope::One(game));
        let statistics = snapshot.and_then(|snapshot| self.statistics.get(ui.ctx(), snapshot, game, count));
        let tally = |technique| statistics.and_then(|statistics| statistics.techniques.get(&technique));
        let [left, right] = columns(page, [Fixed(width::WIDE_PANEL), Shares(1.0)]);
        list(ui, look, "techniques", left, Technique::ALL.len(), reveal, |ui, index, rect| {
            let technique = Technique::ALL[index];
            let (name, style) =
                (words.technique(technique), if technique == self.chosen { Style::Selected } else { Style::Quiet });
            if pressable(ui, look, rect, ui.scope_id().with("technique"), &name, style).0.clicked() {
                (self.chosen, self.example) = (technique, Example::of(technique));
                ui.ctx().request_repaint();
            }
            let [title, aside] = columns(rect.shrink2(ROW_PADDING), [Shares(1.0), Fixed(width::ROW_NUMBER)]);
            let is_ahead = technique.lowest_level() > game;
            cell(ui, title, name, Type::Strong, if is_ahead { colours.muted } else { colours.text });
            match tally(technique) {
                _ if is_ahead => figure(ui, aside, words.game(technique.lowest_level()), Type::Small, colours.muted),
                Some(tally) => figure(ui, aside, words.share(tally, tally.scored), Type::Body, colours.muted),
                None => {}
            }
        });
        lesson(ui, look, right, self.chosen, self.example.as_ref(), tally(self.chosen), game)
    }
}

fn lesson(
    ui: &mut Ui,
    look: Look,
    rect: Rect,
    technique: Technique,
    example: Option<&Example>,
    tally: Option<&Tally>,
    game: Game,
) -> Option<Go> {
    let (words, colours) = (look.words, look.colours);
    paint_card(ui, look, rect);
    let mut inside = rect.shrink2(vec2(MARGIN + GAP, MARGIN));
    let foot = take_bottom(&mut inside, KEY_HEIGHT);
    within(ui, &words.technique(technique), inside, |ui| {
        scrolling(ui, |ui| {
            text(ui, words.technique(technique), Type::Title, colours.text);
            paragraph(ui, words.lesson(technique), Type::Body, colours.text);
            let Some(example) = example else { return };
            let (_, mut room) =
                ui.allocate_space(vec2(ui.available_width(), (ui.available_height() - GAP).max(height::CARD)));
            room.min.y += GAP;
            let (top, rest) = room.split_top_bottom_at_fraction(0.26);
            let (middle, bottom) = rest.split_top_bottom_at_fraction(0.58);
            question_row(ui, look, top, &example.question, |_| 1.0);
            Formula::new(&example.answer, maths::LARGE).show_at(ui, look, middle, Align::Center);
            show_steps(ui, look, bottom, &example.steps);
        });
    });
    strip(ui, foot, Align::Max, |ui| {
        let name = match technique.lowest_level() {
            level if level > game => words.drill_at(words.game(level)),
            _ => words.drill_start(),
        };
        let is_drill = Button::primary(name).icon(Icon::Play).pressed(ui, look);
        let is_history = tally.is_some_and(|tally| {
            let name = words.technique_record(tally.scored, tally.first_tries);
            Button::new(name).style(Style::Soft).show(ui, look).clicked()
        });
        let filter = || Filter {
            technique: Some(technique),
            scope: Some(Scope::One(game)),
            focus: Some(Focus::FirstTries),
            ..Filter::default()
        };
        is_drill
            .then_some(Go::Play(Course::Drill(technique)))
            .or(is_history.then(|| Go::To(Destination::History(filter()))))
    })
}

/// Side by side, with arrows between them.
fn show_steps(ui: &mut Ui, look: Look, rect: Rect, steps: &[Vec<Spanned>]) {
    const ARROW: f32 = 36.0;
    const SIZE: f32 = maths::SMALL;
    let formulas: Vec<_> = steps.iter().map(|step| Formula::new(step, SIZE)).collect();
    let (ems, arrows) =
        (formulas.iter().map(|formula| formula.typeset.width).sum::<f32>(), ARROW * (steps.len() as f32 - 1.0));
    let size = ((rect.width() - arrows) / ems).min(SIZE);
    let mut left = rect.center().x - (ems * size + arrows) / 2.0;
    for (index, formula) in formulas.iter().enumerate() {
        if index > 0 {
            Icon::Right.paint(
                ui.painter(),
                egui::pos2(left - ARROW / 2.0, rect.center().y),
                icon_size::SMALL,
                look.colours.accent.ink,
            );
        }
        let width = formula.typeset.width * size;
        formula.show_at(ui, look, Rect::from_x_y_ranges(left..=left + width, rect.y_range()), Align::Center);
        left += width + ARROW;
    }
}
