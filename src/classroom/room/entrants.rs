//! Adding a list to a contest that may have guests already, and saying which pupil a guest is.

use std::collections::BTreeSet;

use super::Room;
use super::undoing::Undoable;
use crate::classroom::guest_name::GuestName;
use crate::classroom::{ContestChange, Entrant, EntrantId, Listed, MAX_ENTRANTS, StagePhase};

/// A row of a list, with the entrant who is in the contest under that name already.
struct Arrival {
    listed: Listed,
    present: Option<EntrantId>,
}

/// The number that `id` has once `one` and `other` have changed places.
pub(super) fn swapped(id: EntrantId, one: EntrantId, other: EntrantId) -> EntrantId {
    if id == one {
        other
    } else if id == other {
        one
    } else {
        id
    }
}

impl Room {
    /// How many more entrants there is room for.
    pub fn vacancies(&self) -> usize {
        MAX_ENTRANTS.saturating_sub(self.contest.entrants().len())
    }

    /// Whether the entrant typed their own name on a device. That is not stored, so after a restart it is anyone with a
    /// device and a bare name in a room that takes guests.
    pub fn is_guest(&self, id: EntrantId) -> bool {
        let takes_guests = self.contest.door.is_some_and(|door| door.takes_guests);
        let has_teams = self.contest.activity().has_teams();
        match self.contest.entrants().get(&id) {
            Some(entrant) if entrant.pupil.is_some() => false,
            _ if self.guests.contains(&id) => true,
            Some(entrant) => takes_guests && !has_teams && entrant.school.is_empty() && self.contest.has_seat(id),
            None => false,
        }
    }

    /// Whether everyone on the list would get the number that it gives them.
    pub fn keeps_numbers(&self, listed: &[Listed]) -> bool {
        let arrivals = self.arrivals(listed.to_vec());
        arrivals.iter().all(|arrival| arrival.listed.number.is_none()) || self.own_numbers(&arrivals).is_some()
    }

    /// All of them, or none where they do not fit. Returns whether they did. Nobody is entered twice: a guest whose name
    /// can only be one of them becomes that one, and a pupil who was taken out comes back.
    pub(in crate::classroom) fn enter(&mut self, listed: Vec<Listed>) -> bool {
        let returning: Vec<_> = listed.iter().filter_map(|listed| self.taken_out_as(&listed.entrant)).collect();
        let mut arrivals = self.arrivals(listed);
        let newcomers = arrivals.iter().filter(|arrival| arrival.present.is_none()).count();
        if newcomers + returning.len() > self.vacancies() {
            return false;
        }
        for id in returning {
            self.bring_back(id);
        }
        let numbers = self.own_numbers(&arrivals);
        if let Some(numbers) = &numbers {
            self.make_way(&mut arrivals, numbers);
        }
        let mut next = self.next_number();
        let mut changes = Vec::new();
        for (index, Arrival { listed, present }) in arrivals.into_iter().enumerate() {
            if let Some(id) = present {
                self.guests.remove(&id);
                changes.extend(ContestChange::amendment(id, listed.entrant));
            } else if let Some(numbers) = &numbers {
                self.guests.remove(&numbers[index]);
                changes.push(ContestChange::Entered(numbers[index], listed.entrant));
            } else if let Some(id) = next {
                changes.push(ContestChange::Entered(id, listed.entrant));
                next = id.0.checked_add(1).map(EntrantId);
            }
        }
        self.record(changes);
        true
    }

    /// One that nobody has ever had.
    pub(super) fn next_number(&self) -> Option<EntrantId> {
        self.contest.numbers_for(&[Listed::default()]).pop()
    }

    /// Leaves out the pupils who are entrants already, or who come back.
    fn arrivals(&self, mut list: Vec<Listed>) -> Vec<Arrival> {
        let entrants = self.contest.entrants();
        let entered: BTreeSet<_> = entrants.values().filter_map(|entrant| entrant.pupil).collect();
        list.retain(|Listed { entrant, .. }| {
            entrant.pupil.is_none_or(|pupil| !entered.contains(&pupil)) && self.taken_out_as(entrant).is_none()
        });
        let names: Vec<_> = list.iter().map(|listed| GuestName::of(&listed.entrant)).collect();
        let mut candidates = vec![Vec::new(); list.len()];
        let mut in_doubt = BTreeSet::new();
        for (id, entrant) in entrants.iter().filter(|(_, entrant)| entrant.pupil.is_none()) {
            let name = GuestName::of(entrant);
            let is_guest = self.is_guest(*id);
            let may_be = |index: &usize| {
                let other = &list[*index].entrant;
                let is_same_school = entrant.school.is_empty() || entrant.school == other.school;
                name.may_be(&names[*index]) && (is_guest || other.pupil.is_some() && is_same_school)
            };
            let rows: Vec<_> = (0..list.len()).filter(may_be).collect();
            if rows.len() > 1 {
                in_doubt.insert(*id);
            }
            for row in rows {
                candidates[row].push(*id);
            }
        }
        let arrival = |(listed, candidates): (Listed, Vec<EntrantId>)| match candidates[..] {
            [id] if !in_doubt.contains(&id) => Arrival { listed, present: Some(id) },
            _ => Arrival { listed, present: None },
        };
        list.into_iter().zip(candidates).map(arrival).collect()
    }

