//! A round whose answer is a formula: editing, the live value, handing in and the ladder of hints.

use super::{Conditions, Draft, Given, HintSearch, Moment, Round, RoundPhase};
use crate::coach::{Guide, Hint, HintRequest, Rung, Source, Timing};
use crate::course::{Help, NextMove, next_move};
use crate::editor::{Building, Edit, Refusal, Workings};
use crate::expr::Syntax;
use crate::games::{Scoring, Usage};
use crate::practice::{Options, Preview};
use crate::rules::{Judgement, Question, Rule, Verdict, judge, unused_numbers};

pub type FormulaRound = Round<FormulaDraft>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormulaEvent {
    Edit(Edit),
    Build(Building),
    HandIn,
    CallNoSolution,
    Hint(Box<Guide>),
}

/// What the pupil is told about their last action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    /// A foul, `too-large`, or a miss where only an exact answer counts. Each can still be fixed.
    Verdict(Verdict),
    /// A move that a guided example does not take.
    OffThePath,
}

#[derive(Clone, Debug)]
pub struct FormulaDraft {
    workings: Workings,
    preview: Option<Preview>,
    /// The referee's word on an answer whose live value is the target.
    on_target: Option<Verdict>,
    notice: Option<Notice>,
    guide: Option<Guide>,
    /// How far up the ladder the hints show.
    rung: Option<Rung>,
}

impl Draft for FormulaDraft {
    type Event = FormulaEvent;

    fn new(question: &Question, options: &Options) -> Self {
        Self {
            workings: Workings::new(question, options.building),
            preview: None,
            on_target: None,
            notice: None,
            guide: None,
            rung: None,
        }
    }

    fn handle(round: &mut FormulaRound, event: FormulaEvent, now: Moment) {
        match (event, &round.phase) {
            (FormulaEvent::Hint(_) | FormulaEvent::Build(_), _) if round.conditions != Conditions::Practice => {}
            (FormulaEvent::Edit(edit), _) if round.takes_typing() => round.take_edit(&edit, now),
            (FormulaEvent::Build(building), _) => round.edit(|workings| {
                workings.change_to(building);
                Ok(())
            }),
            (FormulaEvent::CallNoSolution, RoundPhase::Playing) if round.may_be_called() => {
                round.finish(round.timing(), Given::NoSolution, now)
            }
            (FormulaEvent::HandIn, _) if round.takes_typing() => round.hand_in(now),
            (FormulaEvent::HandIn, RoundPhase::Playing) => {
                round.stop_clock(now);
                round.phase = RoundPhase::Copying(Timing::InTime);
            }
            (FormulaEvent::Hint(guide), RoundPhase::Playing | RoundPhase::Paused(_) | RoundPhase::Copying(_)) => {
                let next = guide.next_rung(round.draft.guide.as_ref(), round.draft.rung);
                round.draft.rung = next.or(round.draft.rung);
                round.hints_taken.extend(next.filter(|rung| !round.hints_taken.contains(rung)));
                round.draft.guide = Some(*guide);
            }
            _ => {}
        }
    }

    fn ask_hint(round: &mut FormulaRound) -> Option<HintSearch<FormulaEvent>> {
        let request = round.hint_request()?;
        Some(Box::new(move |cancel| Some(FormulaEvent::Hint(request.guide(cancel).ok()?.into()))))
    }

    fn at_bell(round: &mut FormulaRound) -> Given {
        let given = if round.is_finished() { Given::Answer(round.judgement()) } else { Given::Nothing };
        round.close_notice(&given);
        given
    }
}

impl FormulaRound {
    fn finish(&mut self, timing: Timing, given: Given, now: Moment) {
        self.close_notice(&given);
        self.end(timing, given, now);
    }

    /// A foul that the pupil has been told of is on the record already.
    fn close_notice(&mut self, given: &Given) {
        let told = self.draft.notice.take();
        if let Given::Answer(Judgement { verdict, .. }) = given
            && told != Some(Notice::Verdict(verdict.clone()))
        {
            self.record_foul(verdict);
        }
    }

    /// On tiles, an exact answer hands itself in.
    fn take_edit(&mut self, edit: &Edit, now: Moment) {
        if self.help() == Help::Guided {
            let mut tried = self.draft.workings.clone();
            if tried.apply(edit).is_ok() && self.move_after(&tried) == Some(NextMove::Undo) {
                self.draft.notice = Some(Notice::OffThePath);
                return;
            }
        }
        self.edit(|workings| workings.apply(edit));
        if self.phase == RoundPhase::Playing && self.is_won_on_tiles() {
            self.hand_in(now);
        }
    }

    pub fn is_won_on_tiles(&self) -> bool {
        self.draft.workings.steps().is_some_and(|steps| !steps.done().is_empty())
            && self.judgement().verdict.legal().is_some_and(|legal| legal.is_exact())
    }

    /// Whether only the target will do. Before the clock, a lesson has no use for a near answer.
    pub fn needs_the_target(&self) -> bool {
        self.question.rules().scoring == Scoring::ExactOnly
            || !self.has_clock() && self.exercise().is_some_and(|exercise| exercise.lesson.is_exact())
    }

    /// Whether a hint points at the next move, as it does for a pupil who may not read yet.
    pub fn hints_by_pointing(&self) -> bool {
        self.exercise.is_some() && self.draft.workings.steps().is_some()
    }

    fn move_after(&self, workings: &Workings) -> Option<NextMove> {
        let lead = self.draft.guide.as_ref().map(|guide| &guide.lead).or(self.exercise().map(|own| &own.model))?;
        Some(next_move(&self.question, workings, &lead.solution().formula))
    }

