//! Four Fours: the board of targets, and beside it the sets of operators and the target that is chosen.

use egui::{Align, Align2, Pos2, Rect, Ui, Vec2, vec2};

use crate::classroom::{Answering, ContestPlan};
use crate::coach::Review;
use crate::expr::{equation, parse_formula};
use crate::games::{Game, OperatorSet};
use crate::practice::{ClassicOptions, Ladder, Need, Target};
use crate::rules::Question;
use crate::run::trainings::TargetList;
use crate::ui::Look;
use crate::ui::background::runner;
use crate::ui::screen::Go;
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, MARGIN, RADIUS, Type, height, icon_size, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, Style, cell, columns, paint_card, paint_question, paragraph, pressable, take_bottom,
    take_top, text, thinking, within,
};
use crate::work::{Pending, task};

const COLUMNS: usize = 10;
const BETWEEN: f32 = GAP / 2.0;

#[derive(Default)]
pub struct FoursBoard {
    solving: Option<Pending<Ladder>>,
    ladder: Option<Ladder>,
    /// Without one, it is the next to find.
    chosen: Option<u32>,
}

/// How a target stands for this player.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Found,
    Open,
    Closed(OperatorSet),
    NoAnswerFound,
}

/// The ladder as far as one player has come.
struct Climb<'a> {
    ladder: &'a Ladder,
    review: &'a Review,
    open: OperatorSet,
}

/// The next target to find, and those after it.
pub fn next_targets(ladder: &Ladder, review: &Review) -> Option<TargetList> {
    let is_found = |question: &Question| review.found(question).is_some();
    Some(Climb { ladder, review, open: ladder.open_set(is_found) }.run_from(ladder.next(is_found)?))
}

impl FoursBoard {
    /// `None` while it is worked out.
    pub fn ladder(&mut self, ui: &Ui) -> Option<&Ladder> {
        self.ladder = Pending::take_finished(&mut self.solving).or(self.ladder.take());
        if self.ladder.is_none() {
            self.solving.get_or_insert_with(|| runner(ui.ctx()).start(task::SolveLadder {}));
        }
        self.ladder.as_ref()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        page: Rect,
        options: &ClassicOptions,
        review: &Review,
    ) -> Option<Go> {
        self.ladder(ui);
        let Some(ladder) = &self.ladder else {
            thinking(ui, look, page);
            return None;
        };
        let is_found = |question: &Question| review.found(question).is_some();
        let climb = Climb { ladder, review, open: ladder.open_set(is_found) };
        let chosen = self.chosen.and_then(|value| ladder.targets.get(value as usize));
        let chosen = chosen.or(ladder.next(is_found)).or(ladder.targets.last())?;
        let [board, mut side] = columns(page, [Shares(1.0), Fixed(width::FIELD)]);
        let (pressed, spare) = climb.board(ui, look, board, chosen);
        let project = Button::new(look.words.fours_project()).icon(Icon::Screen).style(Style::Quiet);
        let is_projected = project.show_at(ui, look, spare).clicked();
        climb.sets(ui, look, take_top(&mut side, height::SMALL_CARD + height::HEADING));
        let go = climb.chosen(ui, look, side, chosen, pressed == Some(chosen.question.target()));
        self.chosen = if go.is_none() { pressed.or(self.chosen) } else { None };
        let plan = || {
            ContestPlan::projected_game(Game::Fours, &options.draw(), &options.options(Game::Fours), Answering::OnPaper)
        };
        go.or(is_projected.then(|| Go::stage(plan(), Vec::new())))
    }
}

