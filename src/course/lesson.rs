//! The units and their lessons, which are data in `assets/course.ron`.

use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Diagram, Frame, Trick};
use crate::coach::{LessonId, Technique};
use crate::editor::Building;
use crate::expr::{BinaryOp, Expr, parse_formula};
use crate::games::{Level, Operator};
use crate::solver::Band;
use crate::solver::routes::Fact;

/// These units need no reading.
const EARLY_UNITS: usize = 3;

#[derive(Debug, Deserialize)]
pub struct Unit {
    pub id: String,
    /// The drawing of its rank.
    pub creature: String,
    pub landscape: String,
    pub level: Level,
    /// The last is its check.
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub number: LessonId,
    /// The lessons of earlier releases whose place it has taken. Their stars and their set codes are its own.
    #[serde(default)]
    pub replaces: Vec<LessonId>,
    pub id: String,
    /// Its picture on the path: a formula, or a few signs.
    #[serde(default)]
    pub sign: String,
    #[serde(default = "formula")]
    pub building: Building,
    pub seconds: Option<u16>,
    pub technique: Option<Technique>,
    pub trick: Option<Trick>,
    #[serde(default)]
    pub diagrams: Vec<Diagram>,
    /// Whether the placement asks one of its questions.
    #[serde(default)]
    pub is_probe: bool,
    pub deals: Dealing,
}

/// Where a lesson's questions come from.
#[derive(Debug, Deserialize)]
pub enum Dealing {
    /// Formulas in which `A` to `E` stand for digits. Both ranges hold their ends.
    Shapes {
        shapes: Vec<String>,
        #[serde(default = "two_to_nine")]
        digits: (u32, u32),
        targets: (u32, u32),
    },
    /// Questions that these facts open.
    Facts {
        facts: Vec<String>,
        digits: usize,
    },
    /// Targets that cannot be made.
    Closest {
        digits: usize,
    },
    Draws {
        digits: usize,
        band: Band,
    },
    /// Those of the unit's other lessons.
    Check,
    /// A check under contest conditions.
    Final {
        digits: usize,
    },
}

/// What a pupil is shown without asking. It fades through a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    /// Every move is pointed at.
    Guided,
    /// The idea, and the answer with blanks for its digits.
    Shape,
    Idea,
    None,
}

fn formula() -> Building {
    Building::Formula
}

fn two_to_nine() -> (u32, u32) {
    (2, 9)
}

pub fn units() -> &'static [Unit] {
    static UNITS: LazyLock<Vec<Unit>> =
        LazyLock::new(|| ron::from_str(include_str!("../../assets/course.ron")).unwrap_or_default());
    &UNITS
}

/// In the order of the course.
pub fn lessons() -> impl DoubleEndedIterator<Item = &'static Lesson> + Clone {
    units().iter().flat_map(|unit| &unit.lessons)
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

/// A lesson is sent as its number, since every copy of the program has the course.
impl Serialize for Lesson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Lesson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Lesson::numbered(LessonId::deserialize(deserializer)?).ok_or_else(|| Error::custom("there is no such lesson"))
    }
}

impl Lesson {
    /// `None` for a lesson of a later release.
    pub fn numbered(number: LessonId) -> Option<&'static Self> {
        lessons().find(|lesson| lesson.number == number || lesson.replaces.contains(&number))
    }

    #[cfg(test)]
    pub fn named(id: &str) -> &'static Self {
        lessons().find(|lesson| lesson.id == id).unwrap()
    }

    pub fn probes() -> impl Iterator<Item = &'static Self> {
        lessons().filter(|lesson| lesson.is_probe)
    }

    /// Counted from 0.
    pub fn unit_index(&self) -> usize {
        units().iter().position(|unit| unit.lessons.contains(self)).unwrap_or(0)
    }

    pub fn unit(&self) -> &'static Unit {
        &units()[self.unit_index()]
    }

    pub fn level(&self) -> Level {
        self.unit().level
    }

    pub fn following(&self) -> Option<&'static Self> {
        lessons().skip_while(|lesson| *lesson != self).nth(1)
    }

    /// The lessons up to and with this one.
    pub fn so_far(&self) -> impl Iterator<Item = &Self> {
        let before = lessons().take_while(move |lesson| *lesson != self);
        before.map(|lesson| -> &Self { lesson }).chain([self])
    }

    /// Whether it is for a child who may not read yet. Its hints point, and its tiles are whole and never below zero.
    pub fn is_early(&self) -> bool {
        self.building == Building::Steps || self.unit_index() < EARLY_UNITS
    }

    /// Its diagrams, one move after another.
    pub fn frames(&'static self) -> impl Iterator<Item = Frame> {
        self.diagrams.iter().flat_map(|diagram| (0..=diagram.moves()).map(move |moves| Frame { diagram, moves }))
    }

    /// Whether its questions come back in mixed practice, where it can be mastered.
    pub fn is_revised(&self) -> bool {
        self.is_exact() && !self.is_check() && self.seconds.is_none()
    }

    pub fn is_check(&self) -> bool {
        matches!(self.deals, Dealing::Check | Dealing::Final { .. })
    }

    pub fn is_final(&self) -> bool {
        matches!(self.deals, Dealing::Final { .. })
    }

    /// Whether every question can be made exactly.
    pub fn is_exact(&self) -> bool {
        !matches!(self.deals, Dealing::Closest { .. } | Dealing::Final { .. })
    }

    pub fn facts(&self) -> Vec<Fact> {
        let Dealing::Facts { facts, .. } = &self.deals else { return Vec::new() };
        facts.iter().filter_map(|fact| Fact::parse(fact)).collect()
    }

    /// The help with each question in turn.
    pub fn helps(&self) -> &'static [Help] {
        match self.deals {
            Dealing::Check => &[Help::None; 6],
            Dealing::Final { .. } => &[Help::None; 10],
            // Against the clock, a shape would be the answer.
            Dealing::Draws { .. } => &[Help::Guided, Help::Idea, Help::Idea, Help::None, Help::None],
            _ => &[Help::Guided, Help::Shape, Help::Idea, Help::None, Help::None],
        }
    }

    /// How many questions decide its stars.
    pub fn asked(&self) -> usize {
        self.helps().iter().filter(|help| **help != Help::Guided).count()
    }

    /// The most that is shown with a question which the pupil answers.
    pub fn most_help(&self) -> Help {
        self.helps().iter().copied().find(|help| *help != Help::Guided).unwrap_or(Help::None)
    }

    /// The last operator that the course has brought in, up to and with this lesson.
    pub fn newest_operator(&self) -> Operator {
        let so_far = self.so_far().flat_map(Self::formulas);
        let newest = so_far.filter_map(|formula| formula.nodes().filter_map(Operator::of).max()).max();
        newest.unwrap_or(Operator::Binary(BinaryOp::Add))
    }

    /// Its shapes, with any digit for the letters.
    fn formulas(&self) -> Vec<Expr> {
        let Dealing::Shapes { shapes, .. } = &self.deals else { return Vec::new() };
        shapes.iter().filter_map(|shape| parse_formula(&shape.replace(char::is_uppercase, "1"))).collect()
    }
}
