//! Which pupils are one child. Two computers that import the same list each give the child an id of their own.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{Pupil, PupilId, School, SchoolValue};
use crate::changes::{Changes, FieldValue, Stamper, short_fingerprint};
use crate::classroom::classes::Person;

/// What a pupil was added with. It holds fingerprints and no name, so it can stay when the pupil is erased.
/// This is a stored format: see `docs/storage.md`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilOrigin {
    name: u32,
    /// The class and the number in it.
    place: u32,
    code: Option<u32>,
    school: Option<u32>,
    /// Pupils who were added with the same, and were there already. They are other children.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    apart_from: Vec<PupilId>,
}

impl PupilOrigin {
    fn of(pupil: &Pupil) -> Self {
        let person = Person::of_pupil(pupil);
        let known = |text: &String| (!text.is_empty()).then(|| short_fingerprint(text));
        // Many children share a nickname, and many lists number each class from 1.
        let is_code_enough = person.has_full_name() && person.has_school_wide_code();
        Self {
            name: short_fingerprint(&person.name),
            place: short_fingerprint(&(&person.class, pupil.number)),
            code: if is_code_enough { known(&person.code) } else { None },
            school: known(&person.school),
            apart_from: Vec::new(),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        let is_other_school = self.school.zip(other.school).is_some_and(|(own, other)| own != other);
        let is_known = self.code.zip(other.code).map_or(self.place == other.place, |(own, other)| own == other);
        self.name == other.name && !is_other_school && is_known
    }
}

/// Those of all pupils who were ever added, by name.
#[derive(Default)]
pub(super) struct Origins(HashMap<u32, Vec<(PupilId, PupilOrigin)>>);

impl Origins {
    pub fn of(changes: &Changes<SchoolValue>) -> Self {
        let mut origins = Self::default();
        for value in changes.values() {
            if let SchoolValue::Added(id, origin) = value {
                origins.0.entry(origin.name).or_default().push((*id, origin.clone()));
            }
        }
        origins
    }

    pub fn add(&mut self, id: PupilId, pupil: &Pupil) -> PupilOrigin {
        let mut origin = PupilOrigin::of(pupil);
        let namesakes = self.0.entry(origin.name).or_default();
        origin.apart_from = namesakes.iter().filter(|(_, other)| origin.is_like(other)).map(|(id, _)| *id).collect();
        namesakes.push((id, origin.clone()));
        origin
    }

    fn pairs(&self) -> [BTreeSet<[PupilId; 2]>; 2] {
        let mut alike = BTreeSet::new();
        let mut apart = BTreeSet::new();
        for namesakes in self.0.values() {
            for (id, origin) in namesakes {
                apart.extend(origin.apart_from.iter().flat_map(|other| [[*id, *other], [*other, *id]]));
                let others = namesakes.iter().filter(|(other, like)| id < other && origin.is_like(like));
                alike.extend(others.map(|(other, _)| [*id, *other]));
            }
        }
        [alike, apart]
    }

    /// For each pupil who is one child with another, the id that the child goes by. It depends on no order.
    pub fn joined(&self, changes: &Changes<SchoolValue>) -> BTreeMap<PupilId, PupilId> {
        let mut removed = BTreeSet::new();
        let mut parted = BTreeSet::new();
        let mut by_teacher = BTreeMap::new();
        for value in changes.standing() {
            match value {
                SchoolValue::Removed(id, true) => _ = removed.insert(*id),
                SchoolValue::Apart(id) => _ = parted.insert(*id),
                SchoolValue::Joined(id, Some(other)) => _ = by_teacher.insert(*id, *other),
                _ => {}
            }
        }
        let [alike, apart] = self.pairs();
        let mut children = Children::default();
        let is_listed = |pair: &[PupilId; 2]| !pair.iter().any(|id| removed.contains(id));
        for pair in alike.into_iter().filter(|pair| is_listed(pair) && !pair.iter().any(|id| parted.contains(id))) {
            let [own, others] = pair.map(|id| children.ids_of(id));
            if !own.iter().any(|id| others.iter().any(|other| apart.contains(&[*id, *other]))) {
                children.join(pair);
            }
        }
        for pair in by_teacher.iter().map(|(id, other)| [*id, *other]).filter(is_listed) {
            children.join(pair);
        }
        let kept = BTreeSet::from_iter(by_teacher.values());
        let mut joined = BTreeMap::new();
        for ids in children.ids.values() {
            let rank = |id: &&PupilId| (by_teacher.contains_key(id), !kept.contains(id), **id);
            let Some(&first) = ids.iter().min_by_key(rank) else { continue };
            joined.extend(ids.iter().filter(|id| **id != first).map(|id| (*id, first)));
        }
        joined
    }
}

/// The ids of each child who has more than one.
#[derive(Default)]
struct Children {
    /// By one of them.
    ids: BTreeMap<PupilId, Vec<PupilId>>,
    homes: BTreeMap<PupilId, PupilId>,
}

impl Children {
    fn ids_of(&self, id: PupilId) -> Vec<PupilId> {
        self.homes.get(&id).and_then(|home| self.ids.get(home)).cloned().unwrap_or_else(|| vec![id])
    }

