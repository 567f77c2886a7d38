//! A run of rounds: where its questions come from, how they are played, and when it ends.

use std::time::Duration;

use rand::rngs::StdRng;

use super::deal::drill;
use super::today::FreshDraws;
use super::{Conditions, Dealt, DigitCount, Options, Recipe, SetCode, Targets, Today, deal, deal_from};
use crate::coach::{Attempt, Day, Entry, Reviewed, RunId, Source, Technique};
use crate::editor::Building;
use crate::games::Level;
use crate::games::{DrawOptions, Game, Size};
use crate::rules::Question;
use crate::solver::split::{ChapterTopic, Puzzle};
use crate::solver::{Band, Cancel};

/// How many questions of a sprint are easy, and then medium. The rest are hard.
const SPRINT_STEP: usize = 8;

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
    Mock(RunId),
    Sprint(RunId),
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
            Course::Drill(technique) => {
                Options { level: level_of(technique.lowest_level().max(chosen.level.game())), ..chosen }
            }
            Course::Mock(_) => Options {
                limit_seconds: Some(Options::CONTEST_SECONDS),
                targets: Targets::Contest,
                band: None,
                ..unaided
            },
            Course::Sprint(_) => Options {
                digits: DigitCount::Four,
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
            Course::Mock(_) => Some(Size::contest_length()),
            Course::Campaign(place) => Some(Puzzle::all().skip(*place).count()),
            Course::Puzzles(..) | Course::Drill(_) | Course::Sprint(_) => None,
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
            Course::Mock(_) => Conditions::Contest,
            Course::Sprint(_) => {
                let spent = self.attempts.iter().map(|reviewed| Duration::from_millis(reviewed.attempt.millis));
                Conditions::Sprint { spent: spent.sum() }
            }
            _ => Conditions::Practice,
        }
    }

    /// The size of the contest's round that starts with this question, if one does.
    pub fn opening_round(&self, index: usize) -> Option<Size> {
        let size = contest_size(index);
        let opens = index.checked_sub(1).is_none_or(|before| contest_size(before) != size);
        (matches!(self.course, Course::Mock(_)) && opens).then_some(size)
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
            Course::Drawn => None,
            Course::Mock(id) => {
                options.digits = contest_size(index).into();
                Some(Source::Mock(*id))
            }
            Course::Sprint(id) => {
                options.band = Some(Band::ALL[(index / SPRINT_STEP).min(Band::ALL.len() - 1)]);
                Some(Source::Sprint(*id))
            }
        };
        Box::new(move |cancel| {
            deal(&options, &mut rng, cancel).map(|dealt| Dealt { source: source.unwrap_or(dealt.source), ..dealt })
        })
    }
}

fn contest_size(index: usize) -> Size {
    if index < Size::Four.contest_questions().into() { Size::Four } else { Size::Five }
}
