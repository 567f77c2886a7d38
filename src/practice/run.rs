//! A run of rounds: where its questions come from, how they are played, and when it ends.

use std::time::Duration;

use rand::rngs::StdRng;

use super::deal::deal_opened;
use super::deal::drill;
use super::today::FreshDraws;
use super::{Conditions, Dealt, DigitCount, Options, Recipe, SetCode, Targets, Today, deal, deal_from};
use crate::coach::FactSet;
use crate::coach::{Attempt, Day, Entry, Reviewed, RunId, Source, Technique};
use crate::editor::Building;
use crate::games::Level;
use crate::games::{DrawOptions, Game, Size};
use crate::rules::Question;
use crate::solver::routes::Fact;
use crate::solver::split::{ChapterTopic, Puzzle};
use crate::solver::{Band, Cancel};

/// How many questions of a sprint are easy, and then medium. The rest are hard.
const SPRINT_STEP: usize = 8;

/// How many questions follow each new fact.
const QUESTIONS_PER_FACT: usize = 2;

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
pub enum Course {
    /// As the options say.
    Drawn,
    /// A game that is no level.
    Classic(Game, DrawOptions),
    /// Puzzles of one band, for as long as the pupil likes.
    Puzzles(Game, Band),
    /// From this place in the campaign on.
    Campaign(usize),
    Own(Question),
    Set(SetCode),
    Daily(Day),
    Today(Box<Today>),
    Drill(Technique),
    /// The questions that these new facts open.
    Opened(FactSet, Vec<Fact>),
    Mock(RunId, MockRounds),
    Sprint(RunId, Size),
}

/// The slow work of dealing one question. It gives `None` if it was cancelled.
pub type DealWork = Box<dyn FnOnce(&Cancel) -> Option<Dealt> + Send>;

#[derive(Clone, Debug)]
pub struct Run {
    pub course: Course,
    pub options: Options,
    pub attempts: Vec<Reviewed>,
}

/// The same on every computer and in every release, since it comes from a set code.
pub fn daily_question(level: Level, day: Day) -> Option<Question> {
    let digits = if level == Level::Three { DigitCount::Five } else { DigitCount::Four };
    let recipe = Recipe { level, digits, targets: Targets::Solvable, count: 1 };
    SetCode::new(recipe, day.0.cast_unsigned().into()).questions().next()
}

impl Course {
    /// `None` where it is Fastmath at the level of the options.
    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Classic(game, _) | Self::Puzzles(game, _) => Some(*game),
            Self::Campaign(place) => Puzzle::at(*place).map(|(_, puzzle)| puzzle.question.game()),
            Self::Own(question) => Some(question.game()),
            _ => None,
        }
    }
}

impl Run {
    /// `chosen` are the pupil's options, some of which a course overrules.
    pub fn new(course: Course, chosen: Options) -> Self {
        let level_of = |game| Level::of(game).unwrap_or(chosen.level);
        // Copying from paper is off the clock, and tiles show the value of each step.
        let unaided = Options { entry: Entry::Screen, live_value: false, building: Building::Formula, ..chosen };
        let options = match &course {
            Course::Drawn | Course::Classic(..) | Course::Campaign(_) | Course::Daily(_) | Course::Today(_) => chosen,
            Course::Puzzles(_, band) => Options { band: Some(*band), ..chosen },
            Course::Own(question) => Options { level: level_of(question.game()), ..chosen },
            Course::Set(code) => Options { level: code.recipe().level, ..chosen },
            Course::Opened(set, _) => {
                Options { level: level_of(set.questions().0), limit_seconds: None, entry: Entry::Screen, ..chosen }
            }
            Course::Drill(technique) => {
                Options { level: level_of(technique.lowest_level().max(chosen.level.game())), ..chosen }
            }
            Course::Mock(..) => Options {
                limit_seconds: Some(Options::CONTEST_SECONDS),
                targets: Targets::Contest,
                band: None,
                ..unaided
            },
            Course::Sprint(_, size) => Options {
                digits: (*size).into(),
                limit_seconds: Some(Options::SPRINT_SECONDS),
                targets: Targets::Solvable,
                ..unaided
            },
        };
        Self { course, options, attempts: Vec::new() }
    }

    pub fn game(&self) -> Game {
        self.course.game().unwrap_or(self.options.level.game())
    }

    /// The total, in a game that has points.
    pub fn points(&self) -> Option<u32> {
        let earned = self.attempts.iter().filter_map(|reviewed| reviewed.attempt.points());
        self.game().rules().scoring.points(None).map(|_| earned.sum())
    }

    /// `None` where only the pupil or the clock ends the run.
    pub fn rounds(&self) -> Option<usize> {
        match &self.course {
            Course::Drawn | Course::Classic(..) => self.options.length.rounds(),
            Course::Own(_) | Course::Daily(_) => Some(1),
            Course::Set(code) => Some(code.recipe().count.into()),
            Course::Today(_) => Some(Today::QUESTIONS),
            Course::Mock(_, rounds) => Some(rounds.questions().count()),
            Course::Opened(_, facts) => Some(QUESTIONS_PER_FACT * facts.len()),
            Course::Campaign(place) => Some(Puzzle::all().skip(*place).count()),
            Course::Puzzles(..) | Course::Drill(_) | Course::Sprint(..) => None,
        }
    }

