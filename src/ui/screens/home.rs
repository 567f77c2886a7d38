//! Home: the level, the options, and one button that starts play.

use egui::{Align, Align2, Key, Rect, TextEdit, Ui, Vec2, vec2};

use super::{Go, school_band};
use crate::coach::Entry;
use crate::expr::parse_formula;
use crate::practice::{Digits, Level, Options, RunLength, Targets};
use crate::rules::{Question, QuestionError};
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type};
use crate::ui::widgets::{Button, Formula, Icon, Style, choices, paragraph, pressable, text, text_field, within};
use crate::ui::{Look, keyboard};

const CAPTION_HEIGHT: f32 = 26.0;
const FIELD_HEIGHT: f32 = CAPTION_HEIGHT + KEY_HEIGHT;
const GUTTER: f32 = 3.0 * GAP;

#[derive(Default)]
pub struct Home {
    own_question: String,
    error: Option<QuestionError>,
}

impl Home {
    pub fn show(&mut self, ui: &mut Ui, look: Look, options: &mut Options) -> Option<Go> {
        // Read first: a text field gives up the focus on the very Enter that it takes.
        let is_confirmed = keyboard::confirmed(ui);
        let page = ui.available_rect_before_wrap().shrink2(vec2(0.0, GAP / 2.0));
        let cards_height = (page.height() - 3.0 * FIELD_HEIGHT - 112.0).clamp(110.0, 250.0);
        let space = ((page.height() - cards_height - 3.0 * FIELD_HEIGHT - 44.0) / 3.0).clamp(GAP, 40.0);
        let width = (page.width() - 2.0 * GUTTER) / 3.0;
        let cell = |column: u8, row: u8| {
            let top = cards_height + space + f32::from(row) * (FIELD_HEIGHT + space);
            Rect::from_min_size(page.min + vec2(f32::from(column) * (width + GUTTER), top), vec2(width, FIELD_HEIGHT))
        };
        for (column, level) in (0..).zip(Level::ALL) {
            let rect = Rect::from_x_y_ranges(cell(column, 0).x_range(), page.top()..=page.top() + cards_height);
            if level_card(ui, look, rect, level, options.level == level) {
                options.level = level;
            }
        }
        option_rows(ui, look, options, cell);
        let own = self.own_question(ui, look, cell(0, 2), options.level);
        let play = cell(1, 2).union(cell(2, 2)).with_min_y(cell(1, 2).top() + GAP);
        let is_clicked =
            Button::primary(look.words.home_play()).icon(Icon::Play).large().show_at(ui, look, play).clicked();
        own.map(Go::Own).or((is_clicked || is_confirmed).then_some(Go::Play))
    }

    fn own_question(&mut self, ui: &mut Ui, look: Look, rect: Rect, level: Level) -> Option<Question> {
        let row = captioned(ui, look, rect, &look.words.home_own());
        let (field, button) = row.split_left_right_at_x(row.right() - 88.0);
        let response = within(ui, "own", field.with_max_x(field.right() - GAP / 2.0), |ui| {
            let field = TextEdit::singleline(&mut self.own_question).desired_width(f32::INFINITY);
            text_field(ui, look, field, &look.words.home_own(), "1 2 3 4 = 50")
        });
        if response.changed() {
            self.error = None;
        }
        let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let has_text = !self.own_question.trim().is_empty();
        if Button::new(look.words.home_own_play())
            .style(Style::Soft)
            .enabled(has_text)
            .show_at(ui, look, button)
            .clicked()
            || is_entered
        {
            match Question::parse(level.game(), &self.own_question) {
                Ok(question) => return Some(question),
                Err(error) => self.error = Some(error),
            }
            response.request_focus();
        }
        if let Some(error) = &self.error {
            let under = Rect::from_min_size(row.left_bottom() + vec2(0.0, GAP), vec2(ui.available_width(), KEY_HEIGHT));
            within(ui, "error", under, |ui| {
                paragraph(ui, look.words.question_error(error), Type::Body, look.colours.bad.ink)
            });
        }
        None
    }
}

