//! A round of formulas: the question, the clock, the answer, the keys, and what is said beside them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Action, AnswerView, ButtonView, KeyView, RaceView, Remark, Tone, help, keys, verdict_heading};
use crate::coach::{Outcome, Reachability};
use crate::editor::Building;
use crate::i18n::{Words, in_prose};
use crate::practice::{ClockStop, Conditions, FormulaRound, Moment, Notice, Preview, RoundPhase};
use crate::rules::{Question, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundView {
    pub question: QuestionView,
    pub state: BoardState,
    pub clock: Option<ClockView>,
    pub answer: AnswerView,
    /// Row by row.
    pub keys: Vec<Vec<KeyView>>,
    /// In their place, while the pupil is asked what a step makes.
    pub digits: Vec<ButtonView>,
    pub edits: Vec<ButtonView>,
    pub hand_in: Option<ButtonView>,
    pub beside: Vec<ButtonView>,
    /// The way out of the sum or the root that the caret is in.
    pub leave: Option<ButtonView>,
    /// Both ways to build the answer, where the pupil may choose. The one in use is not enabled.
    pub buildings: Vec<ButtonView>,
    /// Under the answer there is a note, or else the live value. A tip stands there too, in small type.
    pub note: Option<Remark>,
    pub value: Option<LiveValue>,
    pub tip: Option<String>,
    pub idea: Option<Remark>,
    pub hints: Vec<Remark>,
    /// The key to press next.
    pub pointed: Option<Action>,
    /// A reminder of a mock contest's rules.
    pub terms: Option<String>,
    pub score: Option<SprintScore>,
    pub race: Option<RaceView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuestionView {
    pub numbers: Vec<u32>,
    pub target: u32,
    pub spoken: String,
    /// How far each number, and then the target, has come out in the draw, from 0 to 1.
    pub shown: Vec<f32>,
    /// Until the clock starts.
    pub is_being_drawn: bool,
    /// With its game, which gives the numbers their look.
    pub whole: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardState {
    Open,
    /// The keys are put away until the pupil is done.
    OnPaper {
        title: String,
        detail: String,
        done: ButtonView,
    },
    /// Nothing of the question may show.
    Paused {
        title: String,
        detail: String,
        cost: String,
        resume: ButtonView,
        stop: ButtonView,
    },
    /// It takes no keys yet, or no more.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClockView {
    pub elapsed_millis: u64,
    /// Without one, it counts up.
    pub limit_millis: Option<u64>,
    pub runs: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveValue {
    pub value: String,
    pub remark: String,
    pub is_on_target: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SprintScore {
    pub solved: usize,
    pub spoken: String,
    /// How the last few questions went.
    pub latest: Vec<Tone>,
}

impl QuestionView {
    pub fn of(question: &Question, words: Words) -> Self {
        Self {
            numbers: question.numbers().to_vec(),
            target: question.target(),
            spoken: words.spoken_question(question),
            shown: vec![1.0; question.numbers().len() + 1],
            is_being_drawn: false,
            whole: question.clone(),
        }
    }
}

impl ClockView {
    pub fn new(elapsed: Duration, limit: Option<Duration>, runs: bool) -> Self {
        let millis = |time: Duration| time.as_millis().try_into().unwrap_or(u64::MAX);
        Self { elapsed_millis: millis(elapsed), limit_millis: limit.map(millis), runs }
    }
}

impl RoundView {
    pub fn of(round: &FormulaRound, words: Words, now: Moment) -> Self {
        let shown = (0..=round.table().numbers().len()).map(|position| round.shown(position, now)).collect();
        let foul = if let Some(Notice::Verdict(verdict)) = round.notice() { verdict.span() } else { None };
        let pointed = round.pointed_move().map(Action::from);
        let mut answer = AnswerView::of(round, foul, words);
        if pointed.is_some() && answer.steps.is_some() {
            answer.prompt = None;
        }
        let value = live_value(round, words);
        let mut note = round.notice().map(|notice| notice_in_words(notice, round, words));
        if note.is_none() && value.is_none() {
            note = standing_note(round, words);
        }
        let (elapsed, limit) = round.clock(now);
        let mut view = Self {
            question: QuestionView {
                shown,
                is_being_drawn: matches!(round.phase(), RoundPhase::Drawing { .. }),
                ..QuestionView::of(round.table(), words)
            },
            state: state(round, words),
            clock: round.has_clock().then(|| ClockView::new(elapsed, limit, *round.phase() == RoundPhase::Playing)),
            answer,
            keys: keys::writing(round, words, now),
            digits: keys::digits(round),
            edits: keys::editing(round, words),
            hand_in: keys::hand_in(round, words),
            beside: keys::beside(round, words),
            leave: None,
            buildings: buildings(round, words),
            note,
            value,
            tip: None,
            idea: help::idea(round, words, now).map(|idea| idea.written_for(round.question())),
            hints: help::hints(round, words).into_iter().map(|hint| hint.written_for(round.question())).collect(),
            pointed,
            terms: (round.conditions() == Conditions::Contest).then(|| words.mock_beside()),
            score: None,
            race: None,
        };
        view.share_the_foot(round, words);
        view
    }

    /// There is room for little under the answer, and a note comes before all but a move that is pointed at.
    fn share_the_foot(&mut self, round: &FormulaRound, words: Words) {
        let editor = round.workings().editor();
        let has_caret = round.workings().steps().is_none();
        if self.pointed == Some(Action::Leave) {
            self.note = None;
        }
        if has_caret {
            self.leave = editor.enclosure().map(|enclosure| Action::Leave.button(words.leaving(&enclosure)));
        }
        if self.note.is_some() {
            self.value = None;
        } else if has_caret && editor.is_in_short_slot() {
            self.tip = self.value.is_none().then(|| words.play_short_slot());
        } else if self.leave.is_none()
            && round.conditions() == Conditions::Practice
            && round.can_hint()
            && round.guide().is_none()
            && round.lesson().is_none()
            && !round.source().is_homework()
            && self.idea.is_none()
        {
            self.tip = Some(words.help_costs());
        }
    }

    pub fn offers(&self, action: Action) -> bool {
        self.beside.iter().any(|button| button.action == action)
    }
}

fn state(round: &FormulaRound, words: Words) -> BoardState {
    match round.phase() {
        RoundPhase::Paused(stop) => {
            let (detail, cost) = match stop {
                _ if round.source().is_homework() => (words.play_paused_detail(), words.homework_pause_is_free()),
                _ if round.has_slept() => (words.play_slept(), words.play_sleep_costs()),
                ClockStop::Away => (words.play_away(), words.play_pause_costs()),
                ClockStop::Asked => (words.play_paused_detail(), words.play_pause_costs()),
            };
            BoardState::Paused {
                title: words.play_paused(),
                detail,
                cost,
                resume: Action::Resume.button(words.play_resume()),
                stop: Action::Back.button(words.play_end_run()),
            }
        }
        phase if round.is_on_paper() => BoardState::OnPaper {
            title: words.play_paper(),
            detail: words.play_paper_detail(),
            done: Action::HandIn.button_if(*phase == RoundPhase::Playing, words.play_paper_done()),
        },
        _ if round.takes_typing() => BoardState::Open,
        _ => BoardState::Closed,
    }
}

fn buildings(round: &FormulaRound, words: Words) -> Vec<ButtonView> {
    if !round.offers_building() || round.is_on_paper() || round.is_paused() {
        return Vec::new();
    }
    let has_tiles = round.workings().steps().is_some();
    vec![
        Action::Build(Building::Steps).button_if(!has_tiles, words.building_steps()),
        Action::Build(Building::Formula).button_if(has_tiles, words.building_formula()),
    ]
}

fn notice_in_words(notice: &Notice, round: &FormulaRound, words: Words) -> Remark {
    let question = round.question();
    match notice {
        Notice::Refused(refusal) => Remark::new(Tone::Warning, words.refusal(refusal, question)),
        Notice::OffThePath => Remark::new(Tone::Time, words.course_follow()),
        Notice::WrongResult(stated) => Remark::new(Tone::Near, words.course_wrong_result(stated.as_str())),
        Notice::Unfinished => Remark::new(Tone::Warning, words.device_unfinished()),
        Notice::Unused(numbers) => Remark::new(Tone::Warning, words.play_still_to_use(words.list(numbers))),
        Notice::Verdict(verdict) => match verdict.legal() {
            // The room takes no answer with a caution.
            Some(legal) if legal.is_exact() => Remark::new(Tone::Near, words.cautions(verdict).join(" ")),
            Some(legal) if let Some(value) = legal.short_value() => {
                let text = if round.conditions() == Conditions::Race {
                    words.device_race_not_yet(in_prose(value), question.target())
                } else if round.hints_by_pointing() {
                    words.course_missed(in_prose(value), question.target())
                } else {
                    words.play_not_yet(in_prose(value), question.target())
                };
                Remark::new(Tone::Near, text)
            }
            _ => {
                let is_foul = matches!(verdict, Verdict::Foul(_)) && !round.workings().is_empty();
                Remark::new(if is_foul { Tone::Bad } else { Tone::Warning }, words.verdict(verdict, question))
            }
        },
    }
}

/// What is said while there is no news.
fn standing_note(round: &FormulaRound, words: Words) -> Option<Remark> {
    // Where the digits are always the same, nobody should have to find out alone that the solver has no answer either.
    if round.question().game().has_fixed_digits()
        && !round.conditions().is_in_a_room()
        && let Some(analysis) = round.analysis()
        && let Some(best) = analysis.best().filter(|best| best.distance > 0)
    {
        let reach = Reachability::of(best, analysis.coverage());
        return Some(Remark::new(Tone::Warning, words.reach(reach, round.question())));
    }
    if round.is_late() {
        return Some(Remark::new(Tone::Time, words.play_late()));
    }
    matches!(round.phase(), RoundPhase::Copying(_)).then(|| Remark::new(Tone::Time, words.play_copy()))
}

fn live_value(round: &FormulaRound, words: Words) -> Option<LiveValue> {
    if round.workings().steps().is_some_and(|steps| steps.done().is_empty()) {
        return None;
    }
    let (value, remark) = match round.preview()? {
        Preview::Whole(value) => (format!("= {}", in_prose(value)), about_a_whole_value(*value, round, words)),
        Preview::Fraction(value) => (format!("= {}", in_prose(value)), words.play_not_whole()),
        Preview::About(value) => (format!("≈ {value}"), words.play_not_whole()),
        Preview::VeryLarge => (String::new(), words.verdict_very_far()),
        Preview::NoValue => (String::new(), words.play_no_value()),
    };
    Some(LiveValue {
        value,
        remark: if round.workings().formula().is_some() { remark } else { words.sequence_so_far() },
        is_on_target: matches!(round.on_target(), Some(Verdict::Legal(_))),
    })
}

fn about_a_whole_value(value: i64, round: &FormulaRound, words: Words) -> String {
    match round.on_target() {
        None => {
            let distance = value.abs_diff(round.question().target().into());
            let points = round.question().rules().scoring.points(Some(distance)).filter(|points| *points > 0);
            words.with_points(verdict_heading(words, Outcome::Close { distance }).1, points)
        }
        Some(Verdict::Legal(_)) => words.play_on_target(),
        Some(verdict) => words.still_to_use(verdict).unwrap_or_else(|| verdict_heading(words, verdict.into()).1),
    }
}
