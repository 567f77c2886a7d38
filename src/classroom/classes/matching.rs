//! Who each row of a list is. An id alone never decides, since ids are reused and mistyped.

use std::collections::{HashMap, HashSet};

use super::person::Person;
use crate::classroom::PupilId;

/// A menu of more would help nobody.
const MAX_CANDIDATES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowMatch {
    New,
    Known(PupilId),
    /// The pupils that it may be, each with the reason to ask, the likeliest first.
    Unsure(Vec<(PupilDoubt, PupilId)>),
    /// Another row of the list is the same child.
    Repeat,
}

/// What a row shares with a pupil, and what it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PupilDoubt {
    /// The name and the class, but nothing tells which of several namesakes it is, or the titles disagree.
    Namesake,
    /// The name and the class, but not the id.
    OtherCode,
    /// The name, but not the class, and no id settles it.
    OtherClass,
    /// The id, but not the name.
    OtherName,
    /// The class, and nearly the name.
    SimilarName,
}

type Index<'a> = HashMap<&'a str, Vec<usize>>;

/// The places of the people who have each key.
fn index<'a>(people: &'a [Person], key: impl Fn(&'a Person) -> &'a str) -> Index<'a> {
    let mut index = Index::new();
    for (place, person) in people.iter().enumerate() {
        if !key(person).is_empty() {
            index.entry(key(person)).or_default().push(place);
        }
    }
    index
}

fn look_up<'a>(index: &'a Index, key: &str) -> impl Iterator<Item = usize> + use<'a> {
    index.get(key).map_or(&[][..], Vec::as_slice).iter().copied()
}

struct Matcher<'a> {
    rows: &'a [Person],
    pupils: &'a [Person],
    ids: &'a [PupilId],
    rows_by_name: Index<'a>,
    by_name: Index<'a>,
    by_code: Index<'a>,
    by_class: Index<'a>,
    /// `None` for a row that is still open.
    matches: Vec<Option<RowMatch>>,
    /// The pupils whose row has been found.
    found: HashSet<usize>,
}

/// One for each row. `ids` has the id of each of `pupils`. The surest matches go first, so that no namesake is taken for them.
pub fn match_rows(rows: &[Person], pupils: &[Person], ids: &[PupilId]) -> Vec<RowMatch> {
    let mut matcher = Matcher {
        rows,
        pupils,
        ids,
        rows_by_name: index(rows, |row| &row.name),
        by_name: index(pupils, |pupil| &pupil.name),
        by_code: index(pupils, |pupil| &pupil.code),
        by_class: index(pupils, |pupil| &pupil.class),
        matches: vec![None; rows.len()],
        found: HashSet::new(),
    };
    matcher.find_repeats();
    matcher.match_namesakes(|row, pupil| row.has_code_of(pupil) && row.is_in_class_of(pupil));
    matcher.match_namesakes(|row, pupil| row.has_code_of(pupil) && shares_codes(row, pupil));
    matcher.match_namesakes(|row, pupil| row.is_in_class_of(pupil) && nothing_disagrees(row, pupil));
    matcher.match_namesakes(|row, pupil| {
        row.is_in_group_with(pupil)
            && (row.has_full_name() || row.has_number_of(pupil))
            && nothing_disagrees(row, pupil)
    });
    matcher.match_respellings();
    (0..rows.len()).map(|row| matcher.matches[row].clone().unwrap_or_else(|| matcher.doubts(&rows[row]))).collect()
}

/// Whether an id of the row and one of the pupil come from the same series.
fn shares_codes(row: &Person, pupil: &Person) -> bool {
    row.has_school_wide_code() || row.is_in_class_of(pupil) || row.is_in_group_with(pupil) && row.name == pupil.name
}

fn nothing_disagrees(row: &Person, pupil: &Person) -> bool {
    // Numbers within a class shift whenever a pupil leaves.
    let are_class_numbers = !row.has_school_wide_code() && !pupil.has_school_wide_code();
    (row.code_agrees(pupil) || are_class_numbers) && row.school_agrees(pupil) && row.sex_agrees(pupil)
}