/// Writes a caption at the top of `rect`, and returns the room under it.
fn captioned(ui: &mut Ui, look: Look, rect: Rect, caption: &str) -> Rect {
    within(ui, caption, rect.translate(vec2(2.0, 0.0)), |ui| text(ui, caption, Type::Body, look.colours.muted));
    rect.with_min_y(rect.top() + CAPTION_HEIGHT)
}

fn option_rows(ui: &mut Ui, look: Look, options: &mut Options, cell: impl Fn(u8, u8) -> Rect) {
    fn row<T: Copy + PartialEq>(
        ui: &mut Ui,
        look: Look,
        rect: Rect,
        caption: String,
        value: &mut T,
        all: &[(T, String)],
    ) {
        let rect = captioned(ui, look, rect, &caption);
        within(ui, &caption, rect, |ui| choices(ui, look, rect, value, all));
    }
    let words = look.words;
    let digits = [
        (Digits::Four, words.home_digits_count(4)),
        (Digits::Five, words.home_digits_count(5)),
        (Digits::Mixed, words.home_mixed()),
    ];
    row(ui, look, cell(0, 0), words.home_digits(), &mut options.digits, &digits);
    let limits = [Some(15), Some(Options::CONTEST_SECONDS), Some(60), Some(120), None];
    let limits =
        limits.map(|limit| (limit, limit.map_or_else(|| words.home_no_limit(), |seconds| seconds.to_string())));
    row(ui, look, cell(1, 0), words.home_time(), &mut options.limit_seconds, &limits);
    let lengths = [RunLength::Ten, RunLength::Twenty, RunLength::Endless];
    let lengths = lengths
        .map(|length| (length, length.rounds().map_or_else(|| words.home_endless(), |rounds| rounds.to_string())));
    row(ui, look, cell(2, 0), words.home_length(), &mut options.length, &lengths);
    let targets = [(Targets::Solvable, words.home_solvable()), (Targets::Contest, words.home_contest())];
    row(ui, look, cell(0, 1), words.home_targets(), &mut options.targets, &targets);
    let entries = [(Entry::Screen, words.home_screen()), (Entry::Paper, words.home_paper())];
    row(ui, look, cell(1, 1), words.home_entry(), &mut options.entry, &entries);
    let live = [(true, words.home_shown()), (false, words.home_hidden())];
    row(ui, look, cell(2, 1), words.home_live_value(), &mut options.live_value, &live);
}

/// A level with its school band and a taste of its operators.
fn level_card(ui: &Ui, look: Look, rect: Rect, level: Level, is_chosen: bool) -> bool {
    let (name, band, painter) = (look.words.game(level.game()), school_band(look.words, level), ui.painter());
    let style = if is_chosen { Style::Selected } else { Style::Plain };
    let (response, ink) =
        pressable(ui, look, rect, ui.scope_id().with(level.game()), &format!("{name}, {band}"), style);
    let corner = rect.min + vec2(MARGIN + 4.0, 12.0);
    let title = painter.text(corner, Align2::LEFT_TOP, name, Type::Title.font(), ink);
    let band = painter.text(title.left_bottom(), Align2::LEFT_TOP, band, Type::Body.font(), look.colours.muted);
    if is_chosen {
        let badge = rect.right_top() + vec2(-32.0, 32.0);
        painter.circle_filled(badge, 15.0, ink);
        Icon::Tick.paint(painter, badge, 17.0, look.colours.on_ink);
    }
    let sample = match level {
        Level::One => "(3+4)^2+1",
        Level::Two => "sqrt(4^6)-root(3,8)",
        Level::Three => "5!+sum(i,1,9,i)",
    };
    let tokens = parse_formula(sample).map(|formula| formula.tokens()).unwrap_or_default();
    let formula = Formula::new(&tokens, (0.17 * rect.height()).min(38.0));
    let room = Rect::from_min_max(band.left_bottom(), rect.max - Vec2::new(MARGIN + 4.0, GAP));
    formula.paint(painter, look, formula.place(room, Align::Center), ink);
    response.clicked()
}
