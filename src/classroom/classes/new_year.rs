//! Going up a year, and the way back.

use std::collections::{BTreeMap, HashMap};

use super::class_order;
use super::year_class::{a_year_on, class_key};
use crate::classroom::{Pupil, School, SchoolChange};

/// The pupils of one class, and where they go. A class of `None` is those who have left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassMove {
    pub from: Option<String>,
    pub to: Option<String>,
    pub size: usize,
}

/// With whom the pupils of a move would share their class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mixing {
    /// A class that stays where it is.
    Staying,
    /// Another class that moves.
    Moving,
}

impl ClassMove {
    pub fn stays(&self) -> bool {
        self.from.as_deref().map(class_key) == self.to.as_deref().map(class_key)
    }
}

/// One for each move.
pub fn mixings(moves: &[ClassMove]) -> Vec<Option<Mixing>> {
    let mut arrivals: HashMap<String, Vec<&ClassMove>> = HashMap::new();
    for one in moves {
        if let Some(to) = &one.to {
            arrivals.entry(class_key(to)).or_default().push(one);
        }
    }
    let mixing = |one: &ClassMove| {
        let together = &arrivals[&class_key(one.to.as_deref()?)];
        if together.len() == 1 || one.stays() {
            None
        } else if together.iter().any(|other| other.stays()) {
            Some(Mixing::Staying)
        } else {
            Some(Mixing::Moving)
        }
    };
    moves.iter().map(mixing).collect()
}

impl School {
    /// The future that each class's name suggests.
    pub fn next_year(&self) -> Vec<ClassMove> {
        let future = |(class, size): (Option<String>, usize)| {
            Some(ClassMove { to: a_year_on(class.as_deref()?), from: class, size })
        };
        self.classes().into_iter().filter_map(future).collect()
    }

    /// Those who move remember their class. Everyone else forgets theirs, so the way back is never two years long.
    pub fn going_up(&self, moves: &[ClassMove]) -> Vec<SchoolChange> {
        let futures: HashMap<_, _> = moves.iter().filter(|one| !one.stays()).map(|one| (&one.from, &one.to)).collect();
        if futures.is_empty() {
            return Vec::new();
        }
        // Classes that come together must have one spelling, or they would still be two.
        let mut spellings = HashMap::new();
        for to in moves.iter().filter_map(|one| one.to.as_ref()) {
            spellings.entry(class_key(to)).or_insert(to);
        }
        let renamed = moves
            .iter()
            .filter_map(|one| Some((one.from.as_deref()?, spellings[&class_key(one.to.as_ref()?)].as_str())));
        let mut changes = self.carrying_full_marks(renamed);
        changes.extend(self.changing(|pupil| match futures.get(&pupil.class) {
            Some(to) => {
                let class = to.as_ref().map(|to| spellings[&class_key(to)].clone());
                Pupil { class, earlier_class: pupil.class.clone(), ..pupil.clone() }
            }
            None => Pupil { earlier_class: None, ..pupil.clone() },
        }));
        changes
    }

    /// Whether there is a way back.
    pub fn has_gone_up(&self) -> bool {
        self.pupils.values().any(|pupil| pupil.earlier_class.is_some())
    }

    /// What going back would do. Pupils who were added since then stay where they are.
    pub fn last_year(&self) -> Vec<ClassMove> {
        let mut sizes = BTreeMap::new();
        for pupil in self.pupils.values() {
            if let Some(to) = pupil.earlier_class.as_ref().or(pupil.class.as_ref()) {
                *sizes.entry((&pupil.class, to)).or_default() += 1;
            }
        }
        let as_move = |((from, to), size): ((&Option<String>, &String), usize)| ClassMove {
            from: from.clone(),
            to: Some(to.clone()),
            size,
        };
        let mut moves: Vec<ClassMove> = sizes.into_iter().map(as_move).collect();
        moves.sort_by(|a, b| class_order(a.to.as_deref(), b.to.as_deref()));
        moves
    }

    pub fn going_back(&self) -> Vec<SchoolChange> {
        let moves = self.last_year();
        let mut changes =
            self.carrying_full_marks(moves.iter().filter_map(|one| one.from.as_deref().zip(one.to.as_deref())));
        changes.extend(self.changing(|pupil| Pupil {
            class: pupil.earlier_class.clone().or_else(|| pupil.class.clone()),
            earlier_class: None,
            ..pupil.clone()
        }));
        changes
    }
}
