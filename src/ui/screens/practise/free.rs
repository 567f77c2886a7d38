//! Free practice: one button that starts play, and a field for a question of one's own. The options are put away until they are asked for.

use egui::{Align, Rect, Ui, vec2};

use crate::coach::Entry;
use crate::expr::parse_formula;
use crate::games::Level;
use crate::homework::{Damage, Homework};
use crate::i18n::Words;
use crate::practice::{CodeError, Options, SetCode, Targets};
use crate::rules::{Question, QuestionError};
use crate::run::trainings::{CodedSet, DrawnQuestions};
use crate::ui::commands::Command;
use crate::ui::screen::Go;
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, MARGIN, Type, height, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Formula, Icon, Style, captioned, captioned_choices, cell, columns, is_entered, line_field,
    paint_card, paragraph, take_bottom, take_top, within,
};
use crate::ui::{Look, commands};

#[derive(Default)]
pub struct FreePractice {
    are_options_open: bool,
    own_question: String,
    error: Option<OwnError>,
}

enum OwnError {
    Question(QuestionError),
    Code(CodeError),
    Link(Damage),
}

impl FreePractice {
    /// Returns also the room that it leaves at the right, unless the options need it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        page: Rect,
        options: &mut Options,
        keeps_to_lessons: bool,
    ) -> (Option<Go>, Option<Rect>) {
        // Read first: a text field gives up the focus on the very Enter that it takes.
        let is_confirmed = commands::is_given(ui, Command::Confirm);
        let words = look.words;
        let [mut left, right] = columns(page, [Shares(1.0); 2]);
        let foot = take_bottom(&mut left, FIELD_HEIGHT);
        if let Some(message) = self.error.as_ref().map(|error| error.message(words)) {
            within(ui, "error", take_bottom(&mut left, KEY_HEIGHT), |ui| {
                paragraph(ui, message, Type::Body, look.colours.bad.ink)
            });
        }
        // The row with Play stays where it is, so that Options is still under the pointer to be closed again.
        let [play, toggle] = columns(take_bottom(&mut left, height::LARGE_KEY), [Shares(1.0), Fixed(width::BUTTON)]);
        let beside = (!self.are_options_open).then_some(right);
        match beside {
            Some(_) => level_card(ui, look, left, options, keeps_to_lessons),
            None => option_rows(ui, look, options, left.with_max_x(page.right())),
        }
        let play = Button::primary(words.home_play()).icon(Icon::Play).large().show_at(ui, look, play);
        let icon = if self.are_options_open { Icon::Down } else { Icon::Up };
        self.are_options_open ^= Button::new(words.home_options()).icon(icon).show_at(ui, look, toggle).clicked();
        let own = self.own_question(ui, look, foot, options.level);
        (own.or((play.clicked() || is_confirmed).then_some(Go::play(DrawnQuestions::default()))), beside)
    }

    /// A question, the code of a set, or a link to homework.
    fn own_question(&mut self, ui: &mut Ui, look: Look, rect: Rect, level: Level) -> Option<Go> {
        let words = look.words;
        let typed = &mut self.own_question;
        let row = captioned(ui, look, rect, &words.home_own_or_code());
        let [field, button] = columns(row, [Shares(1.0), Fixed(width::WORD)]);
        let field = line_field(ui, look, field, typed, &words.home_own_or_code(), "1 2 3 4 = 50");
        self.error.take_if(|_| field.changed());
        let try_it = Button::new(words.home_own_play()).style(Style::Soft).enabled(!typed.trim().is_empty());
        if try_it.show_at(ui, look, button).clicked() || is_entered(&field) {
            // A question may start with a letter too, as in `Q3 1 2 3 4 = 50`.
            let read = match (typed.parse(), Question::parse(level.game(), typed)) {
                _ if let Some(link) = Homework::in_text(typed) => link.map(Go::Homework).map_err(OwnError::Link),
                (Ok(code), _) => Ok(Go::play(CodedSet(code))),
                (_, Ok(question)) => Ok(Go::Question(question)),
                (Err(error), _) if SetCode::is_meant(typed) => Err(OwnError::Code(error)),
                (_, Err(error)) => Err(OwnError::Question(error)),
            };
            match read {
                Ok(go) => return Some(go),
                Err(error) => self.error = Some(error),
            }
            field.request_focus();
        }
        None
    }
}

