//! Whom a device may say that it is.

use super::Room;
use crate::classroom::guest_name::GuestName;
use crate::classroom::{
    Claim, DoorState, Entrant, EntrantId, MAX_GUEST_NAME, NameError, SeatRefusal, SeatToken, tidy_name,
};

/// Whom a claim would seat.
pub enum Claimant {
    Known(EntrantId),
    New(Entrant),
}

impl Room {
    /// Whether the device that holds `token` may take this name. A name that was taken at another address may be taken
    /// again, since its browser has no token for the new one.
    pub fn is_free_for(&self, entrant: EntrantId, token: &SeatToken) -> bool {
        let Some(door) = self.contest.open_door() else { return false };
        match self.contest.seat(entrant) {
            Some(held) => held.is_from_another_address(token),
            None => door.state == DoorState::Open || self.is_let_in(entrant),
        }
    }

    /// Whether the name was freed, so that its pupil gets past a locked door.
    pub fn is_let_in(&self, entrant: EntrantId) -> bool {
        self.let_in.contains(&entrant)
    }

    pub fn claimant(&self, claim: &Claim, token: &SeatToken) -> Result<Claimant, SeatRefusal> {
        let claimant = match claim {
            Claim::Listed(id) => self.listed_claimant(*id, token),
            Claim::Guest(name) => self.typed_claimant(name, token),
        };
        let is_open = self.contest.open_door().is_some_and(|door| door.state == DoorState::Open);
        match claimant {
            Ok(Claimant::Known(_)) => claimant,
            _ if is_open => claimant,
            // Any other answer would tell a stranger who is in the room.
            _ => Err(SeatRefusal::Locked),
        }
    }

    fn listed_claimant(&self, id: EntrantId, token: &SeatToken) -> Result<Claimant, SeatRefusal> {
        if !self.contest.entrants().contains_key(&id) {
            Err(SeatRefusal::NotListed)
        } else if self.is_free_for(id, token) {
            Ok(Claimant::Known(id))
        } else {
            Err(SeatRefusal::Taken)
        }
    }

    /// A typed name that only one entrant has stands for that entrant.
    fn typed_claimant(&self, name: &str, token: &SeatToken) -> Result<Claimant, SeatRefusal> {
        if GuestName::is_only_a_title(&tidy_name(name)) {
            return Err(SeatRefusal::OnlyATitle);
        }
        let guest = Entrant::new(name, "").map_err(SeatRefusal::Name)?;
        let typed = GuestName::of(&guest);
        let mut namesakes = Vec::new();
        for (id, entrant) in self.contest.entrants() {
            if typed.may_be(&GuestName::of(entrant)) {
                namesakes.push(*id);
            }
        }
        match namesakes[..] {
            [id] => self.listed_claimant(id, token),
            [_, ..] if namesakes.iter().any(|id| self.is_free_for(*id, token)) => Err(SeatRefusal::Shared),
            [_, ..] => Err(SeatRefusal::Taken),
            [] if !self.contest.door.is_some_and(|door| door.takes_guests) => Err(SeatRefusal::NotListed),
            [] if guest.name.chars().count() > MAX_GUEST_NAME => Err(SeatRefusal::Name(NameError::TooLong)),
            [] if self.vacancies() == 0 => Err(SeatRefusal::Full),
            [] => Ok(Claimant::New(guest)),
        }
    }

    /// Whether the pupil may say "This is not me". Once the name has an answer, only the teacher can free it.
    pub fn may_leave(&self, entrant: EntrantId) -> bool {
        let has_answered = self.contest.all_asked().any(|asked| {
            asked.handed_in.contains_key(&entrant)
                || asked.marks.get(&entrant).is_some_and(|mark| mark.answer.text().is_some())
        });
        !has_answered && !self.stage.out.contains(&entrant)
    }
}
