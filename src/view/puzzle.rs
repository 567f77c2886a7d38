//! A round of digit splitting, and what came of it.

use super::Tone;
use crate::coach::{Outcome, Rung};
use crate::debrief::Debrief;
use crate::i18n::Words;
use crate::practice::{Advice, Path, PickedSign, Picking, SplitRound};
use crate::rules::board::Move;
use crate::rules::{Question, read_moves};
use crate::solver::split::{ChapterTopic, Puzzle, SplitPlan, Stars};

pub struct PuzzleView<'a> {
    pub question: &'a Question,
    pub path: &'a Path,
    pub picking: &'a Picking,
    pub calculations: String,
    pub par: String,
    /// What has been picked so far, why a move was refused, or what to do.
    pub prompt: (PromptKind, String),
    /// The legal moves of the two tiles that are picked.
    pub offers: Vec<(Move, String)>,
    pub hint: String,
    pub advice: Option<AdviceView>,
    /// The last hint, to play back over the board. Its number is new each time that it is asked for.
    pub whole_plan: Option<(usize, &'a SplitPlan)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptKind {
    Refusal,
    HalfAMove,
    Typing,
    Stuck,
    Instruction,
}

pub struct AdviceView {
    pub tone: Option<Tone>,
    pub text: String,
    /// A button's name, and the place on the path that it goes back to.
    pub undo: Option<(String, usize)>,
}

pub struct PuzzleResultView {
    pub question: Question,
    pub stars: Option<Stars>,
    pub title: String,
    pub calculations: String,
    pub par: String,
    pub moves: Vec<Move>,
    pub plan: SplitPlan,
    pub is_won: bool,
}

impl<'a> PuzzleView<'a> {
    /// `puzzle` is the campaign's, with the idea that it teaches.
    pub fn of(round: &'a SplitRound, puzzle: Option<(ChapterTopic, &Puzzle)>, words: Words) -> Self {
        let solvers_par = round.analysis().and_then(|analysis| analysis.plan.as_ref()).map(SplitPlan::par);
        let par = puzzle.map(|(_, puzzle)| puzzle.par).or(solvers_par);
        Self {
            question: round.question(),
            path: round.path(),
            picking: round.picking(),
            calculations: words.split_calculations(round.path().calculations()),
            par: par.map_or_else(|| words.thinking(), |par| words.split_par(par)),
            prompt: prompt(round, puzzle.map(|(topic, _)| topic), words),
            offers: round.picking().offers().into_iter().map(|step| (step, words.split_move(step))).collect(),
            hint: match round.advice() {
                Some(Advice::Plan(_, Rung::Step | Rung::Answer)) => words.split_whole_plan(),
                Some(Advice::Plan(..)) => words.hints_next(),
                _ => words.hints_first(),
            },
            advice: round.advice().map(|advice| advice_in_words(advice, round, words)),
            whole_plan: match round.advice() {
                Some(Advice::Plan(plan, Rung::Answer)) => Some((round.times_advised(), plan)),
                _ => None,
            },
        }
    }
}

fn prompt(round: &SplitRound, topic: Option<ChapterTopic>, words: Words) -> (PromptKind, String) {
    let picking = round.picking();
    let is_stuck = matches!(round.path().board().pieces(), [only] if only.tile < 10);
    match (round.refused(), picking.first, picking.sign) {
        (Some(refused), ..) => (PromptKind::Refusal, words.refused(refused)),
        (_, Some(first), Some(sign)) => {
            let sign = if let PickedSign::Calculation(op) = sign { op.sign().to_string() } else { words.tile_join() };
            (PromptKind::HalfAMove, format!("{} {sign} {}…", first.tile, picking.typed))
        }
        _ if !picking.typed.is_empty() => (PromptKind::Typing, words.split_typing(&picking.typed)),
        _ if is_stuck => (PromptKind::Stuck, words.split_stuck()),
        (_, Some(_), None) => (PromptKind::Instruction, words.split_picked()),
        _ if let (Some(topic), 0) = (topic, round.path().place()) => {
            let [_, tip] = words.chapter(topic);
            (PromptKind::Instruction, tip)
        }
        _ => (PromptKind::Instruction, words.split_prompt()),
    }
}

fn advice_in_words(advice: &Advice, round: &SplitRound, words: Words) -> AdviceView {
    let (plan, rung) = match advice {
        Advice::Plan(plan, rung) => (plan, rung),
        Advice::Lost { undo } => {
            return AdviceView {
                tone: Some(Tone::Bad),
                text: words.split_lost(round.question().goal().to_string()),
                undo: Some((words.split_undo_steps(*undo), round.path().place().saturating_sub(*undo))),
            };
        }
    };
    let text = match (rung, plan.first_calculation()) {
        (Rung::Reach, None) => words.split_hint_free(),
        (Rung::Reach, _) => words.split_hint_reach(plan.par()),
        (Rung::Idea, Some(calculation)) => words.next_idea(calculation),
        (_, calculation) => {
            let step = calculation.map(Move::Calculation).or(plan.moves().next());
            words.split_hint_step(step.map(|step| words.split_move(step)).unwrap_or_default())
        }
    };
    AdviceView { tone: None, text, undo: None }
}

impl PuzzleResultView {
    /// `None` until the solver's plan is there.
    pub fn of(debrief: &Debrief, words: Words) -> Option<Self> {
        let attempt = &debrief.attempt;
        let plan = debrief.plan.clone()?;
        let title = match attempt.stars() {
            None => words.split_given_up(),
            Some(_) if attempt.hints.contains(&Rung::Answer) => words.split_won_with_plan(),
            Some(_) if attempt.calculations() < plan.par() => words.split_under_par(),
            Some(Stars::Three) => words.split_at_par(),
            Some(_) => words.split_won(),
        };
        Some(Self {
            question: attempt.question.clone(),
            stars: attempt.stars(),
            title,
            calculations: words.split_calculations(attempt.calculations()),
            par: words.par_of(&plan),
            moves: read_moves(attempt.answer.as_deref().unwrap_or_default()),
            plan,
            is_won: attempt.outcome == Outcome::Exact,
        })
    }
}
