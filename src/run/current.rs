//! The round on the board, with the work that it waits for.

use crate::coach::{Attempt, Guide, Rung, Source, Unfinished};
use crate::course::Help;
use crate::practice::{
    Conditions, Dealt, Event, FormulaEvent, FormulaRound, Given, Moment, RoundPhase, SplitEvent, SplitRound,
};
use crate::rules::Judgement;
use crate::solver::split::SplitPlan;
use crate::view::Action;
use crate::work::{Jobs, Pending, task};

pub enum Playing {
    Formula(Box<FormulaRound>),
    Puzzle(Box<SplitRound>),
}

/// Does the same to either kind of round.
macro_rules! with_round {
    ($playing:expr, $round:ident => $body:expr) => {
        match $playing {
            Playing::Formula($round) => $body,
            Playing::Puzzle($round) => $body,
        }
    };
}
pub(super) use with_round;

pub struct CurrentRound {
    pub(super) playing: Playing,
    /// Its record, once it is over.
    pub(super) ended: Option<Ended>,
    /// The pupil has stopped playing, and leaves once the round is stored.
    pub(super) is_leaving: bool,
    /// For a round that began before the solver was done.
    solving: Option<Pending<Dealt>>,
    wants_hint: bool,
    guiding: Option<Pending<Guide>>,
    planning: Option<Pending<Option<SplitPlan>>>,
    judging: Option<Pending<Judgement>>,
    /// The moves and the hints that the journal has of a puzzle.
    kept: Option<(String, Vec<Rung>)>,
    /// How many hints the journal has of a question of homework.
    hints_kept: usize,
}

pub struct Ended {
    pub attempt: Attempt,
    pub at: Moment,
    pub is_stored: bool,
}

impl CurrentRound {
    pub(super) fn new(playing: Playing, solving: Option<Pending<Dealt>>) -> Self {
        let kept = with_round!(&playing, round => round.unfinished(Moment::ZERO)).map(|own| (own.moves, own.hints));
        Self {
            playing,
            ended: None,
            is_leaving: false,
            solving,
            wants_hint: false,
            guiding: None,
            planning: None,
            judging: None,
            kept,
            hints_kept: 0,
        }
    }

    pub fn formula(&self) -> Option<&FormulaRound> {
        if let Playing::Formula(round) = &self.playing { Some(round) } else { None }
    }

    pub(super) fn formula_mut(&mut self) -> Option<&mut FormulaRound> {
        if let Playing::Formula(round) = &mut self.playing { Some(round) } else { None }
    }

    pub(super) fn act(&mut self, action: Action, now: Moment) {
        match (action, &mut self.playing) {
            (Action::Hint, Playing::Formula(round)) => self.wants_hint = round.can_hint() && self.guiding.is_none(),
            (Action::Hint, Playing::Puzzle(round)) => self.wants_hint = !round.is_over() && self.planning.is_none(),
            (Action::GiveUp | Action::Skip, playing) => with_round!(playing, round => round.handle(Event::GiveUp, now)),
            (Action::Pause, Playing::Formula(round)) => round.handle(Event::Pause, now),
            (Action::Resume, Playing::Formula(round)) => round.handle(Event::Resume, now),
            (Action::HandIn, Playing::Formula(round)) => round.send(FormulaEvent::HandIn, now),
            (Action::NoSolution, Playing::Formula(round)) => round.send(FormulaEvent::CallNoSolution, now),
            (Action::Build(building), Playing::Formula(round)) => round.send(FormulaEvent::Build(building), now),
            (_, Playing::Formula(round)) => {
                if let Some(edit) = action.edit(round.workings().editor()) {
                    round.send(FormulaEvent::Edit(edit), now);
                }
            }
            (_, Playing::Puzzle(_)) => {}
        }
    }

    pub(super) fn make_move(&mut self, event: SplitEvent, now: Moment) {
        let Playing::Puzzle(round) = &mut self.playing else { return };
        let before = round.path().board().clone();
        round.send(event, now);
        // A hint that is still being sought would be for a board that has gone.
        if *round.path().board() != before {
            self.planning = None;
        }
    }