impl Matcher<'_> {
    fn settle(&mut self, row: usize, pupil: usize) {
        self.matches[row] = Some(RowMatch::Known(self.ids[pupil]));
        self.found.insert(pupil);
    }

    /// A form may be sent twice, and a workbook may have a sheet for a team beside those of the classes.
    fn find_repeats(&mut self) {
        for namesakes in self.rows_by_name.values() {
            let mut order = namesakes.clone();
            order.sort_by_key(|row| self.rows[*row].year_class.is_none());
            let mut kept: Vec<&Person> = Vec::new();
            for place in order {
                let row = &self.rows[place];
                let is_same_child = |first: &&Person| {
                    let has_same_place = row.class == first.class && row.has_number_of(first);
                    let is_from_team = row.year_class.is_none() && first.year_class.is_some() && row.has_full_name();
                    let has_same_code = row.has_code_of(first) && shares_codes(row, first);
                    (has_same_code || has_same_place || is_from_team)
                        && row.code_agrees(first)
                        && nothing_disagrees(row, first)
                };
                if kept.iter().any(is_same_child) {
                    self.matches[place] = Some(RowMatch::Repeat);
                } else {
                    kept.push(row);
                }
            }
        }
    }

    /// Pairs the open rows with pupils of their name that fit, where there is only one way to do it.
    fn match_namesakes(&mut self, fits: impl Fn(&Person, &Person) -> bool) {
        let mut seen = HashSet::new();
        for (place, row) in self.rows.iter().enumerate() {
            if self.matches[place].is_some() || seen.contains(&place) {
                continue;
            }
            let is_free = |pupil: &usize| !self.found.contains(pupil) && fits(row, &self.pupils[*pupil]);
            let mut pupils: Vec<usize> = look_up(&self.by_name, &row.name).filter(is_free).collect();
            if pupils.is_empty() {
                continue;
            }
            let is_rival = |other: &usize| {
                self.matches[*other].is_none() && pupils.iter().any(|at| fits(&self.rows[*other], &self.pupils[*at]))
            };
            let rows: Vec<usize> = look_up(&self.rows_by_name, &row.name).filter(is_rival).collect();
            seen.extend(rows.iter().copied());
            pupils.sort_by_key(|pupil| self.pupils[*pupil].number);
            for (row, pupil) in self.pairs(&rows, &pupils) {
                if fits(&self.rows[row], &self.pupils[pupil]) {
                    self.settle(row, pupil);
                }
            }
        }
    }

    /// Namesakes are told apart by their numbers, but only while every one of them still has theirs.
    fn pairs(&self, rows: &[usize], pupils: &[usize]) -> Vec<(usize, usize)> {
        let says_nothing_else = |row: &usize| {
            let row = &self.rows[*row];
            row.number.is_none() && row.code.is_empty() && row.class == self.pupils[pupils[0]].class
        };
        if rows.len() == pupils.len() && (rows.len() == 1 || rows.iter().all(says_nothing_else)) {
            return rows.iter().copied().zip(pupils.iter().copied()).collect();
        }
        let mut pairs = Vec::new();
        let mut rows = rows.to_vec();
        for pupil in pupils {
            let person = &self.pupils[*pupil];
            let is_theirs =
                |row: &usize| self.rows[*row].has_number_of(person) && self.rows[*row].is_in_class_of(person);
            let Some(at) = rows.iter().position(is_theirs) else { return Vec::new() };
            pairs.push((rows.remove(at), *pupil));
        }
        pairs
    }

    /// A corrected spelling, where all else is the same and neither spelling is anyone else's name.
    fn match_respellings(&mut self) {
        for (place, row) in self.rows.iter().enumerate() {
            if self.matches[place].is_some() || self.by_name.contains_key(&*row.name) {
                continue;
            }
            let is_respelt = |at: &usize| {
                let pupil = &self.pupils[*at];
                !self.found.contains(at)
                    && !self.rows_by_name.contains_key(&*pupil.name)
                    && row.is_in_class_of(pupil)
                    && (row.number.is_none() || row.has_number_of(pupil))
                    && nothing_disagrees(row, pupil)
                    && row.is_respelling_of(pupil)
            };
            let respelt = look_up(&self.by_code, &row.code).find(is_respelt);
            if let Some(pupil) = respelt {
                self.settle(place, pupil);
            }
        }
    }

    fn doubts(&self, row: &Person) -> RowMatch {
        let is_free = |pupil: &usize| !self.found.contains(pupil);
        let mut doubts = Vec::new();
        for at in look_up(&self.by_name, &row.name).filter(is_free) {
            if let Some(doubt) = doubt_about_namesake(row, &self.pupils[at]) {
                doubts.push((doubt, at));
            }
        }
        // An id that is in use is worth a question even when its owner has a row of their own.
        for at in look_up(&self.by_code, &row.code) {
            let pupil = &self.pupils[at];
            if pupil.name != row.name && row.school_agrees(pupil) && shares_codes(row, pupil) {
                doubts.push((PupilDoubt::OtherName, at));
            }
        }
        for at in look_up(&self.by_class, &row.class).filter(is_free) {
            let pupil = &self.pupils[at];
            let is_asked_already = pupil.name == row.name || row.has_code_of(pupil);
            if !is_asked_already && nothing_disagrees(row, pupil) && row.resembles(pupil) {
                doubts.push((PupilDoubt::SimilarName, at));
            }
        }
        doubts.sort_by_key(|(doubt, at)| (*doubt, !row.has_number_of(&self.pupils[*at])));
        let doubts: Vec<_> = doubts.into_iter().take(MAX_CANDIDATES).map(|(doubt, at)| (doubt, self.ids[at])).collect();
        if doubts.is_empty() { RowMatch::New } else { RowMatch::Unsure(doubts) }
    }
}

/// `None` where two things or more show that the namesake is another child.
fn doubt_about_namesake(row: &Person, pupil: &Person) -> Option<PupilDoubt> {
    let has_other_code = !row.code_agrees(pupil) && row.has_school_wide_code() && pupil.has_school_wide_code();
    let is_in_class = row.is_in_class_of(pupil);
    if !row.school_agrees(pupil) {
        return (is_in_class && row.has_number_of(pupil)).then_some(PupilDoubt::Namesake);
    }
    if is_in_class {
        return Some(if row.code_agrees(pupil) { PupilDoubt::Namesake } else { PupilDoubt::OtherCode });
    }
    if has_other_code || !row.sex_agrees(pupil) { None } else { Some(PupilDoubt::OtherClass) }
}