    fn join(&mut self, pair: [PupilId; 2]) {
        let ids: BTreeSet<_> = pair.into_iter().flat_map(|id| self.ids_of(id)).collect();
        for id in &ids {
            self.ids.remove(id);
            self.homes.insert(*id, pair[0]);
        }
        self.ids.insert(pair[0], ids.into_iter().collect());
    }
}

impl School {
    /// The id that a pupil goes by, which is another's once the two are joined.
    pub fn id_now(&self, id: PupilId) -> PupilId {
        self.joined.get(&id).copied().unwrap_or(id)
    }

    /// Makes each pair one child, with the marks of both. The first keeps their details, and gets those that they lack.
    pub fn join(changes: &mut Changes<SchoolValue>, pairs: &[[PupilId; 2]], stamper: &Stamper) {
        let before = Self::of(changes);
        let mut joins = Vec::new();
        let mut kept = BTreeMap::new();
        for [id, double] in
            pairs.iter().map(|pair| pair.map(|id| before.id_now(id))).filter(|[id, double]| id != double)
        {
            let (Some(pupil), Some(other)) = (before.pupils.get(&id), before.pupils.get(&double)) else { continue };
            let pupil = kept.remove(&id).unwrap_or_else(|| pupil.clone());
            kept.insert(id, pupil.completed_by(other));
            joins.push(SchoolValue::Joined(double, Some(id)));
        }
        changes.set(joins, stamper);
        let after = Self::of(changes);
        let mut view = after.with_pupils_joined(changes).into_owned();
        let mut details: Vec<_> = kept.into_iter().flat_map(|(id, pupil)| pupil.values(after.id_now(id))).collect();
        details.retain(|value| !value.is_unset() || view.get(value).is_some());
        for change in view.overwrite(details, stamper) {
            changes.insert(change);
        }
    }

    /// The values that make those who were joined to a pupil children of their own again, each with their own marks.
    pub fn parting(&self, id: PupilId) -> Vec<SchoolValue> {
        let others = self.joined.iter().filter(|(_, now)| **now == id).map(|(other, _)| *other);
        others.flat_map(|other| [SchoolValue::Joined(other, None), SchoolValue::Apart(other)]).collect()
    }

    /// Those whom a teacher may take for this pupil: the same name or id first, and then the class.
    pub fn possible_doubles(&self, id: PupilId) -> Vec<(PupilId, &Pupil)> {
        let Some(own) = self.pupils.get(&id) else { return Vec::new() };
        let person = Person::of_pupil(own);
        let is_alike = |other: &Pupil| {
            let other = Person::of_pupil(other);
            other.name == person.name || person.has_school_wide_code() && person.has_code_of(&other)
        };
        let others = self.pupils.iter().filter(|(other, _)| **other != id).map(|(id, pupil)| (*id, pupil));
        let mut others: Vec<_> = others.filter(|(_, other)| is_alike(other) || other.class == own.class).collect();
        others.sort_by_cached_key(|(_, other)| (!is_alike(other), other.number));
        others
    }

    /// Pairs of pupils who look like one child: one name, with one id or with one class and number.
    pub fn doubles(&self) -> Vec<[PupilId; 2]> {
        let mut firsts = HashMap::<_, Vec<_>>::new();
        let mut doubles = Vec::new();
        for (id, pupil) in self.pupils.iter().filter(|(id, _)| !self.apart.contains(id)) {
            let origin = PupilOrigin::of(pupil);
            let is_traceable = origin.code.is_some() || pupil.class.is_some() && pupil.number.is_some();
            let namesakes = firsts.entry(origin.name).or_default();
            match namesakes.iter().find(|(_, other)| is_traceable && origin.is_like(other)) {
                Some((first, _)) => doubles.push([*first, *id]),
                None => namesakes.push((*id, origin)),
            }
        }
        doubles.sort_by_key(|[first, _]| (&self.pupils[first].class, self.pupils[first].number));
        doubles
    }
}

impl Pupil {
    /// This pupil, with what only their double knows.
    fn completed_by(self, double: &Self) -> Self {
        let known = |own: String, other: &String| if own.is_empty() { other.clone() } else { own };
        Self {
            code: known(self.code, &double.code),
            school: known(self.school, &double.school),
            coach: known(self.coach, &double.coach),
            number: self.number.or(double.number),
            profile: self.profile.or(double.profile),
            ..self
        }
    }
}
