//! A run of rounds: where its questions come from, how they are played, and when it ends.

use std::time::Duration;

use rand::rngs::StdRng;

use super::deal::deal_opened;
use super::exercise::ExerciseOrder;
use super::today::FreshDraws;
use super::{Conditions, Dealt, DigitCount, Options, Recipe, Selection, SetCode, Targets, Today, deal, deal_from};
use crate::coach::FactSet;
use crate::coach::{Attempt, Day, Entry, Reviewed, RunId, Source};
use crate::course::{Help, Lesson, stars_of_run};
use crate::editor::Building;
use crate::games::Level;
use crate::games::{DrawOptions, Game, Size};
use crate::rules::{Fingerprint, Question};
use crate::solver::routes::Fact;
use crate::solver::split::{ChapterTopic, Puzzle, Stars};
use crate::solver::{Band, Cancel};

/// How many questions of a sprint are easy, and then medium. The rest are hard.
const SPRINT_STEP: usize = 8;

/// How many questions follow each new fact.
const QUESTIONS_PER_FACT: usize = 2;
/// A placement ends at this many misses.
const PLACEMENT_MISSES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MockRounds {
    Both,
    Only(Size),
}

impl MockRounds {
    pub fn sizes(self) -> Vec<Size> {
        match self {
            Self::Both => vec![Size::Four, Size::Five],
            Self::Only(size) => vec![size],
        }
    }

    /// The size of each question in turn.
    fn questions(self) -> impl Iterator<Item = Size> {
        self.sizes().into_iter().flat_map(|size| std::iter::repeat_n(size, size.contest_questions().into()))
    }
}

#[derive(Clone, Debug)]
pub enum RunKind {
    /// As the options say.
    Drawn,
    /// A game that is no level.
    Classic(Game, DrawOptions),
    /// Puzzles of one band, for as long as the pupil likes.
    Puzzles(Game, Band),
    /// From this place in the campaign on.
    Campaign(usize),
    Own(Question),
    /// These, one after another, for as long as the pupil likes.
    Targets(Vec<Question>),
    Set(SetCode),
    Daily(Day),
    Today(Box<Today>),
    Lesson(&'static Lesson, RunId),
    /// One question from each of a few lessons, ever further on in the course.
    Placement,
    /// The questions that these new facts open.
    Opened(FactSet, Vec<Fact>),
    Mock(RunId, MockRounds),
    Sprint(RunId, Size),
}

/// The slow work of dealing one question. It gives `None` if it was cancelled.
pub type DealWork = Box<dyn FnOnce(&Cancel) -> Option<Dealt> + Send>;

#[derive(Clone, Debug)]
pub struct Run {
    pub kind: RunKind,
    pub options: Options,
    pub attempts: Vec<Reviewed>,
    seen: Vec<Fingerprint>,
}

/// The same on every computer and in every release, since it comes from a set code.
pub fn daily_question(level: Level, day: Day) -> Option<Question> {
    let digits = if level == Level::Three { DigitCount::Five } else { DigitCount::Four };
    let recipe = Recipe { level, digits, targets: Targets::Solvable, count: 1, selection: Selection::AtRandom };
    SetCode::new(recipe, day.0.cast_unsigned().into()).questions().next()
}

impl RunKind {
    /// The lesson, as a run of its own.
    pub fn lesson(lesson: &'static Lesson) -> Self {
        Self::Lesson(lesson, RunId(rand::random()))
    }

    /// `None` where it is Fastmath at the level of the options.
    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Classic(game, _) | Self::Puzzles(game, _) => Some(*game),
            Self::Campaign(place) => Puzzle::at(*place).map(|(_, puzzle)| puzzle.question.game()),
            Self::Own(question) => Some(question.game()),
            Self::Targets(questions) => questions.first().map(Question::game),
            _ => None,
        }
    }
}

impl Run {
    /// `chosen` are the pupil's options, some of which the kind of run overrules.
    pub fn new(kind: RunKind, chosen: Options) -> Self {
        let level_of = |game| Level::of(game).unwrap_or(chosen.level);
        // Copying from paper is off the clock, and tiles show the value of each step.
        let unaided = Options { entry: Entry::Screen, live_value: false, building: Building::Formula, ..chosen };
        let options = match &kind {
            RunKind::Drawn | RunKind::Classic(..) | RunKind::Campaign(_) | RunKind::Daily(_) | RunKind::Today(_) => {
                chosen
            }
            RunKind::Puzzles(_, band) => Options { band: Some(*band), ..chosen },
            RunKind::Own(question) => Options { level: level_of(question.game()), ..chosen },
            RunKind::Set(code) => Options { level: code.recipe().level, ..chosen },
            RunKind::Opened(set, _) => {
                Options { level: level_of(set.questions().0), limit_seconds: None, entry: Entry::Screen, ..chosen }
            }
            RunKind::Lesson(lesson, _) => Options { level: lesson.level(), ..chosen },
            RunKind::Placement | RunKind::Targets(_) => chosen,
            RunKind::Mock(..) => Options {
                limit_seconds: Some(Options::CONTEST_SECONDS),
                targets: Targets::Contest,
                band: None,
                ..unaided
            },
            RunKind::Sprint(_, size) => Options {
                digits: (*size).into(),
                limit_seconds: Some(Options::SPRINT_SECONDS),
                targets: Targets::Solvable,
                ..unaided
            },
        };
        Self { kind, options, attempts: Vec::new(), seen: Vec::new() }
    }

