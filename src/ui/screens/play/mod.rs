//! A run of rounds: dealing, playing, saving, and the result of each.

mod current;
mod formula;
mod gate;
mod header;
mod plan;
mod result;
mod split;

use std::time::Duration;

use egui::{Context, Ui};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::coach::{Feat, Reviewed, RunId, Timing};
use crate::games::Game;
use crate::practice::{Conditions, Dealt, Draft, Event, Moment, Round, Run, RunKind};
use crate::rules::Question;
use crate::ui::commands::Command;
use crate::ui::devices::Sound;
use crate::ui::digest::Digest;
use crate::ui::job::Job;
use crate::ui::records::Records;
use crate::ui::screen::{Chrome, Go, News, Screen, Shared};
use crate::ui::widgets::thinking;
use crate::ui::{Look, commands, keyboard};
use current::{Current, RoundBoard, Turn};
use formula::FormulaBoard;
use plan::PlanPage;
pub use result::DEAF_AFTER_BELL;
use result::{Onward, ResultChoice, ResultView};
use split::SplitBoard;

/// A bell that is noticed within this time was seen. Saving its round takes nothing off the next.
const NOTICED_WITHIN: Duration = Duration::from_secs(2);

struct Play<B: RoundBoard> {
    run: Run,
    rng: StdRng,
    /// Dealt while the question before it is played.
    next: Option<Job<Dealt>>,
    current: Option<Current<B>>,
    result: Option<ResultView>,
    /// How many questions have been started.
    started: usize,
    /// A sprint, and each round of a contest, wait for the pupil. Keys count from this moment.
    gate: Option<Moment>,
    earlier_mocks: Digest<Game, Vec<(RunId, Vec<Reviewed>)>>,
    stop_asked: Option<Moment>,
    /// In a contest the next question follows the bell, even one that rang while the window was hidden.
    last_bell: Option<Moment>,
}

/// The screen that plays this run, or the rest of it.
pub fn play(run: Run, shared: &mut Shared, now: Moment) -> Box<dyn Screen> {
    let (context, rng) = (&shared.outside.context, shared.rng.fork());
    match &run.kind {
        _ if !run.game().has_moves() => Box::new(Play::<FormulaBoard>::new(context, run, rng, now)),
        RunKind::Own(question) if !PlanPage::leaves_a_game(question) => watch(question.clone(), context),
        _ => Box::new(Play::<SplitBoard>::new(context, run, rng, now)),
    }
}

/// The screen that shows the solver's plan for a puzzle.
pub fn watch(question: Question, context: &Context) -> Box<dyn Screen> {
    Box::new(PlanPage::new(context, question))
}

impl<B: RoundBoard> Play<B> {
    fn new(context: &Context, run: Run, rng: StdRng, now: Moment) -> Self {
        let gate = (run.conditions() != Conditions::Practice).then_some(now);
        let mut play = Self {
            started: run.attempts.len(),
            run,
            rng,
            next: None,
            current: None,
            result: None,
            earlier_mocks: Digest::default(),
            gate,
            stop_asked: None,
            last_bell: None,
        };
        play.deal_next(context);
        play
    }

    /// The place of the current question in the run, from 0.
    fn index(&self) -> usize {
        self.started.saturating_sub(1)
    }

    /// Puts the next question on the board, if all is ready for it.
    fn start_round(&mut self, context: &Context, records: &Records, now: Moment) -> Option<()> {
        // Only a fresh snapshot can tell where a puzzle was left.
        let snapshot = if B::Draft::IS_KEPT { Some(records.fresh_snapshot()?) } else { None };
        let mut round = match self.run.known_question(self.started) {
            Some((question, source)) => Round::known(question, source, self.run.options, now),
            None => {
                let dealt = Job::take_finished(&mut self.next)?;
                self.run.note_dealt(&dealt);
                Round::dealt(dealt, self.run.options, self.run.conditions(), self.last_bell.take().unwrap_or(now))
            }
        };
        if let Some(left) = snapshot.and_then(|snapshot| snapshot.review.unfinished(round.question())) {
            round.resume(left);
        }
        (self.current, self.started) = (Some(Current::new(round, self.next.take())), self.started + 1);
        self.deal_next(context);
        context.request_repaint();
        Some(())
    }

