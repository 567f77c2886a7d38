//! A round whose answer is a formula: editing, the live value and handing in.

use super::bell::Handed;
use super::judged::Judgements;
use super::{Conditions, Draft, Given, Moment, Round, RoundPhase};
use crate::coach::{Guide, Rung, Source, Timing};
use crate::course::{Help, Lesson, NextMove};
use crate::editor::{Building, Edit, Refusal, Workings};
use crate::expr::Syntax;
use crate::games::{Scoring, Usage};
use crate::practice::{Options, Preview};
use crate::rules::{Judgement, Question, Rule, Verdict, unused_numbers};
use crate::solver::Analysis;

pub type FormulaRound = Round<FormulaDraft>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormulaEvent {
    Edit(Edit),
    /// An edit that only rebuilds the draft, whatever has become of the round. It hands nothing in.
    Restore(Edit),
    Build(Building),
    HandIn,
    CallNoSolution,
    Hint(Box<Guide>),
    /// The referee's word on [the answer that waits for it](FormulaRound::awaits_the_referee).
    Judged(Box<Judgement>),
}

/// What the pupil is told about their last action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    /// A foul, `too-large`, or a miss that does not end the round. Each can still be fixed.
    Verdict(Verdict),
    /// A move that a guided example does not take.
    OffThePath,
    /// What the pupil said that a step makes.
    WrongResult(String),
    /// In a room, an answer with an empty box is not taken.
    Unfinished,
    /// In a warm-up, the digits that are left over.
    Unused(Vec<u32>),
}

#[derive(Clone, Debug)]
pub struct FormulaDraft {
    pub(super) workings: Workings,
    preview: Option<Preview>,
    /// The referee's word on an answer whose live value is the target.
    on_target: Option<Verdict>,
    is_won_on_tiles: bool,
    pub(super) notice: Option<Notice>,
    judgements: Judgements,
    /// An answer that was handed in, and waits for the referee. The clock waits too.
    undecided: Option<String>,
    /// How many answers were handed in and sent back.
    misses: u8,
    /// While the pupil is asked what a step makes: the digits that they have given so far.
    pub(super) stated: Option<String>,
    pub(super) handed: Handed,
    pub(super) guide: Option<Guide>,
    /// How far up the ladder the hints show.
    pub(super) rung: Option<Rung>,
    pub(super) times_helped: u8,
}

impl Draft for FormulaDraft {
    type Event = FormulaEvent;

    fn new(question: &Question, options: &Options) -> Self {
        Self {
            workings: Workings::new(question, options.building),
            preview: None,
            on_target: None,
            is_won_on_tiles: false,
            notice: None,
            judgements: Judgements::default(),
            undecided: None,
            misses: 0,
            stated: None,
            handed: Handed::default(),
            guide: None,
            rung: None,
            times_helped: 0,
        }
    }

    fn suit(&mut self, lesson: &Lesson) {
        if lesson.is_early() {
            self.workings.suit_a_beginner();
        }
    }

    fn handle(round: &mut FormulaRound, event: FormulaEvent, now: Moment) {
        match (event, &round.phase) {
            (FormulaEvent::Edit(edit), _) if round.takes_typing() => round.take_edit(&edit, now),
            (FormulaEvent::Restore(edit), _) => round.make_edit(&edit),
            (FormulaEvent::Build(building), _) if round.offers_building() => round.edit(|workings| {
                workings.change_to(building);
                Ok(())
            }),
            (FormulaEvent::CallNoSolution, RoundPhase::Playing) if round.may_be_called() => {
                round.finish(round.timing(), Given::NoSolution, now)
            }
            (FormulaEvent::HandIn, _) if round.is_on_first_tiles() => {}
            (FormulaEvent::HandIn, _) if round.takes_typing() => round.hand_in(now),
            (FormulaEvent::HandIn, RoundPhase::Playing) if round.is_on_paper() => {
                round.stop_clock(now);
                round.phase = RoundPhase::Copying(Timing::InTime);
            }
            (FormulaEvent::Hint(guide), RoundPhase::Playing | RoundPhase::Paused(_) | RoundPhase::Copying(_))
                if round.conditions.is_for_learning() =>
            {
                round.take_guide(*guide)
            }
            (FormulaEvent::Judged(judgement), _) => {
                if let Some(text) = round.draft.undecided.clone() {
                    round.draft.judgements.add(text, *judgement);
                    round.decide(now);
                }
            }
            _ => {}
        }
    }