    pub fn game(&self) -> Game {
        self.kind.game().unwrap_or(self.options.level.game())
    }

    /// The total, in a game that has points.
    pub fn points(&self) -> Option<u32> {
        let earned = self.attempts.iter().filter_map(|reviewed| reviewed.attempt.points());
        self.game().rules().scoring.points(None).map(|_| earned.sum())
    }

    /// `None` where only the pupil or the clock ends the run.
    pub fn rounds(&self) -> Option<usize> {
        match &self.kind {
            RunKind::Drawn | RunKind::Classic(..) => self.options.length.rounds(),
            RunKind::Own(_) | RunKind::Daily(_) => Some(1),
            RunKind::Set(code) => Some(code.recipe().count.into()),
            RunKind::Targets(questions) => Some(questions.len()),
            RunKind::Today(_) => Some(Today::QUESTIONS),
            RunKind::Mock(_, rounds) => Some(rounds.questions().count()),
            RunKind::Opened(_, facts) => Some(QUESTIONS_PER_FACT * facts.len()),
            RunKind::Campaign(place) => Some(Puzzle::all().skip(*place).count()),
            RunKind::Lesson(lesson, _) => Some(lesson.helps().len()),
            RunKind::Placement => {
                let is_missed = |one: &&Reviewed| !one.attempt.scores() || !one.attempt.hints.is_empty();
                let is_over = self.attempts.iter().filter(is_missed).count() >= PLACEMENT_MISSES;
                Some(if is_over { self.attempts.len() } else { Lesson::probes().count() })
            }
            RunKind::Puzzles(..) | RunKind::Sprint(..) => None,
        }
    }

    /// Puzzles and targets have a board of their own instead.
    pub fn has_summary(&self) -> bool {
        !self.is_single() && !self.game().has_moves() && !matches!(self.kind, RunKind::Targets(_))
    }

    /// The campaign's puzzle at `index`, with the idea that it teaches.
    pub fn puzzle(&self, index: usize) -> Option<(ChapterTopic, &'static Puzzle)> {
        if let RunKind::Campaign(first) = self.kind { Puzzle::at(first + index) } else { None }
    }

    /// The question at `index`, where it needs no dealing.
    pub fn known_question(&self, index: usize) -> Option<(Question, Source)> {
        match &self.kind {
            RunKind::Own(question) => Some((question.clone(), Source::Own)),
            RunKind::Targets(questions) => Some((questions.get(index)?.clone(), Source::Own)),
            _ => self.puzzle(index).map(|(_, puzzle)| (puzzle.question.clone(), Source::Campaign)),
        }
    }

    pub fn is_single(&self) -> bool {
        matches!(self.kind, RunKind::Own(_) | RunKind::Daily(_))
    }

    /// For the next round.
    pub fn conditions(&self) -> Conditions {
        match self.kind {
            RunKind::Mock(..) => Conditions::Contest,
            RunKind::Lesson(lesson, _) if lesson.is_final() => Conditions::Contest,
            RunKind::Sprint(..) => {
                let spent = self.attempts.iter().map(|reviewed| Duration::from_millis(reviewed.attempt.millis));
                Conditions::Sprint { spent: spent.sum() }
            }
            _ => Conditions::Practice,
        }
    }

    /// The size of a mock contest's question at `index`.
    pub fn contest_size(&self, index: usize) -> Option<Size> {
        if let RunKind::Mock(_, rounds) = self.kind { rounds.questions().nth(index) } else { None }
    }

    /// Whether a round of a mock contest starts with the question at `index`.
    pub fn starts_a_round(&self, index: usize) -> bool {
        self.contest_size(index)
            .is_some_and(|size| index.checked_sub(1).is_none_or(|before| self.contest_size(before) != Some(size)))
    }

    /// A mock contest from the journal, to look at or to carry on. Thirty questions are a first round by itself too.
    pub fn of_mock(id: RunId, attempts: Vec<Reviewed>, chosen: Options) -> Option<Self> {
        let (first, last) = (&attempts.first()?.attempt, &attempts.last()?.attempt);
        let rounds = match Size::of(first.question.numbers().len()) {
            Size::Four => MockRounds::Both,
            Size::Five => MockRounds::Only(Size::Five),
        };
        let mut run =
            Self::new(RunKind::Mock(id, rounds), Options { level: Level::of(first.question.game())?, ..chosen });
        run.options.entry = last.entry;
        Some(Self { attempts, ..run })
    }

