//! What a teacher decides before an activity begins. This is a stored format: see `docs/storage.md`.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Activity, Answering, Medal, QuestionSet, SetId};
use crate::coach::LessonId;
use crate::course::Lesson;
use crate::expr::BinaryOp;
use crate::expr::characters::plain_text;
use crate::games::Level;
use crate::games::{DrawOptions, Game, Operator, Pack, Scoring, Size};
use crate::practice::{Cautions, DigitCount, Options, RunLength, Targets};
use crate::rules::Question;
use crate::solver::Band;
use crate::solver::split::par_of;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContestPlan {
    pub activity: Activity,
    pub level: Level,
    /// Where it is not Fastmath, in which case the level means nothing.
    pub other_game: Option<Game>,
    /// What a classic game is dealt from.
    pub pack: Option<Pack>,
    pub rounds: Vec<RoundPlan>,
    pub draw: Draw,
    /// Of the questions that are drawn at random. `None` for any difficulty.
    pub band: Option<Band>,
    pub cautions: Cautions,
    pub after_bell: AfterBell,
    pub medals: Medals,
    pub ties: Ties,
    /// Without one, the level stands for its school years.
    pub event: Option<SchoolEvent>,
    pub signs: Signs,
}

/// The official events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SchoolEvent {
    LowerPrimary,
    UpperPrimary,
    LowerSecondary,
    UpperSecondary,
}

impl SchoolEvent {
    pub const ALL: [Self; 4] = [Self::LowerPrimary, Self::UpperPrimary, Self::LowerSecondary, Self::UpperSecondary];

    /// The first that is played at a level.
    pub fn at(level: Level) -> Self {
        Self::ALL.into_iter().find(|event| event.level() == level).unwrap_or(Self::LowerPrimary)
    }

    /// From the name of a class, such as ป.5/1 or M.2, or of an event, such as คิดเลขเร็ว ป.4–6 or "Upper primary".
    pub fn named(name: &str) -> Option<Self> {
        let name = plain_text(name);
        let (stage, years) = name.split_at(name.find(|sign: char| sign.is_ascii_digit()).unwrap_or(name.len()));
        let has = |parts: &[&str]| parts.iter().any(|part| stage.contains(part));
        let mut words = stage.split([' ', '.', '(']).map(|word| {
            word.trim_start_matches("การแข่งขัน")
                .trim_start_matches("คิดเลขเร็ว")
                .trim_start_matches("ระดับ")
                .trim_start_matches("ชั้น")
        });
        let first = match words.find(|word| ["ป", "p", "ม", "m"].contains(word)) {
            Some("ป" | "p") => 0,
            Some(_) => 2,
            None if has(&["ประถม", "primary", "prathom"]) => 0,
            None if has(&["มัธยม", "secondary", "mathayom", "matthayom"]) => 2,
            None => return None,
        };
        let is_upper = match years.chars().next().and_then(|sign| sign.to_digit(10)) {
            Some(year @ 1..=6) => year > 3,
            None if has(&["ปลาย", "upper"]) => true,
            None if has(&["ต้น", "lower"]) => false,
            _ => return None,
        };
        Some(Self::ALL[first + usize::from(is_upper)])
    }

