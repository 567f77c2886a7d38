//! Which screen follows which, and the way back.

use egui::Context;
use rand::SeedableRng;

use super::{App, Screen};
use crate::classroom::ContestPlan;
use crate::coach::Source;
use crate::games::Game;
use crate::practice::{Course, Options, Run};
use crate::ui::screens::{Coach, Games, Go, Play, ReviewScreen, RulesPage, Summary, TileCourse, TilePlay};
use crate::ui::top_bar::Tab;
use crate::ui::{Look, keyboard};

impl App {
    pub(super) fn play(&mut self, course: Course, options: Options, context: &Context, look: Look) -> Screen {
        match course {
            Course::Own(question) if question.game().has_moves() => {
                self.play_tiles(TileCourse::Given(question, Source::Own), context)
            }
            course => Screen::Play(Play::new(context, Run::new(course, options), self.rng.fork(), look.now).into()),
        }
    }

    fn play_tiles(&mut self, course: TileCourse, context: &Context) -> Screen {
        Screen::Tiles(TilePlay::new(context, course, self.rng.fork()).into())
    }

    /// After work has failed, so that no screen waits for it for ever. The classroom waits for nothing that has failed.
    pub(super) fn start_afresh(&mut self, context: &Context, look: Look) {
        self.has_failed = true;
        (self.coach, self.games) = (Coach::new(self.rng.fork()), Games::new(None));
        self.review = ReviewScreen::new(self.outside.clone());
        if !matches!(self.screen, Screen::Welcome | Screen::Check | Screen::Classroom) {
            self.go(Go::Tab(Tab::Practise), context, look);
        }
    }

    pub(super) fn go(&mut self, go: Go, context: &Context, look: Look) {
        let leads_back = matches!(go, Go::Play(_) | Go::Today | Go::Tiles(_));
        if matches!(go, Go::Tab(_) | Go::Profiles | Go::History(_) | Go::Project | Go::ProjectGame(..)) {
            self.behind.clear();
        }
        let next = match go {
            Go::Tab(Tab::Practise) => Screen::Home,
            Go::Tab(Tab::Coach) => Screen::Coach,
            Go::Tab(Tab::Review) => {
                self.review.close_attempt();
                Screen::Review
            }
            Go::Tab(Tab::Check) => Screen::Check,
            Go::Tab(Tab::Classroom) => {
                self.classroom.enter();
                Screen::Classroom
            }
            Go::Tab(Tab::Rules) => Screen::Rules(RulesPage::new(self.settings.practice.level)),
            Go::Project => {
                self.classroom.project(ContestPlan::quick(&self.settings.practice), Vec::new(), Tab::Practise);
                Screen::Classroom
            }
            Go::Tab(Tab::Games) => {
                if matches!(self.screen, Screen::Games) {
                    self.games.close_game();
                }
                Screen::Games
            }
            Go::Tiles(course) => self.play_tiles(course, context),
            Go::ProjectGame(plan, teams) => {
                self.classroom.project(*plan, teams, Tab::Games);
                Screen::Classroom
            }
            Go::History(filter) => {
                self.review.open_history(filter);
                Screen::Review
            }
            Go::Profiles => {
                self.review.open_profiles();
                Screen::Review
            }
            Go::Play(course) => {
                let options = self.settings.options(course.game());
                self.play(course, options, context, look)
            }
            Go::Today => Screen::AwaitingToday,
            Go::Summary(run) => Screen::Summary(Summary::new(*run, look.now).into()),
            Go::Back => self.behind.pop().unwrap_or(Screen::Home),
            Go::Instead(onward) => {
                self.screen = self.behind.pop().unwrap_or(Screen::Home);
                return self.go(*onward, context, look);
            }
        };
        let left = std::mem::replace(&mut self.screen, next);
        self.behind.extend(leads_back.then_some(left));
        if matches!(
            self.screen,
            Screen::Coach | Screen::Games | Screen::Review | Screen::Summary(_) | Screen::AwaitingToday
        ) {
            self.records.refresh();
        }
        self.coach.leave();
        keyboard::drop_focus(context);
        context.request_repaint();
    }
}