    /// The move to point at: in a guided example, after a hint on tiles, and when the last tile is a miss.
    pub fn pointed_move(&self) -> Option<NextMove> {
        let is_stuck = self.draft.workings.steps().is_some_and(|steps| steps.tiles().len() == 1);
        let is_shown = self.help() == Help::Guided || self.hints_by_pointing() && (self.guide().is_some() || is_stuck);
        self.move_after(&self.draft.workings).filter(|_| is_shown && self.phase == RoundPhase::Playing)
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Workings) -> Result<(), Refusal>) {
        let before = self.draft.workings.text();
        let result = edit(&mut self.draft.workings);
        let has_changed = self.draft.workings.text() != before;
        // The mark on a foul stays while the caret moves to it.
        if has_changed || !matches!((&result, &self.draft.notice), (Ok(()), Some(Notice::Verdict(_)))) {
            self.draft.notice = result.err().map(Notice::Refused);
        }
        // A warning about a dead end goes when the pupil starts afresh.
        if let Some(guide) = self.draft.guide.as_mut().filter(|_| self.draft.workings.is_empty()) {
            guide.start.take_if(|start| !start.leads_on());
        }
        if has_changed && self.options.live_value {
            let formula = self.draft.workings.formula();
            self.draft.preview =
                formula.clone().or_else(|| self.draft.workings.editor().beginning()).as_ref().and_then(Preview::of);
            let is_on_target =
                formula.is_some() && self.draft.preview == Some(Preview::Whole(self.question.target().into()));
            self.draft.on_target = is_on_target.then(|| self.judgement().verdict);
        }
    }

    fn hand_in(&mut self, now: Moment) {
        let judgement = self.judgement();
        // A slip in copying is fixed off the clock. The answer on the paper is fixed only in the time that is left.
        let is_copied = matches!(self.phase, RoundPhase::Copying(_)) && self.is_finished();
        let is_final = self.conditions == Conditions::Contest && self.draft.workings.formula().is_some();
        if self.help() == Help::Guided && self.pointed_move() != Some(NextMove::HandIn) {
            self.draft.notice = Some(Notice::OffThePath);
            return;
        }
        let takes_a_miss = !self.needs_the_target();
        let stands = judgement.verdict.legal().is_some_and(|legal| legal.is_exact() || takes_a_miss);
        if stands || is_final || is_copied && self.timing() == Timing::AtBell {
            return self.finish(self.timing(), Given::Answer(judgement), now);
        }
        if is_copied {
            self.go_on_on_screen(now);
        }
        let notice = Some(Notice::Verdict(judgement.verdict.clone()));
        if notice != self.draft.notice && !self.draft.workings.is_empty() {
            self.record_foul(&judgement.verdict);
        }
        self.draft.notice = notice;
    }

    /// Whether the answer has no empty slot and leaves over no digit that it must use.
    fn is_finished(&self) -> bool {
        let unused = self.draft.workings.formula().and_then(|formula| unused_numbers(&self.question, &formula).ok());
        unused.is_some_and(|unused| unused.is_empty() || self.question.rules().usage == Usage::Any)
    }

    fn judgement(&self) -> Judgement {
        let judgement = judge(&self.question, &self.draft.workings.text());
        match self.draft.workings.editor().gap().filter(|_| judgement.formula.is_some()) {
            Some(gap) => {
                Judgement { verdict: Verdict::Foul(Rule::Syntax(Syntax::MissingOperator).at(gap)), formula: None }
            }
            None => judgement,
        }
    }

    fn record_foul(&mut self, verdict: &Verdict) {
        if let Verdict::Foul(foul) = verdict {
            self.fouls.push(foul.rule.code());
        }
    }

    /// `None` while the solver is at work, and once the whole answer has been shown.
    pub fn hint_request(&self) -> Option<HintRequest> {
        let analysis = self.analysis.as_ref().filter(|_| self.can_hint())?;
        Some(HintRequest {
            question: self.question.clone(),
            source: self.source,
            best: analysis.best()?.clone(),
            known: self.known.clone(),
            coverage: analysis.coverage(),
            followed: self.guide().map(|guide| &guide.lead).or(self.exercise().map(|own| &own.model)).cloned(),
            draft: self.draft.workings.draft(),
        })
    }

    /// Whether the pupil may call that there is no solution.
    pub fn may_be_called(&self) -> bool {
        self.question.rules().has_calls() && self.source != Source::SolvableDraw
    }

    pub fn can_hint(&self) -> bool {
        let is_open = self.phase == RoundPhase::Playing && self.conditions == Conditions::Practice;
        let is_pointed = self.help() == Help::Guided || self.hints_by_pointing() && self.guide().is_some();
        is_open && !is_pointed && self.analysis.is_some() && self.draft.rung != Some(Rung::Answer)
    }

    pub fn guide(&self) -> Option<&Guide> {
        self.draft.guide.as_ref()
    }

    /// The hints that have been asked for, and no further ones.
    pub fn hints(&self) -> impl Iterator<Item = &Hint> {
        self.draft.guide.iter().flat_map(|guide| &guide.ladder).filter(|hint| Some(hint.rung()) <= self.draft.rung)
    }

    pub fn takes_typing(&self) -> bool {
        match self.phase {
            RoundPhase::Playing => !self.is_on_paper(),
            RoundPhase::Copying(_) => true,
            _ => false,
        }
    }

    pub fn workings(&self) -> &Workings {
        &self.draft.workings
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.draft.preview.as_ref()
    }

    pub fn on_target(&self) -> Option<&Verdict> {
        self.draft.on_target.as_ref()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.draft.notice.as_ref()
    }
}