    /// A near answer that was sent back may be as near as the key's.
    fn after_solving(round: &mut FormulaRound, now: Moment) {
        if round.conditions.is_at_own_pace() && matches!(round.draft.notice, Some(Notice::Verdict(_))) {
            round.send(FormulaEvent::HandIn, now);
        }
    }

    fn at_bell(round: &mut FormulaRound) -> Given {
        let mut given = Given::Nothing;
        if round.is_finished() {
            given = Given::Answer(round.draft.judgements.however_long(&round.question, &round.draft.workings.text()));
        }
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
        self.make_edit(edit);
        if self.phase == RoundPhase::Playing && self.draft.is_won_on_tiles {
            self.hand_in(now);
        }
    }

    fn make_edit(&mut self, edit: &Edit) {
        if self.holds_back(edit) {
            return;
        }
        if self.help == Help::Guided {
            let mut tried = self.draft.workings.clone();
            if tried.apply(edit).is_ok() && self.move_after(&tried) == Some(NextMove::Undo) {
                self.draft.notice = Some(Notice::OffThePath);
                return;
            }
        }
        let steps_before = self.steps_made();
        self.edit(|workings| workings.apply(edit));
        self.check_the_step(steps_before);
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
        if let Some(guide) = &mut self.draft.guide
            && self.draft.workings.is_empty()
        {
            guide.start.take_if(|start| !start.leads_on());
        }
        self.draft.is_won_on_tiles = self.has_the_target_as_a_tile()
            && self.judgement().is_some_and(|judgement| judgement.verdict.legal().is_some_and(|own| own.is_exact()));
        if has_changed && self.options.live_value {
            self.renew_live_value();
        }
    }

    fn has_the_target_as_a_tile(&self) -> bool {
        let Some(steps) = self.draft.workings.steps() else { return false };
        let target = self.question.target().to_string();
        !steps.done().is_empty() && steps.tiles().iter().any(|tile| tile.to_string() == target)
    }

    fn renew_live_value(&mut self) {
        let formula = self.draft.workings.formula();
        let written = formula.clone().or_else(|| self.draft.workings.editor().beginning());
        self.draft.preview = written.as_ref().and_then(Preview::of);
        self.draft.on_target = None;
        if formula.is_some() && self.draft.preview == Some(Preview::Whole(self.question.target().into())) {
            // The live value was found on a small budget, so the referee is quick too.
            let judgement = self.draft.judgements.however_long(&self.question, &self.draft.workings.text());
            self.draft.on_target = Some(judgement.verdict);
        }
    }

    fn hand_in(&mut self, now: Moment) {
        if self.help == Help::Guided && self.pointed_move() != Some(NextMove::HandIn) {
            self.draft.notice = Some(Notice::OffThePath);
        } else if self.conditions.is_in_a_room() && self.draft.workings.formula().is_none() {
            self.draft.notice = Some(Notice::Unfinished);
        } else if self.conditions.waits_for_the_bell() {
            self.keep_for_the_bell();
        } else {
            self.stop_clock(now);
            self.draft.undecided = Some(self.draft.workings.text());
            self.decide(now);
        }
    }

    /// Ends the round with the answer that was handed in, or sends it back, once the referee has judged it.
    fn decide(&mut self, now: Moment) {
        if self.draft.undecided.is_none() || self.is_over() {
            return;
        }
        let Some(judgement) = self.judgement() else { return };
        self.draft.undecided = None;
        // A slip in copying is fixed off the clock. The answer on the paper is fixed only in the time that is left.
        let is_copied = matches!(self.phase, RoundPhase::Copying(_)) && self.is_finished();
        let is_final = self.conditions == Conditions::Contest && self.draft.workings.formula().is_some();
        if self.stands(&judgement) || is_final || is_copied && self.timing() == Timing::AtBell {
            return self.finish(self.timing(), Given::Answer(judgement), now);
        }
        if is_copied {
            self.go_on_on_screen(now);
        } else if self.phase == RoundPhase::Playing {
            self.running_since.get_or_insert(now);
        }
        // The end of a room's work takes in a miss that was never mended.
        if self.conditions.is_at_own_pace() {
            self.keep_answer();
        }
        let notice = Some(Notice::Verdict(judgement.verdict.clone()));
        if notice != self.draft.notice && !self.draft.workings.is_empty() {
            self.record_foul(&judgement.verdict);
            self.draft.misses = self.draft.misses.saturating_add(1);
            if self.is_finished() {
                self.note_wrong_try();
            }
        }
        self.draft.notice = notice;
    }