impl Climb<'_> {
    fn standing(&self, target: &Target) -> Standing {
        match target.set() {
            _ if self.review.found(&target.question).is_some() => Standing::Found,
            Some(set) if set <= self.open => Standing::Open,
            Some(set) => Standing::Closed(set),
            None => Standing::NoAnswerFound,
        }
    }

    /// Returns the target that was pressed, and the room that the last row leaves.
    fn board(&self, ui: &Ui, look: Look, rect: Rect, chosen: &Target) -> (Option<u32>, Rect) {
        let count = self.ladder.targets.len();
        let step = (rect.size() + Vec2::splat(BETWEEN)) / vec2(COLUMNS as f32, count.div_ceil(COLUMNS) as f32);
        let corner = |index: usize| rect.min + step * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let mut pressed = None;
        for (index, target) in self.ladder.targets.iter().enumerate() {
            let place = Rect::from_min_size(corner(index), step - Vec2::splat(BETWEEN));
            if self.square(ui, look, place, target, target.question == chosen.question) {
                pressed = Some(target.question.target());
            }
        }
        (pressed, Rect::from_min_max(corner(count), rect.max))
    }

    fn square(&self, ui: &Ui, look: Look, rect: Rect, target: &Target, is_chosen: bool) -> bool {
        let words = look.words;
        let colours = look.colours;
        let value = target.question.target();
        let standing = self.standing(target);
        let (state, style) = match standing {
            Standing::Found => (words.fours_found(), Style::Quiet),
            Standing::Open => (words.fours_set(target.set().unwrap_or(self.open) as u8), Style::Plain),
            Standing::Closed(set) => (words.fours_closed(set as u8), Style::Quiet),
            Standing::NoAnswerFound => (words.fours_none(), Style::Quiet),
        };
        let (wash, ink) = match standing {
            Standing::Found => (colours.good.ink, colours.on_ink),
            _ if is_chosen => (colours.ground, colours.accent.ink),
            Standing::Open => (colours.ground, colours.text),
            Standing::Closed(_) => (colours.ground.lerp_to_gamma(colours.line, 0.4), colours.muted),
            Standing::NoAnswerFound => (colours.ground, colours.warning.ink),
        };
        let style = if is_chosen && standing != Standing::Found { Style::Selected } else { style };
        ui.painter().rect_filled(rect, RADIUS, wash);
        let (response, _) = pressable(ui, look, rect, ui.scope_id().with(value), &format!("{value}: {state}"), style);
        let number = rect.center() + vec2(if value < 100 { 0.0 } else { GAP / 2.0 }, -1.0);
        ui.painter().text(number, Align2::RIGHT_CENTER, value, Type::Strong.font(), ink);
        let mark = rect.center() + vec2(MARGIN + 1.0, 0.0);
        match (standing, target.set()) {
            (Standing::Found, _) => Icon::Tick.paint(ui.painter(), mark, icon_size::SMALL, ink),
            (_, Some(set)) => paint_dots(ui, mark, set, ink),
            (_, None) => {
                ui.painter().text(mark - vec2(0.0, 1.0), Align2::CENTER_CENTER, "?", Type::Strong.font(), ink);
            }
        }
        response.clicked()
    }

    /// How much is found, and the key to the dots.
    fn sets(&self, ui: &mut Ui, look: Look, rect: Rect) {
        let words = look.words;
        let colours = look.colours;
        let mut inside = rect.shrink2(vec2(MARGIN, GAP));
        paint_card(ui, look, rect);
        let targets = || self.ladder.targets.iter().map(|target| self.standing(target));
        let found = targets().filter(|standing| *standing == Standing::Found).count();
        let possible = targets().filter(|standing| *standing != Standing::NoAnswerFound).count();
        cell(
            ui,
            take_top(&mut inside, height::HEADING),
            words.fours_count(found, possible),
            Type::Strong,
            colours.text,
        );
        for set in OperatorSet::ALL {
            let [dots, name, lock] =
                columns(take_top(&mut inside, height::LINE), [Fixed(width::ICON), Shares(1.0), Fixed(width::ICON)]);
            let ink = if set <= self.open { colours.text } else { colours.muted };
            paint_dots(ui, dots.center(), set, ink);
            cell(ui, name, words.operator_set(set), Type::Body, ink);
            if set > self.open {
                Icon::Lock.paint(ui.painter(), lock.center(), icon_size::SMALL, ink);
            }
        }
        let [mark, name] = columns(take_top(&mut inside, height::LINE), [Fixed(width::ICON), Shares(1.0)]);
        ui.painter().text(mark.center(), Align2::CENTER_CENTER, "?", Type::Strong.font(), colours.warning.ink);
        cell(ui, name, words.fours_none(), Type::Body, colours.muted);
    }

    /// This target, and then those that are not found yet, up to the next wall.
    fn run_from(&self, first: &Target) -> TargetList {
        let later = self.ladder.targets.iter().skip(first.question.target() as usize + 1);
        let later = later.take_while(|target| !matches!(self.standing(target), Standing::Closed(_)));
        let all = [first].into_iter().chain(later.filter(|target| self.standing(target) == Standing::Open));
        TargetList(all.map(|target| target.question.with_set(self.open)).collect())
    }

    /// `is_pressed_again` plays it, as its button does.
    fn chosen(&self, ui: &mut Ui, look: Look, rect: Rect, target: &Target, is_pressed_again: bool) -> Option<Go> {
        let words = look.words;
        let standing = self.standing(target);
        let mut inside = rect.shrink2(CARD_PADDING);
        paint_card(ui, look, rect);
        let (name, go) = match (&target.need, standing) {
            (Need::NoAnswerFound(Some(puzzle)), Standing::NoAnswerFound) => {
                (words.fours_split(), Go::Question(puzzle.clone()))
            }
            _ => (words.fours_make(target.question.target()), Go::play(self.run_from(target))),
        };
        let is_playable = !matches!(standing, Standing::Closed(_));
        let place = take_bottom(&mut inside, KEY_HEIGHT);
        let is_pressed = Button::primary(name).keyed("make").enabled(is_playable).pressed_at(ui, look, place);
        within(ui, "chosen", inside, |ui| self.describe(ui, look, target, standing));
        (is_playable && (is_pressed || is_pressed_again)).then_some(go)
    }

    fn describe(&self, ui: &mut Ui, look: Look, target: &Target, standing: Standing) {
        let words = look.words;
        let colours = look.colours;
        let value = target.question.target();
        let wall = target.set().filter(|set| *set > OperatorSet::Arithmetic && self.ladder.wall(*set) == Some(value));
        let (title, ink) = match (standing, wall) {
            (Standing::Open, Some(_)) => (words.fours_wall(value), colours.accent.ink),
            _ => (words.fours_target(value), colours.text),
        };
        text(ui, title, Type::Heading, ink);
        let detail = match (standing, wall) {
            (Standing::Found, _) => words.result_yours(),
            (Standing::Open, Some(OperatorSet::Joining)) => words.fours_first_wall(value),
            (Standing::Open, Some(_)) => words.fours_second_wall(value),
            (Standing::Open, None) => words.fours_needs(words.operator_set(target.set().unwrap_or(self.open))),
            (Standing::Closed(set), _) => words.fours_opens(set as u8, self.ladder.wall(set).unwrap_or(value)),
            (Standing::NoAnswerFound, _) if target.need == Need::NoAnswerFound(None) => words.fours_none(),
            (Standing::NoAnswerFound, _) => words.fours_none_but_split(value),
        };
        paragraph(ui, detail, Type::Body, colours.muted);
        if let Some(answer) =
            self.review.found(&target.question).and_then(|found| parse_formula(found.answer.as_ref()?))
        {
            let tokens = equation(&answer, Some(value.into()));
            Formula::new(&tokens, maths::HEADING).show_at(ui, look, ui.available_rect_before_wrap(), Align::Center);
        } else {
            paint_question(ui, look, ui.available_rect_before_wrap(), &target.question, |_| 1.0);
        }
    }
}

/// As many as the set's number.
fn paint_dots(ui: &Ui, centre: Pos2, set: OperatorSet, ink: egui::Color32) {
    let count = set as u8;
    for dot in 0..count {
        ui.painter().circle_filled(centre + vec2(7.0 * (f32::from(dot) - f32::from(count - 1) / 2.0), 0.0), 2.5, ink);
    }
}
