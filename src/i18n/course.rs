//! The units, lessons and ranks, in words.

use super::Words;
use crate::coach::Feat;
use crate::course::{Dealing, Lesson, Outfit, Unit};
use crate::editor::Building;

impl Words {
    pub fn feat(self, feat: Feat) -> String {
        match feat {
            Feat::First(game) => self.feat_first(self.game(game)),
            Feat::FirstOf(technique) => self.feat_first_of(self.technique(technique)),
            Feat::Fastest => self.feat_fastest(),
        }
    }

    pub fn unit(self, unit: &Unit) -> String {
        self.by_id(&format!("unit-{}", unit.id))
    }

    /// The rank of a pupil who has passed this unit, or none yet.
    pub fn rank(self, passed: Option<&Unit>) -> String {
        passed.map_or_else(|| self.course_first_rank(), |unit| self.by_id(&format!("unit-{}-rank", unit.id)))
    }

    pub fn outfit(self, outfit: Outfit) -> String {
        self.by_id(&format!("outfit-{}", outfit.id()))
    }

    pub fn lesson(self, lesson: &Lesson) -> String {
        match lesson.deals {
            Dealing::Check => self.course_check(lesson.unit_index() + 1),
            Dealing::Final { digits } => self.course_final(digits),
            _ => self.by_id(&format!("lesson-{}", lesson.id)),
        }
    }

    /// For a worksheet or the stage. Stars, hints and tiles are for a pupil at the computer.
    pub fn lesson_task(self, lesson: &Lesson) -> String {
        match lesson.deals {
            _ if lesson.is_check() || lesson.building == Building::Steps => self.course_task(),
            _ => self.lesson_idea(lesson),
        }
    }

    /// What the lesson teaches, in a line.
    pub fn lesson_idea(self, lesson: &Lesson) -> String {
        match lesson.deals {
            Dealing::Check => self.course_check_idea(lesson.asked()),
            Dealing::Final { .. } => self.course_final_idea(lesson.helps().len(), lesson.seconds.unwrap_or_default()),
            Dealing::Facts { .. } => {
                self.course_facts_idea(self.list(&Vec::from_iter(lesson.facts().into_iter().map(|fact| fact.value()))))
            }
            _ => self.by_id(&format!("lesson-{}-idea", lesson.id)),
        }
    }
}
