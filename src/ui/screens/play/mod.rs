//! A run of rounds: dealing, playing, saving, and the result of each.

mod board;
mod current;
mod hint_panel;
mod result;
mod score_panel;

use std::time::Duration;

use egui::{Context, Key, Rect, Ui, vec2};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Go;
use crate::coach::{Source, Timing};
use crate::editor::Building;
use crate::games::Game;
use crate::practice::{Absence, Conditions, Course, Dealt, Event, Moment, Options, Round, RoundPhase, Run};
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::keyboard::{self, RoundCommand};
use crate::ui::records::Records;
use crate::ui::theme::{GAP, KEY_HEIGHT, Type};
use crate::ui::widgets::Width::{Fixed, Shares};
use crate::ui::widgets::{Button, Icon, cell, choices, columns, message_card, text, thinking};
use current::{Current, Turn};
pub use result::DEAF_AFTER_BELL;
use result::{Onward, ResultChoice, ResultView};

/// How long a second press has to confirm that a contest or a sprint should stop.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(3);

/// A bell that is noticed within this time was seen. Saving its round takes nothing off the next.
const NOTICED_WITHIN: Duration = Duration::from_secs(2);

/// What the pupil asks of the board.
enum Action {
    Command(RoundCommand),
    CallNoSolution,
    GiveUp,
    Stop,
}

pub struct Play {
    run: Run,
    rng: StdRng,
    /// Dealt while the question before it is played.
    next: Option<Job<Dealt>>,
    current: Option<Current>,
    result: Option<ResultView>,
    /// How many questions have been started.
    started: usize,
    /// A sprint, and each round of a contest, wait for the pupil. Keys count from this moment.
    gate: Option<Moment>,
    stop_asked: Option<Moment>,
    /// In a contest the next question follows the bell, even one that rang while the window was hidden.
    last_bell: Option<Moment>,
}

impl Play {
    pub fn new(context: &Context, run: Run, rng: StdRng, now: Moment) -> Self {
        let gate = (run.conditions() != Conditions::Practice).then_some(now);
        let mut play = Self {
            run,
            rng,
            next: None,
            current: None,
            result: None,
            started: 0,
            gate,
            stop_asked: None,
            last_bell: None,
        };
        play.deal_next(context);
        if let Course::Own(question) = &play.run.course {
            let round = Round::own(question.clone(), play.run.options, now);
            (play.current, play.started) = (Some(Current::new(round, play.next.take())), 1);
        }
        play
    }

    fn deal_next(&mut self, context: &Context) {
        let is_wanted = self.run.rounds().is_none_or(|rounds| self.started < rounds);
        self.next = is_wanted.then(|| Job::spawn(context, self.run.errand(self.started, self.rng.fork())));
    }

    fn onward(&self) -> Onward {
        match self.next {
            _ if self.run.is_single() => Onward::Back,
            None => Onward::Summary,
            Some(_) => Onward::Next,
        }
    }

    pub fn game(&self) -> Game {
        self.run.game()
    }

    pub fn come_back(&mut self, absence: Absence, now: Moment) {
        if let Some(current) = &mut self.current {
            current.round.come_back(absence, now);
        }
    }

    /// What stands in the top bar in place of the tabs. `preferred` keeps the pupil's choice for later runs.
    pub fn header(&mut self, ui: &mut Ui, look: Look, preferred: &mut Building) -> Option<Go> {
        let (words, colours, is_practice) = (look.words, look.colours, self.run.conditions() == Conditions::Practice);
        if is_practice {
            self.pause_button(ui, look);
        } else if self.stop_button(ui, look) && self.current.as_mut().is_none_or(|current| current.stop(look.now)) {
            return Some(self.stop());
        }
        ui.add_space(GAP);
        text(ui, words.game(self.run.game()), Type::Strong, colours.text);
        let number = self.started.max(1);
        match self.run.rounds() {
            _ if self.run.is_single() || self.gate.is_some() => {}
            Some(rounds) => drop(text(ui, words.play_progress(number, rounds), Type::Body, colours.muted)),
            None => drop(text(ui, words.play_progress_endless(number), Type::Body, colours.muted)),
        }
        let solved = self.run.solved();
        if let Some(points) = self.run.points().filter(|_| !self.run.is_single()) {
            text(ui, words.points(points), Type::Strong, colours.good.ink);
        } else if solved > 0 && is_practice {
            let (_, place) = ui.allocate_space(vec2(28.0, 20.0));
            Icon::Tick.paint(ui.painter(), place.right_center() - vec2(8.0, 0.0), 18.0, colours.good.ink);
            text(ui, words.play_solved(solved), Type::Strong, colours.good.ink);
        }
        let name = match self.current.as_ref().map(|current| current.round.source()) {
            Some(Source::BroughtBack) => words.source(Source::BroughtBack),
            _ => words.course(&self.run.course),
        };
        let (_, place) = ui.allocate_space(vec2(ui.available_width() - 190.0, KEY_HEIGHT));
        let [_, title, building] = columns(place, [Fixed(0.0), Shares(1.0), Fixed(200.0)]);
        cell(ui, title, name.unwrap_or_default(), Type::Strong, colours.accent.ink);
        *preferred = self.choose_building(ui, look, building).unwrap_or(*preferred);
        None
    }

