//! Home: the level, the options, and one button that starts play.

use egui::{Align, Align2, Rect, Ui, Vec2, vec2};

use super::Go;
use crate::classroom::{CodeError, SetCode};
use crate::coach::Entry;
use crate::expr::parse_formula;
use crate::practice::{Digits, Level, Options, RunLength, Targets};
use crate::rules::{Question, QuestionError};
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, Type};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, FIELD_HEIGHT, Formula, Icon, Style, captioned, captioned_choices, columns};
use crate::ui::widgets::{is_entered, line_field, paragraph, pressable, within};
use crate::ui::{Look, keyboard};

const GUTTER: f32 = 3.0 * GAP;

#[derive(Default)]
pub struct Home {
    own_question: String,
    error: Option<OwnError>,
}

enum OwnError {
    Question(QuestionError),
    Code(CodeError),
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
        let buttons = cell(1, 2).union(cell(2, 2)).with_min_y(cell(1, 2).top() + GAP);
        let [play, project] = columns(buttons, [Shares(1.0), Fixed(220.0)]);
        let play = Button::primary(look.words.home_play()).icon(Icon::Play).large().show_at(ui, look, play);
        let project =
            Button::new(look.words.home_project()).icon(Icon::Screen).style(Style::Soft).show_at(ui, look, project);
        own.or((play.clicked() || is_confirmed).then_some(Go::Play)).or(project.clicked().then_some(Go::Project))
    }

    /// A question, or the code of a set.
    fn own_question(&mut self, ui: &mut Ui, look: Look, rect: Rect, level: Level) -> Option<Go> {
        let (words, typed) = (look.words, &mut self.own_question);
        let row = captioned(ui, look, rect, &words.home_own_or_code());
        let [field, button] = columns(row, [Shares(1.0), Fixed(84.0)]);
        let field = line_field(ui, look, field, typed, &words.home_own_or_code(), "1 2 3 4 = 50");
        self.error.take_if(|_| field.changed());
        let try_it = Button::new(words.home_own_play()).style(Style::Soft).enabled(!typed.trim().is_empty());
        if try_it.show_at(ui, look, button).clicked() || is_entered(&field) {
            let read = match SetCode::is_meant(typed) {
                true => typed.parse().map(Go::Set).map_err(OwnError::Code),
                false => Question::parse(level.game(), typed).map(Go::Own).map_err(OwnError::Question),
            };
            match read {
                Ok(go) => return Some(go),
                Err(error) => self.error = Some(error),
            }
            field.request_focus();
        }
        let message = match self.error.as_ref()? {
            OwnError::Question(error) => words.question_error(error),
            OwnError::Code(error) => words.code_error(*error),
        };
        let under = Rect::from_min_size(row.left_bottom() + vec2(0.0, GAP), vec2(ui.available_width(), KEY_HEIGHT));
        within(ui, "error", under, |ui| paragraph(ui, message, Type::Body, look.colours.bad.ink));
        None
    }
}

fn option_rows(ui: &mut Ui, look: Look, options: &mut Options, cell: impl Fn(u8, u8) -> Rect) {
    let words = look.words;
    let digits = [Digits::Four, Digits::Five, Digits::Mixed].map(|digits| (digits, words.digits(digits)));
    captioned_choices(ui, look, cell(0, 0), &words.home_digits(), &mut options.digits, &digits);
    let limits = [Some(15), Some(Options::CONTEST_SECONDS), Some(60), Some(120), None];
    let limits =
        limits.map(|limit| (limit, limit.map_or_else(|| words.home_no_limit(), |seconds| seconds.to_string())));
    captioned_choices(ui, look, cell(1, 0), &words.home_time(), &mut options.limit_seconds, &limits);
    let lengths = [RunLength::Ten, RunLength::Twenty, RunLength::Endless];
    let lengths = lengths
        .map(|length| (length, length.rounds().map_or_else(|| words.home_endless(), |rounds| rounds.to_string())));
    captioned_choices(ui, look, cell(2, 0), &words.home_length(), &mut options.length, &lengths);
    let targets = [(Targets::Solvable, words.home_solvable()), (Targets::Contest, words.home_contest())];
    captioned_choices(ui, look, cell(0, 1), &words.home_targets(), &mut options.targets, &targets);
    let entries = [(Entry::Screen, words.home_screen()), (Entry::Paper, words.home_paper())];
    captioned_choices(ui, look, cell(1, 1), &words.home_entry(), &mut options.entry, &entries);
    let live = [(true, words.home_shown()), (false, words.home_hidden())];
    captioned_choices(ui, look, cell(2, 1), &words.home_live_value(), &mut options.live_value, &live);
}

/// A level with its school band and a taste of its operators.
fn level_card(ui: &Ui, look: Look, rect: Rect, level: Level, is_chosen: bool) -> bool {
    let (name, band, painter) = (look.words.game(level.game()), look.words.school_band(level), ui.painter());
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
    // Under a banner the card is low, and the sample stands beside the name.
    let beside = Rect::from_min_max(egui::pos2(title.right().max(band.right()) + GAP, title.bottom()), room.max);
    let room = if room.height() < 48.0 { beside } else { room };
    formula.paint(painter, look, formula.place(room, Align::Center), ink);
    response.clicked()
}