    /// Puzzles have their stars instead.
    pub fn has_summary(&self) -> bool {
        !self.is_single() && !self.game().has_moves()
    }

    /// The campaign's puzzle at `index`, with the idea that it teaches.
    pub fn puzzle(&self, index: usize) -> Option<(ChapterTopic, &'static Puzzle)> {
        if let Course::Campaign(first) = self.course { Puzzle::at(first + index) } else { None }
    }

    /// The question at `index`, where it needs no dealing.
    pub fn known_question(&self, index: usize) -> Option<(Question, Source)> {
        match &self.course {
            Course::Own(question) => Some((question.clone(), Source::Own)),
            _ => self.puzzle(index).map(|(_, puzzle)| (puzzle.question.clone(), Source::Campaign)),
        }
    }

    pub fn is_single(&self) -> bool {
        matches!(self.course, Course::Own(_) | Course::Daily(_))
    }

    /// For the next round.
    pub fn conditions(&self) -> Conditions {
        match self.course {
            Course::Mock(..) => Conditions::Contest,
            Course::Sprint(..) => {
                let spent = self.attempts.iter().map(|reviewed| Duration::from_millis(reviewed.attempt.millis));
                Conditions::Sprint { spent: spent.sum() }
            }
            _ => Conditions::Practice,
        }
    }

    /// The size of a mock contest's question at `index`.
    pub fn contest_size(&self, index: usize) -> Option<Size> {
        if let Course::Mock(_, rounds) = self.course { rounds.questions().nth(index) } else { None }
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
            Self::new(Course::Mock(id, rounds), Options { level: Level::of(first.question.game())?, ..chosen });
        run.options.entry = last.entry;
        Some(Self { attempts, ..run })
    }

    pub fn is_finished(&self) -> bool {
        self.rounds().is_some_and(|rounds| self.attempts.len() >= rounds)
    }

    /// The fact that the question at `index` is for.
    pub fn fact(&self, index: usize) -> Option<Fact> {
        if let Course::Opened(_, facts) = &self.course { facts.get(index / QUESTIONS_PER_FACT).copied() } else { None }
    }

    pub fn record(&mut self, attempt: Attempt) {
        let reviewed = Reviewed::within_its_run(attempt);
        if let Course::Today(today) = &mut self.course {
            today.observe(&reviewed);
        }
        self.attempts.push(reviewed);
    }

    /// Whether it is a mock contest or a sprint that the computer slept in, and so earns no medal or best.
    pub fn has_slept(&self) -> bool {
        self.attempts.iter().any(|reviewed| reviewed.attempt.has_slept())
    }

    /// With or without help.
    pub fn solved(&self) -> usize {
        self.attempts.iter().filter(|reviewed| reviewed.attempt.scores()).count()
    }

    /// Deals the question at `index`, counted from 0.
    pub fn dealing(&mut self, index: usize, mut rng: StdRng) -> DealWork {
        let (mut options, known) = (self.options, self.known_question(index));
        let (fact, size) = (self.fact(index), self.contest_size(index));
        let source = match &mut self.course {
            Course::Own(_) | Course::Campaign(_) => {
                return Box::new(|cancel| known.and_then(|(question, source)| Dealt::given(question, source, cancel)));
            }
            &mut Course::Puzzles(game, _) => {
                return Box::new(move |cancel| deal_from(game, &DrawOptions::default(), &options, &mut rng, cancel));
            }
            &mut Course::Classic(game, draw) => {
                return Box::new(move |cancel| deal_from(game, &draw, &options, &mut rng, cancel));
            }
            &mut Course::Set(code) => {
                return Box::new(move |cancel| Dealt::given(code.questions().nth(index)?, Source::Set, cancel));
            }
            &mut Course::Daily(day) => {
                return Box::new(move |cancel| {
                    Dealt::given(daily_question(options.level, day)?, Source::Daily, cancel)
                });
            }
            &mut Course::Drill(technique) => {
                return Box::new(move |cancel| drill(technique, &options, &mut rng, cancel));
            }
            Course::Today(today) => {
                let wanted = today.wanted_question(index, &mut rng);
                return Box::new(move |cancel| wanted.find(&mut FreshDraws(&mut rng, cancel)));
            }
            &mut Course::Opened(set, _) => return Box::new(move |cancel| deal_opened(fact?, set, &mut rng, cancel)),
            Course::Drawn => None,
            Course::Mock(id, _) => {
                options.digits = size.unwrap_or(Size::Five).into();
                Some(Source::Mock(*id))
            }
            Course::Sprint(id, _) => {
                options.band = Some(Band::ALL[(index / SPRINT_STEP).min(Band::ALL.len() - 1)]);
                Some(Source::Sprint(*id))
            }
        };
        Box::new(move |cancel| {
            deal(&options, &mut rng, cancel).map(|dealt| Dealt { source: source.unwrap_or(dealt.source), ..dealt })
        })
    }
}
