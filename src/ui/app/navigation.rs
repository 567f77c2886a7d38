//! Which screen shows, and the way back.

use crate::coach::Entry;
use crate::editor::Building;
use crate::games::Game;
use crate::practice::{Moment, Options, Run, RunKind};
use crate::rules::Question;
use crate::ui::keyboard;
use crate::ui::screen::{Destination, Go, News, Screen, Shared, Tab};
use crate::ui::screens::{self, AwaitingToday, FactQuiz, FactsScreen, Players, QuizTopic, Summary, Welcome};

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
        (self.tab, self.stack) =
            (Tab::Practise, vec![screens::play(Run::new(RunKind::Own(question), options), shared, now)]);
    }

    pub fn go(&mut self, go: Go, shared: &mut Shared, now: Moment) {
        match go {
            Go::To(to) => self.open(to, shared),
            Go::Play(kind) => {
                let options = shared.settings.options(kind.game());
                self.stack.push(screens::play(Run::new(kind, options), shared, now));
            }
            Go::Resume(run) => self.stack.push(screens::play(*run, shared, now)),
            Go::Lesson(lesson) if lesson.facts().is_empty() => {
                return self.go(Go::Play(RunKind::lesson(lesson)), shared, now);
            }
            Go::Lesson(lesson) => self.stack.push(Box::new(FactQuiz::new(QuizTopic::Lesson(lesson)))),
            Go::Quiz(set) => self.stack.push(Box::new(FactQuiz::new(QuizTopic::Set(set)))),
            Go::Facts => self.stack.push(Box::new(FactsScreen::default())),
            Go::Players => self.stack.push(Box::new(Players)),
            Go::Today => self.stack.push(Box::new(AwaitingToday)),
            Go::Watch(question) => self.stack.push(screens::watch(question, &shared.outside.context)),
            Go::Summary(run) => self.stack.push(Box::new(Summary::new(*run, Some(now)))),
            Go::Reopen(run) => self.stack.push(Box::new(Summary::new(*run, None))),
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
        let from = std::mem::replace(&mut self.tab, to.tab());
        self.tell_all(&News::Opened { to, from }, shared);
    }
}