    /// Whether this answer ends the round.
    fn stands(&self, judgement: &Judgement) -> bool {
        match self.standing_distance(judgement) {
            None => false,
            Some(0) => true,
            Some(distance) if self.conditions.is_at_own_pace() => {
                self.analysis.as_ref().and_then(Analysis::best).is_some_and(|best| distance <= best.distance)
            }
            Some(_) => !self.needs_the_target(),
        }
    }

    /// Whether only the target will do. Before the clock, a lesson has no use for a near answer.
    fn needs_the_target(&self) -> bool {
        self.question.rules().scoring == Scoring::ExactOnly
            || !self.has_clock() && self.lesson.is_some_and(|lesson| lesson.is_exact())
    }

    /// Whether the answer has no empty slot and leaves over no digit that it must use.
    fn is_finished(&self) -> bool {
        let unused = self.draft.workings.formula().and_then(|formula| unused_numbers(&self.question, &formula).ok());
        unused.is_some_and(|unused| unused.is_empty() || self.question.rules().usage == Usage::Any)
    }

    /// Of the draft. Two digits with no sign between them would read as one number.
    fn judgement(&mut self) -> Option<Judgement> {
        let judgement = self.judge_at_once(&self.draft.workings.text())?;
        Some(match self.draft.workings.editor().gap() {
            Some(gap) if judgement.formula.is_some() && self.draft.workings.steps().is_none() => {
                Judgement { verdict: Verdict::Foul(Rule::Syntax(Syntax::MissingOperator).at(gap)), formula: None }
            }
            _ => judgement,
        })
    }

    /// `None` for a heavy answer that no task has judged yet.
    pub fn judge_at_once(&mut self, text: &str) -> Option<Judgement> {
        self.draft.judgements.at_once(&self.question, text)
    }

    /// The answer that was handed in, if it is too heavy to judge between keys.
    pub fn awaits_the_referee(&self) -> Option<&str> {
        let text = self.draft.undecided.as_deref()?;
        (!self.is_over() && self.draft.judgements.known(text).is_none()).then_some(text)
    }

    fn record_foul(&mut self, verdict: &Verdict) {
        if let Verdict::Foul(foul) = verdict {
            self.fouls.push(foul.rule.code());
        }
    }

    /// A room may allow another try, or take back the end of its work. The draft and the hints stay.
    pub fn reopen(&mut self, now: Moment) {
        if self.is_over() {
            self.draft.handed = Handed::default();
        }
        self.forget_the_bell();
        self.draft.undecided = None;
        self.go_on_on_screen(now);
    }

    /// Whether the pupil may call that there is no solution.
    pub fn may_be_called(&self) -> bool {
        self.question.rules().has_calls() && self.source != Source::SolvableDraw && !self.conditions.is_in_a_room()
    }

    /// Whether the pupil may choose between tiles and a formula. Alone, a lesson makes that choice.
    pub fn offers_building(&self) -> bool {
        self.conditions.has_tiles()
            && Building::is_a_choice(&self.question.rules())
            && (self.lesson.is_none() || self.conditions.is_in_a_room() && !self.is_on_first_tiles())
            && !self.is_undecided()
            && !self.is_over()
    }

    pub fn takes_typing(&self) -> bool {
        match self.phase {
            _ if self.is_undecided() => false,
            RoundPhase::Playing => !self.is_on_paper(),
            RoundPhase::Copying(_) => true,
            _ => false,
        }
    }

    pub fn is_undecided(&self) -> bool {
        self.draft.undecided.is_some()
    }

    pub fn is_won_on_tiles(&self) -> bool {
        self.draft.is_won_on_tiles
    }

    pub fn misses(&self) -> u8 {
        self.draft.misses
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
