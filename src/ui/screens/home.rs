//! Home: the level and one button that starts play. The options are put away until they are asked for.

use egui::{Align, Align2, Rect, Ui, Vec2, vec2};

use super::resume_offer::ResumeOffer;
use crate::classroom::ContestPlan;
use crate::coach::Entry;
use crate::expr::parse_formula;
use crate::games::Level;
use crate::i18n::Words;
use crate::practice::{CodeError, Course, DigitCount, Options, RunLength, SetCode, Targets};
use crate::rules::{Question, QuestionError};
use crate::ui::commands::Command;
use crate::ui::screen::{Go, News, Screen, Shared, Tab};
use crate::ui::theme::{CARD_PADDING, GAP, KEY_HEIGHT, MARGIN, Type, height, icon_size, maths, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, CAPTION_HEIGHT, FIELD_HEIGHT, Formula, Icon, Style, captioned, captioned_choices, cell, centred, columns,
    is_entered, line_field, paragraph, pressable, take_bottom, take_top,
};
use crate::ui::{Look, Outside, commands};

const TALLEST_CARD: f32 = 380.0;
const PLAY_HEIGHT: f32 = 80.0;

pub struct Home {
    resume_offer: ResumeOffer,
    are_options_open: bool,
    own_question: String,
    error: Option<OwnError>,
}

enum OwnError {
    Question(QuestionError),
    Code(CodeError),
}

impl Screen for Home {
    fn hear(&mut self, news: &News, _: &mut Shared) {
        if matches!(news, News::Opened { to, .. } if to.tab() == Tab::Classroom) {
            self.resume_offer.withdraw();
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, shared: &mut Shared) -> Option<Go> {
        let (options, resumed) = (&mut shared.settings.practice, self.resume_offer.show(ui, look));
        // Read first: a text field gives up the focus on the very Enter that it takes.
        let is_confirmed = commands::is_given(ui, Command::Confirm);
        options.level = typed_level(ui).unwrap_or(options.level);
        let (words, mut page) = (look.words, ui.available_rect_before_wrap().shrink2(vec2(0.0, GAP / 2.0)));
        let foot = take_bottom(&mut page, FIELD_HEIGHT);
        if let Some(message) = self.error.as_ref().map(|error| error.message(words)) {
            cell(ui, take_bottom(&mut page, height::LINE), message, Type::Body, look.colours.bad.ink);
        }
        // The row with Play stays where it is, so that Options is still under the pointer to be closed again.
        take_bottom(&mut page, GAP);
        let [brief, play, toggle] = thirds(take_bottom(&mut page, PLAY_HEIGHT));
        take_bottom(&mut page, GAP);
        let mut rows = self.are_options_open.then(|| take_bottom(&mut page, 2.0 * FIELD_HEIGHT + GAP));
        let cards = Rect::from_center_size(page.center(), page.size().min(vec2(page.width(), TALLEST_CARD)));
        for (rect, level) in thirds(cards).into_iter().zip(Level::ALL) {
            if level_card(ui, look, rect, level, options.level == level) {
                options.level = level;
            }
        }
        match &mut rows {
            Some(rows) => option_rows(ui, look, options, rows),
            None => drop(centred(ui, brief, height::LINE, |ui| {
                paragraph(ui, in_brief(words, options), Type::Body, look.colours.muted)
            })),
        }
        let play = Button::primary(words.home_play()).icon(Icon::Play).large().show_at(ui, look, play);
        let icon = if self.are_options_open { Icon::Down } else { Icon::Up };
        let button = Button::new(words.home_options()).icon(icon).style(Style::Quiet);
        self.are_options_open ^=
            button.show_at(ui, look, toggle.shrink2(vec2(0.0, (PLAY_HEIGHT - KEY_HEIGHT) / 2.0))).clicked();

        let [own, today, project] = thirds(foot);
        let own = self.own_question(ui, look, own, options.level);
        let [today, project] = [today, project].map(|rect| rect.with_min_y(rect.top() + CAPTION_HEIGHT));
        let today = Button::new(words.today_title()).icon(Icon::Bulb).show_at(ui, look, today);
        let project = Button::new(words.home_project()).icon(Icon::Screen).show_at(ui, look, project);
        own.or((play.clicked() || is_confirmed).then_some(Go::Play(Course::Drawn)))
            .or(today.clicked().then_some(Go::Today))
            .or(project.clicked().then(|| Go::stage(ContestPlan::projected(options), Vec::new())))
            .or(resumed)
    }
}

impl Home {
    pub fn new(outside: &Outside) -> Self {
        Self {
            resume_offer: ResumeOffer::new(outside),
            are_options_open: false,
            own_question: String::new(),
            error: None,
        }
    }

