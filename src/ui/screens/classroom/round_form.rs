//! The few choices before a warm-up or a quiz.

use egui::{Rect, Ui};

use super::form_area;
use super::give::Recipient;
use super::request::{PageRequest, Workspace};
use crate::classroom::{Activity, AfterBell, Answering, Marks, Period, Roster, RoundChoices, SchoolEvent, Signs};
use crate::formats::Settings;
use crate::games::{Game, Level};
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Icon, captioned, captioned_choices, choices, choices_and_menu, columns, take_bottom,
    take_top, titled,
};

pub enum RoundForm {
    WarmUp,
    Quiz(Roster),
}

impl RoundForm {
    /// At the level of the class, where its name tells that.
    pub fn for_a_quiz(roster: Roster, settings: &mut Settings) -> Self {
        if let Roster::Class(class) = &roster
            && let Some(event) = SchoolEvent::named(class)
        {
            settings.teacher.quiz.game = event.level().game();
        }
        Self::Quiz(roster)
    }

    pub fn show(&self, ui: &mut Ui, look: Look, Workspace { archive, settings, .. }: Workspace) -> Option<PageRequest> {
        let words = look.words;
        let contents = &archive.contents;
        let mut page = form_area(ui);
        let [back, _, start] =
            columns(take_bottom(&mut page, KEY_HEIGHT), [Fixed(width::LABEL), Shares(1.0), Fixed(width::PANEL)]);
        let (title, chosen) = match self {
            Self::WarmUp => (words.warm_up(), &mut settings.teacher.warm_up),
            Self::Quiz(roster) => (words.quiz_for(words.roster(roster, &contents.school)), &mut settings.teacher.quiz),
        };
        let inside = titled(ui, look, page, title);
        self.fields(ui, look, inside, chosen);
        if Button::back(look).pressed_at(ui, look, back) {
            return Some(PageRequest::Close);
        }
        if !Button::primary(words.fours_project()).icon(Icon::Screen).pressed_at(ui, look, start) {
            return None;
        }
        let Self::Quiz(roster) = self else {
            return Some(PageRequest::Project(chosen.warm_up(&settings.classics), words.teams(chosen.teams)));
        };
        let earlier = Marks::of(&contents.school, roster, &contents.contests)
            .count(Activity::Quiz, Period::term_of(look.today.date()));
        let takers = Recipient::Roster(roster.clone()).takers(&contents.school);
        Some(PageRequest::Begin { title: words.without_breaks().quiz_title(earlier + 1), plan: chosen.quiz(), takers })
    }

    fn fields(&self, ui: &mut Ui, look: Look, mut inside: Rect, chosen: &mut RoundChoices) {
        let words = look.words;
        let is_warm_up = matches!(self, Self::WarmUp);
        let gap = (inside.height() / 5.0 - FIELD_HEIGHT - GAP / 2.0).clamp(GAP / 4.0, 2.0 * GAP) - GAP;
        let mut row = || take_top(&mut inside, FIELD_HEIGHT + gap).with_max_y(inside.top() - GAP - gap);
        let halves = |row| columns(row, [Shares(1.0), Fixed(MARGIN), Shares(1.0)]);
        let games = Game::ALL.iter().map(|game| (*game, words.game_and_band(*game)));
        let (levels, others): (Vec<_>, Vec<_>) = games.partition(|(game, _)| Level::of(*game).is_some());
        let place = captioned(ui, look, row(), &words.column_game());
        if is_warm_up {
            choices_and_menu(ui, look, place, &mut chosen.game, [&levels, &others], words.warm_up_other_game());
        } else {
            choices(ui, look, place, &mut chosen.game, &levels);
        }
        let [questions, _, seconds] = halves(row());
        let mut counts = [5, 10, 20].map(|count| (Some(count), count.to_string())).to_vec();
        counts.extend(is_warm_up.then(|| (None, words.home_endless())));
        captioned_choices(ui, look, questions, &words.home_length(), &mut chosen.questions, &counts);
        captioned_choices(ui, look, seconds, &words.home_time(), &mut chosen.seconds, &words.limits());
        if is_warm_up {
            let [teams, _, onward] = halves(row());
            let mut counts = vec![(0, words.warm_up_no_teams())];
            counts.extend(Answering::TEAMS.map(|count| (count, count.to_string())));
            captioned_choices(ui, look, teams, &words.warm_up_teams(), &mut chosen.teams, &counts);
            let ways = [(AfterBell::Reveal, words.warm_up_by_key()), (AfterBell::Automatic, words.warm_up_by_itself())];
            captioned_choices(ui, look, onward, &words.warm_up_goes_on(), &mut chosen.after_bell, &ways);
        }
        if chosen.game.is_level() || chosen.game.has_moves() {
            let [bands, _, signs] = halves(row());
            captioned_choices(ui, look, bands, &words.band_title(), &mut chosen.band, &words.bands());
            if chosen.game.is_level() {
                let kinds =
                    [(Signs::OfTheLevel, words.warm_up_all_signs()), (Signs::Arithmetic, words.warm_up_arithmetic())];
                captioned_choices(ui, look, signs, &words.warm_up_signs(), &mut chosen.signs, &kinds);
                captioned_choices(
                    ui,
                    look,
                    halves(row())[0],
                    &words.home_digits(),
                    &mut chosen.digits,
                    &words.digit_counts(),
                );
            }
        }
    }
}