    pub fn level(self) -> Level {
        Level::ALL[(self as usize).min(Level::ALL.len() - 1)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signs {
    #[default]
    OfTheLevel,
    /// + − × ÷ only.
    Arithmetic,
}

impl Signs {
    pub fn newest(self) -> Operator {
        if self == Self::Arithmetic { Operator::Binary(BinaryOp::Divide) } else { Operator::Sum }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TargetLength {
    /// Two digits for a hand of four, and three for a hand of five.
    #[default]
    Usual,
    Two,
    Three,
}

impl TargetLength {
    pub fn targets(self) -> Option<RangeInclusive<u32>> {
        match self {
            Self::Usual => None,
            Self::Two => Some(Size::Four.targets()),
            Self::Three => Some(Size::Five.targets()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundPlan {
    pub digits: DigitCount,
    /// `None` in an endless warm-up.
    pub questions: Option<u16>,
    /// `None` where there is no time limit.
    pub seconds: Option<u16>,
    pub points: u16,
    pub target: TargetLength,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Draw {
    Random(Targets),
    /// A copy, so that later edits to the set leave the contest alone. Redraws and tie-breaks are random and solvable.
    Set(QuestionSet),
    /// Fresh questions of a lesson of the course.
    Lesson(LessonId),
}

/// Where the clicker's forward key leads once the bell has rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AfterBell {
    NextQuestion,
    Reveal,
    /// With no key at all: the answer, and then the next question.
    Automatic,
}

/// The least share of the points for each, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Medals {
    pub gold: u16,
    pub silver: u16,
    pub bronze: u16,
    /// ชมเชย, which only some events give.
    pub commended: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ties {
    /// A tie is played off if it is for one of the first so many places.
    pub places: u16,
    pub questions: u16,
    pub sudden_death: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preset {
    pub name: String,
    pub plan: ContestPlan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanError {
    MedalOrder,
    SetTooShort { has: usize, needs: usize },
}

impl Medals {
    pub const STANDARD: Self = Self { gold: 80, silver: 70, bronze: 60, commended: None };

    /// Each medal with the fewest of `possible` points that earn it, gold first.
    pub fn bars(self, possible: u64) -> Vec<(Medal, u64)> {
        let all = [(Medal::Gold, self.gold), (Medal::Silver, self.silver), (Medal::Bronze, self.bronze)];
        let all = all.into_iter().chain(self.commended.map(|percent| (Medal::Commended, percent)));
        all.map(|(medal, percent)| (medal, (u64::from(percent) * possible).div_ceil(100))).collect()
    }

    pub fn earned(self, points: u64, possible: u64) -> Option<Medal> {
        self.bars(possible).into_iter().find(|(_, bar)| points > 0 && points >= *bar).map(|(medal, _)| medal)
    }
}

impl RoundPlan {
    pub const QUESTIONS: RangeInclusive<u16> = 1..=500;
    pub const SECONDS: RangeInclusive<u16> = 5..=600;
    pub const POINTS: RangeInclusive<u16> = 1..=100;

    pub const fn standard(digits: DigitCount, questions: u16) -> Self {
        Self {
            digits,
            questions: Some(questions),
            seconds: Some(Options::CONTEST_SECONDS),
            points: 2,
            target: TargetLength::Usual,
        }
    }
}

/// After its diagrams, a projected lesson takes these in turn. Only the last may have a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonStep {
    Example,
    Together,
    Alone,
}

impl ContestPlan {
    pub const MAX_ROUNDS: usize = 6;

    /// The contest as the rules have it.
    pub fn standard(level: Level) -> Self {
        Self {
            activity: Activity::Contest,
            level,
            other_game: None,
            pack: None,
            rounds: [Size::Four, Size::Five]
                .map(|size| RoundPlan::standard(size.into(), size.contest_questions()))
                .into(),
            draw: Draw::Random(Targets::Contest),
            band: None,
            cautions: Cautions::Accept,
            after_bell: AfterBell::NextQuestion,
            medals: Medals::STANDARD,
            ties: Ties { places: 3, questions: 5, sudden_death: true },
            event: None,
            signs: Signs::OfTheLevel,
        }
    }

    /// A warm-up, with the time and the length of these options.
    pub fn projected(options: &Options) -> Self {
        let round = RoundPlan {
            digits: options.digits,
            questions: options.length.rounds().map(|rounds| rounds as u16),
            seconds: options.limit_seconds,
            points: 1,
            target: TargetLength::Usual,
        };
        Self {
            activity: Activity::WarmUp(Answering::OnPaper),
            rounds: vec![round],
            draw: Draw::Random(options.targets),
            band: options.band,
            after_bell: AfterBell::Reveal,
            ties: Ties { places: 0, questions: 0, sudden_death: false },
            ..Self::standard(options.level)
        }
    }

    pub fn projected_lesson(lesson: &Lesson) -> Self {
        let limit_seconds = lesson.seconds;
        let options = Options { level: lesson.level(), digits: DigitCount::Mixed, limit_seconds, ..Options::default() };
        Self { draw: Draw::Lesson(lesson.number), ..Self::projected(&options) }
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        if let Draw::Lesson(number) = self.draw { Lesson::numbered(number) } else { None }
    }

    /// How the class works on a question of a projected lesson. A check has no steps.
    pub fn lesson_step(&self, place: u16) -> Option<LessonStep> {
        if self.lesson()?.is_check() {
            return None;
        }
        Some(match place {
            0 => LessonStep::Example,
            1 => LessonStep::Together,
            _ => LessonStep::Alone,
        })
    }

    /// Projected puzzles of moves, with a minute for each calculation that they take.
    pub fn projected_puzzles(game: Game, band: Band) -> Self {
        let limit_seconds = Some(60 * par_of(band) as u16);
        let options = Options { band: Some(band), limit_seconds, ..Options::default() };
        Self { other_game: Some(game), ..Self::projected(&options) }
    }

    /// Projected rounds of a classic game, with a point for each question.
    pub fn projected_game(game: Game, draw: &DrawOptions, options: &Options, answering: Answering) -> Self {
        Self {
            activity: Activity::WarmUp(answering),
            other_game: Some(game),
            pack: Pack::of(game, draw),
            ..Self::projected(options)
        }
    }

    /// An endless warm-up that starts with this question.
    pub fn starting_with(question: Question) -> Self {
        let game = question.game();
        let level = Level::of(question.game());
        let digits = DigitCount::of(&question);
        let options =
            Options { level: level.unwrap_or(Level::One), digits, length: RunLength::Endless, ..Options::default() };
        let set = QuestionSet {
            id: SetId(0),
            name: String::new(),
            level: options.level,
            questions: vec![question],
            code: None,
            answers: Vec::new(),
        };
        Self { other_game: level.is_none().then_some(game), draw: Draw::Set(set), ..Self::projected(&options) }
    }

    /// The lesson that its questions are from, even by way of a set.
    pub fn taught(&self) -> Option<&'static Lesson> {
        if let Draw::Set(set) = &self.draw { set.code?.lesson() } else { self.lesson() }
    }

    /// The same for one question. A redrawn or typed one is of no lesson.
    pub fn lesson_of(&self, question: &Question) -> Option<&'static Lesson> {
        self.taught().filter(|lesson| match &self.draw {
            Draw::Set(set) => set.questions.contains(question),
            _ => *question == question.up_to(lesson.newest_operator()),
        })
    }

    /// The page takes formulas only, and a worksheet has no clock to answer by.
    pub fn suits_devices(&self) -> bool {
        !self.game().has_moves() && self.activity != Activity::Worksheet && !self.activity.is_homework()
    }

    /// A call wins one point in every game.
    pub fn scoring(&self) -> Scoring {
        if self.activity.is_first_to_call() { Scoring::ExactOnly } else { self.game().rules().scoring }
    }

    /// A set that a class does for a point each.
    pub fn handed_out(set: QuestionSet, activity: Activity) -> Self {
        let mut plan = Self { activity, ..Self::standard(set.level) };
        plan.rounds[0].seconds = activity.has_clock().then_some(Options::CONTEST_SECONDS);
        plan.rounds[0].points = 1;
        plan.ties.places = 0;
        plan.draw_from(set);
        plan
    }

    /// A set on the stage, for the class to work through together.
    pub fn projected_set(set: QuestionSet) -> Self {
        let mut plan = Self::projected(&Options::default());
        plan.draw_from(set);
        plan
    }

    /// The teacher's own answer, where the question is from a set that has one.
    pub fn own_answer(&self, question: &Question) -> Option<&str> {
        if let Draw::Set(set) = &self.draw { set.answer(question) } else { None }
    }

    /// With only so many questions.
    pub fn cut_to(&self, questions: u16) -> Self {
        let mut plan = self.clone();
        let mut left = questions;
        for round in &mut plan.rounds {
            let kept = round.questions.unwrap_or(left).min(left);
            round.questions = Some(kept);
            left -= kept;
        }
        plan.rounds.retain(|round| round.questions != Some(0));
        plan
    }

    pub fn game(&self) -> Game {
        self.other_game.unwrap_or(self.level.game())
    }

    /// Takes the set's level, and makes a round of each run of one size where there are few enough runs.
    pub fn draw_from(&mut self, set: QuestionSet) {
        let model = self.rounds.first().copied().unwrap_or(RoundPlan::standard(DigitCount::Four, 1));
        let round = |digits, questions: usize| RoundPlan { digits, questions: Some(questions as u16), ..model };
        let runs = set.questions.chunk_by(|a, b| a.numbers().len() == b.numbers().len());
        self.rounds = runs.map(|run| round(DigitCount::of(&run[0]), run.len())).collect();
        if !(1..=2).contains(&self.rounds.len()) {
            self.rounds = vec![round(DigitCount::Mixed, set.questions.len().max(1))];
        }
        self.level = set.level;
        self.band = None;
        self.draw = Draw::Set(set);
    }

    /// Without tie-breaks. `None` if it is endless.
    pub fn questions(&self) -> Option<usize> {
        self.rounds.iter().map(|round| round.questions.map(usize::from)).sum()
    }

    /// Whether a question is in one of the rounds, and so in no tie-break.
    pub fn is_planned(&self, place: u16) -> bool {
        self.questions().is_none_or(|count| usize::from(place) < count)
    }

    pub fn check(&self) -> Result<(), PlanError> {
        let Medals { gold, silver, bronze, commended } = self.medals;
        if ![commended.unwrap_or(0), bronze, silver, gold].is_sorted() {
            return Err(PlanError::MedalOrder);
        }
        if let Draw::Set(set) = &self.draw
            && let Some(needs) = self.questions()
            && set.questions.len() < needs
        {
            return Err(PlanError::SetTooShort { has: set.questions.len(), needs });
        }
        Ok(())
    }
}