    /// Returns the way to build answers, if the pupil has just changed it.
    fn choose_building(&mut self, ui: &mut Ui, look: Look, rect: Rect) -> Option<Building> {
        let round = &mut self.current.as_mut().filter(|_| self.result.is_none())?.round;
        let is_offered = Building::is_a_choice(&round.question().rules()) && round.conditions() == Conditions::Practice;
        if !is_offered || round.is_on_paper() || round.is_paused() {
            return None;
        }
        let before = self.run.options.building;
        let names =
            [(Building::Steps, look.words.building_steps()), (Building::Formula, look.words.building_formula())];
        choices(ui, look, rect, &mut self.run.options.building, &names);
        let chosen = Some(self.run.options.building).filter(|chosen| *chosen != before)?;
        round.handle(Event::Build(chosen), look.now);
        keyboard::drop_focus(ui.ctx());
        Some(chosen)
    }

    fn pause_button(&mut self, ui: &mut Ui, look: Look) {
        let round = self.current.as_mut().map(|current| &mut current.round);
        let round = round.filter(|round| *round.phase() == RoundPhase::Playing);
        let pause = Button::new(look.words.play_pause()).icon(Icon::Pause).shortcut("Esc").enabled(round.is_some());
        if pause.show(ui, look).on_hover_text(look.words.help_costs()).clicked()
            && let Some(round) = round
        {
            round.handle(Event::Pause, look.now);
            keyboard::drop_focus(ui.ctx());
        }
    }

    /// The clock runs on while it asks. Returns whether the pupil stops.
    fn stop_button(&mut self, ui: &mut Ui, look: Look) -> bool {
        self.stop_asked.take_if(|asked| look.now > *asked + TIME_TO_CONFIRM);
        let name = if self.stop_asked.is_some() { look.words.play_really_stop() } else { look.words.play_end_run() };
        let button = Button::new(name).keyed("stop").shortcut("Esc").selected(self.stop_asked.is_some());
        let is_pressed = button.show(ui, look).clicked() || keyboard::pressed_once(ui, Key::Escape);
        if is_pressed {
            keyboard::drop_focus(ui.ctx());
            ui.ctx().request_repaint();
        }
        is_pressed && (self.started == 0 || self.stop_asked.replace(look.now).is_some())
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, records: &Records) -> Option<Go> {
        let context = ui.ctx().clone();
        if let Some(opens) = self.gate {
            self.gate.take_if(|_| gate_card(ui, look, &self.run, self.started) && look.now >= opens);
            return None;
        }
        if self.current.is_none()
            && let Some(dealt) = Job::take_finished(&mut self.next)
        {
            let round =
                Round::dealt(dealt, self.run.options, self.run.conditions(), self.last_bell.take().unwrap_or(look.now));
            (self.current, self.started) = (Some(Current::new(round, None)), self.started + 1);
            self.deal_next(&context);
        }
        let onward = self.onward();
        let Some(current) = &mut self.current else {
            thinking(ui, look, ui.available_rect_before_wrap());
            return ui.input(|input| input.key_pressed(Key::Escape) && self.stop_asked.is_none()).then(|| self.stop());
        };
        let choice = match &mut self.result {
            Some(result) => result.show(ui, look, onward)?,
            None => match current.play(ui, look, &self.run, records)? {
                Turn::Stopped(attempt) => {
                    attempt.into_iter().for_each(|attempt| self.run.record(attempt));
                    ResultChoice::Stop
                }
                Turn::Over(attempt) => {
                    self.run.record(attempt.clone());
                    match current.round.conditions() {
                        Conditions::Practice => {
                            self.result = Some(ResultView::new(&context, attempt, &current.round, look.now));
                            keyboard::drop_focus(&context);
                            context.request_repaint();
                            return None;
                        }
                        Conditions::Sprint { .. } if attempt.timing == Timing::AtBell => ResultChoice::Stop,
                        Conditions::Sprint { .. } | Conditions::Contest => ResultChoice::GoOn,
                    }
                }
            },
        };
        match choice {
            ResultChoice::KeepTrying(attempt) => current.round.handle(Event::GoOnLate(attempt), look.now),
            ResultChoice::GoOn if onward == Onward::Next => {
                self.gate = self.run.opening_round(self.started).map(|_| look.now + DEAF_AFTER_BELL);
                let goes_straight_on = current.round.conditions() == Conditions::Contest && self.gate.is_none();
                self.last_bell =
                    current.round.rang().filter(|rang| goes_straight_on && look.now > *rang + NOTICED_WITHIN);
                self.current = None;
            }
            ResultChoice::GoOn | ResultChoice::Stop => return Some(self.stop()),
        }
        self.result = None;
        keyboard::drop_focus(&context);
        context.request_repaint();
        None
    }

    fn stop(&self) -> Go {
        if self.run.is_single() || self.run.attempts.is_empty() {
            Go::Back
        } else {
            Go::Summary(self.run.clone().into())
        }
    }
}

/// Says what is about to start. Returns whether the pupil is ready.
fn gate_card(ui: &mut Ui, look: Look, run: &Run, index: usize) -> bool {
    let (words, page) = (look.words, ui.available_rect_before_wrap());
    let message = match run.opening_round(index) {
        Some(size) => [
            words.mock_round(1 + usize::from(index > 0), size.contest_questions(), size.digits()),
            words.mock_conditions(Options::CONTEST_SECONDS),
        ],
        None => [words.sprint_title(), words.sprint_conditions()],
    };
    let start = |ui: &mut Ui| Button::primary(words.start()).icon(Icon::Play).show(ui, look).clicked();
    let is_ready = message_card(ui, look, page, message, 2.0 * KEY_HEIGHT, start) || keyboard::confirmed(ui);
    if is_ready {
        keyboard::drop_focus(ui.ctx());
        ui.ctx().request_repaint();
    }
    is_ready
}