    fn deal_next(&mut self, context: &Context) {
        let is_wanted = self.run.rounds().is_none_or(|rounds| self.started < rounds);
        self.next = is_wanted.then(|| Job::spawn(context, self.run.dealing(self.started, self.rng.fork())));
    }

    fn onward(&self) -> Onward {
        match self.next {
            Some(_) if !self.run.is_finished() => Onward::Next,
            _ if self.run.has_summary() || self.run.game().has_moves() && !self.run.is_single() => Onward::Summary,
            _ => Onward::Back,
        }
    }

    fn stop(&self) -> Go {
        // A lesson that was left half way has nothing to sum up.
        let is_cut_short = self.run.lesson().is_some() && !self.run.is_finished();
        if self.run.has_summary() && !self.run.attempts.is_empty() && !is_cut_short {
            Go::Instead(Go::Summary(self.run.clone().into()).into())
        } else {
            Go::Back
        }
    }
}

impl<B: RoundBoard> Screen for Play<B> {
    fn chrome(&self) -> Chrome {
        Chrome::OwnHeader
    }

    fn header(&mut self, ui: &mut Ui, look: Look, shared: &mut Shared) -> Option<Go> {
        self.show_header(ui, look, shared)
    }

    fn hear(&mut self, news: &News, shared: &mut Shared) {
        match (news, &mut self.current) {
            (News::WasAway(absence, now), Some(current)) => current.round.come_back(*absence, *now),
            (News::Shown, _) if B::Draft::IS_KEPT => shared.records.refresh(),
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, look: Look, shared: &mut Shared) -> Option<Go> {
        let (context, records) = (ui.ctx().clone(), &shared.records);
        if let Some(opens) = self.gate {
            return self.show_gate(ui, look, opens, records);
        }
        if self.current.is_none() {
            self.start_round(&context, records, look.now);
        }
        let (onward, index) = (self.onward(), self.index());
        let Some(current) = &mut self.current else {
            thinking(ui, look, ui.available_rect_before_wrap());
            return (commands::is_given(ui, Command::Back) && self.stop_asked.is_none()).then(|| self.stop());
        };
        let choice = match &mut self.result {
            Some(result) => result.show(ui, look, onward)?,
            None => match current.play(ui, look, &self.run, index, records)? {
                Turn::Stopped(attempt) => {
                    attempt.into_iter().for_each(|attempt| self.run.record(attempt));
                    ResultChoice::Stop
                }
                Turn::Over(attempt) => {
                    let earlier = records.snapshot().into_iter().flat_map(|snapshot| &snapshot.review.attempts);
                    let feat = Feat::of(&attempt, earlier.chain(&self.run.attempts));
                    if attempt.is_good_enough() && current.round.conditions() != Conditions::Contest {
                        shared.play(if feat.is_some() { Sound::Feat } else { Sound::Right });
                    }
                    self.run.record(attempt.clone());
                    match current.round.conditions() {
                        Conditions::Practice => {
                            let (was_caught, ended) =
                                (current.round.was_ended_by_bell(), current.ended.unwrap_or(look.now));
                            current.learn_facts(&self.run, index, records);
                            let Some(debrief) = B::debrief(&context, attempt, &current.round) else {
                                return Some(self.stop());
                            };
                            self.result = Some(ResultView::new(debrief, feat, was_caught, ended, look.now));
                            // The snapshot may still hold this question as unfinished.
                            if B::Draft::IS_KEPT {
                                shared.records.refresh();
                            }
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
            ResultChoice::TryAgain => *current = Current::new(current.round.again(look.now), None),
            ResultChoice::GoOn if onward == Onward::Next => {
                self.gate = self.run.starts_a_round(self.started).then(|| look.now + DEAF_AFTER_BELL);
                let goes_straight_on = current.round.conditions() == Conditions::Contest
                    && self.gate.is_none()
                    && current.round.was_ended_by_bell();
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
}
