//! Which screen shows, and the way back.

use rand::SeedableRng;

use crate::coach::Entry;
use crate::editor::Building;
use crate::games::Game;
use crate::practice::{Moment, Options};
use crate::rules::Question;
use crate::run::trainings::OwnQuestion;
use crate::run::{Run, RunDice};
use crate::ui::keyboard;
use crate::ui::screen::{Destination, Go, News, Screen, Shared, Tab};
use crate::ui::screens::{self, FactsScreen, HomeworkScreen, PinGate, Play, Players, Welcome};

pub struct Navigation {
    /// In the order of [`Tab::ALL`]. They keep what was typed into them while other screens show.
    tabs: [Box<dyn Screen>; Tab::ALL.len()],
    tab: Tab,
    /// The screens that lie over the tab, the uppermost last.
    stack: Vec<Box<dyn Screen>>,
}

impl Navigation {
    /// It starts on the page of `game`, if there is one.
    pub fn new(shared: &Shared, game: Option<Game>, seed: u64) -> Self {
        let is_first_launch = !shared.settings.has_seen_welcome && game.is_none();
        Self {
            tabs: Tab::ALL.map(|tab| screens::of_tab(tab, shared, game, seed)),
            tab: if game.is_some() { Tab::Games } else { Tab::Learn },
            stack: if is_first_launch { vec![Box::new(Welcome)] } else { Vec::new() },
        }
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn is_on_a_tab(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn top(&mut self) -> &mut dyn Screen {
        self.stack.last_mut().unwrap_or(&mut self.tabs[self.tab as usize]).as_mut()
    }

    pub fn tell_all(&mut self, news: &News, shared: &mut Shared) {
        for screen in self.tabs.iter_mut().chain(&mut self.stack) {
            screen.hear(news, shared);
        }
    }

    /// A question from the command line, which is answered by typing.
    pub fn start_with(&mut self, question: Question, shared: &mut Shared, now: Moment) {
        let options = Options {
            entry: Entry::Screen,
            building: Building::Formula,
            ..shared.settings.options(Some(question.game()))
        };
        self.tab = Tab::Practise;
        self.stack.clear();
        self.play_one(question, options, shared, now);
    }

    fn play_one(&mut self, question: Question, options: Options, shared: &mut Shared, now: Moment) {
        match OwnQuestion::new(&question) {
            Some(own) => self.play(|dice| Run::new(Box::new(own), options, dice), shared, now),
            None => self.stack.push(screens::watch(question, &shared.outside.context)),
        }
    }

    fn play(&mut self, run: impl FnOnce(RunDice) -> Run, shared: &mut Shared, now: Moment) {
        shared.settings.teacher.is_in_use = false;
        let dice = RunDice { questions: shared.rng.fork(), ids: rand::make_rng() };
        self.stack.push(Box::new(Play::new(run(dice), shared, now)));
    }

    pub fn go(&mut self, go: Go, shared: &mut Shared, now: Moment) {
        let practice = shared.settings.practice;
        match go {
            Go::To(to) => self.open(to, shared),
            Go::Play(training) => {
                let options = shared.settings.options(training.game());
                self.play(|dice| Run::new(training, options, dice), shared, now);
            }
            Go::Today => self.play(|dice| Run::today(practice, dice), shared, now),
            Go::Question(question) => {
                let options = shared.settings.options(Some(question.game()));
                self.play_one(question, options, shared, now);
            }
            Go::Watch(question) => self.stack.push(screens::watch(question, &shared.outside.context)),
            Go::Resume(past) => self.play(|dice| Run::resume(past, practice, dice), shared, now),
            Go::Reopen(past) => self.play(|dice| Run::reopen(past, practice, dice), shared, now),
            Go::Homework(homework) => self.stack.push(Box::new(HomeworkScreen::new(homework))),
            Go::Facts => self.stack.push(Box::new(FactsScreen::default())),
            Go::Players => self.stack.push(Box::new(Players)),
            // The shell has the backups.
            Go::Restore => {}
            Go::Back => drop(self.stack.pop()),
            Go::Instead(onward) => {
                self.stack.pop();
                return self.go(*onward, shared, now);
            }
        }
        self.top().hear(&News::Shown, shared);
        keyboard::drop_focus(&shared.outside.context);
        shared.outside.context.request_repaint();
    }

    fn open(&mut self, to: Destination, shared: &mut Shared) {
        self.stack.clear();
        let is_for_teacher = to.tab() == Tab::Teacher;
        shared.lock.read_again();
        if !is_for_teacher {
            shared.lock.shut();
        } else if shared.lock.is_shut() && !matches!(to, Destination::LiveRoom(_)) {
            // Closing the gate must not uncover the teacher's side.
            self.tab = if self.tab == Tab::Teacher { Tab::Learn } else { self.tab };
            return self.stack.push(Box::new(PinGate::before(to)));
        }
        shared.settings.teacher.is_in_use |= is_for_teacher;
        let from = std::mem::replace(&mut self.tab, to.tab());
        self.tell_all(&News::Opened { to, from }, shared);
    }
}
