//! What an import of a list would do to the school, row by row, with the teacher's answers.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::matching::{PupilDoubt, RowMatch, match_rows};
use super::person::Person;
use super::{YearClass, class_key};
use crate::classroom::{Listed, Pupil, PupilId, School, SchoolChange};

/// What the teacher says that a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowDecision {
    New,
    Pupil(PupilId),
    LeaveOut,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListChoices {
    /// By the row's place in the list.
    pub decisions: BTreeMap<usize, RowDecision>,
    /// Whether the list of a team or a club takes its pupils out of their classes.
    pub moves_groups: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowPlan {
    New(Pupil),
    Same(PupilId),
    Changed(PupilId, Pupil),
    /// It changes nothing until the teacher answers.
    Ask,
    LeftOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PupilField {
    Name,
    Class,
    Number,
    Code,
    School,
    Coach,
}

/// A list, compared with the school as it was then.
pub struct ListPlan {
    list: Vec<Listed>,
    /// For the rows that name no class.
    class: String,
    rows: Vec<Person>,
    pupils: BTreeMap<PupilId, (Pupil, Person)>,
    matches: Vec<RowMatch>,
}

impl PupilField {
    const ALL: [Self; 6] = [Self::Name, Self::Class, Self::Number, Self::Code, Self::School, Self::Coach];

    /// Empty where it is not known.
    pub fn of(self, pupil: &Pupil) -> String {
        match self {
            Self::Name => pupil.name.clone(),
            Self::Class => pupil.class.clone().unwrap_or_default(),
            Self::Number => pupil.number.map(|number| number.to_string()).unwrap_or_default(),
            Self::Code => pupil.code.clone(),
            Self::School => pupil.school.clone(),
            Self::Coach => pupil.coach.clone(),
        }
    }

    pub fn changed(before: &Pupil, after: &Pupil) -> Vec<Self> {
        Self::ALL.into_iter().filter(|field| field.of(before) != field.of(after)).collect()
    }
}

impl RowPlan {
    /// The changes that carry out these plans.
    pub fn changes(plans: &[Self], mut new_id: impl FnMut() -> PupilId) -> Vec<SchoolChange> {
        let change = |plan: &Self| match plan {
            Self::New(pupil) => Some(SchoolChange::Kept(new_id(), pupil.clone())),
            Self::Changed(id, pupil) => Some(SchoolChange::Kept(*id, pupil.clone())),
            Self::Same(_) | Self::Ask | Self::LeftOut => None,
        };
        plans.iter().filter_map(change).collect()
    }
}

impl ListPlan {
    /// `class` is for the rows that name none.
    pub fn new(school: &School, list: Vec<Listed>, class: &str) -> Self {
        let rows: Vec<Person> = list.iter().map(|row| Person::of_row(row, class)).collect();
        let people: Vec<Person> = school.pupils.values().map(Person::of_pupil).collect();
        let ids: Vec<PupilId> = school.pupils.keys().copied().collect();
        let matches = match_rows(&rows, &people, &ids);
        let pupils = ids.into_iter().zip(school.pupils.values().cloned().zip(people)).collect();
        Self { list, class: class.to_owned(), rows, pupils, matches }
    }

    pub fn list(&self) -> &[Listed] {
        &self.list
    }

    pub fn matches(&self) -> &[RowMatch] {
        &self.matches
    }

    /// A pupil that a match or a plan names.
    pub fn pupil(&self, id: PupilId) -> &Pupil {
        &self.pupils[&id].0
    }

    /// The class that a row gives.
    pub fn class_of(&self, row: usize) -> &str {
        if self.list[row].class.is_empty() { &self.class } else { &self.list[row].class }
    }

    /// The pupil that each row is. A pupil is only ever one row, and a sure match goes before an answer.
    fn pupils_of_rows(&self, choices: &ListChoices) -> Vec<Option<PupilId>> {
        let mut found = vec![None; self.list.len()];
        for (row, matched) in self.matches.iter().enumerate() {
            if let (RowMatch::Known(id), None) = (matched, choices.decisions.get(&row)) {
                found[row] = Some(*id);
            }
        }
        let mut taken: HashSet<PupilId> = found.iter().flatten().copied().collect();
        for (row, decision) in choices.decisions.range(..found.len()) {
            if let RowDecision::Pupil(id) = decision
                && self.pupils.contains_key(id)
                && taken.insert(*id)
            {
                found[*row] = Some(*id);
            }
        }
        found
    }

    /// The pupils that the teacher can say a row is. None of them is another row.
    pub fn candidates(&self, row: usize, choices: &ListChoices) -> Vec<PupilId> {
        let mut candidates = match &self.matches[row] {
            RowMatch::Known(id) => vec![*id],
            RowMatch::Unsure(doubts) => doubts.iter().map(|(_, id)| *id).collect(),
            RowMatch::New | RowMatch::Repeat => Vec::new(),
        };
        let mut others = self.pupils_of_rows(choices);
        others.remove(row);
        candidates.retain(|id| !others.contains(&Some(*id)));
        candidates
    }

    /// The answers that take each unsure row for the one pupil who has its name, as a list of the new year needs.
    pub fn decisions_by_name(&self) -> BTreeMap<usize, RowDecision> {
        let mut claims: HashMap<PupilId, Vec<usize>> = HashMap::new();
        let mut decisions = BTreeMap::new();
        for (row, matched) in self.matches.iter().enumerate() {
            let RowMatch::Unsure(doubts) = matched else { continue };
            let namesakes: Vec<_> = doubts.iter().filter(|(doubt, _)| *doubt < PupilDoubt::OtherName).collect();
            for (_, id) in &namesakes {
                claims.entry(*id).or_default().push(row);
            }
            if let [(_, id)] = namesakes[..] {
                decisions.insert(row, RowDecision::Pupil(*id));
            }
        }
        for row in claims.values().filter(|rows| rows.len() > 1).flatten() {
            decisions.remove(row);
        }
        decisions
    }

    /// The name of a team or a club whose list has pupils of other classes.
    pub fn group(&self, choices: &ListChoices) -> Option<&str> {
        let found = self.pupils_of_rows(choices);
        let is_in_group =
            |row: &usize| found[*row].is_some_and(|id| self.rows[*row].is_in_group_with(&self.pupils[&id].1));
        (0..self.list.len()).find(is_in_group).map(|row| self.class_of(row))
    }

    /// One for each row.
    pub fn rows(&self, choices: &ListChoices) -> Vec<RowPlan> {
        let found = self.pupils_of_rows(choices);
        let mut places = Places::new(self, &found);
        let mut plans = Vec::new();
        for (row, person) in self.rows.iter().enumerate() {
            plans.push(match (found[row], choices.decisions.get(&row), &self.matches[row]) {
                (Some(id), ..) => {
                    let (old, old_person) = &self.pupils[&id];
                    let mut pupil = updated(old, old_person, &self.list[row], person);
                    if person.is_in_class_of(old_person) {
                        pupil.number = places.listed_number(row).or(old.number);
                    } else if choices.moves_groups || !person.is_in_group_with(old_person) {
                        places.put(row, &mut pupil);
                    }
                    if pupil == *old { RowPlan::Same(id) } else { RowPlan::Changed(id, pupil) }
                }
                (None, Some(RowDecision::New), _) | (None, None, RowMatch::New) => {
                    let nobody = Pupil::default();
                    let mut pupil = updated(&nobody, &Person::of_pupil(&nobody), &self.list[row], person);
                    places.put(row, &mut pupil);
                    RowPlan::New(pupil)
                }
                (None, Some(RowDecision::LeaveOut), _) | (None, None, RowMatch::Repeat) => RowPlan::LeftOut,
                (None, ..) => RowPlan::Ask,
            });
        }
        plans
    }
}

/// What is stored stays where the row says nothing, or the same thing in another spelling.
fn updated(old: &Pupil, old_person: &Person, row: &Listed, person: &Person) -> Pupil {
    let mut pupil = old.clone();
    let has_new_title = person.title.is_some() && person.title != old_person.title;
    if person.name != old_person.name || has_new_title {
        pupil.name.clone_from(&row.entrant.name);
    }
    let is_worse_code = old_person.has_school_wide_code() && !person.has_school_wide_code();
    if !person.code.is_empty() && person.code != old_person.code && !is_worse_code {
        pupil.code.clone_from(&row.code);
    }
    if !person.school.is_empty() && person.school != old_person.school {
        pupil.school.clone_from(&row.entrant.school);
    }
    if !row.entrant.coach.is_empty() {
        pupil.coach.clone_from(&row.entrant.coach);
    }
    pupil
}

/// Gives rows their class and their number in it.
struct Places<'a> {
    plan: &'a ListPlan,
    /// By the key of a class in the list. The school's own spelling goes first.
    spellings: HashMap<String, String>,
    /// The keys of the classes in which the list's numbers only count its rows.
    counted: HashSet<&'a str>,
    /// By the spelling of a class.
    last_numbers: HashMap<String, u32>,
}

impl<'a> Places<'a> {
    fn new(plan: &'a ListPlan, found: &[Option<PupilId>]) -> Self {
        let mut spellings = HashMap::new();
        for (pupil, person) in plan.pupils.values() {
            if let Some(class) = &pupil.class {
                spellings.entry(person.class.clone()).or_insert_with(|| class.clone());
            }
        }
        // The 4/1 of a list is the school's ป.4/1 if it has pupils of that class.
        for (row, id) in plan.rows.iter().zip(found) {
            if let Some((Pupil { class: Some(class), .. }, person)) = id.map(|id| &plan.pupils[&id])
                && row.year_class.as_ref().is_some_and(YearClass::has_room)
                && row.is_in_class_of(person)
            {
                spellings.entry(row.class.clone()).or_insert_with(|| class.clone());
            }
        }
        for (row, person) in plan.rows.iter().enumerate() {
            spellings.entry(person.class.clone()).or_insert_with(|| plan.class_of(row).to_owned());
        }
        let counted = counted_classes(plan, found, &spellings);
        let mut places = Self { plan, spellings, counted, last_numbers: HashMap::new() };
        let mut numbers = Vec::new();
        for (row, person) in plan.rows.iter().enumerate() {
            numbers.push((places.spellings.get(&person.class), places.listed_number(row)));
        }
        let moving: HashSet<PupilId> = (plan.rows.iter().zip(found))
            .filter_map(|(row, id)| Some((row, (*id)?)))
            .filter(|(row, id)| !row.is_in_class_of(&plan.pupils[id].1) && !row.is_in_group_with(&plan.pupils[id].1))
            .map(|(_, id)| id)
            .collect();
        let staying = plan.pupils.iter().filter(|(id, _)| !moving.contains(id));
        numbers.extend(staying.map(|(_, (pupil, _))| (pupil.class.as_ref(), pupil.number)));
        for (class, number) in numbers {
            if let (Some(class), Some(number)) = (class, number) {
                let last = places.last_numbers.entry(class.clone()).or_default();
                *last = number.max(*last);
            }
        }
        places
    }

    fn listed_number(&self, row: usize) -> Option<u32> {
        let person = &self.plan.rows[row];
        if self.counted.contains(&*person.class) { None } else { person.number }
    }

    /// A list without numbers is in the order of the register.
    fn put(&mut self, row: usize, pupil: &mut Pupil) {
        let class = self.spellings[&self.plan.rows[row].class].clone();
        pupil.number = self.listed_number(row);
        if pupil.number.is_none() {
            let last = self.last_numbers.entry(class.clone()).or_default();
            *last = last.saturating_add(1);
            pupil.number = Some(*last);
        }
        pupil.class = Some(class);
    }
}

/// A list of half a class or less, such as a team's, often counts its own rows. It shows in numbers that belong to
/// pupils who are not in the list.
fn counted_classes<'a>(
    plan: &'a ListPlan,
    found: &[Option<PupilId>],
    spellings: &HashMap<String, String>,
) -> HashSet<&'a str> {
    let listed: HashSet<&PupilId> = found.iter().flatten().collect();
    let mut by_class: HashMap<&str, Vec<&Person>> = HashMap::new();
    for row in &plan.rows {
        by_class.entry(&row.class).or_default().push(row);
    }
    let mut counted = HashSet::new();
    for (class, rows) in by_class {
        let stored = class_key(&spellings[class]);
        let is_member = |person: &Person| person.class == stored || rows[0].is_in_class_of(person);
        let members: Vec<_> = plan.pupils.iter().filter(|(_, (_, person))| is_member(person)).collect();
        let absent = members.iter().filter(|(id, _)| !listed.contains(id));
        let taken: HashSet<u32> = absent.filter_map(|(_, (pupil, _))| pupil.number).collect();
        if 2 * rows.len() <= members.len() && rows.iter().filter_map(|row| row.number).any(|one| taken.contains(&one)) {
            counted.insert(class);
        }
    }
    counted
}

#[cfg(test)]
impl School {
    /// The changes of an import in which the teacher answers no question.
    pub fn taking_in(&self, list: Vec<Listed>, new_id: impl FnMut() -> PupilId) -> Vec<SchoolChange> {
        RowPlan::changes(&ListPlan::new(self, list, "").rows(&ListChoices::default()), new_id)
    }
}