    pub fn is_finished(&self) -> bool {
        self.rounds().is_some_and(|rounds| self.first_tries().count() >= rounds)
    }

    /// The attempts without those that went on after the bell.
    pub fn first_tries(&self) -> impl Iterator<Item = &Reviewed> {
        self.attempts.iter().filter(|reviewed| !reviewed.attempt.is_late())
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        if let RunKind::Lesson(lesson, _) = self.kind { Some(lesson) } else { None }
    }

    /// Those of a lesson that has been played to its end.
    pub fn stars(&self) -> Option<Stars> {
        stars_of_run(self.lesson()?, self.attempts.iter().map(|reviewed| &*reviewed.attempt))
    }

    /// Call it before the next question is dealt, so that that one differs.
    pub fn note_dealt(&mut self, dealt: &Dealt) {
        self.seen.push(dealt.question.fingerprint());
        if let RunKind::Today(today) = &mut self.kind {
            today.note_dealt(dealt);
        }
    }

    /// The fact that the question at `index` is for.
    pub fn fact(&self, index: usize) -> Option<Fact> {
        if let RunKind::Opened(_, facts) = &self.kind { facts.get(index / QUESTIONS_PER_FACT).copied() } else { None }
    }

    pub fn record(&mut self, attempt: Attempt) {
        let reviewed = Reviewed::within_its_run(attempt);
        if let RunKind::Today(today) = &mut self.kind {
            today.observe(&reviewed);
        }
        self.attempts.push(reviewed);
    }

    /// Whether it is a mock contest or a sprint that the computer slept in, and so earns no medal or best.
    pub fn has_slept(&self) -> bool {
        self.attempts.iter().any(|reviewed| reviewed.attempt.has_slept())
    }

    pub fn solved_alone(&self) -> usize {
        self.attempts.iter().filter(|one| one.attempt.scores() && one.attempt.hints.is_empty()).count()
    }

    /// With or without help.
    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|reviewed| reviewed.attempt.scores()).count()
    }

    /// Deals the question at `index`, counted from 0.
    pub fn dealing(&mut self, index: usize, mut rng: StdRng) -> DealWork {
        let (mut options, known) = (self.options, self.known_question(index));
        let (fact, size) = (self.fact(index), self.contest_size(index));
        let seen = self.seen.clone();
        let source = match &mut self.kind {
            RunKind::Own(_) | RunKind::Targets(_) | RunKind::Campaign(_) => {
                return Box::new(|cancel| known.and_then(|(question, source)| Dealt::given(question, source, cancel)));
            }
            &mut RunKind::Puzzles(game, _) => {
                return Box::new(move |cancel| deal_from(game, &DrawOptions::default(), &options, &mut rng, cancel));
            }
            &mut RunKind::Classic(game, draw) => {
                return Box::new(move |cancel| deal_from(game, &draw, &options, &mut rng, cancel));
            }
            &mut RunKind::Set(code) => {
                return Box::new(move |cancel| Dealt::given(code.questions().nth(index)?, Source::Set, cancel));
            }
            &mut RunKind::Daily(day) => {
                return Box::new(move |cancel| {
                    Dealt::given(daily_question(options.level, day)?, Source::Daily, cancel)
                });
            }
            &mut RunKind::Lesson(lesson, run) => {
                let (help, source) = (lesson.helps().get(index).copied(), Source::Lesson(lesson.number, run));
                return Box::new(move |cancel| {
                    ExerciseOrder { lesson, index, help: help?, source, seen }.deal(&mut rng, cancel)
                });
            }
            RunKind::Placement => {
                return Box::new(move |cancel| {
                    let lesson = Lesson::probes().nth(index)?;
                    let source = Source::Placement(lesson.number);
                    ExerciseOrder { lesson, index, help: Help::None, source, seen }.deal(&mut rng, cancel)
                });
            }
            RunKind::Today(today) => {
                let wanted = today.wanted_question(index, &mut rng);
                return Box::new(move |cancel| wanted.find(&mut FreshDraws(&mut rng, cancel)));
            }
            &mut RunKind::Opened(set, _) => return Box::new(move |cancel| deal_opened(fact?, set, &mut rng, cancel)),
            RunKind::Drawn => None,
            RunKind::Mock(id, _) => {
                options.digits = size.unwrap_or(Size::Five).into();
                Some(Source::Mock(*id))
            }
            RunKind::Sprint(id, _) => {
                options.band = Some(Band::ALL[(index / SPRINT_STEP).min(Band::ALL.len() - 1)]);
                Some(Source::Sprint(*id))
            }
        };
        Box::new(move |cancel| {
            deal(&options, &mut rng, cancel).map(|dealt| Dealt { source: source.unwrap_or(dealt.source), ..dealt })
        })
    }
}
