//! Paints a [`Run`], sends it the pupil's keys and clicks, and does what it asks for.

mod facts;
mod formula;
mod header;
mod idea;
mod introduction;
mod lesson_end;
mod plan;
mod result;
mod review;
mod split;
mod summary;

use egui::{Context, Ui};

use crate::coach::JournalRecord;
use crate::practice::Moment;
use crate::rules::Question;
use crate::run::{Cheer, Request, Run, RunEvent};
use crate::ui::background::runner;
use crate::ui::commands::{self, Command};
use crate::ui::devices::Sound;
use crate::ui::screen::{Chrome, Go, News, Screen, Shared, Tab};
use crate::ui::widgets::{confetti, thinking};
use crate::ui::{Look, keyboard};
use crate::view::{Action, Exit, RunView};
use crate::work::Pending;
use formula::FormulaBoard;
use introduction::IntroductionPage;
use plan::PlanPage;
use result::ResultPage;
use split::SplitBoard;
use summary::SummaryPage;

pub struct Play {
    run: Run,
    page: Page,
    storing: Option<Pending<()>>,
    /// How many times the run has asked for the history, and not had it yet.
    readings: usize,
    is_of_another_pupil: bool,
}

/// What the painters remember while one page of the run shows.
#[derive(Default)]
struct Page {
    number: u64,
    opened: Moment,
    cheer: Option<Cheer>,
    introduction: IntroductionPage,
    formula: FormulaBoard,
    split: SplitBoard,
    result: ResultPage,
    summary: SummaryPage,
}

/// What a page with a list of its own leads to.
enum Choice {
    Act(Action),
    Go(Go),
}

/// The screen that shows the solver's plan for a puzzle.
pub fn watch(question: Question, context: &Context) -> Box<dyn Screen> {
    Box::new(PlanPage::new(context, question))
}

impl Play {
    pub fn new(run: Run, shared: &mut Shared, now: Moment) -> Self {
        let mut play = Self { run, page: Page::default(), storing: None, readings: 0, is_of_another_pupil: false };
        play.advance(shared, now);
        play
    }

    fn send(&mut self, event: RunEvent, shared: &mut Shared, now: Moment) {
        self.run.handle(event, now);
        self.advance(shared, now);
        shared.outside.context.request_repaint();
    }

    fn advance(&mut self, shared: &mut Shared, now: Moment) {
        if Pending::take_finished(&mut self.storing).is_some() {
            self.run.handle(RunEvent::Stored, now);
        }
        if let Some(snapshot) = shared.records.fresh_snapshot() {
            for _ in 0..std::mem::take(&mut self.readings) {
                self.run.handle(RunEvent::History(snapshot.history()), now);
            }
        }
        self.run.advance(now, &shared.records.date());
        let context = shared.outside.context.clone();
        if self.page.number != self.run.page_number() {
            self.page = Page { number: self.run.page_number(), opened: now, ..Page::default() };
            keyboard::drop_focus(&context);
            context.request_repaint();
        }
        for request in self.run.take_requests() {
            self.obey(request, shared);
        }
        runner(&context).run(self.run.take_jobs());
        if let Some(wake) = self.run.next_wake().filter(|wake| *wake > now) {
            context.request_repaint_after(wake - now);
        }
    }

    fn obey(&mut self, request: Request, shared: &mut Shared) {
        match request {
            Request::ReadHistory => {
                self.readings += 1;
                shared.records.refresh();
            }
            Request::StoreAttempt(attempt) => self.storing = Some(shared.records.save(JournalRecord::from(*attempt))),
            Request::Store(record) => drop(shared.records.save(record)),
            Request::Change(change) => shared.settings.take(change),
            Request::Wear(outfit) => shared.records.wear(Some(outfit)),
            Request::Cheer(cheer) => {
                self.page.cheer = Some(cheer);
                shared.play(match cheer {
                    Cheer::Right => Sound::Right,
                    Cheer::Feat | Cheer::LessonDone => Sound::Feat,
                    Cheer::Best => Sound::Rank,
                });
            }
        }
    }

    /// What Esc does, where the header has not read it.
    fn way_back(&self, look: Look) -> Option<Action> {
        match self.run.header(look.words, look.now).exit {
            Exit::Back => Some(Action::Back),
            Exit::Pause(pause) => Some(pause.action),
            Exit::Stop { .. } => None,
        }
    }