impl OwnError {
    fn message(&self, words: Words) -> String {
        match self {
            Self::Question(error) => words.question_error(error),
            Self::Link(damage) => words.link_damage(*damage),
            Self::Code(error) => words.code_error(*error),
        }
    }
}

fn thirds(rect: Rect) -> [Rect; 3] {
    let [left, _, middle, _, right] = columns(rect, [Shares(1.0), Fixed(GAP), Shares(1.0), Fixed(GAP), Shares(1.0)]);
    [left, middle, right]
}

fn option_rows(ui: &mut Ui, look: Look, options: &mut Options, card: Rect) {
    paint_card(ui, look, card);
    let words = look.words;
    let mut rect =
        Rect::from_center_size(card.center(), vec2(card.width() - 2.0 * MARGIN, 3.0 * FIELD_HEIGHT + 2.0 * GAP));
    let [digits, time, length] = thirds(take_top(&mut rect, FIELD_HEIGHT));
    let sizes = words.digit_counts();
    captioned_choices(ui, look, digits, &words.home_digits(), &mut options.digits, &sizes);
    captioned_choices(ui, look, time, &words.home_time(), &mut options.limit_seconds, &words.limits());
    let lengths = words.run_lengths();
    captioned_choices(ui, look, length, &words.home_length(), &mut options.length, &lengths);

    let race = take_bottom(&mut rect, FIELD_HEIGHT);
    let [band, targets, last] = thirds(take_bottom(&mut rect, FIELD_HEIGHT));
    let [entry, _, live] = columns(last, [Shares(1.0), Fixed(0.0), Shares(1.0)]);
    captioned_choices(ui, look, band, &words.band_title(), &mut options.band, &words.bands());
    let kinds = [(Targets::Solvable, words.home_solvable()), (Targets::Contest, words.home_contest())];
    captioned_choices(ui, look, targets, &words.home_targets(), &mut options.targets, &kinds);
    let entries = [(Entry::Screen, words.home_screen()), (Entry::Paper, words.home_paper())];
    captioned_choices(ui, look, entry, &words.home_entry(), &mut options.entry, &entries);
    let shown = [(true, words.home_shown()), (false, words.home_hidden())];
    captioned_choices(ui, look, live, &words.home_live_value(), &mut options.live_value, &shown);
    let race = race.with_max_x(targets.right());
    captioned_choices(ui, look, race, &words.race_against(), &mut options.opponent, &words.opponents());
}

/// A level with its school band and a taste of its operators.
fn level_card(ui: &mut Ui, look: Look, rect: Rect, options: &Options, keeps_to_lessons: bool) {
    let words = look.words;
    let colours = look.colours;
    let mut inside = rect.shrink2(CARD_PADDING);
    paint_card(ui, look, rect);
    cell(ui, take_top(&mut inside, height::TITLE), words.free_title(), Type::Title, colours.text);
    cell(ui, take_top(&mut inside, height::LINE), words.game_and_band(options.level.game()), Type::Body, colours.muted);
    let brief = if keeps_to_lessons { words.free_only_taught() } else { words.options_in_brief(options) };
    cell(ui, take_bottom(&mut inside, height::LINE), brief, Type::Body, colours.muted);
    let sample = match options.level {
        _ if keeps_to_lessons => "2+3",
        Level::One => "(3+4)^2+1",
        Level::Two => "sqrt(4^6)-root(3,8)",
        Level::Three => "5!+sum(i,1,9,i)",
    };
    let tokens = parse_formula(sample).map(|formula| formula.tokens()).unwrap_or_default();
    Formula::new(&tokens, maths::LARGE).show_at(ui, look, inside, Align::Center);
}
