//! The map of a pupil's facts, what they are worth, and the way into a sitting with them.

use egui::{Align, Align2, Context, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::coach::{FactMemory, FactSet, Strength};
use crate::expr::equation;
use crate::games::{Game, Operator, Size};
use crate::practice::Quiz;
use crate::run::trainings::FactDrill;
use crate::solver::routes::{Fact, KnownFacts, RouteCensus};
use crate::ui::Look;
use crate::ui::background::runner;
use crate::ui::screen::Go;
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, MARGIN, RADIUS, Type, height, icon_size, maths, width};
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
    /// Without one, it is the next to learn.
    chosen: Option<Fact>,
    worth: Option<Worth>,
}

/// The share of draws to which the known facts of a set give a route.
struct Worth {
    set: FactSet,
    counting: Option<Pending<RouteCensus>>,
    census: Option<RouteCensus>,
    share: Option<(KnownFacts, f64)>,
}

impl Worth {
    fn new(context: &Context, set: FactSet) -> Self {
        let counting = runner(context).start(task::CountRoutes { set });
        Self { set, counting: Some(counting), census: None, share: None }
    }

    fn share(&mut self, known: KnownFacts) -> Option<f64> {
        self.census = Pending::take_finished(&mut self.counting).or(self.census.take());
        let census = self.census.as_ref()?;
        self.share.take_if(|(counted, _)| *counted != known);
        Some(self.share.get_or_insert_with(|| (known.clone(), census.share(|fact| known.has(fact)))).1)
    }
}

/// The one to start with is first.
fn sets(look: Look, game: Game) -> Vec<(FactSet, String)> {
    let [four, five] =
        [Size::Four, Size::Five].map(|size| (FactSet::Repertoire(game, size), look.words.digits(size.into())));
    if game.rules().allows(Operator::Sum) {
        vec![five, four]
    } else {
        vec![four, five, (FactSet::TimesTables(game), look.words.facts_tables())]
    }
}

impl FactsPage {
    pub fn show(&mut self, ui: &mut Ui, look: Look, page: Rect, game: Game, memory: &FactMemory) -> Option<Go> {
        let [mut left, right] = columns(page, [Shares(1.0), Fixed(width::WIDE_PANEL)]);
        let sets = sets(look, game);
        let mut set = sets.iter().map(|(set, _)| *set).find(|set| Some(*set) == self.set).unwrap_or(sets.first()?.0);
        choices(ui, look, take_top(&mut left, KEY_HEIGHT), &mut set, &sets);
        self.set = Some(set);
        let facts = set.facts();
        let new = Quiz::next_new(&facts, memory);
        let chosen =
            self.chosen.filter(|fact| facts.contains(fact)).or(new.first().copied()).or(facts.first().copied())?;
        self.chosen = map(ui, look, left, &facts, memory, chosen).or(self.chosen);

        paint_card(ui, look, right);
        let mut inside = right.shrink2(CARD_PADDING);
        let due = memory.by_due_day(&facts).into_iter().filter(|(due, ..)| *due <= look.today).count();
        let name = if new.is_empty() { look.words.facts_practise() } else { look.words.facts_learn(new.len()) };
        let is_started =
            Button::primary(name).icon(Icon::Play).pressed_at(ui, look, take_bottom(&mut inside, KEY_HEIGHT));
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
        is_started.then(|| Go::play(FactDrill::new(set)))
    }

    fn show_worth(&mut self, ui: &mut Ui, look: Look, rect: Rect, set: FactSet, memory: &FactMemory) {
        let words = look.words;
        let facts = set.facts();
        let count = facts.iter().filter(|fact| memory.strength(**fact) >= Strength::Known).count();
        let (figure, share, detail) = match set {
            FactSet::TimesTables(_) => {
                (format!("{count} / {}", facts.len()), count as f64 / facts.len() as f64, words.facts_tables_worth())
            }
            FactSet::Repertoire(_, size) => {
                self.worth.take_if(|worth| worth.set != set);
                let worth = self.worth.get_or_insert_with(|| Worth::new(ui.ctx(), set));
                let Some(share) = worth.share(memory.known()) else { return thinking(ui, look, rect) };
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
fn map(ui: &mut Ui, look: Look, rect: Rect, facts: &[Fact], memory: &FactMemory, chosen: Fact) -> Option<Fact> {
    let colours = look.colours;
    let across = facts.len().div_ceil(ROWS).max(FEWEST_COLUMNS);
    let rows = facts.len().div_ceil(across).max(ROWS - 2);
    let step = (rect.size() + vec2(GAP, GAP) / 2.0) / vec2(across as f32, rows as f32);
    let mut pressed = None;
    for (index, fact) in facts.iter().enumerate() {
        let place = Rect::from_min_size(
            rect.min + step * vec2((index % across) as f32, (index / across) as f32),
            step - vec2(GAP, GAP) / 2.0,
        );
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
        let (label, style) = if fact.is_product() {
            (fact.to_string().replace('*', "×"), Type::Small)
        } else {
            (fact.value().to_string(), Type::Heading)
        };
        let lift = if icon.is_some() { GAP } else { 0.0 };
        ui.painter().text(place.center() - vec2(0.0, lift), Align2::CENTER_CENTER, label, style.font(), ink);
        if let Some(icon) = icon {
            icon.paint(ui.painter(), place.center() + vec2(0.0, MARGIN), icon_size::SMALL, ink);
        }
    }
    pressed
}