    /// Keys come before the painting, so that the frame shows what they did.
    fn take_keys(&mut self, ui: &Ui, look: Look, shared: &mut Shared) {
        let RunView::Round(view) = self.run.view(look.words, look.now) else { return };
        let back = self.way_back(look);
        for press in formula::keys(ui, &view, back.is_some()) {
            // An earlier key may have changed what this one means.
            let RunView::Round(view) = self.run.view(look.words, look.now) else { return };
            if let Some(event) = formula::event(press, &view, back, ui.ctx()) {
                self.send(event, shared, look.now);
            }
        }
    }

    fn throw_confetti(&self, ui: &mut Ui, look: Look, view: &RunView) {
        let pieces = match (view, self.page.cheer) {
            (RunView::Result(..) | RunView::PuzzleResult(..), Some(Cheer::Right)) => 30,
            (RunView::Result(..) | RunView::PuzzleResult(..), Some(Cheer::Feat)) => 90,
            (RunView::End(_), Some(Cheer::LessonDone)) if !self.page.summary.shows_an_attempt() => 70,
            (RunView::End(_), Some(Cheer::Best)) if !self.page.summary.shows_an_attempt() => 160,
            _ => return,
        };
        confetti(ui, look, ui.max_rect().center(), self.page.opened, pieces);
    }
}

impl Screen for Play {
    fn chrome(&self) -> Chrome {
        if self.run.has_ended() { Chrome::Tabs } else { Chrome::OwnHeader }
    }

    fn header(&mut self, ui: &mut Ui, look: Look, shared: &mut Shared) -> Option<Go> {
        self.advance(shared, look.now);
        let view = self.run.view(look.words, look.now);
        let buildings = if let RunView::Round(round) = view { round.buildings } else { Vec::new() };
        let action = header::show(ui, look, &self.run.header(look.words, look.now), &buildings)?;
        if action != Action::Back || !self.page.split.close_plan() {
            self.send(RunEvent::Act(action), shared, look.now);
        }
        None
    }

    fn hear(&mut self, news: &News, _: &mut Shared) {
        match news {
            News::WasAway(absence, now) => self.run.handle(RunEvent::CameBack(*absence), *now),
            News::ProfileChanged if self.run.has_ended() => self.is_of_another_pupil = true,
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, shared: &mut Shared) -> Option<Go> {
        if self.is_of_another_pupil {
            return Some(Go::tab(Tab::Learn));
        }
        self.advance(shared, look.now);
        self.take_keys(ui, look, shared);
        let back = self.way_back(look);
        let view = self.run.view(look.words, look.now);
        let page = &mut self.page;
        let shown_for = look.now.saturating_sub(page.opened);
        let mut actions = Vec::new();
        let mut events = Vec::new();
        let mut moves = Vec::new();
        let mut choice = None;
        match &view {
            RunView::Left => return Some(Go::Back),
            RunView::Waiting => {
                thinking(ui, look, ui.available_rect_before_wrap());
                if back.is_some() && commands::is_given(ui, Command::Back) {
                    actions.push(Action::Back);
                }
            }
            RunView::FactCard(card) => actions = facts::show_card(ui, look, card),
            RunView::FactsEnd(end) => actions.extend(facts::show_end(ui, look, end)),
            RunView::Introduction(introduction) => {
                choice = page.introduction.show(ui, look, introduction, &shared.records)
            }
            RunView::Idea(view) => actions = idea::show(ui, look, view),
            RunView::Round(round) => {
                let presses = page.formula.show(ui, look, round);
                events.extend(presses.into_iter().filter_map(|press| formula::event(press, round, back, ui.ctx())));
            }
            RunView::Puzzle(puzzle) => moves = page.split.show(ui, look, puzzle),
            RunView::Result(result, footer) => actions = page.result.show(ui, look, result, footer, shown_for),
            RunView::PuzzleResult(result, footer) => actions = page.result.show_puzzle(ui, look, result, footer),
            RunView::End(end) => choice = page.summary.show(ui, look, end, &self.run, shown_for, &mut shared.records),
        }
        self.throw_confetti(ui, look, &view);
        match choice {
            Some(Choice::Go(go)) => return Some(go),
            Some(Choice::Act(action)) => actions.push(action),
            None => {}
        }
        for event in events.into_iter().chain(actions.into_iter().map(RunEvent::Act)) {
            self.send(event, shared, look.now);
        }
        for press in moves {
            // An earlier key may have changed what this one means.
            if let RunView::Puzzle(puzzle) = self.run.view(look.words, look.now)
                && let Some(event) = split::event(press, &puzzle)
            {
                self.send(event, shared, look.now);
            }
        }
        None
    }
}