    /// Lets time pass, takes in the work that is done, and asks for what is needed. Returns whether any work was done.
    pub(super) fn advance(&mut self, jobs: &mut Jobs, now: Moment) -> bool {
        let mut has_news = false;
        if let Some(dealt) = Pending::take_finished(&mut self.solving) {
            with_round!(&mut self.playing, round => round.set_solved(dealt, now));
            has_news = true;
        }
        match &mut self.playing {
            Playing::Formula(round) => {
                if let Some(guide) = Pending::take_finished(&mut self.guiding) {
                    round.send(FormulaEvent::Hint(guide.into()), now);
                    has_news = true;
                }
                // A task that has failed stays in its place, so that it is not asked for again and again.
                if let Some(judgement) = self.judging.as_ref().and_then(Pending::poll) {
                    round.send(FormulaEvent::Judged(judgement.into()), now);
                    has_news = true;
                }
                round.tick(now);
                match round.awaits_the_referee() {
                    None => self.judging = None,
                    Some(_) if self.judging.is_some() => {}
                    Some(answer) => {
                        let question = round.question().clone();
                        self.judging = Some(jobs.ask(task::Judge { question, answer: answer.to_owned() }));
                    }
                }
                if self.wants_hint && round.analysis().is_some() {
                    self.wants_hint = false;
                    self.guiding = round.hint_request().map(|request| jobs.ask(task::FindHint { request }));
                }
            }
            Playing::Puzzle(round) => {
                if let Some(Some(plan)) = Pending::take_finished(&mut self.planning) {
                    round.send(SplitEvent::Hint(plan), now);
                    has_news = true;
                }
                if std::mem::take(&mut self.wants_hint) && !round.hint_at_once() {
                    let board = round.path().board().clone();
                    self.planning = Some(jobs.ask(task::FindPlan { board, goal: round.question().goal() }));
                }
            }
        }
        has_news
    }

    /// What the journal should keep of a puzzle, if that has changed.
    pub(super) fn take_changed_puzzle(&mut self, now: Moment) -> Option<Unfinished> {
        let unfinished = self.unfinished(now)?;
        let state = Some((unfinished.moves.clone(), unfinished.hints.clone()));
        (std::mem::replace(&mut self.kept, state) != self.kept).then_some(unfinished)
    }

    pub(super) fn take_homework_hints(&mut self) -> Vec<(Source, Rung)> {
        let Some(round) = self.formula().filter(|round| round.source().is_homework()) else { return Vec::new() };
        let new = Vec::from_iter(round.hints_taken().iter().skip(self.hints_kept).map(|rung| (round.source(), *rung)));
        self.hints_kept += new.len();
        new
    }

    pub(super) fn unfinished(&self, now: Moment) -> Option<Unfinished> {
        with_round!(&self.playing, round => round.unfinished(now))
    }

    /// Stopping must not wipe from the record an answer, a hint, a wrong try, a sleep, or the sight of a question that comes again.
    pub(super) fn must_be_recorded(&self) -> bool {
        with_round!(&self.playing, round => {
            let is_drawn = !matches!(round.phase(), RoundPhase::Drawing { .. });
            round.is_over()
                || !round.hints_taken().is_empty() && round.help() != Help::Guided && !round.source().is_homework()
                || round.wrong_tries() > 0
                || round.has_slept() && !round.source().is_homework()
                || matches!(round.source(), Source::Daily | Source::Set)
                // These can be carried on, so stopping must not be a way to change a question.
                || (matches!(round.source(), Source::Retest(_)) || round.conditions() == Conditions::Contest) && is_drawn
        })
    }

    /// Whether the last tile to be made is the target.
    pub(super) fn is_won_by_a_tile(&self) -> bool {
        match &self.playing {
            Playing::Formula(round) => round.is_won_on_tiles() && !round.was_ended_by_bell(),
            Playing::Puzzle(round) => round.given() == Some(&Given::WinningMoves),
        }
    }
}
