//! The map of a pupil's facts, what they are worth, and the way into a sitting with them.

use egui::{Align, Align2, Context, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::coach::{FactMemory, FactSet, Strength};
use crate::expr::equation;
use crate::games::{Game, Operator, Size};
use crate::practice::{Quiz, QuizKind};
use crate::run::trainings::FactDrill;
use crate::solver::routes::{Fact, RouteCensus, TABLES};
use crate::ui::Look;
use crate::ui::background::runner;
use crate::ui::screen::Go;
use crate::ui::theme::{CARD_PADDING, GAP, INSET, KEY_HEIGHT, RADIUS, Type, height, icon_size, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, Formula, Icon, Style, cell, centred, choices, columns, paint_card, paragraph, pressable, seconds,
    take_bottom, take_top, text, thinking, within,
};
use crate::work::{Pending, task};

const ROWS: usize = 6;
const FEWEST_COLUMNS: usize = 6;

#[derive(Default)]
pub struct FactsPage {
    set: Option<FactSet>,
    table: Option<u32>,
    /// Without one, it is the next to learn.
    chosen: Option<Fact>,
    worth: Option<Worth>,
}

/// The share of draws to which the known facts of a set give a route.
struct Worth {
    set: FactSet,
    counting: Option<Pending<RouteCensus>>,
    census: Option<RouteCensus>,
    share: Option<(Vec<Fact>, f64)>,
}

impl Worth {
    fn new(context: &Context, set: FactSet) -> Self {
        let counting = runner(context).start(task::CountRoutes { set });
        Self { set, counting: Some(counting), census: None, share: None }
    }

    fn share(&mut self, known: Vec<Fact>) -> Option<f64> {
        self.census = Pending::take_finished(&mut self.counting).or(self.census.take());
        let census = self.census.as_ref()?;
        self.share.take_if(|(counted, _)| *counted != known);
        Some(self.share.get_or_insert_with(|| (known.clone(), census.share(|fact| known.contains(&fact)))).1)
    }
}

/// The one to start with is first.
fn sets(look: Look, game: Game, table: u32) -> Vec<(FactSet, String)> {
    let mut sets = Vec::from(
        [Size::Four, Size::Five].map(|size| (FactSet::Repertoire(game, size), look.words.digits(size.into()))),
    );
    sets.sort_by_key(|(set, _)| *set != FactSet::first(game));
    if !game.rules().allows(Operator::Sum) {
        sets.push((FactSet::TimesTable(game, table), look.words.facts_tables()));
    }
    sets
}

/// In two rows. Returns the table that is chosen.
fn tables(ui: &mut Ui, look: Look, rect: &mut Rect, mut table: u32) -> u32 {
    let names = Vec::from_iter((2..=TABLES).map(|table| (table, look.words.facts_table(table))));
    for row in names.chunks(FEWEST_COLUMNS) {
        let place = take_top(rect, KEY_HEIGHT);
        let width = (place.width() + GAP) * row.len() as f32 / FEWEST_COLUMNS as f32 - GAP;
        within(ui, &row[0].1, place, |ui| choices(ui, look, place.with_max_x(place.left() + width), &mut table, row));
    }
    table
}

impl FactsPage {
    pub fn show(&mut self, ui: &mut Ui, look: Look, page: Rect, game: Game, memory: &FactMemory) -> Option<Go> {
        let [mut left, right] = columns(page, [Shares(1.0), Fixed(width::WIDE_PANEL)]);
        let is_unlearnt =
            |table: &u32| FactSet::TimesTable(game, *table).facts().into_iter().any(|fact| !memory.knows(fact));
        let table = self.table.or((2..=TABLES).find(is_unlearnt)).unwrap_or(TABLES);
        let sets = sets(look, game, table);
        let was_chosen = |set: &FactSet| match (self.set, set) {
            (Some(FactSet::TimesTable(..)), FactSet::TimesTable(..)) => true,
            (chosen, _) => chosen == Some(*set),
        };
        let mut set = sets.iter().map(|(set, _)| *set).find(was_chosen).unwrap_or(sets.first()?.0);
        choices(ui, look, take_top(&mut left, KEY_HEIGHT), &mut set, &sets);
        if let FactSet::TimesTable(_, own) = &mut set {
            *own = tables(ui, look, &mut left, table);
            self.table = Some(*own);
        }
        self.set = Some(set);
        let facts = set.facts();
        let new = Quiz::next_new(&facts, memory);
        let chosen =
            self.chosen.filter(|fact| facts.contains(fact)).or(new.first().copied()).or(facts.first().copied())?;
        self.chosen = map(ui, look, left, set, memory, chosen).or(self.chosen);

        paint_card(ui, look, right);
        let mut inside = right.shrink2(CARD_PADDING);
        let due = memory.count_due(&facts, look.today);
        let name = if new.is_empty() { look.words.facts_practise() } else { look.words.facts_learn(new.len()) };
        let is_started =
            Button::primary(name).icon(Icon::Play).pressed_at(ui, look, take_bottom(&mut inside, KEY_HEIGHT));
        let has_new = facts.iter().any(|fact| memory.strength(*fact) == Strength::New);
        let is_tested = has_new
            && Button::new(look.words.facts_test()).show_at(ui, look, take_bottom(&mut inside, KEY_HEIGHT)).clicked();
        if due > 0 {
            cell(
                ui,
                take_bottom(&mut inside, height::LINE),
                look.words.facts_due(due),
                Type::Body,
                look.colours.accent.ink,
            );
        }
        self.show_worth(ui, look, take_top(&mut inside, height::SMALL_CARD), set, memory);
        ui.painter().hline(inside.x_range(), inside.top(), Stroke::new(1.0, look.colours.line));
        show_fact(ui, look, inside, chosen, memory);
        let kind = if is_tested { QuizKind::Test } else { QuizKind::Learn };
        (is_started || is_tested).then(|| Go::play(FactDrill::new(set, kind)))
    }

    fn show_worth(&mut self, ui: &mut Ui, look: Look, rect: Rect, set: FactSet, memory: &FactMemory) {
        let words = look.words;
        let facts = set.facts();
        let known: Vec<Fact> = facts.iter().copied().filter(|fact| memory.knows(*fact)).collect();
        let count = known.len();
        let (figure, share, detail) = match set {
            FactSet::TimesTable(..) => {
                (format!("{count} / {}", facts.len()), count as f64 / facts.len() as f64, words.facts_tables_worth())
            }
            FactSet::Repertoire(_, size) => {
                self.worth.take_if(|worth| worth.set != set);
                let worth = self.worth.get_or_insert_with(|| Worth::new(ui.ctx(), set));
                let Some(share) = worth.share(known) else { return thinking(ui, look, rect) };
                (format!("{:.1}%", 100.0 * share), share, words.facts_worth(count, size.digits()))
            }
        };
        within(ui, "worth", rect, |ui| {
            text(ui, figure, Type::Title, look.colours.accent.ink);
            let (_, bar) = ui.allocate_space(vec2(ui.available_width(), GAP));
            ui.painter().rect_filled(bar, GAP, look.colours.line);
            ui.painter().rect_filled(bar.split_left_right_at_fraction(share as f32).0, GAP, look.colours.accent.ink);
            paragraph(ui, detail, Type::Body, look.colours.text);
        });
    }
}

fn strength_name(look: Look, strength: Strength) -> String {
    match strength {
        Strength::New => look.words.strength_new(),
        Strength::Shaky => look.words.strength_shaky(),
        Strength::Known => look.words.strength_known(),
        Strength::Strong => look.words.strength_strong(),
    }
}

fn show_fact(ui: &mut Ui, look: Look, mut rect: Rect, fact: Fact, memory: &FactMemory) {
    let mut state = strength_name(look, memory.strength(fact));
    state.extend(memory.millis(fact).map(|millis| format!(" · {}", seconds(look.words, Some(millis)))));
    centred(ui, take_bottom(&mut rect, height::LINE), height::LINE, |ui| {
        text(ui, state, Type::Body, look.colours.muted)
    });
    Formula::new(&equation(&fact.formula(), Some(fact.value().into())), maths::LARGE).show_at(
        ui,
        look,
        rect.shrink(GAP),
        Align::Center,
    );
}

/// In the order of learning, row by row. Returns the fact that was pressed.
fn map(ui: &mut Ui, look: Look, rect: Rect, set: FactSet, memory: &FactMemory, chosen: Fact) -> Option<Fact> {
    let colours = look.colours;
    let facts = set.facts();
    let is_a_table = matches!(set, FactSet::TimesTable(..));
    let across = if is_a_table { 3 } else { facts.len().div_ceil(ROWS).max(FEWEST_COLUMNS) };
    let rows = facts.len().div_ceil(across).max(ROWS - 2);
    let step = (rect.size() + vec2(GAP, GAP) / 2.0) / vec2(across as f32, rows as f32);
    let mut pressed = None;
    for (index, fact) in facts.iter().enumerate() {
        // A times table is read downwards.
        let [column, row] = if is_a_table { [index / rows, index % rows] } else { [index % across, index / across] };
        let place = Rect::from_min_size(rect.min + step * vec2(column as f32, row as f32), step - vec2(GAP, GAP) / 2.0);
        let strength = memory.strength(*fact);
        let (fill, ink, icon) = match strength {
            Strength::New => (colours.card, colours.muted, None),
            Strength::Shaky => (colours.warning.wash, colours.warning.ink, Some(Icon::Alert)),
            Strength::Known => (colours.good.wash, colours.good.ink, Some(Icon::Tick)),
            Strength::Strong => (colours.good.ink, colours.on_ink, Some(Icon::FullStar)),
        };
        ui.painter().rect_filled(place, RADIUS, fill);
        let name = format!("{}: {}", look.words.fact(*fact), strength_name(look, strength));
        if pressable(ui, look, place, ui.scope_id().with(fact), &name, Style::Quiet).0.clicked() {
            pressed = Some(*fact);
        }
        if *fact == chosen {
            ui.painter().rect_stroke(place, RADIUS, Stroke::new(2.0, colours.accent.ink), StrokeKind::Inside);
        }
        if let FactSet::TimesTable(_, table) = set {
            let line = format!("{table} × {} = {}", fact.value() / table, fact.value());
            ui.painter().text(place.center(), Align2::CENTER_CENTER, line, Type::Heading.font(), ink);
        } else {
            let face = Rect::from_center_size(
                place.center(),
                vec2(place.width() - GAP, place.height().min(height::FIGURES) - GAP / 2.0),
            );
            let (value, formula) = face.split_top_bottom_at_y(face.top() + height::LINE);
            ui.painter().text(value.center(), Align2::CENTER_CENTER, fact.value(), Type::Strong.font(), ink);
            let tokens = fact.formula().tokens();
            let own = Formula::new(&tokens, maths::SMALL);
            own.paint(ui.painter(), look, own.place(formula, Align::Center), ink);
        }
        if let Some(icon) = icon {
            icon.paint(ui.painter(), place.right_top() + vec2(-INSET, INSET), icon_size::SMALL, ink);
        }
    }
    pressed
}