    /// A question, or the code of a set.
    fn own_question(&mut self, ui: &mut Ui, look: Look, rect: Rect, level: Level) -> Option<Go> {
        let (words, typed) = (look.words, &mut self.own_question);
        let row = captioned(ui, look, rect, &words.home_own_or_code());
        let [field, button] = columns(row, [Shares(1.0), Fixed(width::WORD)]);
        let field = line_field(ui, look, field, typed, &words.home_own_or_code(), "1 2 3 4 = 50");
        self.error.take_if(|_| field.changed());
        let try_it = Button::new(words.home_own_play()).style(Style::Soft).enabled(!typed.trim().is_empty());
        if try_it.show_at(ui, look, button).clicked() || is_entered(&field) {
            // A question may start with a letter too, as in `Q3 1 2 3 4 = 50`.
            let read = match (typed.parse(), Question::parse(level.game(), typed)) {
                (Ok(code), _) => Ok(Course::Set(code)),
                (_, Ok(question)) => Ok(Course::Own(question)),
                (Err(error), _) if SetCode::is_meant(typed) => Err(OwnError::Code(error)),
                (_, Err(error)) => Err(OwnError::Question(error)),
            };
            match read {
                Ok(course) => return Some(Go::Play(course)),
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
            Self::Code(error) => words.code_error(*error),
        }
    }
}

fn thirds(rect: Rect) -> [Rect; 3] {
    let [left, _, middle, _, right] = columns(rect, [Shares(1.0), Fixed(GAP), Shares(1.0), Fixed(GAP), Shares(1.0)]);
    [left, middle, right]
}

/// The options in a few words, for while they are put away.
fn in_brief(words: Words, options: &Options) -> String {
    let parts = [
        Some(words.digits(options.digits)),
        Some(options.limit_seconds.map_or_else(|| words.home_no_limit(), |seconds| words.seconds(seconds))),
        Some(options.length.rounds().map_or_else(|| words.home_endless(), |rounds| words.count_questions(rounds))),
        options.band.map(|band| words.band(Some(band))),
        (options.targets == Targets::Contest).then(|| words.home_contest()),
        (options.entry == Entry::Paper).then(|| words.home_paper()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn option_rows(ui: &mut Ui, look: Look, options: &mut Options, rect: &mut Rect) {
    let words = look.words;
    let [digits, time, length] = thirds(take_top(rect, FIELD_HEIGHT));
    let sizes = [DigitCount::Four, DigitCount::Five, DigitCount::Mixed].map(|digits| (digits, words.digits(digits)));
    captioned_choices(ui, look, digits, &words.home_digits(), &mut options.digits, &sizes);
    captioned_choices(ui, look, time, &words.home_time(), &mut options.limit_seconds, &words.limits());
    let lengths = [RunLength::Ten, RunLength::Twenty, RunLength::Endless];
    let lengths = lengths
        .map(|length| (length, length.rounds().map_or_else(|| words.home_endless(), |rounds| rounds.to_string())));
    captioned_choices(ui, look, length, &words.home_length(), &mut options.length, &lengths);

    let [band, targets, last] = thirds(*rect);
    let [entry, _, live] = columns(last, [Shares(1.0), Fixed(0.0), Shares(1.0)]);
    captioned_choices(ui, look, band, &words.band_title(), &mut options.band, &words.bands());
    let kinds = [(Targets::Solvable, words.home_solvable()), (Targets::Contest, words.home_contest())];
    captioned_choices(ui, look, targets, &words.home_targets(), &mut options.targets, &kinds);
    let entries = [(Entry::Screen, words.home_screen()), (Entry::Paper, words.home_paper())];
    captioned_choices(ui, look, entry, &words.home_entry(), &mut options.entry, &entries);
    let shown = [(true, words.home_shown()), (false, words.home_hidden())];
    captioned_choices(ui, look, live, &words.home_live_value(), &mut options.live_value, &shown);
}

/// A level with its school band and a taste of its operators.
fn level_card(ui: &Ui, look: Look, rect: Rect, level: Level, is_chosen: bool) -> bool {
    let (name, band, painter) = (look.words.game(level.game()), look.words.school_band(level), ui.painter());
    let style = if is_chosen { Style::Selected } else { Style::Plain };
    let (response, ink) =
        pressable(ui, look, rect, ui.scope_id().with(level.game()), &format!("{name}, {band}"), style);
    let corner = rect.min + CARD_PADDING;
    let title = painter.text(corner, Align2::LEFT_TOP, name, Type::Title.font(), ink);
    let band = painter.text(title.left_bottom(), Align2::LEFT_TOP, band, Type::Body.font(), look.colours.muted);
    if is_chosen {
        let badge = rect.right_top() + vec2(-2.0 * MARGIN, 2.0 * MARGIN);
        painter.circle_filled(badge, icon_size::BADGE / 2.0, ink);
        Icon::Tick.paint(painter, badge, icon_size::BODY, look.colours.on_ink);
    }
    let sample = match level {
        Level::One => "(3+4)^2+1",
        Level::Two => "sqrt(4^6)-root(3,8)",
        Level::Three => "5!+sum(i,1,9,i)",
    };
    let tokens = parse_formula(sample).map(|formula| formula.tokens()).unwrap_or_default();
    let formula = Formula::new(&tokens, (0.17 * rect.height()).min(maths::LARGE));
    let room = Rect::from_min_max(band.left_bottom(), rect.max - Vec2::new(MARGIN, GAP));
    // Under a banner the card is low, and the sample stands beside the name.
    let beside = Rect::from_min_max(egui::pos2(title.right().max(band.right()) + GAP, title.bottom()), room.max);
    let room = if room.height() < KEY_HEIGHT { beside } else { room };
    formula.paint(painter, look, formula.place(room, Align::Center), ink);
    response.clicked()
}

/// The level whose number was typed outside any field.
pub fn typed_level(ui: &Ui) -> Option<Level> {
    let number = commands::given_number(ui, Command::Level, Level::ALL.len())?;
    Level::ALL.get(number).copied().filter(|_| !ui.ctx().text_edit_focused())
}