    /// The list's own numbers, where all have one, all differ, and only guests stand in their way.
    fn own_numbers(&self, arrivals: &[Arrival]) -> Option<Vec<EntrantId>> {
        // Guests who give way need numbers above all of these.
        const HIGHEST: u32 = u32::MAX / 2;
        let numbers: Vec<_> = arrivals.iter().map(|arrival| arrival.listed.number).collect::<Option<_>>()?;
        let present: BTreeSet<_> = arrivals.iter().filter_map(|arrival| arrival.present).collect();
        let is_available = |id: &EntrantId| {
            (1..=HIGHEST).contains(&id.0) && (!self.is_in_use(*id) || self.is_guest(*id) || present.contains(id))
        };
        let all_differ = BTreeSet::from_iter(&numbers).len() == numbers.len();
        (all_differ && numbers.iter().all(is_available)).then_some(numbers)
    }

    fn is_in_use(&self, id: EntrantId) -> bool {
        self.contest.has_traces(id) || self.taken_out().any(|(own, _)| own == id)
    }

    /// Gives those who are here already their numbers, and moves the other guests to the end of the list.
    fn make_way(&mut self, arrivals: &mut [Arrival], numbers: &[EntrantId]) {
        for (index, number) in numbers.iter().enumerate() {
            let Some(present) = arrivals[index].present else { continue };
            self.swap_numbers(present, *number);
            for id in arrivals.iter_mut().filter_map(|arrival| arrival.present.as_mut()) {
                *id = swapped(*id, present, *number);
            }
        }
        let mut spare = numbers.iter().max().map_or(0, |highest| highest.0);
        for (arrival, number) in arrivals.iter().zip(numbers) {
            if arrival.present.is_none() && self.is_in_use(*number) {
                spare += 1;
                while self.is_in_use(EntrantId(spare)) {
                    spare += 1;
                }
                self.swap_numbers(*number, EntrantId(spare));
            }
        }
    }

    /// Each keeps their marks, answers and seat.
    pub(super) fn swap_numbers(&mut self, from: EntrantId, to: EntrantId) {
        if from == to {
            return;
        }
        let change = ContestChange::Renumbered { from, to };
        match self.contest.entrants().get(&to).cloned() {
            Some(other) => self.record([ContestChange::Withdrawn(to), change, ContestChange::Entered(from, other)]),
            None => self.record([change]),
        }
        let new = |id| swapped(id, from, to);
        self.guests = self.guests.iter().copied().map(new).collect();
        self.let_in = self.let_in.iter().copied().map(new).collect();
        let cut_off = std::mem::take(&mut self.cut_off);
        self.cut_off = cut_off.into_iter().map(|((place, id), late)| ((place, new(id)), late)).collect();
        for id in self.undoable.iter_mut().flat_map(Undoable::numbers).chain(&mut self.stage.out) {
            *id = new(*id);
        }
        if let StagePhase::Called { team, .. } = &mut self.stage.phase {
            *team = new(*team);
        }
        // Undoing a mark would now change another pupil's.
        self.history = Default::default();
    }

    /// Whether the entrant has a bare name among the pupils of a class, and so may be one of them.
    pub fn needs_a_pupil(&self, id: EntrantId) -> bool {
        let entrants = self.contest.entrants();
        entrants.get(&id).is_some_and(|entrant| entrant.pupil.is_none() && entrant.school.is_empty())
            && entrants.iter().any(|(other, entrant)| entrant.pupil.is_some() && !self.contest.has_seat(*other))
    }

    /// The pupils on the list who have no device, the likeliest first.
    pub fn pupils_for(&self, guest: EntrantId) -> Vec<EntrantId> {
        let entrants = self.contest.entrants();
        let Some(name) = entrants.get(&guest).map(GuestName::of) else { return Vec::new() };
        let mut pupils = Vec::new();
        for (id, entrant) in entrants {
            if entrant.pupil.is_some() && !self.contest.has_seat(*id) {
                pupils.push((*id, name.likeness(&GuestName::of(entrant))));
            }
        }
        // Only a close name goes ahead. The others stay in the order of the list, where the teacher can find them.
        let rank = |likeness: f64| if likeness >= 0.8 { likeness } else { 0.0 };
        pupils.sort_by(|(_, one), (_, other)| rank(*other).total_cmp(&rank(*one)));
        pupils.into_iter().map(|(id, _)| id).collect()
    }

    /// The guest gets the pupil's name and number, and the pupil's marks where the guest has none.
    pub(in crate::classroom) fn identify(&mut self, guest: EntrantId, pupil: EntrantId) {
        let entrants = self.contest.entrants();
        let (Some(typed), Some(listed)) = (entrants.get(&guest).cloned(), entrants.get(&pupil).cloned()) else {
            return;
        };
        if guest == pupil || self.contest.has_seat(pupil) {
            return;
        }
        let mut filled = Vec::new();
        let mut changes = vec![ContestChange::Withdrawn(pupil)];
        for (place, asked) in self.contest.played().filter(|(_, asked)| !asked.marks.contains_key(&guest)) {
            if let Some(mark) = asked.marks.get(&pupil) {
                filled.push(place);
                changes.push(ContestChange::Marked { place, entrant: guest, mark: Some(mark.clone()) });
            }
        }
        self.record(changes);
        self.swap_numbers(guest, pupil);
        self.amend(vec![(pupil, listed)]);
        self.note(Undoable::Identified { pupil, guest, typed, filled });
    }

    /// Corrects entrants, or brings back those who withdrew, with their marks.
    pub(in crate::classroom) fn amend(&mut self, entrants: Vec<(EntrantId, Entrant)>) {
        self.record(entrants.into_iter().flat_map(|(id, entrant)| ContestChange::amendment(id, entrant)));
    }
}
