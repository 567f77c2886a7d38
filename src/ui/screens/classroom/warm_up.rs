//! The few choices before rounds are projected for a class.

use egui::Ui;

use super::Request;
use crate::classroom::{Activity, AfterBell, Answering, ContestPlan, RoundPlan, Signs};
use crate::games::{Game, Level};
use crate::practice::{DigitCount, Options};
use crate::solver::Band;
use crate::store::Settings;
use crate::ui::Look;
use crate::ui::theme::{GAP, KEY_HEIGHT, MARGIN, width};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{
    Button, FIELD_HEIGHT, Icon, captioned, captioned_choices, choices_and_menu, columns, take_bottom, take_top, titled,
};

pub struct WarmUp {
    game: Game,
    questions: Option<u16>,
    limit_seconds: Option<u16>,
    digits: DigitCount,
    signs: Signs,
    teams: u32,
    after_bell: AfterBell,
}

impl Default for WarmUp {
    fn default() -> Self {
        Self {
            game: Game::LEVELS[0],
            questions: Some(10),
            limit_seconds: Some(Options::CONTEST_SECONDS),
            digits: DigitCount::Four,
            signs: Signs::OfTheLevel,
            teams: 0,
            after_bell: AfterBell::Reveal,
        }
    }
}

impl WarmUp {
    pub fn show(&mut self, ui: &mut Ui, look: Look, settings: &Settings) -> Option<Request> {
        let words = look.words;
        let mut page = ui.available_rect_before_wrap();
        let [back, _, start] =
            columns(take_bottom(&mut page, KEY_HEIGHT), [Fixed(width::LABEL), Shares(1.0), Fixed(width::PANEL)]);
        let mut inside = titled(ui, look, page, words.warm_up());
        let mut row = || take_top(&mut inside, FIELD_HEIGHT + GAP).with_max_y(inside.top() - 2.0 * GAP);
        let halves = |row| columns(row, [Shares(1.0), Fixed(MARGIN), Shares(1.0)]);
        let games = Game::ALL.iter().map(|game| (*game, words.game(*game)));
        let (levels, others): (Vec<_>, Vec<_>) = games.partition(|(game, _)| Level::of(*game).is_some());
        let place = captioned(ui, look, row(), &words.column_game());
        choices_and_menu(ui, look, place, &mut self.game, [&levels, &others], words.warm_up_other_game());
        let [questions, _, seconds] = halves(row());
        let counts = [5, 10, 20].map(|count| (Some(count), count.to_string()));
        let counts = [&counts[..], &[(None, words.home_endless())]].concat();
        captioned_choices(ui, look, questions, &words.home_length(), &mut self.questions, &counts);
        captioned_choices(ui, look, seconds, &words.home_time(), &mut self.limit_seconds, &words.limits());
        let [teams, _, onward] = halves(row());
        let counts: Vec<_> = [(0, words.warm_up_no_teams())]
            .into_iter()
            .chain(Answering::TEAMS.map(|count| (count, count.to_string())))
            .collect();
        captioned_choices(ui, look, teams, &words.warm_up_teams(), &mut self.teams, &counts);
        let ways = [(AfterBell::Reveal, words.warm_up_by_key()), (AfterBell::Automatic, words.warm_up_by_itself())];
        captioned_choices(ui, look, onward, &words.warm_up_goes_on(), &mut self.after_bell, &ways);
        if Level::of(self.game).is_some() {
            let [digits, _, signs] = halves(row());
            let sizes = words.digit_counts();
            captioned_choices(ui, look, digits, &words.home_digits(), &mut self.digits, &sizes);
            let kinds =
                [(Signs::OfTheLevel, words.warm_up_all_signs()), (Signs::Arithmetic, words.warm_up_arithmetic())];
            captioned_choices(ui, look, signs, &words.warm_up_signs(), &mut self.signs, &kinds);
        }
        if Button::back(look).pressed_at(ui, look, back) {
            return Some(Request::Close);
        }

        let is_started = Button::primary(words.fours_project()).icon(Icon::Screen).pressed_at(ui, look, start);
        is_started.then(|| Request::Project(self.plan(settings), words.teams(self.teams)))
    }

    fn plan(&self, Settings { classics, .. }: &Settings) -> ContestPlan {
        let game = self.game;
        let usual = match Level::of(game) {
            Some(level) => ContestPlan {
                signs: self.signs,
                ..ContestPlan::projected(&Options { level, digits: self.digits, ..Options::default() })
            },
            None if game.has_moves() => ContestPlan::projected_puzzles(game, Band::Easy),
            None => ContestPlan::projected_game(game, &classics.draw(), &classics.options(game), Answering::OnPaper),
        };
        let answering = if self.teams > 0 { Answering::InTeams } else { Answering::OnPaper };
        ContestPlan {
            rounds: usual
                .rounds
                .iter()
                .map(|round| RoundPlan { questions: self.questions, seconds: self.limit_seconds, ..*round })
                .collect(),
            activity: Activity::WarmUp(answering),
            after_bell: self.after_bell,
            ..usual
        }
    }
}
